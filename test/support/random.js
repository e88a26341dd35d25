import { createHash } from 'node:crypto';

const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789';

/** Draws that depend on `key` alone, so that one pull request can be played without the others. */
export function randomOf(key) {
  let draws = 0;
  const next = () =>
    createHash('sha256').update(`${key} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (low, high) => low + Math.floor(next() * (high - low + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  return {
    between,
    pick,
    chance: (share) => next() < share,
    /** A key of `{ key: weight }`. */
    weighted: (weights) =>
      pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name))),
    text: (length) => Array.from({ length }, () => pick(ALPHABET)).join(''),
  };
}
