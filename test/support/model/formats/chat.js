import { error } from './openai-errors.js';
import { blocksOf, data, SSE, textOf, totalInput } from './wire.js';

const STOPS = {
  end: 'stop',
  tools: 'tool_calls',
  truncation: 'length',
  refusal: 'content_filter',
  'unknown-stop': 'repetition',
};

const envelope = (turn, object) => ({
  id: `chatcmpl-${turn.id}`,
  object,
  created: 1_700_000_000,
  model: turn.model,
});

const usageOf = ({ usage }) =>
  usage && {
    usage: {
      prompt_tokens: totalInput(usage),
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
      completion_tokens: usage.output,
      total_tokens: totalInput(usage) + usage.output,
    },
  };

const callsOf = ({ toolCalls, signature }) =>
  toolCalls.map(({ id, name, input }, index) => ({
    index,
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
    ...(signature && { extra_content: { google: { thought_signature: signature } } }),
  }));

/** Chat Completions, as OpenAI-compatible servers speak it. */
export const chat = {
  route: /\/chat\/completions$/,
  streamType: SSE,
  caching: null,

  read(body) {
    const from = (...roles) => body.messages.filter((turn) => roles.includes(turn.role));
    const blocks = (...roles) => from(...roles).flatMap((turn) => blocksOf(turn.content));
    return {
      model: body.model,
      stream: body.stream === true,
      system: textOf(blocks('system', 'developer')),
      parts: blocks('user').map((block, place) => ({ text: block.text, breakpoint: place === 0 })),
      said: blocks('assistant').flatMap((block) => block.text || []),
      toolResults: from('tool').map((turn) => textOf(turn.content)),
      declared: (body.tools ?? []).map((tool) => tool.function ?? tool.custom),
      mayCall: body.tool_choice !== 'none',
      schema: body.response_format?.json_schema?.schema ?? null,
    };
  },

  whole(turn) {
    const calls = turn.toolCalls.length > 0 && { tool_calls: callsOf(turn) };
    const message = { role: 'assistant', content: turn.text, ...calls };
    return {
      ...envelope(turn, 'chat.completion'),
      choices: [{ index: 0, message, finish_reason: turn.stopWord ?? STOPS[turn.stop] }],
      ...usageOf(turn),
    };
  },

  stream(turn) {
    const chunk = (fields) => data({ ...envelope(turn, 'chat.completion.chunk'), ...fields });
    const choice = (delta, finish_reason = null) =>
      chunk({ choices: [{ index: 0, delta, finish_reason }] });
    return {
      opening: [
        choice({ role: 'assistant', content: '' }),
        ...turn.deltas.map((delta) => choice(delta)),
        ...turn.pieces.map((content) => choice({ content })),
        ...callsOf(turn).map((call) => choice({ tool_calls: [call] })),
      ],
      closing: [
        choice({}, turn.stopWord ?? STOPS[turn.stop]),
        ...(turn.usage ? [chunk({ choices: [], ...usageOf(turn) })] : []),
        'data: [DONE]\n\n',
      ],
    };
  },

  streamError: (message) => data(error('overload', message).body),

  error,
};
