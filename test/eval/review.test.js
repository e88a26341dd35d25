import { expect, test } from '@jest/globals';
import { compare } from '../../src/eval/review/result.js';
import { scoreCase } from '../../src/eval/review/match.js';

const place = (startLine, endLine = startLine) => ({
  path: 'a.js',
  side: 'head',
  startLine,
  endLine,
});
const known = (where) => ({ ...where, text: 'known' });
const found = (where, more) => ({
  ...{ ...where, title: 'found', ruling: 'admit', dismissed: null, foundBy: ['a#1'] },
  ...more,
});
const alwaysSame = async (value) => ({ kind: 'given', value });

async function score(expected, findings, seats = []) {
  const rules = { reviewers: [{ name: 'a' }, { name: 'b' }] };
  return (await scoreCase(expected, { findings, seats, rules }, alwaysSame)).value;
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
