// Runs that overlap lose no blocker, and leave one open summary.
import { afterEach, expect, test } from '@jest/globals';
import { faults } from '../support/github/index.js';
import { aHeldRun } from '../support/reviewers.js';
import { aBlocker, aWorld, endWorlds } from '../support/world.js';

afterEach(endWorlds);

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
  world.github.inject('POST /pulls/{n}/reviews', { ...faults.rateLimit(), before: meanwhile });
  await world.label();
  const blocked = { state: 'failure', threads: ['b.js'], open: 1 };
  expect(seen(world)).toEqual(blocked);
  await world.comment('/review');
  expect(seen(world)).toEqual(blocked);
});

test('A13: a late blocker on a line that the new, green head still has takes the green away', async () => {
  const world = await aWorld();
  const late = await aHeldRun(world);
  world.pull.push({ 'b.js': 'new\n' });
  world.desk.answer = () => [];
  await world.pushed();
  expect(world.state()).toBe('success');

  await late.finish([aBlocker()]);
  expect(world.state()).not.toBe('success');
  expect(world.pull.unfoldedReviews).toMatchObject([
    { body: expect.stringContaining(aBlocker().title) },
  ]);
  await world.comment('/review');
  expect(seen(world)).toEqual({ state: 'failure', threads: ['a.js'], open: 1 });
});

test('A14: two runs that end together while a third holds the status make one review', async () => {
  const world = await aWorld();
  const [one, two, third] = [await aHeldRun(world), await aHeldRun(world), await aHeldRun(world)];
  await Promise.all([one.finish([aBlocker()]), two.finish([aBlocker()])]);
  await third.finish([]);
  expect(seen(world)).toEqual({ state: 'failure', threads: ['a.js'], open: 1 });
  expect(world.pull.reviews).toHaveLength(1);
});
