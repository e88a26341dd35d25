import { setTimeout as sleep } from 'node:timers/promises';
import { CouldNotRun } from '../util/errors.js';

export type FailureKind =
  /** No usable reply. The request may have been carried out all the same. */
  'transient' | 'limited' | 'unauthorised' | 'forbidden' | 'missing' | 'invalid';

export interface Purpose {
  /** Completes "Could not ...". */
  doing: string;
  /** The permission that it takes, as a workflow spells it. */
  needs: string;
}

export interface Reply {
  status: number;
  headers: Readonly<Record<string, string | number | undefined>>;
  data: unknown;
}

/** A request has failed. The message says what was being done, the cause and the remedy. */
export class RequestFailed extends CouldNotRun {
  /** What GitHub said, on one line. */
  readonly detail: string;

  constructor(
    { doing, needs }: Purpose,
    readonly kind: FailureKind,
    said: string,
    /** How long a rate limit lasts. */
    readonly waitSeconds = 0,
  ) {
    const detail = said.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 300);
    const wait = waitSeconds > 60 ? `${Math.ceil(waitSeconds / 60)} minutes` : 'a minute';
    const remedies: Record<FailureKind, string> = {
      transient: 'GitHub gave no usable reply. Run again once it can be reached and is working.',
      limited: `GitHub's rate limit is reached. Run again in ${wait}.`,
      unauthorised: `The token is wrong or has expired. Supply a valid one with \`${needs}\`.`,
      forbidden: `Grant \`${needs}\` in the workflow's \`permissions\`, or to the App or token in use.`,
      missing: `Check that it exists, and that the token has \`${needs}\` for that repository.`,
      invalid: 'GitHub refused the request as it stands.',
    };
    super(`Could not ${doing} (${detail}). ${remedies[kind]}`);
    this.detail = detail;
  }
}

/** For `catch`: the failure of a request becomes a value, and any other error is thrown on. */
export function asFailure(error: unknown): RequestFailed {
  if (error instanceof RequestFailed) return error;
  throw error;
}

/** For `catch`: these kinds of failure are an answer, null. */
export const nullIf =
  (...kinds: FailureKind[]) =>
  (error: unknown): null => {
    if (kinds.includes(asFailure(error).kind)) return null;
    throw error;
  };

/** By HTTP status, or by the type of a GraphQL error. */
const KINDS = new Map<unknown, FailureKind>([
  [401, 'unauthorised'],
  [403, 'forbidden'],
  [404, 'missing'],
  [408, 'transient'],
  [410, 'missing'],
  [429, 'limited'],
  ['RATE_LIMIT', 'limited'],
  ['RATE_LIMITED', 'limited'],
  ['FORBIDDEN', 'forbidden'],
  ['INSUFFICIENT_SCOPES', 'forbidden'],
  ['NOT_FOUND', 'missing'],
  ['UNPROCESSABLE', 'invalid'],
]);

const field = (data: unknown, name: string): unknown =>
  typeof data === 'object' && data !== null ? Reflect.get(data, name) : undefined;

/** Sorts an error status, or GraphQL's `errors` under a 200. Null for a success. */
export function classify({ status, headers, data }: Reply) {
  // `errors` holds strings on some routes and objects on others, and can be missing.
  const errors = [field(data, 'errors') ?? []].flat();
  if (status < 300 && errors.length === 0) return null;
  const said = [field(data, 'message'), ...errors.map((each) => field(each, 'message') ?? each)]
    .filter((text) => typeof text === 'string' && text !== '')
    .join(': ');

  const spent = headers['x-ratelimit-remaining'] === '0';
  const limited =
    (status < 500 && /submitted too quickly|rate limit/i.test(said)) ||
    (status === 403 && (spent || 'retry-after' in headers));
  const kind: FailureKind = limited
    ? 'limited'
    : (KINDS.get(status < 300 ? field(errors[0], 'type') : status) ??
      (status < 300 || status >= 500 ? 'transient' : 'invalid'));

  const untilReset = Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1;
  const waits = [Number(headers['retry-after']), spent ? untilReset : NaN];
  const waitSeconds = kind === 'limited' ? Math.max(waits.find(Number.isFinite) ?? 60, 0) : 0;
  return { kind, waitSeconds, said: said ? `HTTP ${status}, ${said}` : `HTTP ${status}` };
}

const RETRIES = {
  full: { times: 3, limitSeconds: 120 },
  /** For what must not hold up the verdict. */
  few: { times: 1, limitSeconds: 5 },
  /** For a write that must not be repeated blindly. */
  none: { times: 0, limitSeconds: 0 },
};
const FIRST_PAUSE_MS = 250;

export type Retries = keyof typeof RETRIES;

/** How often one operation may still be tried again, and how long it may wait for rate limits. */
export class RetryBudget {
  readonly #left: { times: number; limitSeconds: number };
  #pauseMs = FIRST_PAUSE_MS;

  constructor(
    retries: Retries,
    private readonly log: (text: string) => void,
  ) {
    this.#left = { ...RETRIES[retries] };
  }

  /** Whether a rate limit may be waited out. The caller does the waiting. */
  allowWait(seconds: number): boolean {
    if (this.#left.times === 0 || seconds > this.#left.limitSeconds) return false;
    this.#left.times -= 1;
    this.#left.limitSeconds -= seconds;
    this.log(`GitHub's rate limit is reached; waiting ${seconds} s.`);
    return true;
  }

  /** Waits as the failure demands and says true, or says at once that it is time to give up. */
  async waitToRetry({ kind, waitSeconds }: RequestFailed): Promise<boolean> {
    if (kind === 'limited' && this.allowWait(waitSeconds)) {
      await sleep(waitSeconds * 1000);
      return true;
    }
    if (kind !== 'transient' || this.#left.times === 0) return false;
    this.#left.times -= 1;
    await sleep(this.#pauseMs);
    this.#pauseMs *= 2;
    return true;
  }
}

/**
 * The pauses, in ms, before each look for what a failed write may have stored. GitHub goes on with
 * a request that it has given up answering, so the likelier that is, the longer we look.
 */
export function pausesAfter({ kind, detail }: RequestFailed): number[] {
  if (kind === 'transient' || /internal error/i.test(detail))
    return [500, 1500, 5000, 8000, 15_000];
  return kind === 'invalid' ? [200, 400] : [0];
}
