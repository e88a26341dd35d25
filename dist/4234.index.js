export const id = 4234;
export const ids = [4234,4031,9488];
export const modules = {

/***/ 64234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main),
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/report/mask.ts
var mask = __webpack_require__(69488);
// EXTERNAL MODULE: ./src/system/exit.ts
var exit = __webpack_require__(18445);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
;// CONCATENATED MODULE: ./src/action/inputs.ts

function readInputs(env) {
    const text = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() || null;
    const refuse = (name, expected) => new errors/* CouldNotRun */.o(`The input "${name}" is "${text(name) ?? ''}". It must be ${expected}.`);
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
        reportsArtifact: text('reports-artifact'),
        post: choice('post', ['true', 'false']) !== 'false' && count === 0,
        resume: text('resume'),
        shard: count === 0 ? null : { index, count },
        stage: choice('stage', ['triage', 'settle']),
        head,
        draft: text('draft'),
    };
}

// EXTERNAL MODULE: ./src/action/runner.ts
var action_runner = __webpack_require__(75242);
// EXTERNAL MODULE: ./src/action/trigger.ts
var action_trigger = __webpack_require__(76866);
;// CONCATENATED MODULE: ./src/action/main.ts







/** The main step. Git and providers are loaded only for an event that asks for something. */
async function main(env) {
    (0,exit/* exitOnSignals */.L)();
    const masker = (0,mask.maskerFor)(env);
    const runner = new action_runner/* Runner */.b(masker.mask);
    try {
        // Until a verdict is delivered, a step that reads this output must not take the run for a pass.
        runner.output({ verdict: 'incomplete' });
        const inputs = readInputs(env);
        const event = env.GITHUB_EVENT_NAME ?? '';
        const trigger = (0,action_trigger/* triggerOf */.ix)(event, readPayload(env), inputs, env.GITHUB_REPOSITORY ?? '');
        if (trigger.kind === 'nothing') {
            runner[trigger.notice ? 'notice' : 'log'](trigger.why);
            runner.output(action_runner/* SKIPPED */.$);
            return;
        }
        const [{ connectStep }, { handle }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(6076), __webpack_require__.e(280), __webpack_require__.e(4016), __webpack_require__.e(9673), __webpack_require__.e(2262)]).then(__webpack_require__.bind(__webpack_require__, 92262)),
            Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(6076), __webpack_require__.e(280), __webpack_require__.e(4016), __webpack_require__.e(9673), __webpack_require__.e(6898)]).then(__webpack_require__.bind(__webpack_require__, 96898)),
        ]);
        runner.output(await handle(trigger, connectStep({ env, inputs, masker, runner })));
        runner.group(null);
    }
    catch (error) {
        const bug = error instanceof Error && !(error instanceof errors/* CouldNotRun */.o);
        runner.fail(bug ? `Rollcall broke: ${error.stack ?? error.message}` : (0,errors/* messageOf */.b)(error));
    }
}
/** The post step. The runner calls it however the main step ended, a kill included. */
async function post(env) {
    const commit = env.STATE_pending;
    const [number, usd] = (env.STATE_spent ?? '').split(' ').map(Number);
    if (!commit && !usd)
        return;
    const masker = (0,mask.maskerFor)(env);
    const runner = new action_runner/* Runner */.b(masker.mask);
    try {
        const { connectStep, gateOn, noteSpending } = await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(7333), __webpack_require__.e(6076), __webpack_require__.e(280), __webpack_require__.e(4016), __webpack_require__.e(9673), __webpack_require__.e(2262)]).then(__webpack_require__.bind(__webpack_require__, 92262));
        const step = connectStep({ env, inputs: readInputs(env), masker, runner });
        if (number && usd)
            await noteSpending(step, number, usd);
        if (commit && (await gateOn(step, commit, null).close({ owed: true }))) {
            runner.warn('The run ended before its verdict, so the status is now "error".');
        }
    }
    catch (error) {
        runner.fail(`The status is still pending. ${(0,errors/* messageOf */.b)(error)}`);
    }
}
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

/***/ 75242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ SKIPPED),
/* harmony export */   b: () => (/* binding */ Runner)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57264);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);



const SKIPPED = { verdict: 'skipped' };
/** The one way to the job's log, outputs and summary: all text is masked and can issue no command. */
class Runner {
    mask;
    grouped = false;
    constructor(mask) {
        this.mask = mask;
    }
    log(text) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(this.safe(text));
    }
    notice(text) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm(this.safe(text));
    }
    warn(text) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e(this.safe(text));
    }
    fail(text) {
        this.group(null);
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1(this.safe(text));
    }
    /** Starts a group of log lines in place of the open one. */
    group(title) {
        if (this.grouped)
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .endGroup */ .N4();
        this.grouped = title !== null;
        if (title !== null)
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .startGroup */ .Oh(this.safe(title));
    }
    output(outputs) {
        for (const [name, value] of Object.entries(outputs))
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH(name, value);
    }
    /** The commit whose `pending` the post step must settle; '' for none. */
    owe(commit) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ('pending', commit);
    }
    /** Spending that the post step must put on a pull request, as nothing else has; null for none. */
    oweSpending(spent) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ('spent', spent ? `${spent.number} ${spent.usd}` : '');
    }
    async summarise(markdown) {
        try {
            await _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .summary */ .z.emptyBuffer().addRaw(markdown).write({ overwrite: true });
        }
        catch (error) {
            this.log(`The job summary was not written: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`);
        }
    }
    safe(text) {
        return (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(this.mask(text));
    }
}


/***/ }),

/***/ 76866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ wantsReview),
/* harmony export */   Bx: () => (/* binding */ DEPENDABOT),
/* harmony export */   ix: () => (/* binding */ triggerOf)
/* harmony export */ });
/* harmony import */ var _pull_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35345);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);


const DEPENDABOT = 'dependabot[bot]';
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
    if (event === 'pull_request_review_comment')
        return replyTrigger(payload, repository);
    if (event === 'workflow_run')
        return followUpTrigger(payload, repository);
    if (event === 'merge_group' && payload.merge_group) {
        const { head_sha: commit, head_ref: ref } = payload.merge_group;
        const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(ref)?.[1];
        return { kind: 'merge-group', commit, number: number === undefined ? null : Number(number) };
    }
    if (event !== 'workflow_dispatch')
        return nothing(`A ${event} event asks for no review.`);
    if (inputs.pr === null) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o('A dispatched run needs the "pr" input: the number of a pull request.');
    }
    const { number, named } = (0,_pull_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePullReference */ .UF)(inputs.pr);
    if (named && !same(named.repository, repository)) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`The "pr" input names a pull request of ${named.repository}. Run the workflow there instead.`);
    }
    // GitHub lets only writers dispatch a workflow.
    const sender = payload.sender?.login ?? null;
    return {
        kind: 'review',
        number,
        head: null,
        sender,
        needsWriter: false,
        renewed: null,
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
    const [number, head] = [pull.number, pull.head.sha];
    const renewed = retargeted ? 'base' : ['opened', 'synchronize'].includes(action) ? 'head' : null;
    const labels = pull.labels?.map(({ name }) => name) ?? [];
    // A label left on a fork's pull request must not let its author spend on each push.
    const standingOrder = !fromFork && wantsReview({ labels, draft: pull.draft ?? false }, inputs);
    if (!labelled && !standingOrder)
        return { kind: 'await', number, head, renewed, fromFork };
    const sender = payload.sender?.login ?? null;
    return { kind: 'review', number, head, sender, needsWriter: labelled, renewed };
}
/** Whether each new head of a pull request is to be reviewed. */
const wantsReview = ({ labels, draft }, inputs) => labels.some((name) => same(name, inputs.label)) || (inputs.auto && !draft);
function commentTrigger({ action, issue, comment }) {
    if (action !== 'created' || !issue?.pull_request || !comment?.user) {
        return nothing('This is no new comment on a pull request.');
    }
    const command = comment.user.type === 'Bot' ? null : (0,_pull_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .RM)(comment.body ?? '');
    if (!command)
        return nothing('The comment is no command.');
    return {
        kind: 'comment',
        number: issue.number,
        id: comment.id,
        sender: comment.user.login,
        command,
        thread: null,
    };
}
function replyTrigger({ action, pull_request: pull, comment }, repository) {
    const thread = comment?.in_reply_to_id;
    if (action !== 'created' || !pull || !comment?.user || !thread)
        return nothing('This is no new reply in a thread.');
    // Or two bots would keep each other talking.
    if (comment.user.type === 'Bot')
        return nothing("A bot's reply starts nothing.");
    if (!same(pull.head.repo?.full_name, repository)) {
        return nothing("On a fork's pull request this event gets a read-only token. The next run reads the reply.");
    }
    const given = (0,_pull_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCommand */ .RM)(comment.body ?? '', { inThread: true });
    const command = given?.kind === 'ask' && given.id === null ? null : given;
    return {
        kind: 'comment',
        number: pull.number,
        id: comment.id,
        sender: comment.user.login,
        command,
        thread,
    };
}
function followUpTrigger({ workflow_run: first }, base) {
    const repository = first?.head_repository?.full_name;
    const replied = first?.event === 'pull_request_review_comment';
    if (!first?.head_branch || !repository || !(replied || first.event === 'pull_request')) {
        return nothing('The first run was about no pull request.');
    }
    if (same(repository, base) && first.actor?.login !== DEPENDABOT) {
        return nothing('The first run had the secrets, and has done the work.');
    }
    return {
        kind: 'follow-up',
        repository,
        branch: first.head_branch,
        head: first.head_sha,
        replied,
    };
}


/***/ }),

/***/ 35345:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ panelIn),
/* harmony export */   Ko: () => (/* binding */ COMMAND_WORDS),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   UF: () => (/* binding */ parsePullReference),
/* harmony export */   _$: () => (/* binding */ HELP),
/* harmony export */   fP: () => (/* binding */ barred),
/* harmony export */   jI: () => (/* binding */ assertOpen),
/* harmony export */   jZ: () => (/* binding */ atLeast)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);
// What people type to Rollcall on a pull request, and who may.


const LONGEST_REASON = 300;
const LONGEST_QUESTION = 4000;
const MOST_WORDS = 100;
const help = (problem) => ({ kind: 'help', problem });
const NO_ID = help('That names no finding: an id is 8 hex digits.');
/** The one table of commands: their parsing, the help, and the names that no panel may take. */
const COMMANDS = {
    full: { usage: 'full', parse: ({ line }) => parseReview(['full', ...line]) },
    dismiss: {
        usage: 'dismiss <id> <reason>',
        parse({ all, inThread }) {
            const count = [...all, ''].findIndex((word) => idOf(word) === null);
            const ids = [...new Set(all.slice(0, count).flatMap((word) => idOf(word) ?? []))];
            const reason = reasonOf(all.slice(count));
            if (ids.length === 0 && !inThread)
                return NO_ID;
            return reason ? { kind: 'dismiss', ids, reason } : help('A dismissal needs a reason.');
        },
    },
    override: {
        usage: 'override <reason>',
        parse: ({ all }) => reasonOf(all)
            ? { kind: 'override', reason: reasonOf(all) }
            : help('An override needs a reason.'),
    },
    ask: {
        usage: 'ask <id> <question>',
        parse({ all, inThread }) {
            const id = idOf(all[0] ?? '');
            if (id === null && !inThread)
                return NO_ID;
            const question = all
                .slice(Number(id !== null))
                .join(' ')
                .slice(0, LONGEST_QUESTION);
            return question ? { kind: 'ask', id, question } : help('The question is missing.');
        },
    },
    help: { usage: 'help', parse: () => help(null) },
};
const COMMAND_WORDS = Object.keys(COMMANDS);
const USAGES = ['[panel] [sha]', ...Object.values(COMMANDS).map(({ usage }) => usage)];
const HELP = `Commands: ${USAGES.map((usage) => `\`/review ${usage}\``).join(', ')}.`;
const bare = (word) => word
    .toLowerCase()
    .replaceAll('`', '')
    .replace(/[,.:;!?]$/, '');
const idOf = (word) => (/^[0-9a-f]{8}$/.test(bare(word)) ? bare(word) : null);
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
// The placeholder comes along when the command is pasted from a review.
const reasonOf = (words) => words.join(' ') === '<reason>' ? '' : words.join(' ').slice(0, LONGEST_REASON);
/** Null for a comment that is no command. The command opens the comment, in any letter case. */
function parseCommand(comment, { inThread = false } = {}) {
    const text = comment.trim();
    if (!/^\/review(\s|$)/i.test(text))
        return null;
    const rest = text.slice('/review'.length);
    // A panel or a SHA is on the first line; whatever follows is conversation.
    const line = wordsOf(rest.split(/[\r\n]/, 1)[0] ?? '').slice(0, MOST_WORDS);
    const verb = bare(line[0] ?? '');
    const command = Object.hasOwn(COMMANDS, verb) ? COMMANDS[verb] : undefined;
    return (command?.parse({ line: line.slice(1), all: wordsOf(rest).slice(1), inThread }) ??
        parseReview(line));
}
function parseReview(given) {
    const isSha = (word) => /^[0-9a-f]{7,64}$/.test(word);
    const all = given.map(bare);
    const [sha = null, another] = all.filter(isSha);
    if (another)
        return help('A review takes at most one commit.');
    const words = all.filter((word) => !isSha(word) && word !== 'full');
    return { kind: 'review', words, sha, full: all.includes('full') };
}
/** The panel among a review's words. Other words are courtesy, unless one looks like a slip. */
function panelIn(words, panels) {
    const panel = panels.findLast((name) => words.includes(name.toLowerCase()));
    if (panel !== undefined)
        return { panel };
    const [first = ''] = words;
    const isNear = (name) => first.length > 2 && name[0] === first[0] && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(first.slice(0, 80), name) <= 2;
    if (![...panels.map((name) => name.toLowerCase()), ...COMMAND_WORDS].some(isNear))
        return { panel: null };
    return { problem: `There is no panel "${first}". Panels: ${panels.join(', ')}.` };
}
const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
const atLeast = (role, needed) => ROLES.indexOf(role) >= ROLES.indexOf(needed);
/** Why a person may not dismiss or override, or null if they may. */
function barred(person, author, overrides) {
    if (!atLeast(person.role, overrides.role))
        return `that takes the ${overrides.role} role`;
    const isAuthor = person.login.toLowerCase() === author.toLowerCase();
    return isAuthor && !overrides.allowAuthor
        ? "the manifest leaves that to someone other than the pull request's author"
        : null;
}
/** Reads `12`, `#12` or a pull request's address. Only an address names a repository. */
function parsePullReference(text) {
    const trimmed = text.trim();
    const bare = /^#?(\d{1,9})$/.exec(trimmed);
    const address = /^(https?:\/\/[^/]+)\/([^/]+\/[^/]+)\/pull\/(\d{1,9})(?:[/?#]|$)/.exec(trimmed);
    const number = Number(bare?.[1] ?? address?.[3]);
    const [, serverUrl = '', repository = ''] = address ?? [];
    if (number > 0)
        return { number, named: address && { repository, serverUrl } };
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`"${trimmed}" names no pull request. Give its number (12 or #12) or its address.`);
}
function assertOpen({ number, open }) {
    if (open)
        return;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`Pull request #${number} is closed. Reopen it to have it reviewed.`);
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

/***/ 69488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   UO: () => (/* binding */ secretsOfEnv),
/* harmony export */   aD: () => (/* binding */ createMasker),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   maskerFor: () => (/* binding */ maskerFor),
/* harmony export */   v5: () => (/* binding */ MASK),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74976);

const MASK = '***';
/** Reviewers see a secret as this and a tag, which tells one secret from another. */
const PLACEHOLDER = 'MASKED_SECRET_';
const PLACEHOLDERS = new RegExp(`${PLACEHOLDER}[\\da-f]{8}`, 'g');
const isPlaceholder = (text) => text.includes(PLACEHOLDER);
/** Shorter values occur in ordinary text by chance. */
const SHORTEST_VALUE = 8;
/** Longer than the prefixes that all of a vendor's keys share. */
const SHORTEST_FRAGMENT = 16;
/** The value as it reads inside longer base64, such as a Basic header, at each of three offsets. */
function base64Forms(value) {
    const embedded = [0, 1, 2].map((offset) => {
        const bytes = Buffer.from(' '.repeat(offset) + value);
        const end = Math.floor((bytes.length * 4) / 3);
        return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), end);
    });
    return [Buffer.from(value).toString('base64'), ...embedded].flatMap((form) => [
        form,
        form.replaceAll('+', '-').replaceAll('/', '_'),
    ]);
}
function formsOf(value) {
    const json = JSON.stringify(value).slice(1, -1);
    return [
        value,
        json,
        json.replaceAll('/', '\\/'),
        // The round trip mends half a surrogate pair, on which the encoder would throw.
        encodeURIComponent(Buffer.from(value).toString()),
        new URLSearchParams({ '': value }).toString().slice(1),
        ...base64Forms(value),
        ...value.split(/[\r\n]|\\n/).map((line) => line.trim()),
    ];
}
const reversed = (text) => Buffer.from(text, 'utf16le').reverse().swap16().toString('utf16le');
/** A rolling hash: each character is shifted out after eight more. */
const roll = (hash, code) => ((hash << 4) ^ code) & 0x3fffffff;
/** Finds where a text holds a whole form or a long start of one, in one pass for all forms. */
function startFinder(forms) {
    const sorted = [...forms].sort();
    const openings = new Set();
    for (const form of sorted) {
        let hash = 0;
        for (let at = 0; at < SHORTEST_VALUE; at++)
            hash = roll(hash, form.charCodeAt(at));
        openings.add(hash);
    }
    function matchLength(rest) {
        // The form that shares the longest start with `rest` is next to it in sorted order.
        let low = 0;
        for (let high = sorted.length; low < high;) {
            const middle = (low + high) >> 1;
            if ((sorted[middle] ?? '') < rest)
                low = middle + 1;
            else
                high = middle;
        }
        let length = 0;
        for (const form of [sorted[low - 1] ?? '', sorted[low] ?? '']) {
            let shared = 0;
            while (shared < form.length && form[shared] === rest[shared])
                shared++;
            if (shared > length)
                length = shared;
        }
        if (length >= SHORTEST_FRAGMENT)
            return length;
        while (length >= SHORTEST_VALUE && !forms.has(rest.slice(0, length)))
            length--;
        return length >= SHORTEST_VALUE ? length : 0;
    }
    return (text) => {
        const spans = [];
        let hash = 0;
        let next = 0;
        for (let at = 0; at < text.length; at++) {
            hash = roll(hash, text.charCodeAt(at));
            const start = at + 1 - SHORTEST_VALUE;
            if (start < next || !openings.has(hash))
                continue;
            const length = matchLength(text.slice(start));
            if (length > 0)
                spans.push([start, start + length]);
            // A value that overlaps this one by more is found from its end.
            next = start + length - SHORTEST_FRAGMENT;
            if (next < 0)
                next = 0;
        }
        return spans;
    };
}
function spanFinder(forms) {
    const findStarts = startFinder(forms);
    const findEnds = startFinder(new Set([...forms].map(reversed)));
    return (text) => findEnds(reversed(text))
        .map(([start, end]) => [text.length - end, text.length - start])
        .concat(findStarts(text))
        .sort((a, b) => a[0] - b[0]);
}
/** Replaces known values, their usual encodings, and what a truncation left of them. */
function createMasker() {
    const forms = new Set();
    let findSpans = null;
    function add(given) {
        // Of an address only the credentials are secret; its host also stands in ordinary text.
        const credentials = credentialsIn(given).filter(({ length }) => length >= SHORTEST_VALUE);
        for (const value of credentials.length > 0 ? credentials : [given.trim()]) {
            if (value.length < SHORTEST_VALUE)
                continue;
            for (const form of formsOf(value)) {
                if (form.length < SHORTEST_VALUE || forms.has(form))
                    continue;
                forms.add(form);
                findSpans = null;
            }
        }
    }
    function mask(text) {
        if (forms.size === 0 || text.length < SHORTEST_VALUE)
            return text;
        findSpans ??= spanFinder(forms);
        let masked = '';
        let done = 0;
        for (const [start, end] of findSpans(text)) {
            if (start >= done)
                masked += text.slice(done, start) + MASK;
            if (end > done)
                done = end;
        }
        return masked + text.slice(done);
    }
    return { add, mask, maskAll: (json) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapStrings */ .to)(json, mask) };
}
const SECRET_NAME = /(?:^|[_-])(?:TOKEN|SECRET|PASSWORD|PASSWD|PASS|PASSPHRASE|PAT|(?:API|ACCESS|PRIVATE|SECRET)[_-]?KEY|ACCESS_KEY_ID|TOKEN_BEDROCK)$/i;
/** Variables that hold a secret or, as often, the path or address of one. */
const MAYBE_SECRET_NAME = /(?:_CREDENTIALS|_CONNECTION_STRING|_AUTH)$/i;
/** The `user:password` of an address, as written and decoded, and the password alone. */
function credentialsIn(address) {
    const userInfo = /^[a-z][a-z\d+.-]{0,30}:\/\/([^/\s]+)@/i.exec(address)?.[1];
    if (userInfo === undefined)
        return [];
    return [userInfo, decoded(userInfo)].flatMap((both) => {
        const password = both.slice(both.indexOf(':') + 1);
        // A password such as "postgres" must not blot out the word.
        return isShortWord(password) ? [both] : [both, password];
    });
}
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
const isShortWord = (value) => /^[A-Za-z][a-z]{0,11}$/.test(value);
const isMadeOfWords = (value) => value
    .split(/[-_./\\ ]/)
    .every((part) => isShortWord(part) || /^(?:\d{1,12}|\w{0,4})$/.test(part));
const looksRandom = (text) => text.length >= 20 &&
    /^[\w+/=-]+$/.test(text) &&
    [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(text));
function isPlainlyNoSecret(value) {
    if (/^https?:\/\//i.test(value)) {
        // A webhook or a signed address carries its secret in the path or the query.
        return !/[@?]/.test(value) && !value.split('/').some(looksRandom);
    }
    // Base64 may begin with a slash too.
    if (/^(?:~|\.{1,2}|[A-Za-z]:)?[/\\]/.test(value))
        return /[-_.]/.test(value) || !looksRandom(value);
    return (value.length < 16 || value.includes('/')) && isMadeOfWords(value);
}
function secretsOfVariable(name, value, isNamed) {
    if (/proxy$/i.test(name))
        return credentialsIn(value.includes('://') ? value : `http://${value}`);
    if (name === 'PROVIDER_ENV') {
        return value.split('\n').flatMap((line) => {
            const at = line.indexOf('=');
            return secretsOfVariable(line.slice(0, Math.max(at, 0)).trim(), line.slice(at + 1).trim(), true);
        });
    }
    const isSecret = SECRET_NAME.test(name) || (isNamed && /KEY$/i.test(name))
        ? /PASS/i.test(name) || !isShortWord(value)
        : (isNamed || MAYBE_SECRET_NAME.test(name)) && !isPlainlyNoSecret(value);
    if (!isSecret)
        return [];
    return [value, value.replace(/^(?:Bearer|Basic|Token) +/i, ''), ...credentialsIn(value)];
}
/** The values to mask: of variables whose names say "secret", and of those that a manifest names. */
function secretsOfEnv(env, named) {
    // Windows ignores the letter case of a variable's name.
    const names = new Set(named.map((name) => name.toUpperCase()));
    const secrets = Object.entries(env).flatMap(([name, value = '']) => secretsOfVariable(name, value.trim(), names.has(name.toUpperCase())));
    return [...new Set(secrets)].filter((secret) => secret !== '');
}
/** A masker that knows the secrets of a process's environment. */
function maskerFor(env) {
    const masker = createMasker();
    for (const secret of secretsOfEnv(env, ['INPUT_GITHUB-TOKEN']))
        masker.add(secret);
    return masker;
}


/***/ }),

/***/ 18445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ exitOnSignals),
/* harmony export */   s: () => (/* binding */ atExit)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

const pending = new Set();
/**
 * Runs a synchronous clean-up when the process ends, however it ends, newest first: children are
 * gone before the folder that they work in. Returns a function that withdraws it.
 */
function atExit(cleanUp) {
    if (!process.listeners('exit').includes(runPending))
        process.on('exit', runPending);
    pending.add(cleanUp);
    return () => pending.delete(cleanUp);
}
function runPending() {
    for (const cleanUp of [...pending].reverse()) {
        try {
            cleanUp();
        }
        catch {
            // One failed clean-up must not keep the others from running.
        }
    }
}
/** Without a handler, a signal ends Node before any `exit` listener runs. */
function exitOnSignals() {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(signal, () => process.exit(128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[signal]));
    }
}


/***/ }),

/***/ 70017:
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
