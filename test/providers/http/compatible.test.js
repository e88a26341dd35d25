import { expect, test } from '@jest/globals';
import { reviewFormat } from '../../../src/domain/answer.js';
import { ANSWERED, BLOCKER, CLEAN, FOUND, inTurn, READ, seat, silent } from './seat.js';

const local = (handler, options) => seat('openai-compatible', handler, options);
const offers = (requests) =>
  requests.map(({ body, schema }) =>
    [body.tools && 'tools', schema && 'schema'].filter(Boolean).join(),
  );

test('a first reply that is the answer ends it, and needs no key', async () => {
  const { ask, requests } = await local(() => ({ answer: BLOCKER }), {
    spec: { apiKeyEnv: null },
    env: { OPENAI_API_KEY: 'meant-for-another-server' },
  });
  expect(await ask()).toMatchObject(FOUND);
  expect(offers(requests)).toEqual(['tools']);
  expect(requests[0].parts[0]).toContain(JSON.stringify(reviewFormat.schema));
  expect(requests[0].headers.authorization).toBeUndefined();
});

test.each([
  { vendor: 'openai-compatible', model: 'local' },
  { vendor: 'gemini', model: 'gemini-2.5-pro' },
])(
  '$model gets tools without the schema, then the schema without tools',
  async ({ vendor, model }) => {
    const handler = inTurn(
      { toolCalls: [READ] },
      { text: 'It is off by one.' },
      { answer: BLOCKER },
    );
    const { ask, requests } = await seat(vendor, handler, { spec: { model } });
    expect(await ask()).toMatchObject(FOUND);
    expect(offers(requests)).toEqual(['tools', 'tools', 'schema']);
    expect(requests[2]).toMatchObject({
      said: ['It is off by one.'],
      toolResults: [expect.any(String)],
    });
  },
);

test('prose in both phases is no answer, and is not repaired twice', async () => {
  const { ask, requests } = await local(() => ({ text: 'LGTM' }));
  expect(await ask()).toMatchObject({
    reason: 'invalid-answer',
    detail: expect.stringContaining('LGTM'),
  });
  expect(offers(requests)).toEqual(['tools', 'schema']);
});

test('a passing failure that mentions tools does not take them away', async () => {
  const restarted = { raw: { status: 500, body: { error: { message: 'tool worker restarted' } } } };
  const { ask, requests } = await local(inTurn(restarted, { answer: BLOCKER }));
  expect(await ask()).toMatchObject(FOUND);
  expect(offers(requests)).toEqual(['tools', 'tools']);
});

test.each([
  [400, 'local does not support tools'],
  [400, '"auto" tool choice requires --enable-auto-tool-choice'],
  [404, 'No endpoints found that support tool use.'],
  [500, 'tools param requires --jinja flag'],
])('a server that rejects tools with %i "%s" is asked without', async (status, message) => {
  const { ask, requests } = await local(
    inTurn({ raw: { status, body: { error: { message } } } }, { answer: BLOCKER }),
  );
  expect(await ask()).toMatchObject(FOUND);
  expect(offers(requests)).toEqual(['tools', 'schema']);
});

test('a server that rejects everything is asked with less twice, then given up', async () => {
  const message = 'tools and response_format are not supported';
  const { ask, requests } = await local(() => ({ fail: 'bad-request', message }));
  expect(await ask()).toMatchObject(silent('request-rejected'));
  expect(offers(requests)).toEqual(['tools', 'schema', '']);
});

test('a stream under the wrong content type is still read', async () => {
  const choice = { delta: { content: JSON.stringify(BLOCKER) }, finish_reason: 'stop' };
  const body = `data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`;
  const { ask, usages } = await local(() => ({ raw: { body } }));
  expect(await ask()).toMatchObject(FOUND);
  expect(usages).toEqual([{ tokens: null, usd: null }]);
});

test('F2: a whole reply that was cut off at the limit is not accepted', async () => {
  const { ask } = await local(() => ({ plain: true, fail: 'truncation', answer: CLEAN }));
  expect(await ask()).toMatchObject(silent('truncated'));
});

test.concurrent.each([
  ['', 'an empty body'],
  ['<html>Sign in</html>', 'Sign in'],
  ['{"hello": 1}', 'base-url'],
])('F1: a 200 whose body is %j is no answer', async (body, words) => {
  const { ask } = await local(() => ({ raw: { body } }));
  expect(await ask()).toMatchObject({
    reason: 'unavailable',
    detail: expect.stringContaining(words),
  });
});

test.each([
  { input: 2048, lines: 4000, dropped: true },
  { input: 2050, lines: 4000, dropped: true },
  { input: 4095, lines: 4000, dropped: true },
  { input: 4096, lines: 700, dropped: false },
  { input: 0, lines: 4000, dropped: false },
  { input: 10, lines: 4000, dropped: false },
  { input: 100, lines: 4000, dropped: false },
  { input: 1000, lines: 4000, dropped: false },
  { input: 2000, lines: 4000, dropped: false },
  { input: 5000, lines: 4000, dropped: false },
])(
  '$input tokens read of $lines lines; input dropped: $dropped',
  async ({ input, lines, dropped }) => {
    const { ask } = await local(() => ({ answer: CLEAN, usage: { input } }));
    const diff = Buffer.from('+const line = of(it);\n'.repeat(lines));
    expect(await ask({ diff })).toMatchObject(dropped ? silent('too-large') : ANSWERED);
  },
);
