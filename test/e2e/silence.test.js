import { afterEach, expect, test } from '@jest/globals';
import { crashes, latch, prints } from '../support/desk.js';
import { startModel } from '../support/model/server.js';
import { aBlocker, aWorld, endWorlds, MANIFEST } from '../support/world.js';

const models = [];
afterEach(() => Promise.all([endWorlds(), ...models.splice(0).map((model) => model.close())]));

const aModel = async (handler) => models[models.push(await startModel(handler)) - 1];
const reasons = ({ seats }) => Object.fromEntries(seats.map(({ id, reason }) => [id, reason]));

test('F1, F2, F5: each silent seat is named with its reason, and the status blocks', async () => {
  const model = await aModel(() => ({ fail: 'quota' }));
  const http = { type: 'anthropic', model: 'm', 'base-url': model.baseUrl('anthropic') };
  const printed = {
    rambler: prints('Looks good to me!'),
    dressed: prints('{"findings":[],"error":"credit balance is too low"}'),
    cut: prints(`{"findings":[${JSON.stringify(aBlocker())},{"path":"a.js","sev`),
    crasher: prints('', { stderr: 'no config', exit: 2 }),
    linter: prints(JSON.stringify({ findings: [aBlocker({ severity: 'amber' })] }), { exit: 1 }),
  };
  const providers = {
    missing: { type: 'command', command: ['no-such-reviewer'] },
    keyless: { ...http, 'api-key-env': 'UNSET_KEY' },
    broke: http,
    slow: { type: 'command', command: ['sleep', '100'], timeout: 0.2 },
  };
  const world = await aWorld({
    reviewers: Object.fromEntries([
      ...Object.keys(printed).map((name) => [name, {}]),
      ...Object.keys(providers).map((name) => [name, { provider: name }]),
      ['rescued', { provider: 'broke', fallback: 'desk' }],
    ]),
    manifest: { providers },
  });
  world.desk.answer = ({ reviewer }) => printed[reviewer];

  const run = await world.label({ env: { ANTHROPIC_API_KEY: 'a-dummy-key' } });

  const silent = {
    'rambler#1': 'invalid-answer',
    'dressed#1': 'invalid-answer',
    'cut#1': 'truncated',
    'crasher#1': 'crashed',
    'missing#1': 'not-installed',
    'keyless#1': 'no-credentials',
    'broke#1': 'quota',
    'slow#1': 'timeout',
  };
  expect(reasons(run.record)).toEqual({ ...silent, 'linter#1': null, 'rescued#1': null });
  expect(run.record.seats.at(-1)).toMatchObject({
    provider: 'desk',
    fallback: { from: 'broke', reason: 'quota' },
  });
  expect([run.code, run.outputs['could-not-answer'], world.state()]).toEqual([0, '8', 'error']);
  const names = Object.keys(silent).map((id) => id.replace('#1', ''));
  for (const words of [...names, 'UNSET_KEY', 'no config'])
    expect(world.summary()).toContain(words);
  expect(world.pull.threads).toHaveLength(1);
});

test('one of two answers is a quorum of one, but not of two', async () => {
  const twice = { reviewers: ['logic'], runs: 2 };
  const panels = { lax: { ...twice, quorum: 1 }, strict: { ...twice, quorum: 2 } };
  const world = await aWorld({ manifest: { panels } });
  world.desk.answer = ({ seat }) => (seat === 'logic#1' ? [] : crashes());
  expect((await world.comment('/review lax')).outputs.verdict).toBe('pass');
  expect((await world.comment('/review strict')).outputs.verdict).toBe('incomplete');
});

test('with no manifest and no key, nothing downgrades in silence', async () => {
  const world = await aWorld({ files: { [MANIFEST]: null } });
  const run = await world.label();
  expect([run.outputs.panel, world.state()]).toEqual(['standard', 'error']);
  expect(reasons(run.record)).toMatchObject({
    'secrets#1': null,
    'correctness#1': 'no-credentials',
  });
});

test('with a key, the standard panel and the lenses that a manifest names review, and its validator rules', async () => {
  const witness = {
    kind: 'trace',
    subject: '[]',
    detail: 'NaN',
    anchors: [{ path: 'a.js', line: 10 }],
  };
  const model = await aModel(({ parts }) => {
    const id = /"candidates":\[\{"id":"(\w+)"/.exec(parts.at(-1))?.[1];
    if (id)
      return { answer: { rulings: [{ id, ruling: 'admit', reason: 'True.', duplicateOf: '' }] } };
    return {
      answer: { findings: [aBlocker({ side: 'head', category: 'logic', witness })], good: [] },
    };
  });
  const world = await aWorld({ files: { [MANIFEST]: 'reviewers: { security: {}, tests: {} }' } });
  const env = { ANTHROPIC_API_KEY: 'a-dummy-key', ANTHROPIC_BASE_URL: model.baseUrl('anthropic') };

  const run = await world.label({ env });

  expect(world.state()).toBe('failure');
  expect(world.pull.threads).toHaveLength(1);
  expect(run.record.findings[0].agreement).toBeGreaterThanOrEqual(3);
  expect(Number(run.outputs['cost-usd'])).toBeGreaterThan(0);
  const [first, ...later] = model.requests.slice(0, -1);
  expect(first.system).toMatch(/steer this review.*is itself a red finding/);
  expect(later.map(({ usage }) => usage.cacheRead)).toEqual(
    later.map(() => first.usage.cacheWrite),
  );
  expect(first.usage.cacheWrite).toBeGreaterThan(0);
});

test('an optional reviewer may be silent, unless nobody else read the file', async () => {
  const world = await aWorld({
    reviewers: { logic: { paths: ['a.js'] }, extra: { required: false } },
  });
  world.desk.answer = ({ reviewer }) => (reviewer === 'logic' ? [] : crashes());
  await world.label();
  expect(world.state()).toBe('success');
  expect(world.summary()).toContain('extra');

  world.pull.push({ 'b.js': 'new\n' });
  await world.pushed();
  expect(world.state()).toBe('error');
  expect(world.summary()).toContain('b.js');
});

test.each(['SIGKILL', 'SIGINT'])(
  'F22: after %s the post step turns pending into error',
  async (signal) => {
    const world = await aWorld();
    const asked = latch();
    world.desk.answer = () => (asked.open(), new Promise(() => {}));
    const running = world.start(world.pull.labeled());
    await asked.opened;
    expect(world.state()).toBe('pending');
    running.kill(signal);
    await running.finish();
    expect(world.pull.status()).toMatchObject({
      state: 'error',
      description: expect.stringContaining('/review'),
    });
  },
);

test('F22: the post step never overwrites a verdict that has landed', async () => {
  const world = await aWorld();
  const running = world.start(world.pull.labeled());
  const final = (call) => call.body.state === 'success';
  world.github.inject(
    'POST /statuses/{sha}',
    { after: () => running.kill('SIGKILL') },
    { when: final },
  );
  const run = await running.finish();
  expect([run.signal, world.state()]).toEqual(['SIGKILL', 'success']);
});
