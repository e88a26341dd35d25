import { CouldNotRun, messageOf } from '../../util/errors.js';
import { at, isRecord, parseJson, textAt, valuesAt } from '../../util/json.js';
import type { Reason } from '../../domain/seat.js';
import type { Generated, Vendor } from './sdk.js';

/** Why a request gave no reply. It is an error only so that it can be thrown through the SDK. */
export class Failed extends Error {
  override name = 'Failed';

  /** `message` is not masked yet. `waitMs` is how long the server asked us to wait. */
  constructor(
    readonly reason: Reason,
    message: string,
    readonly waitMs: number | null = null,
    readonly status: number | null = null,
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
  '(key|credit) limit exceeded',
  'blocked_api_access',
  'per[ -]?day',
);
const TOO_LARGE = anyOf(
  '(prompt|input) is too long',
  'context[_ ](length|window|size|limit)',
  'input token count',
  'maximum model length',
  'max_new_tokens` must be',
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
  // Groq's words for a model that garbled its reply.
  if (/(tool_use|json_validate|output_parse)_failed/.test(text)) return 'invalid-answer';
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

/** The error in a body or an event. Gemini's compatible endpoint wraps it in a list. */
export const errorIn = (json: unknown): unknown =>
  at(json, 'error') ??
  at(json, '0.error') ??
  at(json, 'choices.0.error') ??
  (at(json, 'object') === 'error' ? json : undefined);

/** Where vendors say what went wrong, the most telling first. A gateway quotes its vendor's body. */
const WORDS = [
  'metadata.raw',
  'error_description',
  'error.metadata.raw',
  'error.message',
  'response.error',
  'choices.0.error',
  'message',
  'detail',
  'error',
];

function wordsOf(json: unknown): string {
  if (typeof json === 'string') {
    return (/^\s*[[{]/.test(json) && wordsOf(parseJson(json))) || json;
  }
  if (Array.isArray(json)) return json.map(wordsOf).filter(Boolean).join('; ');
  if (!isRecord(json)) return '';
  // How servers that are built on Pydantic name a field.
  if (json.msg) return `${valuesAt(json, 'loc').join('.')}: ${textAt(json, 'msg')}`;
  return WORDS.reduce((words, path) => words || wordsOf(at(json, path)), '');
}

/** The text of an element in one of AWS's flat XML replies. */
export const elementOf = (xml: string, name: string) =>
  new RegExp(`<${name}>([^<]*)<`).exec(xml)?.[1]?.trim();

/** A 200 can carry an error, whose `code` is then often the status that it should have had. */
function statusIn(json: unknown): number | null {
  const code = Number(at(errorIn(json) ?? json, 'code'));
  return code >= 400 && code < 600 ? code : null;
}

/** `status` is null for an error inside a reply. */
function reasonOfBody(status: number | null, body: string): Reason {
  const json = parseJson(body);
  // Some errors quote the request or the reply, whose words say nothing about the error.
  const own = (key: string, value: unknown) =>
    key === 'input' || key === 'failed_generation' ? undefined : value;
  const text = json === undefined ? body : JSON.stringify(json, own);
  return reasonOf(status ?? statusIn(json), text) ?? 'unavailable';
}

export function failureOfResponse({ ok, status, headers }: Response, body: string): Failed {
  const moved = status < 400 && headers.get('location');
  const words = moved
    ? `a redirect to ${moved}, which is not followed`
    : wordsOf(parseJson(body)) || (elementOf(body, 'Message') ?? body);
  return new Failed(
    reasonOfBody(ok ? null : status, body),
    `HTTP ${status}${ok ? ' with an error' : ''}${words.trim() && `: ${words}`}`,
    waitOf(headers, body),
    status,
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
    const words = `an error in the reply: ${wordsOf(parseJson(text)) || text}`;
    return new Failed(reasonOfBody(null, text), words, waitOf(new Headers(), text));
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

/** The ways in which a reply ends early, by the words that servers have for them. */
const EARLY_STOPS: [RegExp, Reason, string][] = [
  [/context|model_length/i, 'too-large', "the model's context window is full"],
  [
    /length|max.*tokens|limit|truncat|incomplete/i,
    'truncated',
    "the reply was cut off at the model's output limit",
  ],
  [
    /filter|refus|safety|sensitive|prohibit|block|guardrail|moderat|recitation/i,
    'refused',
    'the model or its filter declined to answer',
  ],
  [/error|abort|cancel|interrupt|time.?out|insufficient|overload/i, 'unavailable', CUT_STREAM],
  [
    /malformed|unexpected|fail|invalid|missing|too_many|repeti|pause|compact|other|language|unspecified/i,
    'invalid-answer',
    'the model did not end its reply normally',
  ],
];

/**
 * Null for a normal stop. Servers have many names for one (`eos`, `end`, `COMPLETE`), so a name
 * counts as normal unless it says otherwise; the reply must still hold a whole answer.
 */
export function failureOfStop(
  stop: Generated['finishReason'] | undefined,
  { namesOnlyEarlyStops }: Pick<Vendor, 'namesOnlyEarlyStops'> = {},
): Failed | null {
  if (!stop || (!stop.raw && ['other', 'error'].includes(stop.unified))) {
    return new Failed('unavailable', CUT_STREAM);
  }
  const { unified, raw = '' } = stop;
  const known = unified === 'length' || unified === 'content-filter' ? unified : '';
  const words = `${known} ${raw} ${raw && namesOnlyEarlyStops ? 'unexpected' : ''}`;
  const [, reason, what = ''] = EARLY_STOPS.find(([pattern]) => pattern.test(words)) ?? [];
  return reason ? new Failed(reason, raw ? `${what} (${raw})` : what) : null;
}
