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
