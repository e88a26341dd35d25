import { createHash } from 'node:crypto';
import type { ChangedFile } from '../domain/change.js';
import { LIMITS } from '../domain/limits.js';
import { parseHunks } from '../util/diff.js';
import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { hasBinaryExtension, isBinary, SNIFF_BYTES } from './binary.js';
import { fieldsOf } from './git.js';
import { decodeName } from './names.js';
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

type Content = 'text' | 'binary' | 'symlink' | 'submodule';

/** A change, and what each side that exists holds. */
interface Classified extends RawChange {
  ignored: boolean;
  was: Content | null;
  is: Content | null;
}

const HASH_BATCH = 64 * 1024;

/** Takes in one file's lines of the diff, and keeps them only while they can be shown. */
class FilePatch {
  /** Bytes that count against the limits. */
  size = 0;
  /** Git shows a change of type as a removal and then an addition. */
  sectionsLeft: number;
  private text = '';
  private added = 0;
  private removed = 0;
  private readonly hash = createHash('sha256');
  private unhashed = '';
  private readonly binary: boolean;

  constructor(private readonly change: Classified) {
    const { before, after, was, is } = change;
    this.sectionsLeft = before && after && kindOf(before.mode) !== kindOf(after.mode) ? 2 : 1;
    this.binary = [was, is].includes('binary') && ![was, is].includes('text');
  }

  get path(): string {
    return decodeName((this.change.after ?? this.change.before)?.name ?? '');
  }

  take(text: string, kind: LineKind, first: boolean): void {
    if (kind === 'section' && first) this.sectionsLeft--;
    if (kind !== 'section' && kind !== 'header') {
      if (this.binary) return;
      if (first && kind === 'added') this.added++;
      if (first && kind === 'removed') this.removed++;
      if (kind !== 'range') this.unhashed += text;
      else if (first) this.unhashed += '@@\n';
      if (this.unhashed.length > HASH_BATCH) this.flushHash();
    }
    if (this.change.ignored) return;
    this.size += text.length;
    this.text = this.size > LIMITS.patchBytes ? '' : this.text + text;
  }

  finish(): Omit<ChangedFile, 'hunks'> {
    const { before, after, was, is } = this.change;
    const renamed = before && after && before.name !== after.name;
    const patch = Buffer.from(this.binary ? asBinary(this.text) : this.text, 'latin1');
    const withheld = this.withheld();
    const content = is ?? was;
    return {
      path: this.path,
      previousPath: renamed ? decodeName(before.name) : null,
      status: renamed ? 'renamed' : before && after ? 'modified' : after ? 'added' : 'removed',
      patch,
      added: this.added,
      removed: this.removed,
      patchHash: this.patchHash(),
      absent: withheld ?? (content === 'text' ? null : content),
      readable: !withheld && (was === 'text' || is === 'text'),
    };
  }

  private withheld(): 'ignored' | 'too-large' | null {
    if (this.change.ignored) return 'ignored';
    return this.size > LIMITS.patchBytes ? 'too-large' : null;
  }

  private patchHash(): string {
    this.flushHash();
    // A binary has no lines, so its ids stand for them.
    const sides = [this.change.before, this.change.after].map((side) =>
      side ? `${side.mode} ${this.binary ? side.id : ''} ${side.name}` : '',
    );
    return digest(...sides, this.hash.digest());
  }

  private flushHash(): void {
    this.hash.update(this.unhashed, 'latin1');
    this.unhashed = '';
  }
}

/** The header that git writes for a binary, from the one that it wrote for the file as text. */
function asBinary(header: string): string {
  return header.replace(
    /\n--- ([^\t\n]*)\t?\n\+\+\+ ([^\t\n]*)\t?\n/g,
    '\nBinary files $1 and $2 differ\n',
  );
}

const OPENING = 'diff --git ';
/** A line is held back until it ends or is this long, which is enough to tell what it is. */
const HELD_CHARACTERS = 64 * 1024;

/** `section` opens a file's header, `range` is an `@@` line, `note` is "\ No newline". */
type LineKind = 'section' | 'header' | 'range' | 'context' | 'added' | 'removed' | 'note';

/** `text` has one character for each byte. A long line comes in pieces, of which one is `first`. */
type OnLine = (text: string, kind: LineKind, first: boolean) => void;

/**
 * Tells the lines of a streamed git diff apart, in bounded memory. Every line of a hunk has a
 * prefix and names with a line feed are quoted, so no content can pose as the start of a section.
 */
export async function splitSections(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  onLine: OnLine,
): Promise<void> {
  let kind: LineKind = 'header';
  let first = true;
  let held = '';
  const emit = (text: string) => {
    if (first) kind = kindOfLine(text, kind);
    onLine(text, kind, first);
    first = text.endsWith('\n');
    held = '';
  };

  for await (const chunk of chunks) {
    const text = chunk.toString('latin1');
    let at = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', at)) {
      emit(held + text.slice(at, end + 1));
      at = end + 1;
    }
    held += text.slice(at);
    if (held.length >= HELD_CHARACTERS) emit(held);
  }
  if (held !== '') emit(held);
}

function kindOfLine(line: string, previous: LineKind): LineKind {
  if (line.startsWith(OPENING)) return 'section';
  if (line.startsWith('@@ ')) return 'range';
  if (previous === 'section' || previous === 'header') return 'header';
  if (line.startsWith('+')) return 'added';
  if (line.startsWith('-')) return 'removed';
  return line.startsWith('\\') ? 'note' : 'context';
}

export interface RawSide {
  /** The path's bytes, one character each. */
  name: string;
  id: string;
  mode: number;
}

/** One entry of git's `--raw` diff. A side is null where the file does not exist. */
export interface RawChange {
  before: RawSide | null;
  after: RawSide | null;
}

/** Names are taken from here, not from patch headers, where they are quoted and ambiguous. */
export function parseRawDiff(output: Buffer): RawChange[] {
  const fields = fieldsOf(output);
  const changes: RawChange[] = [];
  for (let at = 0; at < fields.length;) {
    const [oldMode, newMode, oldId, newId, status] = (fields[at++] ?? '').slice(1).split(' ');
    const oldName = fields[at++];
    const newName = status?.startsWith('R') ? fields[at++] : oldName;
    changes.push({ before: side(oldName, oldId, oldMode), after: side(newName, newId, newMode) });
  }
  return changes;
}

function side(name = '', id = '', octal = '0'): RawSide | null {
  const mode = parseInt(octal, 8);
  return mode === 0 ? null : { name, id, mode };
}
