import { Type, type Static } from '@sinclair/typebox';
import { Enum, Nullable } from '../util/schema.js';

export const NEVER_STARTED = [
  'not-installed',
  'no-credentials',
  'missing-report',
  'budget',
] as const;
export const REASONS = [
  ...NEVER_STARTED,
  'auth',
  'quota',
  'rate-limit',
  'unavailable',
  'request-rejected',
  'too-large',
  'timeout',
  'crashed',
  'truncated',
  'refused',
  'invalid-answer',
  'cancelled',
] as const;
export type Reason = (typeof REASONS)[number];

export const VALIDATOR = 'validator';
export const reviewerOf = (seatId: string): string => seatId.replace(/#\d+$/, '');

export const Tokens = Type.Object({
  input: Type.Number({ description: 'Input that was neither read from nor written to a cache.' }),
  cacheRead: Type.Number(),
  cacheWrite: Type.Number(),
  output: Type.Number(),
});
export type Tokens = Static<typeof Tokens>;

const Paths = (description: string) => Type.Array(Type.String(), { description });

export const Seat = Type.Object({
  id: Type.String(),
  reviewer: Type.String(),
  outcome: Enum(['answered', 'could-not-answer', 'not-applicable']),
  reason: Nullable(Enum(REASONS)),
  detail: Type.String({
    description:
      'What went wrong, why the seat does not apply, or what its answer had to do without.',
  }),
  reused: Type.Boolean({ description: 'Its whole answer comes from an earlier run.' }),
  files: Paths('The files that it answers for.'),
  asked: Paths('Those of them that it was asked about in this run.'),
  unread: Paths('Those of them that it has not answered on.'),
  findings: Type.Integer({ description: 'How many findings it gave in this run.' }),
  older: Type.Integer({ description: "A report's results on lines that the change left alone." }),
  provider: Nullable(Type.String()),
  model: Nullable(Type.String()),
  fallback: Nullable(
    Type.Object(
      { from: Type.String(), reason: Enum(REASONS) },
      { description: 'The provider that failed first; `provider` is then the fallback.' },
    ),
  ),
  promptSha256: Nullable(Type.String()),
  key: Type.String({ description: 'Answers are reused only under the same key.' }),
  startMs: Type.Number({ description: 'Since the run began.' }),
  durationMs: Type.Number(),
  tokens: Nullable(Tokens),
  costUsd: Nullable(Type.Number({ description: 'Null when unknown, which is not zero.' })),
});
export type Seat = Static<typeof Seat>;

/** What a run tells its caller as it goes. Any text in it is already masked. */
export type Progress =
  | { kind: 'stage'; text: string }
  | { kind: 'note'; text: string }
  | { kind: 'seat-start'; seat: string; files: number }
  | { kind: 'seat-end'; seat: Seat };
