import { isFiller, stemsOf, wordsOf } from './words.js';

/** A text word by word, with a mark on each name. One too long for a template has no words. */
export interface Sentence {
  words: Int32Array;
  names: boolean[];
}

/** In words. */
const SHORT = 8;
const LONGEST = 64;
const LIKE_CODE = /^.$|[\p{N}_]|\p{Ll}\p{Lu}/u;
const IN_QUOTES = /[`'"]([\p{L}\p{N}_.$]{1,80})(?:\(\))?[`'"]/gu;

export function sentenceOf(
  text: string,
  quote: string,
  numberOf: (word: string) => number,
): Sentence {
  const words = wordsOf(text);
  if (words.length > LONGEST) return { words: new Int32Array(), names: [] };
  const code = new Set([...wordsOf(quote), ...wordsOf(text.match(IN_QUOTES)?.join(' ') ?? '')]);
  // Short templates tend to end in their subject: "unused variable count".
  const subject = words.length <= SHORT ? words.length - 1 : -1;
  const names = words.map(
    (word, index) =>
      LIKE_CODE.test(word) || (!isFiller(word) && (code.has(word) || index === subject)),
  );
  return {
    words: Int32Array.from(words, (word) => numberOf(stemsOf(word).join('') || word.toLowerCase())),
    names,
  };
}

/**
 * Whether two texts are one template filled with different names or numbers. They share nearly
 * all their words, and the rest is exactly what tells their claims apart.
 */
export function differInName(a: Sentence, b: Sentence): boolean {
  const { words: left } = a;
  const { words: right } = b;
  const { length } = left;
  if (length !== right.length) return false;
  let differences = 0;
  let inName = false;
  for (let index = 0; index < length; index++) {
    if (left[index] === right[index]) continue;
    if (++differences > length / 2) return false;
    inName ||= a.names[index] === true && b.names[index] === true;
  }
  return inName;
}
