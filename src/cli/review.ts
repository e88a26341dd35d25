import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isIgnored, pathWithin, rootOf } from '../change/checkout.js';
import type { RunRecord, Verdict } from '../domain/record.js';
import { reviewLocal, type LocalRequest } from '../run/local.js';
import {
  DECISIONS_FILE,
  makeOutFolder,
  recordJson,
  save,
  SAVED_FILES,
  writeWhole,
} from '../run/records.js';
import { logText } from '../report/escape.js';
import { renderSarif } from '../report/sarif.js';
import { renderSummary } from '../report/summary.js';
import { renderTerminal } from '../report/terminal.js';
import { CouldNotRun } from '../util/errors.js';
import type { Io } from './io.js';
import { withProgress } from './progress.js';

export interface ReviewOptions {
  base?: string;
  head?: string;
  pr?: string;
  panel?: string;
  manifest?: string;
  extends?: string;
  resume?: string;
  out?: string;
  runLinters?: boolean;
  staged?: boolean;
  plan?: string;
  fresh?: boolean;
  format: 'text' | 'markdown' | 'json' | 'sarif';
}

export const localRequest = (options: ReviewOptions, io: Io): Omit<LocalRequest, 'onProgress'> => ({
  cwd: io.cwd,
  env: io.env,
  base: options.base ?? null,
  head: options.head ?? null,
  pr: options.pr ?? null,
  panel: options.panel ?? null,
  manifestFile: options.manifest ?? null,
  extends: options.extends ?? null,
  resume: options.resume ?? null,
  runLinters: options.runLinters ?? false,
  staged: options.staged,
  plan: options.plan,
});

const EXIT_CODES: Record<Verdict, number> = { pass: 0, fail: 1, incomplete: 2 };

export async function review(options: ReviewOptions, io: Io): Promise<number> {
  const out = await outFolder(options.out, io);
  const { record } = await withProgress(io, (onProgress) =>
    reviewLocal({
      ...localRequest(options, io),
      cache: options.fresh ? 'renew' : 'use',
      onProgress,
    }),
  );
  await present(record, options.format, out, io);
  return EXIT_CODES[record.verdict];
}

export async function present(
  record: RunRecord,
  format: ReviewOptions['format'],
  out: string | null,
  io: Io,
): Promise<void> {
  const render = {
    text: () => `\n${renderTerminal(record, io)}`,
    markdown: () => renderSummary(record, { limit: Infinity }),
    json: () => recordJson(record),
    sarif: () => renderSarif(record),
  }[format];
  io.out(`${render().trimEnd()}\n`);
  if (format === 'sarif' || format === 'json') {
    for (const note of record.notes) io.err(`${logText(note)}\n`);
  }
  if (out !== null) io.err(`Saved ${logText(await save(out, record))}\n`);
}

export const EXPLANATION_FILE = 'explanation.json';

const OURS = [...SAVED_FILES, DECISIONS_FILE, EXPLANATION_FILE, '.gitignore'];
const REMEDY = 'Give --out a new folder, one that git ignores, or one outside the repository.';

/** Made before any model is paid, so that a bad path costs nothing. */
export async function outFolder(
  out: string | undefined,
  io: Io,
  ifReviewed: 'warn' | 'refuse' = 'warn',
): Promise<string | null> {
  if (out === undefined) return null;
  const folder = await makeOutFolder(resolve(io.cwd, out));
  if (await keepOutOfReview(folder, io)) return folder;
  const problem = `The next review would read what is saved in ${folder}. ${REMEDY}`;
  if (ifReviewed === 'refuse') throw new CouldNotRun(problem);
  io.err(`${logText(problem)}\n`);
  return folder;
}

/** Otherwise the next run would take our own files for the work to review, and pass them. */
async function keepOutOfReview(out: string, { cwd, env }: Io): Promise<boolean> {
  const root = await rootOf(cwd, env);
  if (root === null) return true;
  const path = await pathWithin(root, out);
  if (path === null) return true;

  const files = SAVED_FILES.map((name) => join(path, name));
  if (await isIgnored(root, files, env)) return true;
  // In a folder that holds anything else, this would hide somebody's work from the review.
  const held = await readdir(out);
  if (held.some((name) => !OURS.includes(name) || name === '.gitignore')) return false;
  await writeWhole(out, '.gitignore', `${OURS.join('\n')}\n`);
  return isIgnored(root, files, env);
}
