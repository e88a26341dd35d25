import { expect, test } from '@jest/globals';
import { decide, contradictions } from '../../src/run/verdict.js';
import { aFinding, aRecord, aSeat } from '../support/records.js';

const silent = aSeat({ id: 'security#1', reason: 'quota' });
const optional = (name) => ({ name, kind: 'provider', required: false, quorum: 1 });
const dismissed = { by: 'someone', reason: 'fine' };

test.each([
  { rule: 'every seat answered and nothing stands', record: {}, verdict: 'pass' },
  { rule: 'silence is not approval', record: { seats: [aSeat(), silent] }, verdict: 'incomplete' },
  {
    rule: 'a blocker comes before a gap',
    record: { seats: [silent], findings: [aFinding()] },
    verdict: 'fail',
  },
  {
    rule: 'placement never excuses',
    record: { findings: [aFinding({ placement: 'withheld' })] },
    verdict: 'fail',
  },
  {
    rule: 'amber is below red',
    record: { findings: [aFinding({ severity: 'amber' })] },
    verdict: 'pass',
  },
  {
    rule: 'unless fail-on says amber',
    record: { rules: { failOn: 'amber' }, findings: [aFinding({ severity: 'amber' })] },
    verdict: 'fail',
  },
  {
    rule: 'never fails on nothing',
    record: { rules: { failOn: 'never' }, findings: [aFinding()] },
    verdict: 'pass',
  },
  {
    rule: 'but still wants answers',
    record: { rules: { failOn: 'never' }, seats: [silent] },
    verdict: 'incomplete',
  },
  {
    rule: 'a dismissed finding does not count',
    record: { findings: [aFinding({ dismissed })] },
    verdict: 'pass',
  },
  {
    rule: 'an unruled blocker is a gap',
    record: { findings: [aFinding({ ruling: 'unruled' })] },
    verdict: 'incomplete',
  },
  {
    rule: 'an unruled amber is none',
    record: { findings: [aFinding({ ruling: 'unruled', severity: 'amber' })] },
    verdict: 'pass',
  },
  {
    rule: 'a file too large is a gap',
    record: { absent: [{ path: 'b', reason: 'too-large' }] },
    verdict: 'incomplete',
  },
  {
    rule: "an ignored one is the owner's choice",
    record: { absent: [{ path: 'b', reason: 'ignored' }] },
    verdict: 'pass',
  },
  {
    rule: 'a reviewer with nothing to do is excused',
    record: { seats: [aSeat({ outcome: 'not-applicable' })] },
    verdict: 'pass',
  },
  {
    rule: 'a required reviewer with no seat is not',
    record: { rules: { reviewers: [{ ...optional('lost'), required: true }] } },
    verdict: 'incomplete',
  },
  {
    rule: 'a file that only a silent optional reviewer had is a gap',
    record: { seats: [silent], rules: { reviewers: [optional('security')] } },
    verdict: 'incomplete',
  },
  {
    rule: 'so is a blocker that the marker lost',
    record: { lostBlockers: 1 },
    verdict: 'incomplete',
  },
])('$rule', ({ record, verdict }) => {
  const decided = decide(aRecord(record));
  expect([decided.verdict, decided.reasons.length > 0]).toEqual([verdict, verdict !== 'pass']);
});

test.each([
  { edit: 'a changed verdict', record: { findings: [aFinding()] }, says: /says pass.*give fail/ },
  {
    edit: 'a deleted finding',
    record: { seats: [aSeat({ findings: 1 })] },
    says: /finding 0 of correctness#1 is missing/,
  },
  {
    edit: 'a lowered severity',
    record: { findings: [{ ...aFinding(), severity: 'nit' }] },
    says: /milder/,
  },
  {
    edit: 'a ruling from nobody',
    record: { findings: [aFinding({ ruling: 'reject' })] },
    says: /no validator/,
  },
  {
    edit: 'a silence turned answer',
    record: { seats: [aSeat(), { ...silent, outcome: 'answered' }] },
    says: /marked as answered/,
  },
  {
    edit: 'a reviewer struck from the rules',
    record: { seats: [aSeat(), silent], rules: { reviewers: [optional('correctness')] } },
    says: /no reviewer in the rules/,
  },
])('verifying finds $edit', ({ record, says }) => {
  expect(contradictions(aRecord(record))).toEqual([expect.stringMatching(says)]);
});
