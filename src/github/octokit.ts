import { setTimeout as sleep } from 'node:timers/promises';
import { GitHub } from '@actions/github/lib/utils';
import { throttling, type ThrottlingOptions } from '@octokit/plugin-throttling';
import { VERSION } from '../domain/version.js';
import { createFetch } from '../system/network.js';
import type { Env } from '../util/env.js';
import type { Connection } from './api.js';
import type { Reply, RetryBudget } from './failure.js';

/** GitHub ends a request itself after 10 s; the rest is for the download. */
const TIMEOUT_MS = 20_000;
/** With one write a second after it, this stays under GitHub's 80 a minute. */
const WRITE_BURST = 10;

export function createRequest(env: Env, baseUrl: string): Connection['request'] {
  const send = createFetch(env);
  // Per attempt, so that a wait for a rate limit does not use up the next attempt's time.
  const timed: typeof fetch = (input, init) =>
    send(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  // The plugin waits out the limits that it knows, if the call's budget allows.
  const onLimit = (seconds: number, { request }: { request: unknown }) =>
    (request as Pick<RetryBudget, 'allowWait'>).allowWait(seconds);
  const quiet = () => undefined;
  const { request } = new (GitHub.plugin(throttling))({
    baseUrl,
    userAgent: `rollcall/${VERSION}`,
    // Octokit would print to the console, past the masking and escaping of our log.
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: { fetch: timed, log: { warn: quiet } },
    throttle: {
      onRateLimit: onLimit,
      onSecondaryRateLimit: onLimit,
      // The plugin's own queues put 1 s between any two writes and 3 s between posts.
      write: queue(WRITE_BURST),
      notifications: queue(Infinity),
    },
  });
  return (route, params) =>
    request(route, params).catch((error: unknown) => {
      const { response } = error as { response?: Reply };
      if (!response) throw error;
      return response;
    });
}

/**
 * Lets `burst` requests through at once, and then one a second. A Bottleneck reservoir would do
 * the same, but it refills on a timer that does not keep the process alive while a write waits.
 */
function queue(burst: number) {
  let drainedAt = 0;
  const schedule = async () => {
    const now = performance.now();
    drainedAt = Math.max(drainedAt, now) + 1000;
    const wait = drainedAt - now - burst * 1000;
    if (wait > 0) await sleep(wait);
  };
  return { key: () => ({ schedule }) } as unknown as NonNullable<ThrottlingOptions['write']>;
}
