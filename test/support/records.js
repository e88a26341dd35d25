// Builders of valid records. Each takes the fields that a test cares about and fills in the rest.

export const BASE = 'b45e'.repeat(10);
export const MERGE_BASE = '3e49'.repeat(10);
export const HEAD = '4ead'.repeat(10);

export const REVISION = `${HEAD}..${MERGE_BASE}`;

const reviewerOf = (seatId) => seatId.replace(/#\d+$/, '');

/** A seat that answered on `src/a.ts`. With a `reason`, one that could not and read nothing. */
export function aSeat(fields = {}) {
  const id = fields.id ?? `${fields.reviewer ?? 'correctness'}#1`;
  const outcome = fields.outcome ?? (fields.reason ? 'could-not-answer' : 'answered');
  const files = fields.files ?? (outcome === 'not-applicable' ? [] : ['src/a.ts']);
  const silent = outcome === 'could-not-answer';
  return {
    id,
    reviewer: reviewerOf(id),
    outcome,
    reason: silent ? 'unavailable' : null,
    detail: '',
    reused: false,
    files,
    asked: fields.reused ? [] : files,
    unread: silent ? files : [],
    findings: 0,
    older: 0,
    provider: 'main',
    model: 'model-1',
    fallback: null,
    promptSha256: 'a'.repeat(64),
    key: 'c'.repeat(32),
    answer: null,
    startMs: 0,
    durationMs: 1200,
    tokens: null,
    costUsd: 0,
    ...fields,
  };
}

/** An admitted red finding, inline. With a `refusal`, one that went to the summary. */
export function aFinding(fields = {}) {
  const claim = {
    path: 'src/a.ts',
    startLine: 3,
    endLine: fields.startLine === undefined ? 3 : fields.startLine,
    side: 'head',
    quote: 'return total / items.length;',
    severity: 'red',
    category: 'correctness',
    title: 'Divides by zero for an empty list',
    body: 'An empty cart makes the average NaN, which is then stored.',
    suggestion: null,
    witness: null,
    reference: null,
    ...fields,
  };
  const { startLine, endLine, side, severity, title, body } = claim;
  const foundBy = fields.foundBy ?? fields.sources?.map(({ seat }) => seat) ?? ['correctness#1'];
  const ruling = fields.ruling ?? 'admit';
  const commentable = ruling === 'admit' && severity !== 'nit' && startLine !== null;
  const placement =
    fields.placement ??
    (commentable && !fields.refusal && !fields.dismissed ? 'inline' : 'summary');
  return {
    id: 'a1b2c3d4',
    origin: 'model',
    sources: foundBy.map((seat) => ({ seat, index: 0, severity, title, body })),
    foundBy,
    agreement: Math.max(1, foundBy.length),
    carried: false,
    evidence: [],
    ruling,
    rulingReason: '',
    claimed: severity,
    alsoSaid: [],
    cause: ruling === 'fixed' ? 'ruled' : null,
    basis: { at: REVISION, key: '', looked: null },
    lapsed: false,
    dismissed: null,
    placement,
    refusal: null,
    anchor:
      placement === 'inline'
        ? { startLine, endLine, side, suggests: claim.suggestion !== null }
        : null,
    threadUrl: null,
    excerpt: startLine === null ? [] : [{ line: startLine, mark: '+', text: claim.quote }],
    ...claim,
    tracking: {
      quote: claim.quote === '' ? 'none' : 'found',
      fingerprint: claim.quote === '' ? null : 'f'.repeat(32),
      basePath: claim.path,
      fileHash: 'd'.repeat(12),
      at: REVISION,
      ...fields.tracking,
    },
  };
}

/**
 * A passing record of pull request o/r#7. The verdict is not worked out: give it.
 * `provenance`, `rules` and `cost` are laid over their defaults. Each seat's reviewer is by default
 * a required `provider` one, and `files` are those that the seats and `absent` name.
 */
export function aRecord({ provenance, rules, cost, ...fields } = {}) {
  const seats = fields.seats ?? [aSeat()];
  const absent = fields.absent ?? [];
  const names = [...new Set(seats.map((seat) => seat.reviewer))];
  const paths = new Set([
    ...seats.flatMap((seat) => seat.files),
    ...absent.map(({ path }) => path),
  ]);
  return {
    version: 1,
    verdict: 'pass',
    reasons: [],
    provenance: {
      tool: '0.1.0',
      repository: 'o/r',
      pullRequest: 7,
      requestedBy: 'maintainer',
      serverUrl: 'https://github.com',
      runUrl: 'https://github.com/o/r/actions/runs/1',
      startedAt: '2026-01-02T03:04:05.000Z',
      durationMs: 4200,
      base: BASE,
      baseRef: 'main',
      baseAhead: 0,
      mergeBase: MERGE_BASE,
      head: HEAD,
      workingTree: false,
      revision: REVISION,
      diffSha256: '1'.repeat(64),
      changeHash: 'e'.repeat(32),
      panel: 'standard',
      panelWhy: 'the default',
      askedPanel: null,
      shard: null,
      manifest: { source: '.github/rollcall.yml', sha256: '2'.repeat(64), extends: null },
      conventions: [],
      startedFrom: null,
      ...provenance,
    },
    rules: {
      failOn: 'red',
      reviewers: names
        .filter((name) => name !== 'validator')
        .map((name) => ({ name, kind: 'provider', required: true, quorum: 1 })),
      validator: names.includes('validator'),
      ...rules,
    },
    files: [...paths].map((path) => ({
      path,
      previousPath: null,
      status: 'modified',
      added: 1,
      removed: 1,
      hash: 'd'.repeat(32),
    })),
    seats,
    findings: [],
    absent,
    good: [],
    notes: [],
    lostBlockers: 0,
    override: null,
    supersededBy: null,
    cost: {
      usd: 0,
      tokens: { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 },
      pullRequestUsd: 0,
      ...cost,
    },
    ...fields,
  };
}
