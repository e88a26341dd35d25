export const id = 6238;
export const ids = [6238];
export const modules = {

/***/ 30662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const KB = 1024;
const MB = 1024 * KB;
/** The bounds in docs/cost.md, in its order. */
const LIMITS = {
    manifestBytes: 256 * KB,
    patchBytes: 1 * MB,
    diffBytes: 32 * MB,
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

/***/ 66238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readMarker: () => (/* binding */ readMarker),
  writeMarker: () => (/* binding */ writeMarker)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
// EXTERNAL MODULE: ./src/domain/schema.ts
var schema = __webpack_require__(60109);
// EXTERNAL MODULE: ./src/record/memory.ts
var record_memory = __webpack_require__(65970);
// EXTERNAL MODULE: ./src/domain/finding.ts
var domain_finding = __webpack_require__(35457);
// EXTERNAL MODULE: ./src/domain/standing.ts
var standing = __webpack_require__(19106);
;// CONCATENATED MODULE: ./src/record/shed.ts


/** Beyond this many files, their hashes alone would fill the marker. */
const MOST_HASHES = 600;
/** Enough to keep the gate shut on a day when the tool's report is missing. */
const TOOL_BLOCKERS_HELD = 50;
/** Ever smaller versions of a memory, giving up first what costs least to lose. */
function* shed(full, failOn) {
    // A tool's other findings are found again for nothing.
    const toolBlockers = new Set(full.findings
        .filter((finding) => finding.origin === 'tool' && (0,standing/* blocks */.Bv)(finding, failOn))
        .sort(standing/* byRank */.O5)
        .slice(0, TOOL_BLOCKERS_HELD)
        .map(({ id }) => id));
    const matters = (finding) => finding.origin === 'tool'
        ? toolBlockers.has(finding.id)
        : (0,standing/* blocks */.Bv)(finding, failOn) || (0,standing/* mayBlock */.ZH)(finding, failOn);
    const hashes = new Set(full.seats.flatMap(({ answered }) => [...answered])).size;
    let memory = hashes > MOST_HASHES ? withoutHashes(full) : full;
    yield memory;
    yield (memory = withoutBodies(memory, (finding) => !matters(finding)));
    yield (memory = withoutBodies(memory, matters));
    yield (memory = keeping(memory, (finding) => !isHistory(finding)));
    yield (memory = keeping(memory, (finding) => finding.origin === 'model' || matters(finding)));
    yield withoutHashes(memory);
    yield (memory = keeping(memory, matters));
    yield (memory = withoutHashes(memory));
    for (let room = memory.findings.length; room > 0;) {
        room = Math.min(1000, Math.floor(room * 0.8));
        const held = new Set(memory.findings.toSorted(standing/* byRank */.O5).slice(0, room));
        const lost = memory.findings.length - held.size;
        yield {
            ...keeping(memory, (finding) => held.has(finding)),
            lostBlockers: Math.max(memory.lostBlockers, lost),
        };
    }
}
const isHistory = (finding) => finding.ruling === 'fixed' && !(0,standing/* isRuledFixed */.nD)(finding);
const withoutHashes = (memory) => ({
    ...memory,
    seats: memory.seats.map((seat) => ({ ...seat, answered: new Set() })),
});
/** The fingerprint stays, so a finding without its quote can still be followed. */
function withoutBodies(memory, chosen) {
    const bare = (finding) => ({
        ...finding,
        title: finding.title.slice(0, 200),
        category: finding.category.slice(0, 40),
        path: finding.path.slice(0, 4096),
        body: '',
        quote: '',
        suggestion: null,
        witness: null,
        rulingReason: finding.rulingReason === domain_finding/* CODE_GONE */.SB ? domain_finding/* CODE_GONE */.SB : '',
        dismissed: finding.dismissed && {
            ...finding.dismissed,
            reason: finding.dismissed.reason.slice(0, 80),
        },
    });
    return {
        ...memory,
        good: [],
        seats: memory.seats.map((seat) => ({
            ...seat,
            silence: seat.silence && { ...seat.silence, detail: '' },
        })),
        findings: memory.findings.map((finding) => (chosen(finding) ? bare(finding) : finding)),
    };
}
/** A seat whose finding is forgotten is forgotten too, so it is asked again and not taken as clean. */
function keeping(memory, kept) {
    const dropped = memory.findings.filter((finding) => !kept(finding) && !isHistory(finding));
    const forgotten = new Set(dropped.flatMap(({ foundBy }) => foundBy));
    return {
        ...memory,
        ...(dropped.some(({ origin }) => origin === 'tool') && { toolsShed: true }),
        seats: memory.seats.filter(({ id }) => !forgotten.has(id)),
        findings: memory.findings.filter(kept),
    };
}

// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./src/domain/seat.ts
var seat = __webpack_require__(13675);
;// CONCATENATED MODULE: ./src/record/state.ts




const StoredFinding = type/* Type */.ZU.Pick(domain_finding/* Finding */.wI, [
    'id',
    'path',
    'startLine',
    'endLine',
    'side',
    'quote',
    'severity',
    'category',
    'title',
    'body',
    'suggestion',
    'witness',
    'origin',
    'foundBy',
    'ruling',
    'rulingReason',
    'dismissed',
    'refusal',
    'tracking',
]);
/** Version 1 of a memory as it is stored in a review. Later releases must go on reading it. */
const State = type/* Type */.ZU.Object({
    head: type/* Type */.ZU.String(),
    wholeHash: type/* Type */.ZU.String(),
    verdict: (0,schema/* Enum */.gp)(['pass', 'fail', 'incomplete']),
    askedPanel: (0,schema/* Nullable */.UX)(type/* Type */.ZU.String()),
    spentUsd: type/* Type */.ZU.Number({ minimum: 0 }),
    lostBlockers: type/* Type */.ZU.Integer({ minimum: 0 }),
    toolsShed: type/* Type */.ZU.Optional(type/* Type */.ZU.Boolean()),
    hashes: type/* Type */.ZU.Array(type/* Type */.ZU.String()),
    seats: type/* Type */.ZU.Array(type/* Type */.ZU.Object({
        id: type/* Type */.ZU.String(),
        key: type/* Type */.ZU.String(),
        answered: type/* Type */.ZU.String({ description: 'A 0 or a 1 for each of `hashes`.' }),
        whole: type/* Type */.ZU.Boolean(),
        silence: (0,schema/* Nullable */.UX)(type/* Type */.ZU.Object({ reason: (0,schema/* Enum */.gp)(seat/* REASONS */.ez), detail: type/* Type */.ZU.String() })),
        standIn: type/* Type */.ZU.Optional(type/* Type */.ZU.Pick(seat/* Seat */.CY, ['provider', 'model', 'fallback'])),
    })),
    findings: type/* Type */.ZU.Array(StoredFinding),
    good: type/* Type */.ZU.Array(type/* Type */.ZU.Object({ seat: type/* Type */.ZU.String(), text: type/* Type */.ZU.String() })),
});
function toState(memory) {
    const hashes = [...new Set(memory.seats.flatMap(({ answered }) => [...answered]))];
    const stored = Object.keys(StoredFinding.properties);
    return {
        ...memory,
        hashes,
        seats: memory.seats.map((seat) => ({
            ...seat,
            answered: hashes.map((hash) => Number(seat.answered.has(hash))).join(''),
        })),
        findings: memory.findings.map((finding) => Object.fromEntries(stored.map((key) => [key, finding[key]]))),
    };
}
function fromState({ hashes, ...state }) {
    return {
        ...state,
        seats: state.seats.map((seat) => ({
            ...seat,
            answered: new Set(hashes.filter((_, index) => seat.answered[index] === '1')),
        })),
        findings: state.findings.map((finding) => ({
            ...finding,
            reference: null,
            sources: [],
            agreement: Math.max(1, finding.foundBy.length),
            carried: true,
            evidence: [],
            placement: 'summary',
            anchor: null,
            threadUrl: null,
            excerpt: [],
        })),
    };
}

;// CONCATENATED MODULE: ./src/record/marker.ts







const VERSION = 1;
const OPENING = '<!-- rollcall:state ';
/** A few hundred characters of Brotli can stand for hundreds of megabytes. */
const MOST_JSON_BYTES = 1024 * 1024;
const check = (0,schema/* checker */.w1)(State);
/** The hidden comment that ends a summary. The record must already be masked. */
function writeMarker(record, memory = (0,record_memory/* memoryOf */.zE)(record)) {
    for (const smaller of shed(memory, record.rules.failOn)) {
        const marker = encode(smaller);
        if (marker !== null)
            return marker;
    }
    const lostBlockers = Math.max(memory.lostBlockers, Number(memory.verdict === 'fail'));
    return encode({ ...memory, seats: [], findings: [], good: [], lostBlockers }) ?? '';
}
function encode(memory) {
    const json = Buffer.from(JSON.stringify(toState(memory)));
    if (json.length > MOST_JSON_BYTES)
        return null;
    // Beyond a window of 64 KB, Brotli sets up 32 MB of tables for each try.
    const params = { [external_node_zlib_.constants.BROTLI_PARAM_QUALITY]: 9, [external_node_zlib_.constants.BROTLI_PARAM_LGWIN]: 16 };
    const data = (0,external_node_zlib_.brotliCompressSync)(json, { params }).toString('base64');
    const marker = `${OPENING}${VERSION} ${checksum(data)} ${data} -->`;
    return marker.length <= limits/* LIMITS */.b.markerCharacters ? marker : null;
}
const checksum = (data) => (0,hash/* digest */.b)(data).slice(0, 8);
/** Reads the marker from the one place where we put it: the end of the body. */
function readMarker(body) {
    const refuse = (problem) => ({ ok: false, problem });
    const start = body.lastIndexOf(OPENING);
    if (start < 0)
        return refuse('is missing');
    const marker = body.slice(start).trimEnd();
    if (marker.length > limits/* LIMITS */.b.markerCharacters)
        return refuse('is oversized');
    const [version, sum, data = '', ...rest] = marker.slice(OPENING.length).split(' ');
    if (Number(version) > VERSION)
        return refuse('comes from a later version of Rollcall');
    if (version !== String(VERSION) || sum !== checksum(data) || rest.join(' ') !== '-->') {
        return refuse('is damaged');
    }
    try {
        const packed = Buffer.from(data, 'base64');
        const json = (0,external_node_zlib_.brotliDecompressSync)(packed, { maxOutputLength: MOST_JSON_BYTES });
        const state = check(JSON.parse(json.toString()));
        return state.ok ? { ok: true, value: fromState(state.value) } : refuse('is damaged');
    }
    catch {
        return refuse('is damaged');
    }
}


/***/ }),

/***/ 65970:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   MX: () => (/* binding */ addedTo),
/* harmony export */   n5: () => (/* binding */ lostBlockersOf),
/* harmony export */   zE: () => (/* binding */ memoryOf),
/* harmony export */   zH: () => (/* binding */ wholeHashOf)
/* harmony export */ });
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);

/** One hash in place of every file's, for a change with too many files to list. */
const wholeHashOf = (files) => (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(files.map(({ hash }) => hash).join(''));
function memoryOf(record) {
    const hashes = new Map(record.files.map(({ path, hash }) => [path, hash]));
    return {
        head: record.provenance.head,
        wholeHash: wholeHashOf(record.files),
        verdict: record.verdict,
        askedPanel: record.provenance.askedPanel,
        spentUsd: record.cost.pullRequestUsd,
        lostBlockers: record.lostBlockers,
        seats: record.seats
            .filter(({ files }) => files.length > 0)
            .map(({ id, key, files, unread, outcome, reason, detail, provider, model, fallback }) => {
            const skipped = new Set(unread);
            const read = files.filter((path) => !skipped.has(path));
            return {
                id,
                key,
                answered: new Set(read.flatMap((path) => hashes.get(path) ?? [])),
                whole: outcome === 'answered',
                silence: reason && { reason, detail },
                ...(fallback && { standIn: { provider, model, fallback } }),
            };
        }),
        findings: record.findings,
        good: record.good,
    };
}
const lostBlockersOf = (runs, failOn) => failOn === 'never' ? 0 : Math.max(0, ...runs.map(({ lostBlockers }) => lostBlockers));
/** The reuse rule: whether a seat, under the same key, has already answered on a file's hash. */
function recall(memories, seat, wholeHash) {
    const own = memories.flatMap((memory) => memory.seats
        .filter(({ id, key }) => id === seat.id && key === seat.key)
        .map((earlier) => ({ ...earlier, sameChange: memory.wholeHash === wholeHash })));
    return {
        hasAnswered: (fileHash) => own.some(({ whole, sameChange, answered }) => (whole && sameChange) || answered.has(fileHash)),
        silence: own.findLast(({ silence, sameChange }) => sameChange && silence)?.silence ?? null,
        standIn: own.at(-1)?.standIn,
    };
}
/**
 * What a run on a commit that is no longer the head may do to the memory of another commit: add
 * its answers and its new findings. Its view of the code is too old to take anything away.
 */
function addedTo(memory, record) {
    const late = memoryOf(record);
    const ids = new Set(memory.findings.map(({ id }) => id));
    // What they said of a known finding is not kept, so their answers cannot be either.
    const unheard = new Set(late.findings.flatMap(({ id, sources }) => ids.has(id) ? sources.map(({ seat }) => seat) : []));
    const seats = new Map(memory.seats.map((seat) => [`${seat.id} ${seat.key}`, seat]));
    for (const seat of late.seats.filter(({ id }) => !unheard.has(id))) {
        const known = seats.get(`${seat.id} ${seat.key}`);
        const answered = new Set([...(known?.answered ?? []), ...seat.answered]);
        seats.set(`${seat.id} ${seat.key}`, {
            ...seat,
            whole: false,
            silence: null,
            ...known,
            answered,
        });
    }
    return {
        ...memory,
        spentUsd: late.spentUsd,
        seats: [...seats.values()],
        findings: [...memory.findings, ...late.findings.filter(({ id }) => !ids.has(id))],
    };
}


/***/ })

};
