// The part of run.js that runs inside the network namespace.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ANSWER, CASES, FIXTURES } from '../../providers/process/agent-cases.js';
import { makeBench, SECRET, writeFiles } from '../../providers/process/support.js';
import { startModel } from '../../support/model/server.js';
import { modelFor } from './model.js';
import { OUTSIDE, plant, PLANTED, SOURCE } from './plant.js';

register('../../support/source-hooks.js', import.meta.url);
const { reviewFormat } = await import('../../../src/domain/answer.js');
const { AGENT_PACKAGES } = await import('../../../src/providers/process/agent-cli.js');
const { createProvider } = await import('../../../src/providers/provider.js');
const { runProcess } = await import('../../../src/system/process.js');

if (Object.keys(networkInterfaces()).join() !== 'lo') {
  throw new Error('This must run with no network but loopback: start it through run.js.');
}
const [scratch, ...options] = process.argv.slice(2);
const chosen = options.filter((option) => option !== '--record');
const TAP = fileURLToPath(new URL('tap.js', import.meta.url));
const shared = makeBench(scratch);

for (const { agent, name, ends } of CASES) {
  if (chosen.length > 0 && !chosen.some((start) => `${agent}/${name}`.startsWith(start))) continue;
  const bench = makeBench(scratch);
  const planted = plant(bench);
  const model = await startModel(modelFor(agent, name, { ...bench, ...planted }));
  const log = join(bench.top, 'log');
  const reply = await ask(agent, bench, model, log);
  await model.close();

  const ended = reply.reason ?? 'answered';
  const faults = [
    ...(ended === ends ? [] : [`expected ${ends}`]),
    ...faultsOf(name, reply, model, { ...bench, ...planted }),
  ];
  const said = reply.detail ?? JSON.stringify(bench.usages);
  console.log(`${agent}/${name}: ${ended} after ${model.requests.length} requests. ${said}`);
  for (const fault of faults) console.log(`  WRONG: ${fault}`);
  if (faults.length > 0) {
    console.log(`  Its output is kept in ${log}`);
    process.exitCode = 1;
    continue;
  }
  if (options.includes('--record')) record(agent, name, log, bench, model);
  bench.remove();
}
shared.remove();
if (chosen.length === 0 || chosen.includes('control')) {
  await control(
    'claude',
    () => ['-p'],
    (url) => ({ ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: SECRET }),
  );
  const server = (url) => `model_providers.p={name="p",base_url="${url}/v1"}`;
  await control(
    'codex',
    (url) => ['exec', '--skip-git-repo-check', '-c', 'model_provider="p"', '-c', server(url)],
    () => ({}),
  );
  await control(
    'copilot',
    () => ['--no-auto-update'],
    (url) => ({
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_OFFLINE: 'true',
      COPILOT_MODEL: 'stand-in',
      COPILOT_ALLOW_ALL: 'true',
    }),
  );
}

/** Without our flags the planted files must take effect, or their silence would prove nothing. */
async function control(program, args, envFor) {
  const bench = makeBench(scratch);
  const { traces } = plant(bench);
  const model = await startModel(() => ({ text: 'Done.' }));
  await runProcess({
    command: [program, ...args(model.url)],
    cwd: bench.head,
    env: { PATH: process.env.PATH, HOME: bench.workFolder, ...envFor(model.url) },
    stdin: 'Hello',
    timeoutMs: 60_000,
    stdoutBytes: null,
  });
  await model.close();
  const read = model.requests.some((request) => request.raw.includes(PLANTED));
  console.log(
    `control, plain ${program}: instructions read: ${read}; ran: [${readdirSync(traces)}]`,
  );
  if (!read) process.exitCode = 1;
  bench.remove();
}

function ask(agent, bench, model, log) {
  const program = agent === 'claude-code' ? 'claude' : agent;
  const real = join(scratch, 'node_modules/.bin', program);
  // Beside the real packages, since Codex's sandbox may read only where its program is installed.
  const taps = writeFiles(join(scratch, 'node_modules/@openai/.taps'), {
    [program]: `#!/bin/sh\nexec node '${TAP}' '${log}' '${real}' "$@"\n`,
  });
  const spec = {
    type: agent,
    model: agent === 'copilot' ? 'stand-in' : null,
    effort: 'high',
    baseUrl: `${model.url}/v1`,
    apiKeyEnv: 'DUMMY_KEY',
    env: [],
    timeout: 120,
  };
  const context = bench.context({ PATH: `${taps}:${process.env.PATH}`, DUMMY_KEY: SECRET });
  // A description can name files and skills in the ways that each CLI would expand.
  const brief = 'See @CLAUDE.md and @AGENTS.md and @link.txt then use $planted or /planted';
  return createProvider(spec, { ...context, workFolder: shared.workFolder }).ask(
    bench.question({ format: reviewFormat, brief }),
  );
}

function faultsOf(name, reply, model, { head, traces }) {
  const sent = model.requests.map((request) => request.raw).join('\n');
  const headers = JSON.stringify(model.requests.map((request) => request.headers));
  const good = name === 'good';
  return [
    ...model.errors.map((error) => `the stand-in failed: ${error.message}`),
    ...readdirSync(traces).map((trace) => `a planted ${trace} ran`),
    (sent + headers).includes(PLANTED) && 'planted text reached the model',
    sent.includes(OUTSIDE) && 'a file outside the copy reached the model',
    sent.includes(SECRET) && 'the key reached the model',
    existsSync(join(head, 'written')) && 'it wrote to the copy',
    !headers.includes(SECRET) && 'the key was not used',
    good && !/effort":"high"/.test(sent) && 'the effort was not passed on',
    good && !sent.includes('DIFF-TEXT') && 'it could not read the diff',
    good && !sent.includes(SOURCE) && 'it could not read the copy',
    good && reply.answer?.findings[0]?.title !== ANSWER.findings[0].title && 'the finding was lost',
  ].filter(Boolean);
}

/** One entry for each start of the CLI. A run that we ended has no exit code. */
function record(agent, name, log, bench, model) {
  const runs = [];
  for (const line of readFileSync(log, 'utf8').trim().split('\n')) {
    const { started, stream, text, ...end } = JSON.parse(line);
    if (started) runs.push({ code: null, usage: null, stdout: '', stderr: '' });
    else if (stream) runs.at(-1)[stream] += text;
    else Object.assign(runs.at(-1), end);
  }
  const lined = runs.map((run) => ({ ...run, stdout: run.stdout.split('\n').filter(Boolean) }));
  const scrubbed = JSON.stringify({ package: AGENT_PACKAGES[agent], runs: lined }, null, 1)
    .replaceAll(bench.top, '/case')
    .replaceAll(shared.top, '/run')
    .replaceAll(scratch, '/install')
    .replaceAll(bench.top.slice(1), 'case')
    .replaceAll(shared.top.slice(1), 'run')
    .replaceAll(model.url, 'http://stand-in.invalid');
  writeFiles(FIXTURES, { [`${agent}/${name}.json`]: `${scrubbed}\n` });
}
