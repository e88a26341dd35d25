import { afterEach, expect, test } from '@jest/globals';
import { aBlocker, aWorld, endWorlds, MANIFEST } from '../support/world.js';

afterEach(endWorlds);

const PARENT = 'version: 1\nfail-on: amber\nlocked: [fail-on]\nalways: [secrets]\n';
const inputs = { extends: 'acme/policy' };

test("an organisation's manifest lies under the repository's, pinned in the provenance", async () => {
  const world = await aWorld();
  const policy = world.github.addRepository('acme/policy', {
    files: { [MANIFEST]: PARENT },
    isPublic: true,
  });
  world.desk.answer = () => [aBlocker({ severity: 'amber' })];
  const { record } = await world.label({ inputs });
  expect(record.seats.map(({ id }) => id).sort()).toEqual(['logic#1', 'secrets#1']);
  expect(record.provenance.manifest.extends.source).toBe(`acme/policy/${MANIFEST}@${policy.tip()}`);
  expect(world.state()).toBe('failure');
});

test('a locked key cannot be changed', async () => {
  const world = await aWorld({ manifest: { 'fail-on': 'never' } });
  world.github.addRepository('acme/policy', { files: { [MANIFEST]: PARENT }, isPublic: true });
  const run = await world.label({ inputs });
  expect(run.log).toMatch(/::error::.*fail-on.*acme\/policy/);
  expect(world.state()).toBe('error');
});

test('a parent that cannot be read is an error, not a review with less', async () => {
  const world = await aWorld();
  world.github.addRepository('acme/policy', { files: { [MANIFEST]: PARENT } });
  const run = await world.label({ inputs });
  expect(run.log).toMatch(/::error::.*ROLLCALL_APP_ID/);
  expect([world.state(), world.called()]).toEqual(['error', []]);
});

test('an App reads a private parent, renews its token in a long run, and never shows its key', async () => {
  const world = await aWorld();
  world.github.addRepository('acme/policy', { files: { [MANIFEST]: PARENT } });
  const app = world.github.addApp({ repositories: ['acme/widgets', 'acme/policy'] });
  let tokensBefore;
  world.desk.answer = () => {
    tokensBefore = app.tokens.length;
    for (const token of app.tokens) world.github.credentials.revoke(token);
    return [aBlocker({ body: app.privateKey })];
  };
  const run = await world.label({ inputs, env: app.env });
  expect(world.pull.reviews).toMatchObject([{ author: app.login }]);
  expect(world.pull.status()).toMatchObject({ state: 'failure', creator: app.login });
  expect(app.tokens.length).toBeGreaterThan(tokensBefore);
  const shown = run.log + run.summary + JSON.stringify([run.record, world.pull.threads]);
  for (const secret of [app.privateKey.split('\n')[3], ...app.tokens])
    expect(shown).not.toContain(secret);

  world.desk.take();
  await world.comment('/review', 'writer', { inputs, env: app.env });
  expect(world.called()).toEqual([]);
});
