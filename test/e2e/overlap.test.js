// Runs that overlap lose no blocker, and leave one open summary.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { crashes, latch } from '../support/desk.js';
import { faults } from '../support/github/index.js';
import { aHeldRun } from '../support/reviewers.js';
import { aBlocker, aWorld, endWorlds, ruleAll } from '../support/world.js';

afterEach(endWorlds);

const POST = 'POST /pulls/{n}/reviews';
const OOPS = aBlocker({ path: 'b.js', startLine: 1, quote: 'oops();', title: 'Oops' });
const seen = ({ pull }) => ({
  state: pull.status()?.state,
  threads: pull.threads.map(({ path }) => path).sort(),
  open: pull.unfoldedReviews.length,
});

test("A12: an old head's post that waits out a rate limit does not bury the new head's blocker", async () => {
  const world = await aWorld();
  const meanwhile = async () => {
    world.pull.push({ 'b.js': 'oops();\n' });
    world.desk.answer = () => [OOPS];
    await world.pushed();
    world.desk.answer = () => [];
  };
  world.github.inject(POST, { ...faults.rateLimit(), before: meanwhile });
  await world.label();
  const blocked = { state: 'failure', threads: ['b.js'], open: 1 };
  expect(seen(world)).toEqual(blocked);
  await world.comment('/review');
  expect(seen(world)).toEqual(blocked);
});

test('A13: a late blocker on a line that the new, green head still has takes the green away, and nothing else', async () => {
  const world = await aWorld();
  const late = await aHeldRun(world);
  world.pull.push({ 'b.js': 'oops();\n' });
  world.desk.answer = () => [{ ...OOPS, severity: 'amber' }];
  await world.pushed();
  expect(world.state()).toBe('success');

  await late.finish([aBlocker()]);
  expect(world.state()).not.toBe('success');
  expect(world.pull.unfoldedReviews).toMatchObject([
    { body: expect.stringContaining(aBlocker().title) },
  ]);
  expect(world.pull.threads[0].body).not.toContain('Fixed');

  world.desk.take();
  const { record } = await world.comment('/review');
  expect(record.findings.map(({ ruling }) => ruling)).toEqual(['admit', 'admit']);
  expect(seen(world)).toEqual({ state: 'failure', threads: ['a.js', 'b.js'], open: 1 });
  expect(world.called()).toEqual([]);
});

test("one late run does not erase another's finding, which its own commit lacks", async () => {
  const world = await aWorld();
  const older = await aHeldRun(world);
  world.pull.push({ 'b.js': 'oops();\n' });
  const newer = await aHeldRun(world);
  world.pull.push({ 'c.js': 'more();\n' });
  await newer.finish([{ ...OOPS, severity: 'amber' }]);
  await older.finish([]);
  expect(world.pull.reviews.map(({ body }) => body).join()).toContain(OOPS.title);
  expect(world.pull.unfoldedReviews).toHaveLength(1);
});

test('a late claim that was set aside on the old head takes the green away until it is ruled on again', async () => {
  const world = await aWorld({ panel: { validator: 'desk' } });
  const late = await aHeldRun(world);
  world.pull.push({ 'b.js': 'new\n' });
  world.desk.answer = (request) => (request.task === 'rule' ? ruleAll(request, 'lead') : []);
  await world.pushed();
  await late.finish([aBlocker()]);
  expect(world.state()).toBe('error');
});

test('A14: two runs that end together while a third holds the status make one review', async () => {
  const world = await aWorld();
  const [one, two, third] = [await aHeldRun(world), await aHeldRun(world), await aHeldRun(world)];
  // GitHub is slow over the first review, so a run that does not wait its turn sends a second.
  const second = latch();
  world.github.on(POST, () => Promise.race([second.opened, sleep(1000)]));
  world.github.on(POST, second.open, { skip: 1 });
  await Promise.all([one.finish([aBlocker()]), two.finish([aBlocker()])]);
  await third.finish([]);
  expect(seen(world)).toEqual({ state: 'failure', threads: ['a.js'], open: 1 });
  expect(world.pull.reviews).toHaveLength(1);
});

test("after a newer run's verdict, an old run changes the status only with a blocker", async () => {
  const world = await aWorld();
  const silent = await aHeldRun(world);
  const blocking = await aHeldRun(world);
  const clean = await aHeldRun(world);
  world.desk.answer = () => [];
  await world.comment('/review');

  await silent.finish(crashes());
  expect(seen(world)).toEqual({ state: 'success', threads: [], open: 1 });
  expect(world.summary()).toContain('## Rollcall: pass');
  await blocking.finish([aBlocker()]);
  await clean.finish([]);
  expect(seen(world)).toEqual({ state: 'failure', threads: ['a.js'], open: 1 });
  expect(world.summary()).toContain('## Rollcall: fail');
});

test("a push's review takes in a blocker and a dismissal that come while it is under way", async () => {
  const world = await aWorld();
  const old = await aHeldRun(world);
  world.pull.push({ 'b.js': 'oops();\n' });
  const newer = await aHeldRun(world);
  const [{ id }] = (await old.finish([aBlocker()])).record.findings;
  await newer.finish([]);
  expect(seen(world)).toEqual({ state: 'failure', threads: ['a.js'], open: 1 });

  world.pull.push({ 'c.js': 'more\n' });
  const held = await aHeldRun(world);
  await world.comment(`/review dismiss ${id} intended`);
  expect(world.state()).toBe('pending');
  await held.finish([]);
  expect(seen(world)).toEqual({ state: 'success', threads: ['a.js'], open: 1 });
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
