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

export function spanOfHunk(hunk: Hunk, side: Side): Span {
  const [start, count] =
    side === 'head' ? [hunk.headStart, hunk.headCount] : [hunk.baseStart, hunk.baseCount];
  return { startLine: start, endLine: start + count - 1 };
}

const squeeze = (text: string): string => text.replace(/[\s\0]+/g, '');

const MULTIPLIER = 16_777_619;

function checksum(text: string, length: number): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum = (Math.imul(sum, MULTIPLIER) + text.charCodeAt(at)) | 0;
  return sum;
}

/**
 * Length and rolling checksum of some code, without its white space. It finds the code again when
 * the quote itself was masked or shed. A collision can only keep a finding standing.
 */
export function fingerprintOf(text: string): string | null {
  const squeezed = squeeze(text);
  return squeezed === '' ? null : `${squeezed.length}:${checksum(squeezed, squeezed.length)}`;
}

/** One file's text, searchable without regard to white space. */
export class Code {
  readonly lines: string[];
  private index: { squeezed: string; ends: number[] } | undefined;

  constructor(text: string) {
    // Without its NULs, UTF-16 can be quoted, shown and masked like any other text.
    this.lines = text.replaceAll('\0', '').split('\n');
    if (this.lines.at(-1) === '') this.lines.pop();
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
    const { squeezed, ends } = this.indexed();
    if (!(length > 0 && length <= squeezed.length)) return [];

    let leaving = 1;
    for (let at = 0; at < length; at++) leaving = Math.imul(leaving, MULTIPLIER);
    const spans: Span[] = [];
    let sum = checksum(squeezed, length);
    let first = 0;
    let last = 0;
    for (let at = 0; at + length <= squeezed.length; at++) {
      if (sum === wanted) {
        while ((ends[first] ?? Infinity) <= at) first++;
        while ((ends[last] ?? Infinity) < at + length) last++;
        const previous = spans.at(-1);
        if (previous?.startLine !== first + 1 || previous.endLine !== last + 1) {
          spans.push({ startLine: first + 1, endLine: last + 1 });
        }
      }
      const dropped = Math.imul(squeezed.charCodeAt(at), leaving);
      sum = (Math.imul(sum, MULTIPLIER) - dropped + squeezed.charCodeAt(at + length)) | 0;
    }
    return spans;
  }

  private indexed() {
    if (!this.index) {
      const lines = this.lines.map(squeeze);
      let end = 0;
      this.index = { squeezed: lines.join(''), ends: lines.map((line) => (end += line.length)) };
    }
    return this.index;
  }
}
