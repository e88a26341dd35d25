import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { delimiter, isAbsolute, join } from 'node:path';
import { exec } from '@actions/exec';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { atExit } from '../system/exit.js';
import { childEnv, isProgram } from '../system/process.js';

const WINDOWS = process.platform === 'win32';
const STDERR_CHARACTERS = 16_384;
// A few small tree objects that name each other can list billions of files.
const OUTPUT_BYTES = 128 * 1024 * 1024;

const FIXED_ENV = {
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_NO_LAZY_FETCH: '1',
  GIT_LITERAL_PATHSPECS: '1',
};
const FIXED_CONFIG: Config = [
  ['core.fsmonitor', 'false'],
  ['core.hooksPath', '/dev/null'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
];
const USER_VARIABLES = [
  ...['HOME', 'XDG_CONFIG_HOME', 'USERPROFILE', 'HOMEDRIVE', 'HOMEPATH'],
  ...['GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM', 'GIT_CONFIG_NOSYSTEM', 'GIT_CEILING_DIRECTORIES'],
  ...['SSH_AUTH_SOCK', 'GIT_SSH', 'GIT_SSH_COMMAND', 'DBUS_SESSION_BUS_ADDRESS'],
];

export type Config = readonly (readonly [key: string, value: string])[];

export interface Exit {
  /** Null when git was killed or never started. */
  code: number | null;
  stderr: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  exited: Promise<Exit>;
  kill: () => void;
}

interface StreamOptions {
  input?: Buffer | string;
  /** The time allowed, for a call that uses the network. */
  seconds?: number;
  /** Exit codes that are no failure. */
  accept?: readonly number[];
}

/** Git ran and reported a failure. */
export class GitFailed extends CouldNotRun {
  readonly said: string;

  constructor(args: readonly string[], { code, stderr }: Exit) {
    const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
    const said = lines.slice(-6).join(' ').replace(/\s+/g, ' ') || `exit code ${code ?? 'unknown'}`;
    super(`git ${args[0] ?? ''} failed (${said}). Correct that and run again.`);
    this.said = said;
  }
}

/** The git program with a working folder, an environment and settings that we chose. */
export class Git {
  private constructor(
    private readonly program: string,
    private readonly cwd: string,
    private readonly env: Readonly<Record<string, string>>,
    private readonly config: Config,
  ) {}

  /** Reads no system or user config, and no attributes: none of them can alter a diff. */
  static isolated(cwd: string, env: Env): Git {
    return new Git(findProgram(env), cwd, childEnv(env), FIXED_CONFIG).with({
      env: { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_ATTR_NOSYSTEM: '1' },
      config: [['core.attributesFile', '/dev/null']],
    });
  }

  /** With the user's own config, which says what is ignored and whose repositories are trusted. */
  static asUser(cwd: string, env: Env): Git {
    return new Git(findProgram(env), cwd, childEnv(env, USER_VARIABLES), FIXED_CONFIG);
  }

  with(more: { cwd?: string; env?: Record<string, string>; config?: Config }): Git {
    const config = [...this.config, ...(more.config ?? [])];
    return new Git(this.program, more.cwd ?? this.cwd, { ...this.env, ...more.env }, config);
  }

  /** A short call that only reads, for its output without the last line feed. */
  async run(...args: string[]): Promise<string> {
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const code = await exec(`"${this.program}"`, args, {
      cwd: this.cwd,
      env: this.environment(),
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: (data) => stdout.push(data), stderr: (data) => stderr.push(data) },
    }).catch((error: unknown) => {
      throw new GitFailed(args, { code: null, stderr: messageOf(error) });
    });
    if (code !== 0) throw new GitFailed(args, { code, stderr: Buffer.concat(stderr).toString() });
    return Buffer.concat(stdout).toString().replace(/\n$/, '');
  }

  /** A short call whose failure is an answer: null. */
  async ask(...args: string[]): Promise<string | null> {
    return this.run(...args).catch(() => null);
  }

  /** A call that writes, or may be long or print much. It is ended if we exit first. */
  async output(args: readonly string[], options: StreamOptions = {}): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.stream(args, options)) {
      size += chunk.length;
      if (size > OUTPUT_BYTES) {
        throw new CouldNotRun(
          `git ${args[0] ?? ''} lists more than ${OUTPUT_BYTES / 2 ** 20} MB of names, which is ` +
            'more than Rollcall can hold. Look for a commit that adds a vast number of files.',
        );
      }
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  /** The output as it comes. Leaving the loop early ends git. */
  async *stream(args: readonly string[], options: StreamOptions = {}): AsyncGenerator<Buffer> {
    const { input = '', seconds, accept = [0] } = options;
    const { child, exited, kill } = this.start(args);
    const deadline = seconds === undefined ? null : AbortSignal.timeout(seconds * 1000);
    deadline?.addEventListener('abort', kill);
    try {
      child.stdin.end(input);
      yield* child.stdout as AsyncIterable<Buffer>;
      const exit = await exited;
      if (exit.code !== null && accept.includes(exit.code)) return;
      if (!deadline?.aborted) throw new GitFailed(args, exit);
      throw new CouldNotRun(
        `git ${args[0] ?? ''} did not finish within ${seconds ?? 0} seconds. ` +
          'Check that the server can be reached from here, and run again.',
      );
    } finally {
      deadline?.removeEventListener('abort', kill);
      kill();
    }
  }

  start(args: readonly string[]): Running {
    // In a group of its own, git can be ended together with the helpers that it starts.
    const child = spawn(this.program, args, {
      cwd: this.cwd,
      env: this.environment(),
      detached: !WINDOWS,
      windowsHide: true,
    });
    let over = false;
    const kill = () => {
      if (over || child.pid === undefined) return;
      try {
        process.kill(WINDOWS ? child.pid : -child.pid, 'SIGKILL');
      } catch {
        // It ended just now.
      }
    };
    const withdraw = atExit(kill);

    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (stderr.length < STDERR_CHARACTERS) stderr += text;
    });
    // A broken pipe only repeats what the exit code says.
    child.stdin.on('error', () => undefined);
    child.on('error', (error) => (stderr += error.message));
    const exited = new Promise<Exit>((resolve) => {
      child.on('close', (code) => {
        over = true;
        withdraw();
        resolve({ code, stderr });
      });
    });
    return { child, exited, kill };
  }

  // Settings travel in the environment: other users of the machine can read arguments.
  private environment(): Record<string, string> {
    const env: Record<string, string> = { ...FIXED_ENV, ...this.env };
    env.GIT_CONFIG_COUNT = String(this.config.length);
    for (const [index, [key, value]] of this.config.entries()) {
      env[`GIT_CONFIG_KEY_${index}`] = key;
      env[`GIT_CONFIG_VALUE_${index}`] = value;
    }
    return env;
  }
}

/** The fields of `-z` output, one character a byte, since names need not be UTF-8. */
export function fieldsOf(output: Buffer): string[] {
  return output.toString('latin1').split('\0').slice(0, -1);
}

// Relative entries of PATH are passed over: they would find a `git` that the change brought along.
export function findProgram(env: Env): string {
  const program = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, WINDOWS ? 'git.exe' : 'git'))
    .find(isProgram);
  if (program) return program;
  throw new CouldNotRun('git was not found on PATH. Install git 2.32 or later.');
}
