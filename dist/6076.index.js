export const id = 6076;
export const ids = [6076];
export const modules = {

/***/ 35457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   TS: () => (/* binding */ StoredFinding),
/* harmony export */   ei: () => (/* binding */ WITNESS_KINDS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   vc: () => (/* binding */ Act),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* unused harmony exports RULINGS, REFUSALS, CAUSES, Witness, Claim, Source, Tracking */
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74508);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94573);
/* harmony import */ var _seat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13675);



/** Gravest first. */
const SEVERITIES = ['red', 'amber', 'nit'];
const SIDES = ['head', 'base'];
const WITNESS_KINDS = [
    'trace',
    'caller-census',
    'adapter-count',
    'test-reach',
    'quoted-authority',
];
const RULINGS = ['admit', 'demote', 'lead', 'reject', 'fixed', 'unruled'];
const PLACEMENTS = ['inline', 'summary', 'already-posted', 'withheld'];
const REFUSALS = [
    'whole-file',
    'file-not-in-diff',
    'outside-diff',
    'quote-not-found',
    'no-patch',
    'head-moved',
    'over-limit',
    'already-read',
    'same-comment',
    'rejected-by-github',
];
/** Why a finding is `fixed`: its code has gone, its tool no longer reports it, or a ruling. */
const CAUSES = ['code-gone', 'not-reported', 'ruled'];
const Line = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Integer({ minimum: 1 });
const Witness = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    kind: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(WITNESS_KINDS),
    subject: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
    detail: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
    anchors: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ path: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Path */ .wA, line: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Integer() })),
});
/** A finding as one seat gave it, with everything optional filled in. */
const Claim = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    path: _util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Path */ .wA,
    startLine: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Line),
    endLine: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Line),
    side: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SIDES),
    quote: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
    severity: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SEVERITIES),
    category: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
    title: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
    body: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
    suggestion: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String()),
    witness: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Witness),
    reference: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ description: 'An item of the brief, by its number.' })),
});
const Words = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ title: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(), body: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String() });
const Source = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    seat: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String()),
    index: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Integer({ minimum: 0, description: "The finding's place in that seat's answer." }),
    severity: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SEVERITIES),
    ...Words.properties,
});
/** A person's act: a dismissal or an override. */
const Act = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ by: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String()), reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String() });
/** A person's objection to a finding, and what the validator found when it looked. */
const Argument = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    by: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String()),
    at: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ description: 'The revision that it was heard on.' })),
    text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
    outcome: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['withdrawn', 'lowered', 'stands']),
    found: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
});
/** What lets a later run find this finding again and tell whether its code has changed. */
const Tracking = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    at: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ description: 'The revision whose lines it names.' })),
    quote: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['found', 'ambiguous', 'not-found', 'none']),
    gone: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean({ description: 'The code that it is about has since gone.' })),
    byHand: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean({ description: 'A click could not apply its suggestion rightly.' })),
    fingerprint: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ description: 'Of the code, ignoring white space.' }))),
    basePath: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Path */ .wA),
    fileHash: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String()),
});
/** The part of a finding that one run leaves to the next. */
const StoredFinding = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ pattern: '^[0-9a-f]{8}$' }),
    ...Claim.properties,
    claimed: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SEVERITIES, 'The gravest that a reviewer called it. A ruling may differ.'),
    alsoSaid: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(Words, { description: 'Other wordings that were joined to it.' }),
    origin: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['model', 'tool'], 'Checks and SARIF reports are tools, admitted as they are.'),
    foundBy: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(), { description: 'Seats, in this run or an earlier one.' })),
    ruling: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(RULINGS),
    rulingReason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(),
    lesson: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ description: 'The lesson that set it aside.' })),
    cause: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(CAUSES)),
    basis: _seat_js__WEBPACK_IMPORTED_MODULE_1__/* .Basis */ .xO,
    lapsed: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean({ description: 'What its ruling rests on has changed since.' }),
    arguments: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(Argument)),
    heardUpTo: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Integer({ description: 'The last reply in its thread that was dealt with.' })),
    dismissed: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Act),
    refusal: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REFUSALS, 'Why it is in the summary, and not inline.')),
    tracking: Tracking,
});
/** The stored part, and what each run works out anew in order to show it. */
const Finding = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    ...StoredFinding.properties,
    sources: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(Source, { description: 'Each claim of this run is in exactly one.' }),
    agreement: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Integer({ minimum: 1 }),
    carried: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean({ description: 'An earlier run found it first.' }),
    evidence: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ holds: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean(), text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String() }), {
        description: 'What code found when it looked up the witness and the reference.',
    }),
    placement: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(PLACEMENTS),
    anchor: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ startLine: Line, endLine: Line, side: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SIDES), suggests: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean() }, { description: 'Where the inline comment goes, and whether it may offer the suggestion.' })),
    threadUrl: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String())),
    excerpt: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({ line: Line, mark: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)([' ', '+', '-']), text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String() }), { description: 'Its lines and a few around them, from its side of the change.' }),
    edited: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String(), { description: 'What a person rewrote in a draft.' }))),
});


/***/ }),

/***/ 30662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const KB = 1024;
const MB = 1024 * KB;
/** `npm run docs` lists these in docs/reference.md. */
const LIMITS = {
    manifestBytes: 256 * KB,
    patchBytes: 1 * MB,
    diffBytes: 32 * MB,
    /** The patches that checks read, those of ignored and bulky files included. */
    checkedBytes: 64 * MB,
    /** Past these, a run of removed lines or lines of data, and data within a line, is described. */
    runBytes: 32 * KB,
    dataBytes: 2 * KB,
    answerBytes: 2 * MB,
    answerFindings: 200,
    reportBytes: 64 * MB,
    recordBytes: 64 * MB,
    inlineComments: 25,
    /** GitHub takes 65,536 characters; the rest is margin. */
    bodyCharacters: 60_000,
    markerCharacters: 20_000,
};


/***/ }),

/***/ 13675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ Seat),
/* harmony export */   DQ: () => (/* binding */ Tokens),
/* harmony export */   L6: () => (/* binding */ reviewerOf),
/* harmony export */   dD: () => (/* binding */ NEVER_STARTED),
/* harmony export */   ez: () => (/* binding */ REASONS),
/* harmony export */   nP: () => (/* binding */ VALIDATOR),
/* harmony export */   xO: () => (/* binding */ Basis)
/* harmony export */ });
/* unused harmony export Answer */
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94573);


const NEVER_STARTED = [
    'not-installed',
    'no-credentials',
    'missing-report',
    'budget',
];
const REASONS = [
    ...NEVER_STARTED,
    'auth',
    'quota',
    'rate-limit',
    'unavailable',
    'request-rejected',
    'too-large',
    'timeout',
    'crashed',
    'truncated',
    'refused',
    'invalid-answer',
    'cancelled',
];
const VALIDATOR = 'validator';
const reviewerOf = (seatId) => seatId.replace(/#\d+$/, '');
const Tokens = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    input: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Input that was neither read from nor written to a cache.' }),
    cacheRead: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    cacheWrite: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    output: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
});
const Name = (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String());
const Paths = (description) => (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), { description }));
/** What an answer or a ruling rests on. It holds for as long as that does. */
const Basis = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    at: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'The revision that it was given on.' })),
    key: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'Of the settings of whoever gave it.' })),
    looked: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ paths: Paths('Short hashes.'), searches: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()) }, { description: 'What was read besides the diff. Null stands for everything.' })),
    lessons: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), { description: 'Ids of the lessons that a ruling weighed.' }))),
});
/** A seat's standing answer, which a run with an outage takes over from an earlier one. */
const Answer = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    ...Basis.properties,
    unread: Paths('Short hashes of the files that it does not cover.'),
    onlyUnder: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['red', 'amber', 'never'], 'Findings that do not block under this were forgotten.')),
});
const Seat = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    id: Name,
    reviewer: Name,
    outcome: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['answered', 'could-not-answer', 'not-applicable']),
    reason: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REASONS)),
    detail: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({
        description: 'What went wrong, why the seat does not apply, or what its answer had to do without.',
    }),
    remedy: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'In place of the usual one for its reason.' })),
    reused: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean({ description: 'Its whole answer comes from an earlier run.' }),
    files: Paths('The files that it answers for.'),
    asked: Paths('Those of them that it was asked about in this run.'),
    unread: Paths('Those of them that it has not answered on.'),
    findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ description: 'How many findings it gave in this run.' }),
    older: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ description: "A report's results on lines that the change left alone." }),
    provider: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Name),
    model: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Name),
    fallback: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ from: Name, reason: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REASONS) }, { description: 'The provider that failed first; `provider` is then the fallback.' })),
    promptSha256: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Name),
    key: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'Answers are reused only under the same key.' })),
    answer: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Answer),
    startMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Since the run began.' }),
    durationMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    tokens: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Tokens),
    costUsd: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Null when unknown, which is not zero.' })),
});


/***/ }),

/***/ 51228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Cg: () => (/* binding */ isGraver),
/* harmony export */   DG: () => (/* binding */ awaitsRuling),
/* harmony export */   DI: () => (/* binding */ withDismissals),
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   Gi: () => (/* binding */ graver),
/* harmony export */   JA: () => (/* binding */ isSetAside),
/* harmony export */   O5: () => (/* binding */ byRank),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   ZH: () => (/* binding */ mayBlock)
/* harmony export */ });
const WEIGHT = { red: 2, amber: 1, nit: 0 };
const graver = (a, b) => (WEIGHT[b] > WEIGHT[a] ? b : a);
const isGraver = (a, b) => WEIGHT[a] > WEIGHT[b];
const reaches = (severity, failOn) => failOn !== 'never' && WEIGHT[severity] >= WEIGHT[failOn];
/** It counts: upheld, not fixed and not dismissed. Placement has no say in this. */
const stands = ({ ruling, dismissed }) => (ruling === 'admit' || ruling === 'demote') && dismissed === null;
const blocks = (finding, failOn) => finding.ruling === 'admit' && finding.dismissed === null && reaches(finding.severity, failOn);
/** It would block if the validator admitted it, and the validator has not said. */
const mayBlock = (finding, failOn) => finding.ruling === 'unruled' && finding.dismissed === null && reaches(finding.severity, failOn);
/** A ruling keeps it from blocking, and has to be made again. */
const awaitsRuling = (finding, failOn) => finding.lapsed &&
    finding.ruling !== 'unruled' &&
    finding.dismissed === null &&
    reaches(finding.claimed, failOn) &&
    !blocks(finding, failOn);
/** The validator has put it below what its reviewer claimed. */
const isSetAside = ({ ruling, cause, severity, claimed }) => ruling === 'fixed'
    ? cause === 'ruled'
    : ruling !== 'unruled' && (ruling !== 'admit' || WEIGHT[severity] < WEIGHT[claimed]);
/** The first dismissal of a finding is the one that it keeps. */
const withDismissals = (findings, dismissals) => findings.map((finding) => ({
    ...finding,
    dismissed: finding.dismissed ?? dismissals.get(finding.id) ?? null,
}));
/** Gravest first, then most agreed on, then in reading order. */
function byRank(a, b) {
    return (WEIGHT[b.severity] - WEIGHT[a.severity] ||
        b.agreement - a.agreement ||
        Number(a.path > b.path) - Number(a.path < b.path) ||
        (a.startLine ?? 0) - (b.startLine ?? 0));
}


/***/ }),

/***/ 56900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Cx: () => (/* binding */ GROUP_TITLES),
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   Is: () => (/* binding */ isSettled)
/* harmony export */ });
/** In the order shown. */
const GROUP_TITLES = {
    standing: 'Findings',
    unruled: 'Unverified',
    nit: 'Minor',
    lead: 'Leads',
    fixed: 'Fixed',
    dismissed: 'Dismissed',
    withdrawn: 'Withdrawn',
    reject: 'Rejected by the validator',
};
function groupOf({ ruling, dismissed, severity, threadUrl }) {
    if (ruling === 'fixed')
        return ruling;
    if (dismissed !== null)
        return 'dismissed';
    if (ruling === 'reject' && threadUrl !== null)
        return 'withdrawn';
    if (ruling !== 'admit' && ruling !== 'demote')
        return ruling;
    return severity === 'nit' ? 'nit' : 'standing';
}
/** Fixed, dismissed or refuted: it asks nothing of anybody. */
const isSettled = ({ ruling, dismissed }) => ruling === 'fixed' || ruling === 'reject' || dismissed !== null;
/** Like `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 14512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AG: () => (/* binding */ isClean),
/* harmony export */   AR: () => (/* binding */ warnings),
/* harmony export */   BS: () => (/* binding */ isNew),
/* harmony export */   Bw: () => (/* binding */ obstacles),
/* harmony export */   EM: () => (/* binding */ countSentences),
/* harmony export */   gD: () => (/* binding */ headlineOf),
/* harmony export */   oW: () => (/* binding */ caveats),
/* harmony export */   qW: () => (/* binding */ verdictSentences),
/* harmony export */   sR: () => (/* binding */ changesSince)
/* harmony export */ });
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13675);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51228);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49997);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56900);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82404);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72691);
// The sentences that open every report. They are plain text and not escaped.






const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);
function silenceOf(rows) {
    const short = rows.filter((row) => row.answered < row.seats);
    if (short.length === 0)
        return null;
    const seats = total(rows, 'seats');
    const who = short.every((row) => row.answered === 0)
        ? `${short.length} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(rows.length, 'reviewer')}`
        : `${seats - total(rows, 'answered')} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(seats, 'seat')}`;
    return `${who} could not answer${short.every((row) => row.optional) ? ' (optional)' : ''}.`;
}
function nothingReviewed({ files, seats, absent }) {
    if (files.length === 0)
        return 'Nothing was reviewed: the change has no files.';
    const read = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .filesRead */ .En)(seats);
    const gone = new Set(absent.map(({ path }) => path));
    if (files.every(({ path }) => gone.has(path) && !read.has(path))) {
        return 'Nothing was reviewed: every changed file is ignored, uncovered or absent.';
    }
    return seats.length > 0 && seats.every(({ outcome }) => outcome === 'not-applicable')
        ? 'Nothing was reviewed: no reviewer applies to this change.'
        : null;
}
function noModel({ rules, seats }) {
    const models = new Set(rules.reviewers.filter(({ kind }) => kind === 'provider').map(({ name }) => name));
    const theirs = seats.filter(({ reviewer }) => models.has(reviewer));
    if (theirs.some(({ outcome }) => outcome === 'answered'))
        return null;
    if ((0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .filesRead */ .En)(theirs).size > 0)
        return 'No model read the whole change.';
    const tried = theirs.some(({ reason }) => reason && !_domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .NEVER_STARTED */ .dD.some((it) => it === reason));
    return tried ? 'No model answered.' : 'No model read the change.';
}
const ifAny = (count, one, many, rest) => count > 0 ? `${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(count, one, many)} ${rest}` : null;
function headlineOf(record) {
    const { findings, rules } = record;
    const rows = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .rollCall */ .ut)(record);
    const reviewers = rows.filter(({ reviewer }) => reviewer !== _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP);
    const nothing = nothingReviewed(record);
    const blocking = findings.filter((finding) => (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding, rules.failOn)).length;
    const unverified = findings.filter((finding) => (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBlock */ .ZH)(finding, rules.failOn)).length;
    const allAnswered = rows.every((row) => row.answered === row.seats);
    return {
        blocking: ifAny(blocking, 'finding blocks', 'findings block', 'the merge.'),
        silence: silenceOf(reviewers),
        validator: rows.some((row) => row.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP && row.answered < row.seats)
            ? 'The validator could not answer.'
            : null,
        unverified: ifAny(unverified, 'unverified finding', 'unverified findings', 'may block.'),
        lapsed: ifAny(findings.filter((finding) => (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitsRuling */ .DG)(finding, rules.failOn)).length, 'ruling', 'rulings', 'must be made again on the new code.'),
        unread: ifAny((0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadFiles */ .jH)(record).length, 'file was', 'files were', 'read by nobody.'),
        lost: ifAny(record.lostBlockers, 'blocking finding', 'blocking findings', 'of an earlier run could not be carried over. Fix them, then comment `/review full`.'),
        scope: nothing ?? noModel(record),
        attendance: allAnswered && nothing === null && reviewers.length > 0
            ? `${reviewers.length} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(reviewers.length, 'reviewer')} answered.`
            : null,
    };
}
/** Why it did not pass, gravest first. Falls back on the record's own reasons. */
function obstacles(record, headline) {
    const { blocking, silence, validator, unverified, lapsed, unread, lost } = headline;
    const known = [blocking, silence, validator, unverified, lapsed, unread, lost].filter((it) => it !== null);
    if (known.length > 0 || record.verdict === 'pass')
        return known;
    return record.reasons.slice(0, 5).map((reason) => (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .sentence */ .em)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(reason, 300)));
}
/** Whether a report may say that there are no findings. */
const isClean = (record, headline) => record.verdict === 'pass' &&
    record.findings.length === 0 &&
    headline.attendance !== null &&
    obstacles(record, headline).length === 0;
/** The verdict in words: what stands in its way, who answered, and how much was read. */
function verdictSentences(record) {
    const headline = headlineOf(record);
    return [
        ...obstacles(record, headline).flatMap((obstacle) => obstacle === headline.silence
            ? [obstacle, 'What they would have found is unknown, not absent.']
            : obstacle),
        record.verdict === 'incomplete' ? null : headline.attendance,
        isClean(record, headline) ? 'No findings.' : null,
        headline.scope,
    ].filter((text) => text !== null);
}
/** The findings, counted by severity and by ruling. */
function countSentences(record) {
    const standing = record.findings.filter(_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed);
    const others = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .otherCounts */ .fx)(record.findings.filter(({ placement }) => placement !== 'withheld'));
    return [
        standing.length > 0 && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(standing.length, 'finding')}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .severityCounts */ .ur)(standing)}.`,
        others !== '' && `${standing.length > 0 ? 'Also' : 'Listed below:'} ${others}.`,
        ...caveats(record),
    ].filter((text) => text !== false);
}
/** Why the findings that are listed do not add up to the verdict. */
function caveats({ findings, rules }) {
    const withheld = findings.filter(({ placement }) => placement === 'withheld').length;
    return [
        withheld > 0 &&
            `A person withheld ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(withheld, 'finding')} from this review, which does not change the verdict.`,
        rules.failOn === 'never' && findings.some(_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed) && 'Nothing blocks, as `fail-on` is `never`.',
    ].filter((text) => text !== false);
}
/** It is open now, and was not after the last review, even among those that a marker had no room for. */
const isNew = (finding, { openBefore }) => openBefore !== undefined &&
    !(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .isSettled */ .Is)(finding) &&
    !(finding.carried && finding.refusal === 'over-limit') &&
    !openBefore.includes(finding.id);
const FATES = ['fixed', 'dismissed', 'withdrawn', 'new', 'still open'];
/** "Since the last review: 2 fixed, 1 new, 1 still open." Nits and leads count only once settled. */
function changesSince(record) {
    const { findings, openBefore } = record;
    if (openBefore === undefined)
        return '';
    const before = new Set(openBefore);
    const fates = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(findings, (finding) => {
        const group = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(finding);
        if (group === 'standing' || group === 'unruled') {
            return isNew(finding, record) ? 'new' : 'still open';
        }
        return before.has(finding.id) && (group === 'reject' ? 'withdrawn' : group);
    });
    const counts = FATES.flatMap((fate) => {
        const count = fates.get(fate)?.length;
        return count === undefined ? [] : `${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .numberText */ .$4)(count)} ${fate}`;
    });
    return counts.length === 0 ? '' : `Since the last review: ${counts.join(', ')}.`;
}
/** What changes the meaning of the verdict: a person's override, or a head that has moved. */
function warnings({ override, supersededBy, provenance }) {
    return [
        override !== null &&
            (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .sentence */ .em)(`Overridden by ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(override.by, 100)}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(override.reason, 500)}`),
        supersededBy !== null &&
            `This review read \`${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(provenance.head)}\`. The head has since moved to \`${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(supersededBy)}\`, and newer commits are unreviewed.`,
    ].filter((text) => text !== false);
}


/***/ }),

/***/ 82404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ filesRead),
/* harmony export */   Kd: () => (/* binding */ silentSeats),
/* harmony export */   XO: () => (/* binding */ rollCallRemarks),
/* harmony export */   fx: () => (/* binding */ otherCounts),
/* harmony export */   jH: () => (/* binding */ unreadFiles),
/* harmony export */   rF: () => (/* binding */ absentInOrder),
/* harmony export */   ut: () => (/* binding */ rollCall)
/* harmony export */ });
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13675);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51228);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49997);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56900);
/* harmony import */ var _seat_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72691);
// Who answered and what was read, worked out once for every format.






const silentSeats = ({ seats }) => seats.filter(({ outcome }) => outcome === 'could-not-answer');
/** "1 unverified, 2 leads, 1 rejected": the findings that do not stand. */
function otherCounts(findings) {
    const groups = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(findings, _groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8);
    return [
        ['unruled', 'unverified', 'unverified'],
        ['lead', 'lead', 'leads'],
        ['fixed', 'fixed', 'fixed'],
        ['dismissed', 'dismissed', 'dismissed'],
        ['withdrawn', 'withdrawn', 'withdrawn'],
        ['reject', 'rejected', 'rejected'],
    ]
        .flatMap(([key, one, many]) => {
        const count = groups.get(key)?.length;
        return count === undefined ? [] : (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(count, one, many);
    })
        .join(', ');
}
const sum = (seats, field) => seats.reduce((total, seat) => total + seat[field], 0);
function findingsText(seats, answered, found) {
    const given = sum(seats, 'findings');
    const counts = [(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .severityCounts */ .ur)(found.filter(_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)), otherCounts(found)].filter(Boolean).join(', ') ||
        (given > 0 ? `${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .numberText */ .$4)(given)} reported` : '');
    const older = sum(seats, 'older');
    const suffix = older > 0 ? `; ${(0,_seat_text_js__WEBPACK_IMPORTED_MODULE_3__/* .olderText */ .qr)(older)}` : '';
    if (answered > 0 && answered === seats.length) {
        return (counts || 'ran and reported nothing') + suffix;
    }
    if (counts !== '')
        return `${counts}; the rest unknown${suffix}`;
    return answered > 0 ? `${answered} ran and reported nothing; the rest unknown` : 'unknown';
}
function rulingsText({ findings }, whole) {
    const judged = findings.filter(({ origin }) => origin === 'model');
    const ruled = judged.filter(({ ruling }) => ruling !== 'unruled').length;
    if (!whole && ruled === 0)
        return 'unknown';
    return `ruled on ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .numberText */ .$4)(ruled)}${ruled < judged.length ? ` of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .numberText */ .$4)(judged.length)}` : ''}`;
}
/** One row for each reviewer that applies, then the validator's. */
function rollCall(record) {
    const rules = new Map(record.rules.reviewers.map((rule) => [rule.name, rule]));
    const seatsOf = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(record.seats, (seat) => seat.reviewer);
    const found = (0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(record.findings.flatMap((finding) => [...new Set(finding.foundBy.map(_domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewerOf */ .L6))].map((reviewer) => ({ reviewer, finding }))), ({ reviewer }) => reviewer);
    return [...new Set([...rules.keys(), ...seatsOf.keys()])].flatMap((reviewer) => {
        const all = seatsOf.get(reviewer) ?? [];
        const seats = all.filter(({ outcome }) => outcome !== 'not-applicable');
        if (seats.length === 0 && all.length > 0)
            return [];
        const answered = seats.filter(({ outcome }) => outcome === 'answered').length;
        const findings = (found.get(reviewer) ?? []).map(({ finding }) => finding);
        return {
            reviewer,
            optional: rules.get(reviewer)?.required === false,
            answered,
            // In one shard's record a reviewer may have no seat, and still owes its quorum.
            seats: seats.length || (rules.get(reviewer)?.quorum ?? 1),
            findings: reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP
                ? rulingsText(record, answered === seats.length)
                : findingsText(seats, answered, findings),
        };
    });
}
/** What the table has no room for: fallbacks, reuse, and who does not apply. A sentence each. */
function rollCallRemarks({ seats }) {
    const ids = (some) => (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(some, 30, ({ id }) => `\`${id}\``);
    const answered = seats.filter(({ outcome }) => outcome === 'answered');
    const reused = answered.filter((seat) => seat.reused);
    const partly = answered.filter((seat) => !seat.reused && seat.asked.length < seat.files.length);
    const caveatOf = ({ reviewer, detail }) => reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP ? '' : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(detail, 200);
    const leftOut = seats.filter(({ outcome }) => outcome === 'not-applicable');
    const whyLeftOut = [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(leftOut, ({ detail }) => detail)].map(([why, some]) => {
        const names = [...new Set(some.map(({ reviewer }) => reviewer))].join(', ');
        return why === '' ? names : `${names} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(why, 200).replace(/\.$/, '')})`;
    });
    return [
        ...[...(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(answered, _seat_text_js__WEBPACK_IMPORTED_MODULE_3__/* .fallbackText */ .KO)].map(([text, some]) => text && `${ids(some)} ${text}`),
        ...[...(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(answered, caveatOf)].map(([text, some]) => text && `${ids(some)} answered ${text}`),
        reused.length > 0 && `Reused from an earlier run: ${ids(reused)}`,
        partly.length > 0 && `Asked only about files that it had not answered on: ${ids(partly)}`,
        leftOut.length > 0 && `Not applicable: ${whyLeftOut.join('; ')}`,
    ].flatMap((remark) => (remark ? (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .sentence */ .em)(remark) : []));
}
/** The files that some seat has answered on. */
function filesRead(seats) {
    const read = new Set();
    for (const seat of seats) {
        if (seat.outcome === 'not-applicable' || seat.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP)
            continue;
        const unread = new Set(seat.unread);
        if (seat.outcome === 'could-not-answer' && unread.size === 0)
            continue;
        for (const path of seat.files)
            if (!unread.has(path))
                read.add(path);
    }
    return read;
}
/** The files that somebody should have read and nobody did. */
function unreadFiles({ seats, absent }) {
    const read = filesRead(seats);
    const unread = new Set(absent.filter(({ reason }) => reason === 'too-large').map(({ path }) => path));
    for (const seat of seats) {
        if (seat.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP)
            continue;
        for (const path of seat.unread)
            if (!read.has(path))
                unread.add(path);
    }
    return [...unread];
}
/** What the owner did not choose comes first, so that a shortened list keeps it. */
const absentInOrder = ({ absent }) => Object.keys(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .ABSENT_WORDS */ .K$).flatMap((key) => absent.filter(({ reason }) => reason === key));


/***/ }),

/***/ 36393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   J$: () => (/* binding */ REASON_WORDS),
/* harmony export */   KO: () => (/* binding */ fallbackText),
/* harmony export */   SM: () => (/* binding */ remedyOf),
/* harmony export */   Tj: () => (/* binding */ partialText),
/* harmony export */   Zf: () => (/* binding */ silenceText),
/* harmony export */   hM: () => (/* binding */ describeSeat),
/* harmony export */   qr: () => (/* binding */ olderText)
/* harmony export */ });
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13675);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72691);



const words = (cause, remedy) => ({ cause, remedy, replaceable: false });
const orReplace = (cause, remedy) => ({ cause, remedy, replaceable: true });
const REASON_WORDS = {
    'not-installed': orReplace('its program is not installed', 'Install it.'),
    'no-credentials': words('it has no credentials', 'Set the key, or use the `offline` panel, which needs none.'),
    'missing-report': words('it has no report that can be used', 'Run the tool first, and have it write to the path in `sarif`.'),
    budget: words('the budget is spent', 'Raise `budget` in the manifest, or split the change.'),
    auth: words('its credentials were refused', 'Renew the key; check that it may use this model.'),
    quota: orReplace("the account's quota is used up", 'Add credit.'),
    'rate-limit': words("the provider's rate limit did not lift in time", "Try again later, or lower the provider's `concurrency`."),
    unavailable: orReplace('the provider is unavailable', 'Try again later.'),
    'request-rejected': words('the provider rejected the request', "Check the provider's `model` and `base-url`."),
    'too-large': words('its input is too large', "Check the provider's `context-tokens`, `ignore` generated files, or split the change."),
    timeout: words('it ran out of time', "Try again, or raise the provider's `timeout`."),
    crashed: words('it crashed', 'Fix the cause of the error, then try again.'),
    truncated: orReplace('its answer was cut off', 'Try again, with fewer files if it recurs.'),
    refused: orReplace('the model declined to answer', 'Use another model.'),
    'invalid-answer': words('what it gave is not a valid answer', 'Try again; if it recurs, use a stronger model or correct what the tool writes.'),
    cancelled: words('it was cancelled', 'Run the review again.'),
};
const reasonOf = (seat) => seat.reason ?? 'crashed';
function remedyOf(seat) {
    if (seat.remedy !== undefined)
        return seat.remedy;
    const { remedy, replaceable } = REASON_WORDS[reasonOf(seat)];
    if (!replaceable)
        return remedy;
    // The validator is no reviewer, and takes no fallback.
    const other = seat.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP ? 'the panel another `validator`' : 'the reviewer a `fallback`';
    return `${remedy.slice(0, -1)}, or give ${other}.`;
}
const oneLine = (text, most) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, most).replace(/\s+/g, ' ').trim();
/** "never started: `codex` is not installed." With `most` at 0, the cause alone. */
function silenceText(seat, most = 1000) {
    const reason = reasonOf(seat);
    const { cause } = REASON_WORDS[reason];
    const detail = most > 0 ? oneLine(seat.detail, most) : '';
    if (_domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .NEVER_STARTED */ .dD.some((never) => never === reason)) {
        // These details are our own words and name the cause better than the table can.
        const started = partialText(seat) !== null || (seat.tokens?.output ?? 0) > 0;
        return (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(`${started ? 'stopped early' : 'never started'}: ${detail || cause}`);
    }
    const said = detail.toLowerCase().includes(cause) ? detail : cause + (detail && ` (${detail})`);
    return (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(`ran and did not answer: ${said}`);
}
/** "answered by the fallback `b`, after `a` failed: it crashed"; null without a fallback. */
function fallbackText({ fallback, provider, outcome }) {
    if (fallback === null)
        return null;
    const second = provider === null ? 'its fallback' : `its fallback \`${provider}\``;
    const verb = outcome === 'answered' ? 'answered through' : 'also tried';
    return `${verb} ${second}, after \`${fallback.from}\` could not answer: ${REASON_WORDS[fallback.reason].cause}`;
}
/** "read only 2 of its 3 files"; null if it read all or none. */
function partialText({ files, unread }) {
    const read = files.length - unread.length;
    return unread.length > 0 && read > 0
        ? `read only ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .numberText */ .$4)(read)} of its ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(files.length, 'file')}`
        : null;
}
const olderText = (older) => `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(older, 'older result')} on unchanged lines`;
function answerText(seat) {
    if (seat.reused)
        return 'answer reused from an earlier run';
    if (seat.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP)
        return 'answered';
    const found = seat.findings === 0
        ? 'ran and reported nothing'
        : `answered with ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(seat.findings, 'finding')}`;
    const reused = seat.files.length - seat.asked.length;
    return reused > 0 ? `${found} (earlier answers reused for ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .countOf */ .pq)(reused, 'file')})` : found;
}
/** One plain line on how a seat ended, to follow its id. It is not escaped. */
function describeSeat(seat) {
    if (seat.outcome === 'not-applicable') {
        return ['not applicable', oneLine(seat.detail, 1000)].filter(Boolean).join(': ');
    }
    return [
        seat.outcome === 'answered' ? answerText(seat) : silenceText(seat).replace(/\.$/, ''),
        partialText(seat),
        fallbackText(seat),
        seat.older > 0 && olderText(seat.older),
    ]
        .filter(Boolean)
        .join('; ');
}


/***/ }),

/***/ 72691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ numberText),
/* harmony export */   BQ: () => (/* binding */ takesCommands),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   Gk: () => (/* binding */ decisionText),
/* harmony export */   IC: () => (/* binding */ WITNESS_WORDS),
/* harmony export */   K$: () => (/* binding */ ABSENT_WORDS),
/* harmony export */   Ns: () => (/* binding */ foundByText),
/* harmony export */   S5: () => (/* binding */ durationText),
/* harmony export */   Z: () => (/* binding */ provenanceFacts),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   c$: () => (/* binding */ tokensText),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   eZ: () => (/* binding */ PLACEMENT_WORDS),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   ku: () => (/* binding */ RULING_WORDS),
/* harmony export */   l: () => (/* binding */ REFUSAL_WORDS),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   rs: () => (/* binding */ costText),
/* harmony export */   ur: () => (/* binding */ severityCounts)
/* harmony export */ });
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51228);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49997);



// The words that every report shares. They are plain text, with backticks around what a person
// would type; each format escapes them as it would any other text.
/** Each follows "Not inline:". */
const REFUSAL_WORDS = {
    'whole-file': 'it is about the whole file',
    'file-not-in-diff': 'this pull request does not change that file',
    'outside-diff': 'those lines are outside the diff',
    'quote-not-found': 'the code that it quotes was not found in the file',
    'no-patch': 'GitHub shows no diff for that file',
    'head-moved': 'the pull request has newer commits',
    'over-limit': 'the review has reached its limit of inline comments',
    'already-read': 'it does not block, and those lines were reviewed before',
    'same-comment': 'another comment on those lines says the same',
    'rejected-by-github': 'GitHub rejected the inline comments',
};
/** Each follows a count. */
const PLACEMENT_WORDS = {
    inline: 'inline',
    summary: 'in the summary',
    'already-posted': 'already on this pull request',
    withheld: 'withheld',
};
const ABSENT_WORDS = {
    'too-large': 'too large to show',
    uncovered: "in no reviewer's paths",
    symlink: 'symlink: only its target is shown',
    submodule: 'submodule: only its commit is shown',
    data: 'its long runs of data are not shown',
    lfs: 'in Git LFS: its content is not read',
    binary: 'binary',
    ignored: 'ignored by the manifest',
};
const WITNESS_WORDS = {
    trace: 'Trace',
    'caller-census': 'Callers',
    'adapter-count': 'Implementations',
    'test-reach': 'Test reach',
    'quoted-authority': 'Rule',
};
const RULING_WORDS = {
    admit: 'Admitted',
    demote: 'Demoted',
    lead: 'Could not be checked',
    reject: 'Rejected',
    fixed: 'Fixed',
    unruled: 'Unverified',
};
/** Why a finding is fixed, unless a ruling says why. */
const CAUSE_WORDS = {
    'code-gone': 'its code has gone',
    'not-reported': 'the tool no longer reports it',
    ruled: null,
};
const numberText = (count) => String(Math.round(count)).replace(/\B(?=(?:\d{3})+$)/g, ',');
/** "1 file", "2 files"; with `many` also "1 finding blocks", "2 findings block". */
const countOf = (count, one, many = `${one}s`) => `${numberText(count)} ${count === 1 ? one : many}`;
const shortSha = (sha) => sha.slice(0, 7);
/** Ends with a full stop, unless it is empty or has an ending already. */
function sentence(text) {
    const trimmed = text.trim();
    return trimmed === '' || '.!?…。'.includes(trimmed.slice(-1)) ? trimmed : `${trimmed}.`;
}
/** "a, b and 3 more". Only the items that are shown are written. */
function listOf(items, most, write) {
    const shown = items.slice(0, most).map(write).join(', ');
    return items.length > most ? `${shown} and ${numberText(items.length - most)} more` : shown;
}
function costText(usd) {
    if (usd === null)
        return 'unknown';
    return usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`;
}
function tokensText({ input, cacheRead, cacheWrite, output }) {
    const cached = cacheRead > 0 ? ` (${numberText(cacheRead)} cached)` : '';
    return `${numberText(input + cacheRead + cacheWrite)} tokens in${cached}, ${numberText(output)} out`;
}
function durationText(ms) {
    const seconds = Math.round(ms / 1000);
    if (seconds >= 60)
        return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
    return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
/** "src/a.ts", "src/a.ts:3" or "src/a.ts:3-4". */
function placeText({ path, startLine, endLine }) {
    if (startLine === null)
        return path;
    return `${path}:${startLine}${endLine !== null && endLine > startLine ? `-${endLine}` : ''}`;
}
/** "1 red, 2 nits"; empty for none. */
function severityCounts(findings) {
    return _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => {
        const count = findings.filter((finding) => finding.severity === severity).length;
        return count === 0 ? [] : countOf(count, severity, severity === 'nit' ? 'nits' : severity);
    }).join(', ');
}
/** Whether comment commands and replies reach its findings. */
const takesCommands = ({ postedByHand, provenance }) => !postedByHand && provenance.pullRequest !== null;
/** "found by `a#1`, `b#1` (2 agree)". */
function foundByText({ foundBy, agreement, carried, claimed, severity }) {
    const seats = listOf(foundBy, 6, (seat) => `\`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(seat, 80)}\``);
    return [
        claimed === severity ? 'found' : `called ${claimed}`,
        seats && `by ${seats}`,
        (carried || seats === '') && 'in an earlier run',
        agreement > 1 && `(${agreement} agree)`,
    ]
        .filter(Boolean)
        .join(' ');
}
/** What a person or the validator decided about it; empty when it simply stands. */
function decisionText(finding) {
    const { dismissed, ruling, rulingReason, cause, threadUrl } = finding;
    if (dismissed !== null && ruling !== 'fixed') {
        return sentence(`Dismissed by ${dismissed.by}: ${dismissed.reason}`);
    }
    if (finding.lesson && (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .isSetAside */ .JA)(finding)) {
        const done = ruling === 'reject' ? 'Set aside' : 'Lowered';
        return sentence(`${done} by the lesson: ${finding.lesson}`);
    }
    if (ruling === 'admit')
        return '';
    const word = ruling === 'reject' && threadUrl !== null ? 'Withdrawn' : RULING_WORDS[ruling];
    return sentence([word, CAUSE_WORDS[cause ?? 'ruled'] ?? rulingReason.trim()].filter(Boolean).join(': '));
}
/** Where the verdict came from, a phrase each. No time is among them, so a preview stays exact. */
function provenanceFacts({ provenance, seats, cost }) {
    const { panel, panelWhy, baseAhead, baseRef, manifest, conventions, requestedBy } = provenance;
    const range = `\`${shortSha(provenance.mergeBase)}..${shortSha(provenance.head)}\``;
    const sitting = seats.filter(({ outcome }) => outcome !== 'not-applicable').length;
    const earlier = cost.pullRequestUsd - (cost.usd ?? 0) >= 0.005;
    return [
        `Panel ${panel}${panelWhy && ` (${panelWhy})`}`,
        countOf(sitting, 'seat'),
        provenance.shard !== null && `shard ${provenance.shard}`,
        provenance.workingTree ? `${range} and uncommitted work` : range,
        baseAhead !== null &&
            baseAhead > 0 &&
            `${baseRef ?? 'the base'} has moved on by ${countOf(baseAhead, 'commit')}`,
        `manifest ${manifest.source}${manifest.extends ? `, extending ${manifest.extends.source}` : ''}`,
        conventions.length > 0 && `conventions ${listOf(conventions, 5, String)}`,
        `cost ${costText(cost.usd)}`,
        earlier && `at least ${costText(cost.pullRequestUsd)} for this pull request`,
        requestedBy !== null && `asked by ${requestedBy}`,
        `Rollcall ${provenance.tool}`,
    ].filter((fact) => fact !== false);
}
/** "acme/widgets#7", or what a local review read. */
function subjectOf({ provenance }) {
    const { repository, pullRequest, workingTree, head } = provenance;
    if (repository !== null && pullRequest !== null)
        return `${repository}#${pullRequest}`;
    return workingTree ? 'Working tree' : `Commit ${shortSha(head)}`;
}


/***/ }),

/***/ 95138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
/** A 128-bit hash of several parts. Each is prefixed by its length, so no two lists collide. */
function digest(...parts) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts)
        hash.update(`${Buffer.byteLength(part)}:`).update(part);
    return hash.digest('hex').slice(0, 32);
}


/***/ }),

/***/ 52424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   kY: () => (/* binding */ remember)
/* harmony export */ });
/** The value under a key, made when it is first wanted. */
function cached(cache, key, make) {
    const value = cache.get(key) ?? make();
    cache.set(key, value);
    return value;
}
/** Defers work until its result is first wanted, and never repeats it. */
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
/** Like `once`, but a failure is not kept: the next caller tries again. */
function remember(make) {
    let made = null;
    return () => (made ??= make().catch((error) => {
        made = null;
        throw error;
    }));
}


/***/ }),

/***/ 94573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ mapText),
/* harmony export */   UX: () => (/* binding */ Nullable),
/* harmony export */   Wc: () => (/* binding */ Exact),
/* harmony export */   gp: () => (/* binding */ Enum),
/* harmony export */   qA: () => (/* binding */ validatorOf),
/* harmony export */   w1: () => (/* binding */ checker),
/* harmony export */   wA: () => (/* binding */ Path)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74508);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _lazy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52424);



const Enum = (values, description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Unsafe({ type: 'string', enum: values, ...(description && { description }) });
const Nullable = (schema) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Union([schema, _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Null()]);
/** Marks names, hashes and the like, which are no free text. */
const Exact = (schema) => ({ ...schema, $comment: 'exact' });
/** Free text, unless it is the name of a file that exists. */
const Path = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String({ $comment: 'path' });
/**
 * A copy with all free text mapped. Every string is free text unless its schema says otherwise, so
 * a new field cannot be forgotten.
 */
function mapText(schema, value, map) {
    const { $comment, anyOf, items, properties } = schema;
    if ($comment === 'exact' || 'enum' in schema || 'pattern' in schema || !value)
        return value;
    if (anyOf)
        return mapText(anyOf[0], value, map);
    if (typeof value === 'string')
        return map(value, $comment === 'path');
    if (items && Array.isArray(value))
        return value.map((item) => mapText(items, item, map));
    if (!properties)
        return value;
    const copy = { ...value };
    for (const [key, inner] of Object.entries(properties)) {
        if (key in copy)
            copy[key] = mapText(inner, copy[key], map);
    }
    return copy;
}
// Our schemas are checked by the tests; skipping that here halves the time to compile one.
const QUICK = { validateSchema: false, meta: false, code: { optimize: false } };
/** Compiled on first use. */
const validatorOf = (schema, more = {}) => (0,_lazy_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new ajv__WEBPACK_IMPORTED_MODULE_2__.Ajv({ ...QUICK, ...more }).compile(schema));
/** A validator that reports the first problem in words. */
function checker(schema) {
    const compiled = validatorOf(schema);
    return (value) => {
        const validate = compiled();
        return validate(value)
            ? { ok: true, value }
            : { ok: false, problem: describe(validate.errors?.[0]) };
    };
}
function describe(error) {
    const allowed = error?.params.allowedValues;
    const choices = Array.isArray(allowed) ? ` (${allowed.join(', ')})` : '';
    return `${error?.instancePath || 'the top level'} ${error?.message ?? 'is not valid'}${choices}`;
}


/***/ }),

/***/ 49997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   BC: () => (/* binding */ countBelow),
/* harmony export */   W8: () => (/* binding */ asSingleBytes),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   ze: () => (/* binding */ lineFinder)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);

/** UTF-8, or the UTF-16 that Notepad and PowerShell write and announce with a byte order mark. */
const textOf = (bytes) => (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes, 'utf-8');
/**
 * What a line of UTF-16 says to a program that reads single bytes, as a shell does. Empty unless
 * some character could be two of ASCII.
 */
function asSingleBytes(line, encoding) {
    if (!/[\u2100-\u7eff]/.test(line))
        return '';
    const bytes = Buffer.from(line, 'utf16le');
    const text = (encoding === 'utf-16be' ? bytes.swap16() : bytes).toString('latin1');
    return text.replaceAll('\0', '').replace(/[^\t\n -~]/g, '?');
}
/** At most `most` UTF-16 units. Call it before escaping, so that it cannot cut an escape. */
function clip(text, most) {
    if (text.length <= most)
        return text;
    return `${text.slice(0, Math.max(0, most - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** How many of the ascending `values` are less than `bound`. */
function countBelow(values, bound) {
    let [low, high] = [0, values.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((values[middle] ?? bound) < bound)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** Maps an offset in `text` to its line, counted from 1. */
function lineFinder(text) {
    const ends = [];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        ends.push(at);
    return (offset) => countBelow(ends, offset) + 1;
}


/***/ })

};
