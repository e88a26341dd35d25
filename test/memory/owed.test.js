import { expect, test } from '@jest/globals';
import { lookedAt, pathHash } from '../../src/memory/owed.js';
import { aChange } from './revisions.js';

const base = {
  'pay.js': 'export function charge(dollars) {\n  return dollars;\n}\n',
  'cart.js': 'export function checkOut() {\n  return 0;\n}\n',
  'page.js': 'export function render() {\n  return 1;\n}\n',
  'conf/app.yml': 'retries: 1\n',
  'notes.md': 'Notes.\n',
};
const edits = {
  'cart.js': 'export function checkOut() {\n  return charge(5);\n}\n',
  'new.js': 'x();\n',
};
const BOTH = ['cart.js', 'new.js'];
const saw = (paths, searches = []) => lookedAt([{ looked: { paths, searches } }]);
const read = (paths) => lookedAt([{ answer: { read: paths } }]);
const retries = { 'conf/app.yml': 'retries: 2\n' };

test.each([
  { rule: 'the same code asks nothing', owed: [] },
  { rule: 'an outage leaves its part', unread: ['new.js'], owed: ['new.js'] },
  {
    rule: 'a push asks about its file',
    push: { 'new.js': 'y();\n' },
    owed: ['new.js'],
    news: ['new.js'],
  },
  {
    rule: 'a file that leaves the change bears on the rest',
    push: { 'new.js': null },
    owed: ['cart.js'],
    news: ['new.js'],
  },
  {
    rule: 'an ignored file that leaves it does not',
    first: { 'a.lock': '1\n' },
    push: { 'a.lock': null },
    owed: [],
  },
  { rule: 'nor does a rebase over a stranger', rebase: retries, owed: [] },
  {
    rule: 'unless it was read',
    rebase: retries,
    looked: saw(['conf/app.yml']),
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'or a command lists it',
    rebase: retries,
    looked: read(['./conf/app.yml']),
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'or its folder',
    rebase: retries,
    looked: read(['conf/']),
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'or lists nothing at all',
    rebase: retries,
    looked: read(undefined),
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'or a path outside the tree',
    rebase: retries,
    looked: read(['/tmp/x']),
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'or a search now matches it',
    rebase: retries,
    looked: saw([], ['retries: 2']),
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'or no longer does',
    rebase: retries,
    looked: saw([], ['retries: 1']),
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'or was masked',
    rebase: retries,
    looked: saw([], ['key=***']),
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'or a finding lies in it',
    rebase: retries,
    watched: ['conf/app.yml'],
    owed: BOTH,
    news: ['conf/app.yml'],
  },
  {
    rule: 'a listing holds while its files are only edited',
    rebase: retries,
    looked: saw(['conf/']),
    owed: [],
  },
  {
    rule: 'and lapses with a new one',
    rebase: { 'conf/b.yml': 'b: 1\n' },
    looked: saw(['conf/']),
    owed: BOTH,
    news: ['conf/b.yml'],
  },
  {
    rule: 'a callee that changes is read again',
    rebase: { 'pay.js': 'export function charge(cents) {}\n' },
    owed: BOTH,
    news: ['pay.js'],
  },
  { rule: 'and one that goes', rebase: { 'pay.js': null }, owed: BOTH, news: ['pay.js'] },
  {
    rule: 'and a new caller',
    rebase: { 'page.js': 'checkOut();\n' },
    owed: BOTH,
    news: ['page.js'],
  },
  {
    rule: 'a new base under the same head is a new change',
    rebase: { 'cart.js': 'old();\n' },
    owed: ['cart.js'],
  },
  {
    rule: 'a head that is gone asks for everything',
    forgets: true,
    push: { 'new.js': 'y();\n' },
    owed: BOTH,
  },
])(
  '$rule',
  async ({
    first,
    push,
    rebase,
    forgets,
    looked = saw([]),
    unread = [],
    watched = [],
    owed,
    news = [],
  }) => {
    const open = aChange({ forgets });
    const { now: at } = await open(base, { ...edits, ...first });
    const { change, revisions } = await open(
      { ...base, ...rebase },
      { ...edits, ...first, ...push },
    );
    const answer = { at, looked, unread: unread.map(pathHash) };
    const debt = await revisions.debtOf(answer, change.files, { covers: () => true, watched });
    expect([debt.files.map(({ path }) => path), debt.news]).toEqual([owed, news]);
  },
);

test('looks add up, and too many stand for everything', () => {
  const looked = (paths) => [{ looked: { paths, searches: [] } }];
  expect(lookedAt(looked(['b']), saw(['a']))).toEqual(saw(['a', 'b']));
  expect(lookedAt(looked(['b']), null)).toBeNull();
  expect(lookedAt(looked(Array.from({ length: 401 }, (_, n) => `f${n}`)))).toBeNull();
});
