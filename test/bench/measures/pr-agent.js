// The action against PR-Agent's `review`. Someone else's program gets no way out: it runs, with the
// stand-ins and the action, in a network namespace that has only loopback.
import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { duration, memory, ratio, stated, timeRatio } from '../rows.js';
import { aScene } from '../scene.js';
import { race } from '../timing.js';

const INSIDE = fileURLToPath(new URL('../pr-agent/inside.js', import.meta.url));

export async function measure({ prAgent }) {
  if (prAgent === null) return withoutRival();
  const { stdout } = await promisify(execFile)('unshare', [
    ...['--map-root-user', '--net'],
    ...[process.execPath, INSIDE, resolve(prAgent)],
  ]);
  const { ours, theirs, version } = JSON.parse(stdout);
  const peaks = [ours.megabytes, theirs.megabytes];
  return [
    timeRatio(`Wall time of a review / PR-Agent ${version}`, [ours, theirs], 1 / 3),
    ratio(
      `Peak memory of a review / PR-Agent ${version}`,
      peaks,
      0.5,
      `${memory(ours)} / ${memory(theirs)}`,
    ),
  ];
}

async function withoutRival() {
  const { review } = await aScene();
  const { ours } = await race({ ours: review }, { rounds: 5 });
  const figure = '`--pr-agent` was not given';
  return [
    { ...stated('A review / PR-Agent', figure), result: 'not run' },
    stated('A review', `${duration(ours)}, ${memory(ours)}`),
  ];
}
