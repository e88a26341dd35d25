import { constants } from 'node:os';

const pending = new Set<() => void>();

/**
 * Runs a synchronous clean-up when the process ends, however it ends, newest first: children are
 * gone before the folder that they work in. Returns a function that withdraws it.
 */
export function atExit(cleanUp: () => void): () => void {
  if (!process.listeners('exit').includes(runPending)) process.on('exit', runPending);
  pending.add(cleanUp);
  return () => pending.delete(cleanUp);
}

function runPending(): void {
  for (const cleanUp of [...pending].reverse()) {
    try {
      cleanUp();
    } catch {
      // One failed clean-up must not keep the others from running.
    }
  }
}

/** Without a handler, a signal ends Node before any `exit` listener runs. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
