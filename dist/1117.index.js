export const id = 1117;
export const ids = [1117];
export const modules = {

/***/ 71117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchOver: () => (/* binding */ fetchOver)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24371);

function fetchOver({ proxies, authorities, patient }) {
    const tls = authorities ? { ca: authorities } : {};
    const options = { connect: tls, ...(patient && { headersTimeout: 0, bodyTimeout: 0 }) };
    const dispatcher = proxies
        ? new undici__WEBPACK_IMPORTED_MODULE_0__.EnvHttpProxyAgent({ ...proxies, ...options, ...{ requestTls: tls, proxyTls: tls } })
        : new undici__WEBPACK_IMPORTED_MODULE_0__.Agent(options);
    // Undici's types and Node's describe the same objects, but are not declared to.
    const send = undici__WEBPACK_IMPORTED_MODULE_0__.fetch;
    return (input, init) => send(input, { ...init, dispatcher });
}


/***/ })

};
