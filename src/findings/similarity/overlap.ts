import { stemsOf, wordsOf } from './words.js';

// docs/merging.md says how these were chosen. Score any change with test/manual/merge-score.js.
/** The cosine from which two texts of ordinary length make one claim. */
const ALIKE = 0.26;
/** Short texts reach that by naming the same thing, so they must also share this many words... */
const SHARED_WORDS = 2.2;
/** ...unless they are so short that fewer are most of what they say. */
const MOSTLY_ALIKE = 0.55;
/** Keeps the logarithm finite for texts with nothing in common. */
const FLOOR = 0.02;
/** Any finding on these lines will mention their code, so such a shared word counts half. */
const QUOTED_WEIGHT = Math.SQRT1_2;

export interface Passage {
  text: string;
  /** The code that it is about. */
  quote: string;
}

/**
 * Compares passages by the stems that they share. The result takes one's index, and gives its
 * affinity to each earlier one: positive for the same claim. It is the logarithm of a ratio, so in
 * a mean a text that makes two claims cannot outweigh how unlike those two are.
 */
export function overlaps(passages: readonly Passage[]): (a: number) => (b: number) => number {
  const stems = memoised(stemsOf);
  const holders = new Map<string, { indices: number[]; weights: number[] }>();
  const lengths = new Float64Array(passages.length);
  const vectors = passages.map((passage, index) => {
    const terms = [...weigh(passage, stems)].map(([stem, weight]) => {
      const held = holders.get(stem) ?? { indices: [], weights: [] };
      holders.set(stem, held);
      const earlier = held.indices.length;
      held.indices.push(index);
      held.weights.push(weight);
      return { weight, held, earlier };
    });
    lengths[index] = Math.sqrt(terms.reduce((sum, { weight }) => sum + weight ** 2, 0));
    return terms;
  });

  return (a) => {
    const shared = new Float64Array(a);
    for (const { weight, held, earlier } of vectors[a] ?? []) {
      const { indices, weights } = held;
      for (let at = 0; at < earlier; at++) {
        const b = indices[at] ?? 0;
        shared[b] = (shared[b] ?? 0) + weight * (weights[at] ?? 0);
      }
    }
    return (b) => {
      const size = (lengths[a] ?? 0) * (lengths[b] ?? 0) || 1;
      const needed = Math.min(MOSTLY_ALIKE, Math.max(ALIKE, SHARED_WORDS / size));
      return Math.log(((shared[b] ?? 0) / size + FLOOR) / (needed + FLOOR));
    };
  };
}

function weigh({ text, quote }: Passage, stems: (word: string) => string[]): Map<string, number> {
  const quoted = new Set(wordsOf(quote).flatMap(stems));
  const weights = new Map<string, number>();
  for (const word of wordsOf(text)) {
    const parts = stems(word);
    for (const stem of parts) {
      // The parts of an identifier together weigh as much as one word.
      const weight = (quoted.has(stem) ? QUOTED_WEIGHT : 1) / Math.sqrt(parts.length);
      weights.set(stem, Math.max(weight, weights.get(stem) ?? 0));
    }
  }
  return weights;
}

function memoised<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
