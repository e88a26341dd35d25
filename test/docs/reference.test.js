import { expect, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { reference } from '../../.ci/docs.js';
import { RULINGS, WITNESS_KINDS } from '../../src/domain/finding.js';
import { SIGNALS } from '../../src/domain/manifest.js';
import { BUILT_IN } from '../../src/manifest/builtin.js';
import { LENSES } from '../../src/manifest/lenses.js';
import { ROOT } from '../support/launch.js';
import { PAGES, read, tokensOf } from './pages.js';

test('the reference is what `npm run docs` writes, and describes every key', () => {
  expect(read('docs/reference.md')).toBe(reference);
  expect(reference).not.toContain('undefined');
});

test.each([
  [
    'docs/panels.md',
    [...BUILT_IN.panels.keys(), ...BUILT_IN.reviewers.keys(), ...LENSES, ...SIGNALS],
  ],
  ['docs/memory.md', RULINGS],
  ['docs/own-reviewer.md', WITNESS_KINDS],
])('%s leaves out no name', (page, names) => {
  expect(names.filter((name) => !read(page).includes(`\`${name}\``))).toEqual([]);
});

test('the layers on the architecture page are those that CI enforces', () => {
  const enforced = /const LAYERS = \[([^\]]*)/
    .exec(read('.dependency-cruiser.cjs'))[1]
    .match(/\w+/g);
  const listed = read('docs/architecture.md').match(/^- `.*?`:/gm);
  expect(listed.join().match(/\w+/g)).toEqual(enforced);
});

const anchorsOf = (page) =>
  tokensOf(page).flatMap(({ type }, index, tokens) =>
    type === 'heading_open'
      ? tokens[index + 1].content
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-')
      : [],
  );

test.each(PAGES)('every link in %s, and every source file that it names, exists', (page) => {
  const inline = tokensOf(page).flatMap(({ children }) => children ?? []);
  const links = inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  const broken = links.filter((link) => {
    if (/^https?:/.test(link)) return false;
    const [path, anchor] = link.split('#');
    const target = path === '' ? join(ROOT, page) : join(ROOT, dirname(page), path);
    return !existsSync(target) || (anchor && !anchorsOf(relative(ROOT, target)).includes(anchor));
  });
  const ours = /^(src|test)\/[a-z/.-]*$/;
  const named = inline.filter(({ type, content }) => type === 'code_inline' && ours.test(content));
  expect([
    ...broken,
    ...named.map(({ content }) => content).filter((path) => !existsSync(join(ROOT, path))),
  ]).toEqual([]);
});

test('the README leads to every page', () => {
  expect(
    PAGES.filter((page) => page.startsWith('docs/') && !read('README.md').includes(`(${page}`)),
  ).toEqual([]);
});
