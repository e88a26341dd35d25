import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { describe, mayWrite, overrideIn, readStatus, scopeOf } from '../../src/pull/status.js';
import { summaryTag } from '../../src/pull/tags.js';
import { openSummaries } from '../../src/pull/timeline.js';

const url = (run) => `https://github.com/o/r/actions/runs/${run}`;
const me = { url: url(5), scope: '#1:main', panels: new Set() };
const by = (run, state, description = 'Words.') =>
  readStatus({ state, description, targetUrl: url(run) });
const green = (run, tag = '#1:main') => by(run, 'success', `Words. [${tag}]`);
const overridden = (run, scope = '#1:main') => green(run, `${scope} by:admin`);
const verdict = (state, more) => ({
  ...{
    kind: 'verdict',
    state,
    doubts: state === 'failure',
    outranks: false,
    role: 'owner',
    before: null,
  },
  ...more,
});
const awaiting = (renewed) => ({ kind: 'await', renewed });
const opening = (renewed) => ({ kind: 'open', renewed });

test.each([
  ['a head with no status is told how to ask', null, awaiting('head'), true],
  ['a success stands when nothing is new', green(4), awaiting(null), false],
  ['but not that of another pull request', green(6, '#2:main'), awaiting(null), true],
  ['nor on another base', green(6, '#1:stack'), awaiting('base'), true],
  ['nor one that names none', by(4, 'success'), awaiting(null), true],
  ['nor after a push back to its commit', green(4), awaiting('head'), true],
  ['unless it came after that push', green(6), awaiting('head'), false],
  ['a push leaves a review that is under way', by(4, 'pending'), awaiting('head'), false],
  ['a new base ends even a failure', by(4, 'failure'), awaiting('base'), true],
  ['a review takes the status', green(6), opening(null), true],
  ['but not from an override', overridden(4), opening(null), false],
  [
    'nor from one in the words of 1.0',
    by(4, 'success', 'Overridden by admin: Outage'),
    opening(null),
    false,
  ],
  ['which a push ends', overridden(4), opening('head'), true],
  ["another pull request's override is none", overridden(4, '#2:main'), opening(null), true],
  ['a verdict replaces its own pending', by(5, 'pending'), verdict('success'), true],
  ['and never an override', overridden(4), verdict('failure'), false],
  ["a later run's status stands", by(6, 'pending'), verdict('success'), false],
  ['unless that run was cancelled', by(6, 'error', 'Words. [ended]'), verdict('success'), true],
  [
    'and did not owe a stronger panel',
    by(6, 'error', 'Words. [panel:deep ended]'),
    verdict('success'),
    false,
  ],
  ['a blocker is heard over a later pass', green(6), verdict('failure'), true],
  ['so is one that is unruled', green(6), verdict('error', { doubts: true }), true],
  ['an outage is not', green(6), verdict('error'), false],
  ['but for a stronger panel', green(6), verdict('error', { outranks: true }), true],
  ['a failure that this run has not read stands', by(4, 'failure'), verdict('success'), false],
  [
    'one that it has read does not',
    by(4, 'failure'),
    verdict('success', { before: by(4, 'failure') }),
    true,
  ],
  [
    'a dismissal leaves a pending status',
    by(4, 'pending'),
    verdict('failure', { role: 'guest' }),
    false,
  ],
  ['a late run can fail the head', green(6), verdict('failure', { role: 'objector' }), true],
  ['and never pass it', by(4, 'error'), verdict('success', { role: 'objector' }), false],
  ['a broken run says so', green(4), { kind: 'fail', renewed: null }, true],
  ['but not over a later one', by(6, 'pending'), { kind: 'fail', renewed: null }, false],
  ['the post step ends its own pending', by(5, 'pending'), { kind: 'close' }, true],
  ["and not another's", by(6, 'pending'), { kind: 'close' }, false],
])('%s', (_, seen, intent, writes) => expect(mayWrite(seen, me, intent)).toBe(writes));

test('whatever its words, a status fits GitHub and reads back as it was meant', () => {
  const text = fc.array(
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom(' [#9:main by:x]', ']', 'x'.repeat(200)),
    ),
  );
  const pull = fc.record({
    number: fc.integer({ min: 1, max: 999_999 }),
    baseRef: fc.string({ minLength: 1 }),
    stackBase: fc.constantFrom(null, 'main'),
  });
  const tagged = fc.record({
    text: text.map((t) => t.join('')),
    pulls: fc.array(pull, { maxLength: 3 }),
    by: fc.constantFrom(null, 'a'.repeat(39)),
  });
  fc.assert(
    fc.property(tagged, ({ pulls, ...rest }) => {
      const scopes = pulls.map(scopeOf);
      const description = describe({ state: 'success', scopes, ...rest });
      expect(description.length).toBeLessThanOrEqual(140);
      expect(readStatus({ state: 'success', description, targetUrl: null })).toMatchObject({
        scopes,
        by: rest.by,
      });
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('a scope changes with the base, and with the base of a stack', () => {
  const scopes = [
    ['a', null],
    ['b', null],
    ['a', 'main'],
    ['a', 'next'],
  ].map(([baseRef, stackBase]) => scopeOf({ number: 1, baseRef, stackBase }));
  expect(new Set(scopes).size).toBe(4);
});

test('an override is read back with its reason', () => {
  const seen = by(4, 'success', 'Overridden by admin: The vendor is down [#1:main by:admin]');
  expect(overrideIn(seen, me)).toEqual({ by: 'admin', reason: 'The vendor is down' });
});

test.each([
  { rule: 'each summary replaces the last', replaces: [[], [1], [2]], open: [3] },
  { rule: 'two that crossed are both open', replaces: [[], [1], [1]], open: [2, 3] },
  { rule: 'until one takes both in', replaces: [[], [], [1, 2]], open: [3] },
  { rule: 'one with no tag replaces all before it', replaces: [[], [], null], open: [3] },
  { rule: "another gate's is not ours", replaces: [[], 'other'], open: [1] },
])('$rule', ({ replaces, open }) => {
  const tagOf = (ids) =>
    summaryTag(ids === 'other' ? ids : 'rollcall', {
      head: 'abc',
      runUrl: null,
      replaces: Array.isArray(ids) ? ids : [],
    });
  const reviews = replaces.map((ids, at) => ({
    id: at + 1,
    body: `## Rollcall: pass\n${ids ? tagOf(ids) : ''}`,
  }));
  expect(openSummaries(reviews, 'rollcall').map(({ id }) => id)).toEqual(open);
});
