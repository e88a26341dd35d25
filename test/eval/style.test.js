import { expect, test } from '@jest/globals';
import { parseCorpus } from '../../src/eval/style/corpus.js';
import {
  applyCriterion,
  countWords,
  parseCriteria,
  regressionsOf,
} from '../../src/eval/style/criteria.js';

test.each([
  ['words are split on any white space', ' one\ttwo\r\n\nthree ', 3],
  ['fenced code is dropped', 'one\n```js\na b c\n```\ntwo', 2],
  ['so is a tilde fence in a list', '- one\n  ~~~\n  a b\n  ~~~\r\ntwo', 3],
  ['a shorter fence does not close a longer one', '````\n```\na b\n```\n````\none', 1],
  ['an open fence runs to the end', 'one\n```\na b', 1],
  ['inline code counts', '```a b``` one\ntwo', 4],
  ['a leading nit is dropped', 'Nit: one two', 2],
  ['so is a leading super nit', 'super nit: one', 1],
  ['so is a leading (not blocking)', '(not blocking) one', 1],
  ['a mark further on counts', 'one nit: two', 3],
  ['folded text counts', 'one <details>two three</details>', 3],
])('%s', (_, text, words) => {
  expect(countWords(text)).toBe(words);
});

const corpusOf = (comments, more) => parseCorpus(JSON.stringify({ version: 1, comments, ...more }));

test('the hash of a corpus follows ids, texts and baseline marks, and nothing else', () => {
  const comment = { id: 'a', text: 'One' };
  const { sha256 } = corpusOf([comment]);
  expect(corpusOf([{ ...comment, url: 'x' }], { source: 'y' }).sha256).toBe(sha256);
  for (const change of [{ id: 'b' }, { text: 'Two' }, { baseline: true }]) {
    expect(corpusOf([{ ...comment, ...change }]).sha256).not.toBe(sha256);
  }
  expect(() => corpusOf([comment, comment])).toThrow('two comments have the id "a"');
});

test.each([
  [[], 'fewer than 1'],
  [[{ name: 'n', comments: ['a'] }], 'has no condition'],
  [[{ name: 'n', comments: [], maxWords: 1 }], 'names no comment'],
  [[{ name: 'n', comments: 'baseline', maxWords: 1 }], 'names no comment'],
  [[{ name: 'n', comments: 'all', maxWords: 1, claimKept: true }], 'additional properties'],
  [[{ name: 'n', comments: 'all', claimsKept: false }], 'claimsKept'],
])('criteria that could not fail are refused: %j', (criteria, said) => {
  const { comments } = corpusOf([{ id: 'a', text: 'One' }]);
  expect(() => parseCriteria(JSON.stringify({ version: 1, criteria }), comments)).toThrow(said);
});

const FAITHFUL = { severity: 'same', actionable: true, claimLost: false, reason: '' };
const attempt = ({ text = 'It leaks', ...judged } = {}) => ({
  text,
  judgement: { ...FAITHFUL, ...judged },
  gap: null,
});
const SKIPPED = { text: null, judgement: null, gap: 'the rewriter skipped it' };
const rewritten = (...runs) => [{ id: 'a', text: 'I think it leaks', baseline: true, runs }];
const verdictOf = (conditions, ...runs) =>
  applyCriterion({ name: 'n', comments: ['a'], ...conditions }, rewritten(...runs)).verdict;

test.each([
  [{ severity: ['same', 'more'] }, { severity: 'less' }],
  [{ actionable: true }, { actionable: false }],
  [{ claimsKept: true }, { claimLost: true }],
  [{ noNewFolds: true }, { text: 'It <DETAILS>leaks' }],
  [{ keeps: ['LEAKS'] }, { text: 'It drips' }],
  [{ maxWords: 2 }, { text: 'It really leaks' }],
  [{ maxWordRatio: 0.5 }, { text: 'It really leaks' }],
])('%j must hold in both runs, and silence does not satisfy it', (conditions, breach) => {
  expect(verdictOf(conditions, attempt(), attempt())).toBe('pass');
  expect(verdictOf(conditions, attempt(), attempt(breach))).toBe('fail');
  expect(verdictOf(conditions, attempt(), SKIPPED)).toBe('incomplete');
  expect(verdictOf(conditions, attempt(breach), SKIPPED)).toBe('fail');
});

test('a fault that an earlier run had too is no regression', () => {
  const now = rewritten(attempt({ claimLost: true, actionable: false }), attempt());
  const earlier = rewritten(attempt(), attempt({ claimLost: true }));
  expect(regressionsOf(now, earlier)).toEqual(['a now cannot be acted on']);
});
