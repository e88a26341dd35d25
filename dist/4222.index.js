export const id = 4222;
export const ids = [4222,4031,9488];
export const modules = {

/***/ 94368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e4: () => (/* binding */ decodeName),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   sL: () => (/* binding */ isAgentFile),
/* harmony export */   tu: () => (/* binding */ foldPath)
/* harmony export */ });
const MARK = '\uFFFD';
const WELL_FORMED = '[\\xC2-\\xDF][\\x80-\\xBF]' +
    '|(?:\\xE0[\\xA0-\\xBF]|\\xED[\\x80-\\x9F]|[\\xE1-\\xEC\\xEE\\xEF][\\x80-\\xBF])[\\x80-\\xBF]' +
    '|(?:\\xF0[\\x90-\\xBF]|\\xF4[\\x80-\\x8F]|[\\xF1-\\xF3][\\x80-\\xBF])[\\x80-\\xBF]{2}';
// A real mark that would read as an escape is escaped itself, so no two names become one.
const NON_ASCII = new RegExp(`(?!\\xEF\\xBF\\xBD[0-9A-F]{2})(${WELL_FORMED})|[\\x80-\\xFF]`, 'g');
/**
 * A name as text, from its bytes (one character each). A byte that is not UTF-8 becomes U+FFFD and
 * two hex digits, which JSON, GitHub and a file system can all hold.
 */
function decodeName(bytes) {
    return bytes.replace(NON_ASCII, (byte, character) => character
        ? Buffer.from(character, 'latin1').toString()
        : MARK + byte.charCodeAt(0).toString(16).toUpperCase());
}
/** One spelling for all the paths that macOS or Windows would take for the same file. */
function foldPath(path) {
    const folded = /^[ -~]*$/.test(path)
        ? path.toLowerCase()
        : path
            .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
            .toLowerCase()
            .toUpperCase()
            .toLowerCase()
            .normalize('NFD');
    return folded.replace(/(?<=[^./ ])[. ]+(?=\/|$)/g, '');
}
/** In lower case and without the dot; '' if there is none. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}
/** Names that agents load instructions, skills, hooks or servers from, as a file or a folder. */
const NAMES = new Set([
    ...['claude.md', 'claude.local.md', '.claude', '.claude.json', '.claude-plugin'],
    ...[
        'agents.md',
        'agents.override.md',
        'agent.md',
        '.agents',
        '.agent',
        '.codex',
        '.codex-plugin',
    ],
    ...['gemini.md', '.gemini', '.geminiignore', 'qwen.md', '.qwen', '.copilot'],
    ...['copilot-instructions.md', 'skill.md', '.mcp.json', '.lsp.json'],
    ...['.cursor', '.cursorrules', '.cursorignore', '.windsurf', '.windsurfrules', '.clinerules'],
    ...['.roo', '.roorules', '.roomodes', '.continue', '.kiro', '.junie', '.amazonq', '.goosehints'],
    ...['.opencode', 'opencode.json', 'opencode.jsonc', '.aider.conf.yml', '.aiderignore'],
    // An agent's search obeys these, so they could hide code from it.
    ...['.ignore', '.rgignore'],
]);
/** Names that mean this only in a certain folder. */
const WITHIN = new Map([
    [
        '.github',
        new Set([
            ...['instructions', 'prompts', 'chatmodes', 'agents', 'skills', 'hooks', 'copilot'],
            ...['plugin', 'mcp.json', 'lsp.json'],
        ]),
    ],
    ['.vscode', new Set(['mcp.json'])],
]);
/** Whether a coding agent would take this file as instructions or config rather than as data. */
function isAgentFile(path) {
    return foldPath(path)
        .split(/[/\\]/)
        .some((name, index, names) => NAMES.has(name) || WITHIN.get(names[index - 1] ?? '')?.has(name));
}


/***/ }),

/***/ 50455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listHandoffs: () => (/* binding */ listHandoffs),
/* harmony export */   newHandoff: () => (/* binding */ newHandoff)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25462);
/* harmony import */ var _change_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94430);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14031);
/* harmony import */ var _report_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72691);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70017);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40099);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68397);









async function listHandoffs({ format }, io) {
    const { offered, refused } = await (0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .findHandoffs */ .NW)(await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .openClone */ .ok)(io.cwd, io.env));
    const waiting = offered.flatMap((file) => {
        try {
            const { title, branch, base, after, tasks } = (0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .contentOf */ .$E)(file);
            const listed = tasks.map(({ title, files, verify }) => ({ title, files, verify }));
            return [
                { path: file.path, title, branch, base, after: after?.number ?? null, tasks: listed },
            ];
        }
        catch (error) {
            if (!(error instanceof _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o))
                throw error;
            refused.push({ path: file.path, reason: error.message });
            return [];
        }
    });
    if (format === 'json') {
        io.out(`${JSON.stringify({ waiting, refused }, null, 2)}\n`);
    }
    else if (format === 'hook') {
        // This goes to an agent, and even the name of a refused file may be a stranger's words.
        const names = waiting.map(({ path }) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(path)).join(', ');
        if (names)
            io.out(`Handoffs that wait: ${names}. Start one only if the user asks.\n`);
    }
    else {
        const lines = waiting.map(({ path, title, tasks, after }) => {
            const size = (0,_report_words_js__WEBPACK_IMPORTED_MODULE_4__/* .countOf */ .pq)(tasks.length, 'task') + (after ? `, after #${after}` : '');
            return `Waiting  ${(0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(path)}: ${title} (${size})`;
        });
        if (lines.length === 0)
            lines.push('No handoff waits. `rollcall handoff new NAME` starts one.');
        lines.push(...refused.map(({ path, reason }) => `Refused  ${(0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(path)}: ${reason}`));
        io.out(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .logText */ .kc)(lines.join('\n'))}\n`);
    }
    return 0;
}
async function newHandoff(given, io) {
    const name = given.replace(/\.md$/i, '');
    if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._ -]*$/u.test(name)) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o(`${(0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(given)} is no name for a handoff. Use one like add-retries.`);
    }
    const clone = await (0,_change_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .openClone */ .ok)(io.cwd, io.env);
    const unfit = (await (0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .findHandoffs */ .NW)(clone)).refused.find(({ path }) => path === _folder_js__WEBPACK_IMPORTED_MODULE_5__/* .FOLDER */ .L7);
    if (unfit)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o(`${(0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .FOLDER */ .L7)} is refused: ${unfit.reason}.`);
    const path = `${_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .FOLDER */ .L7}/${name}.md`;
    const text = (0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .readAsset */ .f)('handoff/template.md').replaceAll('NAME', name.replace(/[ .]+/g, '-'));
    try {
        await (0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .hideFolder */ .pW)(clone);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(clone.root, _folder_js__WEBPACK_IMPORTED_MODULE_5__/* .FOLDER */ .L7), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(clone.root, path), text, { flag: 'wx' });
    }
    catch (cause) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o(cause.code === 'EEXIST'
            ? `${(0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(path)} exists already. Edit it, or choose another name.`
            : `Cannot write ${(0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(path)}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(cause)}. Correct that, and run this again.`);
    }
    // An abandoned handoff of this name must not lend the new one its branch or its finished tasks.
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(await _journal_js__WEBPACK_IMPORTED_MODULE_6__/* .Journal */ .C.folderOf(clone, path), { recursive: true, force: true });
    io.out(`Wrote ${(0,_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(path)}. Fill it in, and check it with \`rollcall handoff\`.\n`);
    return 0;
}


/***/ }),

/***/ 40099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L7: () => (/* binding */ FOLDER),
  $E: () => (/* binding */ contentOf),
  oz: () => (/* binding */ findHandoff),
  NW: () => (/* binding */ findHandoffs),
  pW: () => (/* binding */ hideFolder),
  Lr: () => (/* binding */ moveToDone),
  TL: () => (/* binding */ quoted)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/git.ts
var change_git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/change/names.ts
var names = __webpack_require__(94368);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
// EXTERNAL MODULE: ./src/pull/commands.ts
var commands = __webpack_require__(35345);
;// CONCATENATED MODULE: ./src/handoff/parse.ts



const FIELD = /^[*_]*(branch|base|after|files?|verify|verification)[*_]*\s*:(?:\*\*|__)?\s*(.*)$/i;
const OF_THE_WHOLE = ['Branch', 'Base', 'After'];
const OF_A_TASK = ['Files', 'Verify'];
const FENCE_OR_COMMENT = /^(`{3,}|~{3,})[^]*?^\1|^<!--[^]*?-->/gm;
const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
const wrong = (line, problem) => new errors/* CouldNotRun */.o(`line ${line}: ${problem}`);
/** Throws `CouldNotRun` where it would have to guess, since a guess decides what is run. */
function parseHandoff(written, name) {
    // A comment is a hint to the writer. Its lines stay, so that messages count them.
    const text = written
        .replace(/\r\n?/g, '\n')
        .replace(/\p{Zs}/gu, ' ')
        .replace(FENCE_OR_COMMENT, (found, fence) => fence ? found : found.replace(/.+/g, ''));
    const sections = sectionsOf(text);
    const lines = text.split('\n');
    const endOf = ({ start, level }) => sections.find((next) => next.start > start && next.level <= level)?.start ?? lines.length + 1;
    const between = (from, to) => lines.slice(from - 1, to - 1).join('\n');
    const bodyOf = (section) => between(section.start + 1, endOf(section)).trim();
    const named = (title) => {
        const [first, second] = sections.filter((each) => each.level === 2 && same(each.title, title));
        if (second)
            throw wrong(second.start, `"## ${title}" is there twice. Make it one section.`);
        return first;
    };
    const [goal = ''] = ['Goal', 'Current state', 'Next steps'].map((title) => {
        const section = named(title);
        if (section && bodyOf(section))
            return bodyOf(section);
        throw new errors/* CouldNotRun */.o(`it needs a section "## ${title}" with some text under it.`);
    });
    const list = named('Tasks');
    const [from, to] = list ? [list.start, endOf(list)] : [1, 1];
    const heads = sections.filter(({ level, start }) => level === 3 && start > from && start < to);
    if (list && bodyOf(list) && heads.length === 0) {
        throw wrong(from, 'start each task with a heading, such as "### Add the flag".');
    }
    const top = sections.find(({ level }) => level === 2)?.start ?? 1;
    const all = sections.flatMap((section) => section.lines);
    const within = (start, end) => all.filter(({ number }) => number >= start && number < end);
    const fields = fieldsIn(within(1, top), [...OF_THE_WHOLE, ...(heads[0] ? [] : OF_A_TASK)]);
    // Elsewhere, a field would be passed over in silence.
    fieldsIn([...within(top, heads[0]?.start ?? Infinity), ...(heads[0] ? within(to, Infinity) : [])], []);
    const tasks = heads.map((head) => {
        const { title, start } = head;
        const { files, verify } = checksOf(fieldsIn(within(start, endOf(head)), OF_A_TASK));
        if (!title || heads.find((other) => other.title === title) !== head) {
            throw wrong(start, 'give this task a title of its own.');
        }
        if (!files || !verify)
            throw wrong(start, `this task needs "${files ? 'Verify' : 'Files'}:".`);
        return { title, text: bodyOf(head), files, verify };
    });
    const title = sections.find(({ level }) => level === 1)?.title || name;
    const whole = { title, text: 'Take all of the next steps.', ...checksOf(fields) };
    return {
        title,
        goal,
        context: [between(1, heads[0]?.start ?? to), between(to, Infinity)].join('\n').trim(),
        branch: oneValue(fields, 'Branch'),
        base: oneValue(fields, 'Base'),
        after: predecessorOf(fields),
        tasks: tasks.length > 0 ? tasks : [whole],
    };
}
const same = (written, title) => written.replace(/[*_:]/g, '').trim().toLowerCase() === title.toLowerCase();
function sectionsOf(text) {
    // Without these rules, front matter and an indented field are plain lines.
    const tokens = new markdown_it/* default */.A().disable(['lheading', 'code']).parse(text, {});
    const sections = [{ level: 0, title: '', start: 0, lines: [] }];
    for (const [at, { type, content, map }] of tokens.entries()) {
        if (!map || (type !== 'inline' && type !== 'fence'))
            continue;
        const start = map[0] + 1;
        const opener = tokens[at - 1];
        if (opener?.type === 'heading_open') {
            const title = content.replace(/\s+/g, ' ');
            sections.push({ level: Number(opener.tag.slice(1)), title, start, lines: [] });
            continue;
        }
        const isItem = tokens[at - 2]?.type === 'list_item_open';
        for (const [offset, line] of content.trim().split('\n').entries()) {
            const kind = type === 'fence' ? 'code' : isItem && offset === 0 ? 'item' : 'text';
            sections.at(-1)?.lines.push({ number: start + offset, text: line.trim(), kind });
        }
    }
    return sections;
}
function fieldsIn(lines, allowed) {
    const fields = new Map();
    let open = null;
    for (const line of lines) {
        const [, word, value = ''] = (line.kind !== 'code' && FIELD.exec(line.text)) || [];
        if (word === undefined) {
            const last = open?.at(-1);
            const listed = line.kind !== 'text' && (!last || last.kind === line.kind);
            if (listed ||
                (open && (last ? /(,|&&|\||\\)$/.test(last.text) : line.text.startsWith('`')))) {
                open?.push(line);
            }
            else
                open = null;
            continue;
        }
        const start = word.slice(0, 4).toLowerCase();
        const name = [...OF_THE_WHOLE, ...OF_A_TASK].find((it) => it.toLowerCase().startsWith(start)) ?? '';
        open = null;
        if (!allowed.includes(name)) {
            // "After: the list is sorted" is prose.
            if (OF_THE_WHOLE.includes(name) && !/^\S+$/.test(value))
                continue;
            const place = OF_A_TASK.includes(name) ? 'in a task, or with no tasks ' : '';
            throw wrong(line.number, `"${name}:" belongs ${place}above the first section. Move or reword it.`);
        }
        if (fields.has(name))
            throw wrong(line.number, `"${name}:" is there twice. Keep one.`);
        open = value ? [{ ...line, text: value, kind: 'text' }] : [];
        fields.set(name, { number: line.number, values: open });
    }
    return fields;
}
const spansIn = (text) => [...text.matchAll(CODE_SPAN)].map(([, , code = '']) => code.trim());
function oneValue(fields, name) {
    const [value, more] = fields.get(name)?.values ?? [];
    if (!value)
        return null;
    const { text, kind, number } = value;
    const [span, second] = kind === 'code' ? [] : spansIn(text);
    if (more || second || (span && !/^\.?$/.test(text.replace(CODE_SPAN, '')))) {
        const hint = name === 'Verify' ? ' Join several commands with &&.' : '';
        throw wrong(number, `"${name}:" takes one value on one line, and no other words.${hint}`);
    }
    // Front matter may quote a name. In a command, quotes are the shell's.
    return span ?? ((name === 'Verify' ? text : text.replace(/^(["'])(.*)\1$/, '$2')) || null);
}
/** Beside paths in backticks, a bare word is one only if it looks like one. */
function pathsIn(text) {
    const isPath = (word) => /\.[^\s().:/]+$|[/*]$/.test(word);
    const bare = text
        .replace(CODE_SPAN, ',')
        .split(/[,;](?![^{]*})/)
        .flatMap((item) => {
        const words = item.trim().split(/\s+/);
        return words.every(isPath) || /^\s*\S+\/\S+\s*$/.test(item)
            ? words
            : text.includes('`')
                ? []
                : item;
    });
    return [...spansIn(text), ...bare];
}
function checksOf(fields) {
    const files = (fields.get('Files')?.values ?? [])
        .flatMap(({ text }) => pathsIn(text))
        .map((path) => path
        .trim()
        .replace(/ \(\w+\)$/, '')
        .replaceAll('\\', '/'))
        .filter((path) => path !== '');
    return { files: files.length > 0 ? files : null, verify: oneValue(fields, 'Verify') };
}
function predecessorOf(fields) {
    const value = oneValue(fields, 'After');
    try {
        return value === null || /^none$/i.test(value) ? null : (0,commands/* parsePullReference */.UF)(value);
    }
    catch (error) {
        throw wrong(fields.get('After')?.number ?? 1, (0,errors/* messageOf */.b)(error));
    }
}

;// CONCATENATED MODULE: ./src/handoff/folder.ts
// A handoff directs a program that writes files and runs commands, so it is trusted for where it
// is, never for what it says.









const FOLDER = 'handoff';
const MOST_KB = 256;
const MARKDOWN = /\.(md|markdown)$/i;
const quoted = (name) => (0,report_escape.terminalText)(JSON.stringify(name));
const statsOf = (path) => (0,promises_.lstat)(path, { bigint: true }).catch(() => null);
/** The one place that decides which files are handoffs. It reads only those. */
async function findHandoffs({ git, root, head }) {
    const offered = [];
    const refused = [];
    const folder = await statsOf((0,external_node_path_.join)(root, FOLDER));
    if (!folder)
        return { offered, refused };
    const list = async (which) => {
        // With the tree, a committed file stays tracked after `git rm --cached`.
        const args = ['ls-files', '-z', which, ...(head ? [`--with-tree=${head}`] : []), '--', FOLDER];
        return (0,change_git/* fieldsOf */.Pf)(await git.output(args)).map(names/* decodeName */.e4);
    };
    const [untracked, tracked] = await Promise.all([list('--others'), list('--cached')]);
    const unfit = [
        folder.isSymbolicLink() && 'it is a symlink',
        !folder.isDirectory() && 'it is not a folder',
        tracked.includes(FOLDER) && 'it is a submodule',
        untracked.includes(`${FOLDER}/`) && 'it is a nested repository',
    ].find((reason) => reason !== false);
    if (unfit)
        return { offered, refused: [{ path: FOLDER, reason: unfit }] };
    // Git's spelling of a name may not be the folder's, so a file is known by its inode.
    const seen = new Set();
    for (const path of untracked.filter((each) => (0,external_node_path_.dirname)(each) === FOLDER && MARKDOWN.test(each))) {
        const stats = await statsOf((0,external_node_path_.join)(root, path));
        if (!stats?.isFile())
            continue;
        seen.add(stats.ino);
        try {
            if (stats.size > MOST_KB * 1024)
                throw new Error(`it is over ${MOST_KB} KB`);
            const flag = external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW;
            offered.push({ path, bytes: await (0,promises_.readFile)((0,external_node_path_.join)(root, path), { flag }) });
        }
        catch (error) {
            refused.push({ path, reason: (0,errors/* messageOf */.b)(error) });
        }
    }
    for (const name of (await (0,promises_.readdir)((0,external_node_path_.join)(root, FOLDER))).filter((it) => MARKDOWN.test(it)).sort()) {
        const path = `${FOLDER}/${name}`;
        const stats = await statsOf((0,external_node_path_.join)(root, path));
        if (stats && seen.has(stats.ino))
            continue;
        refused.push({ path, reason: reasonFor(stats, tracked.includes(path)) });
    }
    return { offered, refused };
}
function reasonFor(stats, isTracked) {
    if (stats?.isSymbolicLink())
        return 'it is a symlink';
    if (!stats?.isFile())
        return 'it is not a regular file';
    return isTracked
        ? 'git tracks it, so it may be the work of anyone who can commit'
        : 'git does not name it as untracked';
}
/** The handoff that a person names, by its path or by its bare name. */
async function findHandoff(clone, given, cwd) {
    const { offered, refused } = await findHandoffs(clone);
    const asPath = (0,external_node_path_.relative)(clone.root, (0,external_node_path_.resolve)(cwd, given)).split(external_node_path_.sep).join('/');
    const paths = [asPath, `${FOLDER}/${given}`, `${FOLDER}/${given}.md`];
    const found = offered.find(({ path }) => paths.includes(path));
    if (found)
        return found;
    const refusal = refused.find(({ path }) => path === FOLDER || paths.includes(path));
    throw new errors/* CouldNotRun */.o(refusal
        ? `${quoted(refusal.path)} is refused: ${refusal.reason}.`
        : `${quoted(given)} is no handoff directly in ${FOLDER}/. \`rollcall handoff\` lists those that wait.`);
}
const contentOf = ({ path, bytes }) => parseHandoff((0,util_text/* textOf */.b6)(bytes), (0,external_node_path_.basename)(path).replace(MARKDOWN, ''));
/** Every worktree shares the one `info/exclude`. */
async function hideFolder({ git, root }) {
    const file = (0,external_node_path_.resolve)(root, await git.run('rev-parse', '--git-path', 'info/exclude'));
    const text = await (0,promises_.readFile)(file, 'utf8').catch(() => '');
    if (text.split(/\r?\n/).includes(`/${FOLDER}/`))
        return;
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
    await (0,promises_.appendFile)(file, `${/[^\n]$/.test(text) ? '\n' : ''}/${FOLDER}/\n`);
}
/** Moves it to `done/`, under a name that is free there, which it returns. */
async function moveToDone(root, path) {
    const done = `${FOLDER}/done`;
    if ((await statsOf((0,external_node_path_.join)(root, done)))?.isDirectory() === false) {
        throw new errors/* CouldNotRun */.o(`${done} is not a plain folder. Remove it, and run this again.`);
    }
    await (0,promises_.mkdir)((0,external_node_path_.join)(root, done), { recursive: true });
    for (let count = 1;; count++) {
        const target = `${done}/${(0,external_node_path_.basename)(path).replace(MARKDOWN, count > 1 ? `-${count}$&` : '$&')}`;
        if (await statsOf((0,external_node_path_.join)(root, target)))
            continue;
        await (0,promises_.rename)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(root, target));
        return target;
    }
}


/***/ }),

/***/ 68397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Journal)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74508);
/* harmony import */ var _run_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5247);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70017);
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95138);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74976);
/* harmony import */ var _util_schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94573);









const Start = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.Object({ id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.String(), branch: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.String() });
/** A task or a fix that has been given to the agent, and is not committed yet. */
const Step = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.Object({
    /** Null for a fix. */
    key: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.String()),
    text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.String(),
    /** The agent has said that it is done, so the work need only be checked. */
    claimed: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.Boolean(),
    /** While the agent's code may be running: HEAD and the handoff (in base64) as they were before. */
    before: (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.Object({ head: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.String(), handoff: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_6__/* .Type */ .ZU.String() })),
});
/**
 * What one run of a handoff leaves to the next, in git's own folder, where no commit can put a
 * file. Which tasks are done is not here: the branch's commits say so, also after a rebase.
 */
class Journal {
    folder;
    start;
    step;
    constructor(folder, start, step) {
        this.folder = folder;
        this.start = start;
        this.step = step;
    }
    /** Where the journal of the handoff at `path` is kept. */
    static async folderOf({ git }, path) {
        const gitDir = await git.run('rev-parse', '--absolute-git-dir');
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'rollcall', (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(path).slice(0, 16));
    }
    static async open(folder) {
        const read = async (name, schema) => {
            const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), 'utf8').catch(() => null);
            const checked = text === null ? null : (0,_util_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .checker */ .w1)(schema)((0,_util_json_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .qF)(text));
            if (checked?.ok !== false)
                return checked?.value ?? null;
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CouldNotRun */ .o(`${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)} is damaged. Delete it, and run this again.`);
        };
        return new Journal(folder, await read('start.json', Start), await read('step.json', Step));
    }
    get branch() {
        return this.start?.branch ?? null;
    }
    get stepFile() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, 'step.json');
    }
    /** Gives an id that tells this handoff's commits from those of an earlier one with its name. */
    async begin(branch) {
        this.start = { id: this.start?.id ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), branch };
        await (0,_run_records_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(await (0,_run_records_js__WEBPACK_IMPORTED_MODULE_3__/* .makeOutFolder */ .ZO)(this.folder), 'start.json', JSON.stringify(this.start));
        return this.start.id;
    }
    async note(step) {
        this.step = step;
        if (step)
            await (0,_run_records_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(this.folder, 'step.json', JSON.stringify(step));
        else
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(this.stepFile, { force: true });
    }
    discard = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(this.folder, { recursive: true, force: true });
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
