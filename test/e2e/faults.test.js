// What the fault campaign has found, as plain tests.
import { afterEach, describe, expect, test } from '@jest/globals';
import { prints } from '../support/desk.js';
import { aBlocker, aWorld, endWorlds } from '../support/world.js';

afterEach(endWorlds);

describe('F18: a secret that only its form gives away is masked in the error of', () => {
  const secret = ['gh', 'p_r8Kq2Wm7Zt4Vb9Nc3H', 'x6Jd5Fg2Ls8Pw4Ye7A'].join('');
  const failure = () =>
    prints('', { stderr: `Signed in with ${secret}, and was refused.`, exit: 1 });

  function expectMasked({ github }, run) {
    expect(run.log).toContain('Signed in with');
    expect(run.log + JSON.stringify(github.writes())).not.toContain(secret);
  }

  test('a reviewer', async () => {
    const world = await aWorld();
    world.desk.answer = failure;
    expectMasked(world, await world.label());
  });

  test('the validator', async () => {
    const world = await aWorld({ panel: { validator: 'desk' } });
    world.desk.answer = ({ task }) => (task === 'rule' ? failure() : [aBlocker()]);
    expectMasked(world, await world.label());
  });

  test('a model that was asked about a finding', async () => {
    const world = await aWorld();
    world.desk.answer = ({ task }) => (task === 'ask' ? failure() : [aBlocker()]);
    const { record } = await world.label();
    expectMasked(world, await world.comment(`/review ask ${record.findings[0].id} Why?`));
  });
});
