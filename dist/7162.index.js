export const id = 7162;
export const ids = [7162];
export const modules = {

/***/ 97162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vertex: () => (/* binding */ vertex)
});

// EXTERNAL MODULE: ./node_modules/@ai-sdk/google-vertex/dist/anthropic/edge/index.mjs + 1 modules
var edge = __webpack_require__(23090);
// EXTERNAL MODULE: ./src/providers/http/failure.ts
var failure = __webpack_require__(30505);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/json.ts
var json = __webpack_require__(74976);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/providers/http/sign-in.ts
var sign_in = __webpack_require__(11480);
;// CONCATENATED MODULE: ./src/providers/http/google-sign-in.ts







const VARIABLE = 'GOOGLE_APPLICATION_CREDENTIALS';
const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
// Google's own library sends its token exchange past our proxy settings and authorities.
/** A source of access tokens from what the environment names, or null if it names none. */
function googleToken(setup) {
    const given = setup.optionalSecret('GOOGLE_OAUTH_ACCESS_TOKEN', 'CLOUDSDK_AUTH_ACCESS_TOKEN');
    if (given !== null)
        return () => Promise.resolve(given);
    const path = setup.variable(VARIABLE);
    if (path?.startsWith('{'))
        throw unusable('must name a file, not hold its text');
    if (path !== null)
        return (0,sign_in/* renewed */.Fv)(() => fromFile(path, setup));
    const provider = setup.variable('GOOGLE_WORKLOAD_IDENTITY_PROVIDER');
    if (provider === null)
        return null;
    const api = (name) => setup.address(`CLOUDSDK_API_ENDPOINT_OVERRIDES_${name.toUpperCase()}`) ??
        `https://${name}.googleapis.com`;
    const account = setup.variable('GOOGLE_SERVICE_ACCOUNT');
    const pool = {
        url: `${api('sts')}/v1/token`,
        audience: `//iam.googleapis.com/${provider.replace(/^.*?(?=projects\/)/, '')}`,
        type: sign_in/* JWT */.yl,
        accountUrl: account &&
            `${api('iamcredentials')}/v1/projects/-/serviceAccounts/${account}:generateAccessToken`,
    };
    return (0,sign_in/* federated */.nk)(setup, `https:${pool.audience}`, (identity) => exchange(setup, pool, identity));
}
async function fromFile(path, setup) {
    const file = (0,json/* parseJson */.qF)(await read(path));
    const secret = (name) => masked(setup, google_sign_in_text(file, name));
    const tokenUrl = google_sign_in_secure((0,json/* textAt */.$6)(file, 'token_uri') || 'https://oauth2.googleapis.com/token');
    switch ((0,json.at)(file, 'type')) {
        case 'service_account': {
            const signed = assertion(google_sign_in_text(file, 'client_email'), tokenUrl, secret('private_key'));
            return (0,sign_in/* tokenAt */.BN)(setup, tokenUrl, (0,sign_in/* form */.Zd)({ grant_type: sign_in/* JWT_BEARER */.eh, assertion: signed }));
        }
        case 'authorized_user': {
            const client = { client_id: google_sign_in_text(file, 'client_id'), client_secret: secret('client_secret') };
            const grant = { grant_type: 'refresh_token', refresh_token: secret('refresh_token') };
            return (0,sign_in/* tokenAt */.BN)(setup, tokenUrl, (0,sign_in/* form */.Zd)({ ...client, ...grant }));
        }
        case 'external_account': {
            const accountUrl = (0,json/* textAt */.$6)(file, 'service_account_impersonation_url');
            const pool = {
                url: google_sign_in_secure(google_sign_in_text(file, 'token_url')),
                audience: google_sign_in_text(file, 'audience'),
                type: google_sign_in_text(file, 'subject_token_type'),
                accountUrl: accountUrl && google_sign_in_secure(accountUrl),
            };
            return exchange(setup, pool, await identityFrom((0,json.at)(file, 'credential_source'), setup));
        }
        default:
            throw unusable('names no service_account, authorized_user or external_account JSON file');
    }
}
/** Workload federation: an identity for the pool's token, and that for a service account's. */
async function exchange(setup, pool, identity) {
    const grant = (0,sign_in/* form */.Zd)({
        grant_type: sign_in/* TOKEN_EXCHANGE */.Kj,
        requested_token_type: 'urn:ietf:params:oauth:token-type:access_token',
        scope: SCOPE,
        audience: pool.audience,
        subject_token_type: pool.type,
        subject_token: identity,
    });
    const token = await (0,sign_in/* tokenAt */.BN)(setup, pool.url, grant);
    if (!pool.accountUrl)
        return token;
    const request = (0,sign_in/* json */.Pq)({ scope: [SCOPE] }, { authorization: `Bearer ${token.value}` });
    return (0,sign_in/* tokenAt */.BN)(setup, pool.accountUrl, request, 'accessToken');
}
function assertion(account, audience, key) {
    const iat = Math.floor(Date.now() / 1000);
    const claims = { iss: account, aud: audience, scope: SCOPE, iat, exp: iat + 3600 };
    const encoded = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
    const signed = `${encoded({ alg: 'RS256', typ: 'JWT' })}.${encoded(claims)}`;
    try {
        return `${signed}.${(0,external_node_crypto_.sign)('sha256', Buffer.from(signed), key).toString('base64url')}`;
    }
    catch {
        throw unusable('names a file whose private_key is no RSA key');
    }
}
async function identityFrom(source, setup) {
    if ((0,json.at)(source, 'environment_id') ?? (0,json.at)(source, 'executable')) {
        throw unusable('needs a metadata server or a program; only a file or an address is supported');
    }
    const headers = { ...(0,json.at)(source, 'headers') };
    const bearer = new Headers(headers).get('authorization');
    if (bearer)
        setup.addSecret(bearer.replace(/^Bearer /i, ''));
    const path = (0,json/* textAt */.$6)(source, 'file');
    const body = await (path
        ? read(path)
        : (0,sign_in/* signInAt */.yZ)(setup, google_sign_in_secure(google_sign_in_text(source, 'url')), { headers }));
    const field = (0,json/* textAt */.$6)(source, 'format.subject_token_field_name');
    return masked(setup, field ? google_sign_in_text((0,json/* parseJson */.qF)(body), field) : body.trim());
}
/** This also rules out metadata servers, which speak plain HTTP. */
function google_sign_in_secure(url) {
    if (!url.startsWith('https://'))
        throw unusable('names an address that is not https');
    return url;
}
function masked(setup, secret) {
    setup.addSecret(secret);
    return secret;
}
const read = (path) => (0,promises_.readFile)(path).then(util_text/* textOf */.b6, (error) => {
    throw unusable(`needs a file that cannot be read: ${(0,errors/* messageOf */.b)(error)}`);
});
function google_sign_in_text(from, name) {
    if ((0,json/* textAt */.$6)(from, name) === '')
        throw unusable(`leads to no ${name}`);
    return (0,json/* textAt */.$6)(from, name);
}
const unusable = (problem) => new failure/* Failed */.cV('no-credentials', `${VARIABLE} ${problem}`);

// EXTERNAL MODULE: ./src/providers/http/families.ts
var families = __webpack_require__(40831);
;// CONCATENATED MODULE: ./src/providers/http/vertex.ts
// The edge build brings no Google sign-in library, which would ask a metadata server and ignore
// our proxy settings.




async function vertex(setup) {
    const { headers, spec } = setup;
    const isClaude = spec.model.startsWith('claude');
    const rootOf = (region) => (0,families/* versioned */.iF)(setup.baseUrl('GOOGLE_VERTEX_BASE_URL') ?? `https://${hostOf(region)}`, 'v1');
    // The SDK's Gemini client speaks Vertex's dialect when it goes by this name.
    const name = 'google.vertex.chat';
    const clientAt = (root) => ({ name, baseURL: `${root}/publishers/google`, headers });
    // Claude takes no API key, so for it `api-key-env` names an access token.
    const named = spec.apiKeyEnv === null ? null : setup.secret(spec.apiKeyEnv);
    const token = named === null ? googleToken(setup) : isClaude && (() => Promise.resolve(named));
    if (!token) {
        const apiKey = isClaude ? null : (named ?? setup.optionalSecret('GOOGLE_VERTEX_API_KEY'));
        if (apiKey !== null)
            return (0,families/* gemini */.Sv)(spec, () => ({ ...clientAt(rootOf('global')), apiKey }));
        const names = `GOOGLE_OAUTH_ACCESS_TOKEN${isClaude ? '' : ', GOOGLE_VERTEX_API_KEY'}`;
        throw new failure/* Failed */.cV('no-credentials', `none of ${names} and GOOGLE_APPLICATION_CREDENTIALS is set`);
    }
    const project = setup.place('project', ['GOOGLE_CLOUD_PROJECT']);
    const region = setup.place('region', ['GOOGLE_CLOUD_LOCATION'], 'global');
    const root = `${rootOf(region)}/projects/${project}/locations/${region}`;
    if (!isClaude) {
        // The SDK's client insists on a key, so it gets an empty one, whose header is taken away.
        return (0,families/* gemini */.Sv)(spec, async () => ({
            ...clientAt(root),
            apiKey: '',
            headers: {
                'x-goog-api-key': undefined,
                authorization: `Bearer ${await token()}`,
                ...headers,
            },
        }));
    }
    const baseURL = `${root}/publishers/anthropic/models`;
    return {
        ...(0,families/* claude */.ne)(spec),
        // The SDK holds that Vertex lacks Claude's structured output.
        enforcesSchema: 'never',
        model: (fetch) => (0,edge/* createVertexAnthropic */.n)({ baseURL, headers, fetch, generateAuthToken: token })(spec.model),
    };
}
function hostOf(region) {
    if (['us', 'eu'].includes(region))
        return `aiplatform.${region}.rep.googleapis.com`;
    return `${region === 'global' ? '' : `${region}-`}aiplatform.googleapis.com`;
}


/***/ })

};
