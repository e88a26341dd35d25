import { expect, test } from '@jest/globals';
import { readInputs } from '../../src/action/inputs.js';
import { triggerOf } from '../../src/action/trigger.js';

const inputsOf = (given = {}) =>
  readInputs(
    Object.fromEntries(
      Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    ),
  );
const labels = [{ name: 'Review' }];
const auto = { auto: 'true' };
const fork = { head: { sha: 'h', repo: { full_name: 'stranger/r' } } };
const TARGET = 'pull_request_target';

test.each([
  {
    rule: 'the label asks, if a writer set it',
    action: 'labeled',
    more: { label: labels[0] },
    want: { kind: 'review', needsWriter: true },
  },
  {
    rule: 'another label asks nothing',
    action: 'labeled',
    more: { label: { name: 'bug' } },
    pull: { labels },
    inputs: auto,
    want: { kind: 'nothing' },
  },
  {
    rule: 'a push under the label is reviewed',
    action: 'synchronize',
    pull: { labels },
    want: { kind: 'review', needsWriter: false },
  },
  {
    rule: 'a labelled draft too',
    action: 'opened',
    pull: { labels, draft: true },
    want: { kind: 'review' },
  },
  {
    rule: 'auto waits for a draft',
    action: 'opened',
    pull: { draft: true },
    inputs: auto,
    want: { kind: 'await' },
  },
  { rule: 'until it is ready', action: 'ready_for_review', inputs: auto, want: { kind: 'review' } },
  {
    rule: 'a new title asks nothing',
    action: 'edited',
    more: { changes: { title: {} } },
    inputs: auto,
    want: { kind: 'nothing' },
  },
  {
    rule: 'a new base does',
    action: 'edited',
    more: { changes: { base: {} } },
    inputs: auto,
    want: { kind: 'review', renewed: 'base' },
  },
  {
    rule: 'a fork gets a notice',
    action: 'opened',
    pull: fork,
    inputs: auto,
    want: { kind: 'nothing', notice: true },
  },
  {
    rule: 'a deleted fork is a fork',
    action: 'opened',
    pull: { head: { sha: 'h', repo: null } },
    inputs: auto,
    want: { kind: 'nothing' },
  },
  {
    rule: "a fork's label does not cover its next head",
    event: TARGET,
    action: 'synchronize',
    pull: { ...fork, labels },
    inputs: auto,
    want: { kind: 'await' },
  },
  {
    rule: 'but a writer may set it again',
    event: TARGET,
    action: 'labeled',
    more: { label: labels[0] },
    pull: fork,
    want: { kind: 'review', needsWriter: true, head: 'h' },
  },
  {
    rule: 'a closed one is left alone',
    action: 'labeled',
    more: { label: labels[0] },
    pull: { state: 'closed' },
    want: { kind: 'nothing' },
  },
])('$rule', ({ event = 'pull_request', action, more, pull, inputs, want }) => {
  const pull_request = { number: 1, head: { sha: 'h', repo: { full_name: 'O/R' } }, ...pull };
  expect(
    triggerOf(event, { action, pull_request, ...more }, inputsOf(inputs), 'o/r'),
  ).toMatchObject(want);
});

test.each([
  { action: 'edited', issue: { number: 1, pull_request: {} } },
  { action: 'created', issue: { number: 1 } },
])('a command in %j asks nothing', (payload) => {
  const comment = { id: 1, body: '/review', user: { login: 'writer' } };
  expect(triggerOf('issue_comment', { ...payload, comment }, inputsOf(), 'o/r').kind).toBe(
    'nothing',
  );
});

const dispatch = (pr) => triggerOf('workflow_dispatch', {}, inputsOf({ pr }), 'o/r');

test.each(['12', ' #12 ', 'https://github.com/O/r/pull/12/files#diff'])(
  'a dispatch takes %j',
  (pr) => {
    expect(dispatch(pr)).toMatchObject({ kind: 'review', number: 12 });
  },
);

test.each([
  ['', /needs the "pr" input/],
  ['twelve', /names no pull request/],
  ['https://github.com/other/r/pull/12', /other\/r/],
])('and refuses %j', (pr, says) => expect(() => dispatch(pr)).toThrow(says));

test.each([
  { auto: 'yes' },
  { post: 'no' },
  { shard: '0/4' },
  { shard: '5/4' },
  { shard: 'two' },
  { head: 'main' },
])('the input %j is an error that names it', (given) =>
  expect(() => inputsOf(given)).toThrow(`"${Object.keys(given)[0]}"`),
);
