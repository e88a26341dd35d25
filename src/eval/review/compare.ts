import { METRICS, type Metric, type ReviewResult, type Totals, type Trial } from './result.js';
import { totalsOf } from './score.js';

export interface Bar {
  minPrecision?: number;
  minRecall?: number;
  minF1?: number;
  tolerance?: number;
}

export const LABEL: Record<Metric, string> = { precision: 'Precision', recall: 'Recall', f1: 'F1' };

export const figure = (value: number | null): string => value?.toFixed(1) ?? 'n/a';

type Comparison = Omit<ReviewResult, 'kind' | 'version' | 'casesSha256' | 'judge' | 'judgeCostUsd'>;

/** Holds a trial against the bar and the reference, on the cases that both completed. */
export function compare(candidate: Trial, reference: Trial | null, bar: Bar): Comparison {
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
    verdict: gaps.length > 0 ? 'incomplete' : failures.length > 0 ? 'fail' : 'pass',
    failures,
    gaps,
    candidate: ours,
    reference: theirs,
    lost: reference ? foundOnlyBy(reference, candidate) : [],
    gained: reference ? foundOnlyBy(candidate, reference) : [],
  };
}

function shortfalls(ours: Totals, theirs: Totals | null, bar: Bar): string[] {
  const least = { precision: bar.minPrecision, recall: bar.minRecall, f1: bar.minF1 };
  return METRICS.flatMap((metric) => {
    const [value, minimum = 0, other] = [ours[metric], least[metric], theirs?.[metric] ?? 0];
    const is = `${LABEL[metric]} is ${figure(value)}`;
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
