export const id = 5990;
export const ids = [5990,9869];
export const modules = {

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

/***/ 5990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  stack: () => (/* binding */ stack)
});

// EXTERNAL MODULE: ./src/manifest/builtin.ts
var builtin = __webpack_require__(50546);
// EXTERNAL MODULE: ./src/manifest/definition.ts
var manifest_definition = __webpack_require__(43060);
// EXTERNAL MODULE: ./src/pull/commands.ts
var commands = __webpack_require__(35345);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/seat.ts
var seat = __webpack_require__(13675);
// EXTERNAL MODULE: ./src/manifest/lenses.ts
var lenses = __webpack_require__(28573);
// EXTERNAL MODULE: ./src/manifest/problems.ts
var manifest_problems = __webpack_require__(81905);
// EXTERNAL MODULE: ./src/manifest/providers.ts + 1 modules
var providers = __webpack_require__(51028);
;// CONCATENATED MODULE: ./src/manifest/faults.ts








const PATTERN_LISTS = ['ignore', 'conventions', 'decisions'];
/** What the schema cannot see: names that refer to nothing, and keys that do not go together. */
function* faultsOf(definition) {
    for (const [name, entry] of definition.providers)
        yield* providerFaults(name, entry);
    yield* reviewerFaults(definition);
    yield* panelFaults(definition);
    yield* choiceFaults(definition);
    for (const key of PATTERN_LISTS)
        yield* patternFaults([key], definition[key]);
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
        const kinds = (0,manifest_definition/* kindsOf */.tG)(entry);
        if (kinds.length > 1) {
            const message = `reviewer ${(0,manifest_problems/* quoted */.TL)(name)} mixes keys for ${kinds.join(' and ')}. Keep one kind.`;
            yield { path, message };
        }
        if (kinds.join() === 'sarif' && entry.sarif === undefined) {
            yield { path, message: `reviewer ${(0,manifest_problems/* quoted */.TL)(name)} needs "sarif", the path of its report.` };
        }
        else if (entry.baseline && external_node_path_.posix.join(entry.baseline) === external_node_path_.posix.join(entry.sarif ?? '')) {
            const message = '"baseline" is the report itself, so no result would be new.';
            yield { path: [...path, 'baseline'], message };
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
    if (commands/* COMMAND_WORDS */.Ko.includes(name))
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
// EXTERNAL MODULE: ./src/util/json.ts
var json = __webpack_require__(74976);
// EXTERNAL MODULE: ./src/util/schema.ts
var schema = __webpack_require__(94573);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/util/yaml.ts
var yaml = __webpack_require__(39869);
// EXTERNAL MODULE: ./src/manifest/schema.ts
var manifest_schema = __webpack_require__(46470);
;// CONCATENATED MODULE: ./src/manifest/layer.ts







function readLayer(file, bytes) {
    const refusal = (line, message) => new manifest_problems/* BadManifest */.rX([{ file, line, message }]);
    if (bytes.length > limits/* LIMITS */.b.manifestBytes) {
        throw refusal(null, `a manifest may have at most ${limits/* LIMITS */.b.manifestBytes / 1024} KB.`);
    }
    const text = (0,util_text/* textOf */.b6)(bytes).replace(/\r\n?/g, '\n');
    if (text.includes('\0'))
        throw refusal(null, NO_MARK);
    const lineAt = (0,util_text/* lineFinder */.ze)(text);
    const root = (0,yaml.parseYaml)(text, { mostTokens: 30_000, strayIn });
    if (root instanceof yaml.BadYaml)
        throw refusal(lineAt(root.offset), (0,manifest_problems/* shown */.SP)(root.message, 200));
    const value = withoutEmptySections(root.data ?? {});
    const faults = shapeFaults(value);
    const lineOf = (path) => {
        const offset = offsetOf(root, path);
        return offset === undefined ? null : lineAt(offset);
    };
    return { file, content: soundPart(value, faults), faults, lineOf };
}
function offsetOf(node, [name, ...rest]) {
    if (name === undefined)
        return node.start;
    const field = node.fields.get(name);
    const inner = field?.value ?? node.items[Number(name)];
    if (rest.length === 0)
        return (field?.key ?? inner?.alias ?? inner)?.start;
    return inner && offsetOf(inner, rest);
}
const NO_MARK = 'this looks like UTF-16 with no byte order mark. Save the file as UTF-8.';
const STRAYS = [
    [/\uFFFD/, 'this is not UTF-8 text. Save the file as UTF-8.'],
    [/^[“”„‘’‚«]/, 'curly quotes are not quotes in YAML. Type straight ones.'],
    [/\u00A0|\u202F/, 'there is a non-breaking space here. Type an ordinary space.'],
    [/(?! )\p{Zs}/u, 'there is a wide or narrow space here. Type an ordinary space.'],
    [
        /(?![\t\n]|\u200D\p{Extended_Pictographic})[\p{Cc}\p{Cf}]/u,
        'there is an invisible character here. Type the line again.',
    ],
    [/^```|^~~~/, 'this is a Markdown code fence. Keep only the lines inside it.'],
    [/^[–—−]/, 'there is a long dash here. Type a plain "-".'],
];
/** What a word processor or web page left in unquoted text, where YAML would take it literally. */
function strayIn(lexeme, isPlainText) {
    if (!isPlainText)
        return lexeme[0] === '!' ? { index: 0, message: (0,yaml/* needsQuotes */.r)(lexeme) } : null;
    const found = STRAYS.find(([pattern]) => pattern.test(lexeme));
    return found ? { index: lexeme.search(found[0]), message: found[1] } : null;
}
const SECTIONS = Object.entries(manifest_schema.ManifestFile.properties)
    .filter(([, schema]) => schema.type === 'object' || schema.type === 'array')
    .map(([key]) => key);
// `providers:` with every line under it commented out says nothing, and is no mistake.
function withoutEmptySections(value) {
    if (!(0,json/* isRecord */.u4)(value))
        return value;
    return Object.fromEntries(Object.entries(value).filter(([key, inner]) => inner !== null || !SECTIONS.includes(key)));
}
const BLANK = { providers: {}, reviewers: {}, panels: { reviewers: [] } };
/**
 * Leaves out what is at fault, so that the names in the rest can be checked in the same pass. A
 * faulty entry keeps its name, or everything that refers to it would be reported too.
 */
function soundPart(value, faults) {
    const sections = Object.entries((0,json/* isRecord */.u4)(value) ? value : {}).flatMap(([key, section]) => {
        if (!Object.hasOwn(manifest_schema.ManifestFile.properties, key))
            return [];
        const names = faults.filter(({ path }) => path[0] === key).map(({ path }) => path[1]);
        if (names.length === 0)
            return [[key, section]];
        if (!BLANK[key] || names.includes(undefined))
            return [];
        const blanks = Object.fromEntries(names.map((name = '') => [name, BLANK[key]]));
        return [[key, { ...section, ...blanks }]];
    });
    return Object.fromEntries(sections);
}
const compiled = (0,schema/* validatorOf */.qA)(manifest_schema.ManifestFile, { allErrors: true, verbose: true });
const LATER_VERSION = '"version" must be 1. Another version needs a later release of Rollcall.';
const EXTENDS = 'unknown key "extends". Give it to the action, as an input in the workflow.';
/** Every way in which a value departs from the schema, in a manifest writer's words. */
function shapeFaults(value) {
    const validate = compiled();
    if (validate(value))
        return [];
    return validate.errors.flatMap((error) => {
        const { keyword, params, propertyName, parentSchema, data } = error;
        const path = error.instancePath.split('/').slice(1).map(unescapePointer);
        // Another error says more: the one with the list of values, or the name's own.
        if ((keyword === 'type' && parentSchema?.enum) || keyword === 'propertyNames')
            return [];
        if (keyword === 'additionalProperties') {
            const key = params.additionalProperty;
            const message = (0,manifest_problems/* unknown */.L5)('key', key, Object.keys(parentSchema?.properties));
            return { path: [...path, key], message: !path[0] && key === 'extends' ? EXTENDS : message };
        }
        if (path.join() === 'version')
            return { path, message: LATER_VERSION };
        if (keyword === 'enum' && typeof data === 'string') {
            const known = params.allowedValues.map(String);
            return { path, message: (0,manifest_problems/* unknown */.L5)(`${nameOf(path)} value`, data, known) };
        }
        if (propertyName === undefined)
            return { path, message: `${nameOf(path)} ${demand(error)}.` };
        return { path: [...path, propertyName], message: `${(0,manifest_problems/* quoted */.TL)(propertyName)} ${demand(error)}.` };
    });
}
const unescapePointer = (part) => part.replaceAll('~1', '/').replaceAll('~0', '~');
function nameOf(path) {
    const dotted = path.map((key) => (0,manifest_problems/* shown */.SP)(key)).join('.');
    return dotted ? `"${dotted.replace(/\.(\d+)(?=\.|$)/g, '[$1]')}"` : 'the file';
}
const BOUNDS = { '>=': 'at least', '>': 'more than', '<=': 'at most', '<': 'less than' };
// No message here repeats the value: a key pasted in the wrong place must stay out of the log.
function demand({ keyword, params, parentSchema, data, message }) {
    if (keyword === 'type')
        return typeDemand(params.type, data);
    if (keyword === 'enum')
        return `must be one of ${params.allowedValues.join(', ')}`;
    if (keyword === 'required')
        return `needs "${params.missingProperty}"`;
    if (keyword === 'pattern')
        return `must be ${String(parentSchema?.title)}`;
    if ('comparison' in params)
        return `must be ${BOUNDS[params.comparison]} ${params.limit}`;
    if (!('limit' in params))
        return message ?? 'is not valid';
    if (keyword.startsWith('min'))
        return 'must not be empty';
    return `may have at most ${params.limit} ${keyword === 'maxLength' ? 'characters' : 'entries'}`;
}
function typeDemand(type, given) {
    if (given === null) {
        return `has no value. ${type === 'object' ? 'Indent its keys under it' : 'Give one'}, or remove it`;
    }
    const bare = typeof given === 'string' ? ', with no quotes, unit or separator' : '';
    const demands = {
        array: 'must be a list, such as [one] or [one, two]',
        object: 'must hold "key: value" pairs, with a space after each colon',
        boolean: 'must be true or false, with no quotes',
        integer: `must be a whole number${bare}`,
        number: `must be a number${bare}`,
    };
    return demands[type] ?? `must be text${typeof given === 'object' ? '' : '. Put it in quotes'}`;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/manifest/locks.ts





/** Every key that `locked` may name, by its dotted spelling. Names may hold dots themselves. */
function lockable(definition) {
    const { budget, overrides } = manifest_schema.ManifestFile.properties;
    const under = (path, keys) => [...keys].map((key) => [...path, key]);
    const entries = (section, keys) => under([section], definition[section].keys()).flatMap((path) => [
        path,
        ...under(path, Object.keys(keys)),
    ]);
    const paths = [
        ...under([], Object.keys(manifest_schema.ManifestFile.properties)),
        ...under(['budget'], Object.keys(budget.properties)),
        ...under(['overrides'], Object.keys(overrides.properties)),
        ...under(['authors'], definition.authors.keys()),
        ...entries('providers', manifest_schema.ProviderEntry.properties),
        ...entries('reviewers', manifest_schema.ReviewerEntry.properties),
        ...entries('panels', manifest_schema.PanelEntry.properties),
    ];
    return new Map(paths.map((path) => [path.join('.'), path]));
}
/** A misspelt lock would lock nothing. */
function unknownLocks(locked, definition) {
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
function reviewersLocked(locked, parent) {
    const known = lockable(parent);
    const paths = locked.map((key) => known.get(key) ?? []).filter(([key]) => key === 'reviewers');
    return [...parent.reviewers.keys()].filter((name) => parent.always.includes(name) || paths.some(([, one = name]) => one === name));
}
/**
 * What a repository changed that its parent forbids. Outcomes are compared, not what was written:
 * repeating a value is no change, and replacing the panels that a locked rule names is one.
 */
function* breaches(source, locked, before, after) {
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
    const keys = Object.keys(manifest_schema.ProviderEntry.properties);
    const identity = keys.filter((key) => !providers/* TUNING_KEYS */.bB.includes(key));
    for (const name of before.always) {
        const held = `${source} lists "${name}" under "always"`;
        if (changed(['reviewers', name])) {
            yield { path: ['reviewers', name], message: `${held}, so this file cannot change it.` };
        }
        for (const provider of (0,manifest_definition/* providersOf */.Ou)(before.reviewers.get(name) ?? {})) {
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
    reviewers: new Map([...definition.reviewers].map(([name, entry]) => [name, (0,manifest_definition/* withDefaults */.rO)(name, entry)])),
    panels: new Map([...definition.panels].map(([name, panel]) => [name, { runs: 1, quorum: 1, ...panel }])),
});
const valueAt = (value, [key, ...rest]) => key === undefined
    ? value
    : valueAt(value instanceof Map ? value.get(key) : Reflect.get(value ?? {}, key), rest);

;// CONCATENATED MODULE: ./src/manifest/stack.ts






/** Lays the parent over the built-in default and the repository over both, or lists all problems. */
function stack(parentFile, ownFile) {
    const parent = parentFile && readLayer(parentFile.source, parentFile.bytes);
    const own = ownFile && readLayer(ownFile.source, ownFile.bytes);
    const before = parent ? (0,manifest_definition/* layOver */.T)(builtin/* BUILT_IN */.$A, parent.content) : builtin/* BUILT_IN */.$A;
    const after = own ? (0,manifest_definition/* layOver */.T)(before, own.content) : before;
    const layers = [own, parent].filter((layer) => layer !== null);
    const problems = layers.flatMap((layer) => {
        const locks = unknownLocks(layer.content.locked ?? [], layer === own ? after : before);
        return [...layer.faults, ...locks].map((fault) => trace(fault, [layer]));
    });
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
        const found = breaches(parent.file, locked, before, after);
        problems.push(...Array.from(found, (fault) => trace(fault, [own])));
    }
    if (problems.length > 0)
        throw new manifest_problems/* BadManifest */.rX(problems);
    const lockedReviewers = reviewersLocked(parent?.content.locked ?? [], before);
    return {
        definition: { ...after, lockedReviewers },
        own,
        notes: own ? [...notesOn(own, before, after)] : [],
    };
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

/***/ 35345:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ panelIn),
/* harmony export */   Ko: () => (/* binding */ COMMAND_WORDS),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   UF: () => (/* binding */ parsePullReference),
/* harmony export */   _$: () => (/* binding */ HELP),
/* harmony export */   fP: () => (/* binding */ barred),
/* harmony export */   jI: () => (/* binding */ assertOpen),
/* harmony export */   jZ: () => (/* binding */ atLeast)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);
// What people type to Rollcall on a pull request, and who may.


const LONGEST_REASON = 300;
const LONGEST_QUESTION = 4000;
const MOST_WORDS = 100;
const help = (problem) => ({ kind: 'help', problem });
const NO_ID = help('That names no finding: an id is 8 hex digits.');
/** The one table of commands: their parsing, the help, and the names that no panel may take. */
const COMMANDS = {
    full: { usage: 'full', parse: ({ line }) => parseReview(['full', ...line]) },
    dismiss: {
        usage: 'dismiss <id> <reason>',
        parse({ all, inThread }) {
            const count = [...all, ''].findIndex((word) => idOf(word) === null);
            const ids = [...new Set(all.slice(0, count).flatMap((word) => idOf(word) ?? []))];
            const reason = reasonOf(all.slice(count));
            if (ids.length === 0 && !inThread)
                return NO_ID;
            return reason ? { kind: 'dismiss', ids, reason } : help('A dismissal needs a reason.');
        },
    },
    override: {
        usage: 'override <reason>',
        parse: ({ all }) => reasonOf(all)
            ? { kind: 'override', reason: reasonOf(all) }
            : help('An override needs a reason.'),
    },
    ask: {
        usage: 'ask <id> <question>',
        parse({ all, inThread }) {
            const id = idOf(all[0] ?? '');
            if (id === null && !inThread)
                return NO_ID;
            const question = all
                .slice(Number(id !== null))
                .join(' ')
                .slice(0, LONGEST_QUESTION);
            return question ? { kind: 'ask', id, question } : help('The question is missing.');
        },
    },
    help: { usage: 'help', parse: () => help(null) },
};
const COMMAND_WORDS = Object.keys(COMMANDS);
const USAGES = ['[panel] [sha]', ...Object.values(COMMANDS).map(({ usage }) => usage)];
const HELP = `Commands: ${USAGES.map((usage) => `\`/review ${usage}\``).join(', ')}.`;
const bare = (word) => word
    .toLowerCase()
    .replaceAll('`', '')
    .replace(/[,.:;!?]$/, '');
const idOf = (word) => (/^[0-9a-f]{8}$/.test(bare(word)) ? bare(word) : null);
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
// The placeholder comes along when the command is pasted from a review.
const reasonOf = (words) => words.join(' ') === '<reason>' ? '' : words.join(' ').slice(0, LONGEST_REASON);
/** Null for a comment that is no command. The command opens the comment, in any letter case. */
function parseCommand(comment, { inThread = false } = {}) {
    const text = comment.trim();
    if (!/^\/review(\s|$)/i.test(text))
        return null;
    const rest = text.slice('/review'.length);
    // A panel or a SHA is on the first line; whatever follows is conversation.
    const line = wordsOf(rest.split(/[\r\n]/, 1)[0] ?? '').slice(0, MOST_WORDS);
    const verb = bare(line[0] ?? '');
    const command = Object.hasOwn(COMMANDS, verb) ? COMMANDS[verb] : undefined;
    return (command?.parse({ line: line.slice(1), all: wordsOf(rest).slice(1), inThread }) ??
        parseReview(line));
}
function parseReview(given) {
    const isSha = (word) => /^[0-9a-f]{7,64}$/.test(word);
    const all = given.map(bare);
    const [sha = null, another] = all.filter(isSha);
    if (another)
        return help('A review takes at most one commit.');
    const words = all.filter((word) => !isSha(word) && word !== 'full');
    return { kind: 'review', words, sha, full: all.includes('full') };
}
/** The panel among a review's words. Other words are courtesy, unless one looks like a slip. */
function panelIn(words, panels) {
    const panel = panels.findLast((name) => words.includes(name.toLowerCase()));
    if (panel !== undefined)
        return { panel };
    const [first = ''] = words;
    const isNear = (name) => first.length > 2 && name[0] === first[0] && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(first.slice(0, 80), name) <= 2;
    if (![...panels.map((name) => name.toLowerCase()), ...COMMAND_WORDS].some(isNear))
        return { panel: null };
    return { problem: `There is no panel "${first}". Panels: ${panels.join(', ')}.` };
}
const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
const atLeast = (role, needed) => ROLES.indexOf(role) >= ROLES.indexOf(needed);
/** Why a person may not dismiss or override, or null if they may. */
function barred(person, author, overrides) {
    if (!atLeast(person.role, overrides.role))
        return `that takes the ${overrides.role} role`;
    const isAuthor = person.login.toLowerCase() === author.toLowerCase();
    return isAuthor && !overrides.allowAuthor
        ? "the manifest leaves that to someone other than the pull request's author"
        : null;
}
/** Reads `12`, `#12` or a pull request's address. Only an address names a repository. */
function parsePullReference(text) {
    const trimmed = text.trim();
    const bare = /^#?(\d{1,9})$/.exec(trimmed);
    const address = /^(https?:\/\/[^/]+)\/([^/]+\/[^/]+)\/pull\/(\d{1,9})(?:[/?#]|$)/.exec(trimmed);
    const number = Number(bare?.[1] ?? address?.[3]);
    const [, serverUrl = '', repository = ''] = address ?? [];
    if (number > 0)
        return { number, named: address && { repository, serverUrl } };
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`"${trimmed}" names no pull request. Give its number (12 or #12) or its address.`);
}
function assertOpen({ number, open }) {
    if (open)
        return;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`Pull request #${number} is closed. Reopen it to have it reviewed.`);
}


/***/ }),

/***/ 39869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BadYaml: () => (/* binding */ BadYaml),
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   r: () => (/* binding */ needsQuotes)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74976);


class BadYaml extends Error {
    offset;
    constructor(message, offset) {
        super(message);
        this.offset = offset;
    }
}
const DEEPEST = 100;
const TOO_MANY = 'the file holds too many values, aliases expanded.';
const needsQuotes = (text) => `YAML gives a leading "${text.charAt(0)}" a meaning of its own. Put "${text.slice(0, 80)}" in quotes.`;
/** Reads one document from a stranger, in time and memory that its length bounds. */
function parseYaml(source, dialect) {
    try {
        // The library's own search for repeated keys is quadratic; `convert` finds them.
        const composer = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ schema: 'core', resolveKnownTags: false, uniqueKeys: false });
        const documents = [...composer.compose(scan(source, dialect))];
        // Real files have a comment hard against a closing quote, which changes no meaning.
        const error = documents
            .flatMap(({ errors }) => errors)
            .find(({ message }) => !message.startsWith('Comments must be separated'));
        if (error)
            return new BadYaml(explain(error), error.pos[0]);
        const [root = null, second] = documents
            .map(({ contents }) => contents)
            .filter((node) => !((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.value === null));
        if (!second)
            return convert(root, source, dialect);
        return new BadYaml('a second document starts here. Remove the "---".', second.range[0]);
    }
    catch (error) {
        if (error instanceof BadYaml)
            return error;
        throw error;
    }
}
/** Token by token, so that a megabyte of brackets is refused before it costs a gigabyte. */
function* scan(source, { mostTokens, strayIn }) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX();
    let count = 0;
    let isPlainText = false;
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(source)) {
        const { offset } = parser;
        const stray = strayIn?.(lexeme, isPlainText);
        if (stray)
            throw new BadYaml(stray.message, offset + stray.index);
        yield* parser.next(lexeme);
        isPlainText = !isPlainText && lexeme === yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.SCALAR;
        // Each token, and each escape in one, can cost the library an error object.
        count += /^(?:\s*$|#)/.test(lexeme) ? 0.1 : lexeme.split('\\').length;
        if (count > mostTokens)
            throw new BadYaml(TOO_MANY, offset);
        if (parser.stack.length > DEEPEST)
            throw new BadYaml('this is nested too deeply.', offset);
    }
    yield* parser.end();
}
function explain({ code, message }) {
    if (code === 'TAB_AS_INDENT')
        return 'YAML does not allow tabs for indentation. Use spaces.';
    if (code === 'BAD_ALIAS')
        return needsQuotes('*');
    // Some messages go on to quote the text, which could be a pasted key.
    return `this is not valid YAML (${message.replace(/: ".*/s, '').slice(0, 120)}).`;
}
function convert(root, text, { mostTokens, github }) {
    const anchors = new Map();
    let repeated = 0;
    function nodeOf(parsed) {
        const [start, end] = parsed?.range ?? [0, 0];
        const repeatedBefore = repeated;
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(parsed)) {
            const target = anchors.get(parsed.source);
            if (!target)
                throw new BadYaml(needsQuotes(`*${parsed.source}`), start);
            repeated += target.size;
            if (repeated > 10 * mostTokens)
                throw new BadYaml(TOO_MANY, start);
            return { ...target.node, alias: { start, end } };
        }
        const blank = { data: null, text: '', source: '', alias: null };
        const node = { ...blank, start, end, items: [], fields: new Map() };
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(parsed)) {
            [node.data, node.text, node.source] = [parsed.value, parsed.source, text.slice(start, end)];
        }
        else if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(parsed)) {
            node.items = parsed.items.map(nodeOf);
            node.data = node.items.map(({ data }) => data);
        }
        else if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(parsed)) {
            const entries = new Map();
            for (const pair of parsed.items) {
                const [key, value] = [nodeOf(pair.key), nodeOf(pair.value)];
                // Parsers disagree on which of two values wins, and on what `<<` merges.
                if (entries.has(key.text)) {
                    throw new BadYaml(`duplicate key "${key.text.slice(0, 80)}". Keep one.`, key.start);
                }
                if (github && key.text === '<<')
                    throw new BadYaml('this is a merge key.', key.start);
                entries.set(key.text, value.data);
                node.fields.set(github ? key.text.toLowerCase() : key.text, { key, value });
            }
            node.data = withMerged(entries);
        }
        // Known only once it is whole, so an alias cannot hold itself.
        const size = end - start + repeated - repeatedBefore;
        if (parsed?.anchor)
            anchors.set(parsed.anchor, { node, size });
        return node;
    }
    return nodeOf(root);
}
// `fromEntries` makes `__proto__` a key like any other.
function withMerged(entries) {
    const merged = [entries.get('<<')].flat();
    if (!merged.every(_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4))
        return Object.fromEntries(entries);
    entries.delete('<<');
    return Object.fromEntries([...merged.toReversed().flatMap(Object.entries), ...entries]);
}


/***/ })

};
