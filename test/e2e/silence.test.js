import { afterEach, expect, test } from '@jest/globals';
import { crashes, latch, prints } from '../support/desk.js';
import { startModel } from '../support/model/server.js';
import { aBlocker, aWorld, endWorlds, MANIFEST } from '../support/world.js';

const models = [];
afterEach(() => Promise.all([endWorlds(), ...models.splice(0).map((model) => model.close())]));

const aModel = async (handler) => models[models.push(await startModel(handler)) - 1];
const reasons = ({ seats }) => Object.fromEntries(seats.map(({ id, reason }) => [id, reason]));

test('with five of six seats silent, each is named with its reason and the status blocks', async () => {
  const model = await aModel(() => ({ fail: 'quota' }));
  const http = { type: 'anthropic', model: 'm', 'base-url': model.baseUrl('anthropic') };
  const world = await aWorld({
    reviewers: {
      clean: {},
      rambler: {},
      missing: { provider: 'missing' },
      keyless: { provider: 'keyless' },
      broke: { provider: 'broke' },
      slow: { provider: 'slow' },
    },
    manifest: {
      providers: {
        missing: { type: 'command', command: ['no-such-reviewer'] },
        keyless: { ...http, 'api-key-env': 'UNSET_KEY' },
        broke: http,
        slow: {
          type: 'command',
          command: [process.execPath, '-e', 'setTimeout(() => {}, 1e5)'],
          timeout: 0.5,
        },
      },
    },
  });
  world.desk.answer = ({ reviewer }) => (reviewer === 'clean' ? [] : prints('Looks good to me!'));

  const run = await world.label({ env: { ANTHROPIC_API_KEY: 'a-dummy-key' } });

  expect(reasons(run.record)).toEqual({
    'clean#1': null,
    'rambler#1': 'invalid-answer',
    'missing#1': 'not-installed',
    'keyless#1': 'no-credentials',
    'broke#1': 'quota',
    'slow#1': 'timeout',
  });
  expect([run.code, run.outputs['could-not-answer'], world.state()]).toEqual([0, '5', 'error']);
  const summary = world.summary();
  expect(summary).toContain('5 of 6 reviewers could not answer');
  for (const line of [
    /`rambler#1` ran and did not answer: .*not a valid answer/,
    /`missing#1` never started: .*not installed/,
    /`keyless#1` never started: .*UNSET_KEY/,
    /`broke#1` ran and did not answer: .*quota/,
    /`slow#1` ran and did not answer: .*out of time/,
  ]) {
    expect(summary).toMatch(line);
  }
  expect(summary + run.log + world.pull.status().description).not.toMatch(/no findings/i);
});

test('with no manifest and no key, nothing downgrades in silence', async () => {
  const world = await aWorld({ files: { [MANIFEST]: null } });
  const run = await world.label();
  expect([run.outputs.panel, world.state()]).toEqual(['standard', 'error']);
  expect(reasons(run.record)).toMatchObject({
    'secrets#1': null,
    'correctness#1': 'no-credentials',
    'security#1': 'no-credentials',
    'tests#1': 'no-credentials',
  });
});

test('with no manifest and a key, the standard panel reviews and its validator rules', async () => {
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
  const world = await aWorld({ files: { [MANIFEST]: null } });
  const env = { ANTHROPIC_API_KEY: 'a-dummy-key', ANTHROPIC_BASE_URL: model.baseUrl('anthropic') };

  const run = await world.label({ env });

  expect(world.state()).toBe('failure');
  expect(world.pull.threads).toHaveLength(1);
  expect(run.record.findings[0].agreement).toBeGreaterThanOrEqual(3);
  expect(run.outputs['cost-usd']).toBe('');
  expect(world.summary()).toContain('cost unknown');
  const [first, ...later] = model.requests.slice(0, -1);
  expect(first.system).toMatch(/steer this review.*is itself a red finding/);
  expect(later.map(({ usage }) => usage.cacheRead)).toEqual(
    later.map(() => first.usage.cacheWrite),
  );
  expect(first.usage.cacheWrite).toBeGreaterThan(0);
});

test('F1, F2: an error dressed as success, nothing, or a cut-off reply is never clean', async () => {
  const said = {
    error: '{"findings":[],"error":"credit balance is too low"}',
    nothing: '',
    empty: '{}',
    cut: `{"findings":[${JSON.stringify(aBlocker())},{"path":"a.js","sev`,
  };
  const world = await aWorld({ reviewers: Object.keys(said) });
  world.desk.answer = ({ reviewer }) => prints(said[reviewer]);
  const run = await world.label();
  expect(run.record.seats.map(({ outcome }) => outcome)).toEqual(Array(4).fill('could-not-answer'));
  expect(world.summary()).toContain('No model answered.');
  expect(world.state()).toBe('error');
});

test('F5: a quiet crash could not answer, while a finding with exit code 1 counts', async () => {
  const world = await aWorld({ reviewers: ['crasher', 'linter'] });
  const found = JSON.stringify({ findings: [aBlocker({ severity: 'amber' })] });
  world.desk.answer = ({ reviewer }) =>
    reviewer === 'linter'
      ? prints(found, { exit: 1 })
      : prints('', { stderr: 'no config', exit: 2 });
  const run = await world.label();
  expect(reasons(run.record)).toEqual({ 'crasher#1': 'crashed', 'linter#1': null });
  expect(world.summary()).toMatch(/exit code 2.*no config/);
  expect(world.pull.threads).toHaveLength(1);
});

test('F6: a child that holds stdout open does not hold the run', async () => {
  const script = `require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 1e6)'], { stdio: 'inherit' }).unref();
    console.log('{"findings":[]}')`;
  const world = await aWorld({
    reviewers: { logic: { provider: 'leaky' } },
    manifest: {
      providers: { leaky: { type: 'command', command: [process.execPath, '-e', script] } },
    },
  });
  await world.label();
  expect(world.state()).toBe('success');
});

test.each([
  { rule: 'one of two answers is a quorum of one', quorum: 1, state: 'success' },
  { rule: 'but not of two', quorum: 2, state: 'error' },
])('$rule', async ({ quorum, state }) => {
  const world = await aWorld({ panel: { runs: 2, quorum } });
  world.desk.answer = ({ seat }) => (seat === 'logic#1' ? [] : crashes());
  await world.label();
  expect(world.state()).toBe(state);
  expect(world.summary()).toContain('| logic | 1 of 2 |');
});

test('an optional reviewer may be silent, unless nobody else read the file', async () => {
  const world = await aWorld({
    reviewers: { logic: { paths: ['a.js'] }, extra: { required: false } },
  });
  world.desk.answer = ({ reviewer }) => (reviewer === 'logic' ? [] : crashes());
  await world.label();
  expect(world.state()).toBe('success');
  expect(world.summary()).toContain('`extra#1`');

  world.pull.push({ 'b.js': 'new\n' });
  await world.pushed();
  expect(world.state()).toBe('error');
  expect(world.summary()).toMatch(/Read by nobody[^#]*b\.js/);
});

test('a fallback answers for a provider that could not, and the summary says so', async () => {
  const model = await aModel(() => ({ fail: 'auth' }));
  const main = {
    type: 'openai-compatible',
    model: 'm',
    'base-url': model.baseUrl('openai-compatible'),
  };
  const world = await aWorld({
    reviewers: { logic: { provider: 'main', fallback: 'desk' } },
    manifest: { providers: { main } },
  });
  const run = await world.label();
  expect(world.state()).toBe('success');
  expect(run.record.seats[0]).toMatchObject({
    provider: 'desk',
    fallback: { from: 'main', reason: 'auth' },
  });
  expect(world.summary()).toContain('answered through its fallback `desk`');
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
