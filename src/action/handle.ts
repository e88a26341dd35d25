import { CouldNotRun } from '../util/errors.js';
import { assertOpen } from '../pull/reference.js';
import { atLeast } from '../pull/commands.js';
import type { Outputs } from './runner.js';
import { connectStep, type Step, type Surroundings } from './step.js';
import type { Trigger } from './trigger.js';

const SKIPPED: Outputs = { verdict: 'skipped' };

export async function handle(
  trigger: Exclude<Trigger, { kind: 'nothing' | 'await' }>,
  surroundings: Surroundings,
): Promise<Outputs> {
  const step = connectStep(surroundings);
  switch (trigger.kind) {
    case 'settle':
      return settle(step);
    case 'merge-group':
      return copyToQueue(trigger, step);
    case 'comment':
      return (await import('./comment.js')).onComment(trigger, step);
    case 'review': {
      const { number, head, sender, needsWriter, retargeted } = trigger;
      if (needsWriter && !(sender && atLeast(await step.github.role(sender), 'write'))) {
        step.runner.notice('Only someone with write access can ask for a review.');
        return SKIPPED;
      }
      const { runReview } = await import('./review.js');
      const pull = head === null ? await step.github.pull(number) : number;
      if (typeof pull !== 'number') assertOpen(pull);
      return runReview({ pull, head, retargeted, requestedBy: sender }, step);
    }
  }
}

/** The last job of a workflow whose first job set `pending`. */
async function settle({ inputs, gateOn, runner }: Step): Promise<Outputs> {
  if (inputs.head === null) throw new CouldNotRun('"stage: settle" needs the "head" input.');
  if (await gateOn(inputs.head).close({ owed: false }))
    runner.warn('No verdict was delivered, so the status is now "error".');
  return SKIPPED;
}

async function copyToQueue(
  { commit, number }: Extract<Trigger, { kind: 'merge-group' }>,
  { github, gateOn, runner }: Step,
): Promise<Outputs> {
  const queued = gateOn(commit);
  try {
    if (number === null) throw new CouldNotRun("The merge queue's branch names no pull request.");
    const status = await gateOn((await github.pull(number)).head).look();
    const description =
      status?.state === 'success'
        ? status.description
        : `#${number} has not passed: its status is ${status?.state ?? 'missing'}. Comment /review there.`;
    await queued.write({ state: status?.state === 'success' ? 'success' : 'error', description });
    runner.log(description);
    return SKIPPED;
  } catch (error) {
    // The queue would otherwise wait for this status until it times out.
    const description = 'Could not read the status of the pull request. Queue it again.';
    await queued.write({ state: 'error', description }).catch(() => undefined);
    throw error;
  }
}
