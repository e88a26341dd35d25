export const id = 8436;
export const ids = [8436];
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


/***/ })

};
