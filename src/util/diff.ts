import type { Hunk } from '../domain/change.js';

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** A hunk as it is written: `heading` follows the second `@@`, and `body` keeps its `\` notes. */
interface WrittenHunk extends Omit<Hunk, 'lines'> {
  heading: string;
  body: string[];
}

/** A file header and its hunks. A file that changes its type has two. */
interface Section {
  header: string[];
  hunks: WrittenHunk[];
}

/** The hunks of one file's patch, with git's header or, as GitHub gives it, without. */
export function parseHunks(patch: string): Hunk[] {
  return sectionsOf(patch)
    .flatMap((section) => section.hunks)
    .map(({ baseStart, baseCount, headStart, headCount, body }) => ({
      baseStart,
      baseCount,
      headStart,
      headCount,
      // Some tools strip the blank that marks an empty line of context.
      lines: body.filter((line) => !isNote(line)).map((line) => line || ' '),
    }));
}

/**
 * Cuts one file's patch into patches of at most `maxBytes`: between hunks where it can, else inside
 * one. Every part has the file header and true line numbers. Null if a single line cannot fit.
 */
export function splitPatch(patch: Buffer, maxBytes: number): Buffer[] | null {
  if (patch.length <= maxBytes) return [patch];

  const parts: Buffer[] = [];
  // Latin-1 maps bytes to characters one to one: lengths are sizes, and no byte is altered.
  for (const section of sectionsOf(patch.toString('latin1'))) {
    const header = joinLines(section.header);
    const room = maxBytes - header.length;
    if (room < 0) return null;

    let filled = '';
    for (const hunk of section.hunks) {
      const pieces = cutHunk(hunk, room);
      if (!pieces) return null;
      for (const piece of pieces) {
        if (filled.length + piece.length > room) {
          parts.push(Buffer.from(header + filled, 'latin1'));
          filled = '';
        }
        filled += piece;
      }
    }
    parts.push(Buffer.from(header + filled, 'latin1'));
  }
  return parts;
}

function sectionsOf(patch: string): Section[] {
  const lines = patch.split('\n');
  if (lines.at(-1) === '') lines.pop();

  let section: Section = { header: [], hunks: [] };
  const sections = [section];
  let hunk: WrittenHunk | null = null;
  // The counts say where a hunk ends, so content that looks like a header stays content.
  let baseLeft = 0;
  let headLeft = 0;

  for (const line of lines) {
    if (hunk && (isNote(line) || fits(line, baseLeft, headLeft))) {
      hunk.body.push(line);
      baseLeft -= onBase(line);
      headLeft -= onHead(line);
      continue;
    }
    hunk = openHunk(line);
    if (hunk) {
      section.hunks.push(hunk);
      baseLeft = hunk.baseCount;
      headLeft = hunk.headCount;
    } else if (section.hunks.length > 0 || (section.header.length > 0 && opensSection(line))) {
      section = { header: [line], hunks: [] };
      sections.push(section);
    } else {
      section.header.push(line);
    }
  }
  return sections;
}

function openHunk(line: string): WrittenHunk | null {
  const match = HUNK_HEADER.exec(line);
  return (
    match && {
      baseStart: Number(match[1]),
      baseCount: Number(match[2] ?? 1),
      headStart: Number(match[3]),
      headCount: Number(match[4] ?? 1),
      heading: line.slice(match[0].length),
      body: [],
    }
  );
}

const opensSection = (line: string) => line.startsWith('diff --git ');
const isNote = (line: string) => line.startsWith('\\');
const isContext = (line: string) => line === '' || line.startsWith(' ');
const onBase = (line: string) => (isContext(line) || line.startsWith('-') ? 1 : 0);
const onHead = (line: string) => (isContext(line) || line.startsWith('+') ? 1 : 0);
const fits = (line: string, baseLeft: number, headLeft: number) =>
  onBase(line) + onHead(line) > 0 && onBase(line) <= baseLeft && onHead(line) <= headLeft;

/** The hunk as texts of at most `room` characters, each a hunk of its own. */
function cutHunk(hunk: WrittenHunk, room: number): string[] | null {
  const whole = headerOf(hunk) + joinLines(hunk.body);
  if (whole.length <= room) return [whole];

  const pieces: string[] = [];
  // A side with no lines names the line before it; these count the lines before the piece.
  let baseBefore = hunk.baseStart - Math.min(hunk.baseCount, 1);
  let headBefore = hunk.headStart - Math.min(hunk.headCount, 1);
  let piece = { base: 0, head: 0, text: '' };
  const headerFor = ({ base, head }: typeof piece) =>
    headerOf({
      baseStart: baseBefore + Math.min(base, 1),
      baseCount: base,
      headStart: headBefore + Math.min(head, 1),
      headCount: head,
      heading: '',
    });
  const overflows = (next: typeof piece) => headerFor(next).length + next.text.length > room;

  for (const line of withNotesAttached(hunk.body)) {
    const alone = { base: onBase(line), head: onHead(line), text: `${line}\n` };
    const grown = {
      base: piece.base + alone.base,
      head: piece.head + alone.head,
      text: piece.text + alone.text,
    };
    if (!overflows(grown)) {
      piece = grown;
      continue;
    }
    pieces.push(headerFor(piece) + piece.text);
    baseBefore += piece.base;
    headBefore += piece.head;
    if (overflows(alone)) return null;
    piece = alone;
  }
  return overflows(piece) ? null : [...pieces, headerFor(piece) + piece.text];
}

// "\ No newline at end of file" means nothing apart from the line before it.
function withNotesAttached(body: readonly string[]): string[] {
  const lines: string[] = [];
  for (const line of body) {
    const previous = isNote(line) ? lines.pop() : undefined;
    lines.push(previous === undefined ? line : `${previous || ' '}\n${line}`);
  }
  return lines;
}

function headerOf(hunk: Omit<WrittenHunk, 'body'>): string {
  const span = (start: number, count: number) => (count === 1 ? start : `${start},${count}`);
  const base = span(hunk.baseStart, hunk.baseCount);
  return `@@ -${base} +${span(hunk.headStart, hunk.headCount)} @@${hunk.heading}\n`;
}

const joinLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');
