// Ways for the desk (desk.js) to play a reviewer.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { latch } from './desk.js';

/** A file of the tree that a seat was shown; empty if there is none. */
export const fileOf = ({ root }, path) =>
  existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';

/** The claim, on each of these files that holds its quote. */
export const spot = (request, claim, paths = request.files) =>
  paths.flatMap((path) => {
    const all = fileOf(request, path).split('\n');
    const startLine = all.findIndex((line) => line.includes(claim.quote)) + 1;
    return startLine === 0 ? [] : [{ ...claim, path, startLine, endLine: startLine }];
  });

/** More than a state marker can hold: 150 claims from each of `FLOODERS`, on 300 lines of b.js. */
export const FLOODERS = ['first', 'second'];
export const flood = ({ reviewer }, severity) =>
  Array.from({ length: 150 }, (_, at) => {
    const startLine = FLOODERS.indexOf(reviewer) * 150 + at + 1;
    const title = createHash('sha512').update(String(startLine)).digest('hex');
    return {
      path: 'b.js',
      startLine,
      quote: `const v${startLine} = ${startLine};`,
      severity,
      title,
    };
  });

/** Starts a run and holds its reviewer until `finish(answer)` or `cancel()` is called. */
export async function aHeldRun(world, event = world.pull.commented('/review')) {
  const [asked, released] = [latch(), latch()];
  world.desk.answer = () => (asked.open(), released.opened);
  const running = world.start(event);
  const ended = running.done.then(({ log }) => log);
  const log = await Promise.race([asked.opened, ended]);
  if (log !== undefined) throw new Error(`The run asked no reviewer:\n${log}`);
  const finish = (answer) => (released.open(answer), running.finish());
  const cancel = async (signal = 'SIGTERM') => {
    running.kill(signal);
    await running.done;
    return finish([]);
  };
  return { finish, cancel };
}
