import type { Hunk, Side } from '../domain/change.js';

export interface Span {
  startLine: number;
  endLine: number;
}

export const overlap = (a: Span, b: Span): number =>
  Math.max(0, Math.min(a.endLine, b.endLine) - Math.max(a.startLine, b.startLine) + 1);

export const spanOf = (place: { startLine: number | null; endLine: number | null }): Span | null =>
  place.startLine === null || place.endLine === null
    ? null
    : { startLine: place.startLine, endLine: place.endLine };

export function touches({ startLine, endLine }: Span, lines: ReadonlySet<number>): boolean {
  for (let line = startLine; line <= endLine; line++) if (lines.has(line)) return true;
  return false;
}

/** Where lines of the base side are at the head; null if the hunks remove any of them. */
export function spanAtHead(hunks: readonly Hunk[], span: Span): Span | null {
  const [startLine, endLine] = [lineAtHead(hunks, span.startLine), lineAtHead(hunks, span.endLine)];
  if (startLine === null || endLine === null) return null;
  for (const hunk of hunks) {
    const bounds = spanOfHunk(hunk, 'base');
    const last = Math.min(span.endLine, bounds.endLine);
    for (let line = Math.max(span.startLine, bounds.startLine); line <= last; line++) {
      if (lineAtHead([hunk], line) === null) return null;
    }
  }
  return { startLine, endLine };
}

function lineAtHead(hunks: readonly Hunk[], line: number): number | null {
  const hunk = hunks.findLast(({ baseStart, baseCount }) => baseStart + Number(!baseCount) <= line);
  if (!hunk) return line;
  let base = hunk.baseStart + Number(!hunk.baseCount);
  let head = hunk.headStart + Number(!hunk.headCount);
  for (const [mark] of hunk.lines) {
    if (mark !== '+' && base++ === line) return mark === '-' ? null : head;
    if (mark !== '-') head++;
  }
  return line + head - base;
}

export function spanOfHunk(hunk: Hunk, side: Side): Span {
  const [start, count] =
    side === 'head' ? [hunk.headStart, hunk.headCount] : [hunk.baseStart, hunk.baseCount];
  return { startLine: start, endLine: start + count - 1 };
}

const squeeze = (text: string): string => text.replace(/[\s\0]+/g, '');

const MULTIPLIER = 16_777_619;

/** The checksum of each start of a text, from which that of any stretch follows in one step. */
function checksums(text: string): Int32Array {
  const sums = new Int32Array(text.length + 1);
  let sum = 0;
  for (let at = 0; at < text.length; at++) {
    sums[at + 1] = sum = (Math.imul(sum, MULTIPLIER) + text.charCodeAt(at)) | 0;
  }
  return sums;
}

/**
 * Length and rolling checksum of some code, without its white space. It finds the code again when
 * the quote itself was masked or shed. A collision can only keep a finding standing.
 */
export function fingerprintOf(text: string): string | null {
  const squeezed = squeeze(text);
  return squeezed === '' ? null : `${squeezed.length}:${checksums(squeezed).at(-1) ?? 0}`;
}

export type Encoding = 'utf-8' | 'utf-8 with a mark' | 'other';

/** One file's text, searchable without regard to white space. */
export class Code {
  readonly lines: string[];
  private index: { sums: Int32Array; ends: number[] } | undefined;

  private readonly endsLastLine: boolean;

  constructor(
    text: string,
    private readonly encoding: Encoding = 'utf-8',
  ) {
    // Without its NULs, UTF-16 can be quoted, shown and masked like any other text.
    this.lines = text.replaceAll('\0', '').split('\n');
    this.endsLastLine = this.lines.at(-1) === '';
    if (this.endsLastLine) this.lines.pop();
  }

  /** Whether those lines are nothing but UTF-8 and line feeds, which is all that a comment can hold. */
  isPlain(span: Span): boolean {
    return (
      (this.encoding === 'utf-8' || (this.encoding !== 'other' && span.startLine > 1)) &&
      (this.endsLastLine || span.endLine < this.lines.length) &&
      !this.textOf(span).includes('\r')
    );
  }

  textOf({ startLine, endLine }: Span): string {
    return this.lines.slice(startLine - 1, endLine).join('\n');
  }

  /** Whether those lines hold the fingerprinted code and nothing else. */
  isExactly({ startLine, endLine }: Span, fingerprint: string): boolean {
    const { ends } = this.indexed();
    const length = (ends[endLine - 1] ?? 0) - (ends[startLine - 2] ?? 0);
    return (
      fingerprint.startsWith(`${length}:`) &&
      fingerprintOf(this.textOf({ startLine, endLine })) === fingerprint
    );
  }

  /** Every run of lines that holds the fingerprinted code. */
  find(fingerprint: string): Span[] {
    const [length = 0, wanted] = fingerprint.split(':').map(Number);
    const { sums, ends } = this.indexed();
    if (!(length > 0 && length < sums.length)) return [];

    let shift = 1;
    for (let at = 0; at < length; at++) shift = Math.imul(shift, MULTIPLIER);
    const spans: Span[] = [];
    let first = 0;
    let last = 0;
    for (let at = 0; at + length < sums.length; at++) {
      if ((((sums[at + length] ?? 0) - Math.imul(sums[at] ?? 0, shift)) | 0) !== wanted) continue;
      while ((ends[first] ?? Infinity) <= at) first++;
      while ((ends[last] ?? Infinity) < at + length) last++;
      const previous = spans.at(-1);
      if (previous?.startLine !== first + 1 || previous.endLine !== last + 1) {
        spans.push({ startLine: first + 1, endLine: last + 1 });
      }
    }
    return spans;
  }

  private indexed() {
    if (!this.index) {
      const lines = this.lines.map(squeeze);
      let end = 0;
      const ends = lines.map((line) => (end += line.length));
      this.index = { sums: checksums(lines.join('')), ends };
    }
    return this.index;
  }
}
