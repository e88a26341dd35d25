export const id = 2359;
export const ids = [2359];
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

/***/ 52359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ HTTP_TYPES),
/* harmony export */   KQ: () => (/* binding */ AGENT_TYPES),
/* harmony export */   _z: () => (/* binding */ SIGNALS),
/* harmony export */   ui: () => (/* binding */ CHECKS)
/* harmony export */ });
const SIGNALS = [
    'auth',
    'crypto',
    'concurrency',
    'migration',
    'ci',
    'dependency',
    'public-api',
];
const CHECKS = ['secrets', 'conflict-markers', 'hidden-characters', 'workflows'];
const HTTP_TYPES = [
    'anthropic',
    'openai',
    'gemini',
    'openai-compatible',
    'bedrock',
    'vertex',
    'azure',
];
const AGENT_TYPES = ['claude-code', 'codex', 'copilot'];


/***/ }),

/***/ 50546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ BUILT_IN),
/* harmony export */   GS: () => (/* binding */ OFFLINE),
/* harmony export */   Gr: () => (/* binding */ DEFAULT_PROVIDER)
/* harmony export */ });
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52359);
/* harmony import */ var _lenses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28573);


const DEFAULT_PROVIDER = 'default';
const OFFLINE = 'offline';
function modelPanel(tier, always, bySignal) {
    return {
        reviewers: [..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKS */ .ui, ...always, ...bySignal.map(([lens]) => lens)],
        ...(tier !== 'cheap' && { validator: DEFAULT_PROVIDER }),
        tier,
        gates: new Map(bySignal),
    };
}
const PANELS = new Map([
    [OFFLINE, { reviewers: [..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKS */ .ui] }],
    [
        'quick',
        modelPanel('cheap', ['correctness'], [['security', ['auth', 'crypto', 'ci', 'dependency']]]),
    ],
    [
        'standard',
        modelPanel('standard', ['correctness', 'security', 'tests'], [
            ['silent-failures', ['auth', 'concurrency', 'migration', 'ci']],
            ['concurrency', ['concurrency']],
            ['api-compatibility', ['public-api', 'migration']],
            ['performance', ['migration']],
        ]),
    ],
    [
        'deep',
        modelPanel('deep', _lenses_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEWER_LENSES */ .LK.filter((lens) => lens !== 'concurrency'), [['concurrency', ['concurrency', 'migration']]]),
    ],
]);
const anywhere = (names) => names.split(/\s+/).map((name) => `**/${name}`);
// Only names that tools write. Folders such as dist/ and vendor/ can hold code that people wrote.
const IGNORE = anywhere(`package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock
   Cargo.lock go.sum go.work.sum poetry.lock uv.lock pdm.lock Pipfile.lock pixi.lock Gemfile.lock
   composer.lock packages.lock.json gradle.lockfile Podfile.lock Package.resolved pubspec.lock
   mix.lock flake.lock .terraform.lock.hcl
   *.min.js *.min.mjs *.min.css *.js.map *.mjs.map *.cjs.map *.css.map *.d.ts.map
   *.pb.go *.pb.cc *.pb.h *_pb2.py *_pb2.pyi *_pb2_grpc.py zz_generated.*.go *.g.dart *.freezed.dart`);
/** What holds with no manifest, and what every manifest is laid over. */
const BUILT_IN = {
    providers: new Map([[DEFAULT_PROVIDER, {}]]),
    reviewers: new Map([
        ..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKS */ .ui.map((check) => [check, { check }]),
        ..._lenses_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEWER_LENSES */ .LK.map((lens) => [lens, { provider: DEFAULT_PROVIDER }]),
    ]),
    panels: PANELS,
    'default-panel': 'standard',
    namesDefault: false,
    escalate: [
        { to: 'standard', signals: ['auth', 'crypto', 'migration'] },
        { to: 'deep', signals: ['auth', 'crypto'], 'changed-lines': 500 },
    ],
    authors: new Map(),
    ignore: IGNORE,
    conventions: [
        'CONTRIBUTING.md',
        '.github/CONTRIBUTING.md',
        'docs/CONTRIBUTING.md',
        '.github/copilot-instructions.md',
        ...anywhere('AGENTS.md CLAUDE.md GEMINI.md'),
    ],
    decisions: anywhere('adr/**/*.md adrs/**/*.md decisions/**/*.md decision-records/**/*.md'),
    style: null,
    census: true,
    'fail-on': 'red',
    budget: {},
    overrides: { role: 'write', 'allow-author': true },
    always: [],
};


/***/ }),

/***/ 43060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   t: () => (/* binding */ kindsOf)
/* harmony export */ });
/** The kinds of reviewer that an entry's keys speak for. A sound entry has at most one. */
function kindsOf(entry) {
    const keys = {
        provider: entry.provider ?? entry.prompt ?? entry.fallback,
        check: entry.check,
        sarif: entry.sarif,
    };
    return ['provider', 'check', 'sarif'].filter((kind) => keys[kind] !== undefined);
}
const kindOf = (entry) => kindsOf(entry)[0] ?? 'provider';


/***/ }),

/***/ 28573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ GENERAL_LENS),
/* harmony export */   LK: () => (/* binding */ REVIEWER_LENSES),
/* harmony export */   rZ: () => (/* binding */ LENSES),
/* harmony export */   sD: () => (/* binding */ BUILTIN)
/* harmony export */ });
/** The lenses that are also built-in reviewers of the same name. Each has a file in `prompts/`. */
const REVIEWER_LENSES = [
    'correctness',
    'security',
    'tests',
    'silent-failures',
    'concurrency',
    'api-compatibility',
    'performance',
    'types',
    'comments',
    'architecture',
    'conventions',
];
/** For a reviewer that has no prompt, and no lens of its name. */
const GENERAL_LENS = 'general';
const LENSES = [...REVIEWER_LENSES, GENERAL_LENS];
/** Starts a `prompt` that names a lens instead of a file. */
const BUILTIN = 'builtin:';


/***/ }),

/***/ 30521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ spellingsOf),
/* harmony export */   e: () => (/* binding */ loadManifest)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _builtin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50546);
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38527);
/* harmony import */ var _reviewers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16533);





async function loadManifest(request) {
    const { parent } = request;
    const { own, notes } = await find(request);
    // A repository with no manifest need not load the YAML parser.
    const stacked = own || parent
        ? (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(8815), __webpack_require__.e(9807)]).then(__webpack_require__.bind(__webpack_require__, 99807))).stack(parent, own)
        : { definition: _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN */ .$A, notes: [] };
    const { definition } = stacked;
    return {
        settings: settingsOf(definition),
        provenance: {
            ...originOf(own ?? { source: 'built-in default', bytes: Buffer.alloc(0) }),
            extends: parent && originOf(parent),
        },
        panelNames: [...definition.panels.keys()],
        secretVariables: [...new Set([...definition.providers.values()].flatMap(_providers_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesOf */ .ht))],
        notes: [...notes, ...stacked.notes],
        definition,
    };
}
/** The path as given, and then with the other of `.yml` and `.yaml`. */
function spellingsOf(path) {
    const other = path.replace(/\.ya?ml$/, (ending) => (ending === '.yml' ? '.yaml' : '.yml'));
    return other === path ? [path] : [path, other];
}
async function find({ path, read, origin, required }) {
    const found = [];
    for (const name of spellingsOf(path)) {
        const bytes = await read(name);
        if (bytes)
            found.push({ source: origin ? `${name}@${origin}` : name, bytes });
    }
    const [own = null, unused] = found;
    if (!own && required) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(origin
            ? `There is no manifest at ${path} in the base commit ${origin}. Correct the path, or merge the file first.`
            : `There is no manifest at ${path}. Correct the path.`);
    }
    const notes = own && unused ? [`${unused.source} is not used, since ${path} exists too.`] : [];
    return { own, notes };
}
const originOf = ({ source, bytes }) => ({ source, sha256: (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(bytes) });
function settingsOf(definition) {
    const { ignore, conventions, decisions, style, census, budget, overrides } = definition;
    return {
        ignore: selecting(ignore),
        conventions: selecting(conventions),
        decisions: selecting(decisions),
        style: style === null ? { builtin: 'style' } : (0,_reviewers_js__WEBPACK_IMPORTED_MODULE_3__/* .fileRef */ .M9)(style),
        census,
        failOn: definition['fail-on'],
        budget: {
            usd: budget.usd ?? null,
            tokens: budget.tokens ?? null,
            prUsd: budget['pr-usd'] ?? null,
        },
        overrides: { role: overrides.role, allowAuthor: overrides['allow-author'] },
    };
}
// Exceptions alone would select every other file: here, ignore it or take it for a house rule.
const selecting = (patterns) => patterns.every((pattern) => pattern.startsWith('!')) ? [] : patterns;


/***/ }),

/***/ 81905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ LISTED),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10241);


const LISTED = 30;
function refusal(problems) {
    const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0));
    const lines = new Set(sorted.map(({ file, line, message }) => `${file}${line ? `, line ${line}` : ''}: ${message}`));
    const listed = [...lines].slice(0, LISTED);
    if (lines.size === 1)
        return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`The manifest is not valid. ${listed.join('')}`);
    const count = lines.size > LISTED ? `more than ${LISTED}` : lines.size;
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o([`The manifest has ${count} problems:`, ...listed].join('\n- '));
}
/** Someone's text, short and on one line. */
const shown = (text) => (text.length > 80 ? `${text.slice(0, 80)}...` : text).replace(/[\p{C}\u2028\u2029]/gu, '?');
const quoted = (text) => `"${shown(text)}"`;
function nearest(word, choices) {
    const plain = (text) => text.slice(0, 200).toLowerCase().replace(/[-_ ]/g, '');
    const given = plain(word);
    let best = null;
    let least = Math.max(2, Math.floor(given.length / 3)) + 1;
    for (const choice of choices) {
        const apart = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given, plain(choice));
        if (apart < least && apart < given.length)
            [best, least] = [choice, apart];
    }
    if (best !== null || given.length < 3)
        return best;
    // `api-key` for `api-key-env`: far by edit distance, and plainly what was meant.
    return choices.find((choice) => plain(choice).includes(given)) ?? null;
}
/** The message for a word that is not among `choices`: the nearest one, and what there is. */
function unknown(what, word, choices) {
    const guess = nearest(word, choices);
    const list = choices.slice(0, LISTED).join(', ') + (choices.length > LISTED ? ', ...' : '');
    return `unknown ${what} ${quoted(word)}.${guess ? ` Did you mean "${guess}"?` : ''} Known: ${list}.`;
}


/***/ }),

/***/ 38527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ TRAITS),
/* harmony export */   bB: () => (/* binding */ TUNING_KEYS),
/* harmony export */   cL: () => (/* binding */ VENDORS),
/* harmony export */   ht: () => (/* binding */ variablesOf),
/* harmony export */   rI: () => (/* binding */ specOf)
/* harmony export */ });
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52359);

/** Where the `default` provider looks for a key, in order, and the models that it then uses. */
const VENDORS = [
    {
        type: 'anthropic',
        key: 'ANTHROPIC_API_KEY',
        models: { cheap: 'claude-haiku-5-5', standard: 'claude-sonnet-5-6', deep: 'claude-opus-5-6' },
    },
    {
        type: 'openai',
        key: 'OPENAI_API_KEY',
        models: { cheap: 'gpt-6-luna', standard: 'gpt-6.2-sol', deep: 'gpt-6.3-astra' },
    },
    {
        type: 'gemini',
        key: 'GEMINI_API_KEY',
        models: {
            cheap: 'gemini-3.5-flash-lite',
            standard: 'gemini-4-hydrogen',
            deep: 'gemini-4-carbon',
        },
    },
];
/** Keys that change how a provider is paced and paid for, and not who answers. */
const TUNING_KEYS = ['timeout', 'concurrency', 'context-tokens', 'price'];
const MODEL_KEYS = ['type', 'model', 'base-url', 'api-key-env', ...TUNING_KEYS];
const http = (contextTokens, ...more) => ({
    takes: [...MODEL_KEYS, 'headers-env', ...more],
    needs: ['model'],
    contextTokens,
    caches: true,
});
const agent = {
    takes: [...MODEL_KEYS, 'env'],
    needs: [],
    contextTokens: 100_000,
    caches: true,
};
const TRAITS = {
    anthropic: http(200_000),
    openai: http(200_000),
    gemini: http(500_000),
    'openai-compatible': { ...http(128_000), needs: ['model', 'base-url'], caches: false },
    bedrock: http(200_000, 'region'),
    vertex: http(200_000, 'region', 'project'),
    azure: http(128_000),
    'claude-code': agent,
    codex: agent,
    copilot: { ...agent, caches: false },
    command: {
        takes: ['type', 'command', 'env', 'timeout', 'concurrency', 'context-tokens'],
        needs: ['command'],
        contextTokens: null,
        caches: false,
    },
};
const FREE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
/** An entry with no type is the built-in `default`: the first vendor whose key is set. */
function specOf(name, entry, tier, env) {
    const type = entry.type ?? VENDORS.find(({ key }) => env[key]?.trim())?.type;
    const paced = { name, timeout: entry.timeout ?? 600, concurrency: entry.concurrency ?? 8 };
    if (type === undefined)
        return { ...paced, type: 'none', contextTokens: null, price: null };
    const base = { ...paced, contextTokens: entry['context-tokens'] ?? TRAITS[type].contextTokens };
    if (type === 'command') {
        return { ...base, type, price: FREE, command: entry.command ?? [], env: entry.env ?? [] };
    }
    const reached = {
        ...base,
        price: entry.price ? priceOf(entry.price, TRAITS[type].caches) : null,
        baseUrl: entry['base-url'] ?? null,
        apiKeyEnv: entry['api-key-env'] ?? null,
    };
    if (isAgent(type))
        return { ...reached, type, model: entry.model ?? null, env: entry.env ?? [] };
    return {
        ...reached,
        type,
        model: entry.model ?? VENDORS.find((vendor) => vendor.type === type)?.models[tier] ?? '',
        headersEnv: entry['headers-env'] ?? {},
        region: entry.region ?? null,
        project: entry.project ?? null,
    };
}
const isAgent = (type) => _domain_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_TYPES */ .KQ.some((agentType) => agentType === type);
function priceOf(price, caches) {
    return {
        input: price.input,
        output: price.output,
        cacheRead: price['cache-read'] ?? (caches ? price.input / 10 : price.input),
        cacheWrite: price['cache-write'] ?? (caches ? price.input * 1.25 : price.input),
    };
}
/** The environment variables that an entry names, any of which may hold a secret. */
const variablesOf = (entry) => [
    ...(entry['api-key-env'] ? [entry['api-key-env']] : []),
    ...Object.values(entry['headers-env'] ?? {}),
    ...(entry.env ?? []),
];


/***/ }),

/***/ 16533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ fileRef),
/* harmony export */   Ou: () => (/* binding */ providersOf),
/* harmony export */   kB: () => (/* binding */ promptRef),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   rO: () => (/* binding */ withDefaults)
/* harmony export */ });
/* harmony import */ var _builtin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50546);
/* harmony import */ var _definition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43060);
/* harmony import */ var _lenses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28573);



/** A reviewer with everything filled in that it left to the defaults. */
function withDefaults(name, entry) {
    const lens = _lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .LENSES */ .rZ.includes(name) ? name : _lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .GENERAL_LENS */ .Gi;
    return { provider: _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_PROVIDER */ .Gr, prompt: _lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILTIN */ .sD + lens, required: true, ...entry };
}
/** The providers that a reviewer may ask. */
function providersOf(entry) {
    if ((0,_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(entry) !== 'provider')
        return [];
    return [entry.provider ?? _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_PROVIDER */ .Gr, ...(entry.fallback ? [entry.fallback] : [])];
}
const fileRef = (path) => ({ path: path.replace(/^\.?\//, '') });
const promptRef = (prompt) => prompt.startsWith(_lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILTIN */ .sD) ? { builtin: prompt.slice(_lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILTIN */ .sD.length) } : fileRef(prompt);
/** Who sits on a panel. Where a built-in panel seats a lens by signals, they become its own. */
function membersOf(definition, panelName) {
    const { panels, reviewers, always } = definition;
    const panel = panels.get(panelName);
    // A built-in name that was given to another kind of reviewer is a new reviewer.
    const isBuiltIn = (name) => {
        const original = _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILT_IN */ .$A.reviewers.get(name);
        return original !== undefined && (0,_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(original) === (0,_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(reviewers.get(name) ?? {});
    };
    let names = panel?.reviewers ?? [];
    if (panels === _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILT_IN */ .$A.panels) {
        const joining = panelName === _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .OFFLINE */ .GS ? [] : [...reviewers.keys()];
        names = [...names.filter(isBuiltIn), ...joining.filter((name) => !isBuiltIn(name))];
    }
    return new Map([...names, ...always].map((name) => {
        const entry = reviewers.get(name) ?? {};
        const signals = panel?.gates?.get(name);
        const gated = signals && isBuiltIn(name) && !entry.paths && !always.includes(name);
        return [name, gated ? { signals, ...entry } : entry];
    }));
}


/***/ }),

/***/ 13358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mj: () => (/* binding */ DEFAULT_MANIFEST),
  ZG: () => (/* binding */ manifestAt),
  o3: () => (/* binding */ manifestOfBase),
  kF: () => (/* binding */ manifestOnDisk),
  oe: () => (/* binding */ readManifestFile),
  bX: () => (/* binding */ readParent)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
// EXTERNAL MODULE: ./src/manifest/problems.ts
var problems = __webpack_require__(81905);
;// CONCATENATED MODULE: ./src/manifest/extends.ts


/** Reads the `extends` input: `owner/repo[/path][@ref]`. */
function parseExtends(input) {
    const [location = '', ...afterAt] = input.trim().split('@');
    const [owner = '', name = '', ...folders] = location.split('/');
    const ref = afterAt.length > 0 ? afterAt.join('@') : null;
    const sound = /^[\w-]+$/.test(owner) &&
        /^[\w.-]+$/.test(name) &&
        [name, ...folders].every((part) => !/^\.{0,2}$|[\\\p{Cc}]/u.test(part)) &&
        (ref === null || !/^$|\.\.|[\s~^:?*[\\\p{Cc}]/u.test(ref));
    if (!sound) {
        throw new errors/* CouldNotRun */.o(`The "extends" input ${(0,problems/* quoted */.TL)(input)} is not of the form owner/repo[/path][@ref], such as acme/.github/rollcall.yml@main.`);
    }
    return { repository: `${owner}/${name}`, path: folders.join('/') || '.github/rollcall.yml', ref };
}

// EXTERNAL MODULE: ./src/manifest/load.ts
var load = __webpack_require__(30521);
;// CONCATENATED MODULE: ./src/pipeline/manifest.ts






const DEFAULT_MANIFEST = '.github/rollcall.yml';
/** Only the default path may be missing: a path that someone typed and got wrong must not pass. */
function manifestAt(path, origin, read, parent) {
    const clean = path.replace(/^\.?\//, '');
    return (0,load/* loadManifest */.e)({ path: clean, read, origin, required: clean !== DEFAULT_MANIFEST, parent });
}
const manifestOfBase = (range, path, parent) => manifestAt(path, range.base.slice(0, 7), (name) => range.trees.base.read(name), parent);
function manifestOnDisk(cwd, path, parent) {
    const read = (name) => readManifestFile((0,external_node_path_.resolve)(cwd, name));
    return (0,load/* loadManifest */.e)({ path, read, origin: '', required: true, parent });
}
async function readManifestFile(path) {
    const found = await (0,promises_.stat)(path).catch(() => null);
    if (!found?.isFile())
        return null;
    if (found.size > limits/* LIMITS */.b.manifestBytes) {
        throw new errors/* CouldNotRun */.o(`${path} is over the ${limits/* LIMITS */.b.manifestBytes / 1024} KB limit for a manifest. Move long prompts into files.`);
    }
    return (0,promises_.readFile)(path).catch((cause) => {
        throw new errors/* CouldNotRun */.o(`Cannot read the manifest: ${(0,errors/* messageOf */.b)(cause)}. Check its permissions.`);
    });
}
/** An organisation's manifest. One that cannot be read stops the run: less review is no fallback. */
async function readParent(github, input) {
    if (input === null)
        return null;
    const { repository, path, ref } = parseExtends(input);
    for (const name of (0,load/* spellingsOf */.H)(path)) {
        const file = await github.file(repository, name, ref);
        if (file)
            return { bytes: file.bytes, source: `${repository}/${name}@${file.commit}` };
    }
    throw new errors/* CouldNotRun */.o(`Cannot read the manifest that "extends" names: there is no ${path} in ${repository}` +
        `${ref === null ? '' : ` at ${ref}`} that this token can see. Correct the name; ` +
        'for a private repository, set ROLLCALL_APP_ID and ROLLCALL_APP_PRIVATE_KEY.');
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
