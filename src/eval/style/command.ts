import { resolve } from 'node:path';
import { Type } from '@sinclair/typebox';
import { readAsset } from '../../assets.js';
import type { Io } from '../../cli/io.js';
import { builtinPrompt } from '../../prompts/prompts.js';
import { CouldNotRun } from '../../util/errors.js';
import { sha256 } from '../../util/hash.js';
import { withProviders, type Asker } from '../ask.js';
import { invalid, openStore, readJson, readText } from '../files.js';
import { deliver, dollars, line, section, table, totalCost, verdictOf } from '../output.js';
import type { OutputOptions } from '../output.js';
import { parseCorpus, type Corpus } from './corpus.js';
import { applyCriterion, gapsOf, parseCriteria, regressionsOf, wordTotals } from './criteria.js';
import { Attempt, rewriteCorpus, type Rewritten } from './rewrite.js';

export type StyleOptions = OutputOptions & { provider: string } & Partial<
    Record<'rules' | 'corpus' | 'criteria' | 'manifest' | 'judge' | 'against', string>
  >;

/** What `--against` reads. It has no word counts: those are always made afresh. */
const EarlierResult = Type.Object({
  kind: Type.Literal('style'),
  version: Type.Literal(1),
  corpusSha256: Type.String(),
  comments: Type.Array(Type.Object({ id: Type.String(), runs: Type.Array(Attempt) })),
});

export async function evalStyle(options: StyleOptions, io: Io): Promise<number> {
  const inputs = readInputs(options, io.cwd);
  return withProviders(options.manifest, io, async ({ asker, masker }) => {
    const [rewriter, judge] = [asker(options.provider), asker(options.judge ?? options.provider)];
    const store = openStore(io.cwd, options.out);
    io.err(line(`Rewriting and judging ${inputs.corpus.comments.length} comments, twice.`));
    const result = await measure(inputs, rewriter, judge);
    return deliver(masker.maskAll(result), renderStyle, { ...options, store, io });
  });
}

async function measure(inputs: ReturnType<typeof readInputs>, rewriter: Asker, judge: Asker) {
  const { rules, corpus, criteria, earlier } = inputs;
  const { comments, ambiguous } = await rewriteCorpus({ rules, ...corpus, rewriter, judge });

  const applied = criteria.map((criterion) => applyCriterion(criterion, comments));
  const regressions = earlier ? regressionsOf(comments, earlier) : [];
  const failures = [
    ...applied.flatMap(({ name, failures }) => failures.map((failure) => `${name}: ${failure}`)),
    ...regressions,
  ];
  // Every comment needs its answers, whether or not a criterion names it.
  const gaps = gapsOf(comments);
  return {
    ...{ kind: 'style', version: 1, verdict: verdictOf(failures, gaps), failures, gaps },
    corpusSha256: corpus.sha256,
    rulesSha256: sha256(rules),
    criteriaSha256: sha256(JSON.stringify(criteria)),
    rewriter: rewriter.who,
    judge: judge.who,
    costUsd: totalCost([rewriter.costUsd(), judge.costUsd()]),
    words: {
      all: wordTotals(comments),
      baseline: baselineWords(comments),
      earlierBaseline: earlier && baselineWords(earlier),
    },
    criteria: applied,
    regressions,
    ambiguous,
    comments: comments.map((comment) => ({ ...comment, words: wordTotals([comment]) })),
  };
}

const baselineWords = (comments: readonly Rewritten[]) =>
  wordTotals(comments.filter(({ baseline }) => baseline));

/** Everything is read and checked before a provider is asked, the criteria above all. */
function readInputs(options: StyleOptions, cwd: string) {
  const given = (path: string | undefined, what: string) =>
    path === undefined ? null : readText(resolve(cwd, path), what);
  if (options.corpus !== undefined && options.criteria === undefined) {
    throw new CouldNotRun(
      'The built-in criteria name comments of the built-in corpus. Give --criteria with --corpus.',
    );
  }
  const rules = given(options.rules, 'the rules') ?? builtinPrompt('style');
  if (rules.trim() === '') throw invalid('the rules', 'the file is empty');
  const corpus = parseCorpus(
    given(options.corpus, 'the corpus') ?? readAsset('eval/style/corpus.json'),
  );
  const criteria = parseCriteria(
    given(options.criteria, 'the criteria') ?? readAsset('eval/style/criteria.json'),
    corpus.comments,
  );
  const earlier =
    options.against === undefined ? null : readEarlier(resolve(cwd, options.against), corpus);
  return { rules, corpus, criteria, earlier };
}

function readEarlier(path: string, corpus: Corpus): Rewritten[] {
  const what = 'the earlier result';
  const earlier = readJson(path, EarlierResult, what);
  if (earlier.corpusSha256 !== corpus.sha256) {
    throw invalid(what, 'it is of another corpus. Run the earlier rules on this one');
  }
  return corpus.comments.map((comment, index) => {
    const runs = earlier.comments[index]?.runs ?? [];
    if (runs.length === 0 || runs.some(({ judgement }) => judgement === null)) {
      throw invalid(what, `it has no judgement of "${comment.id}". Run the earlier rules again`);
    }
    return { ...comment, runs };
  });
}

function renderStyle(result: Awaited<ReturnType<typeof measure>>): string[] {
  const { comments, words, rewriter, judge } = result;
  const total = (name: string, totals: typeof words.earlierBaseline) =>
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
