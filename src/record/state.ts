import { Type, type Static } from '@sinclair/typebox';
import { Finding } from '../domain/finding.js';
import { Enum, Nullable } from '../util/schema.js';
import { REASONS, Seat } from '../domain/seat.js';
import type { Memory } from './memory.js';

const StoredFinding = Type.Pick(Finding, [
  'id',
  'path',
  'startLine',
  'endLine',
  'side',
  'quote',
  'severity',
  'category',
  'title',
  'body',
  'suggestion',
  'witness',
  'origin',
  'foundBy',
  'ruling',
  'rulingReason',
  'dismissed',
  'refusal',
  'tracking',
]);

/** Version 1 of a memory as it is stored in a review. Later releases must go on reading it. */
export const State = Type.Object({
  head: Type.String(),
  wholeHash: Type.String(),
  verdict: Enum(['pass', 'fail', 'incomplete']),
  askedPanel: Nullable(Type.String()),
  spentUsd: Type.Number({ minimum: 0 }),
  lostBlockers: Type.Integer({ minimum: 0 }),
  toolsShed: Type.Optional(Type.Boolean()),
  hashes: Type.Array(Type.String()),
  seats: Type.Array(
    Type.Object({
      id: Type.String(),
      key: Type.String(),
      answered: Type.String({ description: 'A 0 or a 1 for each of `hashes`.' }),
      whole: Type.Boolean(),
      silence: Nullable(Type.Object({ reason: Enum(REASONS), detail: Type.String() })),
      standIn: Type.Optional(Type.Pick(Seat, ['provider', 'model', 'fallback'])),
    }),
  ),
  findings: Type.Array(StoredFinding),
  good: Type.Array(Type.Object({ seat: Type.String(), text: Type.String() })),
});
export type State = Static<typeof State>;

export function toState(memory: Memory): State {
  const hashes = [...new Set(memory.seats.flatMap(({ answered }) => [...answered]))];
  const stored = Object.keys(StoredFinding.properties) as (keyof Finding)[];
  return {
    ...memory,
    hashes,
    seats: memory.seats.map((seat) => ({
      ...seat,
      answered: hashes.map((hash) => Number(seat.answered.has(hash))).join(''),
    })),
    findings: memory.findings.map(
      (finding) =>
        Object.fromEntries(stored.map((key) => [key, finding[key]])) as State['findings'][number],
    ),
  };
}

export function fromState({ hashes, ...state }: State): Memory {
  return {
    ...state,
    seats: state.seats.map((seat) => ({
      ...seat,
      answered: new Set(hashes.filter((_, index) => seat.answered[index] === '1')),
    })),
    findings: state.findings.map((finding) => ({
      ...finding,
      reference: null,
      sources: [],
      agreement: Math.max(1, finding.foundBy.length),
      carried: true,
      evidence: [],
      placement: 'summary',
      anchor: null,
      threadUrl: null,
      excerpt: [],
    })),
  };
}
