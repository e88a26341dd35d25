import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LIMITS } from '../../src/domain/limits.js';
import { RunRecord } from '../../src/domain/record.js';
import { checker } from '../../src/util/schema.js';
import { NEVER_STARTED, REASONS } from '../../src/domain/seat.js';
import { REASON_WORDS } from '../../src/report/seat-text.js';
import { renderSummary } from '../../src/report/summary.js';
import { aFinding, aRecord, aSeat, HEAD, MERGE_BASE } from '../support/records.js';
import { aBusyRecord, aRecordSaying } from './busy-record.js';
import { awkwardText, check, LIVE, rendered, unfolded, wordsIn } from './rendered.js';

const summaryOf = (fields) => renderSummary(aRecord(fields));
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const idOf = (index) => index.toString(16).padStart(8, '0');
const textsOf = (summary, tags) =>
  rendered(summary)
    .elements.filter(({ tag }) => tags.test(tag))
    .map(({ text }) => text);

test('the builders make valid records', () => {
  expect([aRecord(), aBusyRecord()].map(checker(RunRecord))).toMatchObject([
    { ok: true },
    { ok: true },
  ]);
});

describe('in ten seconds', () => {
  const seats = [
    ...many(8, (index) => aSeat({ id: `lens-${index}#1` })),
    aSeat({ id: 'validator#1' }),
  ];
  const { good, notes, absent, provenance } = aBusyRecord();
  const wordy = { seats, good, notes, absent, provenance };
  const long = 'The retry loop in this worker never ends if the token is out of date. '.repeat(9);

  test('a clean review has at most 40 words outside folds', () => {
    const seen = unfolded(summaryOf(wordy));
    expect(seen).toContain('8 of 8 reviewers answered. No findings.');
    expect(wordsIn(seen)).toBeLessThanOrEqual(40);
  });

  test.each([{}, { refusal: 'outside-diff' }, { ruling: 'unruled' }])(
    'three long findings with %j have at most 150, also in a later run',
    (fields) => {
      const findings = many(3, (index) =>
        aFinding({ id: idOf(index), title: long, body: long, suggestion: long, ...fields }),
      );
      const verdict = fields.ruling ? 'incomplete' : 'fail';
      const seen = unfolded(summaryOf({ ...wordy, verdict, findings, openBefore: [idOf(0)] }));
      expect(seen.match(/red src\/a\.ts:3 The retry loop/g)).toHaveLength(3);
      expect(wordsIn(seen)).toBeLessThanOrEqual(150);
    },
  );

  test('whoever was silent and whatever was unread is never folded, and has its remedy', () => {
    const files = many(12, (index) => `f${index}.ts`);
    const summary = summaryOf({
      verdict: 'incomplete',
      seats: [
        ...many(7, (index) => aSeat({ id: `lens#${index + 1}`, files, reason: 'quota' })),
        aSeat({
          id: 'agent#1',
          files,
          reason: 'not-installed',
          detail: '`codex` is not installed',
        }),
      ],
      absent: [{ path: 'big.sql', reason: 'too-large' }],
    });
    expect(unfolded(summary).split('\n').filter(Boolean)).toEqual([
      'Rollcall: incomplete',
      '2 of 2 reviewers could not answer. What they would have found is unknown, not absent. 13 files were read by nobody. No model answered.',
      'Next: apply any remedy below, and comment /review to run only what is missing. To merge without it, a maintainer can comment /review override <reason>.',
      'Could not answer (8)',
      `${many(7, (index) => `lens#${index + 1}`).join(', ')} ran and did not answer: the account's quota is used up. Add credit, or give the reviewer a fallback.`,
      'agent#1 never started: codex is not installed. Install it, or give the reviewer a fallback.',
      'Read by nobody (13)',
      'big.sql: too large to show. Split the change, or ignore the file in the manifest.',
      `${files.join(', ')}: no seat answered. Apply the remedy above.`,
      'Roll call',
      "Rollcall's docs/authors.md says what you can do · Run",
    ]);
  });

  test('a later run leads with what changed, and counts an old fix no more', () => {
    const findings = [
      { ruling: 'fixed' },
      { ruling: 'reject', threadUrl: 'https://github.com/o/r/pull/7#r1' },
      { dismissed: { by: 'lead', reason: 'known' } },
      { placement: 'already-posted', title: 'Old' },
      { title: 'Fresh' },
      { ruling: 'fixed' },
      { ruling: 'reject' },
    ].map((fields, index) => aFinding({ id: idOf(index), ...fields }));
    const summary = summaryOf({ verdict: 'fail', findings, openBefore: many(4, idOf) });
    expect(summary.split('\n')[1]).toBe(
      'Since the last review: 1 fixed, 1 dismissed, 1 withdrawn, 1 new, 1 still open.',
    );
    expect(unfolded(summary).match(/\w+(?= new ·)/g)).toEqual(['Fresh']);
    expect(summaryOf({ verdict: 'fail', findings })).not.toMatch(/Since|new/);
  });

  test('a wording that was joined to a finding is shown, even if the finding has its thread', () => {
    const alsoSaid = [{ title: 'Stores NaN', body: 'For @everyone.' }];
    for (const fields of [{ placement: 'already-posted' }, { ruling: 'reject' }]) {
      const { text } = rendered(summaryOf({ findings: [aFinding({ alsoSaid, ...fields })] }));
      expect(text).toMatch(/Stores NaN\s+For @everyone/);
    }
  });

  test('a lapsed ruling is shown as it was, and named as what is missing', () => {
    const findings = [aFinding({ ruling: 'reject', rulingReason: 'It is checked', lapsed: true })];
    const summary = summaryOf({ verdict: 'incomplete', findings });
    expect(unfolded(summary)).toContain('1 ruling must be made again');
    expect(summary).toMatch(/to be ruled on again.*Rejected: It is checked/);
  });

  test('E8: findings past the inline limit are headed for what they are', () => {
    const findings = many(40, (index) =>
      aFinding({
        ...{ id: idOf(index), severity: index < 32 ? 'red' : 'amber' },
        refusal: index < 25 ? null : 'over-limit',
      }),
    );
    const summary = summaryOf({ verdict: 'fail', findings });
    expect(textsOf(summary, /^(h3|summary)$/).filter((text) => text !== 'Details')).toEqual([
      'Blocking (25)',
      '15 more',
      'Blocking, past the limit of inline comments (7)',
      '2 more',
      'Past the limit of inline comments (8)',
      'Roll call',
    ]);
  });

  test("it links to the authors' page, and gives no command where none would work", () => {
    const toolUrl = 'https://github.com/acme/rollcall/blob/v1';
    const failing = { verdict: 'fail', findings: [aFinding()], provenance: { toolUrl } };
    expect(summaryOf(failing)).toContain(`(${toolUrl}/docs/authors.md)`);
    expect(summaryOf(failing)).toContain('/review dismiss');
    for (const fields of [{ postedByHand: true }, { provenance: { pullRequest: null } }]) {
      expect(summaryOf({ ...failing, ...fields })).not.toMatch(/\/review|authors/);
    }
  });
});

describe('the roll call', () => {
  test.each(REASONS)('%s has a cause and a remedy', (reason) => {
    const { cause, remedy } = REASON_WORDS[reason];
    const how = NEVER_STARTED.includes(reason) ? 'never started' : 'ran and did not answer';
    expect(summaryOf({ verdict: 'incomplete', seats: [aSeat({ reason })] })).toContain(
      `${how}: ${cause}. ${remedy.slice(0, -1)}`,
    );
  });

  test('a complete run with nothing to say has no findings', () => {
    expect(summaryOf({})).toContain('1 of 1 reviewer answered. No findings.');
  });

  const reviewer = (name, fields) => ({
    name,
    kind: 'provider',
    required: true,
    quorum: 1,
    ...fields,
  });
  test.each([
    [
      'an optional reviewer is silent',
      {
        seats: [aSeat(), aSeat({ id: 'lint#1', reason: 'crashed' })],
        rules: { reviewers: [reviewer('correctness'), reviewer('lint', { required: false })] },
      },
      '| lint (optional) | 0 of 1 | unknown |',
    ],
    [
      'a seat beyond the quorum is silent',
      { seats: [aSeat(), aSeat({ id: 'correctness#2', reason: 'timeout' })] },
      '1 of 2 seats could not answer',
    ],
    [
      'a reviewer has no seat',
      { rules: { reviewers: [reviewer('correctness'), reviewer('tests')] } },
      '| tests | 0 of 1 | unknown |',
    ],
    [
      'F4: the validator is silent',
      { seats: [aSeat(), aSeat({ id: 'validator#1', reason: 'unavailable' })] },
      'Try again later, or give the panel another `validator`.',
    ],
    ['the change is empty', { seats: [aSeat({ files: [] })] }, 'Nothing was reviewed'],
    [
      'every file is ignored',
      {
        seats: [aSeat({ outcome: 'not-applicable' })],
        absent: [{ path: 'a.lock', reason: 'ignored' }],
      },
      'Nothing was reviewed',
    ],
    [
      'F7: a file is too large',
      { verdict: 'incomplete', absent: [{ path: 'big.sql', reason: 'too-large' }] },
      '### Read by nobody (1)\n- `big.sql`',
    ],
    [
      'blockers were lost',
      { verdict: 'incomplete', lostBlockers: 2 },
      '2 blocking findings of an earlier run',
    ],
    [
      'only the record knows why',
      { verdict: 'incomplete', reasons: ['a new rule'] },
      'a new rule.',
    ],
  ])('it does not read as clean when %s', (_, fields, want) => {
    expect(summaryOf(fields)).toContain(want);
    expect(summaryOf(fields)).not.toMatch(/no findings/i);
  });

  test('checks alone are said to be no model', () => {
    const rules = { reviewers: [reviewer('correctness', { kind: 'check' })] };
    expect(summaryOf({ rules })).toContain('No model read the change.');
    expect(summaryOf({})).not.toContain('No model');
  });
});

describe('a busy run', () => {
  const summary = renderSummary(aBusyRecord());

  test('has its sections in order, and folds what asks nothing of the author', () => {
    expect(textsOf(summary, /^h\d$/)).toEqual([
      'Rollcall: fail',
      'Blocking (1)',
      'Unverified (1)',
      'Not blocking (3)',
      'Could not answer (2)',
      'Read by nobody (1)',
    ]);
    expect(textsOf(summary, /^summary$/).filter((text) => text !== 'Details')).toEqual([
      'Minor (1)',
      'Leads (1)',
      'Fixed (1)',
      'Dismissed (1)',
      'Rejected by the validator (1)',
      "What's good (1)",
      'Notes (1)',
      'Roll call',
    ]);
  });

  test.each([
    '`correctness#1` answered through its fallback `local`',
    'Reused from an earlier run: `types#1`.',
    'Not applicable: concurrency (no concurrency signal).',
    'It read only 2 of its 3 files, and not `test/c.ts`.',
    '12 older results',
    '| types | 1 of 1 | 1 amber |',
    '| validator | 1 of 1 | ruled on 10 of 11 |',
    'Dismissed by maintainer: the proxy sets it.',
    'withheld 1 finding',
    'not inline: this pull request does not change that file',
    '`package-lock.json` (ignored by the manifest)',
    'main has moved on by 3 commits',
  ])('says %s', (words) => {
    expect(summary).toContain(words);
  });

  test('hides what was withheld', () => {
    expect(summary).not.toContain('Pruned');
  });

  test('reads the same whenever it ran and however long it took', () => {
    const record = aBusyRecord();
    Object.assign(record.provenance, { startedAt: '2030-01-01T00:00:00Z', durationMs: 99_000 });
    expect(renderSummary(record)).toBe(summary);
  });
});

test.each([
  [
    'an override is under its name',
    { override: { by: 'lead', reason: 'outage' } },
    '> Overridden by lead: outage.',
  ],
  [
    'F23: a moved head is named',
    { supersededBy: 'f'.repeat(40) },
    'read `4ead4ea`. The head has since moved to `fffffff`, and newer commits are unreviewed.',
  ],
  ['an unknown cost is not zero', { cost: { usd: null } }, 'cost unknown'],
  ['a small cost is not zero', { cost: { usd: 0.001 } }, 'cost under $0.01'],
])('%s', (_, fields, want) => {
  expect(summaryOf(fields)).toContain(want);
});

test.each([
  [
    'is encoded',
    { path: 'a b/(größe)#].ts', endLine: 4 },
    {},
    [`${HEAD}/a%20b/%28gr%C3%B6%C3%9Fe%29%23%5D.ts#L3-L4`],
  ],
  [
    'to removed code is at the merge base',
    { side: 'base', tracking: { basePath: 'old.md' } },
    {},
    [`${MERGE_BASE}/old.md?plain=1#L3`],
  ],
  ['never leaves the repository', { path: '../../../x/y' }, {}, []],
  ['needs a repository', {}, { repository: null }, []],
  ['needs a commit', {}, { workingTree: true }, []],
])('a permalink %s', (_, finding, provenance, want) => {
  const page = rendered(
    summaryOf({ findings: [aFinding(finding)], provenance: { runUrl: null, ...provenance } }),
  );
  expect(page.all('a').map(({ href }) => href)).toEqual(
    want.map((end) => `https://github.com/o/r/blob/${end}`),
  );
});

test('no outside text changes the structure of a summary', () => {
  const shape = (page) =>
    ['h1', 'h2', 'h3', 'tr', 'td', 'details', 'sub', 'img', 'blockquote', 's', 'hr'].map(
      (tag) => page.all(tag).length,
    );
  const plain = shape(rendered(renderSummary(aRecordSaying('x', 'x'))));
  check(
    fc.property(awkwardText, awkwardText, (one, other) => {
      const summary = renderSummary(aRecordSaying(one, other), {
        hidden: '<!-- rollcall:state -->',
      });
      const page = rendered(summary);
      expect(shape(page)).toEqual(plain);
      expect(page.comments).toEqual([' rollcall:state ']);
      expect(summary.split('<!-- rollcall:')).toHaveLength(2);
      expect(page.prose.join('\n')).not.toMatch(LIVE);
      expect(
        page.all('a').filter(({ href }) => !href.startsWith('https://github.com/o/r/')),
      ).toEqual([]);
    }),
    40,
  );
});

describe('F14: a summary too long', () => {
  const hidden = `<!-- rollcall:state ${'x'.repeat(LIMITS.markerCharacters - 30)} -->`;
  const unplaced = (index, fields) =>
    aFinding({ id: idOf(index), refusal: 'outside-diff', body: 'word '.repeat(200), ...fields });

  function fitted(fields) {
    const summary = renderSummary(aRecord({ verdict: 'fail', ...fields }), { hidden });
    expect(summary.length).toBeLessThanOrEqual(LIMITS.bodyCharacters);
    expect(summary.endsWith(hidden)).toBe(true);
    expect(rendered(summary).comments).toHaveLength(1);
    expect(summary).toMatch(/^## Rollcall: fail\n/);
    return summary;
  }

  test('gives up detail before any finding', () => {
    const summary = fitted({ findings: many(100, unplaced) });
    expect(summary.match(/^- \*\*red/gm)).toHaveLength(100);
    expect(summary).toContain('The full text is in `record.json`');
  });

  test.each(['word ', '<', '\0', '```\n'])('shortens one finding of 70,000 times %j', (unit) => {
    const text = unit.repeat(70_000);
    expect(
      fitted({ findings: [unplaced(1, { title: text, body: text, suggestion: text })] }),
    ).toContain(idOf(1));
  });

  test('gives up minor findings, then the less severe, and counts them', () => {
    const findings = many(5000, (index) =>
      unplaced(index, { severity: index >= 4990 ? 'red' : index % 2 ? 'amber' : 'nit' }),
    );
    const summary = fitted({ findings });
    const shown = summary.match(/^- \*\*\w+/gm);
    expect(shown.lastIndexOf('- **red')).toBe(9);
    expect(shown).not.toContain('- **nit');
    expect(summary).toContain(
      `${(5000 - shown.length).toLocaleString('en')} findings are left out`,
    );
  });

  test('keeps every seat of a hundred beside 3,000 absent files', () => {
    const files = many(3000, (index) => `some/folder/file-${index}.ts`);
    const seats = many(100, (index) =>
      aSeat({
        id: `lens-${index}#1`,
        reason: REASONS[index % REASONS.length],
        detail: '<e> '.repeat(200),
        files,
      }),
    );
    const absent = files.map((path) => ({ path: `${path}.png`, reason: 'binary' }));
    const summary = fitted({ seats, absent, findings: many(300, unplaced) });
    expect(summary.match(/^\| lens-/gm)).toHaveLength(100);
    expect(summary.match(/`lens-\d+#1`/g)).toHaveLength(100);
    expect(summary).toMatch(/Not read: .* and 2,99\d more/);
    expect(summary).toContain(idOf(0));
  });

  test("E7: keeps a person's edit whole when all else gives way", () => {
    const edit = { severity: 'nit', body: 'Mine. '.repeat(900), suggestion: 'mine();' };
    const mine = unplaced(900, { ...edit, edited: ['body', 'suggestion'] });
    const summary = fitted({ findings: [...many(900, unplaced), mine] });
    expect(summary).toContain(edit.body.trim());
    expect(summary).toContain('mine();');
  });

  test('fits any room that holds its verdict', () => {
    check(
      fc.property(fc.integer({ min: 800, max: 7000 }), (limit) => {
        const summary = renderSummary(aBusyRecord(), { limit });
        expect(summary.length).toBeLessThanOrEqual(limit);
        expect(summary).toMatch(/^## Rollcall: fail\n/);
      }),
      30,
    );
  });
});
