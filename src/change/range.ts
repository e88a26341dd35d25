import type { Range } from '../domain/change.js';
import type { Env } from '../domain/env.js';
import { changedFiles } from './files.js';
import type { Store } from './store.js';
import { suppliedBy } from './supplied.js';
import { openTree } from './tree.js';

export type Pins = Omit<Range, 'trees' | 'files' | 'census' | 'supplied' | 'workingTree'>;

/** Gives pinned commits their contents. Nothing is read until it is asked for. */
export function rangeOf(
  pins: Pins,
  from: {
    store: Store;
    /** The tree of uncommitted work, which then stands in for the head's. */
    uncommitted: string | null;
    checkout: string | null;
    env: Env;
  },
): Range {
  const { store, uncommitted, checkout, env } = from;
  const head = uncommitted ?? pins.head;
  const base = openTree(store, pins.base, 'whole');
  const trees = {
    base,
    mergeBase: pins.mergeBase === pins.base ? base : openTree(store, pins.mergeBase, 'whole'),
    head: openTree(store, head, 'whole'),
    reviewed: openTree(store, head, 'reviewed'),
  };
  const commits = [...new Set([pins.head, pins.base, pins.mergeBase])];
  return {
    ...pins,
    workingTree: uncommitted !== null,
    trees,
    files: (isIgnored) => changedFiles(store, { from: pins.mergeBase, to: head }, isIgnored),
    census: async (files) => (await import('./census/census.js')).takeCensus(store, trees, files),
    supplied: suppliedBy({ store, commits, checkout, env }),
  };
}
