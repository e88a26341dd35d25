export const id = 2741;
export const ids = [2741];
export const modules = {

/***/ 82741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   chat: () => (/* binding */ chat)
/* harmony export */ });
/* harmony import */ var _ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88905);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74976);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30505);
/* harmony import */ var _families_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40831);




// The SDK files Gemini's thought signatures under the client's name, but sends back only those
// under "google". No request carries the name.
const NAME = 'google';
const REASONING = ['reasoning_details', 'reasoning_content', 'reasoning'];
/**
 * Chat Completions, as any server may speak it. A gateway hides whose server it is, so its habits
 * are learnt from its replies and not from its address.
 */
function chat({ spec, headers, secret, baseUrl }) {
    const key = spec.apiKeyEnv === null ? {} : { apiKey: secret(spec.apiKeyEnv) };
    const baseURL = baseUrl();
    if (baseURL === null)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV('request-rejected', 'the provider has no base-url');
    const options = {
        ...(spec.effort && { reasoningEffort: spec.effort }),
        // OpenRouter would otherwise pick a host that ignores the tools or the schema.
        ...(new URL(baseURL).hostname === 'openrouter.ai' && {
            provider: { require_parameters: true },
        }),
    };
    const features = { includeUsage: true, supportsStructuredOutputs: true, metadataExtractor };
    const settings = { ...key, ...features, name: NAME, baseURL, headers };
    const refused = new Set();
    return {
        // These servers stop calling tools, without a word, once they are given a schema.
        enforcesSchema: 'without-tools',
        unknownServer: true,
        prepare: (call) => ({
            ...(0,_families_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutUnusedTools */ .QP)(call),
            prompt: call.prompt.flatMap(inChatOrder),
            providerOptions: { [NAME]: options },
            // The SDK keeps too little of an error inside a stream.
            includeRawChunks: true,
        }),
        model: (fetch) => (0,_ai_sdk_openai_compatible__WEBPACK_IMPORTED_MODULE_2__/* .createOpenAICompatible */ .jr)({ ...settings, fetch: doingWithout(refused, fetch) })(spec.model),
    };
}
function inChatOrder(message, index, all) {
    if (message.role === 'assistant') {
        // The SDK would send any reasoning as `reasoning_content`, which most servers refuse.
        return [{ ...message, content: message.content.filter(({ type }) => type !== 'reasoning') }];
    }
    if (message.role !== 'user' || all[index - 1]?.role !== 'tool')
        return [message];
    // Mistral wants a turn of the model's between a tool's and ours, and DeepSeek its field in each.
    const thinks = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__.at)(all[index - 2], 'providerOptions.openaiCompatible.reasoning_content');
    const openaiCompatible = thinks === undefined ? {} : { reasoning_content: '' };
    const content = [{ type: 'text', text: 'I have read those results.' }];
    return [{ role: 'assistant', content, providerOptions: { openaiCompatible } }, message];
}
/** Each server wants a model's reasoning back in the fields in which it gave it. */
function reasoningOf(pieces) {
    const fields = {};
    for (const name of ['reasoning_content', 'reasoning']) {
        const texts = pieces.map((piece) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__.at)(piece, name)).filter((text) => typeof text === 'string');
        if (texts.length > 0)
            fields[name] = texts.join('');
    }
    const details = pieces.flatMap((piece) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesAt */ .I0)(piece, 'reasoning_details'));
    if (details.length > 0)
        fields.reasoning_details = joined(details.filter(_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4));
    // Mistral's is a block of the content.
    const blocks = pieces.flatMap((piece) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__.at)(piece, 'content'));
    const textOf = (some) => some.map((block) => (typeof block === 'string' ? block : (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(block, 'text'))).join('');
    const [thought, text] = [textOf(blocks.flatMap((b) => (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesAt */ .I0)(b, 'thinking'))), textOf(blocks)];
    if (thought) {
        const thinking = { type: 'thinking', thinking: [{ type: 'text', text: thought }] };
        fields.content = text ? [thinking, { type: 'text', text }] : [thinking];
    }
    return { openaiCompatible: fields };
}
/** OpenRouter streams a block of reasoning in pieces, and its signature holds for the whole. */
function joined(pieces) {
    const blocks = [];
    for (const piece of pieces) {
        const last = blocks.at(-1);
        const field = ['text', 'summary'].find((name) => piece.type === `reasoning.${name}`);
        if (field && last && last.type === piece.type && last.index === piece.index) {
            const text = (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(last, field) + (0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(piece, field);
            const given = Object.entries(piece).filter(([, value]) => value);
            Object.assign(last, Object.fromEntries(given), { [field]: text });
        }
        else
            blocks.push({ ...piece });
    }
    return blocks;
}
const metadataExtractor = {
    extractMetadata: ({ parsedBody }) => Promise.resolve(reasoningOf([(0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__.at)(parsedBody, 'choices.0.message')])),
    createStreamExtractor() {
        const pieces = [];
        return {
            processChunk: (chunk) => void pieces.push((0,_util_json_js__WEBPACK_IMPORTED_MODULE_3__.at)(chunk, 'choices.0.delta')),
            buildMetadata: () => reasoningOf(pieces),
        };
    },
};
/** Sends a request again without an optional field that the server refuses, and remembers that. */
function doingWithout(refused, send) {
    return async (input, init) => {
        const body = JSON.parse(init?.body);
        const holders = [body, ...body.messages];
        for (const without = new Set(refused);;) {
            for (const holder of holders)
                for (const name of without)
                    Reflect.deleteProperty(holder, name);
            try {
                const response = await send(input, { ...init, body: JSON.stringify(body) });
                for (const name of without)
                    refused.add(name);
                return response;
            }
            catch (error) {
                const field = fieldsAtFault(error).find((name) => holders.some((holder) => name in holder));
                if (field === undefined)
                    throw error;
                without.add(field);
            }
        }
    };
}
const NOT_KNOWN = /unsupported|unknown|unrecogni|unexpected|extra|not (allowed|permitted|supp)/i;
function fieldsAtFault(error) {
    if (!(error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failed */ .cV) || error.reason !== 'request-rejected')
        return [];
    const words = error.message.match(/\w+/g) ?? [];
    const named = NOT_KNOWN.test(error.message) ? REASONING.filter((n) => words.includes(n)) : [];
    // A 422 means that some field is wrong, and does not always say which.
    const usage = error.status === 422 || /stream_options|include_usage/.test(error.message);
    return [...named, ...(usage ? ['stream_options'] : [])];
}


/***/ })

};
