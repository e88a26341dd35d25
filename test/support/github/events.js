// An event is `{ name, payload, actor, sha, ref, token }`: what a runner knows when a job starts.
import { commentShape, pullShape, repositoryShape, userShape } from './shapes.js';

function event(repo, name, actor, fields, place) {
  return {
    name,
    actor,
    payload: { ...fields, repository: repositoryShape(repo), sender: userShape(actor) },
    sha: repo.tip(),
    ref: `refs/heads/${repo.defaultBranch}`,
    token: repo.github.token,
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
  const permissions = { contents: 'read', 'pull-requests': 'read', statuses: 'read' };
  return event(pull.repo, name, sender, fields, {
    sha: pull.mergeCommit() ?? pull.head,
    ref: `refs/pull/${pull.number}/merge`,
    ...(pull.fork && { token: pull.github.issueToken({ permissions }) }),
  });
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
