// An event is what a runner knows when a job starts: `{ name, payload, actor, sha, ref, token }`,
// and `secrets`, which says whether the job gets the repository's.
import { commentShape, listedPullShape, pullShape, repositoryShape } from './shapes.js';
import { reviewCommentShape, userShape } from './shapes.js';

function event(repo, name, actor, fields, place) {
  return {
    name,
    actor,
    payload: { ...fields, repository: repositoryShape(repo), sender: userShape(actor) },
    sha: repo.tip(),
    ref: `refs/heads/${repo.defaultBranch}`,
    token: repo.github.token,
    secrets: true,
    ...place,
  };
}

export function pullEvent(pull, action, options = {}) {
  const { name = 'pull_request', sender = pull.author, ...extra } = options;
  const fields = {
    action,
    number: pull.number,
    pull_request: pullShape(pull),
    ...(action === 'synchronize' && { before: pull.before, after: pull.head }),
    ...extra,
  };
  // A pull request joins its stack only after it has been opened.
  if (action === 'opened') delete fields.pull_request.stack;
  if (name !== 'pull_request') return event(pull.repo, name, sender, fields);
  return event(pull.repo, name, sender, fields, onMergeRef(pull, sender));
}

/** Dependabot's token, unlike a fork's, is raised by the workflow's `permissions`. */
function onMergeRef(pull, actor) {
  const permissions = { contents: 'read', 'pull-requests': 'read', statuses: 'read' };
  return {
    sha: pull.mergeCommit() ?? pull.head,
    ref: `refs/pull/${pull.number}/merge`,
    secrets: !pull.fork && actor !== 'dependabot[bot]',
    ...(pull.fork && { token: pull.github.issueToken({ permissions }) }),
  };
}

export function reviewCommentEvent(pull, thread, comment, { action = 'created' } = {}) {
  const fields = {
    action,
    comment: reviewCommentShape(pull, thread, comment),
    pull_request: listedPullShape(pull),
  };
  const place = { ...onMergeRef(pull, comment.author), comment };
  return event(pull.repo, 'pull_request_review_comment', comment.author, fields, place);
}

/** It tells of the head as the first run saw it, and names no comment and no fork's pull request. */
export function workflowRunEvent({ repo, github, fork }, first, options) {
  const { id, number, url, head, base } = first.payload.pull_request;
  const end = ({ ref, sha }) => ({ ref, sha, repo: { id: repo.id, name: base.repo.name } });
  const short = (repository) => ({ ...repository, default_branch: undefined });
  const run = {
    id: github.nextId(),
    name: 'Rollcall',
    event: first.name,
    status: 'completed',
    conclusion: 'success',
    run_attempt: 1,
    head_sha: head.sha,
    head_branch: head.ref,
    head_repository: head.repo && short(head.repo),
    repository: short(base.repo),
    actor: userShape(first.actor),
    triggering_actor: userShape(first.actor),
    pull_requests: fork ? [] : [{ id, number, url, head: end(head), base: end(base) }],
    ...options,
  };
  const workflow = { name: run.name, path: '.github/workflows/rollcall.yml' };
  const fields = { action: 'completed', workflow, workflow_run: run };
  return event(repo, 'workflow_run', first.actor, fields);
}

export function commentEvent(pull, comment, { action = 'created', onIssue = false } = {}) {
  const { number, title, body, state, draft, labels, user, url, html_url } = pullShape(pull);
  const issue = { number, title, body, state, draft, labels, user, html_url };
  const fields = {
    action,
    issue: onIssue ? issue : { ...issue, pull_request: { url, html_url } },
    comment: commentShape(pull, comment),
  };
  return event(pull.repo, 'issue_comment', comment.author, fields, { comment });
}

export function dispatchEvent({ repo, number }, { sender = 'writer' } = {}) {
  const fields = { inputs: { pr: String(number) }, ref: `refs/heads/${repo.defaultBranch}` };
  return event(repo, 'workflow_dispatch', sender, fields);
}

export function mergeGroupEvent({ repo, base }, ref, sha) {
  const group = {
    head_sha: sha,
    head_ref: ref,
    base_sha: repo.tip(base),
    base_ref: `refs/heads/${base}`,
  };
  const fields = { action: 'checks_requested', merge_group: group };
  return event(repo, 'merge_group', 'github-merge-queue[bot]', fields, { sha, ref });
}
