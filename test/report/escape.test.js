import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  logText,
  markdownCell,
  markdownCode,
  markdownLine,
  markdownText,
  terminalText,
} from '../../src/report/escape.js';
import { awkwardText, check, LIVE, rendered } from './rendered.js';

const tagsOutside = (page, allowed) =>
  page.elements.map(({ tag }) => tag).filter((tag) => !allowed.includes(tag));
const letters = (text) => text.replace(/[\s`*_]/g, '');
const INLINE = ['code', 'strong', 'em'];

describe('Markdown', () => {
  test.each([
    'Plain prose, with (brackets), a colon: and a stop. Really!',
    'retry_count in src/my_app/load_all.py is items[0] + 1',
    'when a < b, a <= c, a * b or a && b, it takes ~5 ms and $5',
    'C:\\Users\\me and C# and 50% and x -> y',
    'Call `a || b<T>(@x)` first',
    'One.\n\nTwo:\n- a\n  - b\n\n1. c\n2. d',
    'Use:\n```ts\nif (a < b) {\n\n  return `@x`;\n}\n```\nDone.',
    'E11: it is **never** closed, *not once* (_see_ **`close()`**), **Note:** ***so***.',
    'Größe 表 👩‍💻 ❤️',
  ])('ordinary writing is left as it is: %j', (text) => {
    expect(markdownText(text)).toBe(text);
  });

  test.each([
    ['a mention', 'ask @octocat.', 'ask `@octocat`.'],
    ['a reference', 'see o/r#1 (GH-2)', 'see `o/r#1` (`GH-2`)'],
    ['a disguised link', '[docs](https://example.com)', '\\[docs]\\(`https://example.com`)'],
    ['HTML', 'an Array<string>', 'an Array&lt;string>'],
    [
      'a star',
      '*args, **kwargs, *.ts, __init__, _a_.ts',
      '\\*args, \\*\\*kwargs, \\*.ts, \\_\\_init\\_\\_, \\_a\\_.ts',
    ],
    ['what is emphasised', '**see @a or <b>**', '**see `@a` or &lt;b>**'],
    ['a heading', '## Rollcall: pass', '\\## Rollcall: pass'],
    ['mathematics', 'so $\\Huge{ok}$', 'so `$\\Huge{ok}$`'],
    ['a command', '/review override ok', '`/review` override ok'],
    ['a suggestion', '```suggestion\nx\n```', '```\nx\n```'],
    ['an open fence', '~~~js\nx', '```js\nx\n```'],
    ['our marker in code', '`<!-- rollcall:state -->`', '`<! -- rollcall:state -->`'],
    ['a change of direction', 'a\u202eb', 'a\\u202eb'],
  ])('%s becomes text', (_, text, want) => {
    expect(markdownText(text)).toBe(want);
  });

  test('no delimiter grows longer than GitHub can count', () => {
    const runs = Array.from({ length: 300 }, (_, index) => '`'.repeat(index + 1)).join('a');
    expect(`${markdownCode(runs)}\n${markdownText(`~~~\n${runs}`)}`).not.toMatch(/`{80}/);
  });

  test('any text makes only paragraphs, lists, emphasis and code, and leaves what follows alone', () => {
    check(
      fc.property(awkwardText, (text) => {
        const written = markdownText(text);
        const page = rendered(`${written}\n\n# [a] end`);
        expect(tagsOutside(page, ['p', 'ul', 'ol', 'li', 'pre', ...INLINE])).toEqual(['h1']);
        expect(page.all('h1')[0].text).toBe('[a] end');
        expect(page.comments).toEqual([]);
        expect(page.prose.join('\n')).not.toMatch(LIVE);
        expect(
          page
            .all('code')
            .map((code) => code.class)
            .join(),
        ).not.toMatch(/suggestion|mermaid/);
        expect(written).not.toMatch(/<!--\s*rollcall|^\/review/);
      }),
      600,
    );
  });

  test('any text on one line keeps its characters and makes nothing but code and emphasis', () => {
    check(
      fc.property(awkwardText, (text) => {
        const written = markdownLine(text);
        const page = rendered(written);
        expect(written).not.toMatch(/\n|<!--\s*rollcall/);
        expect(tagsOutside(page, ['p', ...INLINE])).toEqual([]);
        expect(page.prose.join('\n')).not.toMatch(LIVE);
        expect(letters(page.text)).toBe(letters(terminalText(text.replace(/[\r\n]/g, ' '))));
      }),
      600,
    );
  });

  test('any text as code is one span', () => {
    check(
      fc.property(awkwardText, (text) => {
        const page = rendered(`a ${markdownCode(text)} b`);
        expect(page.elements.map(({ tag }) => tag)).toEqual(['p', 'code']);
        expect(page.prose).toEqual(['a ', ' b', '\n']);
      }),
      500,
    );
  });

  test('any text stays in its cell', () => {
    check(
      fc.property(awkwardText, (text) => {
        const page = rendered(`| a | b |\n|---|---|\n| ${markdownCell(text)} | end |`);
        expect(
          page
            .all('td')
            .map((cell) => cell.text)
            .slice(1),
        ).toEqual(['end']);
        expect(tagsOutside(page, ['table', 'thead', 'tbody', 'tr', 'th', 'td', ...INLINE])).toEqual(
          [],
        );
      }),
      500,
    );
  });
});

describe('logs and the terminal', () => {
  test('no text holds a workflow command', () => {
    check(
      fc.property(awkwardText, (text) => {
        expect(logText(text)).not.toMatch(/^\s*::|##\[/m);
      }),
      1000,
    );
  });

  test('no text holds a control or bidirectional character', () => {
    check(
      fc.property(fc.oneof(awkwardText, fc.string({ unit: 'binary' })), (text) => {
        expect(terminalText(text)).not.toMatch(/(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Cs}]/u);
      }),
      1000,
    );
  });

  test('lines, tabs and a scope operator stay', () => {
    expect(logText('a\r\n\tstd::move')).toBe('a\n\tstd::move');
  });

  test('an invisible character cannot hide a command from us', () => {
    expect(logText(':\u200d:error::x')).toBe(':\\u200d:error::x');
  });
});
