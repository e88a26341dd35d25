export const id = 8212;
export const ids = [8212,4031,1729];
export const modules = {

/***/ 81729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readInputs: () => (/* binding */ readInputs)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

function readInputs(env) {
    const text = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() || null;
    const refuse = (name, expected) => new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CouldNotRun */ .o(`The input "${name}" is "${text(name) ?? ''}". It must be ${expected}.`);
    const choice = (name, values) => {
        const given = text(name)?.toLowerCase();
        const value = values.find((allowed) => allowed === given);
        if (given !== undefined && value === undefined)
            throw refuse(name, values.join(' or '));
        return value ?? null;
    };
    const [, index = 0, count = 0] = (/^(\d+)\s*\/\s*(\d+)$/.exec(text('shard') ?? '') ?? []).map(Number);
    if (text('shard') !== null && !(index >= 1 && index <= count)) {
        throw refuse('shard', 'a share such as 2/4, counted from 1');
    }
    const head = text('head')?.toLowerCase() ?? null;
    if (head !== null && !/^[0-9a-f]{40}$/.test(head))
        throw refuse('head', 'a full commit SHA');
    return {
        token: text('github-token'),
        pr: text('pr'),
        panel: text('panel'),
        label: text('label') ?? 'review',
        auto: choice('auto', ['true', 'false']) === 'true',
        manifest: text('manifest') ?? '.github/rollcall.yml',
        extends: text('extends'),
        statusContext: text('status-context') ?? 'rollcall',
        reports: text('reports'),
        post: choice('post', ['true', 'false']) !== 'false' && count === 0,
        resume: text('resume'),
        shard: count === 0 ? null : { index, count },
        stage: choice('stage', ['triage', 'settle']),
        head,
        draft: text('draft'),
    };
}


/***/ }),

/***/ 38212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/action/inputs.ts
var action_inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/domain/command.ts
var domain_command = __webpack_require__(36217);
// EXTERNAL MODULE: ./src/domain/pull-reference.ts
var pull_reference = __webpack_require__(98049);
;// CONCATENATED MODULE: ./src/action/trigger.ts



const NEW_CODE = ['opened', 'reopened', 'synchronize', 'ready_for_review'];
const nothing = (why) => ({ kind: 'nothing', why });
const same = (a, b) => a?.toLowerCase() === b.toLowerCase();
/** What an event asks for, from its payload alone. */
function triggerOf(event, payload, inputs, repository) {
    if (inputs.stage === 'settle')
        return { kind: 'settle' };
    if (event === 'pull_request' || event === 'pull_request_target') {
        return pullTrigger(event, payload, inputs, repository);
    }
    if (event === 'issue_comment')
        return commentTrigger(payload);
    if (event === 'merge_group' && payload.merge_group) {
        const { head_sha: commit, head_ref: ref } = payload.merge_group;
        const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(ref)?.[1];
        return { kind: 'merge-group', commit, number: number === undefined ? null : Number(number) };
    }
    if (event !== 'workflow_dispatch')
        return nothing(`A ${event} event asks for no review.`);
    if (inputs.pr === null) {
        throw new errors/* CouldNotRun */.o('A dispatched run needs the "pr" input: the number of a pull request.');
    }
    const { number, named } = (0,pull_reference/* parsePullReference */.U)(inputs.pr);
    if (named && !same(named.repository, repository)) {
        throw new errors/* CouldNotRun */.o(`The "pr" input names a pull request of ${named.repository}. Run the workflow there instead.`);
    }
    // GitHub lets only writers dispatch a workflow.
    const sender = payload.sender?.login ?? null;
    return {
        kind: 'review',
        number,
        head: null,
        sender,
        needsWriter: false,
        retargeted: false,
    };
}
function pullTrigger(event, payload, inputs, repository) {
    const { action = '', pull_request: pull } = payload;
    if (!pull)
        return nothing('The event names no pull request.');
    const labelled = action === 'labeled' && same(payload.label?.name, inputs.label);
    const retargeted = action === 'edited' && Boolean(payload.changes?.base);
    if (!labelled && !retargeted && !NEW_CODE.includes(action)) {
        return nothing(`This "${action}" event asks for no review.`);
    }
    if (pull.state === 'closed') {
        return {
            kind: 'nothing',
            notice: true,
            why: 'The pull request is closed. Reopen it to have it reviewed.',
        };
    }
    const fromFork = !same(pull.head.repo?.full_name, repository);
    if (fromFork && event === 'pull_request') {
        const why = "A fork's pull request gets a read-only token. A maintainer can comment /review.";
        return { kind: 'nothing', notice: true, why };
    }
    const head = pull.head.sha;
    const hasLabel = pull.labels?.some(({ name }) => same(name, inputs.label)) ?? false;
    // A label left on a fork's pull request must not let its author spend on each push.
    const standingOrder = !fromFork && (hasLabel || (inputs.auto && !pull.draft));
    if (!labelled && !standingOrder)
        return { kind: 'await', head, retargeted, fromFork };
    const sender = payload.sender?.login ?? null;
    return { kind: 'review', number: pull.number, head, sender, needsWriter: labelled, retargeted };
}
function commentTrigger({ action, issue, comment }) {
    if (action !== 'created' || !issue?.pull_request || !comment?.user) {
        return nothing('This is no new comment on a pull request.');
    }
    const command = comment.user.type === 'Bot' ? null : (0,domain_command/* parseCommand */.R)(comment.body ?? '');
    if (!command)
        return nothing('The comment is no command.');
    return {
        kind: 'comment',
        number: issue.number,
        id: comment.id,
        sender: comment.user.login,
        command,
    };
}

;// CONCATENATED MODULE: ./src/action/main.ts






/**
 * Most events ask for no review, and loading the toolkit would take longer than all the rest of such
 * a step. So it is loaded only when there is work, and what comes before is written without it.
 */
async function main(env) {
    const secrets = [];
    const equipped = (0,once/* once */.O)(() => equip(env, secrets));
    try {
        // Until a verdict is delivered, a step that reads this output must not take the run for a pass.
        writeVerdict(env, 'incomplete');
        const inputs = (0,action_inputs.readInputs)(env);
        const event = env.GITHUB_EVENT_NAME ?? '';
        const trigger = triggerOf(event, readPayload(env), inputs, env.GITHUB_REPOSITORY ?? '');
        if (trigger.kind === 'nothing') {
            const line = (0,report_escape/* logText */.kc)(trigger.why);
            print(trigger.notice ? noticeOf(line) : line);
            writeVerdict(env, 'skipped');
            return;
        }
        if (trigger.kind === 'await') {
            // It prints only our own words. A secret that it meets is kept, to mask an error with.
            const masker = { add: (value) => void secrets.push(value) };
            const log = (text) => {
                print((0,report_escape/* logText */.kc)(text));
            };
            const { awaitRequest } = await Promise.all(/* import() */[__webpack_require__.e(3938), __webpack_require__.e(7293), __webpack_require__.e(5500)]).then(__webpack_require__.bind(__webpack_require__, 82320));
            await awaitRequest(trigger, { env, inputs, masker, runner: { log } });
            writeVerdict(env, 'skipped');
            return;
        }
        const [{ masker, runner }, { handle }] = await Promise.all([equipped(), Promise.all(/* import() */[__webpack_require__.e(3938), __webpack_require__.e(7293), __webpack_require__.e(4746)]).then(__webpack_require__.bind(__webpack_require__, 96898))]);
        runner.output(await handle(trigger, { env, inputs, masker, runner }));
        runner.group(null);
    }
    catch (error) {
        const { runner } = await equipped();
        const bug = error instanceof Error && !(error instanceof errors/* CouldNotRun */.o);
        runner.fail(bug ? `Rollcall broke: ${error.stack ?? error.message}` : (0,errors/* messageOf */.b)(error));
    }
}
async function equip(env, secrets) {
    (await __webpack_require__.e(/* import() */ 4260).then(__webpack_require__.bind(__webpack_require__, 74260))).tuneForShortRun();
    const [{ Runner }, { maskerFor }, { exitOnSignals }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6752), __webpack_require__.e(4883), __webpack_require__.e(2861)]).then(__webpack_require__.bind(__webpack_require__, 75242)),
        __webpack_require__.e(/* import() */ 202).then(__webpack_require__.bind(__webpack_require__, 70202)),
        __webpack_require__.e(/* import() */ 8445).then(__webpack_require__.bind(__webpack_require__, 18445)),
    ]);
    exitOnSignals();
    const masker = maskerFor(env);
    for (const secret of secrets)
        masker.add(secret);
    return { masker, runner: new Runner((text) => masker.mask(text)) };
}
function print(line) {
    process.stdout.write(`${line}\n`);
}
function writeVerdict(env, verdict) {
    if (env.GITHUB_OUTPUT)
        (0,external_node_fs_.appendFileSync)(env.GITHUB_OUTPUT, `verdict=${verdict}\n`);
}
const noticeOf = (text) => `::notice::${text.replace(/[%\n]/g, encodeURIComponent)}`;
function readPayload(env) {
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(env.GITHUB_EVENT_PATH ?? '', 'utf8'));
    }
    catch (cause) {
        throw new errors/* CouldNotRun */.o(`Cannot read the event at GITHUB_EVENT_PATH: ${(0,errors/* messageOf */.b)(cause)}. ` +
            'Outside a GitHub Actions job, use the rollcall command instead.');
    }
}


/***/ }),

/***/ 36217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand)
/* harmony export */ });
const LONGEST_REASON = 300;
const LONGEST_QUESTION = 4000;
/** Null for a comment that is no command. The command opens the comment, in any letter case. */
function parseCommand(comment) {
    const text = comment.trim();
    if (!/^\/review(\s|$)/i.test(text))
        return null;
    const afterName = text.slice('/review'.length);
    // A panel or a SHA is on the first line; whatever follows is conversation.
    const words = (afterName.split(/[\r\n]/, 1)[0] ?? '').split(/\s+/).filter(Boolean);
    const [verb = '', id = ''] = words.map((word) => word.toLowerCase().replaceAll('`', ''));
    const after = (count) => afterName.trim().split(/\s+/).slice(count).join(' ');
    const help = (problem) => ({ kind: 'help', problem });
    if (verb === 'help')
        return help(null);
    if (verb === 'override') {
        const reason = reasonOf(after(1));
        return reason ? { kind: 'override', reason } : help('An override needs a reason.');
    }
    if (verb !== 'dismiss' && verb !== 'ask')
        return parseReview(words);
    if (!/^[0-9a-f]{8}$/.test(id))
        return help('That names no finding: an id is 8 hex digits.');
    if (verb === 'ask') {
        const question = after(2).slice(0, LONGEST_QUESTION);
        return question ? { kind: 'ask', id, question } : help('The question is missing.');
    }
    const reason = reasonOf(after(2));
    return reason ? { kind: 'dismiss', id, reason } : help('A dismissal needs a reason.');
}
// The placeholder comes along when the command is pasted from a review.
const reasonOf = (text) => (text === '<reason>' ? '' : text.slice(0, LONGEST_REASON));
function parseReview(words) {
    const isSha = (word) => /^[0-9a-f]{7,64}$/i.test(word);
    const isFull = (word) => word.toLowerCase() === 'full';
    const shas = words.filter(isSha);
    const panels = words.filter((word) => !isSha(word) && !isFull(word));
    if (shas.length > 1 || panels.length > 1) {
        return { kind: 'help', problem: 'A review takes at most a panel and a commit.' };
    }
    const sha = shas[0]?.toLowerCase() ?? null;
    return { kind: 'review', panel: panels[0] ?? null, sha, full: words.some(isFull) };
}


/***/ }),

/***/ 10241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   o: () => (/* binding */ CouldNotRun)
/* harmony export */ });
/** No verdict can be delivered. The message is for the user: it names the cause and the remedy. */
class CouldNotRun extends Error {
    name = 'CouldNotRun';
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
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

/***/ 98049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ parsePullReference),
/* harmony export */   j: () => (/* binding */ assertOpen)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

/** Reads `12`, `#12` or a pull request's address. Only an address names a repository. */
function parsePullReference(text) {
    const trimmed = text.trim();
    const bare = /^#?(\d{1,9})$/.exec(trimmed);
    const address = /^(https?:\/\/[^/]+)\/([^/]+\/[^/]+)\/pull\/(\d{1,9})(?:[/?#]|$)/.exec(trimmed);
    const number = Number(bare?.[1] ?? address?.[3]);
    const [, serverUrl = '', repository = ''] = address ?? [];
    if (number > 0)
        return { number, named: address && { repository, serverUrl } };
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CouldNotRun */ .o(`"${trimmed}" names no pull request. Give its number (12 or #12) or its address.`);
}
function assertOpen({ number, open }) {
    if (open)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CouldNotRun */ .o(`Pull request #${number} is closed. Reopen it to have it reviewed.`);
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


/***/ })

};
