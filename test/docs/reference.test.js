import { expect, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parse } from 'yaml';
import { REFUSALS, RULINGS } from '../../src/domain/finding.js';
import { LIMITS } from '../../src/domain/limits.js';
import { RunRecord } from '../../src/domain/record.js';
import { REASONS } from '../../src/domain/seat.js';
import { ROOT } from '../support/launch.js';
import { namesIn, PAGES, read, tableOf, tokensOf } from './pages.js';

test("the action's page is action.yml", () => {
  const { inputs, outputs } = parse(read('action.yml'));
  const code = (text) => (text === undefined ? '' : `\`${text}\``);
  expect(tableOf('docs/action.md', 'Input')).toEqual(
    Object.entries(inputs).map(([name, input]) => [
      code(name),
      code(input.default),
      input.description,
    ]),
  );
  expect(tableOf('docs/action.md', 'Output')).toEqual(
    Object.entries(outputs).map(([name, { description }]) => [code(name), description]),
  );
});

test.each([
  ['docs/verdict.md', 'Reason', REASONS],
  ['docs/verdict.md', 'Ruling', RULINGS],
  ['docs/verdict.md', 'Refusal', REFUSALS],
  ['docs/record.md', 'Field', Object.keys(RunRecord.properties)],
])('%s lists every %s, and no other', (page, heading, values) => {
  expect(namesIn(tableOf(page, heading))).toEqual(values);
});

test('the stated limits are the real ones', () => {
  const valueOf = (text) =>
    parseInt(text.replace(',', '')) * ({ KB: 2 ** 10, MB: 2 ** 20 }[text.slice(-2)] ?? 1);
  expect(tableOf('docs/cost.md', 'What').map(([, most]) => valueOf(most))).toEqual(
    Object.values(LIMITS),
  );
});

test('the layers on the architecture page are those that CI enforces', () => {
  const enforced = /const LAYERS = \[([^\]]*)/
    .exec(read('.dependency-cruiser.cjs'))[1]
    .match(/\w+/g);
  expect(namesIn(tableOf('docs/architecture.md', '`src/`'))).toEqual(enforced);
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
  const ours =
    /^(src\/(action|cli|pipeline|github|change|panel|providers|checks|prompts|manifest|findings|record|report|domain)|test)\/[a-z/.-]*$/;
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
