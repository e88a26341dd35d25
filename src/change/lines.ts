const EXCERPT_BYTES = 240;

export interface Line {
  number: number;
  start: number;
  /** Where its line feed is, or the end of the content. */
  end: number;
}

/** Finds the line around an offset. Offsets must not decrease, which keeps a whole pass linear. */
export function lineFinder(content: Buffer): (offset: number) => Line {
  let line: Line = { number: 0, start: 0, end: -1 };
  return (offset) => {
    if (offset <= line.end) return line;
    let { number, start, end } = line;
    while (end < offset) {
      number++;
      start = end + 1;
      end = content.indexOf(0x0a, start);
      if (end < 0) end = content.length;
    }
    return (line = { number, start, end });
  };
}

/** The line's text; of a very long line, the part around `offset`. */
export function excerpt(content: Buffer, line: Line, offset: number, length: number): string {
  const start = offset - line.start > EXCERPT_BYTES ? offset - EXCERPT_BYTES / 2 : line.start;
  const end = Math.min(line.end, offset + length + EXCERPT_BYTES);
  const text = content.toString('utf8', start, end).replace(/\r$/, '');
  return `${start > line.start ? '…' : ''}${text}${end < line.end ? '…' : ''}`;
}
