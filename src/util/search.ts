import { createContext, runInContext } from 'node:vm';
import { once } from './lazy.js';

/** A search by pattern that was stopped. Nothing follows from what it had found. */
export class TooSlow extends Error {}

/** A text matches literally and anywhere, unless one of these is set. */
export interface Matching {
  /** It is a pattern, in JavaScript's syntax with a leading `(?i)`. A search may throw `TooSlow`. */
  regex?: boolean;
  /** It must stand as a whole word. */
  word?: boolean;
}

/** Makes the test of where a line first matches, or -1. A bad pattern throws a `SyntaxError`. */
export function finderOf(text: string, { regex, word }: Matching): (line: string) => number {
  if (!regex && !word) return (line) => line.indexOf(text);
  const pattern = regex
    ? new RegExp(text.replace(/^\(\?i\)/, ''), text.startsWith('(?i)') ? 'i' : '')
    : new RegExp(patternOf(text, { word: true }));
  return (line) => line.replace(/\r$/, '').search(pattern);
}

/** A literal text as a pattern. */
export function patternOf(text: string, { word }: Matching): string {
  const literal = text.replace(/\W/g, '\\$&');
  return word ? `(?<!\\w)${literal}(?!\\w)` : literal;
}

const sandbox = once(() => createContext());

/** A pattern can backtrack for years, and a script's timeout is the one thing that interrupts it. */
export function withinTime<T>(milliseconds: number, work: () => T): T {
  try {
    const timeout = Math.max(1, Math.ceil(milliseconds));
    return runInContext('work()', Object.assign(sandbox(), { work }), { timeout }) as T;
  } catch (error) {
    const late = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    // On a long line, backtracking can run out of stack first.
    throw late || error instanceof RangeError ? new TooSlow() : error;
  }
}

/** No search holds a line feed, so one can mark a pattern among the searches that a seat made. */
const PATTERN = '\n';
const RECHECK_MS = 1000;

export const rememberedSearch = (text: string, regex: boolean) => (regex ? PATTERN + text : text);

/**
 * Makes the test of whether any of these searches matches any of some texts. All its calls share a
 * time limit, past which the answer is yes.
 */
export function anySearchOf(searches: readonly string[]): (texts: readonly string[]) => boolean {
  const patterns = searches.filter((search) => search.startsWith(PATTERN));
  const literals = searches.filter((search) => !search.startsWith(PATTERN));
  let left = RECHECK_MS;
  return (texts) => {
    if (literals.some((search) => texts.some((text) => text.includes(search)))) return true;
    if (patterns.length === 0) return false;
    if (left <= 0) return true;
    try {
      const finders = patterns.map((search) =>
        finderOf(search.slice(PATTERN.length), { regex: true }),
      );
      const lines = texts.flatMap((text) => text.split('\n'));
      return withinTime(left, () => {
        const start = performance.now();
        const found = finders.some((find) => lines.some((line) => find(line) >= 0));
        left -= performance.now() - start;
        return found;
      });
    } catch {
      left = 0;
      return true;
    }
  };
}
