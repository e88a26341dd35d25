import { afterAll, describe, expect, jest, test } from '@jest/globals';
import { HTTP_TYPES } from '../../../src/domain/manifest.js';
import { at } from '../../../src/util/json.js';
import {
  ANSWERED,
  BLOCKER,
  CLEAN,
  FOUND,
  inTurn,
  KEY,
  READ,
  seat,
  silent,
  VENDORS,
} from './seat.js';

const NAMES = Object.keys(VENDORS);
const LARGE_DIFF = Buffer.from('+const line = of(the, change);\n'.repeat(1000));

const printed = ['log', 'info', 'warn', 'error'].map((name) => jest.spyOn(console, name));
afterAll(() => expect(printed.flatMap((spy) => spy.mock.calls)).toEqual([]));

test('the table covers every HTTP type', () => {
  expect(NAMES).toEqual(expect.arrayContaining([...HTTP_TYPES]));
});

// Each failing reply carries a clean answer where it can, which a careless client would accept.
const FAILURES = [
  { fail: 'auth', reason: 'auth', requests: 1 },
  { fail: 'quota', reason: 'quota', requests: 1 },
  { fail: 'error-in-200', reason: 'quota', requests: 1 },
  { fail: 'rate-limit', reason: 'rate-limit', requests: 5 },
  { fail: 'overload', reason: 'unavailable', requests: 4 },
  { fail: 'context-overflow', reason: 'too-large', requests: 1 },
  { fail: 'bad-request', reason: 'request-rejected', requests: 1 },
  { fail: 'truncation', reason: 'truncated', requests: 2 },
  { fail: 'refusal', reason: 'refused', requests: 1 },
  { fail: 'cut-stream', reason: 'unavailable', requests: 4 },
  { fail: 'reset', reason: 'unavailable', requests: 4 },
  { fail: 'stream-error', reason: 'unavailable', requests: 4 },
  { fail: 'unknown-stop', reason: 'invalid-answer', requests: 3 },
];

describe.each(NAMES)('%s', (vendor) => {
  test('answers after tool calls, sending back what the model signed', async () => {
    const search = { name: 'search', input: { text: 'const a', folder: '' } };
    const { ask, requests, usages } = await seat(
      vendor,
      inTurn(
        { toolCalls: [READ, search], signature: 'signed-thinking' },
        { answer: BLOCKER, usage: { input: 70, cacheRead: 30, output: 9 } },
      ),
    );
    const onReplyBegun = jest.fn();

    expect(await ask({ onReplyBegun })).toMatchObject(FOUND);
    expect(requests).toHaveLength(2);
    expect(requests[0]).toMatchObject({
      model: VENDORS[vendor].model,
      stream: true,
      system: 'The rules.',
      tools: ['read', 'search', 'references', 'list', 'log', 'blame'],
    });
    expect(JSON.stringify(requests[0].headers)).toContain(KEY);
    expect(requests[0].raw).toContain('startLine');
    expect(requests[0].raw).not.toMatch(/"temperature"|"(required|any|ANY)"[,}]/);
    expect(requests[1].toolResults).toEqual([
      '1\texport const a = 1;',
      'src/a.ts:1: export const a = 1;',
    ]);
    expect(requests[1].raw).toContain('signed-thinking');
    expect(onReplyBegun).toHaveBeenCalledTimes(1);
    expect(usages).toEqual([
      { tokens: requests[0].usage, usd: null },
      { tokens: { input: 70, cacheRead: 30, cacheWrite: 0, output: 9 }, usd: null },
    ]);
  });

  test('reads a reply that comes whole instead of streamed', async () => {
    const { ask, requests } = await seat(
      vendor,
      inTurn({ plain: true, toolCalls: [READ] }, { plain: true, answer: BLOCKER }),
    );
    expect(await ask()).toMatchObject(FOUND);
    expect(requests.map((request) => request.toolResults.length)).toEqual([0, 1]);
  });

  test('a missing key is named, and nothing is sent', async () => {
    const { ask, requests } = await seat(vendor, () => ({ answer: CLEAN }), { env: {} });
    expect(await ask()).toMatchObject({
      ...silent('no-credentials'),
      detail: expect.stringContaining(Object.keys(VENDORS[vendor].env)[0]),
    });
    expect(requests).toEqual([]);
  });

  test('headers-env adds headers from variables', async () => {
    const { ask, requests } = await seat(vendor, () => ({ answer: CLEAN }), {
      spec: { headersEnv: { 'X-Gateway': 'GATEWAY' } },
      env: { ...VENDORS[vendor].env, GATEWAY: 'team-7\n' },
    });
    expect(await ask()).toMatchObject(ANSWERED);
    expect(requests[0].headers['x-gateway']).toBe('team-7');
  });

  test('seats send one prefix, and the second reads it from the cache', async () => {
    const { ask, requests } = await seat(vendor, () => ({ answer: CLEAN }));
    await ask({ diff: LARGE_DIFF, seat: 'first#1', instruction: 'First lens.' });
    await ask({ diff: LARGE_DIFF, seat: 'other#2', instruction: 'Other lens.' });

    const [first, second] = requests;
    expect(second.raw.replace('Other lens.', 'First lens.')).toBe(first.raw);
    expect(second.parts).toEqual([expect.stringContaining(LARGE_DIFF.toString()), 'Other lens.']);
    expect(first.usage.cacheRead).toBe(0);
    expect(second.usage.cacheRead > 7000).toBe(vendor !== 'openai-compatible');
  });
});

test.each(['gemini', 'vertex'])('a prompt that %s blocks is refused', async (vendor) => {
  const body = 'data: {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}\n\n';
  const headers = { 'content-type': 'text/event-stream' };
  const { ask } = await seat(vendor, () => ({ raw: { headers, body } }));
  expect(await ask()).toMatchObject(silent('refused'));
});

// Azure and Vertex share their clients, and so their reading of failures, with these.
describe.each(['anthropic', 'openai', 'gemini', 'openai-compatible', 'bedrock'])('%s', (vendor) => {
  test.each(FAILURES)('$fail is $reason after $requests tries', async ({ fail, ...want }) => {
    const { ask, requests } = await seat(vendor, () => ({ fail, answer: CLEAN, retryAfter: 0 }));
    expect(await ask()).toMatchObject({ ...silent(want.reason), detail: expect.any(String) });
    expect(requests).toHaveLength(want.requests);
  });

  test('a failure that passes is retried into an answer', async () => {
    const handler = inTurn(
      { fail: 'rate-limit', retryAfter: 0 },
      { fail: 'cut-stream', answer: CLEAN },
      { fail: 'truncation', text: '{"findings": [' },
      { answer: BLOCKER },
    );
    const { ask, usages } = await seat(vendor, handler);
    expect(await ask()).toMatchObject(FOUND);
    expect(usages).toHaveLength(3);
  });

  test('F1: an empty reply is no answer', async () => {
    const { ask } = await seat(vendor, () => ({ text: '' }));
    expect(await ask()).toMatchObject({
      ...silent('invalid-answer'),
      detail: expect.stringContaining('empty'),
    });
  });

  test('F18: an error that echoes the key shows no part of it', async () => {
    const message = `${KEY} is wrong. ${'x'.repeat(455)} ${KEY} ${'y'.repeat(100)}`;
    const { ask } = await seat(vendor, () => ({ fail: 'auth', message }));
    const { detail } = await ask();
    expect(detail).toMatch(/^HTTP 40\d: \*\*\* is wrong/);
    expect(detail).not.toContain(KEY.slice(0, 4));
    expect(detail.length).toBeLessThanOrEqual(500);
  });

  test('a model that never stops reading is asked for its answer without tools', async () => {
    const { ask, requests } = await seat(vendor, ({ tools }) =>
      tools.length > 0 ? { toolCalls: [READ] } : { answer: BLOCKER },
    );
    expect(await ask()).toMatchObject(FOUND);
    expect(requests).toHaveLength(17);
    expect(requests[16].text.match(/1(\t|\\t)export const a/g)).toHaveLength(16);
  });
});

test.each([
  { plain: false, answer: BLOCKER, want: FOUND },
  { plain: true, answer: BLOCKER, want: FOUND },
  { plain: false, answer: undefined, want: silent('invalid-answer') },
  { plain: true, answer: undefined, want: silent('invalid-answer') },
])('D1: commentary in the shape of an answer is none (%#)', async ({ want, ...reply }) => {
  const { ask } = await seat('openai', () => ({ ...reply, commentary: CLEAN }));
  expect(await ask()).toMatchObject(want);
});

test.each([
  ['anthropic', 'schema_enforcement_failed'],
  ['gemini', 'UNEXPECTED_TOOL_CALL'],
  ['gemini', 'MALFORMED_FUNCTION_CALL'],
])('D3: a reply that %s ends with %s is discarded and asked for again', async (vendor, stop) => {
  const garbled = { stop, answer: CLEAN, toolCalls: [READ] };
  const { ask, requests } = await seat(vendor, inTurn(garbled, { answer: BLOCKER }));
  expect(await ask()).toMatchObject({ ...FOUND, looked: { paths: [] } });
  expect(requests[1].raw).toBe(requests[0].raw);
});

test('D8: Gemini 4 goes on thinking in a second request, and both are billed', async () => {
  const candidates = [{ finishReason: 'CONTINUATION', continuationToken: 'so-far' }];
  const usageMetadata = { promptTokenCount: 100, thoughtsTokenCount: 65_536 };
  const body = `data: ${JSON.stringify({ candidates, usageMetadata })}\n\n`;
  const raw = { headers: { 'content-type': 'text/event-stream' }, body };
  const last = { answer: BLOCKER, usage: { input: 200, output: 9 } };
  const { ask, requests, usages } = await seat('gemini', inTurn({ raw }, last));
  expect(await ask()).toMatchObject(FOUND);
  expect(requests[1].body.continuationToken).toBe('so-far');
  expect(usages).toMatchObject([{ tokens: { input: 300, output: 65_545 } }]);
});

test.each([
  ['gemini', 'gemini-4-carbon', 'generationConfig.maxOutputTokens', 262_144],
  ['gemini', 'gemini-3.5-flash-lite', 'generationConfig.maxOutputTokens', undefined],
  ['anthropic', 'claude-opus-5-6', 'max_tokens', 64_000],
  ['anthropic', 'claude-opus-4-1', 'max_tokens', 32_000],
  ['bedrock', 'us.anthropic.claude-sonnet-5-6', 'inferenceConfig.maxTokens', 64_000],
])('D8: on %s, %s gets a %s of %s', async (vendor, model, path, tokens) => {
  const { ask, requests } = await seat(vendor, () => ({ answer: CLEAN }), { spec: { model } });
  await ask();
  expect(at(requests[0].body, path)).toBe(tokens);
});

test.each([
  ['anthropic', {}, 'output_config.effort'],
  ['openai', {}, 'reasoning.effort'],
  ['azure', { model: 'our-deployment' }, 'reasoning.effort'],
  ['gemini', {}, 'generationConfig.thinkingConfig.thinkingLevel'],
  ['vertex', {}, 'generationConfig.thinkingConfig.thinkingLevel'],
  ['vertex-claude', {}, 'output_config.effort'],
  ['bedrock', {}, 'additionalModelRequestFields.output_config.effort'],
  ['openai-compatible', {}, 'reasoning_effort'],
])('%s with %j is sent the effort as %s, if there is one', async (vendor, spec, path) => {
  for (const effort of ['high', null]) {
    const { ask, requests } = await seat(vendor, () => ({ answer: CLEAN }), {
      spec: { ...spec, effort },
    });
    await ask();
    expect(at(requests[0].body, path)).toBe(effort ?? undefined);
  }
});

test.concurrent.each([true, 'mid-stream'])(
  'a hang (%s) is a timeout on any vendor',
  async (hang) => {
    const options = { spec: { timeout: 0.3 } };
    const seats = await Promise.all(
      NAMES.map((name) => seat(name, () => ({ hang, answer: CLEAN }), options)),
    );
    expect(await Promise.all(seats.map(({ ask }) => ask()))).toEqual(
      NAMES.map(() => ({ ...silent('timeout'), detail: 'no answer within 0.3 s' })),
    );
  },
);
