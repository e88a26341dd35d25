import type { Command } from 'commander';
import type { Io } from '../io.js';

type Run = (job: (io: Io) => Promise<number>) => Promise<void>;

/** Declares `rollcall eval`. Its code is loaded only when one of its commands runs. */
export function addEvalCommands(program: Command, run: Run): void {
  program
    .command('eval')
    .description('measure a manifest, or a change of comment style')
    .action(() =>
      run((io) => {
        io.err('rollcall eval has no commands yet.\n');
        return Promise.resolve(3);
      }),
    );
}
