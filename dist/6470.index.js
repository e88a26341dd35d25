export const id = 6470;
export const ids = [6470];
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

/***/ 46470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ManifestFile: () => (/* binding */ ManifestFile),
/* harmony export */   PanelEntry: () => (/* binding */ PanelEntry),
/* harmony export */   ProviderEntry: () => (/* binding */ ProviderEntry),
/* harmony export */   ReviewerEntry: () => (/* binding */ ReviewerEntry)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52359);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94573);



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
const Signals = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(_domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .SIGNALS */ ._z), { minItems: 1 });
const Dollars = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ minimum: 0 });
const Count = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1 });
const Runs = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1, maximum: 10 });
const ProviderEntry = Keys({
    type: optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)([..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .HTTP_TYPES */ .$q, ..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .AGENT_TYPES */ .KQ, 'command']), 'What answers.'),
    model: optional(Text, "The model's id; for azure, the deployment's name."),
    effort: optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(_domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .EFFORTS */ .ig), 'How hard the model thinks.'),
    'base-url': optional(Url, 'Where requests go.'),
    'api-key-env': optional(Variable, 'The variable that holds the key.'),
    'headers-env': optional(ByName(Header, Variable), 'More HTTP headers, each with the variable that holds its value.'),
    region: optional(Name, 'The cloud region, for bedrock and vertex.'),
    project: optional(Text, 'The Google Cloud project, for vertex.'),
    command: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), { minItems: 1 }), 'The program and its arguments, as a list.'),
    env: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Variable), 'Variables to pass to a command or agent.'),
    timeout: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Number({ exclusiveMinimum: 0, maximum: 86_400 }), 'Seconds for one seat, with all its parts and retries. Default 600, and 1200 for Gemini 4.'),
    concurrency: optional(Count, 'Requests under way at once. Default 8.'),
    'context-tokens': optional(Count, 'How much it can read at once.'),
    price: optional(Keys({
        input: needed(Dollars, 'For input.'),
        output: needed(Dollars, 'For output.'),
        'cache-read': optional(Dollars, 'Default 0.1 of `input`; all of it for openai-compatible and copilot.'),
        'cache-write': optional(Dollars, 'Default 1.25 of `input`, with the same exceptions.'),
    }), 'Dollars for a million tokens.'),
});
const ReviewerEntry = Keys({
    provider: optional(Name, 'Who reads the change. Default `default`.'),
    prompt: optional(Text, '`builtin:NAME`, or a Markdown file. Default: the lens of its name, or `general`.'),
    fallback: optional(Name, 'The provider to ask when the first could not answer.'),
    check: optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(_domain_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECKS */ .ui), 'A built-in check.'),
    sarif: optional(Text, "The path of a linter's SARIF report."),
    baseline: optional(Text, "The path of that linter's report on the merge base."),
    run: optional(Text, 'The shell command that makes the report, for --run-linters.'),
    required: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean(), 'Whether its silence blocks a pass. Default true.'),
    paths: optional(Patterns(1), 'It reads only the changed files that match.'),
    signals: optional(Signals, 'It sits only when the change shows one of these.'),
});
const PanelEntry = Keys({
    reviewers: needed(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Name, { minItems: 1 }), 'Who sits on it.'),
    runs: optional(Runs, 'Seats for each provider reviewer, up to 10. Default 1.'),
    'part-kb': optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 4 }), 'Built-in lenses read a diff in up to eight parts of about this size.'),
    quorum: optional(Runs, 'How many of those seats must answer. Default 1.'),
    validator: optional(Name, 'The provider that rules on findings.'),
});
const Escalation = Keys({
    to: needed(Name, 'The panel, if every condition holds.'),
    touches: optional(Patterns(1), "A changed file's old or new name matches."),
    signals: optional(Signals, 'The change shows one of these.'),
    'changed-files': optional(Count, 'At least this many files changed.'),
    'changed-lines': optional(Count, 'At least this many lines were added or removed.'),
    'referencing-files': optional(Count, 'At least this many other files use a changed symbol.'),
});
/** A manifest as it is written. What depends on other keys is checked after merging. */
const ManifestFile = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    version: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Unsafe({ enum: [1, '1'] }), 'The format of this file: 1.'),
    providers: optional(ByName(Name, ProviderEntry), 'Models, agents and commands, by name.'),
    reviewers: optional(ByName(Name, ReviewerEntry), 'Lenses, checks and reports, by name.'),
    panels: optional(ByName(Name, PanelEntry, { minProperties: 1 }), 'Panels by name, weakest first.'),
    'default-panel': optional(Name, 'The panel that sits unless something raises it.'),
    escalate: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Escalation, { maxItems: 200 }), 'Rules that raise the panel, in place of the built-in one.'),
    authors: optional(ByName(Text, Name), 'A login, and the panel to start from when a pull request and all its commits are theirs.'),
    ignore: optional(Patterns(), 'Files that no model is sent, besides the default ones.'),
    conventions: optional(Patterns(), 'Documents that hold the house rules, in place of the default ones.'),
    decisions: optional(Patterns(), 'Decision records, shown when they name a changed path.'),
    style: optional(Text, 'A Markdown file that replaces the comment style.'),
    forks: optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['never', 'returning', 'always']), 'Whose forks are reviewed unasked. Default never.'),
    census: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean(), 'Whether to count who uses changed symbols. Default true.'),
    'fail-on': optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['red', 'amber', 'never']), 'The least severity that fails the check. Default red.'),
    budget: optional(Keys({
        usd: optional(Dollars, 'Dollars for one run.'),
        tokens: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 0 }), 'Tokens for one run.'),
        'pr-usd': optional(Dollars, 'Dollars for all runs on one pull request.'),
    }), 'Where spending stops.'),
    overrides: optional(Keys({
        role: optional((0,_util_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['write', 'maintain', 'admin']), 'The least role. Default write.'),
        'allow-author': optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean(), "Whether the pull request's own author may. Default true."),
    }), 'Who may dismiss and override. Without a readable manifest, only admins override.'),
    locked: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Text, { maxItems: 200 }), 'Keys that an extending repository cannot change. An unset one keeps its default.'),
    always: optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Name, { maxItems: 200 }), 'Reviewers that join every panel, and that an extending repository cannot change.'),
}, {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Rollcall manifest',
    additionalProperties: false,
});


/***/ }),

/***/ 52424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   kY: () => (/* binding */ remember)
/* harmony export */ });
/** The value under a key, made when it is first wanted. */
function cached(cache, key, make) {
    const value = cache.get(key) ?? make();
    cache.set(key, value);
    return value;
}
/** Defers work until its result is first wanted, and never repeats it. */
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}
/** Like `once`, but a failure is not kept: the next caller tries again. */
function remember(make) {
    let made = null;
    return () => (made ??= make().catch((error) => {
        made = null;
        throw error;
    }));
}


/***/ }),

/***/ 94573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ mapText),
/* harmony export */   UX: () => (/* binding */ Nullable),
/* harmony export */   Wc: () => (/* binding */ Exact),
/* harmony export */   gp: () => (/* binding */ Enum),
/* harmony export */   qA: () => (/* binding */ validatorOf),
/* harmony export */   w1: () => (/* binding */ checker),
/* harmony export */   wA: () => (/* binding */ Path)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74508);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _lazy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52424);



const Enum = (values, description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Unsafe({ type: 'string', enum: values, ...(description && { description }) });
const Nullable = (schema) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Union([schema, _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.Null()]);
/** Marks names, hashes and the like, which are no free text. */
const Exact = (schema) => ({ ...schema, $comment: 'exact' });
/** Free text, unless it is the name of a file that exists. */
const Path = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_0__/* .Type */ .ZU.String({ $comment: 'path' });
/**
 * A copy with all free text mapped. Every string is free text unless its schema says otherwise, so
 * a new field cannot be forgotten.
 */
function mapText(schema, value, map) {
    const { $comment, anyOf, items, properties } = schema;
    if ($comment === 'exact' || 'enum' in schema || 'pattern' in schema || !value)
        return value;
    if (anyOf)
        return mapText(anyOf[0], value, map);
    if (typeof value === 'string')
        return map(value, $comment === 'path');
    if (items && Array.isArray(value))
        return value.map((item) => mapText(items, item, map));
    if (!properties)
        return value;
    const copy = { ...value };
    for (const [key, inner] of Object.entries(properties)) {
        if (key in copy)
            copy[key] = mapText(inner, copy[key], map);
    }
    return copy;
}
// Our schemas are checked by the tests; skipping that here halves the time to compile one.
const QUICK = { validateSchema: false, meta: false, code: { optimize: false } };
/** Compiled on first use. */
const validatorOf = (schema, more = {}) => (0,_lazy_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => new ajv__WEBPACK_IMPORTED_MODULE_2__.Ajv({ ...QUICK, ...more }).compile(schema));
/** A validator that reports the first problem in words. */
function checker(schema) {
    const compiled = validatorOf(schema);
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


/***/ })

};
