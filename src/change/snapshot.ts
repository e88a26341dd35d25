import { mkdirSync, writeFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { foldPath } from './names.js';
import { readAll } from './objects.js';
import { inWorkFolder, type Entry, type Store } from './store.js';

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
export async function writeSnapshot(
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
