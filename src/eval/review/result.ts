import { Type, type Static } from '@sinclair/typebox';
import { Nullable } from '../../util/schema.js';
import { invalid, readJson } from '../files.js';
import { totalCost, verdictOf } from '../output.js';

const Count = Type.Integer({ minimum: 0 });

/** What one reviewer gave to one case, or to all. */
const Share = Type.Object({
  reviewer: Type.String(),
  reported: Count,
  matched: Count,
  matchedAlone: Count,
  unmatchedAlone: Count,
  costUsd: Nullable(Type.Number()),
});
export type Share = Static<typeof Share>;

const Score = Type.Object({
  matched: Type.Array(Type.String(), { description: 'Expected findings that were reported.' }),
  missed: Type.Array(Type.String()),
  unmatched: Type.Array(Type.String(), { description: 'Reported findings that match none.' }),
  reviewers: Type.Array(Share),
});
export type Score = Static<typeof Score>;

const CaseResult = Type.Object({
  name: Type.String(),
  record: Nullable(Type.String({ description: 'Its path under `--out`.' })),
  costUsd: Nullable(Type.Number()),
  score: Nullable(Score),
  gap: Nullable(Type.String({ description: 'Why there is no score.' })),
});
export type CaseResult = Static<typeof CaseResult>;

/** One manifest's run over all the cases. */
const Trial = Type.Object({
  manifest: Type.String(),
  manifestSha256: Type.String(),
  cases: Type.Array(CaseResult),
});
export type Trial = Static<typeof Trial>;

/** What `--against` reads. Totals are always made afresh. */
const Earlier = Type.Object({
  kind: Type.Literal('review'),
  version: Type.Literal(1),
  casesSha256: Type.String(),
  judge: Nullable(Type.Object({ provider: Type.String(), model: Nullable(Type.String()) })),
  candidate: Trial,
  gate: Type.Optional(Type.Unknown()),
});
type Basis = Pick<Static<typeof Earlier>, 'casesSha256' | 'judge'>;

export type ReviewResult = Basis & ReturnType<typeof compare> & { judgeCostUsd: number | null };
export type Totals = ReturnType<typeof totalsOf>;
export type Bar = Partial<Record<'minPrecision' | 'minRecall' | 'minF1' | 'tolerance', number>>;

export const METRICS = [
  ['Precision', 'precision', 'minPrecision'],
  ['Recall', 'recall', 'minRecall'],
  ['F1', 'f1', 'minF1'],
] as const;

export const figure = (value: number | null): string => value?.toFixed(1) ?? 'n/a';

export function readEarlier(path: string, now: Basis): Trial {
  const what = 'the earlier result';
  const { casesSha256, judge, candidate, gate } = readJson(path, Earlier, what);
  if (casesSha256 !== now.casesSha256) {
    throw invalid(what, 'it is of other cases. Use --compare to run its manifest on these');
  }
  if (judge?.provider !== now.judge?.provider || judge?.model !== now.judge?.model) {
    throw invalid(what, `it was judged by ${judge?.provider ?? 'word overlap'}. Use that judge`);
  }
  if (judge && gate)
    throw invalid(what, 'its judge labelled, and did not match. Run it without --baseline');
  if (candidate.cases.some(({ score }) => score === null)) {
    throw invalid(what, 'it is incomplete. Run it again with its --out to finish it');
  }
  return candidate;
}

/** Holds a trial against the bar and the reference, on the cases that both completed. */
export function compare(candidate: Trial, reference: Trial | null, bar: Bar) {
  const trials = reference ? [candidate, reference] : [candidate];
  const counts = (at: number) => trials.every(({ cases }) => cases[at]?.score);
  const withTotals = (trial: Trial) => ({ ...trial, totals: totalsOf(trial.cases, counts) });
  const [ours, theirs] = [withTotals(candidate), reference && withTotals(reference)];

  const gaps = trials.flatMap(({ manifest, cases }) =>
    cases.flatMap(({ name, gap }) =>
      gap === null ? [] : [`${name}${reference ? ` with ${manifest}` : ''}: ${gap}`],
    ),
  );
  // A score over some of the cases proves nothing either way.
  const failures = gaps.length > 0 ? [] : shortfalls(ours.totals, theirs?.totals ?? null, bar);
  return {
    verdict: verdictOf(failures, gaps),
    failures,
    gaps,
    candidate: ours,
    reference: theirs,
    lost: reference ? foundOnlyBy(reference, candidate) : [],
    gained: reference ? foundOnlyBy(candidate, reference) : [],
  };
}

function shortfalls(ours: Totals, theirs: Totals | null, bar: Bar): string[] {
  return METRICS.flatMap(([label, metric, least]) => {
    const [value, minimum = 0, other] = [ours[metric], bar[least], theirs?.[metric] ?? 0];
    const is = `${label} is ${figure(value)}`;
    // With nothing reported there is no precision, and that must not clear a bar.
    const drop = Math.round((other - (value ?? 0)) * 10) / 10;
    return [
      ...((value ?? 0) < minimum ? [`${is}, below the minimum of ${minimum}.`] : []),
      ...(drop > (bar.tolerance ?? 0) ? [`${is}, down from ${figure(other)}.`] : []),
    ];
  });
}

function foundOnlyBy(finder: Trial, other: Trial): string[] {
  return finder.cases.flatMap(({ name, score }, at) => {
    const missed = new Set(other.cases[at]?.score?.missed);
    return (score?.matched ?? [])
      .filter((text) => missed.has(text))
      .map((text) => `${name} ${text}`);
  });
}

/** Pools the findings of the cases that `counts` allows. The cost is that of all the cases. */
function totalsOf(cases: readonly CaseResult[], counts: (at: number) => boolean) {
  const scores = cases.flatMap(({ score }, index) => (score && counts(index) ? [score] : []));
  const matched = sum(scores, (score) => score.matched.length);
  const expected = matched + sum(scores, (score) => score.missed.length);
  const reported = matched + sum(scores, (score) => score.unmatched.length);

  const shares = scores.flatMap((score) => score.reviewers);
  const reviewers = [...new Set(shares.map(({ reviewer }) => reviewer))].map((reviewer) => {
    const own = shares.filter((share) => share.reviewer === reviewer);
    return {
      reviewer,
      reported: sum(own, (share) => share.reported),
      matched: sum(own, (share) => share.matched),
      matchedAlone: sum(own, (share) => share.matchedAlone),
      unmatchedAlone: sum(own, (share) => share.unmatchedAlone),
      costUsd: totalCost(own.map(({ costUsd }) => costUsd)),
    };
  });
  return {
    cases: scores.length,
    expected,
    reported,
    matched,
    precision: percent(matched, reported),
    recall: percent(matched, expected),
    f1: percent(2 * matched, expected + reported),
    costUsd: totalCost(cases.map(({ costUsd }) => costUsd)),
    reviewers,
  };
}

export const sum = <T>(items: readonly T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);

// Rounded here, so that a threshold is held against the figure that is printed.
const percent = (part: number, whole: number) =>
  whole === 0 ? null : Math.round((1000 * part) / whole) / 10;
