export const id = 7538;
export const ids = [7538];
export const modules = {

/***/ 67538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _pipeline_draft_decisions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53817);
/* harmony import */ var _pipeline_draft_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49948);
/* harmony import */ var _pipeline_draft_post_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23702);
/* harmony import */ var _pipeline_draft_preview_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57350);
/* harmony import */ var _report_colour_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7508);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14031);
/* harmony import */ var _report_headline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14512);
/* harmony import */ var _report_html_subject_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79582);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72691);











const NOT_POSTED = 1;
async function post(given, options, io) {
    const say = (text) => {
        io.err(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .logText */ .kc)(text)}\n`);
    };
    const access = {
        ...{ cwd: io.cwd, env: io.env },
        onProgress: (progress) => {
            if ('text' in progress)
                say(progress.text);
        },
    };
    const read = () => readPruned((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(io.cwd, given), options);
    let draft = await read();
    draft.notes.forEach(say);
    let outcome = await (0,_pipeline_draft_post_js__WEBPACK_IMPORTED_MODULE_4__/* .lookAt */ .t)(draft, access, null);
    for (let stale = false; outcome.kind === 'open'; stale = true) {
        const { survey } = outcome;
        const preview = (0,_pipeline_draft_preview_js__WEBPACK_IMPORTED_MODULE_5__/* .previewOf */ .oW)(draft, survey);
        if (stale)
            say('Nothing was posted: that preview no longer holds. This is the new one.');
        io.out(previewText(preview, io));
        [...(0,_report_headline_js__WEBPACK_IMPORTED_MODULE_7__/* .warnings */ .AR)(preview.record), ...(0,_pipeline_draft_preview_js__WEBPACK_IMPORTED_MODULE_5__/* .movesOf */ .cz)(draft.record, survey)].forEach(say);
        // Consent in advance does not cover a review that changed while it was being sent.
        const question = `Post ${(0,_pipeline_draft_preview_js__WEBPACK_IMPORTED_MODULE_5__/* .contentsOf */ .KD)(preview.record)} to ${(0,_report_html_subject_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .e)(draft.record)}?`;
        if (options.yes ? stale : !(await confirm((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .logText */ .kc)(question), io))) {
            say(options.yes ? 'Run the command again to post it.' : 'Nothing was posted.');
            return NOT_POSTED;
        }
        // A board may be open on the same folder.
        const { id } = draft;
        draft = await read();
        const earlier = draft.id === id ? survey : null;
        outcome = await (0,_pipeline_draft_post_js__WEBPACK_IMPORTED_MODULE_4__/* .postDraft */ .m)(draft, { seal: preview.seal, earlier }, access);
    }
    if (outcome.kind === 'already-there') {
        say(`This review is already there, so nothing was posted: ${outcome.url}`);
    }
    else {
        [`Posted ${outcome.url}`, ...outcome.notes].forEach(say);
    }
    return 0;
}
async function readPruned(folder, { only }) {
    const draft = await (0,_pipeline_draft_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .readDraft */ .kF)(folder);
    if (only === undefined)
        return draft;
    const ids = only
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean);
    return { ...draft, decisions: (0,_pipeline_draft_decisions_js__WEBPACK_IMPORTED_MODULE_2__/* .keepingOnly */ .sE)(ids, draft.record, draft.decisions) };
}
function previewText({ review }, io) {
    const paint = (0,_report_colour_js__WEBPACK_IMPORTED_MODULE_6__/* .painter */ .C)(io.colour);
    // A body is already safe for a terminal; a runner's log also needs its commands broken.
    const shown = io.env.GITHUB_ACTIONS ? _report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .logText */ .kc : _report_escape_js__WEBPACK_IMPORTED_MODULE_10__.terminalText;
    const part = (title, body) => `${paint('bold', `──── ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .logText */ .kc)(title).replaceAll('\n', '\\n')} ────`)}\n${shown(body)}\n\n`;
    return [
        part(`Summary, on ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_9__/* .shortSha */ .Fu)(review.commit)}`, review.body),
        ...review.comments.map((comment) => part(`Comment on ${(0,_report_words_js__WEBPACK_IMPORTED_MODULE_9__/* .placeText */ .Z9)(comment)} (${comment.side})`, comment.body)),
    ].join('');
}
/** Anything but yes is no, and so is the end of the input. */
async function confirm(question, io) {
    io.err(`${question} [y/N] `);
    const { stdin } = process;
    let answer = '';
    if (stdin.readable) {
        const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_1__.createInterface)({ input: stdin });
        for await (answer of lines)
            break;
        lines.close();
    }
    if (!stdin.isTTY)
        io.err('\n');
    return /^y(es)?$/i.test(answer.trim());
}


/***/ }),

/***/ 7508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ painter)
/* harmony export */ });
const CODES = {
    bold: [1, 22],
    dim: [2, 22],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    cyan: [36, 39],
};
/** Paints only when `colour` is on. It escapes nothing: pass outside text through `terminalText`. */
const painter = (colour) => (style, text) => colour && text !== '' ? `\x1b[${CODES[style][0]}m${text}\x1b[${CODES[style][1]}m` : text;


/***/ })

};
