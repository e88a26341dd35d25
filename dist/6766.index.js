export const id = 6766;
export const ids = [6766,4031];
export const modules = {

/***/ 29134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectStep: () => (/* binding */ connectStep)
/* harmony export */ });
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47293);
/* harmony import */ var _pipeline_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1255);


function connectStep(surroundings, { brief = false } = {}) {
    const { env, inputs, masker, runner } = surroundings;
    const log = (text) => {
        runner.log(text);
    };
    const connected = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_0__.connect)({
        env,
        token: inputs.token,
        repository: env.GITHUB_REPOSITORY ?? '',
        addSecret: (value) => {
            masker.add(value);
        },
        log,
        brief,
    });
    const github = inputs.post ? connected : withoutWrites(connected, log);
    const runUrl = `${github.serverUrl}/${github.repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`;
    const gateOn = (commit) => new _pipeline_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .Gate */ .i(github, commit, inputs.statusContext, runUrl);
    return { ...surroundings, github, runUrl, gateOn };
}
const READS = [
    'token',
    'pull',
    'role',
    'compare',
    'patches',
    'file',
    'issue',
    'status',
    'ownReviews',
    'threads',
    'comments',
];
/** `post: false` is kept in one place, by naming what is allowed, so that no new write slips by. */
function withoutWrites(github, log) {
    return new Proxy(github, {
        get(target, name) {
            const member = Reflect.get(target, name);
            if (typeof member !== 'function' || READS.includes(name))
                return member;
            return (...given) => {
                if (name === 'reply')
                    log(`Not posted: ${String(given[1])}`);
                return Promise.resolve(false);
            };
        },
    });
}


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

/***/ 1255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ overrideStatus),
/* harmony export */   i: () => (/* binding */ Gate)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_status_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58509);


const OVERRIDDEN = /^Overridden by (\S+): ?(.*)$/s;
const UNFINISHED = 'Incomplete: the run ended before its verdict.';
const ASKED = / \(panel ([\w.+-]+)\)$/;
const WAIT_FOR_RIVAL = { times: 5, ms: 1000 };
const overrideStatus = ({ by, reason }) => ({
    state: 'success',
    description: `Overridden by ${by}: ${reason}`,
});
function overrideIn(status) {
    const [, by, reason] = (status?.state === 'success' && OVERRIDDEN.exec(status.description)) || [];
    return by === undefined ? null : { by, reason: reason ?? '' };
}
/** Until a run has posted, its status is the only trace of the panel that it was asked for. */
const panelsIn = (status) => (status?.state !== 'success' && ASKED.exec(status?.description ?? '')?.[1]?.split('+')) || [];
const runNumber = (url) => Number(/\/actions\/runs\/(\d+)/.exec(url ?? '')?.[1]);
/**
 * The required status on one commit, as one run may touch it. GitHub has no compare-and-set, so
 * each write follows a read, and the run's address in `target_url` says whose status it is.
 */
class Gate {
    github;
    commit;
    context;
    runUrl;
    opened = false;
    /** This run has set `pending`, or tried to. */
    owed = false;
    seen = null;
    /** Asked for by this run, or by one on this commit that has no verdict yet. In lower case. */
    panels = new Set();
    constructor(github, commit, context, runUrl) {
        this.github = github;
        this.commit = commit;
        this.context = context;
        this.runUrl = runUrl;
    }
    get override() {
        return overrideIn(this.seen);
    }
    /** A later run has taken the status over, and will speak for this commit. */
    get overtaken() {
        const { seen } = this;
        const abandoned = seen?.description.startsWith(UNFINISHED) &&
            panelsIn(seen).every((name) => this.panels.has(name));
        return !abandoned && runNumber(seen?.targetUrl ?? null) > runNumber(this.runUrl);
    }
    get isOwnPending() {
        return this.seen?.state === 'pending' && this.seen.targetUrl === this.runUrl;
    }
    async look() {
        return (this.seen = await this.github.status(this.commit, this.context));
    }
    /** Takes on the panels that the last status read is still waiting for, and `more`. */
    inherit(...more) {
        for (const name of [...panelsIn(this.seen), ...more])
            this.panels.add(name.toLowerCase());
    }
    /** For a status that is no verdict. */
    writeUnfinished({ state, description }) {
        const note = this.panels.size > 0 ? ` (panel ${[...this.panels].join('+')})` : '';
        return this.write({ state, description: (0,_report_status_line_js__WEBPACK_IMPORTED_MODULE_1__/* .statusLine */ .B)(description, note.length) + note });
    }
    async write({ state, description }) {
        const status = { state, description: (0,_report_status_line_js__WEBPACK_IMPORTED_MODULE_1__/* .statusLine */ .B)(description), targetUrl: this.runUrl };
        await this.github.setStatus(this.commit, this.context, status);
        this.seen = status;
    }
    /** Sets `pending`, once. An override stays, unless the base has changed under it. */
    async open(retargeted, panels, onOwed) {
        if (this.opened)
            return;
        this.opened = true;
        if (!retargeted && overrideIn(await this.look()))
            return;
        this.owed = true;
        onOwed();
        this.inherit(...panels);
        await this.writeUnfinished({
            state: 'pending',
            description: 'A review of this commit is under way.',
        });
    }
    /** Two runs that post at the same moment would not see each other, so one lets the other go first. */
    async giveWay() {
        for (let times = WAIT_FOR_RIVAL.times;; times--) {
            const status = await this.look();
            if (status?.state !== 'pending' || this.isOwnPending || times === 0)
                return;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(WAIT_FOR_RIVAL.ms);
        }
    }
    /** Writes a verdict. A later run's status stands, unless this run has a blocker or a stronger panel. */
    async settle(outcome, outranks) {
        const wasFailure = this.seen?.state === 'failure';
        const now = await this.look();
        if (this.override)
            return;
        // A run that never opened the gate leaves a pending status to the run that did.
        if (!this.opened && now?.state === 'pending')
            return;
        const blocks = outcome.state === 'failure';
        // That failure came after this run last read the pull request, so its blocker is unknown here.
        if (now?.state === 'failure' && !wasFailure && !blocks)
            return;
        const insists = blocks ? now?.state !== 'failure' : outranks && now?.state !== 'pending';
        if (!this.overtaken || insists)
            await this.write(outcome);
    }
    /** The run broke. */
    async fail(description) {
        await this.lookUnless(this.owed);
        if (this.override || this.overtaken)
            return;
        this.inherit();
        await this.writeUnfinished({ state: 'error', description });
    }
    /** After the run, however it ended: only its own `pending` is touched. */
    async close({ owed }) {
        if ((await this.lookUnless(owed)) && !this.isOwnPending)
            return false;
        this.inherit();
        const description = `${UNFINISHED} Comment /review to try again.`;
        await this.writeUnfinished({ state: 'error', description });
        return true;
    }
    /** Only a run that owes a `pending` writes without reading: any other could erase an override. */
    async lookUnless(owed) {
        try {
            await this.look();
            return true;
        }
        catch (error) {
            if (owed)
                return false;
            throw error;
        }
    }
}


/***/ }),

/***/ 62050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip)
/* harmony export */ });
/** At most `most` UTF-16 units. Call it before escaping, so that it cannot cut an escape. */
function clip(text, most) {
    if (text.length <= most)
        return text;
    return `${text.slice(0, Math.max(0, most - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 14031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
// Outside text stays text. For Markdown we parse a small subset ourselves (code, paragraphs, simple
// lists) and write it out again in a form that every renderer reads alike; the rest is literal.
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
    return pieces
        .map(({ code, text }) => (code ? markdownCode(text) : literal(text)))
        .join('')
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

/***/ 58509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ statusLine)
/* harmony export */ });
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62050);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);


const DESCRIPTION_CHARACTERS = 140;
/** Any text as GitHub takes it in a status: one short line with no 4-byte character. */
function statusLine(text, spare = 0) {
    const narrow = text.replace(/[\u{10000}-\u{10ffff}]/gu, '').replace(/\s+/g, ' ');
    return (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.terminalText)(narrow).trim(), Math.max(DESCRIPTION_CHARACTERS - spare, 1));
}


/***/ }),

/***/ 76523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ createFetch),
/* harmony export */   gf: () => (/* binding */ childEnv),
/* harmony export */   kL: () => (/* binding */ connectsDirectly)
/* harmony export */ });
/* harmony import */ var _domain_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45079);

const PROXY = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'];
const NETWORK = [
    ...PROXY,
    ...PROXY.map((name) => name.toLowerCase()),
    'NODE_EXTRA_CA_CERTS',
    'SSL_CERT_FILE',
    'SSL_CERT_DIR',
    'GIT_SSL_CAINFO',
    'CURL_CA_BUNDLE',
    'REQUESTS_CA_BUNDLE',
];
// Windows cannot start a program, or open a socket, without these.
const PLATFORM = process.platform === 'win32' ? ['SystemRoot', 'PATHEXT', 'ComSpec', 'TEMP'] : [];
/** A child's environment is an allowlist: `PATH`, proxy and CA variables, and those named. */
function childEnv(env, names = []) {
    return Object.fromEntries(['PATH', ...PLATFORM, ...NETWORK, ...names].flatMap((name) => {
        const value = env[name];
        return value ? [[name, value]] : [];
    }));
}
/**
 * A `fetch` that honours the proxy and CA variables, which Node's own does not. It gives up after
 * 300 s of silence, unless it is `patient` and leaves that to the caller's own deadline. It is the
 * bundled client even with nothing to honour: the toolkit has loaded that already.
 */
function createFetch(env, { patient = false } = {}) {
    const configured = (0,_domain_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1117)]).then(__webpack_require__.bind(__webpack_require__, 71117))).fetchOver({
        proxies: proxiesOf(env),
        env,
        patient,
    }));
    return async (input, init) => (await configured())(input, init);
}
/** Whether Node's own client, which reads `NODE_EXTRA_CA_CERTS` and nothing else, would do. */
const connectsDirectly = (env) => !proxiesOf(env) && !env.SSL_CERT_FILE;
function proxiesOf(env) {
    const read = (name) => env[name.toLowerCase()] || env[name] || '';
    const httpProxy = withScheme(read('HTTP_PROXY') || read('ALL_PROXY'));
    const httpsProxy = withScheme(read('HTTPS_PROXY')) || httpProxy;
    return httpsProxy ? { httpProxy, httpsProxy, noProxy: read('NO_PROXY') } : null;
}
// curl and git take `proxy:3128`, so runners are set up that way.
const withScheme = (url) => (url === '' || url.includes('://') ? url : `http://${url}`);


/***/ })

};
