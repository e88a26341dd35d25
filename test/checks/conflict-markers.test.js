import { expect, test } from '@jest/globals';
import { brief, changed, check } from './change.js';

const [OPEN, BASE, MIDDLE, CLOSE] = ['<', '|', '=', '>'].map((mark) => mark.repeat(7));
const CONFLICT = `${OPEN} HEAD\nours\n${MIDDLE}\ntheirs\n${CLOSE} topic\n`;
const FENCE = '```';

test.each([
  ['a conflict is one finding', 'a.js', `x\n${CONFLICT}`, ['red 2']],
  ['diff3 style is one', 'a.js', `${OPEN} a\n${BASE} b\n${MIDDLE}\n${CLOSE} c`, ['red 1']],
  ['CRLF hides nothing', 'a.js', CONFLICT.replaceAll('\n', '\r\n'), ['red 1']],
  ['a forgotten last marker counts', 'a.js', `x\n${CLOSE} topic`, ['red 2']],
  ['a conflict in Markdown prose counts', 'a.md', CONFLICT, ['red 1']],
  ['an underline is no marker', 'a.rst', `Install\n${MIDDLE}\n`, []],
  ['a longer rule is no marker', 'a.txt', `${OPEN}<<< banner\n${CLOSE}>>> banner`, []],
  ['an indented example is no marker', 'a.rst', CONFLICT.replace(/^/gm, '    '), []],
  ['a fenced example is no marker', 'a.md', `${FENCE}text\n${CONFLICT}${FENCE}\n`, []],
  ['a shorter fence closes nothing', 'a.md', `~~~~\n~~~\n${CONFLICT}~~~~\n`, []],
  ['a closed fence excuses nothing after it', 'a.md', `~~~\n~~~\n${CONFLICT}`, ['red 3']],
  ['an unclosed fence excuses nothing', 'a.md', `${FENCE}\n${CONFLICT}`, ['red 2']],
  ['a fence in code excuses nothing', 'a.py', `${FENCE}\n${CONFLICT}${FENCE}`, ['red 2']],
  ["an agent's edit format is no marker", 'a.py', `${OPEN} SEARCH\n${CLOSE} REPLACE`, []],
])('%s', async (_, path, text, want) => {
  expect(brief(await check('conflict-markers', changed(path, text)))).toEqual(want);
});

test('a finding covers one conflict, and the fourth all that are left', async () => {
  expect(await check('conflict-markers', changed('a.js', CONFLICT.repeat(60)))).toMatchObject([
    { startLine: 1, endLine: 5, quote: `${OPEN} HEAD` },
    { startLine: 6, endLine: 10 },
    { startLine: 11, endLine: 15 },
    { startLine: 16, endLine: 300, body: expect.stringContaining('57 conflicts') },
  ]);
});

test('markers that were already there are not reported', async () => {
  expect(await check('conflict-markers', changed('a.js', CONFLICT, [2]))).toEqual([]);
});

test('a fence that opens outside the hunk still makes an example', async () => {
  const file = changed('a.md', `${FENCE}\n${'x\n'.repeat(9)}${OPEN} HEAD\n${FENCE}`);
  file.hunks = [{ headStart: 11, lines: [`+${OPEN} HEAD`] }];
  expect(await check('conflict-markers', file)).toEqual([]);
});
