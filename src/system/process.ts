import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { accessSync, constants, statSync } from 'node:fs';
import type { Env } from '../util/env.js';
import { messageOf } from '../util/errors.js';
import { atExit } from './exit.js';
import { endTree, treeOf } from './process-tree.js';

export interface ProcessRequest {
  /** A program and its arguments, or a line for the system's shell. */
  command: readonly string[] | { shell: string };
  cwd: string;
  /** All of it: nothing is inherited. */
  env: Env;
  stdin: string;
  timeoutMs: number | null;
  /** More than this on stdout ends the process. Null keeps none of it and sets no bound. */
  stdoutBytes: number | null;
  /** For output as it comes. */
  onStdout?: (text: string) => void;
  onStderr?: (text: string) => void;
  /** Ends the process early. */
  signal?: AbortSignal;
}

export type Ending =
  | { kind: 'exited'; code: number | null; signal: string | null }
  /** `code` is the system's, such as ENOENT. */
  | { kind: 'not-started'; code: string; message: string }
  | { kind: 'timeout' | 'overflow' | 'aborted' };

export interface ProcessResult {
  ending: Ending;
  stdout: string;
  /** Its end only, starting at a whole line. Not masked. */
  stderr: string;
}

/** A POSIX shell's codes for "cannot be run" and "not found". */
export const NEVER_RAN = [126, 127];

/** With these a child could sign in anywhere as the job. */
const NO_OIDC = {
  ACTIONS_ID_TOKEN_REQUEST_URL: undefined,
  ACTIONS_ID_TOKEN_REQUEST_TOKEN: undefined,
};
const TREE_VARIABLE = 'ROLLCALL_TREE';
const STDERR_CHARACTERS = 64 * 1024;
/** How long output may stay open once the process has ended. */
const LINGER_MS = 500;
/** Node treats a longer delay as none. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const PROXY = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'];
const NETWORK = [
  ...PROXY,
  ...PROXY.map((name) => name.toLowerCase()),
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'GIT_SSL_CAINFO',
  'CURL_CA_BUNDLE',
  'REQUESTS_CA_BUNDLE',
];
// Windows cannot start a program, or open a socket, without these.
const PLATFORM = process.platform === 'win32' ? ['SystemRoot', 'PATHEXT', 'ComSpec', 'TEMP'] : [];

/** A child's environment is an allowlist: `PATH`, proxy and CA variables, and those named. */
export function childEnv(env: Env, names: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    ['PATH', ...PLATFORM, ...NETWORK, ...names].flatMap((name) => {
      const value = env[name];
      return value ? [[name, value]] : [];
    }),
  );
}

/** Runs a process to its end and leaves nothing of it running. It never rejects. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const id = randomUUID();
  let child: ChildProcessWithoutNullStreams;
  try {
    child = start(request, { ...request.env, ...NO_OIDC, [TREE_VARIABLE]: id });
  } catch (error) {
    return notStarted(error);
  }
  const failure = new Promise((resolve) => child.on('error', resolve));
  if (child.pid === undefined) return notStarted(await failure);

  const tree = treeOf(child.pid, `${TREE_VARIABLE}=${id}`);
  const end = () => {
    endTree(tree, child.exitCode === null && child.signalCode === null);
  };
  const withdraw = atExit(end);
  const closed = new Promise((resolve) => child.on('close', resolve));

  const stopped = new AbortController();
  const output = collect(child, request, stopped);
  const ending = await firstEnding(child, request, stopped.signal);

  // A filter that the process piped its output through may still be writing.
  if (ending.kind === 'exited') await atMost(LINGER_MS, closed);
  end();
  withdraw();
  await atMost(LINGER_MS, closed);
  // Whatever could not be found or killed must not keep us waiting, or alive.
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  child.unref();

  return { ending: stopped.signal.aborted ? { kind: 'overflow' } : ending, ...output() };
}

function start({ command, cwd, stdin }: ProcessRequest, env: Env): ChildProcessWithoutNullStreams {
  const [program = '', ...args] = 'shell' in command ? [command.shell] : command;
  const child = spawn(program, args, {
    cwd,
    env,
    shell: 'shell' in command,
    // Its own process group, which can be killed as one. On Windows this would open a console.
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  // A child need not read its input, and the broken pipe is then no failure.
  if (child.pid !== undefined) child.stdin.on('error', () => undefined).end(stdin);
  return child;
}

function notStarted(error: unknown): ProcessResult {
  const code = (error as NodeJS.ErrnoException).code ?? 'UNKNOWN';
  return {
    ending: { kind: 'not-started', code, message: messageOf(error) },
    stdout: '',
    stderr: '',
  };
}

function collect(
  child: ChildProcessWithoutNullStreams,
  { stdoutBytes, onStdout, onStderr }: ProcessRequest,
  overflow: AbortController,
): () => { stdout: string; stderr: string } {
  let stdout = '';
  let bytes = 0;
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    if (stdoutBytes !== null) {
      bytes += Buffer.byteLength(text);
      if (bytes > stdoutBytes) {
        overflow.abort();
        return;
      }
      stdout += text;
    }
    onStdout?.(text);
  });

  let stderr = '';
  let clipped = false;
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    onStderr?.(text);
    clipped ||= stderr.length + text.length > STDERR_CHARACTERS;
    stderr = (stderr + text).slice(-STDERR_CHARACTERS);
  });
  // The cut may have split a secret, and the masker would not know the half that is left.
  return () => ({ stdout, stderr: clipped ? stderr.replace(/^[^\n]*\n?/, '') : stderr });
}

function firstEnding(
  child: ChildProcessWithoutNullStreams,
  { timeoutMs, signal }: ProcessRequest,
  overflow: AbortSignal,
): Promise<Ending> {
  let timer: NodeJS.Timeout | undefined;
  const over = new AbortController();
  return new Promise<Ending>((resolve) => {
    const ends = (kind: 'timeout' | 'overflow' | 'aborted') => () => {
      resolve({ kind });
    };
    child.on('exit', (code, killedBy) => {
      resolve({ kind: 'exited', code, signal: killedBy });
    });
    overflow.addEventListener('abort', ends('overflow'));
    signal?.addEventListener('abort', ends('aborted'), { signal: over.signal });
    if (signal?.aborted) ends('aborted')();
    if (timeoutMs !== null) timer = after(Math.min(timeoutMs, LONGEST_TIMER_MS), ends('timeout'));
  }).finally(() => {
    clearTimeout(timer);
    over.abort();
  });
}

async function atMost(ms: number, event: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([event, new Promise<void>((resolve) => (timer = after(ms, resolve)))]);
  clearTimeout(timer);
}

/** After a busy spell timers fire before waiting I/O is read; this lets the I/O go first. */
const after = (ms: number, then: () => void) => setTimeout(() => setImmediate(then), ms);

export function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
