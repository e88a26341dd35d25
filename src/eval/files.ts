import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Static, TSchema } from '@sinclair/typebox';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { checker, type Checked } from '../util/schema.js';
import { textOf } from '../util/text.js';

/** `what` names the file in errors: "the corpus". */
export function readText(path: string, what: string): string {
  try {
    return textOf(readFileSync(path));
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
  new CouldNotRun(`Cannot use ${what}: ${problem}. The command's --help describes the format.`);

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** An interruption leaves the old file or the new one, never half of one. */
export function writeJson(path: string, value: unknown): void {
  const partial = `${path}.${process.pid}.partial`;
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, toJson(value));
    renameSync(partial, path);
  });
}

function writing(path: string, write: () => unknown): void {
  try {
    write();
  } catch (cause) {
    throw new CouldNotRun(`Cannot write ${path}: ${messageOf(cause)}. Choose another place.`);
  }
}

export type Store = ReturnType<typeof openStore>;

/** The folder of `--out`, if any. Open it before anything is paid for, so a bad one costs nothing. */
export function openStore(cwd: string, out: string | undefined) {
  if (out !== undefined) writing(out, () => mkdirSync(resolve(cwd, out), { recursive: true }));
  return {
    /** Null when there is none, or it is damaged: it is then simply made again. */
    read<T>(name: string, check: (json: unknown) => Checked<T>): T | null {
      if (out === undefined) return null;
      try {
        const checked = check(JSON.parse(readFileSync(resolve(cwd, out, name), 'utf8')));
        return checked.ok ? checked.value : null;
      } catch {
        return null;
      }
    },
    write(name: string, value: unknown): void {
      if (out !== undefined) writeJson(resolve(cwd, out, name), value);
    },
  };
}
