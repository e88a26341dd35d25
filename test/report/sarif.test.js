import { expect, test } from '@jest/globals';
import { renderSarif } from '../../src/report/sarif.js';
import { aFinding, aRecord, aSeat } from '../support/records.js';
import { aBusyRecord } from './busy-record.js';

const runOf = (record) => JSON.parse(renderSarif(record)).runs[0];
const resultOf = (fields) => runOf(aRecord({ findings: [aFinding(fields)] })).results[0];

test('standing findings are results, and dismissed ones are suppressed', () => {
  const { results, tool } = runOf(aBusyRecord());
  expect(
    results.map(({ properties, level, suppressions }) => [
      properties.id,
      level,
      suppressions?.[0].justification,
    ]),
  ).toEqual([
    ['a0000000', 'error', undefined],
    ['a0000006', 'error', 'Dismissed by maintainer: the proxy sets it'],
    ['a0000002', 'warning', undefined],
    ['a0000004', 'warning', undefined],
    ['a0000001', 'warning', undefined],
    ['a0000007', 'note', undefined],
  ]);
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(['correctness', 'types']);
});

test('a fingerprint stays when lines move', () => {
  expect(resultOf({ startLine: 90 }).partialFingerprints).toEqual(resultOf({}).partialFingerprints);
});

test.each([
  [{ path: 'a b/c:ü#.ts', endLine: 5 }, 'a%20b/c%3A%C3%BC%23.ts', { startLine: 3, endLine: 5 }],
  [{ startLine: null }, 'src/a.ts', { startLine: 1 }],
  [{ side: 'base' }, 'src/a.ts', { startLine: 1 }],
  [{ path: '//host/../x' }, '%2F%2Fhost%2F..%2Fx%2F', { startLine: 3, endLine: 3 }],
])('%j is located in the head', (fields, uri, region) => {
  expect(resultOf(fields).locations[0].physicalLocation).toEqual({
    artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
    region,
  });
});

test('a message forms no link and no placeholder', () => {
  expect(resultOf({ title: '\\[a](1) {0}', body: '' }).message.text).toBe('\\\\\\[a\\](1) {{0}}.');
});

test.each([
  [{}, true, []],
  [
    { verdict: 'incomplete', seats: [aSeat({ reason: 'quota' })] },
    false,
    [/correctness#1 .* quota/],
  ],
  [{ verdict: 'incomplete', findings: [aFinding({ ruling: 'unruled' })] }, false, [/unverified/]],
])('invocation %# says whether the run was whole', (fields, executionSuccessful, texts) => {
  expect(runOf(aRecord(fields)).invocations).toMatchObject([
    {
      executionSuccessful,
      toolExecutionNotifications: texts.map((text) => ({
        level: 'error',
        message: { text: expect.stringMatching(text) },
      })),
    },
  ]);
});
