import { stemmer } from 'stemmer';

/** A claim is made at the start; the rest of a long text is evidence and advice. */
const READ_CHARACTERS = 1500;

/** English function words. */
const FILLER = new Set(
  `a about after all also an and any are as at be because been before being both but by can could
  did do does each for from had has have here how if in into is it its may might must of on or other
  over same shall should since so some such than that the their them then there these they this
  those through to too under up upon us very via was we were what when where whether which while
  who why will with would you your`.split(/\s+/),
);

const WORD = /[\p{L}\p{M}\p{N}_]+/gu;
const PART = /\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|\p{N}+|[\p{Lo}\p{Lm}\p{M}]+/gu;
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]+/gu;

export const openingOf = (text: string): string => text.slice(0, READ_CHARACTERS);

export function wordsOf(text: string): string[] {
  return openingOf(text).replace(UNSPACED, inPairs).match(WORD) ?? [];
}

// In a script without spaces, each two neighbouring characters stand in for a word.
function inPairs(run: string): string {
  const characters = Array.from(run);
  const pairs = characters.slice(1).map((next, index) => `${characters[index] ?? ''}${next}`);
  return ` ${pairs.join(' ') || run} `;
}

export const isFiller = (word: string): boolean => FILLER.has(word.toLowerCase());

/** The stems of a word's parts, so that `maxFileSize`, `max_file_size` and "file sizes" meet. */
export function stemsOf(word: string): string[] {
  return (word.match(PART) ?? [])
    .filter((part) => !isFiller(part))
    .map((part) => stemmer(part.toLowerCase()));
}

/** Gives each distinct text a number, counting from 0: numbers compare faster. */
export function numbering(): (text: string) => number {
  const numbers = new Map<string, number>();
  return (text) => {
    const number = numbers.get(text) ?? numbers.size;
    numbers.set(text, number);
    return number;
  };
}
