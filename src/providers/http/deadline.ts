import { Failed } from './failure.js';

// A longer timer would fire at once.
const LONGEST_MS = 2 ** 31 - 1;

export type Deadline = ReturnType<typeof startDeadline>;

/** The time that one question has, for all its requests, waits and tools. */
export function startDeadline(seconds: number, spentMs = 0) {
  const ms = Math.min(seconds * 1000 - spentMs, LONGEST_MS);
  const endsAt = performance.now() + ms;
  const controller = new AbortController();
  let timer: NodeJS.Timeout;
  const passed = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Failed('timeout', `no answer within ${seconds} s`));
    }, ms);
  });
  passed.catch(() => undefined);

  return {
    endsAt,
    /** Aborted by `end`, which closes whatever request is still open. */
    signal: controller.signal,
    /** Throws a `timeout` if the work is not done in time. */
    within: <T>(work: PromiseLike<T>): Promise<T> => Promise.race([passed, work]),
    end() {
      clearTimeout(timer);
      controller.abort();
    },
  };
}
