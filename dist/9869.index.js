export const id = 9869;
export const ids = [9869];
export const modules = {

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
