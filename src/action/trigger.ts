import { parseCommand, type Command, parsePullReference } from '../pull/commands.js';
import { CouldNotRun } from '../util/errors.js';
import type { Renewed } from '../pull/status.js';
import type { Inputs } from './inputs.js';

/** The parts of an event's payload that are read. */
export interface Payload {
  action?: string;
  sender?: { login: string };
  label?: { name: string };
  changes?: { base?: unknown };
  pull_request?: {
    number: number;
    state?: string;
    draft?: boolean;
    labels?: { name: string }[];
    head: { sha: string; repo?: { full_name: string } | null };
  };
  issue?: { number: number; pull_request?: unknown };
  workflow_run?: {
    event: string;
    head_sha: string;
    head_branch: string | null;
    head_repository?: { full_name: string } | null;
    actor?: { login: string };
  };
  comment?: {
    id: number;
    in_reply_to_id?: number;
    body?: string | null;
    user?: { login: string; type?: string } | null;
  };
  merge_group?: { head_sha: string; head_ref: string };
}

export interface ReviewTrigger {
  kind: 'review';
  number: number;
  /** Null when the event carries no commit. */
  head: string | null;
  sender: string | null;
  /** The sender's act is what asks for the review, so the sender must be a writer. */
  needsWriter: boolean;
  renewed: Renewed;
}

export interface CommentTrigger {
  kind: 'comment';
  number: number;
  id: number;
  sender: string;
  /** Null for plain words under a finding. */
  command: Command | null;
  /** The first comment of the thread that it is in. */
  thread: number | null;
}

export interface FollowUpTrigger {
  kind: 'follow-up';
  /** Where the first run's head was. */
  repository: string;
  branch: string;
  head: string;
  /** A reply in a thread started the first run. */
  replied: boolean;
}

export type Trigger =
  | { kind: 'nothing'; why: string; notice?: true }
  | { kind: 'settle' }
  | { kind: 'await'; number: number; head: string; renewed: Renewed; fromFork: boolean }
  | { kind: 'merge-group'; commit: string; number: number | null }
  | ReviewTrigger
  | CommentTrigger
  | FollowUpTrigger;

export const DEPENDABOT = 'dependabot[bot]';
const NEW_CODE = ['opened', 'reopened', 'synchronize', 'ready_for_review'];

const nothing = (why: string): Trigger => ({ kind: 'nothing', why });
const same = (a: string | undefined, b: string) => a?.toLowerCase() === b.toLowerCase();

/** What an event asks for, from its payload alone. */
export function triggerOf(
  event: string,
  payload: Payload,
  inputs: Inputs,
  repository: string,
): Trigger {
  if (inputs.stage === 'settle') return { kind: 'settle' };
  if (event === 'pull_request' || event === 'pull_request_target') {
    return pullTrigger(event, payload, inputs, repository);
  }
  if (event === 'issue_comment') return commentTrigger(payload);
  if (event === 'pull_request_review_comment') return replyTrigger(payload, repository);
  if (event === 'workflow_run') return followUpTrigger(payload, repository);
  if (event === 'merge_group' && payload.merge_group) {
    const { head_sha: commit, head_ref: ref } = payload.merge_group;
    const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(ref)?.[1];
    return { kind: 'merge-group', commit, number: number === undefined ? null : Number(number) };
  }
  if (event !== 'workflow_dispatch') return nothing(`A ${event} event asks for no review.`);

  if (inputs.pr === null) {
    throw new CouldNotRun('A dispatched run needs the "pr" input: the number of a pull request.');
  }
  const { number, named } = parsePullReference(inputs.pr);
  if (named && !same(named.repository, repository)) {
    throw new CouldNotRun(
      `The "pr" input names a pull request of ${named.repository}. Run the workflow there instead.`,
    );
  }
  // GitHub lets only writers dispatch a workflow.
  const sender = payload.sender?.login ?? null;
  return {
    kind: 'review',
    number,
    head: null,
    sender,
    needsWriter: false,
    renewed: null,
  };
}

function pullTrigger(event: string, payload: Payload, inputs: Inputs, repository: string): Trigger {
  const { action = '', pull_request: pull } = payload;
  if (!pull) return nothing('The event names no pull request.');
  const labelled = action === 'labeled' && same(payload.label?.name, inputs.label);
  const retargeted = action === 'edited' && Boolean(payload.changes?.base);
  if (!labelled && !retargeted && !NEW_CODE.includes(action)) {
    return nothing(`This "${action}" event asks for no review.`);
  }
  if (pull.state === 'closed') {
    return {
      kind: 'nothing',
      notice: true,
      why: 'The pull request is closed. Reopen it to have it reviewed.',
    };
  }

  const fromFork = !same(pull.head.repo?.full_name, repository);
  if (fromFork && event === 'pull_request') {
    const why = "A fork's pull request gets a read-only token. A maintainer can comment /review.";
    return { kind: 'nothing', notice: true, why };
  }
  const [number, head] = [pull.number, pull.head.sha];
  const renewed = retargeted ? 'base' : ['opened', 'synchronize'].includes(action) ? 'head' : null;
  const labels = pull.labels?.map(({ name }) => name) ?? [];
  // A label left on a fork's pull request must not let its author spend on each push.
  const standingOrder = !fromFork && wantsReview({ labels, draft: pull.draft ?? false }, inputs);
  if (!labelled && !standingOrder) return { kind: 'await', number, head, renewed, fromFork };
  const sender = payload.sender?.login ?? null;
  return { kind: 'review', number, head, sender, needsWriter: labelled, renewed };
}

/** Whether each new head of a pull request is to be reviewed. */
export const wantsReview = (
  { labels, draft }: { labels: string[]; draft: boolean },
  inputs: Inputs,
): boolean => labels.some((name) => same(name, inputs.label)) || (inputs.auto && !draft);

function commentTrigger({ action, issue, comment }: Payload): Trigger {
  if (action !== 'created' || !issue?.pull_request || !comment?.user) {
    return nothing('This is no new comment on a pull request.');
  }
  const command = comment.user.type === 'Bot' ? null : parseCommand(comment.body ?? '');
  if (!command) return nothing('The comment is no command.');
  return {
    kind: 'comment',
    number: issue.number,
    id: comment.id,
    sender: comment.user.login,
    command,
    thread: null,
  };
}

function replyTrigger(
  { action, pull_request: pull, comment }: Payload,
  repository: string,
): Trigger {
  const thread = comment?.in_reply_to_id;
  if (action !== 'created' || !pull || !comment?.user || !thread)
    return nothing('This is no new reply in a thread.');
  // Or two bots would keep each other talking.
  if (comment.user.type === 'Bot') return nothing("A bot's reply starts nothing.");
  if (!same(pull.head.repo?.full_name, repository)) {
    return nothing(
      "On a fork's pull request this event gets a read-only token. The next run reads the reply.",
    );
  }
  const given = parseCommand(comment.body ?? '', { inThread: true });
  const command = given?.kind === 'ask' && given.id === null ? null : given;
  return {
    kind: 'comment',
    number: pull.number,
    id: comment.id,
    sender: comment.user.login,
    command,
    thread,
  };
}

function followUpTrigger({ workflow_run: first }: Payload, base: string): Trigger {
  const repository = first?.head_repository?.full_name;
  const replied = first?.event === 'pull_request_review_comment';
  if (!first?.head_branch || !repository || !(replied || first.event === 'pull_request')) {
    return nothing('The first run was about no pull request.');
  }
  if (same(repository, base) && first.actor?.login !== DEPENDABOT) {
    return nothing('The first run had the secrets, and has done the work.');
  }
  return {
    kind: 'follow-up',
    repository,
    branch: first.head_branch,
    head: first.head_sha,
    replied,
  };
}
