import { setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from './failure.js';

const BOUNDS = {
  full: { retries: 3, limitSeconds: 120 },
  /** A courtesy must not hold up the verdict. */
  brief: { retries: 1, limitSeconds: 5 },
  /** For a write that must not be repeated blindly. */
  none: { retries: 0, limitSeconds: 0 },
};
const FIRST_PAUSE_MS = 250;

export type Persistence = keyof typeof BOUNDS;

/** How long one operation may go on trying. */
export class Patience {
  readonly #log: (text: string) => void;
  readonly #retries: number;
  #limitSeconds: number;
  #used = 0;

  constructor(persistence: Persistence, log: (text: string) => void) {
    this.#log = log;
    this.#retries = BOUNDS[persistence].retries;
    this.#limitSeconds = BOUNDS[persistence].limitSeconds;
  }

  /** Whether a rate limit may be waited out. The caller does the waiting. */
  grantWait(seconds: number): boolean {
    if (this.#used >= this.#retries || seconds > this.#limitSeconds) return false;
    this.#used += 1;
    this.#limitSeconds -= seconds;
    this.#log(`GitHub's rate limit is reached; waiting ${seconds} s.`);
    return true;
  }

  /** Waits as the failure demands and says true, or says at once that it is time to give up. */
  async outlasts({ kind, waitSeconds }: Failure): Promise<boolean> {
    if (kind === 'limited' && this.grantWait(waitSeconds)) {
      await sleep(waitSeconds * 1000);
      return true;
    }
    if (kind !== 'transient' || this.#used >= this.#retries) return false;
    await sleep(FIRST_PAUSE_MS * 2 ** this.#used++);
    return true;
  }
}
