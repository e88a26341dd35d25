export interface Hunk {
  baseStart: number;
  baseCount: number;
  headStart: number;
  headCount: number;
  /** Each with its leading ` `, `+` or `-`, and no line feed. "\ No newline" notes are left out. */
  lines: string[];
}

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** A hunk as it is written: `heading` follows the second `@@`, and `body` keeps its `\` notes. */
export interface WrittenHunk extends Omit<Hunk, 'lines'> {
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

export function sectionsOf(patch: string): Section[] {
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
export const onBase = (line: string) => (isContext(line) || line.startsWith('-') ? 1 : 0);
export const onHead = (line: string) => (isContext(line) || line.startsWith('+') ? 1 : 0);
const fits = (line: string, baseLeft: number, headLeft: number) =>
  onBase(line) + onHead(line) > 0 && onBase(line) <= baseLeft && onHead(line) <= headLeft;

/** How many lines of each side come before a place. */
interface Place {
  base: number;
  head: number;
}

/** A side with no lines names the line before it. */
export const linesBefore = (hunk: Omit<Hunk, 'lines'>): Place => ({
  base: hunk.baseStart - Math.min(hunk.baseCount, 1),
  head: hunk.headStart - Math.min(hunk.headCount, 1),
});

/** These lines as a hunk at a place; nothing if they are only notes. */
export function writeHunk(before: Place, body: readonly string[], heading = ''): string {
  const size = { base: 0, head: 0 };
  for (const line of body) {
    size.base += onBase(line);
    size.head += onHead(line);
  }
  return size.base + size.head > 0 ? `${headerOf(before, size, heading)}${body.join('\n')}\n` : '';
}

/** The hunk as texts of at most `room` characters, each a hunk of its own. */
function cutHunk(hunk: WrittenHunk, room: number): string[] | null {
  const before = linesBefore(hunk);
  const whole = writeHunk(before, hunk.body, hunk.heading);
  if (whole.length <= room) return [whole];

  const pieces: string[] = [];
  let piece = { base: 0, head: 0, text: '' };
  const overflows = (next: typeof piece) => headerOf(before, next).length + next.text.length > room;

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
    pieces.push(headerOf(before, piece) + piece.text);
    before.base += piece.base;
    before.head += piece.head;
    if (overflows(alone)) return null;
    piece = alone;
  }
  return overflows(piece) ? null : [...pieces, headerOf(before, piece) + piece.text];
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

function headerOf(before: Place, size: Place, heading = ''): string {
  const span = (passed: number, count: number) =>
    count === 1 ? passed + 1 : `${passed + Math.min(count, 1)},${count}`;
  return `@@ -${span(before.base, size.base)} +${span(before.head, size.head)} @@${heading}\n`;
}

const joinLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');
