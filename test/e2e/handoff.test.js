import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { runCli } from '../support/cli.js';
import { aFolder, aRepository, gitEnv, removeFolders } from '../support/repository.js';

afterAll(removeFolders);

const TEXT = '# SECRET\n## Goal\ng\n## Current state\nc\n## Next steps\nn\n';
const cli = (root, ...args) => runCli(args, { cwd: root, env: gitEnv });
const list = async (root) => JSON.parse((await cli(root, 'handoff', '--format', 'json')).stdout);
const refusal = (path, reason) => ({ path, reason: expect.stringContaining(reason) });

test('only a regular, untracked file directly in handoff/ is offered, at every entry point', async () => {
  const { root, write, git } = aRepository({
    'handoff/tracked.md': TEXT,
    'handoff/uncached.md': TEXT,
    'real.md': TEXT,
  });
  const mine = TEXT.replace('SECRET', 'Mine');
  write({
    'handoff/a "b"\n\u001b.md': mine,
    'handoff/utf16.md': Buffer.from(`\ufeff${mine}`, 'utf16le'),
    'handoff/staged.md': TEXT,
    'handoff/link.md': { link: '../real.md' },
    'handoff/huge.md': TEXT.padEnd(300_000),
    'handoff/folder.md/x.md': TEXT,
    'handoff/done/old.md': TEXT,
  });
  git('add', 'handoff/staged.md');
  git('rm', '--cached', 'handoff/uncached.md');
  execFileSync('mkfifo', [join(root, 'handoff/pipe.md')]);

  const { waiting, refused } = await list(join(root, 'handoff/done'));
  expect(waiting.map(({ path, title }) => [path, title])).toEqual([
    ['handoff/a "b"\n\u001b.md', 'Mine'],
    ['handoff/utf16.md', 'Mine'],
  ]);
  expect(refused).toEqual([
    refusal('handoff/huge.md', 'over 256 KB'),
    refusal('handoff/folder.md', 'not a regular file'),
    refusal('handoff/link.md', 'symlink'),
    refusal('handoff/pipe.md', 'not a regular file'),
    ...['staged', 'tracked', 'uncached'].map((name) => refusal(`handoff/${name}.md`, 'git tracks')),
  ]);
  const { stdout } = await cli(root, 'handoff');
  expect(stdout).toContain(String.raw`"handoff/a \"b\"\n\u001b.md"`);
  expect(stdout).not.toContain('SECRET');
  const hook = await cli(root, 'handoff', '--format', 'hook');
  expect(hook.stdout.match(/handoff\/\w+|Mine/g)).toEqual(['handoff/a', 'handoff/utf16']);

  for (const [name, message] of [
    ['tracked', 'git tracks'],
    ['handoff/link.md', 'symlink'],
    ['real.md', 'is no handoff'],
    ['handoff/done/old.md', 'is no handoff'],
  ]) {
    const { code, stderr } = await cli(root, 'implement', name, '--with', 'touch ran');
    expect([code, stderr]).toEqual([3, expect.stringContaining(message)]);
  }
  expect(existsSync(join(root, 'ran'))).toBe(false);
});

test.each([
  [
    'a symlink',
    ({ write }) =>
      write({ handoff: null, 'other/x.md': TEXT }) ?? write({ handoff: { link: 'other' } }),
  ],
  ['a nested repository', ({ git }) => git('init', 'handoff')],
  [
    'a submodule',
    ({ git }) => git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},handoff`),
  ],
])('a folder that is %s is neither read nor written', async (reason, make) => {
  const repository = aRepository({ 'a.txt': 'a\n' });
  repository.write({ 'handoff/x.md': TEXT });
  make(repository);
  expect(await list(repository.root)).toEqual({
    waiting: [],
    refused: [refusal('handoff', reason)],
  });
  expect((await cli(repository.root, 'handoff', 'new', 'y')).code).toBe(3);
  expect(existsSync(join(repository.root, 'handoff/y.md'))).toBe(false);
});

test('where git folds letter case, a tracked file is tracked under any spelling', async () => {
  const { root, write, git } = aRepository({ 'handoff/Plan.md': TEXT });
  git('config', 'core.ignorecase', 'true');
  write({ 'handoff/Plan.md': null, 'handoff/plan.md': TEXT });
  expect(await list(root)).toEqual({ waiting: [], refused: [refusal('handoff/plan.md', 'git')] });
});

test('handoff new hides the folder in every worktree, overwrites nothing, and waits once filled in', async () => {
  const { root, git, write } = aRepository({ 'a.txt': 'a\n' });
  write({ '.git/info/exclude': '*.log' });
  const other = join(aFolder(), 'other');
  git('worktree', 'add', '-b', 'other', other);
  expect((await cli(other, 'handoff', 'new', 'retry')).code).toBe(0);
  expect((await cli(root, 'handoff', 'new', 'retry.md')).code).toBe(0);
  expect(readFileSync(join(root, '.git/info/exclude'), 'utf8')).toBe('*.log\n/handoff/\n');
  expect(git('status', '--porcelain') + git('-C', other, 'status', '--porcelain')).toBe('');
  expect((await list(root)).refused).toEqual([refusal('handoff/retry.md', '## Goal')]);
  expect((await cli(root, 'handoff', '--format', 'hook')).stdout).toBe('');

  const template = readFileSync(join(root, 'handoff/retry.md'), 'utf8');
  write({ 'handoff/retry.md': template.replace(/^## (?!Tasks).*/gm, '$&\nText.') });
  for (const name of ['retry', '../out'])
    expect((await cli(root, 'handoff', 'new', name)).code).toBe(3);
  expect((await list(root)).waiting).toMatchObject([
    { branch: 'retry', after: null, tasks: [{ files: null }] },
  ]);
});

test('init --agents writes both skills and hooks, and overwrites nothing', async () => {
  const { root, git } = aRepository({ '.claude/settings.json': '{ "model": "mine" }\n' });
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const { code, stdout } = await cli(root, 'init', '--agents');
  const skills = ['.agents', '.claude'].map((top) => `${top}/skills/rollcall-handoff/SKILL.md`);
  expect([code, git('status', '--porcelain', '-uall').split('\n')]).toEqual([
    0,
    [...skills, '.codex/hooks.json'].map((path) => `?? ${path}`),
  ]);
  for (const skill of skills) {
    expect(parse(read(skill).split('---\n')[1])).toEqual({
      name: 'rollcall-handoff',
      description: expect.any(String),
    });
  }
  const [hook] = JSON.parse(read('.codex/hooks.json')).hooks.SessionStart;
  expect(hook.hooks[0].command).toMatch(/^rollcall handoff --format hook/);
  expect(stdout.match(/In \S+, add/g)).toEqual(['In .claude/settings.json, add']);
  expect(stdout).toContain(JSON.stringify(hook));
});
