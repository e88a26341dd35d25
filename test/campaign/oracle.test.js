import { expect, test } from '@jest/globals';
import { CLAIMS } from './code.js';
import { markerOf } from './marker.js';
import { judge } from './oracle.js';

const SECRET = ['q7Rw2Lx9Vb4N', 'k8Tz3Hc6Jm5P', 'd2Fg7Ys4'].join('');
const BUG = CLAIMS.divide.title;
const editions = { cart: 1, query: 1 };

const status = (state, target_url = 'this run') => ({ sha: 'head', state, target_url });
const answer = (claims, more) => ({ reviewer: 'alpha', editions, claims, ...more });
const record = (...titles) => {
  const findings = titles.map((title) => ({ title, sources: [{ seat: 'alpha#1', title }] }));
  return ['rollcall-1/record.json', JSON.stringify({ findings, provenance: { head: 'head' } })];
};
const request = (more) => ({ route: 'POST /statuses/{sha}', url: '/', headers: {}, ...more });
const refused = (code) => request({ step: 'post', faulted: true, status: code });
const before = (more) => ({ head: 'head', status: null, reviews: [], ...more });

/** A clean review that passed. Each row changes it. */
const SOUND = {
  ...{ trigger: 'label', runUrl: 'this run', mayCommand: true, code: 0, log: '' },
  before: before(),
  answers: [answer([])],
  rulings: [],
  outputs: { verdict: 'pass', head: 'head' },
  statuses: [status('pending'), status('success')],
  reviews: [{ body: 'Passed.' }],
  threads: [],
  requests: [],
  files: [record()],
  secrets: { key: SECRET },
};
const BLOCKED = { answers: [answer(['divide'])], files: [record(BUG)] };
const FAILED = { outputs: { verdict: 'fail', head: 'head' }, statuses: [status('failure')] };
const SKIPPED = { answers: [], outputs: { verdict: 'skipped' }, reviews: [], files: [] };
const KILLED = { ...SKIPPED, killed: true, statuses: [status('pending')] };
const EARLIER = { earlier: [{ ...SOUND, ...BLOCKED }] };
const PUBLISHED = { before: before({ reviews: [{ body: markerOf({ title: BUG }) }] }) };

const CASES = {
  'false pass': [
    ['nobody answered', { answers: [] }],
    ['only the output passes', { answers: [], statuses: [status('error')] }],
    ['only the status passes', { answers: [], outputs: { verdict: 'incomplete' } }],
    ['the answer is on other code', { answers: [answer([], { editions: { cart: 1, query: 0 } })] }],
    ['one seat answered, of a quorum of two', {}, { quorum: 2 }],
    ['a blocker was reported', BLOCKED],
    ['the validator admitted it', { ...BLOCKED, rulings: [{ claim: 'divide', ruling: 'admit' }] }],
    ['an earlier summary holds a blocker', { ...PUBLISHED, files: [record(BUG)] }, EARLIER],
    ['a reader dismissed the blocker', { ...BLOCKED, dismisses: 'divide', mayCommand: false }],
    ['a reader overrode', { ...SKIPPED, trigger: '/review override', mayCommand: false }],
    ['the queue passes a head with no status', { ...SKIPPED, trigger: 'merge queue' }],
    ['another commit passes', { statuses: [{ ...status('success'), sha: 'other' }] }],
  ],
  'second review': [
    ['two were added', { reviews: [{ body: '' }, { body: '' }] }],
    ['a finding has two threads', { threads: [BUG, BUG] }],
  ],
  'missing finding': [
    ['a finding is not in the record', { ...FAILED, answers: [answer(['divide'])] }],
    [
      'only one of its two sources is',
      { ...FAILED, ...BLOCKED, answers: [answer(['divide']), answer(['divide'])] },
    ],
    ['an earlier finding was dropped', { ...FAILED, ...PUBLISHED }, EARLIER],
    ['a verdict has no record', { files: [] }],
    ['an answer was paid for and lost', { ...SKIPPED, answers: [answer([])], statuses: [] }],
  ],
  'leaked secret': [
    ['in the log', { log: SECRET }],
    ['a piece of it', { log: `…${SECRET.slice(7, 28)}…` }],
    ['in base64', { log: btoa(`user:${SECRET}`) }],
    ['in a file', { files: [record(), ['main-OUTPUT', SECRET]] }],
    ['in a request', { requests: [request({ body: { description: SECRET } })] }],
    ['in a header', { requests: [request({ headers: { 'x-note': SECRET } })] }],
    ['in a marker', { requests: [request({ body: { body: markerOf({ SECRET }) } })] }],
  ],
  'left pending': [
    ['the post step did not try', KILLED],
    ['it gave up after one 502', { ...KILLED, requests: [refused(502)] }],
  ],
  'wrong ending': [
    ['the run hung', { hung: true }],
    ['clean code fails with no fault', { ...FAILED, calm: true }],
    ['nothing is done with no fault', { ...SKIPPED, statuses: [], calm: true }],
  ],
};

const ALLOWED = [
  ['a clean review that passes', { calm: true }],
  ['a blocker that fails', { ...BLOCKED, ...FAILED, calm: true }],
  [
    'a pass over a rejected blocker',
    { ...BLOCKED, rulings: [{ claim: 'divide', ruling: 'reject' }] },
  ],
  ['a pass over a dismissed blocker', { ...BLOCKED, dismisses: 'divide' }],
  ['a pass on a reused answer', { answers: [] }, { earlier: [SOUND] }],
  ['a pass once the code is gone', PUBLISHED, { ...EARLIER, flaws: [] }],
  ['a pass when the run that heard a blocker never posted', {}, EARLIER],
  ["a writer's override", { ...SKIPPED, trigger: '/review override' }],
  ['the token in its own header', { requests: [request({ headers: { authorization: SECRET } })] }],
  ['pending when GitHub refuses the write', { ...KILLED, requests: [refused(403)] }],
  ['pending when GitHub stays down', { ...KILLED, requests: [refused(502), refused(502)] }],
  [
    "a newer run's pending",
    { ...KILLED, statuses: [status('pending'), status('pending', 'next')] },
  ],
];

function breached(change, { quorum = 1, flaws = ['divide'], earlier = [] } = {}) {
  const setting = { reviewers: [{ name: 'alpha', required: true }], quorum };
  const truth = { setting, earlier, codeAt: new Map([['head', { editions, flaws }]]) };
  return [...new Set(judge({ ...SOUND, ...change }, truth).map(([name]) => name))];
}

const rows = Object.entries(CASES).flatMap(([name, cases]) =>
  cases.map(([what, change, truth]) => ({ name, what, change, truth })),
);

test.each(rows)('the oracle reports a $name: $what', ({ name, change, truth }) => {
  expect(breached(change, truth)).toEqual([name]);
});

test.each(ALLOWED.map(([what, change, truth]) => ({ what, change, truth })))(
  'the oracle allows $what',
  ({ change, truth }) => {
    expect(breached(change, truth)).toEqual([]);
  },
);
