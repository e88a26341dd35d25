import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { Git, GitFailed } from './git.js';
import type { Lender, ObjectFormat } from './store.js';

/** Somebody's own repository, which is only ever read. */
export interface Clone extends Lender {
  /** Runs in `root`. */
  git: Git;
  root: string;
  format: ObjectFormat;
  /** Null before the first commit. */
  head: string | null;
}

/** The repository that `git` finds from its folder. */
export async function describeClone(found: Git): Promise<Clone> {
  const root = resolve(await found.run('rev-parse', '--show-toplevel'));
  const git = found.with({ cwd: root });
  const [objects, shallowFile, format, head] = await Promise.all([
    git.run('rev-parse', '--git-path', 'objects'),
    git.run('rev-parse', '--git-path', 'shallow'),
    git.run('rev-parse', '--show-object-format'),
    commitOf(git, 'HEAD'),
  ]);
  return {
    git,
    root,
    objects: resolve(root, objects),
    shallowFile: resolve(root, shallowFile),
    format: format === 'sha256' ? 'sha256' : 'sha1',
    head,
  };
}

/** The user's repository around `cwd`. */
export async function openClone(cwd: string, env: Env): Promise<Clone> {
  try {
    return await describeClone(Git.asUser(cwd, env));
  } catch (cause) {
    if (!(cause instanceof GitFailed)) throw cause;
    throw new CouldNotRun(
      cause.said.includes('not a git repository')
        ? `${cwd} is not in a git repository. Run this in a clone, or make one with \`git init\`.`
        : `Git cannot use ${cwd} as a working tree (${cause.said}). Correct that, or run this in a clone.`,
      { cause },
    );
  }
}

export async function commitOf(git: Git, revision: string): Promise<string | null> {
  const verify = (name: string) =>
    git.ask('rev-parse', '--verify', '--quiet', '--end-of-options', name);
  // In two steps, because in `:/text` a suffix would become part of the text.
  const id = await verify(revision);
  return id !== null && /^[0-9a-f]+$/.test(id) ? verify(`${id}^{commit}`) : null;
}

/** Whether it was cloned with a filter, and so may lack objects that its commits name. */
export async function isPartial({ objects }: Clone): Promise<boolean> {
  const names = await readdir(join(objects, 'pack')).catch(() => []);
  return names.some((name) => name.endsWith('.promisor'));
}

/** Every setting in force there, the last value of each. */
export async function settingsOf({ git }: Clone): Promise<Map<string, string>> {
  const settings = (await git.run('config', '--list', '-z')).split('\0').slice(0, -1);
  return new Map(
    settings.map((setting) => {
      const end = setting.indexOf('\n');
      return end < 0 ? [setting, 'true'] : [setting.slice(0, end), setting.slice(end + 1)];
    }),
  );
}

/** The names of the remotes: `origin` first, then `upstream`, then the rest. */
export async function remotesOf(git: Git): Promise<string[]> {
  const names = (await git.run('remote')).split('\n').filter((name) => name !== '');
  return [...new Set([...['origin', 'upstream'].filter((name) => names.includes(name)), ...names])];
}
