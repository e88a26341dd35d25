import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import Zip from 'adm-zip';
import fc from 'fast-check';
import { readReport } from '../../src/checks/sarif.js';
import { Claim } from '../../src/domain/finding.js';
import { LIMITS } from '../../src/domain/limits.js';
import { checker } from '../../src/util/schema.js';
import { changed, treeOf } from './change.js';
import { placesOf, PROJECTS } from './linted-projects.js';

const folder = fs.mkdtempSync(join(tmpdir(), 'rollcall-sarif-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const HEAD = 'a1'.repeat(20);
const TEXT = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join('');
const FILES = [changed('src/a.js', TEXT, [2, 3, 40])];
const OTHERS = ['index.js', 'src/old.js'];

function write(name, content) {
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
  fs.writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
}

/** Reads `content` as a report; with null, whatever is at its path already. */
function read(content, options = {}) {
  const { report = 'lint.sarif', files = FILES, others = OTHERS, supplied = null } = options;
  const { baseline, before = files, covers = () => true, artifact } = options;
  if (content !== null) write(report, content);
  if (baseline) write('base.sarif', baseline);
  const [head, mergeBase] = [files, before].map((own) =>
    treeOf([...own, ...others.map((path) => changed(path, TEXT))]),
  );
  return readReport({
    linter: { report, baseline: baseline === undefined ? null : 'base.sarif', run: null },
    places: { folder, workspace: '/here/shop', artifact },
    files,
    covers,
    range: {
      head: HEAD,
      mergeBase: 'c3'.repeat(20),
      trees: { head, mergeBase },
      supplied: async () => supplied,
    },
    redact: (text) => text.replaceAll('the hidden value', '***'),
  });
}

const at = (uri, region = { startLine: 2 }) => [
  { physicalLocation: { artifactLocation: typeof uri === 'string' ? { uri } : uri, region } },
];
const result = (more) => ({ message: { text: 'Wrong.' }, locations: at('src/a.js'), ...more });
const log = (results, run) => ({
  version: '2.1.0',
  runs: [{ tool: { driver: { name: 'lint' } }, results, ...run }],
});
const fixture = (name) => fs.readFileSync(new URL(`fixtures/${name}.sarif`, import.meta.url));

function outcome(reply) {
  if (reply.kind !== 'answered') return reply.reason;
  const { findings, older } = reply.answer;
  const places = findings.map((it) => `${it.severity} ${it.path}:${it.startLine}-${it.endLine}`);
  return older > 0 ? [...places, `${older} older`] : places;
}

describe('real reports', () => {
  const odd = 'src/größe dir/表 100%.js';

  test('ESLint: new results count, older ones are counted, suppressed ones skipped', async () => {
    const files = [changed('src/total.js', TEXT, [4, 6, 7]), changed(odd, TEXT)];
    const reply = await read(fixture('eslint'), { files });
    expect(outcome(reply)).toEqual([
      `red ${odd}:1-1`,
      'amber src/total.js:4-4',
      'red src/total.js:7-7',
      '1 older',
    ]);
    expect(reply.answer.findings.at(-1)).toMatchObject({
      quote: 'line 7',
      title: "no-undef: 'tax' is not defined.",
      body: expect.stringContaining('Reported by ESLint under the rule no-undef.'),
    });
  });

  test.each([
    ['eslint-clean', 'src/clean.js', []],
    ['eslint-parse-error', 'src/broken.js', ['red src/broken.js:1-1']],
  ])('%s is read', async (name, path, want) => {
    expect(outcome(await read(fixture(name), { files: [changed(path, TEXT)] }))).toEqual(want);
  });

  test.each(Object.entries(PROJECTS))('%s is read with its baseline', async (name, project) => {
    const filesOf = (texts) => Object.entries(texts).map(([path, text]) => changed(path, text));
    const reply = await read(fixture(name), {
      files: filesOf(project.after),
      before: filesOf(project.before),
      baseline: fixture(`${name}-base`),
    });
    const { findings, older } = reply.answer;
    expect([placesOf(findings), older]).toEqual([project.findings, project.older]);
    expect(reply.caveat ?? '').toContain(project.warning ?? '');
  });

  const text = fixture('eslint').toString().replace('Expected', 'Größe');
  test.each([
    ['a BOM', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('a report with %s reads as a clean one does', async (_, saved) => {
    const files = [changed('src/total.js', TEXT)];
    const clean = await read(text, { files });
    expect(clean.answer.findings).toHaveLength(3);
    expect(await read(saved, { files })).toEqual(clean);
  });
});

describe('a result', () => {
  const rules = [{ id: 'R', defaultConfiguration: { level: 'error' } }];
  const tool = { driver: { name: 'lint', rules } };
  const packs = { tool: { driver: { name: 'lint' }, extensions: [{ rules }] } };
  const override = { descriptor: { index: 0 }, configuration: { level: 'note' } };
  const overridden = { tool, invocations: [{ ruleConfigurationOverrides: [override] }] };

  test.each([
    ['error is red', { level: 'error' }, {}, 'red'],
    ['note is a nit', { level: 'note' }, {}, 'nit'],
    ['with no level is amber', {}, {}, 'amber'],
    ['takes the level of its rule, by id', { ruleId: 'R' }, { tool }, 'red'],
    ['takes an index that is written as text', { ruleIndex: '0' }, { tool }, 'red'],
    ['takes the level of its rule, by index', { ruleIndex: 0 }, { tool }, 'red'],
    [
      'finds its rule in an extension',
      { rule: { index: 0, toolComponent: { index: 0 } } },
      packs,
      'red',
    ],
    ['takes the level that the run configured', { ruleId: 'R' }, overridden, 'nit'],
    ["keeps its own level over its rule's", { ruleId: 'R', level: 'warning' }, { tool }, 'amber'],
    [
      'stands if its suppression was rejected',
      { suppressions: [{ status: 'rejected' }] },
      {},
      'amber',
    ],
    [
      'stands while that is under review',
      { suppressions: [{ status: 'underReview' }] },
      {},
      'amber',
    ],
    ['is skipped when suppressed', { suppressions: [{ kind: 'inSource' }] }, {}, null],
    ['is skipped when it passed', { kind: 'pass' }, {}, null],
    ['is skipped when undecided', { kind: 'review' }, {}, null],
    ['is skipped at level none', { level: 'none' }, {}, null],
    ['is skipped when it has gone', { baselineState: 'absent' }, {}, null],
  ])('%s', async (_, more, run, severity) => {
    const want = severity ? [`${severity} src/a.js:2-2`] : [];
    expect(outcome(await read(log([result(more)], run)))).toEqual(want);
  });

  test.each([
    ['on an unchanged line is older', at('src/a.js', { startLine: 1 }), '1 older'],
    ['in an unchanged file is older', at('src/old.js'), '1 older'],
    [
      'that reaches an added line counts',
      at('src/a.js', { startLine: 1, endLine: 2 }),
      'amber src/a.js:1-2',
    ],
    [
      'that ends before a line begins does not reach it',
      at('src/a.js', { startLine: 1, endLine: 2, endColumn: 1 }),
      '1 older',
    ],
    [
      'that is long is shown at its first added line',
      at('src/a.js', { startLine: 5, endLine: 9e9 }),
      'amber src/a.js:40-40',
    ],
    [
      'stops at the end of the file',
      at('src/a.js', { startLine: 40, endLine: 42 }),
      'amber src/a.js:40-40',
    ],
    ['with no region is about the whole file', at('src/a.js', null), 'amber src/a.js:null-null'],
    [
      'past the end of the file is about all of it',
      at('src/a.js', { startLine: 41 }),
      'amber src/a.js:null-null',
    ],
    [
      'C2: in the empty region at the start is about the file',
      at('src/a.js', { startLine: 1, endLine: 1, startColumn: 1, endColumn: 1 }),
      'amber src/a.js:null-null',
    ],
    [
      'that shows other code is about the file',
      at('src/a.js', { startLine: 5, snippet: { text: 'generated()' } }),
      'amber src/a.js:null-null',
    ],
    [
      'that shows its own code is on its lines',
      at('src/a.js', { startLine: 2, endLine: 3, snippet: { text: ' 2\r\nline 3' } }),
      'amber src/a.js:2-3',
    ],
    [
      'counts by any of its locations',
      [...at('src/old.js'), ...at('src/a.js')],
      'amber src/a.js:2-2',
    ],
  ])('%s', async (_, locations, want) => {
    expect(outcome(await read(log([result({ locations })])))).toEqual([want]);
  });

  test.each([
    ['C1: counts on any line of a changed file', {}, 'red src/a.js:9-9'],
    ['is older if the tool says so', { baselineState: 'unchanged' }, '1 older'],
    ['is older in another file', { locations: at('src/old.js') }, '1 older'],
    [
      'counts there if the tool calls it new',
      { locations: at('src/old.js'), baselineState: 'new' },
      'red src/old.js:2-2',
    ],
  ])('that is an error %s', async (_, more, want) => {
    const error = result({ level: 'error', locations: at('src/a.js', { startLine: 9 }), ...more });
    expect(outcome(await read(log([error])))).toEqual([want]);
  });

  test.each([
    [{ id: 'm', arguments: ['x', '{0}'] }, 'R: x is not {0} in {}'],
    [{ id: 'shared' }, 'R: For all rules'],
    [{ text: 'Keep ${{ x }} and {0}' }, 'R: Keep ${{ x }} and {0}'],
    [{ text: 'First\r\nsecond' }, 'R: First'],
    [{ text: '\u001b[31mIn red\u001b[0m' }, 'R: In red'],
    [{ id: 'constructor' }, 'R'],
  ])('with the message %j is titled %s', async (message, title) => {
    const driver = {
      rules: [{ id: 'R', messageStrings: { m: { text: '{0} is not {1} in {{}}' } } }],
      globalMessageStrings: { shared: { text: 'For all rules' } },
    };
    const reply = await read(log([result({ ruleId: 'R', message })], { tool: { driver } }));
    expect(reply.answer.findings).toMatchObject([{ title }]);
  });

  test('F18: is masked before it is shortened', async () => {
    const text = `${'word '.repeat(29)}the hidden value and more words than fit`;
    const reply = await read(log([result({ message: { text } })]));
    expect(reply.answer.findings[0].title).toContain('***');
    expect(JSON.stringify(reply)).not.toContain('hidden');
  });

  test('that blocks is not lost among thousands that do not', async () => {
    const results = [...Array(5000).fill(result({ level: 'note' })), result({ level: 'error' })];
    const { findings } = (await read(log(results))).answer;
    expect(findings.slice(199)).toMatchObject([
      { severity: 'red', startLine: 2 },
      { severity: 'nit', title: '4801 more findings in this file' },
    ]);
  });
});

describe('with a baseline', () => {
  const on = (uri, startLine, more) => result({ locations: at(uri, { startLine }), ...more });
  // The change adds a first line, and a copy of what was the first as the third.
  const before = [changed('a.js', 'old();\nother();\n')];
  const files = [changed('a.js', 'fresh();\n  old();\nold();\nother();\n', [1, 3])];
  const said = (text) => ({ message: { text } });

  test.each([
    ['a result that only moved is older', [on('a.js', 1)], [on('a.js', 2)], ['1 older']],
    [
      'of two alike, the added one is new',
      [on('a.js', 1)],
      [on('a.js', 3), on('a.js', 2)],
      ['amber a.js:3-3', '1 older'],
    ],
    ['fixing one does not excuse another', [on('a.js', 1)], [on('a.js', 4)], ['amber a.js:4-4']],
    [
      'a new result counts in any file',
      [on('index.js', 5)],
      [on('index.js', 5), on('index.js', 6)],
      ['amber index.js:6-6', '1 older'],
    ],
    [
      'other words are another result',
      [on('a.js', 1, said('No x'))],
      [on('a.js', 2, said('No y'))],
      ['amber a.js:2-2'],
    ],
    [
      'other numbers are not',
      [on('a.js', 1, said('See line 2'))],
      [on('a.js', 2, said('See line 4'))],
      ['1 older'],
    ],
    [
      'a graver level is new',
      [on('a.js', 1)],
      [on('a.js', 2, { level: 'error' })],
      ['red a.js:2-2'],
    ],
    ['a milder one is not', [on('a.js', 1, { level: 'error' })], [on('a.js', 2)], ['1 older']],
    [
      'a new result with no file is shown',
      [],
      [on('index.js', 1), result({ locations: [] })],
      ['amber index.js:1-1', 'amber lint.sarif:null-null'],
    ],
  ])('%s', async (_, old, now, want) => {
    expect(outcome(await read(log(now), { files, before, baseline: log(old) }))).toEqual(want);
  });

  test('a result follows a renamed file', async () => {
    const moved = [{ ...changed('b.js', 'old();\n', []), previousPath: 'a.js' }];
    const options = { files: moved, before, baseline: log([on('a.js', 1)]) };
    expect(outcome(await read(log([on('b.js', 1)]), options))).toEqual(['1 older']);
  });

  test("a new result outside the reviewer's paths does not count", async () => {
    const options = { files, baseline: log([]), covers: (path) => path === 'a.js' };
    expect(outcome(await read(log([on('index.js', 1)]), options))).toEqual(['1 older']);
  });

  test.each([
    ['has null for results', log(null)],
    ['was made from commit a1a1a1a', log([], { versionControlProvenance: [{ revisionId: HEAD }] })],
  ])('there is no answer if it %s', async (detail, baseline) => {
    expect((await read(log([]), { baseline })).detail).toContain(
      `The baseline base.sarif ${detail}`,
    );
  });
});

describe('in an artifact', () => {
  const zipOf = (content) => {
    const zip = new Zip();
    zip.addFile('out/elsewhere.sarif', Buffer.from(content));
    return zip.toBuffer();
  };
  const sound = zipOf(JSON.stringify(log([result()])));
  const claiming = (size) => {
    const bytes = Buffer.from(sound);
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  };

  test.each([
    ['is read', sound, ['amber src/a.js:2-2']],
    ['that nobody uploaded is missing', null, 'missing-report'],
    ['that lacks it is missing', new Zip().toBuffer(), 'missing-report'],
    ['that is cut off is refused', sound.subarray(0, 100), 'invalid-answer'],
    ['that is too large is not unpacked', claiming(LIMITS.reportBytes + 1), 'too-large'],
    ['that is larger than it claims is refused', claiming(10), 'invalid-answer'],
  ])('a report %s', async (_, zip, want) => {
    const artifact = { name: 'reports', fromFork: false, download: async () => zip };
    expect(outcome(await read(null, { report: './out/elsewhere.sarif', artifact }))).toEqual(want);
  });
});

describe('a path', () => {
  const run = {
    artifacts: [{ location: { uri: 'a.js', uriBaseId: 'SRC' } }],
    originalUriBaseIds: {
      ROOT: { uri: 'file:///ci/' },
      SRC: { uri: 'src/', uriBaseId: 'ROOT' },
      LOOP: { uriBaseId: 'LOOP' },
    },
  };

  test.each([
    './src/a.js',
    'src\\a.js',
    'src/%61.js',
    'a.js',
    '/here/shop/src/a.js',
    '/here/shop/checkout/src/a.js',
    'file:///here/shop/src/a.js',
    'file://localhost/here/shop/src/a.js',
    'file:/home/runner/work/shop/shop/src/a.js',
    'file:///D%3A/a/shop/shop/src/a.js',
    'C:\\agent\\s\\src\\a.js',
    { uri: 'src/a.js', uriBaseId: '%SRCROOT%' },
    { uri: 'src/a.js', uriBaseId: 'LOOP' },
    { uri: 'a.js', uriBaseId: 'SRC' },
    { index: 0 },
  ])('%j is src/a.js', async (uri) => {
    const { originalUriBaseIds } = run;
    const given = log(
      [result({ locations: at(uri) })],
      uri.index === 0 ? run : { originalUriBaseIds },
    );
    expect(outcome(await read(given))).toEqual(['amber src/a.js:2-2']);
  });

  const readAll = (uris, options) =>
    read(log(uris.map((uri) => result({ locations: at(uri) }))), options).then(outcome);

  test('that a tool did not encode keeps its percent sign', async () => {
    const files = [changed('a%20b.js', TEXT)];
    expect(await readAll(['a%20b.js'], { files })).toEqual(['amber a%20b.js:2-2']);
  });

  test('from another machine is not taken for a file of the same name', async () => {
    const uris = ['/ci/src/old.js', '/ci/build/index.js', '/ci/node_modules/x/index.js'];
    const files = [changed('index.js', TEXT)];
    expect(await readAll(uris, { files })).toEqual(['3 older']);
  });

  test("that is a file both at the root and in the report's folder is refused", async () => {
    const options = { files: [changed('pkg/index.js', TEXT)], report: 'pkg/lint.sarif' };
    expect(await readAll(['index.js'], options)).toBe('invalid-answer');
  });

  test('under a second root is not taken for an older result', async () => {
    const uris = ['/app/src/old.js', '/app/index.js', '/other/src/a.js'];
    expect(await readAll(uris)).toBe('invalid-answer');
    const runs = [uris.slice(0, 2), uris.slice(2)].flatMap(
      (own) => log(own.map((uri) => result({ locations: at(uri) }))).runs,
    );
    expect(outcome(await read({ version: '2.1.0', runs }))).toEqual([
      'amber src/a.js:2-2',
      '2 older',
    ]);
  });

  test('with its accents taken apart is still the file', async () => {
    const files = [changed('caf\u00e9.js', TEXT)];
    expect(await readAll(['cafe\u0301.js'], { files })).toEqual(['amber caf\u00e9.js:2-2']);
  });

  test("that could be two files is refused, unless the report's folder settles it", async () => {
    const options = { files: [changed('web/lib/a.js', TEXT)], others: ['api/lib/a.js'] };
    expect(await readAll(['lib/a.js'], options)).toBe('invalid-answer');
    expect(await readAll(['lib/a.js'], { ...options, report: 'web/lint.sarif' })).toEqual([
      'amber web/lib/a.js:2-2',
    ]);
  });
});

describe('a report', () => {
  const invoked = (invocation) => log([], { invocations: [invocation] });
  const noted = (more) =>
    invoked({ toolExecutionNotifications: [result({ level: 'error', ...more })] });
  const madeFrom = (...ids) =>
    log([], { versionControlProvenance: ids.map((revisionId) => ({ revisionId })) });

  test.each([
    ['is empty', ' \n', 'invalid-answer'],
    ['is cut off', JSON.stringify(log([result()])).slice(0, -30), 'truncated'],
    ['does not begin with a JSON object', 'Error: no config', 'invalid-answer'],
    ['is not valid JSON', `${JSON.stringify(log([]))}\nDone.`, 'invalid-answer'],
    ['UTF-16 with no byte order mark', Buffer.from('{}', 'utf16le'), 'invalid-answer'],
    ['UTF-16 with no byte order mark', Buffer.from('{}', 'utf16le').swap16(), 'invalid-answer'],
    ['is not SARIF 2.1.0', {}, 'invalid-answer'],
    ['is nested too deeply', '{"a":'.repeat(1e4), 'invalid-answer'],
    ['holds no run', { version: '2.1.0', runs: [] }, 'invalid-answer'],
    ['has null for results', log(null), 'crashed'],
    ['no list of results', log(undefined), 'invalid-answer'],
    ['no list of results', log(['bad']), 'invalid-answer'],
    [
      'in other files',
      log([], { externalPropertyFileReferences: { results: [{}] } }),
      'invalid-answer',
    ],
    ['lint failed.', invoked({ executionSuccessful: false }), 'crashed'],
    ['lint failed: Wrong.', noted({ locations: [] }), 'crashed'],
    ['lint failed: Wrong.', noted({}), 'crashed'],
    ['lint failed: Wrong.', noted({ level: 'ERROR ' }), 'crashed'],
    ['has the level "fatal"', noted({ level: 'fatal' }), 'invalid-answer'],
    ['was made from commit b2b2b2b', madeFrom('b2'.repeat(20)), 'missing-report'],
    [
      'names no file of this repository',
      log([result({ locations: at('/x/y.c') })]),
      'invalid-answer',
    ],
    ['names no file of this repository', log([result({ locations: [] })]), 'invalid-answer'],
  ])('F5: cannot answer, and says: %s', async (detail, content, reason) => {
    expect(await read(content)).toEqual({
      kind: 'could-not-answer',
      reason,
      detail: expect.stringContaining(detail),
    });
  });

  test.each([
    ['has an empty list of results', log([])],
    ['comes from a tool that exited 1', invoked({ executionSuccessful: true, exitCode: 1 })],
    ['only warns about the run', noted({ level: 'warning' })],
    ['could not parse an unchanged file', noted({ locations: at('src/old.js') })],
    ['names the head beside a submodule', madeFrom('b2'.repeat(20), HEAD.slice(0, 12))],
  ])('is clean when it %s', async (_, content) => {
    expect(outcome(await read(content))).toEqual([]);
  });

  test('C4: passes on what its tool warned of', async () => {
    const reply = await read(noted({ level: 'warning', locations: [] }));
    expect(reply).toMatchObject({ answer: { findings: [] }, caveat: 'lint warned: Wrong.' });
  });

  const blamed = (uri, more) =>
    invoked({
      executionSuccessful: false,
      toolConfigurationNotifications: [result({ level: 'error', locations: at(uri) })],
      ...more,
    });
  test.each([
    ['a line of an untouched file', blamed('src/old.js'), {}, ['1 older']],
    ['a line of a changed file', blamed('src/a.js'), {}, ['red src/a.js:2-2']],
    [
      'a line that the baseline blames too',
      blamed('src/a.js'),
      { baseline: blamed('src/a.js') },
      ['red src/a.js:2-2'],
    ],
    [
      'more than a line',
      blamed('src/old.js', {
        toolExecutionNotifications: [result({ level: 'error', locations: at('index.js') })],
      }),
      {},
      'crashed',
    ],
  ])('C3: that says it failed, and blames %s', async (_, content, options, want) => {
    expect(outcome(await read(content, options))).toEqual(want);
  });

  test('cannot answer when one of its runs failed', async () => {
    const runs = [...log([result()]).runs, ...log(null).runs];
    expect(outcome(await read({ version: '2.1.0', runs }))).toBe('crashed');
  });

  test('that the repository supplied is refused, with the cause', async () => {
    expect(await read(log([]), { supplied: 'it is committed' })).toMatchObject({
      reason: 'missing-report',
      detail: expect.stringContaining('it is committed'),
    });
  });

  const oversized = (path) => {
    fs.writeFileSync(path, '');
    fs.truncateSync(path, LIMITS.reportBytes + 1);
  };
  test.each([
    ['absent', () => {}, 'missing-report'],
    ['a folder', (path) => fs.mkdirSync(path), 'missing-report'],
    ['a FIFO', (path) => execFileSync('mkfifo', [path]), 'missing-report'],
    ['oversized', oversized, 'too-large'],
  ])('that is %s is refused unread', async (report, make, reason) => {
    make(join(folder, report));
    expect(outcome(await read(null, { report }))).toBe(reason);
  });
});

describe('a damaged report', () => {
  const files = [changed('src/total.js', TEXT), changed('.github/workflows/greet.yml', TEXT)];
  const reports = ['eslint', 'eslint-parse-error', 'zizmor'].map((name) =>
    fixture(name).toString(),
  );
  const isClaim = checker(Claim);

  const slotsOf = (node) =>
    Object.entries(node).flatMap(([key, value]) => [
      [node, key],
      ...(typeof value === 'object' && value !== null ? slotsOf(value) : []),
    ]);

  test('gives valid findings or a reason, whatever is in its fields', async () => {
    const awkward = fc.constantFrom(null, -1, 0, 1.5, 2 ** 53, '', '__proto__', '%', '../..', [[]]);
    const edit = fc.tuple(fc.nat(), fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 })));
    const edits = fc.array(edit, { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...reports), edits, async (text, changes) => {
        const json = JSON.parse(text);
        const slots = slotsOf(json);
        for (const [index, value] of changes) {
          const [node, key] = slots[index % slots.length];
          node[key] = value;
        }
        const reply = await read(json, { files });
        if (reply.kind !== 'answered') return void expect(reply.detail).toMatch(/^The report /);
        for (const claim of reply.answer.findings)
          expect(isClaim(claim)).toMatchObject({ ok: true });
      }),
      { seed: 3, numRuns: 120 },
    );
  });

  test('is known to be cut off, wherever the cut falls', async () => {
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...reports), fc.nat(), async (text, cut) => {
        const start = text.slice(0, 1 + (cut % (text.trim().length - 1)));
        expect(outcome(await read(start, { files }))).toBe('truncated');
      }),
      { seed: 3, numRuns: 40 },
    );
  });
});

test.each([
  [' Error ', ['red src/a.js:2-2']],
  ['fatal', 'invalid-answer'],
])('the level %j is never taken for a warning', async (level, want) => {
  expect(outcome(await read(log([result({ level })])))).toEqual(want);
});
