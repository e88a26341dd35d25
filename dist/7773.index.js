export const id = 7773;
export const ids = [7773];
export const modules = {

/***/ 87773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);

const DEEPEST = 100;
/** About 15,000 lines of an ordinary workflow. */
const MOST_TOKENS = 150_000;
/** Characters that aliases may add to a file, were they written out. */
const MOST_REPEATED = 1_000_000;
class Malformed extends Error {
    offset;
    constructor(problem, offset) {
        super(problem);
        this.offset = offset;
    }
}
function parseYaml(source) {
    const anchors = new Map();
    let repeated = 0;
    function convert(node) {
        const [start, end] = node?.range ?? [0, 0];
        const repeatedBefore = repeated;
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            const target = anchors.get(node.source);
            if (!target)
                throw new Malformed('has an alias with no anchor', start);
            repeated += target.size;
            if (repeated > MOST_REPEATED)
                throw new Malformed('repeats too much by aliases', start);
            return { ...target.value, alias: { start, end } };
        }
        const value = {
            start,
            end,
            text: '',
            source: '',
            items: [],
            fields: new Map(),
            alias: null,
        };
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node)) {
            value.text = String(node.value);
            value.source = source.slice(start, end);
        }
        else if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)) {
            value.items = node.items.map((item) => convert(item));
        }
        else if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)) {
            const names = new Set();
            for (const pair of node.items) {
                const key = convert(pair.key);
                // Parsers disagree on which of two values wins, and on what `<<` merges.
                if (names.has(key.text))
                    throw new Malformed('repeats a key', key.start);
                if (key.text === '<<')
                    throw new Malformed('has a merge key', key.start);
                names.add(key.text);
                value.fields.set(key.text.toLowerCase(), { key, value: convert(pair.value) });
            }
        }
        const size = end - start + repeated - repeatedBefore;
        if (node?.anchor)
            anchors.set(node.anchor, { value, size });
        return value;
    }
    try {
        // Older parsers end a line at these, so a step could hide in what this one takes for a comment.
        const oddBreak = source.search(/\r(?![\r\n]|$)|[\u0085\u2028\u2029]/);
        if (oddBreak >= 0)
            throw new Malformed('has an unusual line break', oddBreak);
        assertBounded(source);
        // The library's own search for repeated keys takes quadratic time.
        const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
        const { errors, contents } = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(source, options);
        // Real workflows have a comment hard against a closing quote, which changes no meaning.
        const error = errors.find(({ message }) => !message.startsWith('Comments must be separated'));
        if (error)
            throw new Malformed('is not valid YAML', error.pos[0]);
        return { ok: true, root: convert(contents) };
    }
    catch (error) {
        if (!(error instanceof Malformed))
            throw error;
        return { ok: false, problem: error.message, offset: error.offset };
    }
}
/** A first, cheap pass: a megabyte of brackets would cost the library a gigabyte. */
function assertBounded(source) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX();
    let tokens = 0;
    for (const token of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(source)) {
        // The parser advances only as its output is consumed.
        Array.from(parser.next(token));
        if (parser.stack.length > DEEPEST)
            throw new Malformed('is nested too deeply', parser.offset);
        if (++tokens > MOST_TOKENS)
            throw new Malformed('grows too large', parser.offset);
    }
}


/***/ })

};
