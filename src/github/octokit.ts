import { setTimeout as sleep } from 'node:timers/promises';
import { GitHub } from '@actions/github/lib/utils';
import { throttling, type ThrottlingOptions } from '@octokit/plugin-throttling';
import type { Env } from '../util/env.js';
import { createFetch } from '../system/network.js';
import type { RawReply } from './failure.js';
import { TIMEOUT_MS, USER_AGENT, type Requester, type WaitPolicy } from './requester.js';

/** With one write a second after it, this stays under GitHub's 80 a minute. */
const WRITE_BURST = 10;

export function octokitRequester(env: Env, baseUrl: string): Requester {
  const { request } = createOctokit(env, baseUrl);
  return (route, params) =>
    request(route, params).catch((error: unknown) => {
      const { response } = error as { response?: RawReply };
      if (!response) throw error;
      return response;
    });
}

function createOctokit(env: Env, baseUrl: string) {
  const onLimit = (seconds: number, { request }: { request: unknown }) =>
    (request as WaitPolicy).grantWait(seconds);
  const quiet = () => undefined;
  return new (GitHub.plugin(throttling))({
    baseUrl,
    userAgent: USER_AGENT,
    // Octokit would print to the console, past the masking and escaping of our log.
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: { fetch: withDeadline(createFetch(env)), log: { warn: quiet } },
    throttle: {
      onRateLimit: onLimit,
      onSecondaryRateLimit: onLimit,
      // The plugin's own queues put 1 s between any two writes and 3 s between posts.
      write: queue(WRITE_BURST),
      notifications: queue(Infinity),
    },
  });
}

// Per attempt, so that a wait for a rate limit does not use up the next attempt's time.
const withDeadline =
  (send: typeof fetch): typeof fetch =>
  (input, init) =>
    send(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });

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
