import { expect, test } from '@jest/globals';
import { addedTo, memoryOf, recall } from '../../src/record/memory.js';
import { aFinding, aRecord, aSeat } from '../support/records.js';

const seat = aSeat({ id: 'r#1', files: ['a.js'] });
const recordOf = (hash, ids) =>
  aRecord({
    seats: [seat],
    files: [{ path: 'a.js', hash }],
    findings: ids.map((id) => aFinding({ id, sources: [{ seat: 'r#1', index: 0 }] })),
  });

test.each([
  {
    rule: "a late run's answer is kept with its new finding",
    id: 'bbbbbbbb',
    count: 2,
    kept: true,
  },
  { rule: 'but not if what it said of a known one is lost', id: 'aaaaaaaa', count: 1, kept: false },
])('$rule', ({ id, count, kept }) => {
  const memory = addedTo(memoryOf(recordOf('before', ['aaaaaaaa'])), recordOf('late', [id]));
  const { hasAnswered } = recall([memory], seat, 'another change');
  expect([memory.findings.length, hasAnswered('late'), hasAnswered('before')]).toEqual([
    count,
    kept,
    true,
  ]);
});
