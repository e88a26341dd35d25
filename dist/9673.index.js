export const id = 9673;
export const ids = [9673];
export const modules = {

/***/ 89673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect),
  $: () => (/* binding */ listReviewComments)
});

// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/lazy.ts
var lazy = __webpack_require__(52424);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/github/failure.ts


/** A request has failed. The message says what was being done, the cause and the remedy. */
class RequestFailed extends errors/* CouldNotRun */.o {
    kind;
    waitSeconds;
    /** What GitHub said, on one line. */
    detail;
    constructor({ doing, needs }, kind, said, 
    /** How long a rate limit lasts. */
    waitSeconds = 0) {
        const detail = said.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 300);
        const wait = waitSeconds > 60 ? `${Math.ceil(waitSeconds / 60)} minutes` : 'a minute';
        const remedies = {
            transient: 'GitHub gave no usable reply. Run again once it can be reached and is working.',
            limited: `GitHub's rate limit is reached. Run again in ${wait}.`,
            unauthorised: `The token is wrong or has expired. Supply a valid one with \`${needs}\`.`,
            forbidden: `Grant \`${needs}\` in the workflow's \`permissions\`, or to the App or token in use.`,
            missing: `Check that it exists, and that the token has \`${needs}\` for that repository.`,
            invalid: 'GitHub refused the request as it stands.',
        };
        super(`Could not ${doing} (${detail}). ${remedies[kind]}`);
        this.kind = kind;
        this.waitSeconds = waitSeconds;
        this.detail = detail;
    }
}
/** For `catch`: the failure of a request becomes a value, and any other error is thrown on. */
function asFailure(error) {
    if (error instanceof RequestFailed)
        return error;
    throw error;
}
/** For `catch`: these kinds of failure are an answer, null. */
const nullIf = (...kinds) => (error) => {
    if (kinds.includes(asFailure(error).kind))
        return null;
    throw error;
};
/** By HTTP status, or by the type of a GraphQL error. */
const KINDS = new Map([
    [401, 'unauthorised'],
    [403, 'forbidden'],
    [404, 'missing'],
    [408, 'transient'],
    [410, 'missing'],
    [429, 'limited'],
    ['RATE_LIMIT', 'limited'],
    ['RATE_LIMITED', 'limited'],
    ['FORBIDDEN', 'forbidden'],
    ['INSUFFICIENT_SCOPES', 'forbidden'],
    ['NOT_FOUND', 'missing'],
    ['UNPROCESSABLE', 'invalid'],
]);
const field = (data, name) => typeof data === 'object' && data !== null ? Reflect.get(data, name) : undefined;
/** Sorts an error status, or GraphQL's `errors` under a 200. Null for a success. */
function classify({ status, headers, data }) {
    // `errors` holds strings on some routes and objects on others, and can be missing.
    const errors = [field(data, 'errors') ?? []].flat();
    if (status < 300 && errors.length === 0)
        return null;
    const said = [field(data, 'message'), ...errors.map((each) => field(each, 'message') ?? each)]
        .filter((text) => typeof text === 'string' && text !== '')
        .join(': ');
    const spent = headers['x-ratelimit-remaining'] === '0';
    const limited = (status < 500 && /submitted too quickly|rate limit/i.test(said)) ||
        (status === 403 && (spent || 'retry-after' in headers));
    const kind = limited
        ? 'limited'
        : (KINDS.get(status < 300 ? field(errors[0], 'type') : status) ??
            (status < 300 || status >= 500 ? 'transient' : 'invalid'));
    const untilReset = Math.ceil(Number(headers['x-ratelimit-reset']) - Date.now() / 1000) + 1;
    const waits = [Number(headers['retry-after']), spent ? untilReset : NaN];
    const waitSeconds = kind === 'limited' ? Math.max(waits.find(Number.isFinite) ?? 60, 0) : 0;
    return { kind, waitSeconds, said: said ? `HTTP ${status}, ${said}` : `HTTP ${status}` };
}
const RETRIES = {
    full: { times: 3, limitSeconds: 120 },
    /** For what must not hold up the verdict. */
    few: { times: 1, limitSeconds: 5 },
    /** For a write that must not be repeated blindly. */
    none: { times: 0, limitSeconds: 0 },
};
const FIRST_PAUSE_MS = 250;
/** How often one operation may still be tried again, and how long it may wait for rate limits. */
class RetryBudget {
    log;
    #left;
    #pauseMs = FIRST_PAUSE_MS;
    constructor(retries, log) {
        this.log = log;
        this.#left = { ...RETRIES[retries] };
    }
    /** Whether a rate limit may be waited out. The caller does the waiting. */
    allowWait(seconds) {
        if (this.#left.times === 0 || seconds > this.#left.limitSeconds)
            return false;
        this.#left.times -= 1;
        this.#left.limitSeconds -= seconds;
        this.log(`GitHub's rate limit is reached; waiting ${seconds} s.`);
        return true;
    }
    /** Waits as the failure demands and says true, or says at once that it is time to give up. */
    async waitToRetry({ kind, waitSeconds }) {
        if (kind === 'limited' && this.allowWait(waitSeconds)) {
            await (0,promises_.setTimeout)(waitSeconds * 1000);
            return true;
        }
        if (kind !== 'transient' || this.#left.times === 0)
            return false;
        this.#left.times -= 1;
        await (0,promises_.setTimeout)(this.#pauseMs);
        this.#pauseMs *= 2;
        return true;
    }
}
/**
 * The pauses, in ms, before each look for what a failed write may have stored. GitHub goes on with
 * a request that it has given up answering, so the likelier that is, the longer we look.
 */
function pausesAfter({ kind, detail }) {
    if (kind === 'transient' || /internal error/i.test(detail))
        return [500, 1500, 5000, 8000, 15_000];
    return kind === 'invalid' ? [200, 400] : [0];
}

;// CONCATENATED MODULE: ./src/github/api.ts


/** Requests about one repository, with their retries. One that fails throws `RequestFailed`. */
class Api {
    connection;
    repository;
    credential;
    log;
    name;
    constructor(connection, repository, credential) {
        this.connection = connection;
        this.repository = repository;
        this.credential = credential;
        const [, owner, repo] = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
        if (!owner || !repo) {
            const name = JSON.stringify(repository);
            throw new errors/* CouldNotRun */.o(`${name} is no repository. Write it as owner/name.`);
        }
        this.name = { owner, repo };
        this.log = connection.log;
    }
    /** The route is relative to the repository: `GET /pulls/{number}`. */
    rest(call) {
        const route = call.route.replace(' ', ' /repos/{owner}/{repo}').replace(/\/$/, '');
        return this.root({ ...call, route, params: { ...this.name, ...call.params } });
    }
    graphql({ query, params, read, ...call }) {
        return this.root({
            ...call,
            route: `POST ${this.connection.graphqlUrl}`,
            params: { query, variables: params ?? {} },
            read: (reply) => read(reply.data, false),
        });
    }
    /** The items of a list. A page is asked for only when it is reached. */
    async *each(call) {
        // `Link` says only whether to go on: its address could take the token to another host.
        for (let page = 1;; page++) {
            const { items, more } = await this.rest({
                ...call,
                params: { ...call.params, per_page: 100, page },
                read: (data, more) => ({ items: call.read(data, more), more }),
            });
            yield* items;
            if (!more)
                return;
        }
    }
    async list(call, limit = Infinity) {
        const items = [];
        for await (const item of this.each(call))
            if (items.push(item) >= limit)
                break;
        return items;
    }
    /** For what only makes a pull request pleasant to read: a failure is logged, and gives false. */
    async courtesy(act) {
        try {
            return (await act()) !== false;
        }
        catch (error) {
            if (!(error instanceof errors/* CouldNotRun */.o))
                throw error;
            this.log(`Going on without it: ${error.message}`);
            return false;
        }
    }
    async root(call) {
        const budget = new RetryBudget(call.retries ?? 'full', this.log);
        let renewed = false;
        for (;;) {
            const token = await this.credential.token();
            const result = await this.attempt(call, token, budget).catch(asFailure);
            if (!(result instanceof RequestFailed))
                return result;
            if (result.kind === 'unauthorised' && !renewed && this.credential.discard) {
                await this.credential.discard(token);
                renewed = true;
            }
            else if (!(await budget.waitToRetry(result))) {
                throw result;
            }
        }
    }
    async attempt(call, token, budget) {
        const masked = (text) => text.replaceAll(token, '***');
        // An App's JWT has three parts, and only `bearer` will do for it.
        const authorization = `${token.split('.').length === 3 ? 'bearer' : 'token'} ${token}`;
        const reply = await this.connection
            .request(call.route, {
            ...call.params,
            headers: { authorization, 'x-github-api-version': '2022-11-28' },
            request: { allowWait: (seconds) => budget.allowWait(seconds) },
        })
            .catch((error) => {
            throw new RequestFailed(call, 'transient', masked((0,errors/* messageOf */.b)(error)));
        });
        const failed = classify(reply);
        if (failed)
            throw new RequestFailed(call, failed.kind, masked(failed.said), failed.waitSeconds);
        // An error page or half a document arrives as a string, under a 200.
        if (typeof reply.data !== 'object' || reply.data === null) {
            throw new RequestFailed(call, 'transient', 'not JSON');
        }
        try {
            return call.read(reply.data, String(reply.headers.link).includes('rel="next"'));
        }
        catch {
            throw new RequestFailed(call, 'transient', 'unexpected JSON');
        }
    }
}

;// CONCATENATED MODULE: ./src/github/wire.ts
// What several of GitHub's replies have in common.
function authorOf(user) {
    const author = user?.login ?? 'ghost';
    return { author, bot: user?.type === 'Bot' || author.endsWith('[bot]') };
}
/** Inside a `read`: a field that the rest of the run rests on must really be there. */
function wire_text(value) {
    if (typeof value !== 'string')
        throw new TypeError('Expected a string.');
    return value;
}
const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

;// CONCATENATED MODULE: ./src/github/app.ts





/** A token is handed to git too, so it has to outlast a slow fetch. */
const RENEW_BEFORE_MS = 10 * 60_000;
/** The GitHub App that the environment names, or null. `home` is the repository under review. */
function appFrom(env, home, connection, addSecret) {
    const signer = signerFrom(env, addSecret);
    if (!signer)
        return null;
    const findInstallation = (repository) => {
        const api = new Api(connection, repository, signer);
        return api
            .rest({
            doing: `find the App's installation on ${repository}`,
            needs: 'metadata: read',
            route: 'GET /installation',
            read: (data) => ({
                api,
                id: data.id,
                slug: wire_text(data.app_slug),
            }),
        })
            .catch(nullIf('missing'))
            .catch(appFailed);
    };
    const homeInstallation = (0,lazy/* remember */.kY)(async () => {
        const installation = await findInstallation(home);
        if (installation)
            return installation;
        throw new errors/* CouldNotRun */.o(`The App is not installed on ${home}. Install it there, or unset ROLLCALL_APP_ID and ` +
            'ROLLCALL_APP_PRIVATE_KEY.');
    });
    const credential = (installation) => renewing(async () => {
        const { api, id } = await installation();
        const issued = await api
            .root({
            doing: `get the App's token for ${api.repository}`,
            needs: 'metadata: read',
            route: 'POST /app/installations/{id}/access_tokens',
            params: { id, repositories: [api.name.repo] },
            read: (data) => ({
                token: wire_text(data.token),
                expires: Date.parse(data.expires_at),
            }),
        })
            .catch(appFailed);
        addSecret(issued.token);
        return issued;
    });
    const credentials = new Map([[home.toLowerCase(), credential(homeInstallation)]]);
    return {
        login: async () => `${(await homeInstallation()).slug}[bot]`,
        // Where the App is not installed, the token for home can still read a public repository.
        credentialFor: (repository) => (0,lazy/* cached */.PO)(credentials, repository.toLowerCase(), () => credential((0,lazy/* remember */.kY)(async () => (await findInstallation(repository)) ?? homeInstallation()))),
    };
}
/** Not a `RequestFailed`: the request that needed the token must not take it for its own answer. */
function appFailed(error) {
    const { kind, detail, message } = asFailure(error);
    if (kind !== 'unauthorised')
        throw new errors/* CouldNotRun */.o(message);
    throw new errors/* CouldNotRun */.o(`GitHub does not accept the App's credentials (${detail}). Check that ` +
        "ROLLCALL_APP_PRIVATE_KEY is a current key of ROLLCALL_APP_ID, and this machine's clock.");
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
    const auth = (0,lazy/* once */.Oo)(async () => (await Promise.all(/* import() */[__webpack_require__.e(7561), __webpack_require__.e(6479)]).then(__webpack_require__.bind(__webpack_require__, 76479))).createAppAuth({ appId, privateKey }));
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
    const fresh = () => (0,lazy/* remember */.kY)(async () => {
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
        discard: (rejected) => replaceIf(({ token }) => token === rejected),
    };
}

;// CONCATENATED MODULE: ./src/github/access.ts






const ACTIONS_BOT = 'github-actions[bot]';
/** Every body that Rollcall writes holds the mark. A summary that has lost it keeps its heading. */
const isMarked = (body) => body.includes('<!-- rollcall:') || body.startsWith('## Rollcall: ');
/** Makes no request, and loads neither Octokit nor the App's library, until one is needed. */
function openAccess(options) {
    const { env, repository, addSecret, log } = options;
    const hosts = hostsOf(env);
    const octokit = (0,lazy/* once */.Oo)(async () => (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(7561), __webpack_require__.e(1352), __webpack_require__.e(6702)]).then(__webpack_require__.bind(__webpack_require__, 6702))).createRequest(env, hosts.api));
    const connection = {
        request: async (route, params) => (await octokit())(route, params),
        graphqlUrl: hosts.graphql,
        log,
    };
    const app = appFrom(env, repository, connection, addSecret);
    const fixed = fixedToken(options.token?.trim() ?? '', addSecret);
    const credentialFor = (name) => app?.credentialFor(name) ?? fixed;
    const apiFor = (name) => new Api(connection, name, credentialFor(name));
    const api = apiFor(repository);
    let login = app?.login ?? (0,lazy/* remember */.kY)(() => loginOfToken(api));
    /** The author of a review that we have just posted is who we are, and GitHub need not be asked. */
    const postedAs = (author) => {
        login = () => Promise.resolve(author);
    };
    const isOwn = async ({ author, body }) => {
        if (!isMarked(body))
            return false;
        if (options.trustActionsBot && author === ACTIONS_BOT)
            return true;
        const own = await login();
        if (typeof own === 'string')
            return sameName(author, own);
        // Nearly every such token is a workflow's. Another bot's summary is a reason not to guess.
        if (author.endsWith('[bot]') && author !== ACTIONS_BOT)
            throw own;
        return author === ACTIONS_BOT;
    };
    const token = () => credentialFor(repository).token();
    return { serverUrl: hosts.server, api, apiFor, token, isOwn, postedAs };
}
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
/** An error stands for an installation's token whose name GraphQL failed to give. */
async function loginOfToken(api) {
    const purpose = { doing: 'find out whose token this is', needs: 'metadata: read' };
    const refused = nullIf('forbidden', 'missing');
    const person = await api
        .root({ ...purpose, route: 'GET /user', read: (user) => wire_text(user.login) })
        .catch(refused);
    if (person !== null)
        return person;
    return api
        .graphql({
        ...purpose,
        query: 'query { viewer { login } }',
        // GraphQL may leave the suffix off, and without it the name could be a person's.
        read: (data) => wire_text(data.viewer.login).replace(/(\[bot\])?$/, '[bot]'),
    })
        .catch(refused)
        .then((bot) => bot ?? ACTIONS_BOT, asFailure);
}

// EXTERNAL MODULE: ./src/domain/limits.ts
var limits = __webpack_require__(30662);
;// CONCATENATED MODULE: ./src/github/artifacts.ts


const MOST_LISTED = 500;
/**
 * The newest artifact of that name from a run of this pull request's own branch at `head`, as a ZIP
 * file. Any fork's run can upload under any name, so only what GitHub says of the run counts.
 */
async function downloadArtifact(api, name, pull, head) {
    const purpose = { doing: `read the artifact ${name}`, needs: 'actions: read' };
    const listed = await api.list({
        ...purpose,
        route: 'GET /actions/artifacts',
        params: { name },
        read: ({ artifacts }) => artifacts.filter((it) => !it.expired),
    }, MOST_LISTED);
    const branch = pull.headLabel.slice(pull.headLabel.indexOf(':') + 1);
    const [newest] = listed
        .filter(({ workflow_run: run }) => run?.head_sha === head && run.head_branch === branch)
        .filter(({ workflow_run: run }) => run?.head_repository_id === pull.headRepositoryId)
        .sort((a, b) => b.id - a.id);
    if (!newest)
        return null;
    if (newest.size_in_bytes > limits/* LIMITS */.b.reportBytes) {
        throw new errors/* CouldNotRun */.o(`The artifact ${name} is larger than ${limits/* LIMITS */.b.reportBytes / 2 ** 20} MB.`);
    }
    return api.rest({
        ...purpose,
        route: 'GET /actions/artifacts/{id}/zip',
        params: { id: newest.id },
        read: (bytes) => Buffer.from(bytes),
    });
}

;// CONCATENATED MODULE: ./src/github/comments.ts
// Comments in a pull request's conversation, and in the threads of its reviews.



const COURTESY = { needs: 'pull-requests: write', retries: 'few', read: () => null };
const commentOf = ({ id, user, body }) => ({
    id,
    ...authorOf(user),
    body: body ?? '',
});
const openerOf = (first) => ({
    ...commentOf(first),
    url: first.html_url,
    path: first.path,
});
const conversationOf = (api, pull) => api.list({
    doing: `list the comments of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /issues/{pull}/comments',
    params: { pull },
    read: (page) => [...page],
});
const reviewCommentsOf = (api, pull) => api.list({
    doing: `list the review comments of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/comments',
    params: { pull },
    read: (page) => [...page],
});
async function listComments(api, pull) {
    const comments = await conversationOf(api, pull);
    const edited = await editedAmong(api, comments);
    return comments.map((comment) => ({
        ...commentOf(comment),
        edited: edited.has(comment.node_id),
    }));
}
async function listThreads(api, isOwn, pull) {
    const comments = await reviewCommentsOf(api, pull);
    const replies = comments.filter((comment) => comment.in_reply_to_id);
    const edited = await editedAmong(api, replies);
    const threads = new Map();
    for (const comment of comments) {
        const own = await isOwn(commentOf(comment));
        if (!comment.in_reply_to_id) {
            threads.set(comment.id, {
                ...openerOf(comment),
                line: comment.line ?? null,
                own,
                replies: [],
            });
        }
        else {
            const reply = { ...commentOf(comment), own, edited: edited.has(comment.node_id) };
            threads.get(comment.in_reply_to_id)?.replies.push(reply);
        }
    }
    return [...threads.values()];
}
const latestThreads = (api, limit) => api.list({
    doing: `list the review comments of ${api.repository}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/comments',
    params: { sort: 'created', direction: 'desc' },
    read: (page) => page.filter((c) => !c.in_reply_to_id).map(openerOf),
}, limit);
/**
 * The node ids of those that were edited. `updated_at` also moves without an edit, so GraphQL is
 * asked about a person's comment where it has moved. One that it does not clear counts as edited.
 */
async function editedAmong(api, comments) {
    const updated = comments.filter((comment) => comment.updated_at !== comment.created_at);
    const edited = new Set(updated.map((comment) => comment.node_id));
    const ids = updated.filter(({ user }) => !authorOf(user).bot).map((comment) => comment.node_id);
    await api.courtesy(async () => {
        while (ids.length > 0) {
            const unedited = await api.graphql({
                doing: 'find out which comments were edited',
                needs: 'pull-requests: read',
                query: 'query($ids: [ID!]!) { nodes(ids: $ids) { id ... on Comment { lastEditedAt } } }',
                params: { ids: ids.splice(0, 100) },
                read: (data) => data.nodes.filter((node) => node.lastEditedAt === null),
            });
            for (const { id } of unedited)
                edited.delete(id);
        }
    });
    return edited;
}
/** Like a review, a reply may be stored although its request failed. */
async function reply(api, pull, body, thread) {
    const budget = new RetryBudget('full', api.log);
    for (;;) {
        const failure = await api
            .rest({
            doing: `reply on pull request #${pull}`,
            needs: 'pull-requests: write',
            ...(thread === null
                ? { route: 'POST /issues/{pull}/comments', params: { pull, body } }
                : {
                    route: 'POST /pulls/{pull}/comments/{thread}/replies',
                    params: { pull, thread, body },
                }),
            read: () => null,
            retries: 'none',
        })
            .catch(asFailure);
        if (!failure)
            return;
        if (thread !== null && (failure.kind === 'missing' || failure.kind === 'invalid')) {
            // The thread has been deleted or takes no reply, but the person still waits for an answer.
            thread = null;
            continue;
        }
        const again = await budget.waitToRetry(failure);
        for (const pause of failure.kind === 'transient' ? pausesAfter(failure) : []) {
            await (0,promises_.setTimeout)(pause);
            const said = thread === null
                ? await conversationOf(api, pull)
                : (await reviewCommentsOf(api, pull)).filter((each) => each.in_reply_to_id === thread);
            if (said.at(-1)?.body?.trim() === body.trim())
                return;
        }
        if (!again)
            throw failure;
    }
}
function react(api, id, content, inThread) {
    const route = `POST /${inThread ? 'pulls' : 'issues'}/comments/{id}/reactions`;
    return api.rest({ ...COURTESY, doing: 'react to the comment', route, params: { id, content } });
}
function editThread(api, id, body) {
    const route = 'PATCH /pulls/comments/{id}';
    return api.rest({ ...COURTESY, doing: 'mark a thread', route, params: { id, body } });
}
async function setResolved(api, pull, wanted, resolved) {
    const field = resolved ? 'resolveReviewThread' : 'unresolveReviewThread';
    let after = null;
    // REST knows a thread by its first comment, and GraphQL by an id that only this list gives.
    while (wanted.size > 0) {
        const { threads, next } = await threadPage(api, pull, after);
        for (const { id, first, isResolved } of threads) {
            if (!wanted.delete(first) || isResolved === resolved)
                continue;
            const done = await api.graphql({
                ...COURTESY,
                doing: `${resolved ? 'resolve' : 'reopen'} a thread`,
                needs: 'contents: write',
                query: `mutation($id: ID!) { ${field}(input: { threadId: $id }) { thread { id } } }`,
                params: { id },
                // A refusal can come as `thread: null`, with no error.
                read: (data) => Boolean(data[field]?.thread),
            });
            if (!done)
                return false;
        }
        if (next === null)
            break;
        after = next;
    }
    return wanted.size === 0;
}
const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes { id isResolved comments(first: 1) { nodes { fullDatabaseId } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;
function threadPage(api, number, after) {
    return api.graphql({
        doing: 'list the threads',
        needs: 'pull-requests: read',
        retries: 'few',
        query: THREADS,
        params: { ...api.name, number, after },
        read: (data) => {
            const { nodes, pageInfo } = data.repository.pullRequest.reviewThreads;
            const threads = nodes.map(({ id, isResolved, comments }) => ({
                id,
                isResolved,
                first: Number(comments.nodes[0]?.fullDatabaseId),
            }));
            return { threads, next: pageInfo.hasNextPage ? wire_text(pageInfo.endCursor) : null };
        },
    });
}

;// CONCATENATED MODULE: ./src/github/history.ts



/** With `FIRST`, 20,000 nodes and 9 points: GitHub allows 500,000, and a workflow 1,000 an hour. */
const PULLS_A_PAGE = 25;
const FIRST = { reviews: 50, comments: 50, threads: 30, replies: 20 };
const LONG_LISTS_A_REQUEST = 12;
const WRITTEN = 'author { __typename login } body url';
const page = (fields) => `{ nodes { ${fields} } pageInfo { hasNextPage endCursor } }`;
const THREAD = `id comments(first: ${FIRST.replies}) ${page(WRITTEN)}`;
const LISTS = {
    reviews: (range) => `... on PullRequest { list: reviews(${range}) ${page(`${WRITTEN} state`)} }`,
    comments: (range) => `... on PullRequest { list: comments(${range}) ${page(WRITTEN)} }`,
    threads: (range) => `... on PullRequest { list: reviewThreads(${range}) ${page(THREAD)} }`,
    replies: (range) => `... on PullRequestReviewThread { list: comments(${range}) ${page(WRITTEN)} }`,
};
const PULL = `id number title url state createdAt headRefOid
  commits(last: 1) { nodes { commit { status { contexts { context state description } } } } }
  reviews(first: ${FIRST.reviews}) ${page(`${WRITTEN} state`)}
  comments(first: ${FIRST.comments}) ${page(WRITTEN)}
  reviewThreads(first: ${FIRST.threads}) ${page(THREAD)}`;
// By creation, since an order by update would shift under the cursor while we read.
const PULLS = `query History($owner: String!, $repo: String!, $first: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: $first, after: $after, orderBy: { field: CREATED_AT, direction: DESC })
      ${page(PULL)}
  }
}`;
async function readHistory(api, isOwn, query) {
    const ask = asker(api);
    const pulls = [];
    for (let after = null, more = true; more;) {
        const { nodes, pageInfo } = await ask(PULLS_A_PAGE, (first) => ({
            query: PULLS,
            params: { ...api.name, first, after },
            read: (data) => whole(data.repository.pullRequests),
        }));
        const within = nodes.filter(({ createdAt }) => new Date(createdAt) >= query.since);
        query.onRead(pulls.push(...within));
        more = pageInfo.hasNextPage && within.length === nodes.length;
        after = pageInfo.endCursor;
    }
    await finishLists(ask, pulls);
    const written = async ({ author, body, url }) => {
        // GraphQL leaves the suffix off, and without it the name could be a person's.
        const suffix = author?.__typename === 'Bot' ? '[bot]' : '';
        const login = (author?.login.replace(/\[bot\]$/, '') ?? 'ghost') + suffix;
        const own = query.postedBy.some((name) => sameName(name, login));
        return { author: login, body, url, own: own || (await isOwn({ author: login, body })) };
    };
    const marked = (items) => Promise.all(items.filter((it) => isMarked(it.body) && it.state !== 'PENDING').map(written));
    return Promise.all(pulls.map(async (pull) => {
        const threads = pull.reviewThreads.nodes.map(({ comments }) => comments.nodes);
        const { number, title, url, createdAt, headRefOid: head } = pull;
        return {
            ...{ number, title, url, createdAt, head },
            merged: pull.state === 'MERGED',
            status: statusOf(pull, query.statusContext),
            reviews: await marked(pull.reviews.nodes),
            threads: await marked(threads.flatMap((thread) => thread.slice(0, 1))),
            comments: await marked([...pull.comments.nodes, ...threads.flatMap((it) => it.slice(1))]),
        };
    }));
}
function statusOf({ commits }, name) {
    const found = commits.nodes[0]?.commit.status?.contexts.find((it) => sameName(it.context, name));
    if (!found)
        return null;
    const state = found.state.toLowerCase();
    return { state, description: found.description ?? '', targetUrl: null };
}
/** Inside a `read`: a list that is cut short must say where it goes on. */
function whole({ nodes, pageInfo: { hasNextPage, endCursor } }) {
    return {
        nodes: [...nodes],
        pageInfo: { hasNextPage, endCursor: hasNextPage ? wire_text(endCursor) : null },
    };
}
/** GitHub ends a query after 10 s. Each time that it does, this and all later ones ask for half. */
function asker(api) {
    const purpose = {
        doing: `read the pull requests of ${api.repository}`,
        needs: 'pull-requests: read, statuses: read, contents: read',
    };
    let share = 1;
    return async (most, asking) => {
        for (;;) {
            const size = Math.ceil(most * share);
            const result = await api.graphql({ ...purpose, ...asking(size) }).catch(asFailure);
            if (!(result instanceof RequestFailed))
                return result;
            if (result.kind !== 'transient' || size <= 2)
                throw result;
            share /= 2;
        }
    };
}
/** Reads on in the lists that did not fit their first page, several to a request. */
async function finishLists(ask, pulls) {
    const unfinished = () => pulls
        .flatMap(({ id, reviews, comments, reviewThreads }) => [
        { id, field: LISTS.reviews, list: reviews },
        { id, field: LISTS.comments, list: comments },
        { id, field: LISTS.threads, list: reviewThreads },
        ...reviewThreads.nodes.map((it) => ({
            id: it.id,
            field: LISTS.replies,
            list: it.comments,
        })),
    ])
        .filter(({ list }) => list.pageInfo.hasNextPage);
    for (let owed = unfinished(); owed.length > 0; owed = unfinished()) {
        const read = await ask(LONG_LISTS_A_REQUEST, (size) => {
            const some = owed.slice(0, size);
            const parts = some.map(({ id, field, list }, index) => {
                const range = `first: 100, after: ${JSON.stringify(list.pageInfo.endCursor)}`;
                return `n${index}: node(id: ${JSON.stringify(id)}) { ${field(range)} }`;
            });
            return {
                query: `query History { ${parts.join('\n')} }`,
                params: {},
                read: (data) => some.map(({ list }, index) => ({
                    list,
                    next: whole(data[`n${index}`].list),
                })),
            };
        });
        for (const { list, next } of read) {
            list.nodes.push(...next.nodes);
            list.pageInfo = next.pageInfo;
        }
    }
}

;// CONCATENATED MODULE: ./src/github/pulls.ts


const pullOf = ({ head, base, ...pull }) => ({
    number: pull.number,
    open: wire_text(pull.state) === 'open',
    draft: pull.draft ?? false,
    title: pull.title,
    body: pull.body ?? '',
    author: authorOf(pull.user).author,
    authorAssociation: pull.author_association ?? 'NONE',
    labels: pull.labels.map((label) => label.name),
    head: wire_text(head.sha),
    fromFork: !head.repo || !sameName(head.repo.full_name, base.repo.full_name),
    headRepositoryId: head.repo?.id ?? null,
    headLabel: head.label,
    baseRef: wire_text(base.ref),
    baseSha: wire_text(base.sha),
    stackBase: pull.stack?.base.ref ?? null,
    changedFiles: pull.changed_files ?? 0,
});
const readPull = (api, number) => api.rest({
    doing: `read pull request #${number} of ${api.repository}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{number}',
    params: { number },
    read: pullOf,
});
const listOpenPulls = (api, most) => api.list({
    doing: `list the open pull requests of ${api.repository}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls',
    params: { state: 'open', sort: 'updated', direction: 'desc' },
    read: (page) => page.map(pullOf),
}, most);
async function sharingHead(api, pull, head) {
    const open = await openPullsAt(api, head, pull.fromFork ? pull.headLabel : null);
    return open.filter(({ number, baseRef }) => number !== pull.number || baseRef !== pull.baseRef);
}
/**
 * No route finds them all: the commit's misses every fork, and the branch's every other branch. So
 * the 100 that were last updated are read, and only where there are more is one of those asked too.
 */
async function openPullsAt(api, head, forkLabel) {
    const purpose = {
        doing: `list the pull requests of ${head.slice(0, 7)}`,
        needs: 'pull-requests: read',
    };
    const read = (page) => page.map(pullOf).filter((pull) => pull.open && pull.head === head);
    const { recent, more } = await api.rest({
        ...purpose,
        route: 'GET /pulls',
        params: { state: 'open', sort: 'updated', direction: 'desc', per_page: 100 },
        read: (page, more) => ({ recent: read(page), more }),
    });
    if (!more)
        return recent;
    const older = await api.list({
        ...purpose,
        ...(forkLabel === null
            ? { route: 'GET /commits/{head}/pulls', params: { head } }
            : { route: 'GET /pulls', params: { head: forkLabel, state: 'open' } }),
        read,
    });
    return [...new Map([...older, ...recent].map((pull) => [pull.number, pull])).values()];
}
/** The route filters by the branch's owner, who may have several repositories with such a branch. */
const pullsFrom = (api, source, branch, head) => api.list({
    doing: `list the pull requests from ${source}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls',
    params: { head: `${source.replace(/\/.*/, '')}:${branch}`, state: 'open', direction: 'asc' },
    read: (page) => page
        .filter((pull) => pull.head.sha === head && sameName(pull.head.repo?.full_name ?? '', source))
        .map(({ number }) => number),
});
const stateOf = (pull) => ({
    number: pull.number,
    open: wire_text(pull.state) === 'open',
    head: wire_text(pull.head.sha),
    url: wire_text(pull.html_url),
    mergedAs: pull.merged_at ? wire_text(pull.merge_commit_sha) : null,
});
const readPullState = (api, number) => api.rest({
    doing: `read pull request #${number} of ${api.repository}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{number}',
    params: { number },
    read: stateOf,
});
const pullsOfBranch = (api, label) => api.list({
    doing: `list the pull requests from ${label}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls',
    params: { head: label, state: 'all', direction: 'asc' },
    read: (page) => page.map(stateOf),
});
/** Sending it again is safe, since GitHub refuses a second one for the same branch and base. */
const createPull = (api, pull) => api
    .rest({
    doing: `open a pull request from ${pull.head}`,
    needs: 'pull-requests: write',
    route: 'POST /pulls',
    params: { ...pull },
    read: stateOf,
})
    .catch(async (error) => {
    const stored = (await pullsOfBranch(api, pull.head)).find(({ open }) => open);
    if (stored)
        return stored;
    throw error;
});
const compare = (api, base, head) => api
    .rest({
    doing: 'compare the head with its base',
    needs: 'contents: read',
    route: 'GET /compare/{basehead}',
    params: { basehead: `${base}...${head}` },
    read: ({ commits = [], ...data }) => ({
        mergeBase: wire_text(data.merge_base_commit.sha),
        baseAhead: data.behind_by ?? 0,
        commitSubjects: commits.map(({ commit }) => commit.message.split(/\r?\n/, 1).join('')),
        // The list stops at 250 commits, and those beyond it could be anyone's.
        soleAuthor: commits.length < (data.total_commits ?? 0) ? null : soleAuthor(commits),
    }),
})
    .catch(nullIf('missing', 'invalid', 'transient'));
/**
 * GitHub finds author and committer by e-mail address, which anyone can type. Only a signature
 * binds the committer, and only the committer, or GitHub as `web-flow`, vouches for the author.
 */
function soleAuthor(commits) {
    const login = commits[0]?.author?.login;
    if (!login)
        return null;
    const theirs = ({ author, committer, commit }) => author?.login === login &&
        (committer?.login === login || committer?.login === 'web-flow') &&
        commit.verification?.verified !== false;
    return commits.every(theirs) ? login : null;
}
async function readPatches(api, pull) {
    const files = api.each({
        doing: `list the files of pull request #${pull}`,
        needs: 'pull-requests: read',
        route: 'GET /pulls/{pull}/files',
        params: { pull },
        read: (page) => page.map(({ filename, patch }) => ({ path: wire_text(filename), patch: patch ?? null })),
    });
    const patches = new Map();
    try {
        // A path that is listed twice has changed its type, and neither patch is the whole of it.
        for await (const { path, patch } of files)
            patches.set(path, patches.has(path) ? null : patch);
    }
    catch (error) {
        // GitHub gives up on very large changes. That costs inline comments, not the verdict.
        const { kind, detail } = asFailure(error);
        if (kind !== 'invalid' && kind !== 'transient')
            throw error;
        api.log(`GitHub listed only ${patches.size} of the changed files (${detail}).`);
    }
    return patches;
}

;// CONCATENATED MODULE: ./src/github/repository.ts



const repository_hidden = nullIf('missing', 'forbidden');
const readRole = (api, login) => api
    .rest({
    doing: `read the role of ${login}`,
    needs: 'metadata: read',
    route: 'GET /collaborators/{login}/permission',
    params: { login },
    // `permission` is the base of any role, custom ones too, but hides maintain and triage.
    read: ({ permission, role_name }) => {
        if (wire_text(permission) === 'admin')
            return 'admin';
        if (permission === 'write')
            return role_name === 'maintain' ? 'maintain' : 'write';
        if (permission === 'read')
            return role_name === 'triage' ? 'triage' : 'read';
        return 'none';
    },
})
    .catch(nullIf('missing'))
    .then((role) => role ?? 'none');
async function readFile(api, path, ref) {
    const place = `${path} in ${api.repository}`;
    const purpose = { doing: `read ${place}`, needs: 'contents: read' };
    const pin = () => api
        .rest({
        ...purpose,
        route: 'GET /commits/{ref}',
        params: { ref: ref ?? 'HEAD', per_page: 1 },
        read: (data) => wire_text(data.sha),
    })
        // An unknown ref is a 422, and an empty repository a 409.
        .catch(nullIf('missing', 'invalid'));
    const commit = ref !== null && /^[0-9a-f]{40}$/.test(ref) ? ref : await pin();
    // A ref that could not be pinned is still asked for: "no such file" must come from this route.
    const entry = await api
        .rest({
        ...purpose,
        route: 'GET /contents/{path}',
        params: { path, ...((commit ?? ref) !== null && { ref: commit ?? ref }) },
        read: (data) => data,
    })
        .catch(nullIf('missing'));
    if (entry === null)
        return null;
    if (entry.type !== 'file')
        throw new errors/* CouldNotRun */.o(`${place} is not a file. Name a regular file.`);
    // Above 1 MB the content comes back empty, which must not pass for an empty file.
    if (entry.encoding !== 'base64' || entry.content === undefined) {
        throw new errors/* CouldNotRun */.o(`${place} is larger than 1 MB. Make it smaller.`);
    }
    return { bytes: Buffer.from(entry.content, 'base64'), commit: commit ?? `blob:${entry.sha}` };
}
const readIssue = (api, number) => api
    .rest({
    doing: `read issue #${number}`,
    needs: 'issues: read',
    route: 'GET /issues/{number}',
    params: { number },
    read: (data) => ({
        title: wire_text(data.title),
        body: data.body ?? '',
    }),
})
    .catch(repository_hidden);
async function readRequiredContexts(api, named) {
    const purpose = { doing: 'read the branch rules', needs: 'contents: read' };
    const read = (data) => wire_text(data.default_branch);
    const branch = named ?? (await api.rest({ ...purpose, route: 'GET /', read }).catch(repository_hidden));
    if (branch === null)
        return null;
    const rules = api.list({
        ...purpose,
        route: 'GET /rules/branches/{branch}',
        params: { branch },
        read: (page) => page.flatMap((rule) => rule.parameters?.required_status_checks ?? []).map((c) => c.context),
    });
    // Unlike the protection route, this one needs no admin.
    const protection = api.rest({
        ...purpose,
        route: 'GET /branches/{branch}',
        params: { branch },
        read: (data) => {
            const checks = data.protection?.required_status_checks;
            return checks && checks.enforcement_level !== 'off' ? checks.contexts : [];
        },
    });
    const sources = await Promise.all([rules.catch(repository_hidden), protection.catch(repository_hidden)]);
    const contexts = [...new Set(sources.flatMap((source) => source ?? []))];
    // "None" can be said only when both kinds of rule were seen.
    return contexts.length === 0 && sources.includes(null) ? null : contexts;
}
/** The combined route lists only the latest status of each context. */
async function readStatus(api, sha, context) {
    const statuses = api.each({
        doing: `read the status of ${sha.slice(0, 7)}`,
        needs: 'statuses: write',
        route: 'GET /commits/{sha}/status',
        params: { sha },
        read: (data) => data.statuses.filter((each) => sameName(each.context, context)),
    });
    for await (const { state, description, target_url } of statuses) {
        return { state, description: description ?? '', targetUrl: target_url ?? null };
    }
    return null;
}
/** Setting the same status twice changes nothing, so this write is retried like a read. */
function setStatus(api, sha, context, status) {
    const { state, description, targetUrl } = status;
    return api.rest({
        doing: `set the status of ${sha.slice(0, 7)}`,
        needs: 'statuses: write',
        route: 'POST /statuses/{sha}',
        params: { sha, context, state, description, ...(targetUrl && { target_url: targetUrl }) },
        read: () => undefined,
    });
}

;// CONCATENATED MODULE: ./src/github/reviews.ts





const WRITE = 'pull-requests: write';
const SIDES = { head: 'RIGHT', base: 'LEFT' };
const reviewOf = (review) => ({
    id: review.id,
    nodeId: review.node_id,
    url: wire_text(review.html_url),
    body: review.body ?? '',
    commit: review.commit_id ?? '',
});
const listMarked = (api, pull) => api.list({
    doing: `list the reviews of pull request #${pull}`,
    needs: 'pull-requests: read',
    route: 'GET /pulls/{pull}/reviews',
    params: { pull },
    read: (page) => page
        .filter(({ body }) => isMarked(body ?? ''))
        .map((each) => ({
        review: reviewOf(each),
        by: authorOf(each.user),
        pending: each.state === 'PENDING',
    })),
});
async function listSummaries(api, pull) {
    const marked = await listMarked(api, pull);
    return marked.filter(({ pending }) => !pending).map(({ review, by }) => ({ ...review, ...by }));
}
async function listOwnReviews(api, isOwn, pull) {
    const own = { submitted: [], pending: [] };
    for (const { review, by, pending } of await listMarked(api, pull)) {
        if (await isOwn({ ...review, ...by }))
            own[pending ? 'pending' : 'submitted'].push(review);
    }
    return own;
}
/**
 * A post that failed may have stored the review, and a submitted review cannot be deleted. So
 * nothing is sent again until the list has been read and the review is not in it.
 */
function reviewPoster(api, isOwn, postedAs) {
    // The caller posts again after `positions-refused`, and the first post may have shown by then.
    const failures = new Map();
    /** Looks after each pause for the review with this tag, and for drafts of ours, which block a post. */
    async function findStored(pull, tag, failure, pauses) {
        let drafts = [];
        for (const pause of pauses) {
            await (0,promises_.setTimeout)(pause);
            const own = await listOwnReviews(api, isOwn, pull).catch((cause) => {
                if (failure.kind !== 'transient' && failure.kind !== 'invalid')
                    throw failure;
                const doubt = 'The review may be there all the same, so it was not sent again.';
                throw new errors/* CouldNotRun */.o(`${failure.message} ${doubt} ${(0,errors/* messageOf */.b)(cause)}`, { cause });
            });
            const stored = own.submitted.find(({ body }) => body.includes(tag));
            if (stored)
                return { stored, drafts: [] };
            drafts = own.pending;
        }
        return { stored: null, drafts };
    }
    return async (pull, review) => {
        const { tag } = review;
        if (!tag || !review.body.includes(tag))
            throw new Error('A review must contain its tag.');
        const found = (stored) => ({ kind: 'posted', review: stored, doubtful: true });
        const earlier = failures.get(tag);
        const late = earlier && (await findStored(pull, tag, earlier, [0])).stored;
        if (late)
            return found(late);
        const budget = new RetryBudget('full', api.log);
        let metDraft = false;
        for (;;) {
            const result = await create(api, pull, review).catch(asFailure);
            if (!(result instanceof RequestFailed)) {
                if (result.author)
                    postedAs(result.author);
                return { kind: 'posted', review: result.review, doubtful: false };
            }
            failures.set(tag, result);
            const again = await budget.waitToRetry(result);
            const { stored, drafts } = await findStored(pull, tag, result, pausesAfter(result));
            if (stored)
                return found(stored);
            if (drafts.length > 0) {
                for (const { id } of drafts)
                    await deleteDraft(api, pull, id);
                // GitHub drafts a review and then submits it, so this one may just have gone out.
                const submitted = (await findStored(pull, tag, result, [0])).stored;
                if (submitted)
                    return found(submitted);
            }
            if (/one pending review/i.test(result.detail)) {
                if (metDraft)
                    throw blockedByDraft(pull);
                // Even with no draft of ours, the one in the way may have been submitted by now.
                metDraft = true;
            }
            else if (result.kind === 'invalid' && review.comments.length > 0) {
                api.log(`GitHub refused the review with its inline comments (${result.detail}).`);
                return { kind: 'positions-refused' };
            }
            else if (!again) {
                throw result;
            }
        }
    };
}
const create = (api, pull, { event = 'COMMENT', commit, body, comments }) => api.rest({
    doing: `post the review on pull request #${pull}`,
    needs: WRITE,
    route: 'POST /pulls/{pull}/reviews',
    params: { pull, commit_id: commit, event, body, comments: comments.map(position) },
    read: (posted) => ({ review: reviewOf(posted), author: posted.user?.login }),
    retries: 'none',
});
function position({ path, body, side, startLine, endLine }) {
    const start = startLine < endLine && { start_line: startLine, start_side: SIDES[side] };
    return { path, body, line: endLine, side: SIDES[side], ...start };
}
const deleteDraft = (api, pull, id) => api
    .rest({
    doing: `delete Rollcall's unfinished review on pull request #${pull}`,
    needs: WRITE,
    route: 'DELETE /pulls/{pull}/reviews/{id}',
    params: { pull, id },
    read: () => null,
})
    .catch(nullIf('missing', 'invalid'));
const blockedByDraft = (pull) => new errors/* CouldNotRun */.o(`Could not post the review: this identity has a pending review on pull request #${pull} that ` +
    'Rollcall did not write, and GitHub allows only one. Submit or delete it, or give Rollcall ' +
    'an App identity of its own, and run again.');
const editReview = (api, pull, id, body) => api
    .rest({
    doing: `edit the review of pull request #${pull}`,
    needs: WRITE,
    route: 'PUT /pulls/{pull}/reviews/{id}',
    params: { pull, id, body },
    read: () => true,
})
    .catch(nullIf('forbidden', 'missing', 'invalid'))
    .then(Boolean);
const foldReview = (api, { nodeId }) => api.graphql({
    doing: 'fold a review',
    needs: WRITE,
    query: `mutation($id: ID!) {
      minimizeComment(input: { subjectId: $id, classifier: OUTDATED }) { minimizedComment { isMinimized } }
    }`,
    params: { id: nodeId },
    read: () => null,
    retries: 'few',
});

;// CONCATENATED MODULE: ./src/github/client.ts







function connect(options) {
    const { serverUrl, api, apiFor, token, isOwn, postedAs } = openAccess(options);
    return {
        repository: options.repository,
        serverUrl,
        token,
        pull: (number) => readPull(api, number),
        openPulls: (most) => listOpenPulls(api, most),
        history: (query) => readHistory(api, isOwn, query),
        sharingHead: (pull, head) => sharingHead(api, pull, head),
        pullsFrom: (source, branch, head) => pullsFrom(api, source, branch, head),
        pullState: (number) => readPullState(api, number),
        pullsOfBranch: (label) => pullsOfBranch(api, label),
        createPull: (pull) => createPull(api, pull),
        compare: (base, head) => compare(api, base, head),
        patches: (pull) => readPatches(api, pull.number),
        artifact: (name, pull, head) => downloadArtifact(api, name, pull, head),
        role: (login) => readRole(api, login),
        file: async (name, path, ref) => readFile(apiFor(name), path, ref),
        issue: (number) => readIssue(api, number),
        requiredContexts: (branch) => readRequiredContexts(api, branch),
        status: (sha, context) => readStatus(api, sha, context),
        setStatus: (sha, context, status) => setStatus(api, sha, context, status),
        ownReviews: async (pull) => (await listOwnReviews(api, isOwn, pull)).submitted,
        summaries: (pull) => listSummaries(api, pull),
        postReview: reviewPoster(api, isOwn, postedAs),
        editReview: (pull, id, body) => editReview(api, pull, id, body),
        foldReview: (review) => api.courtesy(() => foldReview(api, review)),
        threads: (pull) => listThreads(api, isOwn, pull),
        comments: (pull) => listComments(api, pull),
        reply: (pull, body, thread) => reply(api, pull, body, thread),
        react: (id, content, inThread = false) => api.courtesy(() => react(api, id, content, inThread)),
        editThread: (id, body) => api.courtesy(() => editThread(api, id, body)),
        setResolved: (pull, threads, resolved) => api.courtesy(() => setResolved(api, pull, new Set(threads), resolved)),
    };
}
/** A repository's latest review comments that open a thread, newest first. */
async function listReviewComments(options) {
    const ignore = () => undefined;
    const { api } = openAccess({ ...options, addSecret: ignore, log: ignore });
    return latestThreads(api, options.limit);
}


/***/ })

};
