import type { Match, Tree } from '../domain/change.js';
import { once } from '../util/lazy.js';
import { isAgentFile } from './agent-files.js';
import { isBinary } from './binary.js';
import { fieldsOf } from './git.js';
import { excerpt, lineFinder } from './lines.js';
import { decodeName } from './names.js';
import { writeSnapshot } from './snapshot.js';
import { kindOf, type Entry, type Store } from './store.js';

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
