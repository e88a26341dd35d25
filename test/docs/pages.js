import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { ROOT } from '../support/launch.js';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const inDocs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...inDocs.map((name) => `docs/${name}`),
];

export const tokensOf = (page) => new MarkdownIt({ html: true }).parse(read(page), {});

/** Every fenced example in these languages, as `{ page, line, text }`. */
export const examples = (...languages) =>
  PAGES.flatMap((page) =>
    tokensOf(page)
      .filter(({ type, info }) => type === 'fence' && languages.includes(info))
      .map(({ content, map }) => ({ page, line: map[0] + 1, text: content })),
  );

/** The rows of the table whose first heading is `heading`, as lists of cells. */
export function tableOf(page, heading) {
  const cells = (row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim());
  const table = read(page)
    .split('\n\n')
    .find((block) => cells(block)[0] === heading);
  return table.trim().split('\n').slice(2).map(cells);
}

export const namesIn = (rows) =>
  rows.flatMap(([first]) => [...first.matchAll(/`([^`]+)`/g)].map(([, name]) => name));
