import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { statusLine, statusOf } from '../../src/report/status.js';
import { aFinding, aRecord, aSeat } from '../support/records.js';
import { check } from './rendered.js';

test.each([
  [{}, 'success', '1 of 1 reviewer answered. No findings.'],
  [
    { findings: [aFinding({ severity: 'amber' })] },
    'success',
    '1 of 1 reviewer answered. Not blocking: 1 amber.',
  ],
  [
    { findings: [aFinding({ dismissed: { by: 'lead', reason: 'known' } })] },
    'success',
    '1 blocking finding dismissed by lead. 1 of 1 reviewer answered.',
  ],
  [{ seats: [] }, 'success', 'Nothing was reviewed: the change has no files.'],
  [{ verdict: 'fail', findings: [aFinding()] }, 'failure', '1 finding blocks the merge.'],
  [
    { verdict: 'incomplete', seats: [aSeat(), aSeat({ id: 'tests#1', reason: 'auth' })] },
    'error',
    'Incomplete: 1 of 2 reviewers could not answer: tests.',
  ],
  [
    { verdict: 'incomplete', findings: [aFinding({ ruling: 'unruled' })] },
    'error',
    'Incomplete: 1 unverified finding may block.',
  ],
])('status %# says why', (fields, state, description) => {
  expect(statusOf(aRecord(fields))).toEqual({ state, description });
});

test('any text becomes a description that GitHub takes', () => {
  check(
    fc.property(fc.string({ unit: 'binary', maxLength: 2000, size: 'max' }), (text) => {
      expect(statusLine(text)).toMatch(/^[^\n\ud800-\udfff]{0,140}$/);
    }),
    100,
  );
});
