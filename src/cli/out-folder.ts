import { readdir, realpath } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isIgnored, rootOf } from '../change/checkout.js';
import { CouldNotRun } from '../util/errors.js';
import { DECISIONS_FILE, makeOutFolder, SAVED_FILES, writeWhole } from '../pipeline/save.js';
import { logText } from '../report/escape.js';
import type { Io } from './io.js';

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
  const path = relative(await realpath(root), await realpath(out));
  if (isAbsolute(path) || ['..', '.git'].includes(path.split(sep)[0] ?? '')) return true;

  const files = SAVED_FILES.map((name) => join(path, name));
  if (await isIgnored(root, files, env)) return true;
  // In a folder that holds anything else, this would hide somebody's work from the review.
  const held = await readdir(out);
  if (held.some((name) => !OURS.includes(name) || name === '.gitignore')) return false;
  await writeWhole(out, '.gitignore', `${OURS.join('\n')}\n`);
  return isIgnored(root, files, env);
}
