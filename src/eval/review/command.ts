import { resolve } from 'node:path';
import type { Io } from '../../cli/io.js';
import { assertPanel } from '../../manifest/choose.js';
import { manifestOnDisk } from '../../run/manifest.js';
import { CouldNotRun } from '../../util/errors.js';
import { clip } from '../../util/text.js';
import { withProviders } from '../ask.js';
import { openStore } from '../files.js';
import { deliver, dollars, section, table, type OutputOptions } from '../output.js';
import { readCases, withClones, type Case, type CloneOptions } from './cases.js';
import { besideBaseline, gateOf, renderGate, type Gate, type GateCase } from './gate.js';
import { byJudge, byMergeRule } from './match.js';
import { compare, figure, METRICS, readEarlier } from './result.js';
import type { Bar, ReviewResult, Totals } from './result.js';
import { runTrial, scored, type Reviewed } from './trial.js';

export interface ReviewOptions extends OutputOptions, CloneOptions, Bar {
  manifest: string;
  panel?: string;
  judge?: string;
  compare?: string;
  against?: string;
  baseline?: 'plain';
  jobs: number;
}

export async function evalReview(file: string, options: ReviewOptions, io: Io): Promise<number> {
  const { against, compare: rivalFile, panel = null } = options;
  if (options.tolerance !== undefined && (against ?? rivalFile) === undefined) {
    throw new CouldNotRun('--tolerance needs a reference. Add --compare or --against.');
  }
  const { cases, sha256: casesSha256 } = readCases(resolve(io.cwd, file));
  const located = withClones(cases, options, io.cwd);

  return withProviders(options.manifest, io, async (providers) => {
    const { manifest, masker, asker } = providers;
    const ours = { file: options.manifest, manifest };
    const rival =
      rivalFile === undefined
        ? null
        : { file: rivalFile, manifest: await manifestOnDisk(io.cwd, rivalFile, null) };
    for (const entrant of [ours, rival]) {
      if (entrant && panel !== null) assertPanel(entrant.manifest, panel);
    }
    const judge = options.judge === undefined ? null : asker(options.judge);
    const basis = { casesSha256, judge: judge?.who ?? null };
    const earlier = against === undefined ? null : readEarlier(resolve(io.cwd, against), basis);

    const store = openStore(io.cwd, options.out);
    const matcher = judge ? byJudge(judge, store) : byMergeRule;
    const bench = { cases: located, panel, jobs: options.jobs, store, io };
    const alone = async (item: Case, reviewing: Promise<Reviewed>) =>
      scored(item, await reviewing, matcher);
    const gated = new Map<Case, GateCase>();
    const beside = async (item: Case, reviewing: Promise<Reviewed>) => {
      const { gate, ...result } = await besideBaseline(
        item,
        reviewing,
        { ...providers, judge },
        bench,
      );
      if (gate) gated.set(item, gate);
      return result;
    };
    const candidate = await runTrial(ours, bench, options.baseline ? beside : alone);
    const reference = rival ? await runTrial(rival, bench, alone) : earlier;

    const result = {
      ...{ kind: 'review', version: 1, ...basis },
      judgeCostUsd: judge ? judge.costUsd() : 0,
      ...compare(candidate, reference, options),
      gate: options.baseline
        ? gateOf(
            located.flatMap((item) => gated.get(item) ?? []),
            judge !== null,
          )
        : null,
    };
    return deliver(masker.maskAll(result), renderReview, { ...options, store, io });
  });
}

function renderReview(result: ReviewResult & { gate: Gate | null }): string[] {
  const { candidate, reference, judge } = result;
  const trials = reference ? [candidate, reference] : [candidate];
  const row = (label: string, of: (totals: Totals) => string | number) => [
    label,
    ...trials.map(({ totals }) => of(totals)),
  ];
  const matchedBy = judge
    ? `${judge.provider}, which cost ${dollars(result.judgeCostUsd)} in this run`
    : 'word overlap';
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
      ...METRICS.map(([label, metric]) => row(label, (totals) => figure(totals[metric]))),
      row('Cost', ({ costUsd }) => dollars(costUsd)),
    ]),
    ...trials.flatMap(({ manifest, totals }) => reviewerTable(manifest, totals)),
    ...(result.gate ? renderGate(result.gate) : []),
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

const shorten = (text: string) => clip(text, 160);
