// Work that is neither committed nor the working tree as it stands: what is staged, and a plan.

import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { textOf } from '../util/text.js';
import { pathWithin, type Clone } from './checkout.js';
import { parseRawDiff } from './files.js';
import type { Store } from './store.js';

const MOST_PLAN_KB = 256;

/** The tree that `git commit` would record, or null if nothing is staged. */
export async function stagedTree(clone: Clone, store: Store, env: Env): Promise<string | null> {
  // In a hook, `git commit -a` and `git commit FILE` stage into an index of their own.
  const index = env.GIT_INDEX_FILE;
  const git = index ? clone.git.with({ env: { GIT_INDEX_FILE: index } }) : clone.git;
  if ((await git.run('ls-files', '--unmerged')) !== '') {
    throw new CouldNotRun('Some files have conflicts. Resolve and stage them first.');
  }
  const head = clone.head ?? store.emptyTree;
  const args = ['diff-index', '--cached', '--ita-invisible-in-index', '-z', '--raw', head, '--'];
  const entries = parseRawDiff(await git.output(args)).flatMap(({ before, after }) => {
    if (after) return `${after.mode.toString(8)} ${after.id}\t${after.name}`;
    return before ? `0 ${before.id}\t${before.name}` : [];
  });
  return entries.length === 0 ? null : treeWith(clone, store, head, () => Promise.resolve(entries));
}

/** `onto` with the plan in it, wherever its file lies and whether or not git ignores it. */
export async function planTree(clone: Clone, store: Store, onto: string, file: string) {
  const input = await readPlan(file);
  const within = await pathWithin(clone.root, file);
  const name = basename(file);
  const free = existsSync(resolve(clone.root, name)) ? join('outside', name) : name;
  const path = (within ?? free).split(sep).join('/');

  const tree = await treeWith(clone, store, onto, async () => {
    const id = await store.git.output(['hash-object', '-w', '--stdin'], { input });
    return [`100644 ${id.toString().trim()}\t${Buffer.from(path).toString('latin1')}`];
  });
  return { tree, path };
}

async function readPlan(file: string): Promise<string> {
  const refuse = (why: string) => new CouldNotRun(`The plan ${file} ${why}.`);
  const found = await stat(file).catch((error: unknown) => {
    throw refuse(`cannot be read (${messageOf(error)})`);
  });
  if (!found.isFile()) throw refuse('is not a file');
  if (found.size > MOST_PLAN_KB * 1024) throw refuse(`is over ${MOST_PLAN_KB} KB. Split it`);
  const text = textOf(await readFile(file)).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw refuse('is empty');
  if (text.includes('\0')) throw refuse('is not text. Save it as UTF-8');
  return text;
}

async function treeWith(clone: Clone, store: Store, onto: string, make: () => Promise<string[]>) {
  await store.git.output(['read-tree', onto]);
  // Writing an object that a lender already has would touch the lender's file.
  await store.stopBorrowing();
  const input = Buffer.from((await make()).map((entry) => `${entry}\0`).join(''), 'latin1');
  await store.git.output(['update-index', '-z', '--index-info'], { input });
  const tree = await store.git.output(['write-tree', '--missing-ok']);
  await store.borrow(clone);
  return tree.toString().trim();
}
