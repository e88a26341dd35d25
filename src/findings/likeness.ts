import type { Claim } from '../domain/finding.js';
import { overlap, spanOf } from './code.js';

type Words = Pick<Claim, 'title' | 'body'>;

/** Fewer words are a label, such as "Bug", which says nothing of the claim under it. */
const FEWEST_WORDS = { title: 3, body: 4 };

const wordsOf = (text: string) => text.toLowerCase().match(/[^\s`'".,;:]+/g) ?? [];

/** The words of a text, without what differs when the same thing is typed twice. */
export const plain = (text: string): string => wordsOf(text).join(' ');

/** What the titles of near-identical claims have in common: all but the last word. */
export const openingOf = (title: string): string => wordsOf(title).slice(0, -1).join(' ');

/**
 * Whether two texts are near-identical. Anything less is left to the validator: two faults on one
 * line share most of their words, and a wrong guess would hide one of them.
 */
export function saysTheSame(a: Words, b: Words): boolean {
  const telling = wordsOf(a.title).length >= FEWEST_WORDS.title;
  const sameBody = plain(a.body) === plain(b.body);
  if (plain(a.title) === plain(b.title)) return telling || sameBody;
  const sameOpening = openingOf(a.title) === openingOf(b.title);
  return telling && sameOpening && sameBody && wordsOf(a.body).length >= FEWEST_WORDS.body;
}

/** Whether two claims are about the same lines, or the same file as a whole. */
export function samePlace(a: Claim, b: Claim): boolean {
  const [one, other] = [spanOf(a), spanOf(b)];
  const meet = one && other ? overlap(one, other) > 0 : one === other;
  return meet && a.path === b.path && a.side === b.side;
}

/** Whether an objection is an earlier one again, give or take a few words. */
export function isSameArgument(earlier: string, later: string): boolean {
  const [known, words] = [new Set(wordsOf(earlier)), new Set(wordsOf(later.slice(0, 1000)))];
  return [...words].filter((word) => known.has(word)).length >= 0.8 * words.size;
}
