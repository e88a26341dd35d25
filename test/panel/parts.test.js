import { expect, test } from '@jest/globals';
import { splitIntoParts } from '../../src/panel/parts.js';

const files = (count) =>
  Array.from({ length: count }, (_, n) => ({ path: `f${n}`, patch: Buffer.alloc(1000) }));

test.each([
  { rule: 'a diff that fits stays whole', count: 100, wanted: null, sizes: [100] },
  { rule: 'so does one near the wanted size', count: 14, wanted: 10_000, sizes: [14] },
  { rule: 'a larger one is divided evenly', count: 27, wanted: 10_000, sizes: [9, 9, 9] },
  { rule: 'into eight parts at most', count: 400, wanted: 10_000, sizes: Array(8).fill(50) },
  { rule: 'unless room is short', count: 20, wanted: 10_000, room: 8000, sizes: [8, 8, 4] },
])('$rule', ({ count, wanted, room = Infinity, sizes }) => {
  const { parts } = splitIntoParts(files(count), room, wanted);
  expect(parts.map(({ paths }) => paths.length)).toEqual(sizes);
});
