import type { ChangedFile, Filter, Tree } from '../domain/change.js';
import { isPlaceholder, PLACEHOLDER, PLACEHOLDERS, type Masker } from '../report/mask.js';
import { digest } from '../util/hash.js';
import { mapStrings } from '../util/json.js';
import { cached } from '../util/lazy.js';
import { textOf } from '../util/text.js';
import { findIn, isConfig, isQuoted, type Found } from './find.js';
import { jumbledParts, looksGenerated, type Span } from './words.js';

/** Values that are looked for everywhere are indexed by this many of their first characters. */
const OPENING = 12;
const MOST = { length: 256, lengthsForOneOpening: 16 };
/** A hash of anything shorter would let a guess be tested. */
const SHORTEST_HASHED = 20;
/** Node cannot hold a text much longer than this. */
const LONGEST_FILE = 2 ** 28;

/** A line, or a hunk's heading, that may be from a private key whose first line is out of sight. */
const KEY_LINE = /^.[\s"']*[A-Za-z\d+/]{60}|^@@ [^@\n]* @@ [A-Za-z\d+/]{12}|PRIVATE KEY/m;
/** Git cuts a hunk's heading at 80 bytes, and half a secret would not be recognised. */
const CUT_HEADING = /^(@@ [^@\n]* @@ (?=[^\n]{78})[^\n]{0,80}?)(?=\S{0,80}\d)\S{12,80}$/gm;

/**
 * The secrets that a run has come across, and texts without them, for reviewers. Each secret is
 * renamed to a word of its own, so code keeps its lines and its shape. A password that reads as
 * words is replaced only where it is set: an author could otherwise blot out any name in the tree.
 * `masker`, which guards what we write, is told of them all.
 */
export class Secrets implements Filter {
  private readonly everywhere = new Set<string>();
  private readonly lengths = new Map<number, Set<number>>();
  private readonly placeholders = new Map<string, string>();
  private readonly values = new Map<string, string>();
  private readonly realNames = new Map<string, string>();
  private readonly diffs = new WeakMap<Buffer, Promise<Buffer>>();

  constructor(private readonly masker: Pick<Masker, 'add'>) {}

  /** How many values are looked for everywhere. */
  get known(): number {
    return this.everywhere.size;
  }

  /** A secret of the job, which the repository may hold too. */
  add(value: string): void {
    this.masker.add(value);
    for (const line of value.split('\n')) this.lookFor(line.trim());
  }

  /** Call it before a text is shown. `path` is the file that it comes from. */
  async learn(text: string, path = ''): Promise<void> {
    await this.find(text.replaceAll('\0', ''), path);
  }

  /** A secret may be repeated without the context that gives it away, so the change is read first. */
  async learnChange(files: readonly ChangedFile[], trees: readonly Tree[]): Promise<void> {
    await this.storedNames(files.flatMap(({ path, previousPath }) => [path, previousPath ?? '']));
    for (const file of files) {
      const lines = () => file.hunks.flatMap((hunk) => hunk.lines).join('\n');
      const text = file.absent ? lines() : file.patch.toString();
      await this.learn(withoutMarks(text), file.path);
      for (const tree of file.readable && KEY_LINE.test(text) ? trees : []) {
        const bytes = await tree.read(file.path, 2 ** 20);
        if (bytes) await this.learn(textOf(bytes), file.path);
      }
    }
  }

  /** Any text, with or without patches in it. `path` is the file that it comes from. */
  async text(text: string, path = ''): Promise<string> {
    const sections = [];
    for (const whole of text.split(/(?<=\n)(?=diff --git )/)) {
      const header = path === '' ? /^diff --git .* "?b\/(.*?)"?\n/.exec(whole) : null;
      const section = header ? whole.replace(CUT_HEADING, '$1') : whole;
      const plain = header ? withoutMarks(section) : section;
      sections.push({ section, plain, found: await this.find(plain, header?.[1] ?? path) });
    }
    return sections
      .map(({ section, plain, found }) => this.replace(section, [...found, ...this.repeats(plain)]))
      .join('');
  }

  async json<T>(json: T): Promise<T> {
    const masked = new Map<string, string>();
    mapStrings(json, (text) => (masked.set(text, text), text));
    for (const text of masked.keys()) masked.set(text, await this.text(text));
    return mapStrings(json, (text) => masked.get(text) ?? text);
  }

  diff(diff: Buffer): Promise<Buffer> {
    const masked = this.diffs.get(diff) ?? this.file('', diff);
    this.diffs.set(diff, masked);
    return masked;
  }

  /** The very same bytes, if they hold no secret. */
  async file(path: string, bytes: Buffer): Promise<Buffer> {
    if (bytes.length > LONGEST_FILE) return Buffer.from('This file is too large to be shown.\n');
    const isUtf16 = ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));
    // What a shell appends to a UTF-16 file is not UTF-16, so that is read both ways.
    for (const reading of isUtf16 ? [Buffer.from(textOf(bytes)), bytes] : [bytes]) {
      // One character a byte leaves every other encoding as it is.
      const text = reading.toString('latin1').replaceAll('\0', '');
      const masked = await this.text(text, path);
      if (masked !== text) return Buffer.from(masked.replace(/^\xff\xfe|^\xfe\xff/, ''), 'latin1');
    }
    return bytes;
  }

  /** Files' names for reviewers, in the same order. */
  async names(paths: readonly string[]): Promise<string[]> {
    const text = joined(paths);
    return split(
      this.replace(text, [...(await this.find(text, '')), ...this.repeats(text)]),
      paths,
    );
  }

  /** Files' names for a record. Each depends on that name alone, so a later run can find the file. */
  async storedNames(paths: readonly string[]): Promise<Map<string, string>> {
    const text = joined(paths);
    const suspects = split(this.replace(text, await this.find(text, '')), paths);
    const names = new Map<string, string>();
    for (const path of paths.filter((path, at) => path !== suspects[at])) {
      const name = this.replace(path, await this.find(path, ''), 0);
      names.set(path, name);
      this.realNames.set(name, path);
    }
    return names;
  }

  /** The file that a stored name stands for. */
  async realName(name: string, tree: Tree): Promise<string> {
    if (isPlaceholder(name) && !this.realNames.has(name))
      await this.storedNames(await tree.paths());
    return this.realNames.get(name) ?? name;
  }

  /** What a reviewer's words stand for. Use it to find a file or a line, and never show it. */
  unmask(text: string): string {
    return text.replace(PLACEHOLDERS, (placeholder) => this.values.get(placeholder) ?? placeholder);
  }

  private async find(text: string, path: string): Promise<Found[]> {
    const found = await findIn(text, isConfig(path));
    for (const { value, parts } of found) {
      for (const piece of new Set([value, ...parts.map((part) => value.slice(...part))])) {
        // A password such as "postgres" must not blot out the word in a finding.
        if (!/^[A-Za-z][a-z]{0,11}$| /.test(piece)) this.masker.add(piece);
        if (looksGenerated(piece)) this.lookFor(piece);
      }
    }
    return found;
  }

  private lookFor(value: string): void {
    if (value.length < OPENING || value.length > MOST.length) return;
    let hash = 0;
    for (let at = 0; at < OPENING; at++) hash = roll(hash, value.charCodeAt(at));
    const lengths = cached(this.lengths, hash, () => new Set<number>());
    if (lengths.size < MOST.lengthsForOneOpening) lengths.add(value.length);
    this.everywhere.add(value);
  }

  private repeats(text: string): Found[] {
    const found: Found[] = [];
    for (let at = 0, hash = 0; at < text.length && this.known > 0; at++) {
      const lengths = this.lengths.get((hash = roll(hash, text.charCodeAt(at))));
      if (!lengths) continue;
      const start = at + 1 - OPENING;
      for (const length of lengths) {
        const value = text.slice(start, start + length);
        if (!this.everywhere.has(value)) continue;
        const parts = jumbledParts(value, isQuoted(text, start, start + length));
        found.push({ value, start, parts });
      }
    }
    return found;
  }

  private replace(text: string, found: readonly Found[], hashedFrom = SHORTEST_HASHED): string {
    const spans = found
      .flatMap(({ start, parts }) => parts.map(([from, to]): Span => [start + from, start + to]))
      .sort((a, b) => a[0] - b[0]);
    let [masked, done] = ['', 0];
    for (let at = 0; at < spans.length;) {
      const span = spans[at++] ?? [0, 0];
      for (let next; (next = spans[at]) && next[0] < span[1]; at++) {
        span[1] = Math.max(span[1], next[1]);
      }
      masked += text.slice(done, span[0]) + this.placeholderOf(text.slice(...span), hashedFrom);
      done = span[1];
    }
    return masked + text.slice(done);
  }

  private placeholderOf(value: string, hashedFrom: number): string {
    const hashed = value.length >= hashedFrom;
    return cached(this.placeholders, `${hashed} ${value}`, () => {
      let tag = hashed ? digest(value) : String(this.values.size + 1).padStart(8, '0');
      while (this.values.has(PLACEHOLDER + tag.slice(0, 8))) tag = digest(tag);
      this.values.set(PLACEHOLDER + tag.slice(0, 8), value);
      return PLACEHOLDER + tag.slice(0, 8);
    });
  }
}

/** A rolling hash: each character is shifted out after ten more, which is within an opening. */
const roll = (hash: number, code: number) => ((hash << 3) ^ code) & 0x3fffffff;

const withoutMarks = (patch: string) => patch.replace(/(?<=^|\n)[+-]/g, ' ');

// No name holds a NUL, and no secret is found across a line feed.
const BETWEEN = '\n\0\n';
const joined = (paths: readonly string[]) => paths.join(BETWEEN);
const split = (text: string, paths: readonly string[]) =>
  paths.length > 0 ? text.split(BETWEEN) : [];
