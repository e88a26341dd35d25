// Runs the built CLI against llama.cpp, and compares each seat with what the server really sent.
//
//   node test/manual/local-model.js LLAMA_SERVER MODEL.gguf OUT [SCENARIO...]
//
// OUT gets each scenario's record, output and exchanges, and the server's log. Exits 1 if a seat
// differs from the recording. MAX_TOKENS limits each reply.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ajv } from 'ajv';
import { stringify } from 'yaml';
import { runCli } from '../support/cli.js';
import { aRepository, removeFolders } from '../support/repository.js';
import { readStream, startRecordingProxy } from './recording-proxy.js';

const LENSES = {
  logic: 'Look for inputs that give a wrong result.',
  naming: 'Look for names that mislead.',
};

const MAX_TOKENS = Number(process.env.MAX_TOKENS ?? 2000);
const ENDLESS = () => ({ ignore_eos: true });
const ONE_WORD = { stop: [' '] };

/**
 * `add` gives fields that the proxy adds to a request. `provokes` is the reason that a scenario is
 * set up for: if its seat ends otherwise, it has shown nothing.
 */
const SCENARIOS = {
  'small-context': { context: 512, provokes: 'too-large' },
  'wrong-key': { wrongKey: true, provokes: 'auth' },
  'token-limit': { add: () => ({ ...ENDLESS(), max_tokens: 8 }), provokes: 'truncated' },
  prose: { add: () => ({ ...ONE_WORD, response_format: undefined }), provokes: 'invalid-answer' },
  // The server enforces the schema in the second phase. The bias makes a tiny model end its lists.
  schema: {
    reviewers: ['logic', 'naming'],
    add: ({ tools }) => (tools ? ONE_WORD : { logit_bias: [[']', 100]] }),
  },
  ordinary: {},
  deadline: { add: ENDLESS, timeout: 2, provokes: 'timeout' },
  'server-dies': { add: ENDLESS, dies: true, provokes: 'unavailable' },
};

// On a plain CPU, replies come faster without flash attention and half floats.
const FLAGS = `--host 127.0.0.1 --offline --threads 1 --parallel 1 --seed 1
  --flash-attn off --cache-type-k f32 --cache-type-v f32`.split(/\s+/);

const [program, model, out, ...chosen] = process.argv.slice(2);
if (!out || chosen.some((name) => !Object.hasOwn(SCENARIOS, name))) {
  console.error('Usage: node test/manual/local-model.js LLAMA_SERVER MODEL.gguf OUT [SCENARIO...]');
  console.error(`Scenarios: ${Object.keys(SCENARIOS).join(', ')}`);
  process.exit(2);
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function startLlama(context) {
  const [port, key] = [await freePort(), randomUUID()];
  const args = ['--model', model, '--port', port, '--api-key', key, '--ctx-size', context];
  const logPath = join(out, `server-${context}.log`);
  const log = openSync(logPath, 'w');
  const child = spawn(program, [...args.map(String), ...FLAGS], { stdio: ['ignore', log, log] });
  closeSync(log);
  await once(child, 'spawn');
  const ended = once(child, 'exit');
  const stop = () => {
    child.kill('SIGKILL');
    return ended;
  };
  while (!(await fetch(`http://127.0.0.1:${port}/health`).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.signalCode !== null) {
      throw new Error(`The server ended before it was ready; see ${logPath}.`);
    }
    await sleep(200);
  }
  return { port, key, stop, serves: (wanted) => wanted === context && !child.killed };
}

let running = null;

/** Scenarios share a server where they can, and so the prompt that it has already read. */
async function llamaFor({ context = 4096 }) {
  if (!running?.serves(context)) {
    await running?.stop();
    running = await startLlama(context);
  }
  return running;
}

function aChange({ reviewers = ['logic'], timeout = 900 }, url) {
  const local = {
    type: 'openai-compatible',
    model: 'local',
    'base-url': `${url}/v1`,
    'api-key-env': 'LOCAL_KEY',
    concurrency: 1,
    timeout,
    price: { input: 0, output: 0 },
  };
  const mean = (body) => `export function mean(total, count) {\n${body}}\n`;
  const repository = aRepository({
    '.github/rollcall.yml': stringify({
      version: 1,
      providers: { local },
      reviewers: Object.fromEntries(
        reviewers.map((name) => [name, { provider: 'local', prompt: `${name}.md` }]),
      ),
      panels: { main: { reviewers } },
    }),
    ...Object.fromEntries(reviewers.map((name) => [`${name}.md`, LENSES[name]])),
    'mean.js': mean('  if (count === 0) return 0;\n  return total / count;\n'),
  });
  repository.branch('change');
  repository.commit({ 'mean.js': mean('  return total / count;\n') });
  return repository.root;
}

/** The answer in a reply, if it fits the schema that the seat's requests gave. */
function answerIn(text, exchanges) {
  const { content } = exchanges[0].request.messages.at(-1);
  const prompt = typeof content === 'string' ? content : content[0].text;
  const schema = JSON.parse(/JSON Schema:\n(.+)/.exec(prompt)[1]);
  try {
    const json = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
    const named = ({ path, title }) => path !== '' && title.trim() !== '';
    return new Ajv().validate(schema, json) && json.findings.every(named) ? json : null;
  } catch {
    return null;
  }
}

/** How a seat should have ended, from the recording alone: its reason, or its count of findings. */
function truthOf(exchanges) {
  const { status, reply, end } = exchanges.at(-1);
  const silent = (reason) => ({ outcome: 'could-not-answer', reason, findings: 0 });
  if (status === 401) return silent('auth');
  if (status === 400 && reply.includes('exceed_context_size_error')) return silent('too-large');
  if (status >= 400) return silent(status < 500 ? 'request-rejected' : 'unavailable');
  const { text, finish, error } = readStream(reply);
  if (error || !finish) return silent(end === 'client-left' ? 'timeout' : 'unavailable');
  if (finish === 'length') return silent('truncated');
  const answer = answerIn(text, exchanges);
  if (!answer) return silent('invalid-answer');
  return { outcome: 'answered', reason: null, findings: answer.findings.length };
}

function checkSeat(seat, exchanges) {
  assert.ok(exchanges.length > 0, `${seat.id} sent nothing`);
  const { outcome, reason, findings, tokens } = seat;
  assert.deepEqual({ outcome, reason, findings }, truthOf(exchanges));

  const usages = exchanges.flatMap(({ reply }) => readStream(reply).usage ?? []);
  const sum = (count) => usages.reduce((total, usage) => total + count(usage), 0);
  const cacheRead = sum((usage) => usage.prompt_tokens_details?.cached_tokens ?? 0);
  const input = sum((usage) => usage.prompt_tokens) - cacheRead;
  const output = sum((usage) => usage.completion_tokens);
  const none = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  assert.deepEqual(tokens ?? none, { ...none, input, cacheRead, output });
}

function describe({ request, status, reply, end }) {
  const offered = request.tools ? 'tools' : request.response_format ? 'schema' : 'plain';
  const { finish, error } = readStream(reply);
  return `${offered}: ${status ?? 'no reply'} ${error ? 'error' : (finish ?? end)}`;
}

async function play(scenario, folder) {
  mkdirSync(folder, { recursive: true });
  const llama = await llamaFor(scenario);
  const proxy = await startRecordingProxy(llama.port, {
    add: (request) => ({ max_tokens: MAX_TOKENS, ...scenario.add?.(request) }),
    onData({ reply }) {
      if (scenario.dies && readStream(reply).text !== '') void llama.stop();
    },
  });
  const key = scenario.wrongKey ? randomUUID() : llama.key;
  let run;
  try {
    run = await runCli(['review', '--base', 'main', '--out', folder], {
      cwd: aChange(scenario, proxy.url),
      env: { LOCAL_KEY: key },
    });
  } finally {
    await proxy.stop();
    removeFolders();
  }
  writeFileSync(join(folder, 'output.txt'), run.log);
  writeFileSync(join(folder, 'exchanges.json'), JSON.stringify(proxy.exchanges, null, 2));
  assert.ok(run.code < 3, run.log);

  const saved = readFileSync(join(folder, 'record.json'), 'utf8');
  const { seats, verdict, findings } = JSON.parse(saved);
  assert.equal(seats.length, scenario.reviewers?.length ?? 1);
  for (const seat of seats) {
    const own = proxy.exchanges.filter(({ request }) =>
      JSON.stringify(request.messages).includes(LENSES[seat.reviewer]),
    );
    console.log(`  ${seat.id}: ${seat.reason ?? `answered with ${seat.findings} findings`}`);
    console.log(`    server: ${own.map(describe).join('; ')}`);
    if (seat.detail) console.log(`    detail: ${seat.detail}`);
    checkSeat(seat, own);
    if (scenario.provokes) assert.equal(seat.reason, scenario.provokes);
  }

  const blocked = findings.some(({ severity }) => severity === 'red');
  const silent = seats.some(({ outcome }) => outcome !== 'answered');
  const due = blocked ? ['fail', 1] : silent ? ['incomplete', 2] : ['pass', 0];
  assert.deepEqual([verdict, run.code], due);
  assert.ok(!(saved + run.log).includes(key), 'The key was written out.');
  return verdict;
}

for (const name of chosen.length > 0 ? chosen : Object.keys(SCENARIOS)) {
  console.log(name);
  try {
    console.log(`  ok, ${await play(SCENARIOS[name], resolve(out, name))}`);
  } catch (error) {
    console.log(`  WRONG: ${error.message}`);
    process.exitCode = 1;
  }
}
await running?.stop();
