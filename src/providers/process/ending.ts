import { silence, type Silence } from '../../domain/provider.js';
import type { ProcessResult } from '../../system/process.js';
import type { ProviderContext } from '../context.js';
import { tailOf } from '../detail.js';

const NOT_A_PROGRAM = ['ENOENT', 'ENOTDIR', 'EACCES', 'ENOEXEC'];

/**
 * What the way that a process ended says of a missing answer; null if it exited with 0.
 * The detail still has to pass through `detailOf`.
 */
export function silenceOfEnding(
  { ending, stderr }: ProcessResult,
  program: { name: string; timeout: number },
  redact: ProviderContext['redact'],
): Silence | null {
  const { name } = program;
  const tail = tailOf(stderr, redact);
  const said = tail === '' ? '' : `; stderr: ${tail}`;
  switch (ending.kind) {
    case 'not-started':
      if (ending.code === 'ENOENT') return silence('not-installed', `${name} is not installed`);
      return NOT_A_PROGRAM.includes(ending.code)
        ? silence('not-installed', `${name} is not a program that can be run (${ending.code})`)
        : silence('crashed', `${name} could not be started: ${ending.message}`);
    case 'timeout':
      return silence('timeout', `${name} did not end within ${program.timeout} s${said}`);
    case 'overflow':
      return silence('invalid-answer', `${name} printed more than an answer may hold`);
    case 'aborted':
      return silence('cancelled', `${name} was stopped`);
    case 'exited':
      if (ending.code === 0) return null;
      return ending.code === null
        ? silence('crashed', `${name} was killed by ${ending.signal ?? 'a signal'}${said}`)
        : silence('crashed', `${name} ended with exit code ${ending.code}${said}`);
  }
}
