export const id = 280;
export const ids = [280];
export const modules = {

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

/***/ 677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ Code),
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   Wk: () => (/* binding */ spanOfHunk),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   w_: () => (/* binding */ spanAtHead),
/* harmony export */   yI: () => (/* binding */ touches)
/* harmony export */ });
const overlap = (a, b) => Math.max(0, Math.min(a.endLine, b.endLine) - Math.max(a.startLine, b.startLine) + 1);
const spanOf = (place) => place.startLine === null || place.endLine === null
    ? null
    : { startLine: place.startLine, endLine: place.endLine };
function touches({ startLine, endLine }, lines) {
    for (let line = startLine; line <= endLine; line++)
        if (lines.has(line))
            return true;
    return false;
}
/** Where lines of the base side are at the head; null if the hunks remove any of them. */
function spanAtHead(hunks, span) {
    const [startLine, endLine] = [lineAtHead(hunks, span.startLine), lineAtHead(hunks, span.endLine)];
    if (startLine === null || endLine === null)
        return null;
    for (const hunk of hunks) {
        const bounds = spanOfHunk(hunk, 'base');
        const last = Math.min(span.endLine, bounds.endLine);
        for (let line = Math.max(span.startLine, bounds.startLine); line <= last; line++) {
            if (lineAtHead([hunk], line) === null)
                return null;
        }
    }
    return { startLine, endLine };
}
function lineAtHead(hunks, line) {
    const hunk = hunks.findLast(({ baseStart, baseCount }) => baseStart + Number(!baseCount) <= line);
    if (!hunk)
        return line;
    let base = hunk.baseStart + Number(!hunk.baseCount);
    let head = hunk.headStart + Number(!hunk.headCount);
    for (const [mark] of hunk.lines) {
        if (mark !== '+' && base++ === line)
            return mark === '-' ? null : head;
        if (mark !== '-')
            head++;
    }
    return line + head - base;
}
function spanOfHunk(hunk, side) {
    const [start, count] = side === 'head' ? [hunk.headStart, hunk.headCount] : [hunk.baseStart, hunk.baseCount];
    return { startLine: start, endLine: start + count - 1 };
}
const squeeze = (text) => text.replace(/[\s\0]+/g, '');
const MULTIPLIER = 16_777_619;
/** The checksum of each start of a text, from which that of any stretch follows in one step. */
function checksums(text) {
    const sums = new Int32Array(text.length + 1);
    let sum = 0;
    for (let at = 0; at < text.length; at++) {
        sums[at + 1] = sum = (Math.imul(sum, MULTIPLIER) + text.charCodeAt(at)) | 0;
    }
    return sums;
}
/**
 * Length and rolling checksum of some code, without its white space. It finds the code again when
 * the quote itself was masked or shed. A collision can only keep a finding standing.
 */
function fingerprintOf(text) {
    const squeezed = squeeze(text);
    return squeezed === '' ? null : `${squeezed.length}:${checksums(squeezed).at(-1) ?? 0}`;
}
/** One file's text, searchable without regard to white space. */
class Code {
    encoding;
    lines;
    index;
    endsLastLine;
    constructor(text, encoding = 'utf-8') {
        this.encoding = encoding;
        // Without its NULs, UTF-16 can be quoted, shown and masked like any other text.
        this.lines = text.replaceAll('\0', '').split('\n');
        this.endsLastLine = this.lines.at(-1) === '';
        if (this.endsLastLine)
            this.lines.pop();
    }
    /** Whether those lines are nothing but UTF-8 and line feeds, which is all that a comment can hold. */
    isPlain(span) {
        return ((this.encoding === 'utf-8' || (this.encoding !== 'other' && span.startLine > 1)) &&
            (this.endsLastLine || span.endLine < this.lines.length) &&
            !this.textOf(span).includes('\r'));
    }
    textOf({ startLine, endLine }) {
        return this.lines.slice(startLine - 1, endLine).join('\n');
    }
    /** Whether those lines hold the fingerprinted code and nothing else. */
    isExactly({ startLine, endLine }, fingerprint) {
        const { ends } = this.indexed();
        const length = (ends[endLine - 1] ?? 0) - (ends[startLine - 2] ?? 0);
        return (fingerprint.startsWith(`${length}:`) &&
            fingerprintOf(this.textOf({ startLine, endLine })) === fingerprint);
    }
    /** Every run of lines that holds the fingerprinted code. */
    find(fingerprint) {
        const [length = 0, wanted] = fingerprint.split(':').map(Number);
        const { sums, ends } = this.indexed();
        if (!(length > 0 && length < sums.length))
            return [];
        let shift = 1;
        for (let at = 0; at < length; at++)
            shift = Math.imul(shift, MULTIPLIER);
        const spans = [];
        let first = 0;
        let last = 0;
        for (let at = 0; at + length < sums.length; at++) {
            if ((((sums[at + length] ?? 0) - Math.imul(sums[at] ?? 0, shift)) | 0) !== wanted)
                continue;
            while ((ends[first] ?? Infinity) <= at)
                first++;
            while ((ends[last] ?? Infinity) < at + length)
                last++;
            const previous = spans.at(-1);
            if (previous?.startLine !== first + 1 || previous.endLine !== last + 1) {
                spans.push({ startLine: first + 1, endLine: last + 1 });
            }
        }
        return spans;
    }
    indexed() {
        if (!this.index) {
            const lines = this.lines.map(squeeze);
            let end = 0;
            const ends = lines.map((line) => (end += line.length));
            this.index = { sums: checksums(lines.join('')), ends };
        }
        return this.index;
    }
}


/***/ }),

/***/ 43993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ST: () => (/* binding */ UNCHANGED),
/* harmony export */   es: () => (/* binding */ ChangeView),
/* harmony export */   vz: () => (/* binding */ FILE_HASH_LENGTH)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_lazy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52424);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95138);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49997);
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(677);





/** The hash of a file that exists, and that the change leaves alone. */
const UNCHANGED = 'unchanged';
const FILE_HASH_LENGTH = 12;
const EXCERPT_CONTEXT = 3;
const EXCERPT_LINES = 30;
/** The change as findings see it: by file name and line. */
class ChangeView {
    files;
    trees;
    secrets;
    /** A rebase, an empty commit or a merge of the base leaves it alone. */
    hash;
    byPath;
    byPreviousPath;
    codes = new Map();
    touched = new Map();
    constructor(files, trees, secrets) {
        this.files = files;
        this.trees = trees;
        this.secrets = secrets;
        this.byPath = new Map(files.map((file) => [file.path, file]));
        this.byPreviousPath = new Map(files.flatMap((file) => (file.previousPath === null ? [] : [[file.previousPath, file]])));
        const shown = files.filter((file) => file.absent !== 'ignored');
        this.hash = (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(shown.map((file) => file.patchHash).join());
    }
    file(path) {
        return this.byPath.get(path);
    }
    /** A reviewer's path or quote with its secrets put back, to be looked up and never shown. */
    unmask(text) {
        return this.secrets?.unmask(text) ?? text;
    }
    /** The file that a record's name stands for. */
    async realName(name) {
        return (await this.secrets?.realName(name, this.trees.head)) ?? name;
    }
    renamedFrom(path) {
        return this.byPreviousPath.get(path);
    }
    basePath(path) {
        const file = this.file(path);
        return file?.status === 'added' ? null : (file?.previousPath ?? path);
    }
    /** `path` is the head's name on either side. */
    code(side, path) {
        if (side === 'head')
            return this.read('head', path);
        const basePath = this.basePath(path);
        return basePath === null ? Promise.resolve(null) : this.read('mergeBase', basePath);
    }
    read(tree, path) {
        return (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(this.codes, `${tree}:${path}`, () => this.trees[tree]
            .read(path)
            .then((bytes) => bytes && new _code_js__WEBPACK_IMPORTED_MODULE_3__/* .Code */ .Cy((0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(bytes), encodingOf(bytes))));
    }
    /** Changes when the pull request changes that file. For an invented path, with any change. */
    async fileHash(path) {
        const file = this.file(path);
        if (!file && (await this.code('head', path)))
            return UNCHANGED;
        return (file?.patchHash ?? this.hash).slice(0, FILE_HASH_LENGTH);
    }
    /** The numbers of a file's added lines (head) or removed lines (base). */
    changedLines(side, path) {
        return (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(this.touched, `${side}:${path}`, () => {
            const numbers = new Set();
            for (const hunk of this.file(path)?.hunks ?? []) {
                let number = (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .spanOfHunk */ .Wk)(hunk, side).startLine;
                for (const line of hunk.lines) {
                    if (line.startsWith(side === 'head' ? '+' : '-'))
                        numbers.add(number++);
                    else if (line.startsWith(' '))
                        number++;
                }
            }
            return numbers;
        });
    }
    /** Wherever the change adds this code, in one search over all its files. */
    findAdded(fingerprint) {
        const { code, places } = this.allHunks();
        return code.find(fingerprint).flatMap((found) => {
            const [first, last] = [places[found.startLine - 1], places[found.endLine - 1]];
            if (!first || first.hunk !== last?.hunk)
                return [];
            const span = {
                startLine: found.startLine + first.shift,
                endLine: found.endLine + first.shift,
            };
            return (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .touches */ .yI)(span, this.changedLines('head', first.path))
                ? { ...span, path: first.path }
                : [];
        });
    }
    allHunks = (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(() => {
        const lines = [];
        const places = [];
        for (const { path, hunks } of this.files) {
            for (const hunk of hunks) {
                const place = { path, hunk, shift: (0,_code_js__WEBPACK_IMPORTED_MODULE_3__/* .spanOfHunk */ .Wk)(hunk, 'head').startLine - lines.length - 1 };
                for (const line of hunk.lines.filter((text) => !text.startsWith('-'))) {
                    lines.push(line.slice(1));
                    places.push(place);
                }
            }
        }
        return { code: new _code_js__WEBPACK_IMPORTED_MODULE_3__/* .Code */ .Cy(lines.join('\n')), places };
    });
    async excerpt(side, path, span) {
        const code = span && this.file(path)?.absent !== 'binary' && (await this.code(side, path));
        if (!span || !code)
            return [];
        const changed = this.changedLines(side, path);
        const first = Math.max(1, span.startLine - EXCERPT_CONTEXT);
        const last = Math.min(span.endLine + EXCERPT_CONTEXT, first + EXCERPT_LINES - 1);
        return code.lines.slice(first - 1, last).map((text, index) => ({
            line: first + index,
            mark: changed.has(first + index) ? (side === 'head' ? '+' : '-') : ' ',
            text: text.replace(/\r$/, ''),
        }));
    }
}
function encodingOf(bytes) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || bytes.includes(0))
        return 'other';
    return bytes.toString('hex', 0, 3) === 'efbbbf' ? 'utf-8 with a mark' : 'utf-8';
}


/***/ }),

/***/ 18454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DC: () => (/* binding */ refusedInOldReply),
/* harmony export */   EY: () => (/* binding */ upgradeRecord),
/* harmony export */   GH: () => (/* binding */ fromMarker1),
/* harmony export */   V4: () => (/* binding */ tagOfOldStatus),
/* harmony export */   aB: () => (/* binding */ oldSummaryLinksTo)
/* harmony export */ });
/* harmony import */ var _findings_view_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43993);
// What version 1.0 stored, read as today's data. No other module knows its formats or its sentences.

const CODE_GONE = 'The code that it was about has gone.';
/** A finding of 1.0, which tied neither its place nor its ruling to a revision. */
function findingOf(old, head) {
    const at = `${head}..`;
    const { quote, gone, fingerprint, basePath, fileHash } = old.tracking;
    const ruled = old.origin === 'model' ? 'ruled' : 'not-reported';
    return {
        ...old,
        reference: old.reference ?? null,
        claimed: old.severity,
        alsoSaid: [],
        cause: old.ruling !== 'fixed' ? null : old.rulingReason === CODE_GONE ? 'code-gone' : ruled,
        basis: { at, key: '', looked: null },
        lapsed: false,
        tracking: {
            ...{ at, quote, fingerprint, basePath },
            ...(gone !== undefined && { gone }),
            fileHash: fileHash.slice(0, _findings_view_js__WEBPACK_IMPORTED_MODULE_0__/* .FILE_HASH_LENGTH */ .vz),
        },
    };
}
/** Its answers were tied to patches, which says too little, so its seats are asked again. */
function fromMarker1(json) {
    const old = json;
    const findings = old.findings.map((finding) => findingOf(finding, old.head));
    const at = `${old.head}..`;
    const silent = old.seats.flatMap(({ id, silence }) => silence ? { id, usd: 0, outage: silence.reason, silent: true } : []);
    const runs = [{ id: old.head, ms: null, seats: silent }];
    return { ...old, at, lostAt: at, changeHash: '', scope: '', seats: [], findings, runs };
}
/** Any other value is left as it is, for the schema to judge. */
function upgradeRecord(json) {
    try {
        const old = json;
        const { head } = old.provenance;
        if (Object.hasOwn(old.provenance, 'revision'))
            return json;
        return {
            ...old,
            provenance: { ...old.provenance, revision: `${head}..` },
            seats: old.seats.map((seat) => ({ ...seat, answer: null })),
            findings: old.findings.map((finding) => findingOf(finding, head)),
        };
    }
    catch {
        return json;
    }
}
/** A status with no tag, in the words of one. Its passes named no pull request, and stay so. */
function tagOfOldStatus(description) {
    const by = /^Overridden by (\S+):/.exec(description)?.[1];
    if (by !== undefined)
        return [`by:${by}`];
    const panels = / \(panel ([\w.+-]+)\)$/.exec(description)?.[1]?.split('+') ?? [];
    const ended = description.startsWith('Incomplete: the run ended before its verdict.');
    return [...panels.map((name) => `panel:${name}`), ...(ended ? ['ended'] : [])];
}
/** The id in the reply with which 1.0 refused a dismissal. */
function refusedInOldReply(body, context) {
    const [, id = '', gate] = /^There is no finding `(\w{8})` of `(.*)` on this pull/.exec(body) ?? [];
    return gate === context ? id : null;
}
/** A summary of 1.0 named its run only by a link. */
const oldSummaryLinksTo = (body, runUrl) => body.includes(`(${runUrl})`);


/***/ }),

/***/ 28002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ NOTE_TAG),
/* harmony export */   Cj: () => (/* binding */ isSummaryOf),
/* harmony export */   Hn: () => (/* binding */ threadIdOf),
/* harmony export */   J4: () => (/* binding */ summaryTag),
/* harmony export */   Ke: () => (/* binding */ answerIn),
/* harmony export */   O0: () => (/* binding */ spentIn),
/* harmony export */   dG: () => (/* binding */ spentTag),
/* harmony export */   eL: () => (/* binding */ findingTag),
/* harmony export */   fh: () => (/* binding */ answerTag),
/* harmony export */   kr: () => (/* binding */ refusedIn),
/* harmony export */   qY: () => (/* binding */ draftTag),
/* harmony export */   tG: () => (/* binding */ readSummaryTag),
/* harmony export */   vF: () => (/* binding */ refusalTag)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _memory_migrations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18454);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95138);
// Every hidden tag that Rollcall puts in a review or a comment, but the state marker.



// Two gates on one pull request, under different status names, each keep their own memory.
const gateOf = (context) => (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(context.toLowerCase()).slice(0, 8);
const runOf = (url) => (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(url ?? '').slice(0, 8);
const SUMMARY = /<!-- rollcall:run (\w{8}) (\w+) \w+(?: run=(\w+) replaces=([\d,]*))? -->/;
/** Marks a review as a summary of this gate, and tells it from every other. */
function summaryTag(context, { head, runUrl, replaces }) {
    const unique = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(8).toString('hex');
    return `<!-- rollcall:run ${gateOf(context)} ${head} ${unique} run=${runOf(runUrl)} replaces=${replaces.join()} -->`;
}
/**
 * Null unless a review is a summary of this gate. `replaces` lists the summaries whose memory it
 * took in, and is null for all before it. One that has lost its tag counts too: passing over it
 * would bring an older marker back.
 */
function readSummaryTag(body, context) {
    const [, gate, , , replaces] = SUMMARY.exec(body) ?? [];
    const ours = gate === undefined ? !body.includes(DRAFT) : gate === gateOf(context);
    if (!ours || !body.startsWith('## Rollcall'))
        return null;
    return { replaces: replaces?.split(',').filter(Boolean).map(Number) ?? null };
}
/** Whether a review is the summary that the action posted for this record's run. */
function isSummaryOf(body, { provenance: { head, runUrl } }) {
    const [, , tagged, run] = SUMMARY.exec(body) ?? [];
    if (runUrl === null || tagged !== head)
        return false;
    return run === undefined ? (0,_memory_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .oldSummaryLinksTo */ .aB)(body, runUrl) : run === runOf(runUrl);
}
const DRAFT = '<!-- rollcall:draft ';
/** Marks a draft's review. It is no gate's summary, so no run takes its memory from it. */
const draftTag = (id) => `${DRAFT}${id} -->`;
const findingTag = (id) => `<!-- rollcall:finding ${id} -->`;
/** Ends the first line of a thread while that line says what has become of the finding. */
const NOTE_TAG = '<!-- rollcall:note -->';
/** Only a comment's last line counts: no reviewer wrote that. */
const lastLine = (body) => body.trimEnd().split('\n').at(-1) ?? '';
/** The finding that a comment of ours is about. */
const threadIdOf = (body) => /^<!-- rollcall:finding ([0-9a-f]{8}) -->$/.exec(lastLine(body))?.[1] ?? null;
/** Ends the reply to a dismissal of ids that this gate did not know, so that it never counts. */
const refusalTag = (context, ids) => `<!-- rollcall:refused ${gateOf(context)} ${ids.join()} -->`;
function refusedIn(body, context) {
    const [, gate, ids = ''] = /^<!-- rollcall:refused (\w{8}) ([\w,]+) -->$/.exec(lastLine(body)) ?? [];
    if (gate !== undefined)
        return gate === gateOf(context) ? ids.split(',') : [];
    return [(0,_memory_migrations_js__WEBPACK_IMPORTED_MODULE_1__/* .refusedInOldReply */ .DC)(body, context) ?? []].flat();
}
const answerTag = ({ to, awaits }) => `<!-- rollcall:answer ${to}${awaits ? ` awaits=${awaits}` : ''} -->`;
function answerIn(body) {
    const [, to, word] = /^<!-- rollcall:answer (\d+)(?: awaits=(\w+))? -->$/.exec(lastLine(body)) ?? [];
    const awaits = word === 'answer' || word === 'ruling' ? word : null;
    return to === undefined ? null : { to: Number(to), awaits };
}
/** In the last paragraph of a comment: dollars that were spent, and that no summary counts. */
const spentTag = (context, usd) => `<!-- rollcall:spent ${gateOf(context)} ${usd.toFixed(6)} -->`;
function spentIn(body, context) {
    const last = body
        .trimEnd()
        .split(/\r?\n\r?\n/)
        .at(-1) ?? '';
    const [, gate, usd] = /^<!-- rollcall:spent (\w{8}) (\d{1,6}\.\d{6}) -->/.exec(last) ?? [];
    return gate === gateOf(context) ? Number(usd) : 0;
}


/***/ })

};
