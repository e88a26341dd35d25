export const id = 4031;
export const ids = [4031];
export const modules = {

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ EMPHASIS),
/* harmony export */   D9: () => (/* binding */ markdownCode),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   UZ: () => (/* binding */ markdownCell),
/* harmony export */   iB: () => (/* binding */ markdownLine),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   p0: () => (/* binding */ markdownFence),
/* harmony export */   p7: () => (/* binding */ markdownText),
/* harmony export */   t0: () => (/* binding */ defused),
/* harmony export */   terminalText: () => (/* binding */ terminalText)
/* harmony export */ });
// Outside text stays text. For Markdown we parse a small subset ourselves (code, emphasis,
// paragraphs, simple lists) and write it out again in a form that every renderer reads alike; the
// rest is literal.
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Emoji and some scripts need a joiner or a selector. After anything else it can only deceive. */
const NEEDED = /(?<=(?![ -~]|\p{Default_Ignorable_Code_Point})[\p{L}\p{M}\p{S}]\ufe0f?)(?:\u200c|\u200d|\ufe0e|\ufe0f)/uy;
/** Control, bidirectional and invisible characters are spelled out; line feeds and tabs stay. */
function terminalText(text) {
    return text.replace(/\r\n/g, '\n').replace(UNSEEN, (character, at, whole) => {
        NEEDED.lastIndex = at;
        if (NEEDED.test(whole))
            return character;
        const code = (character.codePointAt(0) ?? 0).toString(16);
        return code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`;
    });
}
/** Breaks both forms of workflow command, and touches nothing else. */
const withoutCommands = (text) => text.replace(/^([^\S\r\n\u2028\u2029]*)::/gm, '$1: :').replaceAll('##[', '## [');
const logText = (text) => withoutCommands(terminalText(text));
/** What must not stand even inside code: our marker, and more backticks than GitHub can count. */
const defused = (text) => terminalText(text)
    .replace(/<!--(?=\s*rollcall)/gi, '<! --')
    .replace(/`{40}(?=`)/g, '$& ');
const backtickRuns = (text) => new Set(text.match(/`+/g)?.map((run) => run.length));
/** One code span, on one line, with its backticks. */
function markdownCode(text) {
    const code = defused(text).replaceAll('\n', '\\n') || ' ';
    const taken = backtickRuns(code);
    let length = 1;
    while (taken.has(length))
        length++;
    const ticks = '`'.repeat(length);
    const pad = /^[` ]|[` ]$/.test(code) && /[^ ]/.test(code) ? ' ' : '';
    return ticks + pad + code + pad + ticks;
}
/** A fenced block that nothing in `code` can close. `info` is trusted. */
function markdownFence(code, info = '') {
    const safe = defused(code);
    const fence = '`'.repeat(Math.max(2, ...backtickRuns(safe)) + 1);
    return `${fence}${info}\n${safe}\n${fence}`;
}
function splitAtCodeSpans(line) {
    const runs = [...line.matchAll(/`+/g)];
    const closers = new Map();
    const nextOfLength = new Map();
    for (const { 0: ticks, index } of runs.toReversed()) {
        const closer = nextOfLength.get(ticks.length);
        if (closer !== undefined)
            closers.set(index, closer);
        nextOfLength.set(ticks.length, index);
    }
    const pieces = [];
    let done = 0;
    for (const { 0: ticks, index } of runs) {
        const closer = closers.get(index);
        if (index < done || closer === undefined)
            continue;
        const inner = line.slice(index + ticks.length, closer);
        const padded = inner.startsWith(' ') && inner.endsWith(' ') && /[^ ]/.test(inner);
        pieces.push({ code: false, text: line.slice(done, index) }, { code: true, text: padded ? inner.slice(1, -1) : inner });
        done = closer + ticks.length;
    }
    pieces.push({ code: false, text: line.slice(done) });
    return pieces;
}
// GitHub finds mentions, references, addresses and mathematics after it has rendered the Markdown,
// so a backslash does not stop them. It leaves code alone.
const LIVE_WORD = /@.|#\d|\bgh-\d|_gh-\d|:\/\/|www\.|\$(?!\d)|^\/review\b/i;
function splitAtLiveWords(text) {
    const pieces = [];
    let done = 0;
    for (const { 0: word, index } of text.matchAll(/[^\s()[\]<>"'*,;]+/g)) {
        if (!LIVE_WORD.test(word))
            continue;
        let end = index + word.length;
        while ('.:!?'.includes(text.charAt(end - 1)))
            end--;
        pieces.push({ code: false, text: text.slice(done, index) }, { code: true, text: text.slice(index, end) });
        done = end;
    }
    pieces.push({ code: false, text: text.slice(done) });
    return pieces;
}
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const SPECIAL = /\*+|_+|~+|[`|]|\\(?![ \p{L}\p{N}])|(?<=\])\(|(?<=!)\[|<(?!=? )|&(?=#?\w{1,32};)/gu;
/** Escapes only what could take effect where it stands. */
function literal(text) {
    return text.replace(SPECIAL, (found, at) => {
        if (found === '<')
            return '&lt;';
        if (found === '&')
            return '&amp;';
        const before = text.charAt(at - 1);
        const after = text.charAt(at + found.length);
        const inert = (found.startsWith('_') && WORD_CHARACTER.test(before) && WORD_CHARACTER.test(after)) ||
            (found.startsWith('*') && before === ' ' && after === ' ') ||
            (found.startsWith('~') && before === ' ');
        return inert ? found : found.replace(/./g, '\\$&');
    });
}
/** Stands for a code span while the text around it is escaped. No defused text holds one. */
const SPAN = '\0';
/** Only where it is plainly meant: `*args`, `src/*.ts` and `__init__` are not emphasis. */
const EMPHASIS = /(?<=^|[\s(])(\*{1,3}|_)(?=[\p{L}\p{N}\0`"'])([^*\n]{1,300}?)(?<![\s_])\1(?=[.,;:!?)'"]*(?:\s|$))/gu;
function emphasised(text) {
    let written = '';
    let done = 0;
    for (const { 0: whole, 1: mark = '', 2: marked = '', index } of text.matchAll(EMPHASIS)) {
        written += literal(text.slice(done, index)) + mark + literal(marked) + mark;
        done = index + whole.length;
    }
    return written + literal(text.slice(done));
}
/** One trimmed, defused line, which opens no block even at the start of a line. */
function inline(line) {
    const pieces = [];
    for (const outer of splitAtCodeSpans(line)) {
        for (const piece of outer.code ? [outer] : splitAtLiveWords(outer.text)) {
            const last = pieces.at(-1);
            // Two spans side by side would run their backticks together.
            if (last?.code && piece.code)
                last.text += piece.text;
            else if (piece.text !== '')
                pieces.push(piece);
        }
    }
    const spans = pieces.filter(({ code }) => code).reverse();
    return emphasised(pieces.map(({ code, text }) => (code ? SPAN : text)).join(''))
        .replaceAll(SPAN, () => markdownCode(spans.pop()?.text ?? ''))
        .replace(/^(?=[>[]|#{1,6}(?:\s|$)|[-+]\s|[-+=:][-=:\s]*$)/, '\\')
        .replace(/^(\d{1,9})(?=[.)](?:\s|$))/, '$1\\');
}
/** Outside text on one line. Keep a space between it and any code span or bracket of ours. */
const markdownLine = (text) => inline(defused(text.replace(/[ \t\r\n]+/g, ' ')).trim());
/** For a table, where a bar ends the cell even inside code. */
const markdownCell = (text) => markdownLine(text).replace(/(?<!\\)\|/g, '\\|');
/** GitHub draws these, or offers to commit them, instead of showing them. */
const ACTIVE_LANGUAGE = /^(?:suggestion|mermaid|mmd|math|geojson|topojson|stl)/i;
function openingFence(line) {
    const [whole, indent = '', fence = ''] = /^([ \t]*)(`{3,}|~{3,})/.exec(line) ?? [];
    if (whole === undefined)
        return null;
    const info = line.slice(whole.length).trim();
    if (info.includes('`'))
        return null;
    const language = /^[\w+#-]{1,20}$/.test(info) && !ACTIVE_LANGUAGE.test(info) ? info : '';
    return { indent, fence, language, lines: [] };
}
function proseLine(line) {
    const [item, indent = '', bullet = ''] = /^([ \t]*)([-*+]|\d{1,9}[.)]) +(?=\S)/.exec(line) ?? [];
    if (item === undefined)
        return inline(line.trim());
    // Four spaces would make it a code block.
    return `${' '.repeat(Math.min(indent.length, 3))}${bullet} ${inline(line.slice(item.length).trim())}`;
}
/** Outside text as whole blocks. Keep a blank line on both sides of it. */
function markdownText(text) {
    const written = [];
    let open = null;
    for (const line of defused(text).trim().split('\n')) {
        if (open === null) {
            open = openingFence(line);
            if (open === null)
                written.push(proseLine(line));
        }
        else if (line.trim().startsWith(open.fence) && /^(?:`+|~+)$/.test(line.trim())) {
            written.push(markdownFence(open.lines.join('\n'), open.language));
            open = null;
        }
        else {
            open.lines.push(line.startsWith(open.indent) ? line.slice(open.indent.length) : line);
        }
    }
    if (open !== null)
        written.push(markdownFence(open.lines.join('\n'), open.language));
    return written.join('\n');
}


/***/ })

};
