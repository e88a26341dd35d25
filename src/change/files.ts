import type { ChangedFile } from '../domain/change.js';
import { parseHunks } from '../util/diff.js';
import { CouldNotRun } from '../util/errors.js';
import { LIMITS } from '../domain/limits.js';
import { hasBinaryExtension, isBinary, SNIFF_BYTES } from './binary.js';
import { FilePatch, type Classified, type Content } from './file-patch.js';
import { decodeName } from './names.js';
import { parseRawDiff, type RawChange, type RawSide } from './raw-diff.js';
import { splitSections } from './sections.js';
import { kindOf, type Store } from './store.js';

const COMPARE = ['diff-tree', '-r', '-M', '-l1000', '--ignore-submodules=none'];
// With `--text` git hides nothing; what is binary is decided here.
const PATCH = [
  ...['-p', '-U3', '--inter-hunk-context=1', '--full-index'],
  ...['--no-ext-diff', '--no-textconv', '--text'],
];

/** The change between two commits or trees, in git's order. */
export async function changedFiles(
  store: Store,
  { from, to }: { from: string; to: string },
  isIgnored: (path: string) => boolean,
): Promise<ChangedFile[]> {
  const raw = parseRawDiff(await store.git.output([...COMPARE, '--raw', '-z', from, to]));
  const changes = await Promise.all(raw.map((change) => classify(store, change, isIgnored)));

  const files: Omit<ChangedFile, 'hunks'>[] = [];
  const largest = { path: '', size: 0 };
  let total = 0;
  let current = null as FilePatch | null;

  await splitSections(store.git.stream([...COMPARE, ...PATCH, from, to]), (text, kind, first) => {
    if (kind === 'section' && first && !current?.sectionsLeft) {
      if (current) files.push(current.finish());
      const change = changes[files.length];
      current = change ? new FilePatch(change) : null;
    }
    if (!current) throw mismatch();

    const before = current.size;
    current.take(text, kind, first);
    total += current.size - before;
    if (current.size > largest.size) {
      if (before <= largest.size) largest.path = current.path;
      largest.size = current.size;
    }
    if (total > LIMITS.diffBytes) throw tooLarge(largest.path);
  });

  if (current) files.push(current.finish());
  if (files.length !== changes.length || current?.sectionsLeft) throw mismatch();
  // Hunks take several times the memory of their text, so they wait until the diff is known to fit.
  return files.map((file) => ({ ...file, hunks: parseHunks(file.patch.toString()) }));
}

async function classify(
  store: Store,
  change: RawChange,
  isIgnored: (path: string) => boolean,
): Promise<Classified> {
  const { before, after } = change;
  // Otherwise moving code to an ignored name, or out of one, would pass unseen.
  const ignored = [before, after].every((side) => !side || isIgnored(decodeName(side.name)));
  const [was, is] = await Promise.all([contentOf(store, before), contentOf(store, after)]);
  return { before, after, ignored, was, is };
}

async function contentOf(store: Store, side: RawSide | null): Promise<Content | null> {
  if (!side) return null;
  const kind = kindOf(side.mode);
  if (kind === 'symlink' || kind === 'submodule') return kind;
  if (!hasBinaryExtension(side.name)) return 'text';
  return isBinary(side.name, await store.objects.read(side.id, SNIFF_BYTES)) ? 'binary' : 'text';
}

const tooLarge = (largest: string) =>
  new CouldNotRun(
    `The diff is larger than ${LIMITS.diffBytes / 2 ** 20} MB, the most that Rollcall reviews. ` +
      `The largest file so far is ${JSON.stringify(largest)}. Split the change, or list ` +
      "generated files under `ignore` in the base branch's manifest.",
  );

const mismatch = () =>
  new CouldNotRun(
    "Git's patch does not match its own list of changed files, so part of the change could go " +
      'unseen. Run `git fsck` on the branch: one of its trees may be malformed.',
  );
