import { mkdirSync, writeFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Match, Tree } from '../domain/change.js';
import { once } from '../util/lazy.js';
import { isBinary } from './binary.js';
import { fieldsOf } from './git.js';
import { isAgentFile, decodeName, foldPath } from './names.js';
import { kindOf, type Entry, type Store, readAll, inWorkFolder } from './store.js';

export interface StoredTree extends Tree {
  entries(): Promise<Entry[]>;
}

/** The `reviewed` view has no agent files, and nothing in its snapshot can be executed. */
export function openTree(store: Store, treeish: string, view: 'whole' | 'reviewed'): StoredTree {
  const shows = (entry: Entry) =>
    kindOf(entry.mode) === 'file' && (view === 'whole' || !isAgentFile(entry.path));
  const entries = once(async () => (await store.list(treeish)).filter(shows));

  async function read(path: string): Promise<Buffer | null> {
    const entry = await store.find(treeish, path);
    return entry && shows(entry) ? store.objects.read(entry.id) : null;
  }

  async function search(text: string, { under, limit }: { under: string; limit: number }) {
    const matches: Match[] = [];
    const start = await store.find(treeish, under.replace(/\/$/, ''));
    if (!start || text === '' || text.includes('\n') || limit <= 0) return matches;

    const needle = Buffer.from(text);
    const paths = kindOf(start.mode) === 'folder' ? candidates(store, start, text) : [start.path];
    for await (const path of paths) {
      const content = await read(path);
      if (!content || isBinary(path, content)) continue;
      const lineAt = lineFinder(content);
      for (let at = content.indexOf(needle); at >= 0;) {
        const line = lineAt(at);
        matches.push({ path, line: line.number, text: excerpt(content, line, at, needle.length) });
        if (matches.length >= limit) return matches;
        at = content.indexOf(needle, line.end);
      }
    }
    return matches;
  }

  return {
    entries,
    read,
    search,
    paths: once(async () => (await entries()).map((entry) => entry.path)),
    snapshot: once(async () =>
      writeSnapshot(store, await entries(), { executable: view === 'whole' }),
    ),
  };
}

/** The files that may hold `text`. Git narrows them down faster than we could read them all. */
async function* candidates(store: Store, folder: Entry, text: string): AsyncGenerator<string> {
  // A pattern can hold neither a NUL nor a final carriage return.
  const input = text.split(/[\0\r]/).find((piece) => piece !== '');
  const pattern = input === undefined ? ['-e', ''] : ['-f', '-'];
  const args = ['grep', '-l', '-z', '-a', '-F', ...pattern, folder.id];
  const prefix = folder.path === '' ? '' : `${folder.path}/`;

  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of store.git.stream(args, { input: input ?? '', accept: [0, 1] })) {
    const output = Buffer.concat([rest, chunk]);
    rest = output.subarray(output.lastIndexOf(0) + 1);
    for (const field of fieldsOf(output))
      yield prefix + decodeName(field.slice(folder.id.length + 1));
  }
}

const EXCERPT_BYTES = 240;

export interface Line {
  number: number;
  start: number;
  /** Where its line feed is, or the end of the content. */
  end: number;
}

/** Finds the line around an offset. Offsets must not decrease, which keeps a whole pass linear. */
export function lineFinder(content: Buffer): (offset: number) => Line {
  let line: Line = { number: 0, start: 0, end: -1 };
  return (offset) => {
    if (offset <= line.end) return line;
    let { number, start, end } = line;
    while (end < offset) {
      number++;
      start = end + 1;
      end = content.indexOf(0x0a, start);
      if (end < 0) end = content.length;
    }
    return (line = { number, start, end });
  };
}

/** The line's text; of a very long line, the part around `offset`. */
export function excerpt(content: Buffer, line: Line, offset: number, length: number): string {
  const start = offset - line.start > EXCERPT_BYTES ? offset - EXCERPT_BYTES / 2 : line.start;
  const end = Math.min(line.end, offset + length + EXCERPT_BYTES);
  const text = content.toString('utf8', start, end).replace(/\r$/, '');
  return `${start > line.start ? '…' : ''}${text}${end < line.end ? '…' : ''}`;
}

/** The name is too long, not allowed, or taken by one that differs only in letter case. */
const UNWRITABLE_NAME = new Set([
  'ENAMETOOLONG',
  'EILSEQ',
  'EINVAL',
  'ENOENT',
  'EEXIST',
  'EISDIR',
  'ENOTDIR',
]);
const LEAVES_OR_IS_GIT = /(?:^|\/)(?:\.{0,2}|\.git|git~\d)(?:\/|$)/;
const SPECIAL_ON_WINDOWS =
  /[\\:<>"|?*]|[. ](?:\/|$)|(?:^|\/)(?:con|prn|aux|nul|com\d|lpt\d)(?:[./]|$)/;

/** Writes regular files to a new folder. One whose name is unsafe or unwritable is left out. */
async function writeSnapshot(
  store: Store,
  files: readonly Entry[],
  { executable }: { executable: boolean },
): Promise<string> {
  return inWorkFolder(async () => {
    const root = await mkdtemp(join(store.workFolder, 'tree-'));
    const made = new Set([root]);
    for await (const [{ path, mode }, { bytes }] of readAll(store.git, safeToWrite(files))) {
      const file = join(root, path);
      const folder = dirname(file);
      try {
        // For many small files the synchronous calls are several times faster.
        if (!made.has(folder)) mkdirSync(folder, { recursive: true });
        made.add(folder);
        writeFileSync(file, bytes, {
          flag: 'wx',
          mode: executable && mode & 0o100 ? 0o755 : 0o644,
        });
      } catch (error) {
        if (!UNWRITABLE_NAME.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
      }
    }
    return root;
  });
}

function safeToWrite(files: readonly Entry[]): Entry[] {
  const named = files.map((file) => ({ file, name: foldPath(file.path) }));
  // With a HEAD beside these, git takes a folder for a repository and obeys the config in it.
  const repositoryHeads = new Set(
    named.flatMap(({ name }) =>
      [...name.matchAll(/(?<=^|\/)(?:refs|commondir)(?=\/|$)/g)].map(
        (match) => `${name.slice(0, match.index)}head`,
      ),
    ),
  );
  return named
    .filter(({ name }) => !LEAVES_OR_IS_GIT.test(name) && !repositoryHeads.has(name))
    .filter(({ name }) => process.platform !== 'win32' || !SPECIAL_ON_WINDOWS.test(name))
    .map(({ file }) => file);
}
