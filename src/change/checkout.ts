import { readdir, realpath } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { Git, GitFailed } from './git.js';
import type { Lender, ObjectFormat } from './store.js';

export interface Checkout {
  root: string;
  /** The first remote whose URL names an `owner/repo` on a server. */
  remote: { repository: string; serverUrl: string } | null;
}

/** The top of the working tree around `cwd`, or null if there is none. */
export async function rootOf(cwd: string, env: Env): Promise<string | null> {
  const top = await Git.asUser(cwd, env).ask('rev-parse', '--show-toplevel');
  return top ? resolve(top) : null;
}

/** Where a file or folder really lies in the working tree at `root`; null if it lies elsewhere. */
export async function pathWithin(root: string, file: string): Promise<string | null> {
  const path = relative(await realpath(root), await realpath(file));
  return isAbsolute(path) || ['..', '.git'].includes(path.split(sep)[0] ?? '') ? null : path;
}

/** Whether git ignores every one of these paths. */
export async function isIgnored(root: string, paths: string[], env: Env): Promise<boolean> {
  // check-ignore refuses literal pathspecs; the leading dot keeps a name from being read as magic.
  const git = Git.asUser(root, env).with({ env: { GIT_LITERAL_PATHSPECS: '0' } });
  const listed = await git.ask('check-ignore', '--', ...paths.map((path) => `./${path}`));
  return listed?.split('\n').length === paths.length;
}

export async function findCheckout(cwd: string, env: Env): Promise<Checkout | null> {
  const root = await rootOf(cwd, env);
  if (root === null) return null;
  const git = Git.asUser(cwd, env);
  for (const name of await remotesOf(git)) {
    const remote = parseRemote((await git.ask('remote', 'get-url', '--', name)) ?? '');
    if (remote) return { root, remote };
  }
  return { root, remote: null };
}

function parseRemote(address: string): Checkout['remote'] {
  // `git@host:owner/repo` is short for an SSH URL; one letter before the colon is a Windows drive.
  const written = address.includes('://')
    ? address
    : address.replace(/^([^/:]{2,}):\/?/, 'ssh://$1/');
  if (!URL.canParse(written)) return null;
  const url = new URL(written);
  const names = url.pathname.split('/').filter((name) => name !== '');
  if (url.hostname === '' || names.length < 2) return null;

  const web = url.protocol === 'http:' || url.protocol === 'https:';
  const host = url.hostname === 'ssh.github.com' ? 'github.com' : url.hostname;
  return {
    repository: names
      .slice(-2)
      .join('/')
      .replace(/\.git$/, ''),
    serverUrl: web ? [url.origin, ...names.slice(0, -2)].join('/') : `https://${host}`,
  };
}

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
