export const id = 8003;
export const ids = [8003];
export const modules = {

/***/ 68003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   takeCensus: () => (/* binding */ takeCensus),
/* harmony export */   wordScanner: () => (/* binding */ wordScanner)
/* harmony export */ });
/* harmony import */ var _util_lazy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52424);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55373);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93781);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10862);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27844);
/* harmony import */ var _symbols_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17971);






const MB = 1024 * 1024;
const BOUNDS = { symbols: 200, fileBytes: 4 * MB, totalBytes: 512 * MB };
/** A longer line is generated, and is taken for a plain reference. */
const CLASSIFIED_BYTES = 400;
const SAMPLES = 8;
const SAMPLES_FROM_A_FILE = 2;
/** Files of a lower tier give the samples: a reviewer already has the changed ones in the diff. */
const TIER = { otherCode: 0, changed: 1, notCode: 2 };
/** Counts who refers to the changed symbols, in one pass over the files that reviewers may see. */
async function takeCensus(store, trees, files, bounds = BOUNDS) {
    const tooLarge = new Set();
    const found = [];
    for (const file of files) {
        const symbols = await (0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__/* .symbolsOf */ .Z)(file, trees, bounds.fileBytes);
        if (symbols === 'too-large')
            tooLarge.add(file.path);
        else
            found.push(symbols);
    }
    const ranked = found.flat().sort((a, b) => a.rank - b.rank);
    const tallies = ranked.slice(0, bounds.symbols).map((symbol) => new Tally(symbol));
    const changed = new Set(files.map((file) => file.path));
    const entries = tallies.length > 0 ? await searchOrder(trees.reviewed, changed) : [];
    const search = searcher(tallies);
    let referencingFiles = 0;
    let unsearched = entries.length;
    let bytesLeft = bounds.totalBytes;
    for await (const [{ path, tier }, { size, bytes }] of (0,_store_js__WEBPACK_IMPORTED_MODULE_1__/* .readAll */ .yw)(store.git, entries, bounds.fileBytes)) {
        bytesLeft -= size;
        if (bytesLeft < 0)
            break;
        unsearched--;
        if (size > bytes.length)
            tooLarge.add(path);
        else if (search(path, tier, bytes) && !changed.has(path))
            referencingFiles++;
    }
    const shortfalls = [
        ranked.length > tallies.length &&
            `only ${tallies.length} of ${ranked.length} changed symbols were counted`,
        tooLarge.size > 0 && `${count(tooLarge.size)} over ${bounds.fileBytes / MB} MB went unsearched`,
        unsearched > 0 &&
            `the search stopped at ${bounds.totalBytes / MB} MB with ${count(unsearched)} left`,
    ].filter((words) => words !== false);
    return {
        symbols: tallies.map((tally) => tally.result()),
        referencingFiles,
        shortfall: shortfalls.join('; ') || null,
    };
}
/** Changed files come first, for the control, and code next: a bound then cuts what matters least. */
async function searchOrder(tree, changed) {
    const entries = (await tree.entries())
        .filter(({ path }) => !(0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .hasBinaryExtension */ .Tm)(path))
        .map(({ path, id }) => {
        const unchanged = (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .familyOf */ .Ap)(path) ? TIER.otherCode : TIER.notCode;
        return { path, id, tier: changed.has(path) ? TIER.changed : unchanged };
    });
    return [TIER.changed, TIER.otherCode, TIER.notCode].flatMap((tier) => entries.filter((entry) => entry.tier === tier));
}
/** Makes the search of one file, which adds to the tallies and says whether it found anything. */
function searcher(tallies) {
    const named = new Map();
    for (const tally of tallies)
        (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_5__/* .cached */ .PO)(named, tally.symbol.name, () => []).push(tally);
    const scan = wordScanner(named.keys());
    // A removed symbol has no definition at the head, so its control is the file as it was.
    for (const content of new Set(tallies.map((tally) => tally.symbol.formerly))) {
        if (!content)
            continue;
        const lineAt = lineFinder(content);
        scan(content, (name, offset) => {
            for (const tally of named.get(name) ?? []) {
                const { formerly, lines } = tally.symbol;
                tally.controlled ||= formerly === content && lines.has(lineAt(offset).number);
            }
        });
    }
    return (path, tier, content) => {
        const lineAt = lineFinder(content);
        const family = (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .familyOf */ .Ap)(path);
        const inTests = (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .MQ)(path);
        let found = false;
        scan(content, (name, offset, length) => {
            const hit = { content, line: lineAt(offset), offset, length };
            const upTo = (end) => content.toString('utf8', hit.line.start, end);
            const text = () => (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .K)(upTo(hit.line.end), upTo(offset).length).trim();
            // Many changed files may define one name, and the line is read once for them all.
            let known;
            for (const tally of named.get(name) ?? []) {
                const { symbol } = tally;
                if ((symbol.inTests && !inTests) || !tally.visit(path, hit.line.number))
                    continue;
                if (known?.kind !== symbol.kind) {
                    known = { kind: symbol.kind, use: inTests ? 'tests' : useAt(hit, symbol, family) };
                }
                tally.count(known.use, tier, text);
                found = true;
            }
        });
        return found;
    };
}
/** A type is implemented by what inherits from it, and a function by another of its name. */
function useAt(hit, { name, kind }, family) {
    const { content, line, offset, length } = hit;
    if (!family || kind === 'value' || line.end - line.start > CLASSIFIED_BYTES)
        return 'references';
    const before = content.toString('utf8', line.start, offset);
    const after = () => content.toString('utf8', offset + length, line.end);
    if (kind === 'type')
        return (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .isInherited */ .tG)(before, after(), family) ? 'implementations' : 'references';
    if (!MAY_PRECEDE_DEFINITION.test(before))
        return 'references';
    const defined = (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .definitionOn */ .HN)(before + name + after(), family, 'block');
    return defined?.kind === 'function' && defined.name === name ? 'implementations' : 'references';
}
/** Most uses follow an operator, a quote or a dot, and need no closer look. */
const MAY_PRECEDE_DEFINITION = /^[^=/]*(?:[\s*&#]|::|self\.)$|^$/;
const count = (files) => (files === 1 ? '1 file' : `${files} files`);
/** What has been found of one symbol. */
class Tally {
    symbol;
    controlled = false;
    /** The line last counted, since a line counts once. */
    last = { path: '', line: 0 };
    counts = { references: 0, implementations: 0, tests: 0 };
    samples = {
        references: [],
        implementations: [],
        tests: [],
    };
    constructor(symbol) {
        this.symbol = symbol;
    }
    /** Whether this line is a use that is yet to be counted, rather than the symbol's definition. */
    visit(path, line) {
        if (this.last.line === line && this.last.path === path)
            return false;
        this.last = { path, line };
        const { symbol } = this;
        const own = !symbol.removed && path === symbol.path && symbol.lines.has(line);
        this.controlled ||= own;
        return !own;
    }
    count(use, tier, text) {
        this.counts[use]++;
        const samples = (this.samples[use][tier] ??= []);
        if (samples.length >= SAMPLES)
            return;
        const fileIsFull = samples.at(-SAMPLES_FROM_A_FILE)?.path === this.last.path;
        if (!fileIsFull)
            samples.push({ ...this.last, text: text() });
    }
    result() {
        const { name, path, removed } = this.symbol;
        const best = (use) => this.samples[use].flat().slice(0, SAMPLES);
        return {
            name,
            path,
            removed,
            controlled: this.controlled,
            counts: this.counts,
            references: best('references'),
            implementations: best('implementations'),
            tests: best('tests'),
        };
    }
}
/**
 * Finds all the names, as whole words and in order, in one pass. As with `git grep -w`, only ASCII
 * extends a word.
 */
function wordScanner(names) {
    // Read as Latin-1, an index is a byte offset.
    const byBytes = new Map([...names].map((name) => [Buffer.from(name).toString('latin1'), name]));
    const longestFirst = [...byBytes.keys()].sort((a, b) => b.length - a.length);
    const word = new RegExp(`(?<!\\w)(?:${longestFirst.join('|').replaceAll('$', '\\$')})(?!\\w)`, 'g');
    return (content, onWord) => {
        for (const { 0: bytes, index } of content.toString('latin1').matchAll(word)) {
            onWord(byBytes.get(bytes) ?? '', index, bytes.length);
        }
    };
}
/** Finds the line around an offset. Offsets must not decrease, which keeps a whole pass linear. */
function lineFinder(content) {
    let line = { number: 0, start: 0, end: -1 };
    return (offset) => {
        if (offset <= line.end)
            return line;
        let { number, start, end } = line;
        while (end < offset) {
            number++;
            start = end + 1;
            end = content.indexOf(0x0a, start);
            if (end < 0)
                end = content.length;
        }
        return (line = { number, start, end });
    };
}


/***/ })

};
