// A run that has SKIPPED_TIME does not sit through its pauses. The time that it skips is added to
// its own clock, and written to that file, from which the stand-in GitHub adds it too.
const { appendFileSync } = require('node:fs');
const timers = require('node:timers/promises');

const LONGEST_MS = 50;
const sleep = timers.setTimeout;
const realNow = performance.now.bind(performance);
let skipped = 0;

performance.now = () => realNow() + skipped;
timers.setTimeout = async (ms, ...rest) => {
  if (!process.env.SKIPPED_TIME) return sleep(ms, ...rest);
  const end = performance.now() + ms;
  const value = await sleep(Math.min(ms, LONGEST_MS), ...rest);
  const left = end - performance.now();
  if (left > 0) {
    skipped += left;
    appendFileSync(process.env.SKIPPED_TIME, `${left}\n`);
  }
  return value;
};
require('node:module').syncBuiltinESMExports();
