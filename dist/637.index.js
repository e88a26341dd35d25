export const id = 637;
export const ids = [637];
export const modules = {

/***/ 98436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Closed: () => (/* binding */ Closed),
/* harmony export */   askFormat: () => (/* binding */ askFormat),
/* harmony export */   formatOf: () => (/* binding */ formatOf),
/* harmony export */   reviewFormat: () => (/* binding */ reviewFormat),
/* harmony export */   rulingsFormat: () => (/* binding */ rulingsFormat)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74508);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30662);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60109);




/** Vendors enforce a schema only if every object is closed and every property required. */
const Closed = (properties) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object(properties, { additionalProperties: false });
const Text = (description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description });
const GivenFinding = Closed({
    path: Text('From the root of the repository.'),
    startLine: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ description: '0 for a finding about the whole file.' }),
    endLine: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer(),
    side: (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .Enum */ .gp)(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV, '"base" only for removed code.'),
    quote: Text('The exact text of those lines, without diff marks.'),
    severity: (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .Enum */ .gp)(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC),
    category: Text('One or two words.'),
    title: Text('One line.'),
    body: Text('What goes wrong, and for whom.'),
    suggestion: Text('New text for exactly those lines, or empty.'),
    witness: Closed({
        kind: (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .Enum */ .gp)(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .WITNESS_KINDS */ .ei),
        subject: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String(),
        detail: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String(),
        anchors: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Closed({ path: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String(), line: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer() })),
    }),
    reference: Text('The number of the item of the brief that this rests on, or empty.'),
});
const GivenReview = Closed({
    findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(GivenFinding),
    good: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String(), { description: 'What the change does well. May be empty.' }),
});
const GivenRuling = Closed({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String(),
    ruling: (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .Enum */ .gp)(['admit', 'demote', 'lead', 'reject', 'fixed']),
    reason: Text('A short explanation.'),
    duplicateOf: Text('The id of a candidate that makes the same claim, or empty.'),
});
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/**
 * Forgives what changes no meaning before a value is checked: unknown keys, null for "absent",
 * and an enum in another letter case. It follows the schema, so deep input cannot make it recurse.
 */
function tidy(value, schema) {
    const { items, properties } = schema;
    if (Array.isArray(value) && isObject(items))
        return value.map((item) => tidy(item, items));
    if (isObject(value) && isObject(properties)) {
        return Object.fromEntries(Object.entries(properties).flatMap(([key, inner]) => (value[key] ?? null) === null ? [] : [[key, tidy(value[key], inner)]]));
    }
    return typeof value === 'string' && 'enum' in schema ? value.trim().toLowerCase() : value;
}
/** A format that asks for `asked`, and accepts `accepted`, which may require less. */
function formatOf(accepted, asked = accepted) {
    const check = (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .checker */ .w1)(accepted);
    return {
        schema: JSON.parse(JSON.stringify(asked)),
        read(json) {
            // An empty list beside an error message is a failure dressed as a clean answer.
            if (isObject(json) && (json.error || json.is_error)) {
                return { ok: false, problem: `it reports an error: ${errorText(json.error)}` };
            }
            return check(tidy(json, accepted));
        },
    };
}
function errorText(error) {
    const message = isObject(error) ? error.message : error;
    return typeof message === 'string' ? message : 'no message given';
}
const Loose = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Partial(GivenFinding);
const WITNESS = GivenFinding.properties.witness;
const SKETCHED_WITNESS = { ...WITNESS, required: ['kind'] };
const ESSENTIAL = ['path', 'severity', 'title'];
const OPTIONAL = ['suggestion', 'reference'];
function reviewRequiring(required, witness) {
    const properties = { ...Loose.properties, witness };
    return formatOf(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Unsafe({ ...Loose, properties, required }), {
            maxItems: _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.answerFindings,
        }),
        good: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(GivenReview.properties.good),
    }), GivenReview);
}
const REVIEW = {
    command: reviewRequiring(ESSENTIAL, SKETCHED_WITNESS),
    model: reviewRequiring(Object.keys(GivenFinding.properties).filter((key) => !OPTIONAL.includes(key)), WITNESS),
};
const NO_WITNESS = { subject: '', detail: '', anchors: [] };
const reviewFormat = {
    schema: REVIEW.model.schema,
    read(json, from) {
        const checked = REVIEW[from].read(json);
        if (!checked.ok)
            return checked;
        const findings = checked.value.findings.map((given) => {
            const lines = [given.startLine, given.endLine].filter(isLine);
            return {
                path: given.path,
                startLine: lines.length > 0 ? Math.min(...lines) : null,
                endLine: lines.length > 0 ? Math.max(...lines) : null,
                side: given.side ?? 'head',
                quote: given.quote ?? '',
                severity: given.severity,
                category: given.category ?? '',
                title: given.title,
                body: given.body ?? '',
                suggestion: given.suggestion || null,
                witness: given.witness ? { ...NO_WITNESS, ...given.witness } : null,
                reference: given.reference || null,
            };
        });
        const blank = findings.findIndex(({ path, title }) => path === '' || title.trim() === '');
        if (blank >= 0)
            return { ok: false, problem: `/findings/${blank} needs a path and a title` };
        return { ok: true, value: { findings, good: checked.value.good ?? [] } };
    },
};
const isLine = (line) => line !== undefined && line > 0 && Number.isSafeInteger(line);
const { id, ruling, reason, duplicateOf } = GivenRuling.properties;
const AcceptedRuling = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    id,
    ruling,
    reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(reason),
    duplicateOf: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(duplicateOf),
});
const rulingsFormat = formatOf(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({ rulings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(AcceptedRuling) }), Closed({ rulings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(GivenRuling) }));
const askFormat = formatOf(Closed({ answer: Text('The reply to the question, in plain words.') }));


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

/***/ 82995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ silence)
/* harmony export */ });
const silence = (reason, detail) => ({
    kind: 'could-not-answer',
    reason,
    detail,
});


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

/***/ 83137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ tailOf),
/* harmony export */   R: () => (/* binding */ detailOf)
/* harmony export */ });
const DETAIL_CHARACTERS = 500;
const TAIL_CHARACTERS = 300;
// eslint-disable-next-line no-control-regex -- a terminal's escape sequence
const COLOUR = /\x1b\[[0-9;?]{0,40}[A-Za-z]/g;
// ASCII up to a blank, a quote or a comma; or else one character, which may be half of a pair.
const FIRST_WORD = /^(?:[^\s"',\P{ASCII}]+|.)/u;
const LAST_WORD = /(?:[^\s"',\P{ASCII}]+|.)$/u;
/**
 * Outside text as one short line. Known secrets are masked before the cut. The cut splits no word,
 * since a secret that is found only later must still be whole, or not there at all.
 */
function detailOf(text, redact) {
    const line = maskedLine(text, redact);
    if (line.length <= DETAIL_CHARACTERS)
        return line;
    return `${line.slice(0, DETAIL_CHARACTERS).replace(LAST_WORD, '')}…`;
}
/** The same for a log, whose cause stands at its end. Short enough to go inside a detail. */
function tailOf(text, redact) {
    const line = maskedLine(text, redact);
    if (line.length <= TAIL_CHARACTERS)
        return line;
    return `…${line.slice(-TAIL_CHARACTERS).replace(FIRST_WORD, '')}`;
}
function maskedLine(text, redact) {
    // Twice, since a colour code in the middle of a secret hides it from the first pass.
    const masked = redact(redact(text).replace(COLOUR, ''));
    return masked.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}


/***/ }),

/***/ 49545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ createProvider)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _domain_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45079);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82995);
/* harmony import */ var _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13675);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83137);





/** A provider whose code is loaded with its first question, and whose bugs are silence too. */
function createProvider(spec, context) {
    const loaded = (0,_domain_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => load(spec, context));
    return {
        async ask(question) {
            try {
                return await (await loaded()).ask(question);
            }
            catch (error) {
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_2__/* .silence */ .a)('crashed', (0,_detail_js__WEBPACK_IMPORTED_MODULE_3__/* .detailOf */ .R)((0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error), context.redact));
            }
        },
    };
}
async function load(spec, context) {
    switch (spec.type) {
        case 'none':
            return { ask: () => Promise.resolve((0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_2__/* .silence */ .a)('no-credentials', _domain_seat_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_VENDOR */ .f$)) };
        case 'command':
            return (await __webpack_require__.e(/* import() */ 6449).then(__webpack_require__.bind(__webpack_require__, 66449))).commandProvider(spec, context);
        case 'claude-code':
        case 'codex':
        case 'copilot':
            return (await Promise.all(/* import() */[__webpack_require__.e(8124), __webpack_require__.e(9784)]).then(__webpack_require__.bind(__webpack_require__, 98124))).agentProvider(spec, context);
        default:
            return (await __webpack_require__.e(/* import() */ 5072).then(__webpack_require__.bind(__webpack_require__, 15072))).modelProvider(spec, context);
    }
}


/***/ })

};
