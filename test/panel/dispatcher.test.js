import { afterEach, expect, jest, test } from '@jest/globals';
import { Budget } from '../../src/panel/budget.js';
import { Dispatcher, SeatClock } from '../../src/panel/dispatcher.js';
import { Secrets } from '../../src/secrets/secrets.js';

afterEach(() => jest.restoreAllMocks());

test("a seat's parts share one timeout, which waiting for another seat does not use up", async () => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const spent = [];
  const provider = {
    async ask({ seat, spentMs }) {
      spent.push([seat, spentMs]);
      now += 1500;
      return { kind: 'answered', answer: null };
    },
  };
  const spec = { type: 'command', timeout: 2, concurrency: 1, price: null };
  const dispatcher = new Dispatcher(
    () => provider,
    new Budget({ usd: 1, tokens: 1 }),
    new Secrets({}),
  );
  const texts = { brief: '', instruction: '', diff: Buffer.alloc(0), files: [] };
  const clocks = { a: new SeatClock(), b: new SeatClock() };
  const replies = [...'ababab'].map((seat) =>
    dispatcher.ask(spec, { ...texts, seat, clock: clocks[seat] }, () => {}),
  );

  const reasons = (await Promise.all(replies)).map(({ reply }) => reply.reason ?? 'answered');
  expect(reasons.join(' ')).toBe('answered answered answered answered timeout timeout');
  expect(spent.join(' ')).toBe('a,0 b,0 a,1500 b,1500');
});
