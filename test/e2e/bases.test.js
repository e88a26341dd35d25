// A success is for one pull request on one base branch.
import { afterEach, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { faults } from '../support/github/index.js';
import { aHeldRun, spot } from '../support/reviewers.js';
import { aBlocker, aWorld, BUG, endWorlds, lines, MANIFEST } from '../support/world.js';

afterEach(endWorlds);

async function inQueue(world, pull = world.pull) {
  const event = pull.queued();
  await world.run(event);
  return world.repo.status(event.sha)?.state;
}

test("A9: a fork's pass on one base does not carry it through the merge queue of another", async () => {
  const world = await aWorld();
  const { desk, repo } = world;
  repo.commit({ 'b.js': `${BUG}\n` }, { branch: 'stack' });
  const pull = repo.openPull({ fork: true, base: 'stack' });
  desk.answer = (request) => spot(request, aBlocker());
  await world.run(pull.commented('/review'));
  expect([pull.status().state, await inQueue(world, pull)]).toEqual(['success', 'success']);

  // A fork's own events cannot write a status, so the head stays green.
  pull.retargeted('main');
  expect(await inQueue(world, pull)).toBe('error');

  desk.take();
  await world.run(pull.commented('/review'));
  expect(desk.requests.flatMap(({ files }) => files)).toContain('b.js');
  expect(pull.status().state).toBe('failure');
});

test('A10: a head that two pull requests share is green only if it is for both', async () => {
  const world = await aWorld();
  const { repo, pull } = world;
  repo.commit({ 'r.js': 'release\n' }, { branch: 'release' });
  await world.comment('/review');
  expect(world.state()).toBe('success');

  const second = repo.openPull({ from: pull, base: 'release' });
  await world.run(second.event('opened'));
  expect(world.state()).not.toBe('success');

  await world.comment('/review');
  expect(world.state()).not.toBe('success');
  expect(pull.status().description).toContain(`#${second.number}`);

  await world.comment('/review override the other is a backport', 'admin');
  expect(world.state()).toBe('success');
});

test('A10: a force-push back to a green head is not green while a later blocker stands on it', async () => {
  const world = await aWorld();
  const { desk, pull } = world;
  const green = pull.head;
  await world.comment('/review');
  pull.push({ 'a.js': lines(60, { 10: BUG, 11: 'store(average);' }) });
  desk.answer = () => [aBlocker()];
  await world.comment('/review');
  expect([world.repo.status(green).state, world.state()]).toEqual(['success', 'failure']);

  pull.resetTo(green);
  await world.run(pull.event('synchronize'));
  expect(world.state()).not.toBe('success');

  desk.answer = () => [];
  await world.comment('/review');
  expect([world.state(), pull.threads.length]).toEqual(['failure', 1]);
});

test('a success does not outlast a new base or a second pull request that comes as it is written', async () => {
  const world = await aWorld();
  const { github, repo, pull } = world;
  repo.commit({ 'r.js': 'release\n' }, { branch: 'release' });
  const when = ({ body }) => body.state === 'success';
  for (const [change, named] of [
    [() => pull.retargeted('release'), 'base'],
    [() => repo.openPull({ from: pull, base: 'main' }), '#2'],
  ]) {
    github.on('POST /statuses/{sha}', change, { when });
    await world.comment('/review');
    const description = expect.stringContaining(named);
    expect(pull.status()).toMatchObject({ state: 'error', description });
  }
});

test("A11: in a native stack, the rules come from the stack's base", async () => {
  const world = await aWorld({ pull: { files: { 'b.js': 'lower\n' } } });
  world.pull.push({ [MANIFEST]: stringify({ ...world.settings, 'fail-on': 'never' }) });
  const files = { 'a.js': lines(60, { 10: BUG }) };
  const upper = world.repo.openPull({ stackOn: world.pull, files });
  world.desk.answer = () => [aBlocker()];
  const { record } = await world.run(upper.event('opened'), { inputs: { auto: true } });
  expect([record.rules.failOn, upper.status().state]).toEqual(['red', 'failure']);
  expect(world.desk.requests[0].files).toEqual(['a.js']);
});

test('an override outlasts runs on its head, but a new base voids it, and a run in progress', async () => {
  const world = await aWorld();
  const { github, pull } = world;
  world.repo.commit({ 'r.js': 'release\n' }, { branch: 'release' });
  const during = await aHeldRun(world);
  // A status cannot hold this reason, and must stay an override without it.
  await world.comment('/review override 🚀', 'admin');
  const override = pull.status();
  expect(override).toMatchObject({ state: 'success', description: expect.stringMatching(/admin/) });
  await during.finish([aBlocker({ severity: 'amber' })]);
  const blind = github.inject('GET /commits/{ref}/status', faults.forbidden(), { times: Infinity });
  expect((await world.comment('/review')).code).toBe(1);
  expect(pull.status()).toBe(override);

  blind.remove();
  await world.run(pull.retargeted('release'));
  expect(world.state()).toBe('pending');

  const held = await aHeldRun(world, pull.commented('/review full'));
  const event = pull.retargeted('main');
  await held.finish([]);
  expect(world.state()).toBe('error');

  await world.run(event, { inputs: { auto: true } });
  expect(world.state()).toBe('success');
});

test('F24: the merge queue gets an error for anything but a success that names its pull request', async () => {
  const world = await aWorld();
  for (const state of [null, 'pending', 'failure', 'success']) {
    if (state) world.repo.addStatus(world.pull.head, { state, description: 'As it was.' });
    expect([state, await inQueue(world)]).toEqual([state, 'error']);
  }
  expect(world.called()).toEqual([]);
});
