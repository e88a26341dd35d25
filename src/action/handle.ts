import { assertOpen, atLeast } from '../pull/commands.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { SKIPPED, type Outputs } from './runner.js';
import { gateOn, type Step } from './step.js';
import type { ReviewTrigger, Trigger } from './trigger.js';

/** Does what an event asks for. */
export async function handle(
  trigger: Exclude<Trigger, { kind: 'nothing' }>,
  step: Step,
): Promise<Outputs> {
  switch (trigger.kind) {
    case 'settle':
      return settle(step);
    case 'await':
      return awaitRequest(trigger, step);
    case 'merge-group':
      return copyToQueue(trigger, step);
    case 'comment':
      return (await import('./comment.js')).onComment(trigger, step);
    case 'follow-up':
      return (await import('./follow-up.js')).followUp(trigger, step);
    case 'review':
      return onRequest(trigger, step);
  }
}

async function onRequest(trigger: ReviewTrigger, step: Step): Promise<Outputs> {
  const { number, head, sender, needsWriter, renewed } = trigger;
  const { github, runner, masker } = step;
  if (needsWriter && !(sender && atLeast(await github.role(sender), 'write'))) {
    runner.notice('Only someone with write access can ask for a review.');
    return SKIPPED;
  }
  const pull = await github.pull(number).catch(async (error: unknown) => {
    const text = `Could not run: ${masker.mask(messageOf(error))}`;
    if (head !== null) await gateOn(step, head, null).fail(text, renewed);
    throw error;
  });
  if (head === null) assertOpen(pull);
  const { runReview } = await import('./review.js');
  return runReview({ pull, head, renewed, requestedBy: sender }, step);
}

async function awaitRequest(
  { number, head, renewed, fromFork }: Extract<Trigger, { kind: 'await' }>,
  step: Step,
): Promise<Outputs> {
  const how = fromFork
    ? 'A maintainer can comment /review.'
    : `Comment /review, or add the label "${step.inputs.label}".`;
  const text = `${renewed === 'base' ? 'The base has changed.' : 'Not reviewed yet.'} ${how}`;
  const gate = gateOn(step, head, await step.github.pull(number).catch(() => null));
  const wrote = await gate.awaitRequest(text, renewed);
  step.runner.log(
    wrote ? text : 'No review was asked for, and this commit already has its status.',
  );
  return SKIPPED;
}

/** The last job of a workflow whose first job set `pending`. */
async function settle(step: Step): Promise<Outputs> {
  const { head } = step.inputs;
  if (head === null) throw new CouldNotRun('"stage: settle" needs the "head" input.');
  if (await gateOn(step, head, null).close({ owed: false })) {
    step.runner.warn('No verdict was delivered, so the status is now "error".');
  }
  return SKIPPED;
}

async function copyToQueue(
  { commit, number }: Extract<Trigger, { kind: 'merge-group' }>,
  step: Step,
): Promise<Outputs> {
  const queued = gateOn(step, commit, null);
  try {
    if (number === null) throw new CouldNotRun("The merge queue's branch names no pull request.");
    const pull = await step.github.pull(number);
    const pass = await gateOn(step, pull.head, pull).passForQueue();
    const text =
      pass?.text ?? `#${number} has not passed on ${pull.baseRef}. Comment /review there.`;
    await queued.write(pass ?? { state: 'error', text });
    step.runner.log(text);
    return SKIPPED;
  } catch (error) {
    // The queue would otherwise wait for this status until it times out.
    const text = 'Could not read the status of the pull request. Queue it again.';
    await queued.write({ state: 'error', text }).catch(() => undefined);
    throw error;
  }
}
