import { crc32 } from 'node:zlib';
import { textOf, totalInput } from './wire.js';

const ERRORS = {
  auth: [403, 'UnrecognizedClientException', 'The security token in the request is invalid.'],
  quota: [429, 'ThrottlingException', 'Too many tokens per day, please wait before trying again.'],
  'rate-limit': [429, 'ThrottlingException', 'Too many requests, please wait before trying again.'],
  overload: [503, 'ServiceUnavailableException', 'Bedrock is unable to process your request.'],
  'context-overflow': [400, 'ValidationException', 'Input is too long for requested model.'],
  'bad-request': [400, 'ValidationException', 'The provided model identifier is invalid.'],
};

const STOPS = {
  end: 'end_turn',
  tools: 'tool_use',
  truncation: 'max_tokens',
  refusal: 'content_filtered',
  'unknown-stop': 'malformed_model_output',
};

const STRING_HEADER = 7;

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const withChecksum = (...parts) => {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([bytes, uint32(crc32(bytes))]);
};

/** One frame of AWS's event stream: lengths, checksum, headers, payload, checksum. */
function frame(type, json, kind = 'event') {
  const fields = {
    ':message-type': kind,
    [`:${kind}-type`]: type,
    ':content-type': 'application/json',
  };
  const headers = Buffer.concat(
    Object.entries(fields)
      .flatMap(([name, value]) => [[name.length], name, [STRING_HEADER, 0, value.length], value])
      .map((part) => Buffer.from(part)),
  );
  const payload = Buffer.from(JSON.stringify(json));
  const length = 16 + headers.length + payload.length;
  return withChecksum(withChecksum(uint32(length), uint32(headers.length)), headers, payload);
}

/** Each block whole, and as the start and deltas of a stream. */
function blocks({ signature, text, pieces, toolCalls }) {
  const thinking = {
    whole: { reasoningContent: { reasoningText: { text: 'Looking.', signature } } },
    deltas: [{ reasoningContent: { text: 'Looking.' } }, { reasoningContent: { signature } }],
  };
  const prose = { whole: { text }, deltas: pieces.map((piece) => ({ text: piece })) };
  const calls = toolCalls.map(({ id: toolUseId, name, input }) => ({
    whole: { toolUse: { toolUseId, name, input } },
    start: { toolUse: { toolUseId, name } },
    deltas: [{ toolUse: { input: JSON.stringify(input) } }],
  }));
  return [signature && thinking, text && prose, ...calls].filter(Boolean);
}

const metadata = ({ usage }) => ({
  metrics: { latencyMs: 1 },
  usage: usage && {
    inputTokens: usage.input,
    cacheReadInputTokens: usage.cacheRead,
    cacheWriteInputTokens: usage.cacheWrite,
    outputTokens: usage.output,
    totalTokens: totalInput(usage) + usage.output,
  },
});

/** Bedrock's Converse API. */
export const bedrock = {
  route: /\/converse(-stream)?$/,
  streamType: 'application/vnd.amazon.eventstream',
  caching: { minimum: 1024, billsWrites: true },

  read(body, path) {
    const from = (role) =>
      body.messages.filter((turn) => turn.role === role).flatMap((turn) => turn.content);
    return {
      model: decodeURIComponent(/model\/([^/]+)\//.exec(path)[1]),
      stream: path.endsWith('-stream'),
      system: textOf(body.system),
      parts: from('user').flatMap(({ text }, place, all) =>
        text === undefined ? [] : { text, breakpoint: all[place + 1]?.cachePoint },
      ),
      said: from('assistant').flatMap((block) => block.text ?? []),
      toolResults: from('user').flatMap(({ toolResult }) =>
        toolResult ? textOf(toolResult.content) : [],
      ),
      declared: (body.toolConfig?.tools ?? []).map((tool) => tool.toolSpec),
      mayCall: true,
      schema: body.additionalModelRequestFields?.output_config?.format?.schema ?? null,
    };
  },

  whole: (turn) => ({
    output: { message: { role: 'assistant', content: blocks(turn).map((block) => block.whole) } },
    stopReason: turn.stopWord ?? STOPS[turn.stop],
    ...metadata(turn),
  }),

  stream: (turn) => ({
    opening: [
      frame('messageStart', { role: 'assistant' }),
      ...blocks(turn).flatMap(({ start, deltas }, contentBlockIndex) => [
        ...(start ? [frame('contentBlockStart', { contentBlockIndex, start })] : []),
        ...deltas.map((delta) => frame('contentBlockDelta', { contentBlockIndex, delta })),
        frame('contentBlockStop', { contentBlockIndex }),
      ]),
    ],
    closing: [
      frame('messageStop', { stopReason: turn.stopWord ?? STOPS[turn.stop] }),
      frame('metadata', metadata(turn)),
    ],
  }),

  streamError: (message) => frame('serviceUnavailableException', { message }, 'exception'),

  error(name, message) {
    const [status, type, usual] = ERRORS[name];
    return { status, headers: { 'x-amzn-errortype': type }, body: { message: message ?? usual } };
  },
};
