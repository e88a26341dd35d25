export const id = 328;
export const ids = [328];
export const modules = {

/***/ 52359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ HTTP_TYPES),
/* harmony export */   KQ: () => (/* binding */ AGENT_TYPES),
/* harmony export */   _z: () => (/* binding */ SIGNALS),
/* harmony export */   ig: () => (/* binding */ EFFORTS),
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
/** How hard a model thinks. */
const EFFORTS = ['low', 'medium', 'high', 'xhigh'];


/***/ }),

/***/ 50546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ BUILT_IN),
/* harmony export */   GS: () => (/* binding */ OFFLINE),
/* harmony export */   Gr: () => (/* binding */ DEFAULT_PROVIDER),
/* harmony export */   XQ: () => (/* binding */ LEAD)
/* harmony export */ });
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52359);
/* harmony import */ var _lenses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28573);


const DEFAULT_PROVIDER = 'default';
const OFFLINE = 'offline';
/** The reviewer that reads a change for everything that matters. */
const LEAD = 'correctness';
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
    ['quick', modelPanel('cheap', [LEAD], [['security', ['auth', 'crypto', 'ci', 'dependency']]])],
    [
        'standard',
        {
            ...modelPanel('standard', [LEAD, 'security', 'tests'], [
                ['silent-failures', ['auth', 'concurrency', 'migration', 'ci']],
                ['concurrency', ['concurrency']],
                ['api-compatibility', ['public-api', 'migration']],
                ['performance', ['migration']],
            ]),
            leadAlone: true,
            'part-kb': 40,
        },
    ],
    [
        'deep',
        modelPanel('deep', _lenses_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEWER_LENSES */ .LK.filter((lens) => lens !== 'concurrency'), [['concurrency', ['concurrency', 'migration']]]),
    ],
]);
const anywhere = (names) => names.split(/\s+/).map((name) => `**/${name}`);
// Only names that tools fix. Folders such as dist/ and vendor/ can hold code that people wrote.
const LOCK_FILES = anywhere(`package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock
   Cargo.lock go.sum go.work.sum poetry.lock uv.lock pdm.lock Pipfile.lock pixi.lock Gemfile.lock
   composer.lock packages.lock.json gradle.lockfile Podfile.lock Package.resolved pubspec.lock
   mix.lock flake.lock .terraform.lock.hcl`);
// An author picks these names, so the content has to bear them out.
const GENERATED = anywhere(`*.min.js *.min.mjs *.min.css *.js.map *.mjs.map *.cjs.map *.css.map *.d.ts.map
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
    escalate: [{ to: 'standard', signals: ['auth', 'crypto', 'migration'] }],
    authors: new Map(),
    ignore: LOCK_FILES,
    generated: GENERATED,
    lockedReviewers: [],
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
    forks: 'never',
    'fail-on': 'red',
    budget: {},
    overrides: { role: 'write', 'allow-author': true },
    always: [],
};


/***/ }),

/***/ 43060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ fileRef),
/* harmony export */   Ou: () => (/* binding */ providersOf),
/* harmony export */   T: () => (/* binding */ layOver),
/* harmony export */   Vh: () => (/* binding */ reportFilesOf),
/* harmony export */   dH: () => (/* binding */ promptFilesOf),
/* harmony export */   kB: () => (/* binding */ promptRef),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   rO: () => (/* binding */ withDefaults),
/* harmony export */   tG: () => (/* binding */ kindsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _builtin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50546);
/* harmony import */ var _lenses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28573);



/** The kinds of reviewer that an entry's keys speak for. A sound entry has at most one. */
function kindsOf(entry) {
    const keys = {
        provider: entry.provider ?? entry.prompt ?? entry.fallback,
        check: entry.check,
        sarif: entry.sarif ?? entry.baseline ?? entry.run,
    };
    return ['provider', 'check', 'sarif'].filter((kind) => keys[kind] !== undefined);
}
const kindOf = (entry) => kindsOf(entry)[0] ?? 'provider';
function layOver(under, over) {
    const base = over.panels ? withPanels(under, new Map(Object.entries(over.panels))) : under;
    const replaced = Object.entries(over).filter(([key]) => key in base);
    return {
        ...base,
        ...Object.fromEntries(replaced),
        providers: mergeByName(base.providers, over.providers, (old, given) => [undefined, old.type].includes(given.type)),
        reviewers: mergeByName(base.reviewers, over.reviewers, (old, given) => kindsOf(given).every((kind) => kind === kindOf(old))),
        panels: base.panels,
        namesDefault: base.namesDefault || over['default-panel'] !== undefined,
        authors: new Map([...base.authors, ...Object.entries(over.authors ?? {})]),
        ignore: over.ignore?.length === 0 ? [] : [...new Set([...base.ignore, ...(over.ignore ?? [])])],
        generated: over.ignore?.length === 0 ? [] : base.generated,
        budget: { ...base.budget, ...over.budget },
        overrides: { ...base.overrides, ...over.overrides },
        always: [...new Set([...base.always, ...(over.always ?? [])])],
    };
}
function mergeByName(under, over = {}, sameKind) {
    const merged = new Map(under);
    for (const [name, given] of Object.entries(over)) {
        const old = under.get(name);
        merged.set(name, old && sameKind(old, given) ? { ...old, ...given } : given);
    }
    return merged;
}
/** The built-in choice of panel goes with the built-in panels; a parent's stays where it can. */
function withPanels(under, panels) {
    const [first = ''] = panels.keys();
    const inherited = under.namesDefault && panels.has(under['default-panel']);
    const rules = under.escalate === _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN */ .$A.escalate ? [] : under.escalate;
    return {
        ...under,
        panels,
        'default-panel': inherited ? under['default-panel'] : first,
        escalate: rules.filter(({ to }) => panels.has(to)),
        authors: new Map([...under.authors].filter(([, panel]) => panels.has(panel))),
    };
}
/** A reviewer with everything filled in that it left to the defaults. */
function withDefaults(name, entry) {
    const lens = _lenses_js__WEBPACK_IMPORTED_MODULE_2__/* .LENSES */ .rZ.includes(name) ? name : _lenses_js__WEBPACK_IMPORTED_MODULE_2__/* .GENERAL_LENS */ .Gi;
    return { provider: _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_PROVIDER */ .Gr, prompt: _lenses_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILTIN */ .sD + lens, required: true, ...entry };
}
/** The providers that a reviewer may ask. */
function providersOf(entry) {
    if (kindOf(entry) !== 'provider')
        return [];
    return [entry.provider ?? _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_PROVIDER */ .Gr, ...(entry.fallback ? [entry.fallback] : [])];
}
const fileRef = (path) => ({ path: path.replace(/^\.?\//, '') });
const promptRef = (prompt) => prompt.startsWith(_lenses_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILTIN */ .sD) ? { builtin: prompt.slice(_lenses_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILTIN */ .sD.length) } : fileRef(prompt);
/** The files that a run reads from the base, each with the key that names it. */
function promptFilesOf({ reviewers, style }) {
    const named = [...reviewers].map(([name, { prompt }]) => ({
        key: ['reviewers', name, 'prompt'],
        ref: prompt === undefined ? null : promptRef(prompt),
    }));
    return [...named, { key: ['style'], ref: style === null ? null : fileRef(style) }].flatMap(({ key, ref }) => (ref && 'path' in ref ? { key, path: ref.path } : []));
}
const reportFilesOf = ({ reviewers }) => [...reviewers.values()].flatMap(({ sarif, baseline }) => [sarif, baseline].flatMap((path) => (path === undefined ? [] : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path))));
/** Who sits on a panel. Where a built-in panel seats a lens by signals, they become its own. */
function membersOf(definition, panelName) {
    const { panels, reviewers, always } = definition;
    const panel = panels.get(panelName);
    // A built-in name that was given to another kind of reviewer is a new reviewer.
    const isBuiltIn = (name) => {
        const original = _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN */ .$A.reviewers.get(name);
        return original !== undefined && kindOf(original) === kindOf(reviewers.get(name) ?? {});
    };
    let names = panel?.reviewers ?? [];
    if (panels === _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN */ .$A.panels) {
        const joining = panelName === _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .OFFLINE */ .GS ? [] : [...reviewers.keys()];
        const isWanted = (name) => !panel?.leadAlone ||
            name === _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAD */ .XQ ||
            !_lenses_js__WEBPACK_IMPORTED_MODULE_2__/* .LENSES */ .rZ.includes(name) ||
            reviewers.get(name) !== _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN */ .$A.reviewers.get(name);
        names = [
            ...names.filter(isBuiltIn).filter(isWanted),
            ...joining.filter((name) => !isBuiltIn(name)),
        ];
    }
    return new Map([...names, ...always].map((name) => {
        const entry = reviewers.get(name) ?? {};
        const signals = panel?.gates?.get(name);
        const gated = signals && isBuiltIn(name) && !entry.paths && !always.includes(name);
        return [name, gated ? { signals, ...entry } : entry];
    }));
}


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
/* harmony export */   DB: () => (/* binding */ parseExtends),
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   eY: () => (/* binding */ loadManifest)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95138);
/* harmony import */ var _builtin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50546);
/* harmony import */ var _definition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43060);
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51028);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81905);






async function loadManifest(request) {
    const { path, required, parent } = request;
    const { own, notes } = await find(request);
    // A repository with no manifest need not load the YAML parser.
    const stacked = own || parent
        ? (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5990)]).then(__webpack_require__.bind(__webpack_require__, 5990))).stack(parent, own)
        : { definition: _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN */ .$A, own: null, notes: [] };
    const { definition } = stacked;
    return {
        settings: settingsOf(definition),
        provenance: {
            ...originOf(own ?? { source: 'built-in default', bytes: Buffer.alloc(0) }),
            extends: parent && originOf(parent),
        },
        panelNames: [...definition.panels.keys()],
        secretVariables: [...new Set([...definition.providers.values()].flatMap(_providers_js__WEBPACK_IMPORTED_MODULE_3__/* .variablesOf */ .ht))],
        notes: [...notes, ...stacked.notes],
        definition,
        home: { path, required, parent },
        lineOf: (key) => stacked.own?.lineOf(key) ?? null,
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
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CouldNotRun */ .o(origin
            ? `There is no manifest at ${path} in the base commit ${origin}. Correct the path, or merge the file first.`
            : `There is no manifest at ${path}. Correct the path.`);
    }
    const notes = own && unused ? [`${unused.source} is not used, since ${path} exists too.`] : [];
    return { own, notes };
}
const originOf = ({ source, bytes }) => ({ source, sha256: (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(bytes) });
function settingsOf(definition) {
    const { ignore, conventions, decisions, style, census, forks, budget, overrides } = definition;
    return {
        ignore: selecting(ignore),
        generated: selecting([
            ...definition.generated,
            ...ignore.filter((glob) => glob.startsWith('!')),
        ]),
        conventions: selecting(conventions),
        decisions: selecting(decisions),
        style: style === null ? { builtin: 'style' } : (0,_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .fileRef */ .M9)(style),
        census,
        forks,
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
/** Reads the `extends` input: `owner/repo[/path][@ref]`. A null `ref` is the default branch. */
function parseExtends(input) {
    const [location = '', ...afterAt] = input.trim().split('@');
    const [owner = '', name = '', ...folders] = location.split('/');
    const ref = afterAt.length > 0 ? afterAt.join('@') : null;
    const sound = /^[\w-]+$/.test(owner) &&
        /^[\w.-]+$/.test(name) &&
        [name, ...folders].every((part) => !/^\.{0,2}$|[\\\p{Cc}]/u.test(part)) &&
        (ref === null || !/^$|\.\.|[\s~^:?*[\\\p{Cc}]/u.test(ref));
    if (!sound) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CouldNotRun */ .o(`The "extends" input ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(input)} is not of the form owner/repo[/path][@ref], such as acme/.github/rollcall.yml@main.`);
    }
    return { repository: `${owner}/${name}`, path: folders.join('/') || '.github/rollcall.yml', ref };
}


/***/ }),

/***/ 81905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ LISTED),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   rX: () => (/* binding */ BadManifest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);


const LISTED = 30;
class BadManifest extends _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o {
    problems;
    constructor(problems) {
        const all = problems
            .toSorted((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0))
            .map(({ file, line, message }) => `${file}${line ? `, line ${line}` : ''}: ${message}`);
        const lines = [...new Set(all)];
        const count = lines.length > LISTED ? `more than ${LISTED}` : lines.length;
        const list = [`The manifest has ${count} problems:`, ...lines.slice(0, LISTED)].join('\n- ');
        super(lines.length === 1 ? `The manifest is not valid. ${lines.join('')}` : list);
        this.problems = problems;
    }
}
/** Someone's text, short and on one line. */
const shown = (text, most = 80) => (text.length > most ? `${text.slice(0, most)}...` : text).replace(/[\p{C}\u2028\u2029]/gu, '?');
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

/***/ 51028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GS: () => (/* binding */ TRAITS),
  bB: () => (/* binding */ TUNING_KEYS),
  cL: () => (/* binding */ VENDORS),
  rI: () => (/* binding */ specOf),
  ht: () => (/* binding */ variablesOf)
});

// EXTERNAL MODULE: ./src/domain/manifest.ts
var manifest = __webpack_require__(52359);
;// CONCATENATED MODULE: ./src/manifest/prices.ts
const price = (input, output, cacheRead, cacheWrite) => ({
    input,
    output,
    cacheRead,
    cacheWrite,
});
const dearer = (usual, overTokens, long) => ({
    ...usual,
    long: { ...long, overTokens },
});
// As of 2026-12-29. No price table that is kept as a package has all of the default models.
const PRICES = new Map([
    [
        'anthropic claude-haiku-5-5',
        dearer(price(0.1, 0.5, 0.01, 0.125), 100_000, price(0.5, 2.5, 0.05, 0.625)),
    ],
    ['anthropic claude-sonnet-5-6', price(2, 10, 0.1, 2.5)],
    ['anthropic claude-opus-5-6', price(4, 20, 0.2, 5)],
    [
        'openai gpt-6-luna',
        dearer(price(0.1, 0.5, 0.01, 0.125), 272_000, price(0.2, 0.75, 0.02, 0.25)),
    ],
    ['openai gpt-6.2-sol', dearer(price(2, 10, 0.1, 2.5), 272_000, price(4, 15, 0.2, 5))],
    ['openai gpt-6.3-astra', dearer(price(8, 40, 0.4, 10), 272_000, price(16, 60, 0.8, 20))],
    ['gemini gemini-3.5-flash-lite', price(0.3, 2.5, 0.03, 0.3)],
    ['gemini gemini-4-hydrogen', price(1.5, 7.5, 0.075, 1.5)],
    ['gemini gemini-4-carbon', price(4, 20, 0.2, 4)],
]);
/** The vendor's list price. Null for any other model, and for these on a cloud, which sets its own. */
const listPrice = (type, model) => PRICES.get(`${type} ${model}`) ?? null;

;// CONCATENATED MODULE: ./src/manifest/providers.ts


/** The `default` provider's vendors, in order. Either of `key` and `signIn` makes one available. */
const VENDORS = [
    {
        type: 'anthropic',
        key: 'ANTHROPIC_API_KEY',
        signIn: 'ANTHROPIC_FEDERATION_RULE_ID',
        models: { cheap: 'claude-haiku-5-5', standard: 'claude-sonnet-5-6', deep: 'claude-opus-5-6' },
    },
    {
        type: 'openai',
        key: 'OPENAI_API_KEY',
        signIn: 'OPENAI_IDENTITY_PROVIDER_ID',
        models: { cheap: 'gpt-6-luna', standard: 'gpt-6.2-sol', deep: 'gpt-6.3-astra' },
    },
    {
        type: 'gemini',
        key: 'GEMINI_API_KEY',
        signIn: null,
        models: {
            cheap: 'gemini-3.5-flash-lite',
            standard: 'gemini-4-hydrogen',
            deep: 'gemini-4-carbon',
        },
    },
];
// Never below what these models do unasked, and above it for Gemini's smallest, which hardly thinks.
const EFFORT = { cheap: 'medium', standard: 'medium', deep: 'high' };
/** Keys that change how a provider is paced and paid for, and not who answers. */
const TUNING_KEYS = ['timeout', 'concurrency', 'context-tokens', 'price'];
const MODEL_KEYS = ['type', 'model', 'effort', 'base-url', 'api-key-env', ...TUNING_KEYS];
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
/** Keys that are meant for one vendor, and so tie `default` to the first. */
const BINDING_KEYS = ['model', 'base-url', 'api-key-env', 'headers-env'];
function specOf(name, entry, tier, env) {
    const { type } = entry;
    if (type === undefined)
        return defaultSpec(name, entry, tier, env);
    if (type === 'command') {
        const { command = [], env: passed = [] } = entry;
        return { ...commonOf(name, type, entry), type, price: FREE, command, env: passed };
    }
    if (!isAgent(type))
        return httpSpec(name, type, entry, tier);
    return { ...commonOf(name, type, entry), ...modelOf(entry), type, env: entry.env ?? [] };
}
/** An entry with no type is the built-in `default`: each vendor that is available, in turn. */
function defaultSpec(name, entry, tier, env) {
    const isSet = (variable) => Boolean(variable && env[variable]?.trim());
    const [first, ...others] = VENDORS.filter(({ key, signIn }) => isSet(key) || isSet(signIn));
    if (!first) {
        return { ...commonOf(name, 'command', entry), type: 'none', contextTokens: null, price: null };
    }
    // A price is that of the first vendor's model.
    const shared = { ...entry };
    delete shared.price;
    const next = (BINDING_KEYS.some((key) => key in entry) ? [] : others).reduceRight((after, { type }) => ({ ...httpSpec(`${name}/${type}`, type, shared, tier), next: after }), null);
    return { ...httpSpec(name, first.type, entry, tier), next };
}
function httpSpec(name, type, given, tier) {
    const model = given.model ?? VENDORS.find((vendor) => vendor.type === type)?.models[tier] ?? '';
    // Not every model takes an effort, so one that the manifest names gets none unasked.
    const entry = given.model ? given : { model, effort: EFFORT[tier], ...given };
    const common = commonOf(name, type, entry);
    return {
        ...common,
        ...modelOf(entry),
        type,
        model,
        price: common.price ?? listPrice(type, model),
        headersEnv: entry['headers-env'] ?? {},
        region: entry.region ?? null,
        project: entry.project ?? null,
        next: null,
    };
}
const commonOf = (name, type, entry) => ({
    name,
    // Google advises waiting up to 20 minutes for Gemini 4.
    timeout: entry.timeout ?? (/gemini-[4-9]/.test(entry.model ?? '') ? 1200 : 600),
    concurrency: entry.concurrency ?? 8,
    contextTokens: entry['context-tokens'] ?? TRAITS[type].contextTokens,
    price: entry.price ? priceOf(entry.price, TRAITS[type].caches) : null,
});
const modelOf = (entry) => ({
    model: entry.model ?? null,
    effort: entry.effort ?? null,
    baseUrl: entry['base-url'] ?? null,
    apiKeyEnv: entry['api-key-env'] ?? null,
});
const isAgent = (type) => manifest/* AGENT_TYPES */.KQ.some((agentType) => agentType === type);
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

/***/ 40328:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZG: () => (/* binding */ manifestAt),
/* harmony export */   bX: () => (/* binding */ readParent),
/* harmony export */   iX: () => (/* binding */ manifestOnGitHub),
/* harmony export */   kF: () => (/* binding */ manifestOnDisk),
/* harmony export */   mj: () => (/* binding */ DEFAULT_MANIFEST),
/* harmony export */   o3: () => (/* binding */ manifestOfBase),
/* harmony export */   oe: () => (/* binding */ readManifestFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30662);
/* harmony import */ var _manifest_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30521);





const DEFAULT_MANIFEST = '.github/rollcall.yml';
/** Only the default path may be missing: a path that someone typed and got wrong must not pass. */
function manifestAt(path, origin, read, parent) {
    const clean = path.replace(/^\.?\//, '');
    return (0,_manifest_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadManifest */ .eY)({ path: clean, read, origin, required: clean !== DEFAULT_MANIFEST, parent });
}
const manifestOfBase = (range, path, parent) => manifestAt(path, range.base.slice(0, 7), (name) => range.trees.base.read(name), parent);
function manifestOnDisk(cwd, path, parent) {
    const read = (name) => readManifestFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name));
    return (0,_manifest_load_js__WEBPACK_IMPORTED_MODULE_3__/* .loadManifest */ .eY)({ path, read, origin: '', required: true, parent });
}
async function readManifestFile(path) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => null);
    if (!found?.isFile())
        return null;
    if (found.size > _domain_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.manifestBytes) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`${path} is over the ${_domain_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.manifestBytes / 1024} KB limit for a manifest. Move long prompts into files.`);
    }
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch((cause) => {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot read the manifest: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. Check its permissions.`);
    });
}
/** An organisation's manifest. One that cannot be read stops the run: less review is no fallback. */
async function readParent(github, input) {
    if (input === null)
        return null;
    const { repository, path, ref } = (0,_manifest_load_js__WEBPACK_IMPORTED_MODULE_3__/* .parseExtends */ .DB)(input);
    for (const name of (0,_manifest_load_js__WEBPACK_IMPORTED_MODULE_3__/* .spellingsOf */ .Hz)(path)) {
        const file = await github.file(repository, name, ref);
        if (file)
            return { bytes: file.bytes, source: `${repository}/${name}@${file.commit}` };
    }
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot read the manifest that "extends" names: there is no ${path} in ${repository}` +
        `${ref === null ? '' : ` at ${ref}`} that this token can see. Correct the name; ` +
        'for a private repository, set ROLLCALL_APP_ID and ROLLCALL_APP_PRIVATE_KEY.');
}
/** For a decision that is made before git is started, or must work without it. */
async function manifestOnGitHub(github, { stackBase, baseRef }, inputs) {
    const base = stackBase ?? baseRef;
    const read = async (path) => (await github.file(github.repository, path, base))?.bytes ?? null;
    return manifestAt(inputs.manifest, base, read, await readParent(github, inputs.extends));
}


/***/ })

};
