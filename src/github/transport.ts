import type { Env } from '../util/env.js';
import { messageOf } from '../util/errors.js';
import { once } from '../util/lazy.js';
import { connectsDirectly } from '../system/network.js';
import {
  classify,
  errorsOf,
  failureOf,
  type Failure,
  type Outcome,
  type Purpose,
  type RawReply,
} from './failure.js';
import { Patience, type Persistence } from './patience.js';
import type { WaitPolicy } from './requester.js';

export interface Call<T> extends Purpose {
  route: string;
  params?: Record<string, unknown>;
  /** Takes what we need from the JSON. If it throws, the reply was not what GitHub sends. */
  read: (data: never, more: boolean) => T;
  persistence?: Persistence;
}

export interface Credential {
  token(): Promise<string>;
  /** Told of a token that GitHub rejected. True if the next one will be another. */
  discard?(token: string): Promise<boolean>;
}

export type Send = <T>(call: Call<T>, credential: Credential) => Promise<Outcome<T>>;

export interface TransportOptions {
  env: Env;
  log: (text: string) => void;
  /** Only a request or two will be made, so starting fast is what counts. */
  brief?: boolean;
}

/** Every request goes through here: deadline, retries, rate limits, and failures as values. */
export function createTransport(apiUrl: string, { env, log, brief }: TransportOptions): Send {
  const requester = once(async () =>
    brief && connectsDirectly(env)
      ? (await import('./bare-request.js')).bareRequester(apiUrl)
      : (await import('./octokit.js')).octokitRequester(env, apiUrl),
  );

  async function attempt<T>(call: Call<T>, token: string, policy: WaitPolicy): Promise<Outcome<T>> {
    const fail = (cause: Pick<Failure, 'kind' | 'detail' | 'waitSeconds'>) =>
      failureOf(call, { ...cause, detail: cause.detail.replaceAll(token, '***') });
    const unusable = (detail: string) => fail({ kind: 'transient', waitSeconds: 0, detail });

    const request = await requester();
    let reply: RawReply;
    try {
      reply = await request(call.route, {
        ...call.params,
        headers: { authorization: authorization(token), 'x-github-api-version': '2022-11-28' },
        request: policy,
      });
    } catch (error) {
      return unusable(messageOf(error));
    }
    if (reply.status >= 300 || errorsOf(reply.data).length > 0) return fail(classify(reply));
    // An error page or half a document arrives as a string, under a 200.
    if (typeof reply.data !== 'object' || reply.data === null) return unusable('not JSON');
    try {
      const more = String(reply.headers.link).includes('rel="next"');
      return { ok: true, value: call.read(reply.data as never, more) };
    } catch {
      return unusable('unexpected JSON');
    }
  }

  return async (call, credential) => {
    const patience = new Patience(call.persistence ?? 'full', log);
    // The plugin waits out the limits that it knows by their wording; the loop, any others.
    const policy = { grantWait: (seconds: number) => patience.grantWait(seconds) };
    let renewed = false;
    for (;;) {
      const token = await credential.token();
      const outcome = await attempt(call, token, policy);
      if (outcome.ok) return outcome;
      if (outcome.kind === 'unauthorised' && !renewed && (await credential.discard?.(token))) {
        renewed = true;
      } else if (!(await patience.outlasts(outcome))) {
        return outcome;
      }
    }
  };
}

// An App's JWT has three parts, and only `bearer` will do for it.
const authorization = (token: string) =>
  `${token.split('.').length === 3 ? 'bearer' : 'token'} ${token}`;
