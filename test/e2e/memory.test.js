import { afterEach, expect, test } from '@jest/globals';
import { createHash } from 'node:crypto';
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

test('F19: asking again, even afresh, does not make a blocker go away', async () => {
  const world = await aBlockedWorld();
  world.pull.threads[0].resolved = true;
  await world.comment('/review');
  expect([world.called(), world.state()]).toEqual([[], 'failure']);
  await world.comment('/review full');
  expect([world.called(), world.state()]).toEqual([['logic#1'], 'failure']);
  expect([world.pull.reviews.length, world.pull.threads.length]).toEqual([1, 1]);
});

test('a finding follows a rename and new white space, and returns with its code', async () => {
  const world = await aBlockedWorld();
  const wrapped = lines(60, { 10: 'const average =\n  total / items.length;' });
  world.pull.push({ 'a.js': null, 'src/cart.js': wrapped });
  const { record } = await world.pushed();
  expect(record.findings).toMatchObject([
    { id: world.id, path: 'src/cart.js', endLine: 11, ruling: 'admit' },
  ]);

  world.pull.push({ 'src/cart.js': lines(60) });
  await world.pushed();
  expect(world.state()).toBe('success');

  world.pull.push({ 'src/cart.js': wrapped });
  await world.pushed();
  expect(world.state()).toBe('failure');
  expect(world.pull.threads).toMatchObject([{ body: expect.not.stringContaining('Fixed') }]);
});

test('gone code is not fixed until its reviewer has read what replaced it', async () => {
  const world = await aBlockedWorld();
  world.desk.answer = crashes;
  world.pull.push({ 'a.js': lines(60, { 10: 'const average = total / items.size;' }) });
  await world.pushed();
  expect(world.state()).toBe('failure');
  world.desk.answer = () => [];
  await world.comment('/review');
  expect(world.state()).toBe('success');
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

test('a head keeps the strongest panel asked for it', async () => {
  const panels = { small: { reviewers: ['logic'] }, big: { reviewers: ['logic', 'extra'] } };
  const world = await aWorld({ reviewers: ['logic', 'extra'], manifest: { panels } });
  world.desk.answer = ({ reviewer }) => (reviewer === 'extra' ? crashes() : []);
  await world.comment('/review big');
  expect((await world.comment('/review small')).outputs).toMatchObject({
    panel: 'big',
    verdict: 'incomplete',
  });
  world.pull.push({ 'b.js': 'new\n' });
  expect((await world.pushed()).outputs).toMatchObject({ panel: 'small', verdict: 'pass' });
});

test('a finding waits for its own reviewer, and says which panel has it', async () => {
  const panels = { small: { reviewers: ['logic'] }, big: { reviewers: ['logic', 'extra'] } };
  const world = await aWorld({ reviewers: ['logic', 'extra'], manifest: { panels } });
  world.desk.answer = ({ reviewer, diff }) =>
    reviewer === 'extra' && diff.includes(BUG) ? [aBlocker()] : [];
  await world.comment('/review big');
  world.pull.push({ 'a.js': lines(60, { 10: 'const mean = total / items.length;' }) });
  await world.pushed();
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

test('eight pushes that each touch one of 20 files cost under a quarter of eight full reviews', async () => {
  const files = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`f${n}.js`, lines(40)]));
  const world = await aWorld({ pull: { files } });
  await world.label();
  const whole = world.desk.requests[0].diff.length;
  for (let push = 0; push < 8; push++) {
    world.pull.push({ [`f${push}.js`]: lines(40, { 5: `push ${push}` }) });
    await world.pushed();
  }
  expect(world.desk.requests).toHaveLength(9);
  expect(world.desk.requests.reduce((sum, { diff }) => sum + diff.length, 0)).toBeLessThan(
    (8 * whole) / 4,
  );
  expect([world.state(), world.pull.reviews.length]).toEqual(['success', 1]);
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

test('a marker that cannot be read means a full review, which says so and repeats no thread', async () => {
  const world = await aBlockedWorld();
  world.desk.answer = () => [aBlocker()];
  for (const [what, edit] of [
    ['damaged', (body) => body.replace(/(state 1 \w+ ).{8}/, '$1AAAAAAAA')],
    ['missing', (body) => body.replace(/<!--.*-->/g, '')],
    ['later version', (body) => body.replace('state 1', 'state 2')],
  ]) {
    world.pull.reviews.at(-1).body = edit(world.summary());
    await world.comment('/review');
    expect(world.called()).toEqual(['logic#1']);
    expect(world.summary()).toMatch(new RegExp(`state marker.*${what}.*full review`));
    expect(world.pull.threads).toHaveLength(1);
  }
});

test('a marker under another author is not trusted', async () => {
  const world = await aWorld();
  await world.label();
  world.desk.take();
  world.pull.reviews[0].author = 'author';
  world.desk.answer = () => [aBlocker()];
  await world.comment('/review');
  expect([world.called(), world.state()]).toEqual([['logic#1'], 'failure']);
});

test('with too many files for the marker, a re-run is still free', async () => {
  const files = Object.fromEntries(Array.from({ length: 1200 }, (_, n) => [`f${n}.txt`, `${n}\n`]));
  const world = await aWorld({ pull: { files } });
  await world.label();
  await world.comment('/review');
  expect([world.called(), world.state()]).toEqual([['logic#1'], 'success']);
});

test('blockers that the marker cannot hold forbid a pass', async () => {
  const reviewers = ['a', 'b'];
  const world = await aWorld({ reviewers, pull: { files: { 'b.js': lines(400) } } });
  // With no threads to mark as fixed, the run need not pace its writes.
  world.pull.withoutPatch.add('b.js');
  const noise = (seed) => createHash('sha512').update(String(seed)).digest('hex');
  world.desk.answer = ({ reviewer }) =>
    Array.from({ length: 200 }, (_, n) => {
      const startLine = reviewers.indexOf(reviewer) * 200 + n + 1;
      return { path: 'b.js', startLine, severity: 'red', title: noise(startLine) };
    });
  await world.label();
  world.desk.answer = () => [];
  world.pull.push({ 'b.js': `${BUG}\n` });
  const { record } = await world.pushed();
  expect(record.lostBlockers).toBeGreaterThan(0);
  expect([record.verdict, world.state()]).toEqual(['incomplete', 'error']);
});
