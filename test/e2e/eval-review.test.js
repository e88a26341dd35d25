import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startCli } from '../support/cli.js';
import { ROOT } from '../support/launch.js';
import { aFolder, aRepository, removeFolders } from '../support/repository.js';

const REVIEWER = join(ROOT, 'test/eval/fixtures/reviewer.js');
let repos, cases;

beforeAll(() => {
  const repository = aRepository({ 'README.md': 'Shop\n' });
  const commits = [
    repository.git('rev-parse', 'HEAD'),
    repository.commit({ 'query.js': 'function find(name) {\n  return run("id=" + name);\n}\n' }),
    repository.commit({ 'file.js': 'const fd = open(path);\n' }),
  ];
  repos = aFolder();
  repository.git('clone', '--quiet', '--bare', '.', join(repos, 'acme', 'shop.git'));
  cases = [
    ['query.js', 2, 'SQL injection through name'],
    ['file.js', 1, 'Leaks a file descriptor: it is not closed'],
  ].map(([path, line, text], index) => ({
    ...{ repo: 'acme/shop', pr: index + 1, base: commits[index], head: commits[index + 1] },
    expected: [{ path, side: 'RIGHT', startLine: line, endLine: line, text, category: 'Defect' }],
  }));
});
afterAll(removeFolders);

function aBench() {
  const cwd = aFolder();
  const write = (name, value = '') => writeFileSync(join(cwd, name), JSON.stringify(value));
  const log = join(cwd, 'requests.log');
  const provider = (names) => ({
    type: 'command',
    command: [process.execPath, REVIEWER, cwd, ...names],
  });
  const start = (...args) =>
    startCli(['eval', 'review', 'cases.json', '--repos', repos, ...args], { cwd });
  write('cases.json', cases);
  return {
    cwd,
    write,
    start,
    /** `reviewers` maps each name to the findings that it reports. */
    manifest(file, reviewers) {
      const each = (make) =>
        Object.fromEntries(
          Object.entries(reviewers).map(([name, given]) => [name, make(name, given)]),
        );
      write(file, {
        version: 1,
        providers: { judge: provider([]), ...each((_, names) => provider(names)) },
        reviewers: each((name) => ({ provider: name })),
        panels: { only: { reviewers: Object.keys(reviewers) } },
      });
      return ['--manifest', file];
    },
    async json(...args) {
      const { code, stdout } = await start('--format', 'json', ...args).done;
      return { code, ...JSON.parse(stdout) };
    },
    /** What providers were asked about since the last call. */
    asked() {
      const subjects = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
      rmSync(log, { force: true });
      return subjects;
    },
  };
}

test('a panel is scored on a bare clone, with what each reviewer alone added', async () => {
  const bench = aBench();
  const manifest = bench.manifest('m.yml', { a: ['injection', 'leak'], b: ['injection', 'noise'] });
  const result = await bench.json(...manifest, '--min-recall', '100');

  expect(result).toMatchObject({ code: 0, verdict: 'pass', judge: null });
  expect(result.candidate.totals).toEqual({
    ...{ cases: 2, expected: 2, reported: 3, matched: 2 },
    ...{ precision: 66.7, recall: 100, f1: 80, costUsd: 0 },
    reviewers: [
      { reviewer: 'a', reported: 2, matched: 2, matchedAlone: 1, unmatchedAlone: 0, costUsd: 0 },
      { reviewer: 'b', reported: 2, matched: 1, matchedAlone: 0, unmatchedAlone: 1, costUsd: 0 },
    ],
  });
});

test('the plain baseline and a blind judge give the figures of the gate, and are asked once', async () => {
  const bench = aBench();
  bench.write(
    'cases.json',
    cases.map((item) => ({ ...item, kind: 'escaped' })),
  );
  const manifest = bench.manifest('m.yml', { a: ['misplaced', 'noise', 'leak'] });
  const args = [
    ...manifest,
    '--baseline',
    'plain',
    '--judge',
    'judge',
    '--jobs',
    '2',
    '--out',
    'out',
  ];
  bench.write('crash-plain');
  expect(await bench.json(...args)).toMatchObject({
    ...{ code: 2, gate: { groups: [] } },
    gaps: Array(2).fill(expect.stringContaining('the baseline could not answer')),
  });
  rmSync(join(bench.cwd, 'crash-plain'));
  bench.asked();

  const { code, gate, candidate } = await bench.json(...args);
  expect(bench.asked().sort()).toEqual(['label', 'label', 'plain', 'plain']);
  expect([code, candidate.totals.recall]).toEqual([0, 100]);
  const seen = (name) => JSON.parse(readFileSync(join(bench.cwd, `${name}-query.js.json`), 'utf8'));
  const [ours, plain, judge] = ['a#1', 'plain#1', 'judge#1'].map(seen);
  for (const request of [ours, plain, judge]) {
    expect(request).toMatchObject({ tree: ['README.md', 'query.js'], diff: ours.diff });
  }
  expect(JSON.stringify([ours, plain])).not.toContain(cases[0].expected[0].text);
  expect(plain.commitSubjects).toEqual([plain.title]);
  // The parts of a command's prompt are joined by blank lines.
  for (const [side, { prompt, diff }] of Object.entries({ manifest: ours, baseline: plain })) {
    expect(Math.abs(gate.cases[0][side].bytes - Buffer.byteLength(prompt + diff))).toBeLessThan(9);
  }

  const { stdout } = await bench.start(...args).done;
  expect(bench.asked()).toEqual([]);
  expect(stdout).toMatch(/Known defects shown +2 of 2 +1 of 2/);
  expect(stdout).toMatch(/real blocker that passed +2 of 2 +1 of 2/);
  expect(stdout).toMatch(/among red and amber +1 of 3 +0 of 1\nQuestions +2 +2/);
});

test('it fails beside a better manifest, and against that one’s earlier result', async () => {
  const bench = aBench();
  bench.manifest('good.yml', { a: ['injection', 'leak'] });
  const worse = [...bench.manifest('worse.yml', { a: ['injection'] }), '--out', 'out'];

  const compared = await bench.start(...worse, '--compare', 'good.yml', '--min-recall', '80').done;
  expect(compared.stdout).toContain('Recall is 50.0, below the minimum of 80.');
  expect(compared.code).toBe(1);
  expect(compared.stdout).toMatch(/Recall +50\.0 +100\.0/);
  expect(compared.stdout).toContain(
    'Found only by the reference (1)\n- acme/shop#2 file.js:1 Leaks',
  );

  bench.write('earlier.json', await bench.json('--manifest', 'good.yml', '--out', 'out'));
  const against = [...worse, '--against', 'earlier.json'];
  expect(await bench.json(...against)).toMatchObject({
    code: 1,
    failures: ['Recall is 50.0, down from 100.0.', 'F1 is 66.7, down from 100.0.'],
  });
  expect((await bench.json(...against, '--tolerance', '50')).code).toBe(0);

  bench.write('cases.json', cases.slice(1));
  expect(await bench.start(...against).done).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('it is of other cases'),
  });
});

test('a judge matches a paraphrase, is asked once, and is never replaced when it fails', async () => {
  const bench = aBench();
  const args = [...bench.manifest('m.yml', { a: ['paraphrase', 'noise'] }), '--out', 'out'];
  expect((await bench.json(...args)).candidate.totals.matched).toBe(0);

  bench.write('crash-match');
  expect(await bench.json(...args, '--judge', 'judge')).toMatchObject({
    code: 2,
    gaps: [expect.stringContaining('acme/shop#1: the judge could not answer')],
  });
  rmSync(join(bench.cwd, 'crash-match'));
  bench.asked();
  for (const asked of [['match'], []]) {
    expect((await bench.json(...args, '--judge', 'judge')).candidate.totals.matched).toBe(1);
    expect(bench.asked()).toEqual(asked);
  }
});

test('a run resumes from --out after an interruption, a silent seat and a damaged record', async () => {
  const bench = aBench();
  const args = [...bench.manifest('m.yml', { a: ['injection', 'leak'] }), '--out', 'out'];
  bench.write('hang-file.js');
  const interrupted = bench.start(...args);
  await interrupted.waitFor('case 2 of 2');
  interrupted.kill('SIGTERM');
  await interrupted.done;
  rmSync(join(bench.cwd, 'hang-file.js'));
  bench.asked();

  bench.write('crash-file.js');
  const silent = await bench.json(...args, '--min-recall', '100');
  expect(silent).toMatchObject({ code: 2, gaps: [expect.stringContaining('acme/shop#2: a#1')] });
  expect(silent.candidate.totals).toMatchObject({ cases: 1, expected: 1, recall: 100 });
  expect(bench.asked()).not.toContain('query.js');

  rmSync(join(bench.cwd, 'crash-file.js'));
  bench.write(join('out', silent.candidate.cases[0].record), {});
  expect((await bench.json(...args)).candidate.totals.f1).toBe(100);
  expect(bench.asked()).toEqual(['query.js', 'file.js']);
});

test('a commit that the clone lacks makes its case incomplete, and its name stays text', async () => {
  const bench = aBench();
  const repo = 'acme/\u001b[2Jshop';
  bench.write('cases.json', [{ ...cases[0], repo, head: 'f'.repeat(40) }, cases[1]]);
  const clone = `${repo}=${join(repos, 'acme/shop.git')}`;
  const run = await bench.start(...bench.manifest('m.yml', { a: ['leak'] }), '--repo', clone).done;
  expect(run.code).toBe(2);
  expect(run.stdout).toMatch(/1 of 2 cases scored[^]*names no commit/);
  expect(run.log).not.toContain('\u001b');
});

test.each([
  [['--repo', 'acme/shop=nowhere'], 'No clone of acme/shop'],
  [['--panel', 'huge'], 'huge'],
  [['--compare', 'absent.yml'], 'no manifest at absent.yml'],
  [['--min-f1', '150'], 'from 0 to 100'],
  [['--tolerance', '5'], 'needs a reference'],
])('%j is refused before any reviewer is asked', async (args, said) => {
  const bench = aBench();
  const run = await bench.start(...bench.manifest('m.yml', { a: [] }), ...args).done;
  expect(run).toMatchObject({ code: 3, stderr: expect.stringContaining(said) });
  expect(bench.asked()).toEqual([]);
});

test('a saved review is not reused once a prompt has changed', async () => {
  const bench = aBench();
  bench.write('cases.json', cases.slice(0, 1));
  const args = [...bench.manifest('m.yml', { a: ['injection'] }), '--out', 'out'];
  const manifest = JSON.parse(readFileSync(join(bench.cwd, 'm.yml'), 'utf8'));
  bench.write('m.yml', { ...manifest, reviewers: { a: { provider: 'a', prompt: 'lens.md' } } });
  for (const lens of ['One.', 'Two.']) {
    bench.write('lens.md', lens);
    await bench.json(...args);
    expect(bench.asked()).toHaveLength(1);
  }
});
