import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { runProcess } from '../../src/system/process.js';
import { oidcEnv } from '../support/model/sign-in.js';

const run = (command, more) =>
  runProcess({
    command,
    cwd: tmpdir(),
    env: { PATH: process.env.PATH },
    stdin: '',
    timeoutMs: 60_000,
    stdoutBytes: 1024 * 1024,
    ...more,
  });
const node = (script, ...args) => [process.execPath, '-e', script, ...args];
const exited = (code) => ({ kind: 'exited', code, signal: null });
const onLinux = process.platform === 'linux' ? test : test.skip;

/** Starts a sleeper and prints its id. */
const leave = (options) => `
  const child = require('child_process').spawn('sleep', ['300'], ${JSON.stringify(options)});
  child.unref();
  console.log(child.pid);`;
const STAY = 'setInterval(() => {}, 1000);';

/** A zombie that nobody has reaped yet has ended too. */
async function hasEnded(printed) {
  expect(printed).toMatch(/^\d+\n$/);
  for (let tries = 0; tries < 100; tries++) {
    const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', printed.trim()], { encoding: 'utf8' });
    if (/^\s*(Z|$)/.test(stdout)) return true;
    await sleep(50);
  }
  return false;
}

test('input, output, errors and the exit code all arrive', async () => {
  const stdin = '表'.repeat(200_000);
  const result = await run({ shell: 'cat; echo oops >&2; exit 3' }, { stdin });
  expect(result).toEqual({ ending: exited(3), stdout: stdin, stderr: 'oops\n' });
});

test("no child gets the job's OIDC variables, even with the whole environment", async () => {
  const env = { PATH: process.env.PATH, ...oidcEnv('') };
  const { stdout } = await run(['env'], { env });
  expect(stdout.match(/^(PATH|ACTIONS_\w+)/gm)).toEqual(['PATH']);
});

test('arguments meet no shell', async () => {
  expect((await run(['echo', '$PATH; *'])).stdout).toBe('$PATH; *\n');
});

test('output can be passed through, unbounded and with no deadline', async () => {
  const seen = { out: '', err: '' };
  const result = await run(
    { shell: 'echo one; echo two >&2' },
    {
      timeoutMs: null,
      stdoutBytes: null,
      onStdout: (text) => (seen.out += text),
      onStderr: (text) => (seen.err += text),
    },
  );
  expect(seen).toEqual({ out: 'one\n', err: 'two\n' });
  expect(result).toMatchObject({ ending: exited(0), stdout: '' });
});

test.each([
  ['a missing program', ['rollcall-no-such-program'], 'ENOENT'],
  ['a folder', [tmpdir()], 'EACCES'],
  ['an impossible argument', ['echo', 'a\0b'], 'ERR_INVALID_ARG_VALUE'],
])('%s does not start', async (_, command, code) => {
  expect((await run(command)).ending).toMatchObject({ kind: 'not-started', code });
});

test('a child need not read its input', async () => {
  const result = await run(['echo', 'done'], { stdin: 'x'.repeat(8 * 1024 * 1024) });
  expect(result).toMatchObject({ ending: exited(0), stdout: 'done\n' });
});

test('endless output ends the process', async () => {
  const { ending, stdout } = await run(['yes'], { stdoutBytes: 100_000 });
  expect(ending).toEqual({ kind: 'overflow' });
  expect(stdout.length).toBeLessThanOrEqual(100_000);
});

test('only the end of stderr is kept, from a whole line on', async () => {
  const { stderr } = await run({ shell: 'yes abcdefghij | head -n 50000 >&2; echo last >&2' });
  expect(stderr).toMatch(/^(abcdefghij\n)+last\n$/);
  expect(stderr.length).toBeLessThan(100_000);
});

test('the deadline ends a process that ignores SIGTERM', async () => {
  const { ending } = await run({ shell: 'trap "" TERM; sleep 300' }, { timeoutMs: 200 });
  expect(ending).toEqual({ kind: 'timeout' });
});

test('a deadline too long for a timer does not fire at once', async () => {
  expect((await run(['sleep', '0.1'], { timeoutMs: 2 ** 40 })).ending).toEqual(exited(0));
});

test.each([
  ['in its group', {}],
  ['that left its group and environment', { detached: true, env: { PATH: process.env.PATH } }],
])('stopping a process ends a child %s', async (_, options) => {
  const stop = new AbortController();
  const more = { signal: stop.signal, onStdout: () => stop.abort() };
  const { ending, stdout } = await run(node(leave(options) + STAY), more);
  expect(ending).toEqual({ kind: 'aborted' });
  expect(await hasEnded(stdout)).toBe(true);
});

test('F6: a background child that holds stdout does not hold us, and is ended', async () => {
  const { ending, stdout } = await run({ shell: 'sleep 300 & echo $!' });
  expect(ending).toEqual(exited(0));
  expect(await hasEnded(stdout)).toBe(true);
});

onLinux.each(['inherit', 'ignore'])(
  'F6: an orphaned daemon (stdio: %s) is ended',
  async (stdio) => {
    const { ending, stdout } = await run(node(leave({ detached: true, stdio })));
    expect(ending).toEqual(exited(0));
    expect(await hasEnded(stdout)).toBe(true);
  },
);

test('F6: a daemon that cannot be found does not hold us either', async () => {
  const env = { PATH: process.env.PATH };
  const { ending, stdout } = await run(node(leave({ detached: true, stdio: 'inherit', env })));
  process.kill(Number.parseInt(stdout));
  expect(ending).toEqual(exited(0));
});

test('the end of one process leaves another alone', async () => {
  const other = run(['sleep', '0.5']);
  await run(['true']);
  expect((await other).ending).toEqual(exited(0));
});
