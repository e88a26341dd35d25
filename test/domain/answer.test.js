import { expect, test } from '@jest/globals';
import { reviewFormat } from '../../src/domain/answer.js';

const least = { path: 'a', severity: 'red', title: 'Fault' };
const witness = { kind: 'trace', subject: '', detail: '', anchors: [] };
const whole = {
  ...least,
  startLine: 1,
  endLine: 1,
  side: 'head',
  quote: '',
  category: '',
  body: '',
  witness,
};
const read = (finding, from = 'command') => reviewFormat.read({ findings: [finding] }, from);

test.each([
  { rule: 'an enum may have any case', given: { severity: 'RED' }, claim: { severity: 'red' } },
  {
    rule: 'null and unknown keys are nothing',
    given: { body: null, mood: 1 },
    claim: { body: '' },
  },
  {
    rule: 'line 0 is the whole file',
    given: { startLine: 0, endLine: 0 },
    claim: { startLine: null, endLine: null },
  },
  { rule: 'one line is a range', given: { startLine: 4 }, claim: { startLine: 4, endLine: 4 } },
  {
    rule: 'a reversed range is put right',
    given: { startLine: 9, endLine: 2 },
    claim: { startLine: 2, endLine: 9 },
  },
  {
    rule: "a command's witness may be a sketch",
    given: { witness: { kind: 'trace' } },
    claim: { witness },
  },
  { rule: 'an empty suggestion is none', given: { suggestion: '' }, claim: { suggestion: null } },
])('$rule', ({ given, claim }) => {
  expect(read({ ...least, ...given })).toMatchObject({ ok: true, value: { findings: [claim] } });
});

test('a model owes a witness, and a command does not', () => {
  const bare = { ...whole, witness: undefined };
  expect([read(whole, 'model').ok, read(bare).ok]).toEqual([true, true]);
  expect(read(bare, 'model').problem).toContain('witness');
});

test.each([
  {},
  { findings: 'none' },
  { findings: null },
  { findings: [], error: { message: 'no credit' } },
  { findings: [{ ...least, severity: 'critical' }] },
  { findings: [{ ...least, title: ' ' }] },
  { findings: Array(201).fill(least) },
])('answer %# is refused', (json) => expect(reviewFormat.read(json, 'command').ok).toBe(false));
