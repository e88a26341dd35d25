import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { runCli } from '../support/cli.js';
import { startGitHub } from '../support/github/index.js';
import { ROOT } from '../support/launch.js';
import { startModel } from '../support/model/server.js';
import { aFolder, removeFolders } from '../support/repository.js';

afterAll(removeFolders);

const stylist = (...args) => ({
  type: 'command',
  command: [process.execPath, 'stylist.mjs', ...args],
  env: ['MY_KEY'],
});

function aDesk(providers = {}) {
  const cwd = aFolder();
  const write = (name, value) =>
    writeFileSync(join(cwd, name), typeof value === 'string' ? value : JSON.stringify(value));
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  copyFileSync(join(ROOT, 'test/eval/fixtures/stylist.js'), join(cwd, 'stylist.mjs'));
  write('manifest.yml', { version: 1, providers: { good: stylist(), ...providers } });
  return {
    cwd,
    write,
    read,
    requests: () =>
      read('requests.log')
        .trim()
        .split('\n')
        .map((text) => JSON.parse(text)),
    style(rules, args = [], env = {}) {
      if (rules) write('rules.md', rules);
      const given = [...(rules ? ['--rules', 'rules.md'] : []), ...args];
      const providers = ['--manifest', 'manifest.yml', '--provider', 'good'];
      return runCli(['eval', 'style', ...providers, ...given], { cwd, env });
    },
  };
}

const criteria = (...list) => ({ version: 1, criteria: list });

test('a faithful rewrite of the built-in corpus passes, in two runs with a blind judge', async () => {
  const desk = aDesk();
  const run = await desk.style(null, ['--format', 'json', '--out', 'out']);
  const result = JSON.parse(run.stdout);

  expect(run.code).toBe(0);
  expect(result).toMatchObject({ verdict: 'pass', failures: [], gaps: [], costUsd: 0 });
  expect(result.corpusSha256).toMatch(/^[0-9a-f]{64}$/);
  expect(JSON.parse(desk.read('out/result.json'))).toEqual(result);
  const requests = desk.requests();
  expect(new Set(requests.map(({ seat }) => seat))).toEqual(
    new Set(['rewriter#1', 'rewriter#2', 'judge#1', 'judge#2']),
  );
  for (const request of requests) {
    const text = JSON.stringify(request);
    expect(text.includes('One finding a comment')).toBe(request.task === 'rewrite');
    expect(text).not.toMatch(/double-charge|Padding goes/);
  }
});

test('a rewrite that drops a consequence fails, even in one run of two', async () => {
  const run = await aDesk().style('DROP the consequence SOMETIMES');
  expect(run.code).toBe(1);
  expect(run.stdout).toContain('- fail: Grave findings stay grave');
  expect(run.stdout).toMatch(/double-charge, run 2: loses a claim .*charged twice/);
  expect(run.stdout).not.toContain('double-charge, run 1');
});

test('a rewrite that only folds text fails, though the judge finds nothing lost', async () => {
  const run = await aDesk().style('FOLD all but the first sentence', ['--format', 'json']);
  const { criteria, words } = JSON.parse(run.stdout);
  expect(run.code).toBe(1);
  expect(criteria.filter(({ verdict }) => verdict === 'fail').map(({ name }) => name)).toEqual([
    'Padding goes',
    'Nothing is folded away',
  ]);
  expect(words.baseline.runs).toEqual([words.baseline.original, words.baseline.original]);
});

test.each([
  ['--provider', 'crash', 'the rewriter could not answer (crashed)'],
  ['--provider', 'blank', 'tenant-leak, run 1: the rewriter skipped it'],
  ['--judge', 'invent', 'tenant-leak, run 2: the judge skipped it'],
])('%s that misbehaves (%s) leaves it incomplete', async (role, fault, said) => {
  const desk = aDesk({ bad: stylist(fault) });
  // The comment that goes unanswered is one that no criterion names.
  desk.write('criteria.json', criteria({ name: 'Short', comments: ['nit'], maxWords: 30 }));
  const args = ['--criteria', 'criteria.json', '--judge', 'good', role, 'bad'];
  const run = await desk.style(null, args);
  expect(run.code).toBe(2);
  expect(run.stdout).toContain(said);
});

test('with no manifest and no key it is incomplete', async () => {
  const run = await runCli(['eval', 'style'], { cwd: aFolder() });
  expect(run.code).toBe(2);
  expect(run.stdout).toContain('no-credentials');
});

test('--against fails on a regression that no criterion covers, and recounts words', async () => {
  const desk = aDesk();
  desk.write('criteria.json', criteria({ name: 'Short', comments: ['nit'], maxWords: 30 }));
  await desk.style(null, ['--out', 'before']);
  const before = JSON.parse(desk.read('before/result.json'));
  desk.write('before/result.json', { ...before, words: { baseline: { original: 1, runs: [1] } } });

  const args = ['--criteria', 'criteria.json', '--against', 'before/result.json', '--format=json'];
  const run = await desk.style('DROP the consequence', args);
  const { regressions, words } = JSON.parse(run.stdout);
  expect(run.code).toBe(1);
  expect(regressions).toEqual([
    expect.stringMatching(/^double-charge now reads less severe/),
    expect.stringMatching(/^double-charge now loses a claim/),
  ]);
  expect(words.earlierBaseline).toEqual(before.words.baseline);
});

test('ambiguous rules are reported as masked, inert text, and do not fail the run', async () => {
  const key = ['s3cr3t', 'value', '0123456789'].join('-');
  const run = await aDesk().style('Be brief', [], { MY_KEY: key });
  expect(run.code).toBe(0);
  expect(run.stdout).toMatch(/Ambiguous rules \(2\)\n- "Be brief.*How brief\? Style: pass \*\*\*/);
  expect(run.log).not.toContain('\u001b');
});

test.each([
  [['--criteria', 'typo.json'], 'names "nitt", which is not in the corpus'],
  [['--corpus', 'corpus.json'], 'Give --criteria with --corpus'],
  [['--against', 'other.json'], 'it is of another corpus'],
  [['--judge', 'nobody'], 'There is no provider "nobody"'],
  [['--rules', 'absent.md'], 'Cannot read the rules'],
  [['--out', 'typo.json/out'], 'Cannot write'],
])('%j is refused before any provider is asked', async (args, said) => {
  const desk = aDesk();
  desk.write('typo.json', criteria({ name: 'Short', comments: ['nitt'], maxWords: 30 }));
  desk.write('other.json', { kind: 'style', version: 1, corpusSha256: '0', comments: [] });
  const run = await desk.style(null, args);
  expect(run.code).toBe(3);
  expect(run.stderr).toContain(said);
  expect(existsSync(join(desk.cwd, 'requests.log'))).toBe(false);
});

test('a frozen corpus of review comments can be rewritten by a model, which is paid for', async () => {
  const github = await startGitHub({ files: { 'a.js': 'one\n' } });
  const model = await startModel(({ text }) => ({
    usage: { input: 1000, output: 0 },
    answer: text.includes('"original"')
      ? {
          judgements: [
            { id: 'c1', reason: '', severity: 'same', actionable: true, claimLost: false },
          ],
        }
      : { rewrites: [{ id: 'c1', text: 'It leaks.' }], ambiguous: [] },
  }));
  try {
    const pull = github.repo.openPull({ files: { 'a.js': 'two\n' } });
    const body = `I think it leaks ${github.token}.\n<!-- state -->`;
    pull.addReply(pull.addThread({ path: 'a.js', line: 1, body }), 'Done.');
    const price = { input: 1000, output: 0 };
    const api = { type: 'openai-compatible', model: 'm', price };
    const desk = aDesk({ api: { ...api, 'base-url': model.baseUrl(api.type) } });
    const freeze = () =>
      runCli(['eval', 'freeze', github.repo.name, 'corpus.json'], {
        cwd: desk.cwd,
        env: { ...github.env, GITHUB_TOKEN: github.token },
      });

    expect((await freeze()).code).toBe(0);
    expect(JSON.parse(desk.read('corpus.json')).comments).toMatchObject([
      { text: 'I think it leaks ***.', baseline: true },
    ]);
    expect(await freeze()).toMatchObject({ code: 3, stderr: expect.stringContaining('frozen') });

    desk.write('criteria.json', criteria({ name: 'Half', comments: 'all', maxWordRatio: 0.5 }));
    const args = ['--corpus', 'corpus.json', '--criteria', 'criteria.json', '--provider', 'api'];
    const run = await desk.style(null, args);
    expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining('Cost $4.00') });
  } finally {
    await Promise.all([github.stop(), model.close()]);
  }
});
