import { aFinding, aRecord, aSeat } from '../support/records.js';

const kinds = { secrets: 'check', eslint: 'sarif' };

/** A run in which a little of everything happened. */
export function aBusyRecord() {
  const files = ['src/a.ts', 'src/b.ts'];
  const seats = [
    aSeat({ id: 'secrets#1', files }),
    aSeat({ id: 'eslint#1', files, older: 12 }),
    aSeat({
      id: 'correctness#1',
      files,
      findings: 5,
      provider: 'local',
      fallback: { from: 'main', reason: 'quota' },
    }),
    aSeat({ id: 'types#1', files, reused: true }),
    aSeat({ id: 'security#1', files, reason: 'not-installed', detail: '`codex` is not installed' }),
    aSeat({
      id: 'tests#1',
      files: [...files, 'test/c.ts'],
      unread: ['test/c.ts'],
      reason: 'timeout',
      detail: 'no reply within 300 s',
    }),
    aSeat({ id: 'concurrency#1', outcome: 'not-applicable', detail: 'no concurrency signal' }),
    aSeat({ id: 'validator#1', files: [] }),
  ];
  const findings = [
    {
      foundBy: ['correctness#1', 'tests#1'],
      suggestion: '  return items.length === 0 ? 0 : total / items.length;',
      witness: {
        kind: 'trace',
        subject: '`average([])`',
        detail: 'Expected 0, got NaN',
        anchors: [{ path: 'src/b.ts', line: 9 }],
      },
      excerpt: [
        { line: 2, mark: ' ', text: '  const total = sum(items);' },
        { line: 3, mark: '+', text: '  return total / items.length;' },
        { line: 4, mark: ' ', text: '}' },
      ],
    },
    {
      severity: 'amber',
      path: 'src/caller.ts',
      startLine: 40,
      title: 'Still passes the removed argument',
      body: 'The call gives `retry_count` where the options now go:\n\n```ts\nsend(order, retry_count);\n```\n\n- Orders from @acme/shop lose their options.\n- See #12.',
      refusal: 'file-not-in-diff',
    },
    { severity: 'amber', startLine: null, quote: '', title: 'Has no test', refusal: 'whole-file' },
    { ruling: 'unruled', title: 'May log the card number' },
    {
      severity: 'amber',
      title: 'Swallows the error',
      placement: 'already-posted',
      carried: true,
      sources: [],
      foundBy: ['types#1'],
      body: '',
      quote: '',
      excerpt: [],
      threadUrl: 'https://github.com/o/r/pull/7#discussion_r1',
    },
    { ruling: 'fixed', title: 'Leaks the handle', rulingReason: 'It is now closed' },
    { title: 'Trusts the header', dismissed: { by: 'maintainer', reason: 'the proxy sets it' } },
    {
      severity: 'nit',
      ruling: 'demote',
      title: 'Copies the list twice',
      rulingReason: 'The list is short',
    },
    {
      ruling: 'lead',
      title: 'The queue may reorder',
      rulingReason: 'The broker is configured elsewhere',
    },
    { ruling: 'reject', title: 'Misses a null check', rulingReason: 'The caller checks it' },
    { severity: 'amber', placement: 'withheld', title: 'Pruned title', body: 'Pruned body' },
  ].map((fields, index) => aFinding({ id: `a00000${String(index).padStart(2, '0')}`, ...fields }));
  const reviewers = seats.slice(0, -1).map(({ reviewer: name }) => ({
    name,
    kind: kinds[name] ?? 'provider',
    required: name !== 'eslint',
    quorum: 1,
  }));
  return aRecord({
    verdict: 'fail',
    seats,
    findings,
    rules: { reviewers },
    absent: [
      { path: 'package-lock.json', reason: 'ignored' },
      { path: 'vendor/lib', reason: 'submodule' },
    ],
    good: [{ seat: 'correctness#1', text: 'The migration can be run twice.' }],
    notes: ['The last state marker could not be read, so this is a full review.'],
    provenance: { baseAhead: 3, conventions: ['AGENTS.md'] },
    cost: {
      usd: 0.123,
      pullRequestUsd: 0.5,
      tokens: { input: 1200, cacheRead: 40000, cacheWrite: 9000, output: 2100 },
    },
  });
}

/** A record in which every piece of outside text is one of two. */
export function aRecordSaying(one, other) {
  const finding = {
    path: one,
    title: other,
    body: one,
    quote: other,
    suggestion: other,
    rulingReason: one,
    witness: { kind: 'trace', subject: one, detail: other, anchors: [{ path: other, line: 1 }] },
    evidence: [{ holds: false, text: one }],
    alsoSaid: [{ title: one, body: other }],
  };
  return aRecord({
    verdict: 'fail',
    seats: [
      aSeat({ reviewer: `r${one}`, id: `r${one}#1`, fallback: { from: other, reason: 'auth' } }),
      aSeat({
        id: 'tests#1',
        reason: 'crashed',
        detail: one,
        files: ['f', `f/${other}`],
        unread: [`f/${other}`],
      }),
      aSeat({ id: 'types#1', outcome: 'not-applicable', detail: other }),
    ],
    findings: [
      aFinding(finding),
      aFinding({ ...finding, refusal: 'outside-diff' }),
      aFinding({ ...finding, dismissed: { by: one, reason: other } }),
      ...Array.from({ length: 6 }, () => aFinding({ ...finding, ruling: 'lead' })),
    ],
    absent: [{ path: one, reason: 'binary' }],
    good: [{ seat: 'tests#1', text: one }],
    notes: [other],
    override: { by: other, reason: one },
    provenance: {
      panelWhy: one,
      baseRef: other,
      baseAhead: 1,
      conventions: [one],
      requestedBy: other,
    },
  });
}
