import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { isAgentFile } from '../../src/change/names.js';
import { aFolder, aRepository, removeFolders } from '../support/repository.js';
import { aChange, open, PNG } from './open.js';

let trees;
beforeAll(async () => {
  const { range } = await aChange(
    { 'tools/run.sh': { executable: 'old\n' }, 'AGENTS.md': 'needle\n' },
    {
      '.gitattributes': '* export-ignore\n',
      'src/a.ts': 'one\r\nneedle needle\r\nthree\nneedle.*',
      'src/größe/b.ts': '\0needle\n',
      'srcs/min.js': `${'x'.repeat(5000)}needle${'y'.repeat(5000)}\n`,
      'logo.png': Buffer.concat([PNG, Buffer.from('needle')]),
      'src/.Claude/settings.json': 'needle\n',
      link: { link: 'src/a.ts' },
      folder: { link: 'src' },
    },
  );
  ({ trees } = range);
});
afterAll(removeFolders);

const filesIn = (root) =>
  readdirSync(root, { recursive: true })
    .filter((path) => !lstatSync(join(root, path)).isDirectory())
    .sort();
const search = async (text, under = '', limit = 10) =>
  (await trees.reviewed.search(text, { under, limit })).map(({ path, line }) => `${path}:${line}`);

test.each([
  ['CLAUDE.md', true],
  ['deep/down/claude.MD', true],
  ['pkg/AGENTS.override.md', true],
  ['.codex/config.toml', true],
  ['a/.MCP.json', true],
  ['.GitHub/copilot-instructions.md', true],
  ['.github/instructions/a.instructions.md', true],
  ['.github/hooks/start.json', true],
  ['.agents/skills/a/run.sh', true],
  ['AGENTS.md. ', true],
  ['AGENT\u017F.md', true],
  ['.cla\u200Cude/settings.json', true],
  ['.github/workflows/ci.yml', false],
  ['src/hooks/use-agents.ts', false],
  ['docs/claude.md.txt', false],
])('%j is an agent file: %s', (path, expected) => {
  expect(isAgentFile(path)).toBe(expected);
});

test('agent files are in the head, but cannot be listed or read in the reviewed copy', async () => {
  const reviewed = await trees.reviewed.paths();
  const hidden = (await trees.head.paths()).filter((path) => !reviewed.includes(path));
  expect(hidden).toEqual(['AGENTS.md', 'src/.Claude/settings.json']);
  expect(await trees.reviewed.read('AGENTS.md')).toBeNull();
  expect(String(await trees.head.read('AGENTS.md'))).toBe('needle\n');
});

test.each(['link', 'folder/a.ts', 'src', '', 'missing', 'src/../src/a.ts', '/src/a.ts', 'a\nb'])(
  '%j is no regular file, and reads as null',
  async (path) => {
    expect(await trees.head.read(path)).toBeNull();
  },
);

test('reading works again after the reader has gone idle', async () => {
  await trees.base.read('AGENTS.md');
  await setTimeout(700);
  expect(String(await trees.base.read('tools/run.sh'))).toBe('old\n');
});

test('search is literal, counts a line once, and keeps to its folder and its limit', async () => {
  const inSrc = ['src/a.ts:2', 'src/a.ts:4', 'src/größe/b.ts:1'];
  expect(await search('needle')).toEqual([...inSrc, 'srcs/min.js:1']);
  expect(await search('needle', 'src/')).toEqual(inSrc);
  expect(await search('needle', '', 1)).toEqual(['src/a.ts:2']);
  expect(await search('.*')).toEqual(['src/a.ts:4']);
  expect(await search('\0needle')).toEqual(['src/größe/b.ts:1']);
  expect(await search('--help')).toEqual([]);
  expect(await search('needle', 'folder')).toEqual([]);
  expect(await search('needle', '..')).toEqual([]);
});

test('of a very long line, search shows the part that matched', async () => {
  const [{ text }] = await trees.head.search('needle', { under: 'srcs', limit: 1 });
  expect(text).toMatch(/^…x{120}needley{234}…$/);
});

test("a snapshot holds just the tree's files; only the base's can be executed", async () => {
  const root = await trees.reviewed.snapshot();
  expect(filesIn(root)).toEqual(await trees.reviewed.paths());
  expect(readFileSync(join(root, 'src/a.ts'))).toEqual(await trees.head.read('src/a.ts'));
  expect(await trees.reviewed.snapshot()).toBe(root);

  const executable = (folder) => (lstatSync(join(folder, 'tools/run.sh')).mode & 0o100) !== 0;
  expect([await trees.base.snapshot(), root].map(executable)).toEqual([true, false]);
});

test('a snapshot leaves out names that escape, make a repository or cannot be written', async () => {
  const repository = aRepository({});
  const write = (args, input) => String(repository.run(args, input)).trim();
  const blob = write(['hash-object', '-w', '--stdin'], 'x\n');
  const tree = (...rows) => write(['mktree'], rows.join('\n'));
  const file = (name) => `100644 blob ${blob}\t${name}`;
  const inner = tree(file('config'));
  const folders = ['..', '.git', '.GIT', 'objects', 'refs', 'twice'].map(
    (name) => `040000 tree ${inner}\t${name}`,
  );
  const root = tree(...folders, ...['HEAD', 'n'.repeat(300), 'twice', 'z'].map(file));
  const head = repository.git('commit-tree', '-p', 'main', '-m', 'Odd', root);

  const workFolder = aFolder();
  const range = await open(repository, { base: 'main', head, workFolder });
  const snapshot = await range.trees.reviewed.snapshot();
  expect(filesIn(snapshot)).toEqual(['objects/config', 'refs/config', 'twice', 'z']);
  expect(readdirSync(workFolder)).not.toContain('config');
});
