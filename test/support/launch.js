import { spawn } from 'node:child_process';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A launcher in dist/, or in the folder that ROLLCALL_TEST_DIST names. */
export const built = (file) =>
  join(resolve(ROOT, process.env.ROLLCALL_TEST_DIST || 'dist'), basename(file));

/**
 * Starts Node on a script with only PATH and `env`; a variable set to undefined is left out.
 * `done` gives `{ code, signal, stdout, stderr, log }`, where `log` is both streams in order.
 * `waitFor` resolves with the match once the log holds a text or pattern, and rejects if the
 * process ends first. A `stdin` of null stays open. `node` has options for Node itself.
 */
export function launch(script, args, { cwd, env, stdin = '', node = [] }) {
  const { PATH, SystemRoot } = process.env;
  const child = spawn(process.execPath, [...node, script, ...args], {
    cwd,
    env: { PATH, SystemRoot, ...env },
  });
  const { output, hear, waitFor } = logOf();
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => hear(name, text));
  }
  // The process need not read its input.
  child.stdin.on('error', () => {});
  if (stdin !== null) child.stdin.end(stdin);

  const done = new Promise((settle, fail) => {
    child.on('error', fail).on('close', (code, signal) => settle({ code, signal, ...output }));
  });
  const kill = (signal = 'SIGKILL') => child.kill(signal);
  return { child, output, done, kill, waitFor: (wanted) => waitFor(wanted, done) };
}

/** What a process prints, as it comes. */
export function logOf() {
  const output = { stdout: '', stderr: '', log: '' };
  const watchers = new Set();
  const hear = (stream, text) => {
    output[stream] += text;
    output.log += text;
    for (const look of watchers) look();
  };
  const waitFor = (wanted, done) =>
    new Promise((settle, fail) => {
      const look = () => {
        const { log } = output;
        const match = typeof wanted === 'string' ? log.includes(wanted) : log.match(wanted);
        if (!match) return;
        watchers.delete(look);
        settle(match);
      };
      watchers.add(look);
      look();
      done.then(() => fail(new Error(`It ended without printing ${wanted}:\n${output.log}`)), fail);
    });
  return { output, hear, waitFor };
}
