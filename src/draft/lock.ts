import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CouldNotRun } from '../util/errors.js';
import { atExit } from '../system/exit.js';

/** Two commands that post one folder at once would each find that the review is not there yet. */
export async function whileLocked<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const path = join(folder, '.posting');
  if (isAbandoned(path)) rmSync(path, { force: true });
  if (!take(path)) {
    throw new CouldNotRun(
      `Another command is posting this draft. Wait for it, or delete ${path} if there is none.`,
    );
  }
  const release = () => {
    try {
      rmSync(path, { force: true });
    } catch {
      // The folder cannot be written, so it never held a lock.
    }
  };
  const withdraw = atExit(release);
  try {
    return await work();
  } finally {
    release();
    withdraw();
  }
}

function take(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    // A draft in a folder that cannot be written may still be posted.
    return (error as NodeJS.ErrnoException).code !== 'EEXIST';
  }
}

function isAbandoned(path: string): boolean {
  try {
    process.kill(Number(readFileSync(path, 'utf8')), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
