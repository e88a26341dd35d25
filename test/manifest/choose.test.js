import { describe, expect, test } from '@jest/globals';
import { listPrice } from '../../src/manifest/prices.js';
import { VENDORS } from '../../src/manifest/providers.js';
import fc from 'fast-check';
import { CHECKS } from '../../src/domain/manifest.js';
import { REVIEWER_LENSES } from '../../src/manifest/lenses.js';
import { aFile, exactly, panelOf, reviewerOf, seated } from './support.js';

const KEYED = { ANTHROPIC_API_KEY: 'x' };
const locking = aFile('a.go', ['+var mu sync.Mutex']);

describe('built-in panels', () => {
  test.each([
    ['offline', [], false],
    ['quick', ['correctness'], false],
    ['standard', ['correctness'], true],
    ['deep', REVIEWER_LENSES.filter((lens) => lens !== 'concurrency'), true],
  ])('on a plain change %s seats the checks and %j', async (name, lenses, validated) => {
    const panel = await panelOf(null, exactly(name));
    expect(seated(panel)).toEqual([...CHECKS, ...lenses]);
    expect(panel.validator !== null).toBe(validated);
  });

  test('a lens that the manifest names sits on standard, where its signal shows', async () => {
    const named = 'reviewers: { tests: {}, concurrency: {}, types: {} }';
    expect(reviewerOf(await panelOf(named), 'concurrency').leftOut).toBe(
      'the change shows no concurrency signal',
    );
    expect(seated(await panelOf(named, { files: [locking] }))).toEqual([
      ...CHECKS,
      'correctness',
      'tests',
      'concurrency',
    ]);
  });

  test.each([
    [null, ['README.md', 'docs/a.rst'], {}, 'quick'],
    [null, ['README.md', 'a.ts'], {}, 'standard'],
    [null, ['AGENTS.md'], {}, 'standard'],
    [null, ['src/prompts/a.md'], {}, 'standard'],
    [null, ['README.md'], { asked: ['standard'] }, 'standard'],
    ['reviewers: { house: {} }', ['README.md'], {}, 'standard'],
    ['escalate: [{ to: standard, touches: [README.md] }]', ['README.md'], {}, 'standard'],
  ])('with %j, a change of %j and %j gets %s', async (content, paths, request, name) => {
    const files = paths.map((path) => aFile(path, ['+Words.']));
    expect((await panelOf(content, { files, ...request })).name).toBe(name);
  });

  test.each([
    ['own panel', 'panels: { p: { reviewers: [concurrency] } }', true],
    ['own paths', 'reviewers: { concurrency: { paths: ["src/**"] } }', true],
    ['always', 'always: [concurrency]', true],
    ['another provider', 'reviewers: { concurrency: { provider: default } }', false],
    [
      'own panel and signals',
      'panels: { p: { reviewers: [concurrency] } }\nreviewers: { concurrency: { signals: [ci] } }',
      false,
    ],
  ])('with %s, a lens sits on a plain change: %s', async (_, content, sits) => {
    expect(seated(await panelOf(content)).includes('concurrency')).toBe(sits);
  });

  test.each([
    ['house: {}', 'house'],
    ['types: { sarif: tsc.sarif }', 'types'],
    ['secrets: { provider: default }', 'secrets'],
  ])('"%s" is new, and joins all but offline', async (entry, name) => {
    const sits = async (panel) =>
      seated(await panelOf(`reviewers: { ${entry} }`, exactly(panel))).includes(name);
    const all = await Promise.all(['offline', 'quick', 'standard', 'deep'].map(sits));
    expect(all).toEqual([false, true, true, true]);
  });
});

describe('reviewers and providers', () => {
  test('a reviewer keeps its lens when only its provider changes', async () => {
    const panel = await panelOf(`
providers: { main: { type: command, command: [node, r.js], timeout: 0.5 } }
reviewers:
  correctness: { provider: main, fallback: default }
  house: { required: false, paths: ["db/**"] }
  own: { prompt: ./review/own.md }`);
    expect(reviewerOf(panel, 'correctness')).toMatchObject({
      prompt: { builtin: 'correctness' },
      required: true,
      provider: { name: 'main', command: ['node', 'r.js'], timeout: 0.5, contextTokens: null },
      fallback: { name: 'default' },
    });
    expect(reviewerOf(panel, 'house')).toMatchObject({
      prompt: { builtin: 'general' },
      required: false,
      paths: ['db/**'],
    });
    expect(reviewerOf(panel, 'own').prompt).toEqual({ path: 'review/own.md' });
  });

  test.each([
    [{}, 'standard', { type: 'none' }],
    [{ ...KEYED, OPENAI_API_KEY: 'x' }, 'quick', { type: 'anthropic', model: 'claude-haiku-5-5' }],
    [{ ANTHROPIC_API_KEY: '', OPENAI_API_KEY: 'x' }, 'standard', { model: 'gpt-6.2-sol' }],
    [
      { GEMINI_API_KEY: 'x' },
      'deep',
      { type: 'gemini', model: 'gemini-4-carbon', effort: 'high', timeout: 1200 },
    ],
    [{ OPENAI_IDENTITY_PROVIDER_ID: 'x' }, 'standard', { type: 'openai', effort: 'medium' }],
  ])('with %j the default provider of %s is %j', async (env, name, spec) => {
    const panel = await panelOf(null, { ...exactly(name), env });
    expect(reviewerOf(panel, 'correctness').provider).toMatchObject(spec);
  });

  test.each([
    ['{ model: mine }', { type: 'anthropic', model: 'mine', effort: null, price: null }],
    ['{ effort: low }', { model: 'claude-sonnet-5-6', effort: 'low' }],
    ['{ type: openai }', { type: 'openai', model: 'gpt-6.2-sol' }],
    ['{ type: codex }', { type: 'codex', model: null, contextTokens: 100_000, concurrency: 8 }],
    ['{ type: vertex, model: m, region: r, project: p }', { region: 'r', project: 'p' }],
    ['{ price: { input: 3, output: 15 } }', { price: { cacheRead: 0.3, cacheWrite: 3.75 } }],
    ['{ price: { input: 3, output: 15, cache-read: 0 } }', { price: { cacheRead: 0 } }],
    [
      '{ type: openai-compatible, model: m, base-url: "http://127.0.0.1", price: { input: 3, output: 9 } }',
      { apiKeyEnv: null, price: { cacheRead: 3, cacheWrite: 3 } },
    ],
  ])('providers.default: %s', async (entry, spec) => {
    const panel = await panelOf(`providers: { default: ${entry} }`, { env: KEYED });
    expect(panel.validator).toMatchObject(spec);
  });

  test.each([
    ['{ timeout: 5, price: { input: 9, output: 9 } }', ['default/openai', 'default/gemini']],
    ['{ model: mine }', []],
    ['{ base-url: "http://127.0.0.1" }', []],
    ['{ headers-env: { X-Team: TEAM } }', []],
    ['{ type: anthropic }', []],
  ])('with three keys, providers.default: %s is followed by %j', async (entry, names) => {
    const env = { ...KEYED, OPENAI_API_KEY: 'x', GEMINI_API_KEY: 'x' };
    const { next } = (await panelOf(`providers: { default: ${entry} }`, { env })).validator;
    const others = [next, next?.next].filter(Boolean);
    expect(others.map(({ name }) => name)).toEqual(names);
    expect(others.filter(({ timeout, price }) => timeout !== 5 || price.input === 9)).toEqual([]);
  });

  test('every default model has a price', () => {
    const models = VENDORS.flatMap(({ type, models }) =>
      Object.values(models).map((model) => [type, model]),
    );
    expect(models.filter((model) => listPrice(...model) === null)).toEqual([]);
  });

  test('an own panel uses the standard model, whatever its name, and seats a name once', async () => {
    const content = 'panels: { deep: { reviewers: [tests, tests], runs: 3, quorum: 2 } }';
    expect(await panelOf(content, { env: KEYED })).toMatchObject({
      runs: 3,
      quorum: 2,
      validator: null,
      reviewers: [{ provider: { model: 'claude-sonnet-5-6' } }],
    });
  });
});

describe('a dollar budget', () => {
  const budgeted = (reviewer, panel = '', budget = 'usd: 1') => `
budget: { ${budget} }
providers: { free: { type: command, command: [x] }, paid: { type: openai, model: m } }
reviewers: { r: { ${reviewer} } }
panels: { p: { reviewers: [secrets, r], ${panel} } }`;

  test.each([
    ['provider', budgeted('provider: paid')],
    ['fallback', budgeted('provider: free, fallback: paid')],
    ['validator', budgeted('provider: free', 'validator: paid')],
    ['provider, for a pull request too', budgeted('provider: paid', '', 'pr-usd: 1')],
  ])('needs a price on the %s', async (_, content) => {
    await expect(panelOf(content)).rejects.toThrow(/"providers\.paid" a "price/);
  });

  test.each([
    ['a command', budgeted('provider: free')],
    ['a default with no key', budgeted('provider: default')],
    ['a reviewer that is left out', budgeted('provider: paid, signals: [ci]')],
    ['a token budget', budgeted('provider: paid', '', 'tokens: 1')],
  ])('asks no price of %s', async (_, content) => {
    expect((await panelOf(content)).name).toBe('p');
  });
});

describe('the choice', () => {
  const PANELS = `panels:
  low: { reviewers: [secrets] }
  mid: { reviewers: [secrets] }
  top: { reviewers: [secrets] }
`;
  const files = [aFile('lib/b.ts', ['+a', '-b'], { previousPath: 'auth/b.ts' }), locking];
  const request = { files, referencingFiles: async () => 7 };

  test.each([
    ['touches: ["docs/**", "lib/**"]', 'touches lib/**'],
    ['touches: ["auth/**"]', 'touches auth/**'],
    ['signals: [ci, concurrency]', 'concurrency signal: Mutex in a.go'],
    ['changed-files: 2', '2 changed files (at least 2)'],
    ['changed-lines: 3', '3 changed lines (at least 3)'],
    ['referencing-files: 7', '7 referencing files (at least 7)'],
    ['touches: [a.go], changed-files: 1', '2 changed files (at least 1) and touches a.go'],
  ])('%s raises the panel and says why', async (rule, why) => {
    const panel = await panelOf(`${PANELS}escalate: [{ to: top, ${rule} }]`, request);
    expect(panel).toMatchObject({ name: 'top', why });
  });

  test.each([
    'touches: ["lib/**", "!lib/b.ts"]',
    'signals: [ci]',
    'changed-files: 3',
    'changed-lines: 4',
    'referencing-files: 8',
    'touches: [a.go], changed-files: 3',
  ])('%s does not', async (rule) => {
    const panel = await panelOf(`${PANELS}escalate: [{ to: top, ${rule} }]`, request);
    expect(panel).toMatchObject({ name: 'low', why: 'the default' });
  });

  test.each([
    'default-panel: top\nescalate: [{ to: top, referencing-files: 1 }]',
    'escalate: [{ to: top, referencing-files: 1 }, { to: top, changed-files: 1 }]',
    'escalate: [{ to: top, referencing-files: 1, changed-files: 9 }]',
  ])('the census is not started when it cannot raise: %s', async (rules) => {
    let calls = 0;
    await panelOf(PANELS + rules, { referencingFiles: async () => ++calls });
    expect(calls).toBe(0);
  });

  test('the strongest of default, requests and rules sits', async () => {
    const order = ['low', 'mid', 'top'];
    const name = fc.constantFrom(...order);
    const rule = fc.record({ to: name, 'changed-files': fc.constantFrom(1, 2) });
    await fc.assert(
      fc.asyncProperty(name, fc.array(name), fc.array(rule), async (start, asked, rules) => {
        const content = `${PANELS}default-panel: ${start}\nescalate: ${JSON.stringify(rules)}`;
        const fired = rules.filter((one) => one['changed-files'] === 1).map(({ to }) => to);
        const strongest = order.findLast((one) => [start, ...asked, ...fired].includes(one));
        expect((await panelOf(content, { asked })).name).toBe(strongest);
      }),
      { seed: 1 },
    );
  });

  test('a request ignores letter case, and a wrong name gets the nearest and the list', async () => {
    expect(await panelOf(null, { asked: ['DEEP'] })).toMatchObject({
      name: 'deep',
      why: 'asked for',
    });
    await expect(panelOf(null, { asked: ['depe'] })).rejects.toThrow(
      'Unknown panel "depe". Did you mean "deep"? Known: offline, quick, standard, deep.',
    );
  });

  test("an author's panel replaces the default, and rules still raise it", async () => {
    const content = `${PANELS}default-panel: mid
authors: { "Dependabot[bot]": low }
escalate: [{ to: top, changed-files: 2 }]`;
    const author = 'dependabot[bot]';
    expect((await panelOf(content, { author })).name).toBe('low');
    expect((await panelOf(content, { author: 'constructor' })).name).toBe('mid');
    expect((await panelOf(content, { author, files })).name).toBe('top');
  });

  const sensitive = (added) => [aFile('src/auth/a.ts', ['+x'], { added })];
  test.each([
    ['version: 1', 1, 'standard'],
    ['version: 1', 500, 'standard'],
    ['default-panel: quick', 1, 'standard'],
    ['default-panel: offline', 500, 'offline'],
    ['default-panel: offline\nescalate: [{ to: quick, signals: [auth] }]', 1, 'quick'],
    ['escalate: []', 500, 'standard'],
    ['panels: { a: { reviewers: [tests] }, standard: { reviewers: [tests] } }', 500, 'a'],
  ])('with %j, %i lines of auth code get %s', async (content, lines, name) => {
    expect((await panelOf(content, { files: sensitive(lines) })).name).toBe(name);
  });
});
