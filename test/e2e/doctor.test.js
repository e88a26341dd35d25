import { existsSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { runCli } from '../support/cli.js';
import { faults, startGitHub } from '../support/github/index.js';
import { startModel } from '../support/model/server.js';
import { aRepository, gitEnv, removeFolders } from '../support/repository.js';

const CALLER = '.github/workflows/rollcall.yml';
const MANIFEST = '.github/rollcall.yml';
const KEY = ['made', 'up', 'Key0123456789'].join('-');
const TEMPLATE = readFileSync(new URL('../../src/cli/init/caller.yml', import.meta.url), 'utf8');

let github;
let model;
let reply;
beforeAll(async () => {
  github = await startGitHub();
  github.repo.requireStatus('Rollcall');
  model = await startModel(() => reply);
});
afterEach(() => model.requests.splice(0));
afterAll(async () => {
  await Promise.all([github.stop(), model.close()]);
  removeFolders();
});

/** A sound set-up, apart from what is given. `edit` changes the caller, and gets its job too. */
async function doctor({ edit, manifest = {}, files, env, args = [], remote } = {}) {
  const caller = parse(TEMPLATE.replace('OWNER', 'acme'));
  edit?.(caller, caller.jobs.review);
  const repository = aRepository();
  repository.write({ [CALLER]: stringify(caller), [MANIFEST]: stringify(manifest), ...files });
  if (remote) repository.git('remote', 'add', 'origin', remote);
  const run = await runCli(['doctor', ...args], {
    cwd: repository.root,
    env: {
      ...{ ...gitEnv, ...github.env, GITHUB_TOKEN: github.token },
      ...{ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: model.baseUrl('anthropic'), ...env },
    },
  });
  const marked = (mark) => run.stdout.match(new RegExp(`${mark} .*(\n {4}.*)*`, 'g')) ?? [];
  return { ...run, problems: marked('✗'), unchecked: marked('\\?') };
}

const seating = (provider) => ({ providers: { default: provider } });
const command = (...words) => seating({ type: 'command', command: words });
const inherit = (_, job) => (job.secrets = 'inherit');
const direct = (id) => (caller) => {
  const steps = [{ uses: 'acme/rollcall@v1', with: { pr: '${{ inputs.pr }}' } }];
  caller.jobs = { [id]: { 'runs-on': 'ubuntu-latest', steps } };
};

test.each([
  ['what init writes', {}],
  ['no manifest', { files: { [MANIFEST]: null } }],
  [
    'offline with no key',
    { manifest: { 'default-panel': 'offline' }, env: { ANTHROPIC_API_KEY: '' } },
  ],
  ['the action called directly', { edit: direct('gate') }],
  [
    'write-all on the job',
    { edit: (w, job) => ((w.permissions = {}), (job.permissions = 'write-all')) },
  ],
])('%s is sound, and nothing is asked or written', async (_, setUp) => {
  const run = await doctor(setUp);
  expect([run.code, run.problems, run.unchecked]).toEqual([0, [], []]);
  expect([model.requests, github.writes()]).toEqual([[], []]);
});

test.each([
  ['a broken manifest', { manifest: { 'fail-on': 'ambre' } }, /line 1.*Did you mean "amber"/],
  [
    'a named manifest that is missing',
    { edit: (_, job) => (job.with.manifest = 'x.yml') },
    /x\.yml. Correct/,
  ],
  [
    'a parent that is missing',
    { edit: (_, job) => (job.with.extends = 'acme/widgets/x.yml') },
    /Correct the name/,
  ],
  ['an unknown panel', { edit: (_, job) => (job.with.panel = 'depp') }, /Did you mean "deep"/],
  [
    'a missing prompt',
    { manifest: { reviewers: { db: { prompt: 'db.md' } } } },
    /db\.md[^]*Write it/,
  ],
  ['a budget with no price', { manifest: { budget: { usd: 1 } } }, /without a price. Give/],
  ['no key', { env: { ANTHROPIC_API_KEY: '' } }, /GEMINI_API_KEY, which is not set[^]*offline/],
  [
    "no key for the provider's vendor",
    { manifest: seating({ type: 'openai', model: 'm' }) },
    /OPENAI_API_KEY is not set[^]*Set it/,
  ],
  [
    'no variable for a command',
    { edit: inherit, manifest: seating({ type: 'command', command: ['node'], env: ['MINE'] }) },
    /needs MINE[^]*Set it/,
  ],
  [
    'a key that is not passed on',
    { edit: (_, job) => delete job.secrets },
    /add ANTHROPIC_API_KEY: \$/,
  ],
  [
    'a variable that needs PROVIDER_ENV',
    {
      manifest: seating({ type: 'anthropic', model: 'm', 'api-key-env': 'MINE' }),
      env: { MINE: KEY },
    },
    /add PROVIDER_ENV: \$/,
  ],
  [
    'a program that is not on PATH',
    { manifest: command('no-such-program') },
    /not on PATH[^]*Install it/,
  ],
  [
    'a missing script',
    { manifest: command('node', 'tools/x.js') },
    /tools\/x\.js[^]*Give its path/,
  ],
  ['no caller', { files: { [CALLER]: null } }, /rollcall init/],
  [
    'a caller that is not YAML',
    { files: { [CALLER]: 'on: [\n' } },
    /cannot be read[^]*Correct its YAML/,
  ],
  ['the placeholder', { files: { [CALLER]: TEMPLATE } }, /placeholder OWNER[^]*Replace it/],
  [
    'no pull_request',
    { edit: ({ on }) => delete on.pull_request },
    /pull_request events, so[^]*types: \[opened/,
  ],
  [
    'the usual types',
    { edit: ({ on }) => (on.pull_request = null) },
    /of type ready_for_review, labeled, edited/,
  ],
  [
    'a path filter',
    { edit: ({ on }) => (on.pull_request.paths = ['src/**']) },
    /by path[^]*Remove the filter/,
  ],
  ['no issue_comment', { edit: ({ on }) => delete on.issue_comment }, /issue_comment: \{ types/],
  ['no merge_group', { edit: ({ on }) => delete on.merge_group }, /add merge_group/],
  ['a dispatch with no pr', { edit: (_, job) => delete job.with.pr }, /add pr: \$/],
  [
    'F20: concurrency',
    { edit: (caller) => (caller.concurrency = 'one') },
    /"concurrency"[^]*Remove it/,
  ],
  [
    'no permissions',
    { edit: (caller) => delete caller.permissions },
    /contents: read, pull-requests: write, statuses: write/,
  ],
  [
    "a job's narrower permissions",
    { edit: (caller, job) => (job.permissions = { ...caller.permissions, statuses: 'read' }) },
    /not grant statuses: write[^]*job "review"/,
  ],
  ['a job named like the status', { edit: direct('rollcall') }, /Rename the job/],
  [
    'a status that is not required',
    { edit: (_, job) => (job.with['status-context'] = 'gate') },
    /not require "gate"[^]*Rulesets/,
  ],
])('%s is the one complaint, with its remedy', async (_, setUp, complaint) => {
  const run = await doctor(setUp);
  expect([run.code, run.problems]).toEqual([1, [expect.stringMatching(complaint)]]);
});

test('an agent that is not installed is named with its package', async () => {
  const tools = aRepository();
  const git = process.env.PATH.split(':').map((folder) => `${folder}/git`);
  tools.write({ git: { link: git.find(existsSync) } });
  const run = await doctor({ manifest: seating({ type: 'codex' }), env: { PATH: tools.root } });
  expect(run.problems).toEqual([
    expect.stringContaining('CODEX_API_KEY or OPENAI_API_KEY'),
    expect.stringContaining('npm install -g @openai/codex@'),
  ]);
});

test.each([
  ['no token', () => ({ env: { GITHUB_TOKEN: '' } }), 'Set GITHUB_TOKEN'],
  ['a wrong token', () => ({ env: { GITHUB_TOKEN: 'wrong' } }), 'token'],
  [
    'a remote on another server',
    () => ({
      remote: github.repo.url,
      env: { GITHUB_SERVER_URL: '', GITHUB_API_URL: '', HTTPS_PROXY: github.serverUrl },
    }),
    'set GITHUB_SERVER_URL',
  ],
  ['hidden rules', () => void github.inject('GET /', faults.status(404)), 'may not read'],
])('with %s it says that the status could not be checked', async (_, setUp, remedy) => {
  const run = await doctor(setUp());
  expect([run.code, run.unchecked]).toEqual([0, [expect.stringContaining(remedy)]]);
  expect(run.stdout).toContain('1 thing not checked');
});

test('--probe asks each model once', async () => {
  reply = { answer: { findings: [], good: [] } };
  const run = await doctor({ args: ['--probe'] });
  expect([run.code, run.stdout.match(/\) answered\./g).length]).toEqual([0, 2]);
  expect(new Set(model.requests.map((request) => request.model)).size).toBe(model.requests.length);
});

test('--probe finds a refused key, and does not show it', async () => {
  reply = { fail: 'auth', message: `bad key ${KEY}` };
  const run = await doctor({
    args: ['--probe'],
    manifest: seating({ type: 'anthropic', model: 'm' }),
  });
  expect([run.code, run.problems]).toEqual([1, [expect.stringMatching(/\(auth\).*\n {4}\S/)]]);
  expect(run.log).not.toContain(KEY);
});
