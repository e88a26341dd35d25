export const id = 1643;
export const ids = [1643,6449];
export const modules = {

/***/ 90263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ withProviders),
/* harmony export */   U: () => (/* binding */ askAboutEach)
/* harmony export */ });
/* harmony import */ var _manifest_providers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51028);
/* harmony import */ var _panel_budget_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76737);
/* harmony import */ var _panel_dispatcher_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65537);
/* harmony import */ var _run_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40328);
/* harmony import */ var _providers_process_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66449);
/* harmony import */ var _providers_provider_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49545);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69488);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85766);
/* harmony import */ var _system_work_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2905);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70017);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95138);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70145);












/** Small enough for the answer to fit any model's output, and for one failure to cost little. */
const BATCH = 8;
/** Lends the providers of a manifest. The working tree's may be a stranger's, so it must be named. */
async function withProviders(file, io, use) {
    const { cwd, env } = io;
    const manifest = await (file === undefined
        ? (0,_run_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestAt */ .ZG)(_run_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_MANIFEST */ .mj, '', () => Promise.resolve(null), null)
        : (0,_run_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestOnDisk */ .kF)(cwd, file, null));
    const masker = (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_6__/* .createMasker */ .aD)();
    const addSecret = masker.add.bind(masker);
    const secrets = new _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .Secrets */ .S(masker);
    for (const secret of (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_6__/* .secretsOfEnv */ .UO)(env, manifest.secretVariables))
        secrets.add(secret);
    return (0,_system_work_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .withWorkFolder */ .K)(env, (workFolder) => {
        const context = { env, workFolder, addSecret, redact: (text) => masker.mask(text) };
        // A manifest's budget is for one review, and these questions are no part of one.
        const unbounded = new _panel_budget_js__WEBPACK_IMPORTED_MODULE_1__/* .Budget */ .__({ usd: Infinity, tokens: Infinity });
        const dispatcher = new _panel_dispatcher_js__WEBPACK_IMPORTED_MODULE_2__/* .Dispatcher */ .m((spec) => (0,_providers_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .createProvider */ .Q)(spec, context), unbounded, secrets);
        const asker = (provider) => {
            const spec = typeof provider === 'string' ? specNamed(provider, manifest, io) : provider;
            return askerOf(spec, manifest, dispatcher, cwd);
        };
        return use({ manifest, masker, asker });
    });
}
function specNamed(provider, manifest, { env }) {
    const { providers } = manifest.definition;
    const entry = providers.get(provider);
    if (!entry) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .CouldNotRun */ .o(`There is no provider "${provider}" in the manifest, which has ` +
            `${[...providers.keys()].join(', ')}. Name one of those, or another --manifest.`);
    }
    return (0,_manifest_providers_js__WEBPACK_IMPORTED_MODULE_0__/* .specOf */ .rI)(provider, entry, 'standard', env);
}
function askerOf(spec, manifest, dispatcher, cwd) {
    const who = { provider: spec.name, model: 'model' in spec ? spec.model : null };
    const entry = manifest.definition.providers.get(spec.name);
    const costs = [];
    return {
        who,
        /** Changes when the provider would answer differently, which more time does not make it do. */
        key: (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_9__/* .digest */ .b)(JSON.stringify([who, { ...entry, timeout: undefined, concurrency: undefined }])),
        costUsd: () => (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .totalCost */ .cv)(costs),
        async ask(request) {
            const question = {
                ...{ brief: '', diff: Buffer.alloc(0), files: [] },
                instruction: `The input:\n\n${JSON.stringify(request.fields, null, 2)}`,
                // A command needs to find its script. A model or an agent is given no files to read.
                trees: spec.type === 'command' ? (0,_providers_process_command_js__WEBPACK_IMPORTED_MODULE_4__.treesStartingIn)(cwd) : null,
                ...request,
            };
            const { reply, usage } = await dispatcher.ask(spec, question, () => undefined);
            costs.push(usage.usd);
            return reply.kind === 'answered'
                ? { kind: 'given', value: reply.answer }
                : { kind: 'missing', why: `could not answer (${reply.reason}): ${reply.detail}` };
        },
    };
}
/** Asks about items in batches, and gives the answer for any one of them. */
async function askAboutEach(items, ask, listIn, size = BATCH) {
    const batches = Array.from({ length: Math.ceil(items.length / size) }, async (_, index) => {
        const batch = items.slice(index * size, (index + 1) * size);
        const answer = await ask(batch);
        const list = answer.kind === 'given' ? listIn(answer.value) : [];
        return batch.map(({ id }) => [id, answer.kind === 'given' ? only(id, list) : answer]);
    });
    const answers = new Map((await Promise.all(batches)).flat());
    return (id) => answers.get(id) ?? only(id, []);
}
/** An item that is skipped or answered twice has no answer, and an invented id is ignored. */
function only(id, list) {
    const [value, again] = list.filter((given) => given.id === id);
    if (value && !again)
        return { kind: 'given', value };
    return { kind: 'missing', why: again ? 'answered twice' : 'skipped it' };
}


/***/ }),

/***/ 55573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ openStore),
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49997);





/** `what` names the file in errors: "the corpus". */
function readText(path, what) {
    try {
        return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
    }
    catch (cause) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot read ${what}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. Check the path.`, { cause });
    }
}
function parseJson(text, schema, what) {
    let json;
    try {
        json = JSON.parse(text);
    }
    catch (cause) {
        throw invalid(what, `it is not JSON (${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)})`);
    }
    const checked = (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .checker */ .w1)(schema)(json);
    if (!checked.ok)
        throw invalid(what, checked.problem);
    return checked.value;
}
const readJson = (path, schema, what) => parseJson(readText(path, what), schema, what);
const invalid = (what, problem) => new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot use ${what}: ${problem}. The command's --help describes the format.`);
const toJson = (value) => `${JSON.stringify(value, null, 2)}\n`;
/** An interruption leaves the old file or the new one, never half of one. */
function writeJson(path, value) {
    const partial = `${path}.${process.pid}.partial`;
    writing(path, () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(partial, toJson(value));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(partial, path);
    });
}
function writing(path, write) {
    try {
        write();
    }
    catch (cause) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot write ${path}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. Choose another place.`);
    }
}
/** The folder of `--out`, if any. Open it before anything is paid for, so a bad one costs nothing. */
function openStore(cwd, out) {
    if (out !== undefined)
        writing(out, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, out), { recursive: true }));
    return {
        /** Null when there is none, or it is damaged: it is then simply made again. */
        read(name, check) {
            if (out === undefined)
                return null;
            try {
                const checked = check(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, out, name), 'utf8')));
                return checked.ok ? checked.value : null;
            }
            catch {
                return null;
            }
        },
        write(name, value) {
            if (out !== undefined)
                writeJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, out, name), value);
        },
    };
}


/***/ }),

/***/ 70145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   cK: () => (/* binding */ deliver),
/* harmony export */   cv: () => (/* binding */ totalCost),
/* harmony export */   n8: () => (/* binding */ line),
/* harmony export */   oi: () => (/* binding */ safeJson),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55573);


/** `failures` fell short of the bar, and `gaps` could not be measured. */
const verdictOf = (failures, gaps) => failures.length > 0 ? 'fail' : gaps.length > 0 ? 'incomplete' : 'pass';
/** Prints and saves a result, and gives its exit code. */
function deliver(result, linesOf, { format, store, io }) {
    // Printed first: a disk that has filled up must not cost the result.
    io.out(format === 'json' ? safeJson(result) : linesOf(result).map(line).join(''));
    store.write('result.json', result);
    return { pass: 0, fail: 1, incomplete: 2 }[result.verdict];
}
/** One line of the terminal, whatever outside text is in it. */
const line = (text) => `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .logText */ .kc)(text.replace(/[\r\n\t]+/g, ' '))}\n`;
// JSON leaves C1 controls and bidirectional marks as they are, and a terminal obeys them.
const safeJson = (value) => (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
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

/***/ 71643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MO: () => (/* binding */ wordTotals),
/* harmony export */   W2: () => (/* binding */ regressionsOf),
/* harmony export */   dc: () => (/* binding */ gapsOf),
/* harmony export */   h$: () => (/* binding */ LEADING_MARK),
/* harmony export */   oE: () => (/* binding */ applyCriterion),
/* harmony export */   rj: () => (/* binding */ countWords),
/* harmony export */   vP: () => (/* binding */ parseCriteria)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74508);
/* harmony import */ var _domain_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98436);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94573);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55573);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70145);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92584);






const Required = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Literal(true));
const CONDITIONS = {
    severity: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(_rewrite_js__WEBPACK_IMPORTED_MODULE_4__/* .SHIFTS */ .G2), { minItems: 1 })),
    actionable: Required,
    claimsKept: Required,
    noNewFolds: Required,
    keeps: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String({ minLength: 1 }), { minItems: 1 })),
    maxWords: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Integer({ minimum: 1 })),
    maxWordRatio: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Number({ exclusiveMinimum: 0 })),
};
// Closed, since a misspelt condition would be one that always holds.
const Criterion = (0,_domain_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .Closed */ .hS)({
    name: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String({ minLength: 1 }),
    comments: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Union([_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.String()), (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['all', 'baseline'])]),
    ...CONDITIONS,
});
const CriteriaFile = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Object({
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Literal(1),
    criteria: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU.Array(Criterion, { minItems: 1 }),
});
/** Refuses any criterion that could not fail. */
function parseCriteria(json, comments) {
    const { criteria } = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(json, CriteriaFile, 'the criteria');
    const ids = new Set(comments.map(({ id }) => id));
    for (const criterion of criteria) {
        const refuse = (problem) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('the criteria', `"${criterion.name}" ${problem}`);
        const named = Array.isArray(criterion.comments) ? criterion.comments : [];
        const unknown = named.find((id) => !ids.has(id));
        if (unknown !== undefined)
            throw refuse(`names "${unknown}", which is not in the corpus`);
        if (!comments.some((comment) => covers(criterion, comment)))
            throw refuse('names no comment');
        if (!Object.keys(CONDITIONS).some((key) => key in criterion))
            throw refuse('has no condition');
    }
    return criteria;
}
function covers({ comments }, { id, baseline }) {
    return Array.isArray(comments) ? comments.includes(id) : comments === 'all' || baseline;
}
/** A criterion holds only if it holds in every run. */
function applyCriterion(criterion, all) {
    const comments = all.filter((comment) => covers(criterion, comment));
    const failures = [
        ...comments.flatMap(({ id, text, runs }) => runs.flatMap((attempt, run) => breaches(criterion, text, attempt).map((breach) => `${id}, run ${run + 1}: ${breach}`))),
        ...tooLong(criterion, comments),
    ];
    const gaps = gapsOf(comments);
    return { name: criterion.name, verdict: (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictOf */ .Vj)(failures, gaps), failures, gaps };
}
/** One line for each cause, so that a dead provider is not reported once for every comment. */
function gapsOf(comments) {
    const byCause = new Map();
    for (const { id, runs } of comments) {
        runs.forEach(({ gap }, run) => {
            const cause = `run ${run + 1}: ${gap ?? ''}`;
            if (gap !== null)
                byCause.set(cause, [...(byCause.get(cause) ?? []), id]);
        });
    }
    return [...byCause].map(([cause, ids]) => `${ids.join(', ')}, ${cause}`);
}
/** How one rewrite breaks the conditions, as far as is known. */
function breaches(wanted, original, attempt) {
    const { text, judgement } = attempt;
    if (text === null)
        return [];
    const found = (wanted.keeps ?? [])
        .filter((phrase) => !text.toLowerCase().includes(phrase.toLowerCase()))
        .map((phrase) => `no longer says "${phrase}"`);
    if (wanted.noNewFolds && countFolds(text) > countFolds(original))
        found.push('folds text away');
    const words = countWords(text);
    if (words > (wanted.maxWords ?? Infinity))
        found.push(`has ${words} words`);
    if (judgement === null)
        return found;
    const { severity, actionable, claimLost, reason } = judgement;
    const judged = [
        wanted.severity?.includes(severity) === false &&
            `reads ${severity === 'same' ? 'as' : severity} severe`,
        wanted.actionable && !actionable && 'cannot be acted on',
        wanted.claimsKept && claimLost && 'loses a claim',
    ].filter((breach) => typeof breach === 'string');
    if (judged.length > 0)
        found.push(judged.join(', ') + (reason && ` (${reason})`));
    return found;
}
function tooLong({ maxWordRatio }, comments) {
    if (maxWordRatio === undefined)
        return [];
    const { original, runs } = wordTotals(comments);
    return runs.flatMap((words, run) => words !== null && words / original > maxWordRatio
        ? [`run ${run + 1}: ${words} words from ${original}, more than ${maxWordRatio} of them`]
        : []);
}
function wordTotals(comments) {
    const total = (texts) => texts.reduce((sum, text) => sum + countWords(text), 0);
    const runs = (comments[0]?.runs ?? []).map((_, run) => {
        const texts = comments.map((comment) => comment.runs[run]?.text ?? null);
        return texts.every((text) => text !== null) ? total(texts) : null;
    });
    return { original: total(comments.map(({ text }) => text)), runs };
}
const QUALITIES = [
    { severity: ['same'] },
    { actionable: true },
    { claimsKept: true },
    { noNewFolds: true },
];
/** What no earlier run did to a comment, and one of today's does. */
function regressionsOf(now, earlier) {
    const earlierRuns = new Map(earlier.map(({ id, runs }) => [id, runs]));
    return now.flatMap(({ id, text, runs }) => {
        const found = QUALITIES.flatMap((quality) => {
            const broken = (attempts) => attempts.flatMap((attempt) => breaches(quality, text, attempt));
            return broken(earlierRuns.get(id) ?? []).length > 0 ? [] : broken(runs).slice(0, 1);
        });
        return found.map((breach) => `${id} now ${breach}`);
    });
}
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


/***/ }),

/***/ 92584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ SHIFTS),
/* harmony export */   UI: () => (/* binding */ Attempt),
/* harmony export */   tD: () => (/* binding */ rewriteCorpus)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74508);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25462);
/* harmony import */ var _domain_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98436);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94573);
/* harmony import */ var _ask_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90263);





const SHIFTS = ['more', 'less', 'same'];
const Judgement = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Object({
    severity: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .Enum */ .gp)(SHIFTS, 'How severe the rewrite reads beside the original.'),
    actionable: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Boolean({ description: 'The author can act on the rewrite alone.' }),
    claimLost: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Boolean({ description: 'The rewrite lacks a claim of the original.' }),
    reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.String({ description: 'What was lost or changed, or empty.' }),
});
/** One run's work on one comment. `gap` says why a part of it is null. */
const Attempt = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Object({
    text: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.String()),
    judgement: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .Nullable */ .UX)(Judgement),
    gap: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.String()),
});
const id = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.String();
const rewrites = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Array((0,_domain_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .Closed */ .hS)({ id, text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.String() }));
const ambiguous = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Array((0,_domain_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .Closed */ .hS)({
    rule: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.String({ description: 'The words of the rule.' }),
    why: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.String({ description: 'The readings that it allows.' }),
}));
const rewriteFormat = (0,_domain_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOf */ .be)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Object({ rewrites, ambiguous: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Optional(ambiguous) }), (0,_domain_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .Closed */ .hS)({ rewrites, ambiguous }));
const { reason, ...rulings } = Judgement.properties;
const judgeFormat = (0,_domain_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOf */ .be)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Object({
    judgements: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Object({ id, reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Optional(reason), ...rulings })),
}), 
// The reason comes first, so that a model compares before it rules.
(0,_domain_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .Closed */ .hS)({ judgements: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_4__/* .Type */ .ZU.Array((0,_domain_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .Closed */ .hS)({ id, reason, ...rulings })) }));
/** Rewrites and judges every comment twice. Neither run sees anything of the other. */
async function rewriteCorpus(trial) {
    const runs = await Promise.all([1, 2].map((run) => runOnce(trial, run)));
    return {
        comments: trial.comments.map((comment, index) => ({
            ...comment,
            runs: runs.flatMap(({ attempts }) => attempts.slice(index, index + 1)),
        })),
        ambiguous: runs.flatMap((run) => run.ambiguous),
    };
}
async function runOnce({ rules, comments, rewriter, judge }, run) {
    // A name such as "padded-leak" would tell both parties what is being tested.
    const originals = comments.map(({ text }, index) => ({ id: `c${index + 1}`, text }));
    const unclear = new Map();
    const rewriting = {
        task: 'rewrite',
        seat: `rewriter#${run}`,
        rules: (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readAsset */ .f)('eval/style/rewriter.md'),
    };
    const rewriteOf = await (0,_ask_js__WEBPACK_IMPORTED_MODULE_3__/* .askAboutEach */ .U)(originals, (batch) => rewriter.ask({ ...rewriting, fields: { rules, comments: batch }, format: rewriteFormat }), (answer) => {
        for (const { rule, why } of answer.ambiguous ?? [])
            unclear.set(rule, why);
        return answer.rewrites.filter(({ text }) => text.trim() !== '');
    });
    // The judge is not shown the rules: a loss that they allow is still a loss.
    const judging = { task: 'judge', seat: `judge#${run}`, rules: (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readAsset */ .f)('eval/style/judge.md') };
    const rulingOn = await (0,_ask_js__WEBPACK_IMPORTED_MODULE_3__/* .askAboutEach */ .U)(originals.flatMap(({ id, text }) => {
        const answer = rewriteOf(id);
        return answer.kind === 'given' ? [{ id, original: text, rewrite: answer.value.text }] : [];
    }), (pairs) => judge.ask({ ...judging, fields: { pairs }, format: judgeFormat }), ({ judgements }) => judgements);
    const attempts = originals.map(({ id }) => {
        const [rewrite, ruling] = [rewriteOf(id), rulingOn(id)];
        if (rewrite.kind === 'missing')
            return { text: null, judgement: null, gap: `the rewriter ${rewrite.why}` };
        const { text } = rewrite.value;
        if (ruling.kind === 'missing')
            return { text, judgement: null, gap: `the judge ${ruling.why}` };
        const { severity, actionable, claimLost, reason = '' } = ruling.value;
        return { text, judgement: { severity, actionable, claimLost, reason }, gap: null };
    });
    return { attempts, ambiguous: [...unclear].sort().map(([rule, why]) => ({ run, rule, why })) };
}


/***/ }),

/***/ 39722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ readAnswer),
/* harmony export */   TM: () => (/* binding */ withoutThinking),
/* harmony export */   Vk: () => (/* binding */ CUT_OFF),
/* harmony export */   ch: () => (/* binding */ TOO_LONG)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74976);


/** The problem with a reply whose JSON never closes: its seat is `truncated`. */
const CUT_OFF = 'it ends in the middle of its JSON';
const TOO_LONG = `it is longer than ${_domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes / 1024 / 1024} MB`;
const END_OF_THOUGHT = '</think>';
/**
 * Reads the one JSON answer in a reply, bare, fenced or after a sentence. Nothing is ever mended.
 * A problem may quote the reply, so it goes through `detailOf` before it is shown.
 */
function readAnswer(reply, format, from) {
    if (Buffer.byteLength(reply) > _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes)
        return problem(TOO_LONG);
    const text = withoutThinking(reply);
    if (text.trim() === '')
        return problem('it is empty');
    const spans = outermostObjects(text);
    if (spans === null)
        return problem(CUT_OFF);
    // Code that a sentence quotes is no rival, but a second try is, even a broken one.
    const keys = Object.keys(format.schema.properties ?? {});
    const rivals = spans.filter(({ start, end }) => {
        const source = text.slice(start, end);
        const quoted = text[start - 1] === '`' && text[start - 2] !== '`' && text[end] === '`';
        return (quoted ? keys : [...keys, 'error']).some((word) => source.includes(word));
    });
    if (rivals.length > 1)
        return problem('it holds more than one answer');
    const span = rivals[0] ?? spans.at(-1);
    if (!span)
        return problem('it holds no JSON answer');
    if (!standsAlone(text, span))
        return problem('its JSON is part of a sentence or a larger value');
    // JSON.parse would keep the last of two `findings` and lose the first without a word.
    if (span.repeatsKey)
        return problem('it gives one key twice');
    let json;
    try {
        json = JSON.parse(text.slice(span.start, span.end));
    }
    catch {
        // The parser's message quotes a few characters, too few for the masker to know a secret by.
        return problem('it is not valid JSON');
    }
    return format.read(json, from);
}
/**
 * Some servers leave a model's reasoning in the text, and what it drafts there is no answer. Where
 * the chat template opens the reasoning, only the closing tag is in the reply.
 */
function withoutThinking(reply) {
    let end = reply.indexOf(END_OF_THOUGHT);
    // A finding may quote the tag, and what follows it there must not pass for the answer.
    for (const span of end < 0 ? [] : (outermostObjects(reply) ?? [])) {
        const inside = span.start < end && end < span.end;
        if (inside && (0,_util_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(reply.slice(span.start, span.end))) {
            end = reply.indexOf(END_OF_THOUGHT, span.end);
        }
    }
    if (end < 0)
        return reply.trimStart().startsWith('<think>') ? '' : reply;
    return reply.slice(end + END_OF_THOUGHT.length);
}
const problem = (text) => ({ ok: false, problem: text });
/** Null if one of them never closes: whatever follows its opening is then only a part of it. */
function outermostObjects(text) {
    // A brace opens an object when a key or the end follows. `if (x) {` in a sentence does not.
    const opening = /\{\s*(?:["']|\w+\s*:|$)/g;
    const spans = [];
    for (let found = opening.exec(text); found; found = opening.exec(text)) {
        const span = objectAt(text, found.index);
        if (span === null)
            return null;
        spans.push(span);
        opening.lastIndex = span.end;
    }
    return spans;
}
function objectAt(text, start) {
    const keys = new Set();
    let repeatsKey = false;
    let lastString = '';
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const character = text[at];
        if (character === '"') {
            const opened = at++;
            while (at < text.length && text[at] !== '"')
                at += text[at] === '\\' ? 2 : 1;
            if (depth === 1)
                lastString = text.slice(opened, at);
        }
        else if (character === ':' && depth === 1 && lastString !== '') {
            repeatsKey ||= keys.has(lastString);
            keys.add(lastString);
            lastString = '';
        }
        else if (character === '{') {
            depth++;
        }
        else if (character === '}' && --depth === 0) {
            return { start, end: at + 1, repeatsKey };
        }
    }
    return null;
}
/** False for an item of a list, and for `I would say {"findings": []} if I could read it`. */
function standsAlone(text, { start, end }) {
    const before = text.slice(0, start).trimEnd();
    const after = text.slice(end);
    const nested = ['[', ',', '":'].some((mark) => before.endsWith(mark)) || /^\s*[,\]}]/.test(after);
    return !nested && /^[ \t]*(?:```|[\r\n]|$)/.test(after);
}


/***/ }),

/***/ 96594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ reviewerEnv),
/* harmony export */   Ys: () => (/* binding */ isWithheld),
/* harmony export */   _j: () => (/* binding */ silenceOfEnding),
/* harmony export */   hM: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82995);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87988);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83137);





/** Lends scratch space in the work folder, with the diff in it byte for byte, alone in its folder. */
async function withScratch(workFolder, diff, use) {
    const top = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workFolder, 'seat-'));
    const folder = async (name) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, name), { recursive: true });
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, name);
    };
    try {
        const diffPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await folder('change'), 'change.diff');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(diffPath, diff);
        return await use({ diffPath, folder });
    }
    finally {
        // What cannot be removed now goes with the work folder, and must not cost the answer.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(top, { recursive: true, force: true }).catch(() => undefined);
    }
}
const NOT_A_PROGRAM = ['ENOENT', 'ENOTDIR', 'EACCES', 'ENOEXEC'];
/** What the way that a process ended says of a missing answer; null if it exited with 0. */
function silenceOfEnding({ ending, stderr }, { name, timeout, redact }) {
    const tail = (0,_detail_js__WEBPACK_IMPORTED_MODULE_3__/* .tailOf */ .C)(stderr, redact);
    const said = tail === '' ? '' : `; stderr: ${tail}`;
    switch (ending.kind) {
        case 'not-started':
            if (ending.code === 'ENOENT')
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('not-installed', `${name} is not installed`);
            return NOT_A_PROGRAM.includes(ending.code)
                ? (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('not-installed', `${name} is not a program that can be run (${ending.code})`)
                : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${name} could not be started: ${ending.message}`);
        case 'timeout':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('timeout', `${name} did not end within ${timeout} s${said}`);
        case 'overflow':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('invalid-answer', `${name} printed more than an answer may hold`);
        case 'aborted':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('cancelled', `${name} was stopped`);
        case 'exited':
            if (ending.code === 0)
                return null;
            return ending.code === null
                ? (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${name} was killed by ${ending.signal ?? 'a signal'}${said}`)
                : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${name} ended with exit code ${ending.code}${said}`);
    }
}
const GITHUB_CREDENTIAL = /^(?:(?:COPILOT_)?(?:GITHUB|GH)_(?:ENTERPRISE_)?(?:TOKEN|PAT)|INPUT_GITHUB.TOKEN|ROLLCALL_APP_PRIVATE_KEY|ACTIONS_ID_TOKEN_REQUEST_TOKEN)$/i;
const RUNNER_OWNED = /^(?:INPUT_|ACTIONS_|ROLLCALL_APP_)/i;
/** Whether a variable could let a reviewer act on GitHub: by its name, or as a copy of one that does. */
function isWithheld(env, name) {
    if (GITHUB_CREDENTIAL.test(name) || RUNNER_OWNED.test(name))
        return true;
    const value = env[name];
    return Object.entries(env).some(([other, secret]) => Boolean(secret) && secret === value && GITHUB_CREDENTIAL.test(other));
}
/** The allow-listed environment of a reviewer's process. No manifest can name its way to a token. */
function reviewerEnv(env, names) {
    const allowed = names.filter((name) => !isWithheld(env, name));
    return (0,_system_process_js__WEBPACK_IMPORTED_MODULE_2__/* .childEnv */ .gf)(env, allowed);
}


/***/ }),

/***/ 66449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandProvider: () => (/* binding */ commandProvider),
/* harmony export */   treesStartingIn: () => (/* binding */ treesStartingIn)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82995);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87988);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39722);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96594);





/** The user's own program: one JSON request on stdin, one JSON answer on stdout. */
function commandProvider(spec, context) {
    return {
        ask(question) {
            // There is no prompt cache to warm, so no other seat should wait for this one.
            question.onReplyBegun();
            return (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .withScratch */ .hM)(context.workFolder, question.diff, async (scratch) => {
                const [root, cwd] = await Promise.all([
                    question.trees?.reviewed.snapshot() ?? scratch.folder('head'),
                    question.trees?.base.snapshot() ?? scratch.folder('base'),
                ]);
                const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R3)({
                    command: spec.command,
                    cwd,
                    env: (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewerEnv */ .$t)(context.env, ['HOME', ...spec.env]),
                    stdin: `${JSON.stringify(requestOf(question, root, scratch))}\n`,
                    timeoutMs: spec.timeout * 1000 - (question.spentMs ?? 0),
                    stdoutBytes: _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes,
                });
                const reply = replyOf(result, question, spec, context);
                if (reply.kind === 'answered')
                    return reply;
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)(reply.reason, (await unmergedScript(spec, question)) + reply.detail);
            });
        },
    };
}
/** The usual first try of a new reviewer, whose own error would not say why its file is missing. */
async function unmergedScript({ command }, { trees }) {
    for (const argument of command) {
        const path = argument.replace(/^\.\//, '');
        if ((await trees?.reviewed.read(path)) && !(await trees?.base.read(path))) {
            return `\`${path}\` is not in the base commit, where commands run: merge it first. `;
        }
    }
    return '';
}
/** For a question with no repository, whose command is to start in `folder` all the same. */
function treesStartingIn(folder) {
    const tree = {
        paths: () => Promise.resolve([]),
        read: () => Promise.resolve(null),
        search: () => Promise.resolve([]),
        snapshot: () => Promise.resolve(folder),
    };
    return { reviewed: tree, base: tree };
}
function requestOf(question, root, scratch) {
    const { task, seat, rules, brief, instruction, format, files, fields } = question;
    return {
        ...fields,
        version: 1,
        task,
        seat,
        prompt: [rules, brief, instruction].filter(Boolean).join('\n\n'),
        schema: format.schema,
        root,
        diffPath: scratch.diffPath,
        files,
    };
}
function replyOf(result, question, { command, timeout }, { redact }) {
    const name = `\`${command[0] ?? ''}\``;
    const failure = (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .silenceOfEnding */ ._j)(result, { name, timeout, redact });
    // What a process printed before we ended it may not be its last word.
    if (failure && result.ending.kind !== 'exited')
        return failure;
    // The exit code comes second: it is how most linters say that they found something.
    const answer = (0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnswer */ .JN)(result.stdout, question.format, 'command');
    if (answer.ok)
        return { kind: 'answered', answer: answer.value };
    const problem = `its output is not an answer: ${answer.problem}`;
    if (failure) {
        return result.stdout.trim() === ''
            ? failure
            : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${failure.detail}; ${problem}`);
    }
    const reason = answer.problem === _answer_js__WEBPACK_IMPORTED_MODULE_2__/* .CUT_OFF */ .Vk ? 'truncated' : 'invalid-answer';
    return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)(reason, `${name} ended normally, but ${problem}`);
}


/***/ })

};
