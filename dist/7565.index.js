export const id = 7565;
export const ids = [7565,7090];
export const modules = {

/***/ 57565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   evalStyle: () => (/* binding */ evalStyle)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74508);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25462);
/* harmony import */ var _prompts_prompts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89232);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70017);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95138);
/* harmony import */ var _ask_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90263);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55573);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70145);
/* harmony import */ var _corpus_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57090);
/* harmony import */ var _criteria_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71643);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92584);












/** What `--against` reads. It has no word counts: those are always made afresh. */
const EarlierResult = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Object({
    kind: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Literal('style'),
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Literal(1),
    corpusSha256: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.String(),
    comments: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Object({ id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.String(), runs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_10__/* .Type */ .ZU.Array(_rewrite_js__WEBPACK_IMPORTED_MODULE_9__/* .Attempt */ .UI) })),
});
async function evalStyle(options, io) {
    const inputs = readInputs(options, io.cwd);
    return (0,_ask_js__WEBPACK_IMPORTED_MODULE_4__/* .withProviders */ .R)(options.manifest, io, async ({ asker, masker }) => {
        const [rewriter, judge] = [asker(options.provider), asker(options.judge ?? options.provider)];
        const store = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .openStore */ .Ch)(io.cwd, options.out);
        io.err((0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .line */ .n8)(`Rewriting and judging ${inputs.corpus.comments.length} comments, twice.`));
        const result = await measure(inputs, rewriter, judge);
        return (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .deliver */ .cK)(masker.maskAll(result), renderStyle, { ...options, store, io });
    });
}
async function measure(inputs, rewriter, judge) {
    const { rules, corpus, criteria, earlier } = inputs;
    const { comments, ambiguous } = await (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_9__/* .rewriteCorpus */ .tD)({ rules, ...corpus, rewriter, judge });
    const applied = criteria.map((criterion) => (0,_criteria_js__WEBPACK_IMPORTED_MODULE_8__/* .applyCriterion */ .oE)(criterion, comments));
    const regressions = earlier ? (0,_criteria_js__WEBPACK_IMPORTED_MODULE_8__/* .regressionsOf */ .W2)(comments, earlier) : [];
    const failures = [
        ...applied.flatMap(({ name, failures }) => failures.map((failure) => `${name}: ${failure}`)),
        ...regressions,
    ];
    // Every comment needs its answers, whether or not a criterion names it.
    const gaps = (0,_criteria_js__WEBPACK_IMPORTED_MODULE_8__/* .gapsOf */ .dc)(comments);
    return {
        ...{ kind: 'style', version: 1, verdict: (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .verdictOf */ .Vj)(failures, gaps), failures, gaps },
        corpusSha256: corpus.sha256,
        rulesSha256: (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(rules),
        criteriaSha256: (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(JSON.stringify(criteria)),
        rewriter: rewriter.who,
        judge: judge.who,
        costUsd: (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .totalCost */ .cv)([rewriter.costUsd(), judge.costUsd()]),
        words: {
            all: (0,_criteria_js__WEBPACK_IMPORTED_MODULE_8__/* .wordTotals */ .MO)(comments),
            baseline: baselineWords(comments),
            earlierBaseline: earlier && baselineWords(earlier),
        },
        criteria: applied,
        regressions,
        ambiguous,
        comments: comments.map((comment) => ({ ...comment, words: (0,_criteria_js__WEBPACK_IMPORTED_MODULE_8__/* .wordTotals */ .MO)([comment]) })),
    };
}
const baselineWords = (comments) => (0,_criteria_js__WEBPACK_IMPORTED_MODULE_8__/* .wordTotals */ .MO)(comments.filter(({ baseline }) => baseline));
/** Everything is read and checked before a provider is asked, the criteria above all. */
function readInputs(options, cwd) {
    const given = (path, what) => path === undefined ? null : (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path), what);
    if (options.corpus !== undefined && options.criteria === undefined) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .CouldNotRun */ .o('The built-in criteria name comments of the built-in corpus. Give --criteria with --corpus.');
    }
    const rules = given(options.rules, 'the rules') ?? (0,_prompts_prompts_js__WEBPACK_IMPORTED_MODULE_2__/* .builtinPrompt */ .w)('style');
    if (rules.trim() === '')
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)('the rules', 'the file is empty');
    const corpus = (0,_corpus_js__WEBPACK_IMPORTED_MODULE_7__.parseCorpus)(given(options.corpus, 'the corpus') ?? (0,_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .readAsset */ .f)('eval/style/corpus.json'));
    const criteria = (0,_criteria_js__WEBPACK_IMPORTED_MODULE_8__/* .parseCriteria */ .vP)(given(options.criteria, 'the criteria') ?? (0,_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .readAsset */ .f)('eval/style/criteria.json'), corpus.comments);
    const earlier = options.against === undefined ? null : readEarlier((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, options.against), corpus);
    return { rules, corpus, criteria, earlier };
}
function readEarlier(path, corpus) {
    const what = 'the earlier result';
    const earlier = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readJson */ .Vh)(path, EarlierResult, what);
    if (earlier.corpusSha256 !== corpus.sha256) {
        throw (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(what, 'it is of another corpus. Run the earlier rules on this one');
    }
    return corpus.comments.map((comment, index) => {
        const runs = earlier.comments[index]?.runs ?? [];
        if (runs.length === 0 || runs.some(({ judgement }) => judgement === null)) {
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .invalid */ .Gq)(what, `it has no judgement of "${comment.id}". Run the earlier rules again`);
        }
        return { ...comment, runs };
    });
}
function renderStyle(result) {
    const { comments, words, rewriter, judge } = result;
    const total = (name, totals) => totals?.original
        ? [[name, totals.original, ...totals.runs.map((sum) => sum ?? 'unknown')]]
        : [];
    return [
        `Style: ${result.verdict}`,
        `Corpus ${result.corpusSha256.slice(0, 12)}, rules ${result.rulesSha256.slice(0, 12)}. ` +
            `Rewriter ${rewriter.provider}, judge ${judge.provider}. Cost ${(0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .dollars */ .E9)(result.costUsd)}.`,
        ...(0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)([
            ['Comment', 'Words', 'Run 1', 'Run 2'],
            ...comments.map(({ id, baseline, runs, words: counted }) => [
                baseline ? `${id} (baseline)` : id,
                counted.original,
                ...runs.map((attempt, run) => describe(attempt, counted.runs[run] ?? null)),
            ]),
            ...total('All', words.all),
            ...total('Baseline', words.baseline),
            ...total('Baseline, earlier', words.earlierBaseline),
        ]),
        '',
        'Criteria',
        ...result.criteria.flatMap(({ name, verdict, failures }) => [
            `- ${verdict}: ${name}`,
            ...failures.map((failure) => `    ${failure}`),
        ]),
        ...(0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .section */ .uW)('Regressions', result.regressions),
        ...(0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .section */ .uW)('Ambiguous rules', result.ambiguous.map(({ run, rule, why }) => `"${rule}" (run ${run}): ${why}`)),
        ...(0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .section */ .uW)('Not measured', result.gaps),
    ];
}
function describe({ judgement }, words) {
    if (words === null)
        return 'no rewrite';
    if (judgement === null)
        return `${words}, not judged`;
    return [
        words,
        judgement.severity !== 'same' && `${judgement.severity} severe`,
        !judgement.actionable && 'not actionable',
        judgement.claimLost && 'claim lost',
    ]
        .filter((part) => part !== false)
        .join(', ');
}


/***/ }),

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
