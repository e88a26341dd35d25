import { expect, test } from '@jest/globals';
import { readCases } from '../../src/eval/review/cases.js';
import { gateOf } from '../../src/eval/review/gate.js';
import { labelComments } from '../../src/eval/review/judge.js';
import { compare } from '../../src/eval/review/result.js';
import { byMergeRule, scoreCase } from '../../src/eval/review/match.js';

const place = (startLine, endLine = startLine) => ({
  path: 'a.js',
  side: 'head',
  startLine,
  endLine,
});
const known = (where) => ({ ...where, text: 'The handle leaks' });
const found = (where, more) => ({
  ...{
    ...where,
    title: 'The handle leaks',
    body: '',
    ruling: 'admit',
    dismissed: null,
    foundBy: ['a#1'],
  },
  ...more,
});

async function score(expected, findings, seats = []) {
  const rules = { reviewers: [{ name: 'a' }, { name: 'b' }] };
  return (await scoreCase(expected, { findings, seats, rules }, byMergeRule)).value;
}

test.each([
  ['ranges that share a line match', [place(1, 5)], [found(place(5, 9))], [1, 0, 0]],
  ['neighbouring lines do not', [place(4)], [found(place(5))], [0, 1, 1]],
  ['another side does not', [place(4)], [found({ ...place(4), side: 'base' })], [0, 1, 1]],
  ['a whole-file finding matches no lines', [place(1)], [found(place(null))], [0, 1, 1]],
  ['it matches a whole-file expectation', [place(null)], [found(place(null))], [1, 0, 0]],
  ['a repeat scores once', [place(4)], [found(place(4)), found(place(4))], [1, 0, 1]],
  ['a catch-all scores once', [place(1), place(9)], [found(place(1, 9))], [1, 1, 0]],
  [
    'pairs are not chosen greedily',
    [place(1), place(9)],
    [found(place(1, 9)), found(place(1))],
    [2, 0, 0],
  ],
  ['a demoted finding counts', [place(4)], [found(place(4), { ruling: 'demote' })], [1, 0, 0]],
  ['a rejected one does not', [place(4)], [found(place(4), { ruling: 'reject' })], [0, 1, 0]],
  ['nor does a lead', [place(4)], [found(place(4), { ruling: 'lead' })], [0, 1, 0]],
])('%s', async (_, expected, findings, counts) => {
  const { matched, missed, unmatched } = await score(expected.map(known), findings);
  expect([matched.length, missed.length, unmatched.length]).toEqual(counts);
});

test('a reviewer adds nothing alone when another says the same in a finding of its own', async () => {
  const findings = [found(place(4)), found(place(4), { foundBy: ['b#1'] })];
  const { reviewers } = await score([known(place(4))], findings);
  expect(reviewers).toMatchObject([
    { reviewer: 'a', matched: 1, matchedAlone: 0 },
    { reviewer: 'b', matched: 1, matchedAlone: 0 },
  ]);
});

test("a reviewer's cost is that of its seats, and unknown if one of them is", async () => {
  const costs = { 'a#1': 1, 'a#2': 2, 'b#1': 1, 'b#2': null };
  const seats = Object.entries(costs).map(([id, costUsd]) => ({
    id,
    costUsd,
    outcome: 'answered',
  }));
  const { reviewers } = await score([], [], seats);
  expect(reviewers.map(({ costUsd }) => costUsd)).toEqual([3, null]);
});

const scored = (matched, missed) => ({
  ...{ name: 'case', costUsd: 1, gap: null },
  score: { matched, missed, unmatched: [], reviewers: [] },
});
const trial = (...cases) => ({ manifest: 'm.yml', cases });

test('reporting nothing does not clear a bar for precision', () => {
  expect(compare(trial(scored([], ['x'])), null, { minPrecision: 1 })).toMatchObject({
    verdict: 'fail',
    failures: ['Precision is n/a, below the minimum of 1.'],
  });
});

test('two manifests are compared only on the cases that both completed', () => {
  const silent = { name: 'case', costUsd: null, score: null, gap: 'a#1 crashed' };
  const result = compare(
    trial(scored(['x'], []), scored([], ['y'])),
    trial(scored(['x'], []), silent),
    {},
  );
  expect(result).toMatchObject({
    verdict: 'incomplete',
    candidate: { totals: { cases: 1, recall: 100, costUsd: 2 } },
    reference: { totals: { cases: 1, recall: 100, costUsd: null } },
  });
});

const comment = (severity, label, ...shows) => ({
  severity,
  blocking: severity === 'red',
  judged: { label, shows },
});
const gateCase = (kind, labels, ours, theirs) => ({
  ...{ kind, known: labels.map((label) => ({ judged: { label } })) },
  manifest: { questions: 2, bytes: 20, costUsd: 1, comments: ours },
  baseline: { questions: 1, bytes: 5, costUsd: null, comments: theirs },
});
const share = (count, of) => ({ count, of });

test("the gate's figures are given for each kind, and large changes stay out of the total", () => {
  const { groups } = gateOf(
    [
      gateCase(
        'escaped',
        ['blocker'],
        [comment('amber', 'blocker', 'k1')],
        [comment('red', 'blocker', 'k1')],
      ),
      gateCase(
        'escaped',
        ['minor', 'blocker'],
        [comment('nit', 'minor', 'k1'), comment('red', 'minor', 'k1')],
        [],
      ),
      gateCase('ordinary', [], [comment('red', 'blocker')], [comment('red', 'worth-fixing')]),
      gateCase('ordinary', [], [], [comment('amber', 'noise', 'k1')]),
      gateCase('large', ['blocker'], [], []),
    ],
    true,
  );
  expect(groups.map(({ title, cases }) => `${title} ${cases}`)).toEqual([
    'escaped 2',
    'ordinary 2',
    'large 1',
    'escaped + ordinary 4',
  ]);
  expect(groups[3].manifest).toEqual({
    ...{ defectsShown: share(2, 3), realBlockers: share(1, 2), passedWithBlocker: share(1, 3) },
    ...{ blocked: share(2, 4), blockedRightly: share(1, 2), minorOrNoise: share(1, 3) },
    ...{ questions: 8, bytes: 80, costUsd: 4 },
  });
  expect(groups[3].baseline).toMatchObject({
    defectsShown: share(1, 3),
    minorOrNoise: share(1, 3),
    costUsd: null,
  });
});

function aJudge(answer = (ids) => ids) {
  const [saved, asked] = [new Map(), []];
  const store = { read: (name) => saved.get(name) ?? null, write: saved.set.bind(saved) };
  async function ask({ fields }) {
    asked.push(fields);
    const ids = answer(fields.comments.map(({ id }) => id));
    return {
      kind: 'given',
      value: { labels: ids.map((id) => ({ id, label: 'minor', shows: [] })) },
    };
  }
  const label = (comments, head = 'h') =>
    labelComments(comments, { repo: 'r', base: 'b', head, expected: [] }, { key: '', ask }, store);
  return { asked, label };
}
const said = (text, more) => ({ ...place(1), text, ...more });

test('what the judge is asked tells neither whose a comment is nor its severity', async () => {
  const texts = [...'abcdefghijkl'];
  const [one, other] = [aJudge(), aJudge()];
  await one.label(texts.map((text) => said(text, { severity: 'red', foundBy: ['a#1'] })));
  await other.label(texts.toReversed().map((text) => said(`Nit: ${text}`, { severity: 'nit' })));
  expect(one.asked).toHaveLength(1);
  expect(one.asked).toEqual(other.asked);
});

test('a label is kept for its comment on its change, and shown beside new comments', async () => {
  const { asked, label } = aJudge();
  await label([said('old')]);
  await label([said('old'), said('new')]);
  await label([said('new')]);
  await label([said('old')], 'another');
  expect(asked).toMatchObject([
    { comments: [{ text: 'old' }], labelled: [] },
    { comments: [{ text: 'new' }], labelled: [{ text: 'old', label: 'minor' }] },
    { comments: [{ text: 'old' }], labelled: [] },
  ]);
});

test.each([
  [(ids) => ids.slice(1), 'skipped it'],
  [(ids) => [...ids, ids[0]], 'answered twice'],
])('a judge that does not label each comment once gives no labels', async (answer, why) => {
  expect(await aJudge(answer).label([said('a'), said('b')])).toEqual({ kind: 'missing', why });
});

test('the large changes are cases, each with a known defect', () => {
  const { cases } = readCases(new URL('large-changes.json', import.meta.url));
  expect(
    cases.filter(({ kind, expected }) => kind === 'large' && expected.length > 0),
  ).toHaveLength(9);
});
