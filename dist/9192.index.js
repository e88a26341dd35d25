export const id = 9192;
export const ids = [9192];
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

/***/ 79192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88905);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30505);
/* harmony import */ var _families_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93719);



// The SDK files Gemini's thought signatures under this name, but sends back only those under
// "google". No request carries the name.
const NAME = 'google';
function connect(setup) {
    const { headers, spec } = setup;
    const key = spec.apiKeyEnv === null ? {} : { apiKey: setup.secret(spec.apiKeyEnv) };
    const baseURL = setup.baseUrl();
    if (baseURL === null)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV('request-rejected', 'the provider has no base-url');
    // OpenRouter would otherwise pick a host that ignores the tools or the schema.
    const routing = new URL(baseURL).hostname === 'openrouter.ai' && {
        providerOptions: { [NAME]: { provider: { require_parameters: true } } },
    };
    return {
        // These servers stop calling tools, without a word, once they are given a schema.
        enforcesSchema: 'without-tools',
        unknownServer: true,
        prepare: (call, prefix) => ({ ...(0,_families_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutUnusedTools */ .QP)(call, prefix), ...routing }),
        model: (fetch) => (0,_ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_2__/* .createOpenAICompatible */ .jr)({
            ...key,
            name: NAME,
            baseURL,
            headers,
            fetch,
            includeUsage: true,
            supportsStructuredOutputs: true,
        })(spec.model),
    };
}


/***/ })

};
