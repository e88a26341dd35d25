// What Rollcall did on each pull request, from what it left there.

import type { Act, Finding } from '../domain/finding.js';
import type { PastPull } from '../domain/github.js';
import type { Verdict } from '../domain/record.js';
import { readMarker } from '../memory/marker.js';
import type { PastRun } from '../memory/memory.js';
import { overrideIn, readStatus } from '../pull/status.js';
import { readSummaryTag, spentIn, threadIdOf } from '../pull/tags.js';

/** What became of a finding. No author was asked to act on one that was `setAside`. */
export const FATES = ['fixed', 'dismissed', 'withdrawn', 'mergedOver', 'open', 'setAside'] as const;
export type Fate = (typeof FATES)[number];

export interface Story {
  pull: PastPull;
  /** On the last commit. `outdated`: only earlier ones were reviewed. Null: none was. */
  verdict: Verdict | 'outdated' | null;
  everFailed: boolean;
  override: Act | null;
  /** `url` is its thread, or else an address of the pull request that names it. */
  findings: (Finding & { fate: Fate; url: string })[];
  runs: PastRun[];
  usd: number;
  /** Summaries of ours whose marker cannot be read. */
  unreadable: number;
  /** The other accounts that have posted what looks like a summary. */
  others: string[];
}

export function storyOf(pull: PastPull, context: string): Story {
  const summaries = pull.reviews.filter(({ body }) => readSummaryTag(body, context));
  const markers = summaries.filter(({ own }) => own).map(({ body }) => readMarker(body));
  const memories = markers.flatMap((marker) => (marker.ok ? marker.value : []));
  const onHead = memories.findLast(({ head }) => head === pull.head);

  // A marker sheds what is settled, so every summary is read, and the last word on each counts.
  const findings = new Map(
    [...memories, onHead].flatMap((memory) => memory?.findings ?? []).map((it) => [it.id, it]),
  );
  const runs = new Map<string, PastRun>();
  for (const run of memories.flatMap((memory) => memory.runs ?? []).reverse()) {
    runs.set(run.id, run);
  }
  const urlOf = (id: string) =>
    pull.threads.find(({ own, body }) => own && threadIdOf(body) === id)?.url ??
    `${pull.url}?finding=${id}`;
  const mergedAsReviewed = pull.merged && onHead !== undefined;

  return {
    pull,
    verdict: onHead?.verdict ?? (memories.length > 0 ? 'outdated' : null),
    everFailed: memories.some(({ verdict }) => verdict === 'fail'),
    override: overrideOf(pull),
    findings: [...findings.values()].map((finding) => ({
      ...finding,
      fate: fateOf(finding, mergedAsReviewed),
      url: urlOf(finding.id),
    })),
    runs: [...runs.values()],
    usd: pull.comments.reduce(
      (usd, { own, body }) => usd + (own ? spentIn(body, context) : 0),
      Math.max(0, ...memories.map(({ spentUsd }) => spentUsd)),
    ),
    unreadable: markers.length - memories.length,
    others: summaries.flatMap(({ own, author }) => (own ? [] : author)),
  };
}

/** The argument that made the validator take a finding back. */
export const withdrawalOf = (finding: Finding) =>
  finding.arguments?.findLast(({ outcome }) => outcome === 'withdrawn');

function fateOf(finding: Finding, mergedAsReviewed: boolean): Fate {
  if (finding.ruling === 'fixed') return 'fixed';
  if (finding.dismissed) return 'dismissed';
  if (finding.ruling === 'reject' && withdrawalOf(finding)) return 'withdrawn';
  if (finding.ruling === 'reject' || finding.ruling === 'lead') return 'setAside';
  return mergedAsReviewed ? 'mergedOver' : 'open';
}

/** Pull requests can share a commit, and an override is for those that it names. */
function overrideOf({ status, number }: PastPull): Act | null {
  const seen = status && readStatus(status);
  const scope = seen?.scopes.find((each) => each.startsWith(`#${number}:`)) ?? `#${number}`;
  return overrideIn(seen, { scope });
}
