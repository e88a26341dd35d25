import { describe, expect, test } from '@jest/globals';
import { reviewFormat } from '../../../src/domain/answer.js';
import { DIALECTS, speaking } from '../../support/model/dialects.js';
import { ANSWERED, BLOCKER, CLEAN, FOUND, inTurn, READ, seat, silent, treesOf } from './seat.js';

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

test.each([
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

const CAUSES = {
  openrouter: ['limited upstream', 'Insufficient credits'],
  mistral: ['Rate limit exceeded', 'subscription'],
  deepseek: ['Rate Limit Reached', 'Insufficient Balance'],
  cerebras: ['per minute', 'per day'],
  groq: ['per minute', 'blocked'],
  together: ['rate limit', 'Credit limit'],
  vllm: ['parallel request', 'Budget'],
};
const ROWS = { openrouter: 'D4: ', mistral: 'D5, D6: ', together: 'D2: ', vllm: 'D7: ' };

describe.each(Object.keys(DIALECTS))('%s', (name) => {
  test(`${ROWS[name] ?? ''}answers once its tools are used up, and after a repair`, async () => {
    const script = [{ text: 'It is off by one.' }, { answer: BLOCKER }];
    const handler = ({ tools, toolResults }) => {
      if (tools.length === 0) return script.shift();
      return { toolCalls: toolResults.length === 0 ? [READ, READ] : [READ] };
    };
    const { ask, requests } = await local(speaking(name, handler), {
      spec: { contextTokens: 2000 },
    });
    const trees = treesOf({ 'src/a.ts': 'const a = 1;\n'.repeat(40) });
    expect(await ask({ trees })).toMatchObject(FOUND);
    expect(requests.at(-1).toolResults.length).toBeGreaterThan(2);
    expect(requests.at(-1).raw).toContain(name === 'vllm' ? 'No, wait.' : 'Let me look.');
  });

  test.each([
    ['rate-limit', 5, CAUSES[name][0]],
    ['quota', 1, CAUSES[name][1]],
  ])('%s is known after %i tries, in its own words', async (fail, tries, cause) => {
    let asked = 0;
    const { ask } = await local(speaking(name, () => (asked++, { fail })));
    expect(await ask()).toMatchObject({ reason: fail, detail: expect.stringContaining(cause) });
    expect(asked).toBe(tries);
  });
});

test('D6: a field that a server refuses is left out from then on', async () => {
  const { ask, requests } = await local(({ body }) =>
    body.stream_options ? { raw: { status: 422 } } : { answer: BLOCKER },
  );
  expect([await ask(), await ask()]).toMatchObject([FOUND, FOUND]);
  expect(requests.map(({ body }) => 'stream_options' in body)).toEqual([true, false, false]);
});

test('reasoning that a gateway renames, and its vendor then refuses, is left out', async () => {
  const renamed = { toolCalls: [READ], deltas: [{ reasoning_content: 'Let me look.' }] };
  const handler = ({ index }) => (index === 0 ? renamed : { answer: BLOCKER });
  const { ask, requests } = await local(speaking('groq', handler));
  expect(await ask()).toMatchObject(FOUND);
  expect(requests.map(({ raw }) => raw.includes('Let me look.'))).toEqual([false, true, false]);
});

test('a tool call that Groq could not parse is tried again, with the tools', async () => {
  const error = { message: 'Tool call validation failed: unknown tool', code: 'tool_use_failed' };
  const { ask, requests } = await local(
    inTurn({ raw: { status: 400, body: { error } } }, { answer: BLOCKER }),
  );
  expect(await ask()).toMatchObject(FOUND);
  expect(offers(requests)).toEqual(['tools', 'tools']);
});

test("D4: an error inside a stream gives the vendor's cause, and voids what came before", async () => {
  const choices = [{ delta: { content: JSON.stringify(CLEAN) }, finish_reason: 'stop' }];
  const events = [
    { choices },
    { error: { message: 'Provider returned error', metadata: { raw: 'prompt is too long' } } },
  ];
  const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
  const { ask } = await local(() => ({ raw: { body } }));
  expect(await ask()).toMatchObject({
    reason: 'too-large',
    detail: expect.stringContaining('too long'),
  });
});

test('D2: an unknown stop after half an answer is no answer', async () => {
  const { ask } = await local(() => ({ stop: 'eos', text: '{"findings": [' }));
  expect(await ask()).toMatchObject(silent('truncated'));
});
