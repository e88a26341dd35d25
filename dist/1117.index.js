export const id = 1117;
export const ids = [1117];
export const modules = {

/***/ 71117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchOver: () => (/* binding */ fetchOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24371);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);




function fetchOver({ proxies, env, patient }) {
    const tls = env.SSL_CERT_FILE ? { ca: authorities(env) } : {};
    const options = { connect: tls, ...(patient && { headersTimeout: 0, bodyTimeout: 0 }) };
    const dispatcher = proxies
        ? new undici__WEBPACK_IMPORTED_MODULE_2__.EnvHttpProxyAgent({ ...proxies, ...options, ...{ requestTls: tls, proxyTls: tls } })
        : new undici__WEBPACK_IMPORTED_MODULE_2__.Agent(options);
    // Undici's types and Node's describe the same objects, but are not declared to.
    const send = undici__WEBPACK_IMPORTED_MODULE_2__.fetch;
    return (input, init) => send(input, { ...init, dispatcher });
}
// Naming any authority replaces Node's own list, and the extra ones with it.
function authorities(env) {
    const files = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'].flatMap((name) => {
        const file = env[name];
        try {
            return file ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')] : [];
        }
        catch (cause) {
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CouldNotRun */ .o(`Cannot read ${name}: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(cause)}. Correct or unset it.`);
        }
    });
    return [...node_tls__WEBPACK_IMPORTED_MODULE_1__.rootCertificates, ...files];
}


/***/ })

};
