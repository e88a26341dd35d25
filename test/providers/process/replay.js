// A fake agent CLI: its Nth start prints the Nth run of a recording, and notes how it was started.
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...args] = process.argv.slice(2);
const log = join(folder, 'starts.jsonl');
const earlier = existsSync(log) ? readFileSync(log, 'utf8').split('\n').length - 1 : 0;
const { env } = process;
const stdin = readFileSync(0, 'utf8');
const diffPath = /The diff is the file (\S+)/.exec(stdin)?.[1];
const start = {
  args,
  env,
  stdin,
  diffPath,
  cwd: process.cwd(),
  home: readdirSync(env.HOME),
  diff: diffPath && readFileSync(diffPath, 'utf8'),
  config: env.CODEX_HOME && readFileSync(join(env.CODEX_HOME, 'config.toml'), 'utf8'),
};
appendFileSync(log, `${JSON.stringify(start)}\n`);

const run = JSON.parse(readFileSync(join(folder, 'runs.json'), 'utf8'))[earlier];
if (run.usage) {
  writeFileSync(args[args.indexOf('--usage-output-file') + 1], JSON.stringify(run.usage));
}
process.stdout.write(run.stdout.map((line) => `${line.replaceAll('$DIFF', diffPath)}\n`).join(''));
process.stderr.write(run.stderr);
// The real one was still running when it was ended.
if (run.code === null) setInterval(() => {}, 1000);
else process.exitCode = run.code;
