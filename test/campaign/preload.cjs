// Loaded into the action with --require. It changes the clock and the disk, never the product.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const timers = require('node:timers/promises');

const SPEED = 20;
const SHORT_DEADLINE_MS = 3000;
const { hurry, disk, fullFlag } = JSON.parse(process.env.CAMPAIGN);

const sleep = timers.setTimeout;
timers.setTimeout = (ms, ...rest) => sleep(ms / SPEED, ...rest);
const now = performance.now.bind(performance);
performance.now = () => now() * SPEED;

// Only the deadlines of what is going to hang: on a busy machine any other would pass by accident.
const deadline = (ms) => (hurry.includes(ms) ? SHORT_DEADLINE_MS : ms);
const { setTimeout } = globalThis;
globalThis.setTimeout = Object.defineProperties(
  (callback, ms, ...rest) => setTimeout(callback, deadline(ms), ...rest),
  Object.getOwnPropertyDescriptors(setTimeout),
);
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) => timeout(deadline(ms));

if (fullFlag) {
  const refuseIfFull = (path) => {
    if (!String(path).startsWith(disk) || !fs.existsSync(fullFlag)) return;
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  };
  for (const name of ['writeFile', 'appendFile', 'mkdtemp', 'mkdir']) {
    const [plain, promised] = [fs[`${name}Sync`], fs.promises[name]];
    fs[`${name}Sync`] = (path, ...rest) => (refuseIfFull(path), plain(path, ...rest));
    fs.promises[name] = async (path, ...rest) => (refuseIfFull(path), promised(path, ...rest));
  }
}
syncBuiltinESMExports();
