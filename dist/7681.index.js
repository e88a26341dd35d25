export const id = 7681;
export const ids = [7681,4031];
export const modules = {

/***/ 74488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   create: () => (/* binding */ create),
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25462);
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94430);
/* harmony import */ var _manifest_load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30521);
/* harmony import */ var _run_manifest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40328);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14031);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70017);
/* harmony import */ var _doctor_workflow_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42795);










const CALLER = '.github/workflows/rollcall.yml';
const FOLLOWER = '.github/workflows/rollcall-forks.yml';
async function init({ uses }, io) {
    const caller = callerUsing(uses);
    const { root } = await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .openClone */ .ok)(io.cwd, io.env);
    // A second caller, under whatever name, would review everything twice.
    const [present] = (await (0,_doctor_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .findCallers */ .Q4)(root)).callers;
    const done = [
        present ? kept(present.file) : await create(root, CALLER, caller),
        await create(root, _run_manifest_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_MANIFEST */ .mj, (0,_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .readAsset */ .f)('cli/init/manifest.yml')),
    ];
    const { callers } = await (0,_doctor_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .findCallers */ .Q4)(root);
    const first = callers.find((each) => each.kind === 'workflow' && (0,_doctor_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .runsOn */ .k8)(each, 'pull_request'));
    if (first && !callers.some((each) => (0,_doctor_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .runsOn */ .k8)(each, 'workflow_run'))) {
        done.push(await create(root, FOLLOWER, followerOf(first)));
    }
    const unowned = (await (0,_doctor_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .findCallers */ .Q4)(root)).callers.filter(_doctor_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .hasPlaceholder */ .Kc).map(({ file }) => file);
    const wanted = / uses: (\S+)/.exec(caller)?.[1] ?? '';
    const repairs = [
        callers.length === 0 && `${CALLER} does not call Rollcall. Rename it, and run this again.`,
        present && uses !== undefined && present.uses !== wanted
            ? `--uses changes no file that exists. In ${present.file}, write "uses: ${wanted}".`
            : unowned.length > 0 &&
                `In ${unowned.join(' and ')}, replace OWNER with the account that hosts Rollcall on GitHub.`,
    ];
    const steps = [
        ...repairs.filter((step) => typeof step === 'string'),
        'Add ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY as a secret of the repository:\n' +
            '   gh secret set ANTHROPIC_API_KEY',
        'Commit the files and merge them into the default branch.',
        `Once a pull request has been reviewed, require the status "${present?.statusContext ?? 'rollcall'}" under\n` +
            '   Settings > Rules > Rulesets.',
        'Check it all with `rollcall doctor`.',
    ];
    const lines = [
        ...done,
        '',
        'What remains:',
        ...steps.map((step, index) => `${index + 1}. ${step}`),
        '',
        'To try it now, with no key: rollcall review --panel offline',
    ];
    io.out(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .logText */ .kc)(lines.join('\n'))}\n`);
    return 0;
}
function callerUsing(uses) {
    const template = (0,_assets_js__WEBPACK_IMPORTED_MODULE_3__/* .readAsset */ .f)('cli/init/caller.yml');
    if (uses === undefined)
        return template;
    const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./+-]*)$/.exec(uses) ?? [];
    if (!repository || !ref) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .CouldNotRun */ .o(`--uses ${JSON.stringify(uses)} is not OWNER/REPO@REF. Write it like acme/rollcall@v1.`);
    }
    return template.replace(/OWNER\/rollcall(\S+)@\S+/, `${repository}$1@${ref}`);
}
/** A second caller, with the first one's inputs and secrets, that runs when the first has ended. */
function followerOf({ file, workflow, job, jobId, inputs }) {
    const given = Object.entries(inputs).filter(([name]) => name !== 'pr');
    const { uses, secrets, permissions } = job;
    const follower = {
        name: 'Rollcall for forks and Dependabot',
        on: { workflow_run: { workflows: [(0,_doctor_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(workflow.name) || file], types: ['completed'] } },
        permissions: workflow.permissions,
        jobs: {
            [jobId]: {
                permissions,
                uses,
                with: given.length > 0 ? Object.fromEntries(given) : undefined,
                secrets,
            },
        },
    };
    const heading = [
        "Forks and Dependabot get no secrets in their own runs, so this follows each with the repository's.",
        'It runs none of their code. `forks` in the manifest says whose heads are reviewed unasked.',
        `Keep its inputs the same as in ${file}.`,
    ];
    return `${heading.map((line) => `# ${line}\n`).join('')}${(0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .stringify */ .As)(follower, { lineWidth: 0 })}`;
}
const kept = (path) => `Kept ${path}, which already exists.`;
async function create(root, path, text) {
    for (const name of (0,_manifest_load_js__WEBPACK_IMPORTED_MODULE_5__/* .spellingsOf */ .Hz)(path)) {
        if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name)).catch(() => null))
            return kept(name);
    }
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), text, { flag: 'wx' });
        return `Wrote ${path}.`;
    }
    catch (cause) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .CouldNotRun */ .o(`Cannot write ${path}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .b)(cause)}. Correct that, and run this again.`);
    }
}


/***/ }),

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


/***/ }),

/***/ 74976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   FI: () => (/* binding */ DEEPEST),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   aG: () => (/* binding */ finalDepth),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tk: () => (/* binding */ numberAt),
/* harmony export */   to: () => (/* binding */ mapStrings),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/** The value that a text holds, or `otherwise` if it is not JSON. */
function parseJson(text, otherwise) {
    try {
        return JSON.parse(text);
    }
    catch {
        return otherwise;
    }
}
/** Real reports and records nest about fifteen levels deep. Parsing millions exhausts the heap. */
const DEEPEST = 500;
/** How many brackets are open at the end. It stops early once there are too many. */
function finalDepth(text) {
    let depth = 0;
    let quoted = false;
    for (let at = 0; at < text.length && depth <= DEEPEST; at++) {
        const character = text[at];
        if (character === '"')
            quoted = !quoted;
        else if (quoted)
            at += character === '\\' ? 1 : 0;
        else if (character === '{' || character === '[')
            depth++;
        else if (character === '}' || character === ']')
            depth--;
    }
    return depth;
}
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** The value under a dotted path of JSON whose shape is not known, or undefined. */
const at = (json, path) => path.split('.').reduce((inner, key) => (isContainer(inner) ? inner[key] : undefined), json);
function textAt(json, path) {
    const found = at(json, path);
    return typeof found === 'string' ? found : '';
}
function numberAt(json, path) {
    const found = at(json, path);
    return typeof found === 'number' && Number.isFinite(found) && found >= 0 ? found : null;
}
/** The items of a list, or the values of an object. */
function valuesAt(json, path) {
    const found = at(json, path);
    return isContainer(found) ? Object.values(found) : [];
}
const isContainer = (json) => typeof json === 'object' && json !== null;
/** A copy with every string mapped. Keys are left alone. */
function mapStrings(json, map) {
    if (typeof json === 'string')
        return map(json);
    if (Array.isArray(json))
        return json.map((item) => mapStrings(item, map));
    if (!isRecord(json))
        return json;
    const entries = Object.entries(json).map(([key, value]) => [key, mapStrings(value, map)]);
    return Object.fromEntries(entries);
}


/***/ })

};
