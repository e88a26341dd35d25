export const id = 388;
export const ids = [388,4031];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 9903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evalStyle: () => (/* binding */ evalStyle)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/assets.ts
var assets = __webpack_require__(25462);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/hash.ts
var hash = __webpack_require__(70114);
// EXTERNAL MODULE: ./src/prompts/prompts.ts
var prompts = __webpack_require__(89232);
// EXTERNAL MODULE: ./src/cli/eval/files.ts
var files = __webpack_require__(98434);
// EXTERNAL MODULE: ./src/cli/eval/output.ts
var output = __webpack_require__(78280);
// EXTERNAL MODULE: ./src/cli/eval/providers.ts
var providers = __webpack_require__(64807);
// EXTERNAL MODULE: ./src/cli/eval/style/corpus.ts
var style_corpus = __webpack_require__(50367);
// EXTERNAL MODULE: ./node_modules/@sinclair/typebox/build/esm/type/type/index.mjs + 112 modules
var type = __webpack_require__(74508);
// EXTERNAL MODULE: ./src/domain/answer.ts
var answer = __webpack_require__(98436);
// EXTERNAL MODULE: ./src/domain/schema.ts
var schema = __webpack_require__(60109);
;// CONCATENATED MODULE: ./src/cli/eval/style/result.ts


const SHIFTS = ['more', 'less', 'same'];
const Judgement = type/* Type */.ZU.Object({
    severity: (0,schema/* Enum */.gp)(SHIFTS, 'How severe the rewrite reads beside the original.'),
    actionable: type/* Type */.ZU.Boolean({ description: 'The author can act on the rewrite alone.' }),
    claimLost: type/* Type */.ZU.Boolean({ description: 'The rewrite lacks a claim of the original.' }),
    reason: type/* Type */.ZU.String({ description: 'What was lost or changed, or empty.' }),
});
/** One run's work on one comment. `gap` says why a part of it is null. */
const Attempt = type/* Type */.ZU.Object({
    text: (0,schema/* Nullable */.UX)(type/* Type */.ZU.String()),
    judgement: (0,schema/* Nullable */.UX)(Judgement),
    gap: (0,schema/* Nullable */.UX)(type/* Type */.ZU.String()),
});
/** What `--against` reads. It has no word counts: those are always made afresh. */
const EarlierResult = type/* Type */.ZU.Object({
    kind: type/* Type */.ZU.Literal('style'),
    version: type/* Type */.ZU.Literal(1),
    corpusSha256: type/* Type */.ZU.String(),
    comments: type/* Type */.ZU.Array(type/* Type */.ZU.Object({ id: type/* Type */.ZU.String(), runs: type/* Type */.ZU.Array(Attempt) })),
});

// EXTERNAL MODULE: ./src/cli/eval/style/words.ts
var style_words = __webpack_require__(92382);
;// CONCATENATED MODULE: ./src/cli/eval/style/criteria.ts






const Required = type/* Type */.ZU.Optional(type/* Type */.ZU.Literal(true));
const CONDITIONS = {
    severity: type/* Type */.ZU.Optional(type/* Type */.ZU.Array((0,schema/* Enum */.gp)(SHIFTS), { minItems: 1 })),
    actionable: Required,
    claimsKept: Required,
    noNewFolds: Required,
    keeps: type/* Type */.ZU.Optional(type/* Type */.ZU.Array(type/* Type */.ZU.String({ minLength: 1 }), { minItems: 1 })),
    maxWords: type/* Type */.ZU.Optional(type/* Type */.ZU.Integer({ minimum: 1 })),
    maxWordRatio: type/* Type */.ZU.Optional(type/* Type */.ZU.Number({ exclusiveMinimum: 0 })),
};
// Closed, since a misspelt condition would be one that always holds.
const Criterion = (0,answer.Closed)({
    name: type/* Type */.ZU.String({ minLength: 1 }),
    comments: type/* Type */.ZU.Union([type/* Type */.ZU.Array(type/* Type */.ZU.String()), (0,schema/* Enum */.gp)(['all', 'baseline'])]),
    ...CONDITIONS,
});
const CriteriaFile = type/* Type */.ZU.Object({
    version: type/* Type */.ZU.Literal(1),
    criteria: type/* Type */.ZU.Array(Criterion, { minItems: 1 }),
});
/** Refuses any criterion that could not fail. */
function parseCriteria(json, comments) {
    const { criteria } = (0,files/* parseJson */.qF)(json, CriteriaFile, 'the criteria');
    const ids = new Set(comments.map(({ id }) => id));
    for (const criterion of criteria) {
        const refuse = (problem) => (0,files/* invalid */.Gq)('the criteria', `"${criterion.name}" ${problem}`);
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
    return { name: criterion.name, verdict: verdictOf(failures, gaps), failures, gaps };
}
const verdictOf = (failures, gaps) => failures.length > 0 ? 'fail' : gaps.length > 0 ? 'incomplete' : 'pass';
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
    if (wanted.noNewFolds && (0,style_words/* countFolds */.W)(text) > (0,style_words/* countFolds */.W)(original))
        found.push('folds text away');
    const words = (0,style_words/* countWords */.r)(text);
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
    const total = (texts) => texts.reduce((sum, text) => sum + (0,style_words/* countWords */.r)(text), 0);
    const runs = (comments[0]?.runs ?? []).map((_, run) => {
        const texts = comments.map((comment) => comment.runs[run]?.text ?? null);
        return texts.every((text) => text !== null) ? total(texts) : null;
    });
    return { original: total(comments.map(({ text }) => text)), runs };
}

;// CONCATENATED MODULE: ./src/cli/eval/style/regressions.ts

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

;// CONCATENATED MODULE: ./src/cli/eval/style/render.ts

function renderStyle(result) {
    const { comments, words, rewriter, judge } = result;
    const total = (name, totals) => totals?.original
        ? [[name, totals.original, ...totals.runs.map((sum) => sum ?? 'unknown')]]
        : [];
    return [
        `Style: ${result.verdict}`,
        `Corpus ${result.corpusSha256.slice(0, 12)}, rules ${result.rulesSha256.slice(0, 12)}. ` +
            `Rewriter ${rewriter.provider}, judge ${judge.provider}. Cost ${(0,output/* dollars */.E9)(result.costUsd)}.`,
        ...(0,output/* table */.tp)([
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
        ...(0,output/* section */.uW)('Regressions', result.regressions),
        ...(0,output/* section */.uW)('Ambiguous rules', result.ambiguous.map(({ run, rule, why }) => `"${rule}" (run ${run}): ${why}`)),
        ...(0,output/* section */.uW)('Not measured', result.gaps),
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

// EXTERNAL MODULE: ./src/cli/eval/ask.ts
var ask = __webpack_require__(82716);
;// CONCATENATED MODULE: ./src/cli/eval/style/rewrite.ts





const RUNS = [1, 2];
const id = type/* Type */.ZU.String();
const rewrites = type/* Type */.ZU.Array((0,answer.Closed)({ id, text: type/* Type */.ZU.String() }));
const ambiguous = type/* Type */.ZU.Array((0,answer.Closed)({
    rule: type/* Type */.ZU.String({ description: 'The words of the rule.' }),
    why: type/* Type */.ZU.String({ description: 'The readings that it allows.' }),
}));
const rewriteFormat = (0,answer.formatOf)(type/* Type */.ZU.Object({ rewrites, ambiguous: type/* Type */.ZU.Optional(ambiguous) }), (0,answer.Closed)({ rewrites, ambiguous }));
const { reason, ...rulings } = Judgement.properties;
const judgeFormat = (0,answer.formatOf)(type/* Type */.ZU.Object({
    judgements: type/* Type */.ZU.Array(type/* Type */.ZU.Object({ id, reason: type/* Type */.ZU.Optional(reason), ...rulings })),
}), 
// The reason comes first, so that a model compares before it rules.
(0,answer.Closed)({ judgements: type/* Type */.ZU.Array((0,answer.Closed)({ id, reason, ...rulings })) }));
/** Rewrites and judges every comment twice. Neither run sees anything of the other. */
async function rewriteCorpus(trial) {
    const runs = await Promise.all(RUNS.map((run) => runOnce(trial, run)));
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
    const rewritten = await (0,ask/* askAboutEach */.U)(originals, async (batch) => {
        const reply = await rewriter.ask({
            task: 'rewrite',
            seat: `rewriter#${run}`,
            prompt: (0,assets/* readAsset */.f)('cli/eval/style/rewriter.md'),
            fields: { rules, comments: batch },
            format: rewriteFormat,
        });
        return (0,ask/* mapReply */.l)(reply, (answer) => {
            for (const found of answer.ambiguous ?? [])
                unclear.set(found.rule, { run, ...found });
            return answer.rewrites.filter(({ text }) => text.trim() !== '');
        });
    });
    const pairs = originals.flatMap(({ id, text }) => {
        const answer = rewritten.get(id);
        return answer?.kind === 'given' ? [{ id, original: text, rewrite: answer.value.text }] : [];
    });
    // The judge is not shown the rules: a loss that they allow is still a loss.
    const judged = await (0,ask/* askAboutEach */.U)(pairs, async (batch) => {
        const reply = await judge.ask({
            task: 'judge',
            seat: `judge#${run}`,
            prompt: (0,assets/* readAsset */.f)('cli/eval/style/judge.md'),
            fields: { pairs: batch },
            format: judgeFormat,
        });
        return (0,ask/* mapReply */.l)(reply, (answer) => answer.judgements);
    });
    const attempts = originals.map(({ id }) => {
        const [rewrite, ruling] = [rewritten.get(id), judged.get(id)];
        if (rewrite?.kind !== 'given') {
            return { text: null, judgement: null, gap: `the rewriter ${rewrite?.why ?? 'skipped it'}` };
        }
        const { text } = rewrite.value;
        if (ruling?.kind !== 'given') {
            return { text, judgement: null, gap: `the judge ${ruling?.why ?? 'skipped it'}` };
        }
        const { severity, actionable, claimLost, reason = '' } = ruling.value;
        return { text, judgement: { severity, actionable, claimLost, reason }, gap: null };
    });
    return { attempts, ambiguous: [...unclear.values()].sort((a, b) => (a.rule < b.rule ? -1 : 1)) };
}

;// CONCATENATED MODULE: ./src/cli/eval/style/command.ts














async function evalStyle(options, io) {
    const { rules, corpus, criteria, earlier } = readInputs(options, io.cwd);
    const folder = options.out === undefined ? null : (0,external_node_path_.resolve)(io.cwd, options.out);
    return (0,providers/* withProviders */.R)(options.manifest ?? null, io, async ({ askerOf, masker }) => {
        const rewriter = askerOf(options.provider);
        const judge = askerOf(options.judge ?? options.provider);
        if (folder !== null)
            (0,files/* makeFolder */.fc)(folder);
        io.err((0,output/* line */.n8)(`Rewriting and judging ${corpus.comments.length} comments, twice.`));
        const { comments, ambiguous } = await rewriteCorpus({ rules, ...corpus, rewriter, judge });
        const applied = criteria.map((criterion) => applyCriterion(criterion, comments));
        const regressions = earlier ? regressionsOf(comments, earlier) : [];
        const failures = [
            ...applied.flatMap(({ name, failures }) => failures.map((failure) => `${name}: ${failure}`)),
            ...regressions,
        ];
        // Every comment needs its answers, whether or not a criterion names it.
        const gaps = gapsOf(comments);
        const result = {
            kind: 'style',
            version: 1,
            verdict: verdictOf(failures, gaps),
            failures,
            gaps,
            corpusSha256: corpus.sha256,
            rulesSha256: (0,hash/* sha256 */.s)(rules),
            criteriaSha256: (0,hash/* sha256 */.s)(JSON.stringify(criteria)),
            rewriter: { provider: rewriter.name, model: rewriter.model },
            judge: { provider: judge.name, model: judge.model },
            costUsd: (0,output/* totalCost */.cv)([rewriter.costUsd(), judge.costUsd()]),
            words: {
                all: wordTotals(comments),
                baseline: baselineWords(comments),
                earlierBaseline: earlier && baselineWords(earlier),
            },
            criteria: applied,
            regressions,
            ambiguous,
            comments: comments.map((comment) => ({ ...comment, words: wordTotals([comment]) })),
        };
        return (0,output/* deliver */.cK)(masker.maskAll(result), renderStyle, { folder, format: options.format }, io);
    });
}
const baselineWords = (comments) => wordTotals(comments.filter(({ baseline }) => baseline));
/** Everything is read and checked before a provider is asked, the criteria above all. */
function readInputs(options, cwd) {
    const given = (path, what) => path === undefined ? null : (0,files/* readText */.yR)((0,external_node_path_.resolve)(cwd, path), what);
    if (options.corpus !== undefined && options.criteria === undefined) {
        throw new errors/* CouldNotRun */.o('The built-in criteria name comments of the built-in corpus. Give --criteria with --corpus.');
    }
    const rules = given(options.rules, 'the rules') ?? (0,prompts/* builtinPrompt */.w)('style');
    if (rules.trim() === '')
        throw (0,files/* invalid */.Gq)('the rules', 'the file is empty');
    const corpus = (0,style_corpus/* parseCorpus */.i)(given(options.corpus, 'the corpus') ?? (0,assets/* readAsset */.f)('cli/eval/style/corpus.json'));
    const criteria = parseCriteria(given(options.criteria, 'the criteria') ?? (0,assets/* readAsset */.f)('cli/eval/style/criteria.json'), corpus.comments);
    const earlier = options.against === undefined ? null : readEarlier((0,external_node_path_.resolve)(cwd, options.against), corpus);
    return { rules, corpus, criteria, earlier };
}
function readEarlier(path, corpus) {
    const what = 'the earlier result';
    const earlier = (0,files/* readJson */.Vh)(path, EarlierResult, what);
    if (earlier.corpusSha256 !== corpus.sha256) {
        throw (0,files/* invalid */.Gq)(what, 'it is of another corpus. Run the earlier rules on this one');
    }
    return corpus.comments.map((comment, index) => {
        const runs = earlier.comments[index]?.runs ?? [];
        if (runs.length === 0 || runs.some(({ judgement }) => judgement === null)) {
            throw (0,files/* invalid */.Gq)(what, `it has no judgement of "${comment.id}". Run the earlier rules again`);
        }
        return { ...comment, runs };
    });
}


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


/***/ }),

/***/ 25641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseHunks),
/* harmony export */   J: () => (/* binding */ splitPatch)
/* harmony export */ });
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** The hunks of one file's patch, with git's header or, as GitHub gives it, without. */
function parseHunks(patch) {
    return sectionsOf(patch)
        .flatMap((section) => section.hunks)
        .map(({ baseStart, baseCount, headStart, headCount, body }) => ({
        baseStart,
        baseCount,
        headStart,
        headCount,
        // Some tools strip the blank that marks an empty line of context.
        lines: body.filter((line) => !isNote(line)).map((line) => line || ' '),
    }));
}
/**
 * Cuts one file's patch into patches of at most `maxBytes`: between hunks where it can, else inside
 * one. Every part has the file header and true line numbers. Null if a single line cannot fit.
 */
function splitPatch(patch, maxBytes) {
    if (patch.length <= maxBytes)
        return [patch];
    const parts = [];
    // Latin-1 maps bytes to characters one to one: lengths are sizes, and no byte is altered.
    for (const section of sectionsOf(patch.toString('latin1'))) {
        const header = joinLines(section.header);
        const room = maxBytes - header.length;
        if (room < 0)
            return null;
        let filled = '';
        for (const hunk of section.hunks) {
            const pieces = cutHunk(hunk, room);
            if (!pieces)
                return null;
            for (const piece of pieces) {
                if (filled.length + piece.length > room) {
                    parts.push(Buffer.from(header + filled, 'latin1'));
                    filled = '';
                }
                filled += piece;
            }
        }
        parts.push(Buffer.from(header + filled, 'latin1'));
    }
    return parts;
}
function sectionsOf(patch) {
    const lines = patch.split('\n');
    if (lines.at(-1) === '')
        lines.pop();
    let section = { header: [], hunks: [] };
    const sections = [section];
    let hunk = null;
    // The counts say where a hunk ends, so content that looks like a header stays content.
    let baseLeft = 0;
    let headLeft = 0;
    for (const line of lines) {
        if (hunk && (isNote(line) || fits(line, baseLeft, headLeft))) {
            hunk.body.push(line);
            baseLeft -= onBase(line);
            headLeft -= onHead(line);
            continue;
        }
        hunk = openHunk(line);
        if (hunk) {
            section.hunks.push(hunk);
            baseLeft = hunk.baseCount;
            headLeft = hunk.headCount;
        }
        else if (section.hunks.length > 0 || (section.header.length > 0 && opensSection(line))) {
            section = { header: [line], hunks: [] };
            sections.push(section);
        }
        else {
            section.header.push(line);
        }
    }
    return sections;
}
function openHunk(line) {
    const match = HUNK_HEADER.exec(line);
    return (match && {
        baseStart: Number(match[1]),
        baseCount: Number(match[2] ?? 1),
        headStart: Number(match[3]),
        headCount: Number(match[4] ?? 1),
        heading: line.slice(match[0].length),
        body: [],
    });
}
const opensSection = (line) => line.startsWith('diff --git ');
const isNote = (line) => line.startsWith('\\');
const isContext = (line) => line === '' || line.startsWith(' ');
const onBase = (line) => (isContext(line) || line.startsWith('-') ? 1 : 0);
const onHead = (line) => (isContext(line) || line.startsWith('+') ? 1 : 0);
const fits = (line, baseLeft, headLeft) => onBase(line) + onHead(line) > 0 && onBase(line) <= baseLeft && onHead(line) <= headLeft;
/** The hunk as texts of at most `room` characters, each a hunk of its own. */
function cutHunk(hunk, room) {
    const whole = headerOf(hunk) + joinLines(hunk.body);
    if (whole.length <= room)
        return [whole];
    const pieces = [];
    // A side with no lines names the line before it; these count the lines before the piece.
    let baseBefore = hunk.baseStart - Math.min(hunk.baseCount, 1);
    let headBefore = hunk.headStart - Math.min(hunk.headCount, 1);
    let piece = { base: 0, head: 0, text: '' };
    const headerFor = ({ base, head }) => headerOf({
        baseStart: baseBefore + Math.min(base, 1),
        baseCount: base,
        headStart: headBefore + Math.min(head, 1),
        headCount: head,
        heading: '',
    });
    const overflows = (next) => headerFor(next).length + next.text.length > room;
    for (const line of withNotesAttached(hunk.body)) {
        const alone = { base: onBase(line), head: onHead(line), text: `${line}\n` };
        const grown = {
            base: piece.base + alone.base,
            head: piece.head + alone.head,
            text: piece.text + alone.text,
        };
        if (!overflows(grown)) {
            piece = grown;
            continue;
        }
        pieces.push(headerFor(piece) + piece.text);
        baseBefore += piece.base;
        headBefore += piece.head;
        if (overflows(alone))
            return null;
        piece = alone;
    }
    return overflows(piece) ? null : [...pieces, headerFor(piece) + piece.text];
}
// "\ No newline at end of file" means nothing apart from the line before it.
function withNotesAttached(body) {
    const lines = [];
    for (const line of body) {
        const previous = isNote(line) ? lines.pop() : undefined;
        lines.push(previous === undefined ? line : `${previous || ' '}\n${line}`);
    }
    return lines;
}
function headerOf(hunk) {
    const span = (start, count) => (count === 1 ? start : `${start},${count}`);
    const base = span(hunk.baseStart, hunk.baseCount);
    return `@@ -${base} +${span(hunk.headStart, hunk.headCount)} @@${hunk.heading}\n`;
}
const joinLines = (lines) => lines.map((line) => `${line}\n`).join('');


/***/ }),

/***/ 35457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   Je: () => (/* binding */ PLACEMENTS),
/* harmony export */   SB: () => (/* binding */ CODE_GONE),
/* harmony export */   ei: () => (/* binding */ WITNESS_KINDS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   vc: () => (/* binding */ Act),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* unused harmony exports RULINGS, REFUSALS, Witness, Claim, Source, Tracking */
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60109);


/** Gravest first. */
const SEVERITIES = ['red', 'amber', 'nit'];
const SIDES = ['head', 'base'];
const WITNESS_KINDS = [
    'trace',
    'caller-census',
    'adapter-count',
    'test-reach',
    'quoted-authority',
];
const RULINGS = ['admit', 'demote', 'lead', 'reject', 'fixed', 'unruled'];
const PLACEMENTS = ['inline', 'summary', 'already-posted', 'withheld'];
const REFUSALS = [
    'whole-file',
    'file-not-in-diff',
    'outside-diff',
    'quote-not-found',
    'no-patch',
    'head-moved',
    'over-limit',
    'rejected-by-github',
];
/** The reason of a `fixed` ruling that code made. State markers store it, so it cannot be reworded. */
const CODE_GONE = 'The code that it was about has gone.';
const Line = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1 });
const Witness = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    kind: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(WITNESS_KINDS),
    subject: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    detail: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    anchors: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ path: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), line: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer() })),
});
/** A finding as one seat gave it, with everything optional filled in. */
const Claim = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    path: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    startLine: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Line),
    endLine: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Line),
    side: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SIDES),
    quote: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    severity: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SEVERITIES),
    category: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    title: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    body: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    suggestion: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    witness: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Witness),
    reference: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'An item of the brief, by its number.' })),
});
const Source = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    seat: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    index: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 0, description: "The finding's place in that seat's answer." }),
    // A wrong merge would hide a finding, so each source keeps its own words.
    severity: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SEVERITIES),
    title: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    body: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
});
/** A person's act: a dismissal or an override. */
const Act = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ by: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String() });
/** What lets a later run find this finding again and tell whether its code has changed. */
const Tracking = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    quote: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['found', 'ambiguous', 'not-found', 'none']),
    gone: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean({ description: 'The code that it is about has since gone.' })),
    fingerprint: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'Of the code, ignoring white space.' })),
    basePath: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: "The file's name at the merge base." })),
    fileHash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    changeHash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'The change on which it was found or last ruled.' }),
});
const Finding = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ pattern: '^[0-9a-f]{8}$' }),
    ...Claim.properties,
    origin: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['model', 'tool'], 'Checks and SARIF reports are tools, admitted as they are.'),
    sources: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Source),
    foundBy: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), { description: 'Seats, in this run or an earlier one.' }),
    agreement: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1 }),
    carried: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean({ description: 'An earlier run found it first.' }),
    evidence: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ holds: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean(), text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String() }), {
        description: 'What code found when it looked up the witness and the reference.',
    }),
    ruling: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(RULINGS),
    rulingReason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    dismissed: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Act),
    placement: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(PLACEMENTS),
    refusal: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)((0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REFUSALS)),
    anchor: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ startLine: Line, endLine: Line, side: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SIDES), suggests: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean() }, { description: 'Where the inline comment goes, and whether it may offer the suggestion.' })),
    threadUrl: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    excerpt: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ line: Line, mark: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)([' ', '+', '-']), text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String() }), { description: 'Its lines and a few around them, from its side of the change.' }),
    tracking: Tracking,
});


/***/ }),

/***/ 70114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
/** A 128-bit hash of several parts. Each is prefixed by its length, so no two lists collide. */
function digest(...parts) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts)
        hash.update(`${Buffer.byteLength(part)}:`).update(part);
    return hash.digest('hex').slice(0, 32);
}


/***/ }),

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

/***/ 45079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** Defers work until its result is first wanted, and never repeats it. */
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}


/***/ }),

/***/ 60109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: () => (/* binding */ Nullable),
/* harmony export */   gp: () => (/* binding */ Enum),
/* harmony export */   w1: () => (/* binding */ checker)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _validators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1477);


const Enum = (values, description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Unsafe({ type: 'string', enum: values, ...(description && { description }) });
const Nullable = (schema) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Union([schema, _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Null()]);
/** A validator that reports the first problem in words. */
function checker(schema) {
    const compiled = (0,_validators_js__WEBPACK_IMPORTED_MODULE_0__/* .validatorOf */ .q)(schema);
    return (value) => {
        const validate = compiled();
        return validate(value)
            ? { ok: true, value }
            : { ok: false, problem: describe(validate.errors?.[0]) };
    };
}
function describe(error) {
    const allowed = error?.params.allowedValues;
    const choices = Array.isArray(allowed) ? ` (${allowed.join(', ')})` : '';
    return `${error?.instancePath || 'the top level'} ${error?.message ?? 'is not valid'}${choices}`;
}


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

/***/ 1477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ declared),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45079);
/* harmony import */ var _precompiled_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28534);




// Our schemas are checked by the tests; skipping that here halves the time to compile one.
const QUICK = { validateSchema: false, meta: false, code: { optimize: false } };
/** Every validator that a loaded module has declared, for the bundle to compile beforehand. */
const declared = [];
/** Compiling takes a tenth of a short run, so it is done on first use, and only if need be. */
function validatorOf(schema, more = {}) {
    const options = { ...QUICK, ...more };
    // Named by content, so one that is out of date is never found.
    const name = () => (0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(JSON.stringify([schema, options]));
    declared.push({ name, schema, options });
    return (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => (0,_precompiled_js__WEBPACK_IMPORTED_MODULE_2__/* .precompiled */ .t)(name()) ?? new ajv__WEBPACK_IMPORTED_MODULE_3__.Ajv(options).compile(schema));
}


/***/ }),

/***/ 76737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Budget)
/* harmony export */ });
const UNITS = ['usd', 'tokens'];
/** A question costs more than its first request: tool calls resend it, and the answer is dear. */
const EXPECTED_MULTIPLE = 3;
/** A provider that is slower than this to show a cost is trusted to its estimate. */
const LONGEST_WAIT_FOR_A_COST_MS = 30_000;
/**
 * Admits a question only while what is spent, what open questions are expected to cost, and its
 * own cost all fit. Cost is known only afterwards, so requests under way can still overshoot.
 */
class Budget {
    limits;
    spent = { usd: 0, tokens: 0 };
    /** Each provider's dearest question so far. Until it has one, its questions go one at a time. */
    dearest = new Map();
    open = new Set();
    waiting = [];
    constructor(limits) {
        this.limits = limits;
    }
    /** Waits for room. Null when even `least`, the question's input alone, can no longer be paid. */
    async admit(provider, least) {
        const account = { provider, least, paid: { usd: 0, tokens: 0 } };
        // A spent dollar budget does not bind a provider that costs nothing.
        const binding = UNITS.filter((unit) => least[unit] > 0 && this.limits[unit] < Infinity);
        for (;;) {
            if (binding.some((unit) => this.spent[unit] + least[unit] > this.limits[unit]))
                return null;
            if (binding.every((unit) => this.hasRoomFor(account, unit)))
                return this.issue(account);
            await new Promise((resolve) => this.waiting.push(resolve));
        }
    }
    hasRoomFor(newcomer, unit) {
        const others = [...this.open].filter(({ least }) => least[unit] > 0);
        if (others.length === 0)
            return true;
        if (others.some(({ provider }) => provider === newcomer.provider && !this.dearest.has(provider))) {
            return false;
        }
        const expected = [...others, newcomer].map(({ provider, least, paid }) => {
            const whole = Math.max(least[unit] * EXPECTED_MULTIPLE, this.dearest.get(provider)?.[unit] ?? 0);
            return Math.max(0, whole - paid[unit]);
        });
        return expected.reduce((a, b) => a + b, this.spent[unit]) <= this.limits[unit];
    }
    issue(account) {
        const { provider, paid } = account;
        const measure = () => {
            const { usd = 0, tokens = 0 } = this.dearest.get(provider) ?? {};
            this.dearest.set(provider, {
                usd: Math.max(usd, paid.usd),
                tokens: Math.max(tokens, paid.tokens),
            });
            for (const resolve of this.waiting.splice(0))
                resolve();
        };
        const patience = setTimeout(measure, LONGEST_WAIT_FOR_A_COST_MS).unref();
        this.open.add(account);
        return {
            charge: (spend) => {
                for (const unit of UNITS) {
                    paid[unit] += spend[unit];
                    this.spent[unit] += spend[unit];
                }
                measure();
                return UNITS.every((unit) => spend[unit] === 0 || this.spent[unit] < this.limits[unit]);
            },
            close: () => {
                clearTimeout(patience);
                this.open.delete(account);
                measure();
            },
        };
    }
}


/***/ }),

/***/ 71041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ dollarsOf),
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   Rl: () => (/* binding */ sumUsage),
/* harmony export */   jz: () => (/* binding */ NO_TOKENS),
/* harmony export */   xp: () => (/* binding */ isFree)
/* harmony export */ });
const NO_TOKENS = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
const KINDS = ['input', 'cacheRead', 'cacheWrite', 'output'];
const isFree = ({ type }) => type === 'command' || type === 'none';
const totalTokens = (tokens) => KINDS.reduce((sum, kind) => sum + tokens[kind], 0);
/** The manifest's price comes before the provider's own figure. Null when neither is known. */
function dollarsOf({ price }, { tokens, usd }) {
    if (price && KINDS.every((kind) => price[kind] === 0))
        return 0;
    if (!price || !tokens)
        return usd;
    return KINDS.reduce((sum, kind) => sum + tokens[kind] * price[kind], 0) / 1e6;
}
/** One unknown price makes the sum unknown: it must not read as less than was spent. */
function sumUsage(usages) {
    const counted = usages.flatMap(({ tokens }) => tokens ?? []);
    const sum = (kind) => counted.reduce((total, tokens) => total + tokens[kind], 0);
    return {
        tokens: counted.length === 0
            ? null
            : Object.fromEntries(KINDS.map((kind) => [kind, sum(kind)])),
        usd: usages.reduce((total, { usd }) => (total === null || usd === null ? null : total + usd), 0),
    };
}


/***/ }),

/***/ 65537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ Dispatcher)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52359);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82995);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71041);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89748);
/* harmony import */ var _seat_clock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7962);







/** Past this, waiting for a cache costs more time than it saves money. */
const LONGEST_WAIT_FOR_LEADER_MS = 60_000;
/** Decides when each question is put: within the budget and the cap, and behind its leader. */
class Dispatcher {
    create;
    budget;
    lanes = new Map();
    leaders = new Map();
    constructor(create, budget) {
        this.create = create;
        this.budget = budget;
    }
    async ask(spec, asking, onStart) {
        const laneKey = JSON.stringify(spec);
        const lane = this.lanes.get(laneKey) ?? {
            provider: this.create(spec),
            limit: (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(spec.concurrency),
        };
        this.lanes.set(laneKey, lane);
        // Cold parallel requests all miss the prompt cache, so the first with a prefix goes alone.
        let releaseFollowers = () => undefined;
        if (_domain_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .HTTP_TYPES */ .$q.includes(spec.type)) {
            const prefix = (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(laneKey, asking.task, asking.rules, asking.brief, asking.diff);
            const leader = this.leaders.get(prefix);
            if (leader)
                await leader;
            else
                this.leaders.set(prefix, new Promise((resolve) => (releaseFollowers = resolve)));
        }
        let timer;
        try {
            return await lane.limit(() => this.pay(spec, asking, async (onUsage) => {
                const { clock = new _seat_clock_js__WEBPACK_IMPORTED_MODULE_5__/* .SeatClock */ .y() } = asking;
                const { spentMs } = clock;
                if (spentMs >= spec.timeout * 1000)
                    return null;
                onStart();
                timer = setTimeout(releaseFollowers, LONGEST_WAIT_FOR_LEADER_MS);
                const question = { ...asking, spentMs, onUsage, onReplyBegun: releaseFollowers };
                return clock.during(() => lane.provider.ask(question));
            }));
        }
        finally {
            clearTimeout(timer);
            releaseFollowers();
        }
    }
    /** `put` gives null if the seat's time is up, and nothing was sent. */
    async pay(spec, { rules, brief, instruction, diff }, put) {
        const late = (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_6__/* .silence */ .a)('timeout', `its parts took more than ${spec.timeout} s together`);
        if ((0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .isFree */ .xp)(spec))
            return { reply: (await put(() => true)) ?? late, usage: (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .sumUsage */ .Rl)([]) };
        const input = (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateTokens */ .bP)(Buffer.byteLength(rules + brief + instruction), diff.length);
        const least = {
            tokens: input,
            usd: (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsOf */ .Bg)(spec, { tokens: { ..._cost_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TOKENS */ .jz, input }, usd: null }) ?? 0,
        };
        const ticket = await this.budget.admit(JSON.stringify(spec), least);
        if (!ticket) {
            const detail = `what is left of the budget does not cover about ${input} input tokens`;
            return { reply: (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_6__/* .silence */ .a)('budget', detail), usage: (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .sumUsage */ .Rl)([]) };
        }
        const usages = [];
        const onUsage = (usage) => {
            const usd = (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsOf */ .Bg)(spec, usage);
            usages.push({ tokens: usage.tokens, usd });
            // A server that reports no usage must not get round the budget.
            const tokens = usage.tokens ? (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .totalTokens */ .RP)(usage.tokens) : least.tokens;
            return ticket.charge({ usd: usd ?? least.usd, tokens });
        };
        try {
            const reply = await put(onUsage);
            if (!reply)
                return { reply: late, usage: (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .sumUsage */ .Rl)([]) };
            // A request that was never answered may be billed all the same.
            const billed = reply.kind === 'answered' || reply.reason === 'timeout';
            if (billed && usages.length === 0)
                onUsage({ tokens: null, usd: null });
            return { reply, usage: (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .sumUsage */ .Rl)(usages) };
        }
        finally {
            ticket.close();
        }
    }
}


/***/ }),

/***/ 89748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D1: () => (/* binding */ splitIntoParts),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   f5: () => (/* binding */ diffRoom),
/* harmony export */   n_: () => (/* binding */ diffOf),
/* harmony export */   yW: () => (/* binding */ briefRoom)
/* harmony export */ });
/* harmony import */ var _domain_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25641);

/** Code runs to three or four bytes a token and prose to four or five; these are the safe ends. */
const BYTES_PER_TOKEN = { code: 3, prose: 4 };
/** Of what the prose leaves. The rest is for what the tools return, and for the answer. */
const DIFF_SHARE = 0.75;
const BRIEF_SHARE = 0.15;
const MOST_BRIEF_CHARACTERS = 120_000;
/** The answer's schema, the tools' descriptions, and a part's own instructions. */
const OVERHEAD_BYTES = 3500;
const estimateTokens = (proseBytes, codeBytes) => Math.ceil((proseBytes + OVERHEAD_BYTES) / BYTES_PER_TOKEN.prose + codeBytes / BYTES_PER_TOKEN.code);
const briefRoom = ({ contextTokens }) => Math.min(MOST_BRIEF_CHARACTERS, (contextTokens ?? Infinity) * BRIEF_SHARE * BYTES_PER_TOKEN.code);
/** How many bytes of diff fit in one request beside `proseBytes` of rules, brief and lens. */
const diffRoom = ({ contextTokens }, proseBytes) => Math.floor(((contextTokens ?? Infinity) - estimateTokens(proseBytes, 0)) *
    DIFF_SHARE *
    BYTES_PER_TOKEN.code);
const diffOf = (files) => Buffer.concat(files.map(({ patch }) => patch));
/** Packs patches into parts of at most `room` bytes, by file and then by hunk. Nothing is clipped. */
function splitIntoParts(files, room) {
    const packed = [];
    const tooLarge = [];
    for (const { path, patch } of files) {
        if (patch.length === 0)
            continue;
        const pieces = patch.length <= room ? [patch] : room > 0 ? (0,_domain_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .splitPatch */ .J)(patch, room) : null;
        if (pieces === null)
            tooLarge.push(path);
        for (const piece of pieces ?? []) {
            let part = packed.at(-1);
            if (!part || part.bytes + piece.length > room) {
                packed.push((part = { pieces: [], paths: new Set(), bytes: 0 }));
            }
            part.pieces.push(piece);
            part.paths.add(path);
            part.bytes += piece.length;
        }
    }
    const parts = packed.map(({ pieces, paths }) => ({
        diff: Buffer.concat(pieces),
        paths: [...paths],
    }));
    return { parts, tooLarge };
}


/***/ }),

/***/ 7962:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ SeatClock)
/* harmony export */ });
/** The time in which a seat has had a question under way. Waiting behind other seats is free. */
class SeatClock {
    underWay = 0;
    since = 0;
    earlierMs = 0;
    get spentMs() {
        return this.earlierMs + (this.underWay > 0 ? performance.now() - this.since : 0);
    }
    async during(work) {
        if (this.underWay++ === 0)
            this.since = performance.now();
        try {
            return await work();
        }
        finally {
            if (--this.underWay === 0)
                this.earlierMs += performance.now() - this.since;
        }
    }
}


/***/ }),

/***/ 89232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ builtinPrompt)
/* harmony export */ });
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25462);
/* harmony import */ var _manifest_lenses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28573);


const TASK_PROMPTS = ['rules', 'style', 'validator', 'ask'];
/** The text of a lens, or of `rules`, `style`, `validator` or `ask`. */
function builtinPrompt(name) {
    if (_manifest_lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .LENSES */ .rZ.includes(name))
        return (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readAsset */ .f)(`prompts/lenses/${name}.md`);
    if (TASK_PROMPTS.includes(name))
        return (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readAsset */ .f)(`prompts/${name}.md`);
    throw new Error(`There is no built-in prompt named "${name}".`);
}


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ markdownCode),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   UZ: () => (/* binding */ markdownCell),
/* harmony export */   iB: () => (/* binding */ markdownLine),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   p0: () => (/* binding */ markdownFence),
/* harmony export */   p7: () => (/* binding */ markdownText),
/* harmony export */   t0: () => (/* binding */ defused),
/* harmony export */   terminalText: () => (/* binding */ terminalText)
/* harmony export */ });
// Outside text stays text. For Markdown we parse a small subset ourselves (code, paragraphs, simple
// lists) and write it out again in a form that every renderer reads alike; the rest is literal.
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Emoji and some scripts need a joiner or a selector. After anything else it can only deceive. */
const NEEDED = /(?<=(?![ -~]|\p{Default_Ignorable_Code_Point})[\p{L}\p{M}\p{S}]\ufe0f?)(?:\u200c|\u200d|\ufe0e|\ufe0f)/uy;
/** Control, bidirectional and invisible characters are spelled out; line feeds and tabs stay. */
function terminalText(text) {
    return text.replace(/\r\n/g, '\n').replace(UNSEEN, (character, at, whole) => {
        NEEDED.lastIndex = at;
        if (NEEDED.test(whole))
            return character;
        const code = (character.codePointAt(0) ?? 0).toString(16);
        return code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`;
    });
}
/** Breaks both forms of workflow command, and touches nothing else. */
const withoutCommands = (text) => text.replace(/^([^\S\r\n\u2028\u2029]*)::/gm, '$1: :').replaceAll('##[', '## [');
const logText = (text) => withoutCommands(terminalText(text));
/** What must not stand even inside code: our marker, and more backticks than GitHub can count. */
const defused = (text) => terminalText(text)
    .replace(/<!--(?=\s*rollcall)/gi, '<! --')
    .replace(/`{40}(?=`)/g, '$& ');
const backtickRuns = (text) => new Set(text.match(/`+/g)?.map((run) => run.length));
/** One code span, on one line, with its backticks. */
function markdownCode(text) {
    const code = defused(text).replaceAll('\n', '\\n') || ' ';
    const taken = backtickRuns(code);
    let length = 1;
    while (taken.has(length))
        length++;
    const ticks = '`'.repeat(length);
    const pad = /^[` ]|[` ]$/.test(code) && /[^ ]/.test(code) ? ' ' : '';
    return ticks + pad + code + pad + ticks;
}
/** A fenced block that nothing in `code` can close. `info` is trusted. */
function markdownFence(code, info = '') {
    const safe = defused(code);
    const fence = '`'.repeat(Math.max(2, ...backtickRuns(safe)) + 1);
    return `${fence}${info}\n${safe}\n${fence}`;
}
function splitAtCodeSpans(line) {
    const runs = [...line.matchAll(/`+/g)];
    const closers = new Map();
    const nextOfLength = new Map();
    for (const { 0: ticks, index } of runs.toReversed()) {
        const closer = nextOfLength.get(ticks.length);
        if (closer !== undefined)
            closers.set(index, closer);
        nextOfLength.set(ticks.length, index);
    }
    const pieces = [];
    let done = 0;
    for (const { 0: ticks, index } of runs) {
        const closer = closers.get(index);
        if (index < done || closer === undefined)
            continue;
        const inner = line.slice(index + ticks.length, closer);
        const padded = inner.startsWith(' ') && inner.endsWith(' ') && /[^ ]/.test(inner);
        pieces.push({ code: false, text: line.slice(done, index) }, { code: true, text: padded ? inner.slice(1, -1) : inner });
        done = closer + ticks.length;
    }
    pieces.push({ code: false, text: line.slice(done) });
    return pieces;
}
// GitHub finds mentions, references, addresses and mathematics after it has rendered the Markdown,
// so a backslash does not stop them. It leaves code alone.
const LIVE_WORD = /@.|#\d|\bgh-\d|_gh-\d|:\/\/|www\.|\$(?!\d)|^\/review\b/i;
function splitAtLiveWords(text) {
    const pieces = [];
    let done = 0;
    for (const { 0: word, index } of text.matchAll(/[^\s()[\]<>"'*,;]+/g)) {
        if (!LIVE_WORD.test(word))
            continue;
        let end = index + word.length;
        while ('.:!?'.includes(text.charAt(end - 1)))
            end--;
        pieces.push({ code: false, text: text.slice(done, index) }, { code: true, text: text.slice(index, end) });
        done = end;
    }
    pieces.push({ code: false, text: text.slice(done) });
    return pieces;
}
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const SPECIAL = /\*+|_+|~+|[`|]|\\(?![ \p{L}\p{N}])|(?<=\])\(|(?<=!)\[|<(?!=? )|&(?=#?\w{1,32};)/gu;
/** Escapes only what could take effect where it stands. */
function literal(text) {
    return text.replace(SPECIAL, (found, at) => {
        if (found === '<')
            return '&lt;';
        if (found === '&')
            return '&amp;';
        const before = text.charAt(at - 1);
        const after = text.charAt(at + found.length);
        const inert = (found.startsWith('_') && WORD_CHARACTER.test(before) && WORD_CHARACTER.test(after)) ||
            (found.startsWith('*') && before === ' ' && after === ' ') ||
            (found.startsWith('~') && before === ' ');
        return inert ? found : found.replace(/./g, '\\$&');
    });
}
/** One trimmed, defused line, which opens no block even at the start of a line. */
function inline(line) {
    const pieces = [];
    for (const outer of splitAtCodeSpans(line)) {
        for (const piece of outer.code ? [outer] : splitAtLiveWords(outer.text)) {
            const last = pieces.at(-1);
            // Two spans side by side would run their backticks together.
            if (last?.code && piece.code)
                last.text += piece.text;
            else if (piece.text !== '')
                pieces.push(piece);
        }
    }
    return pieces
        .map(({ code, text }) => (code ? markdownCode(text) : literal(text)))
        .join('')
        .replace(/^(?=[>[]|#{1,6}(?:\s|$)|[-+]\s|[-+=:][-=:\s]*$)/, '\\')
        .replace(/^(\d{1,9})(?=[.)](?:\s|$))/, '$1\\');
}
/** Outside text on one line. Keep a space between it and any code span or bracket of ours. */
const markdownLine = (text) => inline(defused(text.replace(/[ \t\r\n]+/g, ' ')).trim());
/** For a table, where a bar ends the cell even inside code. */
const markdownCell = (text) => markdownLine(text).replace(/(?<!\\)\|/g, '\\|');
/** GitHub draws these, or offers to commit them, instead of showing them. */
const ACTIVE_LANGUAGE = /^(?:suggestion|mermaid|mmd|math|geojson|topojson|stl)/i;
function openingFence(line) {
    const [whole, indent = '', fence = ''] = /^([ \t]*)(`{3,}|~{3,})/.exec(line) ?? [];
    if (whole === undefined)
        return null;
    const info = line.slice(whole.length).trim();
    if (info.includes('`'))
        return null;
    const language = /^[\w+#-]{1,20}$/.test(info) && !ACTIVE_LANGUAGE.test(info) ? info : '';
    return { indent, fence, language, lines: [] };
}
function proseLine(line) {
    const [item, indent = '', bullet = ''] = /^([ \t]*)([-*+]|\d{1,9}[.)]) +(?=\S)/.exec(line) ?? [];
    if (item === undefined)
        return inline(line.trim());
    // Four spaces would make it a code block.
    return `${' '.repeat(Math.min(indent.length, 3))}${bullet} ${inline(line.slice(item.length).trim())}`;
}
/** Outside text as whole blocks. Keep a blank line on both sides of it. */
function markdownText(text) {
    const written = [];
    let open = null;
    for (const line of defused(text).trim().split('\n')) {
        if (open === null) {
            open = openingFence(line);
            if (open === null)
                written.push(proseLine(line));
        }
        else if (line.trim().startsWith(open.fence) && /^(?:`+|~+)$/.test(line.trim())) {
            written.push(markdownFence(open.lines.join('\n'), open.language));
            open = null;
        }
        else {
            open.lines.push(line.startsWith(open.indent) ? line.slice(open.indent.length) : line);
        }
    }
    if (open !== null)
        written.push(markdownFence(open.lines.join('\n'), open.language));
    return written.join('\n');
}


/***/ }),

/***/ 69488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aD: () => (/* binding */ createMasker),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
/* harmony import */ var _secret_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91299);


const MASK = '***';
/** Shorter values occur in ordinary text by chance. */
const SHORTEST_VALUE = 8;
/** Longer than the prefixes that all of a vendor's keys share. */
const SHORTEST_FRAGMENT = 16;
/** The value as it reads inside longer base64, such as a Basic header, at each of three offsets. */
function base64Forms(value) {
    const embedded = [0, 1, 2].map((offset) => {
        const bytes = Buffer.from(' '.repeat(offset) + value);
        const end = Math.floor((bytes.length * 4) / 3);
        return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), end);
    });
    return [Buffer.from(value).toString('base64'), ...embedded].flatMap((form) => [
        form,
        form.replaceAll('+', '-').replaceAll('/', '_'),
    ]);
}
function formsOf(value) {
    const json = JSON.stringify(value).slice(1, -1);
    return [
        value,
        json,
        json.replaceAll('/', '\\/'),
        // The round trip mends half a surrogate pair, on which the encoder would throw.
        encodeURIComponent(Buffer.from(value).toString()),
        new URLSearchParams({ '': value }).toString().slice(1),
        ...base64Forms(value),
        ...value.split(/[\r\n]|\\n/).map((line) => line.trim()),
    ];
}
const reversed = (text) => Buffer.from(text, 'utf16le').reverse().swap16().toString('utf16le');
/** A rolling hash: each character is shifted out after eight more. */
const roll = (hash, code) => ((hash << 4) ^ code) & 0x3fffffff;
/** Finds where a text holds a whole form or a long start of one, in one pass for all forms. */
function startFinder(forms) {
    const sorted = [...forms].sort();
    const openings = new Set();
    for (const form of sorted) {
        let hash = 0;
        for (let at = 0; at < SHORTEST_VALUE; at++)
            hash = roll(hash, form.charCodeAt(at));
        openings.add(hash);
    }
    function matchLength(rest) {
        // The form that shares the longest start with `rest` is next to it in sorted order.
        let low = 0;
        for (let high = sorted.length; low < high;) {
            const middle = (low + high) >> 1;
            if ((sorted[middle] ?? '') < rest)
                low = middle + 1;
            else
                high = middle;
        }
        let length = 0;
        for (const form of [sorted[low - 1] ?? '', sorted[low] ?? '']) {
            let shared = 0;
            while (shared < form.length && form[shared] === rest[shared])
                shared++;
            if (shared > length)
                length = shared;
        }
        if (length >= SHORTEST_FRAGMENT)
            return length;
        while (length >= SHORTEST_VALUE && !forms.has(rest.slice(0, length)))
            length--;
        return length >= SHORTEST_VALUE ? length : 0;
    }
    return (text) => {
        const spans = [];
        let hash = 0;
        let next = 0;
        for (let at = 0; at < text.length; at++) {
            hash = roll(hash, text.charCodeAt(at));
            const start = at + 1 - SHORTEST_VALUE;
            if (start < next || !openings.has(hash))
                continue;
            const length = matchLength(text.slice(start));
            if (length > 0)
                spans.push([start, start + length]);
            // A value that overlaps this one by more is found from its end.
            next = start + length - SHORTEST_FRAGMENT;
            if (next < 0)
                next = 0;
        }
        return spans;
    };
}
function spanFinder(forms) {
    const findStarts = startFinder(forms);
    const findEnds = startFinder(new Set([...forms].map(reversed)));
    return (text) => findEnds(reversed(text))
        .map(([start, end]) => [text.length - end, text.length - start])
        .concat(findStarts(text))
        .sort((a, b) => a[0] - b[0]);
}
/** Replaces known values, their usual encodings, and what a truncation left of them. */
function createMasker() {
    const forms = new Set();
    let findSpans = null;
    function add(given) {
        // Of an address only the credentials are secret; its host also stands in ordinary text.
        const credentials = (0,_secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialsIn */ .W)(given).filter(({ length }) => length >= SHORTEST_VALUE);
        for (const value of credentials.length > 0 ? credentials : [given.trim()]) {
            if (value.length < SHORTEST_VALUE)
                continue;
            for (const form of formsOf(value)) {
                if (form.length < SHORTEST_VALUE || forms.has(form))
                    continue;
                forms.add(form);
                findSpans = null;
            }
        }
    }
    function mask(text) {
        if (forms.size === 0 || text.length < SHORTEST_VALUE)
            return text;
        findSpans ??= spanFinder(forms);
        let masked = '';
        let done = 0;
        for (const [start, end] of findSpans(text)) {
            if (start >= done)
                masked += text.slice(done, start) + MASK;
            if (end > done)
                done = end;
        }
        return masked + text.slice(done);
    }
    function maskJson(json) {
        if (typeof json === 'string')
            return mask(json);
        if (Array.isArray(json))
            return json.map(maskJson);
        if (typeof json !== 'object' || json === null)
            return json;
        return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, maskJson(value)]));
    }
    return { add, mask, maskAll: (json) => maskJson(json) };
}


/***/ }),

/***/ 91299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ secretsOfEnv),
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
const SECRET_NAME = /(?:^|[_-])(?:TOKEN|SECRET|PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|(?:API|ACCESS|PRIVATE|SECRET)[_-]?KEY|ACCESS_KEY_ID|TOKEN_BEDROCK)$/i;
/** Variables that hold a secret or, as often, the path or address of one. */
const MAYBE_SECRET_NAME = /(?:_CREDENTIALS|_CONNECTION_STRING|_AUTH)$/i;
/** The `user:password` of an address, as written and decoded, and the password alone. */
function credentialsIn(address) {
    const userInfo = /^[a-z][a-z\d+.-]{0,30}:\/\/([^/\s]+)@/i.exec(address)?.[1];
    if (userInfo === undefined)
        return [];
    return [userInfo, decoded(userInfo)].flatMap((both) => {
        const password = both.slice(both.indexOf(':') + 1);
        // A password such as "postgres" must not blot out the word.
        return isShortWord(password) ? [both] : [both, password];
    });
}
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
const isShortWord = (value) => /^[A-Za-z][a-z]{0,11}$/.test(value);
const isMadeOfWords = (value) => value
    .split(/[-_./\\ ]/)
    .every((part) => isShortWord(part) || /^(?:\d{1,12}|\w{0,4})$/.test(part));
const looksRandom = (text) => text.length >= 20 &&
    /^[\w+/=-]+$/.test(text) &&
    [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(text));
function isPlainlyNoSecret(value) {
    if (/^https?:\/\//i.test(value)) {
        // A webhook or a signed address carries its secret in the path or the query.
        return !/[@?]/.test(value) && !value.split('/').some(looksRandom);
    }
    // Base64 may begin with a slash too.
    if (/^(?:~|\.{1,2}|[A-Za-z]:)?[/\\]/.test(value))
        return /[-_.]/.test(value) || !looksRandom(value);
    return (value.length < 16 || value.includes('/')) && isMadeOfWords(value);
}
function secretsOfVariable(name, value, isNamed) {
    if (/proxy$/i.test(name))
        return credentialsIn(value.includes('://') ? value : `http://${value}`);
    if (name === 'PROVIDER_ENV') {
        return value.split('\n').flatMap((line) => {
            const at = line.indexOf('=');
            return secretsOfVariable(line.slice(0, Math.max(at, 0)).trim(), line.slice(at + 1).trim(), true);
        });
    }
    const isSecret = SECRET_NAME.test(name) || (isNamed && /KEY$/i.test(name))
        ? /PASS/i.test(name) || !isShortWord(value)
        : (isNamed || MAYBE_SECRET_NAME.test(name)) && !isPlainlyNoSecret(value);
    if (!isSecret)
        return [];
    return [value, value.replace(/^(?:Bearer|Basic|Token) +/i, ''), ...credentialsIn(value)];
}
/** The values to mask: of variables whose names say "secret", and of those that a manifest names. */
function secretsOfEnv(env, named) {
    // Windows ignores the letter case of a variable's name.
    const names = new Set(named.map((name) => name.toUpperCase()));
    const secrets = Object.entries(env).flatMap(([name, value = '']) => secretsOfVariable(name, value.trim(), names.has(name.toUpperCase())));
    return [...new Set(secrets)].filter((secret) => secret !== '');
}


/***/ }),

/***/ 76523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ createFetch),
/* harmony export */   gf: () => (/* binding */ childEnv),
/* harmony export */   kL: () => (/* binding */ connectsDirectly)
/* harmony export */ });
/* harmony import */ var _domain_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45079);

const PROXY = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'];
const NETWORK = [
    ...PROXY,
    ...PROXY.map((name) => name.toLowerCase()),
    'NODE_EXTRA_CA_CERTS',
    'SSL_CERT_FILE',
    'SSL_CERT_DIR',
    'GIT_SSL_CAINFO',
    'CURL_CA_BUNDLE',
    'REQUESTS_CA_BUNDLE',
];
// Windows cannot start a program, or open a socket, without these.
const PLATFORM = process.platform === 'win32' ? ['SystemRoot', 'PATHEXT', 'ComSpec', 'TEMP'] : [];
/** A child's environment is an allowlist: `PATH`, proxy and CA variables, and those named. */
function childEnv(env, names = []) {
    return Object.fromEntries(['PATH', ...PLATFORM, ...NETWORK, ...names].flatMap((name) => {
        const value = env[name];
        return value ? [[name, value]] : [];
    }));
}
/**
 * A `fetch` that honours the proxy and CA variables, which Node's own does not. It gives up after
 * 300 s of silence, unless it is `patient` and leaves that to the caller's own deadline. It is the
 * bundled client even with nothing to honour: the toolkit has loaded that already.
 */
function createFetch(env, { patient = false } = {}) {
    const configured = (0,_domain_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1117)]).then(__webpack_require__.bind(__webpack_require__, 71117))).fetchOver({
        proxies: proxiesOf(env),
        env,
        patient,
    }));
    return async (input, init) => (await configured())(input, init);
}
/** Whether Node's own client, which reads `NODE_EXTRA_CA_CERTS` and nothing else, would do. */
const connectsDirectly = (env) => !proxiesOf(env) && !env.SSL_CERT_FILE;
function proxiesOf(env) {
    const read = (name) => env[name.toLowerCase()] || env[name] || '';
    const httpProxy = withScheme(read('HTTP_PROXY') || read('ALL_PROXY'));
    const httpsProxy = withScheme(read('HTTPS_PROXY')) || httpProxy;
    return httpsProxy ? { httpProxy, httpsProxy, noProxy: read('NO_PROXY') } : null;
}
// curl and git take `proxy:3128`, so runners are set up that way.
const withScheme = (url) => (url === '' || url.includes('://') ? url : `http://${url}`);


/***/ }),

/***/ 2905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ withWorkFolder),
/* harmony export */   P: () => (/* binding */ makeTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _exit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18445);





/** A new private folder under `RUNNER_TEMP`, or the system's temporary folder. */
function makeTempFolder(env, prefix) {
    const parent = env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, prefix)));
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot make a work folder in ${parent}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. ` +
            'Free some space there, or point RUNNER_TEMP at a folder that can be written.', { cause });
    }
}
/** Lends a folder that is removed afterwards, or at exit if that comes first. */
async function withWorkFolder(env, use) {
    const folder = makeTempFolder(env, 'rollcall-work-');
    const remove = () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 5 });
    };
    const withdraw = (0,_exit_js__WEBPACK_IMPORTED_MODULE_3__.atExit)(remove);
    try {
        return await use(folder);
    }
    finally {
        try {
            remove();
            withdraw();
        }
        catch {
            // Something still holds it. That must not cost the result; it is tried again at exit.
        }
    }
}


/***/ })

};
