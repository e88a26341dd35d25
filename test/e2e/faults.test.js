// What the fault campaign has found, as plain tests.
import { afterEach, expect, test } from '@jest/globals';
import { prints } from '../support/desk.js';
import { faults } from '../support/github/index.js';
import { aBlocker, aWorld, endWorlds } from '../support/world.js';

afterEach(endWorlds);

test('F18: a secret that only its form gives away is masked in every kind of error', async () => {
  const secret = ['gh', 'p_r8Kq2Wm7Zt4Vb9Nc3H', 'x6Jd5Fg2Ls8Pw4Ye7A'].join('');
  const world = await aWorld({ reviewers: ['logic', 'down'], panel: { validator: 'desk' } });
  world.desk.answer = ({ task, reviewer }) =>
    task === 'review' && reviewer === 'logic'
      ? [aBlocker()]
      : prints('', { stderr: `The ${task} task signed in with ${secret}, and failed.`, exit: 1 });
  const review = await world.label();
  const question = await world.comment(`/review ask ${review.record.findings[0].id} Why?`);
  const log = review.log + question.log;
  for (const task of ['review', 'rule', 'ask']) expect(log).toContain(`The ${task} task signed in`);
  expect(log + JSON.stringify(world.github.writes())).not.toContain(secret);
});

test('A14, A21, A22: a throttled review that then shows late is posted once, and can be dismissed', async () => {
  const world = await aWorld();
  const { github, pull } = world;
  world.desk.answer = () => [aBlocker()];
  github.inject('POST /pulls/{n}/reviews', faults.tooQuickly());
  github.inject('POST /pulls/{n}/reviews', faults.stored(faults.status(502), { lateSeconds: 6 }));
  const { record } = await world.label();
  expect([world.state(), pull.reviews.length, pull.threads.length]).toEqual(['failure', 1, 1]);

  pull.touchComment(pull.addComment(`/review dismiss ${record.findings[0].id} Never empty.`));
  await world.comment('/review');
  expect(world.state()).toBe('success');
});
