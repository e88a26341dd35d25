// Forks and Dependabot get no secrets in their own runs, so a second workflow follows each of those.
// It believes nothing of the first but which branch it was about.

import type { PullRequest } from '../domain/github.js';
import { parsePullReference } from '../pull/commands.js';
import { isWelcome } from '../pull/replies.js';
import { hasPassed, readSummaries } from '../pull/timeline.js';
import { manifestOnGitHub } from '../run/manifest.js';
import { onReply } from './comment.js';
import { runReview } from './review.js';
import { SKIPPED, type Outputs } from './runner.js';
import { gateOn, type Step } from './step.js';
import { wantsReview, type FollowUpTrigger } from './trigger.js';

/** What a fork's author can have spent without asking, whether or not the models have a price. */
const MOST_UNASKED_RUNS = 10;

export async function followUp(trigger: FollowUpTrigger, step: Step): Promise<Outputs> {
  const { github, inputs, runner } = step;
  // A later job goes on after a push too, or what the shards have spent would never be counted.
  const numbers =
    inputs.head !== null && inputs.pr !== null
      ? [parsePullReference(inputs.pr).number]
      : await github.pullsFrom(trigger.repository, trigger.branch, trigger.head);
  if (numbers.length === 0) runner.log('No open pull request has that commit as its head.');
  // One branch can have several, and the first run does not say which it was about.
  for (const number of numbers) {
    const pull = await github.pull(number);
    const gated = { ...pull, github, statusContext: inputs.statusContext };
    if (!trigger.replied && number !== numbers.at(-1) && (await hasPassed(gated))) continue;
    const outputs = await followUpOn(pull, trigger, step);
    if (outputs !== SKIPPED) return outputs;
  }
  return SKIPPED;
}

async function followUpOn(pull: PullRequest, trigger: FollowUpTrigger, step: Step) {
  const { github, inputs, runner } = step;
  const asked = { pull, head: trigger.head, requestedBy: null, renewed: null };
  if (trigger.replied) return onReply({ ...asked, head: null, unasked: pull.fromFork }, step);
  // The first job of the workflow has decided.
  if (inputs.head !== null) return runReview({ ...asked, unasked: pull.fromFork }, step);

  const gated = { ...pull, github, statusContext: inputs.statusContext };
  const gate = gateOn(step, trigger.head, pull);
  const status = await gate.look();
  const memories = (await readSummaries(gated)).flatMap(({ memory }) => memory ?? []);
  // Labels and edits start the first workflow too, and must not spend again.
  const failed = status?.state === 'failure' && memories.some(({ head }) => head === trigger.head);
  if (gate.override || failed || (status?.state === 'success' && (await hasPassed(gated)))) {
    runner.log('This commit already has its verdict.');
    return SKIPPED;
  }

  const runs = Math.max(0, ...memories.map(({ unaskedRuns = 0 }) => unaskedRuns));
  const obstacle = await obstacleTo(pull, runs, step);
  if (obstacle === null) return runReview({ ...asked, unasked: pull.fromFork }, step);
  await gate.awaitRequest(obstacle, 'head');
  runner.log(obstacle);
  return SKIPPED;
}

/** Why this head is not reviewed unasked, in the words of its status; null if it is. */
async function obstacleTo(pull: PullRequest, runs: number, step: Step): Promise<string | null> {
  const { github, inputs } = step;
  const ask = 'A maintainer can comment /review.';
  if (!pull.fromFork) return wantsReview(pull, inputs) ? null : `Not reviewed yet. ${ask}`;
  const { settings } = await manifestOnGitHub(github, pull, inputs);
  if (pull.draft || !isWelcome(pull, settings.forks)) return `Not reviewed yet. ${ask}`;
  return runs < MOST_UNASKED_RUNS ? null : `It has had ${runs} reviews unasked. ${ask}`;
}
