export const id = 7006;
export const ids = [7006,4031];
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

/***/ 25462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readAsset)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Reads a file that ships beside the code, by its path under `src/`. The bundle script copies
 * such files to the same path under `dist/`, where this module ends up too.
 */
function readAsset(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(beside(import.meta.url, path)), 'utf8');
}
// A plain `new URL(path, import.meta.url)` would be rewritten by the bundler.
const beside = (url, path) => url.slice(0, url.lastIndexOf('/') + 1) + path;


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
const Criterion = (0,answer/* Closed */.hS)({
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
const rewrites = type/* Type */.ZU.Array((0,answer/* Closed */.hS)({ id, text: type/* Type */.ZU.String() }));
const ambiguous = type/* Type */.ZU.Array((0,answer/* Closed */.hS)({
    rule: type/* Type */.ZU.String({ description: 'The words of the rule.' }),
    why: type/* Type */.ZU.String({ description: 'The readings that it allows.' }),
}));
const rewriteFormat = (0,answer/* formatOf */.be)(type/* Type */.ZU.Object({ rewrites, ambiguous: type/* Type */.ZU.Optional(ambiguous) }), (0,answer/* Closed */.hS)({ rewrites, ambiguous }));
const { reason, ...rulings } = Judgement.properties;
const judgeFormat = (0,answer/* formatOf */.be)(type/* Type */.ZU.Object({
    judgements: type/* Type */.ZU.Array(type/* Type */.ZU.Object({ id, reason: type/* Type */.ZU.Optional(reason), ...rulings })),
}), 
// The reason comes first, so that a model compares before it rules.
(0,answer/* Closed */.hS)({ judgements: type/* Type */.ZU.Array((0,answer/* Closed */.hS)({ id, reason, ...rulings })) }));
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
/** Every bound that the docs state. */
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
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74508);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45079);



const Enum = (values, description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Unsafe({ type: 'string', enum: values, ...(description && { description }) });
const Nullable = (schema) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Union([schema, _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Null()]);
// Our schemas are checked by the tests; skipping that here halves the time to compile one.
const ajv = (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => new ajv__WEBPACK_IMPORTED_MODULE_2__.Ajv({ validateSchema: false, meta: false, code: { optimize: false } }));
/** A validator that is compiled on first use and reports the first problem in words. */
function checker(schema) {
    const compiled = (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => ajv().compile(schema));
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

/***/ 76523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ createFetch),
/* harmony export */   gf: () => (/* binding */ childEnv),
/* harmony export */   kL: () => (/* binding */ connectsDirectly)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _domain_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45079);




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
    const configured = (0,_domain_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1117)]).then(__webpack_require__.bind(__webpack_require__, 71117))).fetchOver({
        proxies: proxiesOf(env),
        authorities: env.SSL_CERT_FILE ? authorities(env) : null,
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
// Naming any authority replaces Node's own list, and the extra ones with it.
function authorities(env) {
    const files = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'].flatMap((name) => {
        const file = env[name];
        try {
            return file ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')] : [];
        }
        catch (cause) {
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot read ${name}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)}. Correct or unset it.`);
        }
    });
    return [...node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates, ...files];
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
