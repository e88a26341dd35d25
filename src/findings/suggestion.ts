import type { Code, Span } from './code.js';

/** A suggestion that is `byHand` is shown, with nothing to click. */
export interface Fitted {
  suggestion: string | null;
  byHand: boolean;
}

const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? '';
const filled = (lines: readonly string[]) => lines.filter((line) => line.trim() !== '');
const linesOf = (text: string) => text.replace(/\r?\n$/, '').split(/\r?\n/);
const squeezed = (lines: readonly string[]) => lines.join('').replace(/\s+/g, '');

/** What a reviewer copies or abridges by mistake. Each counts unless the replaced lines have it too. */
const NOT_CODE = [
  /^\+(?!\+\S)/,
  /^-(?!-\S)/,
  /^@@ -\d/,
  /^\s*(?:```|~~~)/,
  /^\d+\t/,
  /^\s*(?:\/\/|#|\/\*|<!--)\s*(?:\.\.\.|…)|^\s*(?:\.\.\.|…)\s*$/,
  /\[the line goes on\]|\[\d+ [a-z ]+ not shown\]/,
  /[\r\0\uFEFF\uFFFD]/,
];

/** A click replaces whole lines with the suggestion. It is offered only if that is what was meant. */
export function fit(
  given: string | null,
  quote: string,
  code: Code | null,
  span: Span | null,
): Fitted {
  if (!code || !span || span.endLine > code.lines.length) {
    return { suggestion: given, byHand: given !== null };
  }
  // Said even without a suggestion, since a person may write one in a draft.
  const byHand = !code.isPlain(span);
  if (given === null) return { suggestion: null, byHand };

  const old = linesOf(`${code.textOf(span)}\n`);
  const quoted = quote.trim() === '' ? old : linesOf(quote);
  const lines = indented(linesOf(given), quoted, old);
  if ((lines ?? linesOf(given)).join('\n') === old.join('\n')) return { suggestion: null, byHand };
  const safe =
    lines !== null &&
    coversWholeLines(lines, quoted, old) &&
    keepsTabsOrSpaces(lines, old, code.lines) &&
    !repeatsNeighbour(lines, old, code.lines[span.startLine - 2], code.lines[span.endLine]) &&
    !NOT_CODE.some((mark) => lines.some((l) => mark.test(l)) && !old.some((l) => mark.test(l)));
  if (!safe) return { suggestion: given, byHand: true };
  const isAsGiven = lines.join('\n') === linesOf(given).join('\n');
  return { suggestion: isAsGiven ? given : lines.join('\n'), byHand };
}

/** Gives back the indentation that quote and suggestion both lost. Null if that takes a guess. */
function indented(lines: string[], quoted: string[], old: string[]): string[] | null {
  const [news, quotes, olds] = [filled(lines), filled(quoted), filled(old)];
  const [has, seen, wanted] = [indentOf(news[0]), indentOf(quotes[0]), indentOf(olds[0])];
  if (news.length === 0) return lines;
  const onlyIndents = seen === wanted && squeezed(lines) === squeezed(old);
  if (has === wanted || onlyIndents) return lines;
  if (has !== seen || !wanted.endsWith(seen) || seen === wanted) return null;

  const lost = wanted.slice(0, wanted.length - seen.length);
  // The later lines may have lost it too, or only the first may have been trimmed.
  const allLost =
    quotes.length > 1
      ? quotes.every((line, at) => lost + indentOf(line) === indentOf(olds[at]))
      : news.length === 1 || news.slice(1).some((line) => indentOf(line).length < wanted.length);
  return allLost ? lines.map((line) => (line.trim() === '' ? line : lost + line)) : null;
}

/** Where a part was quoted, the suggestion must bring the rest, or it may be meant for that part. */
function coversWholeLines(lines: string[], quoted: string[], old: string[]): boolean {
  const [whole, fresh] = [squeezed(old), squeezed(lines)];
  const part = [quoted, quoted.map((line) => line.replace(/^[+-]/, ''))]
    .map(squeezed)
    .find((reading) => whole.includes(reading));
  if (part === undefined) return false;
  const at = whole.indexOf(part);
  return fresh.startsWith(whole.slice(0, at)) && fresh.endsWith(whole.slice(at + part.length));
}

function keepsTabsOrSpaces(lines: string[], old: string[], file: string[]): boolean {
  const stylesOf = (some: string[]) =>
    ['\t', '  '].filter((s) => some.some((l) => l.startsWith(s)));
  const usual = [stylesOf(old), stylesOf(file)].find((styles) => styles.length > 0);
  return stylesOf(lines).every((style) => usual?.includes(style) ?? true);
}

/** A suggestion that brings its context along would leave that line in the file twice. */
function repeatsNeighbour(lines: string[], old: string[], above = '', below = ''): boolean {
  const repeats = (at: number, neighbour: string) =>
    neighbour.trim() !== '' && lines.at(at) === neighbour && old.at(at) !== neighbour;
  return repeats(0, above) || repeats(-1, below);
}
