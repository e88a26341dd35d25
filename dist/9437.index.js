export const id = 9437;
export const ids = [9437];
export const modules = {

/***/ 40831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ claudeOutputTokens),
/* harmony export */   QP: () => (/* binding */ withoutUnusedTools),
/* harmony export */   Sv: () => (/* binding */ gemini),
/* harmony export */   Um: () => (/* binding */ gpt),
/* harmony export */   iF: () => (/* binding */ versioned),
/* harmony export */   ne: () => (/* binding */ claude)
/* harmony export */ });
// What holds for a family of models, whichever cloud serves it.
/** Vendors' own clients take an address without the API's version, the AI SDK with it. */
const versioned = (url, version) => /\/v1(alpha|beta1?)?$/.test(url) ? url : `${url}/${version}`;
const claude = ({ model, effort }) => ({
    enforcesSchema: 'always',
    breakpoint: { anthropic: { cacheControl: { type: 'ephemeral' } } },
    prepare: (call) => ({
        ...call,
        maxOutputTokens: claudeOutputTokens(model),
        // The SDK's other mode forces a tool call, which newer models refuse.
        providerOptions: {
            anthropic: { structuredOutputMode: 'outputFormat', ...(effort && { effort }) },
        },
    }),
});
/** Left unset, it can be as low as 4,096. Thinking counts against it, and from 5 on they all think. */
const claudeOutputTokens = (model) => /claude-[a-z]+-[5-9]/.test(model) ? 64_000 : 32_000;
async function gpt({ model, effort }, { key, ...client }) {
    const [, major = 0, minor = 0] = /gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
    // Before 5.6 there are no breakpoints, and caching is automatic.
    const marks = Number(major) * 100 + Number(minor) >= 506;
    // Unless forced, the SDK drops the effort of a model whose name it does not know, as on Azure.
    const reasoning = effort && { reasoningEffort: effort, forceReasoning: true };
    const { createOpenAI } = await Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(393)]).then(__webpack_require__.bind(__webpack_require__, 393));
    return {
        enforcesSchema: 'always',
        namesOnlyEarlyStops: true,
        ...(marks && { breakpoint: { openai: { promptCacheBreakpoint: { mode: 'explicit' } } } }),
        prepare: (call, prefix) => ({
            ...call,
            providerOptions: { openai: { store: false, promptCacheKey: prefix, ...reasoning } },
        }),
        async model(fetch) {
            const apiKey = typeof key === 'string' ? key : await key();
            return createOpenAI({ ...client, apiKey, fetch }).responses(model);
        },
    };
}
/** Gemini 4 thinks past one request's 65,536 tokens only if it is allowed more than those. */
const GEMINI_OUTPUT_TOKENS = 4 * 65_536;
async function gemini({ model, effort }, client) {
    const generation = Number(/gemini-(\d+)/.exec(model)?.[1] ?? 3);
    const thinking = effort ? { thinkingConfig: { thinkingLevel: effort } } : {};
    const { createGoogleGenerativeAI } = await Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(4383)]).then(__webpack_require__.bind(__webpack_require__, 44383));
    return {
        // Before Gemini 3, a request may have tools or a schema but not both.
        enforcesSchema: generation < 3 ? 'without-tools' : 'always',
        prepare: (call) => ({
            ...(generation < 3 ? withoutUnusedTools(call) : call),
            ...(generation >= 4 && { maxOutputTokens: GEMINI_OUTPUT_TOKENS }),
            providerOptions: { google: thinking },
        }),
        model: async (fetch) => createGoogleGenerativeAI({ ...(await client()), fetch })(model),
    };
}
function withoutUnusedTools(call) {
    const { tools, toolChoice, ...rest } = call;
    return tools && toolChoice?.type === 'none' ? rest : call;
}


/***/ }),

/***/ 48862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ bodyOf),
/* harmony export */   w: () => (/* binding */ sendRequest)
/* harmony export */ });
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74976);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30505);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39722);




/** One request. `paid` means that the vendor took it, so it is billed whatever came of it. */
async function sendRequest(call, connection) {
    let paid = false;
    const wire = streamsOnly(connection.fetch, () => (paid = true));
    try {
        const { said, finish, failure } = await connection.deadline.within(receive({ ...call, abortSignal: connection.deadline.signal }, wire, connection));
        const stop = (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .failureOfStop */ .kh)(finish?.finishReason, connection.vendor);
        const openaiCompatible = finish?.providerMetadata?.openaiCompatible;
        const turn = {
            content: said,
            providerOptions: { ...(openaiCompatible && { openaiCompatible }) },
        };
        return { outcome: failure ?? stop ?? turn, paid, tokens: finish && tokensOf(finish.usage) };
    }
    catch (error) {
        return { outcome: (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .failureOf */ .g5)(error), paid, tokens: null };
    }
}
async function receive(call, wire, connection) {
    try {
        const model = await connection.vendor.model(wire);
        return await collect((await model.doStream(call)).stream, connection.onReplyBegun);
    }
    catch (error) {
        if (!(error instanceof NotStreamed))
            throw error;
        connection.onReplyBegun();
        // The body that we already have goes to the SDK's reader for whole replies. Nothing is sent.
        const reply = new Response(error.body);
        const reader = await connection.vendor.model(() => Promise.resolve(reply));
        const whole = await reader.doGenerate(call);
        const said = whole.content.flatMap((part) => {
            if (part.type === 'tool-call')
                return [toolCallOf(part)];
            if (part.type !== 'text' && part.type !== 'reasoning')
                return [];
            return [{ type: part.type, text: part.text, ...replayed(part) }];
        });
        return { said, finish: whole, failure: null };
    }
}
async function collect(stream, onBegun) {
    const received = { said: [], finish: null, failure: null };
    const open = new Map();
    let bytes = 0;
    for await (const part of stream) {
        if (/^(text|reasoning|tool)-/.test(part.type))
            onBegun();
        if ('delta' in part)
            bytes += Buffer.byteLength(part.delta);
        if (bytes > _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes)
            throw tooLong();
        if (part.type === 'tool-call')
            received.said.push(toolCallOf(part));
        else if (part.type === 'error')
            received.failure ??= (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .failureOf */ .g5)(part.error);
        else if (part.type === 'raw' && (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .errorIn */ .Kd)(part.rawValue))
            received.failure ??= (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .failureOf */ .g5)(part.rawValue);
        else if (part.type === 'finish')
            received.finish = part;
        else if (isPieceOfText(part)) {
            const type = part.type.startsWith('text') ? 'text' : 'reasoning';
            const key = `${type} ${part.id}`;
            const block = open.get(key) ?? { type, text: '' };
            if (!open.has(key))
                received.said.push(block);
            open.set(key, block);
            if ('delta' in part)
                block.text += part.delta;
            Object.assign(block, replayed(part));
            if (part.type.endsWith('-end'))
                open.delete(key);
        }
    }
    return received;
}
const isPieceOfText = (part) => /^(text|reasoning)-/.test(part.type);
/** Signatures and encrypted reasoning must go back to the vendor as they came. */
const replayed = ({ providerMetadata }) => providerMetadata && { providerOptions: providerMetadata };
function toolCallOf(part) {
    const { toolCallId, toolName } = part;
    // Vendors refuse a history in which a call's input is no object.
    const json = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(part.input);
    const input = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(json) ? json : {};
    return { type: 'tool-call', toolCallId, toolName, input, ...replayed(part) };
}
function tokensOf({ inputTokens, outputTokens }) {
    // No request has no input: zero is a server's way of not saying.
    if (!inputTokens.total)
        return null;
    const count = (given = 0) => Math.max(given, 0);
    const cacheRead = count(inputTokens.cacheRead);
    const cacheWrite = count(inputTokens.cacheWrite);
    const input = count(inputTokens.total - cacheRead - cacheWrite);
    return { input, cacheRead, cacheWrite, output: count(outputTokens.total) };
}
// Events wrap each token in far more bytes than it has. This stops a stream that says nothing.
const STREAM_BYTES = 32 * _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes;
// JSON inside JSON is escaped twice.
const BODY_BYTES = 4 * _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes;
/** The endless wait keeps it from being paid for again. */
const tooLong = () => new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('invalid-answer', `the reply was stopped: ${_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_LONG */ .ch}`, Infinity);
/** A server answered a streamed request with one JSON body. */
class NotStreamed extends Error {
    body;
    constructor(body) {
        super('the reply was not streamed');
        this.body = body;
    }
}
/**
 * The `fetch` that the SDK gets. It lets a stream through, bounded, and throws everything else:
 * the SDK would read an error inside a 200, or a reply that is not streamed, as an empty stream.
 */
function streamsOnly(send, onAccepted) {
    return async (input, init) => {
        // Following a redirect would hand the key to another host.
        const response = await send(input, { ...init, redirect: 'manual' });
        const type = response.headers.get('content-type') ?? '';
        if (response.ok && /event-?stream/i.test(type)) {
            onAccepted();
            return bounded(response, STREAM_BYTES);
        }
        const body = await bodyOf(response);
        const json = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(body);
        if (!response.ok || (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .errorIn */ .Kd)(json))
            throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .failureOfResponse */ .nY)(response, body);
        const mislabelled = /^(data|event)?:/.test(body.trimStart());
        if (json === undefined && !mislabelled) {
            const what = body.trim() === '' ? 'an empty body' : `something other than JSON: ${body}`;
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('unavailable', `HTTP ${response.status} with ${what}`);
        }
        onAccepted();
        if (mislabelled)
            return new Response(body);
        throw new NotStreamed(body);
    };
}
const bodyOf = (response) => bounded(response, BODY_BYTES).text();
function bounded({ body, headers }, limit) {
    let bytes = 0;
    const counter = new TransformStream({
        transform(chunk, controller) {
            bytes += chunk.length;
            if (bytes > limit)
                throw tooLong();
            controller.enqueue(chunk);
        },
    });
    return new Response(body?.pipeThrough(counter), { headers: [...headers] });
}


/***/ }),

/***/ 82558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readSetup)
/* harmony export */ });
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76523);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30505);


/** A provider's settings, from the manifest and the environment. What is missing throws `Failed`. */
function readSetup(spec, { env, addSecret }) {
    const nameSet = (names) => names.find((name) => env[name]?.trim());
    /** The first of these variables that is set. A pasted value often ends in a line break. */
    const variable = (...names) => env[nameSet(names) ?? '']?.trim() ?? null;
    function optionalSecret(...names) {
        const value = variable(...names);
        if (value === null)
            return null;
        // An error may echo the token of a header such as `Bearer TOKEN` without its first word.
        addSecret(value.replace(/^(Bearer|Basic|Token) +/i, ''));
        if (/[^\t -~]/.test(value)) {
            const problem = 'holds a line break or another character that no header can carry';
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('no-credentials', `${nameSet(names) ?? ''} ${problem}`);
        }
        return value;
    }
    function required(...names) {
        const value = variable(...names);
        if (value === null)
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('no-credentials', `${names.join(' or ')} is not set`);
        return value;
    }
    const secret = (...names) => optionalSecret(...names) ?? required(...names);
    /** With no slash at its end. */
    function address(source, given = variable(source)) {
        if (given === null)
            return null;
        const url = URL.canParse(given) ? new URL(given) : null;
        if (!url || !/^https?:$/.test(url.protocol) || url.password || url.username || url.search) {
            const rule = 'must be an http or https address with no login and no query';
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('request-rejected', `${source} ${rule}`);
        }
        return url.origin + url.pathname.replace(/\/$/, '');
    }
    return {
        spec,
        addSecret,
        variable,
        optionalSecret,
        secret,
        required,
        address,
        // A server on a CPU sends nothing until it has read the whole prompt.
        fetch: (0,_system_network_js__WEBPACK_IMPORTED_MODULE_0__/* .createFetch */ .H)(env, { patient: true }),
        headers: Object.fromEntries(Object.entries(spec.headersEnv).map(([header, name]) => [header.toLowerCase(), secret(name)])),
        /**
         * The key from `api-key-env`, or else from a usual variable. Null if there is none, and the
         * variable `signIn` asks to do without.
         */
        key: (usual, signIn) => {
            if (spec.apiKeyEnv !== null)
                return secret(spec.apiKeyEnv);
            return variable(signIn) === null ? secret(...usual) : optionalSecret(...usual);
        },
        /** `base-url`, or else the vendor's usual variable. */
        baseUrl: (usual = '') => spec.baseUrl === null ? address(usual) : address('base-url', spec.baseUrl),
        /** A name that becomes part of an address, from the manifest or else from a variable. */
        place(key, usual, otherwise) {
            const value = spec[key] ?? variable(...usual) ?? otherwise;
            if (value === undefined) {
                throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('no-credentials', `the provider has no ${key} and ${usual[0]} is not set`);
            }
            if (!(key === 'region' ? /^[a-z\d-]+$/ : /^[\w.:-]+$/).test(value)) {
                throw new _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failed */ .cV('request-rejected', `"${value}" is not the name of a ${key}`);
            }
            return value;
        },
    };
}


/***/ }),

/***/ 11480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ OAUTH_BETA),
/* harmony export */   BN: () => (/* binding */ tokenAt),
/* harmony export */   Fv: () => (/* binding */ renewed),
/* harmony export */   Gy: () => (/* binding */ openaiToken),
/* harmony export */   Kj: () => (/* binding */ TOKEN_EXCHANGE),
/* harmony export */   Pq: () => (/* binding */ json),
/* harmony export */   Qb: () => (/* binding */ anthropicToken),
/* harmony export */   Zd: () => (/* binding */ form),
/* harmony export */   eh: () => (/* binding */ JWT_BEARER),
/* harmony export */   kU: () => (/* binding */ awsKeys),
/* harmony export */   nk: () => (/* binding */ federated),
/* harmony export */   yZ: () => (/* binding */ signInAt),
/* harmony export */   yl: () => (/* binding */ JWT),
/* harmony export */   zP: () => (/* binding */ azureToken)
/* harmony export */ });
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74976);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30505);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48862);



const TOKEN_EXCHANGE = 'urn:ietf:params:oauth:grant-type:token-exchange';
const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer';
const JWT = 'urn:ietf:params:oauth:token-type:jwt';
const OAUTH_BETA = 'oauth-2025-04-20';
const FEDERATION_BETA = 'oidc-federation-2026-04-01';
const AWS_FIELDS = ['AccessKeyId', 'SecretAccessKey', 'SessionToken'];
const SIGN_IN_MS = 30_000;
/** For a token that does not say how long it lasts. */
const USUAL_SECONDS = 600;
/** Signs in once for all seats, and again when half of the credential's life is over. */
function renewed(signIn) {
    let held;
    let renewAt = 0;
    return () => {
        if (held && Date.now() < renewAt)
            return held;
        renewAt = Infinity;
        held = signIn().then(({ value, seconds }) => {
            renewAt = Date.now() + seconds * 500;
            return value;
        });
        held.catch(() => (renewAt = 0));
        return held;
    };
}
const form = (fields) => ({
    method: 'POST',
    body: new URLSearchParams(fields),
});
const json = (fields, headers = {}) => ({
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(fields),
});
/** One step of signing in. Any refusal is `auth`, unless it may pass. */
async function signInAt({ fetch }, url, init) {
    const signal = AbortSignal.timeout(SIGN_IN_MS);
    const response = await fetch(url, { ...init, signal, redirect: 'manual' });
    const body = await (0,_request_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyOf */ .E)(response);
    if (response.ok)
        return body;
    const { reason, message, waitMs } = (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOfResponse */ .nY)(response, body);
    const passes = reason === 'unavailable' || reason === 'rate-limit';
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV(passes ? reason : 'auth', `signing in at ${hostOf(url)}: ${message}`, waitMs);
}
/** The token in a field of the JSON that a step gives, masked from now on. */
async function tokenAt(setup, url, init, field = 'access_token') {
    const reply = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(await signInAt(setup, url, init));
    const value = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(reply, field);
    if (value === '')
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV('auth', `signing in at ${hostOf(url)} gave no ${field}`);
    setup.addSecret(value);
    return { value, seconds: (0,_util_json_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(reply, 'expires_in') ?? USUAL_SECONDS };
}
const hostOf = (url) => new URL(url).host;
/**
 * A credential that the job's OIDC token is exchanged for. Each exchange gets a new token, since
 * one lasts only minutes and some vendors take it only once.
 */
function federated(setup, audience, exchange) {
    const address = setup.variable('ACTIONS_ID_TOKEN_REQUEST_URL') ?? '';
    const permit = setup.optionalSecret('ACTIONS_ID_TOKEN_REQUEST_TOKEN');
    if (!URL.canParse(address) || permit === null) {
        const need = 'a job of GitHub Actions with the permission "id-token: write"';
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV('no-credentials', `no key is set, and signing in without one needs ${need}`);
    }
    const url = new URL(address);
    url.searchParams.set('audience', audience);
    const init = { headers: { authorization: `Bearer ${permit}` } };
    return renewed(async () => exchange((await tokenAt(setup, url.href, init, 'value')).value));
}
/** `baseUrl` ends in the API's version. */
function anthropicToken(setup, baseUrl) {
    const grant = {
        grant_type: JWT_BEARER,
        federation_rule_id: setup.required('ANTHROPIC_FEDERATION_RULE_ID'),
        organization_id: setup.required('ANTHROPIC_ORGANIZATION_ID'),
        service_account_id: setup.variable('ANTHROPIC_SERVICE_ACCOUNT_ID') ?? undefined,
        workspace_id: setup.variable('ANTHROPIC_WORKSPACE_ID') ?? undefined,
    };
    const headers = { ...setup.headers, 'anthropic-beta': `${OAUTH_BETA},${FEDERATION_BETA}` };
    return federated(setup, 'https://api.anthropic.com', (assertion) => tokenAt(setup, `${baseUrl}/oauth/token`, json({ ...grant, assertion }, headers)));
}
function openaiToken(setup) {
    const grant = {
        grant_type: TOKEN_EXCHANGE,
        subject_token_type: JWT,
        identity_provider_id: setup.required('OPENAI_IDENTITY_PROVIDER_ID'),
        service_account_id: setup.required('OPENAI_SERVICE_ACCOUNT_ID'),
    };
    const url = `${setup.address('OPENAI_AUTH_BASE_URL') ?? 'https://auth.openai.com'}/oauth/token`;
    const audience = setup.variable('OPENAI_WIF_AUDIENCE') ?? 'https://api.openai.com/v1';
    return federated(setup, audience, (subject_token) => tokenAt(setup, url, json({ ...grant, subject_token })));
}
function azureToken(setup) {
    const grant = {
        grant_type: 'client_credentials',
        client_id: setup.required('AZURE_CLIENT_ID'),
        scope: 'https://cognitiveservices.azure.com/.default',
        client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    };
    const authority = setup.address('AZURE_AUTHORITY_HOST') ?? 'https://login.microsoftonline.com';
    const tenant = encodeURIComponent(setup.required('AZURE_TENANT_ID'));
    return federated(setup, 'api://AzureADTokenExchange', (client_assertion) => tokenAt(setup, `${authority}/${tenant}/oauth2/v2.0/token`, form({ ...grant, client_assertion })));
}
function awsKeys(setup, region) {
    const request = {
        Action: 'AssumeRoleWithWebIdentity',
        Version: '2011-06-15',
        RoleArn: setup.required('AWS_ROLE_ARN'),
        RoleSessionName: 'rollcall',
    };
    const url = setup.address('AWS_ENDPOINT_URL_STS') ?? `https://sts.${region}.amazonaws.com`;
    return federated(setup, 'sts.amazonaws.com', async (WebIdentityToken) => {
        const xml = await signInAt(setup, url, form({ ...request, WebIdentityToken }));
        const [accessKeyId = '', secretAccessKey = '', sessionToken = ''] = AWS_FIELDS.map((name) => {
            const value = (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .elementOf */ .MC)(xml, name);
            if (!value)
                throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV('auth', `signing in at ${hostOf(url)} gave no ${name}`);
            setup.addSecret(value);
            return value;
        });
        // An hour is the length of a session that asks for no other.
        return { value: { accessKeyId, secretAccessKey, sessionToken }, seconds: 3600 };
    });
}


/***/ }),

/***/ 60800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ VENDORS)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30505);
/* harmony import */ var _families_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40831);
/* harmony import */ var _sign_in_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11480);



/** Each loads its own SDK, so that a run pays only for the one that it uses. None sends anything. */
const VENDORS = {
    async anthropic(setup) {
        const { spec, headers } = setup;
        const apiKey = setup.key(['ANTHROPIC_API_KEY'], 'ANTHROPIC_FEDERATION_RULE_ID');
        const given = setup.baseUrl('ANTHROPIC_BASE_URL') ?? 'https://api.anthropic.com';
        const baseURL = (0,_families_js__WEBPACK_IMPORTED_MODULE_2__/* .versioned */ .iF)(given, 'v1');
        const key = apiKey ?? (0,_sign_in_js__WEBPACK_IMPORTED_MODULE_1__/* .anthropicToken */ .Qb)(setup, baseURL);
        const credentials = async () => typeof key === 'string'
            ? { apiKey: key, headers }
            : { authToken: await key(), headers: { 'anthropic-beta': _sign_in_js__WEBPACK_IMPORTED_MODULE_1__/* .OAUTH_BETA */ .B1, ...headers } };
        const { createAnthropic } = await Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(1836)]).then(__webpack_require__.bind(__webpack_require__, 1836));
        return {
            ...(0,_families_js__WEBPACK_IMPORTED_MODULE_2__/* .claude */ .ne)(spec),
            model: async (fetch) => createAnthropic({ ...(await credentials()), baseURL, fetch })(spec.model),
        };
    },
    openai(setup) {
        const key = setup.key(['OPENAI_API_KEY'], 'OPENAI_IDENTITY_PROVIDER_ID') ?? (0,_sign_in_js__WEBPACK_IMPORTED_MODULE_1__/* .openaiToken */ .Gy)(setup);
        const baseURL = setup.baseUrl('OPENAI_BASE_URL') ?? 'https://api.openai.com/v1';
        return (0,_families_js__WEBPACK_IMPORTED_MODULE_2__/* .gpt */ .Um)(setup.spec, { key, baseURL, headers: setup.headers });
    },
    gemini({ spec, headers, secret, baseUrl }) {
        const apiKey = secret(spec.apiKeyEnv ?? 'GEMINI_API_KEY');
        const given = baseUrl('GOOGLE_GEMINI_BASE_URL') ?? 'https://generativelanguage.googleapis.com';
        return (0,_families_js__WEBPACK_IMPORTED_MODULE_2__/* .gemini */ .Sv)(spec, () => ({ apiKey, baseURL: (0,_families_js__WEBPACK_IMPORTED_MODULE_2__/* .versioned */ .iF)(given, 'v1beta'), headers }));
    },
    // Azure's v1 API is OpenAI's. The SDK's Azure add-on has an older client, which loses refusals.
    azure(setup) {
        const apiKey = setup.key(['AZURE_OPENAI_API_KEY', 'AZURE_API_KEY'], 'AZURE_CLIENT_ID');
        const given = setup.baseUrl('AZURE_OPENAI_ENDPOINT');
        if (given === null) {
            const missing = 'the provider has no base-url and AZURE_OPENAI_ENDPOINT is not set';
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV('no-credentials', missing);
        }
        // The portal shows a resource's address with no path.
        const { origin, pathname } = new URL(given);
        const baseURL = ['/', '/openai'].includes(pathname) ? `${origin}/openai/v1` : given;
        const headers = { ...(apiKey && { 'api-key': apiKey }), ...setup.headers };
        return (0,_families_js__WEBPACK_IMPORTED_MODULE_2__/* .gpt */ .Um)(setup.spec, { key: apiKey ?? (0,_sign_in_js__WEBPACK_IMPORTED_MODULE_1__/* .azureToken */ .zP)(setup), baseURL, headers });
    },
    'openai-compatible': async (setup) => (await Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(8905), __webpack_require__.e(2741)]).then(__webpack_require__.bind(__webpack_require__, 82741))).chat(setup),
    bedrock: async (setup) => (await Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(5542), __webpack_require__.e(4044), __webpack_require__.e(1105)]).then(__webpack_require__.bind(__webpack_require__, 41105))).bedrock(setup),
    vertex: async (setup) => (await Promise.all(/* import() */[__webpack_require__.e(5889), __webpack_require__.e(5542), __webpack_require__.e(3090), __webpack_require__.e(7162)]).then(__webpack_require__.bind(__webpack_require__, 97162))).vertex(setup),
};


/***/ }),

/***/ 76523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ createFetch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46752);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70017);
/* harmony import */ var _util_lazy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52424);





/**
 * A `fetch` that honours the proxy and CA variables, which Node's own does not. It gives up after
 * 300 s of silence, unless it is `patient` and leaves that to the caller's own deadline.
 */
function createFetch(env, { patient = false } = {}) {
    const dispatcher = (0,_util_lazy_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => {
        const tls = env.SSL_CERT_FILE ? { ca: authorities(env) } : {};
        const options = { connect: tls, ...(patient && { headersTimeout: 0, bodyTimeout: 0 }) };
        const proxies = proxiesOf(env);
        return proxies
            ? new undici__WEBPACK_IMPORTED_MODULE_2__.EnvHttpProxyAgent({ ...proxies, ...options, ...{ requestTls: tls, proxyTls: tls } })
            : new undici__WEBPACK_IMPORTED_MODULE_2__.Agent(options);
    });
    // Undici's types and Node's describe the same objects, but are not declared to.
    const send = undici__WEBPACK_IMPORTED_MODULE_2__.fetch;
    return async (input, init) => (await send(input, { ...init, dispatcher: dispatcher() }));
}
// Naming any authority replaces Node's own list, and the extra ones with it.
function authorities(env) {
    const files = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'].flatMap((name) => {
        const file = env[name];
        try {
            return file ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')] : [];
        }
        catch (cause) {
            throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CouldNotRun */ .o(`Cannot read ${name}: ${(0,_util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(cause)}. Correct or unset it.`);
        }
    });
    return [...node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates, ...files];
}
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
