import pLimit from 'p-limit';
import { judge } from './oracle.js';
import { play } from './play.js';
import { drawScenario, RUNS_PER_PULL } from './scenario.js';
import { openWorld } from './world.js';

/**
 * Plays runs `first` to `last`, and with them any earlier run of the same pull request.
 * `onRun({ scenario, run, seen, fired, breaches })` may return true to end the campaign early.
 */
export async function campaign({ seed, first, last, jobs, diskKind }, onRun) {
  let over = false;

  async function playPull(index) {
    if (over) return;
    const scenario = drawScenario(seed, index);
    const world = await openWorld(scenario);
    const truth = { setting: scenario.setting, codeAt: world.codeAt, earlier: [] };
    try {
      for (const run of scenario.runs) {
        if (over || run.number > last) break;
        const { seen, fired } = await play(run, world, { key: scenario.key, diskKind });
        const breaches = judge(seen, truth);
        truth.earlier.push(seen);
        if (run.number >= first && onRun({ scenario, run, seen, fired, breaches })) over = true;
      }
    } finally {
      await world.stop();
    }
  }

  const limit = pLimit(jobs);
  const indexOf = (number) => Math.floor((number - 1) / RUNS_PER_PULL);
  const pulls = [];
  for (let index = indexOf(first); index <= indexOf(last); index++) {
    const played = limit(playPull, index).catch((cause) => {
      over = true;
      const run = (index + 1) * RUNS_PER_PULL;
      return new Error(`The campaign itself broke. Replay: --seed ${seed} --run ${run}`, { cause });
    });
    pulls.push(played);
  }
  const failure = (await Promise.all(pulls)).find(Boolean);
  if (failure) throw failure;
}
