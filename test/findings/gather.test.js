import { afterAll, expect, test } from '@jest/globals';
import { gather } from '../../src/findings/gather.js';
import { removeFolders } from '../support/repository.js';
import { aClaim, aView } from './view.js';

afterAll(removeFolders);

const locate = async (claim, origin, view) =>
  (await gather({ seat: 'r#1', origin, claims: [claim] }, view, 'now'))[0];

const head = { 'src/a': 'open();\n  read(file);\nclose();\nretry(open());\ndone();\ndone();\n' };
const view = aView({ old: 'gone();\n' }, head, { 'src/a': 'old' });

test.each([
  {
    rule: 'a true quote keeps its lines',
    given: { startLine: 1, endLine: 3, quote: 'read(file)' },
    lines: [1, 3],
  },
  {
    rule: 'a quote elsewhere moves the finding',
    given: { startLine: 9, quote: 'close();' },
    lines: [3, 3],
  },
  {
    rule: 'white space is ignored',
    given: { startLine: 5, endLine: 6, quote: 'open();\r\nread( file );' },
    lines: [1, 2],
  },
  {
    rule: "a diff's marks are ignored",
    given: { startLine: 1, quote: '+close();' },
    lines: [3, 3],
  },
  {
    rule: 'one of several matches at its own line holds',
    given: { startLine: 6, quote: 'done();' },
    lines: [6, 6],
  },
  {
    rule: 'removed code is looked for under its old name',
    given: { startLine: 4, side: 'base', quote: 'gone();' },
    lines: [1, 1],
  },
  {
    rule: 'several other places are no place',
    given: { startLine: 1, quote: 'done();' },
    lines: [1, 1],
    quote: 'ambiguous',
  },
  {
    rule: 'an invented quote is not found',
    given: { startLine: 1, quote: 'write();' },
    lines: [1, 1],
    quote: 'not-found',
  },
  { rule: 'no lines stay no lines', given: { quote: 'close();' }, lines: [null, null] },
])('$rule', async ({ given, lines, quote = 'found' }) => {
  const located = await locate(aClaim({ path: 'src/a', ...given }), 'model', view);
  expect([located.startLine, located.endLine, located.tracking.quote]).toEqual([...lines, quote]);
});

test('a suggestion survives a move, but not a change in the number of lines', async () => {
  const suggest = (endLine) =>
    aClaim({ path: 'src/a', startLine: 5, endLine, quote: 'close();', suggestion: 'x' });
  expect((await locate(suggest(5), 'model', view)).suggestion).toBe('x');
  expect((await locate(suggest(6), 'model', view)).suggestion).toBeNull();
});

test.each([
  ['./src/a', 'src/a'],
  ['b/src/a', 'src/a'],
  ['src\\a', 'src/a'],
  ['/tmp/copy/src/a', 'src/a'],
  ['old', 'src/a'],
  ['other/src/a', 'other/src/a'],
])('the path %s is %s', async (path, real) => {
  expect((await locate(aClaim({ path }), 'model', view)).path).toBe(real);
});
