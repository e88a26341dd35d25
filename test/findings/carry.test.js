import { afterAll, expect, test } from '@jest/globals';
import { carry } from '../../src/findings/carry.js';
import { gather } from '../../src/findings/gather.js';
import { admitAll, applyRulings } from '../../src/findings/rulings.js';
import { aSeat } from '../support/records.js';
import { removeFolders } from '../support/repository.js';
import { aClaim, aView } from './view.js';

afterAll(removeFolders);

const base = { a: 'guard();\nwork();\n', caller: 'work(1);\n' };
const head = { ...base, a: 'work();\nbug();\n', fresh: 'oops();\n' };
const found = (view, claims, origin = 'model') =>
  gather([{ seat: 'r#1', origin, claims: claims.map(aClaim) }], view);
const earlier = async (claim, fields, origin) =>
  admitAll(await found(aView(base, head), [claim], origin)).map((finding) => ({
    ...finding,
    carried: true,
    ...fields,
  }));
const roll = { seats: [aSeat({ id: 'r#1' })], elsewhere: () => false };

const added = { startLine: 2, quote: 'bug();' };
const removed = { startLine: 1, side: 'base', quote: 'guard();' };
const unquoted = { startLine: 2 };

test.each([
  {
    rule: 'silence keeps a finding',
    claim: added,
    now: { a: 'work();\nmore();\nbug();\n' },
    ruling: 'admit',
  },
  {
    rule: 'it falls with its code',
    claim: added,
    now: { a: 'work();\nfine();\n' },
    ruling: 'fixed',
  },
  { rule: 'or with its file', claim: added, now: { a: undefined }, ruling: 'fixed' },
  {
    rule: 'a removal stands while it is a removal',
    claim: removed,
    now: { a: 'other();\n' },
    ruling: 'admit',
  },
  {
    rule: 'and falls when it is undone',
    claim: removed,
    now: { a: 'guard();\nwork();\nbug();\n' },
    ruling: 'fixed',
  },
  {
    rule: 'with no quote, it stands on an unchanged file',
    claim: unquoted,
    now: { fresh: 'x\n' },
    ruling: 'admit',
  },
  {
    rule: 'and falls when the file changes',
    claim: unquoted,
    now: { a: 'work();\nbug();\nx\n' },
    ruling: 'fixed',
  },
  {
    rule: 'an invented quote is not gone code',
    claim: { startLine: 2, quote: 'nowhere' },
    now: {},
    ruling: 'admit',
  },
  {
    rule: 'one outside the diff stands too',
    claim: { path: 'caller', startLine: 1, quote: 'work(1);' },
    now: { a: 'x\n' },
    ruling: 'admit',
  },
  {
    rule: 'it follows a file that the change added and then renamed',
    claim: { path: 'fresh', startLine: 1, quote: 'oops();' },
    now: { fresh: undefined, renamed: 'oops();\n' },
    ruling: 'admit',
  },
])('$rule', async ({ claim, now, ruling }) => {
  const view = aView(base, JSON.parse(JSON.stringify({ ...head, ...now })));
  expect(await carry([], [await earlier(claim)], roll, view)).toMatchObject([{ ruling }]);
});

test('merged claims show the fullest words, and keep them all', async () => {
  const body = 'The comment names the wrong function.';
  const answers = [body, `${body} It also names the wrong type.`].map((text, n) => ({
    ...{ seat: `r#${n}`, origin: 'model' },
    claims: [aClaim({ ...added, body: text })],
  }));
  expect(await gather(answers, aView(base, head))).toMatchObject([
    { body: expect.stringContaining('wrong type'), sources: [{ body }, {}] },
  ]);
});

test('a repeat keeps the id, and cannot lower the severity', async () => {
  const [before] = await earlier(added);
  const view = aView(base, { ...head, a: 'x\nwork();\nbug();\n' });
  const fresh = await found(view, [{ ...added, severity: 'nit' }]);
  expect(await carry(fresh, [[before]], roll, view)).toMatchObject([
    {
      id: before.id,
      severity: 'red',
      ruling: 'admit',
      startLine: 3,
      sources: [{ severity: 'nit' }],
    },
  ]);
});

test('a rejection holds on the same patch, and lapses on a new one', async () => {
  const before = await earlier(added, { ruling: 'reject' });
  for (const [a, ruling] of [
    [head.a, 'reject'],
    [`${head.a}x\n`, 'unruled'],
  ]) {
    const view = aView(base, { ...head, a });
    expect(await carry(await found(view, [added]), [before], roll, view)).toMatchObject([
      { ruling },
    ]);
  }
});

test.each([
  { how: 'the same code', claim: added, again: { startLine: 42, quote: 'bug();' } },
  { how: 'other code', claim: unquoted, again: { startLine: 43 } },
])('a dismissal does not cover $how far away, under the same title', async ({ claim, again }) => {
  const before = await earlier(claim, { dismissed: { by: 'someone', reason: 'fine here' } });
  const view = aView(base, { ...head, a: `${head.a}${'x\n'.repeat(39)}bug();\nother();\n` });
  const findings = await carry(await found(view, [again]), [before], roll, view);
  expect(findings.filter(({ dismissed }) => !dismissed)).toMatchObject([
    { startLine: again.startLine },
  ]);
});

test.each([
  { was: 'dismissed', fields: { dismissed: { by: 'someone', reason: 'a constant' } } },
  { was: 'rejected', fields: { ruling: 'reject' } },
  { was: 'demoted', fields: { ruling: 'demote', severity: 'nit' } },
])(
  'what was $was does not take in the same complaint about a new line nearby',
  async ({ fields }) => {
    const before = await earlier(added, fields);
    const view = aView(base, { ...head, a: `${head.a}worse();\n` });
    const fresh = await found(view, [{ startLine: 3, quote: 'worse();' }]);
    expect(await carry(fresh, [before], roll, view)).toContainEqual(fresh[0]);
  },
);

test('a finding that a person withheld from a draft is shown by the next run', async () => {
  const before = await earlier(added, { placement: 'withheld' });
  expect(await carry([], [before], roll, aView(base, head))).toMatchObject([
    { placement: 'summary' },
  ]);
});

test('a live finding does not fold into one whose code has gone', async () => {
  const view = aView(base, { ...head, a: 'work();\nworse();\n' });
  const fresh = await found(view, [{ startLine: 2, quote: 'worse();', title: 'Unchecked input' }]);
  const silent = { ...roll, seats: [aSeat({ id: 'r#1', outcome: 'could-not-answer' })] };
  const [gone, live] = await carry(fresh, [await earlier(added)], silent, view);
  const rulings = [{ id: live.id, ruling: 'admit', duplicateOf: gone.id }];
  expect(await applyRulings([gone, live], rulings, view)).toMatchObject([
    { tracking: { gone: true } },
    { quote: 'worse();', ruling: 'admit' },
  ]);
});

test('a dismissal does not pass to other code that a tool reports in the same words', async () => {
  const before = await earlier(
    unquoted,
    { dismissed: { by: 'someone', reason: 'a test key' } },
    'tool',
  );
  const view = aView(base, { ...head, a: 'work();\nreal();\n' });
  expect(await carry(await found(view, [unquoted], 'tool'), [before], roll, view)).toMatchObject([
    { ruling: 'fixed' },
    { ruling: 'admit', dismissed: null },
  ]);
});

test.each([
  {
    rule: 'a duplicate folds into its original, which only an admitted one makes graver',
    rulings: [['admit'], ['reject', 0]],
    left: [['admit', 'amber', 2]],
  },
  {
    rule: 'two that name each other leave one',
    rulings: [
      ['admit', 1],
      ['admit', 0],
    ],
    left: [['admit', 'red', 2]],
  },
  {
    rule: 'an admitted finding never folds into one in another file',
    path: 'fresh',
    rulings: [['admit'], ['admit', 0]],
    left: [
      ['admit', 'amber', 1],
      ['admit', 'red', 1],
    ],
  },
  {
    rule: 'an admitted finding never folds into a rejected one',
    rulings: [['reject'], ['admit', 0]],
    left: [
      ['reject', 'amber', 1],
      ['admit', 'red', 1],
    ],
  },
])('$rule', async ({ rulings, left, path = 'a' }) => {
  const view = aView(base, head);
  const findings = await found(view, [
    { ...added, severity: 'amber' },
    { path, startLine: 1, title: 'Something else' },
  ]);
  const given = rulings.map(([ruling, other], n) => ({
    id: findings[n].id,
    ruling,
    duplicateOf: findings[other]?.id,
  }));
  const ruled = await applyRulings(findings, given, view);
  expect(ruled.map(({ ruling, severity, sources }) => [ruling, severity, sources.length])).toEqual(
    left,
  );
});
