export const id = 5805;
export const ids = [5805];
export const modules = {

/***/ 98434:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   fc: () => (/* binding */ makeFolder),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _domain_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60109);




/** `what` names the file in errors: "the corpus". */
function readText(path, what) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8').replace(/^\uFEFF/, '');
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot read ${what}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)}. Check the path.`, { cause });
    }
}
function parseJson(text, schema, what) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (cause) {
        throw invalid(what, `it is not JSON (${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)})`);
    }
    const checked = (0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .checker */ .w1)(schema)(json);
    if (!checked.ok)
        throw invalid(what, checked.problem);
    return checked.value;
}
const readJson = (path, schema, what) => parseJson(readText(path, what), schema, what);
const invalid = (what, problem) => new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot use ${what}: ${problem}. docs/eval.md describes the format.`);
const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
/** Called before anything is paid for, so that a bad `--out` costs nothing. */
function makeFolder(path) {
    writing(path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true }));
}
/** An interruption leaves the old file or the new one, never half of one. */
function writeJson(path, value) {
    makeFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    const partial = `${path}.${process.pid}.partial`;
    writing(path, () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(partial, toJson(value));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(partial, path);
    });
}
function writing(path, write) {
    try {
        write();
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot write ${path}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)}. Choose another place.`, {
            cause,
        });
    }
}


/***/ }),

/***/ 78280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   cK: () => (/* binding */ deliver),
/* harmony export */   cv: () => (/* binding */ totalCost),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98434);



const EXIT_CODE = { pass: 0, fail: 1, incomplete: 2 };
/** Saves and prints a result, and gives its exit code. `render` gives lines. */
function deliver(result, render, { folder, format }, io) {
    // Printed first: a disk that has filled up must not cost the result.
    io.out(format === 'json' ? safeJson(result) : render(result).map(line).join(''));
    if (folder !== null)
        (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'result.json'), result);
    return EXIT_CODE[result.verdict];
}
/** One line of the terminal, whatever outside text is in it. */
const line = (text) => `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(text.replace(/[\r\n\t]+/g, ' '))}\n`;
// JSON leaves C1 controls and bidirectional marks as they are, and a terminal obeys them.
const safeJson = (value) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
const section = (title, items) => items.length === 0 ? [] : ['', `${title} (${items.length})`, ...items.map((item) => `- ${item}`)];
function table(rows) {
    const widths = [];
    for (const row of rows) {
        row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, String(cell).length)));
    }
    const padded = rows.map((row) => row.map((cell, at) => String(cell).padEnd(widths[at] ?? 0)));
    return ['', ...padded.map((cells) => cells.join('  ').trimEnd())];
}
const dollars = (usd) => usd === null ? 'unknown' : `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
/** One unknown cost makes the total unknown. */
const totalCost = (costs) => costs.reduce((sum, usd) => (sum === null || usd === null ? null : sum + usd), 0);


/***/ }),

/***/ 50367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parseCorpus)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74508);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98434);



const Comment = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ minLength: 1 }),
    text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.String({ pattern: '\\S' }),
    baseline: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Boolean()),
});
const CorpusFile = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Object({
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Literal(1),
    comments: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_2__/* .Type */ .ZU.Array(Comment, { minItems: 1 }),
});
function parseCorpus(json) {
    const comments = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(json, CorpusFile, 'the corpus').comments.map(({ id, text, baseline = false }) => ({ id, text, baseline }));
    const seen = new Set();
    for (const { id } of comments) {
        if (seen.has(id))
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .invalid */ .Gq)('the corpus', `two comments have the id "${id}"`);
        seen.add(id);
    }
    return { sha256: (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(JSON.stringify(comments)), comments };
}


/***/ }),

/***/ 75805:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  freeze: () => (/* binding */ freeze)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/checks/secrets.ts + 5 modules
var secrets = __webpack_require__(109);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/github/access.ts + 5 modules
var access = __webpack_require__(43938);
// EXTERNAL MODULE: ./src/github/wire.ts
var wire = __webpack_require__(4054);
;// CONCATENATED MODULE: ./src/github/review-comments.ts


/** A repository's latest review comments that open a thread, newest first. */
async function listReviewComments({ limit, ...options }) {
    const ignore = () => undefined;
    const { api } = (0,access/* openAccess */.b)({ ...options, addSecret: ignore, log: ignore });
    const comments = await api.list({
        doing: `list the review comments of ${options.repository}`,
        needs: 'pull-requests: read',
        route: 'GET /pulls/comments',
        params: { sort: 'created', direction: 'desc' },
        read: (page) => page
            .filter((comment) => !comment.in_reply_to_id)
            .map(({ id, user, path, body, html_url: url }) => ({
            id,
            ...(0,wire/* authorOf */.rM)(user),
            path,
            body,
            url,
        })),
        enough: (found) => found.length >= limit,
    });
    return comments.slice(0, limit);
}

// EXTERNAL MODULE: ./src/pipeline/host.ts
var host = __webpack_require__(70202);
// EXTERNAL MODULE: ./src/pipeline/local.ts + 3 modules
var local = __webpack_require__(17100);
// EXTERNAL MODULE: ./src/cli/eval/files.ts
var files = __webpack_require__(98434);
// EXTERNAL MODULE: ./src/cli/eval/output.ts
var output = __webpack_require__(78280);
// EXTERNAL MODULE: ./src/cli/eval/style/corpus.ts
var style_corpus = __webpack_require__(50367);
// EXTERNAL MODULE: ./src/cli/eval/style/words.ts
var words = __webpack_require__(92382);
;// CONCATENATED MODULE: ./src/cli/eval/style/freeze.ts











async function freeze(repository, file, { limit, baseline }, io) {
    const { env } = io;
    const path = (0,external_node_path_.resolve)(io.cwd, file);
    if (!/^[\w-]+\/[\w.-]+$/.test(repository)) {
        throw new errors/* CouldNotRun */.o(`"${repository}" is not a repository. Give OWNER/NAME.`);
    }
    // Criteria and earlier results are tied to the corpus that is there.
    if ((0,external_node_fs_.existsSync)(path))
        throw new errors/* CouldNotRun */.o(`${file} exists and stays frozen. Name a new file.`);
    const listed = await listReviewComments({ env, token: (0,local/* tokenOf */.B9)(env), repository, limit });
    const comments = listed
        .map(({ id, body, url }) => ({ id: String(id), url, text: withoutMarkers(body) }))
        .filter(({ text }) => (0,words/* countWords */.r)(text) > 0)
        .map((comment, index) => ({ ...comment, baseline: index < baseline }));
    if (comments.length === 0) {
        throw new errors/* CouldNotRun */.o(`${repository} has no review comments to freeze. Name another.`);
    }
    // A corpus is committed and sent to models, and comments do quote leaked keys.
    const masker = (0,host.maskerFor)(env);
    const quoted = await (0,secrets/* secretsIn */.V)(comments.map(({ text }) => text).join('\n'));
    for (const secret of quoted)
        masker.add(secret);
    const corpus = masker.maskAll({ version: 1, source: repository, comments });
    (0,files/* writeJson */.GF)(path, corpus);
    const hash = (0,style_corpus/* parseCorpus */.i)((0,files/* toJson */.aB)(corpus)).sha256.slice(0, 12);
    io.out((0,output/* line */.n8)(`Froze ${comments.length} comments in ${file} (corpus ${hash}).`));
    io.err((0,output/* line */.n8)('Read it and write its criteria before the first `rollcall eval style --corpus`.'));
    return 0;
}
/** Bots keep their state in HTML comments on lines of their own, which no reader sees. */
function withoutMarkers(body) {
    const lines = body.split(/\r?\n/).filter((text) => !/^<!--(?:(?!-->).)*-->\s*$/.test(text));
    return lines.join('\n').trim();
}


/***/ }),

/***/ 92382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ countFolds),
/* harmony export */   r: () => (/* binding */ countWords)
/* harmony export */ });
const FENCE = /^[\s>]*(`{3,}|~{3,})(.*)$/s;
const LEADING_MARK = /^\s*(?:nit:|super nit:|\(not blocking\))/i;
/** The words that a reader must get through. Folded text counts: it is still there to be read. */
function countWords(comment) {
    return withoutFences(comment).replace(LEADING_MARK, '').split(/\s+/).filter(Boolean).length;
}
const countFolds = (comment) => withoutFences(comment).match(/<details\b/gi)?.length ?? 0;
function withoutFences(text) {
    const prose = [];
    let open = null;
    for (const line of text.split('\n')) {
        const [, fence = '', rest = ''] = FENCE.exec(line) ?? [];
        if (open !== null) {
            if (fence.startsWith(open) && rest.trim() === '')
                open = null;
        }
        else if (fence.startsWith('~') || (fence !== '' && !rest.includes('`'))) {
            open = fence;
        }
        else {
            prose.push(line);
        }
    }
    return prose.join('\n');
}


/***/ })

};
