import { afterEach, expect, jest, test } from '@jest/globals';
import { Budget } from '../../src/panel/budget.js';
import { Dispatcher, seatClock } from '../../src/panel/dispatcher.js';

afterEach(() => jest.restoreAllMocks());

test("a seat's parts share one timeout, counted from the first that is put", async () => {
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
  const dispatcher = new Dispatcher(() => provider, new Budget({ usd: 1, tokens: 1 }));
  const replies = ['a', 'b'].flatMap((seat) => {
    const clock = seatClock();
    return [1, 2, 3].map(() => dispatcher.ask(spec, { seat, clock }, () => {}));
  });

  const reasons = (await Promise.all(replies)).map(({ reply }) => reply.reason ?? 'answered');
  expect(reasons.join(' ')).toBe('answered answered timeout answered answered timeout');
  expect(spent.join(' ')).toBe('a,0 a,1500 b,0 b,1500');
});
