import type { Comparison, NewPull, PullRequest, PullState } from '../domain/github.js';
import type { Api } from './api.js';
import { asFailure, nullIf } from './failure.js';
import { authorOf, sameName, text, type WireUser } from './wire.js';

interface WirePull {
  number: number;
  state: string;
  html_url: string;
  merged_at?: string | null;
  /** Before the merge, that of a trial. */
  merge_commit_sha?: string | null;
  draft?: boolean;
  title: string;
  body: string | null;
  user: WireUser;
  author_association?: string;
  labels: { name: string }[];
  /** Not in lists. */
  changed_files?: number;
  stack?: { base: { ref: string } } | null;
  head: { sha: string; label: string; repo: { id: number; full_name: string } | null };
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
  authorAssociation: pull.author_association ?? 'NONE',
  labels: pull.labels.map((label) => label.name),
  head: text(head.sha),
  fromFork: !head.repo || !sameName(head.repo.full_name, base.repo.full_name),
  headRepositoryId: head.repo?.id ?? null,
  headLabel: head.label,
  baseRef: text(base.ref),
  baseSha: text(base.sha),
  stackBase: pull.stack?.base.ref ?? null,
  changedFiles: pull.changed_files ?? 0,
});

export const readPull = (api: Api, number: number) =>
  api.rest({
    doing: `read pull request #${number} of ${api.repository}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{number}',
    params: { number },
    read: pullOf,
  });

export const listOpenPulls = (api: Api, most: number) =>
  api.list(
    {
      doing: `list the open pull requests of ${api.repository}`,
      needs: 'pull-requests: read',
      route: 'GET /pulls',
      params: { state: 'open', sort: 'updated', direction: 'desc' },
      read: (page: WirePull[]) => page.map(pullOf),
    },
    most,
  );

export async function sharingHead(api: Api, pull: PullRequest, head: string) {
  const open = await openPullsAt(api, head, pull.fromFork ? pull.headLabel : null);
  return open.filter(({ number, baseRef }) => number !== pull.number || baseRef !== pull.baseRef);
}

/**
 * No route finds them all: the commit's misses every fork, and the branch's every other branch. So
 * the 100 that were last updated are read, and only where there are more is one of those asked too.
 */
async function openPullsAt(api: Api, head: string, forkLabel: string | null) {
  const purpose = {
    doing: `list the pull requests of ${head.slice(0, 7)}`,
    needs: 'pull-requests: read',
  };
  const read = (page: WirePull[]) =>
    page.map(pullOf).filter((pull) => pull.open && pull.head === head);
  const { recent, more } = await api.rest({
    ...purpose,
    route: 'GET /pulls',
    params: { state: 'open', sort: 'updated', direction: 'desc', per_page: 100 },
    read: (page: WirePull[], more) => ({ recent: read(page), more }),
  });
  if (!more) return recent;
  const older = await api.list({
    ...purpose,
    ...(forkLabel === null
      ? { route: 'GET /commits/{head}/pulls', params: { head } }
      : { route: 'GET /pulls', params: { head: forkLabel, state: 'open' } }),
    read,
  });
  return [...new Map([...older, ...recent].map((pull) => [pull.number, pull])).values()];
}

/** The route filters by the branch's owner, who may have several repositories with such a branch. */
export const pullsFrom = (api: Api, source: string, branch: string, head: string) =>
  api.list({
    doing: `list the pull requests from ${source}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls',
    params: { head: `${source.replace(/\/.*/, '')}:${branch}`, state: 'open', direction: 'asc' },
    read: (page: WirePull[]) =>
      page
        .filter(
          (pull) => pull.head.sha === head && sameName(pull.head.repo?.full_name ?? '', source),
        )
        .map(({ number }) => number),
  });

const stateOf = (pull: WirePull): PullState => ({
  number: pull.number,
  open: text(pull.state) === 'open',
  head: text(pull.head.sha),
  url: text(pull.html_url),
  mergedAs: pull.merged_at ? text(pull.merge_commit_sha) : null,
});

export const readPullState = (api: Api, number: number) =>
  api.rest({
    doing: `read pull request #${number} of ${api.repository}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{number}',
    params: { number },
    read: stateOf,
  });

export const pullsOfBranch = (api: Api, label: string) =>
  api.list({
    doing: `list the pull requests from ${label}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls',
    params: { head: label, state: 'all', direction: 'asc' },
    read: (page: WirePull[]) => page.map(stateOf),
  });

/** Sending it again is safe, since GitHub refuses a second one for the same branch and base. */
export const createPull = (api: Api, pull: NewPull) =>
  api
    .rest({
      doing: `open a pull request from ${pull.head}`,
      needs: 'pull-requests: write',
      route: 'POST /pulls',
      params: { ...pull },
      read: stateOf,
    })
    .catch(async (error: unknown) => {
      const stored = (await pullsOfBranch(api, pull.head)).find(({ open }) => open);
      if (stored) return stored;
      throw error;
    });

export const compare = (api: Api, base: string, head: string): Promise<Comparison | null> =>
  api
    .rest({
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
    })
    .catch(nullIf('missing', 'invalid', 'transient'));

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
  const files = api.each({
    doing: `list the files of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/files',
    params: { pull },
    read: (page: { filename: string; patch?: string }[]) =>
      page.map(({ filename, patch }) => ({ path: text(filename), patch: patch ?? null })),
  });
  const patches = new Map<string, string | null>();
  try {
    // A path that is listed twice has changed its type, and neither patch is the whole of it.
    for await (const { path, patch } of files) patches.set(path, patches.has(path) ? null : patch);
  } catch (error) {
    // GitHub gives up on very large changes. That costs inline comments, not the verdict.
    const { kind, detail } = asFailure(error);
    if (kind !== 'invalid' && kind !== 'transient') throw error;
    api.log(`GitHub listed only ${patches.size} of the changed files (${detail}).`);
  }
  return patches;
}
