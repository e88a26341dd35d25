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
const OFFLINE = { manifest: { 'default-panel': 'offline' }, env: { ANTHROPIC_API_KEY: '' } };
const direct = (id) => (caller) => {
  const steps = [{ uses: 'acme/rollcall@v1', with: { pr: '${{ inputs.pr }}' } }];
  caller.jobs = { [id]: { 'runs-on': 'ubuntu-latest', steps } };
};

test.each([
  ['what init writes', {}],
  [
    'no manifest, inherited secrets and write-all on the job',
    {
      files: { [MANIFEST]: null },
      edit(caller, job) {
        caller.permissions = {};
        Object.assign(job, { permissions: 'write-all', secrets: 'inherit' });
      },
    },
  ],
  [
    'a caller that signs in with no key',
    {
      edit(caller, job) {
        (job.permissions ?? caller.permissions)['id-token'] = 'write';
        job.secrets = { PROVIDER_ENV: '${{ vars.SIGN_IN }}' };
      },
    },
  ],
  ['the action called directly, offline and with no key', { ...OFFLINE, edit: direct('gate') }],
])('%s is sound, and nothing is asked or written', async (_, setUp) => {
  const run = await doctor(setUp);
  expect([run.code, run.problems, run.unchecked]).toEqual([0, [], []]);
  expect([model.requests, github.writes()]).toEqual([[], []]);
});

test('an action step that is given no key is not called sound', async () => {
  const { unchecked } = await doctor({ edit: direct('gate') });
  expect(unchecked).toEqual([expect.stringContaining('does not set ANTHROPIC_API_KEY')]);
});

// Faults that do not hide each other share a run.
test.each([
  ['a broken manifest', { manifest: { 'fail-on': 'ambre' } }, [/line 1.*Did you mean "amber"/]],
  [
    'a missing manifest, a dispatch with no pr and a status that is not required',
    { edit: (_, job) => (job.with = { manifest: 'x.yml', 'status-context': 'gate' }) },
    [/x\.yml. Correct/, /add pr: \$/, /not require "gate"[^]*Rulesets/],
  ],
  [
    'a missing parent and narrower permissions on the job',
    {
      edit({ permissions }, job) {
        job.with.extends = 'acme/widgets/x.yml';
        job.permissions = { ...permissions, statuses: 'read' };
      },
    },
    [/Correct the name/, /not grant statuses: write[^]*job "review"/],
  ],
  [
    'an unknown panel, the usual types and a path filter',
    {
      edit({ on }, job) {
        job.with.panel = 'depp';
        on.pull_request = { paths: ['src/**'] };
      },
    },
    [
      /Did you mean "deep"/,
      /of type ready_for_review, labeled, edited/,
      /by path[^]*Remove the filter/,
    ],
  ],
  [
    'a budget with no price and the placeholder',
    {
      manifest: { budget: { usd: 1 }, providers: { default: { model: 'unlisted' } } },
      files: { [CALLER]: TEMPLATE },
    },
    [/without a price. Give/, /placeholder OWNER[^]*Replace it/],
  ],
  [
    'a missing prompt, no key and no caller',
    {
      manifest: { reviewers: { db: { prompt: 'db.md' } } },
      files: { [CALLER]: null },
      env: { ANTHROPIC_API_KEY: '' },
    },
    [/db\.md[^]*Write it/, /GEMINI_API_KEY, which is not set[^]*offline/, /rollcall init/],
  ],
  [
    "no key for the provider's vendor, here or in the caller",
    { manifest: seating({ type: 'openai', model: 'm' }), edit: (_, job) => delete job.secrets },
    [/add OPENAI_API_KEY: \$/, /OPENAI_API_KEY is not set[^]*Set it/],
  ],
  [
    'a command with no variable, here or in the caller, and no program',
    { manifest: seating({ type: 'command', command: ['no-such-program'], env: ['MINE'] }) },
    [/add PROVIDER_ENV: \$/, /needs MINE[^]*Set it/, /not on PATH[^]*Install it/],
  ],
  [
    'a missing script and a caller that is not YAML',
    {
      manifest: seating({ type: 'command', command: ['node', 'tools/x.js'] }),
      files: { [CALLER]: 'on: [\n' },
    },
    [/tools\/x\.js[^]*Give its path/, /cannot be read[^]*Correct its YAML/],
  ],
  [
    'F20: concurrency, with no triggers, no permissions and a job named like the status',
    {
      ...OFFLINE,
      edit(caller) {
        direct('rollcall')(caller);
        Object.assign(caller, { on: 'push', permissions: undefined, concurrency: 'one' });
      },
    },
    [
      /pull_request events, so[^]*types: \[opened/,
      /issue_comment: \{ types/,
      /add merge_group/,
      /contents: read, pull-requests: write, statuses: write/,
      /"concurrency"[^]*Remove it/,
      /Rename the job/,
    ],
  ],
])('%s: each gets a complaint with its remedy', async (_, setUp, complaints) => {
  const run = await doctor(setUp);
  expect([run.code, run.problems]).toEqual([
    1,
    complaints.map((one) => expect.stringMatching(one)),
  ]);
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
  const run = await doctor({ ...OFFLINE, ...setUp() });
  expect([run.code, run.unchecked]).toEqual([0, [expect.stringContaining(remedy)]]);
  expect(run.stdout).toContain('1 thing not checked');
});

test('--probe asks each model once, those of a second vendor too', async () => {
  reply = { answer: { findings: [], good: [] } };
  const env = { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: model.baseUrl('openai') };
  const run = await doctor({ args: ['--probe'], env });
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
