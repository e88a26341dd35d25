import { rootOf } from '../change/checkout.js';
import type { Act } from '../domain/finding.js';
import type { GitHub, PullRequest, Summary } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import type { Surface } from '../findings/anchor.js';
import { readMarker } from '../memory/marker.js';
import { githubHunks, threadUrls, voucher } from '../pull/post.js';
import { isSummaryOf } from '../pull/tags.js';
import { maskerFor } from '../report/mask.js';
import type { Run } from '../run/context.js';
import { connectLocal } from '../run/local.js';
import { OUTSIDE, withWorkspace } from '../run/open.js';
import { CouldNotRun } from '../util/errors.js';
import { decided } from './decisions.js';
import { addresseeOf, tagOf, type Draft } from './folder.js';
import { reanchor, type Reanchored } from './reanchor.js';

const MOST_READINGS = 3;

/** Where a command runs, and how it speaks. */
export interface Shell extends Pick<Run, 'env' | 'onProgress'> {
  cwd: string;
}

/** The pull request as it is now. It holds whatever a person decides about the findings. */
export interface PullNow {
  pull: PullRequest;
  surface: Surface;
  baseMoved: boolean;
  /** Null while the diff is the one that the panel read. */
  reanchored: Reanchored | null;
  dismissals: ReadonlyMap<string, Act>;
}

export type DraftState =
  { kind: 'open'; current: PullNow } | { kind: 'already-there'; url: string };

export interface Connection {
  github: GitHub;
  number: number;
  cwd: string;
  host: Pick<Run, 'env' | 'workFolder' | 'outside' | 'onProgress'>;
}

export function connected<T>(
  draft: Draft,
  shell: Shell,
  use: (connection: Connection) => Promise<T>,
): Promise<T> {
  return withWorkspace(
    { ...shell, masker: maskerFor(shell.env), outside: OUTSIDE },
    async (host) => {
      const addressee = addresseeOf(draft);
      if (!addressee.ok) throw new CouldNotRun(addressee.problem);
      const github = await connectLocal(shell.cwd, { ...addressee.value, serverUrl: null }, host);
      // A file must not choose where a token goes, so the record's host is checked and never used.
      const { serverUrl } = draft.record.provenance;
      if (serverUrl !== github.serverUrl) {
        throw new CouldNotRun(
          `This draft is for ${serverUrl ?? 'another host'}, not ${github.serverUrl}. If you trust that host with your token, set GITHUB_SERVER_URL to it.`,
        );
      }
      return use({ github, number: addressee.value.number, cwd: shell.cwd, host });
    },
  );
}

/** Reads the pull request and writes nothing. `earlier` spares a second fetch of the same commits. */
export async function stateOf(
  draft: Draft,
  connection: Connection,
  earlier: PullNow | null,
): Promise<DraftState> {
  const { github, number } = connection;
  const { posted } = draft.decisions;
  if (posted !== null) return { kind: 'already-there', url: posted };
  const reviews = await github.summaries(number);
  const vouched = voucher(github);
  for (const review of reviews) {
    const same = review.body.includes(tagOf(draft)) || isSummaryOf(review.body, draft.record);
    const isOwn = async () => (await github.ownReviews(number)).some(({ id }) => id === review.id);
    if (same && ((await vouched(review)) || (await isOwn())))
      return { kind: 'already-there', url: review.url };
  }
  const dismissals = recordedDismissals(reviews);

  let pull = await github.pull(number);
  for (let reading = 0; reading < MOST_READINGS; reading++) {
    if (!pull.open) {
      throw new CouldNotRun(`Pull request #${number} is closed. Reopen it to post this review.`);
    }
    const current = await pullAt(pull, draft, connection, earlier);
    // GitHub's list of files names no commit.
    const after = await github.pull(number);
    if (after.head === pull.head && after.baseRef === pull.baseRef)
      return { kind: 'open', current: { ...current, dismissals } };
    pull = after;
  }
  throw new CouldNotRun(`Pull request #${number} keeps changing. Try again when it is at rest.`);
}

/** Those that the action has accepted: it knows the manifest, which says who may dismiss. */
function recordedDismissals(reviews: readonly Summary[]): Map<string, Act> {
  const marker = reviews
    .filter(({ bot }) => bot)
    .map(({ body }) => readMarker(body))
    .findLast(({ ok }) => ok);
  const findings = marker?.ok ? marker.value.findings : [];
  return new Map(findings.flatMap(({ id, dismissed }) => (dismissed ? [[id, dismissed]] : [])));
}

async function pullAt(
  pull: PullRequest,
  { record, decisions }: Draft,
  { github, cwd, host }: Connection,
  earlier: PullNow | null,
): Promise<Omit<PullNow, 'dismissals'>> {
  const read = record.provenance;
  // The pull request's own `baseSha` lags behind the branch, so the branch is compared by name.
  const [compared, threads] = await Promise.all([
    github.compare(pull.baseRef, pull.head),
    github.threads(pull.number),
  ]);
  const isCurrent = ({ head, mergeBase }: { head: string; mergeBase: string }) =>
    head === pull.head && mergeBase === compared?.mergeBase;
  const fetched = async () => {
    const checkout = await rootOf(cwd, host.env);
    return reanchor(record, { github, pull, head: pull.head, checkout }, host);
  };
  const known = earlier?.reanchored && isCurrent(earlier.reanchored) ? earlier.reanchored : null;
  const found = isCurrent(read) ? null : (known ?? (await fetched()));
  const { mergeBase, baseAhead } = compared ?? found ?? read;

  const whole: RunRecord = { ...record, findings: decided(record, { ...decisions, dropped: [] }) };
  return {
    pull,
    surface: {
      hunksOf: await githubHunks(github, pull, whole),
      threads: await threadUrls(threads, pull, github),
    },
    baseMoved:
      pull.baseRef !== read.baseRef ||
      mergeBase !== read.mergeBase ||
      (baseAhead !== null && read.baseAhead !== null && baseAhead !== read.baseAhead),
    reanchored: pull.head === read.head && mergeBase === read.mergeBase ? null : found,
  };
}
