import { blocksOf, event, SSE, textOf } from './wire.js';

const ERRORS = {
  auth: [401, 'authentication_error', 'invalid x-api-key'],
  quota: [400, 'invalid_request_error', 'Your credit balance is too low to access the API.'],
  'rate-limit': [429, 'rate_limit_error', 'This request would exceed your rate limit.'],
  overload: [529, 'overloaded_error', 'Overloaded'],
  'context-overflow': [400, 'invalid_request_error', 'prompt is too long: 250000 tokens > 200000'],
  'bad-request': [400, 'invalid_request_error', 'output_config.format.schema: not supported'],
};

const STOPS = {
  end: 'end_turn',
  tools: 'tool_use',
  truncation: 'max_tokens',
  refusal: 'refusal',
  'unknown-stop': 'schema_enforcement_failed',
};

const usageOf = ({ usage }) => ({
  input_tokens: usage?.input ?? 0,
  cache_read_input_tokens: usage?.cacheRead ?? 0,
  cache_creation_input_tokens: usage?.cacheWrite ?? 0,
  output_tokens: usage?.output ?? 0,
});

/** Each block whole, as it starts in a stream, and as the deltas that fill it. */
function blocks({ signature, text, pieces, toolCalls }) {
  const thinking = {
    whole: { type: 'thinking', thinking: 'Looking.', signature },
    start: { type: 'thinking', thinking: '' },
    deltas: [
      { type: 'thinking_delta', thinking: 'Looking.' },
      { type: 'signature_delta', signature },
    ],
  };
  const prose = {
    whole: { type: 'text', text },
    start: { type: 'text', text: '' },
    deltas: pieces.map((piece) => ({ type: 'text_delta', text: piece })),
  };
  const calls = toolCalls.map(({ id, name, input }) => ({
    whole: { type: 'tool_use', id, name, input },
    start: { type: 'tool_use', id, name, input: {} },
    deltas: [{ type: 'input_json_delta', partial_json: JSON.stringify(input) }],
  }));
  return [signature && thinking, text && prose, ...calls].filter(Boolean);
}

const whole = (turn) => ({
  id: `msg_${turn.id}`,
  type: 'message',
  role: 'assistant',
  model: turn.model,
  content: blocks(turn).map((block) => block.whole),
  stop_reason: turn.stopWord ?? STOPS[turn.stop],
  stop_sequence: null,
  usage: usageOf(turn),
});

/** Anthropic Messages, also as Vertex serves it. */
export const anthropic = {
  route: /\/messages$|:(streamR|r)awPredict$/,
  streamType: SSE,
  caching: { minimum: 1024, billsWrites: true },

  read(body, path) {
    const from = (role) =>
      body.messages.filter((turn) => turn.role === role).flatMap((turn) => blocksOf(turn.content));
    const texts = (role) => from(role).filter((block) => block.type === 'text');
    return {
      model: body.model ?? /models\/([^:]+):/.exec(path)[1],
      stream: body.stream === true,
      system: textOf(body.system),
      parts: texts('user').map((block) => ({ text: block.text, breakpoint: block.cache_control })),
      said: texts('assistant').map((block) => block.text),
      toolResults: from('user')
        .filter((block) => block.type === 'tool_result')
        .map((block) => textOf(block.content)),
      declared: body.tools ?? [],
      mayCall: body.tool_choice?.type !== 'none',
      schema: body.output_config?.format?.schema ?? null,
    };
  },

  whole,

  stream(turn) {
    const usage = { ...usageOf(turn), output_tokens: 1 };
    const message = { ...whole(turn), content: [], stop_reason: null, usage };
    return {
      opening: [
        event('message_start', { message }),
        ...blocks(turn).flatMap(({ start, deltas }, index) => [
          event('content_block_start', { index, content_block: start }),
          ...deltas.map((delta) => event('content_block_delta', { index, delta })),
          event('content_block_stop', { index }),
        ]),
      ],
      closing: [
        event('message_delta', {
          delta: { stop_reason: turn.stopWord ?? STOPS[turn.stop], stop_sequence: null },
          usage: usageOf(turn),
        }),
        event('message_stop'),
      ],
    };
  },

  streamError: (message) => event('error', { error: { type: 'overloaded_error', message } }),

  error(name, message) {
    const [status, type, usual] = ERRORS[name];
    return { status, body: { type: 'error', error: { type, message: message ?? usual } } };
  },
};
