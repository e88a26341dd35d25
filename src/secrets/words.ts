// An author chooses what looks like a secret. These tests keep that from hiding what code says.

export type Span = [start: number, end: number];

/** What ends a value, and lets a call, another command or a quotation begin. */
export const SYNTAX = /[(){}[\]<>;|&`"'\\]/;

const SEGMENT = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const PRONOUNCEABLE = /^(?=.*[aeiouy])(?!.*[^aeiouy]{5})[a-z]{2,15}$/i;
const SHORTEST_GENERATED = 12;
/** In bare code, a shorter word may be a variable. */
const SHORTEST_BARE = 6;

function isMostlyWords(segments: readonly string[]): boolean {
  const spoken = segments.filter((segment) => PRONOUNCEABLE.test(segment));
  const numbers = segments.filter((segment) => /\d/.test(segment));
  return numbers.length < 3 && spoken.join('').length >= 0.7 * segments.join('').length;
}

/** Whether a text is too jumbled to be a name that a person chose. */
export function looksGenerated(text: string): boolean {
  const segments = text.match(SEGMENT) ?? [];
  const turns = segments.length - (text.match(/[a-z\d]+/gi)?.length ?? 0);
  return text.length >= SHORTEST_GENERATED && turns >= 4 && !isMostlyWords(segments);
}

function isReadable(word: string): boolean {
  const segments = word.match(SEGMENT) ?? [];
  if (word.length < 6) return /^(?:[a-z]{2,}\d*|[A-Z]{3,}|[A-Z][a-z]{3,})$/.test(word);
  const isName = /^[a-z_]{1,20}$/i.test(word) && segments.length <= word.length / 3;
  return (
    isName ||
    (/^\D+\d{0,3}\D*$/.test(word) && isMostlyWords(segments)) ||
    /^[a-z]+\d{1,3}$/.test(word)
  );
}

/**
 * The parts of a secret that say nothing to a reader; its syntax and readable words stay in view.
 * A `literal` is known not to be bare code. A word of `longest` characters goes whatever it says.
 */
export function jumbledParts(secret: string, literal: boolean, longest = Infinity): Span[] {
  const parts: Span[] = [];
  let joins = false;
  for (const { 0: word, index } of secret.matchAll(/\\.|\w+/g)) {
    const mayGo = !word.startsWith('\\') && (literal || word.length >= SHORTEST_BARE);
    const goes = word.length >= longest || (mayGo && !isReadable(word));
    const last = parts.at(-1);
    if (goes && joins && last && !SYNTAX.test(secret.slice(last[1], index))) {
      last[1] = index + word.length;
    } else if (goes) parts.push([index, index + word.length]);
    joins = goes && literal;
  }
  return parts;
}
