export const id = 2689;
export const ids = [2689,4031,9784];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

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
        return new Git(findProgram(env), cwd, (0,_system_network_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .g)(env), FIXED_CONFIG).with({
            env: { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_ATTR_NOSYSTEM: '1' },
            config: [['core.attributesFile', '/dev/null']],
        });
    }
    /** With the user's own config, which says what is ignored and whose repositories are trusted. */
    static asUser(cwd, env) {
        return new Git(findProgram(env), cwd, (0,_system_network_js__WEBPACK_IMPORTED_MODULE_4__/* .childEnv */ .g)(env, USER_VARIABLES), FIXED_CONFIG);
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

/***/ 16776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ mappingOf),
/* harmony export */   Kc: () => (/* binding */ hasPlaceholder),
/* harmony export */   Q4: () => (/* binding */ findCallers),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10241);
/* harmony import */ var _manifest_decode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69719);
/* harmony import */ var _manifest_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87034);
/* harmony import */ var _pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13358);







const WORKFLOWS = '.github/workflows';
const REUSABLE = /\/\.github\/workflows\/review\.yml(@|$)/;
const ACTION = /^[^./][^/]*\/[^/@]*rollcall[^/@]*@/i;
const mappingOf = (value) => ((0,_manifest_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u)(value) ? value : {});
const textOf = (value) => (typeof value === 'string' ? value.trim() : '');
const hasPlaceholder = ({ uses }) => uses.startsWith('OWNER/');
async function findCallers(root) {
    const found = { callers: [], broken: [] };
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, WORKFLOWS)).catch(() => []);
    for (const name of names.filter((each) => /\.ya?ml$/.test(each)).sort()) {
        const file = `${WORKFLOWS}/${name}`;
        let text = '';
        try {
            text = (0,_manifest_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decode */ .D)((await (0,_pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .readManifestFile */ .oe)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file))) ?? Buffer.alloc(0));
            found.callers.push(...callersIn(file, mappingOf((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, { logLevel: 'error' }))));
        }
        catch (error) {
            const why = (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .b)(error).replace(/:?\n[^]*/, '');
            if (/rollcall/i.test(name + text))
                found.broken.push({ file, why });
        }
    }
    return found;
}
function callersIn(file, workflow) {
    return Object.entries(mappingOf(workflow.jobs)).flatMap(([jobId, given]) => {
        const job = mappingOf(given);
        const caller = (kind, call) => {
            const inputs = mappingOf(call.with);
            const statusContext = textOf(inputs['status-context']) || 'rollcall';
            return { kind, file, uses: textOf(call.uses), workflow, job, jobId, inputs, statusContext };
        };
        // Other projects have a review.yml too, and a copy of Rollcall may have any name.
        const uses = textOf(job.uses);
        if (REUSABLE.test(uses) && /rollcall/i.test(`${uses} ${file} ${textOf(workflow.name)}`)) {
            return [caller('workflow', job)];
        }
        const steps = Array.isArray(job.steps) ? job.steps.map(mappingOf) : [];
        return steps.filter((step) => ACTION.test(textOf(step.uses))).map((s) => caller('action', s));
    });
}


/***/ }),

/***/ 74488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25462);
/* harmony import */ var _change_clone_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33169);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10241);
/* harmony import */ var _manifest_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30521);
/* harmony import */ var _pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13358);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14031);
/* harmony import */ var _doctor_callers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16776);









const CALLER = '.github/workflows/rollcall.yml';
async function init({ uses }, io) {
    const caller = callerUsing(uses);
    const { root } = await (0,_change_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .openClone */ .ok)(io.cwd, io.env);
    // A second caller, under whatever name, would review everything twice.
    const [present] = (await (0,_doctor_callers_js__WEBPACK_IMPORTED_MODULE_6__/* .findCallers */ .Q4)(root)).callers;
    const done = [
        present ? kept(present.file) : await create(root, CALLER, caller),
        await create(root, _pipeline_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_MANIFEST */ .mj, (0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .readAsset */ .f)('cli/init/manifest.yml')),
    ];
    const unowned = (await (0,_doctor_callers_js__WEBPACK_IMPORTED_MODULE_6__/* .findCallers */ .Q4)(root)).callers.find(_doctor_callers_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPlaceholder */ .Kc);
    const steps = [
        ...(unowned
            ? [`In ${unowned.file}, replace OWNER with the account that hosts Rollcall on GitHub.`]
            : []),
        'Add ANTHROPIC_API_KEY, OPENAI_API_KEY or GEMINI_API_KEY as a secret of the repository:\n' +
            '   gh secret set ANTHROPIC_API_KEY',
        'Commit both files and merge them into the default branch.',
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
    io.out(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .logText */ .kc)(lines.join('\n'))}\n`);
    return 0;
}
function callerUsing(uses) {
    const template = (0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .readAsset */ .f)('cli/init/caller.yml');
    if (uses === undefined)
        return template;
    const [, repository, ref] = /^(\w[\w-]*\/[\w.-]+)@(\w[\w./+-]*)$/.exec(uses) ?? [];
    if (!repository || !ref) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CouldNotRun */ .o(`--uses ${JSON.stringify(uses)} is not OWNER/REPO@REF. Write it like acme/rollcall@v1.`);
    }
    return template.replace(/OWNER\/rollcall(\S+)@\S+/, `${repository}$1@${ref}`);
}
const kept = (path) => `Kept ${path}, which already exists.`;
async function create(root, path, text) {
    for (const name of (0,_manifest_load_js__WEBPACK_IMPORTED_MODULE_4__/* .spellingsOf */ .H)(path)) {
        if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name)).catch(() => null))
            return kept(name);
    }
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), text, { flag: 'wx' });
        return `Wrote ${path}.`;
    }
    catch (cause) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CouldNotRun */ .o(`Cannot write ${path}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .b)(cause)}. Correct that, and run this again.`);
    }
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

/***/ 69719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   Z: () => (/* binding */ strayIn)
/* harmony export */ });
/** The text of a file however an editor saved it, with line feeds for line ends. */
function decode(bytes) {
    return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}
// As in the YAML specification: the first character is a byte order mark, or else ASCII.
function encodingOf([first, second]) {
    if ((first === 0xfe && second === 0xff) || first === 0)
        return 'utf-16be';
    if ((first === 0xff && second === 0xfe) || second === 0)
        return 'utf-16le';
    return 'utf-8';
}
const STRAYS = [
    [/\0|\uFFFD/, 'this is not UTF-8 text. Save the file as UTF-8.'],
    [/^[“”„‘’‚«]/, 'curly quotes are not quotes in YAML. Type straight ones.'],
    [/\u00A0|\u202F/, 'there is a non-breaking space here. Type an ordinary space.'],
    [/(?! )\p{Zs}/u, 'there is a wide or narrow space here. Type an ordinary space.'],
    [/(?![\t\n])[\p{Cc}\p{Cf}]/u, 'there is an invisible character here. Type the line again.'],
    [/^```|^~~~/, 'this is a Markdown code fence. Keep only the lines inside it.'],
    [/^[–—−]/, 'there is a long dash here. Type a plain "-".'],
];
/** What a word processor or web page left in unquoted text, where YAML would take it literally. */
function strayIn(text) {
    for (const [pattern, message] of STRAYS) {
        const index = text.search(pattern);
        if (index >= 0)
            return { index, message };
    }
    return null;
}


/***/ }),

/***/ 87034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml),
/* harmony export */   u: () => (/* binding */ isRecord)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69719);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81905);



const MAX_DEPTH = 32;
const MAX_TOKENS = 20_000;
const MAX_VALUES = 25_000;
/** Long text weighs as several values, or aliases of one long string would be a bomb too. */
const CHARACTERS_PER_VALUE = 16;
/** Reads one YAML document in time and memory that its length bounds. */
function parseYaml(text) {
    const counter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    counter.addNewLine(0);
    const problems = [];
    const report = (offset, message) => problems.push({ line: counter.linePos(offset).line, message });
    const tokens = scan(text, counter, report);
    if (problems.length > 0)
        return { ok: false, problems };
    // The library's own search for repeated keys is quadratic; `convert` finds them.
    const documents = [...new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({ uniqueKeys: false }).compose(tokens)];
    // Later syntax errors are mostly echoes of the first.
    const error = documents.find(({ errors }) => errors.length > 0)?.errors[0];
    const [root = null, second] = documents
        .map(({ contents }) => contents)
        .filter((node) => !((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && node.value === null));
    if (error)
        report(error.pos[0], explain(error));
    else if (second)
        report(second.range[0], 'a second document starts here. Remove the "---".');
    if (problems.length > 0)
        return { ok: false, problems };
    const { value, offsets } = convert(root, report);
    if (problems.length > 0)
        return { ok: false, problems };
    const lineOf = (path) => {
        const offset = path.reduce((at, key) => at?.inner.get(key), offsets)?.offset;
        return offset === undefined ? null : counter.linePos(offset).line;
    };
    return { ok: true, value, lineOf };
}
/** Parses token by token, so that deep nesting is refused before anything recurses into it. */
function scan(text, counter, report) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(counter.addNewLine);
    const tokens = [];
    let count = 0;
    let plain = false;
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        const { offset } = parser;
        tokens.push(...parser.next(lexeme));
        const stray = plain ? (0,_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .strayIn */ .Z)(lexeme) : null;
        if (stray)
            report(offset + stray.index, stray.message);
        if (!plain && lexeme.startsWith('!'))
            report(offset, needsQuotes(lexeme));
        plain = !plain && lexeme === yaml__WEBPACK_IMPORTED_MODULE_0__/* .CST */ .DB.SCALAR;
        // Each token, and each escape in one, can cost the library an error object.
        if (!/^(?:\s*$|#)/.test(lexeme))
            count += lexeme.split('\\').length;
        if (parser.stack.length > MAX_DEPTH || count > MAX_TOKENS) {
            report(offset, count > MAX_TOKENS ? TOO_MANY : TOO_DEEP);
            return [];
        }
    }
    return [...tokens, ...parser.end()];
}
const TOO_DEEP = `this is nested more than ${MAX_DEPTH} levels deep, which no manifest needs.`;
const TOO_MANY = 'the file holds too many values, aliases expanded, to be a manifest.';
const needsQuotes = (text) => `YAML gives a leading "${text.charAt(0)}" a meaning of its own. Put ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} in quotes.`;
function explain({ code, message }) {
    if (code === 'TAB_AS_INDENT')
        return 'YAML does not allow tabs for indentation. Use spaces.';
    if (code === 'BAD_ALIAS')
        return needsQuotes('*');
    // Some messages go on to quote the text, which could be a pasted key.
    return `this is not valid YAML (${message.replace(/: ".*/s, '').slice(0, 120)}).`;
}
/** Expands aliases and merge keys within a budget, and notes where each key stands. */
function convert(root, report) {
    const anchors = new Map();
    let size = 0;
    function valueOf(node, place) {
        if (node === null || size > MAX_VALUES)
            return null;
        const before = size;
        const target = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) ? anchors.get(node.source) : undefined;
        const length = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? node.source.length : 0;
        size += target?.size ?? 1 + length / CHARACTERS_PER_VALUE;
        if (size > MAX_VALUES)
            report(node.range[0], TOO_MANY);
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            if (!target)
                report(node.range[0], needsQuotes(`*${node.source}`));
            return target?.value ?? null;
        }
        const value = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)
            ? mapOf(node, place)
            : (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)
                ? node.items.map((item, index) => valueOf(item, enter(place, String(index), item)))
                : node.value;
        // Known only once it is whole, so an alias cannot hold itself.
        if (node.anchor)
            anchors.set(node.anchor, { value, size: size - before });
        return value;
    }
    function mapOf(node, place) {
        const entries = new Map();
        for (const { key, value } of node.items) {
            const name = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? key.source : null;
            size += (name?.length ?? 0) / CHARACTERS_PER_VALUE;
            if (name === null)
                report(key.range[0], 'a key must be a plain name. Put this in quotes.');
            else if (entries.has(name))
                report(key.range[0], `duplicate key ${(0,_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)}. Keep one.`);
            else
                entries.set(name, valueOf(value, enter(place, name, key)));
        }
        const merged = [entries.get('<<')].flat();
        if (!merged.every(isRecord))
            return Object.fromEntries(entries);
        entries.delete('<<');
        // `fromEntries` makes `__proto__` a key like any other.
        return Object.fromEntries([...merged.toReversed().flatMap(Object.entries), ...entries]);
    }
    const offsets = { offset: root?.range[0] ?? 0, inner: new Map() };
    return { value: valueOf(root, offsets), offsets };
}
function enter(parent, key, node) {
    const place = { offset: node.range[0], inner: new Map() };
    parent.inner.set(key, place);
    return place;
}
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);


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


/***/ })

};
