import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { runTool, TOOL_DEFINITIONS } from '../../src/tools/tools.js';
import { anySearchOf } from '../../src/util/search.js';
import { numbered, open } from '../change/open.js';
import { aRepository, removeFolders } from '../support/repository.js';

const SLOW = '^(x+x+)+y';
let repository, trees;
beforeAll(async () => {
  repository = aRepository({
    'README.md': 'one\n2\nthree\n',
    'AGENTS.md': 'two\n',
    'empty.txt': '',
    'src/größe/表.ts': 'call(two);\r\n',
    'src/long.js': `${'x'.repeat(999)}🙂 and more`,
    'src/pay.ts': 'recall();\nexport function call() {}\n',
    'srcs/many.txt': 'same\n'.repeat(100),
    'srcs/tall.txt': numbered(6000),
    'srcs/wide.ps1': Buffer.from('\uFEFFGet-Größe\r\n', 'utf16le'),
  });
  repository.branch('topic');
  repository.commit({ 'README.md': 'one\ntwo\nthree\n' }, 'Spell it\n\nDigits\nlook odd.');
  repository.git('checkout', '--quiet', 'main');
  repository.commit({ 'README.md': 'later\n' }, 'Later, on main');
  repository.git('checkout', '--quiet', 'topic');
  repository.commit({ 'README.md': 'later\n' }, 'Later, on the branch');
  ({ trees } = await open(repository, { base: 'main', head: 'topic~' }));
});
afterAll(removeFolders);

const run = async (toolName, input, maxBytes = 10_000, looked = undefined, sources = trees) =>
  (await runTool({ toolName, input }, sources, maxBytes, looked)).replace(/\w{8} [\d-]{10}/g, '@');

test.each([
  ['read', { path: './README.md' }, '1\tone\n2\ttwo\n3\tthree'],
  ['read', { path: '/README.md', startLine: '2', endLine: 2 }, '2\ttwo'],
  ['read', { path: 'README.md', startLine: 9 }, 'The file ends at line 3.'],
  ['read', { path: 'empty.txt' }, 'The file is empty.'],
  ['read', { path: 'src/long.js' }, `1\t${'x'.repeat(999)} [the line goes on]`],
  ['read', { path: '../README.md' }, 'There is no such file. Find it with list or search.'],
  ['read', { path: 7 }, 'There is no such file. Find it with list or search.'],
  ['search', { text: 'two', folder: '' }, 'README.md:2: two\nsrc/größe/表.ts:1: call(two);'],
  ['search', { text: 'two', folder: 'src/' }, 'src/größe/表.ts:1: call(two);'],
  ['search', { text: 't.o', folder: '.' }, 'No line holds that text.'],
  ['search', { text: 'two', folder: 'lib' }, 'There is no such folder.'],
  ['search', { text: '' }, 'Nothing was searched: give one line of text.'],
  ['search', { text: 'one\ntwo' }, 'Nothing was searched: give one line of text.'],
  ['list', {}, 'README.md\nempty.txt\nsrc/\nsrcs/'],
  ['list', { folder: 'src' }, 'src/größe/\nsrc/long.js\nsrc/pay.ts'],
  ['list', { folder: 'lib' }, 'There is no such folder.'],
  ['read', { path: 'README.md', side: 'base' }, '1\tone\n2\t2\n3\tthree'],
  [
    'read',
    { path: 'AGENTS.md', side: 'base' },
    'There is no such file. Find it with list or search.',
  ],
  ['read', { path: 'srcs/wide.ps1' }, '1\tGet-Größe\r'],
  ['search', { text: 'Größe' }, 'srcs/wide.ps1:1: Get-Größe'],
  ['search', { text: '(?i)^T.O$', regex: true }, 'README.md:2: two'],
  ['search', { text: '\\(\\w+\\);$', regex: true, folder: 'src' }, 'src/größe/表.ts:1: call(two);'],
  [
    'search',
    { text: '(', regex: true },
    expect.stringMatching(/^Nothing was .*Unterminated group/),
  ],
  ['search', { text: SLOW, regex: true }, expect.stringMatching(/^The search was stopped/)],
  [
    'references',
    { name: 'pay.call()' },
    'src/pay.ts:2 (definition): export function call() {}\nsrc/größe/表.ts:1: call(two);',
  ],
  ['references', { name: 'cal' }, 'No line holds that text.'],
  ['references', { name: '()' }, 'Nothing was searched: give a name.'],
  ['log', { path: 'README.md' }, '@ Spell it Digits look odd.\n@ Start'],
  ['log', { path: 'src/' }, '@ Start'],
  ['log', { path: '--all' }, 'No commit touched that path.'],
  ['log', { path: 'AGENTS.md' }, 'Its history cannot be read here.'],
  ['log', { path: '../outside' }, 'Its history cannot be read here.'],
  ['blame', { path: 'README.md', endLine: 99 }, '1-1\t@ Start\n2-2\t@ Spell it\n3-3\t@ Start'],
  ['blame', { path: 'README.md', startLine: 2, side: 'base' }, '2-3\t@ Start'],
  [
    'constructor',
    {},
    'There is no such tool. The tools are read, search, references, list, log, blame.',
  ],
])('%s %j', async (name, input, result) => {
  expect(await run(name, input)).toEqual(result);
});

test.each([
  ['read', { path: 'README.md' }, 12, /^1\tone\n2\ttwo\nThe file has 3 lines. Read on from line 3/],
  ['search', { text: 'same' }, 10_000, /:60: same\nThere are more matches/],
  ['search', { text: 'same' }, 30, /^.*:1: same\nThere are more matches/],
  [
    'read',
    { path: 'srcs/tall.txt' },
    1e6,
    /line 5000\nThe file has 6000 lines. Read on from line 5001/,
  ],
  ['blame', { path: 'srcs/tall.txt' }, 100, /^1-400\t@ Start\nGo on from line 401/],
  ['list', {}, 12, /^README.md\n3 more entries/],
  ['list', {}, 0, /^Not run/],
])('%s %j in %i bytes says what it leaves out', async (name, input, maxBytes, result) => {
  expect(await run(name, input, maxBytes)).toMatch(result);
});

test('every tool counts toward what was looked at', async () => {
  const looked = { paths: [], searches: [] };
  const calls = {
    read: { path: 'a', side: 'base' },
    search: { text: '^t.o$', regex: true },
    references: { name: 'call' },
    list: { folder: 'b' },
    log: { path: 'c' },
    blame: { path: 'd' },
  };
  for (const { name } of TOOL_DEFINITIONS) await run(name, calls[name], 1000, looked);
  expect(looked.paths).toEqual(['a', 'b/', 'c', 'd']);
  const matches = anySearchOf(looked.searches);
  const texts = ['one\r\ntoo\r\n', 'call()', 'one too', '^t.o$'];
  expect(texts.map((text) => matches([text]))).toEqual([true, true, false, false]);
});

test('a remembered pattern that runs out of time matches everything from then on', async () => {
  const looked = { paths: [], searches: [] };
  await run('search', { text: SLOW, regex: true, folder: 'README.md' }, 1000, looked);
  const matches = anySearchOf(looked.searches);
  expect(['a', 'x'.repeat(99), 'a'].map((text) => matches([text]))).toEqual([false, true, true]);
});

test('a shallow clone is deepened out of its way, and uncommitted lines are named as such', async () => {
  const clone = repository.clone('--depth=1');
  clone.write({ 'README.md': 'later\nnew\n' });
  const before = clone.fingerprint();
  const blame = async (path) => run('blame', { path }, 1000, undefined, (await open(clone)).trees);
  expect(await blame('README.md')).toBe('1-1\t@ Later, on the branch\n2-2\t@ Uncommitted work');
  expect(clone.fingerprint()).toEqual(before);

  clone.git('remote', 'remove', 'origin');
  expect(await blame('src/pay.ts')).toBe('1-2\t@ or earlier: the history at hand ends here');
});
