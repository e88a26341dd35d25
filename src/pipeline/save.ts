import { rmSync } from 'node:fs';
import { access, constants, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { LIMITS } from '../domain/limits.js';
import type { RunRecord } from '../domain/record.js';
import type { Checked } from '../util/schema.js';
import { parseRecord } from '../record/verify.js';
import { renderSarif } from '../report/sarif.js';
import { renderSummary } from '../report/summary.js';
import { atExit } from '../system/exit.js';
import { reportPage } from '../report/html/assets.js';

export const RECORD_FILE = 'record.json';
export const DECISIONS_FILE = 'decisions.json';

export const recordJson = (record: RunRecord): string => `${JSON.stringify(record, null, 2)}\n`;

/** The record first: whatever happens to the rest, they can be made from it. */
const RENDERERS: Record<string, (record: RunRecord) => string> = {
  [RECORD_FILE]: recordJson,
  'summary.md': (record) => renderSummary(record, {}),
  'findings.sarif': renderSarif,
  'report.html': reportPage,
};
export const SAVED_FILES = Object.keys(RENDERERS);

/** Writes the record and the reports beside it. Returns the record's path. */
export async function save(folder: string, record: RunRecord): Promise<string> {
  for (const [name, render] of Object.entries(RENDERERS)) {
    await writeWhole(folder, name, render(record));
  }
  return join(folder, RECORD_FILE);
}

export async function makeOutFolder(folder: string): Promise<string> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
    return folder;
  } catch (cause) {
    throw new CouldNotRun(`Cannot write to ${folder}: ${messageOf(cause)}. Choose another folder.`);
  }
}

/** A kill or a full disk leaves the file as it was, never half written. */
export async function writeWhole(folder: string, name: string, text: string): Promise<void> {
  const partial = join(folder, `.${name}.${process.pid}.partial`);
  const withdraw = atExit(() => {
    rmSync(partial, { force: true });
  });
  try {
    await writeFile(partial, text);
    await rename(partial, join(folder, name));
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new CouldNotRun(
      `Cannot write ${name} in ${folder}: ${messageOf(cause)}. Free some space, or choose a folder that can be written.`,
      { cause },
    );
  } finally {
    withdraw();
  }
}

export async function readRecord(path: string): Promise<Checked<RunRecord>> {
  try {
    const found = await stat(path);
    if (!found.isFile()) return { ok: false, problem: 'it is not a file' };
    if (found.size > LIMITS.recordBytes) {
      return { ok: false, problem: `it is over ${LIMITS.recordBytes / 1024 / 1024} MB` };
    }
    return parseRecord(await readFile(path, 'utf8'));
  } catch (error) {
    return { ok: false, problem: `it cannot be read (${messageOf(error)})` };
  }
}
