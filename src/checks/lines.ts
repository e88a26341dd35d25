import type { ChangedFile, Hunk, Tree } from '../domain/change.js';
import { countBelow, textOf } from '../util/text.js';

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

export async function linesOf(tree: Tree, path: string): Promise<string[]> {
  const bytes = await tree.read(path);
  return bytes ? splitLines(textOf(bytes).replace(/\n$/, '')) : [];
}

/** Finds the first line that the change adds within a range of lines. */
export function addedFinder(file: ChangedFile): (start: number, end: number) => number | null {
  const added = addedLines(file).map((line) => line.number);
  return (start, end) => {
    const first = added[countBelow(added, start)];
    return first !== undefined && first <= end ? first : null;
  };
}
