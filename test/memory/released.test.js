import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { recall } from '../../src/memory/carry.js';
import { readMarker } from '../../src/memory/marker.js';
import { threadIdOf } from '../../src/pull/tags.js';
import { renderSummary } from '../../src/report/summary.js';
import { parseRecord } from '../../src/run/records.js';
import { contradictions } from '../../src/run/verdict.js';
import { aChange } from './revisions.js';

// What version 1 wrote, for one run. Every later release must read it: never edit these files.
const fixture = (name) =>
  readFileSync(new URL(`../record/fixtures/v1/${name}`, import.meta.url), 'utf8');
const written = JSON.parse(fixture('record.json'));
const { value: record } = parseRecord(fixture('record.json'));
const { value: memory } = readMarker(fixture('review.md'));

/** All of a finding but the hashes that tied it to a patch. */
const substance = ({ tracking: { quote, fingerprint, basePath }, ...finding }) => ({
  ...finding,
  tracking: { quote, fingerprint, basePath },
});

test('a version 1 record opens whole, verifies and renders', () => {
  expect(record).toMatchObject({ ...written, findings: written.findings.map(substance) });
  expect(contradictions(record)).toEqual([]);
  expect(renderSummary(record, {})).toMatch(/^## Rollcall: fail/);
});

test("a version 1 marker holds its record's findings, and says why one fell", () => {
  const kept = [
    'id',
    'path',
    'startLine',
    'severity',
    'title',
    'body',
    'quote',
    'ruling',
    'cause',
    'dismissed',
    'tracking',
  ];
  expect(memory.findings).toMatchObject(
    record.findings.map((finding) => Object.fromEntries(kept.map((key) => [key, finding[key]]))),
  );
  expect(memory.findings.map(({ cause, ruling }) => cause ?? ruling).sort()).toEqual([
    'admit',
    'admit',
    'code-gone',
    'reject',
  ]);
});

test('a version 1 finding is still followed to its code, and to its thread', async () => {
  const blocker = memory.findings.find(({ id }) => id === threadIdOf(fixture('comment.md')));
  const run = await aChange()({ 'a.js': 'x\n' }, { 'a.js': `x\ny\n${blocker.quote}\n` });
  run.revisions.since = async () => null;
  expect(await recall([{ findings: [blocker] }], run)).toMatchObject([
    { startLine: 3, tracking: { gone: false } },
  ]);
});
