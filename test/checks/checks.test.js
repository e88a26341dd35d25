import { expect, test } from '@jest/globals';
import { checkApplies } from '../../src/checks/checks.js';
import { Claim } from '../../src/domain/finding.js';
import { checker } from '../../src/util/schema.js';
import { brief, changed, check } from './change.js';

test.each([
  ['secrets', 'any/file.bin', true],
  ['workflows', '.github/workflows/ci.yml', true],
  ['workflows', '.github/workflows/ci.yaml', true],
  ['workflows', 'action.yml', true],
  ['workflows', 'tools/setup/action.yaml', true],
  ['workflows', '.github/workflows/old/ci.yml', false],
  ['workflows', 'docs/.github/workflows/ci.yml', false],
  ['workflows', 'transaction.yml', false],
])('%s applies to %s: %s', (name, path, want) => {
  expect(checkApplies(name, path)).toBe(want);
});

test('lines are counted at the head, across hunks and past removed lines', async () => {
  const hunks = [
    { headStart: 3, lines: [' a', '-b', '-c', '+d\u200Be'] },
    { headStart: 40, lines: ['-x\u200By', ' x\u200By', '+f\u200Bg\r'] },
  ];
  const claims = await check('hidden-characters', { ...changed('a.js', ''), hunks });
  expect(claims).toMatchObject([
    { startLine: 4, endLine: 4, side: 'head', quote: 'd\u200Be' },
    { startLine: 41, endLine: 41, side: 'head', quote: 'f\u200Bg' },
  ]);
  expect(claims.map(checker(Claim))).toMatchObject([{ ok: true }, { ok: true }]);
});

test('past the limit on findings, the gravest stay and the rest are counted by file', async () => {
  const claims = await check(
    'hidden-characters',
    changed('a.js', 'a\u200Bb\n'.repeat(500)),
    changed('z.js', 'a\u202Eb'),
  );
  expect(claims).toHaveLength(201);
  expect(brief(claims.filter((claim) => claim.path === 'z.js'))).toEqual(['red 1']);
  expect(claims.at(-1)).toMatchObject({
    path: 'a.js',
    startLine: null,
    severity: 'amber',
    title: '301 more findings in this file',
  });
});
