import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseCommand } from '../../src/pull/commands.js';

const review = (fields) => ({ kind: 'review', panel: null, sha: null, full: false, ...fields });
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
  ['/review\u00a0deep', review({ panel: 'deep' })],
  ['/review deep ABCDEF1', review({ panel: 'deep', sha: 'abcdef1' })],
  ['/review FULL', review({ full: true })],
  ['/review this one please', help('at most a panel')],
  ['/review help', { kind: 'help', problem: null }],
  [
    '/review Dismiss `A1B2C3D4` It is\nintended',
    { kind: 'dismiss', id: 'a1b2c3d4', reason: 'It is intended' },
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
    { seed: 21, numRuns: 2000 },
  );
});
