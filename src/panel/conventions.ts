import { posix } from 'node:path';
import type { ChangedFile, Tree } from '../domain/change.js';
import { matcher } from '../util/glob.js';
import { digest } from '../util/hash.js';
import { textOf } from '../util/text.js';
import type { Settings } from '../domain/manifest.js';

export interface Convention {
  kind: 'convention' | 'decision record';
  path: string;
  text: string;
  hash: string;
  appliesTo: (path: string) => boolean;
}

const MOST_DECISIONS_READ = 500;

/** The base's convention documents and decision records that bear on some changed file. */
export async function readConventions(
  { conventions, decisions }: Settings,
  base: Tree,
  files: readonly ChangedFile[],
): Promise<Convention[]> {
  const paths = await base.paths();
  const applies = (appliesTo: (path: string) => boolean) => files.some((f) => appliesTo(f.path));
  const found: Convention[] = [];
  const read = async (path: string) => textOf((await base.read(path)) ?? Buffer.alloc(0));

  // A document named outright, such as docs/STYLE.md, is about the whole repository.
  const global = matcher(conventions.filter((glob) => !glob.includes('**/')));
  for (const path of paths.filter(matcher(conventions))) {
    const folder = posix.dirname(path);
    const everywhere = global(path) || ['.', '.github'].includes(folder);
    const appliesTo = (file: string) => everywhere || file.startsWith(`${folder}/`);
    if (!applies(appliesTo)) continue;
    const text = await read(path);
    found.push({ kind: 'convention', path, text, hash: digest(path, text), appliesTo });
  }

  const taken = new Set(found.map(({ path }) => path));
  const records = paths.filter(matcher(decisions)).filter((path) => !taken.has(path));
  for (const path of records.slice(-MOST_DECISIONS_READ)) {
    const text = await read(path);
    const appliesTo = namedIn(text);
    if (!applies(appliesTo)) continue;
    found.push({ kind: 'decision record', path, text, hash: digest(path, text), appliesTo });
  }
  return found;
}

/** A decision record applies to the files that it names, and to those in folders that it names. */
function namedIn(text: string): (path: string) => boolean {
  const named = new Set(
    (text.match(/[\p{L}\p{N}_@./-]+/gu) ?? [])
      .filter((word) => word.length < 300 && /[./]/.test(word))
      .map((word) => word.replace(/^[./]+(?=[^./]+\/)|\.+$/g, '')),
  );
  return (path) => {
    const parts = path.split('/');
    const folders = parts.slice(1).map((_, depth) => parts.slice(0, depth + 1).join('/'));
    return (
      named.has(path) ||
      named.has(posix.basename(path)) ||
      folders.some((folder) => named.has(folder) || named.has(`${folder}/`))
    );
  };
}
