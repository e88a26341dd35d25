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

/** Long texts share words by chance, and take long to compare. */
const MOST_STEMS = 64;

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
export function overlaps(passages: readonly Passage[]): (index: number) => Float64Array {
  const stems = memoised(stemsOf);
  const vectors = passages.map((passage) => [...weigh(passage, stems)].slice(0, MOST_STEMS));
  const counts = new Map<string, number>();
  for (const [stem] of vectors.flat()) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const holdersOf = memoised((stem): Holders => {
    const count = counts.get(stem) ?? 0;
    return { indices: new Int32Array(count), weights: new Float64Array(count), filled: 0 };
  });
  const terms = vectors.map((vector, index) =>
    vector.map(([stem, weight]) => {
      const held = holdersOf(stem);
      held.indices[held.filled] = index;
      held.weights[held.filled] = weight;
      return { weight, held, earlier: held.filled++ };
    }),
  );
  const lengths = Float64Array.from(vectors, (vector) =>
    Math.sqrt(vector.reduce((sum, [, weight]) => sum + weight ** 2, 0)),
  );

  return (index) => {
    const row = new Float64Array(index);
    for (const { weight, held, earlier } of terms[index] ?? []) add(row, held, earlier, weight);
    for (let other = 0; other < index; other++) {
      row[other] = affinity(row[other] ?? 0, (lengths[index] ?? 0) * (lengths[other] ?? 0) || 1);
    }
    return row;
  };
}

/** The passages that have one stem, and its weight in each. */
interface Holders {
  indices: Int32Array;
  weights: Float64Array;
  filled: number;
}

function add(row: Float64Array, { indices, weights }: Holders, count: number, weight: number) {
  for (let at = 0; at < count; at++) {
    const other = indices[at] ?? 0;
    row[other] = (row[other] ?? 0) + weight * (weights[at] ?? 0);
  }
}

function affinity(shared: number, size: number): number {
  const needed = Math.min(MOSTLY_ALIKE, Math.max(ALIKE, SHARED_WORDS / size));
  return Math.log((shared / size + FLOOR) / (needed + FLOOR));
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
