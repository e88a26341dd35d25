import { resolve } from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import pLimit from 'p-limit';
import { CouldNotRun } from '../../util/errors.js';
import { digest } from '../../util/hash.js';
import { RunRecord } from '../../domain/record.js';
import { checker } from '../../util/schema.js';
import { VERSION } from '../../domain/version.js';
import type { Manifest } from '../../manifest/load.js';
import { questionListener } from '../../providers/provider.js';
import { filesBeside, reviewLocal } from '../../run/local.js';
import { gapIn } from '../../run/records.js';
import type { Io } from '../../cli/io.js';
import type { Store } from '../files.js';
import { line } from '../output.js';
import { withWorkingTree, type Case } from './cases.js';
import { scoreCase, type Matcher } from './match.js';
import type { CaseResult } from './result.js';

export interface Bench {
  cases: readonly Case[];
  panel: string | null;
  /** How many cases may be under way at once. */
  jobs: number;
  store: Store;
  io: Io;
}

interface Entrant {
  file: string;
  manifest: Manifest;
}

/** What a review asked of models: their first requests, without what tools returned. */
export const Input = Type.Object({ questions: Type.Integer(), bytes: Type.Integer() });
export type Input = Static<typeof Input>;

export type Reviewed = Pick<CaseResult, 'costUsd'> & { path: string | null } & (
    { gap: null; record: RunRecord; input: Input } | { gap: string }
  );

const checkRecord = checker(RunRecord);
const checkInput = checker(Input);

export async function counting<T>(work: () => Promise<T>): Promise<{ value: T; input: Input }> {
  const input = { questions: 0, bytes: 0 };
  const value = await questionListener.run(({ rules, brief, instruction, diff }) => {
    input.questions++;
    input.bytes += Buffer.byteLength(rules + brief + instruction) + diff.length;
  }, work);
  return { value, input };
}

/** Reviews each case with one manifest, and has `measure` make a result of it. */
export async function runTrial(
  entrant: Entrant,
  bench: Bench,
  measure: (item: Case, reviewing: Promise<Reviewed>) => Promise<CaseResult>,
) {
  const key = await keyOf(entrant, bench.io);
  const run = async (item: Case, index: number) => {
    const progress = `${entrant.file}, case ${index + 1} of ${bench.cases.length}`;
    const say = (text: string) => {
      bench.io.err(line(`${progress}: ${item.name}: ${text}`));
    };
    const result = await measure(item, reviewCase(item, { ...entrant, key }, bench, say));
    say(result.gap ?? 'done');
    return result;
  };
  const limit = pLimit(bench.jobs);
  const cases = await Promise.all(bench.cases.map((item, index) => limit(run, item, index)));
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

async function reviewCase(
  { repo, base, head, clone }: Case,
  { file, key }: Entrant & { key: string },
  { panel, store, io }: Bench,
  say: (text: string) => void,
): Promise<Reviewed> {
  const name = `${digest(key, panel ?? '', repo, base, head)}.json`;
  const path = `records/${name}`;
  const reviewed = (record: RunRecord, input: Input): Reviewed => {
    const [gap, saved] = [gapIn(record), { path, costUsd: record.cost.usd }];
    return gap === null ? { ...saved, gap, record, input } : { ...saved, gap };
  };

  const [record, input] = [store.read(path, checkRecord), store.read(`inputs/${name}`, checkInput)];
  if (record && input && gapIn(record) === null) {
    say('reusing its saved review');
    return reviewed(record, input);
  }
  say('reviewing');
  const manifestFile = resolve(io.cwd, file);
  const request = { base, head, panel, manifestFile, env: io.env, onProgress: () => undefined };
  const review = () => withWorkingTree(clone, io.env, (cwd) => reviewLocal({ ...request, cwd }));
  const made = await counting(review).catch((error: unknown) => {
    if (error instanceof CouldNotRun) return error.message;
    throw error;
  });
  if (typeof made === 'string') return { path: null, costUsd: 0, gap: made };
  store.write(`inputs/${name}`, made.input);
  store.write(path, made.value.record);
  return reviewed(made.value.record, made.input);
}

export const unscored = ({ name }: Case, { path, costUsd }: Reviewed, gap: string): CaseResult => ({
  ...{ name, record: path, costUsd, score: null, gap },
});

export async function scored(
  item: Case,
  reviewed: Reviewed,
  matcher: Matcher,
): Promise<CaseResult> {
  if (reviewed.gap !== null) return unscored(item, reviewed, reviewed.gap);
  const score = await scoreCase(item.expected, reviewed.record, matcher);
  if (score.kind === 'missing') return unscored(item, reviewed, `the judge ${score.why}`);
  const { path, costUsd } = reviewed;
  return { name: item.name, record: path, costUsd, score: score.value, gap: null };
}
