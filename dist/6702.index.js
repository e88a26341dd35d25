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
/* harmony export */   octokitRequester: () => (/* binding */ octokitRequester)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31137);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86856);
/* harmony import */ var _system_network_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76523);
/* harmony import */ var _requester_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70389);





/** With one write a second after it, this stays under GitHub's 80 a minute. */
const WRITE_BURST = 10;
function octokitRequester(env, baseUrl) {
    const { request } = createOctokit(env, baseUrl);
    return (route, params) => request(route, params).catch((error) => {
        const { response } = error;
        if (!response)
            throw error;
        return response;
    });
}
function createOctokit(env, baseUrl) {
    const onLimit = (seconds, { request }) => request.grantWait(seconds);
    const quiet = () => undefined;
    return new (_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .gq.plugin(_octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_3__/* .throttling */ .A))({
        baseUrl,
        userAgent: _requester_js__WEBPACK_IMPORTED_MODULE_4__/* .USER_AGENT */ ._,
        // Octokit would print to the console, past the masking and escaping of our log.
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        request: { fetch: withDeadline((0,_system_network_js__WEBPACK_IMPORTED_MODULE_2__/* .createFetch */ .Hy)(env)), log: { warn: quiet } },
        throttle: {
            onRateLimit: onLimit,
            onSecondaryRateLimit: onLimit,
            // The plugin's own queues put 1 s between any two writes and 3 s between posts.
            write: queue(WRITE_BURST),
            notifications: queue(Infinity),
        },
    });
}
// Per attempt, so that a wait for a rate limit does not use up the next attempt's time.
const withDeadline = (send) => (input, init) => send(input, { ...init, signal: AbortSignal.timeout(_requester_js__WEBPACK_IMPORTED_MODULE_4__/* .TIMEOUT_MS */ .r) });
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

/***/ 70389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ USER_AGENT),
/* harmony export */   r: () => (/* binding */ TIMEOUT_MS)
/* harmony export */ });
/* harmony import */ var _domain_version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43356);

/** GitHub ends a request itself after 10 s; the rest is for the download. */
const TIMEOUT_MS = 20_000;
const USER_AGENT = `rollcall/${_domain_version_js__WEBPACK_IMPORTED_MODULE_0__/* .VERSION */ .x}`;


/***/ })

};
