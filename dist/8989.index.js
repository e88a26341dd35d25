export const id = 8989;
export const ids = [8989,268];
export const modules = {

/***/ 89192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ DEEPEST),
/* harmony export */   a: () => (/* binding */ finalDepth)
/* harmony export */ });
/** Real reports and records nest about fifteen levels deep. Parsing millions exhausts the heap. */
const DEEPEST = 500;
/** How many brackets are open at the end. It stops early once there are too many. */
function finalDepth(text) {
    let depth = 0;
    let quoted = false;
    for (let at = 0; at < text.length && depth <= DEEPEST; at++) {
        const character = text[at];
        if (character === '"')
            quoted = !quoted;
        else if (quoted)
            at += character === '\\' ? 1 : 0;
        else if (character === '{' || character === '[')
            depth++;
        else if (character === '}' || character === ']')
            depth--;
    }
    return depth;
}


/***/ }),

/***/ 26403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ RunRecord)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74508);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60109);
/* harmony import */ var _seat_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13675);




const Text = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String();
const Origin = { source: Text, sha256: Text };
const Provenance = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    tool: Text,
    repository: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    pullRequest: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer()),
    requestedBy: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    serverUrl: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    runUrl: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    startedAt: Text,
    durationMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number(),
    base: Text,
    baseRef: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    baseAhead: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ description: 'Commits on the base since the merge base.' })),
    mergeBase: Text,
    head: Text,
    workingTree: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean({ description: 'Uncommitted work on top of `head` was reviewed.' }),
    diffSha256: Text,
    changeHash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Like `diffSha256`, but a rebase leaves it alone.' }),
    panel: Text,
    panelWhy: Text,
    askedPanel: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    shard: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    manifest: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({ ...Origin, extends: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object(Origin)) }),
    conventions: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text),
    startedFrom: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Hash of the state marker that it read.' })),
});
const Rules = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    failOn: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['red', 'amber', 'never']),
    reviewers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        name: Text,
        kind: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['provider', 'check', 'sarif']),
        required: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean(),
        quorum: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ minimum: 1 }),
    })),
    validator: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean(),
});
/** All of a run. The verdict and every report are pure functions of it. */
const RunRecord = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Literal(1),
    verdict: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['pass', 'fail', 'incomplete']),
    reasons: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text),
    provenance: Provenance,
    rules: Rules,
    files: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        path: Text,
        previousPath: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
        status: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['added', 'modified', 'removed', 'renamed']),
        added: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer(),
        removed: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer(),
        hash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Of its patch and the conventions that apply to it.' }),
    })),
    seats: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .Seat */ .CY),
    findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Finding */ .wI),
    absent: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        path: Text,
        reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['symlink', 'submodule', 'binary', 'too-large', 'ignored', 'uncovered']),
    })),
    good: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({ seat: Text, text: Text })),
    notes: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text, { description: 'What a reader should know about the run itself.' }),
    lostBlockers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({
        description: 'Blocking findings that an earlier state marker had no room for.',
    }),
    override: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Act */ .vc),
    postedByHand: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean({ description: 'It sets no status, and no comment command knows of it.' })),
    supersededBy: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'The head, if it moved during the run.' })),
    cost: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        usd: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number({ description: 'Null when a price is unknown.' })),
        tokens: _seat_js__WEBPACK_IMPORTED_MODULE_2__/* .Tokens */ .DQ,
        pullRequestUsd: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number({ description: 'Known spending of all runs, this one too.' }),
    }),
}, { title: 'Rollcall record' });


/***/ }),

/***/ 13675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ Seat),
/* harmony export */   DQ: () => (/* binding */ Tokens),
/* harmony export */   L6: () => (/* binding */ reviewerOf),
/* harmony export */   dD: () => (/* binding */ NEVER_STARTED),
/* harmony export */   ez: () => (/* binding */ REASONS),
/* harmony export */   f$: () => (/* binding */ NO_VENDOR),
/* harmony export */   nP: () => (/* binding */ VALIDATOR)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60109);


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
/** The detail of a seat on the default provider, when there is no vendor to choose. */
const NO_VENDOR = 'no model key is set: none of ANTHROPIC_API_KEY, OPENAI_API_KEY and GEMINI_API_KEY';
const VALIDATOR = 'validator';
const reviewerOf = (seatId) => seatId.replace(/#\d+$/, '');
const Tokens = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    input: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Input that was neither read from nor written to a cache.' }),
    cacheRead: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    cacheWrite: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    output: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
});
const Paths = (description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), { description });
const Seat = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    reviewer: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    outcome: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['answered', 'could-not-answer', 'not-applicable']),
    reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)((0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REASONS)),
    detail: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({
        description: 'What went wrong, why the seat does not apply, or what its answer had to do without.',
    }),
    reused: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean({ description: 'Its whole answer comes from an earlier run.' }),
    files: Paths('The files that it answers for.'),
    asked: Paths('Those of them that it was asked about in this run.'),
    unread: Paths('Those of them that it has not answered on.'),
    findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ description: 'How many findings it gave in this run.' }),
    older: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ description: "A report's results on lines that the change left alone." }),
    provider: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    model: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    fallback: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ from: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REASONS) }, { description: 'The provider that failed first; `provider` is then the fallback.' })),
    promptSha256: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    key: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'Answers are reused only under the same key.' }),
    startMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Since the run began.' }),
    durationMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number(),
    tokens: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Tokens),
    costUsd: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ description: 'Null when unknown, which is not zero.' })),
});


/***/ }),

/***/ 19106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   Gi: () => (/* binding */ graver),
/* harmony export */   O5: () => (/* binding */ byRank),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   ZH: () => (/* binding */ mayBlock),
/* harmony export */   nD: () => (/* binding */ isRuledFixed)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);

const WEIGHT = { red: 2, amber: 1, nit: 0 };
const graver = (a, b) => (WEIGHT[b] > WEIGHT[a] ? b : a);
const reaches = (severity, failOn) => failOn !== 'never' && WEIGHT[severity] >= WEIGHT[failOn];
/** It counts: upheld, not fixed and not dismissed. Placement has no say in this. */
const stands = ({ ruling, dismissed }) => (ruling === 'admit' || ruling === 'demote') && dismissed === null;
const blocks = (finding, failOn) => finding.ruling === 'admit' && finding.dismissed === null && reaches(finding.severity, failOn);
/** It would block if the validator admitted it, and the validator has not said. */
const mayBlock = (finding, failOn) => finding.ruling === 'unruled' && finding.dismissed === null && reaches(finding.severity, failOn);
/** The validator called it fixed, though the code that it is about is still there. */
const isRuledFixed = ({ ruling, origin, rulingReason }) => ruling === 'fixed' && origin === 'model' && rulingReason !== _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CODE_GONE */ .SB;
/** Gravest first, then most agreed on, then in reading order. */
function byRank(a, b) {
    return (WEIGHT[b.severity] - WEIGHT[a.severity] ||
        b.agreement - a.agreement ||
        Number(a.path > b.path) - Number(a.path < b.path) ||
        (a.startLine ?? 0) - (b.startLine ?? 0));
}


/***/ }),

/***/ 32659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sw: () => (/* binding */ reportPage),
/* harmony export */   aX: () => (/* binding */ pageAsset),
/* harmony export */   x3: () => (/* binding */ pageStyle)
/* harmony export */ });
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25462);
/* harmony import */ var _domain_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45079);
/* harmony import */ var _report_html_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51726);



/** A browser drops carriage returns before it checks an asset against its hash. */
const pageAsset = (path) => (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readAsset */ .f)(path).replaceAll('\r', '');
const pageStyle = (0,_domain_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(() => pageAsset('report/html/page.css'));
const reportPage = (record) => (0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .renderHtml */ .K2)(record, { style: pageStyle() });


/***/ }),

/***/ 68989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UN: () => (/* binding */ save),
/* harmony export */   ZO: () => (/* binding */ makeOutFolder),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   ki: () => (/* binding */ recordJson),
/* harmony export */   lt: () => (/* binding */ RECORD_FILE),
/* harmony export */   ob: () => (/* binding */ SAVED_FILES),
/* harmony export */   z0: () => (/* binding */ DECISIONS_FILE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(10241);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30662);
/* harmony import */ var _record_verify_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80268);
/* harmony import */ var _report_sarif_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10643);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33146);
/* harmony import */ var _system_exit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18445);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32659);










const RECORD_FILE = 'record.json';
const DECISIONS_FILE = 'decisions.json';
const recordJson = (record) => `${JSON.stringify(record, null, 2)}\n`;
/** The record first: whatever happens to the rest, they can be made from it. */
const RENDERERS = {
    [RECORD_FILE]: recordJson,
    'summary.md': (record) => (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_6__/* .renderSummary */ .B)(record, {}),
    'findings.sarif': _report_sarif_js__WEBPACK_IMPORTED_MODULE_5__/* .renderSarif */ .W,
    'report.html': _page_js__WEBPACK_IMPORTED_MODULE_8__/* .reportPage */ .Sw,
};
const SAVED_FILES = Object.keys(RENDERERS);
/** Writes the record and the reports beside it. Returns the record's path. */
async function save(folder, record) {
    for (const [name, render] of Object.entries(RENDERERS)) {
        await writeWhole(folder, name, render(record));
    }
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, RECORD_FILE);
}
async function makeOutFolder(folder) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(folder, { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.access)(folder, node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
        return folder;
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .CouldNotRun */ .o(`Cannot write to ${folder}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .b)(cause)}. Choose another folder.`);
    }
}
/** A kill or a full disk leaves the file as it was, never half written. */
async function writeWhole(folder, name, text) {
    const partial = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `.${name}.${process.pid}.partial`);
    const withdraw = (0,_system_exit_js__WEBPACK_IMPORTED_MODULE_7__.atExit)(() => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(partial, { force: true });
    });
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(partial, text);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(partial, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
    }
    catch (cause) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(partial, { force: true }).catch(() => undefined);
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .CouldNotRun */ .o(`Cannot write ${name} in ${folder}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .b)(cause)}. Free some space, or choose a folder that can be written.`, { cause });
    }
    finally {
        withdraw();
    }
}
async function readRecord(path) {
    try {
        const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path);
        if (!found.isFile())
            return { ok: false, problem: 'it is not a file' };
        if (found.size > _domain_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.recordBytes) {
            return { ok: false, problem: `it is over ${_domain_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.recordBytes / 1024 / 1024} MB` };
        }
        return (0,_record_verify_js__WEBPACK_IMPORTED_MODULE_4__.parseRecord)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path, 'utf8'));
    }
    catch (error) {
        return { ok: false, problem: `it cannot be read (${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .b)(error)})` };
    }
}


/***/ }),

/***/ 13032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide)
/* harmony export */ });
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19106);

const count = (n, one, many) => `${n} ${n === 1 ? one : many}`;
/** A blocker comes before any gap: one silent reviewer must not hide what another has found. */
function decide(record) {
    const blockers = record.findings.filter((finding) => (0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(finding, record.rules.failOn));
    const gaps = gapsOf(record);
    if (blockers.length > 0) {
        const standing = count(blockers.length, 'blocking finding stands', 'blocking findings stand');
        return { verdict: 'fail', reasons: [standing, ...gaps] };
    }
    return { verdict: gaps.length > 0 ? 'incomplete' : 'pass', reasons: gaps };
}
function gapsOf({ rules, seats, findings, absent, lostBlockers }) {
    const short = rules.reviewers.filter(({ name, required, quorum }) => {
        const own = seats.filter(({ reviewer }) => reviewer === name);
        const excused = own.length > 0 && own.every(({ outcome }) => outcome === 'not-applicable');
        return required && !excused && own.filter((s) => s.outcome === 'answered').length < quorum;
    });
    const owed = new Set();
    const read = new Set();
    for (const seat of seats) {
        const unread = new Set(seat.unread);
        for (const path of seat.files)
            (unread.has(path) ? owed : read).add(path);
    }
    const counted = [
        [
            findings.filter((finding) => (0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBlock */ .ZH)(finding, rules.failOn)).length,
            'finding that would block is unruled',
            'findings that would block are unruled',
        ],
        [
            absent.filter(({ reason }) => reason === 'too-large').length,
            'file was too large to show',
            'files were too large to show',
        ],
        [
            [...owed].filter((path) => !read.has(path)).length,
            'file was read by no reviewer',
            'files were read by no reviewer',
        ],
        [
            lostBlockers,
            'earlier blocking finding did not fit in the state marker',
            'earlier blocking findings did not fit in the state marker',
        ],
    ];
    return [
        ...short.map(({ name }) => `${name} did not reach its quorum`),
        ...counted.filter(([n]) => n > 0).map(([n, one, many]) => count(n, one, many)),
    ];
}


/***/ }),

/***/ 80268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   contradictions: () => (/* binding */ contradictions),
/* harmony export */   parseRecord: () => (/* binding */ parseRecord)
/* harmony export */ });
/* harmony import */ var _domain_json_depth_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89192);
/* harmony import */ var _domain_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26403);
/* harmony import */ var _domain_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60109);
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19106);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13032);





const check = (0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .checker */ .w1)(_domain_record_js__WEBPACK_IMPORTED_MODULE_0__/* .RunRecord */ .d);
function parseRecord(text) {
    if ((0,_domain_json_depth_js__WEBPACK_IMPORTED_MODULE_4__/* .finalDepth */ .a)(text) > _domain_json_depth_js__WEBPACK_IMPORTED_MODULE_4__/* .DEEPEST */ .F)
        return { ok: false, problem: 'it is nested too deeply' };
    let json;
    try {
        json = JSON.parse(text.replace(/^\uFEFF/, ''));
    }
    catch {
        return { ok: false, problem: 'it is not JSON, or is cut off' };
    }
    const version = typeof json === 'object' && json !== null && 'version' in json && json.version;
    if (typeof version === 'number' && version > 1) {
        return { ok: false, problem: `it has version ${version}, which needs a later Rollcall` };
    }
    return check(json);
}
/** Every way in which a record contradicts itself. It shows consistency, not who wrote it. */
function contradictions(record) {
    const { seats, findings, rules } = record;
    const found = [];
    const { verdict, reasons } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)(record);
    if (verdict !== record.verdict) {
        const why = reasons.length > 0 ? ` (${reasons.join('; ')})` : '';
        found.push(`it says ${record.verdict}, but its seats and findings give ${verdict}${why}`);
    }
    const kept = new Set(findings.flatMap((f) => f.sources.map((s) => `${s.seat} ${s.index}`)));
    const reviewers = new Set(rules.reviewers.map(({ name }) => name));
    for (const seat of seats) {
        for (let index = 0; index < seat.findings; index++) {
            if (kept.has(`${seat.id} ${index}`))
                continue;
            found.push(`finding ${index} of ${seat.id} is missing`);
            break;
        }
        if (seat.outcome === 'answered' && (seat.unread.length > 0 || seat.reason !== null)) {
            found.push(`${seat.id} is marked as answered, but has a reason or unread files`);
        }
        if (seat.outcome === 'not-applicable' && seat.files.length > 0) {
            found.push(`${seat.id} is marked as not applicable, but has files to answer for`);
        }
        if (seat.files.length > 0 && !reviewers.has(seat.reviewer)) {
            found.push(`${seat.id} belongs to no reviewer in the rules`);
        }
    }
    for (const { id, severity, sources, ruling, origin, carried } of findings) {
        const gravest = sources.reduce((a, b) => (0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .graver */ .Gi)(a, b.severity), severity);
        // Only a validator lowers or refutes a finding, and only a model's.
        const judged = origin === 'model' && (rules.validator || carried);
        if (!judged && gravest !== severity)
            found.push(`${id} is milder than its source`);
        if (!judged && ruling !== 'admit' && !(carried && ruling === 'fixed')) {
            found.push(`${id} is ruled ${ruling}, though no validator could rule on it`);
        }
    }
    return found;
}


/***/ }),

/***/ 66177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aE: () => (/* binding */ placeLink),
/* harmony export */   gE: () => (/* binding */ witnessLine),
/* harmony export */   tl: () => (/* binding */ shortLine),
/* harmony export */   vl: () => (/* binding */ signature)
/* harmony export */ });
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19106);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62050);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83303);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72691);
// The parts of a finding that the summary and an inline comment share, as escaped Markdown.





/** Shortens first, so that the cut cannot fall inside an escape. */
const shortLine = (text, most) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownLine */ .iB)((0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(text, most));
function placeLink(place, url) {
    const text = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .placeText */ .Z9)({ ...place, path: (0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(place.path, 300) });
    if (url === null)
        return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownCode */ .D9)(text);
    // A bracket in a file's name would end the link's text, unless it is code.
    return `[${/^[\w./:-]+$/.test(text) ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownLine */ .iB)(text) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownCode */ .D9)(text)}](${url})`;
}
/** The witness on one line, with whatever code could not confirm of it; empty if there is none. */
function witnessLine({ witness, evidence }, record) {
    const parts = [];
    if (witness !== null) {
        const anchors = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(witness.anchors, 5, ({ path, line }) => {
            const place = { path, startLine: line > 0 ? line : null, endLine: null };
            return placeLink(place, (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .headLink */ .jI)(place, record));
        });
        parts.push(`**${_words_js__WEBPACK_IMPORTED_MODULE_1__/* .WITNESS_WORDS */ .IC[witness.kind]}:**`, shortLine((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(witness.subject), 300), shortLine((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(witness.detail), 1000), anchors && `See ${anchors}.`);
    }
    const doubts = evidence.filter(({ holds }) => !holds).slice(0, 3);
    if (doubts.length > 0) {
        parts.push('**Not confirmed:**', ...doubts.map(({ text }) => shortLine((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .sentence */ .em)(text), 200)));
    }
    return parts.filter(Boolean).join(' ');
}
/** Its id, who found it, and the way out if it is in the way. */
function signature(finding, { rules, postedByHand }) {
    const { failOn } = rules;
    const parts = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownCode */ .D9)(finding.id), (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownLine */ .iB)((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .foundByText */ .Ns)(finding))];
    const wayOut = postedByHand ? '' : `; to dismiss it: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownCode */ .D9)((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .dismissCommand */ .E7)(finding.id))}`;
    if ((0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)(finding, failOn))
        parts.push(`blocks the merge${wayOut}`);
    if ((0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBlock */ .ZH)(finding, failOn))
        parts.push(`may block the merge${wayOut}`);
    return parts.join(' · ');
}


/***/ }),

/***/ 56900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   kG: () => (/* binding */ groupFindings)
/* harmony export */ });
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19106);

/** In the order shown. A `minor` group is folded when long, and is the first to be left out. */
const GROUPS = [
    { key: 'unanchored', title: 'Could not be anchored', minor: false },
    { key: 'whole-file', title: 'About a whole file', minor: false },
    { key: 'unruled', title: 'Unverified', minor: false },
    { key: 'inline', title: 'Commented inline', minor: false },
    { key: 'already-posted', title: 'Already on this pull request', minor: false },
    { key: 'fixed', title: 'Fixed', minor: true },
    { key: 'dismissed', title: 'Dismissed', minor: true },
    { key: 'nit', title: 'Minor', minor: true },
    { key: 'lead', title: 'Leads', minor: true },
    { key: 'reject', title: 'Rejected by the validator', minor: true },
];
function groupOf(finding) {
    const { ruling, placement } = finding;
    if (ruling === 'fixed')
        return ruling;
    if (finding.dismissed !== null)
        return 'dismissed';
    if (ruling !== 'admit' && ruling !== 'demote')
        return ruling;
    if (placement === 'inline')
        return placement;
    if (finding.severity === 'nit')
        return 'nit';
    if (placement === 'already-posted')
        return placement;
    return finding.refusal === 'whole-file' ? 'whole-file' : 'unanchored';
}
/** The groups that have content, each ranked. Withheld findings are in none. */
function groupFindings(findings) {
    const shown = findings.filter(({ placement }) => placement !== 'withheld').sort(_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .byRank */ .O5);
    return GROUPS.map((group) => ({
        ...group,
        findings: shown.filter((finding) => groupOf(finding) === group.key),
    })).filter((group) => group.findings.length > 0);
}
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
/* harmony export */   Bw: () => (/* binding */ obstacles),
/* harmony export */   EM: () => (/* binding */ countSentences),
/* harmony export */   gD: () => (/* binding */ headlineOf),
/* harmony export */   qW: () => (/* binding */ verdictSentences)
/* harmony export */ });
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13675);
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19106);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62050);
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
    const tried = theirs.some(({ reason }) => reason && !_domain_seat_js__WEBPACK_IMPORTED_MODULE_1__/* .NEVER_STARTED */ .dD.some((it) => it === reason));
    return tried ? 'No model answered.' : 'No model read the change.';
}
const ifAny = (count, one, many, rest) => count > 0 ? `${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(count, one, many)} ${rest}` : null;
function headlineOf(record) {
    const { findings, rules } = record;
    const rows = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .rollCall */ .ut)(record);
    const reviewers = rows.filter(({ reviewer }) => reviewer !== _domain_seat_js__WEBPACK_IMPORTED_MODULE_1__/* .VALIDATOR */ .nP);
    const nothing = nothingReviewed(record);
    const blocking = findings.filter((finding) => (0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding, rules.failOn)).length;
    const unverified = findings.filter((finding) => (0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBlock */ .ZH)(finding, rules.failOn)).length;
    const allAnswered = rows.every((row) => row.answered === row.seats);
    return {
        blocking: ifAny(blocking, 'finding blocks', 'findings block', 'the merge.'),
        silence: silenceOf(reviewers),
        validator: rows.some((row) => row.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_1__/* .VALIDATOR */ .nP && row.answered < row.seats)
            ? 'The validator could not answer.'
            : null,
        unverified: ifAny(unverified, 'unverified finding', 'unverified findings', 'may block.'),
        unread: ifAny((0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadFiles */ .jH)(record).length, 'file was', 'files were', 'read by nobody.'),
        lost: ifAny(record.lostBlockers, 'blocking finding', 'blocking findings', 'of an earlier run could not be carried over. Override, or open a new pull request.'),
        scope: nothing ?? noModel(record),
        attendance: allAnswered && nothing === null && reviewers.length > 0
            ? `${reviewers.length} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(reviewers.length, 'reviewer')} answered.`
            : null,
    };
}
/** Why it did not pass, gravest first. Falls back on the record's own reasons. */
function obstacles(record, headline) {
    const { blocking, silence, validator, unverified, unread, lost } = headline;
    const known = [blocking, silence, validator, unverified, unread, lost].filter((it) => it !== null);
    if (known.length > 0 || record.verdict === 'pass')
        return known;
    return record.reasons.slice(0, 5).map((reason) => (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .sentence */ .em)((0,_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(reason, 300)));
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
/** The findings counted by severity and, where they are posted, by place. */
function countSentences({ findings, rules }, byPlace = true) {
    const standing = findings.filter(_domain_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .stands */ .Ed);
    const places = _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .PLACEMENTS */ .Je.flatMap((placement) => {
        const count = standing.filter((finding) => finding.placement === placement).length;
        return count === 0 ? [] : `${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .numberText */ .$4)(count)} ${_words_js__WEBPACK_IMPORTED_MODULE_4__/* .PLACEMENT_WORDS */ .eZ[placement]}`;
    });
    const others = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .otherCounts */ .fx)(findings.filter(({ placement }) => placement !== 'withheld'));
    const withheld = findings.filter(({ placement }) => placement === 'withheld').length;
    return [
        standing.length > 0 &&
            `${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(standing.length, 'finding')}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .severityCounts */ .ur)(standing)}${byPlace ? ` (${places.join(', ')})` : ''}.`,
        others !== '' && `${standing.length > 0 ? 'Also' : 'Listed below:'} ${others}.`,
        withheld > 0 &&
            `A person withheld ${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(withheld, 'finding')} from this review, which does not change the verdict.`,
        rules.failOn === 'never' && standing.length > 0 && 'Nothing blocks, as `fail-on` is `never`.',
    ].filter((text) => text !== false);
}
/** What changes the meaning of the verdict: a person's override, or a head that has moved. */
function warnings({ override, supersededBy, provenance }) {
    return [
        override !== null &&
            (0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .sentence */ .em)(`Overridden by ${(0,_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(override.by, 100)}: ${(0,_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(override.reason, 500)}`),
        supersededBy !== null &&
            `This review read \`${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(provenance.head)}\`. The head has since moved to \`${(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(supersededBy)}\`, and newer commits are unreviewed.`,
    ].filter((text) => text !== false);
}


/***/ }),

/***/ 55134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ badge),
  N: () => (/* binding */ card)
});

// EXTERNAL MODULE: ./src/domain/standing.ts
var standing = __webpack_require__(19106);
// EXTERNAL MODULE: ./src/report/clip.ts
var clip = __webpack_require__(62050);
// EXTERNAL MODULE: ./src/report/groups.ts
var groups = __webpack_require__(56900);
// EXTERNAL MODULE: ./src/report/links.ts
var links = __webpack_require__(83303);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/report/html/markup.ts
var markup = __webpack_require__(18268);
;// CONCATENATED MODULE: ./src/report/html/code.ts



const MOST_LINES = 40;
const LONGEST_LINE = 400;
const KEYWORDS = new Set(`as async await break case catch class const continue def default defer do elif else end enum
  except export extends false final finally fn for from func function if impl implements import in
  interface let match mut new nil None null of package private protected pub public raise return
  self static struct switch this throw true True False try type typeof undefined use var void while
  with yield`.split(/\s+/));
// A string that is not closed runs to the end of its line, so nothing is scanned twice.
const TOKENS = String.raw `|("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|\x60[^\x60]*\x60?)|(\d[\w.]*)|[A-Za-z_$][\w$]*`;
const LEXERS = [
    [
        /\.(?:[cm]?[jt]sx?|java|kts?|scala|go|c|h|cc|cpp|hpp|cs|swift|php|dart|json)$/,
        new RegExp(String.raw `(//.*|/\*.*?(?:\*/|$)|^\s*\*(?:[ /].*|$))${TOKENS}`, 'gs'),
    ],
    [/\.rs$/, new RegExp(`(//.*)|'${TOKENS}`, 'gs')],
    [/\.(?:py|rb|sh|bash|ya?ml|toml|tf|exs?)$/, new RegExp(`((?<!\\S)#.*)${TOKENS}`, 'gs')],
];
/** Colours one line at a time, since an excerpt may begin anywhere. */
function highlighter(path) {
    const lexer = LEXERS.find(([names]) => names.test(path))?.[1];
    return (whole) => {
        const line = (0,clip/* clip */.$)(whole, LONGEST_LINE);
        const pieces = [];
        let done = 0;
        for (const match of lexer ? line.matchAll(lexer) : []) {
            const [token, comment, text, number] = match;
            const kind = comment ? 'c' : text ? 's' : number ? 'n' : KEYWORDS.has(token) && 'k';
            if (!kind)
                continue;
            pieces.push(line.slice(done, match.index), (0,markup.h) `<i class="${kind}">${token}</i>`);
            done = match.index + token.length;
        }
        return [pieces, line.slice(done)];
    };
}
const MARKS = { ' ': 'same', '+': 'added', '-': 'removed' };
function listing(lines, path, label) {
    const paint = highlighter(path);
    const rows = lines
        .slice(0, MOST_LINES)
        .map(({ line, mark, text, meant }) => (0,markup.h) `<div class="${MARKS[mark]}${meant && ' meant'}"><b>${line}</b><u>${mark}</u><code>${paint(text)}</code></div>`);
    const rest = lines.length - MOST_LINES;
    return (0,markup.h) `<div class="code" role="group" aria-label="${label}">${rows}${rest > 0 && (0,markup.h) `<p>and ${(0,words/* countOf */.pq)(rest, 'more line')}</p>`}</div>`;
}
const linesOf = (text, mark) => text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => ({ line: null, mark, text: line, meant: false }));
/** The finding's lines among their neighbours, or what it quoted if they could not be found. */
function hunk({ excerpt, quote, path, startLine, endLine }) {
    if (excerpt.length === 0) {
        return quote.trim() === '' ? null : listing(linesOf(quote, ' '), path, 'Quoted code');
    }
    const meant = (line) => line >= (startLine ?? 0) && line <= (endLine ?? 0);
    return listing(excerpt.map((row) => ({ ...row, meant: meant(row.line) })), path, 'Code');
}
const suggested = (suggestion, path) => listing(linesOf(suggestion, '+'), path, 'Suggested code');

;// CONCATENATED MODULE: ./src/report/html/card.ts







const LONGEST_BODY = 6000;
const card_LONGEST_LINE = 600;
const MOST_ITEMS = 8;
const line = (text) => (0,markup/* words */.aL)((0,clip/* clip */.$)(text, card_LONGEST_LINE));
const placeOf = (place) => (0,words/* placeText */.Z9)({ ...place, path: (0,clip/* clip */.$)(place.path, 300) });
const NEVER_INLINE = {
    nit: 'nits are listed, not commented on',
    lead: 'a lead, which could not be checked',
    unruled: 'the validator has not ruled on it',
    reject: 'one line, as rejected',
    fixed: 'one line, as fixed',
    dismissed: 'one line, as dismissed',
};
function destination(finding) {
    const { placement, refusal, anchor } = finding;
    if (placement === 'withheld')
        return ['Withheld', 'counted, but its text is not sent'];
    if (placement === 'already-posted') {
        return ['Already posted', (0,markup/* link */.nf)((0,links/* safeUrl */.Pl)(finding.threadUrl), 'it has a thread')];
    }
    if (placement === 'inline' && anchor) {
        const { startLine, endLine, side } = anchor;
        const lines = endLine > startLine ? `lines ${startLine}-${endLine}` : `line ${startLine}`;
        return ['Inline', `on ${side === 'base' ? 'removed ' : ''}${lines} of the diff`];
    }
    return ['Summary', refusal ? words/* REFUSAL_WORDS */.l[refusal] : (NEVER_INLINE[(0,groups/* groupOf */.F8)(finding)] ?? null)];
}
/** Where the finding goes, and why. */
function badge(finding) {
    const [where, why] = destination(finding);
    return (0,markup.h) `<span class="badge" id="badge-${finding.id}" data-placement="${finding.placement}"><b>${where}</b> ${why}</span>`;
}
const fact = (term, content) => (0,markup.h) `<div><dt>${term}</dt><dd>${content}</dd></div>`;
function witnessFact({ witness, evidence }, record) {
    const anchors = (witness?.anchors ?? []).slice(0, MOST_ITEMS).map(({ path, line: number }) => {
        const place = { path, startLine: number > 0 ? number : null, endLine: null };
        return (0,markup.h) ` <span class="path">${(0,markup/* link */.nf)((0,links/* headLink */.jI)(place, record), placeOf(place))}</span>`;
    });
    // What code could not confirm comes first, so that a shortened list keeps it.
    const checks = evidence
        .toSorted((a, b) => Number(a.holds) - Number(b.holds))
        .slice(0, MOST_ITEMS)
        .map(({ holds, text }) => (0,markup.h) `<li>${(0,markup/* mark */.Gy)(holds ? 'good' : 'doubt')}<span>${!holds && 'Not confirmed: '}${line(text)}</span></li>`);
    return [
        witness &&
            fact(words/* WITNESS_WORDS */.IC[witness.kind], [
                line((0,words/* sentence */.em)(witness.subject)),
                ' ',
                line((0,words/* sentence */.em)(witness.detail)),
                anchors,
            ]),
        checks.length > 0 && fact('Looked up', (0,markup.h) `<ul class="checks">${checks}</ul>`),
    ];
}
function rulingText(finding, { rules }) {
    const decided = (0,words/* decisionText */.Gk)(finding);
    if (decided !== '')
        return decided;
    if (finding.origin === 'tool')
        return "Admitted: a tool's result needs no ruling.";
    if (finding.rulingReason.trim())
        return (0,words/* sentence */.em)(`${words/* RULING_WORDS */.ku.admit}: ${finding.rulingReason}`);
    return rules.validator ? 'Admitted.' : 'Admitted unchecked: this panel has no validator.';
}
/** A wrong merge would hide a finding, so words that differ from the card's can be read. */
function otherWords({ sources, title, body }) {
    const others = sources.filter((source) => source.title !== title || source.body !== body);
    if (others.length === 0)
        return null;
    const items = others
        .slice(0, MOST_ITEMS)
        .map((source) => (0,markup.h) `<li><code>${(0,clip/* clip */.$)(source.seat, 80)}</code> <b>${line((0,words/* sentence */.em)(source.title))}</b> ${line(source.body)}</li>`);
    return fact('Also said', (0,markup.h) `<details><summary>${(0,words/* countOf */.pq)(others.length, 'reviewer')} put it differently</summary><ul>${items}</ul></details>`);
}
function details(finding, record) {
    const { body, suggestion, path } = finding;
    return (0,markup.h) `<div class="details"><div class="prose">${(0,markup/* prose */.CS)((0,clip/* clip */.$)(body, LONGEST_BODY))}</div>${hunk(finding)}<dl>${[
        witnessFact(finding, record),
        fact('Ruling', line(rulingText(finding, record))),
        suggestion !== null &&
            fact('Suggestion', suggestion === '' ? 'Remove these lines.' : suggested(suggestion, path)),
        otherWords(finding),
    ]}</dl></div>`;
}
function card(finding, record, { full, controls }) {
    const { id, severity, ruling, side } = finding;
    const { failOn } = record.rules;
    const weight = (0,standing/* blocks */.Bv)(finding, failOn) ? 'blocks' : (0,standing/* mayBlock */.ZH)(finding, failOn) && 'may block';
    const url = ruling === 'fixed' ? null : (0,links/* permalink */.eL)(finding, record);
    return (0,markup.h) `<article class="card ${severity}" id="f-${id}" data-id="${id}" aria-labelledby="title-${id}"${controls ? (0,markup.h) ` tabindex="-1"` : null}>
<header><span class="severity">${severity}${weight && (0,markup.h) ` · ${weight}`}</span><span class="path">${(0,markup/* link */.nf)(url, placeOf(finding))}${side === 'base' && ' (removed code)'}</span>${badge(finding)}</header>
<h4 id="title-${id}">${line(finding.title)}</h4>
${full && details(finding, record)}${controls?.below ?? null}
<footer><span><code>${id}</code> ${(0,markup/* words */.aL)((0,words/* foundByText */.Ns)(finding))}</span>${controls?.actions ?? null}</footer>
</article>`;
}


/***/ }),

/***/ 99774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ findingsSection)
/* harmony export */ });
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19106);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56900);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14512);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72691);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18268);





/** Cards after these show only their claim. */
const FULL_CARDS = 300;
const PILES = [
    { key: 'recommended', title: 'Recommended', about: 'Upheld, and worth acting on' },
    { key: 'discuss', title: 'To discuss', about: 'Unverified, could not be checked, or minor' },
    { key: 'covered', title: 'Already covered', about: 'These have a thread, and get no second one' },
    { key: 'discarded', title: 'Discarded', about: 'Rejected, fixed or dismissed' },
];
/** Dropping a finding does not move it, so that a person keeps their place. */
function pileOf(finding) {
    const group = (0,_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(finding);
    if (['reject', 'fixed', 'dismissed'].includes(group))
        return 'discarded';
    if (finding.threadUrl !== null)
        return 'covered';
    return ['unruled', 'lead', 'nit'].includes(group) ? 'discuss' : 'recommended';
}
function none(record) {
    const headline = (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .headlineOf */ .gD)(record);
    if ((0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .isClean */ .AG)(record, headline))
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__.h) `<p class="empty">No findings.</p>`;
    const why = headline.silence ?? headline.unread ?? headline.scope ?? '';
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__/* .notice */ .lm)('doubt', `Nothing is listed here, but this is not a clean review. ${why}`);
}
function findingsSection(record, { most, write }) {
    const piles = (0,_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(record.findings.toSorted(_domain_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .byRank */ .O5), pileOf);
    let written = 0;
    const sections = PILES.map(({ key, title, about }) => {
        const findings = piles.get(key);
        if (!findings)
            return null;
        const cards = findings
            .slice(0, Math.max(0, most - written))
            .map((finding) => write(finding, written++ < FULL_CARDS));
        const rest = findings.length - cards.length;
        const open = key !== 'discarded' || piles.size === 1;
        return (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__.h) `<details class="pile" id="${key}"${open && (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__.h) ` open`}><summary><h3>${title} <span class="count">${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .numberText */ .$4)(findings.length)}</span></h3><span>${about}</span></summary>${cards}${rest > 0 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__.h) `<p class="empty">And ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(rest, 'more finding')}, in record.json.</p>`}</details>`;
    });
    const jumps = PILES.map(({ key, title }) => {
        const count = piles.get(key)?.length;
        return count ? (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__.h) `<a href="#${key}">${title} <b>${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .numberText */ .$4)(count)}</b></a>` : null;
    });
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__.h) `<section id="findings"><header><h2>Findings</h2>${piles.size > 1 && (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__.h) `<nav aria-label="Groups of findings">${jumps}</nav>`}</header>${written > FULL_CARDS && (0,_markup_js__WEBPACK_IMPORTED_MODULE_4__.h) `<p class="aside">After the first ${FULL_CARDS}, only each claim is shown.</p>`}${piles.size === 0 ? none(record) : sections}</section>`;
}


/***/ }),

/***/ 18268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Ed: () => (/* binding */ Html),
/* harmony export */   Gy: () => (/* binding */ mark),
/* harmony export */   ZD: () => (/* binding */ escapeHtml),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   h: () => (/* binding */ h),
/* harmony export */   lm: () => (/* binding */ notice),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);

/** Markup of our own making. Anything else that meets `h` is text. */
class Html {
    source;
    constructor(source) {
        this.source = source;
    }
}
const escapeHtml = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__.terminalText)(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
function write(content) {
    if (content instanceof Html)
        return content.source;
    if (content === null || content === undefined || content === false)
        return '';
    return typeof content === 'object' ? content.map(write).join('') : escapeHtml(String(content));
}
/**
 * A template whose values are escaped, for text and for quoted attributes. It is not called `html`,
 * because formatters rewrite the white space in those.
 */
const h = (parts, ...values) => new Html(parts.map((part, index) => part + write(values[index])).join(''));
/** `url` must come from `safeUrl`, or from a function that ends in it. */
const link = (url, text) => url === null ? h `${text}` : h `<a href="${url}" target="_blank" rel="noreferrer">${text}</a>`;
/** Text in which backticks mark code. */
const words = (text) => h `${text.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? h `<code>${piece}</code>` : piece))}`;
/** Paragraphs and fenced code. All other Markdown is shown as it was written. */
function prose(text) {
    return h `${text.split(/^ {0,3}```[^`\n]*$/m).map((block, index) => index % 2
        ? h `<pre tabindex="0">${block.replace(/^\n|\n$/g, '')}</pre>`
        : block
            .split(/\n{2,}/)
            .filter((paragraph) => paragraph.trim() !== '')
            .map((paragraph) => h `<p>${words(paragraph.trim())}</p>`))}`;
}
const SHAPES = {
    good: 'm3.5 8.5 3 3 6-7',
    bad: 'm4.5 4.5 7 7m0-7-7 7',
    doubt: 'M5.6 6a2.4 2.4 0 1 1 3.6 2.1C8.4 8.6 8 9 8 9.7M8 12.3v.1',
    plain: 'M4.5 8h7',
};
/** A shape as well as a colour, always beside words that say the same. */
const mark = (tone) => h `<svg class="mark ${tone}" viewBox="0 0 16 16" aria-hidden="true"><path d="${SHAPES[tone]}"/></svg>`;
const notice = (tone, content) => h `<p class="notice ${tone}">${content}</p>`;


/***/ }),

/***/ 51726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zp: () => (/* binding */ layout),
  US: () => (/* binding */ policyOf),
  K2: () => (/* binding */ renderHtml),
  CC: () => (/* binding */ warningNotices)
});

// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
// EXTERNAL MODULE: ./src/report/clip.ts
var clip = __webpack_require__(62050);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/links.ts
var links = __webpack_require__(83303);
// EXTERNAL MODULE: ./src/report/roll-call.ts
var roll_call = __webpack_require__(82404);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
// EXTERNAL MODULE: ./src/report/groups.ts
var groups = __webpack_require__(56900);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./src/report/html/markup.ts
var markup = __webpack_require__(18268);
;// CONCATENATED MODULE: ./src/report/html/attendance.ts
// Who answered, and when.






function rollCallSection(record) {
    const silent = (0,groups/* groupBy */.$z)((0,roll_call/* silentSeats */.Kd)(record), ({ reviewer }) => reviewer);
    const rows = (0,roll_call/* rollCall */.ut)(record).map(({ reviewer, optional, answered, seats, findings }) => {
        const tone = answered === seats ? 'good' : 'doubt';
        const causes = (silent.get(reviewer) ?? []).map((seat) => (0,markup.h) `<p><code>${(0,clip/* clip */.$)(seat.id, 80)}</code> ${(0,markup/* words */.aL)(`${(0,words/* sentence */.em)((0,seat_text/* describeSeat */.hM)(seat))} ${(0,seat_text/* remedyOf */.SM)(seat)}`)}</p>`);
        return (0,markup.h) `<tr class="${tone}"><th scope="row"><span>${(0,markup/* mark */.Gy)(tone)}<span>${(0,clip/* clip */.$)(reviewer, 80)}${optional && (0,markup.h) ` <small>optional</small>`}</span></span></th><td>${answered} of ${seats}</td><td><span>${findings}</span>${causes}</td></tr>`;
    });
    return (0,markup.h) `<section id="roll-call"><header><h2>Roll call</h2></header><div class="panel"><table class="roll">
<thead><tr><th scope="col">Reviewer</th><th scope="col">Answered</th><th scope="col">Findings</th></tr></thead>
<tbody>${rows}</tbody></table></div>${(0,roll_call/* rollCallRemarks */.XO)(record).map((remark) => (0,markup.h) `<p class="aside">${(0,markup/* words */.aL)((0,clip/* clip */.$)(remark, 2000))}</p>`)}</section>`;
}
function timelineRow(seat, totalMs) {
    const share = (ms) => Math.min(100, Math.max(0, (100 * ms) / totalMs));
    const width = Math.max(0.8, share(seat.durationMs));
    const start = Math.min(100 - width, share(seat.startMs));
    const silent = seat.outcome === 'could-not-answer';
    const about = [silent && 'could not answer', seat.model ?? seat.provider].filter(Boolean);
    // An SVG is placed by attributes, so the page needs no inline styles.
    const bar = !seat.reused &&
        (0,markup.h) `<rect x="${start.toFixed(2)}%" width="${width.toFixed(2)}%" height="100%" rx="3"/>`;
    return (0,markup.h) `<tr class="${silent ? 'doubt' : 'plain'}"><th scope="row">${(0,clip/* clip */.$)(seat.id, 80)}<small>${(0,clip/* clip */.$)(about.join(' · '), 120)}</small></th><td class="span"><svg aria-hidden="true">${bar}</svg></td><td>${seat.reused ? 'reused' : (0,words/* durationText */.S5)(seat.durationMs)}</td><td title="${seat.tokens && (0,words/* tokensText */.c$)(seat.tokens)}">${(0,words/* costText */.rs)(seat.costUsd)}</td></tr>`;
}
function timelineSection({ seats, provenance, cost }) {
    const sat = seats
        .filter(({ outcome }) => outcome !== 'not-applicable')
        .sort((a, b) => a.startMs - b.startMs);
    if (sat.length === 0)
        return null;
    const totalMs = sat.reduce((most, seat) => Math.max(most, seat.startMs + seat.durationMs), Math.max(1, provenance.durationMs));
    const tokens = Object.values(cost.tokens).some((count) => count > 0) && (0,words/* tokensText */.c$)(cost.tokens);
    return (0,markup.h) `<section id="timeline"><header><h2>Timeline</h2><p>${tokens}</p></header><div class="panel"><table class="timeline">
<thead><tr><th scope="col">Seat</th><th scope="col">When</th><th scope="col">Time</th><th scope="col">Cost</th></tr></thead>
<tbody>${sat.map((seat) => timelineRow(seat, totalMs))}</tbody>
<tfoot><tr><th scope="row" colspan="2">Whole run</th><td>${(0,words/* durationText */.S5)(totalMs)}</td><td>${(0,words/* costText */.rs)(cost.usd)}</td></tr></tfoot></table></div></section>`;
}

// EXTERNAL MODULE: ./src/report/html/card.ts + 1 modules
var card = __webpack_require__(55134);
// EXTERNAL MODULE: ./src/report/html/findings.ts
var findings = __webpack_require__(99774);
// EXTERNAL MODULE: ./src/domain/seat.ts
var seat = __webpack_require__(13675);
;// CONCATENATED MODULE: ./src/report/html/grid.ts






const MOST_ROWS = 200;
const CELLS = {
    read: { sign: '✓', text: 'read' },
    unread: { sign: '?', text: 'owed, and not read' },
    other: { sign: '·', text: 'not asked' },
};
const cell = (kind) => (0,markup.h) `<span class="cell ${kind}" role="img" aria-label="${CELLS[kind].text}">${CELLS[kind].sign}</span>`;
function columnsOf({ seats }) {
    const sitting = seats.filter((s) => s.reviewer !== seat/* VALIDATOR */.nP && s.outcome !== 'not-applicable');
    return [...(0,groups/* groupBy */.$z)(sitting, ({ reviewer }) => reviewer)].map(([name, own]) => {
        const [owed, read] = [new Set(own.flatMap(({ files }) => files)), (0,roll_call/* filesRead */.En)(own)];
        const stateOf = (path) => read.has(path) ? 'read' : owed.has(path) ? 'unread' : 'other';
        return { name, owed, read, stateOf };
    });
}
/** Reviewer by file. Gaps come first, so that a shortened grid keeps them. */
function gridSection(record) {
    if (record.files.length === 0)
        return null;
    const columns = columnsOf(record);
    const nobody = new Set((0,roll_call/* unreadFiles */.jH)(record));
    const absent = new Map(record.absent.map(({ path, reason }) => [path, reason]));
    const found = (0,groups/* groupBy */.$z)(record.findings, ({ path }) => path);
    const hasGap = (path) => nobody.has(path) || columns.some(({ stateOf }) => stateOf(path) === 'unread');
    const ranked = record.files
        .map((file) => ({
        ...file,
        rank: [nobody.has(file.path), hasGap(file.path), found.has(file.path), true].indexOf(true),
    }))
        .sort((a, b) => a.rank - b.rank);
    const rows = ranked.slice(0, MOST_ROWS).map(({ path, added, removed }) => {
        const reason = absent.get(path);
        const count = found.get(path)?.length ?? 0;
        return (0,markup.h) `<tr><th scope="row"><span class="path">${(0,clip/* clip */.$)(path, 300)}</span> <small>${[
            `+${(0,words/* numberText */.$4)(added)} −${(0,words/* numberText */.$4)(removed)}`,
            count > 0 && ` · ${(0,words/* countOf */.pq)(count, 'finding')}`,
            reason !== undefined && ` · ${words/* ABSENT_WORDS */.K$[reason]}`,
            nobody.has(path) && (0,markup.h) ` · <strong>read by nobody</strong>`,
        ]}</small></th>${columns.map(({ stateOf }) => (0,markup.h) `<td>${cell(stateOf(path))}</td>`)}</tr>`;
    });
    const rest = ranked.slice(MOST_ROWS);
    const gaps = rest.filter(({ path }) => hasGap(path)).length;
    const heads = columns.map(({ name, owed, read }) => (0,markup.h) `<th scope="col">${(0,clip/* clip */.$)(name, 80)}<small>${(0,words/* numberText */.$4)(read.size)} of ${(0,words/* numberText */.$4)(owed.size)}</small></th>`);
    const legend = ['read', 'unread', 'other'].map((kind) => (0,markup.h) `<span>${cell(kind)} ${CELLS[kind].text}</span>`);
    return (0,markup.h) `<section id="files"><header><h2>What was read</h2><p class="legend" aria-hidden="true">${legend}</p></header>
<div class="panel scrolls" tabindex="0" role="group" aria-label="Reviewers by file"><table class="grid">
<thead><tr><th scope="col">${(0,words/* countOf */.pq)(record.files.length, 'file')}</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>${rest.length > 0 &&
        (0,markup.h) `<p class="aside">And ${(0,words/* countOf */.pq)(rest.length, 'more file')}, in record.json${gaps > 0 && (0,markup.h) `: <strong>${(0,words/* numberText */.$4)(gaps)} of them not read by every reviewer that should have</strong>`}.</p>`}</section>`;
}

// EXTERNAL MODULE: ./src/report/html/subject.ts
var html_subject = __webpack_require__(79582);
;// CONCATENATED MODULE: ./src/report/html/page.ts












const MOST_CARDS = 2000;
const MOST_REMARKS = 20;
const VERDICTS = {
    pass: { word: 'Pass', tone: 'good' },
    fail: { word: 'Fail', tone: 'bad' },
    incomplete: { word: 'Incomplete', tone: 'doubt' },
};
/** Only those assets may style the page or run in it, and only a page with a script may call home. */
function policyOf({ style, script }) {
    const only = (text) => `'sha256-${Buffer.from((0,hash/* sha256 */.s)(text), 'hex').toString('base64')}'`;
    return [
        "default-src 'none'",
        `style-src ${only(style)}`,
        ...(script === undefined ? [] : [`script-src ${only(script)}`, "connect-src 'self'"]),
        "base-uri 'none'",
        "form-action 'none'",
    ].join('; ');
}
function verdictSection(record) {
    const { provenance, files, cost } = record;
    const { word, tone } = VERDICTS[record.verdict];
    const gap = record.verdict === 'pass' && (0,roll_call/* silentSeats */.Kd)(record).length > 0;
    const figures = [
        ['Panel', (0,clip/* clip */.$)(provenance.panel, 80)],
        ['Read', (0,markup.h) `<code>${(0,words/* shortSha */.Fu)(provenance.head)}</code>${provenance.workingTree && ' + edits'}`],
        ['Change', (0,words/* countOf */.pq)(files.length, 'file')],
        ['Time', (0,words/* durationText */.S5)(provenance.durationMs)],
        ['Cost', (0,words/* costText */.rs)(cost.usd)],
    ];
    return (0,markup.h) `<section class="verdict ${gap ? 'doubt' : tone}"><div><h1>${(0,markup/* mark */.Gy)(tone)}${word}${gap && (0,markup.h) ` <small>with a seat silent</small>`}</h1>
<p class="lead">${(0,markup/* words */.aL)((0,headline/* verdictSentences */.qW)(record).join(' '))}</p><p id="counts">${(0,markup/* words */.aL)((0,headline/* countSentences */.EM)(record, false).join(' '))}</p></div>
<dl>${figures.map(([term, value]) => (0,markup.h) `<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl></section>`;
}
function remarks(id, title, texts) {
    if (texts.length === 0)
        return null;
    const items = texts.slice(0, MOST_REMARKS).map((text) => (0,markup.h) `<li>${(0,markup/* words */.aL)((0,clip/* clip */.$)(text, 1000))}</li>`);
    const rest = texts.length - MOST_REMARKS;
    return (0,markup.h) `<section id="${id}"><header><h2>${title}</h2></header><ul class="panel remarks">${items}${rest > 0 && (0,markup.h) `<li>And ${rest} more, in record.json.</li>`}</ul></section>`;
}
/** The page that the report and the board share. */
function layout(record, assets, parts) {
    const { serverUrl, repository, pullRequest, runUrl } = record.provenance;
    const subject = (0,html_subject/* subjectOf */.e)(record);
    const pullUrl = serverUrl === null || repository === null || pullRequest === null
        ? null
        : (0,links/* safeUrl */.Pl)(`${serverUrl}/${repository}/pull/${pullRequest}`);
    const run = (0,links/* safeUrl */.Pl)(runUrl);
    const [grid, timeline] = [gridSection(record), timelineSection(record)];
    return (0,markup.h) `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf(assets)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${VERDICTS[record.verdict].word} · ${subject} · Rollcall</title>
<style>${new markup/* Html */.Ed(assets.style)}</style></head>
<body><header class="top"><div><b>Rollcall</b><span>${(0,markup/* link */.nf)(pullUrl, subject)}</span><nav aria-label="Sections"><a href="#roll-call">Roll call</a><a href="#findings">Findings</a>${grid && (0,markup.h) `<a href="#files">Files</a>`}${timeline && (0,markup.h) `<a href="#timeline">Timeline</a>`}</nav></div></header>
<main>${[
        verdictSection(record),
        parts.notices,
        rollCallSection(record),
        parts.findings,
        remarks('good', "What's good", [...new Set(record.good.map(({ text }) => text))]),
        grid,
        timeline,
        remarks('notes', 'Notes', record.notes),
    ]}
<footer class="provenance">${(0,markup/* words */.aL)((0,words/* provenanceFacts */.Z)(record)
        .map((fact) => (0,clip/* clip */.$)(fact, 300))
        .join(' · '))}${run !== null && (0,markup.h) ` · ${(0,markup/* link */.nf)(run, 'run')}`}</footer></main>
${parts.after}${assets.script !== undefined && (0,markup.h) `<script type="module">${new markup/* Html */.Ed(assets.script)}</script>`}</body></html>
`.source;
}
const warningNotices = (record) => (0,headline/* warnings */.AR)(record).map((text) => (0,markup/* notice */.lm)('doubt', (0,markup/* words */.aL)(text)));
/** report.html: one file, with no script and nothing to fetch. */
const renderHtml = (record, { style }) => layout(record, { style }, {
    notices: warningNotices(record),
    findings: (0,findings/* findingsSection */.W)(record, {
        most: MOST_CARDS,
        write: (finding, full) => (0,card/* card */.N)(finding, record, { full }),
    }),
    after: null,
});


/***/ }),

/***/ 79582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ subjectOf)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72691);

/** "acme/widgets#7", or what a local review read. */
function subjectOf({ provenance }) {
    const { repository, pullRequest, workingTree, head } = provenance;
    if (repository !== null && pullRequest !== null)
        return `${repository}#${pullRequest}`;
    return workingTree ? 'Working tree' : `Commit ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(head)}`;
}


/***/ }),

/***/ 83303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   No: () => (/* binding */ staysInside),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   Pl: () => (/* binding */ safeUrl),
/* harmony export */   eL: () => (/* binding */ permalink),
/* harmony export */   jI: () => (/* binding */ headLink)
/* harmony export */ });
const LONGEST_URL = 2000;
/** GitHub renders these, and shows their lines only when asked for the source. */
const RENDERED = /\.(?:md|markdown|mdx|rst|adoc|asciidoc|org|textile|csv|tsv|svg|ipynb)$/i;
const percent = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
/** A path as part of a URI. The round trip mends half a surrogate pair, which cannot be encoded. */
const encodePath = (path) => encodeURIComponent(Buffer.from(path).toString())
    .replace(/[!'()*]/g, percent)
    .replaceAll('%2F', '/');
/** A web address that can stand in Markdown or in an attribute; null for anything else. */
function safeUrl(url) {
    if (url === null || !/^https?:\/\//i.test(url) || !URL.canParse(url))
        return null;
    const href = new URL(url).href.replace(/[()<>"'`\\|]/g, percent);
    return href.length <= LONGEST_URL ? href : null;
}
/** Whether it names a file inside the repository. With `..` a link could lead anywhere. */
const staysInside = (path) => path.split('/').every((part) => !['', '.', '..'].includes(part));
function blobUrl(record, commit, place) {
    const { serverUrl, repository, workingTree } = record.provenance;
    const { path, startLine, endLine } = place;
    if (serverUrl === null || repository === null || workingTree)
        return null;
    if (path.length > LONGEST_URL || !staysInside(path))
        return null;
    const file = `${serverUrl.replace(/\/$/, '')}/${encodePath(`${repository}/blob/${commit}/${path}`)}`;
    if (startLine === null || startLine < 1)
        return safeUrl(file);
    const end = endLine !== null && endLine > startLine ? `-L${endLine}` : '';
    return safeUrl(`${file}${RENDERED.test(path) ? '?plain=1' : ''}#L${startLine}${end}`);
}
/** A link to lines of the reviewed head; null when there is nothing to link to. */
const headLink = (place, record) => blobUrl(record, record.provenance.head, place);
function permalink(finding, record) {
    if (finding.side === 'head')
        return headLink(finding, record);
    const path = finding.tracking.basePath ?? finding.path;
    return blobUrl(record, record.provenance.mergeBase, { ...finding, path });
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
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19106);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62050);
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
    const counts = [(0,_words_js__WEBPACK_IMPORTED_MODULE_4__/* .severityCounts */ .ur)(found.filter(_domain_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)), otherCounts(found)].filter(Boolean).join(', ') ||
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
    const caveatOf = ({ reviewer, detail }) => reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP ? '' : (0,_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(detail, 200);
    const leftOut = seats.filter(({ outcome }) => outcome === 'not-applicable');
    const whyLeftOut = [...(0,_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(leftOut, ({ detail }) => detail)].map(([why, some]) => {
        const names = [...new Set(some.map(({ reviewer }) => reviewer))].join(', ');
        return why === '' ? names : `${names} (${(0,_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$)(why, 200).replace(/\.$/, '')})`;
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

/***/ 10643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13675);
/* harmony import */ var _domain_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19106);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62050);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14031);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14512);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(83303);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82404);
/* harmony import */ var _seat_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36393);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72691);









const LEVELS = { red: 'error', amber: 'warning', nit: 'note' };
/** In a SARIF message, brackets make a link and braces a placeholder. */
const message = (text) => ({
    text: (0,_escape_js__WEBPACK_IMPORTED_MODULE_6__.terminalText)((0,_clip_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$)(text, 20_000))
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&'),
});
/** The same whichever of its finders answered first. */
const ruleOf = ({ foundBy }) => foundBy.map(_domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewerOf */ .L6).sort()[0] ?? 'rollcall';
function location({ path, side, startLine, endLine }) {
    // Code scanning needs a line of the head. A whole file and removed code have none: take the first.
    const region = side === 'head' && startLine !== null
        ? { startLine, endLine: endLine ?? startLine }
        : { startLine: 1 };
    // A path that would leave the repository becomes one odd name inside it.
    const uri = (0,_links_js__WEBPACK_IMPORTED_MODULE_8__/* .staysInside */ .No)(path) ? (0,_links_js__WEBPACK_IMPORTED_MODULE_8__/* .encodePath */ .O0)(path) : (0,_links_js__WEBPACK_IMPORTED_MODULE_8__/* .encodePath */ .O0)(`${path}/`).replaceAll('/', '%2F');
    return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } };
}
function result(finding) {
    const { id, title, body, severity, category, foundBy, agreement, dismissed } = finding;
    const removed = finding.side === 'base' && `About removed code, at ${(0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .placeText */ .Z9)(finding)}.`;
    return {
        ruleId: ruleOf(finding),
        level: LEVELS[severity],
        message: message([(0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .sentence */ .em)(title), removed, body.trim()].filter(Boolean).join('\n\n')),
        locations: [location(finding)],
        // An id stays with its finding as lines move.
        partialFingerprints: { 'rollcallId/v1': id },
        ...(dismissed && {
            suppressions: [
                {
                    kind: 'external',
                    status: 'accepted',
                    justification: (0,_escape_js__WEBPACK_IMPORTED_MODULE_6__.terminalText)(`Dismissed by ${dismissed.by}: ${dismissed.reason}`),
                },
            ],
        }),
        properties: { id, severity, category, foundBy, agreement },
    };
}
function notifications(record) {
    const level = record.verdict === 'incomplete' ? 'error' : 'warning';
    const silent = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_3__/* .silentSeats */ .Kd)(record).map((seat) => ({
        level,
        message: message(`${seat.id} ${(0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .sentence */ .em)((0,_seat_text_js__WEBPACK_IMPORTED_MODULE_4__/* .describeSeat */ .hM)(seat))} ${(0,_seat_text_js__WEBPACK_IMPORTED_MODULE_4__/* .remedyOf */ .SM)(seat)}`),
        properties: { seat: seat.id, reason: (0,_seat_text_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonOf */ .A3)(seat) },
    }));
    if (record.verdict !== 'incomplete')
        return silent;
    // An unverified finding or an unread file has no seat to speak for it.
    const why = [...(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictSentences */ .qW)(record), ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .countSentences */ .EM)(record, false), ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .warnings */ .AR)(record)];
    return silent.length > 0 ? silent : [{ level, message: message(why.join(' ') || 'Incomplete.') }];
}
/** SARIF 2.1.0 for code scanning: the findings that stand, and dismissed ones as suppressed. */
function renderSarif(record) {
    const findings = record.findings
        .filter((finding) => finding.placement !== 'withheld' && (0,_domain_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)({ ...finding, dismissed: null }))
        .sort(_domain_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .byRank */ .O5);
    const rules = [...new Set(findings.map(ruleOf))].sort().map((id) => ({
        id,
        shortDescription: message(`Found by the ${id} reviewer`),
    }));
    const { tool, head, panel } = record.provenance;
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'Rollcall', version: tool, rules } },
                invocations: [
                    {
                        executionSuccessful: record.verdict !== 'incomplete',
                        toolExecutionNotifications: notifications(record),
                    },
                ],
                results: findings.map(result),
                properties: { verdict: record.verdict, head, panel },
            },
        ],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}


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
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62050);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72691);



/** `cause` stands in when a seat gives no detail. Each remedy holds on a runner and on a laptop. */
const REASON_WORDS = {
    'not-installed': {
        cause: 'its program is not installed',
        remedy: 'Install it, or give the reviewer a `fallback`.',
    },
    'no-credentials': {
        cause: 'it has no credentials',
        remedy: "Set its provider's key, or give the reviewer a `fallback`.",
    },
    'missing-report': {
        cause: 'it has no report that can be used',
        remedy: 'Run the tool first, and have it write to the path in `sarif`.',
    },
    budget: {
        cause: 'the budget is spent',
        remedy: 'Raise `budget` in the manifest, or make the change smaller.',
    },
    auth: {
        cause: 'its credentials were refused',
        remedy: 'Renew the key, and check that it may use this model.',
    },
    quota: {
        cause: "the account's quota is used up",
        remedy: 'Add credit, or give the reviewer a `fallback`.',
    },
    'rate-limit': {
        cause: "the provider's rate limit did not lift in time",
        remedy: "Try again later, or lower the provider's `concurrency`.",
    },
    unavailable: {
        cause: 'the provider is unavailable',
        remedy: 'Try again later, or give the reviewer a `fallback`.',
    },
    'request-rejected': {
        cause: 'the provider rejected the request',
        remedy: "Check the provider's `model` and `base-url`.",
    },
    'too-large': {
        cause: 'its input is too large',
        remedy: "Check the provider's `context-tokens`, `ignore` generated files, or split the change.",
    },
    timeout: {
        cause: 'it ran out of time',
        remedy: "Try again, or raise the provider's `timeout`.",
    },
    crashed: {
        cause: 'it crashed',
        remedy: 'Fix the cause of the error, then try again.',
    },
    truncated: {
        cause: 'its answer was cut off',
        remedy: 'Try again; if it recurs, give the reviewer fewer files or another provider.',
    },
    refused: {
        cause: 'the model declined to answer',
        remedy: 'Give the reviewer another model, or a `fallback`.',
    },
    'invalid-answer': {
        cause: 'what it gave is not a valid answer',
        remedy: 'Try again; if it recurs, use a stronger model or correct what the tool writes.',
    },
    cancelled: {
        cause: 'it was cancelled',
        remedy: 'Run the review again.',
    },
};
const reasonOf = (seat) => seat.reason ?? 'crashed';
function remedyOf(seat) {
    if (seat.detail === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_VENDOR */ .f$)
        return 'Set one, or use the `offline` panel, which needs none.';
    // The validator is no reviewer, and takes no fallback.
    return REASON_WORDS[reasonOf(seat)].remedy.replace(/(, or give|Give) the reviewer .*/, (advice, verb) => seat.reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .VALIDATOR */ .nP ? `${verb} the panel another \`validator\`.` : advice);
}
const oneLine = (text, most) => (0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(text, most).replace(/\s+/g, ' ').trim();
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

/***/ 33146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
// EXTERNAL MODULE: ./src/domain/standing.ts
var standing = __webpack_require__(19106);
// EXTERNAL MODULE: ./src/report/finding-markdown.ts
var finding_markdown = __webpack_require__(66177);
// EXTERNAL MODULE: ./src/report/groups.ts
var report_groups = __webpack_require__(56900);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/links.ts
var links = __webpack_require__(83303);
// EXTERNAL MODULE: ./src/report/roll-call.ts
var roll_call = __webpack_require__(82404);
// EXTERNAL MODULE: ./src/report/clip.ts
var clip = __webpack_require__(62050);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/seat-text.ts
var seat_text = __webpack_require__(36393);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(72691);
;// CONCATENATED MODULE: ./src/report/summary-sections.ts
// The sections of the summary, as escaped Markdown, at a given level of detail.








const LONGEST_UNFOLDED = 5;
/** Their full text is in a thread, or no longer matters. */
const ONE_LINE = ['inline', 'already-posted', 'fixed', 'dismissed', 'reject'];
const pathCode = (path) => (0,report_escape/* markdownCode */.D9)((0,clip/* clip */.$)(path, 300));
const more = (count) => count > 0 ? [`- and ${(0,words/* numberText */.$4)(count)} more in the record`] : [];
function section(title, count, items, fold) {
    if (count === 0)
        return '';
    const heading = `### ${title} (${(0,words/* numberText */.$4)(count)})`;
    const list = items.join('\n');
    return fold && items.length > LONGEST_UNFOLDED
        ? `${heading}\n<details><summary>Show them</summary>\n\n${list}\n\n</details>`
        : `${heading}\n${list}`;
}
function listSection(title, all, { most, fold, write }) {
    const items = all.slice(0, most).map((item) => `- ${write(item)}`);
    return section(title, all.length, [...items, ...more(all.length - most)], fold);
}
function table(rows) {
    if (rows.length === 0)
        return '';
    return [
        '| Reviewer | Answered | Findings |',
        '|---|---|---|',
        ...rows.map(({ reviewer, optional, answered, seats, findings }) => {
            const name = (0,report_escape/* markdownCell */.UZ)((0,clip/* clip */.$)(reviewer, 80)) + (optional ? ' (optional)' : '');
            return `| ${name} | ${answered} of ${seats} | ${findings} |`;
        }),
    ].join('\n');
}
function silenceLine(seat, detail) {
    const fallback = (0,seat_text/* fallbackText */.KO)(seat);
    const partial = (0,seat_text/* partialText */.Tj)(seat);
    const unread = () => (0,words/* listOf */.c3)(seat.unread, Math.min(detail.items, 20), pathCode);
    return [
        (0,finding_markdown/* shortLine */.tl)((0,seat_text/* silenceText */.Zf)(seat, detail.seat), 2000),
        fallback !== null && (0,finding_markdown/* shortLine */.tl)(`It ${fallback}.`, 400),
        partial !== null &&
            (detail.seat > 0 ? `It ${partial}, and not ${unread()}.` : `It ${partial}.`),
        (0,seat_text/* remedyOf */.SM)(seat),
    ]
        .filter(Boolean)
        .join(' ');
}
function silentSection(seats, rows, detail, retriable) {
    if (seats.length === 0)
        return '';
    const optional = new Set(rows.filter((row) => row.optional).map((row) => row.reviewer));
    const lines = seats.map((seat) => ({
        name: (0,report_escape/* markdownCode */.D9)((0,clip/* clip */.$)(seat.id, 80)) + (optional.has(seat.reviewer) ? ' (optional)' : ''),
        text: silenceLine(seat, detail),
    }));
    const items = detail.seat > 0
        ? lines.map(({ name, text }) => `- ${name} ${text}`)
        : [...(0,report_groups/* groupBy */.$z)(lines, ({ text }) => text)].map(([text, same]) => `- ${same.map(({ name }) => name).join(', ')} ${text}`);
    const list = section('Could not answer', seats.length, items, false);
    return retriable ? `${list}\n\nComment \`/review\` to run only these again.` : list;
}
function findingLine(finding, record, detail) {
    const { refusal, ruling } = finding;
    const thread = (0,links/* safeUrl */.Pl)(finding.threadUrl);
    return [
        `- **${finding.severity}**`,
        // The lines of a fixed finding now hold other code.
        (0,finding_markdown/* placeLink */.aE)(finding, ruling === 'fixed' ? null : (0,links/* permalink */.eL)(finding, record)),
        finding.side === 'base' && '(removed code)',
        (0,finding_markdown/* shortLine */.tl)((0,words/* sentence */.em)(finding.title), detail.line),
        refusal !== null && refusal !== 'whole-file' && `Not inline: ${words/* REFUSAL_WORDS */.l[refusal]}.`,
        (0,finding_markdown/* shortLine */.tl)((0,words/* decisionText */.Gk)(finding), detail.line),
        (0,finding_markdown/* signature */.vl)(finding, record),
        thread !== null && `· [thread](${thread})`,
    ]
        .filter(Boolean)
        .join(' ');
}
function findingItem(finding, group, record, detail) {
    const line = findingLine(finding, record, detail);
    if (detail.body === 0 || ONE_LINE.includes(group))
        return line;
    const { body, suggestion } = finding;
    const blocks = [(0,report_escape/* markdownText */.p7)((0,clip/* clip */.$)(body, detail.body))];
    if (detail.evidence) {
        blocks.push((0,finding_markdown/* witnessLine */.gE)(finding, record));
        if (suggestion !== null && suggestion.length <= detail.body) {
            blocks.push('Suggested:', (0,report_escape/* markdownFence */.p0)(suggestion.trimEnd()));
        }
    }
    const below = blocks.filter(Boolean).join('\n\n');
    return below === '' ? line : `${line}\n\n${below.replace(/^(?=.)/gm, '  ')}\n`;
}
const groupSection = ({ title, findings, minor }, items) => section(title, findings.length, [...items, ...more(findings.length - items.length)], minor);
const unreadSection = (paths, { items }) => listSection('Read by nobody', paths, { most: items, fold: true, write: pathCode });
const notesSection = ({ notes }, { items, line }) => listSection('Notes', notes, {
    most: items,
    fold: false,
    write: (note) => (0,finding_markdown/* shortLine */.tl)(note, Math.max(line, 400)),
});
const goodSection = ({ good }, { items, line, body }) => listSection("What's good", body === 0 ? [] : [...new Set(good.map(({ text }) => text))], {
    most: Math.min(items, 20),
    fold: true,
    write: (text) => (0,finding_markdown/* shortLine */.tl)(text, line),
});
const absentSection = (record, { items }) => listSection('Absent from the reviewed copy', (0,roll_call/* absentInOrder */.rF)(record), {
    most: items,
    fold: true,
    write: ({ path, reason }) => `${pathCode(path)}: ${words/* ABSENT_WORDS */.K$[reason]}`,
});
function footer(record) {
    const run = (0,links/* safeUrl */.Pl)(record.provenance.runUrl);
    const facts = (0,words/* provenanceFacts */.Z)(record).map((fact) => (0,finding_markdown/* shortLine */.tl)(fact, 300));
    return `<sub>${[...facts, ...(run === null ? [] : [`[run](${run})`])].join(' · ')}</sub>`;
}

;// CONCATENATED MODULE: ./src/report/summary.ts









const ONE_LINE_EACH = { body: 0, evidence: false, line: 160, seat: 200, items: 10 };
const BARE = { ...ONE_LINE_EACH, seat: 0, items: 3 };
/** Tried in turn, with every finding, until one fits. */
const DETAILS = [
    { body: 20_000, evidence: true, line: 1000, seat: 1000, items: 500 },
    { body: 3000, evidence: true, line: 500, seat: 600, items: 50 },
    { body: 1000, evidence: false, line: 300, seat: 600, items: 30 },
    { body: 250, evidence: false, line: 200, seat: 300, items: 20 },
    ONE_LINE_EACH,
];
/** The seats' own words give way sooner than this many findings. */
const FEWEST_FINDINGS = 25;
const paragraph = (sentences) => sentences.map((text) => (0,finding_markdown/* shortLine */.tl)(text, 2000)).join(' ');
function opening(record) {
    return [
        `## Rollcall: ${record.verdict}\n${paragraph((0,headline/* verdictSentences */.qW)(record))}`,
        paragraph((0,headline/* countSentences */.EM)(record)),
        ...(0,headline/* warnings */.AR)(record).map((text) => `> ${paragraph([text])}`),
    ];
}
function pointer(record, leftOut) {
    const run = (0,links/* safeUrl */.Pl)(record.provenance.runUrl);
    const where = `the record (\`record.json\`${run === null ? '' : `, kept with [the run](${run})`})`;
    if (leftOut.length === 0)
        return `Shortened to fit. The full text is in ${where}.`;
    const count = (0,words/* countOf */.pq)(leftOut.length, 'finding is', 'findings are');
    return `Shortened to fit: ${count} left out (${(0,words/* severityCounts */.ur)(leftOut)}). The verdict takes all into account, and all are in ${where}.`;
}
/** Does the work that no level of detail changes, and returns a writer for any level. */
function prepare(record) {
    const rows = (0,roll_call/* rollCall */.ut)(record);
    const silent = (0,roll_call/* silentSeats */.Kd)(record);
    const unread = (0,roll_call/* unreadFiles */.jH)(record);
    const groups = (0,report_groups/* groupFindings */.kG)(record.findings);
    const top = [...opening(record), table(rows)];
    const remarks = (0,roll_call/* rollCallRemarks */.XO)(record);
    const ranked = [false, true].flatMap((minor) => groups
        .filter((group) => group.minor === minor)
        .flatMap(({ key, findings }) => findings.map((finding) => ({ key, finding })))
        .sort((a, b) => (0,standing/* byRank */.O5)(a.finding, b.finding)));
    /** With the first `kept` findings. It gives up on them once they alone overflow `room`. */
    function write(detail, kept, room) {
        const items = new Map();
        let length = 0;
        for (const { key, finding } of ranked.slice(0, kept)) {
            const item = findingItem(finding, key, record, detail);
            length += item.length;
            if (length > room)
                return null;
            items.set(finding, item);
        }
        const leftOut = ranked.slice(kept).map(({ finding }) => finding);
        const text = [
            ...top,
            ...remarks.slice(0, detail.items).map((remark) => (0,finding_markdown/* shortLine */.tl)(remark, 10 * detail.line)),
            silentSection(silent, rows, detail, !record.postedByHand),
            unreadSection(unread, detail),
            ...groups.map((group) => groupSection(group, group.findings.flatMap((finding) => items.get(finding) ?? []))),
            goodSection(record, detail),
            absentSection(record, detail),
            notesSection(record, detail),
            detail === DETAILS[0] ? '' : pointer(record, leftOut),
            footer(record),
        ]
            .filter(Boolean)
            .map((block) => block.trimEnd())
            .join('\n\n');
        return text.length <= room ? text : null;
    }
    /** For a room too small even for the roll call: as many whole lines of it as fit. */
    function stump(room) {
        const all = ranked.map(({ finding }) => finding);
        const ending = `\n\n${pointer(record, all)}`;
        const text = `${[...top, silentSection(silent, rows, BARE, !record.postedByHand)].filter(Boolean).join('\n\n')}\n`;
        const end = text.lastIndexOf('\n', room - ending.length);
        if (end > 0)
            return text.slice(0, end).trimEnd() + ending;
        return `## Rollcall: ${record.verdict}`.slice(0, Math.max(0, room));
    }
    return { write, stump, findings: ranked.length };
}
function fit(record, room) {
    const { write, stump, findings } = prepare(record);
    for (const detail of DETAILS) {
        const text = write(detail, findings, room);
        if (text !== null)
            return text;
    }
    for (const [detail, fewest] of [
        [ONE_LINE_EACH, Math.min(findings, FEWEST_FINDINGS)],
        [BARE, 0],
    ]) {
        let best = write(detail, fewest, room);
        if (best === null)
            continue;
        for (let low = fewest, high = findings; low < high;) {
            const kept = Math.ceil((low + high) / 2);
            const text = write(detail, kept, room);
            if (text === null)
                high = kept - 1;
            else
                [best, low] = [text, kept];
        }
        return best;
    }
    return stump(room);
}
/** The body of the review. `hidden` is appended as it is, and counts towards `limit`. */
function renderSummary(record, { hidden = '', limit = limits/* LIMITS */.b.bodyCharacters } = {}) {
    const ending = hidden === '' ? '\n' : `\n\n${hidden}`;
    return fit(record, limit - ending.length) + ending;
}


/***/ }),

/***/ 72691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ numberText),
/* harmony export */   E7: () => (/* binding */ dismissCommand),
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
/* harmony export */   ku: () => (/* binding */ RULING_WORDS),
/* harmony export */   l: () => (/* binding */ REFUSAL_WORDS),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   rs: () => (/* binding */ costText),
/* harmony export */   ur: () => (/* binding */ severityCounts)
/* harmony export */ });
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62050);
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
    symlink: 'symlink',
    submodule: 'submodule',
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
const dismissCommand = (id) => `/review dismiss ${id} <reason>`;
/** "found by `a#1`, `b#1` (2 agree)". */
function foundByText({ foundBy, agreement, carried }) {
    const seats = listOf(foundBy, 6, (seat) => `\`${(0,_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(seat, 80)}\``);
    return [
        'found',
        seats && `by ${seats}`,
        (carried || seats === '') && 'in an earlier run',
        agreement > 1 && `(${agreement} agree)`,
    ]
        .filter(Boolean)
        .join(' ');
}
/** What a person or the validator decided about it; empty when it simply stands. */
function decisionText({ dismissed, ruling, rulingReason }) {
    if (dismissed !== null)
        return sentence(`Dismissed by ${dismissed.by}: ${dismissed.reason}`);
    if (ruling === 'admit')
        return '';
    return sentence([RULING_WORDS[ruling], rulingReason.trim()].filter(Boolean).join(': '));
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


/***/ })

};
