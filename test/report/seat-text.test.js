import { expect, test } from '@jest/globals';
import { describeSeat } from '../../src/report/seat-text.js';
import { aSeat } from '../support/records.js';

test.each([
  [{}, 'ran and reported nothing'],
  [{ findings: 2, older: 1 }, 'answered with 2 findings; 1 older result on unchanged lines'],
  [{ reused: true }, 'answer reused from an earlier run'],
  [
    { files: ['a', 'b'], asked: ['a'] },
    'ran and reported nothing (earlier answers reused for 1 file)',
  ],
  [{ id: 'validator#1' }, 'answered'],
  [{ outcome: 'not-applicable', detail: 'no file matches' }, 'not applicable: no file matches'],
  [
    { reason: 'crashed', detail: 'exit code 2:\noops' },
    'ran and did not answer: it crashed (exit code 2: oops)',
  ],
  [
    { reason: 'budget', files: ['a', 'b'], unread: ['b'] },
    'stopped early: the budget is spent; read only 1 of its 2 files',
  ],
  [
    { reason: 'no-credentials', fallback: { from: 'first', reason: 'crashed' } },
    'never started: it has no credentials; also tried its fallback `main`, after `first` could not answer: it crashed',
  ],
])('a seat with %j is described in one line', (fields, want) => {
  expect(describeSeat(aSeat(fields))).toBe(want);
});
