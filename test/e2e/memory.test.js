import { afterEach, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { crashes } from '../support/desk.js';
import { aBlocker, aWorld, BUG, endWorlds, lines, MANIFEST, ruleAll } from '../support/world.js';

afterEach(endWorlds);

async function aBlockedWorld(options) {
  const world = await aWorld(options);
  world.desk.answer = () => [aBlocker()];
  const { record } = await world.label();
  world.desk.take();
  world.desk.answer = () => [];
  return Object.assign(world, { id: record.findings[0].id });
}

test('F19: a blocker outlasts silence, a rename and new white space, falls once its fix is read, and returns with its code', async () => {
  const world = await aBlockedWorld();
  const { desk, pull } = world;
  pull.threads[0].resolved = true;
  await world.comment('/review full');
  expect([world.called(), world.state(), pull.reviews.length]).toEqual([['logic#1'], 'failure', 1]);

  const wrapped = lines(60, { 10: 'const average =\n  total / items.length;' });
  pull.push({ 'a.js': null, 'src/cart.js': wrapped });
  expect((await world.pushed()).record.findings).toMatchObject([
    { id: world.id, path: 'src/cart.js', endLine: 11, ruling: 'admit' },
  ]);

  desk.answer = crashes;
  pull.push({ 'src/cart.js': lines(60) });
  await world.pushed();
  expect(world.state()).toBe('failure');
  desk.answer = () => [];
  await world.comment('/review');
  expect(world.state()).toBe('success');

  pull.push({ 'src/cart.js': wrapped });
  await world.pushed();
  expect(world.state()).toBe('failure');
  expect(pull.threads).toMatchObject([{ body: expect.not.stringContaining('Fixed') }]);
});

test('a new prompt or convention is asked about again, and a new reviewer alone reads it all', async () => {
  const world = await aWorld({
    reviewers: { logic: { prompt: 'lens.md' } },
    files: { 'lens.md': 'One.' },
  });
  await world.label();
  const { settings } = world;
  settings.reviewers.late = { provider: 'desk' };
  settings.panels.main.reviewers.push('late');
  for (const [files, called] of [
    [{ [MANIFEST]: stringify(settings) }, ['late#1']],
    [{ 'lens.md': 'Two.' }, ['logic#1']],
    [{ 'AGENTS.md': 'A rule.' }, ['late#1', 'logic#1']],
  ]) {
    world.desk.take();
    world.repo.commit(files);
    await world.comment('/review');
    expect(world.called()).toEqual(called);
  }
});

test('a head keeps the strongest panel asked for it, and on the next a finding waits for its own reviewer', async () => {
  const panels = { small: { reviewers: ['logic'] }, big: { reviewers: ['logic', 'extra'] } };
  const world = await aWorld({ reviewers: ['logic', 'extra'], manifest: { panels } });
  world.desk.answer = ({ reviewer, diff }) =>
    reviewer === 'extra' && diff.includes(BUG) ? [aBlocker()] : [];
  await world.comment('/review big');
  expect((await world.comment('/review small')).outputs.panel).toBe('big');

  world.pull.push({ 'a.js': lines(60, { 10: 'const mean = total / items.length;' }) });
  expect((await world.pushed()).outputs.panel).toBe('small');
  expect([world.state(), world.summary()]).toEqual([
    'failure',
    expect.stringContaining('`/review big`'),
  ]);
  await world.comment('/review big');
  expect(world.state()).toBe('success');
});

test('a ruling of "fixed" does not outlast the fix on a panel with no validator', async () => {
  const small = { reviewers: ['logic'] };
  const world = await aBlockedWorld({
    manifest: { panels: { small, big: { ...small, validator: 'desk' } } },
  });
  world.pull.push({ 'guard.js': 'guard();\n' });
  world.desk.answer = (request) => (request.task === 'rule' ? ruleAll(request, 'fixed') : []);
  expect((await world.comment('/review big')).outputs.verdict).toBe('pass');
  world.pull.push({ 'guard.js': null });
  expect((await world.pushed()).outputs.verdict).toBe('fail');
});

test('a dismissal that was refused does not count once its finding appears', async () => {
  const world = await aWorld();
  world.desk.answer = () => [aBlocker()];
  const [{ id }] = (await world.label({ inputs: { post: false } })).record.findings;
  await world.comment(`/review dismiss ${id} in advance`);
  await world.comment('/review');
  expect((await world.comment('/review')).outputs.verdict).toBe('fail');
});

test('a pull request with a thousand comments, reviews and threads behaves as one with none', async () => {
  const crowd = ({ pull }) => {
    for (let n = 0; n < 500; n++) {
      pull.addComment(`Comment ${n}`, { author: `person${n}` });
      pull.addThread({ path: 'a.js', line: 10, body: `Thread ${n}`, author: `person${n}` });
    }
  };
  const world = await aWorld();
  crowd(world);
  world.desk.answer = () => [aBlocker()];
  const [{ id }] = (await world.label()).record.findings;
  crowd(world);
  world.pull.addComment(`/review dismiss ${id} its job was cancelled`);

  const { record } = await world.comment('/review');
  expect(record.findings).toMatchObject([
    { id, placement: 'already-posted', dismissed: { by: 'writer' } },
  ]);
  expect(world.desk.requests).toHaveLength(1);
  expect(world.desk.requests[0].prompt.length).toBeLessThan(30_000);
  expect(world.state()).toBe('success');
});

test("a marker that is lost, or under another's name, means a full review that repeats no thread", async () => {
  const world = await aBlockedWorld();
  const { desk, pull } = world;
  desk.answer = () => [aBlocker()];
  pull.reviews[0].body = world.summary().replace(/<!--.*-->/g, '');
  const { record } = await world.comment('/review');
  expect([world.called(), record.notes]).toEqual([['logic#1'], [expect.stringMatching(/marker/)]]);

  for (const review of pull.reviews) review.author = 'author';
  await world.comment('/review');
  expect([world.called(), world.state(), pull.threads.length]).toEqual([['logic#1'], 'failure', 1]);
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
