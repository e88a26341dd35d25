import { afterAll, afterEach, beforeEach, expect, test } from '@jest/globals';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { runCli } from '../support/cli.js';
import { crashes, DESK_SCRIPT, startDesk } from '../support/desk.js';
import { built } from '../support/launch.js';
import { aFolder, aRepository, removeFolders } from '../support/repository.js';
import { aBlocker, aWorld, BUG, endWorlds, lines, MANIFEST } from '../support/world.js';

let desk;
beforeEach(async () => void (desk = await startDesk()));
afterEach(() => Promise.all([desk.stop(), endWorlds()]));
afterAll(removeFolders);

/** A repository whose working tree adds the bug. `rollcall(...args)` runs in it. */
function aProject(manifest) {
  const settings = {
    providers: { desk: desk.provider },
    reviewers: { logic: { provider: 'desk' } },
    panels: { main: { reviewers: ['logic'] } },
    ...manifest,
  };
  const repository = aRepository({
    'a.js': lines(60),
    'desk.cjs': DESK_SCRIPT,
    [MANIFEST]: JSON.stringify(settings),
  });
  repository.write({ 'a.js': lines(60, { 10: BUG }) });
  return { ...repository, rollcall: (...args) => runCli(args, { cwd: repository.root }) };
}

test.each([
  { verdict: 'pass', code: 0, answer: () => [] },
  { verdict: 'fail', code: 1, answer: () => [aBlocker()] },
  { verdict: 'incomplete', code: 2, answer: crashes },
])(
  '$verdict exits $code, and --format json prints a record that fits its schema',
  async ({ verdict, code, answer }) => {
    desk.answer = answer;
    const run = await aProject().rollcall('review', '--format', 'json');
    const record = JSON.parse(run.stdout);
    expect([run.code, record.verdict]).toEqual([code, verdict]);
    const schema = JSON.parse(readFileSync(join(built('schemas'), 'record.schema.json'), 'utf8'));
    const validate = new Ajv().compile(schema);
    expect(validate(record) || validate.errors).toBe(true);
  },
);

test('what --out saves in the working tree is not taken for the next change', async () => {
  const { root } = aRepository({
    'a.txt': `${'<'.repeat(7)} a\n1\n${'='.repeat(7)}\n2\n${'>'.repeat(7)} b\n`,
  });
  const args = ['review', '--panel', 'Offline', '--out', 'draft'];
  const runs = [await runCli(args, { cwd: root }), await runCli(args, { cwd: root })];
  expect(runs.map(({ code }) => code)).toEqual([1, 1]);
  expect(runs[1].stdout).not.toContain('Could not answer');
});

test('a reused answer still names the fallback that gave it', async () => {
  const project = aProject({
    providers: { desk: desk.provider, gone: { type: 'command', command: ['no-such-program'] } },
    reviewers: { logic: { provider: 'gone', fallback: 'desk' } },
  });
  const out = aFolder();
  await project.rollcall('review', '--out', out);
  const run = await project.rollcall('review', '--resume', out, '--format', 'json');
  expect(JSON.parse(run.stdout).seats).toMatchObject([
    { reused: true, provider: 'desk', fallback: { from: 'gone' } },
  ]);
});

test('explain says when the budget will not cover the estimate', async () => {
  const model = { type: 'openai-compatible', model: 'm', 'base-url': 'http://127.0.0.1:9/v1' };
  const project = aProject({ providers: { desk: model }, budget: { tokens: 100 } });
  expect((await project.rollcall('explain')).stdout).toContain('more than `budget` allows');
});

test('a script or prompt that is not yet in the base is named', async () => {
  const project = aProject();
  const manifest = {
    providers: { mine: { type: 'command', command: [process.execPath, 'new.cjs'] } },
    reviewers: { logic: { provider: 'mine', prompt: 'a.js' } },
    panels: { main: { reviewers: ['logic'] } },
  };
  project.write({ 'new.cjs': '', 'm.yml': JSON.stringify(manifest) });
  const { seats, notes } = JSON.parse(
    (await project.rollcall('review', '--manifest', 'm.yml', '--format', 'json')).stdout,
  );
  expect(seats[0].detail).toMatch(/^`new.cjs` is not in the base commit/);
  expect(notes).toContainEqual(expect.stringContaining("a.js differs from the base's"));
});

test('the terminal shows progress and each finding with its code, and touches nothing', async () => {
  desk.answer = () => [aBlocker()];
  const project = aProject();
  const before = project.fingerprint();
  const run = await project.rollcall('review');
  expect(run.stderr).toMatch(/logic#1 started[^]*logic#1 answered with 1 finding/);
  expect(run.stdout).toMatch(/a\.js:10[^]*Divides by zero[^]*10 │\+ const average/);
  expect(run.log).not.toContain('\x1b');
  expect(project.fingerprint()).toEqual(before);

  const forced = (env) =>
    runCli(['review'], { cwd: project.root, env: { FORCE_COLOR: '1', ...env } });
  expect((await forced()).stdout).toContain('\x1b[31m');
  expect((await forced({ NO_COLOR: '1' })).stdout).not.toContain('\x1b');
});

test('--out writes the record and reports; --resume asks only about what has changed since', async () => {
  desk.answer = ({ files }) => (files.includes('a.js') ? [aBlocker()] : []);
  const project = aProject();
  const out = join(aFolder(), 'new', 'out');
  const first = await project.rollcall('review', '--out', out, '--format', 'markdown');
  expect(first.stdout).toMatch(/^## Rollcall: fail/);
  expect(readdirSync(out).sort()).toEqual([
    'findings.sarif',
    'record.json',
    'report.html',
    'summary.md',
  ]);

  project.write({ 'b.js': 'new\n' });
  const second = await project.rollcall('review', '--resume', out, '--format', 'sarif');
  expect(desk.requests.map(({ files }) => files)).toEqual([['a.js'], ['b.js']]);
  expect(JSON.parse(second.stdout).runs[0].results).toHaveLength(1);
});

test('with nothing to compare it reviews the last commit, and says so', async () => {
  const repository = aRepository({ 'a.js': 'one\n' });
  repository.commit({ 'a.js': 'const ad\u202Emin = 1;\n' });
  const run = await runCli(['review', '--panel', 'offline'], { cwd: repository.root });
  expect(run.code).toBe(1);
  expect(run.stdout.replace(/\s+/g, ' ')).toMatch(/No model read the change.*last commit/);
});

test('a secret in a UTF-16 file is found, and masked', async () => {
  const secret = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
  const repository = aRepository({ 'a.js': 'one\n' });
  repository.write({
    'run.ps1': Buffer.from(`\uFEFF# Deploy\r\n$token = "${secret}"\r\n`, 'utf16le'),
  });
  const run = await runCli(['review', '--panel', 'offline', '--format', 'json'], {
    cwd: repository.root,
  });
  expect(JSON.parse(run.stdout).findings).toMatchObject([{ category: 'secret', startLine: 2 }]);
  expect(run.stdout.replaceAll('\\u0000', '')).not.toContain(secret.slice(4));
});

test("the manifest is the base's unless --manifest names another, and a run says so", async () => {
  const project = aProject();
  project.write({ [MANIFEST]: 'default-panel: offline\n' });
  const fromBase = await project.rollcall('review', '--format', 'json');
  expect(JSON.parse(fromBase.stdout).provenance.panel).toBe('main');
  expect(fromBase.stderr).toContain(`${MANIFEST} was not used`);
  const local = await project.rollcall('review', '--format', 'json', '--manifest', MANIFEST);
  expect(JSON.parse(local.stdout)).toMatchObject({ provenance: { panel: 'offline' }, notes: [] });
});

test('a local manifest may bring a prompt that the base lacks', async () => {
  const project = aProject();
  const reviewers = { logic: { provider: 'desk', prompt: 'new-lens.md' } };
  const manifest = {
    providers: { desk: desk.provider },
    reviewers,
    panels: { main: { reviewers: ['logic'] } },
  };
  project.write({ [MANIFEST]: JSON.stringify(manifest), 'new-lens.md': 'Try this lens.' });
  await project.rollcall('review', '--manifest', MANIFEST);
  expect(desk.requests[0].prompt).toMatch(/Try this lens\.\s*$/);
});

test.each([
  { args: ['--panel', 'mian'], says: /mian.*main/ },
  { args: ['--base', 'nowhere'], says: /nowhere/ },
  { args: ['--manifest', 'none.yml'], says: /no manifest at none\.yml/ },
  { args: ['--format', 'xml'], says: /text, markdown, json, sarif/ },
  { args: ['--pr', '1', '--base', 'main'], says: /cannot be used with/ },
  { args: ['--pr', 'soon'], says: /names no pull request/ },
  { args: ['--pr', 'http://127.0.0.1:9/o/r/pull/1'], says: /set GITHUB_SERVER_URL/ },
  { args: ['--out', 'a.js/out'], says: /Cannot write to/ },
])('review $args exits 3 with the cause, before any reviewer is asked', async ({ args, says }) => {
  const run = await aProject().rollcall('review', ...args);
  expect([run.code, run.stdout, desk.requests]).toEqual([3, '', []]);
  expect(run.stderr).toMatch(says);
  expect(run.stderr).not.toMatch(/\n\s+at /);
});

test('a folder that is no repository gets the remedy', async () => {
  const run = await runCli(['review'], { cwd: aFolder() });
  expect([run.code, run.stderr]).toEqual([
    3,
    expect.stringMatching(/^rollcall: .*git.*repository.*\n$/),
  ]);
});

test('--pr reviews a pull request from anywhere, and writes nothing to GitHub', async () => {
  const { github, desk: reviewer, pull } = await aWorld();
  reviewer.answer = () => [aBlocker()];
  const env = { ...github.env, GITHUB_TOKEN: github.token };
  const run = await runCli(['review', '--pr', '1', '--format', 'json'], { cwd: aFolder(), env });
  expect(JSON.parse(run.stdout)).toMatchObject({
    provenance: { pullRequest: 1, head: pull.head },
    findings: [{ placement: 'inline' }],
  });
  expect([run.code, github.writes()]).toEqual([1, []]);
});

test('explain shows the plan and its cost, and asks nobody', async () => {
  const priced = {
    type: 'openai-compatible',
    model: 'm',
    'base-url': 'http://127.0.0.1:9/v1',
    price: { input: 100, output: 100 },
  };
  const project = aProject({
    providers: { desk: desk.provider, priced },
    reviewers: {
      logic: { provider: 'desk' },
      dear: { provider: 'priced' },
      sql: { provider: 'desk', signals: ['migration'] },
    },
    panels: { small: { reviewers: ['logic'] }, big: { reviewers: ['logic', 'dear', 'sql'] } },
    escalate: [{ to: 'big', touches: ['a.js'] }],
    conventions: ['desk.cjs'],
  });
  project.write({ 'yarn.lock': 'x\n' });
  const run = await project.rollcall('explain');
  for (const line of [
    /and uncommitted work/,
    /a\.js \(modified, \+1 -1\)/,
    /yarn\.lock \(added, ignored/,
    /big: .*a\.js/,
    /dear#1 \(priced: m\): 1 file/,
    /Left out\n {2}sql#1: .*migration/,
    /Conventions\n {2}desk\.cjs/,
    /Estimated cost\n {2}\$0\.[3-6]\d/,
  ]) {
    expect(run.stdout).toMatch(line);
  }
  expect([run.code, desk.requests]).toEqual([0, []]);
});

test('verify agrees with a true record and with no tampered one', async () => {
  desk.answer = () => [aBlocker()];
  const project = aProject();
  const out = aFolder();
  const record = JSON.parse(
    (await project.rollcall('review', '--format', 'json', '--out', out)).stdout,
  );
  expect((await runCli(['verify', out])).code).toBe(0);

  const path = join(out, 'tampered.json');
  for (const [text, code] of [
    [JSON.stringify({ ...record, verdict: 'pass' }), 1],
    [JSON.stringify({ ...record, verdict: 'pass', findings: [] }), 1],
    [JSON.stringify({ ...record, version: 2 }), 3],
    ['{"version":1', 3],
  ]) {
    writeFileSync(path, text);
    expect((await runCli(['verify', path])).code).toBe(code);
  }
});
