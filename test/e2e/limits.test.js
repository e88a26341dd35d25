import { createHash } from 'node:crypto';
import { mkdtempSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { afterEach, describe, expect, test } from '@jest/globals';
import { runCli } from '../support/cli.js';
import { prints } from '../support/desk.js';
import { startModel } from '../support/model/server.js';
import { aBlocker, aWorld, endWorlds, MANIFEST } from '../support/world.js';

afterEach(endWorlds);

const KB = 1024;
const MB = 1024 * KB;
/** Running out of heap aborts the process, which no test below takes for a refusal. */
const env = { NODE_OPTIONS: '--max-old-space-size=128' };

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const textOf = (bytes) => `${'word '.repeat(8)}\n`.repeat(Math.ceil(bytes / 41));

const aliasBomb = Array.from({ length: 30 }, (_, at) => {
  const item = at === 0 ? 'x' : `*a${at - 1}`;
  return `a${at}: &a${at} [${Array(9).fill(item).join(', ')}]\n`;
}).join('');

/** A folder with one file: this text, or that many bytes that take no room on disk. */
function folderWith({ github }, name, content) {
  const folder = mkdtempSync(join(github.folder, 'given-'));
  const sized = typeof content === 'number';
  writeFileSync(join(folder, name), sized ? '{' : content);
  if (sized) truncateSync(join(folder, name), content);
  return folder;
}

function expectRefused(world, run, message) {
  expect(run.log).toMatch(message);
  expect(run.code).toBe(1);
  expect(world.state()).toBe('error');
  expect(world.called()).toEqual([]);
}

function expectSilent(world, run, reason, detail) {
  expect(run.record?.seats).toMatchObject([
    { outcome: 'could-not-answer', reason, detail: expect.stringMatching(detail) },
  ]);
  expect(run.outputs.verdict).toBe('incomplete');
  expect(world.state()).toBe('error');
}

describe('a manifest is refused before any reviewer is asked', () => {
  test.each([
    ['one byte over 256 KB', () => 'version: 1\n#'.padEnd(256 * KB + 1), /may have 256 KB/],
    ['an alias bomb', () => `version: 1\n${aliasBomb}`, /too many values, aliases expanded/],
    ['too many tokens', () => `ignore: [${'a,'.repeat(100_000)}]`, /too many values/],
    ['deep nesting', () => `version: 1\nignore: ${nested(120_000)}`, /nested more than 32 levels/],
  ])('%s', async (_, manifest, message) => {
    const world = await aWorld({ files: { [MANIFEST]: manifest() } });
    expectRefused(world, await world.label({ env }), message);
  });
});

describe('a change', () => {
  test('workflows made to exhaust the check are red findings', async () => {
    const texts = [aliasBomb, '- '.repeat(400_000), `[${','.repeat(900_000)}]`];
    const files = texts.map((text, at) => [`.github/workflows/${at}.yml`, text]);
    const world = await aWorld({
      reviewers: { workflows: { check: 'workflows' } },
      pull: { files },
    });
    const { record } = await world.label({ env });
    expect(record?.findings.map(({ severity }) => severity)).toEqual(['red', 'red', 'red']);
  });

  test('a patch over 1 MB goes to no reviewer, is named, and forbids a pass', async () => {
    const world = await aWorld({ pull: { files: { 'big.js': textOf(MB) } } });
    const run = await world.label({ env });
    expect(run.record.absent).toEqual([{ path: 'big.js', reason: 'too-large' }]);
    expect(world.summary()).toMatch(/big\.js.*(too large|1 MB)/);
    expect(world.state()).toBe('error');
    expect(world.called()).toEqual([]);
  });

  test('a diff over 32 MB is refused, although each patch is within its limit', async () => {
    // Short lines cost the most memory for their bytes.
    const text = 'x = 1;\n'.repeat(120_000);
    const files = Array.from({ length: 36 }, (_, at) => [`part-${at}.js`, text]);
    const world = await aWorld({ pull: { files } });
    expectRefused(world, await world.label({ env }), /larger than 32 MB.*Split the change/);
  });
});

describe('an answer that is over a limit is no answer', () => {
  test.each([
    ['over 2 MB', () => ({ findings: [], good: [textOf(2 * MB)] }), /more than an answer may hold/],
    ['201 findings', () => Array(201).fill(aBlocker()), /more than 200/],
    ['deep nesting', () => prints(`{"findings":${nested(900_000)}}`), /not an answer/],
  ])('from a command: %s', async (_, answer, detail) => {
    const world = await aWorld();
    world.desk.answer = answer;
    expectSilent(world, await world.label({ env }), 'invalid-answer', detail);
  });

  test('from a model: over 2 MB', async () => {
    const model = await startModel(() => ({ answer: { findings: [], good: [textOf(2 * MB)] } }));
    try {
      const type = 'openai-compatible';
      const providers = { desk: { type, model: 'm', 'base-url': model.baseUrl(type) } };
      const world = await aWorld({ manifest: { providers } });
      expectSilent(world, await world.label({ env }), 'invalid-answer', /longer than 2 MB/);
    } finally {
      await model.close();
    }
  });
});

describe('a report that is over a limit is no answer', () => {
  test.each([
    ['over 64 MB', () => 64 * MB + 1, 'too-large', /larger than 64 MB/],
    ['deep nesting', () => `{"runs":${nested(5 * MB)}}`, 'invalid-answer', /nested too deeply/],
  ])('%s', async (_, content, reason, detail) => {
    const world = await aWorld({ reviewers: { lint: { sarif: 'lint.sarif' } } });
    const reports = folderWith(world, 'lint.sarif', content());
    expectSilent(world, await world.label({ env, inputs: { reports } }), reason, detail);
  });
});

describe('a record', () => {
  test('one over 64 MB is not resumed from, and the review is done afresh', async () => {
    const world = await aWorld();
    const resume = folderWith(world, 'record.json', 64 * MB + 1);
    const run = await world.label({ env, inputs: { resume } });
    expect(run.log).toMatch(/record\.json is not reused: it is over 64 MB/);
    expect(world.called()).toEqual(['logic#1']);
  });

  test.each([
    ['over 64 MB', () => 64 * MB + 1, /over 64 MB/],
    ['deep nesting', () => `{"version":1,"seats":${nested(5 * MB)}}`, /nested too deeply/],
  ])('verify refuses %s', async (_, content, message) => {
    const folder = folderWith(await aWorld(), 'record.json', content());
    const run = await runCli(['verify', join(folder, 'record.json')], { env });
    expect(run.log).toMatch(message);
    expect(run.code).toBe(3);
  });
});

describe('a state marker that is over a limit means a full review, and the summary says so', () => {
  const checksumOf = (text) =>
    createHash('sha256').update(`${text.length}:${text}`).digest('hex').slice(0, 8);

  function markerOf(json) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: 2 };
    const data = brotliCompressSync(json, { params }).toString('base64');
    return `<!-- rollcall:state 1 ${checksumOf(data)} ${data} -->`;
  }

  test.each([
    ['too long', () => `<!-- rollcall:state 1 0 ${'A'.repeat(20_000)} -->`, 'is oversized'],
    ['unpacks to 16 MB', () => markerOf(Buffer.alloc(16 * MB, '[')), 'is damaged'],
    ['deep nesting', () => markerOf(`{"findings":${nested(500_000)}}`), 'is damaged'],
  ])('%s', async (_, marker, problem) => {
    const world = await aWorld();
    const gate = checksumOf('rollcall');
    const body = `## Rollcall: pass\n<!-- rollcall:run ${gate} earlier -->\n${marker()}`;
    world.pull.addReview({ author: 'github-actions[bot]', body });
    await world.label({ env });
    expect(world.summary()).toContain(`state marker ${problem}, so this is a full review`);
    expect(world.called()).toEqual(['logic#1']);
  });
});
