export const id = 4746;
export const ids = [4746];
export const modules = {

/***/ 96898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   handle: () => (/* binding */ handle)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _domain_pull_reference_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98049);
/* harmony import */ var _domain_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89365);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29134);




const SKIPPED = { verdict: 'skipped' };
async function handle(trigger, surroundings) {
    const step = (0,_step_js__WEBPACK_IMPORTED_MODULE_0__.connectStep)(surroundings);
    switch (trigger.kind) {
        case 'settle':
            return settle(step);
        case 'merge-group':
            return copyToQueue(trigger, step);
        case 'comment':
            return (await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(7661), __webpack_require__.e(5425), __webpack_require__.e(8989), __webpack_require__.e(637), __webpack_require__.e(2499), __webpack_require__.e(6419), __webpack_require__.e(417)]).then(__webpack_require__.bind(__webpack_require__, 26552))).onComment(trigger, step);
        case 'review': {
            const { number, head, sender, needsWriter, retargeted } = trigger;
            if (needsWriter && !(sender && (0,_domain_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .j)(await step.github.role(sender), 'write'))) {
                step.runner.notice('Only someone with write access can ask for a review.');
                return SKIPPED;
            }
            const { runReview } = await Promise.all(/* import() */[__webpack_require__.e(2994), __webpack_require__.e(1260), __webpack_require__.e(7661), __webpack_require__.e(5425), __webpack_require__.e(8989), __webpack_require__.e(637), __webpack_require__.e(2499), __webpack_require__.e(6419), __webpack_require__.e(553)]).then(__webpack_require__.bind(__webpack_require__, 71856));
            const pull = head === null ? await step.github.pull(number) : number;
            if (typeof pull !== 'number')
                (0,_domain_pull_reference_js__WEBPACK_IMPORTED_MODULE_2__/* .assertOpen */ .j)(pull);
            return runReview({ pull, head, retargeted, requestedBy: sender }, step);
        }
    }
}
/** The last job of a workflow whose first job set `pending`. */
async function settle({ inputs, gateOn, runner }) {
    if (inputs.head === null)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o('"stage: settle" needs the "head" input.');
    if (await gateOn(inputs.head).close({ owed: false }))
        runner.warn('No verdict was delivered, so the status is now "error".');
    return SKIPPED;
}
async function copyToQueue({ commit, number }, { github, gateOn, runner }) {
    const queued = gateOn(commit);
    try {
        if (number === null)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o("The merge queue's branch names no pull request.");
        const status = await gateOn((await github.pull(number)).head).look();
        const description = status?.state === 'success'
            ? status.description
            : `#${number} has not passed: its status is ${status?.state ?? 'missing'}. Comment /review there.`;
        await queued.write({ state: status?.state === 'success' ? 'success' : 'error', description });
        runner.log(description);
        return SKIPPED;
    }
    catch (error) {
        // The queue would otherwise wait for this status until it times out.
        const description = 'Could not read the status of the pull request. Queue it again.';
        await queued.write({ state: 'error', description }).catch(() => undefined);
        throw error;
    }
}


/***/ }),

/***/ 29134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectStep: () => (/* binding */ connectStep)
/* harmony export */ });
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47293);
/* harmony import */ var _pipeline_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1255);


function connectStep(surroundings, { brief = false } = {}) {
    const { env, inputs, masker, runner } = surroundings;
    const log = (text) => {
        runner.log(text);
    };
    const connected = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_0__.connect)({
        env,
        token: inputs.token,
        repository: env.GITHUB_REPOSITORY ?? '',
        addSecret: (value) => {
            masker.add(value);
        },
        log,
        brief,
    });
    const github = inputs.post ? connected : withoutWrites(connected, log);
    const runUrl = `${github.serverUrl}/${github.repository}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`;
    const gateOn = (commit) => new _pipeline_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .Gate */ .i(github, commit, inputs.statusContext, runUrl);
    return { ...surroundings, github, runUrl, gateOn };
}
const READS = [
    'token',
    'pull',
    'role',
    'compare',
    'patches',
    'file',
    'issue',
    'status',
    'ownReviews',
    'threads',
    'comments',
];
/** `post: false` is kept in one place, by naming what is allowed, so that no new write slips by. */
function withoutWrites(github, log) {
    return new Proxy(github, {
        get(target, name) {
            const member = Reflect.get(target, name);
            if (typeof member !== 'function' || READS.includes(name))
                return member;
            return (...given) => {
                if (name === 'reply')
                    log(`Not posted: ${String(given[1])}`);
                return Promise.resolve(false);
            };
        },
    });
}


/***/ }),

/***/ 89365:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ barred),
/* harmony export */   j: () => (/* binding */ atLeast)
/* harmony export */ });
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


/***/ }),

/***/ 1255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ overrideStatus),
/* harmony export */   i: () => (/* binding */ Gate)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_status_line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58509);


const OVERRIDDEN = /^Overridden by (\S+): ?(.*)$/s;
const UNFINISHED = 'Incomplete: the run ended before its verdict.';
const ASKED = / \(panel ([\w.+-]+)\)$/;
const WAIT_FOR_RIVAL = { times: 5, ms: 1000 };
const overrideStatus = ({ by, reason }) => ({
    state: 'success',
    description: `Overridden by ${by}: ${reason}`,
});
function overrideIn(status) {
    const [, by, reason] = (status?.state === 'success' && OVERRIDDEN.exec(status.description)) || [];
    return by === undefined ? null : { by, reason: reason ?? '' };
}
/** Until a run has posted, its status is the only trace of the panel that it was asked for. */
const panelsIn = (status) => (status?.state !== 'success' && ASKED.exec(status?.description ?? '')?.[1]?.split('+')) || [];
const runNumber = (url) => Number(/\/actions\/runs\/(\d+)/.exec(url ?? '')?.[1]);
/**
 * The required status on one commit, as one run may touch it. GitHub has no compare-and-set, so
 * each write follows a read, and the run's address in `target_url` says whose status it is.
 */
class Gate {
    github;
    commit;
    context;
    runUrl;
    opened = false;
    /** This run has set `pending`, or tried to. */
    owed = false;
    seen = null;
    /** Asked for by this run, or by one on this commit that has no verdict yet. In lower case. */
    panels = new Set();
    constructor(github, commit, context, runUrl) {
        this.github = github;
        this.commit = commit;
        this.context = context;
        this.runUrl = runUrl;
    }
    get override() {
        return overrideIn(this.seen);
    }
    /** A later run has taken the status over, and will speak for this commit. */
    get overtaken() {
        const { seen } = this;
        const abandoned = seen?.description.startsWith(UNFINISHED) &&
            panelsIn(seen).every((name) => this.panels.has(name));
        return !abandoned && runNumber(seen?.targetUrl ?? null) > runNumber(this.runUrl);
    }
    get isOwnPending() {
        return this.seen?.state === 'pending' && this.seen.targetUrl === this.runUrl;
    }
    async look() {
        return (this.seen = await this.github.status(this.commit, this.context));
    }
    /** Takes on the panels that the last status read is still waiting for, and `more`. */
    inherit(...more) {
        for (const name of [...panelsIn(this.seen), ...more])
            this.panels.add(name.toLowerCase());
    }
    /** For a status that is no verdict. */
    writeUnfinished({ state, description }) {
        const note = this.panels.size > 0 ? ` (panel ${[...this.panels].join('+')})` : '';
        return this.write({ state, description: (0,_report_status_line_js__WEBPACK_IMPORTED_MODULE_1__/* .statusLine */ .B)(description, note.length) + note });
    }
    async write({ state, description }) {
        const status = { state, description: (0,_report_status_line_js__WEBPACK_IMPORTED_MODULE_1__/* .statusLine */ .B)(description), targetUrl: this.runUrl };
        await this.github.setStatus(this.commit, this.context, status);
        this.seen = status;
    }
    /** Sets `pending`, once. An override stays, unless the base has changed under it. */
    async open(retargeted, panels, onOwed) {
        if (this.opened)
            return;
        this.opened = true;
        if (!retargeted && overrideIn(await this.look()))
            return;
        this.owed = true;
        onOwed();
        this.inherit(...panels);
        await this.writeUnfinished({
            state: 'pending',
            description: 'A review of this commit is under way.',
        });
    }
    /** Two runs that post at the same moment would not see each other, so one lets the other go first. */
    async giveWay() {
        for (let times = WAIT_FOR_RIVAL.times;; times--) {
            const status = await this.look();
            if (status?.state !== 'pending' || this.isOwnPending || times === 0)
                return;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(WAIT_FOR_RIVAL.ms);
        }
    }
    /** Writes a verdict. A later run's status stands, unless this run has a blocker or a stronger panel. */
    async settle(outcome, outranks) {
        const wasFailure = this.seen?.state === 'failure';
        const now = await this.look();
        if (this.override)
            return;
        // A run that never opened the gate leaves a pending status to the run that did.
        if (!this.opened && now?.state === 'pending')
            return;
        const blocks = outcome.state === 'failure';
        // That failure came after this run last read the pull request, so its blocker is unknown here.
        if (now?.state === 'failure' && !wasFailure && !blocks)
            return;
        const insists = blocks ? now?.state !== 'failure' : outranks && now?.state !== 'pending';
        if (!this.overtaken || insists)
            await this.write(outcome);
    }
    /** The run broke. */
    async fail(description) {
        await this.lookUnless(this.owed);
        if (this.override || this.overtaken)
            return;
        this.inherit();
        await this.writeUnfinished({ state: 'error', description });
    }
    /** After the run, however it ended: only its own `pending` is touched. */
    async close({ owed }) {
        if ((await this.lookUnless(owed)) && !this.isOwnPending)
            return false;
        this.inherit();
        const description = `${UNFINISHED} Comment /review to try again.`;
        await this.writeUnfinished({ state: 'error', description });
        return true;
    }
    /** Only a run that owes a `pending` writes without reading: any other could erase an override. */
    async lookUnless(owed) {
        try {
            await this.look();
            return true;
        }
        catch (error) {
            if (owed)
                return false;
            throw error;
        }
    }
}


/***/ }),

/***/ 62050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip)
/* harmony export */ });
/** At most `most` UTF-16 units. Call it before escaping, so that it cannot cut an escape. */
function clip(text, most) {
    if (text.length <= most)
        return text;
    return `${text.slice(0, Math.max(0, most - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 58509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ statusLine)
/* harmony export */ });
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62050);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);


const DESCRIPTION_CHARACTERS = 140;
/** Any text as GitHub takes it in a status: one short line with no 4-byte character. */
function statusLine(text, spare = 0) {
    const narrow = text.replace(/[\u{10000}-\u{10ffff}]/gu, '').replace(/\s+/g, ' ');
    return (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.terminalText)(narrow).trim(), Math.max(DESCRIPTION_CHARACTERS - spare, 1));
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
