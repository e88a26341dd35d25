import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { runCli } from '../support/cli.js';
import { startDesk } from '../support/desk.js';
import { built } from '../support/launch.js';
import { aFolder, aRepository, gitEnv, removeFolders } from '../support/repository.js';
import { ruleAll } from '../support/world.js';

let desk;
beforeAll(async () => (desk = await startDesk()));
afterAll(() => desk.stop().then(removeFolders));

/** Its reviewer objects to each added line that says "wrong". */
function aProject() {
  const manifest = {
    providers: { desk: desk.provider },
    reviewers: { logic: { provider: 'desk' } },
    panels: { main: { reviewers: ['logic', 'secrets'], validator: 'desk' } },
  };
  desk.take();
  desk.answer = (request) =>
    request.task === 'rule'
      ? ruleAll(request)
      : [...request.diff.matchAll(/^\+(.*wrong.*)$/gm)].map(([, quote]) => ({
          ...{ path: request.files[0], startLine: 1, quote },
          ...{ severity: 'red', title: 'Wrong', suggestion: 'right' },
        }));
  const repository = aRepository({ '.github/rollcall.yml': stringify(manifest), 'a.js': 'a\n' });
  const env = { ...gitEnv, HOME: aFolder() };
  async function review(...args) {
    const ran = await runCli(['review', '--format', 'json', ...args], {
      cwd: repository.root,
      env,
    });
    return { ...ran, record: ran.stdout && JSON.parse(ran.stdout), asked: desk.take() };
  }
  return { repository, env, review };
}

test('a re-run on an unchanged tree asks nothing, unless it is told to', async () => {
  const { repository, review } = aProject();
  repository.write({ 'a.js': 'wrong\n' });
  const runs = [await review(), await review(), await review('--fresh')];
  repository.write({ 'a.js': 'right\n' });
  runs.push(await review());
  expect(runs.map(({ code, asked }) => [code, asked.length])).toEqual([
    [1, 2],
    [1, 0],
    [1, 2],
    [0, 1],
  ]);
  expect(runs[3].record.findings).toEqual([]);
});

test('--staged reads what a commit would record, also as a hook of `git commit -a`', async () => {
  const { repository, env, review } = aProject();
  repository.branch('work');
  repository.commit({ 'earlier.js': 'wrong earlier\n' });
  const nothing = await review('--staged');
  expect([nothing.code, nothing.asked, nothing.record.notes]).toEqual([
    0,
    [],
    ['Nothing is staged.'],
  ]);

  repository.write({ 'a.js': 'right\n', 'new é.js': 'new\n', 'earlier.js': null });
  repository.git('add', '--all');
  repository.write({ 'a.js': 'wrong\n', 'untracked.js': 'wrong\n' });
  const { code, record } = await review('--staged');
  expect([code, record.files.map(({ path, status }) => `${path} ${status}`)]).toEqual([
    0,
    ['a.js modified', 'earlier.js removed', 'new é.js added'],
  ]);

  const hook = `#!/bin/sh\nexec "${process.execPath}" "${built('cli.js')}" review --staged\n`;
  repository.write({ '.git/hooks/pre-commit': { executable: hook } });
  const author = ['-c', 'user.name=T', '-c', 'user.email=t@example.com'];
  const commit = spawn('git', [...author, 'commit', '-am', 'Work'], { cwd: repository.root, env });
  expect((await once(commit, 'close'))[0]).toBe(1);
  expect(desk.take()[0].diff).toContain('+wrong');
});

test('a plan is the whole change, wherever it lies, and no edit of it is offered', async () => {
  const { repository, review } = aProject();
  const plan = '# Plan\n\n1. Call the wrong function.\n';
  repository.commit({ 'docs/plan.md': plan, '.gitignore': 'notes/\n' });
  repository.write({ 'notes/plan.md': plan, 'a.js': 'wrong, and not the plan\n' });
  const outside = join(aFolder(), 'windows.md');
  writeFileSync(outside, `\uFEFF${plan.replaceAll('\n', '\r\n')}`, 'utf16le');

  for (const [given, path] of [
    ['docs/plan.md', 'docs/plan.md'],
    ['notes/plan.md', 'notes/plan.md'],
    [outside, 'windows.md'],
  ]) {
    const { code, record, asked } = await review('--plan', given);
    expect([code, record.findings]).toMatchObject([1, [{ path, startLine: 3, suggestion: null }]]);
    expect(asked.map(({ prompt }) => prompt.includes('# This is a plan'))).toEqual([true, true]);
  }
});

test.each([
  [['--plan', 'missing.md'], 'cannot be read'],
  [['--plan', 'empty.md'], 'is empty'],
  [['--plan', 'huge.md'], 'is over 256 KB'],
  [['--plan', 'a.js', '--panel', 'offline'], 'offline'],
])('review %j is refused', async (args, cause) => {
  const { repository, review } = aProject();
  repository.write({ 'empty.md': '\n', 'huge.md': 'step\n'.repeat(60_000) });
  const { code, stderr } = await review(...args);
  expect([code, stderr]).toEqual([3, expect.stringContaining(cause)]);
});
