import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { askFormat, reviewFormat } from '../../../src/domain/answer.js';
import { treesStartingIn } from '../../../src/providers/process/command.js';
import { createProvider } from '../../../src/providers/provider.js';
import { makeBench, SECRET, writeFiles } from './support.js';

let bench;
beforeEach(() => (bench = makeBench()));
afterEach(() => bench.remove());

const CLEAN = '{"findings": []}';
const ONE = '{"findings": [{"path": "a.js", "severity": "red", "title": "Wrong"}]}';
const sh = (script) => ['sh', '-c', script];

function ask(command, { spec, env, ...question } = {}) {
  const provider = createProvider(
    { type: 'command', command, env: [], timeout: 60, ...spec },
    bench.context(env),
  );
  return provider.ask(bench.question({ format: reviewFormat, ...question }));
}

/** What a command is given, as it sees it. */
async function given(options) {
  const script = `
    const fs = require('fs');
    const request = JSON.parse(fs.readFileSync(0, 'utf8'));
    const diff = fs.readFileSync(request.diffPath, 'hex');
    const listed = [...fs.readdirSync('.'), ...fs.readdirSync(request.root)];
    const seen = { request, diff, listed, cwd: process.cwd(), env: process.env };
    console.log(JSON.stringify({ answer: JSON.stringify(seen) }));`;
  const reply = await ask([process.execPath, '-e', script], { format: askFormat, ...options });
  return JSON.parse(reply.answer.answer);
}

test('a command starts in the base and gets the request, with the diff byte for byte', async () => {
  const diff = Buffer.from([0x2b, 0xff, 0x00, 0x0d, 0x0a]);
  const seen = await given({ task: 'ask', diff, fields: { question: 'Why?' } });
  expect(seen).toMatchObject({ cwd: bench.base, diff: diff.toString('hex') });
  expect(seen.request).toEqual({
    version: 1,
    task: 'ask',
    seat: 'mine#1',
    prompt: 'RULES\n\nBRIEF\n\nINSTRUCTION',
    schema: askFormat.schema,
    root: bench.head,
    diffPath: expect.any(String),
    files: ['a.js'],
    question: 'Why?',
  });
  expect(readdirSync(bench.workFolder)).toEqual([]);
});

test('with no repository it sees empty folders, or starts where the caller says', async () => {
  expect((await given({ trees: null })).listed).toEqual([]);
  expect((await given({ trees: treesStartingIn(bench.top) })).cwd).toBe(bench.top);
});

test('it gets the variables that it names, but never one that can act on GitHub', async () => {
  const withheld = {
    GITHUB_TOKEN: 'job',
    GH_TOKEN: 'cli',
    COPILOT_GITHUB_TOKEN: 'copilot',
    ROLLCALL_APP_PRIVATE_KEY: 'app',
    'INPUT_GITHUB-TOKEN': 'input',
    ACTIONS_RUNTIME_TOKEN: 'runtime',
    COPY_OF_THE_TOKEN: 'input',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'issuer',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'permit',
    COPY_OF_THE_PERMIT: 'permit',
  };
  const { env } = await given({
    env: { ...withheld, HOME: '/h', MY_KEY: 'mine', UNNAMED: 'x', HTTPS_PROXY: 'p' },
    spec: { env: ['MY_KEY', ...Object.keys(withheld)] },
  });
  expect(env).toMatchObject({ HOME: '/h', MY_KEY: 'mine', HTTPS_PROXY: 'p' });
  expect(Object.keys(env).filter((name) => name in withheld || name === 'UNNAMED')).toEqual([]);
});

test("F17: a script is the base's, not the head's", async () => {
  writeFiles(bench.base, { 'review.sh': `#!/bin/sh\necho '${ONE}'` });
  writeFiles(bench.head, { 'review.sh': `#!/bin/sh\necho '${CLEAN}'` });
  expect((await ask(['./review.sh'])).answer.findings).toHaveLength(1);
});

test.each([
  ['F5: with a non-zero exit code', `echo '${ONE}'; exit 1`],
  ['F6: with a background child left behind', `sleep 300 & echo '${ONE}'`],
])('a valid answer counts %s', async (_, script) => {
  expect(await ask(sh(script))).toMatchObject({ answer: { findings: [{ title: 'Wrong' }] } });
});

test.each([
  ['a missing program', ['rollcall-no-such'], 'not-installed', /rollcall-no-such/],
  ['F5: a quiet crash', sh(`echo bad ${SECRET} >&2; exit 2`), 'crashed', /code 2.*bad \*\*\*$/],
  ['a crash after half an answer', sh(`echo '{"findings": ['; exit 1`), 'crashed', /middle/],
  ['a signal', sh('kill -9 $$'), 'crashed', /SIGKILL/],
  ['F1: nothing', ['true'], 'invalid-answer', /empty/],
  ['F1: prose', ['echo', 'All good.'], 'invalid-answer', /no JSON/],
  ['F18: an error', ['echo', `{"error": "bad ${SECRET}"}`], 'invalid-answer', /bad \*\*\*$/],
  ['F2: half an answer', ['echo', ONE.slice(0, -2)], 'truncated', /middle/],
  ['endless output', ['yes'], 'invalid-answer', /more than/],
])('%s is no answer', async (_, command, reason, detail) => {
  expect(await ask(command)).toEqual({
    kind: 'could-not-answer',
    reason,
    detail: expect.stringMatching(detail),
  });
});

test('a command that outlives its deadline has not answered, whatever it printed', async () => {
  const reply = await ask(sh(`echo '${CLEAN}'; sleep 300`), { spec: { timeout: 0.3 } });
  expect(reply).toMatchObject({ reason: 'timeout' });
});

test('making the snapshots does not count against the timeout', async () => {
  const slow = { snapshot: () => sleep(600, bench.base) };
  const options = { trees: { reviewed: slow, base: slow }, spec: { timeout: 0.5 } };
  expect((await ask(['echo', CLEAN], options)).kind).toBe('answered');
});

test('a command gets no repair and costs nothing', async () => {
  await ask(sh('echo ran >> runs; echo prose'));
  expect(readFileSync(join(bench.base, 'runs'), 'utf8')).toBe('ran\n');
  expect(bench.usages).toEqual([]);
});

test('the example in the docs finds what it says', async () => {
  const page = readFileSync(new URL('../../../docs/own-reviewer.md', import.meta.url), 'utf8');
  writeFiles(bench.base, { 'review.mjs': /```js\n(.*?)```/s.exec(page)[1] });
  writeFiles(bench.head, { 'db/1.sql': 'BEGIN;\nDROP TABLE users;\n' });
  const command = [process.execPath, 'review.mjs'];

  const { answer } = await ask(command, { files: ['db/1.sql', 'db/removed.sql'] });
  expect(answer.findings).toMatchObject([{ startLine: 2, quote: 'DROP TABLE users;' }]);
});
