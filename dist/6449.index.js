export const id = 6449;
export const ids = [6449];
export const modules = {

/***/ 39722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ readAnswer),
/* harmony export */   TM: () => (/* binding */ withoutThinking),
/* harmony export */   Vk: () => (/* binding */ CUT_OFF),
/* harmony export */   ch: () => (/* binding */ TOO_LONG)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);

/** The problem with a reply whose JSON never closes: its seat is `truncated`. */
const CUT_OFF = 'it ends in the middle of its JSON';
const TOO_LONG = `it is longer than ${_domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes / 1024 / 1024} MB`;
/**
 * Reads the one JSON answer in a reply, bare, fenced or after a sentence. Nothing is ever mended.
 * A problem may quote the reply, so it goes through `detailOf` before it is shown.
 */
function readAnswer(reply, format, from) {
    if (Buffer.byteLength(reply) > _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes)
        return problem(TOO_LONG);
    const text = withoutThinking(reply);
    if (text.trim() === '')
        return problem('it is empty');
    const spans = outermostObjects(text);
    if (spans === null)
        return problem(CUT_OFF);
    // Code that a sentence quotes is no rival, but a second try is, even a broken one.
    const keys = Object.keys(format.schema.properties ?? {});
    const rivals = spans.filter(({ start, end }) => {
        const source = text.slice(start, end);
        const quoted = text[start - 1] === '`' && text[start - 2] !== '`' && text[end] === '`';
        return (quoted ? keys : [...keys, 'error']).some((word) => source.includes(word));
    });
    if (rivals.length > 1)
        return problem('it holds more than one answer');
    const span = rivals[0] ?? spans.at(-1);
    if (!span)
        return problem('it holds no JSON answer');
    if (!standsAlone(text, span))
        return problem('its JSON is part of a sentence or a larger value');
    // JSON.parse would keep the last of two `findings` and lose the first without a word.
    if (span.repeatsKey)
        return problem('it gives one key twice');
    let json;
    try {
        json = JSON.parse(text.slice(span.start, span.end));
    }
    catch {
        // The parser's message quotes a few characters, too few for the masker to know a secret by.
        return problem('it is not valid JSON');
    }
    return format.read(json, from);
}
/** Some servers leave a model's reasoning in the text. What it drafts there is no answer. */
function withoutThinking(reply) {
    if (!reply.trimStart().startsWith('<think>'))
        return reply;
    const end = reply.indexOf('</think>');
    return end < 0 ? '' : reply.slice(end + '</think>'.length);
}
const problem = (text) => ({ ok: false, problem: text });
/** Null if one of them never closes: whatever follows its opening is then only a part of it. */
function outermostObjects(text) {
    // A brace opens an object when a key or the end follows. `if (x) {` in a sentence does not.
    const opening = /\{\s*(?:["']|\w+\s*:|$)/g;
    const spans = [];
    for (let found = opening.exec(text); found; found = opening.exec(text)) {
        const span = objectAt(text, found.index);
        if (span === null)
            return null;
        spans.push(span);
        opening.lastIndex = span.end;
    }
    return spans;
}
function objectAt(text, start) {
    const keys = new Set();
    let repeatsKey = false;
    let lastString = '';
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const character = text[at];
        if (character === '"') {
            const opened = at++;
            while (at < text.length && text[at] !== '"')
                at += text[at] === '\\' ? 2 : 1;
            if (depth === 1)
                lastString = text.slice(opened, at);
        }
        else if (character === ':' && depth === 1 && lastString !== '') {
            repeatsKey ||= keys.has(lastString);
            keys.add(lastString);
            lastString = '';
        }
        else if (character === '{') {
            depth++;
        }
        else if (character === '}' && --depth === 0) {
            return { start, end: at + 1, repeatsKey };
        }
    }
    return null;
}
/** False for an item of a list, and for `I would say {"findings": []} if I could read it`. */
function standsAlone(text, { start, end }) {
    const before = text.slice(0, start).trimEnd();
    const after = text.slice(end);
    const nested = ['[', ',', '":'].some((mark) => before.endsWith(mark)) || /^\s*[,\]}]/.test(after);
    return !nested && /^[ \t]*(?:```|[\r\n]|$)/.test(after);
}


/***/ }),

/***/ 66449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandProvider: () => (/* binding */ commandProvider),
/* harmony export */   treesStartingIn: () => (/* binding */ treesStartingIn)
/* harmony export */ });
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82995);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87988);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39722);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83137);
/* harmony import */ var _desk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6175);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69065);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5197);








/** The user's own program: one JSON request on stdin, one JSON answer on stdout. */
function commandProvider(spec, context) {
    return {
        ask(question) {
            // There is no prompt cache to warm, so no other seat should wait for this one.
            question.onReplyBegun();
            return (0,_desk_js__WEBPACK_IMPORTED_MODULE_3__/* .withDesk */ .c)(context.workFolder, question.diff, async (desk) => {
                const [root, cwd] = await Promise.all([
                    question.trees?.reviewed.snapshot() ?? desk.folder('head'),
                    question.trees?.base.snapshot() ?? desk.folder('base'),
                ]);
                const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R)({
                    command: spec.command,
                    cwd,
                    env: (0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewerEnv */ .$)(context.env, ['HOME', ...spec.env]),
                    stdin: `${JSON.stringify(requestOf(question, root, desk))}\n`,
                    timeoutMs: spec.timeout * 1000 - (question.spentMs ?? 0),
                    stdoutBytes: _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes,
                });
                const reply = replyOf(result, question, spec, context);
                if (reply.kind === 'answered')
                    return reply;
                const detail = (await unmergedScript(spec, question)) + reply.detail;
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .silence */ .a)(reply.reason, (0,_detail_js__WEBPACK_IMPORTED_MODULE_6__/* .detailOf */ .R)(detail, context.redact));
            });
        },
    };
}
/** The usual first try of a new reviewer, whose own error would not say why its file is missing. */
async function unmergedScript({ command }, { trees }) {
    for (const argument of command) {
        const path = argument.replace(/^\.\//, '');
        if ((await trees?.reviewed.read(path)) && !(await trees?.base.read(path))) {
            return `\`${path}\` is not in the base commit, where commands run: merge it first. `;
        }
    }
    return '';
}
/** For a question with no repository, whose command is to start in `folder` all the same. */
function treesStartingIn(folder) {
    const tree = {
        paths: () => Promise.resolve([]),
        read: () => Promise.resolve(null),
        search: () => Promise.resolve([]),
        snapshot: () => Promise.resolve(folder),
    };
    return { reviewed: tree, base: tree };
}
function requestOf(question, root, desk) {
    const { task, seat, rules, brief, instruction, format, files, fields } = question;
    return {
        ...fields,
        version: 1,
        task,
        seat,
        prompt: [rules, brief, instruction].filter(Boolean).join('\n\n'),
        schema: format.schema,
        root,
        diffPath: desk.diffPath,
        files,
    };
}
function replyOf(result, question, { command, timeout }, { redact }) {
    const name = `\`${command[0] ?? ''}\``;
    const failure = (0,_ending_js__WEBPACK_IMPORTED_MODULE_7__/* .silenceOfEnding */ ._)(result, { name, timeout }, redact);
    // What a process printed before we ended it may not be its last word.
    if (failure && result.ending.kind !== 'exited')
        return failure;
    // The exit code comes second: it is how most linters say that they found something.
    const answer = (0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .readAnswer */ .JN)(result.stdout, question.format, 'command');
    if (answer.ok)
        return { kind: 'answered', answer: answer.value };
    const problem = `its output is not an answer: ${answer.problem}`;
    if (failure) {
        return result.stdout.trim() === ''
            ? failure
            : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .silence */ .a)('crashed', `${failure.detail}; ${problem}`);
    }
    const reason = answer.problem === _answer_js__WEBPACK_IMPORTED_MODULE_2__/* .CUT_OFF */ .Vk ? 'truncated' : 'invalid-answer';
    return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_5__/* .silence */ .a)(reason, `${name} ended normally, but ${problem}`);
}


/***/ }),

/***/ 6175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ withDesk)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Lends a desk in the work folder, with the diff on it byte for byte, alone in its folder. */
async function withDesk(workFolder, diff, use) {
    const top = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workFolder, 'seat-'));
    const folder = async (name) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, name), { recursive: true });
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, name);
    };
    try {
        const diffPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await folder('change'), 'change.diff');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(diffPath, diff);
        return await use({ diffPath, folder });
    }
    finally {
        // What cannot be removed now goes with the work folder, and must not cost the answer.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(top, { recursive: true, force: true }).catch(() => undefined);
    }
}


/***/ }),

/***/ 69065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ silenceOfEnding)
/* harmony export */ });
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82995);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83137);


const NOT_A_PROGRAM = ['ENOENT', 'ENOTDIR', 'EACCES', 'ENOEXEC'];
/**
 * What the way that a process ended says of a missing answer; null if it exited with 0.
 * The detail still has to pass through `detailOf`.
 */
function silenceOfEnding({ ending, stderr }, program, redact) {
    const { name } = program;
    const tail = (0,_detail_js__WEBPACK_IMPORTED_MODULE_0__/* .tailOf */ .C)(stderr, redact);
    const said = tail === '' ? '' : `; stderr: ${tail}`;
    switch (ending.kind) {
        case 'not-started':
            if (ending.code === 'ENOENT')
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .silence */ .a)('not-installed', `${name} is not installed`);
            return NOT_A_PROGRAM.includes(ending.code)
                ? (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .silence */ .a)('not-installed', `${name} is not a program that can be run (${ending.code})`)
                : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .silence */ .a)('crashed', `${name} could not be started: ${ending.message}`);
        case 'timeout':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .silence */ .a)('timeout', `${name} did not end within ${program.timeout} s${said}`);
        case 'overflow':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .silence */ .a)('invalid-answer', `${name} printed more than an answer may hold`);
        case 'aborted':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .silence */ .a)('cancelled', `${name} was stopped`);
        case 'exited':
            if (ending.code === 0)
                return null;
            return ending.code === null
                ? (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .silence */ .a)('crashed', `${name} was killed by ${ending.signal ?? 'a signal'}${said}`)
                : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .silence */ .a)('crashed', `${name} ended with exit code ${ending.code}${said}`);
    }
}


/***/ }),

/***/ 5197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ reviewerEnv),
/* harmony export */   Y: () => (/* binding */ isWithheld)
/* harmony export */ });
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76523);

const GITHUB_CREDENTIAL = /^(?:(?:COPILOT_)?(?:GITHUB|GH)_(?:ENTERPRISE_)?(?:TOKEN|PAT)|INPUT_GITHUB.TOKEN|ROLLCALL_APP_PRIVATE_KEY)$/i;
const RUNNER_OWNED = /^(?:INPUT_|ACTIONS_|ROLLCALL_APP_)/i;
/** Whether a variable could let a reviewer act on GitHub: by its name, or as a copy of one that does. */
function isWithheld(env, name) {
    if (GITHUB_CREDENTIAL.test(name) || RUNNER_OWNED.test(name))
        return true;
    const value = env[name];
    return Object.entries(env).some(([other, secret]) => Boolean(secret) && secret === value && GITHUB_CREDENTIAL.test(other));
}
/** The allow-listed environment of a reviewer's process. No manifest can name its way to a token. */
function reviewerEnv(env, names) {
    return (0,_system_network_js__WEBPACK_IMPORTED_MODULE_0__/* .childEnv */ .gf)(env, names.filter((name) => !isWithheld(env, name)));
}


/***/ }),

/***/ 87988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runProcess)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/system/exit.ts
var exit = __webpack_require__(18445);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/system/process-tree.ts


/** A process may fork between being listed and being killed, so we look again. */
const ROUNDS = 5;
/** Call before the event loop turns: until then even a child that has ended is in /proc. */
function treeOf(pid, mark) {
    const entry = entryOf(pid);
    return { pid, mark, born: entry?.parent === process.pid ? entry.born : null };
}
/** Kills the child and all that it started. Synchronous, so that it can run at exit. */
function endTree(tree, rootIsAlive) {
    if (process.platform === 'win32') {
        // Windows reuses ids quickly, and finds a tree only from a living root.
        if (rootIsAlive)
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', `${tree.pid}`, '/t', '/f'], { stdio: 'ignore' });
        return;
    }
    const ended = new Set();
    for (let round = 0; round < ROUNDS; round++) {
        // List first: once a parent is dead, nothing says whose its children were.
        const found = members(tree).filter((pid) => !ended.has(pid));
        if (round === 0)
            kill(-tree.pid);
        if (found.length === 0)
            return;
        for (const pid of found) {
            kill(pid);
            ended.add(pid);
        }
    }
}
function members({ pid, mark, born }) {
    const entries = born === null ? listedByPs() : listedInProc().filter((e) => e.born >= born);
    const found = new Set(entries
        .filter((entry) => entry.group === pid || (born !== null && bears(entry.pid, mark)))
        .map((entry) => entry.pid));
    // A set's iterator visits what is added on the way.
    for (const parent of found) {
        for (const entry of entries)
            if (entry.parent === parent)
                found.add(entry.pid);
    }
    return [...found];
}
function listedInProc() {
    return (0,external_node_fs_.readdirSync)('/proc').flatMap((name) => /^\d+$/.test(name) ? (entryOf(Number(name)) ?? []) : []);
}
function entryOf(pid) {
    const stat = readProc(pid, 'stat');
    if (stat === '')
        return null;
    // The program's name comes first, in brackets, and may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { pid, parent: Number(fields[1]), group: Number(fields[2]), born: Number(fields[19]) };
}
const bears = (pid, mark) => readProc(pid, 'environ').includes(mark);
function readProc(pid, file) {
    try {
        return (0,external_node_fs_.readFileSync)(`/proc/${pid}/${file}`, 'latin1');
    }
    catch {
        return '';
    }
}
function listedByPs() {
    const columns = ['-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='];
    const listed = (0,external_node_child_process_.spawnSync)('ps', ['-A', ...columns], { encoding: 'utf8', timeout: 5000 });
    if (listed.status !== 0)
        return [];
    return listed.stdout.split('\n').flatMap((line) => {
        const [pid, parent = 0, group = 0] = line.trim().split(/\s+/).map(Number);
        return pid ? [{ pid, parent, group, born: 0 }] : [];
    });
}
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has gone already.
    }
}

;// CONCATENATED MODULE: ./src/system/process.ts





const TREE_VARIABLE = 'ROLLCALL_TREE';
const STDERR_CHARACTERS = 64 * 1024;
/** How long output may stay open once the process has ended. */
const LINGER_MS = 500;
/** Node treats a longer delay as none. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Runs a process to its end and leaves nothing of it running. It never rejects. */
async function runProcess(request) {
    const id = (0,external_node_crypto_.randomUUID)();
    let child;
    try {
        child = start(request, { ...request.env, [TREE_VARIABLE]: id });
    }
    catch (error) {
        return notStarted(error);
    }
    const failure = new Promise((resolve) => child.on('error', resolve));
    if (child.pid === undefined)
        return notStarted(await failure);
    const tree = treeOf(child.pid, `${TREE_VARIABLE}=${id}`);
    const end = () => {
        endTree(tree, child.exitCode === null && child.signalCode === null);
    };
    const withdraw = (0,exit.atExit)(end);
    const closed = new Promise((resolve) => child.on('close', resolve));
    const stopped = new AbortController();
    const output = collect(child, request, stopped);
    const ending = await firstEnding(child, request, stopped.signal);
    // A filter that the process piped its output through may still be writing.
    if (ending.kind === 'exited')
        await atMost(LINGER_MS, closed);
    end();
    withdraw();
    await atMost(LINGER_MS, closed);
    // Whatever could not be found or killed must not keep us waiting, or alive.
    for (const stream of [child.stdin, child.stdout, child.stderr])
        stream.destroy();
    child.unref();
    return { ending: stopped.signal.aborted ? { kind: 'overflow' } : ending, ...output() };
}
function start({ command, cwd, stdin }, env) {
    const [program = '', ...args] = 'shell' in command ? [command.shell] : command;
    const child = (0,external_node_child_process_.spawn)(program, args, {
        cwd,
        env,
        shell: 'shell' in command,
        // Its own process group, which can be killed as one. On Windows this would open a console.
        detached: process.platform !== 'win32',
        windowsHide: true,
    });
    // A child need not read its input, and the broken pipe is then no failure.
    if (child.pid !== undefined)
        child.stdin.on('error', () => undefined).end(stdin);
    return child;
}
function notStarted(error) {
    const code = error.code ?? 'UNKNOWN';
    return {
        ending: { kind: 'not-started', code, message: (0,errors/* messageOf */.b)(error) },
        stdout: '',
        stderr: '',
    };
}
function collect(child, { stdoutBytes, onStdout, onStderr }, overflow) {
    let stdout = '';
    let bytes = 0;
    child.stdout.setEncoding('utf8').on('data', (text) => {
        if (stdoutBytes !== null) {
            bytes += Buffer.byteLength(text);
            if (bytes > stdoutBytes) {
                overflow.abort();
                return;
            }
            stdout += text;
        }
        onStdout?.(text);
    });
    let stderr = '';
    let clipped = false;
    child.stderr.setEncoding('utf8').on('data', (text) => {
        onStderr?.(text);
        clipped ||= stderr.length + text.length > STDERR_CHARACTERS;
        stderr = (stderr + text).slice(-STDERR_CHARACTERS);
    });
    // The cut may have split a secret, and the masker would not know the half that is left.
    return () => ({ stdout, stderr: clipped ? stderr.replace(/^[^\n]*\n?/, '') : stderr });
}
function firstEnding(child, { timeoutMs, signal }, overflow) {
    let timer;
    const over = new AbortController();
    return new Promise((resolve) => {
        const ends = (kind) => () => {
            resolve({ kind });
        };
        child.on('exit', (code, killedBy) => {
            resolve({ kind: 'exited', code, signal: killedBy });
        });
        overflow.addEventListener('abort', ends('overflow'));
        signal?.addEventListener('abort', ends('aborted'), { signal: over.signal });
        if (signal?.aborted)
            ends('aborted')();
        if (timeoutMs !== null)
            timer = after(Math.min(timeoutMs, LONGEST_TIMER_MS), ends('timeout'));
    }).finally(() => {
        clearTimeout(timer);
        over.abort();
    });
}
async function atMost(ms, event) {
    let timer;
    await Promise.race([event, new Promise((resolve) => (timer = after(ms, resolve)))]);
    clearTimeout(timer);
}
/** After a busy spell timers fire before waiting I/O is read; this lets the I/O go first. */
const after = (ms, then) => setTimeout(() => setImmediate(then), ms);


/***/ })

};
