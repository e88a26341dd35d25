export const id = 6403;
export const ids = [6403];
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

/***/ 26403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RunRecord: () => (/* binding */ RunRecord)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74508);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94573);
/* harmony import */ var _seat_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13675);




const Text = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String();
const Origin = { source: Text, sha256: Text };
const Provenance = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    tool: Text,
    toolUrl: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: "Where this version's files can be read." })),
    repository: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    pullRequest: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer()),
    requestedBy: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    serverUrl: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    runUrl: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    startedAt: Text,
    durationMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number(),
    base: Text,
    baseRef: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    baseAhead: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ description: 'Commits on the base since the merge base.' })),
    mergeBase: Text,
    head: Text,
    workingTree: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean({ description: 'Uncommitted work on top of `head` was reviewed.' }),
    revision: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Names the head, merge base and uncommitted work.' }),
    uncommitted: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Record(Text, Text, { description: "Git's entry for each path." })),
    diffSha256: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Of the diff that reviewers get on a first run.' }),
    changeHash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Like `diffSha256`, but a rebase leaves it alone.' }),
    panel: Text,
    panelWhy: Text,
    askedPanel: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    shard: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    manifest: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({ ...Origin, extends: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object(Origin)) }),
    conventions: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text),
    startedFrom: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Hash of the summaries that it read.' })),
});
const Rules = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    failOn: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['red', 'amber', 'never']),
    reviewers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        name: Text,
        kind: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['provider', 'check', 'sarif']),
        required: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean(),
        quorum: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ minimum: 1 }),
    })),
    validator: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean(),
});
/** All of a run. The verdict and every report are pure functions of it. */
const RunRecord = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Literal(1),
    verdict: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['pass', 'fail', 'incomplete']),
    reasons: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text, { description: 'What stands in the way of a pass.' }),
    provenance: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Exact */ .Wc)(Provenance),
    rules: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Exact */ .Wc)(Rules),
    files: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        path: Text,
        previousPath: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
        status: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['added', 'modified', 'removed', 'renamed']),
        added: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer(),
        removed: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer(),
        hash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Of its patch, without line numbers.' }),
    }))),
    seats: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .Seat */ .CY),
    findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Finding */ .wI),
    absent: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        path: Text,
        reason: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)([
            'symlink',
            'submodule',
            'binary',
            'lfs',
            'data',
            'too-large',
            'ignored',
            'uncovered',
        ]),
    }), { description: "Changed files that went unread. `uncovered` is in no reviewer's `paths`." })),
    good: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({ seat: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Exact */ .Wc)(Text), text: Text }), {
        description: "Reviewers' praise.",
    }),
    notes: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text, { description: 'What a reader should know about the run itself.' }),
    lostBlockers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({
        description: 'Blocking findings that an earlier state marker had no room for.',
    }),
    lostAt: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'The revision that they were on.' }))),
    replies: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        thread: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer(),
        to: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ description: 'The comment that it answers.' }),
        text: Text,
        awaits: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)({
            ...(0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['answer', 'ruling']),
            description: 'What that comment has yet to get, from a later run.',
        }),
    }), { description: 'What this run has to say in threads.' })),
    unaskedRuns: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ description: "Runs that a fork's author has started." })),
    override: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)({ ..._finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Act */ .vc, description: 'It changes the status, and not `verdict`.' }),
    openBefore: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Exact */ .Wc)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text, { description: 'The findings that the last review left open.' }))),
    postedByHand: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean({ description: 'It sets no status, and no comment command knows of it.' })),
    supersededBy: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Exact */ .Wc)((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'The head, if it moved during the run.' }))),
    cost: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        usd: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number({ description: 'Null when a price is unknown.' })),
        tokens: _seat_js__WEBPACK_IMPORTED_MODULE_2__/* .Tokens */ .DQ,
        pullRequestUsd: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number({ description: 'Known spending of all runs, this one too.' }),
        asideUsd: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number({ description: 'Its part for questions, and runs that posted no summary.' })),
    }),
}, { title: 'Rollcall record', description: 'All of a run. A later release may add fields.' });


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


/***/ })

};
