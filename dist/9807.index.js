export const id = 9807;
export const ids = [9807];
export const modules = {

/***/ 3315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/** YAML or JSON in UTF-8, or in the UTF-16 that Notepad and PowerShell write. */
const textOf = (bytes) => new TextDecoder(encodingOf(bytes)).decode(bytes);
// As in the YAML specification: the first character is a byte order mark, or else ASCII.
function encodingOf([first, second]) {
    if ((first === 0xfe && second === 0xff) || first === 0)
        return 'utf-16be';
    if ((first === 0xff && second === 0xfe) || second === 0)
        return 'utf-16le';
    return 'utf-8';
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

/***/ 69719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   Z: () => (/* binding */ strayIn)
/* harmony export */ });
/* harmony import */ var _domain_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3315);

/** The text of a file however an editor saved it, with line feeds for line ends. */
function decode(bytes) {
    return (0,_domain_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b)(bytes).replace(/\r\n?/g, '\n');
}
const STRAYS = [
    [/\0|\uFFFD/, 'this is not UTF-8 text. Save the file as UTF-8.'],
    [/^[“”„‘’‚«]/, 'curly quotes are not quotes in YAML. Type straight ones.'],
    [/\u00A0|\u202F/, 'there is a non-breaking space here. Type an ordinary space.'],
    [/(?! )\p{Zs}/u, 'there is a wide or narrow space here. Type an ordinary space.'],
    [/(?![\t\n])[\p{Cc}\p{Cf}]/u, 'there is an invisible character here. Type the line again.'],
    [/^```|^~~~/, 'this is a Markdown code fence. Keep only the lines inside it.'],
    [/^[–—−]/, 'there is a long dash here. Type a plain "-".'],
];
/** What a word processor or web page left in unquoted text, where YAML would take it literally. */
function strayIn(text) {
    for (const [pattern, message] of STRAYS) {
        const index = text.search(pattern);
        if (index >= 0)
            return { index, message };
    }
    return null;
}


/***/ }),

/***/ 46470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ PanelEntry),
/* harmony export */   CV: () => (/* binding */ ReviewerEntry),
/* harmony export */   aW: () => (/* binding */ ProviderEntry),
/* harmony export */   qX: () => (/* binding */ ManifestFile)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52359);
/* harmony import */ var _domain_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60109);



const needed = (schema, description) => ({
    ...schema,
    description,
});
const optional = (schema, description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(needed(schema, description));
const Keys = (properties) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object(properties, { additionalProperties: false });
const ByName = (name, value, bounds = {}) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Unsafe({
    type: 'object',
    propertyNames: name,
    additionalProperties: value,
    maxProperties: 200,
    ...bounds,
});
// The title finishes the sentence "... must be", for a value that does not fit the pattern.
const Matching = (pattern, title) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ pattern, title });
const Text = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ minLength: 1, maxLength: 1000 });
const Name = Matching('^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$', 'a name of up to 64 letters, digits, "-", "_" and ".", starting with a letter or digit');
const Variable = Matching('^[A-Za-z_][A-Za-z0-9_]*$', 'the name of an environment variable, such as MY_KEY, not its value');
const Header = Matching("^[A-Za-z0-9][A-Za-z0-9!#$%&'*+.^_`|~-]*$", 'the name of an HTTP header');
const Url = Matching('^https?://[^\\s/@]+(/\\S*)?$', 'a URL that starts with http:// or https:// and holds no password');
const Patterns = (minItems = 0) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Text, { minItems, maxItems: 1000 });
const Signals = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array((0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(_domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .SIGNALS */ ._z), { minItems: 1 });
const Dollars = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ minimum: 0 });
const Count = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1 });
const Runs = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1, maximum: 10 });
const ProviderEntry = Keys({
    type: optional((0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)([..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .HTTP_TYPES */ .$q, ..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .AGENT_TYPES */ .KQ, 'command']), 'What answers: a model over HTTP, an agent CLI or a command.'),
    model: optional(Text, "The model's id; for azure, the deployment's name."),
    'base-url': optional(Url, "Where requests go, in place of the vendor's own address."),
    'api-key-env': optional(Variable, 'The environment variable that holds the key.'),
    'headers-env': optional(ByName(Header, Variable), 'More HTTP headers, each with the environment variable that holds its value.'),
    region: optional(Name, 'The cloud region, for bedrock and vertex.'),
    project: optional(Text, 'The Google Cloud project, for vertex.'),
    command: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), { minItems: 1 }), 'The program and its arguments, one an item. No shell reads them.'),
    env: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Variable), 'Environment variables to pass to a command or agent.'),
    timeout: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ exclusiveMinimum: 0, maximum: 86_400 }), 'Seconds for one seat, with all its parts and retries. Default 600.'),
    concurrency: optional(Count, 'How many requests may be under way at once. Default 8.'),
    'context-tokens': optional(Count, 'How much it can read at once. A larger change is split.'),
    price: optional(Keys({
        input: needed(Dollars, 'For a million input tokens.'),
        output: needed(Dollars, 'For a million output tokens.'),
        'cache-read': optional(Dollars, 'For a million tokens read from the prompt cache.'),
        'cache-write': optional(Dollars, 'For a million tokens written to the prompt cache.'),
    }), 'Dollars for a million tokens. Without it the cost is unknown.'),
});
const ReviewerEntry = Keys({
    provider: optional(Name, 'The provider that reads the change. Default: default.'),
    prompt: optional(Text, 'Its lens: builtin:NAME, or a Markdown file in the base commit.'),
    fallback: optional(Name, 'The provider to ask when the first could not answer.'),
    check: optional((0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(_domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECKS */ .ui), 'A built-in check, which needs no model.'),
    sarif: optional(Text, "The path of a linter's SARIF report."),
    required: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean(), 'Whether its silence blocks a pass. Default true.'),
    paths: optional(Patterns(1), 'It reads only the changed files that match.'),
    signals: optional(Signals, 'It sits only when the change shows one of these.'),
});
const PanelEntry = Keys({
    reviewers: needed(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Name, { minItems: 1 }), 'The reviewers that sit on it.'),
    runs: optional(Runs, 'Seats for each provider reviewer. Default 1.'),
    quorum: optional(Runs, 'How many of those seats must answer. Default 1.'),
    validator: optional(Name, "The provider that rules on the reviewers' findings."),
});
const Escalation = Keys({
    to: needed(Name, 'The panel to raise to when every condition of the rule holds.'),
    touches: optional(Patterns(1), "A changed file's old or new name matches."),
    signals: optional(Signals, 'The change shows one of these.'),
    'changed-files': optional(Count, 'At least this many files changed.'),
    'changed-lines': optional(Count, 'At least this many lines were added or removed.'),
    'referencing-files': optional(Count, 'At least this many other files use a changed symbol.'),
});
/** A manifest as it is written. What depends on other keys is checked after merging. */
const ManifestFile = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    version: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Unsafe({ enum: [1, '1'] }), 'The format of this file: 1.'),
    providers: optional(ByName(Name, ProviderEntry), 'Models, agents and commands, merged by name with the built-in "default".'),
    reviewers: optional(ByName(Name, ReviewerEntry), 'Lenses, checks and reports, merged by name with the built-in ones.'),
    panels: optional(ByName(Name, PanelEntry, { minProperties: 1 }), 'Weakest first. They replace the built-in panels and their escalation.'),
    'default-panel': optional(Name, 'The panel that sits unless something raises it.'),
    escalate: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Escalation, { maxItems: 200 }), 'Rules that raise the panel.'),
    authors: optional(ByName(Text, Name), 'A login, and the panel to start from when a pull request and all its commits are theirs.'),
    ignore: optional(Patterns(), 'Files that nobody reads, added to the default list. "!PATTERN" takes files back.'),
    conventions: optional(Patterns(), 'Documents in the base commit that hold the house rules.'),
    decisions: optional(Patterns(), 'Decision records, shown when they name a changed path.'),
    style: optional(Text, 'A Markdown file in the base commit that replaces the comment style.'),
    census: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean(), 'Whether to count who uses changed symbols. Default true.'),
    'fail-on': optional((0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['red', 'amber', 'never']), 'The least severity that fails the check. Default red.'),
    budget: optional(Keys({
        usd: optional(Dollars, 'Dollars for one run.'),
        tokens: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 0 }), 'Tokens for one run.'),
        'pr-usd': optional(Dollars, 'Dollars for all runs on one pull request.'),
    }), 'Where spending stops. A dollar budget needs a price on each provider that sits.'),
    overrides: optional(Keys({
        role: optional((0,_domain_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['write', 'maintain', 'admin']), 'The least role. Default write.'),
        'allow-author': optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean(), "Whether the pull request's own author may. Default true."),
    }), 'Who may dismiss a finding and override the status.'),
    locked: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Text, { maxItems: 200 }), 'Keys, such as fail-on or reviewers.security, that an extending repository cannot change.'),
    always: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Name, { maxItems: 200 }), 'Reviewers that join every panel, and that an extending repository cannot change.'),
}, {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Rollcall manifest',
    additionalProperties: false,
});


/***/ }),

/***/ 77264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   shapeFaults: () => (/* binding */ shapeFaults)
/* harmony export */ });
/* harmony import */ var _domain_validators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1477);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81905);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46470);



const compiled = (0,_domain_validators_js__WEBPACK_IMPORTED_MODULE_0__/* .validatorOf */ .q)(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ManifestFile */ .qX, { allErrors: true, verbose: true });
/** Every way in which a value departs from the schema, in a manifest writer's words. */
function shapeFaults(value) {
    const validate = compiled();
    if (validate(value))
        return [];
    return validate.errors.flatMap((error) => {
        const path = error.instancePath.split('/').slice(1).map(unescapePointer);
        // The list of values says more.
        if (error.keyword === 'type' && error.parentSchema?.enum)
            return [];
        switch (error.keyword) {
            // Repeats the error that the name itself gave.
            case 'propertyNames':
                return [];
            case 'additionalProperties': {
                const key = error.params.additionalProperty;
                const known = Object.keys(error.parentSchema?.properties);
                const message = (path.length === 0 && MISPLACED.get(key)) || (0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)('key', key, known);
                return { path: [...path, key], message };
            }
            case 'enum': {
                if (path.join() === 'version')
                    return { path, message: LATER_VERSION };
                const known = error.params.allowedValues.map(String);
                if (typeof error.data !== 'string') {
                    return { path, message: `${nameOf(path)} must be one of ${known.join(', ')}.` };
                }
                return { path, message: (0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`${nameOf(path)} value`, error.data, known) };
            }
            default: {
                const { propertyName } = error;
                return propertyName === undefined
                    ? { path, message: `${nameOf(path)} ${demand(error)}.` }
                    : {
                        path: [...path, propertyName],
                        message: `${(0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(propertyName)} ${demand(error)}.`,
                    };
            }
        }
    });
}
const LATER_VERSION = '"version" must be 1. Another version needs a later release of Rollcall.';
const MISPLACED = new Map([
    ['extends', 'unknown key "extends". Give it to the action, as an input in the workflow.'],
]);
const unescapePointer = (part) => part.replaceAll('~1', '/').replaceAll('~0', '~');
const nameOf = (path) => path.length === 0
    ? 'the file'
    : `"${path
        .map(_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)
        .join('.')
        .replace(/\.(\d+)(?=\.|$)/g, '[$1]')}"`;
// No message here repeats the value: a key pasted in the wrong place must stay out of the log.
function demand(error) {
    switch (error.keyword) {
        case 'type':
            return typeDemand(error.params.type, error.data);
        case 'required':
            return `needs "${error.params.missingProperty}"`;
        case 'pattern':
            return `must be ${String(error.parentSchema?.title)}`;
        case 'minItems':
        case 'minLength':
        case 'minProperties':
            return 'must not be empty';
        case 'maxItems':
        case 'maxProperties':
            return `may have at most ${error.params.limit} entries`;
        case 'maxLength':
            return `may have at most ${error.params.limit} characters`;
        case 'minimum':
            return `must be at least ${error.params.limit}`;
        case 'exclusiveMinimum':
            return `must be more than ${error.params.limit}`;
        case 'maximum':
            return `must be at most ${error.params.limit}`;
        default:
            return error.message ?? 'is not valid';
    }
}
function typeDemand(type, given) {
    if (given === null) {
        return `has no value. ${type === 'object' ? 'Indent its keys under it' : 'Give one'}, or remove it`;
    }
    const bare = typeof given === 'string' ? ', with no quotes, unit or separator' : '';
    switch (type) {
        case 'array':
            return 'must be a list, such as [one] or [one, two]';
        case 'object':
            return 'must hold "key: value" pairs, with a space after each colon';
        case 'boolean':
            return 'must be true or false, with no quotes';
        case 'integer':
            return `must be a whole number${bare}`;
        case 'number':
            return `must be a number${bare}`;
        default:
            return `must be text${typeof given === 'object' ? '' : '. Put it in quotes'}`;
    }
}


/***/ }),

/***/ 99807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  stack: () => (/* binding */ stack)
});

// EXTERNAL MODULE: ./src/manifest/builtin.ts
var builtin = __webpack_require__(50546);
// EXTERNAL MODULE: ./src/domain/seat.ts
var seat = __webpack_require__(13675);
// EXTERNAL MODULE: ./src/manifest/definition.ts
var definition = __webpack_require__(43060);
// EXTERNAL MODULE: ./src/manifest/lenses.ts
var lenses = __webpack_require__(28573);
// EXTERNAL MODULE: ./src/manifest/problems.ts
var manifest_problems = __webpack_require__(81905);
// EXTERNAL MODULE: ./src/manifest/providers.ts
var providers = __webpack_require__(38527);
;// CONCATENATED MODULE: ./src/manifest/faults.ts






/** What the schema cannot see: names that refer to nothing, and keys that do not go together. */
function* faultsOf(definition) {
    for (const [name, entry] of definition.providers)
        yield* providerFaults(name, entry);
    yield* reviewerFaults(definition);
    yield* panelFaults(definition);
    yield* choiceFaults(definition);
    for (const key of ['ignore', 'conventions', 'decisions']) {
        yield* patternFaults([key], definition[key]);
    }
    if (definition.style !== null)
        yield* fileFaults(['style'], definition.style);
    for (const name of definition.always) {
        yield* refer(['always'], 'reviewer', name, definition.reviewers);
    }
}
function refer(path, what, name, known) {
    if (name === undefined || known.has(name))
        return [];
    return [{ path, message: (0,manifest_problems/* unknown */.L5)(what, name, [...known.keys()]) }];
}
function* providerFaults(name, entry) {
    const path = ['providers', name];
    const subject = `provider ${(0,manifest_problems/* quoted */.TL)(name)}`;
    const { type } = entry;
    const keys = Object.keys(entry);
    if (type === undefined) {
        // The built-in `default` takes what any of its vendors would, but a key does not say whose.
        const fits = keys.every((key) => key !== 'api-key-env' && providers/* TRAITS */.GS.openai.takes.includes(key));
        if (name !== builtin/* DEFAULT_PROVIDER */.Gr || !fits) {
            yield { path, message: `${subject} needs a "type": ${Object.keys(providers/* TRAITS */.GS).join(', ')}.` };
        }
        return;
    }
    const { takes, needs } = providers/* TRAITS */.GS[type];
    for (const key of keys.filter((key) => !takes.includes(key))) {
        const message = `"${key}" does not apply to type ${type}, which takes: ${takes.join(', ')}.`;
        yield { path: [...path, key], message };
    }
    const hasTiers = name === builtin/* DEFAULT_PROVIDER */.Gr && providers/* VENDORS */.cL.some((vendor) => vendor.type === type);
    for (const key of hasTiers ? [] : needs.filter((key) => !keys.includes(key))) {
        yield { path, message: `${subject} is of type ${type}, so it needs "${key}".` };
    }
    if (entry.command?.[0]?.trim() === '') {
        yield { path: [...path, 'command'], message: '"command" must start with a program.' };
    }
    if (entry['base-url'] !== undefined && !URL.canParse(entry['base-url'])) {
        yield { path: [...path, 'base-url'], message: '"base-url" is not a valid URL.' };
    }
}
function* reviewerFaults({ reviewers, providers }) {
    const builtins = new Map(lenses/* LENSES */.rZ.map((lens) => [lenses/* BUILTIN */.sD + lens, lens]));
    for (const [name, entry] of reviewers) {
        const path = ['reviewers', name];
        if (name.toLowerCase() === seat/* VALIDATOR */.nP) {
            const message = `"${seat/* VALIDATOR */.nP}" is not a reviewer's name. A panel's "validator" names a provider.`;
            yield { path, message };
        }
        const kinds = (0,definition/* kindsOf */.t)(entry);
        if (kinds.length > 1) {
            const message = `reviewer ${(0,manifest_problems/* quoted */.TL)(name)} mixes keys for ${kinds.join(' and ')}. Keep one kind.`;
            yield { path, message };
        }
        yield* refer([...path, 'provider'], 'provider', entry.provider, providers);
        yield* refer([...path, 'fallback'], 'provider', entry.fallback, providers);
        yield* patternFaults([...path, 'paths'], entry.paths);
        const { prompt } = entry;
        if (prompt === undefined)
            continue;
        yield* /^built-?in:/i.test(prompt)
            ? refer([...path, 'prompt'], 'lens', prompt, builtins)
            : fileFaults([...path, 'prompt'], prompt);
    }
}
const COMMAND_WORDS = ['full', 'dismiss', 'override', 'ask', 'help'];
function* panelFaults({ panels, reviewers, providers }) {
    const seen = new Set();
    for (const [name, { runs = 1, quorum = 1, ...panel }] of panels) {
        const path = ['panels', name];
        const clash = clashOf(name.toLowerCase(), seen);
        if (clash)
            yield { path, message: `a panel cannot be called ${(0,manifest_problems/* quoted */.TL)(name)}: ${clash}.` };
        seen.add(name.toLowerCase());
        for (const [index, reviewer] of panel.reviewers.entries()) {
            yield* refer([...path, 'reviewers', String(index)], 'reviewer', reviewer, reviewers);
        }
        yield* refer([...path, 'validator'], 'provider', panel.validator, providers);
        if (quorum > runs) {
            const message = `"quorum" is ${quorum} but "runs" is ${runs}, so it could never be reached.`;
            yield { path: [...path, 'quorum'], message };
        }
    }
}
function clashOf(name, others) {
    if (COMMAND_WORDS.includes(name))
        return `"/review ${name}" is a command`;
    if (/^[0-9a-f]{7,}$/.test(name))
        return '"/review" would take it for a commit SHA';
    // Objects put such keys first, which would change the order of strength.
    if (/^\d+$/.test(name))
        return 'the name needs a letter';
    return others.has(name) ? 'another differs from it only in letter case' : null;
}
function* choiceFaults(definition) {
    const { panels } = definition;
    yield* refer(['default-panel'], 'panel', definition['default-panel'], panels);
    for (const [login, panel] of definition.authors) {
        yield* refer(['authors', login], 'panel', panel, panels);
    }
    for (const [index, rule] of definition.escalate.entries()) {
        const path = ['escalate', String(index)];
        yield* refer([...path, 'to'], 'panel', rule.to, panels);
        yield* patternFaults([...path, 'touches'], rule.touches);
        if (Object.keys(rule).length === 1) {
            const conditions = 'touches, signals, changed-files, changed-lines or referencing-files';
            yield { path, message: `this rule needs a condition: ${conditions}.` };
        }
    }
}
// A pattern that can match nothing would switch a reviewer or a rule off without a word.
function* patternFaults(path, patterns = []) {
    for (const pattern of patterns) {
        if (/\\[\w*]/.test(pattern)) {
            yield { path, message: `write ${(0,manifest_problems/* quoted */.TL)(pattern)} with "/" between folders, on Windows too.` };
        }
        else if (/, /.test(pattern) && !pattern.includes('{')) {
            yield { path, message: `${(0,manifest_problems/* quoted */.TL)(pattern)} is one pattern. Give each its own list item.` };
        }
    }
}
function fileFaults(path, file) {
    if (!/[\n\\]|^[A-Za-z]+:|(^|\/)\.\.(\/|$)/.test(file))
        return [];
    const message = `"${path.at(-1) ?? ''}" must be the path of a file from the repository's root, with "/" between folders.`;
    return [{ path, message }];
}

// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
// EXTERNAL MODULE: ./src/manifest/decode.ts
var decode = __webpack_require__(69719);
// EXTERNAL MODULE: ./src/manifest/schema.ts
var schema = __webpack_require__(46470);
// EXTERNAL MODULE: ./src/manifest/shape.ts
var shape = __webpack_require__(77264);
// EXTERNAL MODULE: ./src/manifest/yaml.ts
var yaml = __webpack_require__(87034);
;// CONCATENATED MODULE: ./src/manifest/layer.ts






function readLayer(file, bytes) {
    if (bytes.length > limits/* LIMITS */.b.manifestBytes) {
        const message = `the file is too large: a manifest may have ${limits/* LIMITS */.b.manifestBytes / 1024} KB.`;
        throw (0,manifest_problems/* refusal */.x5)([{ file, line: null, message }]);
    }
    const parsed = (0,yaml/* parseYaml */.h)((0,decode/* decode */.D)(bytes));
    if (!parsed.ok)
        throw (0,manifest_problems/* refusal */.x5)(parsed.problems.map((problem) => ({ file, ...problem })));
    const value = withoutEmptySections(parsed.value ?? {});
    const faults = (0,shape.shapeFaults)(value);
    return { file, content: soundPart(value, faults), faults, lineOf: parsed.lineOf };
}
const SECTIONS = Object.entries(schema/* ManifestFile */.qX.properties)
    .filter(([, schema]) => schema.type === 'object' || schema.type === 'array')
    .map(([key]) => key);
// `providers:` with every line under it commented out says nothing, and is no mistake.
function withoutEmptySections(value) {
    if (!(0,yaml/* isRecord */.u)(value))
        return value;
    return Object.fromEntries(Object.entries(value).filter(([key, inner]) => inner !== null || !SECTIONS.includes(key)));
}
const BLANK_ENTRY = new Map([
    ['providers', {}],
    ['reviewers', {}],
    ['panels', { reviewers: [] }],
]);
/**
 * Leaves out what is at fault, so that the names in the rest can be checked in the same pass. A
 * faulty entry keeps its name, or everything that refers to it would be reported too.
 */
function soundPart(value, faults) {
    const known = Object.entries((0,yaml/* isRecord */.u)(value) ? value : {}).filter(([key]) => Object.hasOwn(schema/* ManifestFile */.qX.properties, key));
    const sections = known.flatMap(([key, section]) => {
        const names = faults.filter(({ path }) => path[0] === key).map(({ path }) => path[1]);
        if (names.length === 0)
            return [[key, section]];
        const blank = BLANK_ENTRY.get(key);
        if (!blank || names.includes(undefined))
            return [];
        const blanks = Object.fromEntries(names.map((name = '') => [name, blank]));
        return [[key, { ...section, ...blanks }]];
    });
    return Object.fromEntries(sections);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/manifest/reviewers.ts
var reviewers = __webpack_require__(16533);
;// CONCATENATED MODULE: ./src/manifest/locks.ts





/** Every key that `locked` may name, by its dotted spelling. Names may hold dots themselves. */
function lockable(definition) {
    const { budget, overrides } = schema/* ManifestFile */.qX.properties;
    const under = (path, keys) => [...keys].map((key) => [...path, key]);
    const entries = (section, keys) => under([section], definition[section].keys()).flatMap((path) => [
        path,
        ...under(path, Object.keys(keys)),
    ]);
    const paths = [
        ...under([], Object.keys(schema/* ManifestFile */.qX.properties)),
        ...under(['budget'], Object.keys(budget.properties)),
        ...under(['overrides'], Object.keys(overrides.properties)),
        ...under(['authors'], definition.authors.keys()),
        ...entries('providers', schema/* ProviderEntry */.aW.properties),
        ...entries('reviewers', schema/* ReviewerEntry */.CV.properties),
        ...entries('panels', schema/* PanelEntry */.$2.properties),
    ];
    return new Map(paths.map((path) => [path.join('.'), path]));
}
/** A misspelt lock would lock nothing. */
function unknownLocks(locked, definition) {
    if (locked.length === 0)
        return [];
    const known = lockable(definition);
    return locked.flatMap((key, index) => {
        if (known.has(key))
            return [];
        const depth = key.split('.').length;
        const alike = [...known].filter(([, path]) => path.length === Math.min(depth, 3));
        const choices = alike.map(([dotted]) => dotted);
        return { path: ['locked', String(index)], message: (0,manifest_problems/* unknown */.L5)('key to lock', key, choices) };
    });
}
/**
 * What a repository changed that its parent forbids. Outcomes are compared, not what was written:
 * repeating a value is no change, and replacing the panels that a locked rule names is one.
 */
function* breaches({ source, locked, before, after }) {
    const [was, is] = [comparable(before), comparable(after)];
    const changed = (path) => !(0,external_node_util_.isDeepStrictEqual)(valueAt(was, path), valueAt(is, path));
    const known = lockable(before);
    for (const key of locked) {
        const path = known.get(key);
        const reordered = key === 'panels' && panelOrder(before) !== panelOrder(after);
        if (path && (changed(path) || reordered)) {
            yield { path, message: `"${key}" is locked by ${source}, so this file cannot change it.` };
        }
    }
    const identity = Object.keys(schema/* ProviderEntry */.aW.properties).filter((key) => !providers/* TUNING_KEYS */.bB.some((tuning) => tuning === key));
    for (const name of before.always) {
        const held = `${source} lists "${name}" under "always"`;
        if (changed(['reviewers', name])) {
            yield { path: ['reviewers', name], message: `${held}, so this file cannot change it.` };
        }
        for (const provider of (0,reviewers/* providersOf */.Ou)(before.reviewers.get(name) ?? {})) {
            const path = ['providers', provider];
            if (identity.some((key) => changed([...path, key]))) {
                const message = `${held}, so this file cannot change its provider "${provider}". Define another.`;
                yield { path, message };
            }
        }
    }
}
const panelOrder = ({ panels }) => [...panels.keys()].join();
const comparable = (definition) => ({
    ...definition,
    reviewers: new Map([...definition.reviewers].map(([name, entry]) => [name, (0,reviewers/* withDefaults */.rO)(name, entry)])),
    panels: new Map([...definition.panels].map(([name, panel]) => [name, { runs: 1, quorum: 1, ...panel }])),
});
const valueAt = (root, path) => path.reduce((value, key) => value instanceof Map ? value.get(key) : value?.[key], root);

;// CONCATENATED MODULE: ./src/manifest/merge.ts


function layOver(under, over) {
    const base = over.panels ? withPanels(under, new Map(Object.entries(over.panels))) : under;
    return {
        providers: mergeByName(base.providers, over.providers, (old, given) => (given.type ?? old.type) === old.type),
        reviewers: mergeByName(base.reviewers, over.reviewers, (old, given) => (0,definition/* kindsOf */.t)(given).every((kind) => kind === (0,definition/* kindOf */.I)(old))),
        panels: base.panels,
        'default-panel': over['default-panel'] ?? base['default-panel'],
        namesDefault: base.namesDefault || over['default-panel'] !== undefined,
        escalate: over.escalate ?? base.escalate,
        authors: new Map([...base.authors, ...Object.entries(over.authors ?? {})]),
        ignore: over.ignore?.length === 0 ? [] : [...new Set([...base.ignore, ...(over.ignore ?? [])])],
        conventions: over.conventions ?? base.conventions,
        decisions: over.decisions ?? base.decisions,
        style: over.style ?? base.style,
        census: over.census ?? base.census,
        'fail-on': over['fail-on'] ?? base['fail-on'],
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
    const rules = under.escalate === builtin/* BUILT_IN */.$A.escalate ? [] : under.escalate;
    return {
        ...under,
        panels,
        'default-panel': inherited ? under['default-panel'] : first,
        escalate: rules.filter(({ to }) => panels.has(to)),
        authors: new Map([...under.authors].filter(([, panel]) => panels.has(panel))),
    };
}

;// CONCATENATED MODULE: ./src/manifest/stack.ts






/** Lays the parent over the built-in default and the repository over both, or lists all problems. */
function stack(parentFile, ownFile) {
    const parent = parentFile && readLayer(parentFile.source, parentFile.bytes);
    const own = ownFile && readLayer(ownFile.source, ownFile.bytes);
    const before = parent ? layOver(builtin/* BUILT_IN */.$A, parent.content) : builtin/* BUILT_IN */.$A;
    const after = own ? layOver(before, own.content) : before;
    const layers = [own, parent].filter((layer) => layer !== null);
    const problems = layers.flatMap((layer) => [
        ...layer.faults,
        ...unknownLocks(layer.content.locked ?? [], layer === own ? after : before),
    ].map((fault) => trace(fault, [layer])));
    const damaged = new Set(layers.flatMap(({ faults }) => faults.map(entryOf)));
    for (const fault of faultsOf(after)) {
        if (!damaged.has(entryOf(fault)))
            problems.push(trace(fault, layers));
        if (problems.length > manifest_problems/* LISTED */.CQ)
            break;
    }
    if (parent && isEmpty(parent)) {
        const message = 'the file is empty, and a parent must hold at least "version: 1".';
        problems.push({ file: parent.file, line: null, message });
    }
    if (parent && own && damaged.size === 0) {
        const locked = parent.content.locked ?? [];
        for (const fault of breaches({ source: parent.file, locked, before, after })) {
            problems.push(trace(fault, [own]));
        }
    }
    if (problems.length > 0)
        throw (0,manifest_problems/* refusal */.x5)(problems);
    return { definition: after, notes: own ? [...notesOn(own, before, after)] : [] };
}
const entryOf = ({ path }) => JSON.stringify(path.slice(0, 2));
const isEmpty = ({ content, faults }) => Object.keys(content).length + faults.length === 0;
/** The line that comes closest to a fault's key, in the topmost layer that has one. */
function trace({ path, message }, layers) {
    for (let length = path.length; length >= Math.min(path.length, 1); length--) {
        for (const layer of layers) {
            const line = layer.lineOf(path.slice(0, length));
            if (line !== null)
                return { file: layer.file, line, message };
        }
    }
    return { file: layers[0]?.file ?? '', line: null, message };
}
/** What is allowed, and may not be what its writer meant. */
function* notesOn(own, before, after) {
    const { file, content } = own;
    if (isEmpty(own))
        yield `${file} is empty, so it changes nothing.`;
    if (before.escalate !== builtin/* BUILT_IN */.$A.escalate && !content.escalate) {
        const lost = before.escalate.filter((rule) => !after.escalate.includes(rule));
        for (const panel of new Set(lost.map(({ to }) => to))) {
            yield `${file} has no panel "${panel}", so the inherited escalation to it does not apply.`;
        }
    }
    for (const [name, entry] of Object.entries(content.reviewers ?? {})) {
        if (before.reviewers.has(name) || (entry.prompt ?? entry.check ?? entry.sarif))
            continue;
        // With its own panels, a manifest has named the reviewer twice and so means it.
        const meant = content.panels ? null : (0,manifest_problems/* nearest */.pA)(name, [...before.reviewers.keys()]);
        if (meant)
            yield `"${name}" is a new reviewer with the general lens. Did you mean "${meant}"?`;
    }
}


/***/ }),

/***/ 87034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   u: () => (/* binding */ isRecord)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69719);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81905);



const MAX_DEPTH = 32;
const MAX_TOKENS = 20_000;
const MAX_VALUES = 25_000;
/** Long text weighs as several values, or aliases of one long string would be a bomb too. */
const CHARACTERS_PER_VALUE = 16;
/** Reads one YAML document in time and memory that its length bounds. */
function parseYaml(text) {
    const counter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    counter.addNewLine(0);
    const problems = [];
    const report = (offset, message) => problems.push({ line: counter.linePos(offset).line, message });
    const tokens = scan(text, counter, report);
    if (problems.length > 0)
        return { ok: false, problems };
    // The library's own search for repeated keys is quadratic; `convert` finds them.
    const documents = [...new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ uniqueKeys: false }).compose(tokens)];
    // Later syntax errors are mostly echoes of the first.
    const error = documents.find(({ errors }) => errors.length > 0)?.errors[0];
    const [root = null, second] = documents
        .map(({ contents }) => contents)
        .filter((node) => !((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.value === null));
    if (error)
        report(error.pos[0], explain(error));
    else if (second)
        report(second.range[0], 'a second document starts here. Remove the "---".');
    if (problems.length > 0)
        return { ok: false, problems };
    const { value, offsets } = convert(root, report);
    if (problems.length > 0)
        return { ok: false, problems };
    const lineOf = (path) => {
        const offset = path.reduce((at, key) => at?.inner.get(key), offsets)?.offset;
        return offset === undefined ? null : counter.linePos(offset).line;
    };
    return { ok: true, value, lineOf };
}
/** Parses token by token, so that deep nesting is refused before anything recurses into it. */
function scan(text, counter, report) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(counter.addNewLine);
    const tokens = [];
    let count = 0;
    let plain = false;
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        const { offset } = parser;
        tokens.push(...parser.next(lexeme));
        const stray = plain ? (0,_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .strayIn */ .Z)(lexeme) : null;
        if (stray)
            report(offset + stray.index, stray.message);
        if (!plain && lexeme.startsWith('!'))
            report(offset, needsQuotes(lexeme));
        plain = !plain && lexeme === yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.SCALAR;
        // Each token, and each escape in one, can cost the library an error object.
        if (!/^(?:\s*$|#)/.test(lexeme))
            count += lexeme.split('\\').length;
        if (parser.stack.length > MAX_DEPTH || count > MAX_TOKENS) {
            report(offset, count > MAX_TOKENS ? TOO_MANY : TOO_DEEP);
            return [];
        }
    }
    return [...tokens, ...parser.end()];
}
const TOO_DEEP = `this is nested more than ${MAX_DEPTH} levels deep, which no manifest needs.`;
const TOO_MANY = 'the file holds too many values, aliases expanded, to be a manifest.';
const needsQuotes = (text) => `YAML gives a leading "${text.charAt(0)}" a meaning of its own. Put ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} in quotes.`;
function explain({ code, message }) {
    if (code === 'TAB_AS_INDENT')
        return 'YAML does not allow tabs for indentation. Use spaces.';
    if (code === 'BAD_ALIAS')
        return needsQuotes('*');
    // Some messages go on to quote the text, which could be a pasted key.
    return `this is not valid YAML (${message.replace(/: ".*/s, '').slice(0, 120)}).`;
}
/** Expands aliases and merge keys within a budget, and notes where each key stands. */
function convert(root, report) {
    const anchors = new Map();
    let size = 0;
    function valueOf(node, place) {
        if (node === null || size > MAX_VALUES)
            return null;
        const before = size;
        const target = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? anchors.get(node.source) : undefined;
        const length = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? node.source.length : 0;
        size += target?.size ?? 1 + length / CHARACTERS_PER_VALUE;
        if (size > MAX_VALUES)
            report(node.range[0], TOO_MANY);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            if (!target)
                report(node.range[0], needsQuotes(`*${node.source}`));
            return target?.value ?? null;
        }
        const value = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)
            ? mapOf(node, place)
            : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)
                ? node.items.map((item, index) => valueOf(item, enter(place, String(index), item)))
                : node.value;
        // Known only once it is whole, so an alias cannot hold itself.
        if (node.anchor)
            anchors.set(node.anchor, { value, size: size - before });
        return value;
    }
    function mapOf(node, place) {
        const entries = new Map();
        for (const { key, value } of node.items) {
            const name = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? key.source : null;
            size += (name?.length ?? 0) / CHARACTERS_PER_VALUE;
            if (name === null)
                report(key.range[0], 'a key must be a plain name. Put this in quotes.');
            else if (entries.has(name))
                report(key.range[0], `duplicate key ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)}. Keep one.`);
            else
                entries.set(name, valueOf(value, enter(place, name, key)));
        }
        const merged = [entries.get('<<')].flat();
        if (!merged.every(isRecord))
            return Object.fromEntries(entries);
        entries.delete('<<');
        // `fromEntries` makes `__proto__` a key like any other.
        return Object.fromEntries([...merged.toReversed().flatMap(Object.entries), ...entries]);
    }
    const offsets = { offset: root?.range[0] ?? 0, inner: new Map() };
    return { value: valueOf(root, offsets), offsets };
}
function enter(parent, key, node) {
    const place = { offset: node.range[0], inner: new Map() };
    parent.inner.set(key, place);
    return place;
}
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);


/***/ })

};
