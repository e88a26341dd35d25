export const id = 9063;
export const ids = [9063];
export const modules = {

/***/ 79063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  takeCensus: () => (/* binding */ takeCensus)
});

// EXTERNAL MODULE: ./src/domain/cached.ts
var cached = __webpack_require__(79080);
// EXTERNAL MODULE: ./src/change/binary.ts
var binary = __webpack_require__(37759);
// EXTERNAL MODULE: ./src/change/lines.ts
var lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/change/objects.ts
var objects = __webpack_require__(97232);
;// CONCATENATED MODULE: ./src/change/census/definitions.ts
/** A definition shows at the start of its line, and the bound keeps every pattern here cheap. */
const LONGEST = 240;
const NAME = String.raw `[\p{L}_$][\p{L}\p{N}_$]*`;
const MODIFIERS = String.raw `(?:(?:@[\w.]+(?:\([^)]*\))?|pub\([^)]*\)|extern "C"|${[
    'export|default|declare|public|private|protected|internal|fileprivate|open|pub|static|final',
    'abstract|sealed|override|virtual|async|suspend|inline|unsafe|extern|external|partial|readonly',
    'const|data|case|enum|class|annotation|value|mutating|operator|infix|implicit|lazy|local|typedef',
].join('|')})\s+)*`;
const GENERICS = String.raw `(?:<[^()]*>)?`;
const pattern = (source) => new RegExp(`^${source}`, 'u');
const GO_FUNCTION = pattern(String.raw `func\s*(?:\([^)]*\)\s*)?(${NAME})\s*[([]`);
const FUNCTION = pattern(String.raw `${MODIFIERS}(?:function|defp?|defmacrop?|fn|fun|func|sub|rpc|macro_rules!)` +
    String.raw `[\s*&]+${GENERICS}\s?(?:${NAME}${GENERICS}[.:])*(${NAME})`);
const TYPE = pattern(String.raw `${MODIFIERS}(?:class|@?interface|struct|enum|trait|protocol|record|object|union|` +
    String.raw `actor|mixin|module|defmodule|namespace|type|typealias|message|service|contract)` +
    String.raw `\s+(?:${NAME}(?:\.|::))*(${NAME})(.*)`);
const VALUE = pattern(String.raw `${MODIFIERS}(?:const|let|var|val|static|#\s*define)\s+(?:mut\s+)?(${NAME})(.*)`);
const ASSIGNED = pattern(String.raw `(${NAME})\s*(?::[^=]*)?(?:=(?![=~])|<-)`);
const SHELL_FUNCTION = pattern(String.raw `(${NAME})\s*\(\)\s*\{`);
const LEADING_NAME = pattern(String.raw `(${NAME})(\()?`);
const JS_METHOD = pattern(String.raw `${MODIFIERS}(?:[gs]et\s+)?\*?\s?#?(${NAME})\??${GENERICS}\s?\((.*)`);
const JS_ASSIGNED = pattern(String.raw `${MODIFIERS}(?:[\w$]+\.)*#?(${NAME})\??\s*([:=].*)`);
const JS_FUNCTION_VALUE = /^(?::[^=]*)?[:=]\s*(?:async\s*)?(?:function\b|\($|(?:(?:<[^()]*>)?\(.*\)[^=]*|\w+\s*)=>)/;
const C_FUNCTION = pattern(String.raw `((?:[\w<>[\],.?*&:@ \t]*[ \t*&:])?)(${NAME})${GENERICS}\s?\(`);
const C_MEMBER = pattern(String.raw `[\w<>[\],.?*&: \t]*[ \t*&](${NAME})\s*(?:=|\{\s*get\b)`);
const C_TYPEDEF = pattern(String.raw `typedef\s[^(){}]*[\s*](${NAME});`);
const STATEMENT = /^(?:if|else|for|foreach|while|do|switch|when|try|catch|return|throw|new|await|yield|using|lock|with|super|this|function|import|delete|typeof|sizeof|assert|goto)\b/;
/** What the line defines, going by its shape alone. */
function definitionOn(line, family, scope) {
    const text = line.slice(0, LONGEST).trim().replace(/\s+/g, ' ');
    const member = scope !== 'block';
    if (family === 'go') {
        const [, name, call] = LEADING_NAME.exec(text) ?? [];
        if (scope === 'constants')
            return as('value', name);
        if (scope === 'type')
            return call ? as('function', name) : null;
        if (name === 'func')
            return as('function', GO_FUNCTION.exec(text)?.[1]);
    }
    const byKeyword = as('function', FUNCTION.exec(text)?.[1]) ?? typeOn(text, family);
    if (byKeyword)
        return byKeyword;
    if (STATEMENT.test(text) && scope !== 'type')
        return null;
    if (family === 'c' && !text.startsWith('#'))
        return cDefinitionOn(text, scope);
    const [, name, rest = ''] = VALUE.exec(text) ?? [];
    if (family === 'js' && JS_FUNCTION_VALUE.test(rest.trim()))
        return as('function', name);
    if (family === 'js' && scope !== 'file')
        return jsMemberOn(text, scope);
    if (name)
        return member ? as('value', name) : null;
    if (family === 'js')
        return jsAssignedOn(text);
    if (family !== 'script')
        return null;
    const constant = scope === 'file' || (scope === 'type' && /^[A-Z]/.test(text));
    return (as('function', SHELL_FUNCTION.exec(text)?.[1]) ??
        (constant ? as('value', ASSIGNED.exec(text)?.[1]) : null));
}
const INHERITS = /\b(?:implements|extends|with|include|defimpl)\s[\w\s.,<>\\:]*$|^\s*impl\b/;
const IN_TYPE_HEADER = /^[^=]*\b(?:class|struct|interface|enum|object|record|extension|trait)\s[^={]*[:(<][^={]*$/;
/** Whether the name that stands between `before` and `after` is being implemented or extended. */
function isInherited(before, after, family) {
    if (family === 'go')
        return /^\s*(?:var\s+)?_\s+(?:\w+\.)?$/.test(before);
    if (before.length > LONGEST || isComment(before.trimStart()))
        return false;
    // Inside angle brackets it is a type argument or a bound. Ruby's `<` stands between blanks.
    const angles = before.replace(' < ', '');
    if (angles.split('<').length > angles.split('>').length)
        return false;
    if (/^\s*impl\b/.test(before))
        return /^\S*\s+for\s/.test(after) || /^<.*>\s+for\s/.test(after);
    // Outside the scripts, what a type has in round brackets is its constructor's parameters.
    const inParameters = family !== 'script' && before.split('(').length > before.split(')').length;
    return !inParameters && (INHERITS.test(before) || IN_TYPE_HEADER.test(before));
}
function isComment(trimmed) {
    return /^(?:\/\/|\/\*|\*(?:[\s/]|$)|--|#(?!\s*define\b|[\w$]+\s*[(=<]))/.test(trimmed);
}
function typeOn(text, family) {
    const [, name, rest = ''] = TYPE.exec(text) ?? [];
    // `type A,` is in a list of imports, `class extends B` has no name, and in C `struct a *b` is a use.
    const other = /^(?:,| as )/.test(rest) ||
        (rest === '' && text.startsWith('type ')) ||
        name === 'extends' ||
        (family === 'c' && /^(?: ?[*&;]| (?!extends|implements|permits|final|with)\w)/.test(rest));
    return other ? null : as('type', name);
}
function cDefinitionOn(text, scope) {
    const bare = text.replace(/^(?:@[\w.]+(?:\([^)]*\))? )+/, '');
    const [, returns = '', name] = C_FUNCTION.exec(bare) ?? [];
    if (scope === 'block') {
        // Here `Foo bar(1);` declares a variable and `a::b(` is a call.
        const defines = /\w[>\]?]*[ *&]+(?:\w+::)*$/.test(returns) && !/[;,]$|\bnew /.test(bare);
        return defines ? as('function', name) : null;
    }
    // With no return type it is a constructor or a macro, unless the type stood on the line above.
    if (name)
        return returns !== '' || /^[a-z]/.test(name) ? as('function', name) : null;
    return as('type', C_TYPEDEF.exec(bare)?.[1]) ?? as('value', C_MEMBER.exec(bare)?.[1]);
}
function jsMemberOn(text, scope) {
    const [, name, rest = ''] = JS_METHOD.exec(text) ?? [];
    if (!name)
        return scope === 'type' ? jsAssignedOn(text) : null;
    // Elsewhere only a body, or a modifier, tells a method from a call.
    const hasBody = /^[^'"`()]*\)(?::.*)? ?\{(?: ?\})?$/.test(rest) && !rest.endsWith('=> {');
    const hasModifier = /^(?:async|override|public|private|protected|static) \*?#?\w/.test(text);
    return scope === 'type' || hasBody || hasModifier ? as('function', name) : null;
}
function jsAssignedOn(text) {
    const [, name, rest = ''] = JS_ASSIGNED.exec(text) ?? [];
    return name !== 'exports' && JS_FUNCTION_VALUE.test(rest) ? as('function', name) : null;
}
const as = (kind, name) => (name ? { name, kind } : null);

// EXTERNAL MODULE: ./src/change/names.ts
var names = __webpack_require__(94368);
;// CONCATENATED MODULE: ./src/change/census/languages.ts

const EXTENSIONS = {
    c: 'c h cc cpp cxx hh hpp hxx cu m mm java cs dart groovy',
    js: 'js jsx mjs cjs ts tsx mts cts vue svelte astro',
    go: 'go',
    script: 'py pyi rb rake ex exs pl pm sh bash zsh r jl',
    keyword: 'rs kt kts swift scala php lua zig sol proto',
};
const FAMILIES = new Map(Object.entries(EXTENSIONS).flatMap(([family, extensions]) => extensions.split(' ').map((extension) => [extension, family])));
/** Null for a file that is not code in a language that we know. */
function familyOf(path) {
    return FAMILIES.get((0,names/* extensionOf */.je)(path)) ?? null;
}
const TEST_WORD = /(?:^|[/._-])(?:tests?|specs?|e2e|testdata|conftest)[._-]*(?:\/|\.\w+$)/i;
const TEST_NAME = /(?:^|\/)test_[^/]*$|(?:Tests?|Spec|[a-z]IT)\.\w+$/;
function isTestPath(path) {
    return TEST_WORD.test(path) || TEST_NAME.test(path);
}

;// CONCATENATED MODULE: ./src/change/census/scanner.ts
const SLOTS = 1 << 16;
/** All ones for a byte of a word, else zero. As with `git grep -w`, only ASCII extends a word. */
const IN_WORD = Int32Array.from({ length: 256 }, (_, byte) => /\w/.test(String.fromCharCode(byte)) ? SLOTS - 1 : 0);
/**
 * Finds all the names, as whole words and in order, in one pass whose cost does not grow with their
 * number: the word so far is hashed at each byte, and only a hit in the table is compared.
 */
function wordScanner(names) {
    const everySlot = new Uint8Array(SLOTS).fill(1);
    const occupied = new Uint8Array(SLOTS);
    const targets = new Map();
    for (const name of names) {
        const bytes = Buffer.from(name);
        hashWords(bytes, everySlot, (slot, end) => {
            if (end < bytes.length)
                return;
            occupied[slot] = 1;
            targets.set(slot, [...(targets.get(slot) ?? []), { name, bytes }]);
        });
    }
    return (content, onWord) => {
        hashWords(content, occupied, (slot, end) => {
            for (const { name, bytes } of targets.get(slot) ?? []) {
                const offset = end - bytes.length;
                if (standsAt(content, bytes, offset))
                    onWord(name, offset, bytes.length);
            }
        });
    };
}
// Masks start the hash afresh after a word. A branch there, mispredicted, would cost most of the time.
function hashWords(content, wanted, onHit) {
    const inWord = IN_WORD;
    const { length } = content;
    let hash = 0;
    for (let at = 0; at < length; at++) {
        const byte = content[at] ?? 0;
        const mask = inWord[byte] ?? 0;
        const slot = (Math.imul(hash, 33) & mask) ^ byte;
        hash = slot & mask;
        if (wanted[slot] === 1)
            onHit(slot, at + 1);
    }
}
function standsAt(content, word, offset) {
    if (offset < 0 || isWordByte(content, offset + word.length))
        return false;
    for (let at = 0; at < word.length; at++) {
        if (content[offset + at] !== word[at])
            return false;
    }
    return !isWordByte(content, offset - 1);
}
const isWordByte = (content, at) => at >= 0 && at < content.length && IN_WORD[content[at] ?? 0] !== 0;

;// CONCATENATED MODULE: ./src/change/census/outline.ts

const FILE = { indent: -1, owner: null, scope: 'file' };
/** Closes or goes on with what an earlier line at the same depth began. */
const CONTINUES = /^(?:[)\]{}>]|end\b|where\b|(?:public|private|protected):)/;
/** These keep the pass linear, whatever a file holds. */
const SCANNED_CHARACTERS = 2000;
const DEEPEST = 64;
/**
 * The definitions of a file and how far each reaches. Indentation gives the nesting: it is the one
 * thing that formatted code has in common across languages.
 */
function outlineOf(source, family) {
    const definitions = [];
    const open = [];
    const continuesText = textTracker(family);
    const innermost = () => open.at(-1) ?? FILE;
    const owners = source.split('\n').map((line, index) => {
        const text = line.trimStart();
        if (continuesText(line) || text === '')
            return innermost().owner;
        const indent = line.length - text.length;
        if (isComment(text))
            return open.findLast((block) => block.indent < indent)?.owner ?? null;
        const continues = CONTINUES.test(text);
        while (innermost().indent >= indent + Number(continues))
            open.pop();
        const outer = innermost();
        if (continues)
            return outer.owner;
        const found = outer.scope === 'body' ? null : definitionOn(text, family, outer.scope);
        const defined = found && { ...found, line: index + 1, parent: outer.owner };
        if (defined)
            definitions.push(defined);
        const owner = defined ?? outer.owner;
        if (open.length < DEEPEST)
            open.push({ indent, owner, scope: scopeOpenedBy(text, found, outer) });
        return owner;
    });
    return { definitions, owners };
}
function scopeOpenedBy(text, found, outer) {
    if (outer.scope === 'body' || found?.kind === 'function')
        return 'body';
    if (/^(?:export |declare )*(?:namespace|mod|extern)\b/.test(text))
        return 'file';
    if (found?.kind === 'type' || /^(?:impl|extension|companion object)\b/.test(text))
        return 'type';
    return /^(?:const|var|type) \(/.test(text) ? 'constants' : 'block';
}
const QUOTED = String.raw `"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?`;
const REGEX_LITERAL = String.raw `/(?<=[(=,:[] ?/|^\s*/)(?![*/])(?:\\.|[^/\\])*/`;
const TOKENS = {
    c: tokens('"""|/\\*', '//.*'),
    keyword: tokens('"""|/\\*', '//.*'),
    go: tokens('`|/\\*', '//.*'),
    js: tokens('`|/\\*', `//.*|${REGEX_LITERAL}`),
    script: tokens(`"""|'''`, '#.*'),
};
function tokens(openers, skipped) {
    return new RegExp(`(${openers})|${skipped}|${QUOTED}`, 'g');
}
/** Fed each line in turn, says whether it begins inside a string or comment of several lines. */
function textTracker(family) {
    const token = TOKENS[family];
    let closer = null;
    return (whole) => {
        const inside = closer !== null;
        // An escaped backtick closes nothing, except in Go, where raw strings have no escapes.
        const line = family === 'js' ? whole.replace(/\\[\\`]/g, '__') : whole;
        for (let at = 0;;) {
            if (closer !== null) {
                const end = line.indexOf(closer, at);
                if (end < 0)
                    return inside;
                at = end + closer.length;
                closer = null;
            }
            token.lastIndex = at;
            const match = line.length > SCANNED_CHARACTERS ? null : token.exec(line);
            if (!match)
                return inside;
            at = token.lastIndex;
            if (match[1])
                closer = match[1] === '/*' ? '*/' : match[1];
        }
    };
}

;// CONCATENATED MODULE: ./src/change/census/symbols.ts


/** The language calls these, so no search for the name finds their callers. */
const CALLED_IMPLICITLY = /^(?:.|constructor|initialize|init|main|__\w+__)$/u;
/** And the test runner calls these. */
const TEST_CASE = /^(?:[Tt]est|Benchmark|Example|Fuzz|setUp|tearDown)/;
const RANK = { removed: 0, redefined: 1, enclosing: 2, inTests: 3 };
/** The definitions on a file's changed lines and around them. */
async function symbolsOf(file, trees, maxBytes) {
    const family = familyOf(file.path);
    if (!family || !file.readable || file.hunks.length === 0)
        return [];
    const [before, after] = await Promise.all([
        file.removed > 0 ? trees.mergeBase.read(file.previousPath ?? file.path) : null,
        trees.reviewed.read(file.path),
    ]);
    if ([before, after].some((content) => content && content.length > maxBytes))
        return 'too-large';
    const was = outline(before, family);
    const is = outline(after, family);
    const ranks = new Map();
    touch(ranks, is, changedLines(file.hunks, '+'));
    touch(ranks, was, changedLines(file.hunks, '-'));
    const inTests = isTestPath(file.path);
    const [atBase, atHead] = [byName(was), byName(is)];
    return [...ranks].flatMap(([name, rank]) => {
        const removed = !atHead.has(name);
        const definitions = atHead.get(name) ?? atBase.get(name) ?? [];
        if (!definitions[0] || CALLED_IMPLICITLY.test(name))
            return [];
        if (inTests && definitions[0].kind === 'function' && TEST_CASE.test(name))
            return [];
        return {
            name,
            kind: definitions[0].kind,
            path: file.path,
            removed,
            inTests,
            lines: new Set(definitions.map((definition) => definition.line)),
            rank: (removed ? RANK.removed : rank) + (inTests ? RANK.inTests : 0),
            formerly: removed ? before : null,
        };
    });
}
const outline = (content, family) => outlineOf(content?.toString().replace(/^\uFEFF/, '') ?? '', family);
function touch(ranks, { owners }, lines) {
    const seen = new Set();
    for (const line of lines) {
        for (let at = owners[line - 1]; at && !seen.has(at); at = at.parent) {
            seen.add(at);
            const rank = at.line === line ? RANK.redefined : RANK.enclosing;
            ranks.set(at.name, Math.min(rank, ranks.get(at.name) ?? rank));
        }
    }
}
/** Blank lines are left out: one between two functions changes neither. */
function changedLines(hunks, sign) {
    return hunks.flatMap((hunk) => {
        const start = sign === '+' ? hunk.headStart : hunk.baseStart;
        return hunk.lines
            .filter((line) => line.startsWith(sign) || line.startsWith(' '))
            .flatMap((line, index) => line.startsWith(sign) && line.trim() !== sign ? start + index : []);
    });
}
function byName({ definitions }) {
    const named = new Map();
    for (const definition of definitions) {
        const same = named.get(definition.name);
        if (same)
            same.push(definition);
        else
            named.set(definition.name, [definition]);
    }
    return named;
}

;// CONCATENATED MODULE: ./src/change/census/tally.ts
const SAMPLES = 8;
const SAMPLES_FROM_A_FILE = 2;
/** Files of a lower tier give the samples: a reviewer already has the changed ones in the diff. */
const TIER = { otherCode: 0, changed: 1, notCode: 2 };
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

;// CONCATENATED MODULE: ./src/change/census/census.ts









const MB = 1024 * 1024;
const BOUNDS = { symbols: 200, fileBytes: 4 * MB, totalBytes: 512 * MB };
/** A longer line is generated, and is taken for a plain reference. */
const CLASSIFIED_BYTES = 400;
/** Counts who refers to the changed symbols, in one pass over the files that reviewers may see. */
async function takeCensus(store, trees, files, bounds = BOUNDS) {
    const tooLarge = new Set();
    const found = [];
    for (const file of files) {
        const symbols = await symbolsOf(file, trees, bounds.fileBytes);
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
    for await (const [{ path, tier }, { size, bytes }] of (0,objects/* readAll */.y)(store.git, entries, bounds.fileBytes)) {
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
        .filter(({ path }) => !(0,binary/* hasBinaryExtension */.Tm)(path))
        .map(({ path, id }) => {
        const unchanged = familyOf(path) ? TIER.otherCode : TIER.notCode;
        return { path, id, tier: changed.has(path) ? TIER.changed : unchanged };
    });
    return [TIER.changed, TIER.otherCode, TIER.notCode].flatMap((tier) => entries.filter((entry) => entry.tier === tier));
}
/** Makes the search of one file, which adds to the tallies and says whether it found anything. */
function searcher(tallies) {
    const named = new Map();
    for (const tally of tallies)
        (0,cached/* cached */.P)(named, tally.symbol.name, () => []).push(tally);
    const scan = wordScanner(named.keys());
    // A removed symbol has no definition at the head, so its control is the file as it was.
    for (const content of new Set(tallies.map((tally) => tally.symbol.formerly))) {
        if (!content)
            continue;
        const lineAt = (0,lines/* lineFinder */.z)(content);
        scan(content, (name, offset) => {
            for (const tally of named.get(name) ?? []) {
                const { formerly, lines } = tally.symbol;
                tally.controlled ||= formerly === content && lines.has(lineAt(offset).number);
            }
        });
    }
    return (path, tier, content) => {
        const lineAt = (0,lines/* lineFinder */.z)(content);
        const family = familyOf(path);
        const inTests = isTestPath(path);
        let found = false;
        scan(content, (name, offset, length) => {
            const hit = { content, line: lineAt(offset), offset, length };
            const text = () => (0,lines/* excerpt */.K)(content, hit.line, offset, length).trim();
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
        return isInherited(before, after(), family) ? 'implementations' : 'references';
    if (!MAY_PRECEDE_DEFINITION.test(before))
        return 'references';
    const defined = definitionOn(before + name + after(), family, 'block');
    return defined?.kind === 'function' && defined.name === name ? 'implementations' : 'references';
}
/** Most uses follow an operator, a quote or a dot, and need no closer look. */
const MAY_PRECEDE_DEFINITION = /^[^=/]*(?:[\s*&#]|::|self\.)$|^$/;
const count = (files) => (files === 1 ? '1 file' : `${files} files`);


/***/ })

};
