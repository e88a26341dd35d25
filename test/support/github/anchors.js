// Which positions GitHub takes. This shares no code with the product, so that it can judge it.

/** The lines of one side of a file that take a comment: number to `{ hunk, text }`. */
export function lineAt(files, path, side) {
  const lines = new Map();
  const [sign, otherSign] = side === 'LEFT' ? '-+' : '+-';
  const patches = files.filter((file) => file.filename === path).map((file) => file.patch ?? '');
  let hunk = 0;
  let number = 0;
  for (const line of patches.join('\n').split('\n')) {
    if (line.startsWith('@@')) {
      hunk += 1;
      number = parseInt(line.slice(line.indexOf(sign) + 1), 10);
    } else if (line !== '' && line[0] !== otherSign && line[0] !== '\\') {
      lines.set(number++, { hunk, text: line.slice(1) });
    }
  }
  return lines;
}

/** Why GitHub would refuse a review comment, or null. Ranges get the strictest known rule. */
export function refusalOf(files, comment) {
  const { path, line, side = 'RIGHT', start_line: start, start_side: startSide = side } = comment;
  if (!files.some((file) => file.filename === path)) return 'Path could not be resolved';
  const lines = lineAt(files, path, side);
  if (!['LEFT', 'RIGHT'].includes(side) || !lines.has(line)) return 'Line could not be resolved';
  if (start === undefined) return null;
  if (startSide !== side || start >= line || !lines.has(start)) {
    return 'Start position could not be resolved';
  }
  return lines.get(start).hunk === lines.get(line).hunk
    ? null
    : 'Pull request review thread start line must be part of the same hunk as the line.';
}
