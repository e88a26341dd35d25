import { expect, test } from '@jest/globals';
import { withFallbacks } from '../../src/panel/fallback.js';

const first = { name: 'a', next: { name: 'b', next: { name: 'c', next: null } } };

test.each([
  [{}, null, 'a'],
  [{ a: 'quota' }, null, 'a b'],
  [{ a: 'auth', b: 'unavailable' }, null, 'a b c'],
  [{ a: 'timeout', b: 'rate-limit', c: 'quota' }, null, 'a b c'],
  [{ a: 'refused' }, null, 'a'],
  [{ a: 'budget' }, null, 'a'],
  [{ a: 'quota', b: 'invalid-answer' }, null, 'a b'],
  [{ a: 'quota' }, 'named', 'a named'],
  [{ a: 'quota', named: 'crashed' }, 'named', 'a named b'],
  [{ a: 'refused', named: 'crashed' }, 'named', 'a named'],
])('with the failures %j and the fallback %s, it asks %s', async (failures, named, order) => {
  const result = await withFallbacks(first, named && { name: named }, async ({ name }) => ({
    name,
    silence: failures[name] ? { reason: failures[name] } : null,
    usage: { tokens: null, usd: 1 },
  }));
  const asked = order.split(' ');
  expect(result.tries.map(({ name }) => name)).toEqual(asked);
  expect(result).toMatchObject({
    provider: { name: asked.at(-1) },
    fallback: asked.length > 1 ? { from: 'a', reason: failures.a } : null,
    usage: { usd: asked.length },
  });
  expect(result.silence?.reason).toBe(failures[asked.at(-1)]);
});
