export const id = 5425;
export const ids = [5425,7821,9784];
export const modules = {

/***/ 33169:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   Zk: () => (/* binding */ describeClone),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   mt: () => (/* binding */ isPartial),
/* harmony export */   ok: () => (/* binding */ openClone),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);




/** The repository that `git` finds from its folder. */
async function describeClone(found) {
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(await found.run('rev-parse', '--show-toplevel'));
    const git = found.with({ cwd: root });
    const [objects, shallowFile, format, head] = await Promise.all([
        git.run('rev-parse', '--git-path', 'objects'),
        git.run('rev-parse', '--git-path', 'shallow'),
        git.run('rev-parse', '--show-object-format'),
        commitOf(git, 'HEAD'),
    ]);
    return {
        git,
        root,
        objects: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, objects),
        shallowFile: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, shallowFile),
        format: format === 'sha256' ? 'sha256' : 'sha1',
        head,
    };
}
/** The user's repository around `cwd`. */
async function openClone(cwd, env) {
    try {
        return await describeClone(_git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU.asUser(cwd, env));
    }
    catch (cause) {
        if (!(cause instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailed */ .SX))
            throw cause;
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(cause.said.includes('not a git repository')
            ? `${cwd} is not in a git repository. Run this in a clone, or make one with \`git init\`.`
            : `Git cannot use ${cwd} as a working tree (${cause.said}). Correct that, or run this in a clone.`, { cause });
    }
}
async function commitOf(git, revision) {
    const verify = (name) => git.ask('rev-parse', '--verify', '--quiet', '--end-of-options', name);
    // In two steps, because in `:/text` a suffix would become part of the text.
    const id = await verify(revision);
    return id !== null && /^[0-9a-f]+$/.test(id) ? verify(`${id}^{commit}`) : null;
}
/** Whether it was cloned with a filter, and so may lack objects that its commits name. */
async function isPartial({ objects }) {
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(objects, 'pack')).catch(() => []);
    return names.some((name) => name.endsWith('.promisor'));
}
/** Every setting in force there, the last value of each. */
async function settingsOf({ git }) {
    const settings = (await git.run('config', '--list', '-z')).split('\0').slice(0, -1);
    return new Map(settings.map((setting) => {
        const end = setting.indexOf('\n');
        return end < 0 ? [setting, 'true'] : [setting.slice(0, end), setting.slice(end + 1)];
    }));
}
/** The names of the remotes: `origin` first, then `upstream`, then the rest. */
async function remotesOf(git) {
    const names = (await git.run('remote')).split('\n').filter((name) => name !== '');
    return [...new Set([...['origin', 'upstream'].filter((name) => names.includes(name)), ...names])];
}


/***/ }),

/***/ 16352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   SX: () => (/* binding */ GitFailed),
/* harmony export */   TU: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81260);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10241);
/* harmony import */ var _system_exit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18445);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76523);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99784);







const WINDOWS = process.platform === 'win32';
const STDERR_CHARACTERS = 16_384;
// A few small tree objects that name each other can list billions of files.
const OUTPUT_BYTES = 128 * 1024 * 1024;
const FIXED_ENV = {
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_NO_LAZY_FETCH: '1',
    GIT_LITERAL_PATHSPECS: '1',
};
const FIXED_CONFIG = [
    ['core.fsmonitor', 'false'],
    ['core.hooksPath', '/dev/null'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
];
const USER_VARIABLES = [
    ...['HOME', 'XDG_CONFIG_HOME', 'USERPROFILE', 'HOMEDRIVE', 'HOMEPATH'],
    ...['GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM', 'GIT_CONFIG_NOSYSTEM', 'GIT_CEILING_DIRECTORIES'],
    ...['SSH_AUTH_SOCK', 'GIT_SSH', 'GIT_SSH_COMMAND', 'DBUS_SESSION_BUS_ADDRESS'],
];
/** Git ran and reported a failure. */
class GitFailed extends _domain_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CouldNotRun */ .o {
    said;
    constructor(args, { code, stderr }) {
        const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
        const said = lines.slice(-6).join(' ').replace(/\s+/g, ' ') || `exit code ${code ?? 'unknown'}`;
        super(`git ${args[0] ?? ''} failed (${said}). Correct that and run again.`);
        this.said = said;
    }
}
/** The git program with a working folder, an environment and settings that we chose. */
class Git {
    program;
    cwd;
    env;
    config;
    constructor(program, cwd, env, config) {
        this.program = program;
        this.cwd = cwd;
        this.env = env;
        this.config = config;
    }
    /** Reads no system or user config, and no attributes: none of them can alter a diff. */
    static isolated(cwd, env) {
        return new Git(findProgram(env), cwd, (0,_system_network_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .gf)(env), FIXED_CONFIG).with({
            env: { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_ATTR_NOSYSTEM: '1' },
            config: [['core.attributesFile', '/dev/null']],
        });
    }
    /** With the user's own config, which says what is ignored and whose repositories are trusted. */
    static asUser(cwd, env) {
        return new Git(findProgram(env), cwd, (0,_system_network_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .gf)(env, USER_VARIABLES), FIXED_CONFIG);
    }
    with(more) {
        const config = [...this.config, ...(more.config ?? [])];
        return new Git(this.program, more.cwd ?? this.cwd, { ...this.env, ...more.env }, config);
    }
    /** A short call that only reads, for its output without the last line feed. */
    async run(...args) {
        const stdout = [];
        const stderr = [];
        const code = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)(`"${this.program}"`, args, {
            cwd: this.cwd,
            env: this.environment(),
            silent: true,
            ignoreReturnCode: true,
            listeners: { stdout: (data) => stdout.push(data), stderr: (data) => stderr.push(data) },
        }).catch((error) => {
            throw new GitFailed(args, { code: null, stderr: (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error) });
        });
        if (code !== 0)
            throw new GitFailed(args, { code, stderr: Buffer.concat(stderr).toString() });
        return Buffer.concat(stdout).toString().replace(/\n$/, '');
    }
    /** A short call whose failure is an answer: null. */
    async ask(...args) {
        return this.run(...args).catch(() => null);
    }
    /** A call that writes, or may be long or print much. It is ended if we exit first. */
    async output(args, options = {}) {
        const chunks = [];
        let size = 0;
        for await (const chunk of this.stream(args, options)) {
            size += chunk.length;
            if (size > OUTPUT_BYTES) {
                throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CouldNotRun */ .o(`git ${args[0] ?? ''} lists more than ${OUTPUT_BYTES / 2 ** 20} MB of names, which is ` +
                    'more than Rollcall can hold. Look for a commit that adds a vast number of files.');
            }
            chunks.push(chunk);
        }
        return Buffer.concat(chunks);
    }
    /** The output as it comes. Leaving the loop early ends git. */
    async *stream(args, options = {}) {
        const { input = '', seconds, accept = [0] } = options;
        const { child, exited, kill } = this.start(args);
        const deadline = seconds === undefined ? null : AbortSignal.timeout(seconds * 1000);
        deadline?.addEventListener('abort', kill);
        try {
            child.stdin.end(input);
            yield* child.stdout;
            const exit = await exited;
            if (exit.code !== null && accept.includes(exit.code))
                return;
            if (!deadline?.aborted)
                throw new GitFailed(args, exit);
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CouldNotRun */ .o(`git ${args[0] ?? ''} did not finish within ${seconds ?? 0} seconds. ` +
                'Check that the server can be reached from here, and run again.');
        }
        finally {
            deadline?.removeEventListener('abort', kill);
            kill();
        }
    }
    start(args) {
        // In a group of its own, git can be ended together with the helpers that it starts.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(this.program, args, {
            cwd: this.cwd,
            env: this.environment(),
            detached: !WINDOWS,
            windowsHide: true,
        });
        let over = false;
        const kill = () => {
            if (over || child.pid === undefined)
                return;
            try {
                process.kill(WINDOWS ? child.pid : -child.pid, 'SIGKILL');
            }
            catch {
                // It ended just now.
            }
        };
        const withdraw = (0,_system_exit_js__WEBPACK_IMPORTED_MODULE_3__.atExit)(kill);
        let stderr = '';
        child.stderr.setEncoding('utf8').on('data', (text) => {
            if (stderr.length < STDERR_CHARACTERS)
                stderr += text;
        });
        // A broken pipe only repeats what the exit code says.
        child.stdin.on('error', () => undefined);
        child.on('error', (error) => (stderr += error.message));
        const exited = new Promise((resolve) => {
            child.on('close', (code) => {
                over = true;
                withdraw();
                resolve({ code, stderr });
            });
        });
        return { child, exited, kill };
    }
    // Settings travel in the environment: other users of the machine can read arguments.
    environment() {
        const env = { ...FIXED_ENV, ...this.env };
        env.GIT_CONFIG_COUNT = String(this.config.length);
        for (const [index, [key, value]] of this.config.entries()) {
            env[`GIT_CONFIG_KEY_${index}`] = key;
            env[`GIT_CONFIG_VALUE_${index}`] = value;
        }
        return env;
    }
}
/** The fields of `-z` output, one character a byte, since names need not be UTF-8. */
function fieldsOf(output) {
    return output.toString('latin1').split('\0').slice(0, -1);
}
// Relative entries of PATH are passed over: they would find a `git` that the change brought along.
function findProgram(env) {
    const program = (env.PATH ?? '')
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
        .filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(folder))
        .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, WINDOWS ? 'git.exe' : 'git'))
        .find(_system_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .isProgram */ .V);
    if (program)
        return program;
    throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CouldNotRun */ .o('git was not found on PATH. Install git 2.32 or later.');
}


/***/ }),

/***/ 94368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e4: () => (/* binding */ decodeName),
/* harmony export */   je: () => (/* binding */ extensionOf),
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


/***/ }),

/***/ 97232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ ObjectReader),
/* harmony export */   y: () => (/* binding */ readAll)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10241);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16352);


const IDLE_MS = 500;
/** Reads single objects through one process, which is started on demand and ends when idle. */
class ObjectReader {
    git;
    batch = null;
    idle;
    constructor(git) {
        this.git = git;
    }
    async read(id, keep = Infinity) {
        clearTimeout(this.idle);
        const { running, waiting } = (this.batch ??= this.start());
        holdOpen(running, true);
        const object = await new Promise((resolve, reject) => {
            waiting.push({ id, keep, resolve, reject });
            running.child.stdin.write(`${id}\n`);
        });
        return object.bytes;
    }
    start() {
        const args = ['cat-file', '--batch'];
        const running = this.git.start(args);
        const waiting = [];
        const parse = batchParser(() => waiting[0]?.keep ?? 0);
        running.child.stdout.on('data', (chunk) => {
            for (const object of parse(chunk)) {
                const request = waiting.shift();
                if (object)
                    request?.resolve(object);
                else
                    request?.reject(missing(request.id));
            }
            if (waiting.length === 0)
                this.rest(running);
        });
        void running.exited.then((exit) => {
            if (this.batch?.running === running)
                this.batch = null;
            for (const request of waiting.splice(0))
                request.reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitFailed */ .SX(args, exit));
        });
        return { running, waiting };
    }
    rest(running) {
        holdOpen(running, false);
        clearTimeout(this.idle);
        this.idle = setTimeout(() => {
            this.batch = null;
            running.kill();
        }, IDLE_MS).unref();
    }
}
/** Streams many objects, in order, holding one at a time and at most `keep` bytes of it. */
async function* readAll(git, items, keep = Infinity) {
    if (items.length === 0)
        return;
    const input = items.map((item) => `${item.id}\n`).join('');
    const parse = batchParser(() => keep);
    let index = 0;
    for await (const chunk of git.stream(['cat-file', '--batch', '--buffer'], { input })) {
        for (const object of parse(chunk)) {
            const item = items[index++];
            if (!item)
                return;
            if (!object)
                throw missing(item.id);
            yield [item, object];
        }
    }
}
/** Turns chunks of `cat-file --batch` output into objects; null stands for a missing one. */
function batchParser(keep) {
    let header = '';
    let object = null;
    let taken = 0;
    return function* (chunk) {
        let at = 0;
        while (at < chunk.length) {
            if (!object) {
                const end = chunk.indexOf(0x0a, at);
                header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
                if (end < 0)
                    return;
                at = end + 1;
                const size = Number(header.split(' ')[2]);
                header = '';
                taken = 0;
                if (Number.isNaN(size))
                    yield null;
                else
                    object = { size, bytes: Buffer.allocUnsafe(Math.min(size, keep())) };
                continue;
            }
            // A line feed follows the content.
            const length = Math.min(object.size + 1 - taken, chunk.length - at);
            if (taken < object.bytes.length)
                chunk.copy(object.bytes, taken, at, at + length);
            taken += length;
            at += length;
            if (taken > object.size) {
                yield object;
                object = null;
            }
        }
    };
}
function holdOpen({ child }, held) {
    for (const handle of [child, ...child.stdio.slice(0, 3)]) {
        if (held)
            handle.ref();
        else
            handle.unref();
    }
}
const missing = (id) => new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`The git object ${id} is missing. Run \`git fsck\`, or clone afresh.`);


/***/ }),

/***/ 10240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ parseRawDiff)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16352);

/** Names are taken from here, not from patch headers, where they are quoted and ambiguous. */
function parseRawDiff(output) {
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(output);
    const changes = [];
    for (let at = 0; at < fields.length;) {
        const [oldMode, newMode, oldId, newId, status] = (fields[at++] ?? '').slice(1).split(' ');
        const oldName = fields[at++];
        const newName = status?.startsWith('R') ? fields[at++] : oldName;
        changes.push({ before: side(oldName, oldId, oldMode), after: side(newName, newId, newMode) });
    }
    return changes;
}
function side(name = '', id = '', octal = '0') {
    const mode = parseInt(octal, 8);
    return mode === 0 ? null : { name, id, mode };
}


/***/ }),

/***/ 2632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ fetchInto),
/* harmony export */   XF: () => (/* binding */ FETCH_SECONDS),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   tH: () => (/* binding */ FETCH)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10241);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16352);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93781);






const LIST_SECONDS = 60;
const FETCH_SECONDS = 600;
const SETTINGS = [
    // The token would follow a redirect to wherever it leads.
    ['http.followRedirects', 'false'],
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '90'],
    // Unpacking would touch the files of borrowed objects.
    ['fetch.unpackLimit', '1'],
];
const FETCH = [
    ...['fetch', '--quiet', '--no-tags', '--no-auto-gc'],
    ...['--no-recurse-submodules', '--no-write-fetch-head'],
];
/** The commit that a branch is at now, or null if the server does not say. */
async function tipOf(store, remote, branch) {
    const ref = `refs/heads/${branch}`;
    const args = ['ls-remote', '--heads', '--', remote.url, ref];
    const reached = await reach(store, remote, args, LIST_SECONDS);
    if (!reached.ok)
        return null;
    // The pattern also matches a branch whose name merely ends that way.
    const rows = reached.output.split('\n').map((row) => row.split('\t'));
    return rows.find(([, name]) => name === ref)?.[0] ?? null;
}
/** Fetches commits or refs. Each gets a ref here, or git would not count it as fetched. */
function fetchInto(store, remote, { wanted, options }) {
    const refspecs = wanted.map((source, index) => `+${source}:refs/fetched/${index}`);
    return reach(store, remote, [...FETCH, ...options, '--', remote.url, ...refspecs], FETCH_SECONDS);
}
async function reach(store, { url, token, env }, args, seconds) {
    const network = { ...proxies(env), ...(await authorities(store, env)) };
    const secret = await token();
    const basic = Buffer.from(`x-access-token:${secret}`).toString('base64');
    const header = secret !== '' && /^https?:\/\//i.test(url) && URL.canParse(url)
        ? [[`http.${new URL(url).origin}/.extraheader`, `Authorization: basic ${basic}`]]
        : [];
    try {
        const git = store.git.with({ env: network, config: [...SETTINGS, ...header] });
        return { ok: true, output: (await git.output(args, { seconds })).toString() };
    }
    catch (error) {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailed */ .SX))
            throw error;
        // Git repeats what the server says, and a server may repeat what it was sent.
        const said = secret
            ? error.said.replaceAll(basic, '***').replaceAll(secret, '***')
            : error.said;
        return { ok: false, said };
    }
}
// Git must take the same way as our own requests, but does not read HTTP_PROXY in capitals.
function proxies(env) {
    const http = env.http_proxy || env.HTTP_PROXY;
    return http ? { http_proxy: http, https_proxy: env.https_proxy || env.HTTPS_PROXY || http } : {};
}
// Likewise it must trust the same authorities, but reads only its own variable for them.
async function authorities(store, env) {
    const names = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'].filter((name) => env[name]);
    if (env.GIT_SSL_CAINFO || names.length === 0)
        return {};
    const extra = await Promise.all(names.map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env[name] ?? '', 'utf8').catch((cause) => {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CouldNotRun */ .o(`Cannot read ${name}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(cause)}. Correct or unset it.`);
    })));
    const bundle = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(store.gitDir, 'authorities.pem');
    await (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .inWorkFolder */ .B3)(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(bundle, [...node_tls__WEBPACK_IMPORTED_MODULE_2__.rootCertificates, ...extra].join('\n')));
    return { GIT_SSL_CAINFO: bundle };
}


/***/ }),

/***/ 93781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ inWorkFolder),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   _S: () => (/* binding */ parseListing),
/* harmony export */   il: () => (/* binding */ Store)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _domain_cached_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79080);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10241);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16352);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94368);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97232);









function kindOf(mode) {
    const type = mode & 0o170000;
    if (type === 0o100000)
        return 'file';
    if (type === 0o120000)
        return 'symlink';
    return type === 0o040000 ? 'folder' : 'submodule';
}
/** Reads the `-z` output of `ls-tree` or `ls-files --stage`; of the latter, `id` is the stage. */
function parseListing(output) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(output).map((field) => {
        const tab = field.indexOf('\t');
        return {
            path: (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeName */ .e4)(field.slice(tab + 1)),
            id: field.slice(field.lastIndexOf(' ', tab) + 1, tab),
            mode: parseInt(field, 8),
        };
    });
}
/** Runs file operations in the work folder, where a failure is nearly always a full disk. */
async function inWorkFolder(write) {
    try {
        return await write();
    }
    catch (cause) {
        if (cause instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o)
            throw cause;
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CouldNotRun */ .o(`Cannot write to the work folder: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(cause)}. ` +
            'Free some space, or point RUNNER_TEMP at a folder that has more.', { cause });
    }
}
/** A private bare repository. Its HEAD stays unborn, so git finds no attributes to obey. */
class Store {
    git;
    gitDir;
    workFolder;
    objects;
    emptyTree;
    listings = new Map();
    folders = new Map();
    constructor(git, gitDir, workFolder, format) {
        this.git = git;
        this.gitDir = gitDir;
        this.workFolder = workFolder;
        this.objects = new _objects_js__WEBPACK_IMPORTED_MODULE_6__/* .ObjectReader */ .n(git);
        this.emptyTree = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(format).update('tree 0\0').digest('hex');
    }
    static async create(workFolder, env, format) {
        const gitDir = await inWorkFolder(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(workFolder, 'git-')));
        const git = _git_js__WEBPACK_IMPORTED_MODULE_4__/* .Git */ .TU.isolated(gitDir, env).with({ env: { GIT_DIR: gitDir } });
        await git.output(['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
        return new Store(git, gitDir, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(workFolder), format);
    }
    /** Reads the lender's objects in place. Without its shallow list, its history looks broken. */
    async borrow({ objects, shallowFile }) {
        await inWorkFolder(async () => {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(this.alternates, `${objects}\n`);
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(shallowFile))
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(shallowFile, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.gitDir, 'shallow'));
        });
    }
    async stopBorrowing() {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(this.alternates, { force: true });
    }
    /** Whether these commits are here, and if `files` are needed, all of those too. */
    async holds(commits, need) {
        // Naming `--missing` keeps git from fetching what a filter left out.
        const depth = need === 'files' ? '--objects' : '--missing=print';
        try {
            const args = ['rev-list', depth, '--no-walk', '--quiet', ...commits, '--'];
            return (await this.git.output(args)).length === 0;
        }
        catch (error) {
            if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitFailed */ .SX)
                return false;
            throw error;
        }
    }
    /** Everything in a commit or tree but its folders. */
    list(treeish) {
        return (0,_domain_cached_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .P)(this.listings, treeish, async () => parseListing(await this.git.output(['ls-tree', '-r', '-z', treeish])));
    }
    /** Walks down to one path, which in a large repository costs far less than a listing. */
    async find(treeish, path) {
        let entry = { path, id: treeish, mode: 0o040000 };
        for (const name of path === '' ? [] : path.split('/')) {
            if (kindOf(entry.mode) !== 'folder')
                return null;
            entry = (await this.folder(entry.id)).get(name);
            if (!entry)
                return null;
        }
        return { ...entry, path };
    }
    folder(treeish) {
        return (0,_domain_cached_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .P)(this.folders, treeish, async () => {
            const bytes = await this.objects.read(`${treeish}^{tree}`);
            const entries = new Map();
            // Each entry is: mode, a blank, name, NUL, the id in binary.
            for (let at = 0; at < bytes.length;) {
                const blank = bytes.indexOf(0x20, at);
                const nul = bytes.indexOf(0, blank);
                if (blank < 0 || nul < 0)
                    break;
                const mode = parseInt(bytes.toString('latin1', at, blank), 8);
                const path = (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeName */ .e4)(bytes.toString('latin1', blank + 1, nul));
                at = nul + 1 + this.emptyTree.length / 2;
                entries.set(path, { path, mode, id: bytes.toString('hex', nul + 1, at) });
            }
            return entries;
        });
    }
    get alternates() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.gitDir, 'objects', 'info', 'alternates');
    }
}


/***/ }),

/***/ 79080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ cached)
/* harmony export */ });
/** The value under a key, made when it is first wanted. */
function cached(cache, key, make) {
    const value = cache.get(key) ?? make();
    cache.set(key, value);
    return value;
}


/***/ }),

/***/ 35457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   Je: () => (/* binding */ PLACEMENTS),
/* harmony export */   SB: () => (/* binding */ CODE_GONE),
/* harmony export */   ei: () => (/* binding */ WITNESS_KINDS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   vc: () => (/* binding */ Act),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* unused harmony exports RULINGS, REFUSALS, Witness, Claim, Source, Tracking */
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60109);


/** Gravest first. */
const SEVERITIES = ['red', 'amber', 'nit'];
const SIDES = ['head', 'base'];
const WITNESS_KINDS = [
    'trace',
    'caller-census',
    'adapter-count',
    'test-reach',
    'quoted-authority',
];
const RULINGS = ['admit', 'demote', 'lead', 'reject', 'fixed', 'unruled'];
const PLACEMENTS = ['inline', 'summary', 'already-posted', 'withheld'];
const REFUSALS = [
    'whole-file',
    'file-not-in-diff',
    'outside-diff',
    'quote-not-found',
    'no-patch',
    'head-moved',
    'over-limit',
    'rejected-by-github',
];
/** The reason of a `fixed` ruling that code made. State markers store it, so it cannot be reworded. */
const CODE_GONE = 'The code that it was about has gone.';
const Line = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1 });
const Witness = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    kind: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(WITNESS_KINDS),
    subject: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    detail: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    anchors: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ path: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), line: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer() })),
});
/** A finding as one seat gave it, with everything optional filled in. */
const Claim = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    path: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    startLine: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Line),
    endLine: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Line),
    side: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SIDES),
    quote: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    severity: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SEVERITIES),
    category: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    title: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    body: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    suggestion: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    witness: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Witness),
    reference: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'An item of the brief, by its number.' })),
});
const Source = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    seat: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    index: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 0, description: "The finding's place in that seat's answer." }),
    // A wrong merge would hide a finding, so each source keeps its own words.
    severity: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SEVERITIES),
    title: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    body: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
});
/** A person's act: a dismissal or an override. */
const Act = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ by: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), reason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String() });
/** What lets a later run find this finding again and tell whether its code has changed. */
const Tracking = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    quote: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['found', 'ambiguous', 'not-found', 'none']),
    gone: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Optional(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean({ description: 'The code that it is about has since gone.' })),
    fingerprint: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'Of the code, ignoring white space.' })),
    basePath: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: "The file's name at the merge base." })),
    fileHash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    changeHash: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ description: 'The change on which it was found or last ruled.' }),
});
const Finding = _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({
    id: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String({ pattern: '^[0-9a-f]{8}$' }),
    ...Claim.properties,
    origin: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(['model', 'tool'], 'Checks and SARIF reports are tools, admitted as they are.'),
    sources: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(Source),
    foundBy: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(), { description: 'Seats, in this run or an earlier one.' }),
    agreement: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Integer({ minimum: 1 }),
    carried: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean({ description: 'An earlier run found it first.' }),
    evidence: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ holds: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean(), text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String() }), {
        description: 'What code found when it looked up the witness and the reference.',
    }),
    ruling: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(RULINGS),
    rulingReason: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String(),
    dismissed: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(Act),
    placement: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(PLACEMENTS),
    refusal: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)((0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(REFUSALS)),
    anchor: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ startLine: Line, endLine: Line, side: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)(SIDES), suggests: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Boolean() }, { description: 'Where the inline comment goes, and whether it may offer the suggestion.' })),
    threadUrl: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Nullable */ .UX)(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String()),
    excerpt: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Array(_sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Object({ line: Line, mark: (0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .Enum */ .gp)([' ', '+', '-']), text: _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.String() }), { description: 'Its lines and a few around them, from its side of the change.' }),
    tracking: Tracking,
});


/***/ }),

/***/ 70114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}
/** A 128-bit hash of several parts. Each is prefixed by its length, so no two lists collide. */
function digest(...parts) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts)
        hash.update(`${Buffer.byteLength(part)}:`).update(part);
    return hash.digest('hex').slice(0, 32);
}


/***/ }),

/***/ 30662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const KB = 1024;
const MB = 1024 * KB;
/** The bounds in docs/cost.md, in its order. */
const LIMITS = {
    manifestBytes: 256 * KB,
    patchBytes: 1 * MB,
    diffBytes: 32 * MB,
    answerBytes: 2 * MB,
    answerFindings: 200,
    reportBytes: 64 * MB,
    recordBytes: 64 * MB,
    inlineComments: 25,
    /** GitHub takes 65,536 characters; the rest is margin. */
    bodyCharacters: 60_000,
    markerCharacters: 20_000,
};


/***/ }),

/***/ 60109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: () => (/* binding */ Nullable),
/* harmony export */   gp: () => (/* binding */ Enum),
/* harmony export */   w1: () => (/* binding */ checker)
/* harmony export */ });
/* harmony import */ var _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74508);
/* harmony import */ var _validators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1477);


const Enum = (values, description) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Unsafe({ type: 'string', enum: values, ...(description && { description }) });
const Nullable = (schema) => _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Union([schema, _sinclair_typebox__WEBPACK_IMPORTED_MODULE_1__/* .Type */ .ZU.Null()]);
/** A validator that reports the first problem in words. */
function checker(schema) {
    const compiled = (0,_validators_js__WEBPACK_IMPORTED_MODULE_0__/* .validatorOf */ .q)(schema);
    return (value) => {
        const validate = compiled();
        return validate(value)
            ? { ok: true, value }
            : { ok: false, problem: describe(validate.errors?.[0]) };
    };
}
function describe(error) {
    const allowed = error?.params.allowedValues;
    const choices = Array.isArray(allowed) ? ` (${allowed.join(', ')})` : '';
    return `${error?.instancePath || 'the top level'} ${error?.message ?? 'is not valid'}${choices}`;
}


/***/ }),

/***/ 1477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ declared),
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45079);
/* harmony import */ var _precompiled_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28534);




// Our schemas are checked by the tests; skipping that here halves the time to compile one.
const QUICK = { validateSchema: false, meta: false, code: { optimize: false } };
/** Every validator that a loaded module has declared, for the bundle to compile beforehand. */
const declared = [];
/** Compiling takes a tenth of a short run, so it is done on first use, and only if need be. */
function validatorOf(schema, more = {}) {
    const options = { ...QUICK, ...more };
    // Named by content, so one that is out of date is never found.
    const name = () => (0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(JSON.stringify([schema, options]));
    declared.push({ name, schema, options });
    return (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => (0,_precompiled_js__WEBPACK_IMPORTED_MODULE_2__/* .precompiled */ .t)(name()) ?? new ajv__WEBPACK_IMPORTED_MODULE_3__.Ajv(options).compile(schema));
}


/***/ }),

/***/ 70202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskerFor: () => (/* binding */ maskerFor),
/* harmony export */   withHost: () => (/* binding */ withHost)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69488);
/* harmony import */ var _report_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91299);
/* harmony import */ var _system_work_folder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2905);



function maskerFor(env) {
    const masker = (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .createMasker */ .aD)();
    for (const secret of (0,_report_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsOfEnv */ .U)(env, ['INPUT_GITHUB-TOKEN']))
        masker.add(secret);
    return masker;
}
/** Lends a work folder. Whatever leaves the run as progress or as an error is masked on the way. */
function withHost({ env, masker = maskerFor(env), onProgress, }, use) {
    const masked = (progress) => {
        if ('text' in progress)
            return { ...progress, text: masker.mask(progress.text) };
        if (progress.kind === 'seat-start')
            return progress;
        return { ...progress, seat: { ...progress.seat, detail: masker.mask(progress.seat.detail) } };
    };
    const report = (progress) => {
        onProgress(masked(progress));
    };
    return (0,_system_work_folder_js__WEBPACK_IMPORTED_MODULE_0__/* .withWorkFolder */ .K)(env, async (workFolder) => {
        try {
            return await use({ env, workFolder, masker, onProgress: report });
        }
        catch (error) {
            throw error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o ? new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(masker.mask(error.message)) : error;
        }
    });
}


/***/ }),

/***/ 69488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aD: () => (/* binding */ createMasker),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
/* harmony import */ var _secret_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91299);


const MASK = '***';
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
        const credentials = (0,_secret_values_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialsIn */ .W)(given).filter(({ length }) => length >= SHORTEST_VALUE);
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
    function maskJson(json) {
        if (typeof json === 'string')
            return mask(json);
        if (Array.isArray(json))
            return json.map(maskJson);
        if (typeof json !== 'object' || json === null)
            return json;
        return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, maskJson(value)]));
    }
    return { add, mask, maskAll: (json) => maskJson(json) };
}


/***/ }),

/***/ 91299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ secretsOfEnv),
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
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


/***/ }),

/***/ 99784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ isProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

function isProgram(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 2905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ withWorkFolder),
/* harmony export */   P: () => (/* binding */ makeTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _exit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18445);





/** A new private folder under `RUNNER_TEMP`, or the system's temporary folder. */
function makeTempFolder(env, prefix) {
    const parent = env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, prefix)));
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot make a work folder in ${parent}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. ` +
            'Free some space there, or point RUNNER_TEMP at a folder that can be written.', { cause });
    }
}
/** Lends a folder that is removed afterwards, or at exit if that comes first. */
async function withWorkFolder(env, use) {
    const folder = makeTempFolder(env, 'rollcall-work-');
    const remove = () => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 5 });
    };
    const withdraw = (0,_exit_js__WEBPACK_IMPORTED_MODULE_3__.atExit)(remove);
    try {
        return await use(folder);
    }
    finally {
        try {
            remove();
            withdraw();
        }
        catch {
            // Something still holds it. That must not cost the result; it is tried again at exit.
        }
    }
}


/***/ })

};
