import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { matcher } from '../../src/util/glob.js';
import { sha256 } from '../../src/util/hash.js';
import { loadManifest } from '../../src/manifest/load.js';
import { load, panelOf, PATH, refusalOf } from './support.js';

const SAMPLE = `version: 1
providers:
  mine: { type: command, command: [node, review.js], env: [MY_KEY] }
reviewers:
  house: { provider: mine }
fail-on: amber # strict
ignore:
  - "größe/**"
`;

describe('finding the file', () => {
  const from = (files, more = {}) =>
    loadManifest({
      path: PATH,
      read: async (path) => (path in files ? Buffer.from(files[path]) : null),
      origin: 'abc1234',
      required: false,
      parent: null,
      ...more,
    });
  const YAML = '.github/rollcall.yaml';

  test('with no file the built-in default holds', async () => {
    expect(await from({})).toMatchObject({
      panelNames: ['offline', 'quick', 'standard', 'deep'],
      provenance: { source: 'built-in default', extends: null },
      settings: {
        failOn: 'red',
        census: true,
        style: { builtin: 'style' },
        budget: { usd: null, tokens: null, prUsd: null },
        overrides: { role: 'write', allowAuthor: true },
      },
    });
  });

  test('a file that was asked for must exist', async () => {
    await expect(from({}, { required: true })).rejects.toThrow(/no manifest at .*abc1234/);
  });

  test('provenance names the file, its commit and the hash of its bytes', async () => {
    expect((await from({ [PATH]: SAMPLE })).provenance).toEqual({
      source: `${PATH}@abc1234`,
      sha256: sha256(SAMPLE),
      extends: null,
    });
  });

  test.each([
    [PATH, YAML],
    [YAML, PATH],
  ])('when %s is missing, %s is read', async (path, present) => {
    expect((await from({ [present]: SAMPLE }, { path })).settings.failOn).toBe('amber');
  });

  test('with both spellings present, a note names the unused one', async () => {
    const { settings, notes } = await from({ [PATH]: 'version: 1', [YAML]: SAMPLE });
    expect(settings.failOn).toBe('red');
    expect(notes).toEqual([expect.stringContaining(`${YAML}@abc1234 is not used`)]);
  });
});

describe('files as people save them', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['a byte order mark', `\uFEFF${SAMPLE}`],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['CR', SAMPLE.replaceAll('\n', '\r')],
    ['UTF-16LE', utf16(`\uFEFF${SAMPLE}`)],
    ['UTF-16BE', utf16(`\uFEFF${SAMPLE}`).swap16()],
    ['document markers', `---\n${SAMPLE}---\n`],
    ['a quoted version', SAMPLE.replace('1', '"1"')],
    ['no version', SAMPLE.replace('version: 1\n', '')],
    ['a section with everything commented out', `${SAMPLE}panels:\n#  quick: {}\n`],
    ['odd characters in a comment', `# “a”\u00A0b\n${SAMPLE}`],
    ['a Latin-1 comment', Buffer.concat([Buffer.from('# é\n', 'latin1'), Buffer.from(SAMPLE)])],
    ['comments up to the size limit', SAMPLE + `# ${'c'.repeat(62)}\n`.repeat(4000)],
  ])('%s changes nothing', async (_, content) => {
    expect((await load(content)).definition).toEqual((await load(SAMPLE)).definition);
  });

  test.each(['', '# nothing yet\n'])('an empty file is the default, with a note', async (text) => {
    const { settings, notes } = await load(text);
    expect(settings).toEqual((await load(null)).settings);
    expect(notes).toEqual([`${PATH} is empty, so it changes nothing.`]);
  });

  test('an emoji needs no quotes, though it holds a joiner', async () => {
    const name = '\u{1F469}\u200D\u{1F3A8}';
    expect((await load(`conventions: [${name}]`)).settings.conventions).toEqual([name]);
  });

  test('anchors and merge keys share settings', async () => {
    const panel = await panelOf(`
providers:
  a: &shared { type: openai, model: one, timeout: 5 }
  default: { model: two, <<: *shared }`);
    expect(panel.validator).toMatchObject({ type: 'openai', model: 'two', timeout: 5 });
  });

  test.each([
    ['budget:\n\tusd: 1', /line 2: .*tabs/],
    ['fail-on: red\nfail-on: never', /line 2: duplicate key "fail-on"/],
    ['fail-on: red\n---\nfail-on: never', /line 3: a second document/],
    ['\nignore: [“docs/**”]', /line 2: curly quotes/],
    ['budget:\n\u00A0\u00A0usd: 1', /line 2: .*non-breaking space/],
    ['ignore: [docs\u200B/**]', /invisible character/],
    ['ignore:\n  – docs/**', /long dash/],
    ['```yaml\nversion: 1\n```', /line 1: .*code fence/],
    [Buffer.from('ignore: [größe]', 'latin1'), /not UTF-8/],
    [utf16(SAMPLE), /UTF-16 with no byte order mark/],
    [utf16(SAMPLE).swap16(), /UTF-16 with no byte order mark/],
    ['ignore:\n  - *.lock', /line 2: .*Put "\*\.lock" in quotes/],
    ['ignore:\n  - !yarn.lock', /line 2: .*Put "!yarn\.lock" in quotes/],
    ['authors: { dependabot[bot]: quick }', /line 1: this is not valid YAML/],
    ['ignore: [a', /not valid YAML/],
    ['- version: 1', /the file must hold "key: value" pairs/],
    ['version:1', /space after each colon/],
  ])('%j is refused with its cause', async (content, cause) => {
    expect(await refusalOf(content)).toMatch(cause);
  });
});

describe('problems', () => {
  test.each([
    ['version: 2', /"version" must be 1/],
    ['failon: red', /unknown key "failon"\. Did you mean "fail-on"\?/],
    ['fail-on: ambre', /Did you mean "amber"\? Known: red, amber, never/],
    ['fail-on:', /"fail-on" must be one of red, amber, never/],
    ['extends: acme/rules', /as an input in the workflow/],
    ['ignore: docs/**', /"ignore" must be a list/],
    ['ignore: ["a/**, b/**"]', /is one pattern/],
    ["ignore: ['docs\\**']", /with "\/" between folders/],
    ['census: no', /must be true or false/],
    ['budget: { usd: $2 }', /"budget\.usd" must be a number, with no quotes, unit/],
    ['budget: { usd: .inf }', /must be a number/],
    ['style: ../style.md', /path of a file from the repository's root/],
    ['__proto__: { fail-on: never }', /unknown key "__proto__"/],
    ['reviewers: { __proto__: {} }', /"__proto__" must be a name/],
    ['reviewers: { "a#1": {} }', /"a#1" must be a name/],
    ['reviewers: { Validator: {} }', /not a reviewer's name/],
    ['reviewers: { a: { provider: constructor } }', /unknown provider "constructor"/],
    ['reviewers: { a: { fallback: defualt } }', /Did you mean "default"/],
    ['reviewers: { a: { prompt: "builtin:securty" } }', /Did you mean "builtin:security"/],
    ['reviewers: { a: { prompt: "builtin:validator" } }', /unknown lens/],
    ['reviewers: { a: { check: secrets, sarif: a.sarif } }', /mixes keys for check and sarif/],
    ['reviewers: { a: { run: ruff check } }', /needs "sarif"/],
    ['reviewers: { a: { sarif: a.sarif, baseline: ./a.sarif } }', /is the report itself/],
    ['reviewers: { a: { signals: [crpyto] } }', /Did you mean "crypto"/],
    ['reviewers: { a: { paths: [] } }', /"reviewers\.a\.paths" must not be empty/],
    ['providers: { a: { model: m } }', /needs a "type"/],
    ['providers: { default: { api-key-env: KEY } }', /needs a "type"/],
    ['providers: { a: { type: anthropic } }', /needs "model"/],
    ['providers: { a: { type: openai-compatible, model: m } }', /needs "base-url"/],
    ['providers: { a: { type: openai, model: m, api-key: x } }', /Did you mean "api-key-env"/],
    ['providers: { a: { type: openai, model: m, region: eu } }', /"region" does not apply/],
    ['providers: { a: { type: openai, model: m, base-url: "http://[" } }', /not a valid URL/],
    ['providers: { a: { type: command, command: [sleep, 5] } }', /command\[1\]" must be text/],
    ['providers: { a: { type: command, command: [""] } }', /must start with a program/],
    ['providers: { a: { type: codex, timeout: 0 } }', /must be more than 0/],
    ['panels: {}', /"panels" must not be empty/],
    ['panels: { p: { reviewers: [] } }', /must not be empty/],
    ['panels: { p: { runs: 1 } }', /needs "reviewers"/],
    ['panels: { p: { reviewers: [tests], runs: 11 } }', /must be at most 10/],
    ['panels: { p: { reviewers: [tests], quorum: 2 } }', /"quorum" is 2 but "runs" is 1/],
    ['panels: { p: { reviewers: [tests], validator: tests } }', /unknown provider "tests"/],
    ['panels: { Full: { reviewers: [tests] } }', /"\/review full" is a command/],
    ['panels: { defaced: { reviewers: [tests] } }', /commit SHA/],
    ['panels: { 2: { reviewers: [tests] } }', /needs a letter/],
    ['panels: { p: { reviewers: [tests] }, P: { reviewers: [tests] } }', /only in letter case/],
    ['panels: { p: { reviewers: [tests] } }\ndefault-panel: deep', /unknown panel "deep"/],
    ['escalate: [{ to: deep }]', /needs a condition/],
    ['escalate: [{ to: depe, changed-files: 1 }]', /Did you mean "deep"/],
    ['authors: { bot: quik }', /Did you mean "quick"/],
    ['always: [secrity]', /Did you mean "security"/],
  ])('%s is refused', async (content, cause) => {
    expect(await refusalOf(content)).toMatch(cause);
  });

  test('all are listed at once, by line, with no echoes', async () => {
    const message = await refusalOf(`version: 1
providers:
  main:
    type: antropic
    modle: m
panels:
  quick:
    validator: main
    reviewers:
      - secrets
      - corectness
`);
    expect(message.split('\n').map((line) => line.replace(/ Known: .*/, ''))).toEqual([
      'The manifest has 3 problems:',
      `- ${PATH}, line 4: unknown "providers.main.type" value "antropic". Did you mean "anthropic"?`,
      `- ${PATH}, line 5: unknown key "modle". Did you mean "model"?`,
      `- ${PATH}, line 11: unknown reviewer "corectness". Did you mean "correctness"?`,
    ]);
  });

  test.each(['api-key-env: VALUE', 'api-key: VALUE', 'base-url: "https://u:VALUE@localhost"'])(
    'a key pasted as in %s is not repeated',
    async (entry) => {
      const key = ['sk', 'made', 'up'].join('-');
      const text = `providers: { a: { type: openai, model: m, ${entry.replace('VALUE', key)} } }`;
      expect(await refusalOf(text)).not.toContain(key);
    },
  );

  test('a likely misspelling of a built-in reviewer gets a note', async () => {
    const { notes } = await load('reviewers: { securty: { provider: default } }');
    expect(notes).toEqual([expect.stringContaining('Did you mean "security"?')]);
  });

  const levels = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`);
  test.each([
    ['an oversized file', `#${'x'.repeat(256 * 1024)}`, /256 KB/],
    ['an alias bomb', ['k0: &k0 [x]', ...levels].join('\n'), /too many values/],
    ['aliases of one long text', `a: [&a ${'x'.repeat(99_999)}${', *a'.repeat(99)}]`, /too many/],
    ['an alias of itself', 'ignore: &a [*a]', /"\*a"/],
    ['deep brackets', '['.repeat(200_000), /nested too deeply/],
    ['deep lists', '- '.repeat(100_000), /nested too deeply/],
    ['a flood of tokens', ']'.repeat(200_000), /too many values/],
    ['a flood of problems', `ignore: [${'1,'.repeat(900)}]`, /more than 30 problems/],
  ])('%s gets a short refusal', async (_, content, cause) => {
    const message = await refusalOf(content);
    expect(message).toMatch(cause);
    expect(message.length).toBeLessThan(5000);
  });

  test('any damage to a manifest gives a panel or a refusal, never a crash', async () => {
    const piece = fc.constantFrom(
      ...'\n\t:-,[]{}"&*!|?#',
      '  ',
      '<<: ',
      'null',
      '---',
      '&a ',
      '*a',
    );
    const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), piece);
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (edits) => {
        const text = edits.reduce(
          (sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut),
          SAMPLE,
        );
        const outcome = await panelOf(text).catch((error) => error);
        expect(['standard', 'CouldNotRun']).toContain(outcome.name);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('settings', () => {
  test('each is read, and a partial block keeps its other defaults', async () => {
    const { settings } = await load(`
conventions: [RULES.md]
decisions: []
style: ./.github/style.md
census: false
budget: { pr-usd: 10, tokens: 5 }
overrides: { allow-author: false }`);
    expect(settings).toMatchObject({
      conventions: ['RULES.md'],
      decisions: [],
      style: { path: '.github/style.md' },
      census: false,
      budget: { usd: null, tokens: 5, prUsd: 10 },
      overrides: { role: 'write', allowAuthor: false },
    });
  });

  const PATHS = ['yarn.lock', 'web/a.min.js', 'dist/a.js', 'vendor/b.go', 'docs/a.md'];
  test.each([
    ['version: 1', ['yarn.lock', 'web/a.min.js']],
    ['ignore: ["docs/**"]', ['yarn.lock', 'web/a.min.js', 'docs/a.md']],
    ['ignore: ["!yarn.lock"]', ['web/a.min.js']],
    ['ignore: ["!**/*.min.js"]', ['yarn.lock']],
    ['ignore: []', []],
  ])('%s ignores %j', async (content, ignored) => {
    const { ignore, generated } = (await load(content)).settings;
    expect(PATHS.filter(matcher([...ignore, ...generated]))).toEqual(ignored);
  });

  test('exceptions with nothing to except ignore nothing', async () => {
    expect((await load('ignore: ["!src/**"]', 'ignore: []')).settings.ignore).toEqual([]);
  });

  test('every variable that a provider names is known to the masker', async () => {
    const { secretVariables } = await load(`
providers:
  a: { type: openai, model: m, api-key-env: KEY, headers-env: { x-team: TEAM } }
  b: { type: command, command: [x], env: [KEY, OTHER] }`);
    expect(secretVariables).toEqual(['KEY', 'TEAM', 'OTHER']);
  });
});
