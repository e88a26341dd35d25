import { resolve } from 'node:path';
import { CouldNotRun } from '../../util/errors.js';
import { digest } from '../../util/hash.js';
import { RunRecord } from '../../domain/record.js';
import { checker } from '../../util/schema.js';
import { VERSION } from '../../domain/version.js';
import type { Manifest } from '../../manifest/load.js';
import { filesBeside, reviewLocal } from '../../run/local.js';
import { describeSeat } from '../../report/seat-text.js';
import type { Io } from '../../cli/io.js';
import type { Store } from '../files.js';
import { line } from '../output.js';
import { withWorkingTree, type Case } from './cases.js';
import { scoreCase, type Matcher } from './match.js';
import type { CaseResult, Trial } from './result.js';

interface Bench {
  cases: readonly Case[];
  panel: string | null;
  matcher: Matcher;
  store: Store;
  io: Io;
}

interface Entrant {
  file: string;
  manifest: Manifest;
}

const checkRecord = checker(RunRecord);

/** One case at a time: each review already runs its seats as wide as its providers allow. */
export async function runTrial(entrant: Entrant, bench: Bench): Promise<Trial> {
  const cases: CaseResult[] = [];
  const key = await keyOf(entrant, bench.io);
  for (const item of bench.cases) {
    const progress = `${entrant.file}, case ${cases.length + 1} of ${bench.cases.length}`;
    const say = (text: string) => {
      bench.io.err(line(`${progress}: ${item.name}: ${text}`));
    };
    cases.push(await runCase(item, { ...entrant, key }, bench, say));
  }
  return { manifest: entrant.file, manifestSha256: entrant.manifest.provenance.sha256, cases };
}

/** Two manifests with one text still differ if the prompts beside them do. */
async function keyOf({ file, manifest }: Entrant, { cwd, env }: Io): Promise<string> {
  const { reviewers, style } = manifest.definition;
  const read = await filesBeside(resolve(cwd, file), env);
  const paths = [...[...reviewers.values()].map(({ prompt }) => prompt), style];
  const prompts = await Promise.all(paths.map(async (path) => (path && (await read(path))) ?? ''));
  return digest(VERSION, manifest.provenance.sha256, ...prompts);
}

async function runCase(
  { name, repo, base, head, clone, expected }: Case,
  { file, key }: Entrant & { key: string },
  { panel, matcher, store, io }: Bench,
  say: (text: string) => void,
): Promise<CaseResult> {
  const path = `records/${digest(key, panel ?? '', repo, base, head)}.json`;

  let record = store.read(path, checkRecord);
  if (record !== null && gapIn(record) === null) {
    say('reusing its saved review');
  } else {
    say('reviewing');
    try {
      const manifestFile = resolve(io.cwd, file);
      const request = { base, head, panel, manifestFile, env: io.env, onProgress: () => undefined };
      ({ record } = await withWorkingTree(clone, io.env, (cwd) =>
        reviewLocal({ ...request, cwd }),
      ));
    } catch (error) {
      if (!(error instanceof CouldNotRun)) throw error;
      return { name, record: null, costUsd: 0, score: null, gap: error.message };
    }
    store.write(path, record);
  }

  const reviewed = { name, record: path, costUsd: record.cost.usd };
  const gap = gapIn(record);
  if (gap !== null) return { ...reviewed, score: null, gap };
  const score = await scoreCase(expected, record, matcher);
  return score.kind === 'given'
    ? { ...reviewed, score: score.value, gap: null }
    : { ...reviewed, score: null, gap: `the judge ${score.why}` };
}

/**
 * Stricter than the verdict, which may be `fail` or `pass` with a seat missing. What that seat
 * would have found is unknown, and must not be scored as missed.
 */
function gapIn({ seats, findings, verdict, reasons }: RunRecord): string | null {
  const silent = seats.filter(({ outcome }) => outcome === 'could-not-answer');
  if (silent.length > 0) return silent.map((seat) => `${seat.id} ${describeSeat(seat)}`).join('. ');
  if (findings.some(({ ruling }) => ruling === 'unruled')) return 'a finding was left unruled';
  return verdict === 'incomplete' ? reasons.join('; ') : null;
}
