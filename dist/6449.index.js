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
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74976);


/** The problem with a reply whose JSON never closes: its seat is `truncated`. */
const CUT_OFF = 'it ends in the middle of its JSON';
const TOO_LONG = `it is longer than ${_domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes / 1024 / 1024} MB`;
const END_OF_THOUGHT = '</think>';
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
/**
 * Some servers leave a model's reasoning in the text, and what it drafts there is no answer. Where
 * the chat template opens the reasoning, only the closing tag is in the reply.
 */
function withoutThinking(reply) {
    let end = reply.indexOf(END_OF_THOUGHT);
    // A finding may quote the tag, and what follows it there must not pass for the answer.
    for (const span of end < 0 ? [] : (outermostObjects(reply) ?? [])) {
        const inside = span.start < end && end < span.end;
        if (inside && (0,_util_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(reply.slice(span.start, span.end))) {
            end = reply.indexOf(END_OF_THOUGHT, span.end);
        }
    }
    if (end < 0)
        return reply.trimStart().startsWith('<think>') ? '' : reply;
    return reply.slice(end + END_OF_THOUGHT.length);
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

/***/ 96594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ reviewerEnv),
/* harmony export */   Ys: () => (/* binding */ isWithheld),
/* harmony export */   _j: () => (/* binding */ silenceOfEnding),
/* harmony export */   hM: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82995);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87988);
/* harmony import */ var _detail_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83137);





/** Lends scratch space in the work folder, with the diff in it byte for byte, alone in its folder. */
async function withScratch(workFolder, diff, use) {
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
const NOT_A_PROGRAM = ['ENOENT', 'ENOTDIR', 'EACCES', 'ENOEXEC'];
/** What the way that a process ended says of a missing answer; null if it exited with 0. */
function silenceOfEnding({ ending, stderr }, { name, timeout, redact }) {
    const tail = (0,_detail_js__WEBPACK_IMPORTED_MODULE_3__/* .tailOf */ .C)(stderr, redact);
    const said = tail === '' ? '' : `; stderr: ${tail}`;
    switch (ending.kind) {
        case 'not-started':
            if (ending.code === 'ENOENT')
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('not-installed', `${name} is not installed`);
            return NOT_A_PROGRAM.includes(ending.code)
                ? (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('not-installed', `${name} is not a program that can be run (${ending.code})`)
                : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${name} could not be started: ${ending.message}`);
        case 'timeout':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('timeout', `${name} did not end within ${timeout} s${said}`);
        case 'overflow':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('invalid-answer', `${name} printed more than an answer may hold`);
        case 'aborted':
            return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('cancelled', `${name} was stopped`);
        case 'exited':
            if (ending.code === 0)
                return null;
            return ending.code === null
                ? (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${name} was killed by ${ending.signal ?? 'a signal'}${said}`)
                : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${name} ended with exit code ${ending.code}${said}`);
    }
}
const GITHUB_CREDENTIAL = /^(?:(?:COPILOT_)?(?:GITHUB|GH)_(?:ENTERPRISE_)?(?:TOKEN|PAT)|INPUT_GITHUB.TOKEN|ROLLCALL_APP_PRIVATE_KEY|ACTIONS_ID_TOKEN_REQUEST_TOKEN)$/i;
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
    const allowed = names.filter((name) => !isWithheld(env, name));
    return (0,_system_process_js__WEBPACK_IMPORTED_MODULE_2__/* .childEnv */ .gf)(env, allowed);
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
/* harmony import */ var _domain_provider_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82995);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87988);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39722);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96594);





/** The user's own program: one JSON request on stdin, one JSON answer on stdout. */
function commandProvider(spec, context) {
    return {
        ask(question) {
            // There is no prompt cache to warm, so no other seat should wait for this one.
            question.onReplyBegun();
            return (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .withScratch */ .hM)(context.workFolder, question.diff, async (scratch) => {
                const [root, cwd] = await Promise.all([
                    question.trees?.reviewed.snapshot() ?? scratch.folder('head'),
                    question.trees?.base.snapshot() ?? scratch.folder('base'),
                ]);
                const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R3)({
                    command: spec.command,
                    cwd,
                    env: (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewerEnv */ .$t)(context.env, ['HOME', ...spec.env]),
                    stdin: `${JSON.stringify(requestOf(question, root, scratch))}\n`,
                    timeoutMs: spec.timeout * 1000 - (question.spentMs ?? 0),
                    stdoutBytes: _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes,
                });
                const reply = replyOf(result, question, spec, context);
                if (reply.kind === 'answered')
                    return reply;
                return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)(reply.reason, (await unmergedScript(spec, question)) + reply.detail);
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
function requestOf(question, root, scratch) {
    const { task, seat, rules, brief, instruction, format, files, fields } = question;
    return {
        ...fields,
        version: 1,
        task,
        seat,
        prompt: [rules, brief, instruction].filter(Boolean).join('\n\n'),
        schema: format.schema,
        root,
        diffPath: scratch.diffPath,
        files,
    };
}
function replyOf(result, question, { command, timeout }, { redact }) {
    const name = `\`${command[0] ?? ''}\``;
    const failure = (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .silenceOfEnding */ ._j)(result, { name, timeout, redact });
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
            : (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)('crashed', `${failure.detail}; ${problem}`);
    }
    const reason = answer.problem === _answer_js__WEBPACK_IMPORTED_MODULE_2__/* .CUT_OFF */ .Vk ? 'truncated' : 'invalid-answer';
    return (0,_domain_provider_js__WEBPACK_IMPORTED_MODULE_4__/* .silence */ .a)(reason, `${name} ended normally, but ${problem}`);
}


/***/ })

};
