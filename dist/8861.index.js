export const id = 8861;
export const ids = [8861];
export const modules = {

/***/ 25462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readAsset)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Reads a file that ships beside the code, by its path under `src/`. The bundle script copies
 * such files to the same path under `dist/`, where this module ends up too.
 */
function readAsset(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(beside(import.meta.url, path)), 'utf8');
}
// A plain `new URL(path, import.meta.url)` would be rewritten by the bundler.
const beside = (url, path) => url.slice(0, url.lastIndexOf('/') + 1) + path;


/***/ }),

/***/ 94430:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   Zk: () => (/* binding */ describeClone),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   mt: () => (/* binding */ isPartial),
/* harmony export */   ok: () => (/* binding */ openClone),
/* harmony export */   pi: () => (/* binding */ isIgnored),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70017);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);




/** The top of the working tree around `cwd`, or null if there is none. */
async function rootOf(cwd, env) {
    const top = await _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU.asUser(cwd, env).ask('rev-parse', '--show-toplevel');
    return top ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(top) : null;
}
/** Where a file or folder really lies in the working tree at `root`; null if it lies elsewhere. */
async function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root), await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(file));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || ['..', '.git'].includes(path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] ?? '') ? null : path;
}
/** Whether git ignores every one of these paths. */
async function isIgnored(root, paths, env) {
    // check-ignore refuses literal pathspecs; the leading dot keeps a name from being read as magic.
    const git = _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU.asUser(root, env).with({ env: { GIT_LITERAL_PATHSPECS: '0' } });
    const listed = await git.ask('check-ignore', '--', ...paths.map((path) => `./${path}`));
    return listed?.split('\n').length === paths.length;
}
async function findCheckout(cwd, env) {
    const root = await rootOf(cwd, env);
    if (root === null)
        return null;
    const git = _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU.asUser(cwd, env);
    for (const name of await remotesOf(git)) {
        const remote = parseRemote((await git.ask('remote', 'get-url', '--', name)) ?? '');
        if (remote)
            return { root, remote };
    }
    return { root, remote: null };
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
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(cause.said.includes('not a git repository')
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
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   SX: () => (/* binding */ GitFailed),
/* harmony export */   TU: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81260);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70017);
/* harmony import */ var _system_exit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18445);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87988);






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
class GitFailed extends _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CouldNotRun */ .o {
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
        return new Git(findProgram(env), cwd, (0,_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .gf)(env), FIXED_CONFIG).with({
            env: { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_ATTR_NOSYSTEM: '1' },
            config: [['core.attributesFile', '/dev/null']],
        });
    }
    /** With the user's own config, which says what is ignored and whose repositories are trusted. */
    static asUser(cwd, env) {
        return new Git(findProgram(env), cwd, (0,_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .gf)(env, USER_VARIABLES), FIXED_CONFIG);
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
            throw new GitFailed(args, { code: null, stderr: (0,_util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error) });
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
                throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CouldNotRun */ .o(`git ${args[0] ?? ''} lists more than ${OUTPUT_BYTES / 2 ** 20} MB of names, which is ` +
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
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CouldNotRun */ .o(`git ${args[0] ?? ''} did not finish within ${seconds ?? 0} seconds. ` +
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
        const withdraw = (0,_system_exit_js__WEBPACK_IMPORTED_MODULE_3__/* .atExit */ .s)(kill);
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
        .find(_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .isProgram */ .Vd);
    if (program)
        return program;
    throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CouldNotRun */ .o('git was not found on PATH. Install git 2.32 or later.');
}


/***/ }),

/***/ 87988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LG: () => (/* binding */ NEVER_RAN),
  gf: () => (/* binding */ childEnv),
  Vd: () => (/* binding */ isProgram),
  R3: () => (/* binding */ runProcess)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/system/exit.ts
var exit = __webpack_require__(18445);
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






/** A POSIX shell's codes for "cannot be run" and "not found". */
const NEVER_RAN = [126, 127];
/** With these a child could sign in anywhere as the job. */
const NO_OIDC = {
    ACTIONS_ID_TOKEN_REQUEST_URL: undefined,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: undefined,
};
const TREE_VARIABLE = 'ROLLCALL_TREE';
const STDERR_CHARACTERS = 64 * 1024;
/** How long output may stay open once the process has ended. */
const LINGER_MS = 500;
/** Node treats a longer delay as none. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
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
/** Runs a process to its end and leaves nothing of it running. It never rejects. */
async function runProcess(request) {
    const id = (0,external_node_crypto_.randomUUID)();
    let child;
    try {
        child = start(request, { ...request.env, ...NO_OIDC, [TREE_VARIABLE]: id });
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
    const withdraw = (0,exit/* atExit */.s)(end);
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
function isProgram(file) {
    try {
        (0,external_node_fs_.accessSync)(file, external_node_fs_.constants.X_OK);
        return (0,external_node_fs_.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ })

};
