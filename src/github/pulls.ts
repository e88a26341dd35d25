import { CouldNotRun } from '../util/errors.js';
import type { Comparison, PullRequest } from '../domain/github.js';
import type { Api } from './api.js';
import { must, or } from './failure.js';
import { authorOf, sameName, text, type WireUser } from './wire.js';

interface WirePull {
  number: number;
  state: string;
  draft?: boolean;
  title: string;
  body: string | null;
  user: WireUser;
  labels: { name: string }[];
  changed_files: number;
  stack?: { base: { ref: string } } | null;
  head: { sha: string; label: string; repo: { full_name: string } | null };
  base: { sha: string; ref: string; repo: { full_name: string } };
}

interface WireCommit {
  author?: Partial<WireUser>;
  committer?: Partial<WireUser>;
  commit: { message: string; verification?: { verified: boolean } };
}

interface WireComparison {
  merge_base_commit: { sha: string };
  behind_by?: number;
  total_commits?: number;
  commits?: WireCommit[];
}

const pullOf = ({ head, base, ...pull }: WirePull): PullRequest => ({
  number: pull.number,
  open: text(pull.state) === 'open',
  draft: pull.draft ?? false,
  title: pull.title,
  body: pull.body ?? '',
  author: authorOf(pull.user).author,
  labels: pull.labels.map((label) => label.name),
  head: text(head.sha),
  fromFork: !head.repo || !sameName(head.repo.full_name, base.repo.full_name),
  headLabel: head.label,
  baseRef: text(base.ref),
  baseSha: text(base.sha),
  stackBase: pull.stack?.base.ref ?? null,
  changedFiles: pull.changed_files,
});

export async function readPull(api: Api, number: number): Promise<PullRequest> {
  const outcome = await api.rest({
    doing: `read pull request #${number} of ${api.name.owner}/${api.name.repo}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{number}',
    params: { number },
    read: pullOf,
  });
  return must(outcome);
}

/** The commit's route misses a fork's pull requests, which are found by their branch. */
export async function sharingHead(api: Api, pull: PullRequest, head: string) {
  const { items, failure } = await api.pages({
    doing: `list the pull requests of ${head.slice(0, 7)}`,
    needs: 'pull-requests: read',
    ...(pull.fromFork
      ? { route: 'GET /pulls', params: { head: pull.headLabel, state: 'open' } }
      : { route: 'GET /commits/{head}/pulls', params: { head } }),
    read: (pulls: WirePull[]) => pulls.map(pullOf),
  });
  if (failure) or(failure, ['missing'], null);
  return items.filter((other) => other.open && other.head === head && other.number !== pull.number);
}

export async function compare(api: Api, base: string, head: string): Promise<Comparison | null> {
  const outcome = await api.rest({
    doing: 'compare the head with its base',
    needs: 'contents: read',
    route: 'GET /compare/{basehead}',
    params: { basehead: `${base}...${head}` },
    read: ({ commits = [], ...data }: WireComparison) => ({
      mergeBase: text(data.merge_base_commit.sha),
      baseAhead: data.behind_by ?? 0,
      commitSubjects: commits.map(({ commit }) => commit.message.split(/\r?\n/, 1).join('')),
      // The list stops at 250 commits, and those beyond it could be anyone's.
      soleAuthor: commits.length < (data.total_commits ?? 0) ? null : soleAuthor(commits),
    }),
  });
  return or(outcome, ['missing', 'invalid', 'transient'], null);
}

/**
 * GitHub finds author and committer by e-mail address, which anyone can type. Only a signature
 * binds the committer, and only the committer, or GitHub as `web-flow`, vouches for the author.
 */
function soleAuthor(commits: readonly WireCommit[]): string | null {
  const login = commits[0]?.author?.login;
  if (!login) return null;
  const theirs = ({ author, committer, commit }: WireCommit) =>
    author?.login === login &&
    (committer?.login === login || committer?.login === 'web-flow') &&
    commit.verification?.verified !== false;
  return commits.every(theirs) ? login : null;
}

export async function readPatches(api: Api, pull: number): Promise<Map<string, string | null>> {
  const { items, failure } = await api.pages({
    doing: `list the files of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/files',
    params: { pull },
    read: (files: { filename: string; patch?: string }[]) =>
      files.map(({ filename, patch }) => ({ path: text(filename), patch: patch ?? null })),
  });
  if (failure) {
    // GitHub gives up on very large changes. That costs inline comments, not the verdict.
    if (!['invalid', 'transient'].includes(failure.kind)) throw new CouldNotRun(failure.message);
    api.log(`GitHub listed only ${items.length} of the changed files (${failure.detail}).`);
  }
  const patches = new Map<string, string | null>();
  // A path that is listed twice has changed its type, and neither patch is the whole of it.
  for (const { path, patch } of items) patches.set(path, patches.has(path) ? null : patch);
  return patches;
}
