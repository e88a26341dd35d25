import { error } from './openai-errors.js';
import { blocksOf, event, SSE, textOf, totalInput } from './wire.js';

const INCOMPLETE = { truncation: 'max_output_tokens', 'unknown-stop': 'something_new' };

/** Each output item whole, as it starts in a stream, and as the events that fill it. */
function items({ id, signature, text, pieces, commentary, toolCalls, stop }) {
  const reasoning = {
    type: 'reasoning',
    id: `rs_${id}`,
    summary: [],
    encrypted_content: signature,
  };
  const refused = stop === 'refusal';
  const message = { type: 'message', id: `msg_${id}`, role: 'assistant' };
  const content = refused
    ? { type: 'refusal', refusal: text }
    : { type: 'output_text', text, annotations: [] };
  const prose = {
    whole: { ...message, status: 'completed', content: [content] },
    start: { ...message, status: 'in_progress', content: [] },
    deltas: pieces.map((delta) => [`response.${content.type}.delta`, { content_index: 0, delta }]),
  };
  const remark = { ...message, id: `remark_${id}`, phase: 'commentary' };
  const said = JSON.stringify(commentary);
  const aside = {
    whole: { ...remark, status: 'completed', content: [{ ...content, text: said }] },
    start: { ...remark, status: 'in_progress', content: [] },
    deltas: [['response.output_text.delta', { content_index: 0, delta: said }]],
  };
  const calls = toolCalls.map(({ id: callId, name, input }) => {
    const call = { type: 'function_call', id: `fc_${callId}`, call_id: callId, name };
    return {
      whole: { ...call, status: 'completed', arguments: JSON.stringify(input) },
      start: { ...call, status: 'in_progress', arguments: '' },
      deltas: [['response.function_call_arguments.delta', { delta: JSON.stringify(input) }]],
    };
  });
  const thinking = { whole: reasoning, start: reasoning, deltas: [] };
  return [signature && thinking, commentary && aside, text && prose, ...calls].filter(Boolean);
}

function whole(turn) {
  const { usage } = turn;
  const reason = INCOMPLETE[turn.stop];
  return {
    id: `resp_${turn.id}`,
    object: 'response',
    created_at: 1_700_000_000,
    model: turn.model,
    status: reason ? 'incomplete' : 'completed',
    incomplete_details: reason ? { reason } : null,
    output: items(turn).map((item) => item.whole),
    usage: usage && {
      input_tokens: totalInput(usage),
      input_tokens_details: {
        cached_tokens: usage.cacheRead,
        cache_write_tokens: usage.cacheWrite,
      },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: totalInput(usage) + usage.output,
    },
  };
}

/** OpenAI Responses, also as Azure serves it. */
export const responses = {
  route: /\/responses$/,
  streamType: SSE,
  caching: { minimum: 1024, billsWrites: true },

  read(body) {
    const input =
      typeof body.input === 'string' ? [{ role: 'user', content: body.input }] : body.input;
    const from = (...roles) =>
      input
        .filter((item) => roles.includes(item.role))
        .flatMap((item) => blocksOf(item.content))
        .filter((block) => block.text !== undefined);
    return {
      model: body.model,
      stream: body.stream === true,
      system: textOf([...blocksOf(body.instructions), ...from('system', 'developer')]),
      parts: from('user').map((block) => ({
        text: block.text,
        breakpoint: block.prompt_cache_breakpoint,
      })),
      said: from('assistant').map((block) => block.text),
      toolResults: input
        .filter((item) => item.type?.endsWith('_call_output'))
        .map((item) => textOf(item.output)),
      declared: body.tools ?? [],
      mayCall: body.tool_choice !== 'none',
      schema: body.text?.format?.schema ?? null,
    };
  },

  whole,

  stream(turn) {
    const response = whole(turn);
    const begun = { status: 'in_progress', output: [], usage: null, incomplete_details: null };
    const events = [
      ['response.created', { response: { ...response, ...begun } }],
      ...items(turn).flatMap(({ whole: item, start, deltas }, output_index) => [
        ['response.output_item.added', { output_index, item: start }],
        ...deltas.map(([type, fields]) => [type, { output_index, item_id: item.id, ...fields }]),
        ['response.output_item.done', { output_index, item }],
      ]),
      [`response.${response.status}`, { response }],
    ].map(([type, fields], sequence_number) => event(type, { sequence_number, ...fields }));
    return { opening: events.slice(0, -1), closing: events.slice(-1) };
  },

  streamError: (message) =>
    event('error', { sequence_number: 1000, ...error('overload', message).body }),

  error,
};
