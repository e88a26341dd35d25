import { afterEach, expect, test } from '@jest/globals';
import { speaking } from '../support/model/dialects.js';
import { startModel } from '../support/model/server.js';
import { oidcEnv, signInServer } from '../support/model/sign-in.js';
import { aBlocker, aWorld, endWorlds, ruleAll } from '../support/world.js';

const servers = [];
afterEach(() => Promise.all([endWorlds(), ...servers.splice(0).map((server) => server.close())]));

async function serve(handler, options) {
  servers.push(await startModel(handler, options));
  return servers.at(-1);
}

const CLEAN = { findings: [], good: [] };
const witness = { kind: 'trace', subject: '[]', detail: 'NaN', anchors: [] };
const BLOCKER = { findings: [aBlocker({ side: 'head', category: 'logic', witness })], good: [] };
const READ = { name: 'read', input: { path: 'a.js', startLine: 10, endLine: 10 } };
const KEYS = {
  ANTHROPIC_API_KEY: 'first-made-up-key',
  OPENAI_API_KEY: 'second-made-up-key',
  GEMINI_API_KEY: 'third-made-up-key',
};
const seatsOf = ({ record }) =>
  Object.fromEntries(record.seats.map((seat) => [seat.reviewer, seat]));

test('D1 to D8: each vendor is understood as it really answers', async () => {
  const reads = ({ tools }) => (tools.length > 0 ? { toolCalls: [READ] } : { answer: BLOCKER });
  const once = (first) => {
    const replies = [first];
    return () => replies.shift() ?? { answer: BLOCKER };
  };
  const thinksLong = ({ body }) =>
    body.generationConfig.maxOutputTokens > 65_536 ? { answer: BLOCKER } : { fail: 'truncation' };
  const cast = {
    'd1-final': ['openai', () => ({ commentary: CLEAN, answer: BLOCKER })],
    'd1-empty': ['openai', () => ({ commentary: CLEAN })],
    d2: ['openai-compatible', speaking('together', () => ({ answer: BLOCKER }))],
    'd3-claude': ['anthropic', once({ stop: 'schema_enforcement_failed', answer: CLEAN })],
    'd3-gemini': ['gemini', once({ stop: 'MALFORMED_FUNCTION_CALL' })],
    'd4-loop': ['openai-compatible', speaking('openrouter', once({ toolCalls: [READ] }))],
    'd4-cause': ['openai-compatible', speaking('openrouter', () => ({ fail: 'rate-limit' }))],
    'd5-d6': ['openai-compatible', speaking('mistral', reads)],
    d7: ['openai-compatible', speaking('vllm', () => ({ answer: BLOCKER }))],
    d8: ['gemini', thinksLong, 'gemini-4-carbon'],
  };
  const providers = {};
  for (const [name, [type, handler, model = 'm']] of Object.entries(cast)) {
    providers[name] = {
      type,
      model,
      effort: 'low',
      'base-url': (await serve(handler)).baseUrl(type),
    };
  }
  const reviewers = Object.fromEntries(Object.keys(cast).map((name) => [name, { provider: name }]));
  const world = await aWorld({ reviewers, manifest: { providers } });

  const {
    'd1-empty': empty,
    'd4-cause': limited,
    ...others
  } = seatsOf(await world.label({ env: KEYS }));
  expect(empty.reason).toBe('invalid-answer');
  expect(limited).toMatchObject({
    reason: 'rate-limit',
    detail: expect.stringContaining('limited upstream'),
  });
  expect(Object.values(others).map(({ detail, findings }) => detail || findings)).toEqual(
    Array(8).fill(1),
  );
  expect(servers.filter(({ requests }) => !requests[0].raw.includes('"low"'))).toEqual([]);
  expect(world.state()).toBe('failure');
});

test('the default provider signs in with no key, fails over for everyone, and knows its cost', async () => {
  const usage = { input: 1000, cacheRead: 10_000, output: 100 };
  const model = await serve(
    ({ format, text }) => {
      if (format === 'anthropic')
        return { fail: 'quota', message: 'No credit balance for granted-token-1' };
      if (format === 'responses') return { fail: 'auth' };
      if (text.includes('Is it reachable?')) return { answer: { answer: 'Yes, with no items.' } };
      const asked = /^\{"candidates".*/m.exec(text);
      return { usage, answer: asked ? ruleAll(JSON.parse(asked[0])) : BLOCKER };
    },
    { other: signInServer() },
  );
  const env = {
    ...{ ...KEYS, ANTHROPIC_API_KEY: '', ...oidcEnv(model.url) },
    ...{ ANTHROPIC_FEDERATION_RULE_ID: 'rule', ANTHROPIC_ORGANIZATION_ID: 'org' },
    ...{
      ANTHROPIC_BASE_URL: model.url,
      OPENAI_BASE_URL: `${model.url}/v1`,
      GOOGLE_GEMINI_BASE_URL: model.url,
    },
  };
  const world = await aWorld({
    reviewers: { logic: { provider: 'default' } },
    panel: { validator: 'default' },
    manifest: { budget: { usd: 1 } },
  });

  const run = await world.label({ env });
  const costUsd = (1000 * 1.5 + 10_000 * 0.075 + 100 * 7.5) / 1e6;
  const seat = {
    outcome: 'answered',
    provider: 'default/gemini',
    model: 'gemini-4-hydrogen',
    costUsd,
    fallback: { from: 'default', reason: 'quota' },
  };
  expect(seatsOf(run)).toMatchObject({ logic: seat, validator: seat });
  expect(Number(run.outputs['cost-usd'])).toBeCloseTo(2 * costUsd, 4);
  expect(world.summary()).toContain('default/gemini');
  expect(model.requests.slice(0, 3).map((request) => request.model)).toEqual([
    'claude-sonnet-5-6',
    'gpt-6.2-sol',
    'gemini-4-hydrogen',
  ]);
  expect(model.requests[0].headers.authorization).toBe('Bearer granted-token-1');
  expect(run.log + JSON.stringify(run.record) + world.summary()).not.toMatch(
    /granted-token|job-identity/,
  );

  await world.comment(`/review ask ${run.record.findings[0].id} Is it reachable?`, 'writer', {
    env,
  });
  expect(world.pull.threads[0].replies.at(-1).body).toContain('Yes, with no items.');
});

test('an outage stops the merge with one key, and not with two', async () => {
  const model = await serve(({ format }) =>
    format === 'anthropic' ? { fail: 'overload' } : { answer: CLEAN },
  );
  const { ANTHROPIC_API_KEY, OPENAI_API_KEY } = KEYS;
  const env = { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL: model.url };
  const world = await aWorld({ reviewers: { logic: { provider: 'default' } } });

  await world.label({ env, skipPauses: true });
  expect([world.state(), world.summary()]).toEqual([
    'error',
    expect.stringContaining('/review override'),
  ]);

  Object.assign(env, { OPENAI_API_KEY, OPENAI_BASE_URL: `${model.url}/v1` });
  await world.comment('/review', 'writer', { env, skipPauses: true });
  expect([world.state(), world.summary()]).toEqual([
    'success',
    expect.stringContaining('default/openai'),
  ]);
});
