// What a commit status says, and whether a run may replace it. A status ends with a tag that code
// reads, such as `[#12:main]`; the words before it are for people.

import type { Act } from '../domain/finding.js';
import type { PullRequest, Status } from '../domain/github.js';
import { tagOfOldStatus } from '../memory/migrations.js';
import { statusLine } from '../report/status.js';
import { digest } from '../util/hash.js';

/** A status has 140 characters. Pull requests beyond these must ask for one of their own. */
const MOST_SCOPES = 3;

/** No panel has this name, so the status keeps it among them until a full review has been posted. */
export const FULL = 'full';

export interface Tagged {
  state: Status['state'];
  text: string;
  /** The pull requests, each on its base, that a success is for. */
  scopes?: string[];
  /** Who overrode the verdict. */
  by?: string | null;
  /** Until a run has posted, its status is the only trace of the panels that it was asked for. */
  panels?: string[];
  /** `ended`: its run has nothing more to say. `posting`: it has the turn to post. */
  phase?: 'ended' | 'posting' | null;
}

export type Seen = Required<Tagged> & { url: string | null };

/** Names a pull request on its base. A success for any other scope counts as no status. */
export function scopeOf(pull: Pick<PullRequest, 'number' | 'baseRef' | 'stackBase'>): string {
  const { number, baseRef, stackBase } = pull;
  const stacked = stackBase !== null && stackBase !== baseRef;
  const fits = !stacked && /^[\w./-]{1,16}$/.test(baseRef);
  return `#${number}:${fits ? baseRef : `~${digest(baseRef, stackBase ?? baseRef).slice(0, 10)}`}`;
}

export function describe({ text, scopes = [], by, panels = [], phase }: Tagged): string {
  const words = [
    ...scopes.slice(0, MOST_SCOPES),
    ...(by ? [`by:${by}`] : []),
    ...panels.map((name) => `panel:${name}`),
    ...(phase ? [phase] : []),
  ];
  const tag = words.length > 0 ? ` [${words.join(' ')}]` : '';
  // The text may quote anyone, and must not end in what looks like a tag.
  return statusLine(text, tag.length).replace(/\]$/, ')') + tag;
}

export function readStatus({ state, description, targetUrl }: Status): Seen {
  const [, text = description, tag] = /^(.*) \[([^[\]]*)\]$/s.exec(description) ?? [];
  const words = tag?.split(' ') ?? tagOfOldStatus(description);
  const values = (key: string) =>
    words.filter((word) => word.startsWith(key)).map((word) => word.slice(key.length));
  return {
    ...{ state, text, url: targetUrl },
    scopes: words.filter((word) => word.startsWith('#')),
    by: state === 'success' ? (values('by:')[0] ?? null) : null,
    panels: state === 'success' ? [] : values('panel:'),
    phase: (['ended', 'posting'] as const).find((phase) => words.includes(phase)) ?? null,
  };
}

export const overriding = ({ by, reason }: Act): Pick<Tagged, 'text' | 'by'> => ({
  text: `Overridden by ${by}: ${reason}`,
  by,
});

/** The run that is to write. */
export interface Writer {
  url: string;
  /** Null while the pull request could not be read. */
  scope: string | null;
  /** Asked for by this run, or by one on this commit that has no verdict yet. In lower case. */
  panels: ReadonlySet<string>;
}

const runNumber = (url: string | null) => Number(/\/actions\/runs\/(\d+)/.exec(url ?? '')?.[1]);
const isLater = (seen: Seen, { url }: Writer) => runNumber(seen.url) > runNumber(url);

/** Whether a status is a success for this pull request. An old override named none, and stands. */
export const isGreenFor = (seen: Seen | null, scope: string | null): boolean =>
  seen?.state === 'success' &&
  ((scope !== null && seen.scopes.includes(scope)) ||
    (seen.by !== null && (scope === null || seen.scopes.length === 0)));

export const overrideIn = (seen: Seen | null, { scope }: Pick<Writer, 'scope'>): Act | null =>
  seen?.by && isGreenFor(seen, scope)
    ? { by: seen.by, reason: seen.text.slice(overriding({ by: seen.by, reason: '' }).text.length) }
    : null;

/** A later run has taken the status over, and will speak for this commit. */
export function isOvertaken(seen: Seen | null, writer: Writer): boolean {
  const forAnother = seen?.state === 'success' && writer.scope && !isGreenFor(seen, writer.scope);
  if (!seen || forAnother) return false;
  const abandoned = seen.phase === 'ended' && seen.panels.every((name) => writer.panels.has(name));
  return !abandoned && isLater(seen, writer);
}

/** What an event has just made new, so that no earlier success can be about it. */
export type Renewed = 'head' | 'base' | null;

export type Intent =
  /** Say how to ask for a review. */
  | { kind: 'await'; renewed: Renewed }
  /** Say that a review is under way. */
  | { kind: 'open'; renewed: Renewed }
  | Verdict
  /** Say that the run broke. */
  | { kind: 'fail'; renewed: Renewed }
  /** After the run, however it ended. */
  | { kind: 'close' };

export interface Verdict {
  kind: 'verdict';
  state: Status['state'];
  /** It holds a finding that blocks, or may. */
  doubts: boolean;
  /** Its panel is stronger than any that has spoken on this commit. */
  outranks: boolean;
  /** `guest`: the run set no `pending`. `objector`: nor is this the commit that it reviewed. */
  role: 'owner' | 'guest' | 'objector';
  /** The status as it was when the run last read the pull request. */
  before: Seen | null;
}

/** The gate's one decision: whether a run may write over the status that it has just read. */
export function mayWrite(seen: Seen | null, writer: Writer, intent: Intent): boolean {
  if (intent.kind === 'close') return seen?.state === 'pending' && seen.url === writer.url;
  if (!seen) return intent.kind !== 'verdict' || intent.role !== 'objector' || intent.doubts;

  const outdated = 'renewed' in intent && intent.renewed !== null && !isLater(seen, writer);
  if (overrideIn(seen, writer) && !outdated) return false;
  switch (intent.kind) {
    case 'open':
      return true;
    case 'await':
      return seen.state === 'success'
        ? outdated || !isGreenFor(seen, writer.scope)
        : outdated && intent.renewed === 'base';
    case 'fail':
      return !isOvertaken(seen, writer);
    case 'verdict':
      return mayDeliver(seen, writer, intent);
  }
}

function mayDeliver(seen: Seen, writer: Writer, verdict: Verdict): boolean {
  const { state, doubts, outranks, role, before } = verdict;
  // A pending status is left to the review that set it, which counts a dismissal too.
  // So is one that still waits for a review which this run's answers are no part of.
  const waits = seen.panels.some((name) => name === FULL || !writer.panels.has(name));
  if (role === 'guest' && (seen.state === 'pending' || waits)) return false;
  // Whoever knows of a blocker is heard, whichever run is the later one.
  if (state === 'failure' && seen.state !== 'failure') return true;
  if (doubts && seen.state === 'success') return true;
  if (role === 'objector') return false;
  const unheard =
    seen.state === 'failure' && (before?.state !== 'failure' || before.url !== seen.url);
  if (unheard && state !== 'failure') return false;
  return !isOvertaken(seen, writer) || (outranks && seen.state !== 'pending');
}
