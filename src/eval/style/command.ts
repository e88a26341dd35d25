import { resolve } from 'node:path';
import { readAsset } from '../../assets.js';
import { CouldNotRun } from '../../util/errors.js';
import { sha256 } from '../../util/hash.js';
import { builtinPrompt } from '../../prompts/prompts.js';
import type { Io } from '../../cli/io.js';
import { invalid, makeFolder, readJson, readText } from '../files.js';
import { deliver, line, totalCost, type OutputOptions } from '../output.js';
import { withProviders } from '../providers.js';
import { parseCorpus, type Corpus } from './corpus.js';
import { applyCriterion, gapsOf, parseCriteria, verdictOf, wordTotals } from './criteria.js';
import { regressionsOf } from './regressions.js';
import { renderStyle } from './render.js';
import { EarlierResult, type Rewritten, type StyleResult } from './result.js';
import { rewriteCorpus } from './rewrite.js';

export interface StyleOptions extends OutputOptions {
  rules?: string;
  corpus?: string;
  criteria?: string;
  manifest?: string;
  provider: string;
  judge?: string;
  against?: string;
}

export async function evalStyle(options: StyleOptions, io: Io): Promise<number> {
  const { rules, corpus, criteria, earlier } = readInputs(options, io.cwd);
  const folder = options.out === undefined ? null : resolve(io.cwd, options.out);

  return withProviders(options.manifest ?? null, io, async ({ askerOf, masker }) => {
    const rewriter = askerOf(options.provider);
    const judge = askerOf(options.judge ?? options.provider);
    if (folder !== null) makeFolder(folder);

    io.err(line(`Rewriting and judging ${corpus.comments.length} comments, twice.`));
    const { comments, ambiguous } = await rewriteCorpus({ rules, ...corpus, rewriter, judge });

    const applied = criteria.map((criterion) => applyCriterion(criterion, comments));
    const regressions = earlier ? regressionsOf(comments, earlier) : [];
    const failures = [
      ...applied.flatMap(({ name, failures }) => failures.map((failure) => `${name}: ${failure}`)),
      ...regressions,
    ];
    // Every comment needs its answers, whether or not a criterion names it.
    const gaps = gapsOf(comments);
    const result: StyleResult = {
      kind: 'style',
      version: 1,
      verdict: verdictOf(failures, gaps),
      failures,
      gaps,
      corpusSha256: corpus.sha256,
      rulesSha256: sha256(rules),
      criteriaSha256: sha256(JSON.stringify(criteria)),
      rewriter: { provider: rewriter.name, model: rewriter.model },
      judge: { provider: judge.name, model: judge.model },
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
    return deliver(masker.maskAll(result), renderStyle, { folder, format: options.format }, io);
  });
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
