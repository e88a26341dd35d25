export const id = 9011;
export const ids = [9011];
export const modules = {

/***/ 41398:
/***/ ((module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
const scope_1 = __webpack_require__(77788);
const code_1 = __webpack_require__(80567);
function standaloneCode(ajv, refsOrFunc) {
    if (!ajv.opts.code.source) {
        throw new Error("moduleCode: ajv instance must have code.source option");
    }
    const { _n } = ajv.scope.opts;
    return typeof refsOrFunc == "function"
        ? funcExportCode(refsOrFunc.source)
        : refsOrFunc !== undefined
            ? multiExportsCode(refsOrFunc, getValidate)
            : multiExportsCode(ajv.schemas, (sch) => sch.meta ? undefined : ajv.compile(sch.schema));
    function getValidate(id) {
        const v = ajv.getSchema(id);
        if (!v)
            throw new Error(`moduleCode: no schema with id ${id}`);
        return v;
    }
    function funcExportCode(source) {
        const usedValues = {};
        const n = source === null || source === void 0 ? void 0 : source.validateName;
        const vCode = validateCode(usedValues, source);
        if (ajv.opts.code.esm) {
            // Always do named export as `validate` rather than the variable `n` which is `validateXX` for known export value
            return `"use strict";${_n}export const validate = ${n};${_n}export default ${n};${_n}${vCode}`;
        }
        return `"use strict";${_n}module.exports = ${n};${_n}module.exports.default = ${n};${_n}${vCode}`;
    }
    function multiExportsCode(schemas, getValidateFunc) {
        var _a;
        const usedValues = {};
        let code = (0, code_1._) `"use strict";`;
        for (const name in schemas) {
            const v = getValidateFunc(schemas[name]);
            if (v) {
                const vCode = validateCode(usedValues, v.source);
                const exportSyntax = ajv.opts.code.esm
                    ? (0, code_1._) `export const ${(0, code_1.getEsmExportName)(name)}`
                    : (0, code_1._) `exports${(0, code_1.getProperty)(name)}`;
                code = (0, code_1._) `${code}${_n}${exportSyntax} = ${(_a = v.source) === null || _a === void 0 ? void 0 : _a.validateName};${_n}${vCode}`;
            }
        }
        return `${code}`;
    }
    function validateCode(usedValues, s) {
        if (!s)
            throw new Error('moduleCode: function does not have "source" property');
        if (usedState(s.validateName) === scope_1.UsedValueState.Completed)
            return code_1.nil;
        setUsedState(s.validateName, scope_1.UsedValueState.Started);
        const scopeCode = ajv.scope.scopeCode(s.scopeValues, usedValues, refValidateCode);
        const code = new code_1._Code(`${scopeCode}${_n}${s.validateCode}`);
        return s.evaluated ? (0, code_1._) `${code}${s.validateName}.evaluated = ${s.evaluated};${_n}` : code;
        function refValidateCode(n) {
            var _a;
            const vRef = (_a = n.value) === null || _a === void 0 ? void 0 : _a.ref;
            if (n.prefix === "validate" && typeof vRef == "function") {
                const v = vRef;
                return validateCode(usedValues, v.source);
            }
            else if ((n.prefix === "root" || n.prefix === "wrapper") && typeof vRef == "object") {
                const { validate, validateName } = vRef;
                if (!validateName)
                    throw new Error("ajv internal error");
                const def = ajv.opts.code.es5 ? scope_1.varKinds.var : scope_1.varKinds.const;
                const wrapper = (0, code_1._) `${def} ${n} = {validate: ${validateName}};`;
                if (usedState(validateName) === scope_1.UsedValueState.Started)
                    return wrapper;
                const vCode = validateCode(usedValues, validate === null || validate === void 0 ? void 0 : validate.source);
                return (0, code_1._) `${wrapper}${_n}${vCode}`;
            }
            return undefined;
        }
        function usedState(name) {
            var _a;
            return (_a = usedValues[name.prefix]) === null || _a === void 0 ? void 0 : _a.get(name);
        }
        function setUsedState(name, state) {
            const { prefix } = name;
            const names = (usedValues[prefix] = usedValues[prefix] || new Map());
            names.set(name, state);
        }
    }
}
module.exports = exports = standaloneCode;
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports["default"] = standaloneCode;
//# sourceMappingURL=index.js.map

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

/***/ 28534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ lendPrecompiled),
/* harmony export */   t: () => (/* binding */ precompiled)
/* harmony export */ });
let find = () => null;
/** This layer reads no files, so an entry point lends it the validators that the bundle ships. */
function lendPrecompiled(given) {
    find = given;
}
const precompiled = (name) => find(name);


/***/ }),

/***/ 26403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ RunRecord)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74508);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35457);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60109);
/* harmony import */ var _seat_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13675);




const Text = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String();
const Origin = { source: Text, sha256: Text };
const Provenance = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    tool: Text,
    repository: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    pullRequest: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer()),
    requestedBy: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    serverUrl: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    runUrl: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    startedAt: Text,
    durationMs: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number(),
    base: Text,
    baseRef: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    baseAhead: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ description: 'Commits on the base since the merge base.' })),
    mergeBase: Text,
    head: Text,
    workingTree: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean({ description: 'Uncommitted work on top of `head` was reviewed.' }),
    diffSha256: Text,
    changeHash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Like `diffSha256`, but a rebase leaves it alone.' }),
    panel: Text,
    panelWhy: Text,
    askedPanel: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    shard: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
    manifest: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({ ...Origin, extends: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object(Origin)) }),
    conventions: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text),
    startedFrom: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Hash of the state marker that it read.' })),
});
const Rules = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    failOn: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['red', 'amber', 'never']),
    reviewers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        name: Text,
        kind: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['provider', 'check', 'sarif']),
        required: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean(),
        quorum: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({ minimum: 1 }),
    })),
    validator: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean(),
});
/** All of a run. The verdict and every report are pure functions of it. */
const RunRecord = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
    version: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Literal(1),
    verdict: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['pass', 'fail', 'incomplete']),
    reasons: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text),
    provenance: Provenance,
    rules: Rules,
    files: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        path: Text,
        previousPath: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(Text),
        status: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['added', 'modified', 'removed', 'renamed']),
        added: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer(),
        removed: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer(),
        hash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'Of its patch and the conventions that apply to it.' }),
    })),
    seats: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_seat_js__WEBPACK_IMPORTED_MODULE_2__/* .Seat */ .CY),
    findings: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Finding */ .wI),
    absent: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        path: Text,
        reason: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Enum */ .gp)(['symlink', 'submodule', 'binary', 'too-large', 'ignored', 'uncovered']),
    })),
    good: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({ seat: Text, text: Text })),
    notes: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Array(Text, { description: 'What a reader should know about the run itself.' }),
    lostBlockers: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Integer({
        description: 'Blocking findings that an earlier state marker had no room for.',
    }),
    override: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Act */ .vc),
    postedByHand: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Boolean({ description: 'It sets no status, and no comment command knows of it.' })),
    supersededBy: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.String({ description: 'The head, if it moved during the run.' })),
    cost: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Object({
        usd: (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number({ description: 'Null when a price is unknown.' })),
        tokens: _seat_js__WEBPACK_IMPORTED_MODULE_2__/* .Tokens */ .DQ,
        pullRequestUsd: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_3__/* .Type */ .ZU.Number({ description: 'Known spending of all runs, this one too.' }),
    }),
}, { title: 'Rollcall record' });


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

/***/ 9011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   schemas: () => (/* binding */ schemas),
/* harmony export */   validators: () => (/* binding */ validators)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var ajv_dist_standalone_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41398);
/* harmony import */ var ajv_dist_standalone_index_js__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_standalone_index_js__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _domain_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26403);
/* harmony import */ var _domain_validators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1477);
/* harmony import */ var _manifest_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46470);





/** The JSON Schemas that ship in `dist/schemas/`, by file name. */
const schemas = { 'manifest.schema.json': _manifest_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ManifestFile */ .qX, 'record.schema.json': _domain_record_js__WEBPACK_IMPORTED_MODULE_0__/* .RunRecord */ .d };
/** The code of the validators that most runs need, by name. It ships in `dist/validators/`. */
async function validators() {
    await Promise.all([
        __webpack_require__.e(/* import() */ 8436).then(__webpack_require__.bind(__webpack_require__, 98436)),
        __webpack_require__.e(/* import() */ 7264).then(__webpack_require__.bind(__webpack_require__, 77264)),
        __webpack_require__.e(/* import() */ 6238).then(__webpack_require__.bind(__webpack_require__, 66238)),
        __webpack_require__.e(/* import() */ 268).then(__webpack_require__.bind(__webpack_require__, 80268)),
    ]);
    const entries = _domain_validators_js__WEBPACK_IMPORTED_MODULE_1__/* .declared */ .b.map(({ name, schema, options }) => {
        const ajv = new ajv__WEBPACK_IMPORTED_MODULE_3__.Ajv({ ...options, code: { source: true } });
        const code = ajv_dist_standalone_index_js__WEBPACK_IMPORTED_MODULE_4___default()(ajv, ajv.compile(schema)).replace(/require\("ajv\/dist\/runtime\/ucs2length"\)\.default/, '(text) => [...text].length');
        if (/\brequire\(/.test(code))
            throw new Error('A validator needs a part of ajv at run time.');
        return [name(), code];
    });
    return Object.fromEntries(entries);
}


/***/ })

};
