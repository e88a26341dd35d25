import { expect, test } from '@jest/globals';
import { gather } from '../../src/findings/gather.js';
import { admitAll, applyRulings } from '../../src/findings/rulings.js';
import { join, lapse, recall, settle } from '../../src/memory/carry.js';
import { aClaim } from '../findings/view.js';
import { aSeat } from '../support/records.js';
import { aChange } from './revisions.js';

const FILLER = 'x\n'.repeat(20);
const base = { a: 'guard();\nwork();\n', b: 'idle();\n', caller: 'work(1);\n' };
const head = { a: 'work();\nbug();\n', fresh: 'oops();\n' };
const added = { startLine: 2, quote: 'bug();', title: 'Calls a broken function' };
const removed = { startLine: 1, side: 'base', quote: 'guard();' };
const unquoted = { startLine: 2 };
const dismissed = { dismissed: { by: 'someone', reason: 'fine here' } };

const found = ({ change, now }, claims, { origin = 'model', seat = 'r#1' } = {}) =>
  gather({ seat, origin, claims: claims.map(aClaim) }, change, now);

/** One run finds `claim`, and leaves it as `was`; the next sees `now`, and its seat says `again`. */
async function twoRuns({
  claim = added,
  was,
  now,
  again = [],
  origin,
  seat,
  forgets,
  judge,
  first,
}) {
  const open = aChange({ forgets });
  const before = await found(await open(base, { ...head, ...first }), [claim], { origin });
  const findings = admitAll(before, ['r']).map((f) => ({
    ...f,
    sources: [],
    carried: true,
    ...was,
  }));
  const run = await open(base, { ...head, ...first, ...now });
  const { change, revisions } = run;
  const recalled = await recall([{ findings }], run);
  const known = await lapse(
    recalled,
    { key: '', afresh: false, lessonsOn: () => [], ...judge },
    change,
    revisions,
  );
  const joined = join(known, await found(run, again, { origin }), run.now);
  return settle(joined, [aSeat({ id: 'r#1', ...seat })], change, () => false);
}

const STANDS = { ruling: 'admit' };
const GONE = { ruling: 'fixed', cause: 'code-gone' };

test.each([
  {
    rule: 'silence keeps a finding',
    now: { a: 'work();\nmore();\nbug();\n' },
    want: { ...STANDS, startLine: 3 },
  },
  {
    rule: 'its suggestion moves with it',
    claim: { ...added, suggestion: 'fine();' },
    now: { a: 'work();\nmore();\nbug();\n' },
    want: { startLine: 3, suggestion: 'fine();' },
  },
  {
    rule: 'but not to another depth',
    claim: { ...added, suggestion: 'fine();' },
    now: { a: 'work();\n  bug();\n' },
    want: { ...STANDS, suggestion: null },
  },
  { rule: 'it falls with its code', now: { a: 'work();\nfine();\n' }, want: GONE },
  { rule: 'or with its file', now: { a: null }, want: GONE },
  {
    rule: 'but not before its reviewer has read that',
    now: { a: 'fine();\n' },
    seat: { reason: 'quota' },
    want: STANDS,
  },
  {
    rule: 'it follows its code into another file',
    now: { a: 'work();\n', b: 'idle();\n  bug();\n' },
    want: { ...STANDS, path: 'b', startLine: 2 },
  },
  {
    rule: 'also when the old head is gone',
    forgets: true,
    now: { a: 'work();\n', b: 'bug();\n' },
    want: { ...STANDS, path: 'b' },
  },
  {
    rule: 'and into a renamed file',
    claim: { path: 'fresh', startLine: 1, quote: 'oops();' },
    now: { fresh: null, renamed: 'oops();\n' },
    want: { ...STANDS, path: 'renamed' },
  },
  {
    rule: 'a copy that the base has does not keep it',
    claim: { startLine: 23, quote: 'work();' },
    first: { a: `guard();\nwork();\n${FILLER}work();\n` },
    now: { a: `guard();\nwork();\n${FILLER}` },
    want: GONE,
  },
  {
    rule: 'a removal stands while it is a removal',
    claim: removed,
    now: { a: 'other();\n' },
    want: STANDS,
  },
  {
    rule: 'and falls when it is undone',
    claim: removed,
    now: { a: 'guard();\nwork();\nbug();\n' },
    want: GONE,
  },
  {
    rule: 'with no quote, it stands while its lines do',
    claim: unquoted,
    now: { a: 'x\nwork();\nbug();\n' },
    want: { ...STANDS, startLine: 3 },
  },
  { rule: 'and falls with them', claim: unquoted, now: { a: 'work();\nfine();\n' }, want: GONE },
  {
    rule: 'a misquoted one stands while its lines do',
    claim: { startLine: 2, quote: 'nowhere' },
    now: { a: 'work();\nbug();\nx\n' },
    want: STANDS,
  },
  {
    rule: 'with no lines either, it stands on an unchanged file',
    claim: {},
    now: { fresh: 'x\n' },
    want: STANDS,
  },
  {
    rule: 'and falls when the file changes',
    claim: {},
    now: { a: 'work();\nbug();\nx\n' },
    want: GONE,
  },
  {
    rule: 'one outside the diff stands too',
    claim: { path: 'caller', startLine: 1, quote: 'work(1);' },
    now: { a: 'x\n' },
    want: STANDS,
  },
  {
    rule: 'it comes back with its code',
    was: GONE,
    now: { fresh: 'x\n' },
    want: { ruling: 'unruled', cause: null },
  },
  {
    rule: "a tool's finding falls when the tool drops it",
    origin: 'tool',
    want: { ruling: 'fixed', cause: 'not-reported' },
  },
  {
    rule: 'and not while its report is missing',
    origin: 'tool',
    seat: { reused: true },
    want: STANDS,
  },
  {
    rule: 'a repeat cannot lower it',
    again: [{ ...added, severity: 'nit' }],
    want: { ...STANDS, severity: 'red', carried: true },
  },
  {
    rule: 'a graver repeat needs a new ruling',
    claim: { ...added, severity: 'amber' },
    again: [added],
    want: { claimed: 'red', lapsed: true },
  },
  {
    rule: 'the same said of rewritten lines is the same finding',
    now: { a: 'work();\nbug(2);\n' },
    again: [{ ...added, quote: 'bug(2);' }],
    want: { ...STANDS, quote: 'bug(2);', carried: true },
  },
  {
    rule: 'a rejection holds on the same code',
    was: { ruling: 'reject' },
    again: [added],
    want: { ruling: 'reject', lapsed: false },
  },
  {
    rule: 'and lapses with any file of the change',
    was: { ruling: 'reject' },
    now: { fresh: 'x\n' },
    want: { ruling: 'reject', lapsed: true },
  },
  {
    rule: 'or another validator',
    was: { ruling: 'reject' },
    judge: { key: 'other' },
    want: { lapsed: true },
  },
  {
    rule: 'a lapsed ruling stays in view when its claim is made again',
    was: { ruling: 'fixed', cause: 'ruled' },
    now: { fresh: 'x\n' },
    again: [added],
    want: { ruling: 'fixed', lapsed: true },
  },
  {
    rule: 'a lowered severity lapses in a full review',
    was: { severity: 'amber' },
    judge: { afresh: true },
    want: { lapsed: true },
  },
  {
    rule: 'which does not reopen an admission',
    judge: { afresh: true, key: 'other' },
    want: { lapsed: false },
  },
  {
    rule: 'a dismissal follows its own lines',
    was: dismissed,
    now: { a: `${FILLER}work();\n    bug();\n` },
    again: [{ ...added, startLine: 22 }],
    want: { ...dismissed, startLine: 22 },
  },
  {
    rule: 'what a person withheld from a draft is shown',
    was: { placement: 'withheld' },
    want: { placement: 'summary' },
  },
])('$rule', async ({ want, ...story }) => {
  expect(await twoRuns(story)).toMatchObject([want]);
});

const copy = { now: { a: `${head.a}${FILLER}bug();\n` }, again: [{ ...added, startLine: 23 }] };
const nextLine = {
  now: { a: `${head.a}worse();\n` },
  again: [{ ...added, startLine: 3, quote: 'worse();' }],
};
const swapped = {
  first: { a: `work();\nbug();\n${FILLER}` },
  now: { a: `work();\n${FILLER}bug();\n` },
  again: [{ ...added, startLine: 22 }],
};

test.each([
  { rule: 'a dismissal, a copy far away', was: dismissed, ...copy },
  { rule: 'a dismissal, the next line', was: dismissed, ...nextLine },
  { rule: 'a dismissal, a new instance once its own has gone', was: dismissed, ...swapped },
  { rule: "a tool's dismissal, a new instance", was: dismissed, origin: 'tool', ...swapped },
  {
    rule: "a tool's dismissal, other code on that line",
    was: dismissed,
    origin: 'tool',
    now: { a: 'work();\nreal();\n' },
    again: [added],
  },
  {
    rule: 'a dismissal, another claim about that line',
    was: dismissed,
    again: [{ ...added, title: 'Calls a slow function' }],
  },
  {
    rule: 'a dismissal, a graver claim under its title',
    claim: { ...added, severity: 'amber' },
    was: dismissed,
    again: [added],
  },
  { rule: 'a rejection, a copy far away', was: { ruling: 'reject' }, ...copy },
  { rule: 'a demotion, the next line', was: { ruling: 'demote', severity: 'nit' }, ...nextLine },
  { rule: 'a standing finding, a copy', ...copy },
])('nothing hides a new claim: $rule', async (story) => {
  const fresh = (await twoRuns(story)).filter(({ carried }) => !carried);
  expect(fresh).toMatchObject([{ dismissed: null, startLine: story.again[0].startLine }]);
});

const BODY = 'The handler goes on without looking at the user.';

test.each([
  ['Missing null check', 'Missing null check.', 'Other words.', 1],
  ['Divides by zero for an empty cart', 'Divides by zero for an empty basket', BODY, 1],
  ['Divides by zero for an empty cart', 'Divides by zero for an empty basket', 'Other words.', 2],
  ['Missing null check', 'Missing permission check', BODY, 2],
  ['Bug', 'Bug', 'Other words.', 2],
])('two seats say %j and %j, the second with the body %j', async (one, other, body, count) => {
  const run = await aChange()(base, head);
  const first = await found(run, [{ ...added, title: one, body: BODY, severity: 'amber' }]);
  const second = await found(run, [{ ...added, title: other, body }], { seat: 's#1' });
  const findings = join(first, second, run.now);
  expect(findings).toHaveLength(count);
  expect(findings.at(-1)).toMatchObject({ title: other, severity: 'red' });
  expect(findings.flatMap((finding) => [finding, ...finding.alsoSaid])).toContainEqual(
    expect.objectContaining({ title: one, body: BODY }),
  );
});

test('the claims of one answer never join each other', async () => {
  const run = await aChange()(base, head);
  expect(join([], await found(run, [added, added]), run.now)).toHaveLength(2);
});

test.each([
  { rule: 'the graver one leads', rulings: [['admit'], ['admit', 0]], left: [['Two', 'red', 2]] },
  {
    rule: 'two that name each other leave one',
    rulings: [
      ['admit', 1],
      ['admit', 0],
    ],
    left: [['Two', 'red', 2]],
  },
  {
    rule: 'the one that counts leads',
    rulings: [['admit'], ['reject', 0]],
    left: [['One', 'amber', 2]],
  },
  {
    rule: 'findings in two files stay two',
    path: 'fresh',
    rulings: [['admit'], ['admit', 0]],
    left: [
      ['One', 'amber', 1],
      ['Two', 'red', 1],
    ],
  },
  {
    rule: 'so do those of one answer',
    seat: 'r#1',
    rulings: [['admit'], ['admit', 0]],
    left: [
      ['One', 'amber', 1],
      ['Two', 'red', 1],
    ],
  },
  {
    rule: 'severity moves either way',
    rulings: [
      ['admit', null, 'red'],
      ['admit', null, 'amber'],
    ],
    left: [
      ['One', 'red', 1],
      ['Two', 'amber', 1],
    ],
  },
])('the validator rules: $rule', async ({ rulings, left, path = 'a', seat = 's#1' }) => {
  const run = await aChange()(base, head);
  const findings = [
    ...(await found(run, [{ ...added, title: 'One', severity: 'amber' }])),
    ...(await found(run, [{ path, startLine: 1, title: 'Two' }], { seat })),
  ];
  const given = rulings.map(([ruling, other, severity], n) => ({
    ...{ id: findings[n].id, ruling, severity, basis: findings[n].basis },
    duplicateOf: findings[other]?.id,
  }));
  const ruled = applyRulings(findings, given);
  expect(ruled.map(({ title, severity, sources }) => [title, severity, sources.length])).toEqual(
    left,
  );
});

test.each([
  [{ ruling: 'reject' }, STANDS],
  [
    { ruling: 'admit', severity: 'amber' },
    { ...STANDS, severity: 'red' },
  ],
  [{ ruling: 'fixed' }, { ruling: 'fixed', cause: 'ruled' }],
])('a blocker that is ruled %j after a push', async (given, want) => {
  const [finding] = await twoRuns({ now: { fresh: 'x\n' } });
  const ruling = { ...given, id: finding.id, basis: finding.basis };
  expect(applyRulings([finding], [ruling])).toMatchObject([{ ...want, lapsed: false }]);
});
