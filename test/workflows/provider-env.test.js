import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { ROOT } from '../support/launch.js';
import { aFolder, removeFolders } from '../support/repository.js';
import { call, workflow } from './support.js';

afterAll(removeFolders);

function run(lines, clear = false) {
  const file = join(aFolder(), 'env');
  writeFileSync(file, '');
  const script = join(ROOT, '.github/actions/provider-env/main.mjs');
  const { status, stdout } = spawnSync(process.execPath, [script], {
    env: { INPUT_LINES: lines, INPUT_CLEAR: String(clear), GITHUB_ENV: file },
    encoding: 'utf8',
  });
  return { status, stdout, set: readFileSync(file, 'utf8') };
}

test('lines as people paste them are set, and their values masked', () => {
  expect(
    run('\ufeff# keys\r\nONE=first=value%0A\r\n\r\nexport TWO = "second value"\r\nNONE='),
  ).toEqual({
    status: 0,
    stdout: '::add-mask::first=value%250A\n::add-mask::second value\n',
    set: 'ONE=first=value%0A\nTWO=second value\nNONE=\n',
  });
});

test('a short value is not masked, since the runner would drop every output that holds it', () => {
  expect(run('USE_BEDROCK=1')).toEqual({ status: 0, stdout: '', set: 'USE_BEDROCK=1\n' });
});

test('an absent secret sets nothing, and clearing empties what was set', () => {
  expect(run('')).toEqual({ status: 0, stdout: '', set: '' });
  expect(run('ONE=1\nTWO=2', true).set).toBe('ONE=\nTWO=\n');
});

test('every name that would change the job is refused, and then nothing is set', () => {
  const names = [
    ...['NODE_OPTIONS', 'PATH', 'Path', 'GITHUB_API_URL', 'INPUT_POST', 'LD_PRELOAD', 'BASH_ENV'],
    ...['GIT_SSH_COMMAND', 'RUNNER_TEMP', 'ACTIONS_RUNTIME_TOKEN', 'STATE_pending'],
    ...Object.keys(call.secrets),
    ...Object.values(workflow.jobs).flatMap(({ env = {} }) => Object.keys(env)),
  ];
  const { status, stdout, set } = run(['FINE', ...names].map((name) => `${name}=x`).join('\n'));
  expect([status, set]).toEqual([1, '']);
  expect(stdout.match(/(?<=^::error::Line )\d+/gm)).toEqual(names.map((_, at) => `${at + 2}`));
});

test('a line that is no setting is masked, and named by its number alone', () => {
  const { status, stdout } = run('A=1\nrest of a pasted value\nB<<END');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^::add-mask::rest of a pasted value\n::error::Line 2 .*\n::error::Line 3 /,
  );
  expect(stdout.split('pasted')).toHaveLength(2);
});
