export const id = 4488;
export const ids = [4488,4031,9784];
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
            const env = { ...mappingOf(workflow.env), ...mappingOf(job.env), ...mappingOf(call.env) };
            const uses = textOf(call.uses);
            return { kind, file, uses, workflow, job, jobId, inputs, env, statusContext };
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
    const { callers } = await (0,_doctor_callers_js__WEBPACK_IMPORTED_MODULE_6__/* .findCallers */ .Q4)(root);
    const unowned = callers.find(_doctor_callers_js__WEBPACK_IMPORTED_MODULE_6__/* .hasPlaceholder */ .Kc);
    const wanted = / uses: (\S+)/.exec(caller)?.[1] ?? '';
    const repairs = [
        callers.length === 0 && `${CALLER} does not call Rollcall. Rename it, and run this again.`,
        present && uses !== undefined && present.uses !== wanted
            ? `--uses changes no file that exists. In ${present.file}, write "uses: ${wanted}".`
            : unowned &&
                `In ${unowned.file}, replace OWNER with the account that hosts Rollcall on GitHub.`,
    ];
    const steps = [
        ...repairs.filter((step) => typeof step === 'string'),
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

/***/ 3315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ textOf)
/* harmony export */ });
/** YAML or JSON in UTF-8, or in the UTF-16 that Notepad and PowerShell write. */
const textOf = (bytes) => new TextDecoder(encodingOf(bytes)).decode(bytes);
// As in the YAML specification: the first character is a byte order mark, or else ASCII.
function encodingOf([first, second]) {
    if ((first === 0xfe && second === 0xff) || first === 0)
        return 'utf-16be';
    if ((first === 0xff && second === 0xfe) || second === 0)
        return 'utf-16le';
    return 'utf-8';
}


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

/***/ 52359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ HTTP_TYPES),
/* harmony export */   KQ: () => (/* binding */ AGENT_TYPES),
/* harmony export */   _z: () => (/* binding */ SIGNALS),
/* harmony export */   ui: () => (/* binding */ CHECKS)
/* harmony export */ });
const SIGNALS = [
    'auth',
    'crypto',
    'concurrency',
    'migration',
    'ci',
    'dependency',
    'public-api',
];
const CHECKS = ['secrets', 'conflict-markers', 'hidden-characters', 'workflows'];
const HTTP_TYPES = [
    'anthropic',
    'openai',
    'gemini',
    'openai-compatible',
    'bedrock',
    'vertex',
    'azure',
];
const AGENT_TYPES = ['claude-code', 'codex', 'copilot'];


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

/***/ 50546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ BUILT_IN),
/* harmony export */   GS: () => (/* binding */ OFFLINE),
/* harmony export */   Gr: () => (/* binding */ DEFAULT_PROVIDER)
/* harmony export */ });
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52359);
/* harmony import */ var _lenses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28573);


const DEFAULT_PROVIDER = 'default';
const OFFLINE = 'offline';
function modelPanel(tier, always, bySignal) {
    return {
        reviewers: [..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKS */ .ui, ...always, ...bySignal.map(([lens]) => lens)],
        ...(tier !== 'cheap' && { validator: DEFAULT_PROVIDER }),
        tier,
        gates: new Map(bySignal),
    };
}
const PANELS = new Map([
    [OFFLINE, { reviewers: [..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKS */ .ui] }],
    [
        'quick',
        modelPanel('cheap', ['correctness'], [['security', ['auth', 'crypto', 'ci', 'dependency']]]),
    ],
    [
        'standard',
        modelPanel('standard', ['correctness', 'security', 'tests'], [
            ['silent-failures', ['auth', 'concurrency', 'migration', 'ci']],
            ['concurrency', ['concurrency']],
            ['api-compatibility', ['public-api', 'migration']],
            ['performance', ['migration']],
        ]),
    ],
    [
        'deep',
        modelPanel('deep', _lenses_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEWER_LENSES */ .LK.filter((lens) => lens !== 'concurrency'), [['concurrency', ['concurrency', 'migration']]]),
    ],
]);
const anywhere = (names) => names.split(/\s+/).map((name) => `**/${name}`);
// Only names that tools write. Folders such as dist/ and vendor/ can hold code that people wrote.
const IGNORE = anywhere(`package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock
   Cargo.lock go.sum go.work.sum poetry.lock uv.lock pdm.lock Pipfile.lock pixi.lock Gemfile.lock
   composer.lock packages.lock.json gradle.lockfile Podfile.lock Package.resolved pubspec.lock
   mix.lock flake.lock .terraform.lock.hcl
   *.min.js *.min.mjs *.min.css *.js.map *.mjs.map *.cjs.map *.css.map *.d.ts.map
   *.pb.go *.pb.cc *.pb.h *_pb2.py *_pb2.pyi *_pb2_grpc.py zz_generated.*.go *.g.dart *.freezed.dart`);
/** What holds with no manifest, and what every manifest is laid over. */
const BUILT_IN = {
    providers: new Map([[DEFAULT_PROVIDER, {}]]),
    reviewers: new Map([
        ..._domain_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKS */ .ui.map((check) => [check, { check }]),
        ..._lenses_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEWER_LENSES */ .LK.map((lens) => [lens, { provider: DEFAULT_PROVIDER }]),
    ]),
    panels: PANELS,
    'default-panel': 'standard',
    namesDefault: false,
    escalate: [
        { to: 'standard', signals: ['auth', 'crypto', 'migration'] },
        { to: 'deep', signals: ['auth', 'crypto'], 'changed-lines': 500 },
    ],
    authors: new Map(),
    ignore: IGNORE,
    conventions: [
        'CONTRIBUTING.md',
        '.github/CONTRIBUTING.md',
        'docs/CONTRIBUTING.md',
        '.github/copilot-instructions.md',
        ...anywhere('AGENTS.md CLAUDE.md GEMINI.md'),
    ],
    decisions: anywhere('adr/**/*.md adrs/**/*.md decisions/**/*.md decision-records/**/*.md'),
    style: null,
    census: true,
    'fail-on': 'red',
    budget: {},
    overrides: { role: 'write', 'allow-author': true },
    always: [],
};


/***/ }),

/***/ 69719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode),
/* harmony export */   Z: () => (/* binding */ strayIn)
/* harmony export */ });
/* harmony import */ var _domain_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3315);

/** The text of a file however an editor saved it, with line feeds for line ends. */
function decode(bytes) {
    return (0,_domain_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b)(bytes).replace(/\r\n?/g, '\n');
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

/***/ 43060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   t: () => (/* binding */ kindsOf)
/* harmony export */ });
/** The kinds of reviewer that an entry's keys speak for. A sound entry has at most one. */
function kindsOf(entry) {
    const keys = {
        provider: entry.provider ?? entry.prompt ?? entry.fallback,
        check: entry.check,
        sarif: entry.sarif,
    };
    return ['provider', 'check', 'sarif'].filter((kind) => keys[kind] !== undefined);
}
const kindOf = (entry) => kindsOf(entry)[0] ?? 'provider';


/***/ }),

/***/ 28573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ GENERAL_LENS),
/* harmony export */   LK: () => (/* binding */ REVIEWER_LENSES),
/* harmony export */   rZ: () => (/* binding */ LENSES),
/* harmony export */   sD: () => (/* binding */ BUILTIN)
/* harmony export */ });
/** The lenses that are also built-in reviewers of the same name. Each has a file in `prompts/`. */
const REVIEWER_LENSES = [
    'correctness',
    'security',
    'tests',
    'silent-failures',
    'concurrency',
    'api-compatibility',
    'performance',
    'types',
    'comments',
    'architecture',
    'conventions',
];
/** For a reviewer that has no prompt, and no lens of its name. */
const GENERAL_LENS = 'general';
const LENSES = [...REVIEWER_LENSES, GENERAL_LENS];
/** Starts a `prompt` that names a lens instead of a file. */
const BUILTIN = 'builtin:';


/***/ }),

/***/ 30521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ spellingsOf),
/* harmony export */   e: () => (/* binding */ loadManifest)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10241);
/* harmony import */ var _domain_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70114);
/* harmony import */ var _builtin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50546);
/* harmony import */ var _providers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38527);
/* harmony import */ var _reviewers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16533);





async function loadManifest(request) {
    const { parent } = request;
    const { own, notes } = await find(request);
    // A repository with no manifest need not load the YAML parser.
    const stacked = own || parent
        ? (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(8815), __webpack_require__.e(9807)]).then(__webpack_require__.bind(__webpack_require__, 99807))).stack(parent, own)
        : { definition: _builtin_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_IN */ .$A, notes: [] };
    const { definition } = stacked;
    return {
        settings: settingsOf(definition),
        provenance: {
            ...originOf(own ?? { source: 'built-in default', bytes: Buffer.alloc(0) }),
            extends: parent && originOf(parent),
        },
        panelNames: [...definition.panels.keys()],
        secretVariables: [...new Set([...definition.providers.values()].flatMap(_providers_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesOf */ .ht))],
        notes: [...notes, ...stacked.notes],
        definition,
    };
}
/** The path as given, and then with the other of `.yml` and `.yaml`. */
function spellingsOf(path) {
    const other = path.replace(/\.ya?ml$/, (ending) => (ending === '.yml' ? '.yaml' : '.yml'));
    return other === path ? [path] : [path, other];
}
async function find({ path, read, origin, required }) {
    const found = [];
    for (const name of spellingsOf(path)) {
        const bytes = await read(name);
        if (bytes)
            found.push({ source: origin ? `${name}@${origin}` : name, bytes });
    }
    const [own = null, unused] = found;
    if (!own && required) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(origin
            ? `There is no manifest at ${path} in the base commit ${origin}. Correct the path, or merge the file first.`
            : `There is no manifest at ${path}. Correct the path.`);
    }
    const notes = own && unused ? [`${unused.source} is not used, since ${path} exists too.`] : [];
    return { own, notes };
}
const originOf = ({ source, bytes }) => ({ source, sha256: (0,_domain_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(bytes) });
function settingsOf(definition) {
    const { ignore, conventions, decisions, style, census, budget, overrides } = definition;
    return {
        ignore: selecting(ignore),
        conventions: selecting(conventions),
        decisions: selecting(decisions),
        style: style === null ? { builtin: 'style' } : (0,_reviewers_js__WEBPACK_IMPORTED_MODULE_3__/* .fileRef */ .M9)(style),
        census,
        failOn: definition['fail-on'],
        budget: {
            usd: budget.usd ?? null,
            tokens: budget.tokens ?? null,
            prUsd: budget['pr-usd'] ?? null,
        },
        overrides: { role: overrides.role, allowAuthor: overrides['allow-author'] },
    };
}
// Exceptions alone would select every other file: here, ignore it or take it for a house rule.
const selecting = (patterns) => patterns.every((pattern) => pattern.startsWith('!')) ? [] : patterns;


/***/ }),

/***/ 81905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ LISTED),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10241);


const LISTED = 30;
function refusal(problems) {
    const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0));
    const lines = new Set(sorted.map(({ file, line, message }) => `${file}${line ? `, line ${line}` : ''}: ${message}`));
    const listed = [...lines].slice(0, LISTED);
    if (lines.size === 1)
        return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o(`The manifest is not valid. ${listed.join('')}`);
    const count = lines.size > LISTED ? `more than ${LISTED}` : lines.size;
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CouldNotRun */ .o([`The manifest has ${count} problems:`, ...listed].join('\n- '));
}
/** Someone's text, short and on one line. */
const shown = (text) => (text.length > 80 ? `${text.slice(0, 80)}...` : text).replace(/[\p{C}\u2028\u2029]/gu, '?');
const quoted = (text) => `"${shown(text)}"`;
function nearest(word, choices) {
    const plain = (text) => text.slice(0, 200).toLowerCase().replace(/[-_ ]/g, '');
    const given = plain(word);
    let best = null;
    let least = Math.max(2, Math.floor(given.length / 3)) + 1;
    for (const choice of choices) {
        const apart = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given, plain(choice));
        if (apart < least && apart < given.length)
            [best, least] = [choice, apart];
    }
    if (best !== null || given.length < 3)
        return best;
    // `api-key` for `api-key-env`: far by edit distance, and plainly what was meant.
    return choices.find((choice) => plain(choice).includes(given)) ?? null;
}
/** The message for a word that is not among `choices`: the nearest one, and what there is. */
function unknown(what, word, choices) {
    const guess = nearest(word, choices);
    const list = choices.slice(0, LISTED).join(', ') + (choices.length > LISTED ? ', ...' : '');
    return `unknown ${what} ${quoted(word)}.${guess ? ` Did you mean "${guess}"?` : ''} Known: ${list}.`;
}


/***/ }),

/***/ 38527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ TRAITS),
/* harmony export */   bB: () => (/* binding */ TUNING_KEYS),
/* harmony export */   cL: () => (/* binding */ VENDORS),
/* harmony export */   ht: () => (/* binding */ variablesOf),
/* harmony export */   rI: () => (/* binding */ specOf)
/* harmony export */ });
/* harmony import */ var _domain_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52359);

/** Where the `default` provider looks for a key, in order, and the models that it then uses. */
const VENDORS = [
    {
        type: 'anthropic',
        key: 'ANTHROPIC_API_KEY',
        models: { cheap: 'claude-haiku-5-5', standard: 'claude-sonnet-5-6', deep: 'claude-opus-5-6' },
    },
    {
        type: 'openai',
        key: 'OPENAI_API_KEY',
        models: { cheap: 'gpt-6-luna', standard: 'gpt-6.2-sol', deep: 'gpt-6.3-astra' },
    },
    {
        type: 'gemini',
        key: 'GEMINI_API_KEY',
        models: {
            cheap: 'gemini-3.5-flash-lite',
            standard: 'gemini-4-hydrogen',
            deep: 'gemini-4-carbon',
        },
    },
];
/** Keys that change how a provider is paced and paid for, and not who answers. */
const TUNING_KEYS = ['timeout', 'concurrency', 'context-tokens', 'price'];
const MODEL_KEYS = ['type', 'model', 'base-url', 'api-key-env', ...TUNING_KEYS];
const http = (contextTokens, ...more) => ({
    takes: [...MODEL_KEYS, 'headers-env', ...more],
    needs: ['model'],
    contextTokens,
    caches: true,
});
const agent = {
    takes: [...MODEL_KEYS, 'env'],
    needs: [],
    contextTokens: 100_000,
    caches: true,
};
const TRAITS = {
    anthropic: http(200_000),
    openai: http(200_000),
    gemini: http(500_000),
    'openai-compatible': { ...http(128_000), needs: ['model', 'base-url'], caches: false },
    bedrock: http(200_000, 'region'),
    vertex: http(200_000, 'region', 'project'),
    azure: http(128_000),
    'claude-code': agent,
    codex: agent,
    copilot: { ...agent, caches: false },
    command: {
        takes: ['type', 'command', 'env', 'timeout', 'concurrency', 'context-tokens'],
        needs: ['command'],
        contextTokens: null,
        caches: false,
    },
};
const FREE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
/** An entry with no type is the built-in `default`: the first vendor whose key is set. */
function specOf(name, entry, tier, env) {
    const type = entry.type ?? VENDORS.find(({ key }) => env[key]?.trim())?.type;
    const paced = { name, timeout: entry.timeout ?? 600, concurrency: entry.concurrency ?? 8 };
    if (type === undefined)
        return { ...paced, type: 'none', contextTokens: null, price: null };
    const base = { ...paced, contextTokens: entry['context-tokens'] ?? TRAITS[type].contextTokens };
    if (type === 'command') {
        return { ...base, type, price: FREE, command: entry.command ?? [], env: entry.env ?? [] };
    }
    const reached = {
        ...base,
        price: entry.price ? priceOf(entry.price, TRAITS[type].caches) : null,
        baseUrl: entry['base-url'] ?? null,
        apiKeyEnv: entry['api-key-env'] ?? null,
    };
    if (isAgent(type))
        return { ...reached, type, model: entry.model ?? null, env: entry.env ?? [] };
    return {
        ...reached,
        type,
        model: entry.model ?? VENDORS.find((vendor) => vendor.type === type)?.models[tier] ?? '',
        headersEnv: entry['headers-env'] ?? {},
        region: entry.region ?? null,
        project: entry.project ?? null,
    };
}
const isAgent = (type) => _domain_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_TYPES */ .KQ.some((agentType) => agentType === type);
function priceOf(price, caches) {
    return {
        input: price.input,
        output: price.output,
        cacheRead: price['cache-read'] ?? (caches ? price.input / 10 : price.input),
        cacheWrite: price['cache-write'] ?? (caches ? price.input * 1.25 : price.input),
    };
}
/** The environment variables that an entry names, any of which may hold a secret. */
const variablesOf = (entry) => [
    ...(entry['api-key-env'] ? [entry['api-key-env']] : []),
    ...Object.values(entry['headers-env'] ?? {}),
    ...(entry.env ?? []),
];


/***/ }),

/***/ 16533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ fileRef),
/* harmony export */   Ou: () => (/* binding */ providersOf),
/* harmony export */   kB: () => (/* binding */ promptRef),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   rO: () => (/* binding */ withDefaults)
/* harmony export */ });
/* harmony import */ var _builtin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50546);
/* harmony import */ var _definition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43060);
/* harmony import */ var _lenses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28573);



/** A reviewer with everything filled in that it left to the defaults. */
function withDefaults(name, entry) {
    const lens = _lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .LENSES */ .rZ.includes(name) ? name : _lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .GENERAL_LENS */ .Gi;
    return { provider: _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_PROVIDER */ .Gr, prompt: _lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILTIN */ .sD + lens, required: true, ...entry };
}
/** The providers that a reviewer may ask. */
function providersOf(entry) {
    if ((0,_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(entry) !== 'provider')
        return [];
    return [entry.provider ?? _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_PROVIDER */ .Gr, ...(entry.fallback ? [entry.fallback] : [])];
}
const fileRef = (path) => ({ path: path.replace(/^\.?\//, '') });
const promptRef = (prompt) => prompt.startsWith(_lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILTIN */ .sD) ? { builtin: prompt.slice(_lenses_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILTIN */ .sD.length) } : fileRef(prompt);
/** Who sits on a panel. Where a built-in panel seats a lens by signals, they become its own. */
function membersOf(definition, panelName) {
    const { panels, reviewers, always } = definition;
    const panel = panels.get(panelName);
    // A built-in name that was given to another kind of reviewer is a new reviewer.
    const isBuiltIn = (name) => {
        const original = _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILT_IN */ .$A.reviewers.get(name);
        return original !== undefined && (0,_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(original) === (0,_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(reviewers.get(name) ?? {});
    };
    let names = panel?.reviewers ?? [];
    if (panels === _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILT_IN */ .$A.panels) {
        const joining = panelName === _builtin_js__WEBPACK_IMPORTED_MODULE_0__/* .OFFLINE */ .GS ? [] : [...reviewers.keys()];
        names = [...names.filter(isBuiltIn), ...joining.filter((name) => !isBuiltIn(name))];
    }
    return new Map([...names, ...always].map((name) => {
        const entry = reviewers.get(name) ?? {};
        const signals = panel?.gates?.get(name);
        const gated = signals && isBuiltIn(name) && !entry.paths && !always.includes(name);
        return [name, gated ? { signals, ...entry } : entry];
    }));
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

/***/ 13358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mj: () => (/* binding */ DEFAULT_MANIFEST),
  ZG: () => (/* binding */ manifestAt),
  o3: () => (/* binding */ manifestOfBase),
  kF: () => (/* binding */ manifestOnDisk),
  oe: () => (/* binding */ readManifestFile),
  bX: () => (/* binding */ readParent)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
// EXTERNAL MODULE: ./src/manifest/problems.ts
var problems = __webpack_require__(81905);
;// CONCATENATED MODULE: ./src/manifest/extends.ts


/** Reads the `extends` input: `owner/repo[/path][@ref]`. */
function parseExtends(input) {
    const [location = '', ...afterAt] = input.trim().split('@');
    const [owner = '', name = '', ...folders] = location.split('/');
    const ref = afterAt.length > 0 ? afterAt.join('@') : null;
    const sound = /^[\w-]+$/.test(owner) &&
        /^[\w.-]+$/.test(name) &&
        [name, ...folders].every((part) => !/^\.{0,2}$|[\\\p{Cc}]/u.test(part)) &&
        (ref === null || !/^$|\.\.|[\s~^:?*[\\\p{Cc}]/u.test(ref));
    if (!sound) {
        throw new errors/* CouldNotRun */.o(`The "extends" input ${(0,problems/* quoted */.TL)(input)} is not of the form owner/repo[/path][@ref], such as acme/.github/rollcall.yml@main.`);
    }
    return { repository: `${owner}/${name}`, path: folders.join('/') || '.github/rollcall.yml', ref };
}

// EXTERNAL MODULE: ./src/manifest/load.ts
var load = __webpack_require__(30521);
;// CONCATENATED MODULE: ./src/pipeline/manifest.ts






const DEFAULT_MANIFEST = '.github/rollcall.yml';
/** Only the default path may be missing: a path that someone typed and got wrong must not pass. */
function manifestAt(path, origin, read, parent) {
    const clean = path.replace(/^\.?\//, '');
    return (0,load/* loadManifest */.e)({ path: clean, read, origin, required: clean !== DEFAULT_MANIFEST, parent });
}
const manifestOfBase = (range, path, parent) => manifestAt(path, range.base.slice(0, 7), (name) => range.trees.base.read(name), parent);
function manifestOnDisk(cwd, path, parent) {
    const read = (name) => readManifestFile((0,external_node_path_.resolve)(cwd, name));
    return (0,load/* loadManifest */.e)({ path, read, origin: '', required: true, parent });
}
async function readManifestFile(path) {
    const found = await (0,promises_.stat)(path).catch(() => null);
    if (!found?.isFile())
        return null;
    if (found.size > limits/* LIMITS */.b.manifestBytes) {
        throw new errors/* CouldNotRun */.o(`${path} is over the ${limits/* LIMITS */.b.manifestBytes / 1024} KB limit for a manifest. Move long prompts into files.`);
    }
    return (0,promises_.readFile)(path).catch((cause) => {
        throw new errors/* CouldNotRun */.o(`Cannot read the manifest: ${(0,errors/* messageOf */.b)(cause)}. Check its permissions.`);
    });
}
/** An organisation's manifest. One that cannot be read stops the run: less review is no fallback. */
async function readParent(github, input) {
    if (input === null)
        return null;
    const { repository, path, ref } = parseExtends(input);
    for (const name of (0,load/* spellingsOf */.H)(path)) {
        const file = await github.file(repository, name, ref);
        if (file)
            return { bytes: file.bytes, source: `${repository}/${name}@${file.commit}` };
    }
    throw new errors/* CouldNotRun */.o(`Cannot read the manifest that "extends" names: there is no ${path} in ${repository}` +
        `${ref === null ? '' : ` at ${ref}`} that this token can see. Correct the name; ` +
        'for a private repository, set ROLLCALL_APP_ID and ROLLCALL_APP_PRIVATE_KEY.');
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
