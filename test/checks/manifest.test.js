import { expect, test } from '@jest/globals';
import { checkManifest } from '../../src/checks/manifest.js';
import { load, PATH } from '../manifest/support.js';

const PROMPTED = 'version: 1\nreviewers:\n  house:\n    prompt: house.md\n';
const BASE = { [PATH]: PROMPTED, 'house.md': 'Be strict.', 'other.md': 'Be kind.' };

/** The findings on a change to `BASE`, in which null removes a file. */
async function check(change, { parent = null } = {}) {
  const treeOf = (files) => ({
    read: async (path) => (files[path] ?? null) && Buffer.from(files[path]),
  });
  const files = Object.keys(change).map((path) => ({ path, previousPath: null }));
  // The head is a branch from before the base gained other.md.
  const trees = { base: treeOf(BASE), head: treeOf({ ...BASE, 'other.md': null, ...change }) };
  const claims = await checkManifest(await load(PROMPTED, parent), files, { trees }, {});
  return claims.map(
    ({ severity, path, startLine, body }) => `${severity} ${path}:${startLine} ${body}`,
  );
}
const appended = (text) => ({ [PATH]: PROMPTED + text });
const LOCKING = { parent: 'fail-on: amber\nlocked: [fail-on]' };

test.each([
  ['a misspelt value', appended('fail-on: ambre'), `${PATH}:5`, 'Did you mean "amber"'],
  ['broken YAML', appended('ignore: [a\nb: ]]'), PATH, 'not valid YAML'],
  ['a locked key', appended('fail-on: never'), `${PATH}:5`, 'is locked by', LOCKING],
  [
    'a prompt that is not there',
    appended('style: style.md'),
    `${PATH}:5`,
    'style.md is not a file',
  ],
  ['an empty prompt', { ...appended('style: s.md'), 's.md': '\n' }, `${PATH}:5`, 'is empty'],
  ['removing a prompt', { 'house.md': null }, 'house.md:null', '"reviewers.house.prompt" names it'],
  [
    'a dollar budget with no price',
    appended('budget: { usd: 1 }\nproviders: { default: { type: openai, model: ours } }'),
    `${PATH}:5`,
    'without a price',
  ],
  [
    'a broken file under the other name',
    { [PATH]: null, '.github/rollcall.yaml': 'a: b' },
    '.github/rollcall.yaml:1',
    'Unknown key',
  ],
])('B9: %s is red', async (_, change, place, words, options = {}) => {
  const [only, ...others] = await check(change, options);
  expect([only, only, others]).toEqual([
    expect.stringContaining(`red ${place}`),
    expect.stringContaining(words),
    [],
  ]);
});

test.each([
  ['a sound edit', appended('fail-on: amber'), LOCKING],
  ['a prompt that comes with it', { ...appended('style: s.md'), 's.md': 'Be brief.' }, {}],
  ['a prompt that only the base has yet', appended('style: other.md'), {}],
  ['removing the manifest with its prompt', { [PATH]: null, 'house.md': null }, {}],
])('%s breaks nothing', async (_, change, options) => {
  expect(await check(change, options)).toEqual([]);
});
