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

/** A summary whose marker is whole, and unpacks to that many bytes. */
function summaryWith(bytes) {
  const checksumOf = (text) =>
    createHash('sha256').update(`${text.length}:${text}`).digest('hex').slice(0, 8);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 2 };
  const data = brotliCompressSync(Buffer.alloc(bytes, '['), { params }).toString('base64');
  return `## Rollcall: pass\n<!-- rollcall:state 1 ${checksumOf(data)} ${data} -->`;
}

// test/manifest/load.test.js has each of a manifest's limits.
test('a manifest that is an alias bomb is refused before any reviewer is asked', async () => {
  const world = await aWorld({ files: { [MANIFEST]: `version: 1\n${aliasBomb}` } });
  expectRefused(world, await world.label({ env }), /too many values/);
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
    expect(world.summary()).toContain('big.js');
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

test('whatever is over a limit is no answer, no memory and no record to resume from', async () => {
  const long = { findings: [], good: [textOf(2 * MB)] };
  const printed = {
    long,
    many: Array(201).fill(aBlocker()),
    deep: prints(`{"findings":${nested(900_000)}}`),
  };
  const model = await startModel(() => ({ answer: long }));
  try {
    const type = 'openai-compatible';
    const world = await aWorld({
      reviewers: {
        ...{ long: {}, many: {}, deep: {}, model: { provider: 'served' } },
        ...{ large: { sarif: 'large.sarif' }, nested: { sarif: 'nested.sarif' } },
      },
      manifest: { providers: { served: { type, model: 'm', 'base-url': model.baseUrl(type) } } },
    });
    world.desk.answer = ({ reviewer }) => printed[reviewer];
    world.pull.addReview({ author: 'github-actions[bot]', body: summaryWith(16 * MB) });
    const reports = folderWith(world, 'large.sarif', 64 * MB + 1);
    writeFileSync(join(reports, 'nested.sarif'), `{"runs":${nested(5 * MB)}}`);
    const resume = folderWith(world, 'record.json', 64 * MB + 1);

    const run = await world.label({ env, inputs: { reports, resume } });

    expect(run.record?.seats).toMatchObject(
      [
        ['invalid-answer', /more than an answer may hold/],
        ['invalid-answer', /more than 200/],
        ['invalid-answer', /not an answer/],
        ['invalid-answer', /longer than 2 MB/],
        ['too-large', /larger than 64 MB/],
        ['invalid-answer', /nested too deeply/],
      ].map(([reason, detail]) => ({ reason, detail: expect.stringMatching(detail) })),
    );
    expect(run.record.notes).toContainEqual(expect.stringMatching(/marker is damaged/));
    expect(run.log).toMatch(/record\.json is not reused: it is over 64 MB/);
    expect(world.state()).toBe('error');
  } finally {
    await model.close();
  }
});

test.each([
  ['over 64 MB', () => 64 * MB + 1, /over 64 MB/],
  ['deep nesting', () => `{"version":1,"seats":${nested(5 * MB)}}`, /nested too deeply/],
])('verify refuses a record with %s', async (_, content, message) => {
  const folder = folderWith(await aWorld(), 'record.json', content());
  const run = await runCli(['verify', join(folder, 'record.json')], { env });
  expect(run.log).toMatch(message);
  expect(run.code).toBe(3);
});
