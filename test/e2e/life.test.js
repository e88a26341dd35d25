import { afterEach, expect, test } from '@jest/globals';
import { crashes } from '../support/desk.js';
import { aBlocker, aWorld, BUG, endWorlds, lines } from '../support/world.js';

afterEach(endWorlds);

const LEAK = 'log(user.password);';

test("a pull request's life", async () => {
  const world = await aWorld({
    reviewers: ['logic', 'safety'],
    pull: { files: { 'a.js': lines(60, { 10: 'start' }) } },
  });
  const { pull, repo, desk } = world;
  let outage = true;
  const findingsOf = ({ reviewer, diff }) => {
    if (reviewer === 'logic') return diff.includes(`+${BUG}`) ? [aBlocker()] : [];
    const leak = {
      path: 'b.js',
      startLine: 1,
      quote: LEAK,
      severity: 'red',
      title: 'Logs the password',
    };
    return diff.includes(`+${LEAK}`) ? [leak] : [];
  };
  desk.answer = (request) =>
    outage && request.reviewer === 'safety'
      ? crashes()
      : { findings: findingsOf(request), read: [] };
  const both = ['logic#1', 'safety#1'];
  const now = () => ({
    state: world.state(),
    threads: pull.threads.map(({ path, resolved }) => (resolved ? `${path} resolved` : path)),
    called: world.called(),
    reviews: pull.reviews.length,
  });
  world.github.grant({ contents: 'write' });

  // Outage, then a retry of the silent seat alone.
  await world.label();
  expect(now()).toEqual({ state: 'error', threads: [], called: both, reviews: 1 });
  outage = false;
  await world.comment('/review');
  expect(now()).toEqual({ state: 'success', threads: [], called: ['safety#1'], reviews: 2 });

  // A blocker.
  pull.push({ 'a.js': lines(60, { 10: BUG }) });
  const [{ id }] = (await world.pushed()).record.findings;
  expect(now()).toEqual({ state: 'failure', threads: ['a.js'], called: both, reviews: 3 });
  const stillBlocked = { state: 'failure', threads: ['a.js'], called: [], reviews: 3 };

  // An empty commit and a rebase over other files are no new roll of the dice.
  pull.emptyCommit();
  repo.commit({ 'other.js': 'one\n' });
  pull.rebase();
  await world.pushed();
  expect(now()).toEqual(stillBlocked);

  // F16: a merge of the base that only moves the line.
  repo.commit({ 'a.js': `// licence\n${lines(60)}` });
  pull.mergeBaseIn();
  expect((await world.pushed()).record.findings).toMatchObject([
    { id, startLine: 11, placement: 'already-posted' },
  ]);
  expect(now()).toEqual({ ...stillBlocked, called: both });

  // The fix.
  pull.push({ 'a.js': `// licence\n${lines(60, { 10: 'const average = mean(items);' })}` });
  await world.pushed();
  expect(now()).toEqual({ state: 'success', threads: ['a.js resolved'], called: both, reviews: 4 });
  expect(pull.threads[0].body).toMatch(/^> Fixed/);
  expect(world.summary()).toMatch(/^## Rollcall: pass\nSince the last review: 1 fixed\.\n/);
  expect(world.summary()).toContain('/acme/rollcall/blob/v1/docs/authors.md)');

  // A new blocker, in a file that is all the seats are asked about.
  pull.push({ 'b.js': `${LEAK}\n` });
  const [leak] = (await world.pushed()).record.findings.filter(({ ruling }) => ruling === 'admit');
  expect(desk.requests.map(({ files }) => files)).toEqual([['b.js'], ['b.js']]);
  expect(now()).toEqual({
    state: 'failure',
    threads: ['a.js resolved', 'b.js'],
    called: both,
    reviews: 5,
  });

  expect(world.summary()).toContain('Since the last review: 1 new.');
  expect(pull.threads[1].body).toContain('blocks the merge');

  // Its dismissal. E4: neither thread says any more that it blocks.
  const settled = ['a.js resolved', 'b.js resolved'];
  await world.comment(`/review dismiss ${leak.id} it is a test account`, 'maintainer');
  expect(now()).toEqual({ state: 'success', threads: settled, called: [], reviews: 6 });
  expect(world.summary()).toMatch(/maintainer.*it is a test account/);
  expect(pull.threads.map(({ body }) => body).join()).not.toContain('blocks');

  // An outage on release day, and an override that no run overwrites.
  outage = true;
  pull.push({ 'c.js': 'release\n' });
  await world.pushed();
  expect(now()).toEqual({ state: 'error', threads: settled, called: both, reviews: 7 });
  await world.comment('/review override the vendor is down', 'admin');
  expect(now()).toEqual({ state: 'success', threads: settled, called: [], reviews: 7 });
  await world.comment('/review');
  expect(now()).toEqual({ state: 'success', threads: settled, called: ['safety#1'], reviews: 7 });
  expect(world.summary()).toMatch(/admin.*the vendor is down/);

  // F24: the merge queue.
  const queued = pull.queued();
  await world.run(queued);
  expect(repo.status(queued.sha)).toMatchObject({
    state: 'success',
    description: expect.stringMatching(/admin.*the vendor is down/),
  });
  expect(now()).toEqual({ state: 'success', threads: settled, called: [], reviews: 7 });
  expect(pull.reviews.map(({ minimized }) => minimized)).toEqual([...Array(6).fill(true), false]);
}, 240_000);
