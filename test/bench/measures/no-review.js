// Events that ask for no review: their time, and what they start and load.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { duration, judged } from '../rows.js';
import { aScene } from '../scene.js';
import { race } from '../timing.js';

/** Every provider is reached through this function. */
const PROVIDERS = 'createProvider';

export async function measure() {
  const scene = await aScene();
  const { github, pull } = scene;
  const events = {
    'A "thanks" comment': { event: pull.commented('thanks') },
    'An unlabelled `opened`': { event: pull.event('opened'), state: 'pending' },
  };
  const skip = async ({ event, state }, more) => {
    scene.reset();
    const run = await scene.step('action.js', event, more);
    assert.deepEqual([run.output('verdict'), pull.status()?.state], ['skipped', state]);
    assert.equal(github.calls().length > 0, state !== undefined, 'whether it called GitHub');
    return run;
  };

  const rivals = Object.entries(events).map(([name, given]) => [name, () => skip(given)]);
  const times = await race(Object.fromEntries(rivals), { rounds: 9 });

  const rows = [];
  for (const [name, given] of Object.entries(events)) {
    const { git, providers } = await watch(github.folder, (env) => skip(given, { env }));
    const used = `${git ? 'git' : 'no git'}, ${providers ? 'providers' : 'no provider'}`;
    const figure = `${duration(times[name])}; ${used}`;
    rows.push(judged(name, figure, 'no git, no provider', !git && !providers));
  }
  const control = await watch(github.folder, (env) => scene.review(pull.labeled(), { env }));
  assert.deepEqual(control, { git: true, providers: true }, 'A review must be seen to use both.');
  return rows;
}

/** Puts a git on PATH that leaves a trace, and has V8 list the scripts that it loaded. */
async function watch(parent, run) {
  const folder = mkdtempSync(join(parent, 'watch-'));
  const [trace, coverage] = [join(folder, 'trace'), join(folder, 'coverage')];
  mkdirSync(coverage);
  const shim = `#!/bin/sh\n: > '${trace}'\nPATH='${process.env.PATH}' exec git "$@"\n`;
  writeFileSync(join(folder, 'git'), shim, { mode: 0o755 });
  await run({ PATH: folder + delimiter + process.env.PATH, NODE_V8_COVERAGE: coverage });

  const loaded = readdirSync(coverage)
    .flatMap((file) => JSON.parse(readFileSync(join(coverage, file), 'utf8')).result)
    .filter(({ url }) => url.startsWith('file:'))
    .map(({ url }) => readFileSync(new URL(url), 'utf8'));
  return {
    git: existsSync(trace),
    providers: loaded.some((code) => code.includes(`function ${PROVIDERS}(`)),
  };
}
