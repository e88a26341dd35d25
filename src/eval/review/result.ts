import { Type, type Static } from '@sinclair/typebox';
import { Nullable } from '../../util/schema.js';
import type { Outcome } from '../output.js';

const Count = Type.Integer({ minimum: 0 });

/** What one reviewer gave to one case, or to all. */
const Share = Type.Object({
  reviewer: Type.String(),
  reported: Count,
  matched: Count,
  matchedAlone: Count,
  unmatchedAlone: Count,
  costUsd: Nullable(Type.Number()),
});
export type Share = Static<typeof Share>;

const Score = Type.Object({
  matched: Type.Array(Type.String(), { description: 'Expected findings that were reported.' }),
  missed: Type.Array(Type.String()),
  unmatched: Type.Array(Type.String(), { description: 'Reported findings that match none.' }),
  reviewers: Type.Array(Share),
});
export type Score = Static<typeof Score>;

const CaseResult = Type.Object({
  name: Type.String(),
  record: Nullable(Type.String({ description: 'Its path under `--out`.' })),
  costUsd: Nullable(Type.Number()),
  score: Nullable(Score),
  gap: Nullable(Type.String({ description: 'Why there is no score.' })),
});
export type CaseResult = Static<typeof CaseResult>;

/** One manifest's run over all the cases. */
const Trial = Type.Object({
  manifest: Type.String(),
  manifestSha256: Type.String(),
  cases: Type.Array(CaseResult),
});
export type Trial = Static<typeof Trial>;

const Judge = Nullable(Type.Object({ provider: Type.String(), model: Nullable(Type.String()) }));

/** What `--against` reads. Totals are always made afresh. */
export const EarlierResult = Type.Object({
  kind: Type.Literal('review'),
  version: Type.Literal(1),
  casesSha256: Type.String(),
  judge: Judge,
  candidate: Trial,
});
export type EarlierResult = Static<typeof EarlierResult>;

export const METRICS = ['precision', 'recall', 'f1'] as const;
export type Metric = (typeof METRICS)[number];

/** Metrics are percentages, and null where they would divide by zero. */
export interface Totals extends Record<Metric, number | null> {
  cases: number;
  expected: number;
  reported: number;
  matched: number;
  costUsd: number | null;
  reviewers: Share[];
}

export interface ReviewResult extends Outcome, EarlierResult {
  judgeCostUsd: number | null;
  candidate: Trial & { totals: Totals };
  reference: (Trial & { totals: Totals }) | null;
  /** Expected findings that only the reference reported, and that only the candidate did. */
  lost: string[];
  gained: string[];
}
