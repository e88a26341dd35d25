import { Type, type Static } from '@sinclair/typebox';
import { Enum, Exact, Nullable } from '../util/schema.js';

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

const Name = Exact(Type.String());
const Paths = (description: string) => Exact(Type.Array(Type.String(), { description }));

/** What an answer or a ruling rests on. It holds for as long as that does. */
export const Basis = Type.Object({
  at: Exact(Type.String({ description: 'The revision that it was given on.' })),
  key: Exact(Type.String({ description: 'Of the settings of whoever gave it.' })),
  looked: Nullable(
    Type.Object(
      { paths: Paths('Short hashes.'), searches: Type.Array(Type.String()) },
      { description: 'What was read besides the diff. Null stands for everything.' },
    ),
  ),
  lessons: Type.Optional(
    Exact(Type.Array(Type.String(), { description: 'Ids of the lessons that a ruling weighed.' })),
  ),
});
export type Basis = Static<typeof Basis>;

/** A seat's standing answer, which a run with an outage takes over from an earlier one. */
export const Answer = Type.Object({
  ...Basis.properties,
  unread: Paths('Short hashes of the files that it does not cover.'),
  onlyUnder: Type.Optional(
    Enum(['red', 'amber', 'never'], 'Findings that do not block under this were forgotten.'),
  ),
});
export type Answer = Static<typeof Answer>;

export const Seat = Type.Object({
  id: Name,
  reviewer: Name,
  outcome: Enum(['answered', 'could-not-answer', 'not-applicable']),
  reason: Nullable(Enum(REASONS)),
  detail: Type.String({
    description:
      'What went wrong, why the seat does not apply, or what its answer had to do without.',
  }),
  remedy: Type.Optional(Type.String({ description: 'In place of the usual one for its reason.' })),
  reused: Type.Boolean({ description: 'Its whole answer comes from an earlier run.' }),
  files: Paths('The files that it answers for.'),
  asked: Paths('Those of them that it was asked about in this run.'),
  unread: Paths('Those of them that it has not answered on.'),
  findings: Type.Integer({ description: 'How many findings it gave in this run.' }),
  older: Type.Integer({ description: "A report's results on lines that the change left alone." }),
  provider: Nullable(Name),
  model: Nullable(Name),
  fallback: Nullable(
    Type.Object(
      { from: Name, reason: Enum(REASONS) },
      { description: 'The provider that failed first; `provider` is then the fallback.' },
    ),
  ),
  promptSha256: Nullable(Name),
  key: Exact(Type.String({ description: 'Answers are reused only under the same key.' })),
  answer: Nullable(Answer),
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
