import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { CouldNotRun } from '../util/errors.js';

/** Two commands that post one folder at once would each find that the review is not there yet. */
export async function whileLocked<T>(folder: string, work: () => Promise<T>): Promise<T> {
  // A post that has begun must not be cut short because its lock went stale.
  const options = { lockfilePath: join(folder, '.posting'), onCompromised: () => undefined };
  const release = await lock(folder, options).catch((error: unknown) => {
    // A draft in a folder that cannot be written may still be posted.
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') return null;
    throw new CouldNotRun('Another command is posting this draft. Try again in ten seconds.');
  });
  try {
    return await work();
  } finally {
    await release?.().catch(() => undefined);
  }
}
