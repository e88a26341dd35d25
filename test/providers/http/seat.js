import { afterAll, jest } from '@jest/globals';
import { reviewFormat } from '../../../src/domain/answer.js';
import { createProvider } from '../../../src/providers/provider.js';
import { startModel } from '../../support/model/server.js';

// The provider is loaded with its first question, and so gets pauses that take no time.
jest.unstable_mockModule('node:timers/promises', () => ({
  setTimeout: () => new Promise((done) => setTimeout(done, 1)),
}));

export const KEY = ['made', 'up', 'key', '0123456789'].join('-');
export const CLEAN = { findings: [], good: [] };
export const FINDING = {
  path: 'src/a.ts',
  startLine: 1,
  endLine: 1,
  side: 'head',
  quote: 'export const a = 1;',
  severity: 'red',
  category: 'correctness',
  title: 'Größe is off by one 🙂',
  body: 'Callers read past the end.',
  suggestion: '',
  witness: { kind: 'trace', subject: 'a', detail: 'Expected 0.', anchors: [] },
  reference: '',
};
export const BLOCKER = { findings: [FINDING], good: [] };
export const READ = { name: 'read', input: { path: 'src/a.ts', startLine: 1, endLine: 0 } };

const GOOGLE = { GOOGLE_OAUTH_ACCESS_TOKEN: KEY };

/** Every HTTP type, and Vertex once for each of its formats. */
export const VENDORS = {
  anthropic: { model: 'claude-sonnet-5-6', env: { ANTHROPIC_API_KEY: KEY } },
  openai: { model: 'gpt-6.2-sol', env: { OPENAI_API_KEY: KEY } },
  gemini: { model: 'gemini-4-hydrogen', env: { GEMINI_API_KEY: KEY } },
  'openai-compatible': { model: 'local', apiKeyEnv: 'LOCAL_KEY', env: { LOCAL_KEY: KEY } },
  bedrock: {
    model: 'us.anthropic.claude-sonnet-5-6',
    region: 'us-east-1',
    env: { AWS_BEARER_TOKEN_BEDROCK: KEY },
  },
  vertex: { model: 'gemini-4-hydrogen', project: 'demo', env: GOOGLE },
  'vertex-claude': { type: 'vertex', model: 'claude-sonnet-5-6', project: 'demo', env: GOOGLE },
  azure: { model: 'gpt-6.2-sol', env: { AZURE_OPENAI_API_KEY: KEY } },
};

export function treeOf(files) {
  const entries = Object.entries(files);
  return {
    paths: async () => Object.keys(files),
    read: async (path) => (Object.hasOwn(files, path) ? Buffer.from(files[path]) : null),
    search: async (wanted, { under, limit }) =>
      entries
        .filter(([path]) => under === '' || path.startsWith(`${under}/`))
        .flatMap(([path, all]) => all.split('\n').map((text, at) => ({ path, line: at + 1, text })))
        .filter(({ text }) => text.includes(wanted))
        .slice(0, limit),
  };
}

export const treesOf = (files) => ({ reviewed: treeOf(files), base: treeOf({}) });

/** A handler that gives these replies in turn, and the last one from then on. */
export const inTurn =
  (...replies) =>
  ({ index }) =>
    replies[Math.min(index, replies.length - 1)];

const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

export function closedAfterAll(server) {
  servers.push(server);
  return server;
}

/**
 * A provider in front of a stand-in of its own. `spec` and `env` may be functions of that
 * stand-in; `env` replaces the vendor's usual variables.
 */
export async function seat(vendor, handler, { spec = {}, env, server } = {}) {
  const model = closedAfterAll(await startModel(handler, server));
  const given = (value) => (typeof value === 'function' ? value(model) : value);
  const { env: usual, type = vendor, ...own } = VENDORS[vendor];
  const secrets = [];
  const provider = createProvider(
    {
      name: 'main',
      type,
      baseUrl: model.baseUrl(type),
      apiKeyEnv: null,
      headersEnv: {},
      effort: null,
      region: null,
      project: null,
      timeout: 100,
      concurrency: 8,
      contextTokens: null,
      price: null,
      ...own,
      ...given(spec),
    },
    {
      env: given(env) ?? usual,
      workFolder: '',
      addSecret: (value) => secrets.push(value),
      redact: (text) => secrets.reduce((masked, value) => masked.replaceAll(value, '***'), text),
    },
  );

  const usages = [];
  const ask = (question = {}) =>
    provider.ask({
      task: 'review',
      seat: 'correctness#1',
      rules: 'The rules.',
      brief: 'The brief.',
      diff: Buffer.from('+export const a = 1;\n'),
      instruction: 'The lens.',
      files: ['src/a.ts'],
      format: reviewFormat,
      fields: {},
      trees: treesOf({ 'src/a.ts': 'export const a = 1;\n' }),
      onReplyBegun() {},
      onUsage: (usage) => usages.push(usage) > 0,
      ...question,
    });
  return { ask, model, requests: model.requests, usages, secrets };
}

export const silent = (reason) => ({ kind: 'could-not-answer', reason });
export const ANSWERED = { kind: 'answered' };
export const FOUND = { ...ANSWERED, answer: { findings: [{ title: FINDING.title }] } };
