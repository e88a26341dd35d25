import { expect, test } from '@jest/globals';
import {
  failureOf,
  failureOfResponse,
  failureOfStop,
} from '../../../src/providers/http/failure.js';

const sort = (status, body, headers = {}) =>
  failureOfResponse(new Response(null, { status, headers }), JSON.stringify(body));

test.each([
  ['quota', 402, { message: 'Pay up' }],
  ['quota', 400, { message: 'You have reached your specified API usage limits.' }],
  ['quota', 429, { details: { error_code: 'enforced_spend_limit_reached' } }],
  ['quota', 429, { code: 'credit_balance_exhausted' }],
  ['quota', 429, { code: 'project_spend_limit_exceeded' }],
  ['quota', 429, { code: 'organization_usage_limit_exceeded' }],
  ['quota', 403, { message: 'Key limit exceeded' }],
  ['quota', 200, { message: 'Quota exhausted' }],
  ['quota', 200, { code: 402, message: 'No' }],
  ['auth', 200, { message: 'Your API key has expired' }],
  ['auth', 403, { message: 'Forbidden' }],
  ['rate-limit', 402, { code: 'in_flight_budget_exhausted' }],
  ['rate-limit', 429, { code: 'slow_down' }],
  ['rate-limit', 429, { message: 'You are over the usage limit of 60 requests per minute.' }],
  ['quota', 429, { message: 'You are over the usage limit of 600 requests per day.' }],
  ['rate-limit', 429, { message: 'Rate limit reached. Add a card at /account/billing.' }],
  ['rate-limit', 429, { message: 'Too many tokens, please wait before trying again.' }],
  ['rate-limit', 200, { code: 429, message: 'Later' }],
  ['too-large', 413, {}],
  ['too-large', 429, { message: 'Request too large for the model on tokens per min' }],
  ['too-large', 400, { type: 'exceed_context_size_error' }],
  ['too-large', 400, { message: "This model's maximum context length is 8192 tokens." }],
  ['request-rejected', 422, { detail: [{ msg: 'No', input: 'spend limit per day' }] }],
  ['too-large', 400, { message: 'The prompt is longer than the maximum model length of 4096.' }],
  ['too-large', 403, { message: '`inputs` tokens + `max_new_tokens` must be <= 4097.' }],
  ['refused', 400, { code: 'content_filter' }],
  ['request-rejected', 404, { message: 'No such model' }],
  ['unavailable', 408, {}],
  ['unavailable', 502, 'Bad gateway'],
  ['unavailable', 200, { message: 'Provider returned error' }],
])('%s: %i with the error %j', (reason, status, error) => {
  expect(sort(status, { error }).reason).toBe(reason);
});

test("an error wrapped in a list gives the server's own words", () => {
  expect(sort(400, [{ error: { message: 'API key not valid.' } }])).toMatchObject({
    reason: 'auth',
    message: 'HTTP 400: API key not valid.',
  });
});

test.each([
  [
    { error: { message: 'Provider returned error', metadata: { raw: '{"message": "Why"}' } } },
    'Why',
  ],
  [{ error: { message: 'Provider returned error', metadata: { raw: 'Why' } } }, 'Why'],
  [{ error: 'Bad Request', message: 'Why' }, 'Why'],
  [{ error: 'Why' }, 'Why'],
  [
    { object: 'error', message: { detail: [{ loc: ['body', 'seed'], msg: 'Why' }] } },
    'body.seed: Why',
  ],
  [{ odd: 'Why' }, '{"odd":"Why"}'],
])('the cause in %j is %s', (body, words) => {
  expect(sort(400, body).message).toBe(`HTTP 400: ${words}`);
});

test.each([
  [{ 'retry-after-ms': '250', 'retry-after': '9' }, {}, 250],
  [{ 'retry-after': '2' }, {}, 2000],
  [{ 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, {}, 0],
  [{ 'retry-after': 'soon' }, {}, null],
  [{}, { details: [{ retryDelay: '1.5s' }] }, 1500],
  [{}, {}, null],
])('headers %j and error %j ask for a wait of %j ms', (headers, error, waitMs) => {
  expect(sort(429, { error }, headers).waitMs).toBe(waitMs);
});

test.each([
  ['unavailable', { type: 'overloaded_error', message: 'Overloaded' }],
  ['rate-limit', { message: 'Too many requests' }],
  ['quota', { type: 'error', error: { code: 'insufficient_quota', message: 'No' } }],
  ['too-large', { response: { error: { code: 'context_length_exceeded', message: 'No' } } }],
])('%s: the event %j in a stream', (reason, event) => {
  expect(failureOf(event).reason).toBe(reason);
});

test.each([
  ['length', 'model_context_window_exceeded', 'too-large'],
  ['other', 'model_context_window_exceeded', 'too-large'],
  ['length', 'CONTINUATION', 'truncated'],
  ['stop', 'pause_turn', 'invalid-answer'],
  ['error', 'MALFORMED_FUNCTION_CALL', 'invalid-answer'],
  ['other', undefined, 'unavailable'],
  ['other', '', 'unavailable'],
  ['other', 'abort', 'unavailable'],
  ['other', 'insufficient_system_resource', 'unavailable'],
  ['other', 'model_length', 'too-large'],
  ['other', 'max_tokens', 'truncated'],
  ['other', 'sensitive', 'refused'],
  ['other', 'TOO_MANY_TOOL_CALLS', 'invalid-answer'],
  ['stop', 'end_turn', undefined],
  ['other', 'eos', undefined],
  ['other', 'eos_token', undefined],
  ['other', 'COMPLETE', undefined],
])('the stop %s (%s) gives %s', (unified, raw, reason) => {
  expect(failureOfStop({ unified, raw })?.reason).toBe(reason);
});
