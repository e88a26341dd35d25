import type { ChangedFile, Hunk } from '../domain/change.js';

export interface Line {
  /** Counted from 1, at the head. */
  number: number;
  /** Without its line ending. */
  text: string;
  added: boolean;
}

const withoutReturn = (text: string) => (text.endsWith('\r') ? text.slice(0, -1) : text);

/** What a hunk shows of the head: its added lines and their context. */
export function headLines(hunk: Hunk): Line[] {
  return hunk.lines
    .filter((line) => !line.startsWith('-'))
    .map((line, index) => ({
      number: hunk.headStart + index,
      text: withoutReturn(line.slice(1)),
      added: line.startsWith('+'),
    }));
}

export const addedLines = (file: ChangedFile): Line[] =>
  file.hunks.flatMap(headLines).filter((line) => line.added);

/** Only a line feed ends a line, as in git. */
export const splitLines = (text: string): string[] => text.split('\n').map(withoutReturn);

/** How many of the ascending `values` are less than `bound`. */
export function countBelow(values: readonly number[], bound: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] ?? bound) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Maps an offset in `text` to its line, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const ends: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) ends.push(at);
  return (offset) => countBelow(ends, offset) + 1;
}

/** Finds the first line that the change adds within a range of lines. */
export function addedFinder(file: ChangedFile): (start: number, end: number) => number | null {
  const added = addedLines(file).map((line) => line.number);
  return (start, end) => {
    const first = added[countBelow(added, start)];
    return first !== undefined && first <= end ? first : null;
  };
}
