import { dollars, section, table } from '../output.js';
import { figure, LABEL } from './compare.js';
import { METRICS, type ReviewResult, type Totals } from './result.js';

const EXCERPT = 160;

export function renderReview(result: ReviewResult): string[] {
  const { candidate, reference, judge } = result;
  const trials = reference ? [candidate, reference] : [candidate];
  const row = (label: string, of: (totals: Totals) => string | number) => [
    label,
    ...trials.map(({ totals }) => of(totals)),
  ];
  const matchedBy = judge
    ? `${judge.provider}, which cost ${dollars(result.judgeCostUsd)} in this run`
    : 'the merge rule';
  return [
    `Review: ${result.verdict}`,
    `${candidate.totals.cases} of ${candidate.cases.length} cases scored. Claims matched by ${matchedBy}.`,
    ...table([
      ['Case', 'Expected', 'Reported', 'Matched', 'Cost'],
      ...candidate.cases.map(({ name, score, costUsd }) => {
        if (score === null) return [name, 'incomplete', '', '', dollars(costUsd)];
        const hits = score.matched.length;
        const [expected, reported] = [hits + score.missed.length, hits + score.unmatched.length];
        return [name, expected, reported, hits, dollars(costUsd)];
      }),
    ]),
    ...table([
      ['Manifest', candidate.manifest, ...(reference ? [`${reference.manifest} (reference)`] : [])],
      row('Expected', ({ expected }) => expected),
      row('Reported', ({ reported }) => reported),
      row('Matched', ({ matched }) => matched),
      ...METRICS.map((metric) => row(LABEL[metric], (totals) => figure(totals[metric]))),
      row('Cost', ({ costUsd }) => dollars(costUsd)),
    ]),
    ...trials.flatMap(({ manifest, totals }) => reviewerTable(manifest, totals)),
    ...section('Found only by the reference', result.lost.map(shorten)),
    ...section('Missed only by the reference', result.gained.map(shorten)),
    ...section('Incomplete, and left out of the scores', result.gaps),
    ...section('Failed', result.failures),
  ];
}

function reviewerTable(manifest: string, { reviewers }: Totals): string[] {
  if (reviewers.length === 0) return [];
  return table([
    [`Reviewer in ${manifest}`, 'Reported', 'Matched', 'Matched alone', 'Unmatched alone', 'Cost'],
    ...reviewers.map(({ reviewer, reported, matched, matchedAlone, unmatchedAlone, costUsd }) => [
      reviewer,
      reported,
      matched,
      matchedAlone,
      unmatchedAlone,
      dollars(costUsd),
    ]),
  ]);
}

const shorten = (text: string) => (text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text);
