export const id = 3938;
export const ids = [3938];
export const modules = {

/***/ 43938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ openAccess)
});

// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/github/failure.ts
var github_failure = __webpack_require__(28881);
;// CONCATENATED MODULE: ./src/github/hosts.ts

/** A host that is not given follows from one that is, so a token never strays to github.com. */
function hostsOf(env) {
    const givenApi = address(env, 'GITHUB_API_URL');
    const server = address(env, 'GITHUB_SERVER_URL') ?? (givenApi ? serverOf(givenApi) : 'https://github.com');
    const api = givenApi ?? apiOf(server);
    const graphql = address(env, 'GITHUB_GRAPHQL_URL') ?? `${api.replace(/\/v3$/, '')}/graphql`;
    return { server, api, graphql };
}
function address(env, name) {
    const value = env[name]?.trim();
    if (!value)
        return null;
    if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
        throw new errors/* CouldNotRun */.o(`${name} is not an http or https address. Correct or unset it.`);
    }
    const { origin, pathname } = new URL(value);
    return [origin, ...pathname.split('/').filter(Boolean)].join('/');
}
const serverOf = (api) => api.endsWith('/api/v3') ? api.slice(0, -'/api/v3'.length) : api.replace('//api.', '//');
const apiOf = (server) => /(\/\/github|\.ghe)\.com$/.test(server) ? server.replace('//', '//api.') : `${server}/api/v3`;
function splitRepository(repository) {
    const [, owner, repo] = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
    if (!owner || !repo) {
        throw new errors/* CouldNotRun */.o(`${JSON.stringify(repository)} is no repository. Write it as owner/name.`);
    }
    return { owner, repo };
}

;// CONCATENATED MODULE: ./src/github/api.ts


/** Requests about one repository, under the credential for it. */
class Api {
    log;
    name;
    #connection;
    #credential;
    constructor(connection, repository, credential) {
        this.log = connection.log;
        this.name = splitRepository(repository);
        this.#connection = connection;
        this.#credential = credential;
    }
    /** The route is relative to the repository: `GET /pulls/{number}`. */
    rest(call) {
        const route = call.route.replace(' ', ' /repos/{owner}/{repo}').replace(/\/$/, '');
        return this.root({ ...call, route, params: { ...this.name, ...call.params } });
    }
    root(call) {
        return this.#connection.send(call, this.#credential);
    }
    graphql({ query, params, read, ...call }) {
        return this.root({
            ...call,
            route: `POST ${this.#connection.graphqlUrl}`,
            params: { query, variables: params ?? {} },
            read: (reply) => read(reply.data, false),
        });
    }
    /** The items up to the first page that fails. */
    async pages(call) {
        const items = [];
        // `Link` says only whether to go on: its address could take the token to another host.
        for (let page = 1;; page++) {
            const outcome = await this.rest({
                ...call,
                params: { ...call.params, per_page: 100, page },
                read: (data, more) => ({ found: call.read(data, more), more }),
            });
            if (!outcome.ok)
                return { items, failure: outcome };
            for (const item of outcome.value.found)
                items.push(item);
            if (!outcome.value.more || call.enough?.(items))
                return { items, failure: null };
        }
    }
    async list(call) {
        const { items, failure } = await this.pages(call);
        return (0,github_failure/* must */.sb)(failure ?? { ok: true, value: items });
    }
}

// EXTERNAL MODULE: ./src/domain/once.ts
var once = __webpack_require__(45079);
;// CONCATENATED MODULE: ./src/github/remember.ts
/** Like `once`, but a failure is not kept: the next caller tries again. */
function remember(make) {
    let made = null;
    return () => (made ??= make().catch((error) => {
        made = null;
        throw error;
    }));
}

// EXTERNAL MODULE: ./src/github/wire.ts
var wire = __webpack_require__(4054);
;// CONCATENATED MODULE: ./src/github/app.ts






/** A token is handed to git too, so it has to outlast a slow fetch. */
const RENEW_BEFORE_MS = 10 * 60_000;
/** The GitHub App that the environment names, or null if it names none. */
function appFrom({ env, home, send, addSecret }) {
    const signer = signerFrom(env, addSecret);
    if (!signer)
        return null;
    const ask = async (call) => {
        const outcome = await send({ ...call, needs: 'metadata: read' }, signer);
        if (!outcome.ok && outcome.kind === 'unauthorised') {
            throw new errors/* CouldNotRun */.o(`GitHub does not accept the App's credentials (${outcome.detail}). Check that ` +
                "ROLLCALL_APP_PRIVATE_KEY is a current key of ROLLCALL_APP_ID, and this machine's clock.");
        }
        return outcome;
    };
    const findInstallation = async (repository) => {
        const outcome = await ask({
            doing: `find the App's installation on ${repository}`,
            route: 'GET /repos/{owner}/{repo}/installation',
            params: splitRepository(repository),
            read: (data) => ({
                id: data.id,
                slug: (0,wire/* text */.Qq)(data.app_slug),
                repository,
            }),
        });
        return (0,github_failure.or)(outcome, ['missing'], null);
    };
    const homeInstallation = remember(async () => {
        const installation = await findInstallation(home);
        if (installation)
            return installation;
        throw new errors/* CouldNotRun */.o(`The App is not installed on ${home}. Install it there, or unset ROLLCALL_APP_ID and ` +
            'ROLLCALL_APP_PRIVATE_KEY.');
    });
    const credential = (installation) => renewing(async () => {
        const { id, repository } = await installation();
        const outcome = await ask({
            doing: `get the App's token for ${repository}`,
            route: 'POST /app/installations/{id}/access_tokens',
            params: { id, repositories: [splitRepository(repository).repo] },
            read: (data) => ({
                token: (0,wire/* text */.Qq)(data.token),
                expires: Date.parse(data.expires_at),
            }),
        });
        const issued = (0,github_failure/* must */.sb)(outcome);
        addSecret(issued.token);
        return issued;
    });
    const homeCredential = credential(homeInstallation);
    const others = new Map();
    return {
        login: async () => `${(await homeInstallation()).slug}[bot]`,
        credentialFor(repository) {
            if ((0,wire/* sameName */.q)(repository, home))
                return homeCredential;
            // Where the App is not installed, the token for home can still read a public repository.
            const installation = async () => (await findInstallation(repository)) ?? homeInstallation();
            const known = others.get(repository) ?? credential(remember(installation));
            others.set(repository, known);
            return known;
        },
    };
}
/** Signs the JWTs with which the App itself speaks. */
function signerFrom(env, addSecret) {
    const appId = env.ROLLCALL_APP_ID?.trim();
    const given = env.ROLLCALL_APP_PRIVATE_KEY?.trim() ?? '';
    const privateKey = given.replace(/(\\r)?\\n|\r\n/g, '\n').trim();
    // Its lines as well: output is often masked one line at a time.
    const lines = privateKey.split('\n').filter((line) => /^[\w+/=]{16,}$/.test(line));
    for (const secret of new Set([given, privateKey, ...lines]))
        if (secret)
            addSecret(secret);
    if (!appId && !privateKey)
        return null;
    if (!appId || !privateKey) {
        const [present, absent] = appId ? ['ID', 'PRIVATE_KEY'] : ['PRIVATE_KEY', 'ID'];
        throw new errors/* CouldNotRun */.o(`ROLLCALL_APP_${present} is set but ROLLCALL_APP_${absent} is not. ` +
            'Set both to act as a GitHub App, or neither.');
    }
    const auth = (0,once/* once */.O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(7544), __webpack_require__.e(6479)]).then(__webpack_require__.bind(__webpack_require__, 76479))).createAppAuth({ appId, privateKey }));
    return {
        async token() {
            const sign = await auth();
            const { token } = await sign({ type: 'app' }).catch(() => {
                // The cause is left out because it can quote the key.
                throw new errors/* CouldNotRun */.o('ROLLCALL_APP_PRIVATE_KEY is not an RSA private key. Set it to the whole .pem file ' +
                    "from the App's settings, with its BEGIN and END lines.");
            });
            addSecret(token);
            return token;
        },
    };
}
function renewing(issue) {
    const fresh = () => remember(async () => {
        const { token, expires } = await issue();
        return { token, renewAt: expires - Math.min(RENEW_BEFORE_MS, (expires - Date.now()) / 2) };
    });
    let current = fresh();
    // Requests that overlap share one renewal.
    async function replaceIf(spent) {
        const seen = current;
        if (spent(await seen()) && current === seen)
            current = fresh();
    }
    return {
        async token() {
            await replaceIf(({ renewAt }) => Date.now() >= renewAt);
            return (await current()).token;
        },
        async discard(rejected) {
            await replaceIf(({ token }) => token === rejected);
            return true;
        },
    };
}

// EXTERNAL MODULE: ./src/github/identity.ts
var identity = __webpack_require__(77369);
// EXTERNAL MODULE: ./src/system/network.ts
var network = __webpack_require__(76523);
// EXTERNAL MODULE: ./src/github/patience.ts
var github_patience = __webpack_require__(95412);
;// CONCATENATED MODULE: ./src/github/transport.ts





/** Every request goes through here: deadline, retries, rate limits, and failures as values. */
function createTransport(apiUrl, { env, log, brief }) {
    const requester = (0,once/* once */.O)(async () => brief && (0,network/* connectsDirectly */.kL)(env)
        ? (await __webpack_require__.e(/* import() */ 2947).then(__webpack_require__.bind(__webpack_require__, 42947))).bareRequester(apiUrl)
        : (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(7544), __webpack_require__.e(1352), __webpack_require__.e(6702)]).then(__webpack_require__.bind(__webpack_require__, 6702))).octokitRequester(env, apiUrl));
    async function attempt(call, token, policy) {
        const fail = (cause) => (0,github_failure/* failureOf */.g5)(call, { ...cause, detail: cause.detail.replaceAll(token, '***') });
        const unusable = (detail) => fail({ kind: 'transient', waitSeconds: 0, detail });
        const request = await requester();
        let reply;
        try {
            reply = await request(call.route, {
                ...call.params,
                headers: { authorization: authorization(token), 'x-github-api-version': '2022-11-28' },
                request: policy,
            });
        }
        catch (error) {
            return unusable((0,errors/* messageOf */.b)(error));
        }
        if (reply.status >= 300 || (0,github_failure/* errorsOf */.Bp)(reply.data).length > 0)
            return fail((0,github_failure/* classify */.L8)(reply));
        // An error page or half a document arrives as a string, under a 200.
        if (typeof reply.data !== 'object' || reply.data === null)
            return unusable('not JSON');
        try {
            const more = String(reply.headers.link).includes('rel="next"');
            return { ok: true, value: call.read(reply.data, more) };
        }
        catch {
            return unusable('unexpected JSON');
        }
    }
    return async (call, credential) => {
        const patience = new github_patience/* Patience */.i(call.persistence ?? 'full', log);
        // The plugin waits out the limits that it knows by their wording; the loop, any others.
        const policy = { grantWait: (seconds) => patience.grantWait(seconds) };
        let renewed = false;
        for (;;) {
            const token = await credential.token();
            const outcome = await attempt(call, token, policy);
            if (outcome.ok)
                return outcome;
            if (outcome.kind === 'unauthorised' && !renewed && (await credential.discard?.(token))) {
                renewed = true;
            }
            else if (!(await patience.outlasts(outcome))) {
                return outcome;
            }
        }
    };
}
// An App's JWT has three parts, and only `bearer` will do for it.
const authorization = (token) => `${token.split('.').length === 3 ? 'bearer' : 'token'} ${token}`;

;// CONCATENATED MODULE: ./src/github/access.ts







/** Settles where GitHub is and who we are to it. It makes no request. */
function openAccess(options) {
    const { env, token, repository, addSecret, log } = options;
    const hosts = hostsOf(env);
    const send = createTransport(hosts.api, options);
    const app = appFrom({ env, home: repository, send, addSecret });
    const fixed = fixedToken(token?.trim() ?? '', addSecret);
    const credentialFor = (name) => app?.credentialFor(name) ?? fixed;
    const apiFor = (name) => new Api({ send, graphqlUrl: hosts.graphql, log }, name, credentialFor(name));
    const api = apiFor(repository);
    return {
        serverUrl: hosts.server,
        api,
        apiFor,
        token: () => credentialFor(repository).token(),
        login: app?.login ?? remember(() => (0,identity/* loginOfToken */.g3)(api)),
    };
}
function fixedToken(token, addSecret) {
    if (token)
        addSecret(token);
    const problem = token
        ? 'The GitHub token holds a blank or a character that no token has. Copy it again.'
        : 'There is no GitHub token. Set GITHUB_TOKEN, or the `github-token` input of the action.';
    return {
        token: () => /^[!-~]+$/.test(token) ? Promise.resolve(token) : Promise.reject(new errors/* CouldNotRun */.o(problem)),
    };
}


/***/ }),

/***/ 28881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bp: () => (/* binding */ errorsOf),
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   or: () => (/* binding */ or),
/* harmony export */   sb: () => (/* binding */ must)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

function must(outcome) {
    if (!outcome.ok)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CouldNotRun */ .o(outcome.message);
    return outcome.value;
}
/** Like `must`, but the kinds of failure named are an answer: `fallback`. */
function or(outcome, kinds, fallback) {
    return !outcome.ok && kinds.includes(outcome.kind) ? fallback : must(outcome);
}
const BY_STATUS = new Map([
    [401, 'unauthorised'],
    [403, 'forbidden'],
    [404, 'missing'],
    [408, 'transient'],
    [410, 'missing'],
    [429, 'limited'],
]);
const BY_GRAPHQL_TYPE = new Map([
    ['RATE_LIMITED', 'limited'],
    ['FORBIDDEN', 'forbidden'],
    ['INSUFFICIENT_SCOPES', 'forbidden'],
    ['NOT_FOUND', 'missing'],
    ['UNPROCESSABLE', 'invalid'],
]);
const field = (data, name) => typeof data === 'object' && data !== null ? Reflect.get(data, name) : undefined;
/** `errors` holds strings on some routes and objects on others, and can be missing. */
function errorsOf(data) {
    const errors = field(data, 'errors');
    return Array.isArray(errors) ? errors : [];
}
/** Sorts a reply that is no success: an error status, or GraphQL's `errors` under a 200. */
function classify({ status, headers, data }) {
    const errors = errorsOf(data);
    const said = [data, ...errors]
        .map((item) => (item !== data && typeof item === 'string' ? item : field(item, 'message')))
        .filter((text) => typeof text === 'string' && text !== '')
        .join(': ');
    const spent = headers['x-ratelimit-remaining'] === '0';
    const limited = status === 403 && (spent || 'retry-after' in headers || /rate limit/i.test(said));
    const kind = limited
        ? 'limited'
        : status < 300
            ? (BY_GRAPHQL_TYPE.get(field(errors[0], 'type')) ?? 'transient')
            : (BY_STATUS.get(status) ?? (status >= 500 ? 'transient' : 'invalid'));
    const untilReset = Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1;
    const waits = [Number(headers['retry-after']), spent ? untilReset : NaN];
    const waitSeconds = kind === 'limited' ? Math.max(waits.find(Number.isFinite) ?? 60, 0) : 0;
    return { kind, waitSeconds, detail: said ? `HTTP ${status}, ${said}` : `HTTP ${status}` };
}
function failureOf({ doing, needs }, cause) {
    const detail = cause.detail.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 300);
    const remedies = {
        transient: 'GitHub gave no usable reply. Run again once it can be reached and is working.',
        limited: `GitHub's rate limit is reached. Run again in ${duration(cause.waitSeconds)}.`,
        unauthorised: `The token is wrong or has expired. Supply a valid one with \`${needs}\`.`,
        forbidden: `Grant \`${needs}\` in the workflow's \`permissions\`, or to the App or token in use.`,
        missing: `Check that it exists, and that the token has \`${needs}\` for that repository.`,
        invalid: 'GitHub refused the request as it stands.',
    };
    const message = `Could not ${doing} (${detail}). ${remedies[cause.kind]}`;
    return { ...cause, ok: false, detail, message };
}
const duration = (seconds) => seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute';


/***/ }),

/***/ 77369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g3: () => (/* binding */ loginOfToken),
/* harmony export */   kG: () => (/* binding */ ownership),
/* harmony export */   rZ: () => (/* binding */ isMarked)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10241);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28881);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4054);



const ACTIONS_BOT = 'github-actions[bot]';
/** Every body that Rollcall writes holds this. */
const MARK = '<!-- rollcall:';
/** A summary that has lost its mark still opens with this. */
const HEADING = '## Rollcall: ';
const isMarked = (body) => body.includes(MARK) || body.startsWith(HEADING);
function ownership(login, trustActionsBot) {
    return async ({ author, body }) => {
        if (!isMarked(body))
            return false;
        if (trustActionsBot && author === ACTIONS_BOT)
            return true;
        const own = await login();
        if (typeof own === 'string')
            return (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .sameName */ .q)(author, own);
        // Nearly every such token is a workflow's. Another bot's summary is a reason not to guess.
        if (author.endsWith('[bot]') && author !== ACTIONS_BOT)
            throw own;
        return author === ACTIONS_BOT;
    };
}
/** An error stands for an installation's token whose name GraphQL failed to give. */
async function loginOfToken(api) {
    const purpose = { doing: 'find out whose token this is', needs: 'metadata: read' };
    const refusals = ['forbidden', 'missing'];
    const user = await api.root({
        ...purpose,
        route: 'GET /user',
        read: (data) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(data.login),
    });
    const person = (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__.or)(user, refusals, null);
    if (person !== null)
        return person;
    try {
        const viewer = await api.graphql({
            ...purpose,
            query: 'query { viewer { login } }',
            read: (data) => (0,_wire_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(data.viewer.login),
        });
        const bot = (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__.or)(viewer, refusals, ACTIONS_BOT);
        // GraphQL may leave the suffix off, and without it the name could be a person's.
        return bot.endsWith('[bot]') ? bot : `${bot}[bot]`;
    }
    catch (error) {
        if (error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CouldNotRun */ .o)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 95412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Patience)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const BOUNDS = {
    full: { retries: 3, limitSeconds: 120 },
    /** A courtesy must not hold up the verdict. */
    brief: { retries: 1, limitSeconds: 5 },
    /** For a write that must not be repeated blindly. */
    none: { retries: 0, limitSeconds: 0 },
};
const FIRST_PAUSE_MS = 250;
/** How long one operation may go on trying. */
class Patience {
    #log;
    #retries;
    #limitSeconds;
    #used = 0;
    constructor(persistence, log) {
        this.#log = log;
        this.#retries = BOUNDS[persistence].retries;
        this.#limitSeconds = BOUNDS[persistence].limitSeconds;
    }
    /** Whether a rate limit may be waited out. The caller does the waiting. */
    grantWait(seconds) {
        if (this.#used >= this.#retries || seconds > this.#limitSeconds)
            return false;
        this.#used += 1;
        this.#limitSeconds -= seconds;
        this.#log(`GitHub's rate limit is reached; waiting ${seconds} s.`);
        return true;
    }
    /** Waits as the failure demands and says true, or says at once that it is time to give up. */
    async outlasts({ kind, waitSeconds }) {
        if (kind === 'limited' && this.grantWait(waitSeconds)) {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitSeconds * 1000);
            return true;
        }
        if (kind !== 'transient' || this.#used >= this.#retries)
            return false;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(FIRST_PAUSE_MS * 2 ** this.#used++);
        return true;
    }
}


/***/ }),

/***/ 4054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   rM: () => (/* binding */ authorOf)
/* harmony export */ });
// What several of GitHub's replies have in common.
function authorOf(user) {
    const author = user?.login ?? 'ghost';
    return { author, bot: user?.type === 'Bot' || author.endsWith('[bot]') };
}
/** Inside a `read`: a field that the rest of the run rests on must really be there. */
function text(value) {
    if (typeof value !== 'string')
        throw new TypeError('Expected a string.');
    return value;
}
const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();


/***/ })

};
