import { breaches } from './criteria.js';
import type { Attempt, Rewritten } from './result.js';

const QUALITIES: Parameters<typeof breaches>[0][] = [
  { severity: ['same'] },
  { actionable: true },
  { claimsKept: true },
  { noNewFolds: true },
];

/** What no earlier run did to a comment, and one of today's does. */
export function regressionsOf(now: readonly Rewritten[], earlier: readonly Rewritten[]): string[] {
  const earlierRuns = new Map(earlier.map(({ id, runs }) => [id, runs]));
  return now.flatMap(({ id, text, runs }) => {
    const found = QUALITIES.flatMap((quality) => {
      const broken = (attempts: readonly Attempt[]) =>
        attempts.flatMap((attempt) => breaches(quality, text, attempt));
      return broken(earlierRuns.get(id) ?? []).length > 0 ? [] : broken(runs).slice(0, 1);
    });
    return found.map((breach) => `${id} now ${breach}`);
  });
}
