import { existsSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { cached, once } from '../util/lazy.js';
import type { Env } from '../util/env.js';
import { Git, GitFailed } from './git.js';
import { foldPath } from './names.js';
import { kindOf, parseListing, type Entry, type Store } from './store.js';

/** More than any system follows. */
const MAX_LINKS = 64;

/** Entries by their folded paths. */
type Committed = Map<string, Entry[]>;

/** Makes `Range.supplied`. `checkout` counts as a repository's root even if it has no `.git`. */
export function suppliedBy(options: {
  store: Store;
  commits: readonly string[];
  checkout: string | null;
  env: Env;
}): (absolutePath: string) => Promise<string | null> {
  const { store, commits, checkout, env } = options;
  const inRange = once(async () => index(await Promise.all(commits.map((id) => store.list(id)))));
  const checkedOut = new Map<string, Promise<Committed>>();

  return async (absolutePath) => {
    const knownRoot = checkout === null ? null : realPath(checkout);
    for (const place of placesOnTheWay(absolutePath)) {
      // Roots are found by `.git`, the one name that a commit cannot plant.
      const roots = foldersAbove(place).filter((folder) => folder === knownRoot || hasGit(folder));
      for (const root of roots) {
        const path = relative(root, place).split(sep).join('/');
        const cause =
          causeIn(await inRange(), path) ??
          (await cached(checkedOut, root, () => readCheckedOut(root, env)).then(
            (committed) => causeIn(committed, path),
            () => 'it lies in a repository whose files git could not list',
          ));
        if (cause) return cause;
      }
    }
    return null;
  };
}

function causeIn(committed: Committed, path: string): string | null {
  const names = foldPath(path).split('/');
  for (let depth = 1; depth <= names.length; depth++) {
    for (const entry of committed.get(names.slice(0, depth).join('/')) ?? []) {
      const kind = kindOf(entry.mode);
      if (kind === 'symlink') return `it is reached through the committed symlink ${entry.path}`;
      if (kind === 'submodule') return `it lies in the submodule ${entry.path}`;
      if (depth === names.length) return `it is committed to the repository as ${entry.path}`;
    }
  }
  return null;
}

/** Each symlink that opening the path would follow, and then the file that it would reach. */
function placesOnTheWay(absolutePath: string): string[] {
  const namesOf = (path: string) =>
    path.slice(parse(path).root.length).split(sep === '/' ? '/' : /[/\\]/);
  const links: string[] = [];
  const ahead = namesOf(absolutePath);
  let place = parse(absolutePath).root;

  for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
    const next = join(place, name);
    const target = links.length < MAX_LINKS ? linkTarget(next) : null;
    if (target === null) {
      place = realPath(next);
      continue;
    }
    links.push(next);
    ahead.unshift(...namesOf(target));
    if (isAbsolute(target)) place = parse(target).root;
  }
  return [...links, place];
}

/** What the checkout at `root` has checked out: its index and its HEAD. */
async function readCheckedOut(root: string, env: Env): Promise<Committed> {
  const git = Git.isolated(root, env).with({
    env: { GIT_DIR: join(root, '.git'), GIT_WORK_TREE: root },
  });
  try {
    const staged = await git.output(['ls-files', '--stage', '-z']);
    const head = await git.ask('rev-parse', '--verify', '--quiet', 'HEAD');
    const listings = head ? [staged, await git.output(['ls-tree', '-r', '-z', head])] : [staged];
    return index(listings.map(parseListing));
  } catch (error) {
    if (error instanceof GitFailed && error.said.includes('not a git repository')) return index([]);
    throw error;
  }
}

function index(listings: readonly Entry[][]): Committed {
  const committed: Committed = new Map();
  for (const entry of listings.flat()) {
    const entries = cached(committed, foldPath(entry.path), () => []);
    if (!entries.some(({ mode }) => mode === entry.mode)) entries.push(entry);
  }
  return committed;
}

/** Outermost first, so that a submodule is named as one. */
function foldersAbove(place: string): string[] {
  const folders: string[] = [];
  for (let at = place; dirname(at) !== at; at = dirname(at)) folders.unshift(dirname(at));
  return folders;
}

const hasGit = (folder: string) => existsSync(join(folder, '.git'));

function linkTarget(path: string): string | null {
  try {
    return readlinkSync(path);
  } catch {
    return null;
  }
}

// The native call also undoes Windows' short names.
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
