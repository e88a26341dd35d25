import { expect, test } from '@jest/globals';
import { runTool } from '../../src/tools/tools.js';
import { treeOf } from '../providers/http/seat.js';

const tree = treeOf({
  'README.md': 'one\ntwo\nthree\n',
  'empty.txt': '',
  'src/größe/表.ts': 'call(two);\n',
  'src/long.js': `${'x'.repeat(999)}🙂 and more`,
  'srcs/many.txt': 'same\n'.repeat(100),
});
const run = (toolName, input, maxBytes = 10_000) => runTool({ toolName, input }, tree, maxBytes);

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
  ['list', { folder: 'src' }, 'src/größe/\nsrc/long.js'],
  ['list', { folder: 'lib' }, 'There is no such folder.'],
  ['constructor', {}, 'There is no such tool. The tools are read, search, list.'],
])('%s %j', async (name, input, result) => {
  expect(await run(name, input)).toBe(result);
});

test.each([
  ['read', { path: 'README.md' }, 12, /^1\tone\n2\ttwo\nThe file has 3 lines. Read on from line 3/],
  ['search', { text: 'same' }, 10_000, /:60: same\nThere are more matches/],
  ['search', { text: 'same' }, 30, /^.*:1: same\nThere are more matches/],
  ['list', {}, 12, /^README.md\n3 more entries/],
  ['list', {}, 0, /^Not run/],
])('%s %j in %i bytes says what it leaves out', async (name, input, maxBytes, result) => {
  expect(await run(name, input, maxBytes)).toMatch(result);
});
