import { afterAll, afterEach, expect, test } from '@jest/globals';
import { existsSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { sha256 } from '../../src/util/hash.js';
import { placesOf } from '../checks/linted-projects.js';
import { runCli } from '../support/cli.js';
import { aRepository, gitEnv, removeFolders } from '../support/repository.js';
import { aWorld, BUG, endWorlds, lines, MANIFEST } from '../support/world.js';

afterEach(endWorlds);
afterAll(removeFolders);

const result = (startLine, level, uri = 'a.js') => ({
  ruleId: `rule-${level}`,
  level,
  message: { text: `Trouble in ${uri}` },
  locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }],
});
const report = (results = [], run = {}) =>
  JSON.stringify({
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'lint' } }, results, ...run }],
  });
const reviewers = { lint: { sarif: 'lint.sarif' } };

function withReport(world, text) {
  const workspace = world.repo.emptyWorkspace();
  writeFileSync(join(workspace, 'lint.sarif'), text);
  return { workspace };
}

test('C1, C2, C4: what counts is posted, stands for its code, and falls with the next report', async () => {
  const files = { 'a.js': lines(60, { 10: BUG }), 'package-lock.json': '{\n"a": 1\n}\n' };
  const world = await aWorld({ reviewers, pull: { files } });
  const warning = { level: 'warning', message: { text: 'No rules for Go' } };
  const text = report(
    [result(50, 'error'), result(51, 'warning'), result(2, 'error', 'package-lock.json')],
    { invocations: [{ toolExecutionNotifications: [warning] }] },
  );
  const { record, outputs } = await world.label(withReport(world, text));
  expect(placesOf(record.findings)).toEqual(['red a.js:50', 'red package-lock.json:2']);
  expect([world.state(), record.seats[0].older]).toEqual(['failure', 1]);
  expect(world.summary()).toContain('No rules for Go');
  const sarif = readFileSync(join(dirname(outputs.record), 'findings.sarif'), 'utf8');
  expect(JSON.parse(sarif).runs[0].results).toHaveLength(2);

  // A comment starts no lint job.
  await world.comment(`/review dismiss ${record.findings[0].id} the rule is wrong here`);
  expect(world.state()).toBe('failure');

  world.pull.push({ 'a.js': lines(60, { 10: BUG, 20: 'more' }) });
  expect((await world.pushed()).record.seats[0].reason).toBe('missing-report');
  await world.comment('/review', 'writer', withReport(world, report()));
  expect(world.state()).toBe('success');
});

test("C5: /review on a fork's draft finds that head's reports, and says whose they are", async () => {
  const world = await aWorld({
    reviewers: {
      lint: { sarif: 'lint.sarif', baseline: 'base.sarif', run: 'exit 9', paths: ['*.js'] },
    },
    files: { 'user.js': lines(9) },
    pull: { fork: true, draft: true },
  });
  const { pull } = world;
  const review = () =>
    world.comment('/review', 'writer', { inputs: { 'reports-artifact': 'reports-' } });
  const older = result(3, 'error', 'user.js');
  const reports = (...more) => ({
    'lint.sarif': report([older, ...more]),
    'base.sarif': report([older]),
  });
  pull.uploadArtifact(`reports-${pull.head}`, reports(result(5, 'error', 'user.js')));
  pull.uploadArtifact(`reports-${pull.head}`, reports(), { head_repository_id: 999 });

  await review();
  expect([world.state(), world.summary()]).toEqual([
    'error',
    expect.stringContaining('actions: read'),
  ]);

  world.github.grant({ actions: 'read' });
  expect(placesOf((await review()).record.findings)).toEqual(['red user.js:5']);
  expect([world.state(), world.summary()]).toEqual([
    'failure',
    expect.stringContaining("fork's own run"),
  ]);

  // With its cause reverted the linter has nothing to read, and a finding in an untouched file falls.
  pull.push({ 'a.js': lines(60), 'notes.txt': 'Reverted.\n' });
  await review();
  expect(world.state()).toBe('success');
});

test('a clean report that the pull request commits, or links to, could not answer', async () => {
  const files = { 'lint.sarif': report(), 'linked.sarif': { symlink: 'lint.sarif' } };
  const world = await aWorld({
    reviewers: { ...reviewers, linked: { sarif: 'linked.sarif' } },
    pull: { files },
  });
  const { record } = await world.label({ workspace: world.pull.checkout() });
  expect(record.seats.map(({ reason }) => reason)).toEqual(['missing-report', 'missing-report']);
  expect(world.state()).toBe('error');
});

test('a report that says its tool failed is not made good by an earlier one', async () => {
  const world = await aWorld({ reviewers });
  await world.label(withReport(world, report()));
  await world.comment('/review', 'writer', withReport(world, report().slice(0, -3)));
  expect(world.state()).toBe('error');
  await world.comment('/review');
  expect(world.state()).toBe('error');
});

test('results that the marker has no room for are not posted again as new', async () => {
  const names = ['a', 'b', 'c'];
  const world = await aWorld({
    reviewers: Object.fromEntries(names.map((name) => [name, { sarif: `${name}.sarif` }])),
    pull: { files: { 'b.js': lines(600) } },
  });
  const workspace = world.repo.emptyWorkspace();
  for (const [index, name] of names.entries()) {
    const results = Array.from({ length: 200 }, (_, n) => ({
      ...result(index * 200 + n + 1, 'warning', 'b.js'),
      message: { text: sha256(name + n) },
    }));
    writeFileSync(join(workspace, `${name}.sarif`), report(results));
  }
  // Posting is paced, which is not the subject here.
  await world.label({ workspace, skipPauses: true });
  await world.comment('/review', 'writer', { workspace });
  expect([world.pull.reviews.length, world.pull.threads.length]).toEqual([1, 25]);
});

test('B9, B5: a broken manifest and a password are red on their lines, in ignored files too', async () => {
  const world = await aWorld({
    reviewers: { secrets: { check: 'secrets' } },
    manifest: { ignore: ['.github/**'] },
  });
  const sound = stringify(world.settings);
  const registry = ['https://ci:', 'Zq7Pass41', '@npm.shop.net/a.tgz'].join('');
  world.pull.push({ [MANIFEST]: `${sound}fail-on: ambre\n`, 'yarn.lock': `a:\n  ${registry}\n` });
  await world.label();
  expect(world.state()).toBe('failure');
  expect(world.pull.threads.map(({ path, line }) => `${path}:${line}`).sort()).toEqual([
    `${MANIFEST}:${sound.split('\n').length}`,
    'yarn.lock:2',
  ]);

  world.pull.push({ [MANIFEST]: sound, 'yarn.lock': 'a:\n' });
  await world.pushed();
  expect(world.state()).toBe('success');
});

const manifestWith = (lint) =>
  stringify({ reviewers: { lint }, panels: { main: { reviewers: ['lint'] } } });

async function reviewIn({ root }, ...args) {
  const env = { ...gitEnv, PATH: process.env.PATH };
  const { stdout, log } = await runCli([...args, '--format', 'json'], { cwd: root, env });
  if (stdout === '') throw new Error(log);
  return JSON.parse(stdout);
}

test('C3, C6: the real ESLint runs on each pass of the loop, and only what is new reaches the fix', async () => {
  const run =
    'node node_modules/eslint/bin/eslint.js -f @microsoft/eslint-formatter-sarif -o lint.sarif .';
  const repository = aRepository({
    [MANIFEST]: manifestWith({ sarif: 'lint.sarif', baseline: 'base.sarif', run }),
    '.gitignore': 'node_modules\ngiven.json\n',
    'eslint.config.mjs': `export default [{
      rules: { 'no-undef': 'error' },
      linterOptions: { reportUnusedDisableDirectives: 'error' },
    }];`,
    'stale.mjs': '// eslint-disable-next-line no-undef\nexport const one = 1;\n',
    'a.mjs': "import os from 'node:os';\nolder();\nos.cpus();\n",
  });
  const modules = fileURLToPath(new URL('../../node_modules', import.meta.url));
  symlinkSync(modules, join(repository.root, 'node_modules'));
  repository.write({ 'a.mjs': 'older();\nos.cpus();\n' });

  const fix = `cat > given.json; echo "import * as os from 'node:os';" >> a.mjs`;
  const record = await reviewIn(repository, 'loop', '--run-linters', '--fix', fix);
  const given = JSON.parse(readFileSync(join(repository.root, 'given.json'), 'utf8'));
  expect(given.findings).toMatchObject([{ startLine: 2, title: "no-undef: 'os' is not defined." }]);
  expect(record).toMatchObject({ verdict: 'pass', seats: [{ outcome: 'answered', older: 2 }] });
  expect(existsSync(join(repository.root, 'lint.sarif'))).toBe(false);
});

test('C6: a report on disk counts only while it is fresh, and is never part of the change', async () => {
  const repository = aRepository({
    [MANIFEST]: manifestWith({ sarif: 'lint.sarif', run: 'echo no such rule >&2; exit 2' }),
    'a.js': lines(3),
  });
  repository.branch('work');
  repository.commit({ 'a.js': lines(4) });
  repository.write({
    'a.js': lines(5),
    [MANIFEST]: manifestWith({ sarif: 'lint.sarif', run: 'touch ran' }),
  });
  repository.write({ 'lint.sarif': report([result(5, 'error')]) });
  const seatOf = async (...args) => (await reviewIn(repository, 'review', ...args)).seats[0];

  const { verdict, files } = await reviewIn(repository, 'review');
  expect([verdict, files.map(({ path }) => path)]).toEqual(['fail', [MANIFEST, 'a.js']]);
  expect((await seatOf('--head', 'work')).detail).toContain('no uncommitted work');
  // The base's command runs, and the report that it did not write is not its answer.
  expect(await seatOf('--run-linters')).toMatchObject({
    reason: 'crashed',
    detail: expect.stringContaining('no such rule'),
  });

  utimesSync(join(repository.root, 'lint.sarif'), 1, 1);
  expect(await seatOf()).toMatchObject({
    reason: 'missing-report',
    detail: expect.stringMatching(/is older than .* --run-linters/),
  });
});

test('--staged takes no report of a working tree that differs from what is staged', async () => {
  const run = 'if grep -q bad a.js; then cat bad.json; else cat good.json; fi';
  const repository = aRepository({
    [MANIFEST]: manifestWith({ sarif: 'lint.sarif', run }),
    'bad.json': report([result(1, 'error')]),
    'good.json': report([]),
    'a.js': 'old\n',
  });
  const verdict = async () =>
    (await reviewIn(repository, 'review', '--staged', '--run-linters')).verdict;
  repository.write({ 'a.js': 'bad\n' });
  repository.git('add', 'a.js');
  expect(await verdict()).toBe('fail');
  repository.write({ 'a.js': 'good\n' });
  expect(await verdict()).toBe('incomplete');
});
