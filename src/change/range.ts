import type { Difference, Range, Revision } from '../domain/change.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { once } from '../util/lazy.js';
import { changedFiles } from './files.js';
import { isObjectId, type Store } from './store.js';
import { suppliedBy } from './supplied.js';
import { openTree } from './tree.js';

export type Pins = Pick<
  Range,
  'base' | 'mergeBase' | 'head' | 'baseRef' | 'baseAhead' | 'commitSubjects' | 'notes'
>;

interface Source {
  store: Store;
  /** The tree of uncommitted work, which then stands in for the head's. */
  uncommitted: string | null;
  checkout: string | null;
  env: Env;
  /** Tries to bring earlier commits into the store. */
  fetch: (commits: string[]) => Promise<unknown>;
}

/** Gives pinned commits their contents. Nothing is read until it is asked for. */
export function rangeOf(pins: Pins, source: Source): Range {
  const { store, uncommitted, checkout, env } = source;
  const head = uncommitted ?? pins.head;
  const base = openTree(store, pins.base, 'whole');
  const trees = {
    base,
    mergeBase: pins.mergeBase === pins.base ? base : openTree(store, pins.mergeBase, 'whole'),
    head: openTree(store, head, 'whole'),
    reviewed: openTree(store, head, 'reviewed'),
  };
  const commits = [...new Set([pins.head, pins.base, pins.mergeBase])];
  const obtain = obtainer(source);
  return {
    ...pins,
    workingTree: uncommitted !== null,
    trees,
    files: (isIgnored) => changedFiles(store, { from: pins.mergeBase, to: head }, isIgnored),
    revision: once(async () => ({
      head: pins.head,
      mergeBase: pins.mergeBase,
      uncommitted: uncommitted === null ? null : await entriesOver(store, pins.head, uncommitted),
    })),
    async since(earlier) {
      const then = { ...earlier, mergeBase: earlier.mergeBase ?? pins.mergeBase };
      const lacking = [then.head, then.mergeBase].filter((commit) => !commits.includes(commit));
      if (!(await obtain([...new Set(lacking)]))) return null;
      return differenceOf(store, then, { head, mergeBase: pins.mergeBase });
    },
    census: async (files) => (await import('./census/census.js')).takeCensus(store, trees, files),
    supplied: suppliedBy({ store, commits, checkout, env }),
  };
}

/** Says whether commits can be had. They are fetched in turn, as each fetch locks the store. */
function obtainer({ store, fetch }: Source): (commits: string[]) => Promise<boolean> {
  async function obtain(commits: string[]): Promise<boolean> {
    // These come from a stored marker or record, and become arguments of git.
    if (!commits.every(isObjectId)) return false;
    if (commits.length === 0 || (await store.holds(commits, 'files'))) return true;
    await fetch(commits).catch((error: unknown) => {
      if (!(error instanceof CouldNotRun)) throw error;
    });
    return store.holds(commits, 'files');
  }
  let last = Promise.resolve(true);
  return (commits) => (last = last.then(() => obtain(commits)));
}

type Entries = Map<string, string>;

const entriesOf = async (store: Store, treeish: string): Promise<Entries> =>
  new Map((await store.list(treeish)).map(({ path, mode, id }) => [path, `${mode} ${id}`]));

const differing = (a: Entries, b: Entries) =>
  [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));

async function entriesOver(store: Store, commit: string, tree: string) {
  const [under, over] = await Promise.all([entriesOf(store, commit), entriesOf(store, tree)]);
  return Object.fromEntries(differing(under, over).map((path) => [path, over.get(path) ?? '']));
}

async function differenceOf(
  store: Store,
  earlier: Revision & { mergeBase: string },
  now: { head: string; mergeBase: string },
): Promise<Difference> {
  const [was, is, wasBase, isBase] = await Promise.all([
    entriesOf(store, earlier.head),
    entriesOf(store, now.head),
    entriesOf(store, earlier.mergeBase),
    entriesOf(store, now.mergeBase),
  ]);
  for (const [path, entry] of Object.entries(earlier.uncommitted ?? {})) {
    if (entry === '') was.delete(path);
    else was.set(path, entry);
  }
  return {
    files: differing(was, is).map((path) => ({
      path,
      status: was.has(path) ? (is.has(path) ? 'modified' : 'removed') : 'added',
      wasInChange: was.get(path) !== wasBase.get(path),
    })),
    atBase: differing(wasBase, isBase),
    before: openTree(store, earlier.head, 'whole'),
    async patches(paths) {
      if (earlier.uncommitted || paths.size === 0) return [];
      const between = { from: earlier.head, to: now.head };
      const files = await changedFiles(store, between, (path) => !paths.has(path));
      return files.filter(({ absent }) => absent !== 'ignored');
    },
  };
}
