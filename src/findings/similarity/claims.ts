import type { Claim } from '../../domain/finding.js';
import { stemsOf, wordsOf } from './words.js';

export type Worded = Pick<Claim, 'title' | 'body' | 'quote'>;

export function compareClaims<T extends Worded>(
  claims: readonly T[],
  mayMeet: (a: T, b: T) => boolean,
): Float32Array {
  const terms = claims.map((c) => new Set(wordsOf(`${c.title} ${c.body}`).flatMap(stemsOf)));
  const affinity = new Float32Array(claims.length ** 2);
  claims.forEach((a, i) => {
    claims.forEach((b, j) => {
      const [left = new Set<string>(), right = new Set<string>()] = [terms[i], terms[j]];
      const shared = [...left].filter((term) => right.has(term)).length;
      const overlap = (shared - 1.5) / Math.sqrt(left.size * right.size || 1);
      affinity[i * claims.length + j] = mayMeet(a, b) ? overlap - 0.15 : -Infinity;
    });
  });
  return affinity;
}
