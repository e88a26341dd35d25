import { afterEach, jest } from '@jest/globals';
import { startGitHub } from '../support/github/index.js';

export const BOT = 'github-actions[bot]';
export const TAG = '<!-- rollcall:run 1 -->';
export const lines = (count, edit = {}) =>
  Array.from({ length: count }, (_, at) => `${edit[at + 1] ?? `line ${at + 1}`}\n`).join('');

const running = [];

/** Every pause that the client asked for, in ms. The tests do not sit through them. */
export const pauses = [];
jest.unstable_mockModule('node:timers/promises', () => ({
  setTimeout: async (ms) => {
    pauses.push(ms);
    for (const github of running) github.skip(ms);
  },
}));
const { connect } = await import('../../src/github/client.js');

afterEach(async () => {
  jest.restoreAllMocks();
  pauses.length = 0;
  for (const github of running.splice(0)) await github.stop();
});

/** A pull request whose hunks cover lines 7-13 and 37-43 of a.js, and a client for it. */
export async function setUp(options) {
  const github = await startGitHub({ files: { 'a.js': lines(60) }, ...options });
  running.push(github);
  const pull = github.repo.openPull({ files: { 'a.js': lines(60, { 10: 'ten', 40: 'forty' }) } });
  const secrets = [];
  const logs = [];
  const connectWith = ({ env, ...rest } = {}) =>
    connect({
      env: { ...github.env, ...env },
      token: github.token,
      repository: github.repo.name,
      addSecret: (value) => secrets.push(value),
      log: (text) => logs.push(text),
      ...rest,
    });
  return { github, repo: github.repo, pull, client: connectWith(), connectWith, secrets, logs };
}

export const aComment = (fields) => ({
  path: 'a.js',
  side: 'head',
  startLine: 10,
  endLine: 10,
  body: 'Look here. <!-- rollcall:finding 1 -->',
  ...fields,
});

export const aReview = (pull, fields) => ({
  commit: pull.head,
  body: `Summary\n${TAG}`,
  comments: [aComment(), aComment({ startLine: 38, endLine: 41 })],
  tag: TAG,
  ...fields,
});

/** Makes the deadline of the next request come when the stand-in has taken a call to `route`. */
export function expireOn(github, route) {
  let deadline;
  jest.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
    deadline = new AbortController();
    return deadline.signal;
  });
  const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
  github.inject(route, { after: () => deadline.abort(reason) });
}
