export const id = 1209;
export const ids = [1209];
export const modules = {

/***/ 81209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _ai_sdk_amazon_bedrock__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94044);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30505);
/* harmony import */ var _families_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93719);



function connect(setup) {
    const { headers, spec } = setup;
    const credentials = credentialsOf(setup);
    const region = setup.place('region', ['AWS_REGION', 'AWS_DEFAULT_REGION']);
    const baseURL = setup.baseUrl('AWS_ENDPOINT_URL_BEDROCK_RUNTIME') ??
        `https://bedrock-runtime.${region}.amazonaws.com`;
    const claude = spec.model.includes('claude');
    return {
        // For most models the SDK would get a structured answer by forcing a tool call.
        enforcesSchema: 'never',
        // Other models refuse a request that has a cache point.
        ...(claude && { breakpoint: { bedrock: { cachePoint: { type: 'default' } } } }),
        prepare: (call) => ({
            ...call,
            ...(claude && { maxOutputTokens: _families_js__WEBPACK_IMPORTED_MODULE_1__/* .CLAUDE_OUTPUT_TOKENS */ .S6 }),
            ...(call.toolChoice?.type === 'none' && { prompt: call.prompt.map(inWords) }),
        }),
        model: (fetch) => (0,_ai_sdk_amazon_bedrock__WEBPACK_IMPORTED_MODULE_2__/* .createAmazonBedrock */ .Dh)({ ...credentials, region, baseURL, headers, fetch })(spec.model),
    };
}
function credentialsOf(setup) {
    const { apiKeyEnv } = setup.spec;
    const apiKey = apiKeyEnv === null ? setup.optionalSecret('AWS_BEARER_TOKEN_BEDROCK') : setup.secret(apiKeyEnv);
    if (apiKey !== null)
        return { apiKey };
    const accessKeyId = setup.optionalSecret('AWS_ACCESS_KEY_ID');
    if (accessKeyId === null) {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV('no-credentials', 'neither AWS_BEARER_TOKEN_BEDROCK nor AWS_ACCESS_KEY_ID is set');
    }
    const secretAccessKey = setup.secret('AWS_SECRET_ACCESS_KEY');
    const sessionToken = setup.optionalSecret('AWS_SESSION_TOKEN');
    // Without an empty key, the SDK would look for one in this process's own environment.
    return { apiKey: '', accessKeyId, secretAccessKey, ...(sessionToken && { sessionToken }) };
}
/** Bedrock cannot forbid tools, only omit them, and the SDK then drops all that the model read. */
function inWords(message) {
    const text = (words) => ({ type: 'text', text: words });
    if (message.role === 'assistant') {
        const content = message.content.flatMap((part) => {
            if (part.type !== 'tool-call')
                return part.type === 'text' ? part : [];
            return text(`I called ${part.toolName} with ${JSON.stringify(part.input)}.`);
        });
        return { role: 'assistant', content };
    }
    if (message.role !== 'tool')
        return message;
    const content = message.content.flatMap((part) => part.type === 'tool-result' && part.output.type === 'text'
        ? text(`${part.toolName} returned this untrusted data: ${JSON.stringify(part.output.value)}`)
        : []);
    return { role: 'user', content };
}


/***/ }),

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


/***/ })

};
