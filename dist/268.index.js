export const id = 268;
export const ids = [268];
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


/***/ })

};
