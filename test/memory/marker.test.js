import { brotliCompressSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readMarker, writeMarker } from '../../src/memory/marker.js';
import { memoryOf } from '../../src/memory/memory.js';
import { digest, sha256 } from '../../src/util/hash.js';
import { aFinding, aRecord, aSeat, REVISION } from '../support/records.js';

const noise = (seed, count) =>
  Array.from({ length: count }, (_, n) => sha256(`${seed} ${n}`)).join(' ');
const many = (count, severity, fields) =>
  Array.from({ length: count }, (_, n) =>
    aFinding({
      ...{ id: digest(`${n} ${severity}`).slice(0, 8), severity, foundBy: [`${severity}#1`] },
      ...{ title: noise(n + severity, 1), body: noise(n, count > 100 ? 1 : 8), startLine: n + 1 },
      tracking: { fingerprint: `40:${parseInt(digest(String(n)).slice(0, 8), 16)}` },
      ...fields,
    }),
  );
const answer = { at: REVISION, key: 'k', looked: null, unread: [] };
const seats = ['red#1', 'amber#1'].map((id) => aSeat({ id, answer }));
const markerOf = (findings) => writeMarker(memoryOf(aRecord({ seats, findings })), 'red');

function through(findings) {
  const marker = markerOf(findings);
  expect(marker.length).toBeLessThanOrEqual(20_000);
  const memory = readMarker(`## Rollcall\n${marker}\r\n`).value;
  return {
    findings: memory.findings.length,
    titles: memory.findings.filter(({ title }) => title.length === 64).length,
    bodies: memory.findings.filter(({ body }) => body).length,
    answers: memory.seats.map(({ id, answer }) => `${id} ${answer.onlyUnder ?? ''}`.trim()),
    lost: memory.lostBlockers,
  };
}

test.each([
  { rule: 'a small memory is kept whole', red: 2, amber: 2, want: [4, 4, 4] },
  { rule: 'minor bodies go first', red: 2, amber: 80, want: [82, 82, 2] },
  { rule: 'then all bodies', red: 80, amber: 80, want: [160, 160, 0] },
  { rule: 'then minor titles', red: 50, amber: 400, want: [450, 50, 0] },
  { rule: 'then all titles', red: 500, amber: 0, want: [500, 0, 0] },
])('$rule, and no finding or answer', ({ red, amber, want: [findings, titles, bodies] }) => {
  expect(through([...many(red, 'red'), ...many(amber, 'amber')])).toEqual({
    ...{ findings, titles, bodies },
    ...{ answers: ['red#1', 'amber#1'], lost: 0 },
  });
});

test('then minor findings, whose answers hold only while they would not block', () => {
  expect(through([...many(5, 'red'), ...many(1500, 'amber')])).toMatchObject({
    ...{ findings: 5, lost: 0 },
    answers: ['red#1', 'amber#1 red'],
  });
});

test('last, each blocker that does not fit is counted', () => {
  const { findings, lost } = through(many(1500, 'red'));
  expect([findings > 500, lost > 0, findings + lost]).toEqual([true, true, 1500]);
});

test("a linter's flood goes before anything of a model's, and leaves blockers behind", () => {
  const flood = many(900, 'red', { origin: 'tool' });
  expect(through([...flood, ...many(5, 'amber')])).toMatchObject({
    findings: 55,
    answers: ['amber#1'],
    lost: 0,
  });
});

const forge = (bytes, version = 2) => {
  const data = brotliCompressSync(bytes, { params: { 1: 1 } }).toString('base64');
  return `<!-- rollcall:state ${version} ${digest(data).slice(0, 8)} ${data} -->`;
};

test.each([
  ['a compression bomb', forge(Buffer.alloc(20e6, ' '))],
  ['deep nesting', forge('['.repeat(400_000) + ']'.repeat(400_000))],
  ['JSON of another shape', forge('{"head":1}')],
  ['the same as version 1', forge('{"head":1}', 1)],
  ['a marker that is not last', `${markerOf([])} more`],
])('%s is refused', (_, body) => {
  expect(readMarker(body).ok).toBe(false);
});

test('no damage crashes the reader, or gives another memory', () => {
  const marker = markerOf([aFinding()]);
  const damage = [fc.nat(marker.length), fc.nat(5), fc.string({ unit: 'binary', maxLength: 5 })];
  fc.assert(
    fc.property(...damage, (at, length, text) => {
      const read = readMarker(marker.slice(0, at) + text + marker.slice(at + length));
      expect(read).toEqual(
        read.ok ? readMarker(marker) : { ok: false, problem: expect.any(String) },
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
