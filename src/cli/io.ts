import { createInterface } from 'node:readline';
import type { Env } from '../util/env.js';

/** What a command may know of the terminal that it runs in. */
export interface Io {
  cwd: string;
  env: Env;
  /** The result. */
  out(text: string): void;
  /** Progress, notes and errors. */
  err(text: string): void;
  /** Whether `out` may be coloured. */
  colour: boolean;
  width: number;
  /** Set when `err` is a terminal that can be redrawn. */
  live: { colour: boolean; width: number } | null;
}

const DEFAULT_WIDTH = 100;

function wantsColour(stream: { isTTY?: boolean }, env: Env): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR);
  return stream.isTTY === true && env.TERM !== 'dumb';
}

export function processIo(): Io {
  const { stdout, stderr, env } = process;
  // `| head` closes the pipe early. The exit code is still the verdict's.
  for (const stream of [stdout, stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exitCode = 3;
    });
  }
  return {
    cwd: process.cwd(),
    env,
    out: (text) => void stdout.write(text),
    err: (text) => void stderr.write(text),
    colour: wantsColour(stdout, env),
    width: stdout.columns || DEFAULT_WIDTH,
    live:
      stderr.isTTY && env.TERM !== 'dumb'
        ? { colour: wantsColour(stderr, env), width: stderr.columns || DEFAULT_WIDTH }
        : null,
  };
}

/** Anything but yes is no, and so is the end of the input. */
export async function confirm(question: string, io: Io): Promise<boolean> {
  io.err(`${question} [y/N] `);
  const { stdin } = process;
  let answer = '';
  if (stdin.readable) {
    const lines = createInterface({ input: stdin });
    for await (answer of lines) break;
    lines.close();
  }
  if (!stdin.isTTY) io.err('\n');
  return /^y(es)?$/i.test(answer.trim());
}
