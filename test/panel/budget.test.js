import { expect, test } from '@jest/globals';
import { setImmediate as turn } from 'node:timers/promises';
import { Budget, dollarsOf, sumUsage } from '../../src/panel/budget.js';

const usd = (amount) => ({ usd: amount, tokens: 1 });

function admitting(budget, count) {
  const tickets = [];
  for (let n = 0; n < count; n++)
    void budget.admit('paid', usd(0.01)).then((ticket) => tickets.push(ticket));
  return tickets;
}

test('with no limit, nobody waits', async () => {
  const tickets = admitting(new Budget({ usd: Infinity, tokens: Infinity }), 5);
  await turn();
  expect(tickets).toHaveLength(5);
});

test('the first request goes alone, and its cost says how many may follow at once', async () => {
  const tickets = admitting(new Budget({ usd: 3.5, tokens: Infinity }), 5);
  await turn();
  expect(tickets).toHaveLength(1);
  expect(tickets[0].charge(usd(1))).toBe(true);
  await turn();
  expect(tickets).toHaveLength(3);

  expect(tickets[1].charge(usd(2.5))).toBe(false);
  await turn();
  expect(tickets.slice(3)).toEqual([null, null]);
});

test('a request whose input alone is too dear never starts', async () => {
  expect(await new Budget({ usd: 1, tokens: Infinity }).admit('paid', usd(1.5))).toBeNull();
});

test('a free provider neither waits, nor is refused, nor vouches for a dear one', async () => {
  const budget = new Budget({ usd: 1, tokens: Infinity });
  (await budget.admit('free', usd(0))).charge(usd(0));
  const tickets = admitting(budget, 3);
  await turn();
  expect(tickets).toHaveLength(1);
  tickets[0].charge(usd(5));
  expect((await budget.admit('free', usd(0))).charge(usd(0))).toBe(true);
});

test('a first request that ends with no cost does not make the rest go one by one', async () => {
  const tickets = admitting(new Budget({ usd: 100, tokens: Infinity }), 4);
  await turn();
  tickets[0].close();
  await turn();
  expect(tickets).toHaveLength(4);
});

const tokens = { input: 1e6, cacheRead: 1e6, cacheWrite: 1e6, output: 1e6 };
const price = { input: 1, cacheRead: 0.1, cacheWrite: 1.25, output: 5 };

test.each([
  { rule: 'each kind of token has its price', price, usage: { tokens, usd: 99 }, dollars: 7.35 },
  {
    rule: "without a price, the provider's figure",
    price: null,
    usage: { tokens, usd: 2 },
    dollars: 2,
  },
  { rule: 'without either, unknown', price: null, usage: { tokens, usd: null }, dollars: null },
  { rule: 'without a count, unknown', price, usage: { tokens: null, usd: null }, dollars: null },
])('$rule', ({ usage, dollars, ...spec }) => expect(dollarsOf(spec, usage)).toBe(dollars));

test('one unknown cost makes the sum unknown', () => {
  expect(
    sumUsage([
      { tokens, usd: 1 },
      { tokens: null, usd: null },
    ]),
  ).toEqual({ tokens, usd: null });
});

test.each([
  [100, 100],
  [101, 505],
])('a request of %i input tokens, cached ones included, costs %i millionths', (input, cost) => {
  const rates = (rate) => ({ input: rate, cacheRead: rate, cacheWrite: rate, output: 0 });
  const spec = { price: { ...rates(1), long: { ...rates(5), overTokens: 100 } } };
  const used = { input: input - 60, cacheRead: 50, cacheWrite: 10, output: 500 };
  expect(dollarsOf(spec, { tokens: used, usd: null })).toBe(cost / 1e6);
});
