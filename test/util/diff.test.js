import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseHunks, splitPatch } from '../../src/util/diff.js';

const SEEDED = { seed: 2026, numRuns: 300 };
const HEADER = 'diff --git a/f b/f\nindex 1..2 100644\n--- a/f\n+++ b/f\n';
const NOTE = '\\ No newline at end of file\n';

const hunk = (baseStart, baseCount, headStart, headCount, ...lines) => ({
  baseStart,
  baseCount,
  headStart,
  headCount,
  lines,
});

/** Every line with its number on each side. */
function numberedLines(hunks) {
  return hunks.flatMap(({ baseStart, headStart, lines }) =>
    lines.map((line) => [line, line[0] === '+' || baseStart++, line[0] === '-' || headStart++]),
  );
}

const content = fc.oneof(
  fc.constantFrom('', '-- a/f', '++ b/f', '@@ -1 +1 @@', 'diff --git a/g b/g', '\\', 'é\r', '\0'),
  fc.string({ maxLength: 30 }),
);
const line = fc.tuple(fc.constantFrom(' ', '+', '-'), content).map((pair) => pair.join(''));
const patches = fc
  .tuple(
    fc.array(fc.tuple(fc.nat(500), fc.array(line, { minLength: 1, maxLength: 25, size: 'max' })), {
      minLength: 1,
      maxLength: 5,
    }),
    fc.boolean(),
  )
  .map(([pieces, noted]) => {
    let [base, head, text] = [0, 0, HEADER];
    const hunks = pieces.map(([gap, lines]) => {
      const [b, h] = ['+', '-'].map((sign) => lines.filter((one) => one[0] !== sign).length);
      const made = hunk(base + gap + Math.min(b, 1), b, head + gap + Math.min(h, 1), h, ...lines);
      [base, head] = [base + gap + b, head + gap + h];
      text += `@@ -${made.baseStart},${b} +${made.headStart},${h} @@ f()\n${lines.join('\n')}\n`;
      return made;
    });
    return { hunks, text: text + (noted ? NOTE : '') };
  });

describe('parseHunks', () => {
  test.each([
    ['a patch with no hunk has none', 'diff --git a/f b/g\nrename from f\nrename to g\n', []],
    [
      "GitHub's patch needs no header or last line feed",
      '@@ -1 +1 @@\n-a\n+b',
      [hunk(1, 1, 1, 1, '-a', '+b')],
    ],
    ['notes are left out', `@@ -1 +1 @@\n-a\n${NOTE}+a\n`, [hunk(1, 1, 1, 1, '-a', '+a')]],
    [
      'only a line feed ends a line',
      '@@ -0,0 +1 @@\n+a\rb\u2028c\r\n',
      [hunk(0, 0, 1, 1, '+a\rb\u2028c\r')],
    ],
    ['an empty line is context', '@@ -1,2 +1 @@\n\n-a\n', [hunk(1, 2, 1, 1, ' ', '-a')]],
    [
      'the second header of a change of type is not content',
      `${HEADER}@@ -1 +0,0 @@\n-a\n${HEADER}@@ -0,0 +1 @@\n+b\n`,
      [hunk(1, 1, 0, 0, '-a'), hunk(0, 0, 1, 1, '+b')],
    ],
  ])('%s', (_, patch, hunks) => {
    expect(parseHunks(patch)).toEqual(hunks);
  });

  test('any patch gives back the hunks that it was written from', () => {
    fc.assert(
      fc.property(patches, ({ hunks, text }) => {
        expect(parseHunks(text)).toEqual(hunks);
      }),
      SEEDED,
    );
  });
});

describe('splitPatch', () => {
  test('a patch that fits is left as it is', () => {
    const patch = Buffer.from(`${HEADER}@@ -1 +1 @@\n-a\n+b\n`);
    expect(splitPatch(patch, patch.length)).toEqual([patch]);
  });

  test('whole hunks stay whole, and bytes that are not UTF-8 stay as they are', () => {
    const hunks = ['@@ -1 +1 @@ f\n-\xe9\n+\xe8\n', '@@ -9 +9 @@ g\n-a\n+b\n'];
    const parts = splitPatch(Buffer.from(HEADER + hunks.join(''), 'latin1'), HEADER.length + 30);
    expect(parts.map((part) => part.toString('latin1'))).toEqual(hunks.map((one) => HEADER + one));
  });

  test('a line or a header that cannot fit is refused, not clipped', () => {
    const patch = Buffer.from(`${HEADER}@@ -1 +1 @@\n-a\n+${'b'.repeat(200)}\n`);
    expect(splitPatch(patch, 200)).toBeNull();
    expect(splitPatch(Buffer.from(HEADER), 20)).toBeNull();
  });

  test('the parts fit, and hold every line exactly once with its own numbers', () => {
    fc.assert(
      fc.property(patches, fc.integer({ min: 145, max: 600 }), ({ hunks, text }, maxBytes) => {
        const parts = splitPatch(Buffer.from(text), maxBytes);
        expect(parts.filter((part) => part.length > maxBytes)).toEqual([]);
        expect(parts.filter((part) => !String(part).startsWith(`${HEADER}@@`))).toEqual([]);
        expect(numberedLines(parts.flatMap((part) => parseHunks(String(part))))).toEqual(
          numberedLines(hunks),
        );
        expect(parts.join('').split(`\n${NOTE}`).length).toBe(text.split(`\n${NOTE}`).length);
      }),
      SEEDED,
    );
  });

  test('whatever the input, there is no crash and no part too large', () => {
    const junk = fc.array(
      fc.oneof(line, content, fc.constant('@@ -3,2 +9999999999999999999999 @@')),
    );
    fc.assert(
      fc.property(junk, fc.nat(120), (lines, maxBytes) => {
        const parts = splitPatch(Buffer.from(lines.join('\n')), maxBytes) ?? [];
        expect(parts.filter((part) => part.length > maxBytes)).toEqual([]);
        const parsed = parseHunks(lines.join('\n')).flatMap((one) => one.lines);
        expect(parsed.filter((one) => !/^[ +-]/.test(one))).toEqual([]);
      }),
      SEEDED,
    );
  });

  test('a hunk of 200,000 lines does not overflow the stack', () => {
    const patch = Buffer.from(`${HEADER}@@ -0,0 +1,200000 @@\n${'+x\n'.repeat(200_000)}`);
    const last = parseHunks(String(splitPatch(patch, 50_000).at(-1))).at(-1);
    expect(last.headStart + last.headCount).toBe(200_001);
  });
});
