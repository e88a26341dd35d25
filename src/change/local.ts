import type { Range } from '../domain/change.js';
import { withWorkFolder } from '../system/work-folder.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { commitOf, openClone, type Clone, remotesOf } from './checkout.js';
import { changedFiles } from './files.js';
import { relationOf, subjectsOf } from './history.js';
import { planTree, stagedTree } from './overlay.js';
import { rangeOf, type Pins } from './range.js';
import { deepenClone, fillPartialClone } from './remote.js';
import { Store } from './store.js';
import { captureWorkingTree } from './working-tree.js';

export interface LocalSource {
  cwd: string;
  /** Null: the default branch. */
  base: string | null;
  /** Null: the working tree, with uncommitted and untracked work. */
  head: string | null;
  /** Only what `git commit` would record, and by default only against HEAD. */
  staged?: boolean | undefined;
  /** The path of a plan, which is then the whole change, laid over the working tree. */
  plan?: string | undefined;
  /** Untracked files that are no part of the work. */
  leftOut?: readonly string[];
  env: Env;
  workFolder: string;
}

interface Named {
  name: string;
  commit: string;
}

/** Pins a range of the repository around `cwd`, which is left exactly as it was. */
export async function openLocal(source: LocalSource): Promise<Range> {
  const { cwd, env } = source;
  const clone = await openClone(cwd, env);
  const base = source.base === null ? null : await resolve(clone, source.base, '--base');
  const head =
    source.head === null ? clone.head : (await resolve(clone, source.head, '--head')).commit;

  const store = await storeFor(clone, head, source);
  const { staged = false } = source;
  const work =
    source.head === null && !staged ? await captureWorkingTree(clone, store, source.leftOut) : null;
  const onto = work?.tree ?? head ?? store.emptyTree;
  const plan = source.plan === undefined ? null : await planTree(clone, store, onto, source.plan);
  const uncommitted = staged
    ? await stagedTree(clone, store, env)
    : (plan?.tree ?? work?.tree ?? null);

  const pins = await choose(clone, store, { base, head, dirty: staged || uncommitted !== null });
  // The rules still come from the base, since the branch may be a stranger's.
  if (plan || (staged && !base)) {
    const notes = uncommitted ? [] : ['Nothing is staged.'];
    if (plan) notes.push(`This reviews the plan ${plan.path}, and no code.`);
    Object.assign(pins, { mergeBase: pins.head, baseAhead: null, commitSubjects: [], notes });
  }
  const fetch = (commits: string[]) => fillPartialClone(clone, store, commits);
  const deepen = (cuts: string[]) => deepenClone(clone, store, cuts);
  await fetch([pins.base, pins.mergeBase]);
  const range = rangeOf(
    { ...pins, notes: [...pins.notes, ...(work?.notes ?? [])] },
    { store, uncommitted, checkout: clone.root, env, fetch, deepen },
  );
  if (!plan) return range;
  const selection = { only: (path: string) => path === plan.path, isIgnored: () => false };
  const files = () => changedFiles(store, { from: store.emptyTree, to: plan.tree }, selection);
  return { ...range, isPlan: true, files };
}

/** A hash of HEAD and the working tree's content: it changes when there is new work to review. */
export async function workingTreeState(cwd: string, env: Env): Promise<string> {
  const clone = await openClone(cwd, env);
  return withWorkFolder(env, async (workFolder) => {
    const store = await storeFor(clone, clone.head, { env, workFolder });
    const { tree } = await captureWorkingTree(clone, store);
    return digest(clone.head ?? '', tree ?? '');
  });
}

async function storeFor(clone: Clone, head: string | null, at: { env: Env; workFolder: string }) {
  const store = await Store.create(at.workFolder, at.env, clone.format);
  await store.borrow(clone);
  if (head !== null) await fillPartialClone(clone, store, [head]);
  return store;
}

export async function resolve(clone: Clone, name: string, option: string): Promise<Named> {
  const commit = name.includes('\0') ? null : await commitOf(clone.git, name);
  if (commit) return { name, commit };
  const remote = name.includes('\0') ? null : await commitOf(clone.git, `origin/${name}`);
  throw new CouldNotRun(
    `${option} ${JSON.stringify(name)} names no commit in this repository. ` +
      (remote ? `Did you mean origin/${name}?` : 'Check the spelling, or `git fetch` it first.'),
  );
}

async function choose(
  clone: Clone,
  store: Store,
  { base, head, dirty }: { base: Named | null; head: string | null; dirty: boolean },
): Promise<Pins> {
  if (head === null) {
    if (base) throw await unrelated(store, base);
    return beforeFirstCommit(store, dirty);
  }
  const target = base ?? (await findDefaultBranch(clone));
  const pins = await compare(store, target ?? { name: 'HEAD', commit: head }, head);
  const unknown = 'No default branch was found (name one with --base)';

  if (pins.mergeBase !== head) return pins;
  if (dirty) {
    return target
      ? pins
      : { ...pins, notes: [`${unknown}, so only uncommitted work is reviewed.`] };
  }
  if (base) return { ...pins, notes: [`${base.name} already has every commit of the head.`] };
  const why = target ? `There is nothing to compare with ${target.name}` : unknown;
  return { ...(await lastCommit(store, head)), notes: [`${why}, so the last commit is reviewed.`] };
}

async function compare(store: Store, base: Named, head: string): Promise<Pins> {
  const history = await relationOf(store.git, base.commit, head);
  if (!history) throw await unrelated(store, base);

  const pins = { ...history, base: base.commit, head, baseRef: base.name, notes: [] };
  const cuts = await store.cuts();
  if (cuts.size === 0 || [base.commit, head].includes(history.mergeBase)) return pins;
  // A nearer common ancestor may lie behind a cut in either side's own commits.
  const own = await store.git.run('rev-list', base.commit, head, `^${history.mergeBase}`, '--');
  if (!own.split('\n').some((commit) => cuts.has(commit))) return pins;
  const doubt =
    `This clone is shallow, so the change may include commits that ${base.name} already has ` +
    '(`git fetch --unshallow` settles it).';
  return { ...pins, baseAhead: null, notes: [doubt] };
}

async function lastCommit(store: Store, head: string): Promise<Omit<Pins, 'notes'>> {
  // The commit itself is read: to a shallow clone, its oldest commit looks like the first ever.
  const parent = /^tree \w+\nparent (\w+)\n/.exec((await store.objects.read(head)).toString())?.[1];
  if (parent && !(await store.holds([parent], 'history'))) {
    throw new CouldNotRun(
      'There is nothing to compare, and this shallow clone lacks the parent of its last commit. ' +
        'Run `git fetch --deepen=1`, or name a base with --base.',
    );
  }
  const base = parent ?? store.emptyTree;
  const commitSubjects = await subjectsOf(store.git, parent ? [head, `^${parent}`] : [head]);
  return { base, mergeBase: base, head, baseRef: null, baseAhead: null, commitSubjects };
}

function beforeFirstCommit({ emptyTree }: Store, dirty: boolean): Pins {
  if (!dirty) {
    throw new CouldNotRun(
      'There is nothing to review: this repository has no commits and no files. Add a file first.',
    );
  }
  return {
    base: emptyTree,
    mergeBase: emptyTree,
    head: emptyTree,
    baseRef: null,
    baseAhead: null,
    commitSubjects: [],
    notes: ['There is no commit yet, so every file is reviewed as new.'],
  };
}

async function unrelated(store: Store, base: Named): Promise<CouldNotRun> {
  const remedy =
    (await store.cuts()).size > 0
      ? 'This clone is shallow: run `git fetch --unshallow`.'
      : 'Name a base that it branched from with --base.';
  return new CouldNotRun(`The head has no merge base with ${base.name}. ${remedy}`);
}

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];

/** The branch that a pull request from here would most likely target, or null. */
export async function findDefaultBranch({ git }: Clone): Promise<Named | null> {
  const [remotes, configured] = await Promise.all([
    remotesOf(git),
    git.ask('config', '--get', 'init.defaultBranch'),
  ]);
  const names = [...USUAL_NAMES, ...(configured ? [configured] : [])];
  const candidates = [
    ...remotes.flatMap((remote) =>
      ['HEAD', ...names].map((name) => `refs/remotes/${remote}/${name}`),
    ),
    ...names.map((name) => `refs/heads/${name}`),
  ];
  const format = '--format=%(refname) %(objectname) %(symref)';
  const listed = await git.run('for-each-ref', format, ...candidates);
  const rows = listed.split('\n').map((row) => row.split(' '));

  for (const candidate of candidates) {
    const [, commit, target] = rows.find(([ref]) => ref === candidate) ?? [];
    if (commit) return { name: (target || candidate).replace(/^refs\/\w+\//, ''), commit };
  }
  return null;
}
