import { workingTreeState } from '../../change/checkout.js';
import { CouldNotRun } from '../../util/errors.js';
import type { Finding } from '../../domain/finding.js';
import { runProcess } from '../../system/process.js';
import type { Io } from '../io.js';

/** A POSIX shell's codes for "cannot be run" and "not found". */
const NEVER_RAN = [126, 127];

/** Runs the user's own command on the findings, and says whether it changed anything. */
export async function runFix(
  command: string,
  request: { pass: number; root: string; findings: Finding[] },
  io: Io,
): Promise<{ changed: boolean }> {
  const { cwd, env } = io;
  const before = await workingTreeState(request.root, env);
  // Our stdout is kept for the report.
  const show = (text: string) => {
    io.err(text);
  };
  const { ending } = await runProcess({
    command: { shell: command },
    cwd,
    env,
    stdin: `${JSON.stringify({ version: 1, ...request })}\n`,
    timeoutMs: null,
    stdoutBytes: null,
    onStdout: show,
    onStderr: show,
  });
  const changed = before !== (await workingTreeState(request.root, env));

  if (ending.kind === 'not-started') throw neverRan(ending.message);
  if (ending.kind === 'exited' && ending.code !== 0) {
    const how = ending.signal ?? `exit code ${ending.code ?? ''}`;
    if (!changed && NEVER_RAN.includes(ending.code ?? 0)) throw neverRan(how);
    io.err(`The fix ended with ${how}. The next review says what it achieved.\n`);
  }
  return { changed };
}

const neverRan = (cause: string) =>
  new CouldNotRun(`The --fix command could not be started (${cause}). Check that it runs here.`);
