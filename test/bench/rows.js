// A row is `{ what, figure, target, result }`. A measure returns a list of them.

export const duration = ({ seconds }) =>
  seconds < 1 ? `${(seconds * 1000).toFixed(0)} ms` : `${seconds.toFixed(2)} s`;
export const memory = ({ megabytes }) => `${megabytes.toFixed(0)} MB`;
export const count = (number) => number.toLocaleString('en');

export const judged = (what, figure, target, met) => ({
  ...{ what, figure, target },
  result: met ? 'met' : 'missed',
});

/** A figure that has no target. */
export const stated = (what, figure) => ({ what, figure, target: '', result: '' });

export function ratio(what, [ours, theirs], most, detail) {
  const figure = `${(ours / theirs).toFixed(most < 1 ? 3 : 2)} (${detail})`;
  return judged(what, figure, `at most ${Number(most.toFixed(3))}`, ours / theirs <= most);
}

export const timeRatio = (what, [ours, theirs], most) =>
  ratio(what, [ours.seconds, theirs.seconds], most, `${duration(ours)} / ${duration(theirs)}`);

export function table(rows) {
  const lines = [
    ['Measure', 'Figure', 'Target', 'Result'],
    ...rows.map(({ what, figure, target, result }) => [what, figure, target, result]),
  ];
  const widths = lines[0].map((_, at) => Math.max(...lines.map((cells) => cells[at].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
