import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { groupDuplicates } from '../../src/findings/merge.js';

const INJECTION = 'SQL injection through name';
const NULL_CHECK = 'Missing null check on name';

const at = (startLine, endLine = startLine) => ({ startLine, endLine });
const finding = (given, index) => ({
  ...{ path: 'a.js', side: 'head', ...at(10), title: INJECTION, body: '', quote: '' },
  ...{ seat: `seat#${index}`, origin: 'model', index },
  ...(typeof given === 'string' ? { title: given } : given),
});
const groupsOf = (given) =>
  groupDuplicates(given.map(finding)).map((group) => group.map(({ index }) => index));

describe('two findings merge', () => {
  test.each([
    ['on overlapping lines', at(8, 12), at(12, 20)],
    ['three lines apart', at(10), at(13)],
    ['when both are about the whole file', at(null), at(null)],
    ['when one rewords the other', INJECTION, 'Unescaped name allows injecting SQL'],
    ['when one is shorter', INJECTION, 'SQL injection'],
    ['when only a filler word differs', INJECTION, 'SQL injection via name'],
    ['when only a hedge differs', 'Possible SQL injection', 'Potential SQL injection'],
    ['when only letter case differs', 'Problem A', 'problem a'],
    ['when an identifier is spelt out', 'maxFileSize is ignored', 'Ignores the max file size'],
    ['in a script without spaces', '用户名未转义导致注入漏洞', '用户名未转义，存在注入漏洞风险'],
    [
      'when short ones differ in a hedge',
      { title: 'Possible division by zero', body: 'The count can be 0 for an empty cart.' },
      {
        title: 'Potential division by zero',
        body: 'With no items, count is 0 and the mean is NaN.',
      },
    ],
    ['as exact duplicates of one seat', { seat: 'a#1' }, { seat: 'a#1' }],
    ['as exact duplicates without any word', '???', ' ??? '],
    ['as exact duplicates from tools', { origin: 'tool' }, { origin: 'tool' }],
    [
      'when their bodies agree under different titles',
      { title: 'Crash', body: 'findUser returns null for a deleted account, and .email throws.' },
      { title: 'Unchecked lookup', body: 'For deleted accounts findUser is null: it throws.' },
    ],
  ])('%s', (_, a, b) => {
    expect(groupsOf([a, b])).toEqual([[0, 1]]);
  });
});

describe('two findings stay apart', () => {
  const boilerplate = 'This should be fixed before merging, since it affects production users.';
  test.each([
    ['in different files', {}, { path: 'b.js' }],
    ['on different sides', {}, { side: 'base' }],
    ['four lines apart', at(10), at(14)],
    ['when only one is about the whole file', at(null), at(1)],
    ['when one seat names two places', { seat: 'a#1', ...at(10) }, { seat: 'a#1', ...at(11) }],
    ['with different claims about one name', INJECTION, NULL_CHECK],
    [
      'with different claims about two words',
      'SQL injection in user name',
      'User name is too long to store',
    ],
    ['about one long identifier', 'currentUserFullName leaks', 'currentUserFullName is misspelt'],
    ['when a number differs', 'problem 1', 'problem 2'],
    ['when a letter differs', 'unused variable a', 'unused variable i'],
    ['when the last word differs', 'Missing null check on name', 'Missing null check on email'],
    [
      'when an identifier differs',
      'Result of readFile is dropped',
      'Result of writeFile is dropped',
    ],
    ['when a name in quotes differs', 'Variable `x1` is unused', 'Variable `total` is unused'],
    [
      'when a name from the code differs',
      { title: 'Parameter width is never read', quote: 'f(width, height)' },
      { title: 'Parameter height is never read', quote: 'f(width, height)' },
    ],
    [
      'when the template is in the body',
      { title: 'Unused variable', body: 'Nothing ever reads row1 again.' },
      { title: 'Unused variable', body: 'Nothing ever reads row2 again.' },
    ],
    [
      'when only a stock body is shared',
      { title: INJECTION, body: boilerplate },
      { title: NULL_CHECK, body: boilerplate },
    ],
    [
      'when they share only the quoted code',
      { title: 'order.total.amount overflows above two billion', quote: 'order.total.amount' },
      { title: 'order.total.amount gets logged unmasked', quote: 'order.total.amount' },
    ],
    [
      'when short ones share only the words for what is on the line',
      { title: 'SQL injection in query', body: 'User input reaches the query unescaped.' },
      {
        title: 'Query is slow',
        body: 'The query has no index on user input, so it scans the table.',
      },
    ],
    ['when neither has a word', '???', '!!!'],
    ['from a tool and a model', { origin: 'tool' }, {}],
    ['from tools on neighbouring lines', { origin: 'tool' }, { origin: 'tool', ...at(11) }],
    ['from tools in other words', { origin: 'tool' }, { origin: 'tool', title: 'SQL injection' }],
  ])('%s', (_, a, b) => {
    expect(groupsOf([a, b])).toEqual([[0], [1]]);
  });
});

const together = (groups, a, b) => groups.some((group) => group.includes(a) && group.includes(b));

test.each([
  ['places', [at(10), at(13), at(16)]],
  ['places through a wide range', [at(10), at(1, 100), at(90)]],
  ['claims', [INJECTION, 'SQL injection and missing null check on name', NULL_CHECK]],
  ["one seat's two places", [{ seat: 'a#1', ...at(10) }, at(10, 11), { seat: 'a#1', ...at(11) }]],
])('a finding between two others does not chain %s', (_, given) => {
  const groups = groupsOf(given);
  expect(groups).toHaveLength(2);
  expect(together(groups, 0, 2)).toBe(false);
});

test('groups and members keep input order', () => {
  expect(
    groupsOf([at(50), NULL_CHECK, 'SQL injection', 'name may be null', at(51), INJECTION]),
  ).toEqual([
    [0, 4],
    [1, 3],
    [2, 5],
  ]);
});

test('four seats that word 200 findings on one line differently give 200 groups', () => {
  const given = Array.from({ length: 800 }, (_, index) => ({
    seat: `seat#${index % 4}`,
    title: `Unused variable v${index >> 2}`,
    body: `Nothing reads it${'!'.repeat(index % 4)}`,
  }));
  const groups = groupsOf(given);
  expect(groups.map((group) => group.length)).toEqual(Array(200).fill(4));
});

test('20,000 tool findings on one line are all kept', () => {
  const given = Array.from({ length: 20_000 }, (_, n) => ({ origin: 'tool', title: `rule ${n}` }));
  expect(groupsOf(given)).toHaveLength(20_000);
});

describe('for any findings', () => {
  const word = fc.constantFrom(...'sql injection null check name leak race lock a 1 2'.split(' '));
  const text = (minLength) => fc.array(word, { minLength, maxLength: 5 }).map((w) => w.join(' '));
  const findings = fc
    .array(
      fc.record({
        path: fc.constantFrom('a.js', '__proto__'),
        seat: fc.constantFrom('a#1', 'b#1', 'c#1', 'd#1'),
        place: fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(2)),
        title: text(1),
        body: text(0),
      }),
      { maxLength: 40, size: 'max' },
    )
    .map((all) =>
      all.map(({ place: [line, more], ...rest }) => ({ ...rest, ...at(line, line + more) })),
    )
    .map((all) => all.map(finding));
  const holds = (rule) => fc.assert(fc.property(findings, rule), { seed: 1, numRuns: 200 });
  const shape = (groups) =>
    groups
      .map((group) =>
        group
          .map(({ index }) => index)
          .sort()
          .join(),
      )
      .sort();

  test('each is in exactly one group', () => {
    holds((all) => {
      const members = groupDuplicates(all).flat();
      expect(members.sort((a, b) => a.index - b.index)).toEqual(all);
    });
  });

  test('the groups do not depend on the order of the answers', () => {
    holds((all) => {
      expect(shape(groupDuplicates(all.toReversed()))).toEqual(shape(groupDuplicates(all)));
    });
  });

  test('every two members of a group are near each other in one file', () => {
    holds((all) => {
      for (const group of groupDuplicates(all)) {
        const lastStart = Math.max(...group.map(({ startLine }) => startLine));
        const firstEnd = Math.min(...group.map(({ endLine }) => endLine));
        expect(lastStart - firstEnd).toBeLessThanOrEqual(3);
        expect(new Set(group.map(({ path }) => path)).size).toBe(1);
      }
    });
  });
});
