import { CouldNotRun } from '../util/errors.js';

export type FailureKind =
  /** No usable reply. The request may have been carried out all the same. */
  'transient' | 'limited' | 'unauthorised' | 'forbidden' | 'missing' | 'invalid';

export interface Failure {
  ok: false;
  kind: FailureKind;
  /** What GitHub said, on one line. */
  detail: string;
  /** How long a rate limit lasts; 0 for any other failure. */
  waitSeconds: number;
  /** For the user: what was being done, the cause and the remedy. */
  message: string;
}

export type Outcome<T> = { ok: true; value: T } | Failure;

export interface Purpose {
  /** Completes "Could not ...". */
  doing: string;
  /** The permission that it takes, as a workflow spells it. */
  needs: string;
}

export interface RawReply {
  status: number;
  headers: Readonly<Record<string, string | number | undefined>>;
  data: unknown;
}

export function must<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new CouldNotRun(outcome.message);
  return outcome.value;
}

/** Like `must`, but the kinds of failure named are an answer: `fallback`. */
export function or<T, F>(outcome: Outcome<T>, kinds: readonly FailureKind[], fallback: F): T | F {
  return !outcome.ok && kinds.includes(outcome.kind) ? fallback : must(outcome);
}

const BY_STATUS = new Map<number, FailureKind>([
  [401, 'unauthorised'],
  [403, 'forbidden'],
  [404, 'missing'],
  [408, 'transient'],
  [410, 'missing'],
  [429, 'limited'],
]);
const BY_GRAPHQL_TYPE = new Map<unknown, FailureKind>([
  ['RATE_LIMITED', 'limited'],
  ['FORBIDDEN', 'forbidden'],
  ['INSUFFICIENT_SCOPES', 'forbidden'],
  ['NOT_FOUND', 'missing'],
  ['UNPROCESSABLE', 'invalid'],
]);

const field = (data: unknown, name: string): unknown =>
  typeof data === 'object' && data !== null ? Reflect.get(data, name) : undefined;

/** `errors` holds strings on some routes and objects on others, and can be missing. */
export function errorsOf(data: unknown): unknown[] {
  const errors = field(data, 'errors');
  return Array.isArray(errors) ? errors : [];
}

/** Sorts a reply that is no success: an error status, or GraphQL's `errors` under a 200. */
export function classify({ status, headers, data }: RawReply) {
  const errors = errorsOf(data);
  const said = [data, ...errors]
    .map((item) => (item !== data && typeof item === 'string' ? item : field(item, 'message')))
    .filter((text) => typeof text === 'string' && text !== '')
    .join(': ');
  const spent = headers['x-ratelimit-remaining'] === '0';
  const limited = status === 403 && (spent || 'retry-after' in headers || /rate limit/i.test(said));
  const kind: FailureKind = limited
    ? 'limited'
    : status < 300
      ? (BY_GRAPHQL_TYPE.get(field(errors[0], 'type')) ?? 'transient')
      : (BY_STATUS.get(status) ?? (status >= 500 ? 'transient' : 'invalid'));

  const untilReset = Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1;
  const waits = [Number(headers['retry-after']), spent ? untilReset : NaN];
  const waitSeconds = kind === 'limited' ? Math.max(waits.find(Number.isFinite) ?? 60, 0) : 0;
  return { kind, waitSeconds, detail: said ? `HTTP ${status}, ${said}` : `HTTP ${status}` };
}

export function failureOf(
  { doing, needs }: Purpose,
  cause: Pick<Failure, 'kind' | 'detail' | 'waitSeconds'>,
): Failure {
  const detail = cause.detail.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 300);
  const remedies: Record<FailureKind, string> = {
    transient: 'GitHub gave no usable reply. Run again once it can be reached and is working.',
    limited: `GitHub's rate limit is reached. Run again in ${duration(cause.waitSeconds)}.`,
    unauthorised: `The token is wrong or has expired. Supply a valid one with \`${needs}\`.`,
    forbidden: `Grant \`${needs}\` in the workflow's \`permissions\`, or to the App or token in use.`,
    missing: `Check that it exists, and that the token has \`${needs}\` for that repository.`,
    invalid: 'GitHub refused the request as it stands.',
  };
  const message = `Could not ${doing} (${detail}). ${remedies[cause.kind]}`;
  return { ...cause, ok: false, detail, message };
}

const duration = (seconds: number) =>
  seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute';
