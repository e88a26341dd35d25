export const id = 2861;
export const ids = [2861];
export const modules = {

/***/ 75242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Runner: () => (/* binding */ Runner)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57264);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10241);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);



/** The one way to the job's log, outputs and summary: all text is masked and can issue no command. */
class Runner {
    mask;
    grouped = false;
    constructor(mask) {
        this.mask = mask;
    }
    log(text) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(this.safe(text));
    }
    notice(text) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm(this.safe(text));
    }
    warn(text) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e(this.safe(text));
    }
    fail(text) {
        this.group(null);
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1(this.safe(text));
    }
    /** Starts a group of log lines in place of the open one. */
    group(title) {
        if (this.grouped)
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .endGroup */ .N4();
        this.grouped = title !== null;
        if (title !== null)
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .startGroup */ .Oh(this.safe(title));
    }
    output(outputs) {
        for (const [name, value] of Object.entries(outputs))
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH(name, value);
    }
    /** The commit whose `pending` the post step must settle; '' for none. */
    owe(commit) {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ('pending', commit);
    }
    async summarise(markdown) {
        try {
            await _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .summary */ .z.emptyBuffer().addRaw(markdown).write({ overwrite: true });
        }
        catch (error) {
            this.log(`The job summary was not written: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`);
        }
    }
    safe(text) {
        return (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logText */ .kc)(this.mask(text));
    }
}


/***/ })

};
