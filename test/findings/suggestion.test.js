import { expect, test } from '@jest/globals';
import { gather } from '../../src/findings/gather.js';
import { ChangeView } from '../../src/findings/view.js';

const PYTHON =
  'def mean(xs):\n    if xs:\n        total = sum(xs)\n        return total / n\n    return 0\n';
const LINE = '        return total / n';
const FIX = '        return total / len(xs)';

/** The text that a click commits, 'by hand', or null if nothing is suggested. */
async function offered({ file = PYTHON, at: [startLine, endLine = startLine] = [4], ...claim }) {
  const tree = { read: async () => file && Buffer.from(file) };
  const view = new ChangeView([], { head: tree });
  const given = { path: 'a', side: 'head', title: '', quote: LINE, suggestion: FIX, ...claim };
  const claims = [{ ...given, startLine, endLine }];
  const [{ suggestion, tracking }] = await gather({ origin: 'model', claims }, view, '');
  return suggestion !== null && tracking.byHand ? 'by hand' : suggestion;
}
const BOTH = { at: [3, 4], quote: 'total = sum(xs)\nreturn total / n' };

test.each([
  ['an exact one', {}, FIX],
  ['one with no quote', { quote: '' }, FIX],
  ['one whose quote alone is trimmed', { quote: LINE.trim() }, FIX],
  ['one whose quote has a diff mark', { quote: `+${LINE}` }, FIX],
  ['B14: one that is trimmed like its quote', { quote: LINE.trim(), suggestion: FIX.trim() }, FIX],
  [
    'B14: a block that is dedented like its quote',
    { ...BOTH, suggestion: 'if n:\n    return 1\n\nreturn 2' },
    '        if n:\n            return 1\n\n        return 2',
  ],
  [
    'B14: more lines for a trimmed one',
    { quote: LINE.trim(), suggestion: 'check(n)\nreturn 1' },
    '        check(n)\n        return 1',
  ],
  ['lost tabs', { file: 'a\n\t\tb\n', at: [2], quote: 'b', suggestion: 'c' }, '\t\tc'],
  ['one that only indents anew', { suggestion: LINE.slice(4) }, LINE.slice(4)],
  ['the whole line, for a quoted part', { quote: 'total / n' }, FIX],
  ['an item of a list', { file: '- a\n', at: [1], quote: '- a', suggestion: '- b' }, '- b'],
  ['one below a byte order mark', { file: `\uFEFF${PYTHON}` }, FIX],
  ['one above an unended last line', { file: PYTHON.trimEnd() }, FIX],
  ['one that is the code', { suggestion: `${LINE}\n` }, null],
  ['one that is the code, trimmed', { quote: LINE.trim(), suggestion: LINE.trim() }, null],
])('%s', async (_, claim, text) => {
  expect(await offered(claim)).toBe(text);
});

test.each([
  ['lacks the indentation that its quote has', { suggestion: FIX.trim() }],
  ['may be trimmed or dedented', { quote: LINE.trim(), suggestion: 'if n:\n            return 1' }],
  ['has tabs for spaces', { suggestion: `${FIX}\n\t\tpass` }],
  ['has spaces for tabs', { file: 'a\n\tb\n', at: [1], quote: 'a', suggestion: 'c\n    d' }],
  ['is for a part of the line', { quote: 'total / n', suggestion: 'total / len(xs)' }],
  ['is for one of the lines', { at: [3, 4] }],
  ['brings the line below along', { suggestion: `${FIX}\n    return 0` }],
  ['is a diff', { at: [1], quote: 'def mean(xs):', suggestion: '-def mean(xs):\n+def mean(ys):' }],
  ['is fenced', { at: [1], quote: 'def mean(xs):', suggestion: '```py\ndef mean(ys):\n```' }],
  ['has a line number', { at: [1], quote: 'def mean(xs):', suggestion: '1\tdef mean(ys):' }],
  ['trails off', { suggestion: `${FIX}\n        # ... the rest as before` }],
  ['is for CRLF lines', { file: PYTHON.replaceAll('\n', '\r\n') }],
  [
    'is for the line with a byte order mark',
    { file: '\uFEFFa\n', at: [1], quote: 'a', suggestion: 'b' },
  ],
  ['is for an unended last line', { file: 'a', at: [1], quote: 'a', suggestion: 'b' }],
  ['is for UTF-16', { file: Buffer.from(`\uFEFF${PYTHON}`, 'utf16le') }],
  ['is for Shift-JIS (B15)', { file: Buffer.from(`${PYTHON}# \x93\xfa\x96\x7b\n`, 'latin1') }],
  ['is for a symlink, which no tree reads', { file: null }],
])('there is nothing to click if it %s', async (_, claim) => {
  expect(await offered(claim)).toBe('by hand');
});
