// Plays one launcher after another, as warm.js asks. A step ends as a process would: with nothing left to do.
import { rmSync, symlinkSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import './clock.cjs';

const [summary, ended] = process.argv.slice(2);
let steps = 0;

function play({ script, args, cwd, env }) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  if (env.GITHUB_STEP_SUMMARY) {
    // @actions/core keeps the first path that it is given.
    rmSync(summary, { force: true });
    symlinkSync(env.GITHUB_STEP_SUMMARY, summary);
    process.env.GITHUB_STEP_SUMMARY = summary;
  }
  process.argv = [process.execPath, script, ...args];
  process.chdir(cwd);

  process.once('beforeExit', () => {
    const code = process.exitCode ?? 0;
    process.exitCode = undefined;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
    process.once('message', play);
    for (const stream of [process.stdout, process.stderr]) {
      stream.removeAllListeners('error').write(`${ended}${code}\n`);
    }
  });
  void import(`${pathToFileURL(script)}?${++steps}`);
}

process.once('message', play);
