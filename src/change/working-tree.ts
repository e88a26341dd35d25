import { join, relative, sep } from 'node:path';
import { settingsOf, type Clone } from './checkout.js';
import { fieldsOf, type Config, type Git } from './git.js';
import { decodeName } from './names.js';
import { parseRawDiff } from './files.js';
import { kindOf, type Store } from './store.js';

/** Settings that decide what a commit of the working tree would hold. */
const CARRIED = ['core.autocrlf', 'core.eol', 'core.filemode', 'core.symlinks'];
const NAMED_IN_A_NOTE = 10;

export interface WorkingTree {
  /** What committing everything would give; null if that is just what HEAD holds. */
  tree: string | null;
  notes: string[];
}

/**
 * Records uncommitted and untracked work in the store. The user's repository only lists it: adding
 * it there, even to another index, would write objects and run their filters and hooks.
 */
export async function captureWorkingTree(
  clone: Clone,
  store: Store,
  leftOut: readonly string[] = [],
): Promise<WorkingTree> {
  const settings = await settingsOf(clone);
  const git = clone.git.with({ config: withoutFilters(settings) });
  const head = clone.head ?? store.emptyTree;
  const [tracked, others] = await Promise.all([
    git.output(['diff-index', '-z', '--raw', '--ignore-submodules=dirty', head, '--']),
    git.output(['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  const changes = parseRawDiff(tracked);
  // The work folder itself may lie in the working tree.
  const ours = bytesOf(`${relative(clone.root, store.workFolder).split(sep).join('/')}/`);
  const unwanted = new Set(leftOut.map(bytesOf));
  const untracked = fieldsOf(others).filter(
    (name) => !name.startsWith(ours) && !unwanted.has(name),
  );

  const nested = untracked.filter((name) => name.endsWith('/'));
  const present = new Set([
    ...changes.flatMap(({ after }) => (after ? [after.name] : [])),
    ...untracked.filter((name) => !name.endsWith('/')),
  ]);
  const gone = changes.flatMap(({ before }) =>
    before && !present.has(before.name) ? [before.name] : [],
  );
  const filtered = await withFilter(git, [...present]);
  for (const name of filtered) present.delete(name);

  const notes = [
    ...note('Uncommitted work in files with a git filter, such as LFS, is not reviewed', filtered),
    ...note('Nested repositories are not reviewed', nested),
  ];
  if (present.size + gone.length === 0) return { tree: null, notes };

  const earlier = changes.flatMap(({ before, after }) =>
    before && after && kindOf(before.mode) === 'file' ? [before.id] : [],
  );
  const tree = await writeTree(clone, store, { settings, earlier, gone, present: [...present] });
  const unchanged = tree === (await store.git.run('rev-parse', `${head}^{tree}`));
  return { tree: unchanged ? null : tree, notes };
}

/** Whether the tracked files of the working tree are just those of that commit. */
export async function isCheckedOut(clone: Clone, commit: string): Promise<boolean> {
  if (clone.head !== commit) return false;
  const git = clone.git.with({ config: withoutFilters(await settingsOf(clone)) });
  return (await git.run('status', '--porcelain', '--untracked-files=no')) === '';
}

/** Whether every tracked file is as it is staged. In a hook, the index may be one of its own. */
export async function isAllStaged(clone: Clone, index: string | undefined): Promise<boolean> {
  const config = withoutFilters(await settingsOf(clone));
  const git = clone.git.with({ config, env: index ? { GIT_INDEX_FILE: index } : {} });
  const status = await git.output(['status', '--porcelain', '--untracked-files=no']);
  return !/^.[^ ]/m.test(status.toString());
}

/** The files and whole folders that git ignores there. */
export async function ignoredIn({ git }: Clone): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  return fieldsOf(await git.output(args)).map(decodeName);
}

async function writeTree(
  clone: Clone,
  store: Store,
  work: { settings: Map<string, string>; earlier: string[]; gone: string[]; present: string[] },
): Promise<string> {
  const git = store.git.with({
    cwd: clone.root,
    env: { GIT_WORK_TREE: clone.root },
    config: [...work.settings].filter(([key]) => CARRIED.includes(key)),
  });
  await git.output(['read-tree', clone.head ?? '--empty']);
  if (work.earlier.length > 0) {
    // Git converts line endings only if the committed version had none to keep, so it needs that.
    const input = `${work.earlier.join('\n')}\n`;
    const pack = join(store.gitDir, 'objects', 'pack', 'pack');
    await store.git.output(['pack-objects', '--quiet', '--window=0', pack], { input });
  }

  // Writing an object that a lender already has would touch the lender's file.
  await store.stopBorrowing();
  const update = (options: string[], names: string[]) =>
    git.output(['update-index', ...options, '-z', '--stdin'], { input: listOf(names) });
  await update(['--force-remove'], work.gone);
  await update(['--add', '--remove', '--replace'], work.present);
  const tree = await git.output(['write-tree', '--missing-ok']);
  await store.borrow(clone);
  return tree.toString().trim();
}

/** Even listing changes would run a filter, on files whose time stamps leave doubt. */
function withoutFilters(settings: Map<string, string>): Config {
  return [...settings.keys()]
    .filter((key) => /^filter\..*\.(?:clean|process|required)$/s.test(key))
    .map((key) => [key, key.endsWith('.required') ? 'false' : '']);
}

/** Without its filter such a file is not what would be committed, and may be a secret in clear. */
async function withFilter(git: Git, names: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const args = ['check-attr', '-z', '--stdin', 'filter'];
  const fields = fieldsOf(await git.output(args, { input: listOf(names) }));
  // Each name is answered by three fields: itself, the attribute and its value.
  return names.filter((_, at) => !['unspecified', 'unset'].includes(fields[3 * at + 2] ?? ''));
}

function note(what: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const shown = names.slice(0, NAMED_IN_A_NOTE).map(decodeName).join(', ');
  const more = names.length - NAMED_IN_A_NOTE;
  return [`${what}: ${shown}${more > 0 ? ` and ${more} more` : ''}.`];
}

const bytesOf = (text: string) => Buffer.from(text).toString('latin1');
const listOf = (names: readonly string[]) =>
  Buffer.from(names.map((name) => `${name}\0`).join(''), 'latin1');
