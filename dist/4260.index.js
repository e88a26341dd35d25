export const id = 4260;
export const ids = [4260];
export const modules = {

/***/ 74260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tuneForShortRun: () => (/* binding */ tuneForShortRun)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);

/**
 * The HTTP client parses in WebAssembly, which V8 sets out to optimise after the first reply. That
 * takes an eighth of a run's processor time, and pays only over far more requests than a run makes.
 * Call this before the client is loaded.
 */
function tuneForShortRun() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--wasm-tiering-budget=2000000000');
}


/***/ })

};
