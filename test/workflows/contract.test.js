import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { checkWorkflows, findCallers } from '../../src/cli/doctor/workflow.js';
import { VERSION } from '../../src/domain/version.js';
import { manifestOnDisk } from '../../src/run/manifest.js';
import { ROOT } from '../support/launch.js';
import { aFolder, removeFolders } from '../support/repository.js';
import { call, read, workflow } from './support.js';

afterAll(removeFolders);

const action = parse(read('action.yml'));
const jobs = Object.entries(workflow.jobs);
const steps = jobs.flatMap(([, job]) => job.steps);
const isAction = ({ uses }) => uses === './.rollcall';
const working = jobs.filter(([, job]) => job.steps.some(isAction));
// Only the jobs that ask seats need the reports.
const PASSED_ON = Object.keys(call.inputs).filter(
  (name) => name in action.inputs && name !== 'reports-artifact',
);

test('it takes the documented inputs, with the defaults of the action', () => {
  expect(PASSED_ON.join(' ')).toBe('pr panel label auto manifest extends status-context');
  for (const name of PASSED_ON) {
    expect(String(call.inputs[name].default)).toBe(String(action.inputs[name].default));
  }
});

test.each(working)('%s gives the action every input and key, and none that it lacks', (_, job) => {
  const { with: given, env } = job.steps.find(isAction);
  expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(Object.keys(given)));
  const handed = { pr: given.stage === 'triage' ? 'inputs' : 'needs.triage.outputs' };
  for (const name of PASSED_ON)
    expect(given[name]).toBe(`\${{ ${handed[name] ?? 'inputs'}.${name} }}`);
  const keys = Object.keys(call.secrets).filter((name) => name !== 'PROVIDER_ENV');
  expect(env).toEqual({
    ...Object.fromEntries(keys.map((name) => [name, `\${{ secrets.${name} }}`])),
    ROLLCALL_SOURCE: '${{ job.workflow_repository }}@${{ job.workflow_sha }}',
  });
  expect(given.head).toBe(
    given.stage === 'triage' ? undefined : '${{ needs.triage.outputs.head }}',
  );
});

test.each(working)('%s holds PROVIDER_ENV for the action alone', (_, { steps }) => {
  const at = steps.findIndex(isAction);
  const holders = steps.filter((step) => JSON.stringify(step).includes('secrets.'));
  expect(holders).toEqual(steps.slice(at - 1, at + 2));
  expect([steps[at - 1].with.clear, steps[at + 1].with.clear]).toEqual([undefined, true]);
});

test('it reads only outputs that the action has, and passes on all but those of triage', () => {
  const named = JSON.stringify(workflow).matchAll(/steps\.rollcall\.outputs\.([\w-]+)/g);
  expect(Object.keys(action.outputs)).toEqual(expect.arrayContaining([...named].map((m) => m[1])));
  const kept = Object.keys(action.outputs).filter((name) => !(name in call.outputs));
  expect(kept).toEqual(['work', 'agents']);
});

test('F20: it sets no permissions and no concurrency of its own', () => {
  expect(JSON.stringify(workflow)).not.toContain('"permissions"');
  expect([workflow.concurrency, workflow.jobs.triage.concurrency]).toEqual([undefined, undefined]);
});

test('no job has the name of the status', () => {
  const names = jobs.flatMap(([id, { name }]) => [id, name.toLowerCase()]);
  expect(names).not.toContain(call.inputs['status-context'].default);
});

test('nothing is downloaded into a checkout, and only the draft is worth failing for', () => {
  const artifacts = steps.filter(({ uses }) => uses?.includes('-artifact@'));
  const downloads = artifacts.filter(({ uses }) => uses.includes('download'));
  for (const step of downloads) expect(step.with.path).toMatch(/^\$\{\{ runner\.temp \}\}\//);
  const fatal = artifacts.filter((step) => !step['continue-on-error']);
  expect(fatal.map(({ name }) => name)).toEqual(['Download the draft']);
});

test.each(readdirSync(join(ROOT, '.github/workflows')))(
  '%s pins actions and keeps no token',
  (file) => {
    const uses = Object.values(parse(read(`.github/workflows/${file}`)).jobs)
      .flatMap((job) => job.steps ?? [job])
      .filter((step) => step.uses);
    for (const step of uses) expect(step.uses).toMatch(/^\.\/|@[0-9a-f]{40}$/);
    for (const step of uses.filter(({ uses }) => uses.startsWith('actions/checkout'))) {
      expect(step.with['persist-credentials']).toBe(false);
    }
  },
);

describe('its scripts', () => {
  function run(name, env) {
    const output = join(aFolder(), 'output');
    const script = steps.find((step) => step.name.startsWith(name)).run;
    const { status, stdout } = spawnSync(
      'bash',
      ['-eo', 'pipefail', '-c', `: > "$GITHUB_OUTPUT"\n${script}`],
      {
        env: { PATH: process.env.PATH, GITHUB_OUTPUT: output, ...env },
        encoding: 'utf8',
      },
    );
    const lines = readFileSync(output, 'utf8').split('\n').filter(Boolean);
    return { status, stdout, ...Object.fromEntries(lines.map((line) => line.split('='))) };
  }

  test.each([
    ['', 'abc', 1],
    ['o/r', '', 1],
    ['o/r', 'abc', 0],
  ])('with repository "%s" and commit "%s", the guard exits %i', (REPOSITORY, SHA, status) => {
    expect(run('Find this', { REPOSITORY, SHA }).status).toBe(status);
  });

  test.each(working)('%s runs the guard just before its checkout', (_, { steps }) => {
    const at = steps.findIndex(({ uses }) => uses?.startsWith('actions/checkout'));
    const { repository, ref } = steps[at].with;
    expect(steps[at - 1].env).toEqual({ REPOSITORY: repository, SHA: ref });
  });

  test.each([
    ['1', '', '[1]', '["review"]'],
    ['3', 'reviews', '[1,2,3]', '["review",1,2,3,"post"]'],
  ])('%s shards with approval "%s" are planned', (SHARDS, APPROVAL, shards, lanes) => {
    expect(run('Plan', { SHARDS, APPROVAL })).toMatchObject({ status: 0, shards, lanes });
  });

  test.each(['0', '33', '1.5', '-1', ''])('"%s" shards are refused', (SHARDS) => {
    expect(run('Plan', { SHARDS })).toEqual({
      status: 1,
      stdout: expect.stringContaining('1 to 32'),
    });
  });

  test('two calls name their artifacts differently', () => {
    const [one, two] = [1, 2].map(() => run('Plan', { SHARDS: '1' }).prefix);
    expect(one).toMatch(/^rollcall-[0-9a-f]{12}$/);
    expect(one).not.toBe(two);
  });
});

describe('the docs', () => {
  const examples = ['setup', 'linters'].flatMap((page) =>
    [...read(`docs/${page}.md`).matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => parse(text)),
  );

  test('call it, and the action, only with what they take', () => {
    const calls = examples
      .flatMap((example) => Object.values(example.jobs ?? {}))
      .flatMap((job) => job.steps ?? [job])
      .filter(({ uses }) => uses?.startsWith('OWNER/'));
    expect(calls).toHaveLength(3);
    for (const { uses, with: inputs = {}, secrets = {} } of calls) {
      const declared = uses.includes('review.yml') ? call : action;
      expect(Object.keys(inputs).filter((name) => !(name in declared.inputs))).toEqual([]);
      expect(Object.keys(secrets).filter((name) => !(name in call.secrets))).toEqual([]);
    }
  });

  test('show the caller that init writes', () => {
    expect(examples[0]).toEqual(parse(read('src/cli/init/caller.yml')));
  });
});

describe('this repository', () => {
  test('has a caller that doctor finds sound', async () => {
    expect(checkWorkflows(await findCallers(ROOT))).toEqual([
      expect.objectContaining({ kind: 'ok' }),
    ]);
  });

  test('keeps the built-in panels and ignores its bundle', async () => {
    const { panelNames, settings } = await manifestOnDisk(ROOT, '.github/rollcall.yml', null);
    expect(panelNames).toEqual(['offline', 'quick', 'standard', 'deep']);
    expect(settings.ignore).toContain('dist/**');
  });

  test('states one version, as a release requires', () => {
    expect(JSON.parse(read('package.json')).version).toBe(VERSION);
  });
});
