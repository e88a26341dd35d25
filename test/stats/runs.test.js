import { expect, test } from '@jest/globals';
import { runsOf } from '../../src/memory/memory.js';
import { aRecord, aSeat } from '../support/records.js';

const at = (second) => `2026-01-02T03:04:${second}.000Z`;

test("a review is kept once, with its shards' seats and time, and without what it reused", () => {
  const shard = aRecord({
    provenance: { startedAt: at(10) },
    seats: [
      aSeat({ id: 'a#1', costUsd: 0.25 }),
      aSeat({ id: 'validator#1', reason: 'cancelled', asked: [] }),
    ],
  });
  const record = aRecord({
    provenance: { startedAt: at(30), durationMs: 500 },
    seats: [
      aSeat({ id: 'a#1', reused: true }),
      aSeat({ id: 'b#1', reason: 'quota', costUsd: null }),
      aSeat({ id: 'c#1', costUsd: null, fallback: { from: 'main', reason: 'timeout' } }),
      aSeat({ id: 'secrets#1', provider: null }),
      aSeat({ id: 'validator#1', asked: [], costUsd: 0.1 }),
    ],
  });
  const earlier = { id: at('00'), ms: 1, seats: [] };
  const runs = runsOf([{ runs: [earlier] }], record, [shard]);
  expect(runs).toEqual([
    earlier,
    {
      ...{ id: at(30), ms: 20_500 },
      seats: [
        { id: 'a#1', usd: 0.25 },
        { id: 'b#1', usd: 0, outage: 'quota', silent: true },
        { id: 'c#1', usd: null, outage: 'timeout' },
        { id: 'validator#1', usd: 0.1 },
      ],
    },
  ]);
  expect(runsOf([{ runs }], record, [shard])).toEqual(runs);
  expect(runsOf([{ runs }], aRecord({ seats: [aSeat({ reused: true })] }), [])).toEqual(runs);
});
