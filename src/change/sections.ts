const OPENING = 'diff --git ';
/** A line is held back until it ends or is this long, which is enough to tell what it is. */
const HELD_CHARACTERS = 64 * 1024;

/** `section` opens a file's header, `range` is an `@@` line, `note` is "\ No newline". */
export type LineKind = 'section' | 'header' | 'range' | 'context' | 'added' | 'removed' | 'note';

/** `text` has one character for each byte. A long line comes in pieces, of which one is `first`. */
export type OnLine = (text: string, kind: LineKind, first: boolean) => void;

/**
 * Tells the lines of a streamed git diff apart, in bounded memory. Every line of a hunk has a
 * prefix and names with a line feed are quoted, so no content can pose as the start of a section.
 */
export async function splitSections(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  onLine: OnLine,
): Promise<void> {
  let kind: LineKind = 'header';
  let first = true;
  let held = '';
  const emit = (text: string) => {
    if (first) kind = kindOfLine(text, kind);
    onLine(text, kind, first);
    first = text.endsWith('\n');
    held = '';
  };

  for await (const chunk of chunks) {
    const text = chunk.toString('latin1');
    let at = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', at)) {
      emit(held + text.slice(at, end + 1));
      at = end + 1;
    }
    held += text.slice(at);
    if (held.length >= HELD_CHARACTERS) emit(held);
  }
  if (held !== '') emit(held);
}

function kindOfLine(line: string, previous: LineKind): LineKind {
  if (line.startsWith(OPENING)) return 'section';
  if (line.startsWith('@@ ')) return 'range';
  if (previous === 'section' || previous === 'header') return 'header';
  if (line.startsWith('+')) return 'added';
  if (line.startsWith('-')) return 'removed';
  return line.startsWith('\\') ? 'note' : 'context';
}
