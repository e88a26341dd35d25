import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { atExit } from './exit.js';

/** A new private folder under `RUNNER_TEMP`, or the system's temporary folder. */
export function makeTempFolder(env: Env, prefix: string): string {
  const parent = env.RUNNER_TEMP || tmpdir();
  try {
    return realpathSync(mkdtempSync(join(parent, prefix)));
  } catch (cause) {
    throw new CouldNotRun(
      `Cannot make a work folder in ${parent}: ${messageOf(cause)}. ` +
        'Free some space there, or point RUNNER_TEMP at a folder that can be written.',
      { cause },
    );
  }
}

/** Lends a folder that is removed afterwards, or at exit if that comes first. */
export async function withWorkFolder<T>(env: Env, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = makeTempFolder(env, 'rollcall-work-');
  const remove = () => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const withdraw = atExit(remove);
  try {
    return await use(folder);
  } finally {
    try {
      remove();
      withdraw();
    } catch {
      // Something still holds it. That must not cost the result; it is tried again at exit.
    }
  }
}
