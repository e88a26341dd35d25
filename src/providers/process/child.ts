import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { silence, type Silence } from '../../domain/provider.js';
import { childEnv, type ProcessResult } from '../../system/process.js';
import type { ProviderContext } from '../provider.js';
import { tailOf } from '../detail.js';
import type { Env } from '../../util/env.js';

/** The files of one question, apart from those of every other. */
export interface Scratch {
  diffPath: string;
  /** Makes an empty folder. */
  folder(name: string): Promise<string>;
}

/** Lends scratch space in the work folder, with the diff in it byte for byte, alone in its folder. */
export async function withScratch<T>(
  workFolder: string,
  diff: Buffer,
  use: (scratch: Scratch) => Promise<T>,
): Promise<T> {
  const top = await mkdtemp(join(workFolder, 'seat-'));
  const folder = async (name: string) => {
    await mkdir(join(top, name), { recursive: true });
    return join(top, name);
  };
  try {
    const diffPath = join(await folder('change'), 'change.diff');
    await writeFile(diffPath, diff);
    return await use({ diffPath, folder });
  } finally {
    // What cannot be removed now goes with the work folder, and must not cost the answer.
    await rm(top, { recursive: true, force: true }).catch(() => undefined);
  }
}

const NOT_A_PROGRAM = ['ENOENT', 'ENOTDIR', 'EACCES', 'ENOEXEC'];

/** What the way that a process ended says of a missing answer; null if it exited with 0. */
export function silenceOfEnding(
  { ending, stderr }: ProcessResult,
  { name, timeout, redact }: { name: string; timeout: number; redact: ProviderContext['redact'] },
): Silence | null {
  const tail = tailOf(stderr, redact);
  const said = tail === '' ? '' : `; stderr: ${tail}`;
  switch (ending.kind) {
    case 'not-started':
      if (ending.code === 'ENOENT') return silence('not-installed', `${name} is not installed`);
      return NOT_A_PROGRAM.includes(ending.code)
        ? silence('not-installed', `${name} is not a program that can be run (${ending.code})`)
        : silence('crashed', `${name} could not be started: ${ending.message}`);
    case 'timeout':
      return silence('timeout', `${name} did not end within ${timeout} s${said}`);
    case 'overflow':
      return silence('invalid-answer', `${name} printed more than an answer may hold`);
    case 'aborted':
      return silence('cancelled', `${name} was stopped`);
    case 'exited':
      if (ending.code === 0) return null;
      return ending.code === null
        ? silence('crashed', `${name} was killed by ${ending.signal ?? 'a signal'}${said}`)
        : silence('crashed', `${name} ended with exit code ${ending.code}${said}`);
  }
}

const GITHUB_CREDENTIAL =
  /^(?:(?:COPILOT_)?(?:GITHUB|GH)_(?:ENTERPRISE_)?(?:TOKEN|PAT)|INPUT_GITHUB.TOKEN|ROLLCALL_APP_PRIVATE_KEY|ACTIONS_ID_TOKEN_REQUEST_TOKEN)$/i;
const RUNNER_OWNED = /^(?:INPUT_|ACTIONS_|ROLLCALL_APP_)/i;

/** Whether a variable could let a reviewer act on GitHub: by its name, or as a copy of one that does. */
export function isWithheld(env: Env, name: string): boolean {
  if (GITHUB_CREDENTIAL.test(name) || RUNNER_OWNED.test(name)) return true;
  const value = env[name];
  return Object.entries(env).some(
    ([other, secret]) => Boolean(secret) && secret === value && GITHUB_CREDENTIAL.test(other),
  );
}

/** The allow-listed environment of a reviewer's process. No manifest can name its way to a token. */
export function reviewerEnv(env: Env, names: readonly string[]): Record<string, string> {
  const allowed = names.filter((name) => !isWithheld(env, name));
  return childEnv(env, allowed);
}
