import { LIMITS } from '../domain/limits.js';
import {
  linesBefore,
  onBase,
  onHead,
  sectionsOf,
  writeHunk,
  type WrittenHunk,
} from '../util/diff.js';
import { extensionOf } from './names.js';

// What is added counts as data only if its characters cannot spell a call, a quotation or a command
// with arguments. Whatever would decode or run it therefore stays in view, beside the note.
const ENCODED = /[\w+/-]+/g;
const NUMBERS = /[\d.,;\t\r [\]+-]+/g;
const LETTERS_OF_NUMBERS = /\b0x[\da-f]{1,16}\b|(?<=\d)e(?=[+-]?\d)/gi;
const LINE_OF_NUMBERS = /^[\d.,;\t\r [\]+-]*$/;
const WRAPPED_ENCODING = /^\s*[\w+/-]{60,128}={0,2}\r?$/;
// A table holds words, so it must also be named as one.
const TABLES = new Set(['csv', 'tsv']);
const ROW = /^(?=.*[,;\t])[^(){}$`|&<>=\\]*$/s;

const SAMPLE = { lines: 3, characters: 16, around: 200 };

export interface Described {
  /** One character a byte, like the patch that it came from. */
  text: string;
  /** Some of what the change adds is left out. */
  hidesData: boolean;
}

/**
 * A patch in which long removals, long runs of data and the unchanged bulk of long lines are each
 * described in a note. Every line that stays keeps its number.
 */
export function describeBulk(patch: string, path: string): Described {
  const described = { text: patch, hidesData: false };
  const hasLongLine = () => patch.split('\n').some((line) => line.length > LIMITS.dataBytes);
  if (patch.length <= LIMITS.runBytes && !hasLongLine()) return described;
  const isTable = TABLES.has(extensionOf(path));
  const isData = (text: string) =>
    text.length < LIMITS.dataBytes &&
    ((isTable && ROW.test(text)) ||
      WRAPPED_ENCODING.test(text) ||
      LINE_OF_NUMBERS.test(asDigits(text)));

  function describeHunk(hunk: WrittenHunk): string {
    const passed = linesBefore(hunk);
    const lines = withoutSameEnds(hunk.body).map((line) => {
      const short = withoutData(line);
      described.hidesData ||= short !== line && line.startsWith('+');
      return short;
    });
    const kindOf = (line: string) =>
      line.startsWith('-') ? 'removed' : line.startsWith('+') && isData(line.slice(1)) && 'data';

    let text = '';
    let piece = { ...passed, body: [] as string[] };
    for (const { kind, run } of runsOf(lines, kindOf)) {
      const isBulk = kind && sizeOf(run) > LIMITS.runBytes;
      const shown = isBulk ? run.slice(0, kind === 'data' ? SAMPLE.lines : 0) : run;
      const first = (kind === 'data' ? passed.head : passed.base) + shown.length + 1;
      // "No newline" goes with the line that it is about.
      for (const line of shown)
        if (piece.body.length > 0 || line[0] !== '\\') piece.body.push(line);
      for (const line of run) {
        passed.base += onBase(line);
        passed.head += onHead(line);
      }
      if (!isBulk) continue;
      described.hidesData ||= kind === 'data';
      text += writeHunk(piece, piece.body);
      text +=
        kind === 'data'
          ? `\\ Not shown: added lines ${first}-${passed.head}, more data like the above\n`
          : removalNote(first, passed.base);
      piece = { ...passed, body: [] };
    }
    return text + writeHunk(piece, piece.body, text === '' ? hunk.heading : '');
  }

  described.text = sectionsOf(patch)
    .map(({ header, hunks }) => `${header.join('\n')}\n${hunks.map(describeHunk).join('')}`)
    .join('');
  return described;
}

/** Content cannot forge a note, since each of its lines has another prefix. */
export const removalNote = (first: number, last: number) =>
  `\\ Not shown: removed lines ${first}-${last}\n`;

function runsOf<Kind>(lines: readonly string[], kindOf: (line: string) => Kind) {
  const runs: { kind: Kind; run: string[] }[] = [];
  for (const line of lines) {
    const [kind, last] = [kindOf(line), runs.at(-1)];
    if (last?.kind === kind) last.run.push(line);
    else runs.push({ kind, run: [line] });
  }
  return runs;
}

function withoutData(line: string): string {
  if (line.length <= LIMITS.dataBytes) return line;
  let text = line.slice(1);
  for (const alphabet of [NUMBERS, ENCODED]) {
    let [short, at] = ['', 0];
    for (const { 0: run, index } of asDigits(text).matchAll(alphabet)) {
      if (run.length < LIMITS.dataBytes) continue;
      const hidden = run.length - 2 * SAMPLE.characters;
      short += `${text.slice(at, index + SAMPLE.characters)}[${hidden} characters of data not shown]`;
      at = index + SAMPLE.characters + hidden;
    }
    text = short + text.slice(at);
  }
  return line.charAt(0) + text;
}

/** Of a huge line, only what differs from the line that it replaces; of huge context, its start. */
function withoutSameEnds(body: readonly string[]): string[] {
  const lines = [...body];
  for (const [at, old] of body.entries()) {
    if (old.length <= LIMITS.runBytes) continue;
    if (old.startsWith(' ')) lines[at] = ` ${unchanged(old.slice(1))}`;
    const next = at + (body[at + 1]?.startsWith('\\') ? 2 : 1);
    const fresh = body[next] ?? '';
    if (!old.startsWith('-') || !fresh.startsWith('+')) continue;

    const shorter = Math.min(old.length, fresh.length);
    let [start, end] = [1, 0];
    while (start < shorter && old[start] === fresh[start]) start++;
    while (start + end < shorter && old.at(-1 - end) === fresh.at(-1 - end)) end++;
    const [lead, tail] = [old.slice(1, start), old.slice(old.length - end)].map(unchanged);
    const edited = (line: string) =>
      [line[0], lead, line.slice(start, line.length - end), tail].join('');
    [lines[at], lines[next]] = [edited(old), edited(fresh)];
  }
  return lines;
}

/** It cuts between words: half a character is garbage, and half a token would escape masking. */
function unchanged(text: string): string {
  if (text.length <= LIMITS.dataBytes) return text;
  const start = text.slice(0, SAMPLE.around).replace(/[^\s,;"']*$/, '');
  const end = text.slice(-SAMPLE.around).replace(/^[^\s,;"']*/, '');
  const hidden = text.length - start.length - end.length;
  return `${start}[${hidden} unchanged characters not shown]${end}`;
}

const asDigits = (text: string) =>
  text.replace(LETTERS_OF_NUMBERS, (letters) => '0'.repeat(letters.length));
const sizeOf = (lines: readonly string[]) => lines.reduce((sum, line) => sum + line.length + 1, 0);
