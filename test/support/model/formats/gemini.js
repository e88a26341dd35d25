import { data, SSE, textOf, totalInput } from './wire.js';

const detail = (type, fields) => ({ '@type': `type.googleapis.com/google.rpc.${type}`, ...fields });
const exhausted = (quotaId) => [
  429,
  'RESOURCE_EXHAUSTED',
  // Google words a limit for the minute exactly like one for the day.
  'You exceeded your current quota, please check your plan and billing details.',
  detail('QuotaFailure', { violations: [{ quotaId }] }),
];

const ERRORS = {
  auth: [
    400,
    'INVALID_ARGUMENT',
    'API key not valid. Please pass a valid API key.',
    detail('ErrorInfo', { reason: 'API_KEY_INVALID' }),
  ],
  quota: exhausted('GenerateRequestsPerDayPerProjectPerModel'),
  'rate-limit': exhausted('GenerateRequestsPerMinutePerProjectPerModel'),
  overload: [503, 'UNAVAILABLE', 'The model is overloaded. Please try again later.'],
  'context-overflow': [400, 'INVALID_ARGUMENT', 'The input token count exceeds the maximum.'],
  'bad-request': [400, 'INVALID_ARGUMENT', 'Invalid JSON payload received.'],
};

const STOPS = {
  end: 'STOP',
  tools: 'STOP',
  truncation: 'MAX_TOKENS',
  refusal: 'SAFETY',
  'unknown-stop': 'OTHER',
};

const callsOf = ({ toolCalls, signature }) =>
  toolCalls.map(({ name, input }) => ({
    functionCall: { name, args: input },
    thoughtSignature: signature,
  }));

const chunk = (turn, parts, last) => ({
  responseId: `response-${turn.id}`,
  modelVersion: turn.model,
  candidates: [
    {
      index: 0,
      content: { role: 'model', parts },
      ...(last && { finishReason: turn.stopWord ?? STOPS[turn.stop] }),
    },
  ],
  ...(last && turn.usage && { usageMetadata: usageOf(turn) }),
});

const usageOf = ({ usage }) => ({
  promptTokenCount: totalInput(usage),
  cachedContentTokenCount: usage.cacheRead,
  candidatesTokenCount: usage.output,
  totalTokenCount: totalInput(usage) + usage.output,
});

function error(name, message, retryAfter) {
  const [code, status, usual, ...details] = ERRORS[name];
  if (retryAfter !== undefined) details.push(detail('RetryInfo', { retryDelay: `${retryAfter}s` }));
  return { status: code, body: { error: { code, message: message ?? usual, status, details } } };
}

/** Gemini, also as Vertex serves it. */
export const gemini = {
  route: /:(streamG|g)enerateContent$/,
  streamType: SSE,
  caching: { minimum: 4096, billsWrites: false },

  read(body, path) {
    const from = (role) =>
      body.contents.filter((turn) => turn.role === role).flatMap((turn) => turn.parts);
    const texts = (role) => from(role).flatMap((part) => part.text ?? []);
    const config = body.generationConfig ?? {};
    return {
      model: /models\/([^:]+):/.exec(path)[1],
      stream: path.includes(':streamGenerateContent'),
      system: textOf(body.systemInstruction?.parts),
      // Gemini has no breakpoint and finds a common prefix itself: here, the first part.
      parts: texts('user').map((text, place) => ({ text, breakpoint: place === 0 })),
      said: texts('model'),
      toolResults: from('user').flatMap(({ functionResponse: result }) =>
        result ? (result.response.content ?? JSON.stringify(result.response)) : [],
      ),
      declared: (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []),
      mayCall: body.toolConfig?.functionCallingConfig?.mode !== 'NONE',
      schema: config.responseJsonSchema ?? config.responseSchema ?? null,
    };
  },

  whole: (turn) =>
    chunk(turn, [...(turn.text ? [{ text: turn.text }] : []), ...callsOf(turn)], true),

  stream: (turn) => ({
    opening: [...turn.pieces.map((text) => ({ text })), ...callsOf(turn)].map((part) =>
      data(chunk(turn, [part], false)),
    ),
    closing: [data(chunk(turn, [{ text: '' }], true))],
  }),

  streamError: (message) => data(error('overload', message).body),

  error,
};
