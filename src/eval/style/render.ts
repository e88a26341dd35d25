import { dollars, section, table } from '../output.js';
import type { Attempt, StyleResult, WordTotals } from './result.js';

export function renderStyle(result: StyleResult): string[] {
  const { comments, words, rewriter, judge } = result;
  const total = (name: string, totals: WordTotals | null) =>
    totals?.original
      ? [[name, totals.original, ...totals.runs.map((sum) => sum ?? 'unknown')]]
      : [];
  return [
    `Style: ${result.verdict}`,
    `Corpus ${result.corpusSha256.slice(0, 12)}, rules ${result.rulesSha256.slice(0, 12)}. ` +
      `Rewriter ${rewriter.provider}, judge ${judge.provider}. Cost ${dollars(result.costUsd)}.`,
    ...table([
      ['Comment', 'Words', 'Run 1', 'Run 2'],
      ...comments.map(({ id, baseline, runs, words: counted }) => [
        baseline ? `${id} (baseline)` : id,
        counted.original,
        ...runs.map((attempt, run) => describe(attempt, counted.runs[run] ?? null)),
      ]),
      ...total('All', words.all),
      ...total('Baseline', words.baseline),
      ...total('Baseline, earlier', words.earlierBaseline),
    ]),
    '',
    'Criteria',
    ...result.criteria.flatMap(({ name, verdict, failures }) => [
      `- ${verdict}: ${name}`,
      ...failures.map((failure) => `    ${failure}`),
    ]),
    ...section('Regressions', result.regressions),
    ...section(
      'Ambiguous rules',
      result.ambiguous.map(({ run, rule, why }) => `"${rule}" (run ${run}): ${why}`),
    ),
    ...section('Not measured', result.gaps),
  ];
}

function describe({ judgement }: Attempt, words: number | null): string {
  if (words === null) return 'no rewrite';
  if (judgement === null) return `${words}, not judged`;
  return [
    words,
    judgement.severity !== 'same' && `${judgement.severity} severe`,
    !judgement.actionable && 'not actionable',
    judgement.claimLost && 'claim lost',
  ]
    .filter((part) => part !== false)
    .join(', ');
}
