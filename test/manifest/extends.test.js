import { describe, expect, test } from '@jest/globals';
import { sha256 } from '../../src/util/hash.js';
import { parseExtends } from '../../src/manifest/load.js';
import { exactly, load, panelOf, PARENT, PATH, refusalOf, reviewerOf, seated } from './support.js';

describe('the input', () => {
  test.each([
    ['acme/rules', 'acme/rules', '.github/rollcall.yml', null],
    [' acme/.github@v1 ', 'acme/.github', '.github/rollcall.yml', 'v1'],
    ['acme/rules/ci/base.yml@release/2', 'acme/rules', 'ci/base.yml', 'release/2'],
  ])('%s is read', (input, repository, path, ref) => {
    expect(parseExtends(input)).toEqual({ repository, path, ref });
  });

  test.each(['', 'acme', 'acme/..', 'a/b/../c.yml', 'a/b@', 'a/b@x y', 'https://localhost/a/b'])(
    '%j is refused with the right form',
    (input) => {
      expect(() => parseExtends(input)).toThrow('owner/repo[/path][@ref]');
    },
  );
});

const ORGANISATION = `version: 1
providers:
  org: { type: anthropic, model: m, timeout: 30, api-key-env: ORG_KEY }
reviewers:
  security: { provider: org }
  lint.js: { sarif: a.sarif }
budget: { tokens: 100 }
escalate: [{ to: deep, touches: ["auth/**"] }]
always: [security]
`;
const locking = (keys) => `${ORGANISATION}locked: [${keys}]`;

describe('a parent', () => {
  test('lies under the repository, and is pinned in provenance', async () => {
    const { settings, provenance } = await load('budget: { usd: 1 }', ORGANISATION);
    expect(settings.budget).toEqual({ usd: 1, tokens: 100, prUsd: null });
    expect(provenance.extends).toEqual({ source: PARENT, sha256: sha256(ORGANISATION) });
  });

  test('holds when the repository has no manifest', async () => {
    expect((await load(null, ORGANISATION)).settings.budget.tokens).toBe(100);
  });

  test.each([
    ['{ model: n }', { type: 'anthropic', model: 'n', timeout: 30 }],
    ['{ type: openai, model: n }', { type: 'openai', timeout: 600, apiKeyEnv: null }],
  ])('has its provider merged with %s only if the type stays', async (entry, spec) => {
    const parent = ORGANISATION.replace('always: [security]', '');
    const panel = await panelOf(`providers: { org: ${entry} }`, { parent });
    expect(reviewerOf(panel, 'security').provider).toMatchObject(spec);
  });

  test.each([
    ['version: 1\ndefault-panel: depe', `${PARENT}, line 2: unknown panel`],
    ['version: 1\nlocked: [failon]', `${PARENT}, line 2: unknown key to lock "failon". Did you`],
    ['locked: [reviewers.securty]', 'Did you mean "reviewers.security"?'],
    ['', `${PARENT}: the file is empty`],
  ])('is named in its own problems: %j', async (parent, message) => {
    expect(await refusalOf('version: 1', parent)).toContain(message);
  });

  test('keeps the rules that still name a panel, and a note tells of the rest', async () => {
    const panels = (name) =>
      `panels: { a: { reviewers: [tests] }, ${name}: { reviewers: [tests] } }`;
    expect((await load(panels('deep'), ORGANISATION)).definition.escalate).toHaveLength(1);
    expect((await load(panels('b'), ORGANISATION)).notes).toEqual([
      expect.stringContaining('inherited escalation'),
    ]);
  });

  test('may be the very file that extends it', async () => {
    const both = locking('providers, reviewers, escalate, ignore, budget');
    expect((await load(both, both)).notes).toEqual([]);
  });
});

describe('locked', () => {
  test.each([
    ['fail-on', 'fail-on: never'],
    ['ignore', 'ignore: ["**"]'],
    ['budget.tokens', 'budget: { tokens: 101 }'],
    ['budget.usd', 'budget: { usd: 1 }'],
    ['reviewers', 'reviewers: { mine: {} }'],
    ['reviewers.tests', 'reviewers: { tests: { required: false } }'],
    ['reviewers.lint.js.sarif', 'reviewers: { lint.js: { check: secrets } }'],
    ['panels', 'panels: { standard: { reviewers: [secrets] } }'],
    ['escalate', 'panels: { standard: { reviewers: [secrets] } }'],
    ['default-panel', 'panels: { mine: { reviewers: [secrets] } }'],
  ])('%s refuses %s, and names the parent', async (key, content) => {
    const message = await refusalOf(content, locking(key));
    expect(message).toContain(`"${key}" is locked by ${PARENT}`);
    expect(message).toContain(PATH);
  });

  test.each([
    ['fail-on', 'fail-on: red'],
    ['budget.tokens', 'budget: { tokens: 100, usd: 1 }'],
    ['reviewers.tests', 'reviewers: { tests: { required: true }, mine: {} }'],
  ])('%s allows %s', async (key, content) => {
    expect((await load(content, locking(key))).notes).toEqual([]);
  });

  test('panels cannot be put in another order of strength', async () => {
    const [a, b] = ['a: { reviewers: [secrets] }', 'b: { reviewers: [tests] }'];
    const parent = `panels: { ${a}, ${b} }\nlocked: [panels]`;
    expect(await refusalOf(`panels: { ${b}, ${a} }`, parent)).toContain('"panels" is locked');
  });

  test("cannot be lifted by the repository's own list", async () => {
    expect(await refusalOf('locked: []\nfail-on: never', locking('fail-on'))).toMatch(/line 2/);
  });
});

describe('always', () => {
  test.each([
    ['version: 1', 'offline'],
    ['always: []', 'quick'],
    ['panels: { mine: { reviewers: [secrets] } }', 'mine'],
    ['providers: { org: { price: { input: 1, output: 2 }, timeout: 90 } }', 'standard'],
  ])('with %s, the reviewer sits on %s', async (content, name) => {
    const panel = await panelOf(content, { parent: ORGANISATION, ...exactly(name) });
    expect(seated(panel)).toContain('security');
  });

  test.each([
    'reviewers: { security: { required: false } }',
    'reviewers: { security: { paths: [nothing] } }',
    'reviewers: { security: { provider: default } }',
    'reviewers: { security: { check: secrets } }',
    'providers: { org: { base-url: "http://127.0.0.1" } }',
    'providers: { org: { type: command, command: [x] } }',
  ])('refuses %s', async (content) => {
    expect(await refusalOf(content, ORGANISATION)).toContain(`${PARENT} lists "security"`);
  });

  test('guards the default provider of a built-in lens', async () => {
    const content = 'providers: { default: { type: command, command: [x] } }';
    expect(await refusalOf(content, 'always: [tests]')).toContain('its provider "default"');
  });
});
