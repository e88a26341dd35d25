import { resolve } from 'node:path';
import { CouldNotRun } from '../../util/errors.js';
import { assertPanel } from '../../manifest/choose.js';
import { manifestOnDisk } from '../../pipeline/manifest.js';
import type { Io } from '../../cli/io.js';
import { invalid, makeFolder, readJson } from '../files.js';
import { deliver, type OutputOptions } from '../output.js';
import { withProviders } from '../providers.js';
import { readCases, withClones, type CloneOptions } from './cases.js';
import { compare, type Bar } from './compare.js';
import { byJudge, byMergeRule } from './match.js';
import { renderReview } from './render.js';
import { EarlierResult, type ReviewResult, type Trial } from './result.js';
import { openStore } from './store.js';
import { runTrial } from './trial.js';

export interface ReviewOptions extends OutputOptions, CloneOptions, Bar {
  manifest: string;
  panel?: string;
  judge?: string;
  compare?: string;
  against?: string;
}

export async function evalReview(file: string, options: ReviewOptions, io: Io): Promise<number> {
  const { against, compare: rivalFile, panel = null } = options;
  if (options.tolerance !== undefined && (against ?? rivalFile) === undefined) {
    throw new CouldNotRun('--tolerance needs a reference. Add --compare or --against.');
  }
  const { cases, sha256: casesSha256 } = readCases(resolve(io.cwd, file));
  const located = withClones(cases, options, io.cwd);
  const folder = options.out === undefined ? null : resolve(io.cwd, options.out);

  return withProviders(options.manifest, io, async ({ manifest, masker, askerOf }) => {
    const ours = { file: options.manifest, manifest };
    const rival =
      rivalFile === undefined
        ? null
        : { file: rivalFile, manifest: await manifestOnDisk(io.cwd, rivalFile, null) };
    for (const entrant of [ours, rival]) {
      if (entrant && panel !== null) assertPanel(entrant.manifest, panel);
    }
    const asker = options.judge === undefined ? null : askerOf(options.judge);
    const basis = { casesSha256, judge: asker && { provider: asker.name, model: asker.model } };
    const earlier = against === undefined ? null : readEarlier(resolve(io.cwd, against), basis);
    if (folder !== null) makeFolder(folder);

    const store = openStore(folder);
    const matcher = asker ? byJudge(asker, store) : byMergeRule;
    const bench = { cases: located, panel, matcher, store, io };
    const candidate = await runTrial(ours, bench);
    const reference = rival ? await runTrial(rival, bench) : earlier;

    const result: ReviewResult = {
      kind: 'review',
      version: 1,
      ...basis,
      judgeCostUsd: asker ? asker.costUsd() : 0,
      ...compare(candidate, reference, options),
    };
    return deliver(masker.maskAll(result), renderReview, { folder, format: options.format }, io);
  });
}

function readEarlier(path: string, now: Pick<EarlierResult, 'casesSha256' | 'judge'>): Trial {
  const what = 'the earlier result';
  const { casesSha256, judge, candidate } = readJson(path, EarlierResult, what);
  if (casesSha256 !== now.casesSha256) {
    throw invalid(what, 'it is of other cases. Use --compare to run its manifest on these');
  }
  if (judge?.provider !== now.judge?.provider || judge?.model !== now.judge?.model) {
    throw invalid(what, `it was judged by ${judge?.provider ?? 'the merge rule'}. Use that judge`);
  }
  if (candidate.cases.some(({ score }) => score === null)) {
    throw invalid(what, 'it is incomplete. Run it again with its --out to finish it');
  }
  return candidate;
}
