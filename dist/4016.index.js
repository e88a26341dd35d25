export const id = 4016;
export const ids = [4016];
export const modules = {

/***/ 55752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VY: () => (/* binding */ Ids),
  VF: () => (/* binding */ UNSHOWN),
  kg: () => (/* binding */ gather)
});

// EXTERNAL MODULE: ./src/util/hash.ts
var hash = __webpack_require__(95138);
// EXTERNAL MODULE: ./src/findings/code.ts
var findings_code = __webpack_require__(677);
;// CONCATENATED MODULE: ./src/findings/suggestion.ts
const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? '';
const filled = (lines) => lines.filter((line) => line.trim() !== '');
const linesOf = (text) => text.replace(/\r?\n$/, '').split(/\r?\n/);
const squeezed = (lines) => lines.join('').replace(/\s+/g, '');
/** What a reviewer copies or abridges by mistake. Each counts unless the replaced lines have it too. */
const NOT_CODE = [
    /^\+(?!\+\S)/,
    /^-(?!-\S)/,
    /^@@ -\d/,
    /^\s*(?:```|~~~)/,
    /^\d+\t/,
    /^\s*(?:\/\/|#|\/\*|<!--)\s*(?:\.\.\.|…)|^\s*(?:\.\.\.|…)\s*$/,
    /\[the line goes on\]|\[\d+ [a-z ]+ not shown\]/,
    /[\r\0\uFEFF\uFFFD]/,
];
/** A click replaces whole lines with the suggestion. It is offered only if that is what was meant. */
function fit(given, quote, code, span) {
    if (!code || !span || span.endLine > code.lines.length) {
        return { suggestion: given, byHand: given !== null };
    }
    // Said even without a suggestion, since a person may write one in a draft.
    const byHand = !code.isPlain(span);
    if (given === null)
        return { suggestion: null, byHand };
    const old = linesOf(`${code.textOf(span)}\n`);
    const quoted = quote.trim() === '' ? old : linesOf(quote);
    const lines = indented(linesOf(given), quoted, old);
    if ((lines ?? linesOf(given)).join('\n') === old.join('\n'))
        return { suggestion: null, byHand };
    const safe = lines !== null &&
        coversWholeLines(lines, quoted, old) &&
        keepsTabsOrSpaces(lines, old, code.lines) &&
        !repeatsNeighbour(lines, old, code.lines[span.startLine - 2], code.lines[span.endLine]) &&
        !NOT_CODE.some((mark) => lines.some((l) => mark.test(l)) && !old.some((l) => mark.test(l)));
    if (!safe)
        return { suggestion: given, byHand: true };
    const isAsGiven = lines.join('\n') === linesOf(given).join('\n');
    return { suggestion: isAsGiven ? given : lines.join('\n'), byHand };
}
/** Gives back the indentation that quote and suggestion both lost. Null if that takes a guess. */
function indented(lines, quoted, old) {
    const [news, quotes, olds] = [filled(lines), filled(quoted), filled(old)];
    const [has, seen, wanted] = [indentOf(news[0]), indentOf(quotes[0]), indentOf(olds[0])];
    if (news.length === 0)
        return lines;
    const onlyIndents = seen === wanted && squeezed(lines) === squeezed(old);
    if (has === wanted || onlyIndents)
        return lines;
    if (has !== seen || !wanted.endsWith(seen) || seen === wanted)
        return null;
    const lost = wanted.slice(0, wanted.length - seen.length);
    // The later lines may have lost it too, or only the first may have been trimmed.
    const allLost = quotes.length > 1
        ? quotes.every((line, at) => lost + indentOf(line) === indentOf(olds[at]))
        : news.length === 1 || news.slice(1).some((line) => indentOf(line).length < wanted.length);
    return allLost ? lines.map((line) => (line.trim() === '' ? line : lost + line)) : null;
}
/** Where a part was quoted, the suggestion must bring the rest, or it may be meant for that part. */
function coversWholeLines(lines, quoted, old) {
    const [whole, fresh] = [squeezed(old), squeezed(lines)];
    const part = [quoted, quoted.map((line) => line.replace(/^[+-]/, ''))]
        .map(squeezed)
        .find((reading) => whole.includes(reading));
    if (part === undefined)
        return false;
    const at = whole.indexOf(part);
    return fresh.startsWith(whole.slice(0, at)) && fresh.endsWith(whole.slice(at + part.length));
}
function keepsTabsOrSpaces(lines, old, file) {
    const stylesOf = (some) => ['\t', '  '].filter((s) => some.some((l) => l.startsWith(s)));
    const usual = [stylesOf(old), stylesOf(file)].find((styles) => styles.length > 0);
    return stylesOf(lines).every((style) => usual?.includes(style) ?? true);
}
/** A suggestion that brings its context along would leave that line in the file twice. */
function repeatsNeighbour(lines, old, above = '', below = '') {
    const repeats = (at, neighbour) => neighbour.trim() !== '' && lines.at(at) === neighbour && old.at(at) !== neighbour;
    return repeats(0, above) || repeats(-1, below);
}

;// CONCATENATED MODULE: ./src/findings/gather.ts



/** One finding for each claim of one answer on the revision `at`. */
async function gather({ seat, origin, claims }, view, at) {
    const ids = new Ids();
    const findings = [];
    for (const [index, claim] of claims.entries()) {
        const located = await locate(claim, origin, view, at);
        const { severity, title, body, side, path } = located;
        findings.push({
            id: ids.mint(located),
            ...located,
            claimed: severity,
            alsoSaid: [],
            origin,
            foundBy: [seat],
            ruling: origin === 'tool' ? 'admit' : 'unruled',
            rulingReason: '',
            cause: null,
            basis: { at, key: '', looked: null },
            lapsed: false,
            dismissed: null,
            refusal: null,
            ...UNSHOWN,
            sources: [{ seat, index, severity, title, body }],
            agreement: 1,
            carried: false,
            excerpt: await view.excerpt(side, path, (0,findings_code/* spanOf */.ee)(located)),
        });
    }
    return findings;
}
/** The shown part of a finding, before a run has worked it out. */
const UNSHOWN = {
    sources: [],
    evidence: [],
    placement: 'summary',
    anchor: null,
    threadUrl: null,
    excerpt: [],
};
/** Ids follow from content, so a run that has lost its memory still finds its old threads. */
class Ids {
    taken;
    tries = new Map();
    constructor(known = []) {
        this.taken = new Set(known.map(({ id }) => id));
    }
    /** Keeps a finding's id unless another finding has it. */
    keep(finding) {
        if (this.taken.has(finding.id))
            return this.mint(finding);
        this.taken.add(finding.id);
        return finding.id;
    }
    mint({ path, side, title, tracking }) {
        const identity = (0,hash/* digest */.b)(path, side, title, tracking.fingerprint ?? '');
        for (let attempt = this.tries.get(identity) ?? 0;; attempt++) {
            const id = (0,hash/* digest */.b)(identity, String(attempt)).slice(0, 8);
            if (this.taken.has(id))
                continue;
            this.tries.set(identity, attempt + 1);
            this.taken.add(id);
            return id;
        }
    }
}
/** Checks a claim's place against the code. The quote is trusted over the line numbers. */
async function locate(claim, origin, view, at) {
    const path = (await realPath(claim.path, view)) ??
        (await realPath(view.unmask(claim.path), view)) ??
        claim.path;
    const code = await view.code(claim.side, path);
    const given = (0,findings_code/* spanOf */.ee)(claim);
    // A tool counts lines correctly, and its quote may be masked.
    const quotes = origin === 'tool' ? [] : [claim.quote, view.unmask(claim.quote)].flatMap(readingsOf);
    const found = code && firstFound(quotes, code, given);
    const place = found && given ? choose(found.spans, given, found.fingerprint, code) : given;
    const [quote, fingerprint] = found
        ? [given && !place ? 'ambiguous' : 'found', found.fingerprint]
        : [
            quotes.length > 0 ? 'not-found' : 'none',
            code && given && (0,findings_code/* fingerprintOf */.ax)(code.textOf(given)),
        ];
    // The suggestion was written for as many lines as the reviewer counted.
    const resized = place && given && size(place) !== size(given);
    const { suggestion, byHand } = fit(resized ? null : claim.suggestion, view.unmask(claim.quote), code, place ?? given);
    const [basePath, fileHash] = [view.basePath(path), await view.fileHash(path)];
    return {
        ...claim,
        ...place,
        path,
        suggestion,
        tracking: { at, quote, fingerprint, basePath, fileHash, ...(byHand && { byHand }) },
    };
}
const size = ({ startLine, endLine }) => endLine - startLine;
/** Fingerprints of the quote as given, and without the diff marks that models tend to copy. */
function readingsOf(quote) {
    const plain = (0,findings_code/* fingerprintOf */.ax)(quote);
    if (plain === null)
        return [];
    return [...new Set([plain, (0,findings_code/* fingerprintOf */.ax)(quote.replace(/^[+-]/gm, '')) ?? plain])];
}
function firstFound(fingerprints, code, given) {
    for (const fingerprint of fingerprints) {
        const spans = given && code.isExactly(given, fingerprint) ? [given] : code.find(fingerprint);
        if (spans.length > 0)
            return { fingerprint, spans };
    }
    return null;
}
/** The lines that the reviewer meant, or null if its quote fits several other places. */
function choose(spans, given, fingerprint, code) {
    if (spans.some((span) => (0,findings_code/* overlap */.EF)(span, given) === size(span) + 1))
        return given;
    const only = (candidates) => (candidates.length === 1 ? candidates[0] : undefined);
    const wholeLines = (span) => code.isExactly(span, fingerprint);
    return (only(spans) ??
        only(spans.filter((span) => (0,findings_code/* overlap */.EF)(span, given) > 0)) ??
        only(spans.filter(wholeLines)) ??
        null);
}
/** Reviewers name a file by its old name, with a diff's prefix, or by its path in their copy. */
async function realPath(given, view) {
    if (view.file(given) || (await view.code('head', given)))
        return given;
    const parts = given.split(/[\\/]/);
    const absolute = /^([\\/]|[a-z]:)/i.test(given);
    const droppable = absolute ? Math.min(parts.length - 1, 32) : Number(/^[ab.][\\/]/.test(given));
    for (let dropped = 0; dropped <= droppable; dropped++) {
        const path = parts.slice(dropped).join('/');
        const file = view.file(path) ?? view.renamedFrom(path);
        if (file)
            return file.path;
        if (await view.code('head', path))
            return path;
    }
    return null;
}


/***/ }),

/***/ 61:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ NO_TITLE),
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35457);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30662);
/* harmony import */ var _findings_gather_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55752);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51228);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95138);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49997);
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96744);
/* harmony import */ var _migrations_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18454);










const VERSION = 2;
const OPENING = '<!-- rollcall:state ';
/** A few hundred characters of Brotli can stand for hundreds of megabytes. */
const MOST_JSON_BYTES = 1024 * 1024;
/** Enough to keep the gate shut on a day when the tool's report is missing. */
const TOOL_BLOCKERS_HELD = 50;
const NO_TITLE = 'Its words are in the record of the run that found it';
const check = (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .checker */ .w1)(_memory_js__WEBPACK_IMPORTED_MODULE_7__/* .StoredMemory */ .Hp);
const checksum = (data) => (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(data).slice(0, 8);
/** The hidden comment that ends a summary. The memory must already be masked. */
function writeMarker(memory, failOn) {
    for (const smaller of shed(memory, failOn)) {
        const json = Buffer.from(JSON.stringify(storedPart(smaller)));
        if (json.length > MOST_JSON_BYTES)
            continue;
        // Beyond a window of 64 KB, Brotli sets up 32 MB of tables for each try.
        const params = { [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 9, [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_LGWIN]: 16 };
        const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(json, { params }).toString('base64');
        const marker = `${OPENING}${VERSION} ${checksum(data)} ${data} -->`;
        if (marker.length <= _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.markerCharacters)
            return marker;
    }
    return '';
}
function storedPart(memory) {
    const only = (schema) => (value) => Object.fromEntries(Object.entries(value).filter(([key]) => key in schema.properties));
    const { seats, findings } = _memory_js__WEBPACK_IMPORTED_MODULE_7__/* .StoredMemory */ .Hp.properties;
    return {
        ...memory,
        seats: memory.seats.map(only(seats.items)),
        findings: memory.findings.map(only(findings.items)),
    };
}
/** Reads the marker from the one place where we put it: the end of the body. */
function readMarker(body) {
    const refuse = (problem) => ({ ok: false, problem });
    const start = body.lastIndexOf(OPENING);
    if (start < 0)
        return refuse('is missing');
    const marker = body.slice(start).trimEnd();
    if (marker.length > _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.markerCharacters)
        return refuse('is oversized');
    const [version, sum, data = '', ...rest] = marker.slice(OPENING.length).split(' ');
    if (Number(version) > VERSION)
        return refuse('comes from a later version of Rollcall');
    if (sum !== checksum(data) || rest.join(' ') !== '-->')
        return refuse('is damaged');
    try {
        const packed = Buffer.from(data, 'base64');
        const text = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(packed, { maxOutputLength: MOST_JSON_BYTES }).toString();
        const stored = check(version === '1' ? (0,_migrations_js__WEBPACK_IMPORTED_MODULE_8__/* .fromMarker1 */ .GH)(JSON.parse(text)) : JSON.parse(text));
        if (!stored.ok || !(Number(version) >= 1))
            return refuse('is damaged');
        const findings = stored.value.findings.map((finding) => ({
            ...finding,
            ..._findings_gather_js__WEBPACK_IMPORTED_MODULE_3__/* .UNSHOWN */ .VF,
            agreement: Math.max(1, finding.foundBy.length),
            carried: true,
        }));
        return { ok: true, value: { ...stored.value, findings } };
    }
    catch {
        return refuse('is damaged');
    }
}
/** Ever smaller versions of a memory, giving up first what costs least to lose. */
function* shed(full, failOn) {
    // A tool's other findings are found again for nothing.
    const toolBlockers = new Set(full.findings
        .filter((finding) => finding.origin === 'tool' && (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(finding, failOn))
        .sort(_findings_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .byRank */ .O5)
        .slice(0, TOOL_BLOCKERS_HELD)
        .map(({ id }) => id));
    const matters = (finding) => finding.origin === 'tool'
        ? toolBlockers.has(finding.id) || (finding.dismissed !== null && !isHistory(finding))
        : !isHistory(finding) && ((0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(finding, failOn) || (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .reaches */ .O6)(finding.claimed, failOn));
    const minor = (finding) => !matters(finding);
    let memory = full;
    yield memory;
    if (memory.runs)
        yield (memory = { ...memory, runs: memory.runs.slice(-1) });
    yield (memory = withoutText(memory, minor, 200));
    yield (memory = withoutText(memory, matters, 200));
    yield (memory = keeping(memory, (finding) => !isHistory(finding), failOn));
    yield (memory = keeping(memory, (f) => f.origin === 'model' || matters(f), failOn));
    yield (memory = withoutLooks(memory));
    yield (memory = withoutText(memory, minor, 0));
    yield (memory = withoutText(memory, matters, 0));
    yield (memory = keeping(memory, matters, failOn));
    const ranked = memory.findings.toSorted(_findings_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .byRank */ .O5);
    for (let room = ranked.length;; room = Math.min(1000, Math.floor(room * 0.8))) {
        const lost = ranked.length - room;
        const findings = ranked.slice(0, room);
        const lostBlockers = Math.max(memory.lostBlockers, lost);
        const smaller = { ...memory, findings, lostBlockers, ...(lost > 0 && { lostAt: memory.at }) };
        // A seat that has read little of a large change takes more room than its findings.
        yield { ...smaller, seats: memory.seats.filter(({ answer }) => !answer?.unread.length) };
        if (room === 0)
            return yield { ...smaller, seats: [], runs: [] };
    }
}
const isHistory = ({ ruling, cause }) => ruling === 'fixed' && cause !== 'ruled';
/** The fingerprint stays, so a finding without its quote can still be followed. */
function withoutText(memory, chosen, title) {
    const bare = (finding) => ({
        ...(0,_util_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .mapText */ .E0)(_domain_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .StoredFinding */ .TS, finding, (text, isPath) => (isPath ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(text, 4096) : '')),
        title: title > 0 ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(finding.title, title) : NO_TITLE,
        basis: finding.basis,
        alsoSaid: [],
        suggestion: null,
        witness: null,
        reference: null,
        dismissed: finding.dismissed && {
            ...finding.dismissed,
            reason: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .clip */ .$Q)(finding.dismissed.reason, 80),
        },
    });
    return {
        ...memory,
        good: [],
        seats: memory.seats.map((seat) => ({ ...seat, detail: '' })),
        findings: memory.findings.map((finding) => (chosen(finding) ? bare(finding) : finding)),
    };
}
/** Whoever is not known to have looked at little has looked at everything. */
const withoutLooks = (memory) => ({
    ...memory,
    seats: memory.seats.map((s) => ({ ...s, answer: s.answer && { ...s.answer, looked: null } })),
    findings: memory.findings.map((f) => ({ ...f, basis: { ...f.basis, looked: null } })),
});
/** An answer whose findings are forgotten must not later be taken for a clean one. */
function keeping(memory, kept, failOn) {
    const dropped = memory.findings.filter((finding) => !kept(finding) && !isHistory(finding));
    const finders = (origin) => new Set(dropped.flatMap((finding) => (finding.origin === origin ? finding.foundBy : [])));
    const [tools, models] = [finders('tool'), finders('model')];
    return {
        ...memory,
        ...(tools.size > 0 && { toolsShed: true }),
        seats: memory.seats
            .filter(({ id }) => !tools.has(id))
            .map((seat) => seat.answer && models.has(seat.id)
            ? { ...seat, answer: { ...seat.answer, onlyUnder: failOn } }
            : seat),
        findings: memory.findings.filter(kept),
    };
}


/***/ }),

/***/ 96744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ StoredMemory),
/* harmony export */   MX: () => (/* binding */ addedTo),
/* harmony export */   gJ: () => (/* binding */ lostIn),
/* harmony export */   ky: () => (/* binding */ runsOf),
/* harmony export */   uN: () => (/* binding */ resumed),
/* harmony export */   zE: () => (/* binding */ memoryOf)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74508);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _domain_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26403);
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13675);
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51228);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94573);






const Text = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String();
const { verdict, good, lostAt, unaskedRuns } = _domain_record_js__WEBPACK_IMPORTED_MODULE_1__.RunRecord.properties;
const KEPT_OF_A_SEAT = [
    'id',
    'answer',
    'reason',
    'detail',
    'provider',
    'model',
    'fallback',
];
/** What `rollcall stats` needs to know of a review. No run acts on it. */
const PastRun = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    id: Text,
    ms: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Number()),
    /** Those that put a question to a provider, or could not answer. */
    seats: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
        id: Text,
        usd: _domain_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .Seat */ .CY.properties.costUsd,
        /** With no `silent`, a fallback answered. */
        outage: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .Enum */ .gp)(_domain_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .REASONS */ .ez)),
        silent: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean()),
    })),
});
const MOST_RUNS = 30;
/** A memory as a state marker holds it. */
const StoredMemory = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    head: Text,
    /** The revision that the run read. */
    at: Text,
    changeHash: Text,
    /** The pull request and base that `verdict` is for, as the status names them. */
    scope: Text,
    verdict,
    askedPanel: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .Nullable */ .UX)(Text),
    spentUsd: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Number({ minimum: 0 }),
    lostBlockers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Integer({ minimum: 0 }),
    lostAt,
    unaskedRuns,
    /** Tools reported more on this change than `findings` holds. */
    toolsShed: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Boolean()),
    seats: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Pick(_domain_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .Seat */ .CY, KEPT_OF_A_SEAT)),
    findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_domain_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .StoredFinding */ .TS),
    good,
    /** The latest, since a summary that is edited stands for several. */
    runs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(PastRun)),
});
function memoryOf(record, scope = '') {
    const { head, revision, changeHash, askedPanel } = record.provenance;
    return {
        ...{ head, at: revision, changeHash, scope, askedPanel },
        verdict: record.verdict,
        spentUsd: Math.max(0, record.cost.pullRequestUsd - (record.cost.asideUsd ?? 0)),
        lostBlockers: record.lostBlockers,
        ...(record.lostAt !== undefined && { lostAt: record.lostAt }),
        ...(record.unaskedRuns !== undefined && { unaskedRuns: record.unaskedRuns }),
        seats: record.seats.filter(({ files }) => files.length > 0),
        findings: record.findings,
        good: record.good,
    };
}
/** The reviews so far, and the one that gave `record`, of which `shards` were a part. */
function runsOf(earlier, record, shards) {
    const runs = [
        ...earlier.flatMap(({ runs }) => runs ?? []),
        ...(record ? runOf(record, shards) : []),
    ];
    return [...new Map(runs.map((run) => [run.id, run])).values()].slice(-MOST_RUNS);
}
function runOf({ provenance, seats }, shards) {
    const isSilent = ({ outcome }) => outcome === 'could-not-answer';
    const wasAsked = ({ asked, reviewer, outcome, reused }) => asked.length > 0 || (reviewer === _domain_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .VALIDATOR */ .nP && outcome === 'answered' && !reused);
    const called = [
        ...shards.flatMap((shard) => shard.seats).filter(wasAsked),
        ...seats.filter((seat) => wasAsked(seat) || isSilent(seat)),
    ];
    if (called.length === 0)
        return [];
    const starts = [provenance, ...shards.map((it) => it.provenance)].map(({ startedAt }) => Date.parse(startedAt));
    const kept = called
        .filter((seat) => isSilent(seat) || seat.provider !== null)
        .map((seat) => {
        const outage = isSilent(seat) ? seat.reason : seat.fallback?.reason;
        // A request that failed has no price to know.
        const usd = seat.costUsd ?? (isSilent(seat) ? 0 : null);
        return {
            ...{ id: seat.id, usd: usd && Number(usd.toFixed(6)) },
            ...(outage && { outage }),
            ...(isSilent(seat) && { silent: true }),
        };
    });
    const ms = Date.parse(provenance.startedAt) + provenance.durationMs - Math.min(...starts);
    return [{ id: provenance.startedAt, ms, seats: kept }];
}
/** A shard's findings are this run's own; any other record's are carried. */
function resumed(record) {
    const memory = memoryOf(record);
    if (record.provenance.shard !== null)
        return memory;
    return { ...memory, findings: memory.findings.map((finding) => ({ ...finding, carried: true })) };
}
/**
 * The memory of a run whose commit is no longer the head. It adds what its seats said to what was
 * known, and takes nothing away: its view of the code is too old for that.
 */
function addedTo(earlier, late) {
    const findings = new Map(late.findings.map((finding) => [finding.id, finding]));
    for (const known of earlier.flatMap((memory) => memory.findings)) {
        const own = findings.get(known.id);
        const saidAgain = own && own.sources.length > 0 && ((0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .stands */ .Ed)(own) || !(0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .stands */ .Ed)(known));
        if (!saidAgain)
            findings.set(known.id, { ...known, dismissed: own?.dismissed ?? known.dismissed });
    }
    return { ...late, findings: [...findings.values()] };
}
/** The blockers that some marker had no room for. */
function lostIn(runs) {
    const lostBlockers = Math.max(0, ...runs.map((run) => run.lostBlockers));
    const lostAt = runs.findLast((run) => run.lostBlockers > 0)?.lostAt;
    return { lostBlockers, ...(lostAt !== undefined && { lostAt }) };
}


/***/ }),

/***/ 13821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mayWrite),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Qm: () => (/* binding */ overrideIn),
/* harmony export */   S5: () => (/* binding */ overriding),
/* harmony export */   eW: () => (/* binding */ FULL),
/* harmony export */   iN: () => (/* binding */ isOvertaken),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   rk: () => (/* binding */ readStatus),
/* harmony export */   zi: () => (/* binding */ isGreenFor)
/* harmony export */ });
/* harmony import */ var _memory_migrations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18454);
/* harmony import */ var _report_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16934);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95138);
// What a commit status says, and whether a run may replace it. A status ends with a tag that code
// reads, such as `[#12:main]`; the words before it are for people.



/** A status has 140 characters. Pull requests beyond these must ask for one of their own. */
const MOST_SCOPES = 3;
/** No panel has this name, so the status keeps it among them until a full review has been posted. */
const FULL = 'full';
/** Names a pull request on its base. A success for any other scope counts as no status. */
function scopeOf(pull) {
    const { number, baseRef, stackBase } = pull;
    const stacked = stackBase !== null && stackBase !== baseRef;
    const fits = !stacked && /^[\w./-]{1,16}$/.test(baseRef);
    return `#${number}:${fits ? baseRef : `~${(0,_util_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(baseRef, stackBase ?? baseRef).slice(0, 10)}`}`;
}
function describe({ text, scopes = [], by, panels = [], phase }) {
    const words = [
        ...scopes.slice(0, MOST_SCOPES),
        ...(by ? [`by:${by}`] : []),
        ...panels.map((name) => `panel:${name}`),
        ...(phase ? [phase] : []),
    ];
    const tag = words.length > 0 ? ` [${words.join(' ')}]` : '';
    // The text may quote anyone, and must not end in what looks like a tag.
    return (0,_report_status_js__WEBPACK_IMPORTED_MODULE_1__/* .statusLine */ .B)(text, tag.length).replace(/\]$/, ')') + tag;
}
function readStatus({ state, description, targetUrl }) {
    const [, text = description, tag] = /^(.*) \[([^[\]]*)\]$/s.exec(description) ?? [];
    const words = tag?.split(' ') ?? (0,_memory_migrations_js__WEBPACK_IMPORTED_MODULE_0__/* .tagOfOldStatus */ .V4)(description);
    const values = (key) => words.filter((word) => word.startsWith(key)).map((word) => word.slice(key.length));
    return {
        ...{ state, text, url: targetUrl },
        scopes: words.filter((word) => word.startsWith('#')),
        by: state === 'success' ? (values('by:')[0] ?? null) : null,
        panels: state === 'success' ? [] : values('panel:'),
        phase: ['ended', 'posting'].find((phase) => words.includes(phase)) ?? null,
    };
}
const overriding = ({ by, reason }) => ({
    text: `Overridden by ${by}: ${reason}`,
    by,
});
const runNumber = (url) => Number(/\/actions\/runs\/(\d+)/.exec(url ?? '')?.[1]);
const isLater = (seen, { url }) => runNumber(seen.url) > runNumber(url);
/** Whether a status is a success for this pull request. An old override named none, and stands. */
const isGreenFor = (seen, scope) => seen?.state === 'success' &&
    ((scope !== null && seen.scopes.includes(scope)) ||
        (seen.by !== null && (scope === null || seen.scopes.length === 0)));
const overrideIn = (seen, { scope }) => seen?.by && isGreenFor(seen, scope)
    ? { by: seen.by, reason: seen.text.slice(overriding({ by: seen.by, reason: '' }).text.length) }
    : null;
/** A later run has taken the status over, and will speak for this commit. */
function isOvertaken(seen, writer) {
    const forAnother = seen?.state === 'success' && writer.scope && !isGreenFor(seen, writer.scope);
    if (!seen || forAnother)
        return false;
    const abandoned = seen.phase === 'ended' && seen.panels.every((name) => writer.panels.has(name));
    return !abandoned && isLater(seen, writer);
}
/** The gate's one decision: whether a run may write over the status that it has just read. */
function mayWrite(seen, writer, intent) {
    if (intent.kind === 'close')
        return seen?.state === 'pending' && seen.url === writer.url;
    if (!seen)
        return intent.kind !== 'verdict' || intent.role !== 'objector' || intent.doubts;
    const outdated = 'renewed' in intent && intent.renewed !== null && !isLater(seen, writer);
    if (overrideIn(seen, writer) && !outdated)
        return false;
    switch (intent.kind) {
        case 'open':
            return true;
        case 'await':
            return seen.state === 'success'
                ? outdated || !isGreenFor(seen, writer.scope)
                : outdated && intent.renewed === 'base';
        case 'fail':
            return !isOvertaken(seen, writer);
        case 'verdict':
            return mayDeliver(seen, writer, intent);
    }
}
function mayDeliver(seen, writer, verdict) {
    const { state, doubts, outranks, role, before } = verdict;
    // A pending status is left to the review that set it, which counts a dismissal too.
    // So is one that still waits for a review which this run's answers are no part of.
    const waits = seen.panels.some((name) => name === FULL || !writer.panels.has(name));
    if (role === 'guest' && (seen.state === 'pending' || waits))
        return false;
    // Whoever knows of a blocker is heard, whichever run is the later one.
    if (state === 'failure' && seen.state !== 'failure')
        return true;
    if (doubts && seen.state === 'success')
        return true;
    if (role === 'objector')
        return false;
    const unheard = seen.state === 'failure' && (before?.state !== 'failure' || before.url !== seen.url);
    if (unheard && state !== 'failure')
        return false;
    return !isOvertaken(seen, writer) || (outranks && seen.state !== 'pending');
}


/***/ }),

/***/ 34016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ readSummaries),
/* harmony export */   GR: () => (/* binding */ readTimeline),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   _u: () => (/* binding */ ownThreads)
/* harmony export */ });
/* unused harmony export openSummaries */
/* harmony import */ var _memory_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95138);
/* harmony import */ var _util_lazy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52424);
/* harmony import */ var _util_sum_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41863);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35345);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13821);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28002);







function openSummaries(reviews, context) {
    let open = [];
    for (const review of reviews) {
        const tag = (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .readSummaryTag */ .tG)(review.body, context);
        if (!tag)
            continue;
        const replaces = tag.replaces ?? open.map(({ id }) => id);
        open = [...open.filter(({ id }) => !replaces.includes(id)), { ...review, replaces }];
    }
    return open.map((summary) => {
        const marker = (0,_memory_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(summary.body);
        return marker.ok
            ? { ...summary, memory: marker.value, problem: null }
            : { ...summary, memory: null, problem: marker.problem };
    });
}
const readSummaries = async ({ github, number, statusContext }) => openSummaries(await github.ownReviews(number), statusContext);
/** Whether the last word on this pull request is a pass, of its head on its base. */
async function hasPassed(pull) {
    const summaries = await readSummaries(pull);
    const passes = ({ memory }) => memory?.verdict === 'pass' && memory.head === pull.head && memory.scope === (0,_status_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeOf */ .Od)(pull);
    return summaries.length > 0 && summaries.every(passes);
}
/** While the summaries are still those of `known`, their threads are not read again. */
async function readTimeline(pull, { overrides, budget }, known = null) {
    const { github, number } = pull;
    const [summaries, early] = await Promise.all([
        readSummaries(pull),
        known ? null : github.threads(number),
    ]);
    const hash = summaries.length > 0 ? (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(...summaries.map(({ body }) => body)) : null;
    const allThreads = early ?? (known?.hash === hash ? known.allThreads : await github.threads(number));
    const threads = ownThreads(allThreads);
    // A first review has no dismissal to look for, but a cancelled run may have spent.
    const limited = known === null && (budget.prUsd !== null || pull.fromFork);
    const comments = [
        ...(summaries.length + threads.size > 0 || limited ? await github.comments(number) : []).map((comment) => ({ ...comment, under: null })),
        ...[...threads].flatMap(([id, { replies }]) => replies.map((reply) => ({ ...reply, under: id }))),
    ];
    const given = await dismissalsIn(comments, pull, overrides);
    const spent = comments.map(({ bot, body }) => (bot ? (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .spentIn */ .O0)(body, pull.statusContext) : 0));
    const problems = summaries.flatMap(({ problem }) => problem ?? []);
    return {
        ...{ summaries, hash, threads, allThreads },
        memories: summaries.flatMap(({ memory }) => memory ?? []),
        dismissals: new Map([...given, ...(known?.dismissals ?? [])]),
        asideUsd: (0,_util_sum_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .c)(spent),
        notes: problems.map((why) => `The last summary's state marker ${why}, so this is a full review.`),
        async hasGrown(own) {
            const ids = [own, ...summaries].map(({ id }) => id);
            return (await readSummaries(pull)).some(({ id }) => !ids.includes(id));
        },
    };
}
const ownThreads = (threads) => new Map(threads.toReversed().flatMap((thread) => {
    const id = thread.own ? (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .threadIdOf */ .Hn)(thread.body) : null;
    return id === null ? [] : [[id, thread]];
}));
async function dismissalsIn(comments, pull, overrides) {
    const dismissals = new Map();
    const roles = new Map();
    for (const { author, body, bot, edited, under } of comments) {
        // A dismissal that was refused stays so, also once a finding has that id.
        if (bot)
            for (const id of (0,_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .refusedIn */ .kr)(body, pull.statusContext))
                dismissals.delete(id);
        // Any writer can edit another's comment, so an edited one proves nothing about its author.
        const command = bot || edited ? null : (0,_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCommand */ .RM)(body, { inThread: under !== null });
        if (command?.kind !== 'dismiss')
            continue;
        const role = await (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_6__/* .cached */ .PO)(roles, author, () => pull.github.role(author));
        if ((0,_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .barred */ .fP)({ login: author, role }, pull.author, overrides) !== null)
            continue;
        for (const id of command.ids.length > 0 ? command.ids : [under ?? '']) {
            (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_6__/* .cached */ .PO)(dismissals, id, () => ({ by: author, reason: command.reason }));
        }
    }
    return dismissals;
}


/***/ }),

/***/ 16934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ statusLine),
/* harmony export */   c: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _findings_standing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51228);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49997);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14031);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14512);
/* harmony import */ var _roll_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82404);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72691);






const STATES = { pass: 'success', fail: 'failure', incomplete: 'error' };
/** The dismissals without which it would not have passed. */
function dismissals({ findings, rules }) {
    const people = findings.flatMap(({ dismissed, ruling, severity }) => dismissed && (ruling === 'admit' || ruling === 'unruled') && (0,_findings_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(severity, rules.failOn)
        ? dismissed.by
        : []);
    if (people.length === 0)
        return null;
    const names = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)([...new Set(people)], 3, String);
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .countOf */ .pq)(people.length, 'blocking finding')} dismissed by ${names}.`;
}
function whyPassed(record, headline) {
    const standing = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .severityCounts */ .ur)(record.findings.filter(_findings_standing_js__WEBPACK_IMPORTED_MODULE_0__/* .stands */ .Ed));
    return [
        dismissals(record),
        ...(0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .obstacles */ .Bw)(record, headline),
        headline.attendance,
        (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .isClean */ .AG)(record, headline) ? 'No findings.' : standing && `Not blocking: ${standing}.`,
        headline.scope,
    ];
}
function whyNot(record, headline) {
    const short = (0,_roll_call_js__WEBPACK_IMPORTED_MODULE_2__/* .rollCall */ .ut)(record).filter(({ answered, seats }) => answered < seats);
    const names = (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(short, 3, ({ reviewer }) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(reviewer, 30));
    return (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .obstacles */ .Bw)(record, headline).map((text) => text === headline.silence ? `${text.slice(0, -1)}: ${names}.` : text);
}
function statusOf(record) {
    const { verdict } = record;
    const why = (verdict === 'pass' ? whyPassed : whyNot)(record, (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .headlineOf */ .gD)(record));
    const text = why.filter(Boolean).join(' ') || 'See the review.';
    return {
        state: STATES[verdict],
        description: statusLine(verdict === 'incomplete' ? `Incomplete: ${text}` : text),
    };
}
const DESCRIPTION_CHARACTERS = 140;
/** Any text as GitHub takes it in a status: one short line with no 4-byte character. */
function statusLine(text, spare = 0) {
    const narrow = text.replace(/[\u{10000}-\u{10ffff}]/gu, '').replace(/\s+/g, ' ');
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)((0,_escape_js__WEBPACK_IMPORTED_MODULE_5__.terminalText)(narrow).trim(), Math.max(DESCRIPTION_CHARACTERS - spare, 1));
}


/***/ }),

/***/ 41863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ sum)
/* harmony export */ });
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);


/***/ })

};
