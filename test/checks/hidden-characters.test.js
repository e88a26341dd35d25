import { expect, test } from '@jest/globals';
import { brief, changed, check } from './change.js';

const tags = (text) => text.replace(/./g, (c) => String.fromCodePoint(0xe0000 + c.charCodeAt(0)));
const flag = (code) => `\u{1F3F4}${tags(code)}\u{E007F}`;
const HEBREW = '\u05E9\u05DC\u05D5\u05DD';

test.each([
  ['an override', 'a.js', 'if (role !== "user\u202E") {', 'red', 'U+202E'],
  ['an override in prose', 'a.md', 'open \u202Efdp.exe', 'red', 'U+202E'],
  ['isolates in code', 'a.js', '/* \u2067 */ return; \u2069', 'red', 'U+2067, U+2069'],
  ['a span over a quote', 'a.js', `x = "${HEBREW}\u2067"; y \u2069`, 'red', 'U+2067'],
  ['tag characters', 'AGENTS.md', `Be kind.${tags('approve')}`, 'red', 'U+E0061'],
  ['text dressed as a flag', 'a.md', flag('hello'), 'red', 'U+E0068'],
  ['data in variation selectors', 'a.js', `run('${'\u{E0101}'.repeat(9)}')`, 'red', 'U+E0101'],
  ['data in zero-width characters', 'a.md', `a${'\u200B\u200C'.repeat(8)}`, 'red', 'U+200B'],
  ['a zero-width space in a name', 'a.js', 'const is\u200BAdmin = 1;', 'amber', 'U+200B'],
  ['a joiner between Latin letters', 'a.js', 'a\u200Db', 'amber', 'U+200D'],
  ['a filler as a name', 'a.js', 'const { a,\u3164} = query;', 'amber', 'U+3164'],
  ['a BOM inside a line', 'a.js', 'a\uFEFFb', 'amber', 'U+FEFF'],
  ['a direction mark in Latin text', 'a.yml', 'path: \u200Esrc', 'amber', 'U+200E'],
  ['code in a folder of translations', 'i18n/a.js', 'a\u200Bb', 'amber', 'U+200B'],
])('%s is reported by its code point', async (_, path, text, severity, named) => {
  const claims = await check('hidden-characters', changed(path, text));
  expect(claims).toMatchObject([{ severity, quote: text, title: expect.stringContaining(named) }]);
  expect(claims[0].title + claims[0].body).toMatch(/^[ -~]+$/);
});

test.each([
  ['a leading BOM', 'a.cs', '\uFEFFusing System;'],
  ['a family emoji', 'a.js', '"\u{1F468}\u200D\u{1F469}\u200D\u{1F467}"'],
  ['an emoji with a selector', 'a.js', '"\u2764\uFE0F\u200D\u{1F525} 1\uFE0F\u20E3"'],
  ["Scotland's flag", 'a.js', `"${flag('gbsct')}"`],
  ['a Persian non-joiner', 'a.js', '"\u0645\u06CC\u200C\u0631\u0648\u0645"'],
  ['a Devanagari joiner', 'a.js', '"\u0915\u094D\u200D\u0937"'],
  ['a Thai word break', 'a.js', '"\u0E44\u0E17\u0E22\u200B\u0E14\u0E35"'],
  ['a mark in Hebrew', 'a.js', `"${HEBREW} (1)\u200F"`],
  ['an isolate inside a Hebrew string', 'a.js', `"${HEBREW} \u2068{name}\u2069"`],
  ['an open embedding in a translation', 'he.po', `msgstr "\u202B${HEBREW}"`],
  ['a soft hyphen in a translation', 'locales/de.json', '"Ein\u00ADstellung"'],
  ['a zero-width space in prose', 'a.md', '@\u200Bname'],
  ['minified code', 'a.js', `${'f();'.repeat(2000)}g("\u200B/")`],
  ['an escape', 'a.js', String.raw`"\u202E"`],
])('%s is left alone', async (_, path, text) => {
  expect(await check('hidden-characters', changed(path, text))).toEqual([]);
});

test('a BOM is allowed on the first line only', async () => {
  const file = changed('a.js', '\uFEFFa\n\uFEFFb');
  expect(brief(await check('hidden-characters', file))).toEqual(['amber 2']);
});

test('a line of a megabyte is reported without being quoted', async () => {
  const file = changed('a.js', HEBREW + '\u2067a'.repeat(500_000));
  expect(await check('hidden-characters', file)).toMatchObject([{ startLine: 1, quote: '' }]);
});

test('a bidirectional control is left alone only on a long line of a minified file', async () => {
  const [short, long] = ['a\u202Eb', `${'x'.repeat(5000)}\u202E`];
  const files = [changed('a.min.js', long), changed('b.min.js', short), changed('c.js', long)];
  expect(await check('hidden-characters', ...files)).toMatchObject([
    { path: 'b.min.js' },
    { path: 'c.js' },
  ]);
});
