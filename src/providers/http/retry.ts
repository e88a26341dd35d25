import { setTimeout as sleep } from 'node:timers/promises';
import type { Reason } from '../../domain/seat.js';
import { Failed } from './failure.js';

/** The wait before each further try, in milliseconds. Other failures would only come again. */
const WAITS: Partial<Record<Reason, readonly number[]>> = {
  'rate-limit': [1000, 2000, 4000, 8000],
  unavailable: [500, 1000, 2000],
  truncated: [0],
  'invalid-answer': [0, 0],
};

export type Retry = <T>(attempt: () => Promise<T | Failed>, time: Deadline) => Promise<T | Failed>;

/** Retries for the seats of one provider. A rate limit that one of them meets holds them all. */
export function createRetry(): Retry {
  let hold: { until: number; cause: Failed } | null = null;

  /** Gives the rate limit if it outlasts the seat's time: waiting would end as a timeout. */
  async function waitForHold({ endsAt }: Deadline): Promise<Failed | null> {
    // Another seat may prolong the hold meanwhile.
    while (hold && hold.until > performance.now()) {
      if (hold.until >= endsAt) return hold.cause;
      await sleep(hold.until - performance.now());
    }
    return null;
  }

  return async (attempt, deadline) => {
    const failures: Reason[] = [];
    for (;;) {
      const outcome = (await waitForHold(deadline)) ?? (await attempt());
      if (!(outcome instanceof Failed) || outcome === hold?.cause) return outcome;

      const usual = WAITS[outcome.reason]?.[failures.filter((r) => r === outcome.reason).length];
      failures.push(outcome.reason);
      // Jitter keeps the seats that failed together from coming back together.
      const wait = outcome.waitMs ?? (usual ?? 0) * (1 - Math.random() / 4);
      const until = performance.now() + wait;
      if (outcome.reason === 'rate-limit' && until > (hold?.until ?? 0)) {
        hold = { until, cause: outcome };
      }
      if (usual === undefined || until >= deadline.endsAt) {
        const tries = failures.length > 1 ? `after ${failures.length} tries, ` : '';
        return new Failed(outcome.reason, tries + outcome.message);
      }
      await sleep(wait);
    }
  };
}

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
