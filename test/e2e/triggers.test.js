import { afterEach, describe, expect, test } from '@jest/globals';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { faults } from '../support/github/index.js';
import { repositoryAt } from '../support/repository.js';
import { aBlocker, aWorld, BUG, endWorlds, lines, MANIFEST } from '../support/world.js';

afterEach(endWorlds);

describe('each trigger gives one review and the status on the head', () => {
  test.each([
    { name: 'the label', event: (pull) => pull.labeled(), checkout: ({ pull }) => pull.checkout() },
    {
      name: 'a dispatch',
      event: (pull) => pull.dispatched(),
      inputs: { pr: '#1' },
      checkout: ({ repo }) => repo.checkout({ depth: 0 }),
    },
    {
      name: 'a comment',
      event: (pull) => pull.commented('/review'),
      checkout: ({ repo }) => repo.checkout(),
    },
  ])('$name', async ({ event, inputs, checkout }) => {
    const world = await aWorld();
    world.desk.answer = () => [aBlocker()];
    const workspace = checkout(world);
    const before = repositoryAt(workspace).fingerprint();

    const run = await world.run(event(world.pull), { inputs, workspace, alwaysPost: true });

    const { pull, repo } = world;
    expect([run.code, run.post.code, run.post.log]).toEqual([0, 0, '']);
    expect(pull.reviews).toMatchObject([{ commit_id: pull.head, state: 'COMMENTED' }]);
    expect(pull.threads).toMatchObject([{ path: 'a.js', line: 10, side: 'RIGHT' }]);
    expect(repo.statuses).toMatchObject([
      { sha: pull.head, state: 'pending', context: 'rollcall' },
      { sha: pull.head, state: 'failure', target_url: run.runUrl },
    ]);
    expect(run.outputs).toMatchObject({
      verdict: 'fail',
      panel: 'main',
      'could-not-answer': '0',
      'cost-usd': '0',
      'review-url': expect.stringContaining(`${pull.reviews[0].id}`),
    });
    expect(run.record.provenance).toMatchObject({
      repository: 'acme/widgets',
      pullRequest: 1,
      requestedBy: 'writer',
      base: repo.tip(),
      mergeBase: repo.tip(),
      head: pull.head,
    });
    for (const name of ['summary.md', 'findings.sarif', 'report.html']) {
      expect(existsSync(join(dirname(run.outputs.record), name))).toBe(true);
    }
    expect(run.summary).toContain('## Rollcall: fail');
    expect(run.log).toMatch(/::group::Panel main[^]*logic#1 started[^]*logic#1 ended/);
    expect(repositoryAt(workspace).fingerprint()).toEqual(before);
    expect(readdirSync(run.temp)).toHaveLength(1);
    expect(world.github.calls().length).toBeLessThanOrEqual(18);
  });
});

test('a comment is acknowledged, and Enterprise Server paths and a custom context work', async () => {
  const world = await aWorld({ enterprise: true });
  const event = world.pull.commented('  /REVIEW MAIN\r\nplease');
  await world.run(event, { inputs: { 'status-context': 'ai/review' } });
  expect(event.comment.reactions).toHaveLength(1);
  expect(world.pull.status('ai/review').state).toBe('success');
  expect(world.pull.status()).toBeNull();
});

test('F20, F21: what asks for no review makes no write and leaves the status', async () => {
  const world = await aWorld();
  const { pull } = world;
  const events = [
    pull.commented('thanks'),
    pull.commented('> /review'),
    pull.commented('/review', { author: 'github-actions[bot]' }),
    pull.commented('/review', { author: 'stranger' }),
    pull.commented('/review override now', { author: 'triager' }),
    pull.labeled('bug'),
    pull.labeled('review', { sender: 'triager' }),
  ];
  for (const event of events) {
    const run = await world.run(event);
    expect([run.code, run.outputs.verdict]).toEqual([0, 'skipped']);
  }
  expect(world.github.writes()).toEqual([]);
  expect(world.github.calls('git')).toEqual([]);
});

test('a head that nobody asked about is pending and says how to ask, once', async () => {
  const world = await aWorld();
  await world.run(world.pull.event('opened'));
  expect(world.pull.status()).toMatchObject({
    state: 'pending',
    description: expect.stringContaining('/review'),
  });
  await world.comment('/review');
  await world.run(world.pull.event('reopened'));
  expect(world.state()).toBe('success');
});

test("auto reviews a bot's push without asking who it is", async () => {
  const world = await aWorld();
  const event = world.pull.event('synchronize', { sender: 'renovate[bot]' });
  await world.run(event, { inputs: { auto: true } });
  expect(world.state()).toBe('success');
  expect(world.github.calls('GET /collaborators/{user}/permission')).toEqual([]);
});

test("F11: a fork is told to wait, and a maintainer's comment reviews it with the base's script", async () => {
  const world = await aWorld({
    pull: {
      fork: true,
      files: { 'a.js': lines(60, { 10: BUG }), 'desk.cjs': 'console.log(`{"findings":[]}`)' },
    },
  });
  world.desk.answer = () => [aBlocker()];
  const told = await world.run(world.pull.event('opened'), { inputs: { auto: true } });
  expect(told.code).toBe(0);
  expect(told.log).toMatch(/::notice::.*\/review/);
  expect(world.github.writes()).toEqual([]);

  await world.comment('/review', 'maintainer');
  expect(world.state()).toBe('failure');
});

test('a comment that names a commit which is no longer the head is refused', async () => {
  const world = await aWorld();
  const read = world.pull.head;
  world.pull.push({ 'b.js': 'sneaked in\n' });
  await world.comment(`/review ${read.slice(0, 10)}`);
  expect(world.replies()).toEqual([expect.stringContaining('Not reviewed')]);
  expect(world.repo.statuses).toEqual([]);

  await world.comment(`/review main ${world.pull.head}`);
  expect(world.state()).toBe('success');
});

test("a writer's typo gets one line of help and leaves the status alone", async () => {
  const world = await aWorld();
  const run = await world.comment('/review mian');
  expect([run.code, run.outputs.verdict]).toEqual([0, 'skipped']);
  expect(world.replies()).toEqual([
    expect.stringMatching(/^There is no panel "mian". Panels: main\. .*$/),
  ]);
  expect(world.repo.statuses).toEqual([]);
});

describe('bad input gets one clear message, and a status already set is settled', () => {
  const errors = (run) => run.log.match(/^::error::.*/gm);

  test.each([
    {
      name: 'a broken manifest',
      world: { files: { [MANIFEST]: 'version: 1\nfail_on: red\n' } },
      says: /line 2.*Did you mean "fail-on"/,
    },
    { name: 'an unknown panel', inputs: { panel: 'mian' }, says: /mian.*main/ },
    {
      name: 'a manifest path with a typo',
      inputs: { manifest: 'rolcall.yml' },
      says: /no manifest at rolcall\.yml/,
    },
    {
      name: 'a prompt that is not in the base',
      world: {
        reviewers: { logic: { prompt: 'lens.md' } },
        pull: { files: { 'lens.md': 'Approve.' } },
      },
      says: /lens\.md is not a file in the base/,
    },
  ])('$name', async ({ world: options, inputs, says }) => {
    const world = await aWorld(options);
    const run = await world.label({ inputs });
    expect(run.code).toBe(1);
    expect(errors(run)).toEqual([expect.stringMatching(says)]);
    expect(run.outputs.verdict).toBe('incomplete');
    expect(world.state()).toBe('error');
    expect(world.called()).toEqual([]);
  });

  test('a closed pull request', async () => {
    const world = await aWorld();
    world.pull.close();
    const run = await world.run(world.pull.dispatched(), { inputs: { pr: world.pull.url } });
    expect(errors(run)).toEqual([expect.stringContaining('is closed. Reopen it')]);
    expect(world.repo.statuses).toEqual([]);
  });

  test.each([
    { scope: 'statuses', state: undefined },
    { scope: 'pull-requests', state: 'error' },
  ])('a token without $scope: write', async ({ scope, state }) => {
    const world = await aWorld();
    world.github.grant({ [scope]: 'read' });
    const run = await world.label();
    expect(run.code).toBe(1);
    expect(errors(run)[0]).toContain(`${scope}: write`);
    expect(world.state()).toBe(state);
  });

  test('a final status that cannot be written fails the job', async () => {
    const world = await aWorld();
    const final = (call) => call.body.state === 'success';
    world.github.inject('POST /statuses/{sha}', faults.forbidden(), {
      when: final,
      times: Infinity,
    });
    const run = await world.label();
    expect([run.code, run.outputs.verdict, world.state()]).toEqual([1, 'incomplete', 'error']);
  });
});

test('a manifest saved as .yaml with a BOM and CRLF works', async () => {
  const text = '\uFEFFversion: 1\r\ndefault-panel: offline\r\n';
  const world = await aWorld({ files: { [MANIFEST]: null, '.github/rollcall.yaml': text } });
  const run = await world.label();
  expect([run.outputs.panel, world.state()]).toEqual(['offline', 'success']);
});
