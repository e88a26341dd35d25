import { SEVERITIES, type Claim } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';

export type Wording = Pick<Claim, 'severity' | 'category' | 'title' | 'body'>;

/** A minified line is no use as a quote, and a part of one could cut a secret in two. */
const LONGEST_QUOTE = 4000;

/** About the lines that `quote` holds, from `line` on. With no line, about the whole file. */
export function claimAt(
  path: string,
  wording: Wording,
  line?: number,
  quote: string[] = [],
): Claim {
  const text = quote.join('\n');
  return {
    path,
    startLine: line ?? null,
    endLine: line ? line + Math.max(quote.length, 1) - 1 : null,
    side: 'head',
    quote: text.length <= LONGEST_QUOTE ? text : '',
    ...wording,
    suggestion: null,
    witness: null,
    reference: null,
  };
}

/**
 * Holds an answer to the limit on findings without losing a blocker. The gravest are kept, in
 * their order; the rest become one claim a file, as grave as the worst that it stands for.
 */
export function withinLimit<T extends Pick<Claim, 'path' | 'severity'>>(
  items: readonly T[],
  category: string,
): { kept: T[]; folded: Claim[] } {
  const ranked = SEVERITIES.flatMap((severity) => items.filter((i) => i.severity === severity));
  const gravest = new Set(ranked.slice(0, LIMITS.answerFindings));

  const rest = new Map<string, { worst: T; count: number }>();
  for (const item of ranked.slice(LIMITS.answerFindings)) {
    const { worst, count } = rest.get(item.path) ?? { worst: item, count: 0 };
    rest.set(item.path, { worst, count: count + 1 });
  }
  return {
    kept: items.filter((item) => gravest.has(item)),
    folded: [...rest].map(([path, { worst, count }]) =>
      claimAt(path, {
        severity: worst.severity,
        category,
        title: `${count} more ${count === 1 ? 'finding' : 'findings'} in this file`,
        body:
          `One reviewer lists at most ${LIMITS.answerFindings} findings. ` +
          'Fix those that are listed, and the next review will show these.',
      }),
    ),
  };
}
