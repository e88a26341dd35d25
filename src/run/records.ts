import { rmSync } from 'node:fs';
import {
  access,
  constants,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../domain/limits.js';
import { RunRecord } from '../domain/record.js';
import { upgradeRecord } from '../memory/migrations.js';
import { reportPage } from '../report/html/assets.js';
import { renderSarif } from '../report/sarif.js';
import { describeSeat } from '../report/seat-text.js';
import { renderSummary } from '../report/summary.js';
import { atExit } from '../system/exit.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { DEEPEST, finalDepth } from '../util/json.js';
import { checker, type Checked } from '../util/schema.js';
import { textOf } from '../util/text.js';
import type { Run } from './context.js';
import { contradictions } from './verdict.js';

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
export async function writeWhole(
  folder: string,
  name: string,
  text: string | Buffer,
): Promise<void> {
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
    return parseRecord(textOf(await readFile(path)));
  } catch (error) {
    return { ok: false, problem: `it cannot be read (${messageOf(error)})` };
  }
}

const DEEPEST_FOLDER = 4;

/** The records under a folder that this run may start from. Each refusal is logged with its cause. */
export async function resumable(folder: string, run: Run): Promise<RunRecord[]> {
  const note = (text: string) => {
    run.onProgress({ kind: 'note', text });
  };
  const paths = await recordsUnder(folder, DEEPEST_FOLDER);
  if (paths.length === 0) note(`There is no ${RECORD_FILE} under ${folder} to start from.`);

  const records: RunRecord[] = [];
  for (const path of paths) {
    const supplied = await run.range.supplied(path);
    const read = supplied === null ? await readRecord(path) : null;
    const problem = !read
      ? `the repository supplied it (${supplied ?? ''})`
      : read.ok
        ? objectionTo(read.value, run)
        : read.problem;
    if (read?.ok && problem === null) records.push(read.value);
    note(problem === null ? `Starting from ${path}.` : `${path} is not reused: ${problem}.`);
  }
  return records;
}

function objectionTo(record: RunRecord, { pull, change, manifest }: Run): string | null {
  const { provenance } = record;
  const { repository, pullRequest } = provenance;
  if (pull && pullRequest !== null) {
    if (repository?.toLowerCase() !== pull.github.repository.toLowerCase()) {
      return 'it is for other code, in another repository';
    }
    if (pullRequest !== pull.number) return `it is for other code (pull request ${pullRequest})`;
  }
  // A local branch has no marker, so there a record is also how a review goes on after an edit.
  const continues = !pull && record.files.some(({ path }) => change.file(path));
  if (provenance.changeHash !== change.hash && !continues) {
    return `it is for other code (head ${provenance.head.slice(0, 7)})`;
  }
  if (
    provenance.manifest.sha256 !== manifest.provenance.sha256 ||
    provenance.manifest.extends?.sha256 !== manifest.provenance.extends?.sha256
  ) {
    return 'it was made under another manifest';
  }
  const [contradiction] = contradictions(record);
  return contradiction === undefined ? null : `it has been altered: ${contradiction}`;
}

const check = checker(RunRecord);

export function parseRecord(text: string): Checked<RunRecord> {
  if (finalDepth(text) > DEEPEST) return { ok: false, problem: 'it is nested too deeply' };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { ok: false, problem: 'it is not JSON, or is cut off' };
  }
  const version = typeof json === 'object' && json !== null && 'version' in json && json.version;
  if (typeof version === 'number' && version > 1) {
    return { ok: false, problem: `it has version ${version}, which needs a later Rollcall` };
  }
  return check(upgradeRecord(json));
}

async function recordsUnder(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found: string[] = [];
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, 'en'))) {
    const path = join(folder, entry.name);
    if (entry.name === RECORD_FILE) found.push(path);
    else if (entry.isDirectory() && depth > 0 && !['.git', 'node_modules'].includes(entry.name)) {
      found.push(...(await recordsUnder(path, depth - 1)));
    }
  }
  return found;
}

/**
 * What a review lacks. Stricter than the verdict, which may be `fail` or `pass` with a seat
 * missing: what that seat would have found is unknown.
 */
export function gapIn({ seats, findings, verdict, reasons }: RunRecord): string | null {
  const silent = seats.filter(({ outcome }) => outcome === 'could-not-answer');
  if (silent.length > 0) return silent.map((seat) => `${seat.id} ${describeSeat(seat)}`).join('. ');
  if (findings.some(({ ruling }) => ruling === 'unruled')) return 'a finding was left unruled';
  return verdict === 'incomplete' ? reasons.join('; ') : null;
}
