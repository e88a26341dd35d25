import { expect, test } from '@jest/globals';
import { Failed } from '../../../src/providers/http/failure.js';
import { createRetry } from '../../../src/providers/http/retry.js';

const deadline = { endsAt: Infinity };
const settle = () => new Promise((done) => setImmediate(done));

/** Seat a fails once, and seat b starts while a waits. Gives who then tried, in order. */
async function order(failure) {
  const retry = createRetry();
  const tries = [];
  const a = retry(async () => (tries.push('a') === 1 ? failure : 'answer'), deadline);
  await settle();
  const b = retry(async () => tries.push('b'), deadline);
  await settle();
  const early = [...tries];
  await Promise.all([a, b]);
  return { early, all: tries.sort() };
}

test('a rate limit that one seat meets holds the others too', async () => {
  expect(await order(new Failed('rate-limit', 'slow down', 300))).toEqual({
    early: ['a'],
    all: ['a', 'a', 'b'],
  });
});

test("one seat's broken connection holds nobody else", async () => {
  expect((await order(new Failed('unavailable', 'reset', 300))).early).toEqual(['a', 'b']);
});
