import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { startCli } from '../support/cli.js';
import { startModel } from '../support/model/server.js';
import { aFolder, aRepository, gitEnv, removeFolders } from '../support/repository.js';

afterAll(removeFolders);

const GIT = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
const BLOCKER = { findings: [{ path: 'a.txt', severity: 'red', title: 'Wrong' }] };

/**
 * A project in which every program, git too, notes its id. The one whose name and arguments match
 * the shell pattern `point` starts a child of its own, and then waits to be killed.
 */
function aProject(point, validator) {
  const [temp, tools] = [aFolder(), aRepository()];
  const [pids, reached] = ['pids', 'reached'].map((name) => join(tools.root, name));
  const program = (name, then) => ({
    executable: `#!/bin/sh
echo $$ >> ${pids}
case "${name} $*" in ${point})
  ${name === 'git' ? '' : `sleep 600 & echo $! >> ${pids}`}
  : > ${reached}; exec sleep 600;;
esac
${then}\n`,
  });
  tools.write({
    git: program('git', `exec ${GIT} "$@"`),
    reviewer: program('reviewer', `echo '${JSON.stringify(BLOCKER)}'`),
    validator: program('validator', 'exit 1'),
    fix: program(
      'fix',
      `echo more >> a.txt; echo "#!/bin/sh\nexec ${tools.root}/second" > ${tools.root}/reviewer`,
    ),
    second: program('second', 'exit 1'),
  });
  const manifest = {
    providers: {
      mine: { type: 'command', command: ['reviewer'] },
      judge: validator ?? { type: 'command', command: ['validator'] },
    },
    reviewers: { logic: { provider: 'mine' } },
    panels: {
      plain: { reviewers: ['logic'] },
      ruled: { reviewers: ['logic'], validator: 'judge' },
    },
  };
  const repository = aRepository({ '.github/rollcall.yml': stringify(manifest) });
  repository.write({ 'a.txt': 'one\n' });
  const env = { ...gitEnv, PATH: `${tools.root}:${gitEnv.PATH}`, RUNNER_TEMP: temp };
  const started = () => readFileSync(pids, 'utf8').trim().split('\n').map(Number);

  return async function interrupt(args, signal = 'SIGINT', ready = () => existsSync(reached)) {
    const run = startCli(args, { cwd: repository.root, env });
    await until(() => ready() || run.child.exitCode !== null);
    // To Rollcall alone: a terminal would also signal its whole group, and so hide a leak.
    run.kill(signal);
    const { code } = await run.done;
    await until(() => !started().some(isRunning), 5000);
    const children = started().filter(isRunning);
    for (const pid of children) process.kill(pid, 'SIGKILL');
    return { code, children, folders: readdirSync(temp) };
  };
}

async function until(condition, ms = 60_000) {
  for (const end = Date.now() + ms; !condition() && Date.now() < end;) await sleep(20);
}

/** In a container with no init, a process that was killed stays listed as a zombie. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

const LOOP = ['loop', '--fix', 'fix'];
const NOTHING_LEFT = { code: 130, children: [], folders: [] };

test.each([
  ['SIGINT', 'git records the working tree', 130, 'git*write-tree*', ['review']],
  ['SIGINT', 'git reads objects', 130, 'git*cat-file*', ['review']],
  ['SIGHUP', 'the validator runs', 129, 'validator*', ['review', '--panel', 'ruled']],
  ['SIGTERM', 'the fix runs', 143, 'fix*', LOOP],
  ['SIGINT', "the loop's second review runs", 130, 'second*', LOOP],
])('%s while %s leaves no process and no work folder', async (signal, _, code, point, args) => {
  expect(await aProject(point)(args, signal)).toEqual({ ...NOTHING_LEFT, code });
});

test('Ctrl-C while a model hangs ends the run', async () => {
  const model = await startModel(() => ({ hang: true }));
  const type = 'openai-compatible';
  const interrupt = aProject('never', { type, model: 'm', 'base-url': model.baseUrl(type) });
  const left = await interrupt(['review', '--panel', 'ruled'], 'SIGINT', () => model.requests[0]);
  await model.close();
  expect(left).toEqual(NOTHING_LEFT);
});
