import type { Finding } from '../../domain/finding.js';
import type { RunRecord } from '../../domain/record.js';
import { reviewerOf } from '../../domain/seat.js';
import { stands } from '../../findings/standing.js';
import type { Answer } from '../ask.js';
import { totalCost } from '../output.js';
import type { Placed } from './cases.js';
import { oneToOne, overlappingPairs, type Matcher } from './match.js';
import type { CaseResult, Score, Share, Totals } from './result.js';

/** Scores the findings that count. Leads and rejected ones are neither hits nor false alarms. */
export async function scoreCase(
  expected: readonly Placed[],
  record: RunRecord,
  matcher: Matcher,
): Promise<Answer<Score>> {
  const findings = record.findings.filter(stands);
  const same = await matcher(overlappingPairs(expected, findings));
  if (same.kind === 'missing') return same;
  const matches = oneToOne(same.value);
  const hits = new Set(matches.values());

  const shareOf = (reviewer: string): Share => {
    const isOwn = (seat: string) => reviewerOf(seat) === reviewer;
    const own = new Set(findings.filter(({ foundBy }) => foundBy.some(isOwn)));
    const alone = new Set([...own].filter(({ foundBy }) => foundBy.every(isOwn)));
    const matchesAmong = (keep: (finding: Finding) => boolean) =>
      oneToOne(same.value.filter(({ finding }) => keep(finding))).size;
    // Matched again without it: another reviewer may have said the same in other words.
    const matchedAlone = matches.size - matchesAmong((finding) => !alone.has(finding));
    const seats = record.seats.filter(({ id, outcome }) => isOwn(id) && outcome === 'answered');
    return {
      reviewer,
      reported: own.size,
      matched: matchesAmong((finding) => own.has(finding)),
      matchedAlone,
      unmatchedAlone: alone.size - matchedAlone,
      costUsd: totalCost(seats.map(({ costUsd }) => costUsd)),
    };
  };

  const value = {
    matched: expected.filter((item) => hits.has(item)).map(describe),
    missed: expected.filter((item) => !hits.has(item)).map(describe),
    unmatched: findings
      .filter((finding) => !matches.has(finding))
      .map((finding) => describe({ ...finding, text: finding.title })),
    reviewers: record.rules.reviewers.map(({ name }) => shareOf(name)),
  };
  return { kind: 'given', value };
}

const describe = ({ path, startLine, text }: Placed) =>
  `${path}${startLine === null ? '' : `:${startLine}`} ${text}`;

/** Pools the findings of the cases that `counts` allows. The cost is that of all the cases. */
export function totalsOf(cases: readonly CaseResult[], counts: (at: number) => boolean): Totals {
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

const sum = <T>(items: readonly T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);

// Rounded here, so that a threshold is held against the figure that is printed.
const percent = (part: number, whole: number) =>
  whole === 0 ? null : Math.round((1000 * part) / whole) / 10;
