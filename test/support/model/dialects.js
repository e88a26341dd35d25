// How well-known servers differ from plain Chat Completions. The shapes are from their docs, their
// clients' source and errors that their users have reported; the sentences are paraphrased.

const error = (status, fields) => ({ status, body: { error: fields } });
const flat = (status, fields) => ({ status, body: fields });
const INVALID = 'invalid_request_error';
const turnsOf = (body) => body.messages.filter(({ role }) => role === 'assistant');
const withCalls = (body) => turnsOf(body).filter((turn) => turn.tool_calls);
const strangeField = (body, ...known) =>
  turnsOf(body)
    .flatMap(Object.keys)
    .find((name) => !['role', 'content', 'tool_calls', ...known].includes(name));
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const DETAIL = { type: 'reasoning.text', format: 'anthropic-claude-v1', index: 0 };
const SEALED = { type: 'reasoning.encrypted', data: 'sealed', index: 1 };
const SIGNED = [{ ...DETAIL, text: 'Let me look.', signature: 'signed' }, SEALED];
const thinking = (text) => ({ type: 'thinking', thinking: [{ type: 'text', text }] });
const forbidden = (...loc) => {
  const detail = [
    { type: 'extra_forbidden', loc: ['body', ...loc], msg: 'Extra inputs are not permitted' },
  ];
  return flat(422, { object: 'error', message: { detail }, type: INVALID, code: null });
};
const upstream = (status, message) =>
  error(status, {
    code: status,
    message: 'Provider returned error',
    metadata: { provider_name: 'Upstream', raw: JSON.stringify({ error: { message } }) },
  });

/**
 * `deltas` are its reasoning in a stream, `stop` its word for a normal end, and `refuses` gives its
 * error for a request that it would not take.
 */
export const DIALECTS = {
  openrouter: {
    deltas: [
      { reasoning: 'Let me ', reasoning_details: [{ ...DETAIL, text: 'Let me ' }] },
      { reasoning: 'look.', reasoning_details: [{ ...DETAIL, text: 'look.' }] },
      { reasoning: null, reasoning_details: [{ ...DETAIL, signature: 'signed' }, SEALED] },
    ],
    refuses: (body) =>
      withCalls(body).some((turn) => !same(turn.reasoning_details, SIGNED)) &&
      upstream(400, 'A tool call lacks its signed reasoning.'),
    'rate-limit': upstream(429, 'The model is limited upstream for a moment.'),
    quota: error(402, { code: 402, message: 'Insufficient credits for this request.' }),
  },
  mistral: {
    deltas: [{ content: [thinking('Let me ')] }, { content: [thinking('look.')] }],
    refuses(body) {
      const field = strangeField(body);
      if (body.stream_options) return forbidden('stream_options');
      if (field) return forbidden('messages', 2, 'assistant', field);
      const order = body.messages.map(({ role }) => role).join(' ');
      const message = "Unexpected role 'user' after role 'tool'";
      const type = 'invalid_request_message_order';
      return order.includes('tool user') && flat(400, { object: 'error', message, type });
    },
    'rate-limit': flat(429, {
      object: 'error',
      message: 'Rate limit exceeded',
      type: 'rate_limited',
      code: '1300',
    }),
    quota: flat(402, { detail: 'Check your subscription.' }),
  },
  deepseek: {
    deltas: [{ reasoning_content: 'Let me ' }, { reasoning_content: 'look.' }],
    refuses(body) {
      const lost =
        turnsOf(body).some((turn) => turn.reasoning_content === undefined) ||
        withCalls(body).some((turn) => turn.reasoning_content !== 'Let me look.');
      if (lost)
        return error(400, { message: 'The reasoning_content must be passed back.', type: INVALID });
      const message = 'This response_format type is unavailable now';
      return body.response_format?.type === 'json_schema' && error(400, { message, type: INVALID });
    },
    'rate-limit': error(429, { message: 'Rate Limit Reached' }),
    quota: error(402, { message: 'Insufficient Balance', type: 'unknown_error', code: INVALID }),
  },
  cerebras: {
    deltas: [{ reasoning: 'Let me ' }, { reasoning: 'look.' }],
    refuses(body) {
      const field = strangeField(body, 'reasoning');
      const message = `property 'messages.2.assistant.${field}' is unsupported`;
      return field && flat(400, { message, type: INVALID, code: 'wrong_api_format' });
    },
    'rate-limit': flat(429, {
      message: 'Tokens per minute limit exceeded',
      type: 'too_many_tokens_error',
      param: 'quota',
      code: 'token_quota_exceeded',
    }),
    quota: flat(429, {
      message: 'Tokens per day limit exceeded',
      type: 'too_many_tokens_error',
      param: 'quota',
      code: 'token_quota_exceeded',
    }),
  },
  groq: {
    deltas: [{ reasoning: 'Let me ' }, { reasoning: 'look.' }],
    refuses(body) {
      const field = strangeField(body, 'reasoning');
      const message = `'messages.2' : property '${field}' is unsupported`;
      return field && error(400, { message, type: INVALID });
    },
    'rate-limit': error(429, {
      message: 'Rate limit reached on tokens per minute (TPM).',
      type: 'tokens',
      code: 'rate_limit_exceeded',
    }),
    quota: error(400, {
      message: 'The organization is blocked for now.',
      type: INVALID,
      code: 'blocked_api_access',
    }),
  },
  together: {
    deltas: [{ reasoning: 'Let me look.' }],
    stop: 'eos',
    refuses: () => false,
    'rate-limit': error(429, {
      message: 'You have reached the rate limit of this model.',
      type: 'model_rate_limit',
    }),
    quota: error(402, { message: 'Credit limit exceeded.', type: 'credit_limit' }),
  },
  // With no reasoning parser, and a chat template that opens the reasoning itself. It bills nobody,
  // so its limits are those of a gateway in front.
  vllm: {
    deltas: [{ content: 'A draft:\n{"findings": [], "good": []}\nNo, wait.\n</think>\n' }],
    refuses: () => false,
    'rate-limit': error(429, { message: 'Max parallel request limit reached.', code: '429' }),
    quota: error(400, {
      message: 'Budget has been exceeded.',
      type: 'budget_exceeded',
      code: '400',
    }),
  },
};

/** A handler that answers as `handler` does, in the manner of this server. */
export const speaking = (name, handler) => async (request) => {
  const dialect = DIALECTS[name];
  const refusal = dialect.refuses(request.body);
  if (refusal) return { raw: refusal };
  const reply = await handler(request);
  const failure = ['rate-limit', 'quota'].includes(reply.fail) && dialect[reply.fail];
  if (failure) return { raw: { ...failure, headers: { 'retry-after': '0' } } };
  return { deltas: dialect.deltas, ...(!reply.toolCalls && { stop: dialect.stop }), ...reply };
};
