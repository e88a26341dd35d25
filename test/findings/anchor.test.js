import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { place } from '../../src/findings/anchor.js';
import { gather } from '../../src/findings/gather.js';
import { admitAll } from '../../src/findings/rulings.js';
import { lineAt, refusalOf } from '../support/github/anchors.js';
import { removeFolders } from '../support/repository.js';
import { aClaim, aView } from './view.js';

afterAll(removeFolders);

const SIDES = { head: 'RIGHT', base: 'LEFT' };
// Few words, so that lines repeat, and some that look like a diff's own syntax.
const line = fc.oneof(
  fc.nat(200).map((n) => `line${n};`),
  fc.constantFrom('', '}', '-- x', '++ y', '@@ -1 +1 @@', '\\ No newline', 'é\r'),
);
const edit = fc.oneof(
  { weight: 12, arbitrary: fc.constant(null) },
  { weight: 1, arbitrary: fc.array(line, { maxLength: 3 }) },
);
const file = fc
  .record({
    rows: fc.array(fc.tuple(line, edit), { maxLength: 50, size: 'max' }),
    ends: fc.tuple(fc.constantFrom('\n', ''), fc.constantFrom('\n', '')),
    kind: fc.constantFrom('edited', 'edited', 'edited', 'added', 'removed'),
  })
  .map(({ rows, ends, kind }) => ({
    base: kind === 'added' ? {} : { a: rows.map(([text]) => text).join('\n') + ends[0] },
    head:
      kind === 'removed'
        ? {}
        : { a: rows.flatMap(([text, to]) => to ?? text).join('\n') + ends[1] },
  }));
const wish = fc.record({
  path: fc.constantFrom('a', 'a', 'a', 'a', 'untouched'),
  side: fc.constantFrom('head', 'head', 'base'),
  startLine: fc.option(fc.integer({ min: 1, max: 55 }), { freq: 12 }),
  length: fc.nat(6),
  quoting: fc.constantFrom('true', 'true', 'none', 'invented'),
  severity: fc.constantFrom('red', 'amber', 'amber', 'nit'),
});

test('no position is sent that GitHub would refuse, none is refused without cause, and none is lost', async () => {
  const seen = new Set();
  const property = async ({ base, head }, wishes) => {
    const view = aView(base, head);
    const listed = view.files.map(({ path, patch }) => ({ filename: path, patch }));
    const claims = wishes.map(({ quoting, length, ...fields }, index) => {
      const endLine = fields.startLine && fields.startLine + length;
      const text = { base, head }[fields.side][fields.path] ?? '';
      const quoted = text
        .split('\n')
        .slice(fields.startLine - 1, endLine)
        .join('\n');
      const quote = { true: fields.startLine ? quoted : '', none: '', invented: 'nowhere()' }[
        quoting
      ];
      return aClaim({ ...fields, endLine, quote, title: `Fault ${index}`, suggestion: 'new' });
    });
    const findings = place(
      admitAll(await gather({ seat: 's#1', origin: 'model', claims }, view, 'now'), ['s']),
      {
        hunksOf: (path) => view.file(path)?.hunks,
        threads: new Map(),
      },
      'red',
    );

    const indexes = findings.flatMap(({ sources }) => sources.map(({ index }) => index));
    expect(indexes.sort((a, b) => a - b)).toEqual(claims.map((_, index) => index));
    expect(new Set(findings.map(({ id }) => id)).size).toBe(findings.length);
    const inline = findings.filter(({ placement }) => placement === 'inline');
    expect(inline.length).toBeLessThanOrEqual(25);

    for (const { sources, anchor, refusal, severity, tracking } of findings) {
      const claim = claims[sources[0].index];
      const open = lineAt(listed, claim.path, SIDES[claim.side]);
      const within = (number) =>
        claim.startLine && number >= claim.startLine && number <= claim.endLine;
      const possible = claim.quote !== 'nowhere()' && [...open.keys()].some(within);
      seen.add(anchor ? anchor.side : refusal);
      if (severity === 'nit') expect([anchor, refusal]).toEqual([null, null]);
      else if (refusal === 'over-limit') expect([possible, inline.length]).toEqual([true, 25]);
      else expect([anchor !== null, refusal === null]).toEqual([possible, possible]);
      if (!anchor) continue;

      const { startLine, endLine, side, suggests } = anchor;
      const range = startLine < endLine && { start_line: startLine };
      expect(
        refusalOf(listed, { path: claim.path, side: SIDES[side], line: endLine, ...range }),
      ).toBeNull();
      if (side === claim.side) expect([within(startLine), within(endLine)]).toEqual([true, true]);
      const exact =
        claim.side === 'head' && startLine === claim.startLine && endLine === claim.endLine;
      expect(suggests).toBe(exact && !tracking.byHand);
    }
  };
  const wishes = fc.array(wish, { maxLength: 120, size: 'max' });
  await fc.assert(fc.asyncProperty(file, wishes, property), { seed: 422, numRuns: 50 });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'head',
      'base',
      'whole-file',
      'file-not-in-diff',
      'outside-diff',
      'quote-not-found',
      'over-limit',
    ]),
  );
});
