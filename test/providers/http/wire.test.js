import { afterAll, describe, expect, jest, test } from '@jest/globals';
import { HTTP_TYPES } from '../../../src/domain/manifest.js';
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
  { fail: 'unknown-stop', reason: 'invalid-answer', requests: 1 },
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
      tools: ['read', 'search', 'list'],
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

  test.each(FAILURES)('$fail is $reason after $requests tries', async ({ fail, ...want }) => {
    const { ask, requests } = await seat(vendor, () => ({ fail, answer: CLEAN, retryAfter: 0 }));
    expect(await ask()).toMatchObject({ ...silent(want.reason), detail: expect.any(String) });
    expect(requests).toHaveLength(want.requests);
  });

  test('reads a reply that comes whole instead of streamed', async () => {
    const { ask, requests } = await seat(
      vendor,
      inTurn({ plain: true, toolCalls: [READ] }, { plain: true, answer: BLOCKER }),
    );
    expect(await ask()).toMatchObject(FOUND);
    expect(requests.map((request) => request.toolResults.length)).toEqual([0, 1]);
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

// These wait between tries, so all vendors go at once.
test.concurrent.each(['cut-stream', 'reset', 'stream-error'])(
  'a whole answer followed by %s is never accepted, on any vendor',
  async (fail) => {
    const seats = await Promise.all(
      NAMES.map((name) => seat(name, () => ({ fail, answer: CLEAN }))),
    );
    const replies = await Promise.all(seats.map(({ ask }) => ask()));
    expect(replies).toMatchObject(NAMES.map(() => silent('unavailable')));
    expect(seats.map(({ requests }) => requests.length)).toEqual(NAMES.map(() => 4));
  },
);

test.concurrent('a failure that passes is retried into an answer, on any vendor', async () => {
  const handler = inTurn(
    { fail: 'rate-limit' },
    { fail: 'cut-stream', answer: CLEAN },
    { fail: 'truncation', text: '{"findings": [' },
    { answer: BLOCKER },
  );
  const seats = await Promise.all(NAMES.map((name) => seat(name, handler)));
  expect(await Promise.all(seats.map(({ ask }) => ask()))).toMatchObject(NAMES.map(() => FOUND));
  expect(seats.map(({ usages }) => usages.length)).toEqual(NAMES.map(() => 3));
});

test.concurrent.each([true, 'mid-stream'])(
  'a hang (%s) is a timeout on any vendor',
  async (hang) => {
    const options = { spec: { timeout: 1 } };
    const seats = await Promise.all(
      NAMES.map((name) => seat(name, () => ({ hang, answer: CLEAN }), options)),
    );
    expect(await Promise.all(seats.map(({ ask }) => ask()))).toEqual(
      NAMES.map(() => ({ ...silent('timeout'), detail: 'no answer within 1 s' })),
    );
  },
);
