export const id = 7718;
export const ids = [7718];
export const modules = {

/***/ 27718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   post: () => (/* binding */ post)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

/** The post step. The runner calls it however the main step ended, a kill included. */
async function post(env) {
    const commit = env.STATE_pending;
    if (!commit)
        return;
    const [{ readInputs }, { Runner }, { connectStep }, { maskerFor }] = await Promise.all([
        __webpack_require__.e(/* import() */ 1729).then(__webpack_require__.bind(__webpack_require__, 81729)),
        Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(6752), __webpack_require__.e(4883), __webpack_require__.e(5242)]).then(__webpack_require__.bind(__webpack_require__, 75242)),
        Promise.all(/* import() */[__webpack_require__.e(3938), __webpack_require__.e(7293), __webpack_require__.e(6766)]).then(__webpack_require__.bind(__webpack_require__, 29134)),
        __webpack_require__.e(/* import() */ 202).then(__webpack_require__.bind(__webpack_require__, 70202)),
    ]);
    const masker = maskerFor(env);
    const runner = new Runner((text) => masker.mask(text));
    try {
        const step = connectStep({ env, inputs: readInputs(env), masker, runner });
        if (await step.gateOn(commit).close({ owed: true })) {
            runner.warn('The run ended before its verdict, so the status is now "error".');
        }
    }
    catch (error) {
        runner.fail(`The status is still pending. ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error)}`);
    }
}


/***/ }),

/***/ 10241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   o: () => (/* binding */ CouldNotRun)
/* harmony export */ });
/** No verdict can be delivered. The message is for the user: it names the cause and the remedy. */
class CouldNotRun extends Error {
    name = 'CouldNotRun';
}
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
}


/***/ })

};
