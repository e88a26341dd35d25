import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Runs a program to its end with only PATH and `env`, under GNU time, which has the kernel's own
 * account of it. Gives `{ seconds, megabytes, log }`; the memory is the peak resident size of the
 * program or of its largest child.
 */
export async function timed(command, { folder, cwd = folder, env }) {
  const account = join(folder, 'account');
  const child = spawn('time', ['--format=%M', `--output=${account}`, ...command], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  // The clock starts after the fork, whose cost depends on the size of this process.
  const start = performance.now();
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
  const [code] = await once(child, 'close');
  const seconds = (performance.now() - start) / 1000;
  if (code !== 0) throw new Error(`${command.join(' ')} ended with ${code}:\n${log}`);
  return { seconds, megabytes: Number(readFileSync(account, 'utf8')) / 1024, log };
}

/**
 * Runs the rivals in turn, `rounds` times, so that a busy moment costs them all alike. Gives each
 * one's median time and highest memory. A first round, which fills the caches, is not counted.
 */
export async function race(rivals, { rounds, warmUp = true }) {
  const entries = Object.entries(rivals).map(([name, run]) => ({ name, run, samples: [] }));
  if (warmUp) for (const { run } of entries) await run();
  for (let round = 0; round < rounds; round++) {
    for (const { run, samples } of entries) samples.push(await run());
  }
  return Object.fromEntries(entries.map(({ name, samples }) => [name, summarise(samples)]));
}

function summarise(samples) {
  const times = samples.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return {
    seconds: (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2,
    megabytes: Math.max(...samples.map(({ megabytes }) => megabytes)),
  };
}
