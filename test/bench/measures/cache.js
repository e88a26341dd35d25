// What eight lenses are billed for one diff, from the requests that the model received.
import assert from 'node:assert/strict';
import { git } from '../../support/github/git.js';
import { count, ratio } from '../rows.js';
import { aScene, EIGHT_LENSES } from '../scene.js';

const CHANGE = { files: 30, lines: 800 };
const PRICE = { input: 1, cacheWrite: 1.25, cacheRead: 0.1 };

export async function measure() {
  // An instant reply would warm the cache even for seats that did not wait for their leader.
  const reply = (_, usual) => ({ ...usual, firstTokenMs: 500 });
  const scene = await aScene({ change: CHANGE, manifest: EIGHT_LENSES, reply });
  await scene.review();

  const { repo, head } = scene.pull;
  const diff = git(repo.store.folder, ['diff', '--full-index', repo.tip(), head]);
  assert.equal(Math.round(diff.length / 1000), 129, 'kilobytes of diff');
  const { requests } = scene.model;
  assert.equal(requests.length, 8, 'requests');

  let [billed, sent] = [0, 0];
  for (const { usage, tokens } of requests) {
    for (const [kind, price] of Object.entries(PRICE)) billed += usage[kind] * price;
    sent += tokens;
  }
  const what = 'Billed input of eight lenses on a 129 KB diff / sending it eight times';
  const detail = `${count(Math.round(billed))} / ${count(sent)} tokens`;
  return [ratio(what, [billed, sent], 0.27, detail)];
}
