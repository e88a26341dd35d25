import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LIMITS } from '../../src/domain/limits.js';
import { markThread, renderComment, threadIdOf } from '../../src/report/comment.js';
import { aFinding, aRecord } from '../support/records.js';
import { aRecordSaying } from './busy-record.js';
import { awkwardText, check, LIVE, rendered } from './rendered.js';

const commentOn = (fields) => renderComment(aFinding(fields), aRecord());
const suggestions = (comment) =>
  rendered(comment)
    .all('code')
    .filter((code) => code.class === 'language-suggestion')
    .map(({ text }) => text);

test('a comment has the claim, its witness, who found it and the way out', () => {
  const witness = { kind: 'trace', subject: '`mean([])`', detail: 'Gives NaN', anchors: [] };
  expect(
    commentOn({ body: 'It is stored.', witness, foundBy: ['a#1', 'b#1'] }).split('\n\n'),
  ).toEqual([
    '**red** Divides by zero for an empty list',
    'It is stored.',
    '**Trace:** `mean([])`. Gives NaN.',
    '<sub>`a1b2c3d4` · found by `a#1`, `b#1` (2 agree) · blocks the merge; to dismiss it: `/review dismiss a1b2c3d4 <reason>`</sub>',
    '<!-- rollcall:finding a1b2c3d4 -->',
  ]);
});

test('what does not block needs no dismissal', () => {
  expect(commentOn({ severity: 'amber' })).not.toContain('/review');
});

test.each([
  ['is exact', { suggestion: '\t@a <b>\n```\n' }, ['\t@a <b>\n```\n']],
  [
    'F13: is not offered on other lines',
    { suggestion: 'x', anchor: { startLine: 3, endLine: 3, side: 'head', suggests: false } },
    [],
  ],
  ['is not offered with masked text', { suggestion: 'key = "***"' }, []],
  ['is not offered with our marker', { suggestion: '<!-- rollcall:state -->' }, []],
  ['is not offered with hidden characters', { suggestion: 'a\u202eb' }, []],
  ['is never clipped', { suggestion: 'x'.repeat(57_990) }, []],
  ['outlasts a long body', { suggestion: 'x', body: 'y'.repeat(70_000) }, ['x\n']],
])('a suggestion %s', (_, fields, want) => {
  expect(suggestions(commentOn(fields))).toEqual(want);
});

test.each(['x', '<', '\0'])('a comment of 70,000 times %j fits, with a note too', (unit) => {
  const text = unit.repeat(70_000);
  const record = aRecordSaying(text, text);
  const marked = markThread(renderComment(record.findings[0], record), text);
  expect(marked.length).toBeLessThanOrEqual(LIMITS.bodyCharacters);
  expect(marked).toMatch(/^> /);
  expect(threadIdOf(marked)).toBe('a1b2c3d4');
});

test.each([
  ['x\r\n<!-- rollcall:finding 0123abcd -->\r\n', '0123abcd'],
  ['<!-- rollcall:finding 0123abcd -->\nx', null],
  ['> <!-- rollcall:finding 0123abcd -->', null],
  ['', null],
])('the id is read from the last line alone: %j', (body, want) => {
  expect(threadIdOf(body)).toBe(want);
});

test('a note goes on top, replaces the last one and can be removed', () => {
  const comment = commentOn({});
  const fixed = markThread(comment, 'Fixed in abc1234');
  expect(rendered(fixed).all('blockquote')[0].text.trim()).toBe('Fixed in abc1234');
  expect(markThread(fixed, 'Fixed in abc1234')).toBe(fixed);
  expect(markThread(fixed, 'Dismissed')).toBe(markThread(comment, 'Dismissed'));
  expect([markThread(fixed, null), markThread(comment, null)]).toEqual([comment, comment]);
});

test('no outside text forges a marker, a mention or a suggestion', () => {
  check(
    fc.property(awkwardText, awkwardText, (one, other) => {
      const record = aRecordSaying(one, other);
      const comment = renderComment({ ...record.findings[0], suggestion: null }, record);
      const page = rendered(comment);
      expect(page.comments).toEqual([' rollcall:finding a1b2c3d4 ']);
      expect(page.prose.join('\n')).not.toMatch(LIVE);
      expect(suggestions(comment)).toEqual([]);
      expect(markThread(markThread(comment, one), null)).toBe(comment);
    }),
    100,
  );
});
