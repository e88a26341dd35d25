import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { implement as carryOut, type Order } from '../handoff/implement.js';
import { CouldNotRun } from '../util/errors.js';
import type { Io } from './io.js';
import { loopWith, MANIFEST_CHANGED } from './loop.js';
import type { ReviewOptions } from './review.js';

export interface ImplementOptions extends Pick<
  ReviewOptions,
  'panel' | 'manifest' | 'extends' | 'runLinters'
> {
  with: string;
  open?: boolean;
}

export async function implement(name: string, options: ImplementOptions, io: Io): Promise<number> {
  const { with: agent, open = false, ...reviewing } = options;
  const manifest = async () =>
    options.manifest && readFile(resolve(io.cwd, options.manifest), 'utf8').catch(() => null);
  const first = await manifest();
  if (first === null) throw new CouldNotRun('The --manifest file cannot be read. Check its path.');

  const loop: Order['loop'] = async (base, out, fix) => {
    if ((await manifest()) !== first) throw new CouldNotRun(MANIFEST_CHANGED);
    // With the earlier record, running again neither pays twice nor lets a finding be forgotten.
    const resume = existsSync(out) ? { resume: out } : {};
    return loopWith(
      ({ findings }) => fix(findings),
      { ...reviewing, ...resume, base, out, format: 'text' },
      io,
    );
  };
  return carryOut({ name, agent, open, loop }, io);
}
