import { distance } from 'fastest-levenshtein';
import { CouldNotRun } from '../util/errors.js';

/** Keys and list positions, from the top of a manifest. */
export type KeyPath = readonly string[];

/** Something wrong at a key, before it is traced to a file and line. */
export interface Fault {
  path: KeyPath;
  message: string;
}

export interface Problem {
  file: string;
  line: number | null;
  message: string;
}

export const LISTED = 30;

export class BadManifest extends CouldNotRun {
  constructor(readonly problems: readonly Problem[]) {
    const all = problems
      .toSorted((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0))
      .map(({ file, line, message }) => `${file}${line ? `, line ${line}` : ''}: ${message}`);
    const lines = [...new Set(all)];
    const count = lines.length > LISTED ? `more than ${LISTED}` : lines.length;
    const list = [`The manifest has ${count} problems:`, ...lines.slice(0, LISTED)].join('\n- ');
    super(lines.length === 1 ? `The manifest is not valid. ${lines.join('')}` : list);
  }
}

/** Someone's text, short and on one line. */
export const shown = (text: string, most = 80): string =>
  (text.length > most ? `${text.slice(0, most)}...` : text).replace(/[\p{C}\u2028\u2029]/gu, '?');

export const quoted = (text: string): string => `"${shown(text)}"`;

export function nearest(word: string, choices: readonly string[]): string | null {
  const plain = (text: string) => text.slice(0, 200).toLowerCase().replace(/[-_ ]/g, '');
  const given = plain(word);
  let best: string | null = null;
  let least = Math.max(2, Math.floor(given.length / 3)) + 1;
  for (const choice of choices) {
    const apart = distance(given, plain(choice));
    if (apart < least && apart < given.length) [best, least] = [choice, apart];
  }
  if (best !== null || given.length < 3) return best;
  // `api-key` for `api-key-env`: far by edit distance, and plainly what was meant.
  return choices.find((choice) => plain(choice).includes(given)) ?? null;
}

/** The message for a word that is not among `choices`: the nearest one, and what there is. */
export function unknown(what: string, word: string, choices: readonly string[]): string {
  const guess = nearest(word, choices);
  const list = choices.slice(0, LISTED).join(', ') + (choices.length > LISTED ? ', ...' : '');
  return `unknown ${what} ${quoted(word)}.${guess ? ` Did you mean "${guess}"?` : ''} Known: ${list}.`;
}
