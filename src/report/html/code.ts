import { posix } from 'node:path';
import hljs from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import cpp from 'highlight.js/lib/languages/cpp';
import csharp from 'highlight.js/lib/languages/csharp';
import go from 'highlight.js/lib/languages/go';
import ini from 'highlight.js/lib/languages/ini';
import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import json from 'highlight.js/lib/languages/json';
import kotlin from 'highlight.js/lib/languages/kotlin';
import php from 'highlight.js/lib/languages/php';
import python from 'highlight.js/lib/languages/python';
import ruby from 'highlight.js/lib/languages/ruby';
import rust from 'highlight.js/lib/languages/rust';
import sql from 'highlight.js/lib/languages/sql';
import swift from 'highlight.js/lib/languages/swift';
import typescript from 'highlight.js/lib/languages/typescript';
import yaml from 'highlight.js/lib/languages/yaml';
import type { Finding } from '../../domain/finding.js';
import { once } from '../../util/lazy.js';
import { clip } from '../../util/text.js';
import { terminalText } from '../escape.js';
import { countOf } from '../words.js';
import { h, Html, type Content } from './markup.js';

const MOST_LINES = 40;
const LONGEST_LINE = 400;

/** Each grammar also answers to its usual file endings. */
const grammars = once(() => {
  const all = {
    ...{ bash, cpp, csharp, go, ini, java, javascript, json, kotlin },
    ...{ php, python, ruby, rust, sql, swift, typescript, yaml },
  };
  for (const [name, grammar] of Object.entries(all)) hljs.registerLanguage(name, grammar);
  hljs.registerAliases('c', { languageName: 'cpp' });
  return hljs;
});

/** One line at a time, since an excerpt may begin anywhere. The library escapes what it is given. */
function highlighted(whole: string, path: string): Content {
  const line = clip(whole, LONGEST_LINE);
  const language = posix.extname(path).slice(1);
  if (!grammars().getLanguage(language)) return line;
  return new Html(hljs.highlight(terminalText(line), { language, ignoreIllegals: true }).value);
}

interface Line {
  line: number | null;
  mark: ' ' | '+' | '-';
  text: string;
  meant: boolean;
}

const MARKS = { ' ': 'same', '+': 'added', '-': 'removed' } as const;

function listing(lines: readonly Line[], path: string, label: string): Html {
  const rows = lines
    .slice(0, MOST_LINES)
    .map(
      ({ line, mark, text, meant }) =>
        h`<div class="${MARKS[mark]}${meant && ' meant'}"><b>${line}</b><u>${mark}</u><code>${highlighted(text, path)}</code></div>`,
    );
  const rest = lines.length - MOST_LINES;
  return h`<div class="code" role="group" aria-label="${label}">${rows}${
    rest > 0 && h`<p>and ${countOf(rest, 'more line')}</p>`
  }</div>`;
}

const linesOf = (text: string, mark: Line['mark']): Line[] =>
  text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => ({ line: null, mark, text: line, meant: false }));

/** The finding's lines among their neighbours, or what it quoted if they could not be found. */
export function hunk({ excerpt, quote, path, startLine, endLine }: Finding): Html | null {
  if (excerpt.length === 0) {
    return quote.trim() === '' ? null : listing(linesOf(quote, ' '), path, 'Quoted code');
  }
  const meant = (line: number) => line >= (startLine ?? 0) && line <= (endLine ?? 0);
  return listing(
    excerpt.map((row) => ({ ...row, meant: meant(row.line) })),
    path,
    'Code',
  );
}

export const suggested = (suggestion: string, path: string): Html =>
  listing(linesOf(suggestion, '+'), path, 'Suggested code');
