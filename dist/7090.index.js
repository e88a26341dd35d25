export const id = 7090;
export const ids = [7090];
export const modules = {

/***/ 57090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   freeze: () => (/* binding */ freeze),
/* harmony export */   parseCorpus: () => (/* binding */ parseCorpus)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74508);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89673);
/* harmony import */ var _run_finalise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55434);
/* harmony import */ var _run_local_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27556);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69488);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70017);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95138);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55573);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70145);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71643);












const Comment = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.String({ minLength: 1 }),
    text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.String({ pattern: '\\S' }),
    baseline: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Boolean()),
});
const CorpusFile = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Object({
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Literal(1),
    comments: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Array(Comment, { minItems: 1 }),
});
/** Its hash is of ids, texts and baseline marks: notes and layout may change without unfreezing it. */
function parseCorpus(json) {
    const comments = (0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .qF)(json, CorpusFile, 'the corpus').comments.map(({ id, text, baseline = false }) => ({ id, text, baseline }));
    const seen = new Set();
    for (const { id } of comments) {
        if (seen.has(id))
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .invalid */ .Gq)('the corpus', `two comments have the id "${id}"`);
        seen.add(id);
    }
    return { sha256: (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .s)(JSON.stringify(comments)), comments };
}
async function freeze(repository, file, { limit, baseline }, io) {
    const { env } = io;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(io.cwd, file);
    if (!/^[\w-]+\/[\w.-]+$/.test(repository)) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .CouldNotRun */ .o(`"${repository}" is not a repository. Give OWNER/NAME.`);
    }
    // Criteria and earlier results are tied to the corpus that is there.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .CouldNotRun */ .o(`${file} exists and stays frozen. Name a new file.`);
    const listed = await (0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .listReviewComments */ .$)({ env, token: (0,_run_local_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenOf */ .B9)(env), repository, limit });
    const comments = listed
        .map(({ id, body, url }) => ({ id: String(id), url, text: withoutMarkers(body) }))
        .filter(({ text }) => (0,_criteria_js__WEBPACK_IMPORTED_MODULE_9__/* .countWords */ .rj)(text) > 0)
        .map((comment, index) => ({ ...comment, baseline: index < baseline }));
    if (comments.length === 0) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .CouldNotRun */ .o(`${repository} has no review comments to freeze. Name another.`);
    }
    // A corpus is committed and sent to models, and comments do quote leaked keys.
    const masker = (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_5__.maskerFor)(env);
    await (0,_run_finalise_js__WEBPACK_IMPORTED_MODULE_3__/* .learnSecrets */ .un)(masker, comments.map(({ text }) => text).join('\n'));
    const corpus = masker.maskAll({ version: 1, source: repository, comments });
    (0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .writeJson */ .GF)(path, corpus);
    const hash = parseCorpus((0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .toJson */ .aB)(corpus)).sha256.slice(0, 12);
    io.out((0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .line */ .n8)(`Froze ${comments.length} comments in ${file} (corpus ${hash}).`));
    io.err((0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .line */ .n8)('Read it and write its criteria before the first `rollcall eval style --corpus`.'));
    return 0;
}
/** Bots keep their state in HTML comments on lines of their own, which no reader sees. */
function withoutMarkers(body) {
    const lines = body.split(/\r?\n/).filter((text) => !/^<!--(?:(?!-->).)*-->\s*$/.test(text));
    return lines.join('\n').trim();
}


/***/ })

};
