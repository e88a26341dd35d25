import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { reviewFormat } from '../../../src/domain/answer.js';
import { AGENT_PACKAGES, reasonOf } from '../../../src/providers/process/agent-cli.js';
import { createProvider } from '../../../src/providers/provider.js';
import { ANSWER, CASES, FIXTURES } from './agent-cases.js';
import { makeBench, SECRET, writeFiles } from './support.js';

let bench;
beforeEach(() => (bench = makeBench()));
afterEach(() => bench.remove());

const REPLAY = readFileSync(new URL('replay.sh', import.meta.url), 'utf8');
const AGENTS = [
  ['claude-code', 'ANTHROPIC_API_KEY'],
  ['codex', 'CODEX_API_KEY'],
  ['copilot', 'COPILOT_GITHUB_TOKEN'],
];
const recording = (agent, name) => JSON.parse(readFileSync(join(FIXTURES, agent, `${name}.json`)));
const runsOf = (agent, name) => recording(agent, name).runs;
const aRun = (more) => ({ code: 0, stdout: [], stderr: '', ...more });

/** Asks an agent whose program is a fake that prints `runs`, one for each start. */
async function ask(type, runs, { spec, env, ...question } = {}) {
  const bin = join(bench.top, 'bin');
  writeFiles(bin, runs ? { claude: REPLAY, codex: REPLAY, copilot: REPLAY } : {});
  for (const [index, { stdout, stderr, code, usage }] of (runs ?? []).entries()) {
    const printed = { stdout: stdout.map((line) => `${line}\n`).join(''), stderr, code: `${code}` };
    writeFiles(join(bin, `${index}`), {
      ...printed,
      ...(usage && { usage: JSON.stringify(usage) }),
    });
  }

  const reply = await createProvider(
    { type, model: null, baseUrl: null, apiKeyEnv: null, env: [], timeout: 60, ...spec },
    bench.context({ PATH: `.:${bin}`, [new Map(AGENTS).get(type)]: SECRET, ...env }),
  ).ask(bench.question({ format: reviewFormat, ...question }));

  const folders = (runs ?? []).map((_, index) => join(bin, `${index}`, 'seen'));
  const starts = folders.filter((folder) => existsSync(folder)).map(startIn);
  return { reply, starts, last: starts.at(-1) };
}

function startIn(folder) {
  const texts = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  const { args = '', env = '', ...rest } = Object.fromEntries(texts);
  const variables = env.split('\n').map((line) => line.split(/=(.*)/, 2));
  return { ...rest, args: args.split('\n'), env: Object.fromEntries(variables) };
}

test.each(CASES)('what $agent printed for $name ends as $ends', async ({ agent, name, ends }) => {
  const recorded = recording(agent, name);
  expect(recorded.package).toBe(AGENT_PACKAGES[agent]);
  const { reply, starts } = await ask(agent, recorded.runs);
  expect(reply.reason ?? reply.kind).toBe(ends);
  expect(starts).toHaveLength(recorded.runs.length);
});

describe.each(AGENTS)('%s', (agent, key) => {
  test('gets the prompt on stdin, the diff by path, an empty home and no token', async () => {
    const env = { HOME: bench.top, GITHUB_TOKEN: 'job', UNNAMED: 'x', NAMED: 'y' };
    const spec = { model: 'the-model', effort: 'high', env: ['HOME', 'GITHUB_TOKEN', 'NAMED'] };
    const { reply, last } = await ask(agent, runsOf(agent, 'good'), { env, spec });

    expect(reply.answer.findings).toMatchObject([{ title: ANSWER.findings[0].title }]);
    expect(last.stdin).toMatch(/^RULES\n\nBRIEF\n.*\nINSTRUCTION/s);
    expect(last.stdin).not.toContain('DIFF-TEXT');
    expect(last.diff).toContain('DIFF-TEXT');
    expect(last.config ?? last.args).toContain(dirname(last.diffPath));
    expect([...last.args, last.env.COPILOT_MODEL]).toContain('the-model');
    expect(last.config ?? last.args.join(' ')).toMatch(/effort( = "| )high/);
    expect(last.cwd === bench.head).toBe(agent !== 'codex');
    expect(last.home).toBe('');
    expect(last.env).toMatchObject({ [key]: SECRET, NAMED: 'y', PATH: join(bench.top, 'bin') });
    expect(last.env).not.toHaveProperty('GITHUB_TOKEN');
    expect(last.env).not.toHaveProperty('UNNAMED');
    expect(readdirSync(bench.workFolder)).toEqual([]);
  });

  test('is not installed, with the package to install', async () => {
    expect((await ask(agent, null)).reply).toMatchObject({
      reason: 'not-installed',
      detail: expect.stringContaining(AGENT_PACKAGES[agent]),
    });
  });

  test.each([
    ['no key', { env: { [key]: '' } }],
    ["the job's token as a key", { env: { GH_TOKEN: 'job' }, spec: { apiKeyEnv: 'GH_TOKEN' } }],
  ])('is not started with %s', async (_, options) => {
    const { reply, starts } = await ask(agent, [], options);
    expect([reply.reason, starts, bench.usages]).toEqual(['no-credentials', [], []]);
  });

  test('F1: has not answered by exiting with 0', async () => {
    expect((await ask(agent, [aRun(), aRun()])).reply.reason).toBe('invalid-answer');
  });

  test('F5: has not answered if it then crashes, and its stderr is masked', async () => {
    const runs = runsOf(agent, 'good');
    Object.assign(runs.at(-1), { code: 3, stderr: `panic ${SECRET}` });
    expect((await ask(agent, runs)).reply).toMatchObject({
      reason: 'crashed',
      detail: expect.stringMatching(/code 3.*panic \*\*\*$/),
    });
  });

  test('is ended at its deadline', async () => {
    const { reply } = await ask(agent, [aRun({ code: null })], { spec: { timeout: 0.2 } });
    expect(reply.reason).toBe('timeout');
  });
});

test.each([
  ['claude-code', { tokens: { input: expect.any(Number) }, usd: expect.any(Number) }],
  ['codex', { tokens: { input: 300, cacheRead: 700, cacheWrite: 0, output: 50 }, usd: null }],
  ['copilot', { tokens: { cacheRead: 700, cacheWrite: 0 }, usd: null }],
])('%s reports what it used', async (agent, usage) => {
  await ask(agent, runsOf(agent, 'good'));
  expect(bench.usages).toMatchObject([usage]);
});

describe('claude-code', () => {
  const good = () => runsOf('claude-code', 'good');

  test('prefers a subscription to an API key, and takes a base URL with or without /v1', async () => {
    const env = { CLAUDE_CODE_OAUTH_TOKEN: 'mine', ANTHROPIC_BASE_URL: 'http://127.0.0.1:1/v1' };
    const { last } = await ask('claude-code', good(), { env });
    expect(last.env).toMatchObject({ ...env, ANTHROPIC_BASE_URL: 'http://127.0.0.1:1' });
    expect(last.env).not.toHaveProperty('ANTHROPIC_API_KEY');
  });

  test('needs no key to sign in to a cloud', async () => {
    const env = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_USE_BEDROCK: '1' };
    const spec = { env: ['CLAUDE_CODE_USE_BEDROCK'] };
    expect((await ask('claude-code', good(), { env, spec })).reply.kind).toBe('answered');
  });

  test('has not answered if it was denied the diff', async () => {
    const denials = { permission_denials: [{ tool_input: { file_path: '$DIFF' } }] };
    const stdout = [JSON.stringify({ ...JSON.parse(good()[0].stdout[0]), ...denials })];
    expect((await ask('claude-code', [aRun({ stdout })])).reply.reason).toBe('crashed');
  });
});

test('codex is not asked, or paid, where its sandbox cannot read', async () => {
  const probe = aRun({ code: 1, stderr: 'bwrap: setting up uid map: Permission denied' });
  const { reply, starts } = await ask('codex', [probe, runsOf('codex', 'good')[1]]);
  expect(reply).toMatchObject({ reason: 'crashed', detail: expect.stringMatching(/read.*bwrap/) });
  expect([starts.length, bench.usages]).toEqual([1, []]);
});

describe('copilot', () => {
  const proseThenGood = () => [runsOf('copilot', 'prose')[0], ...runsOf('copilot', 'good')];

  test('is given the schema, and the whole question again in its one repair', async () => {
    const { reply, starts } = await ask('copilot', proseThenGood());
    expect(reply.kind).toBe('answered');
    expect(starts[0].stdin).toContain(JSON.stringify(reviewFormat.schema));
    expect(starts[1].stdin).toContain(`${starts[0].stdin}\n\nYour first reply could not be used`);
    expect(bench.usages).toHaveLength(2);
  });

  test('gets no repair once the budget is spent', async () => {
    const { reply, starts } = await ask('copilot', proseThenGood(), { onUsage: () => false });
    expect([reply.reason, starts.length]).toEqual(['budget', 1]);
  });

  test('sends no GitHub token to another server, and cannot be told to allow all', async () => {
    const { last } = await ask('copilot', runsOf('copilot', 'good'), {
      env: { COPILOT_ALLOW_ALL: 'true' },
      spec: { baseUrl: 'http://127.0.0.1:1', env: ['COPILOT_ALLOW_ALL', 'COPILOT_GITHUB_TOKEN'] },
    });
    expect(last.env).toMatchObject({ COPILOT_ALLOW_ALL: 'false', COPILOT_OFFLINE: 'true' });
    expect(Object.values(last.env)).not.toContain(SECRET);
  });
});

test.each([
  [429, 'enforced_spend_limit_reached', 'quota'],
  [429, "You've hit your weekly limit", 'quota'],
  [429, 'Rate limit exceeded. Ask for a quota increase.', 'rate-limit'],
  [504, 'The request took too long', 'unavailable'],
  [404, 'No such model', 'request-rejected'],
  [null, 'Incomplete response returned, reason: content_filter', 'refused'],
  [null, 'Error: No authentication information found.', 'no-credentials'],
  [null, 'stream disconnected before completion', 'unavailable'],
  [null, 'Something new', 'crashed'],
])('status %s with %j is %s', (status, words, reason) => {
  expect(reasonOf(status, words)).toBe(reason);
});
