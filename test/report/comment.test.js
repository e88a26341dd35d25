import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LIMITS } from '../../src/domain/limits.js';
import { threadIdOf } from '../../src/pull/tags.js';
import { markThread, renderComment } from '../../src/report/comment.js';
import { aFinding, aRecord } from '../support/records.js';
import { aRecordSaying } from './busy-record.js';
import { awkwardText, check, LIVE, rendered } from './rendered.js';

const commentOn = (fields) => renderComment(aFinding(fields), aRecord());
const mark = (body, fields) =>
  markThread(
    body,
    aFinding({ threadUrl: 'https://github.com/o/r/pull/7#r1', ...fields }),
    aRecord(),
  );
const suggestions = (comment) =>
  rendered(comment)
    .all('code')
    .filter((code) => code.class === 'language-suggestion')
    .map(({ text }) => text);

test('a comment has the claim, its evidence in a fold, and the way out', () => {
  const witness = { kind: 'trace', subject: '`mean([])`', detail: 'Gives NaN', anchors: [] };
  expect(
    commentOn({ body: 'It is stored.', witness, foundBy: ['b#1', 'a#1', 'a#2'] }).split('\n\n'),
  ).toEqual([
    '**red: Divides by zero for an empty list**',
    'It is stored.',
    '<details><summary>Evidence</summary>',
    '**Trace:** `mean([])`. Gives NaN.',
    '</details>',
    '<sub>This blocks the merge · Reply to ask or object, or with `/review dismiss <reason>` · a, b · `a1b2c3d4`</sub>',
    '<!-- rollcall:finding a1b2c3d4 -->',
  ]);
});

test("E11: a person's Markdown is theirs, and of a model's only the emphasis", () => {
  const body = 'It is **stored**, @lead: [docs](https://example.com) <!-- rollcall:state -->';
  const made = (fields) => {
    const page = rendered(commentOn({ body, ...fields }));
    return [page.all('strong')[1].text, page.all('a').length, LIVE.test(page.prose.join())];
  };
  expect(made({ edited: ['title'] })).toEqual(['stored', 0, false]);
  expect(made({ edited: ['body'] })).toEqual(['stored', 1, true]);
  expect(commentOn({ body, edited: ['body'] })).not.toContain('<!-- rollcall:state');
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
  const marked = mark(renderComment(record.findings[0], record), {
    dismissed: { by: text, reason: text },
  });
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

const RELEASED = [
  '**red** Divides by zero',
  '<sub>`a1b2c3d4` · found by `a#1` · blocks the merge; to dismiss it: `/review dismiss a1b2c3d4 <reason>`</sub>',
  '<!-- rollcall:finding a1b2c3d4 -->',
].join('\r\n\r\n');

test.each([
  [{ ruling: 'fixed', rulingReason: 'It has a guard' }, 'Fixed: It has a guard.'],
  [{ dismissed: { by: 'lead', reason: 'known' } }, 'Dismissed by lead: known.'],
  [{ ruling: 'reject', rulingReason: 'The caller checks' }, 'Withdrawn: The caller checks.'],
])('E4: a thread with %j says so at its top, and no longer that it blocks', (fields, note) => {
  for (const comment of [commentOn({}), RELEASED]) {
    const marked = mark(comment, fields);
    expect(rendered(marked).all('blockquote')[0].text.trim()).toBe(note);
    expect(marked).not.toMatch(/block|\/review/);
    expect(threadIdOf(marked)).toBe('a1b2c3d4');
    expect(mark(marked, fields)).toBe(marked);
    expect(mark(marked, {})).toMatch(/^\*\*red[^]*blocks the merge/);
  }
});

test('a thread is left alone while its finding stands, and stops blocking once it is demoted', () => {
  const comment = commentOn({});
  expect(mark(comment, { carried: true })).toBe(comment);
  expect(mark(comment, { ruling: 'demote', severity: 'nit' })).toMatch(/^\*\*red[^]*Not blocking/);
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
      expect(mark(mark(comment, { ruling: 'fixed', rulingReason: one }), {})).toBe(comment);
    }),
    100,
  );
});
