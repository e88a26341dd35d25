export const id = 1729;
export const ids = [1729];
export const modules = {

/***/ 81729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readInputs: () => (/* binding */ readInputs)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

function readInputs(env) {
    const text = (name) => env[`INPUT_${name.toUpperCase()}`]?.trim() || null;
    const refuse = (name, expected) => new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CouldNotRun */ .o(`The input "${name}" is "${text(name) ?? ''}". It must be ${expected}.`);
    const choice = (name, values) => {
        const given = text(name)?.toLowerCase();
        const value = values.find((allowed) => allowed === given);
        if (given !== undefined && value === undefined)
            throw refuse(name, values.join(' or '));
        return value ?? null;
    };
    const [, index = 0, count = 0] = (/^(\d+)\s*\/\s*(\d+)$/.exec(text('shard') ?? '') ?? []).map(Number);
    if (text('shard') !== null && !(index >= 1 && index <= count)) {
        throw refuse('shard', 'a share such as 2/4, counted from 1');
    }
    const head = text('head')?.toLowerCase() ?? null;
    if (head !== null && !/^[0-9a-f]{40}$/.test(head))
        throw refuse('head', 'a full commit SHA');
    return {
        token: text('github-token'),
        pr: text('pr'),
        panel: text('panel'),
        label: text('label') ?? 'review',
        auto: choice('auto', ['true', 'false']) === 'true',
        manifest: text('manifest') ?? '.github/rollcall.yml',
        extends: text('extends'),
        statusContext: text('status-context') ?? 'rollcall',
        reports: text('reports'),
        post: choice('post', ['true', 'false']) !== 'false' && count === 0,
        resume: text('resume'),
        shard: count === 0 ? null : { index, count },
        stage: choice('stage', ['triage', 'settle']),
        head,
        draft: text('draft'),
    };
}


/***/ })

};
