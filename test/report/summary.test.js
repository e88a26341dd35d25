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
import { awkwardText, check, LIVE, rendered } from './rendered.js';

const summaryOf = (fields) => renderSummary(aRecord(fields));
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const idOf = (index) => index.toString(16).padStart(8, '0');
const headings = (summary) =>
  rendered(summary)
    .elements.filter(({ tag }) => /^h\d$/.test(tag))
    .map(({ text }) => text);

test('the builders make valid records', () => {
  expect([aRecord(), aBusyRecord()].map(checker(RunRecord))).toMatchObject([
    { ok: true },
    { ok: true },
  ]);
});

describe('the roll call', () => {
  test('an incomplete run names who was silent, and why', () => {
    const summary = summaryOf({
      verdict: 'incomplete',
      seats: [
        aSeat({ findings: 1 }),
        aSeat({ id: 'secrets#1' }),
        aSeat({ id: 'security#1', reason: 'not-installed', detail: '`codex` is not installed' }),
        aSeat({ id: 'tests#1', reason: 'quota' }),
      ],
      findings: [
        aFinding({
          severity: 'amber',
          path: 'src/caller.ts',
          startLine: 40,
          title: 'Still passes the removed argument',
          body: '',
          refusal: 'file-not-in-diff',
        }),
      ],
    });
    expect(summary.split('\n').slice(0, -2)).toEqual([
      '## Rollcall: incomplete',
      '2 of 4 reviewers could not answer. What they would have found is unknown, not absent.',
      '',
      '1 finding: 1 amber (1 in the summary).',
      '',
      '| Reviewer | Answered | Findings |',
      '|---|---|---|',
      '| correctness | 1 of 1 | 1 amber |',
      '| secrets | 1 of 1 | ran and reported nothing |',
      '| security | 0 of 1 | unknown |',
      '| tests | 0 of 1 | unknown |',
      '',
      '### Could not answer (2)',
      '- `security#1` never started: `codex` is not installed. Install it, or give the reviewer a `fallback`.',
      "- `tests#1` ran and did not answer: the account's quota is used up. Add credit, or give the reviewer a `fallback`.",
      '',
      'Comment `/review` to run only these again.',
      '',
      '### Could not be anchored (1)',
      `- **amber** [src/caller.ts:40](https://github.com/o/r/blob/${HEAD}/src/caller.ts#L40) Still passes the removed argument. Not inline: this pull request does not change that file. \`a1b2c3d4\` · found by \`correctness#1\``,
      '',
    ]);
  });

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

  test('has its sections in order', () => {
    expect(headings(summary).map((text) => text.replace(/ \(\d\)$/, ''))).toEqual([
      'Rollcall: fail',
      'Could not answer',
      'Read by nobody',
      'Could not be anchored',
      'About a whole file',
      'Unverified',
      'Commented inline',
      'Already on this pull request',
      'Fixed',
      'Dismissed',
      'Minor',
      'Leads',
      'Rejected by the validator',
      "What's good",
      'Absent from the reviewed copy',
      'Notes',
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
    'main has moved on by 3 commits',
  ])('says %s', (words) => {
    expect(summary).toContain(words);
  });

  test('offers to dismiss only what is in the way, and hides what was withheld', () => {
    expect(summary.match(/(?<=\/review dismiss )\w+/g)).toEqual(['a0000003', 'a0000000']);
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
    [
      'h1',
      'h2',
      'h3',
      'tr',
      'td',
      'details',
      'sub',
      'img',
      'blockquote',
      'strong',
      'em',
      's',
      'hr',
    ].map((tag) => page.all(tag).length);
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
    expect(summary).toContain('The full text is in the record');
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
    expect(summary).toContain('### Absent from the reviewed copy (3,000)');
    expect(summary).toContain(idOf(0));
  });

  test('fits any limit', () => {
    check(
      fc.property(fc.integer({ min: 20, max: 7000 }), (limit) => {
        const summary = renderSummary(aBusyRecord(), { limit });
        expect(summary.length).toBeLessThanOrEqual(limit);
        expect(summary).toMatch(/^## Rollcall: fail\n/);
      }),
      60,
    );
  });
});
