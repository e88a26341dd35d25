export const id = 6702;
export const ids = [6702];
export const modules = {

/***/ 43356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';


/***/ }),

/***/ 6702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createRequest: () => (/* binding */ createRequest)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31137);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86856);
/* harmony import */ var _domain_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43356);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76523);





/** GitHub ends a request itself after 10 s; the rest is for the download. */
const TIMEOUT_MS = 20_000;
/** With one write a second after it, this stays under GitHub's 80 a minute. */
const WRITE_BURST = 10;
function createRequest(env, baseUrl) {
    const send = (0,_system_network_js__WEBPACK_IMPORTED_MODULE_2__/* .createFetch */ .H)(env);
    // Per attempt, so that a wait for a rate limit does not use up the next attempt's time.
    const timed = (input, init) => send(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    // The plugin waits out the limits that it knows, if the call's budget allows.
    const onLimit = (seconds, { request }) => request.allowWait(seconds);
    const quiet = () => undefined;
    const { request } = new (_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .gq.plugin(_octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__/* .throttling */ .A))({
        baseUrl,
        userAgent: `rollcall/${_domain_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}`,
        // Octokit would print to the console, past the masking and escaping of our log.
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        request: { fetch: timed, log: { warn: quiet } },
        throttle: {
            onRateLimit: onLimit,
            onSecondaryRateLimit: onLimit,
            // The plugin's own queues put 1 s between any two writes and 3 s between posts.
            write: queue(WRITE_BURST),
            notifications: queue(Infinity),
        },
    });
    return (route, params) => request(route, params).catch((error) => {
        const { response } = error;
        if (!response)
            throw error;
        return response;
    });
}
/**
 * Lets `burst` requests through at once, and then one a second. A Bottleneck reservoir would do
 * the same, but it refills on a timer that does not keep the process alive while a write waits.
 */
function queue(burst) {
    let drainedAt = 0;
    const schedule = async () => {
        const now = performance.now();
        drainedAt = Math.max(drainedAt, now) + 1000;
        const wait = drainedAt - now - burst * 1000;
        if (wait > 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
    };
    return { key: () => ({ schedule }) };
}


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
