import { CouldNotRun, messageOf } from '../../util/errors.js';
import { at, parseJson } from '../../util/json.js';
import type { Reason } from '../../domain/seat.js';
import type { Generated } from './sdk.js';

/** Why a request gave no reply. It is an error only so that it can be thrown through the SDK. */
export class Failed extends Error {
  override name = 'Failed';

  /** `message` is not masked yet. `waitMs` is how long the server asked us to wait. */
  constructor(
    readonly reason: Reason,
    message: string,
    readonly waitMs: number | null = null,
  ) {
    super(message);
  }
}

const CUT_STREAM = 'the reply broke off before its end';

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');

const QUOTA = anyOf(
  'insufficient[_ ](quota|credit|balance)',
  'credit[_ ]balance',
  'spend(ing)?[_ ](limit|cap)',
  'usage[_ ]limit',
  'billing_(error|hard_limit|not_active)',
  'budget[_ ](has been )?exceeded',
  'key limit exceeded',
  'per[ -]?day',
);
const TOO_LARGE = anyOf(
  '(prompt|input) is too long',
  'context[_ ](length|window|size|limit)',
  'input token count',
  'request[_ ]too[_ ]large',
);
const REFUSED = anyOf('content_filter', 'content_policy', 'ResponsibleAIPolicy', 'invalid_prompt');
const AUTH = anyOf(
  'api[_ -]key[_ ](invalid|not valid|expired|has expired)',
  '(invalid|incorrect|expired)[_ ](x-)?api[_ -]key',
  'authentication_error',
  'permission_error',
  'invalid_grant',
);
const BRIEF_LIMIT = /usage[_ ]limit[^.]{0,80} per (minute|second)/i;
const RATE_LIMIT = anyOf('rate[_ -]?limit', 'slow_down', 'too many (requests|tokens)', 'throttl');

/** `status` is null for an error inside a reply, which has only its words to go by. */
export function reasonOf(status: number | null, text: string): Reason | null {
  if (text.includes('in_flight_budget_exhausted')) return 'rate-limit';
  if (status === 429 && BRIEF_LIMIT.test(text) && !/per[ -]?day/i.test(text)) return 'rate-limit';
  if (status === 402 || QUOTA.test(text)) return 'quota';
  if (status === 413 || TOO_LARGE.test(text)) return 'too-large';
  if (status === 401 || status === 403 || AUTH.test(text)) return 'auth';
  // Google says "quota" of a limit for the minute too.
  if (/current quota/i.test(text) && !text.includes('RESOURCE_EXHAUSTED')) return 'quota';
  if (status === 429 || (status === null && RATE_LIMIT.test(text))) return 'rate-limit';
  if (status === null && /quota/i.test(text)) return 'quota';
  if (REFUSED.test(text)) return 'refused';
  if (status === null) return text.includes('invalid_request') ? 'request-rejected' : null;
  return status >= 500 || [408, 409, 424].includes(status) ? 'unavailable' : 'request-rejected';
}

/** The error in a response's body. Gemini's compatible endpoint wraps it in a list. */
export const errorIn = (json: unknown): unknown =>
  at(Array.isArray(json) ? json[0] : json, 'error');

function wordsOf(json: unknown): string | undefined {
  const error = errorIn(json) ?? at(json, 'response.error');
  const others = [at(json, 'error_description'), error, at(json, 'message'), at(json, 'detail')];
  return [at(error, 'message'), ...others].find((words) => typeof words === 'string');
}

/** A 200 can carry an error, whose `code` is then often the status that it should have had. */
function statusIn(json: unknown): number | null {
  const code = Number(at(errorIn(json) ?? json, 'code'));
  return code >= 400 && code < 600 ? code : null;
}

export function failureOfResponse({ ok, status, headers }: Response, body: string): Failed {
  const json = parseJson(body);
  const moved = status < 400 && headers.get('location');
  const words = moved ? `a redirect to ${moved}, which is not followed` : (wordsOf(json) ?? body);
  return new Failed(
    reasonOf(ok ? statusIn(json) : status, body) ?? 'unavailable',
    `HTTP ${status}${ok ? ' with an error' : ''}${words.trim() && `: ${words}`}`,
    waitOf(headers, body),
  );
}

function waitOf(headers: Headers, body: string): number | null {
  const after = headers.get('retry-after') || 'none';
  const waits = [
    Number(headers.get('retry-after-ms') || 'none'),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
    Number(/"retryDelay": ?"([\d.]{1,20})s"/.exec(body)?.[1]) * 1000,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? null : Math.max(wait, 0);
}

/** Sorts whatever the SDK threw or streamed as an error. */
export function failureOf(error: unknown): Failed {
  const causes = causesOf(error);
  const ours = causes.find((cause) => cause instanceof Failed);
  if (ours) return ours;
  if (error instanceof CouldNotRun) return new Failed('request-rejected', error.message);

  const name = at(error, 'name');
  const body = at(error, 'responseBody');
  if (name === undefined || (typeof body === 'string' && wordsOf(parseJson(body)))) {
    const text = typeof body === 'string' ? body : JSON.stringify(error);
    const json = parseJson(text);
    const words = `an error in the reply: ${wordsOf(json) ?? text}`;
    const reason = reasonOf(statusIn(json), text) ?? 'unavailable';
    return new Failed(reason, words, waitOf(new Headers(), text));
  }
  // These quote the reply in pieces, too short for the masker to know a secret by.
  if (causes.some((cause) => /JSONParse|TypeValidation/.test(String(at(cause, 'name'))))) {
    return new Failed('unavailable', "the reply is not in this API's format; check base-url");
  }
  const last = causes.at(-1);
  const code = at(last, 'code');
  const words = messageOf(last) || String(code);
  return typeof code === 'string' && /CERT|SIGNATURE/.test(code)
    ? new Failed('request-rejected', `${words}; name a private authority in SSL_CERT_FILE`)
    : new Failed('unavailable', `the request failed: ${words}`);
}

const causesOf = (error: unknown, most = 8): unknown[] =>
  at(error, 'cause') && most > 1 ? [error, ...causesOf(at(error, 'cause'), most - 1)] : [error];

/** Null only for a normal stop. A reason that we do not know is a failure. */
export function failureOfStop({ unified, raw }: Generated['finishReason']): Failed | null {
  const why = raw === undefined ? '' : ` (${raw})`;
  if (/context_window|model_length/.test(raw ?? '')) {
    return new Failed('too-large', `the model's context window is full${why}`);
  }
  if (unified === 'length') {
    return new Failed('truncated', `the reply was cut off at the model's output limit${why}`);
  }
  if (unified === 'content-filter' || raw === 'refusal') {
    return new Failed('refused', `the model or its filter declined to answer${why}`);
  }
  if ((unified === 'stop' || unified === 'tool-calls') && raw !== 'pause_turn') return null;
  return raw === undefined || raw === 'error'
    ? new Failed('unavailable', CUT_STREAM)
    : new Failed('invalid-answer', `the model did not end its reply normally${why}`);
}
