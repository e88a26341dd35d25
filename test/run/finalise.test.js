import { expect, test } from '@jest/globals';
import { finalise } from '../../src/run/finalise.js';
import { parseHunks } from '../../src/util/diff.js';
import { aFinding, aRecord, aSeat } from '../support/records.js';

const hunks = parseHunks(`@@ -0,0 +1,40 @@\n${'+x\n'.repeat(40)}`);
const surface = { hunksOf: () => hunks, threads: new Map() };
const finish = (fields, more) =>
  finalise(aRecord(fields), { dismissals: new Map(), surface, mask: (text) => text, ...more });
const act = { by: 'writer', reason: 'Intended.' };

test.each([
  { rule: 'a blocker goes inline, and fails', finding: {}, want: ['fail', 'inline', null] },
  {
    rule: 'a dismissal counts',
    finding: {},
    more: { dismissals: new Map([['a1b2c3d4', act]]) },
    want: ['pass', 'summary', null],
  },
  {
    rule: 'a second look is no treadmill',
    finding: { severity: 'amber', refusal: 'already-read' },
    want: ['pass', 'summary', 'already-read'],
  },
  {
    rule: 'unless it blocks',
    finding: { refusal: 'already-read' },
    want: ['fail', 'inline', null],
  },
  {
    rule: 'a lapsed rejection forbids a pass',
    finding: { ruling: 'reject', lapsed: true },
    want: ['incomplete', 'summary', null],
  },
  {
    rule: 'so does a lapsed lowering',
    finding: { severity: 'amber', claimed: 'red', lapsed: true },
    want: ['incomplete', 'inline', null],
  },
  {
    rule: 'but not of what would not block',
    finding: { severity: 'amber', ruling: 'reject', lapsed: true },
    want: ['pass', 'summary', null],
  },
  {
    rule: 'a late run sends no comment',
    finding: {},
    more: { surface: { ...surface, closed: true } },
    want: ['fail', 'summary', 'head-moved'],
  },
])('$rule', ({ finding, more, want }) => {
  const { verdict, findings } = finish({ findings: [aFinding(finding)] }, more);
  expect([verdict, findings[0].placement, findings[0].refusal]).toEqual(want);
});

test('two findings that say the same get one comment, and both count', () => {
  const { findings } = finish({ findings: [aFinding(), aFinding({ id: 'e5f6a7b8' })] });
  expect(findings.map(({ ruling, refusal }) => [ruling, refusal])).toEqual([
    ['admit', null],
    ['admit', 'same-comment'],
  ]);
});

test('all free text is masked, and nothing that the verdict rests on', () => {
  const text = 'FREE';
  const words = { title: text, body: text };
  const looked = { paths: ['abcdef'], searches: [text] };
  const finding = aFinding({
    ...{
      ...words,
      quote: text,
      category: text,
      suggestion: text,
      reference: text,
      rulingReason: text,
    },
    witness: { kind: 'trace', subject: text, detail: text, anchors: [{ path: text, line: 1 }] },
    ...{
      alsoSaid: [words],
      evidence: [{ holds: true, text }],
      basis: { at: 'r', key: 'k', looked },
    },
  });
  const fields = {
    findings: [finding, { ...finding, id: 'e5f6a7b8', dismissed: { by: 'writer', reason: text } }],
    seats: [aSeat({ detail: text, answer: { ...finding.basis, unread: [] } })],
    ...{ good: [{ seat: 's#1', text }], notes: [text], override: { by: 'admin', reason: text } },
  };
  const masked = finish(fields, {
    mask: (given, isPath) => (isPath && given === 'src/a.ts' ? given : '***'),
  });
  const wanted = JSON.stringify(finish(fields)).replaceAll(
    `"suggestion":"${text}"`,
    '"suggestion":null',
  );
  expect(JSON.stringify(masked)).toBe(wanted.replaceAll(text, '***'));
});
