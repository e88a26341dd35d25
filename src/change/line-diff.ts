import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../domain/limits.js';
import { writeHunk } from '../util/diff.js';
import { asSingleBytes } from '../util/text.js';

const CONTEXT = 3;
/** After an edit, this many equal lines put the two sides in step again. */
const AGREEING_LINES = 2;
/** If they are not in step within this much text, all of it counts as replaced. */
const LOOKAHEAD = 16 * 1024 * 1024;
const NO_NEWLINE = '\n\\ No newline at end of file';

type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

/**
 * The hunks between two contents, one character a byte, or null if they pass `most` bytes. Git holds
 * both files and an index of their lines; this holds only the edits, at the price of a diff that
 * is not always the shortest. Far into a long removal, lines are kept without their text.
 */
export async function lineDiff(before: Chunks, after: Chunks, most: number) {
  const [was, is] = [new Lines(before, most), new Lines(after, most)];
  const hunks = new HunkWriter();
  try {
    while (hunks.size <= most) {
      await Promise.all([was.fill(1), is.fill(1)]);
      if (was.tooLong || is.tooLong) break;
      if (was.held.length + is.held.length === 0) return hunks.end();
      let same = 0;
      while (same < was.held.length && was.held[same] === is.held[same]) same++;
      const [removed, added] = same > 0 ? [same, same] : await editLengths(was, is);
      const [old, fresh] = [was.held.splice(0, removed), is.held.splice(0, added)];
      if (same > 0) hunks.keep(old);
      else hunks.edit(old, fresh);
    }
    return null;
  } finally {
    await Promise.all([was.close(), is.close()]);
  }
}

/** How many lines of each side come before the nearest place where they agree. */
async function editLengths(was: Lines, is: Lines): Promise<[number, number]> {
  if (was.held.length === 0 || is.held.length === 0) return [was.held.length, is.held.length];
  const [inWas, inIs] = [new Map<string, number>(), new Map<string, number>()];
  let at = 0;
  for (let size = 0; size < LOOKAHEAD; at++) {
    await was.fill(at + AGREEING_LINES);
    await is.fill(at + AGREEING_LINES);
    const [old, fresh] = [was.keyAt(at), is.keyAt(at)];
    if (!inWas.has(old)) inWas.set(old, at);
    if (!inIs.has(fresh)) inIs.set(fresh, at);
    const [removed, added] = [inWas.get(fresh), inIs.get(old)];
    if (old === fresh) break;
    if (added !== undefined) return [at, added];
    if (removed !== undefined) return [removed, at];
    // The constant stands for what the maps take.
    size += old.length + fresh.length + 100;
  }
  return [at, at];
}

/** A content's lines as they arrive. UTF-16 becomes UTF-8. */
class Lines {
  readonly held: string[] = [];
  tooLong = false;
  private readonly source: AsyncGenerator<string[], void>;

  constructor(chunks: Chunks, longest: number) {
    this.source = this.read(chunks, longest);
  }

  async fill(count: number): Promise<void> {
    while (this.held.length < count) {
      const { done, value } = await this.source.next();
      if (done) return;
      for (const line of value) this.held.push(line);
    }
  }

  /** Empty at the end, so that two ends agree. */
  keyAt(at: number): string {
    return this.held.slice(at, at + AGREEING_LINES).reduce((key, line) => `${key}${line}\n`, '');
  }

  async close(): Promise<void> {
    await this.source.return();
  }

  private async *read(chunks: Chunks, longest: number): AsyncGenerator<string[], void> {
    let utf16: InstanceType<typeof TextDecoder> | null | undefined;
    let rest = '';
    const noted = (line: string) => (utf16 ? withBytesNote(line, utf16.encoding) : line);
    for await (const chunk of chunks) {
      if (utf16 === undefined) {
        const encoding = getBOMEncoding(chunk);
        utf16 = encoding?.startsWith('utf-16') ? new TextDecoder(encoding) : null;
      }
      const bytes = utf16 ? Buffer.from(utf16.decode(chunk, { stream: true })) : chunk;
      const lines = bytes.toString('latin1').split('\n');
      lines[0] = rest + (lines[0] ?? '');
      rest = lines.pop() ?? '';
      this.tooLong = rest.length > longest;
      if (this.tooLong) return;
      yield lines.map(noted);
    }
    if (rest !== '') yield [noted(rest) + NO_NEWLINE];
  }
}

/** A byte order mark must not turn a script into garble that nobody can read. */
function withBytesNote(line: string, encoding: string): string {
  const bytes = asSingleBytes(Buffer.from(line, 'latin1').toString(), encoding);
  return bytes
    ? `${line}\n\\ Read as single bytes, not as UTF-16: ${bytes.replaceAll('\n', '\n\\ > ')}`
    : line;
}

class HunkWriter {
  size = 0;
  private text = '';
  private readonly passed = { base: 0, head: 0 };
  private open: { base: number; head: number; body: string[] } | null = null;
  /** The unchanged lines since the last edit, while they may yet be context. */
  private context: string[] = [];
  private removal = 0;

  keep(lines: string[]): void {
    this.passed.base += lines.length;
    this.passed.head += lines.length;
    this.removal = 0;
    this.context = this.context.concat(lines);
    if (this.context.length > 2 * CONTEXT + 1) this.end();
    if (!this.open) this.context = this.context.slice(-CONTEXT);
  }

  edit(removed: string[], added: string[]): void {
    const { passed, context } = this;
    const lead = context.length;
    this.open ??= { base: passed.base - lead, head: passed.head - lead, body: [] };
    for (const line of context.splice(0)) this.write(` ${line}`);
    for (const line of removed) {
      this.write(this.removal > LIMITS.patchBytes ? '-' : `-${line}`);
      this.removal += line.length + 1;
    }
    for (const line of added) this.write(`+${line}`);
    passed.base += removed.length;
    passed.head += added.length;
  }

  /** Closes the open hunk, and gives all so far. */
  end(): string {
    if (this.open) {
      for (const line of this.context.slice(0, CONTEXT)) this.write(` ${line}`);
      this.text += writeHunk(this.open, this.open.body);
    }
    this.open = null;
    return this.text;
  }

  private write(line: string): void {
    this.open?.body.push(line);
    this.size += line.length + 1;
  }
}
