import type { Finding } from '../../domain/finding.js';
import { clip } from '../../util/text.js';
import { countOf } from '../words.js';
import { h, type Content, type Html } from './markup.js';

const MOST_LINES = 40;
const LONGEST_LINE = 400;

const KEYWORDS = new Set(
  `as async await break case catch class const continue def default defer do elif else end enum
  except export extends false final finally fn for from func function if impl implements import in
  interface let match mut new nil None null of package private protected pub public raise return
  self static struct switch this throw true True False try type typeof undefined use var void while
  with yield`.split(/\s+/),
);

// A string that is not closed runs to the end of its line, so nothing is scanned twice.
const TOKENS = String.raw`|("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\x60[^\x60]*\x60?)|(\d[\w.]*)|[A-Za-z_$][\w$]*`;
const LEXERS: [RegExp, RegExp][] = [
  [
    /\.(?:[cm]?[jt]sx?|java|kts?|scala|go|c|h|cc|cpp|hpp|cs|swift|php|dart|json)$/,
    new RegExp(String.raw`(//.*|/\*.*?(?:\*/|$)|^\s*\*(?:[ /].*|$))${TOKENS}`, 'gs'),
  ],
  [/\.rs$/, new RegExp(`(//.*)|'${TOKENS}`, 'gs')],
  [/\.(?:py|rb|sh|bash|ya?ml|toml|tf|exs?)$/, new RegExp(`((?<!\\S)#.*)${TOKENS}`, 'gs')],
];

/** Colours one line at a time, since an excerpt may begin anywhere. */
function highlighter(path: string): (line: string) => Content {
  const lexer = LEXERS.find(([names]) => names.test(path))?.[1];
  return (whole) => {
    const line = clip(whole, LONGEST_LINE);
    const pieces: Content[] = [];
    let done = 0;
    for (const match of lexer ? line.matchAll(lexer) : []) {
      const [token, comment, text, number] = match;
      const kind = comment ? 'c' : text ? 's' : number ? 'n' : KEYWORDS.has(token) && 'k';
      if (!kind) continue;
      pieces.push(line.slice(done, match.index), h`<i class="${kind}">${token}</i>`);
      done = match.index + token.length;
    }
    return [pieces, line.slice(done)];
  };
}

interface Line {
  line: number | null;
  mark: ' ' | '+' | '-';
  text: string;
  meant: boolean;
}

const MARKS = { ' ': 'same', '+': 'added', '-': 'removed' } as const;

function listing(lines: readonly Line[], path: string, label: string): Html {
  const paint = highlighter(path);
  const rows = lines
    .slice(0, MOST_LINES)
    .map(
      ({ line, mark, text, meant }) =>
        h`<div class="${MARKS[mark]}${meant && ' meant'}"><b>${line}</b><u>${mark}</u><code>${paint(text)}</code></div>`,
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
