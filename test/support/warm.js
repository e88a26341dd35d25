/**
 * Loading and compiling the bundle is half of a short run, so the steps of one test file share
 * processes. ROLLCALL_TEST_COLD=1 gives each step its own, as a runner does.
 */
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launch, logOf } from './launch.js';

const SCRIPT = fileURLToPath(new URL('warm-process.js', import.meta.url));
const CLOCK = fileURLToPath(new URL('clock.cjs', import.meta.url));
const ENDED = '\u0001ended with ';
const END = new RegExp(`${ENDED}(\\d+)\n$`);
/** Variables that Node or a library reads only once. */
const READ_AT_START = /^(NODE_|SSL_|TZ$|LANG$|LC_)|proxy/i;

let pool = null;

/** Returns what ends the processes. Scripts outside Jest never call it. */
export function keepWarm() {
  if (process.env.ROLLCALL_TEST_COLD) return () => {};
  pool = { all: [], idle: new Set(), folder: null };
  return () => {
    for (const child of pool.all) child.kill('SIGKILL');
    if (pool.folder) rmSync(pool.folder, { recursive: true, force: true });
  };
}

function take() {
  const [idle] = pool.idle;
  if (pool.idle.delete(idle)) return idle;
  pool.folder ??= mkdtempSync(join(tmpdir(), 'rollcall-warm-'));
  const child = spawn(process.execPath, [SCRIPT, join(pool.folder, `${pool.all.length}`), ENDED], {
    env: {},
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  pool.all.push(child.on('exit', () => pool.idle.delete(child)));
  return child;
}

/** Like `launch`, for a step of the action or a command that reads no input. */
export function launchStep(script, { args = [], cwd = process.cwd(), env = {} }) {
  if (!pool || Object.keys(env).some((name) => READ_AT_START.test(name))) {
    return launch(script, args, { cwd, env, node: env.SKIPPED_TIME ? ['--require', CLOCK] : [] });
  }
  const child = take();
  const { output, hear, waitFor } = logOf();
  let running = true;
  const done = new Promise((settle) => {
    const end = (code, signal) => {
      running = false;
      for (const stream of [child.stdout, child.stderr]) stream.removeAllListeners('data');
      child.off('close', end);
      settle({ code, signal, ...output });
    };
    let open = 2;
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        const [, code] = END.exec(text) ?? [];
        hear(name, text.replace(END, ''));
        if (code === undefined || --open > 0) return;
        if (!child.killed) pool.idle.add(child);
        end(Number(code), null);
      });
    }
    child.on('close', end);
  });
  child.send({ script, args, cwd, env: { PATH: process.env.PATH, ...env } });
  const kill = (signal = 'SIGKILL') => running && child.kill(signal);
  return { child, output, done, kill, waitFor: (wanted) => waitFor(wanted, done) };
}
