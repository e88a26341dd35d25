import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { runCli } from '../support/cli.js';
import { aFolder, aRepository, gitEnv, removeFolders } from '../support/repository.js';

afterAll(removeFolders);

const CALLER = '.github/workflows/rollcall.yml';
const MANIFEST = '.github/rollcall.yml';
const rollcall = (cwd, ...args) => runCli(args, { cwd, env: gitEnv });
const read = ({ root }, path) => readFileSync(join(root, path), 'utf8');

test('in an empty repository, init, doctor and review work as the steps say', async () => {
  const repository = aRepository();
  const run = await rollcall(repository.root, 'init');
  expect(run.code).toBe(0);
  expect(run.stdout).toMatch(/replace OWNER[^]*gh secret set[^]*require the status "rollcall"/);
  expect(parse(read(repository, CALLER)).jobs.review.with.auto).toBe(true);

  const doctor = await rollcall(repository.root, 'doctor');
  expect(doctor.stdout).toContain('Panels: offline, quick, standard, deep.');
  expect(doctor.stdout.match(/✗.*/g)).toEqual([
    expect.stringContaining('ANTHROPIC_API_KEY'),
    expect.stringContaining('rollcall-forks.yml still has the placeholder OWNER'),
    expect.stringContaining('rollcall.yml still has the placeholder OWNER'),
  ]);
  expect((await rollcall(repository.root, 'review', '--panel', 'offline')).code).toBe(0);
});

test('--uses names the host, and files go to the root from any folder', async () => {
  const repository = aRepository({ 'src/a.js': 'one\n' });
  const run = await rollcall(join(repository.root, 'src'), 'init', '--uses', 'acme/gate@v2.1');
  expect(run.stdout).not.toContain('OWNER');
  expect(parse(read(repository, CALLER)).jobs.review.uses).toBe(
    'acme/gate/.github/workflows/review.yml@v2.1',
  );
  const again = await rollcall(repository.root, 'init', '--uses', 'acme/rollcall@v3');
  expect(again.stdout).toContain('write "uses: acme/rollcall/.github/workflows/review.yml@v3"');
});

test('a caller of 1.0 is sound; doctor says what it lacks, and init adds the follower', async () => {
  const old = `name: Gate
on:
  pull_request: { types: [opened, reopened, synchronize, ready_for_review, labeled, edited] }
  issue_comment: { types: [created] }
  merge_group:
permissions: { contents: read, pull-requests: write, statuses: write }
jobs:
  review:
    uses: acme/rollcall/.github/workflows/review.yml@v1
    with: { pr: 1, auto: true }
    secrets: inherit
`;
  const repository = aRepository({ [CALLER]: old });
  const { stdout } = await rollcall(repository.root, 'doctor');
  expect(stdout).toMatch(/✓ .* has the triggers[^]*! .*replies[^]*! No workflow_run caller/);

  await rollcall(repository.root, 'init');
  const { permissions, jobs } = parse(old);
  expect(read(repository, CALLER)).toBe(old);
  expect(parse(read(repository, '.github/workflows/rollcall-forks.yml'))).toEqual({
    name: expect.any(String),
    on: { workflow_run: { workflows: ['Gate'], types: ['completed'] } },
    permissions,
    jobs: { review: { ...jobs.review, with: { auto: true } } },
  });
});

test('every example in the manifest loads once it is uncommented', async () => {
  const repository = aRepository({ 'a.js': 'one\n' });
  await rollcall(repository.root, 'init');
  const manifest = read(repository, MANIFEST).replace(/^# (?=[a-z]+: )/gm, '');
  expect(Object.keys(parse(manifest))).toEqual(expect.arrayContaining(['ignore', 'budget']));
  repository.write({ [MANIFEST]: manifest });
  expect((await rollcall(repository.root, 'explain', '--manifest', MANIFEST)).code).toBe(0);
});

test.each([
  ['the same names', { [CALLER]: 'mine\n', [MANIFEST]: 'mine\n' }],
  [
    'other names',
    {
      '.github/workflows/gate.yaml': 'jobs: { a: { steps: [{ uses: acme/rollcall@v1 }] } }\n',
      '.github/rollcall.yaml': 'version: 1\n',
    },
  ],
])('files under %s are kept, and none is added', async (_, files) => {
  const repository = aRepository(files);
  const run = await rollcall(repository.root, 'init');
  expect([run.code, repository.git('status', '--porcelain')]).toEqual([0, '']);
  for (const path of Object.keys(files)) expect(run.stdout).toContain(`Kept ${path}`);
});

test.each(['acme', 'acme/gate', 'acme/gate@v1\nevil: 1'])(
  '--uses %j writes nothing',
  async (uses) => {
    const { root } = aRepository();
    const run = await rollcall(root, 'init', '--uses', uses);
    expect([run.code, run.stderr]).toEqual([3, expect.stringContaining('OWNER/REPO@REF')]);
    expect(existsSync(join(root, '.github'))).toBe(false);
  },
);

test.each([
  ['outside a repository', () => aFolder(), 'git init'],
  ['where .github is a file', () => aRepository({ '.github': '' }).root, 'Cannot write'],
])('%s it says what to do', async (_, folder, remedy) => {
  const run = await rollcall(folder(), 'init');
  expect([run.code, run.stderr]).toEqual([3, expect.stringContaining(remedy)]);
});
