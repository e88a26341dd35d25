/**
 * Average-link clustering: joins the two groups with the best mean affinity for as long as that
 * mean is positive. One pair at `-Infinity` keeps two groups apart for good. `affinity` is a
 * symmetric square matrix, row by row, and is used up.
 *
 * It follows chains of nearest neighbours, which gives the same groups in quadratic time.
 */
export function cluster<T>(items: readonly T[], affinity: Float32Array): T[][] {
  const count = items.length;
  const open = new Map(items.map((item, index) => [index, [item]]));
  const closed: T[][] = [];
  const at = (a: number, b: number) => affinity[a * count + b] ?? -Infinity;

  // A tie goes to the group that the chain came from, or the chain could run in a circle.
  function nearest(from: number, previous: number | undefined): number | undefined {
    let best = previous;
    let bestAffinity = previous === undefined ? 0 : at(from, previous);
    for (const other of open.keys()) {
      if (other === from || at(from, other) <= bestAffinity) continue;
      best = other;
      bestAffinity = at(from, other);
    }
    return best;
  }

  function join(a: number, b: number): void {
    const [left, right] = [open.get(a) ?? [], open.get(b) ?? []];
    open.delete(b);
    open.set(a, left.concat(right));
    for (const other of open.keys()) {
      const sum = at(a, other) * left.length + at(b, other) * right.length;
      const mean = sum / (left.length + right.length);
      affinity[a * count + other] = affinity[other * count + a] = mean;
    }
  }

  for (let start = 0; start < count; start++) {
    const chain: number[] = [];
    while (open.has(start)) {
      const last = chain.pop() ?? start;
      const previous = chain.at(-1);
      const next = nearest(last, previous);
      if (next === undefined) {
        closed.push(open.get(last) ?? []);
        open.delete(last);
      } else if (next === previous) {
        chain.pop();
        join(previous, last);
      } else {
        chain.push(last, next);
      }
    }
  }
  return closed;
}
