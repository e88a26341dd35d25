import { resolve } from 'node:path';
import type { Env } from '../util/env.js';
import { digest } from '../util/hash.js';
import { withWorkFolder } from '../system/work-folder.js';
import { openClone, remotesOf } from './clone.js';
import { Git } from './git.js';
import { fillPartialClone } from './partial-clone.js';
import { Store } from './store.js';
import { captureWorkingTree } from './working-tree.js';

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

/** A hash of HEAD and the working tree's content: it changes when there is new work to review. */
export async function workingTreeState(cwd: string, env: Env): Promise<string> {
  const clone = await openClone(cwd, env);
  return withWorkFolder(env, async (workFolder) => {
    const store = await Store.create(workFolder, env, clone.format);
    await store.borrow(clone);
    if (clone.head !== null) await fillPartialClone(clone, store, [clone.head]);
    const { tree } = await captureWorkingTree(clone, store);
    return digest(clone.head ?? '', tree ?? '');
  });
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
