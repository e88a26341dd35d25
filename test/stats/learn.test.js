import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NO_TITLE } from '../../src/memory/marker.js';
import { lessonsIn } from '../../src/panel/lessons.js';
import { draftLessons, teachesNothing, withLessons } from '../../src/stats/learn.js';
import { rendered } from '../report/rendered.js';
import { aFinding } from '../support/records.js';

const URL = 'https://github.com/o/r/pull/7#discussion_r12';
const dismissed = (reason = 'Carts are never empty', fields = {}) => ({
  ...aFinding({ dismissed: { by: 'writer', reason } }),
  ...{ fate: 'dismissed', url: URL, ...fields },
});
const draft = (findings, file = '') => draftLessons([{ pull: { number: 7 }, findings }], file);

test.each([
  ['will fix later', true],
  ['We’ll handle this in a follow-up', true],
  ['Fixed in a1b2c3d', true],
  ['tracked in #12', true],
  ['OK for now', true],
  ['False positive!', true],
  ['n/a', true],
  ['👍', true],
  ['False positive: the caller checks the length', false],
  ['The list is validated later, in save()', false],
  ['Merging to unblock the release', true],
  ['The caller sets a deadline on the context', false],
  ['Closing the channel unblocks the reader', false],
  ['The buffer has a fixed size', false],
  ['购物车不会为空', false],
])('%s: teaches nothing is %s', (reason, expected) => {
  expect(teachesNothing(reason)).toBe(expected);
});

test('only what a person refuted is drafted, and each claim once', () => {
  const argument = { text: 'wrong', outcome: 'withdrawn', found: 'See `if (!n) return;`' };
  const { lessons, skipped } = draft([
    dismissed(),
    dismissed('The same claim again', { url: `${URL}3` }),
    dismissed('will fix later', { title: 'Put off' }),
    dismissed('Its marker was full', { title: NO_TITLE }),
    dismissed('It is a test key', { title: 'A check', origin: 'tool' }),
    dismissed('But then it was fixed', { title: 'Fixed', fate: 'fixed' }),
    dismissed('', { title: 'Leaks', dismissed: null, fate: 'withdrawn', arguments: [argument] }),
  ]);
  expect(lessons).toEqual([
    `- \`src/a.ts\`: Do not report “Divides by zero for an empty list”: Carts are never empty. ([#7](${URL}))`,
    `- \`src/a.ts\`: Do not report “Leaks”: wrong. See \`if (!n) return;\`. ([#7](${URL}))`,
  ]);
  expect(skipped.map(({ reason }) => reason)).toEqual(['will fix later', 'Its marker was full']);
});

test.each([
  [`- Reworded. [thread](${URL})`, 0],
  [`<!-- No lesson: ${URL} -->`, 0],
  [`- Another thread: ${URL}3`, 1],
])('with %s in the file, %i are drafted', (file, count) => {
  expect(draft([dismissed()], file).lessons).toHaveLength(count);
});

test.each([
  ['- Old.', '- Old.\n- New.\n'],
  ['# Ours\r\n\r\n- Old.\r\n\r\n', '# Ours\r\n\r\n- Old.\r\n- New.\r\n'],
  ['A paragraph.\n', 'A paragraph.\n\n- New.\n'],
])('%j is added to', (file, expected) => {
  expect(withLessons(file, ['- New.'])).toBe(expected);
});

test("whatever a pull request says, each lesson is one bullet about its finding's file alone", () => {
  const textOf = (pieces) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }).map((it) => it.join(''));
  const text = textOf([
    ...['\n', '\r', '\u2028', '\n\n# ', '\n- `**`: ', '<!--', '`<!--`', '-->', '`', '<b>', ' '],
    ...['[x](https://evil.test)', '![', '\\', 'word'],
  ]);
  const path = textOf([
    ...['**', '*', '!', '`', ' ', ', ', '\n', '[id]', '{a,b}', '(x)', '@', '+', '\\', '<!--'],
    ...['😀', 'é', 'dir/x', 'Makefile', ':'],
  ]);
  fc.assert(
    fc.property(path, text, text, (path, title, reason) => {
      const { lessons } = draft([dismissed(`Because ${reason}`, { path, title })]);
      const file = withLessons('', [...lessons, '- `z/`: The next.']);
      const [own, ...rest] = lessonsIn(file, () => false);
      expect(rest.map((it) => it.text)).toEqual(['`z/`: The next.']);
      expect([own.appliesTo(path), own.appliesTo('other/file.js')]).toEqual([true, false]);
      const page = rendered(lessons[0]);
      expect(page.elements.map(({ tag }) => tag).filter((tag) => tag !== 'code')).toEqual([
        'ul',
        'li',
        'a',
      ]);
      expect([page.all('a')[0].href, page.comments]).toEqual([URL, []]);
    }),
    { seed: 1, numRuns: 150 },
  );
});
