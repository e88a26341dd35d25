export const id = 1152;
export const ids = [1152];
export const modules = {

/***/ 93719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QP: () => (/* binding */ withoutUnusedTools),
/* harmony export */   S6: () => (/* binding */ CLAUDE_OUTPUT_TOKENS),
/* harmony export */   Sv: () => (/* binding */ gemini),
/* harmony export */   Um: () => (/* binding */ gpt),
/* harmony export */   lx: () => (/* binding */ CLAUDE)
/* harmony export */ });
// What holds for a family of models, whichever cloud serves it.
/** Thinking counts against it. Left unset, it can be as low as 4,096. */
const CLAUDE_OUTPUT_TOKENS = 32_000;
const CLAUDE = {
    breakpoint: { anthropic: { cacheControl: { type: 'ephemeral' } } },
    prepare: (call) => ({
        ...call,
        maxOutputTokens: CLAUDE_OUTPUT_TOKENS,
        // The SDK's other mode forces a tool call, which newer models refuse.
        providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
    }),
};
function gpt(model) {
    const [, major = 0, minor = 0] = /gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
    // Before 5.6 there are no breakpoints, and caching is automatic.
    const marks = Number(major) * 100 + Number(minor) >= 506;
    return {
        enforcesSchema: 'always',
        ...(marks && { breakpoint: { openai: { promptCacheBreakpoint: { mode: 'explicit' } } } }),
        prepare: (call, prefix) => ({
            ...call,
            providerOptions: { openai: { store: false, promptCacheKey: prefix } },
        }),
    };
}
/** Before Gemini 3, a request may have tools or a schema but not both. */
const gemini = (model) => /gemini-[12]\b/.test(model)
    ? { enforcesSchema: 'without-tools', prepare: withoutUnusedTools }
    : { enforcesSchema: 'always' };
const withoutUnusedTools = (call) => {
    const { tools, toolChoice, ...rest } = call;
    return tools && toolChoice?.type === 'none' ? rest : call;
};


/***/ }),

/***/ 31152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _ai_sdk_google__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44383);
/* harmony import */ var _families_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93719);


function connect(setup) {
    const apiKey = setup.key('GEMINI_API_KEY');
    const given = setup.baseUrl('GOOGLE_GEMINI_BASE_URL') ?? 'https://generativelanguage.googleapis.com';
    const baseURL = /\/v1(alpha|beta)?$/.test(given) ? given : `${given}/v1beta`;
    const { headers, spec } = setup;
    return {
        ...(0,_families_js__WEBPACK_IMPORTED_MODULE_0__/* .gemini */ .Sv)(spec.model),
        model: (fetch) => (0,_ai_sdk_google__WEBPACK_IMPORTED_MODULE_1__/* .createGoogleGenerativeAI */ .sw)({ apiKey, baseURL, headers, fetch })(spec.model),
    };
}


/***/ })

};
