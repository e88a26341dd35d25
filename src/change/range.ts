import type { Difference, Range, Revision } from '../domain/change.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { once } from '../util/lazy.js';
import { changedFiles } from './files.js';
import { openHistory } from './history.js';
import { isObjectId, type Store } from './store.js';
import { suppliedBy } from './supplied.js';
import { openTree } from './tree.js';

export type Pins = Pick<
  Range,
  'base' | 'mergeBase' | 'head' | 'baseRef' | 'baseAhead' | 'commitSubjects' | 'notes'
>;

type Fetch = (commits: string[]) => Promise<unknown>;

interface Source {
  store: Store;
  /** The tree of uncommitted work, which then stands in for the head's. */
  uncommitted: string | null;
  checkout: string | null;
  env: Env;
  /** Tries to bring earlier commits into the store. */
  fetch: Fetch;
  /** Tries to bring in some of the history behind these commits. */
  deepen: Fetch;
}

/** Gives pinned commits their contents. Nothing is read until it is asked for. */
export function rangeOf(pins: Pins, source: Source): Range {
  const { store, uncommitted, checkout, env } = source;
  const head = uncommitted ?? pins.head;
  const inTurn = queue();
  const base = openTree(store, pins.base, 'whole');
  const trees = {
    base,
    mergeBase: pins.mergeBase === pins.base ? base : openTree(store, pins.mergeBase, 'whole'),
    head: openTree(store, head, 'whole'),
    reviewed: openTree(store, head, 'reviewed'),
    before: openTree(store, pins.mergeBase, 'reviewed'),
    history: openHistory(store, { ...pins, uncommitted }, (cuts) => inTurn(source.deepen, cuts)),
  };
  const commits = [...new Set([pins.head, pins.base, pins.mergeBase])];
  async function obtain(wanted: string[]): Promise<boolean> {
    // These come from a stored marker or record, and become arguments of git.
    if (!wanted.every(isObjectId)) return false;
    if (wanted.length === 0 || (await store.holds(wanted, 'files'))) return true;
    await inTurn(source.fetch, wanted);
    return store.holds(wanted, 'files');
  }
  return {
    ...pins,
    workingTree: uncommitted !== null,
    trees,
    files: (isIgnored, mayBeGenerated) =>
      changedFiles(store, { from: pins.mergeBase, to: head }, { isIgnored, mayBeGenerated }),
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

/** Runs fetches one at a time, since each locks the store. One that fails has brought nothing. */
function queue(): (fetch: Fetch, commits: string[]) => Promise<unknown> {
  let last: Promise<unknown> = Promise.resolve();
  return (fetch, commits) =>
    (last = last
      .then(() => fetch(commits))
      .catch((error: unknown) => {
        if (!(error instanceof CouldNotRun)) throw error;
      }));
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
    async patches(paths, isIgnored) {
      if (earlier.uncommitted || paths.size === 0) return [];
      const between = { from: earlier.head, to: now.head };
      return changedFiles(store, between, { only: (path) => paths.has(path), isIgnored });
    },
  };
}
