// The JSON that GitHub sends, less the many fields that nothing reads.

export const userShape = (login) =>
  login === null ? null : { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' };

export function repositoryShape(repo, fullName = repo.name) {
  const [owner, name] = fullName.split('/');
  const fork = fullName !== repo.name;
  return {
    id: fork ? -repo.id : repo.id,
    name,
    full_name: fullName,
    owner: userShape(owner),
    private: !repo.isPublic,
    fork,
    default_branch: repo.defaultBranch,
    url: `${repo.github.apiUrl}/repos/${fullName}`,
    html_url: `${repo.github.serverUrl}/${fullName}`,
  };
}

export const pullShape = (pull) => ({
  ...listedPullShape(pull),
  changed_files: pull.files().length,
});

export function listedPullShape(pull) {
  const { repo, stack } = pull;
  const source = pull.fork ? `${pull.author}/${repo.name.split('/')[1]}` : repo.name;
  return {
    id: pull.id,
    number: pull.number,
    url: `${repo.github.apiUrl}/repos/${repo.name}/pulls/${pull.number}`,
    html_url: pull.url,
    state: pull.state,
    merged_at: pull.merged ? '2026-01-01T00:00:00Z' : null,
    merge_commit_sha: pull.mergedAs ?? pull.head,
    draft: pull.draft,
    title: pull.title,
    body: pull.body,
    user: userShape(pull.author),
    author_association: pull.association,
    labels: pull.labels.map((name) => ({ name })),
    ...(stack && {
      stack: {
        base: { ref: stack[0].base, sha: repo.tip(stack[0].base) },
        position: stack.indexOf(pull) + 1,
        size: stack.length,
      },
    }),
    head: {
      label: pull.headLabel,
      sha: pull.head,
      ref: pull.branch,
      repo: pull.forkDeleted ? null : repositoryShape(repo, source),
    },
    base: { sha: pull.baseSha, ref: pull.base, repo: repositoryShape(repo) },
  };
}

export function fileShape(file) {
  const additions = file.patch?.match(/\n\+/g)?.length ?? 0;
  const deletions = file.patch?.match(/\n-/g)?.length ?? 0;
  return { ...file, additions, deletions, changes: additions + deletions };
}

export const commitShape = ({ sha, parents, author, committer, message, signed }) => ({
  sha,
  parents: parents.map((parent) => ({ sha: parent })),
  author: userShape(author),
  committer: userShape(committer),
  commit: { message, verification: { verified: signed, reason: signed ? 'valid' : 'unsigned' } },
});

export const statusShape = ({ id, state, context, description, target_url, created_at }) => ({
  id,
  state,
  context,
  description,
  target_url,
  created_at,
  updated_at: created_at,
});

const written = ({ id, author, body }) => ({ id, user: userShape(author), body });
const times = ({ created_at, updated_at }) => ({ created_at, updated_at });

export const reviewShape = (pull, review) => ({
  ...written(review),
  node_id: `PRR_${review.id}`,
  state: review.state,
  commit_id: review.commit_id,
  html_url: `${pull.url}#pullrequestreview-${review.id}`,
  ...(review.state !== 'PENDING' && { submitted_at: review.created_at }),
});

export const reviewCommentShape = (pull, thread, comment = thread) => ({
  ...written(comment),
  ...times(comment),
  node_id: `PRRC_${comment.id}`,
  pull_request_review_id: thread.pull_request_review_id,
  path: thread.path,
  side: thread.side,
  line: pull.currentLine(thread),
  original_commit_id: thread.commit_id,
  html_url: `${pull.url}#discussion_r${comment.id}`,
  ...(comment !== thread && { in_reply_to_id: thread.id }),
});

export const commentShape = (pull, comment) => ({
  ...written(comment),
  ...times(comment),
  node_id: `IC_${comment.id}`,
  html_url: `${pull.url}#issuecomment-${comment.id}`,
});

export const artifactShape = ({ id, name, zip, expired, url, run }) => ({
  id,
  node_id: `A_${id}`,
  name,
  size_in_bytes: zip.length,
  url,
  archive_download_url: `${url}/zip`,
  expired,
  created_at: null,
  expires_at: null,
  updated_at: null,
  workflow_run: run,
});
