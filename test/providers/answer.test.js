import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { askFormat, reviewFormat } from '../../src/domain/answer.js';
import { LIMITS } from '../../src/domain/limits.js';
import { CUT_OFF, readAnswer, TOO_LONG } from '../../src/providers/answer.js';
import { detailOf, tailOf } from '../../src/providers/detail.js';

const finding = { path: 'a.js', severity: 'red', title: 'Breaks on "}" and \\' };
const ONE = JSON.stringify({ findings: [finding] });
const CLEAN = '{"findings": []}';
const fenced = (json) => `\`\`\`json\n${json}\n\`\`\``;
const read = (text) => readAnswer(text, reviewFormat, 'command');

test.each([
  ['bare', ONE],
  ['after a byte order mark, with CRLF', `\uFEFF${ONE}\r\n`],
  ['in a fence', fenced(ONE)],
  ['in a fence on one line', `\`\`\`${ONE}\`\`\``],
  ['after a sentence', `Here is my review: ${ONE}`],
  ['in a fence between sentences', `I read it.\n\n${fenced(ONE)}\n\nThat is all.`],
  ['after quoted code', `It returns {} or { a: 1, b: 2 } from \`if (x) {\` here.\n${ONE}`],
  ['after a quoted error value', `It returns \`{ error: null }\` on failure.\n${fenced(ONE)}`],
  ['after a draft and a closing tag alone (D7)', `Perhaps\n${CLEAN}\n</think>\n${ONE}`],
  ['after a broken draft and that tag', `Perhaps {"findings": [\n</think>\n${ONE}`],
  ['after a draft that quotes that tag', `{"findings": "</think>"}\n</think>\n${ONE}`],
  ['after its reasoning', `<think>The form is {"findings": [...]}.</think>\n${ONE}`],
  ['after a line of a JSON log', `{"level":"info"}\n${ONE}`],
])('an answer is accepted %s', (_, text) => {
  expect(read(text)).toMatchObject({ ok: true, value: { findings: [finding] } });
});

test.each([
  ['F1: nothing', ' \n', 'empty'],
  ['F1: prose', 'Looks good to me!', 'no JSON answer'],
  ['F1: an empty object', '{}', 'no JSON answer'],
  ['F1: an error', '{"error": {"message": "quota spent"}}', 'quota spent'],
  ['F1: an error beside no findings', '{"findings": [], "error": "key expired"}', 'key expired'],
  ['F1: an error before a clean answer', `{"error": "quota"}\n${CLEAN}`, 'more than one'],
  ['F2: one finding and a half', `${ONE.slice(0, -2)}, {"path": "b.js", "sev`, CUT_OFF],
  ['F2: the inner object of a cut-off reply', `{"draft": ${CLEAN}\n`, CUT_OFF],
  ['F2: the same under a bare key', `{draft:\n${CLEAN}\n`, CUT_OFF],
  ['F2: an item of a cut-off list', `[1,\n${CLEAN}\n`, 'larger value'],
  ['F2: a reply that lost its start', `ft": ${CLEAN}\n}`, 'larger value'],
  ['F2: a whole answer, then half of another', `${CLEAN}\n{"findings": [{`, CUT_OFF],
  ['a draft that the closing tag ends', `${CLEAN}\n</think>`, 'empty'],
  ['a draft inside reasoning that never ends', `<think>Perhaps\n${CLEAN}`, 'empty'],
  ['two answers', `${fenced(ONE)}\n${fenced(CLEAN)}`, 'more than one'],
  ['a broken answer, then a clean one', `{findings: [oops]}\n${CLEAN}`, 'more than one'],
  ['one key twice', `${ONE.slice(0, -1)}, "findings": []}`, 'twice'],
  ['an answer that a sentence only mentions', `I would say ${CLEAN} if I could.`, 'sentence'],
  ['an answer in a list', `[${CLEAN}]`, 'larger value'],
  ['an answer in a wrapper', `{"result": ${CLEAN}}`, 'findings'],
  ['a trailing comma', '{"findings": [],}', 'not valid JSON'],
  ['the wrong type', '{"findings": "none"}', 'must be array'],
  ['too many bytes', `${'é'.repeat(LIMITS.answerBytes / 2)}\n${CLEAN}`, TOO_LONG],
])('%s is no answer', (_, text, problem) => {
  expect(read(text)).toEqual({ ok: false, problem: expect.stringContaining(problem) });
});

test('a model must give what a command may leave out', () => {
  expect(readAnswer(ONE, reviewFormat, 'model').ok).toBe(false);
});

test.each(['{', '[', '{"a":', '{ ', '{a', '{a:1}', '"', '\\', ' ', '`', '{"findings":[]}'])(
  'the largest reply made of %j is refused',
  (piece) => {
    const text = `{${piece.repeat((LIMITS.answerBytes - 1) / piece.length)}`;
    expect(read(text).ok).toBe(false);
  },
);

test('deep nesting does not overflow the stack', () => {
  const deep = '['.repeat(400_000) + ']'.repeat(400_000);
  expect(read(`{"findings": [], "more": ${deep}}`).ok).toBe(true);
  expect(read(`{"findings": ${deep}}`).ok).toBe(false);
});

describe('for any answer', () => {
  const options = { seed: 20261225, numRuns: 300 };
  const pieces = ['{', '}', '[', ']', '"', '\\', ':', ',', '\n', '```', 'é', '{"answer":"x"}'];
  const awkward = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 });
  const answers = fc.record({
    more: fc.jsonValue(),
    inner: fc.constant({ answer: 'x' }),
    answer: awkward,
  });
  const replies = fc.tuple(answers, fc.constantFrom(0, 2)).map(([value, indent]) => ({
    answer: value.answer,
    json: JSON.stringify(value, null, indent),
  }));
  const ask = (text) => readAnswer(text, askFormat, 'model');

  test('wrapping changes nothing, and giving it twice is refused', () => {
    fc.assert(
      fc.property(replies, ({ answer, json }) => {
        for (const text of [json, fenced(json), `Done. ${json}`]) {
          expect(ask(text)).toEqual({ ok: true, value: { answer } });
        }
        expect(ask(`${json}\n${json}`).ok).toBe(false);
      }),
      options,
    );
  });

  test('F2: every cut is seen as a cut', () => {
    fc.assert(
      fc.property(replies, ({ json }) => {
        const cuts = Array.from(json.slice(1), (_, at) => ask(json.slice(0, at + 1)).problem);
        expect(new Set(cuts)).toEqual(new Set([CUT_OFF]));
      }),
      options,
    );
  });

  test('noise yields only an answer that stands in it whole', () => {
    fc.assert(
      fc.property(awkward, (text) => {
        expect(!ask(text).ok || text.includes('{"answer":"x"}')).toBe(true);
      }),
      { ...options, numRuns: 3000 },
    );
  });
});

describe('a detail', () => {
  const secret = ['made', 'up', 'credential'].join('-');
  const redact = (text) => text.replaceAll(secret, '***');

  test('is one line with no control characters', () => {
    expect(detailOf(' a\r\n\x1b[31mb\x1b[0m\x07\u2028c ', redact)).toBe('a b c');
  });

  test('F18: keeps no part of a secret that stands where it is cut', () => {
    expect(detailOf(`${'x'.repeat(490)} ${secret} ${'y'.repeat(50)}`, redact)).toMatch(
      /x \*{3} …$/,
    );
    expect(tailOf(`${'x'.repeat(50)} ${secret} ${'y'.repeat(290)}`, redact)).toMatch(/^… \*{3} y/);
  });

  test('a secret that is not known yet is left whole or not at all', () => {
    const unknown = `ghp_${'Ab1!'.repeat(9)}`;
    for (let words = 40; words < 110; words++) {
      const filler = 'word '.repeat(words);
      for (const cut of [
        detailOf(filler + unknown, redact),
        tailOf(`${unknown} ${filler}`, redact),
      ]) {
        expect(cut.replace(unknown, '')).not.toMatch(/ghp|Ab|1/);
      }
    }
  });

  test('F18: masks a secret with a colour code in it', () => {
    expect(detailOf(secret.replace('-', '\x1b[1m-'), redact)).toBe('***');
  });

  test('is not cut inside a character', () => {
    expect(detailOf('😀'.repeat(400), redact)).toMatch(/^😀+…$/u);
    expect(tailOf('😀'.repeat(400), redact)).toMatch(/^…😀+$/u);
  });
});

test('D7: a finding that quotes a closing tag and a clean answer stands', () => {
  const finding = { path: 'a.js', severity: 'red', title: `</think>${CLEAN}` };
  const read = readAnswer(JSON.stringify({ findings: [finding] }), reviewFormat, 'command');
  expect(read.value.findings).toHaveLength(1);
});
