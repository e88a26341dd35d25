import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { renderTerminal, wrap } from '../../src/report/terminal.js';
import { aBusyRecord, aRecordSaying } from './busy-record.js';
import { awkwardText, check } from './rendered.js';

const plain = (record, width = 100) => renderTerminal(record, { colour: false, width });

test.each([
  'Rollcall: fail\n1 finding blocks the merge.',
  '? security           0 of 1  unknown',
  'security#1 never started: `codex` is not installed.\n    Install it,',
  '> 3 │+   return total / items.length;',
  'Suggested:\n        return items.length === 0',
  'vendor/lib: submodule',
  'so this is a full review',
  '$0.12',
])('the terminal shows %j', (words) => {
  expect(plain(aBusyRecord())).toContain(words);
});

test('it gives no advice to comment, and nothing that was withheld', () => {
  expect(plain(aBusyRecord())).not.toMatch(/\/review|Pruned/);
});

test('colour changes nothing but colour', () => {
  const coloured = renderTerminal(aBusyRecord(), { colour: true, width: 100 });
  expect(coloured).toContain('\x1b[31m');
  expect(stripVTControlCharacters(coloured)).toBe(plain(aBusyRecord()));
});

test.each([20, 40, 80])('no line is wider than %i', (width) => {
  expect(
    plain(aBusyRecord(), width)
      .split('\n')
      .filter((line) => line.length > width),
  ).toEqual([]);
});

test('a wide character takes two columns', () => {
  expect(wrap('表表表 ab', 5)).toEqual(['表表', '表 ab']);
});

test('no outside text moves the cursor or issues a workflow command', () => {
  check(
    fc.property(awkwardText, awkwardText, (one, other) => {
      expect(plain(aRecordSaying(one, other), 40)).not.toMatch(
        /(?!\n)[\p{Cc}\p{Bidi_Control}]|^\s*::|##\[/mu,
      );
    }),
    100,
  );
});
