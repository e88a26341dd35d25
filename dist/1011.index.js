export const id = 1011;
export const ids = [1011];
export const modules = {

/***/ 98436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: () => (/* binding */ askFormat),
/* harmony export */   aj: () => (/* binding */ rulingsFormat),
/* harmony export */   be: () => (/* binding */ formatOf),
/* harmony export */   hS: () => (/* binding */ Closed),
/* harmony export */   kG: () => (/* binding */ reviewFormat)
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
        ? (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(8815), __webpack_require__.e(708)]).then(__webpack_require__.bind(__webpack_require__, 60708))).stack(parent, own)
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
/* harmony export */   m: () => (/* binding */ Dispatcher),
/* harmony export */   s: () => (/* binding */ seatClock)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52359);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82995);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71041);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89748);






/** Gives the time since it was first read, which is when the seat's first question is put. */
function seatClock() {
    let start;
    return () => {
        const now = performance.now();
        return now - (start ??= now);
    };
}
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
                const spentMs = asking.clock?.() ?? 0;
                if (spentMs >= spec.timeout * 1000)
                    return null;
                onStart();
                timer = setTimeout(releaseFollowers, LONGEST_WAIT_FOR_LEADER_MS);
                return lane.provider.ask({ ...asking, spentMs, onUsage, onReplyBegun: releaseFollowers });
            }));
        }
        finally {
            clearTimeout(timer);
            releaseFollowers();
        }
    }
    /** `put` gives null if the seat's time is up, and nothing was sent. */
    async pay(spec, { rules, brief, instruction, diff }, put) {
        const late = (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .silence */ .a)('timeout', `its parts took more than ${spec.timeout} s together`);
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
            return { reply: (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .silence */ .a)('budget', detail), usage: (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .sumUsage */ .Rl)([]) };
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
// Or else one character, which may be half of a pair.
const FIRST_WORD = /^(?:[\w+/=.-]+|.)/u;
const LAST_WORD = /(?:[\w+/=.-]+|.)$/u;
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
