// A handoff directs a program that writes files and runs commands, so it is trusted for where it
// is, never for what it says.
import { constants, type BigIntStats } from 'node:fs';
import { appendFile, lstat, mkdir, readdir, readFile, rename } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Clone } from '../change/checkout.js';
import { fieldsOf } from '../change/git.js';
import { decodeName } from '../change/names.js';
import { terminalText } from '../report/escape.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { textOf } from '../util/text.js';
import { parseHandoff, type Handoff } from './parse.js';

export const FOLDER = 'handoff';
const MOST_KB = 256;
const MARKDOWN = /\.(md|markdown)$/i;

export interface Refused {
  path: string;
  reason: string;
}

export interface Offered {
  path: string;
  bytes: Buffer;
}

export const quoted = (name: string): string => terminalText(JSON.stringify(name));

const statsOf = (path: string) => lstat(path, { bigint: true }).catch(() => null);

/** The one place that decides which files are handoffs. It reads only those. */
export async function findHandoffs({ git, root, head }: Clone) {
  const offered: Offered[] = [];
  const refused: Refused[] = [];
  const folder = await statsOf(join(root, FOLDER));
  if (!folder) return { offered, refused };
  const list = async (which: string) => {
    // With the tree, a committed file stays tracked after `git rm --cached`.
    const args = ['ls-files', '-z', which, ...(head ? [`--with-tree=${head}`] : []), '--', FOLDER];
    return fieldsOf(await git.output(args)).map(decodeName);
  };
  const [untracked, tracked] = await Promise.all([list('--others'), list('--cached')]);
  const unfit = [
    folder.isSymbolicLink() && 'it is a symlink',
    !folder.isDirectory() && 'it is not a folder',
    tracked.includes(FOLDER) && 'it is a submodule',
    untracked.includes(`${FOLDER}/`) && 'it is a nested repository',
  ].find((reason) => reason !== false);
  if (unfit) return { offered, refused: [{ path: FOLDER, reason: unfit }] };

  // Git's spelling of a name may not be the folder's, so a file is known by its inode.
  const seen = new Set<bigint>();
  for (const path of untracked.filter((each) => dirname(each) === FOLDER && MARKDOWN.test(each))) {
    const stats = await statsOf(join(root, path));
    if (!stats?.isFile()) continue;
    seen.add(stats.ino);
    try {
      if (stats.size > MOST_KB * 1024) throw new Error(`it is over ${MOST_KB} KB`);
      const flag = constants.O_RDONLY | constants.O_NOFOLLOW;
      offered.push({ path, bytes: await readFile(join(root, path), { flag }) });
    } catch (error) {
      refused.push({ path, reason: messageOf(error) });
    }
  }
  for (const name of (await readdir(join(root, FOLDER))).filter((it) => MARKDOWN.test(it)).sort()) {
    const path = `${FOLDER}/${name}`;
    const stats = await statsOf(join(root, path));
    if (stats && seen.has(stats.ino)) continue;
    refused.push({ path, reason: reasonFor(stats, tracked.includes(path)) });
  }
  return { offered, refused };
}

function reasonFor(stats: BigIntStats | null, isTracked: boolean): string {
  if (stats?.isSymbolicLink()) return 'it is a symlink';
  if (!stats?.isFile()) return 'it is not a regular file';
  return isTracked
    ? 'git tracks it, so it may be the work of anyone who can commit'
    : 'git does not name it as untracked';
}

/** The handoff that a person names, by its path or by its bare name. */
export async function findHandoff(clone: Clone, given: string, cwd: string): Promise<Offered> {
  const { offered, refused } = await findHandoffs(clone);
  const asPath = relative(clone.root, resolve(cwd, given)).split(sep).join('/');
  const paths = [asPath, `${FOLDER}/${given}`, `${FOLDER}/${given}.md`];
  const found = offered.find(({ path }) => paths.includes(path));
  if (found) return found;
  const refusal = refused.find(({ path }) => path === FOLDER || paths.includes(path));
  throw new CouldNotRun(
    refusal
      ? `${quoted(refusal.path)} is refused: ${refusal.reason}.`
      : `${quoted(given)} is no handoff directly in ${FOLDER}/. \`rollcall handoff\` lists those that wait.`,
  );
}

export const contentOf = ({ path, bytes }: Offered): Handoff =>
  parseHandoff(textOf(bytes), basename(path).replace(MARKDOWN, ''));

/** Every worktree shares the one `info/exclude`. */
export async function hideFolder({ git, root }: Clone): Promise<void> {
  const file = resolve(root, await git.run('rev-parse', '--git-path', 'info/exclude'));
  const text = await readFile(file, 'utf8').catch(() => '');
  if (text.split(/\r?\n/).includes(`/${FOLDER}/`)) return;
  await mkdir(dirname(file), { recursive: true });
  await appendFile(file, `${/[^\n]$/.test(text) ? '\n' : ''}/${FOLDER}/\n`);
}

/** Moves it to `done/`, under a name that is free there, which it returns. */
export async function moveToDone(root: string, path: string): Promise<string> {
  const done = `${FOLDER}/done`;
  if ((await statsOf(join(root, done)))?.isDirectory() === false) {
    throw new CouldNotRun(`${done} is not a plain folder. Remove it, and run this again.`);
  }
  await mkdir(join(root, done), { recursive: true });
  for (let count = 1; ; count++) {
    const target = `${done}/${basename(path).replace(MARKDOWN, count > 1 ? `-${count}$&` : '$&')}`;
    if (await statsOf(join(root, target))) continue;
    await rename(join(root, path), join(root, target));
    return target;
  }
}
