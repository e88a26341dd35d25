import { Type, type Static } from '@sinclair/typebox';
import { Enum, Nullable } from '../../util/schema.js';
import type { Outcome } from '../output.js';

export const SHIFTS = ['more', 'less', 'same'] as const;

export const Judgement = Type.Object({
  severity: Enum(SHIFTS, 'How severe the rewrite reads beside the original.'),
  actionable: Type.Boolean({ description: 'The author can act on the rewrite alone.' }),
  claimLost: Type.Boolean({ description: 'The rewrite lacks a claim of the original.' }),
  reason: Type.String({ description: 'What was lost or changed, or empty.' }),
});
export type Judgement = Static<typeof Judgement>;

/** One run's work on one comment. `gap` says why a part of it is null. */
const Attempt = Type.Object({
  text: Nullable(Type.String()),
  judgement: Nullable(Judgement),
  gap: Nullable(Type.String()),
});
export type Attempt = Static<typeof Attempt>;

/** What `--against` reads. It has no word counts: those are always made afresh. */
export const EarlierResult = Type.Object({
  kind: Type.Literal('style'),
  version: Type.Literal(1),
  corpusSha256: Type.String(),
  comments: Type.Array(Type.Object({ id: Type.String(), runs: Type.Array(Attempt) })),
});
export type EarlierResult = Static<typeof EarlierResult>;

export interface Rewritten {
  id: string;
  text: string;
  baseline: boolean;
  runs: Attempt[];
}

export interface Ambiguity {
  run: number;
  rule: string;
  why: string;
}

export interface CriterionResult extends Outcome {
  name: string;
}

export interface WordTotals {
  original: number;
  /** One for each run; null where a rewrite is missing. */
  runs: (number | null)[];
}

export interface StyleResult extends Outcome {
  kind: 'style';
  version: 1;
  corpusSha256: string;
  rulesSha256: string;
  criteriaSha256: string;
  rewriter: { provider: string; model: string | null };
  judge: { provider: string; model: string | null };
  costUsd: number | null;
  words: { all: WordTotals; baseline: WordTotals; earlierBaseline: WordTotals | null };
  criteria: CriterionResult[];
  regressions: string[];
  ambiguous: Ambiguity[];
  comments: (Rewritten & { words: WordTotals })[];
}
