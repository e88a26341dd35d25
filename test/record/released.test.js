import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { readMarker } from '../../src/memory/marker.js';
import { memoryOf, recall } from '../../src/memory/memory.js';
import { contradictions, parseRecord } from '../../src/run/verdict.js';
import { threadIdOf } from '../../src/report/comment.js';
import { renderSummary } from '../../src/report/summary.js';
import { follow } from '../../src/memory/follow.js';
import { aView } from '../findings/view.js';
import { removeFolders } from '../support/repository.js';
import { BUG, lines } from '../support/world.js';

// What version 1 wrote, for one run. Every later release must read it: never edit these files.
const fixture = (name) => readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url), 'utf8');
const { value: record } = parseRecord(fixture('record.json'));
const { value: memory } = readMarker(fixture('review.md'));

test('a version 1 record opens whole, verifies and renders', () => {
  expect(record).toEqual(JSON.parse(fixture('record.json')));
  expect(contradictions(record)).toEqual([]);
  expect(renderSummary(record, {})).toMatch(/^## Rollcall: fail[^]*Fixed[^]*Dismissed by writer/);
});

test("a version 1 marker holds its record's answers and findings", () => {
  const { findings, ...rest } = memoryOf(record);
  expect(memory).toMatchObject(rest);
  const kept = [
    'id',
    'path',
    'startLine',
    'severity',
    'title',
    'body',
    'quote',
    'ruling',
    'dismissed',
    'tracking',
  ];
  expect(memory.findings).toMatchObject(
    findings.map((finding) => Object.fromEntries(kept.map((key) => [key, finding[key]]))),
  );
  expect(memory.findings.map(({ ruling }) => ruling).sort()).toEqual([
    'admit',
    'admit',
    'fixed',
    'reject',
  ]);

  const answered = record.seats
    .slice(0, 2)
    .map((seat) => recall([memory], seat, '').hasAnswered(record.files[0].hash));
  expect(answered).toEqual([true, false]);
});

test('a version 1 finding is still followed to its code, and to its thread', async () => {
  const blocker = memory.findings.find(({ quote }) => quote === BUG);
  const view = aView({ 'a.js': lines(60) }, { 'a.js': lines(60, { 25: BUG }) });
  removeFolders();
  expect(await follow(blocker, view)).toMatchObject({ startLine: 25, tracking: { gone: false } });
  expect(threadIdOf(fixture('comment.md'))).toBe(blocker.id);
});
