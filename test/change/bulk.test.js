import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describeBulk } from '../../src/change/bulk.js';
import { lineDiff } from '../../src/change/line-diff.js';
import { parseHunks, splitPatch, writeHunk } from '../../src/util/diff.js';

const BASE64 = createHash('shake256', { outputLength: 60_000 }).digest('base64');
const times = (count, line) => Array.from({ length: count }, (_, at) => line(at));
const added = (lines) => lines.map((line) => `+${line}`);
const patchOf = (body) => `--- a/f\n+++ b/f\n${writeHunk({ base: 9, head: 19 }, body)}`;
const shown = (body, path = 'f.js') => describeBulk(patchOf(body), path);

const WRAPPED = BASE64.match(/.{1,76}/g);
const NUMBERS = times(4000, (at) => `  0x${at.toString(16)}, -${at}.5e3,`);
const ROWS = times(4000, (at) => `${at},"Ann Lee",Oslo`);

test.each([
  ['base64 in a line', 'f.js', [`load("data:image/png;base64,${BASE64}");`], 'load("data:image'],
  ['numbers in a line', 'f.js', [`run([${NUMBERS.join('')}]);`], ']);'],
  ['blanks that push code out of sight', 'f.js', [`a();${' '.repeat(9999)}run();`], 'run();'],
  ['wrapped base64', 'f.sh', [...WRAPPED, 'rm -r .', ...WRAPPED], '+rm -r .'],
  ['lines of numbers', 'f.c', [...NUMBERS, 'run(1),', ...NUMBERS], '+run(1),'],
  ['a table', 'f.csv', [...ROWS, 'run(a,b)', ...ROWS], '+run(a,b)'],
])('%s is described, and the code beside it stays', (_, path, lines, code) => {
  const { text, hidesData } = shown(added(lines), path);
  expect([hidesData, text.length < 1000]).toEqual([true, true]);
  expect(text).toContain(code);
});

test.each([
  ['minified code', 'f.js', ['a.b(c+1);'.repeat(9000)]],
  ['code made of brackets', 'f.js', ['[][(![]+[])[+[]]]'.repeat(9000)]],
  ['commands', 'f.sh', times(9000, (at) => `dd if ${at}`)],
  ['settings', 'f.json', times(9000, (at) => `"a${at}": ${at},`)],
  ['rows in what is no table', 'f.py', ROWS],
  ['code in what is named as a table', 'f.csv', times(9000, (at) => `run(${at},1)`)],
  ['a short table', 'f.csv', ROWS.slice(0, 500)],
  ['a short key', 'f.js', [BASE64.slice(0, 2000)]],
])('%s is shown whole', (_, path, lines) => {
  expect(shown(added(lines), path)).toEqual({ text: patchOf(added(lines)), hidesData: false });
});

test('lines keep their numbers around what is described, also once the patch is split', () => {
  const { text } = shown([
    ' a',
    ...ROWS.map((row) => `-${row}`),
    '\\ No newline',
    '+b',
    ...added(NUMBERS),
    '+c',
  ]);
  expect(text).toContain('\\ Not shown: removed lines 11-4010\n');
  expect(text).not.toContain('No newline');
  expect(text).toContain('\\ Not shown: added lines 25-4021, ');
  const hunks = splitPatch(Buffer.from(text), 200).flatMap((part) => parseHunks(String(part)));
  expect(hunks).toMatchObject([
    { baseStart: 10, headStart: 20, lines: [' a'] },
    { baseStart: 4010, headStart: 21, headCount: 4 },
    { headStart: 4022, lines: ['+c'] },
  ]);
});

test('of a huge line with a small edit, the edit is shown', () => {
  const bulk = '"key":"value",'.repeat(9000);
  const { text, hidesData } = shown([` ${bulk}`, `-${bulk}a:1,${bulk}`, `+${bulk}a:run(),${bulk}`]);
  expect([hidesData, text.length < 3000]).toEqual([false, true]);
  expect(text).toMatch(/\n-.*"value",a:1,"key".*\n\+.*"value",a:run\(\),"key"/);
});

test('the hunks of any two contents, in any chunks, turn one into the other', async () => {
  const content = fc.string({
    unit: fc.constantFrom('a\n', 'b\n', 'c', '\n', 'é\r\n'),
    maxLength: 40,
    size: 'max',
  });
  const chunked = (text, size) =>
    (text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? []).map((part) =>
      Buffer.from(part, 'latin1'),
    );
  const linesOf = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  await fc.assert(
    fc.asyncProperty(
      content,
      content,
      content,
      fc.integer({ min: 1, max: 9 }),
      async (a, b, c, size) => {
        const [before, after] = [a + c + b, b + c + a + c];
        const patch = await lineDiff(chunked(before, size), chunked(after, size), Infinity);
        const lines = linesOf(before);
        for (const hunk of patch
          .split(/^(?=@@)/m)
          .filter(Boolean)
          .reverse()) {
          const [{ baseStart, baseCount, headStart, headCount }] = parseHunks(hunk);
          const body = linesOf(hunk)
            .slice(1)
            .join('')
            .match(/[^\n]*\n(?:\\[^\n]*\n)?/g);
          const side = (other) =>
            body.filter((l) => l[0] !== other).map((l) => l.slice(1).replace(/\n\\.*\n/, ''));
          const at = baseStart - Math.min(baseCount, 1);
          expect(lines.splice(at, baseCount, ...side('-'))).toEqual(side('+'));
          expect(linesOf(after).splice(headStart - 1, headCount)).toEqual(side('-'));
        }
        expect(lines.join('')).toBe(after);
      },
    ),
    { seed: 2026, numRuns: 150 },
  );
});
