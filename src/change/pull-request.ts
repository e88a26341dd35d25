import type { Range } from '../domain/change.js';
import type { Comparison } from '../domain/github.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { describeClone, isPartial } from './checkout.js';
import { Git, GitFailed } from './git.js';
import { DEEPENING, relationOf, type Relation } from './history.js';
import { rangeOf } from './range.js';
import { fetchInto, tipOf } from './remote.js';
import { isObjectId, Store } from './store.js';

export interface PullRequestSource {
  /** The base repository, which also serves the commits of a fork's pull request. */
  url: string;
  /** Asked before each use, since a token may expire during a run. '' for none. */
  token: () => Promise<string>;
  number: number;
  head: string;
  baseRef: string;
  /** The branch whose tip is the trusted base, if that is not `baseRef`. */
  stackBase?: string | null;
  /** Where the base was when the pull request last changed; often behind its tip. */
  baseSha: string;
  compare: (base: string) => Promise<Comparison | null>;
  /** A folder that may hold a checkout, whose objects then need not be fetched. */
  checkout: string | null;
  env: Env;
  workFolder: string;
}

/** Pins a pull request's commits and fetches them into a private repository. */
export async function openPullRequest(source: PullRequestSource): Promise<Range> {
  const { head, baseRef, baseSha, stackBase, checkout, env } = source;
  assertCommitId(head);
  const first = await newStore(source);
  const [tip, borrowing] = await Promise.all([
    tipOf(first, source, baseRef),
    borrowCheckout(first, source),
  ]);
  const parent = assertCommitId(tip ?? baseSha);
  const { mergeBase, baseAhead, commitSubjects } =
    (await source.compare(parent)) ?? (await historyFromGit(source, parent));
  const base = stackBase && stackBase !== baseRef ? await tipOf(first, source, stackBase) : parent;
  if (base === null) {
    throw new CouldNotRun(
      `Cannot read ${stackBase ?? ''}, whose rules bind this stack. Run again.`,
    );
  }

  const commits = [...new Set([head, base, mergeBase].map(assertCommitId))];
  const store =
    borrowing && (await first.holds(commits, 'files'))
      ? first
      : await fetchCommits(source, { commits, first, need: 'files' });
  const notes = tip
    ? []
    : [`The tip of ${baseRef} could not be read, so the base is the commit that GitHub recorded.`];
  const fetch = (wanted: string[]) => fetchInto(store, source, { wanted, options: ['--depth=1'] });
  const { depth, seconds } = DEEPENING;
  const deepen = (wanted: string[]) =>
    fetchInto(store, source, { wanted, options: [`--depth=${depth}`], seconds });
  return rangeOf(
    { base, mergeBase, head, baseRef, baseAhead, commitSubjects, notes },
    { store, uncommitted: null, checkout, env, fetch, deepen },
  );
}

const newStore = ({ workFolder, env, head }: PullRequestSource) =>
  Store.create(workFolder, env, head.length === 64 ? 'sha256' : 'sha1');

/** Only ever saves time, so a checkout that is missing, broken or partial is passed over. */
async function borrowCheckout(store: Store, { checkout, env, head }: PullRequestSource) {
  if (checkout === null) return false;
  try {
    // In a container the checkout belongs to another user. Nothing asked here runs its config.
    const git = Git.isolated(checkout, env).with({ config: [['safe.directory', '*']] });
    const clone = await describeClone(git);
    if (clone.head?.length !== head.length || (await isPartial(clone))) return false;
    await store.borrow(clone);
    // The ref tells the server what it need not send.
    await store.git.output(['update-ref', 'refs/seed', clone.head]);
    return true;
  } catch (error) {
    if (!(error instanceof GitFailed)) throw error;
    await store.stopBorrowing();
    return false;
  }
}

/** A shallow history can give a wrong merge base without a word, so all commits are fetched. */
async function historyFromGit(source: PullRequestSource, base: string): Promise<Relation> {
  const commits = [source.head, base];
  const first = await newStore(source);
  const store = await fetchCommits(source, { commits, first, need: 'history' });
  const history = await relationOf(store.git, base, source.head);
  if (history) return history;
  throw new CouldNotRun(
    `Pull request #${source.number} has no commit in common with ${source.baseRef}, so its ` +
      `change cannot be told apart. Rebase it onto ${source.baseRef}.`,
  );
}

/** Fetches the commits with their `files`, or with their `history` and no files. */
async function fetchCommits(
  source: PullRequestSource,
  { commits, first, need }: { commits: string[]; first: Store; need: 'files' | 'history' },
): Promise<Store> {
  const byId = { wanted: commits, options: [need === 'files' ? '--depth=1' : '--filter=tree:0'] };
  const branches = new Set([source.baseRef, source.stackBase ?? source.baseRef]);
  // For a server that gives out no commit by its id. A fork's branch name means nothing here.
  const byRef = {
    wanted: [
      `refs/pull/${source.number}/head`,
      ...[...branches].map((name) => `refs/heads/${name}`),
    ],
    options: need === 'files' ? [] : byId.options,
  };

  let said = 'some objects did not arrive';
  // Each further try starts afresh, in case it was the borrowed objects that were at fault.
  for (const [index, request] of [byId, byId, byRef].entries()) {
    const store = index === 0 ? first : await newStore(source);
    const reached = await fetchInto(store, source, request);
    if (reached.ok && (await store.holds(commits, need))) return store;
    if (!reached.ok && request === byId) said = reached.said;
  }
  throw new CouldNotRun(
    `Cannot fetch the commits of pull request #${source.number} (${said}). ${remedyFor(said)}`,
  );
}

function remedyFor(said: string): string {
  if (/not our ref|unadvertised object|did not arrive/.test(said)) {
    return 'A force-push may have replaced them: ask for a review of the new head.';
  }
  if (/No space left|Disk quota/.test(said)) {
    return 'Free some space, or point RUNNER_TEMP at a folder that has more.';
  }
  if (/certificate/i.test(said)) {
    return "Point NODE_EXTRA_CA_CERTS at the certificate of the server's authority.";
  }
  if (/could not read Username|Authentication failed|not found|error: 40[134]/.test(said)) {
    return 'Give the token `contents: read` on this repository.';
  }
  return 'Check that the server can be reached from here, and run again.';
}

// These become arguments of git.
function assertCommitId(id: string): string {
  if (isObjectId(id)) return id;
  throw new CouldNotRun(
    `GitHub named ${JSON.stringify(id)} as a commit, which is not a commit id. ` +
      'Check GITHUB_API_URL, and run again.',
  );
}
