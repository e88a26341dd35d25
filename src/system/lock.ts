import { lock } from 'proper-lockfile';
import { CouldNotRun } from '../util/errors.js';

/** Keeps two commands from the same work. A killed command's lock lapses after ten seconds. */
export async function whileLocked<T>(
  path: string,
  busy: string,
  work: () => Promise<T>,
): Promise<T> {
  // Work that has begun must not be cut short because its lock went stale.
  const options = { lockfilePath: path, realpath: false, onCompromised: () => undefined };
  const release = await lock(path, options).catch((error: unknown) => {
    // A draft in a folder that cannot be written may still be posted.
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') return null;
    throw new CouldNotRun(busy);
  });
  try {
    return await work();
  } finally {
    await release?.().catch(() => undefined);
  }
}
