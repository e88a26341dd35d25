// Runs the caller that `init` writes, the reusable workflow and the built action under act.
// Usage: node test/manual/act.js [SCENARIO...]. It needs Linux, act, unshare and ip, and no Docker.
// It runs in a network namespace, with stand-ins for GitHub, npm and the actions that we use. act
// knows no concurrency groups, approvals or cancellation: test/workflows covers those.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { ROOT } from '../support/launch.js';
import { aFolder, aRepository, removeFolders } from '../support/repository.js';
import { aBlocker, aWorld, endWorlds } from '../support/world.js';
import { standIns, write } from './act-stand-ins.js';

const INSIDE = '--inside';
const GATEWAY_TOKEN = ['made', 'up', 'Value0123456789'].join('-');
const REPORT = { version: '2.1.0', runs: [{ tool: { driver: { name: 'lint' } }, results: [] }] };

let lastRunId = 0;

/** One run of the caller. A job after the call prints its outputs. */
async function act({ github }, event, options = {}) {
  const { inputs, providerEnv = '', artifacts = {}, env, locatable = true } = options;
  const folder = aFolder();
  const caller = parse(readFileSync(join(ROOT, 'src/cli/init/caller.yml'), 'utf8'));
  Object.assign(caller.jobs.review.with, inputs);
  caller.jobs.review.secrets.PROVIDER_ENV = '${{ secrets.PROVIDER_ENV }}';
  caller.jobs.after = {
    ...{ needs: 'review', if: 'always()', 'runs-on': 'ubuntu-latest' },
    steps: [
      { run: 'echo "verdict=$VERDICT."', env: { VERDICT: '${{ needs.review.outputs.verdict }}' } },
    ],
  };
  const { root } = aRepository({ '.github/workflows/rollcall.yml': stringify(caller) });
  write(join(folder, 'event.json'), JSON.stringify(event.payload));
  for (const [path, text] of Object.entries(artifacts))
    write(join(folder, 'artifacts', path), text);

  const variables = { ...github.env, GITHUB_RUN_ID: ++lastRunId, ...env };
  const args = [
    ...[event.name, '--eventpath', join(folder, 'event.json'), '--json'],
    ...['-P', 'ubuntu-latest=-self-hosted', '--no-cache-server', '--container-daemon-socket', '-'],
    ...['-s', `GITHUB_TOKEN=${event.token}`, '-s', `PROVIDER_ENV=${providerEnv}`],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ...standIns(folder, { locatable }),
  ];
  const PATH = `${join(folder, 'bin')}:${process.env.PATH}`;
  const child = spawn('act', args, {
    cwd: root,
    env: { PATH, HOME: folder, ACT_DISABLE_VERSION_CHECK: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [out, err] = await Promise.all([
    child.stdout.toArray(),
    child.stderr.toArray(),
    once(child, 'close'),
  ]);
  const entries = Buffer.concat(out)
    .toString()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  const log =
    entries.map(({ jobID, msg }) => `[${jobID}] ${msg.trimEnd()}\n`).join('') + Buffer.concat(err);
  if (process.env.VERBOSE) console.log(log);
  const started = entries.filter(({ step, jobID }) => step && jobID !== 'after');
  return {
    log,
    jobs: [...new Set(started.map(({ jobID }) => jobID))].sort().join(' '),
    verdict: /^\[after\] verdict=(\w*)\./m.exec(log)?.[1],
    kept: readdirSync(join(folder, 'artifacts'))
      .map((name) => name.replace(/^rollcall-\w+-/, ''))
      .sort(),
  };
}

/** Compares the jobs that started, the call's verdict and the status. */
const ended = (run, world, ...expected) =>
  assert.deepEqual([run.jobs, run.verdict, world.state()], expected);

const SCENARIOS = {
  async label() {
    const world = await aWorld();
    const run = await act(world, world.pull.labeled());
    ended(run, world, 'review triage', 'pass', 'success');
    assert.deepEqual([world.pull.reviews.length, run.kept], [1, ['record-1']]);
  },

  async 'blocker-and-dismissal'() {
    const world = await aWorld();
    world.desk.answer = () => [aBlocker()];
    ended(
      await act(world, world.pull.commented(' /REVIEW')),
      world,
      'review triage',
      'fail',
      'failure',
    );
    const [, id] = /dismiss ([0-9a-f]{8})/.exec(world.summary());
    const run = await act(world, world.pull.commented(`/review dismiss ${id} It is never empty.`));
    ended(run, world, 'review triage', 'pass', 'success');
    assert.deepEqual(world.called(), ['logic#1']);
  },

  async chatter() {
    const world = await aWorld();
    assert.equal((await act(world, world.pull.commented('thanks'))).jobs, '');
    const run = await act(world, world.pull.commented('/review', { author: 'stranger' }));
    ended(run, world, 'triage', 'skipped', undefined);
  },

  async 'dispatch-and-queue'() {
    const world = await aWorld();
    ended(await act(world, world.pull.dispatched()), world, 'review triage', 'pass', 'success');
    const queued = world.pull.queued();
    assert.equal((await act(world, queued)).jobs, 'triage');
    assert.equal(world.repo.status(queued.sha).state, 'success');
  },

  async 'push-with-a-lost-shard'() {
    const world = await aWorld({ reviewers: ['one', 'two'] });
    world.pull.emptyCommit();
    const options = { inputs: { shards: 2 }, env: { STAND_IN_LOSES: 'shard-2' } };
    const run = await act(world, world.pull.event('synchronize'), options);
    ended(run, world, 'review shard supersede triage', 'pass', 'success');
    assert.deepEqual(world.called(), ['one#1', 'two#1', 'two#1']);
  },

  async approval() {
    const world = await aWorld();
    const run = await act(world, world.pull.labeled(), { inputs: { 'approval-environment': 'e' } });
    ended(run, world, 'post review triage', 'pass', 'success');
    assert.deepEqual([world.called(), run.kept], [['logic#1'], ['draft-1', 'record-1']]);
  },

  async 'lost-draft'() {
    const world = await aWorld();
    const options = { inputs: { 'approval-environment': 'e' }, env: { STAND_IN_LOSES: 'draft-1' } };
    const run = await act(world, world.pull.labeled(), options);
    ended(run, world, 'review settle triage', 'incomplete', 'error');
    assert.equal(world.pull.reviews.length, 0);
  },

  async reports() {
    const world = await aWorld({ reviewers: { lint: { sarif: 'lint.sarif' } } });
    const inputs = { 'reports-artifact': 'reports' };
    ended(
      await act(world, world.pull.labeled(), { inputs }),
      world,
      'review triage',
      'incomplete',
      'error',
    );
    const artifacts = { 'reports/lint.sarif': JSON.stringify(REPORT) };
    ended(
      await act(world, world.pull.labeled(), { inputs, artifacts }),
      world,
      'review triage',
      'pass',
      'success',
    );
  },

  async 'provider-env-and-agents'() {
    const script = `console.log(process.env.GATEWAY_TOKEN ? '{"findings":[]}' : 'no token')`;
    const providers = {
      agent: { type: 'codex' },
      gateway: { type: 'command', command: ['node', '-e', script], env: ['GATEWAY_TOKEN'] },
    };
    const reviewers = { logic: { provider: 'agent', fallback: 'gateway' } };
    const world = await aWorld({ reviewers, manifest: { providers } });
    const run = await act(world, world.pull.labeled(), {
      providerEnv: `A=1\nGATEWAY_TOKEN=${GATEWAY_TOKEN}`,
    });
    ended(run, world, 'review triage', 'pass', 'success');
    assert.match(run.log, /stand-in npm install .* @openai\/codex@\d/);
    assert.deepEqual([run.log.includes(GATEWAY_TOKEN), run.kept], [false, ['record-1']]);
  },

  async 'no-workflow-sha'() {
    const world = await aWorld();
    const run = await act(world, world.pull.labeled(), { locatable: false });
    assert.match(run.log, /does not say where a called workflow comes from/);
    assert.deepEqual([run.jobs, world.github.requests], ['triage', []]);
  },
};

const [first, ...rest] = process.argv.slice(2);
if (first === INSIDE) {
  for (const name of rest.length > 0 ? rest : Object.keys(SCENARIOS)) {
    try {
      assert(Object.hasOwn(SCENARIOS, name), `Scenarios: ${Object.keys(SCENARIOS).join(', ')}`);
      await SCENARIOS[name]();
      console.log(`ok      ${name}`);
    } catch (error) {
      console.log(`FAILED  ${name} (VERBOSE=1 shows the log)\n${error.message}`);
      process.exitCode = 1;
    }
    await endWorlds();
    removeFolders();
  }
} else {
  const asRoot = process.getuid() === 0 ? [] : ['--map-root-user'];
  const inside = [process.execPath, process.argv[1], INSIDE, ...process.argv.slice(2)];
  const script = 'ip link set lo up && exec "$@"';
  const { status, error } = spawnSync(
    'unshare',
    [...asRoot, '--net', 'sh', '-c', script, 'sh', ...inside],
    { stdio: 'inherit' },
  );
  if (error) throw error;
  process.exitCode = status ?? 1;
}
