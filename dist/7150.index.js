export const id = 7150;
export const ids = [7150,4031];
export const modules = {

/***/ 94430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   NC: () => (/* binding */ workingTreeState),
/* harmony export */   pi: () => (/* binding */ isIgnored)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70114);
/* harmony import */ var _system_work_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2905);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33169);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16352);
/* harmony import */ var _partial_clone_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6493);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93781);
/* harmony import */ var _working_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31964);








/** The top of the working tree around `cwd`, or null if there is none. */
async function rootOf(cwd, env) {
    const top = await _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.asUser(cwd, env).ask('rev-parse', '--show-toplevel');
    return top ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(top) : null;
}
/** Whether git ignores every one of these paths. */
async function isIgnored(root, paths, env) {
    // check-ignore refuses literal pathspecs; the leading dot keeps a name from being read as magic.
    const git = _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.asUser(root, env).with({ env: { GIT_LITERAL_PATHSPECS: '0' } });
    const listed = await git.ask('check-ignore', '--', ...paths.map((path) => `./${path}`));
    return listed?.split('\n').length === paths.length;
}
async function findCheckout(cwd, env) {
    const root = await rootOf(cwd, env);
    if (root === null)
        return null;
    const git = _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.asUser(cwd, env);
    for (const name of await (0,_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .remotesOf */ .xY)(git)) {
        const remote = parseRemote((await git.ask('remote', 'get-url', '--', name)) ?? '');
        if (remote)
            return { root, remote };
    }
    return { root, remote: null };
}
/** A hash of HEAD and the working tree's content: it changes when there is new work to review. */
async function workingTreeState(cwd, env) {
    const clone = await (0,_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .openClone */ .ok)(cwd, env);
    return (0,_system_work_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .withWorkFolder */ .K)(env, async (workFolder) => {
        const store = await _store_js__WEBPACK_IMPORTED_MODULE_6__/* .Store */ .il.create(workFolder, env, clone.format);
        await store.borrow(clone);
        if (clone.head !== null)
            await (0,_partial_clone_js__WEBPACK_IMPORTED_MODULE_5__/* .fillPartialClone */ .G)(clone, store, [clone.head]);
        const { tree } = await (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .captureWorkingTree */ .o)(clone, store);
        return (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(clone.head ?? '', tree ?? '');
    });
}
function parseRemote(address) {
    // `git@host:owner/repo` is short for an SSH URL; one letter before the colon is a Windows drive.
    const written = address.includes('://')
        ? address
        : address.replace(/^([^/:]{2,}):\/?/, 'ssh://$1/');
    if (!URL.canParse(written))
        return null;
    const url = new URL(written);
    const names = url.pathname.split('/').filter((name) => name !== '');
    if (url.hostname === '' || names.length < 2)
        return null;
    const web = url.protocol === 'http:' || url.protocol === 'https:';
    const host = url.hostname === 'ssh.github.com' ? 'github.com' : url.hostname;
    return {
        repository: names
            .slice(-2)
            .join('/')
            .replace(/\.git$/, ''),
        serverUrl: web ? [url.origin, ...names.slice(0, -2)].join('/') : `https://${host}`,
    };
}


/***/ }),

/***/ 6493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fillPartialClone)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33169);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2632);





/**
 * Fetches the files of these commits that a partial clone lacks. It does so with the clone's remote
 * and credentials, as git itself would, but into the store.
 */
async function fillPartialClone(clone, store, commits) {
    if (!(await (0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .isPartial */ .mt)(clone)))
        return;
    const settings = [...(await (0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(clone))];
    const promisor = settings.find(([key]) => /^remote\..+\.promisor$/.test(key))?.[0];
    const remote = promisor?.slice('remote.'.length, -'.promisor'.length) ?? 'origin';
    const git = clone.git.with({
        env: { GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(store.gitDir, 'objects') },
        config: [['fetch.negotiationAlgorithm', 'noop']],
    });
    // Missing files can be named only once the missing folders are here.
    for (let round = 0; round < 2; round++) {
        const list = ['rev-list', '--objects', '--no-walk', '--quiet', '--missing=print'];
        const missing = await store.git.output([...list, ...commits, '--']);
        if (missing.length === 0)
            return;
        try {
            await git.output([..._remote_js__WEBPACK_IMPORTED_MODULE_3__/* .FETCH */ .tH, '--filter=blob:none', '--stdin', '--', remote], {
                input: missing.toString().replaceAll('?', ''),
                seconds: _remote_js__WEBPACK_IMPORTED_MODULE_3__/* .FETCH_SECONDS */ .XF,
            });
        }
        catch (cause) {
            if (!(cause instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailed */ .SX))
                throw cause;
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`This partial clone lacks files that the review needs, and ${remote} did not send them ` +
                `(${cause.said}). Check that \`git fetch\` works here, or use a full clone.`, { cause });
        }
    }
}


/***/ }),

/***/ 31964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ captureWorkingTree)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33169);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94368);
/* harmony import */ var _raw_diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10240);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93781);






/** Settings that decide what a commit of the working tree would hold. */
const CARRIED = ['core.autocrlf', 'core.eol', 'core.filemode', 'core.symlinks'];
const NAMED_IN_A_NOTE = 10;
/**
 * Records uncommitted and untracked work in the store. The user's repository only lists it: adding
 * it there, even to another index, would write objects and run their filters and hooks.
 */
async function captureWorkingTree(clone, store) {
    const settings = await (0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsOf */ .f5)(clone);
    const git = clone.git.with({ config: withoutFilters(settings) });
    const head = clone.head ?? store.emptyTree;
    const [tracked, others] = await Promise.all([
        git.output(['diff-index', '-z', '--raw', '--ignore-submodules=dirty', head, '--']),
        git.output(['ls-files', '-z', '--others', '--exclude-standard']),
    ]);
    const changes = (0,_raw_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRawDiff */ .L)(tracked);
    // The work folder itself may lie in the working tree.
    const ours = bytesOf(`${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(clone.root, store.workFolder).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/')}/`);
    const untracked = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(others).filter((name) => !name.startsWith(ours));
    const nested = untracked.filter((name) => name.endsWith('/'));
    const present = new Set([
        ...changes.flatMap(({ after }) => (after ? [after.name] : [])),
        ...untracked.filter((name) => !name.endsWith('/')),
    ]);
    const gone = changes.flatMap(({ before }) => before && !present.has(before.name) ? [before.name] : []);
    const filtered = await withFilter(git, [...present]);
    for (const name of filtered)
        present.delete(name);
    const notes = [
        ...note('Uncommitted work in files with a git filter, such as LFS, is not reviewed', filtered),
        ...note('Nested repositories are not reviewed', nested),
    ];
    if (present.size + gone.length === 0)
        return { tree: null, notes };
    const earlier = changes.flatMap(({ before, after }) => before && after && (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(before.mode) === 'file' ? [before.id] : []);
    const tree = await writeTree(clone, store, { settings, earlier, gone, present: [...present] });
    const unchanged = tree === (await store.git.run('rev-parse', `${head}^{tree}`));
    return { tree: unchanged ? null : tree, notes };
}
async function writeTree(clone, store, work) {
    const git = store.git.with({
        cwd: clone.root,
        env: { GIT_WORK_TREE: clone.root },
        config: [...work.settings].filter(([key]) => CARRIED.includes(key)),
    });
    await git.output(['read-tree', clone.head ?? '--empty']);
    if (work.earlier.length > 0) {
        // Git converts line endings only if the committed version had none to keep, so it needs that.
        const input = `${work.earlier.join('\n')}\n`;
        const pack = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(store.gitDir, 'objects', 'pack', 'pack');
        await store.git.output(['pack-objects', '--quiet', '--window=0', pack], { input });
    }
    // Writing an object that a lender already has would touch the lender's file.
    await store.stopBorrowing();
    const update = (options, names) => git.output(['update-index', ...options, '-z', '--stdin'], { input: listOf(names) });
    await update(['--force-remove'], work.gone);
    await update(['--add', '--remove', '--replace'], work.present);
    const tree = await git.output(['write-tree', '--missing-ok']);
    await store.borrow(clone);
    return tree.toString().trim();
}
/** Even listing changes would run a filter, on files whose time stamps leave doubt. */
function withoutFilters(settings) {
    return [...settings.keys()]
        .filter((key) => /^filter\..*\.(?:clean|process|required)$/s.test(key))
        .map((key) => [key, key.endsWith('.required') ? 'false' : '']);
}
/** Without its filter such a file is not what would be committed, and may be a secret in clear. */
async function withFilter(git, names) {
    if (names.length === 0)
        return [];
    const args = ['check-attr', '-z', '--stdin', 'filter'];
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(await git.output(args, { input: listOf(names) }));
    // Each name is answered by three fields: itself, the attribute and its value.
    return names.filter((_, at) => !['unspecified', 'unset'].includes(fields[3 * at + 2] ?? ''));
}
function note(what, names) {
    if (names.length === 0)
        return [];
    const shown = names.slice(0, NAMED_IN_A_NOTE).map(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeName */ .e4).join(', ');
    const more = names.length - NAMED_IN_A_NOTE;
    return [`${what}: ${shown}${more > 0 ? ` and ${more} more` : ''}.`];
}
const bytesOf = (text) => Buffer.from(text).toString('latin1');
const listOf = (names) => Buffer.from(names.map((name) => `${name}\0`).join(''), 'latin1');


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

/***/ 96788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tokenOf),
/* harmony export */   q: () => (/* binding */ connectLocal)
/* harmony export */ });
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94430);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10241);


/** GitHub as the command line reaches it: by `GITHUB_TOKEN` or the App, and the checkout's remote. */
async function connectLocal(cwd, named, { env, masker, onProgress }) {
    const place = named ?? (await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_0__/* .findCheckout */ .I8)(cwd, env))?.remote;
    const repository = named?.repository ?? (env.GITHUB_REPOSITORY || place?.repository);
    if (!repository) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o('Cannot tell which repository is meant: there is no GitHub remote here. Set GITHUB_REPOSITORY to owner/name.');
    }
    // An address must not choose where a token goes, nor may another server's token go to github.com.
    const serverUrl = place?.serverUrl ?? null;
    const elsewhere = serverUrl !== null && serverUrl !== 'https://github.com';
    if (elsewhere && !env.GITHUB_SERVER_URL && !env.GITHUB_API_URL) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`${repository} is on ${serverUrl}. If that is a GitHub that you trust with your token, set GITHUB_SERVER_URL to it.`);
    }
    const { connect } = await Promise.all(/* import() */[__webpack_require__.e(3938), __webpack_require__.e(7293)]).then(__webpack_require__.bind(__webpack_require__, 47293));
    return connect({
        env,
        repository,
        token: tokenOf(env),
        addSecret: (value) => {
            masker.add(value);
        },
        log: (text) => {
            onProgress({ kind: 'note', text });
        },
        trustActionsBot: true,
    });
}
const tokenOf = (env) => env.GITHUB_TOKEN || env.GH_TOKEN || null;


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
