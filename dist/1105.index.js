export const id = 1105;
export const ids = [1105];
export const modules = {

/***/ 41105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bedrock: () => (/* binding */ bedrock)
/* harmony export */ });
/* harmony import */ var _ai_sdk_amazon_bedrock__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94044);
/* harmony import */ var _sign_in_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11480);
/* harmony import */ var _families_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40831);



function bedrock(setup) {
    const { headers, spec } = setup;
    const given = givenCredentials(setup);
    const region = setup.place('region', ['AWS_REGION', 'AWS_DEFAULT_REGION']);
    const credentials = given ? () => given : (0,_sign_in_js__WEBPACK_IMPORTED_MODULE_0__/* .awsKeys */ .kU)(setup, region);
    const baseURL = setup.baseUrl('AWS_ENDPOINT_URL_BEDROCK_RUNTIME') ??
        `https://bedrock-runtime.${region}.amazonaws.com`;
    // Without an empty key, the SDK would look for one in this process's own environment.
    const client = { apiKey: '', region, baseURL, headers };
    const claude = spec.model.includes('claude');
    const effort = spec.effort && { reasoningConfig: { maxReasoningEffort: spec.effort } };
    return {
        // For most models the SDK would get a structured answer by forcing a tool call.
        enforcesSchema: 'never',
        // Other models refuse a request that has a cache point.
        ...(claude && { breakpoint: { bedrock: { cachePoint: { type: 'default' } } } }),
        prepare: (call) => ({
            ...call,
            ...(claude && { maxOutputTokens: (0,_families_js__WEBPACK_IMPORTED_MODULE_1__/* .claudeOutputTokens */ .Mz)(spec.model) }),
            ...(effort && { providerOptions: { bedrock: effort } }),
            ...(call.toolChoice?.type === 'none' && { prompt: call.prompt.map(inWords) }),
        }),
        model: async (fetch) => (0,_ai_sdk_amazon_bedrock__WEBPACK_IMPORTED_MODULE_2__/* .createAmazonBedrock */ .Dh)({ ...client, ...(await credentials()), fetch })(spec.model),
    };
}
/** Null if a role is to be assumed instead. */
function givenCredentials({ spec, key, secret, optionalSecret }) {
    const { apiKeyEnv } = spec;
    const apiKey = apiKeyEnv ? secret(apiKeyEnv) : optionalSecret('AWS_BEARER_TOKEN_BEDROCK');
    if (apiKey !== null)
        return { apiKey };
    const accessKeyId = key(['AWS_BEARER_TOKEN_BEDROCK', 'AWS_ACCESS_KEY_ID'], 'AWS_ROLE_ARN');
    if (accessKeyId === null)
        return null;
    const secretAccessKey = secret('AWS_SECRET_ACCESS_KEY');
    const sessionToken = optionalSecret('AWS_SESSION_TOKEN');
    return { accessKeyId, secretAccessKey, ...(sessionToken && { sessionToken }) };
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


/***/ })

};
