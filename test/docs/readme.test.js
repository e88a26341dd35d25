import { afterEach, expect, test } from '@jest/globals';
import { startModel } from '../support/model/server.js';
import { aBlocker, aWorld, BUG, endWorlds, lines } from '../support/world.js';
import { read } from './pages.js';

afterEach(endWorlds);

test('the review in the README is one that the action posts', async () => {
  const model = await startModel(() => ({ fail: 'quota', message: 'credit balance is too low' }));
  const main = { type: 'anthropic', model: 'm', 'base-url': model.baseUrl('anthropic') };
  const world = await aWorld({
    reviewers: { correctness: {}, security: { provider: 'main' }, secrets: { check: 'secrets' } },
    manifest: { providers: { main } },
    pull: { files: { 'src/cart.js': lines(20, { 10: BUG }) } },
  });
  world.desk.answer = () => [aBlocker({ path: 'src/cart.js', severity: 'amber' })];
  await world.label({ env: { ANTHROPIC_API_KEY: 'a-dummy-key' } }).finally(() => model.close());

  // Its links and its footer are of the stand-in, so the README leaves them out.
  const shown = world
    .summary()
    .split('\n\n<sub>')[0]
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
  expect(read('README.md')).toContain(shown.replace(/^/gm, '> ').replace(/ +$/gm, ''));
});
