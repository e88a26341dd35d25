const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;

/** The terminal columns that a line takes, near enough for wrapping. */
export function columns(text: string): number {
  if (!/[^ -~]/.test(text)) return text.length;
  let count = 0;
  for (const character of text)
    count += WIDE.test(character) ? 2 : /\p{M}/u.test(character) ? 0 : 1;
  return count;
}

/** One line in pieces of at most `width` columns, cut anywhere: for code. */
export function cut(line: string, width: number): string[] {
  if (columns(line) <= width) return [line];
  const pieces: string[] = [];
  let piece = '';
  let used = 0;
  for (const character of line) {
    const needs = columns(character);
    if (used + needs > width && piece !== '') {
      pieces.push(piece);
      [piece, used] = ['', 0];
    }
    piece += character;
    used += needs;
  }
  return [...pieces, piece];
}

/** One line in pieces of at most `width` columns, cut between words where it can be. */
export function wrap(line: string, width: number): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const word of line.split(' ').flatMap((whole) => cut(whole, width))) {
    const needs = columns(word);
    if (used + 1 + needs <= width) {
      lines.push(`${lines.pop() ?? ''} ${word}`);
      used += 1 + needs;
    } else {
      lines.push(word);
      used = needs;
    }
  }
  return lines;
}
