import { afterEach, expect, test } from '@jest/globals';
import { startProxy } from '../support/model/proxy.js';
import { startModel } from '../support/model/server.js';
import { aBlocker, aWorld, BUG, endWorlds, lines } from '../support/world.js';

const servers = [];
afterEach(() => Promise.all([endWorlds(), ...servers.splice(0).map((server) => server.close())]));

const CLEAN = { answer: { findings: [], good: [] } };
const witness = { kind: 'trace', subject: '[]', detail: 'NaN', anchors: [] };

async function withModel(handler, { provider, reviewers = ['logic'], manifest, ...options } = {}) {
  const model = await startModel(handler);
  servers.push(model);
  const main = {
    type: 'openai-compatible',
    model: 'm',
    'base-url': model.baseUrl('openai-compatible'),
    ...provider,
  };
  const world = await aWorld({
    ...options,
    reviewers: Object.fromEntries(reviewers.map((name) => [name, { provider: 'main' }])),
    manifest: { ...manifest, providers: { main } },
  });
  return { world, model };
}

// 8,000 tokens are 32 KB at the stand-in's four bytes a token; this change is over 320 KB.
const CONTEXT = 8000;
const LARGE = {
  'one.js': lines(5500),
  'two.js': lines(5500),
  'zed.js': lines(6000, { 6000: BUG }),
};
const readsOnlyWhatFits = ({ tokens, text }) => {
  if (tokens > CONTEXT) return { fail: 'context-overflow' };
  const finding = aBlocker({
    path: 'zed.js',
    startLine: 6000,
    side: 'head',
    category: 'logic',
    witness,
  });
  return { answer: { findings: text.includes(`+${BUG}`) ? [finding] : [], good: [] } };
};

test("F7: a defect in the last hunk of a change ten times the model's context is found", async () => {
  const { world, model } = await withModel(readsOnlyWhatFits, {
    provider: { 'context-tokens': CONTEXT },
    pull: { files: LARGE },
  });
  const { record } = await world.label();
  expect(Object.values(LARGE).join('').length).toBeGreaterThan(10 * CONTEXT * 4);
  expect(record.seats[0]).toMatchObject({
    outcome: 'answered',
    files: Object.keys(LARGE),
    unread: [],
  });
  expect(world.pull.threads).toMatchObject([{ path: 'zed.js', line: 6000 }]);
  const added = model.requests.flatMap(({ text }) => text.match(/^\+const .*/gm));
  expect(added).toHaveLength(17_000);
});

test('F3: one failed part keeps the finished work, names its file, and is all that a retry reads', async () => {
  let outage = true;
  const files = { 'one.js': lines(300), 'two.js': lines(300, { 1: 'poison' }) };
  const { world, model } = await withModel(
    ({ text }) => (outage && text.includes('+poison') ? { fail: 'bad-request' } : CLEAN),
    { provider: { 'context-tokens': CONTEXT }, pull: { files } },
  );
  const { record } = await world.label();
  expect(record.seats[0]).toMatchObject({ outcome: 'could-not-answer', unread: ['two.js'] });
  expect(world.state()).toBe('error');

  outage = false;
  model.requests.length = 0;
  await world.comment('/review');
  expect(model.requests.map(({ text }) => text.match(/^diff --git.*/gm))).toEqual([
    ['diff --git a/two.js b/two.js'],
  ]);
  expect(world.state()).toBe('success');
});

test('a line that fits no request is named, never clipped', async () => {
  const { world } = await withModel(readsOnlyWhatFits, {
    provider: { 'context-tokens': CONTEXT },
    pull: { files: { 'a.js': 'fine\n', 'wide.js': `${'call(x); '.repeat(6000)}\n` } },
  });
  const { record } = await world.label();
  expect(record.seats[0]).toMatchObject({ reason: 'too-large', unread: ['wide.js'] });
  expect(world.state()).toBe('error');
});

const DEAR = { ...CLEAN, usage: { input: 400_000, output: 0 } };
const price = { input: 2.5, output: 10 };

test.each([{ usd: 2 }, { tokens: 800_000 }])(
  'a budget of %j stops spending and accounts for the rest',
  async (budget) => {
    const { world, model } = await withModel(() => DEAR, {
      provider: { price },
      reviewers: ['a', 'b', 'c', 'd'],
      manifest: { budget },
    });
    const run = await world.label();
    expect(model.requests).toHaveLength(2);
    expect(run.record.seats.map(({ reason, costUsd }) => `${reason} ${costUsd}`).sort()).toEqual([
      'budget 0',
      'budget 0',
      'null 1',
      'null 1',
    ]);
    expect([run.outputs['cost-usd'], world.state()]).toEqual(['2', 'error']);
  },
);

test("pr-usd bounds a pull request's runs together", async () => {
  const { world, model } = await withModel(() => DEAR, {
    provider: { price },
    manifest: { budget: { 'pr-usd': 2 } },
  });
  const spent = [];
  for (const name of ['b.js', 'c.js', 'd.js']) {
    world.pull.push({ [name]: 'new\n' });
    const { record } = await world.pushed();
    spent.push(`${record.cost.pullRequestUsd} ${world.state()}`);
  }
  expect(spent).toEqual(['1 success', '2 success', '2 error']);
  expect(model.requests).toHaveLength(2);
});

test('pr-usd counts a question, and a run that was cancelled', async () => {
  const blocker = { ...aBlocker(), side: 'head', category: 'logic', witness };
  const replies = [
    { ...DEAR, answer: { findings: [blocker], good: [] } },
    { ...DEAR, answer: { answer: 'With an empty cart.', disputes: false } },
    { usage: DEAR.usage, toolCalls: [{ name: 'read', input: { path: 'a.js' } }] },
    { hang: true },
    DEAR,
  ];
  let hung;
  const hanging = new Promise((resolve) => (hung = resolve));
  const next = () => {
    if (replies.length === 2) hung();
    return replies.shift();
  };
  const { world, model } = await withModel(next, {
    provider: { price },
    manifest: { budget: { 'pr-usd': 3.5 } },
  });
  const [{ id }] = (await world.label()).record.findings;
  await world.comment(`/review ask ${id} when?`);

  const cancelled = world.start(world.pull.commented('/review full', { author: 'writer' }));
  await hanging;
  cancelled.kill('SIGKILL');
  await cancelled.finish();
  expect(world.replies().at(-1)).toContain('$1.00');

  const { record } = await world.comment('/review full');
  expect([record.cost.pullRequestUsd, model.requests.length]).toEqual([4, 5]);
  expect((await world.comment('/review full')).record.seats[0].reason).toBe('budget');
});

test('a dollar budget without a price is an error, before anything is spent', async () => {
  const { world, model } = await withModel(() => CLEAN, { manifest: { budget: { usd: 1 } } });
  const run = await world.label();
  expect([run.code, world.state(), model.requests.length]).toEqual([1, 'error', 0]);
  expect(run.log).toMatch(/::error::.*price/);
});

test('no more requests are under way than the cap allows', async () => {
  const { world, model } = await withModel(() => ({ ...CLEAN, totalMs: 300 }), {
    provider: { concurrency: 2 },
    reviewers: ['a', 'b', 'c', 'd', 'e'],
  });
  await world.label();
  expect([model.requests.length, model.peakConcurrency]).toEqual([5, 2]);
});

test("GitHub's API, git and the model are all reached through the proxy", async () => {
  const proxy = await startProxy();
  servers.push(proxy);
  const { world, model } = await withModel(() => CLEAN);
  const through = (url) => proxy.requests.filter(({ host }) => host === new URL(url).host);
  const methods = (url) => through(url).map(({ method }) => method);
  const env = { http_proxy: proxy.url };
  await world.run(world.pull.event('opened'), { env });
  expect([world.state(), methods(world.github.serverUrl)[0]]).toEqual(['pending', 'CONNECT']);

  proxy.requests.length = 0;
  await world.label({ env });
  expect(world.state()).toBe('success');
  // Git sends each request to the proxy, and Node opens tunnels.
  expect(methods(world.github.serverUrl)).toEqual(expect.arrayContaining(['GET', 'CONNECT']));
  expect(methods(model.url)).toEqual(['CONNECT']);
});

test('a seat that times out gets no more time for its other parts, and its cost is unknown', async () => {
  const { world, model } = await withModel(() => ({ hang: true }), {
    provider: { 'context-tokens': CONTEXT, concurrency: 1, timeout: 1, price },
    pull: { files: { 'one.js': lines(2000) } },
  });
  const run = await world.label();
  expect([run.record.seats[0].reason, run.outputs['cost-usd']]).toEqual(['timeout', '']);
  expect(model.requests.length).toBeLessThanOrEqual(1);
  expect(run.record.cost.pullRequestUsd).toBeGreaterThan(0);
});

test('a window of 4,096 tokens is enough to read a change', async () => {
  const { world } = await withModel(
    ({ tokens }) => (tokens > 4096 ? { fail: 'context-overflow' } : CLEAN),
    {
      provider: { 'context-tokens': 4096 },
      pull: { files: { 'one.js': lines(450) } },
    },
  );
  await world.label();
  expect(world.state()).toBe('success');
});

test('a server that takes no tools is asked without them, and the record says so', async () => {
  const refusal = {
    raw: { status: 400, body: { error: { message: 'm does not support tools' } } },
  };
  const { world } = await withModel(({ body }) => (body.tools ? refusal : CLEAN));
  const { record } = await world.label();
  expect(record.seats).toMatchObject([{ outcome: 'answered', detail: expect.stringMatching(/./) }]);
});
