export const id = 7461;
export const ids = [7461];
export const modules = {

/***/ 93719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QP: () => (/* binding */ withoutUnusedTools),
/* harmony export */   S6: () => (/* binding */ CLAUDE_OUTPUT_TOKENS),
/* harmony export */   Sv: () => (/* binding */ gemini),
/* harmony export */   Um: () => (/* binding */ gpt),
/* harmony export */   lx: () => (/* binding */ CLAUDE)
/* harmony export */ });
// What holds for a family of models, whichever cloud serves it.
/** Thinking counts against it. Left unset, it can be as low as 4,096. */
const CLAUDE_OUTPUT_TOKENS = 32_000;
const CLAUDE = {
    breakpoint: { anthropic: { cacheControl: { type: 'ephemeral' } } },
    prepare: (call) => ({
        ...call,
        maxOutputTokens: CLAUDE_OUTPUT_TOKENS,
        // The SDK's other mode forces a tool call, which newer models refuse.
        providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
    }),
};
function gpt(model) {
    const [, major = 0, minor = 0] = /gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
    // Before 5.6 there are no breakpoints, and caching is automatic.
    const marks = Number(major) * 100 + Number(minor) >= 506;
    return {
        enforcesSchema: 'always',
        ...(marks && { breakpoint: { openai: { promptCacheBreakpoint: { mode: 'explicit' } } } }),
        prepare: (call, prefix) => ({
            ...call,
            providerOptions: { openai: { store: false, promptCacheKey: prefix } },
        }),
    };
}
/** Before Gemini 3, a request may have tools or a schema but not both. */
const gemini = (model) => /gemini-[12]\b/.test(model)
    ? { enforcesSchema: 'without-tools', prepare: withoutUnusedTools }
    : { enforcesSchema: 'always' };
const withoutUnusedTools = (call) => {
    const { tools, toolChoice, ...rest } = call;
    return tools && toolChoice?.type === 'none' ? rest : call;
};


/***/ }),

/***/ 97461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect)
});

// EXTERNAL MODULE: ./node_modules/@ai-sdk/google/dist/index.mjs + 2 modules
var dist = __webpack_require__(44383);
// EXTERNAL MODULE: ./node_modules/@ai-sdk/google-vertex/dist/anthropic/edge/index.mjs + 1 modules
var edge = __webpack_require__(23090);
// EXTERNAL MODULE: ./src/providers/http/failure.ts
var failure = __webpack_require__(30505);
// EXTERNAL MODULE: ./src/providers/http/vendors/families.ts
var families = __webpack_require__(93719);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/json.ts
var json = __webpack_require__(97504);
// EXTERNAL MODULE: ./src/providers/http/wire.ts
var wire = __webpack_require__(37729);
;// CONCATENATED MODULE: ./src/providers/http/vendors/google-credentials.ts






const VARIABLE = 'GOOGLE_APPLICATION_CREDENTIALS';
const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const TOKEN_URL = 'https://oauth2.googleapis.com/token';
// Google's tokens last an hour unless someone shortens that.
const RENEW_MS = 5 * 60_000;
const SIGN_IN_MS = 30_000;
/** A source of access tokens from what the environment names, or null if it names none. */
function accessTokens(setup) {
    const given = setup.optionalSecret('GOOGLE_OAUTH_ACCESS_TOKEN', 'CLOUDSDK_AUTH_ACCESS_TOKEN');
    if (given !== null)
        return () => Promise.resolve(given);
    const path = setup.variable(VARIABLE);
    if (path === null)
        return null;
    if (path.startsWith('{'))
        throw unusable('must name a file, not hold its text');
    let held = null;
    return () => {
        if (held === null || Date.now() - held.since > RENEW_MS) {
            held = { token: signIn(path, setup), since: Date.now() };
            held.token.catch(() => (held = null));
        }
        return held.token;
    };
}
async function signIn(path, setup) {
    const file = (0,json/* parseJson */.q)(await read(path));
    const secret = (json, name) => {
        const value = google_credentials_text(json, name);
        setup.addSecret(value);
        return value;
    };
    const grant = async (url, form) => {
        const headers = { 'content-type': 'application/x-www-form-urlencoded' };
        const body = new URLSearchParams(form).toString();
        return secret((0,json/* parseJson */.q)(await call(setup, url, { method: 'POST', headers, body })), 'access_token');
    };
    const tokenUrl = google_credentials_text(file, 'token_uri', TOKEN_URL);
    switch ((0,failure/* field */.ZZ)(file, 'type')) {
        case 'service_account':
            return grant(tokenUrl, {
                grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
                assertion: assertion(google_credentials_text(file, 'client_email'), tokenUrl, secret(file, 'private_key')),
            });
        case 'authorized_user':
            return grant(tokenUrl, {
                grant_type: 'refresh_token',
                client_id: google_credentials_text(file, 'client_id'),
                client_secret: secret(file, 'client_secret'),
                refresh_token: secret(file, 'refresh_token'),
            });
        case 'external_account': {
            const federated = await grant(google_credentials_text(file, 'token_url'), {
                grant_type: 'urn:ietf:params:oauth:grant-type:token-exchange',
                requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
                scope: SCOPE,
                audience: google_credentials_text(file, 'audience'),
                subject_token_type: google_credentials_text(file, 'subject_token_type'),
                subject_token: await subjectToken((0,failure/* field */.ZZ)(file, 'credential_source'), setup),
            });
            const account = google_credentials_text(file, 'service_account_impersonation_url', '');
            if (account === '')
                return federated;
            const headers = { authorization: `Bearer ${federated}`, 'content-type': 'application/json' };
            const body = JSON.stringify({ scope: [SCOPE] });
            return secret((0,json/* parseJson */.q)(await call(setup, account, { method: 'POST', headers, body })), 'accessToken');
        }
        default:
            throw unusable('names no service_account, authorized_user or external_account JSON file');
    }
}
function assertion(account, audience, key) {
    const iat = Math.floor(Date.now() / 1000);
    const signed = [
        { alg: 'RS256', typ: 'JWT' },
        { iss: account, aud: audience, scope: SCOPE, iat, exp: iat + 3600 },
    ]
        .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
        .join('.');
    try {
        return `${signed}.${(0,external_node_crypto_.sign)('sha256', Buffer.from(signed), key).toString('base64url')}`;
    }
    catch {
        throw unusable('names a file whose private_key is no RSA key');
    }
}
/** The identity that workload federation starts from, such as a GitHub job's OIDC token. */
async function subjectToken(source, setup) {
    if ((0,failure/* field */.ZZ)(source, 'environment_id') ?? (0,failure/* field */.ZZ)(source, 'executable')) {
        throw unusable('needs a metadata server or a program; only a file or an address is supported');
    }
    const headers = { ...(0,failure/* field */.ZZ)(source, 'headers') };
    for (const [name, value] of Object.entries(headers)) {
        if (name.toLowerCase() === 'authorization')
            setup.addSecret(value.replace(/^Bearer /i, ''));
    }
    const path = google_credentials_text(source, 'file', '');
    const body = await (path ? read(path) : call(setup, google_credentials_text(source, 'url'), { headers }));
    const name = google_credentials_text((0,failure/* field */.ZZ)(source, 'format'), 'subject_token_field_name', '');
    const token = name ? google_credentials_text((0,json/* parseJson */.q)(body), name) : body.trim();
    setup.addSecret(token);
    return token;
}
async function call(setup, url, init) {
    // This also rules out metadata servers, which speak plain HTTP.
    if (!url.startsWith('https://'))
        throw unusable('names an address that is not https');
    const signal = AbortSignal.timeout(SIGN_IN_MS);
    const response = await setup.fetch(url, { ...init, signal, redirect: 'manual' });
    const body = await (0,wire/* bodyOf */.EN)(response);
    if (response.ok)
        return body;
    const { reason, message, waitMs } = (0,failure/* failureOfResponse */.nY)(response, body);
    const passes = reason === 'unavailable' || reason === 'rate-limit';
    throw new failure/* Failed */.cV(passes ? reason : 'auth', `signing in to Google: ${message}`, waitMs);
}
const read = (path) => (0,promises_.readFile)(path, 'utf8').then((content) => content.replace(/^\uFEFF/, ''), (error) => {
    throw unusable(`needs a file that cannot be read: ${(0,errors/* messageOf */.b)(error)}`);
});
function google_credentials_text(json, name, otherwise) {
    const value = (0,failure/* field */.ZZ)(json, name) ?? otherwise;
    if (typeof value !== 'string')
        throw unusable(`leads to no ${name}`);
    return value;
}
const unusable = (problem) => new failure/* Failed */.cV('no-credentials', `${VARIABLE} ${problem}`);

;// CONCATENATED MODULE: ./src/providers/http/vendors/vertex.ts

// The edge build brings no Google sign-in library, which would ask a metadata server and ignore
// our proxy settings.




// The SDK's Gemini client speaks Vertex's dialect when it goes by this name.
const GEMINI_ON_VERTEX = 'google.vertex.chat';
function connect(setup) {
    const { headers, spec } = setup;
    const claude = spec.model.startsWith('claude');
    const given = setup.baseUrl('GOOGLE_VERTEX_BASE_URL');
    const versioned = given && (/\/v1(beta1)?$/.test(given) ? given : `${given}/v1`);
    const geminiAt = (baseURL, apiKey, fetch) => (0,dist/* createGoogleGenerativeAI */.sw)({
        name: GEMINI_ON_VERTEX,
        apiKey,
        baseURL: `${baseURL}/publishers/google`,
        headers,
        fetch,
    })(spec.model);
    // Claude takes no API key, so for it `api-key-env` names an access token.
    const named = spec.apiKeyEnv === null ? null : setup.secret(spec.apiKeyEnv);
    const token = named === null ? accessTokens(setup) : claude && (() => Promise.resolve(named));
    if (!token) {
        const apiKey = claude ? null : (named ?? setup.optionalSecret('GOOGLE_VERTEX_API_KEY'));
        if (apiKey === null) {
            const others = claude ? ' and' : ', GOOGLE_VERTEX_API_KEY and';
            throw new failure/* Failed */.cV('no-credentials', `none of GOOGLE_OAUTH_ACCESS_TOKEN${others} GOOGLE_APPLICATION_CREDENTIALS is set`);
        }
        const root = versioned ?? rootOf('global');
        return { ...(0,families/* gemini */.Sv)(spec.model), model: (fetch) => geminiAt(root, apiKey, fetch) };
    }
    const project = setup.place('project', ['GOOGLE_CLOUD_PROJECT']);
    const region = setup.place('region', ['GOOGLE_CLOUD_LOCATION'], 'global');
    const root = `${versioned ?? rootOf(region)}/projects/${project}/locations/${region}`;
    if (!claude) {
        return {
            ...(0,families/* gemini */.Sv)(spec.model),
            model: (fetch) => geminiAt(root, 'replaced by the token', withToken(fetch, token)),
        };
    }
    const baseURL = `${root}/publishers/anthropic/models`;
    return {
        ...families/* CLAUDE */.lx,
        // The SDK holds that Vertex lacks Claude's structured output.
        enforcesSchema: 'never',
        model: (fetch) => (0,edge/* createVertexAnthropic */.n)({ baseURL, headers, fetch, generateAuthToken: token })(spec.model),
    };
}
function rootOf(region) {
    if (region === 'global')
        return 'https://aiplatform.googleapis.com/v1';
    return ['us', 'eu'].includes(region)
        ? `https://aiplatform.${region}.rep.googleapis.com/v1`
        : `https://${region}-aiplatform.googleapis.com/v1`;
}
/** For Gemini the SDK takes a key but no token, so it gets a dummy key, which is swapped here. */
function withToken(send, token) {
    return async (input, init) => {
        const headers = new Headers(init?.headers);
        headers.delete('x-goog-api-key');
        if (!headers.has('authorization'))
            headers.set('authorization', `Bearer ${await token()}`);
        return send(input, { ...init, headers: Object.fromEntries(headers) });
    };
}


/***/ }),

/***/ 37729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   MX: () => (/* binding */ streamsOnly),
/* harmony export */   P: () => (/* binding */ NotStreamed),
/* harmony export */   Po: () => (/* binding */ tooLong)
/* harmony export */ });
/* harmony import */ var _domain_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97504);
/* harmony import */ var _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30662);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39722);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30505);




// Events wrap each token in far more bytes than it has. This stops a stream that says nothing.
const STREAM_BYTES = 32 * _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes;
// JSON inside JSON is escaped twice.
const BODY_BYTES = 4 * _domain_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.answerBytes;
const tooLong = () => new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failed */ .cV('invalid-answer', `the reply was stopped: ${_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LONG */ .ch}`);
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
        const json = (0,_domain_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(body);
        if (!response.ok || (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .errorIn */ .Kd)(json))
            throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .failureOfResponse */ .nY)(response, body);
        const mislabelled = /^(data|event)?:/.test(body.trimStart());
        if (json === undefined && !mislabelled) {
            const what = body.trim() === '' ? 'an empty body' : `something other than JSON: ${body}`;
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failed */ .cV('unavailable', `HTTP ${response.status} with ${what}`);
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


/***/ })

};
