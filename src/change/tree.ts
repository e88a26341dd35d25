import { mkdirSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Filter, Match, Tree } from '../domain/change.js';
import { cached, once } from '../util/lazy.js';
import { finderOf, TooSlow, withinTime } from '../util/search.js';
import { textOf } from '../util/text.js';
import { isBinary } from './content.js';
import { fieldsOf } from './git.js';
import { isAgentFile, decodeName, foldPath } from './names.js';
import { kindOf, type Entry, type Store, readAll, inWorkFolder } from './store.js';

const EXCERPT = 240;
const BATCH_BYTES = 1024 * 1024;
/** For a pattern. While one batch is searched, nothing else can run. */
const SEARCH_MS = { atOnce: 2000, inAll: 20_000 };

export interface StoredTree extends Tree {
  entries(): Promise<Entry[]>;
}

/** The `reviewed` view has no agent files, and nothing in its snapshot can be executed. */
export function openTree(store: Store, treeish: string, view: 'whole' | 'reviewed'): StoredTree {
  const shows = (entry: Entry) =>
    kindOf(entry.mode) === 'file' && (view === 'whole' || !isAgentFile(entry.path));
  const entries = once(async () => (await store.list(treeish)).filter(shows));

  async function read(path: string, most?: number): Promise<Buffer | null> {
    const entry = await store.find(treeish, path);
    return entry && shows(entry) ? store.objects.read(entry.id, most) : null;
  }

  const search: Tree['search'] = async (text, { under, limit, filter, ...matching }) => {
    const { regex } = matching;
    const matches: Match[] = [];
    const start = await store.find(treeish, under.replace(/\/$/, ''));
    if (!start || text === '' || text.includes('\n')) return matches;
    const prefix = start.path === '' ? '' : `${start.path}/`;
    const named =
      regex || kindOf(start.mode) !== 'folder' ? null : await holders(store, start, text);
    const files = (await entries()).filter(({ path }) =>
      named ? named.has(path) : path === start.path || path.startsWith(prefix),
    );

    const find = finderOf(text, matching);
    const deadline = performance.now() + SEARCH_MS.inAll;
    for await (const batch of textsOf(store, files, filter)) {
      const scan = () => {
        for (const { path, content } of batch) {
          for (const [index, line] of content.split('\n').entries()) {
            const at = matches.length < limit ? find(line) : -1;
            if (at >= 0) matches.push({ path, line: index + 1, text: excerpt(line, at) });
          }
        }
      };
      if (regex && performance.now() > deadline) throw new TooSlow();
      if (regex) withinTime(SEARCH_MS.atOnce, scan);
      else scan();
      if (matches.length >= limit) break;
    }
    return matches;
  };

  async function write(filter?: Filter): Promise<string> {
    const known = filter?.known;
    const root = await writeSnapshot(store, await entries(), view === 'whole', filter);
    if (filter?.known === known) return root;
    await rm(root, { recursive: true });
    return writeSnapshot(store, await entries(), view === 'whole', filter);
  }
  const snapshots = new Map<Filter | undefined, Promise<string>>();

  return {
    entries,
    read,
    search,
    paths: once(async () => (await entries()).map((entry) => entry.path)),
    snapshot: (filter) => cached(snapshots, filter, () => write(filter)),
  };
}

/** The files that may hold `text`. Git narrows them down faster than we could read them all. */
async function holders(store: Store, folder: Entry, text: string): Promise<Set<string> | null> {
  // A pattern can hold neither a NUL nor a final carriage return.
  const piece = text.split(/[\0\r]/).find((part) => part !== '');
  if (piece === undefined) return null;
  // Git cannot read UTF-16, so whatever has its byte order mark may match.
  const input = Buffer.concat([Buffer.from('\xff\xfe\n\xfe\xff\n', 'latin1'), Buffer.from(piece)]);
  const args = ['grep', '-l', '-z', '-a', '-F', '-f', '-', folder.id];
  const names = fieldsOf(await store.git.output(args, { input, accept: [0, 1] }));
  const prefix = folder.path === '' ? '' : `${folder.path}/`;
  return new Set(names.map((name) => prefix + decodeName(name.slice(folder.id.length + 1))));
}

/** In batches, since timing a piece of work costs more than searching a small file. */
async function* textsOf(store: Store, files: readonly Entry[], filter?: Filter) {
  const batch: { path: string; content: string }[] = [];
  let size = 0;
  for await (const [{ path }, { bytes }] of readAll(store.git, files)) {
    if (isBinary(path, bytes)) continue;
    batch.push({ path, content: textOf((await filter?.file(path, bytes)) ?? bytes) });
    if ((size += bytes.length) < BATCH_BYTES) continue;
    size = 0;
    yield batch.splice(0);
  }
  yield batch;
}

/** A line's text; of a very long line, the part around `at`. */
export function excerpt(line: string, at: number): string {
  const [start, end] = [at > EXCERPT ? at - EXCERPT / 2 : 0, at + EXCERPT];
  const text = line.slice(start, end).replace(/^\p{Cs}|[\p{Cs}\r]$/gu, '');
  return `${start > 0 ? '…' : ''}${text}${end < line.length ? '…' : ''}`;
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
  executable: boolean,
  filter?: Filter,
): Promise<string> {
  const names = await filter?.names(files.map(({ path }) => path));
  const named = files.map((file, at) => ({
    ...file,
    real: file.path,
    path: names?.[at] ?? file.path,
  }));
  return inWorkFolder(async () => {
    const root = await mkdtemp(join(store.workFolder, 'tree-'));
    const made = new Set([root]);
    for await (const [{ path, real, mode }, blob] of readAll(store.git, safeToWrite(named))) {
      const bytes = (await filter?.file(real, blob.bytes)) ?? blob.bytes;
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

function safeToWrite<T extends Entry>(files: readonly T[]): T[] {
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
