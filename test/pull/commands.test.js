import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { panelIn, parseCommand } from '../../src/pull/commands.js';

const review = (fields) => ({ kind: 'review', words: [], sha: null, full: false, ...fields });
const help = (problem) => ({ kind: 'help', problem: expect.stringContaining(problem) });

test.each([
  '> /review',
  'try /review later',
  '/reviewers',
  '`/review`',
  'Comment `/review` to run',
  '/ review',
  '',
])('F21: %j is no command', (text) => expect(parseCommand(text)).toBeNull());

test.each([
  ['/review', review()],
  ['\n  /Review \r\nI fixed it, dismiss nothing', review()],
  ['/review\u00a0deep', review({ words: ['deep'] })],
  ['/review deep ABCDEF1', review({ words: ['deep'], sha: 'abcdef1' })],
  ['/review FULL', review({ full: true })],
  ['/review this one, please', review({ words: ['this', 'one', 'please'] })],
  ['/review abcdef1 abcdef2', help('at most one commit')],
  [
    '/review dismiss a1b2c3d4, e5f6a7b8 both fine',
    { kind: 'dismiss', ids: ['a1b2c3d4', 'e5f6a7b8'], reason: 'both fine' },
  ],
  ['/review help', { kind: 'help', problem: null }],
  [
    '/review Dismiss `A1B2C3D4` It is\nintended',
    { kind: 'dismiss', ids: ['a1b2c3d4'], reason: 'It is intended' },
  ],
  ['/review dismiss a1b2c3d4 <reason>', help('needs a reason')],
  ['/review dismiss that one', help('names no finding')],
  ['/review override\nOutage', { kind: 'override', reason: 'Outage' }],
  ['/review override ', help('needs a reason')],
  ['/review ask a1b2c3d4 Why?', { kind: 'ask', id: 'a1b2c3d4', question: 'Why?' }],
  ['/review ask a1b2c3d4', help('question')],
])('%j', (text, command) => expect(parseCommand(text)).toEqual(command));

test('whatever the text, an act has a reason of one bounded line', () => {
  const word = fc.oneof(
    fc.constantFrom(
      '/review',
      'dismiss',
      'override',
      'ask',
      'a1b2c3d4',
      '\n',
      '\r',
      ' '.repeat(20_000),
      '`'.repeat(20_000),
    ),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const { kind, reason = 'none needed' } = parseCommand(['/review', ...words].join(' '));
      expect(['review', 'dismiss', 'override', 'ask', 'help']).toContain(kind);
      expect(reason).toMatch(/^\S[^\r\n]{0,299}$/);
    }),
    { seed: 21, numRuns: 300 },
  );
});

test.each([
  [['please'], { panel: null }],
  [['do', 'it', 'again'], { panel: null }],
  [['please', 'deep'], { panel: 'Deep' }],
  [['depe'], { problem: 'There is no panel "depe". Panels: quick, Deep.' }],
  [['dismis'], { problem: expect.stringContaining('no panel "dismis"') }],
])('E3: the words %j', (words, meant) => expect(panelIn(words, ['quick', 'Deep'])).toEqual(meant));
