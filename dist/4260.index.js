export const id = 4260;
export const ids = [4260];
export const modules = {

/***/ 25462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readAsset)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Reads a file that ships beside the code, by its path under `src/`. The bundle script copies
 * such files to the same path under `dist/`, where this module ends up too.
 */
function readAsset(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(beside(import.meta.url, path)), 'utf8');
}
// A plain `new URL(path, import.meta.url)` would be rewritten by the bundler.
const beside = (url, path) => url.slice(0, url.lastIndexOf('/') + 1) + path;


/***/ }),

/***/ 28534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ lendPrecompiled),
/* harmony export */   t: () => (/* binding */ precompiled)
/* harmony export */ });
let find = () => null;
/** This layer reads no files, so an entry point lends it the validators that the bundle ships. */
function lendPrecompiled(given) {
    find = given;
}
const precompiled = (name) => find(name);


/***/ }),

/***/ 74260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   tuneForShortRun: () => (/* binding */ tuneForShortRun)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25462);
/* harmony import */ var _domain_precompiled_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28534);




/** Spares a run the work that pays only in a long one. Call it before the HTTP client is loaded. */
function tuneForShortRun() {
    // That client parses in WebAssembly, which V8 would set out to optimise after the first reply.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--wasm-tiering-budget=2000000000');
    (0,_domain_precompiled_js__WEBPACK_IMPORTED_MODULE_3__/* .lendPrecompiled */ ._)(loadValidator);
}
function loadValidator(name) {
    let code;
    try {
        code = (0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .readAsset */ .f)(`validators/${name}.cjs`);
    }
    catch {
        return null;
    }
    const module = { exports: null };
    (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.compileFunction)(code, ['module'])(module);
    return module.exports;
}


/***/ })

};
