import { expect, test } from '@jest/globals';
import { brotliCompressSync } from 'node:zlib';
import fc from 'fast-check';
import { digest, sha256 } from '../../src/util/hash.js';
import { readMarker, writeMarker } from '../../src/record/marker.js';
import { aFinding, aRecord, aSeat } from '../support/records.js';

const noise = (seed, count) =>
  Array.from({ length: count }, (_, n) => sha256(`${seed} ${n}`)).join(' ');
const many = (count, fields) =>
  Array.from({ length: count }, (_, n) =>
    aFinding({
      id: digest(`${n} ${fields.severity}`).slice(0, 8),
      title: noise(n + fields.severity, 1),
      body: noise(n, 8),
      ...fields,
    }),
  );
const seats = [aSeat({ id: 'grave#1' }), aSeat({ id: 'picky#1' })];

function through(findings) {
  const marker = writeMarker(aRecord({ verdict: 'fail', seats, findings }));
  expect(marker.length).toBeLessThanOrEqual(20_000);
  const memory = readMarker(`## Rollcall\n${marker}\r\n`).value;
  return {
    findings: memory.findings.length,
    bodies: memory.findings.filter(({ body }) => body).length,
    seats: memory.seats.map(({ id }) => id),
    lost: memory.lostBlockers,
  };
}
const blockers = (count) => many(count, { severity: 'red', foundBy: ['grave#1'] });
const nits = (count) => many(count, { severity: 'nit', foundBy: ['picky#1'] });

test.each([
  {
    rule: 'a small memory is kept whole',
    red: 2,
    nit: 2,
    findings: 4,
    bodies: 4,
    seats: ['grave#1', 'picky#1'],
  },
  {
    rule: 'minor bodies go first',
    red: 2,
    nit: 80,
    findings: 82,
    bodies: 2,
    seats: ['grave#1', 'picky#1'],
  },
  {
    rule: 'then all bodies',
    red: 80,
    nit: 80,
    findings: 160,
    bodies: 0,
    seats: ['grave#1', 'picky#1'],
  },
  {
    rule: 'then minor findings, with the answers of their seats',
    red: 80,
    nit: 500,
    findings: 80,
    bodies: 0,
    seats: ['grave#1'],
  },
])('$rule', ({ red, nit, findings, bodies, seats: kept }) => {
  expect(through([...blockers(red), ...nits(nit)])).toEqual({
    findings,
    bodies,
    seats: kept,
    lost: 0,
  });
});

test("a linter's flood goes before anything of a model's, and leaves blockers behind", () => {
  const flood = many(900, { severity: 'red', origin: 'tool', foundBy: ['grave#1'] });
  expect(through([...flood, ...nits(5)])).toMatchObject({
    findings: 55,
    seats: ['picky#1'],
    lost: 0,
  });
});

test('last, each blocker that does not fit is counted', () => {
  const { findings, lost } = through(blockers(2000));
  expect([findings > 100, findings + lost]).toEqual([true, 2000]);
});

const forge = (bytes) => {
  const data = brotliCompressSync(bytes, { params: { 1: 1 } }).toString('base64');
  return `<!-- rollcall:state 1 ${digest(data).slice(0, 8)} ${data} -->`;
};

test.each([
  ['a compression bomb', forge(Buffer.alloc(20e6, ' '))],
  ['deep nesting', forge('['.repeat(400_000) + ']'.repeat(400_000))],
  ['JSON of another shape', forge('{"head":1}')],
  ['a marker that is not last', `${writeMarker(aRecord())} more`],
])('%s is refused', (_, body) => {
  expect(readMarker(body).ok).toBe(false);
});

test('no damage crashes the reader, or gives another memory', () => {
  const marker = writeMarker(aRecord({ findings: [aFinding()] }));
  const damage = [fc.nat(marker.length), fc.nat(5), fc.string({ unit: 'binary', maxLength: 5 })];
  fc.assert(
    fc.property(...damage, (at, length, text) => {
      const read = readMarker(marker.slice(0, at) + text + marker.slice(at + length));
      expect(read).toEqual(
        read.ok ? readMarker(marker) : { ok: false, problem: expect.any(String) },
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});
