import { createHash } from 'node:crypto';
import type { ChangedFile } from '../domain/change.js';
import { LIMITS } from '../domain/limits.js';
import { parseHunks } from '../util/diff.js';
import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { once } from '../util/lazy.js';
import { describeBulk, removalNote } from './bulk.js';
import { familyOf } from './census/definitions.js';
import { contentOf, looksGenerated, SNIFF_BYTES, type Content } from './content.js';
import { fieldsOf } from './git.js';
import { lineDiff } from './line-diff.js';
import { decodeName } from './names.js';
import { kindOf, readAll, type Store } from './store.js';

const COMPARE = ['diff-tree', '-r', '-M', '-l1000', '--ignore-submodules=none'];
const PATCH = '-p -U3 --inter-hunk-context=1 --full-index --no-ext-diff --no-textconv'.split(' ');
const OPENING = 'diff --git ';
/** Git says this of any file that is large or holds a NUL. What is binary is decided here. */
const DECLINED = /^Binary files (\/dev\/null|"?a\/.*) and (\/dev\/null|"?b\/.*) differ\n/;

interface RawSide {
  /** The path's bytes, one character each. */
  name: string;
  id: string;
  mode: number;
}

/** A side is null where the file does not exist. */
interface Pair<Side> {
  before: Side | null;
  after: Side | null;
}

interface Side extends RawSide {
  path: string;
  content: Content;
  size: number;
  ignored: boolean;
}

type Test = (path: string) => boolean;

/** Which files to give at all, and which of them models are spared. */
interface Selection {
  only?: Test;
  isIgnored?: Test | undefined;
  mayBeGenerated?: Test | undefined;
}

/** Part of a patch, one character a byte. */
interface Section {
  header: string;
  /** Null if there was no room for it. */
  body: string | null;
  /** `body` has every changed line, as git gave it. */
  exact: boolean;
  /** Lines that are removed and not in `body`. */
  dropped: number;
}

/** The change between two commits or trees, in git's order. */
export async function changedFiles(
  store: Store,
  { from, to }: { from: string; to: string },
  selection: Selection,
): Promise<ChangedFile[]> {
  const raw = parseRawDiff(await store.git.output([...COMPARE, '--raw', '-z', from, to]));
  const { only = () => true } = selection;
  const wanted = raw.filter((pair) => sidesOf(pair).some(({ name }) => only(decodeName(name))));
  const known = await classify(store, wanted.flatMap(sidesOf), selection);

  const git = store.git.with({ config: [['core.bigFileThreshold', '4m']] });
  const written = sectionsIn(git.stream([...COMPARE, ...PATCH, from, to]));
  const files: ChangedFile[] = [];
  const shown = { total: 0, largest: 0, path: '' };
  let room: number = LIMITS.checkedBytes;
  try {
    for (const pair of raw) {
      const [before = null, after = null] = [pair.before, pair.after].map((s) => s && known.get(s));
      const sections: Section[] = [];
      for (const step of stepsOf(pair)) {
        const { value: text } = await written.next();
        if (text === undefined) throw mismatch();
        if (!before && !after) continue;
        const sides = { before: step.before && before, after: step.after && after };
        const section = await readSection(store, text, sides, room);
        room -= section.body?.length ?? 0;
        sections.push(section);
      }
      if (sections.length === 0) continue;

      const { file, size } = fileOf({ before, after }, sections);
      files.push(file);
      if (size > shown.largest) Object.assign(shown, { largest: size, path: file.path });
      if ((shown.total += size) > LIMITS.diffBytes) throw tooLarge(shown.path);
    }
    if (!(await written.next()).done) throw mismatch();
  } finally {
    await written.return(undefined);
  }
  return files;
}

/** Names are taken from here, not from patch headers, where they are quoted and ambiguous. */
export function parseRawDiff(output: Buffer): Pair<RawSide>[] {
  const side = (name = '', id = '', octal = '0') =>
    /^0+$/.test(octal) ? null : { name, id, mode: parseInt(octal, 8) };
  const fields = fieldsOf(output);
  const changes: Pair<RawSide>[] = [];
  for (let at = 0; at < fields.length;) {
    const [oldMode, newMode, oldId, newId, status] = (fields[at++] ?? '').slice(1).split(' ');
    const oldName = fields[at++];
    const newName = status?.startsWith('R') ? fields[at++] : oldName;
    changes.push({ before: side(oldName, oldId, oldMode), after: side(newName, newId, newMode) });
  }
  return changes;
}

const sidesOf = <T>({ before, after }: Pair<T>): T[] => [before, after].filter((s) => s !== null);

/** Git shows a change of type as a removal and then an addition. */
function stepsOf(pair: Pair<RawSide>): Pair<RawSide>[] {
  const kinds = new Set(sidesOf(pair).map(({ mode }) => kindOf(mode)));
  return kinds.size === 1
    ? [pair]
    : [
        { ...pair, after: null },
        { ...pair, before: null },
      ];
}

async function classify(store: Store, sides: RawSide[], { isIgnored, mayBeGenerated }: Selection) {
  const known = new Map<RawSide, Side>();
  const learn = (side: RawSide, content: Content, size = 0, start?: Buffer) => {
    const path = decodeName(side.name);
    const generated = start && mayBeGenerated?.(path) && looksGenerated(path, start);
    const ignored = Boolean(isIgnored?.(path) || generated);
    known.set(side, { ...side, path, content, size, ignored });
  };
  const regular = sides.filter(({ mode }) => kindOf(mode) === 'file');
  for await (const [side, { size, bytes }] of readAll(store.git, regular, SNIFF_BYTES)) {
    learn(side, contentOf(side.name, bytes), size, bytes);
  }
  for (const side of sides) {
    if (!known.has(side)) learn(side, kindOf(side.mode) === 'symlink' ? 'symlink' : 'submodule');
  }
  return known;
}

/** Every line of a hunk has a prefix and odd names are quoted, so no content can open a section. */
export async function* sectionsIn(
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<string, undefined> {
  let [section, carried] = ['', ''];
  for await (const chunk of chunks) {
    const pieces = (carried + chunk.toString('latin1')).split(`\n${OPENING}`);
    const last = pieces.pop() ?? '';
    for (const piece of pieces) {
      yield `${section}${piece}\n`;
      section = OPENING;
    }
    section += last.slice(0, -OPENING.length);
    carried = last.slice(-OPENING.length);
  }
  if (section + carried !== '') yield section + carried;
}

async function readSection(store: Store, text: string, pair: Pair<Side>, room: number) {
  const { before, after } = pair;
  const end = text.search(/(?<=\n)(?:@@ |Binary files )|$/);
  const [lead, rest] = [text.slice(0, end), text.slice(end)];
  const declined = DECLINED.test(rest);
  const header = declined ? lead + rest.replace(DECLINED, '--- $1\n+++ $2\n') : lead;
  const section: Section = { header, body: '', exact: false, dropped: 0 };
  const bytesOf = (side: Side | null) =>
    side ? store.git.stream(['cat-file', 'blob', side.id]) : [];

  if (sidesOf(pair).every(({ content }) => content === 'binary')) {
    const names = /\n--- ([^\t\n]*)\t?\n\+\+\+ ([^\t\n]*)\t?\n/;
    return { ...section, header: header.replace(names, '\nBinary files $1 and $2 differ\n') };
  }
  // The census still needs the lines of removed code.
  if (before && !after && before.size > LIMITS.runBytes && (declined || !familyOf(before.path))) {
    const dropped = declined ? await countLines(bytesOf(before)) : Number(/\d+(?= \+)/.exec(rest));
    return { ...section, header: header + removalNote(1, dropped), dropped };
  }
  if (declined) return { ...section, body: await lineDiff(bytesOf(before), bytesOf(after), room) };
  return rest.length > room ? { ...section, body: null } : { ...section, body: rest, exact: true };
}

async function countLines(chunks: AsyncIterable<Buffer> | Buffer[]): Promise<number> {
  let [count, open] = [0, false];
  for await (const chunk of chunks) {
    count += occurrences(chunk.toString('latin1'), '\n');
    open = chunk.at(-1) !== 0x0a;
  }
  return count + Number(open);
}

/** `size` is what counts against the limit of the whole diff. */
function fileOf(pair: Pair<Side>, sections: Section[]): { file: ChangedFile; size: number } {
  const { before, after } = pair;
  const sides = sidesOf(pair);
  const { path = '', content = 'text' } = after ?? before ?? {};
  const renamed = before && after && before.name !== after.name;
  const whole = sections.map(({ header, body }) => header + (body ?? '')).join('');
  const bytes = Buffer.from(whole, 'latin1');
  const hunks = hunksOf(bytes);
  const unchecked = sections.some(({ body }) => body === null);

  // Otherwise moving code to an ignored name, or giving it a generator's header, would pass unseen.
  const ignored = sides.every((side) => side.ignored);
  const { text, hidesData } = describeBulk(ignored || unchecked ? '' : whole, path);
  const isTooLarge = unchecked || text.length > LIMITS.patchBytes;
  const withheld = ignored ? 'ignored' : isTooLarge ? 'too-large' : null;
  const opaque = sides.every((side) => side.content === 'binary' || side.content === 'lfs');
  const file: ChangedFile = {
    path,
    previousPath: renamed ? before.path : null,
    status: renamed ? 'renamed' : before && after ? 'modified' : after ? 'added' : 'removed',
    patch: withheld ? Buffer.alloc(0) : text === whole ? bytes : Buffer.from(text, 'latin1'),
    get hunks() {
      return hunks();
    },
    unchecked,
    added: count(sections, '\n+'),
    removed: sections.reduce((sum, { dropped }) => sum + dropped, count(sections, '\n-')),
    patchHash: patchHash(pair, sections),
    absent: withheld ?? (content === 'text' ? (hidesData ? 'data' : null) : content),
    readable: !withheld && (!opaque || sides[0]?.mode !== sides.at(-1)?.mode),
  };
  return { file, size: text.length };
}

/** Hunks take several times the memory of their text, so they wait until they are wanted. */
const hunksOf = (patch: Buffer) => once(() => parseHunks(patch.toString()));

function count(sections: readonly Section[], text: string): number {
  return sections.reduce((sum, { body }) => sum + occurrences(body ?? '', text), 0);
}

function occurrences(content: string, text: string): number {
  let found = 0;
  for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + 1)) found++;
  return found;
}

function patchHash({ before, after }: Pair<Side>, sections: readonly Section[]): string {
  const hash = createHash('sha256');
  for (const { body } of sections) {
    hash.update((body ?? '').replace(/(?<=^|\n)@@ [^\n]*/g, '@@'), 'latin1');
  }
  // Ids stand for lines that are not at hand.
  const byId = sections.some(({ exact }) => !exact);
  const sides = [before, after].map((s) => (s ? `${s.mode} ${byId ? s.id : ''} ${s.name}` : ''));
  return digest(...sides, hash.digest());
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
