import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Static, TSchema } from '@sinclair/typebox';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { checker } from '../util/schema.js';

/** `what` names the file in errors: "the corpus". */
export function readText(path: string, what: string): string {
  try {
    return readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  } catch (cause) {
    throw new CouldNotRun(`Cannot read ${what}: ${messageOf(cause)}. Check the path.`, { cause });
  }
}

export function parseJson<T extends TSchema>(text: string, schema: T, what: string): Static<T> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw invalid(what, `it is not JSON (${messageOf(cause)})`);
  }
  const checked = checker(schema)(json);
  if (!checked.ok) throw invalid(what, checked.problem);
  return checked.value;
}

export const readJson = <T extends TSchema>(path: string, schema: T, what: string): Static<T> =>
  parseJson(readText(path, what), schema, what);

export const invalid = (what: string, problem: string): CouldNotRun =>
  new CouldNotRun(`Cannot use ${what}: ${problem}. docs/eval.md describes the format.`);

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Called before anything is paid for, so that a bad `--out` costs nothing. */
export function makeFolder(path: string): void {
  writing(path, () => mkdirSync(path, { recursive: true }));
}

/** An interruption leaves the old file or the new one, never half of one. */
export function writeJson(path: string, value: unknown): void {
  makeFolder(dirname(path));
  const partial = `${path}.${process.pid}.partial`;
  writing(path, () => {
    writeFileSync(partial, toJson(value));
    renameSync(partial, path);
  });
}

function writing(path: string, write: () => unknown): void {
  try {
    write();
  } catch (cause) {
    throw new CouldNotRun(`Cannot write ${path}: ${messageOf(cause)}. Choose another place.`, {
      cause,
    });
  }
}
