import { afterEach, expect, test } from '@jest/globals';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runCli } from '../support/cli.js';
import { crashes } from '../support/desk.js';
import { aBlocker, aWorld, endWorlds, MANIFEST, ruleAll } from '../support/world.js';

afterEach(endWorlds);

/** As the artifact actions would leave them. */
function collected({ repo }, runs) {
  const folder = repo.emptyWorkspace();
  runs.forEach(({ outputs }, n) =>
    cpSync(dirname(outputs.record), join(folder, `shard-${n}`), { recursive: true }),
  );
  return folder;
}

test("shards share the seats; the last job runs a lost shard's, merges, rules and posts once", async () => {
  const world = await aWorld({ reviewers: ['a', 'b', 'c'], panel: { validator: 'desk' } });
  world.desk.answer = (request) => (request.task === 'rule' ? ruleAll(request) : [aBlocker()]);
  const shards = await Promise.all(
    ['1/3', '2/3'].map((shard) => world.label({ inputs: { shard } })),
  );
  expect(shards.map(({ outputs }) => outputs.verdict)).toEqual(['incomplete', 'incomplete']);
  expect([world.called(), world.github.writes()]).toEqual([['a#1', 'b#1'], []]);

  const run = await world.label({ inputs: { resume: collected(world, shards) } });
  expect(world.called()).toEqual(['c#1', 'validator#1']);
  expect(run.record.findings).toMatchObject([
    { agreement: 3, ruling: 'admit', placement: 'inline', carried: false },
  ]);
  expect(run.record.findings[0].sources.map(({ seat }) => seat)).toEqual(['a#1', 'b#1', 'c#1']);
  expect([world.state(), world.pull.reviews.length]).toEqual(['failure', 1]);
  expect((await runCli(['verify', run.outputs.record])).code).toBe(0);
});

test('a record that cannot be trusted is not reused, and the log says why', async () => {
  const world = await aWorld();
  world.desk.answer = () => [aBlocker()];
  const { outputs, record } = await world.label({ inputs: { post: false } });
  const [intact, spoilt] = [1, 2].map((count) => collected(world, Array(count).fill({ outputs })));
  const spoil = (n, text) => writeFileSync(join(spoilt, `shard-${n}/record.json`), text);
  spoil(0, JSON.stringify({ ...record, verdict: 'pass', findings: [] }));
  spoil(1, readFileSync(outputs.record).subarray(0, 500));

  async function expectRefused(resume, ...reasons) {
    world.desk.take();
    const run = await world.label({ inputs: { resume, post: false } });
    for (const why of reasons) expect(run.log).toMatch(new RegExp(`is not reused: .*${why}`));
    expect(world.desk.requests).toMatchObject([{ files: run.record.seats[0].files }]);
    expect(run.record.verdict).toBe('fail');
  }
  await expectRefused(spoilt, 'has been altered', 'cut off');
  world.repo.commit({ [MANIFEST]: JSON.stringify({ ...world.settings, 'fail-on': 'amber' }) });
  await expectRefused(intact, 'another manifest');
  world.pull.push({ 'b.js': 'new\n' });
  await expectRefused(intact, 'other code');
});

test('a record that the pull request itself supplies is not reused', async () => {
  const world = await aWorld({ manifest: { ignore: ['records/**'] } });
  const { record } = await world.label({ inputs: { post: false } });
  world.pull.push({ 'records/record.json': JSON.stringify(record) });
  world.desk.answer = () => [aBlocker()];
  const run = await world.label({
    inputs: { resume: 'records' },
    workspace: world.pull.checkout(),
  });
  expect(run.log).toContain('is not reused: the repository supplied it');
  expect(world.state()).toBe('failure');
});

test('draft, then approval: what the job summary showed is posted, with no further model call', async () => {
  const world = await aWorld({ reviewers: ['logic', 'down'] });
  world.desk.answer = ({ reviewer }) => (reviewer === 'down' ? crashes() : [aBlocker()]);
  const event = world.pull.commented('/review');
  const job = (inputs) => world.run(event, { inputs, runId: 7 });

  const triage = await job({ stage: 'triage' });
  const { head } = triage.outputs;
  expect(triage.outputs).toMatchObject({
    work: 'review',
    pr: '1',
    head: world.pull.head,
    agents: '',
  });
  const draft = await job({ head, post: false });
  expect([world.called(), world.state(), world.pull.reviews]).toEqual([
    ['down#1', 'logic#1'],
    'pending',
    [],
  ]);

  await job({ head, draft: dirname(draft.outputs.record) });
  await job({ head, stage: 'settle' });
  expect([world.called(), world.state()]).toEqual([[], 'failure']);
  expect(draft.summary).toContain(world.summary().split('<!-- rollcall:run')[0]);
  expect(draft.summary).toContain(world.pull.threads[0].body);

  const env = { ...world.github.env, GITHUB_TOKEN: world.github.token };
  const again = await runCli(['post', dirname(draft.outputs.record), '--yes'], { env });
  expect([again.stderr, world.pull.reviews.length]).toEqual([
    expect.stringContaining('already there'),
    1,
  ]);
});

test('a draft that is missing posts nothing, and a workflow that ends early is settled', async () => {
  const world = await aWorld();
  const event = world.pull.labeled();
  const job = (inputs) => world.run(event, { inputs, runId: 7 });
  const { head } = (await job({ stage: 'triage' })).outputs;
  await job({ head, stage: 'settle' });
  expect(world.state()).toBe('error');

  const empty = join(world.repo.emptyWorkspace(), 'draft');
  mkdirSync(empty);
  expect((await job({ head, draft: empty })).code).toBe(1);
  expect([world.called(), world.pull.reviews, world.state()]).toEqual([[], [], 'error']);
});

test('triage names the agent CLIs that the panel needs, and no others', async () => {
  const world = await aWorld({
    reviewers: { logic: { provider: 'agent' } },
    manifest: { providers: { agent: { type: 'codex' }, idle: { type: 'copilot' } } },
  });
  const { outputs } = await world.label({ inputs: { stage: 'triage' } });
  expect(outputs.agents).toMatch(/^@openai\/codex@[\d.]+$/);
});
