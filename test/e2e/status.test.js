import { afterEach, expect, test } from '@jest/globals';
import { crashes, latch } from '../support/desk.js';
import { faults } from '../support/github/index.js';
import { aBlocker, aWorld, endWorlds } from '../support/world.js';

afterEach(endWorlds);

/** Starts a run and holds its reviewer until `finish(answer)` is called. */
async function aHeldRun(world, event = world.pull.commented('/review')) {
  const [asked, released] = [latch(), latch()];
  world.desk.answer = () => (asked.open(), released.opened);
  const running = world.start(event);
  await asked.opened;
  const finish = (answer) => (released.open(answer), running.finish());
  const cancel = async () => {
    running.kill('SIGTERM');
    await running.done;
    return finish([]);
  };
  return { finish, cancel };
}

test.each([
  { old: 'clean', newer: 'blocker', state: 'failure' },
  { old: 'blocker', newer: 'clean', state: 'failure' },
  { old: 'silent', newer: 'clean', state: 'success' },
  { old: 'blocker', newer: 'blocker', state: 'failure' },
])(
  'an old $old run that ends after a newer $newer one leaves $state',
  async ({ old, newer, state }) => {
    const answers = { clean: [], blocker: [aBlocker()], silent: crashes() };
    const world = await aWorld();
    const held = await aHeldRun(world);
    world.desk.answer = () => answers[newer];
    await world.comment('/review');
    await held.finish(answers[old]);
    expect(world.state()).toBe(state);
    expect(world.pull.threads).toHaveLength(Number(state === 'failure'));
    expect(world.summary()).toContain(state === 'failure' ? 'Rollcall: fail' : 'Rollcall: pass');
  },
);

test('two runs that finish together make one thread and one review', async () => {
  const world = await aWorld();
  const runs = [await aHeldRun(world), await aHeldRun(world)];
  await Promise.all(runs.map((run) => run.finish([aBlocker()])));
  expect([world.state(), world.pull.threads.length, world.pull.reviews.length]).toEqual([
    'failure',
    1,
    1,
  ]);
});

test("a blocker from a run that ended first is not lost to the other's pass", async () => {
  const world = await aWorld();
  const [first, second] = [await aHeldRun(world), await aHeldRun(world)];
  await first.finish([aBlocker()]);
  await second.finish([]);
  expect(world.state()).toBe('failure');
});

test("a run on an old head does not bury the new head's summary", async () => {
  const world = await aWorld();
  const held = await aHeldRun(world);
  world.pull.push({ 'b.js': 'new\n' });
  world.desk.answer = () => [aBlocker()];
  await world.pushed();
  await held.finish([]);
  expect([world.state(), world.pull.reviews.length]).toEqual(['failure', 1]);
  expect(world.summary()).toContain(world.pull.head);
});

test('a dismissal during a review leaves the status to that review, which honours it', async () => {
  const world = await aWorld({ reviewers: ['logic', 'slow'] });
  world.desk.answer = ({ reviewer }) => (reviewer === 'slow' ? crashes() : [aBlocker()]);
  const [{ id }] = (await world.label()).record.findings;
  const held = await aHeldRun(world);
  await world.comment(`/review dismiss ${id} intended`);
  expect(world.state()).toBe('pending');
  await held.finish([]);
  expect(world.state()).toBe('success');
});

test('a first review takes in what a run on the head before it has found meanwhile', async () => {
  const world = await aWorld();
  const old = await aHeldRun(world);
  world.pull.push({ 'b.js': 'new\n' });
  const newer = await aHeldRun(world);
  await old.finish([aBlocker()]);
  await newer.finish([]);
  expect(world.state()).toBe('failure');
});

test("a weaker panel's pass does not outlast a stronger one that ends incomplete", async () => {
  const panels = { small: { reviewers: ['logic'] }, big: { reviewers: ['extra'] } };
  const world = await aWorld({ reviewers: ['logic', 'extra'], manifest: { panels } });
  const strong = await aHeldRun(world, world.pull.commented('/review big'));
  // As when the weaker run read the status before the stronger one had set it.
  world.repo.addStatus(world.pull.head, { state: 'pending', description: 'Waiting.' });
  world.desk.answer = () => [];
  await world.comment('/review');
  await strong.finish(crashes());
  expect(world.state()).toBe('error');
  expect((await world.comment('/review')).outputs.panel).toBe('big');
});

test('the panel that a cancelled run was asked for is kept for the next', async () => {
  const panels = { small: { reviewers: ['logic'] }, big: { reviewers: ['extra'] } };
  const world = await aWorld({ reviewers: ['logic', 'extra'], manifest: { panels } });
  world.desk.answer = () => [aBlocker()];
  const [{ id }] = (await world.label()).record.findings;
  await (await aHeldRun(world, world.pull.commented('/review BIG'))).cancel();
  await world.comment(`/review dismiss ${id} intended`);
  expect(world.state()).toBe('error');
  expect((await world.comment('/review')).outputs).toMatchObject({ panel: 'big', verdict: 'pass' });
});

test('a verdict replaces the error of a later run that was cancelled', async () => {
  const world = await aWorld();
  const [first, second] = [await aHeldRun(world), await aHeldRun(world)];
  await second.cancel();
  await first.finish([]);
  expect(world.state()).toBe('success');
});

test('a run on an old head adds its blocker to what is remembered, and takes nothing away', async () => {
  const world = await aWorld();
  const old = await aHeldRun(world);
  world.pull.push({ 'b.js': 'oops();\n' });
  world.desk.answer = () => [
    aBlocker({ path: 'b.js', startLine: 1, quote: 'oops();', title: 'Oops' }),
  ];
  await world.pushed();
  await old.finish([aBlocker()]);
  expect(world.summary()).toContain('Divides by zero');
  expect(world.summary()).not.toContain('Fixed');
  expect(world.pull.threads).toMatchObject([{ body: expect.not.stringContaining('Fixed') }]);

  world.desk.take();
  const { record } = await world.comment('/review');
  expect(record.findings.map(({ path, ruling }) => [path, ruling])).toEqual([
    ['a.js', 'admit'],
    ['b.js', 'admit'],
  ]);
  expect(world.called()).toEqual([]);
});

test("a dismissal during a push's review counts in that review", async () => {
  const world = await aWorld();
  world.desk.answer = () => [aBlocker()];
  const [{ id }] = (await world.label()).record.findings;
  world.pull.push({ 'b.js': 'new\n' });
  const held = await aHeldRun(world, world.pull.event('synchronize'));
  world.pull.addComment(`/review dismiss ${id} intended`);
  await held.finish([]);
  expect(world.state()).toBe('success');
});

test('a run that cannot read the status does not erase an override', async () => {
  const world = await aWorld();
  await world.comment('/review override shipping', 'admin');
  world.github.inject('GET /commits/{ref}/status', faults.status(502), { times: Infinity });
  expect([(await world.comment('/review')).code, world.state()]).toEqual([1, 'success']);
});

test('an override given during a run stays', async () => {
  const world = await aWorld();
  const held = await aHeldRun(world);
  // A status cannot hold this reason, and must stay an override without it.
  await world.comment('/review override 🚀', 'admin');
  await held.finish([aBlocker()]);
  expect(world.pull.status().description).toBe('Overridden by admin:');
});

test('a new base voids the status, an override included, and a run in progress', async () => {
  const world = await aWorld();
  world.repo.commit({ 'r.js': 'release\n' }, { branch: 'release' });
  await world.comment('/review override fine for main', 'admin');
  await world.run(world.pull.retargeted('release'));
  expect(world.state()).toBe('pending');

  const held = await aHeldRun(world);
  const event = world.pull.retargeted('main');
  await held.finish([]);
  expect(world.state()).toBe('error');

  await world.run(event, { inputs: { auto: true } });
  expect(world.state()).toBe('success');
});

test('F24: the merge queue gets an error for anything but success', async () => {
  const world = await aWorld();
  const queued = world.pull.queued();
  for (const state of [null, 'pending', 'failure', 'success']) {
    if (state) world.repo.addStatus(world.pull.head, { state, description: 'As it was.' });
    await world.run(queued);
    expect(world.repo.status(queued.sha).state).toBe(state === 'success' ? 'success' : 'error');
  }
  expect(world.called()).toEqual([]);
});

test("a bot's pull request gets its own panel only while every commit is the bot's", async () => {
  const bot = 'dependabot[bot]';
  const world = await aWorld({
    reviewers: ['logic', 'extra'],
    manifest: {
      panels: { small: { reviewers: ['logic'] }, big: { reviewers: ['logic', 'extra'] } },
      'default-panel': 'big',
      authors: { [bot]: 'small' },
    },
    pull: { author: bot, files: {} },
  });
  world.pull.forcePush({ 'b.js': 'bump\n' });
  expect((await world.pushed()).outputs.panel).toBe('small');
  world.pull.push({ 'c.js': 'mine\n' }, { author: 'writer' });
  expect((await world.pushed()).outputs.panel).toBe('big');
});
