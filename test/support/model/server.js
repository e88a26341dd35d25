import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { createCache, tokensOf } from './cache.js';
import { anthropic } from './formats/anthropic.js';
import { bedrock } from './formats/bedrock.js';
import { chat } from './formats/chat.js';
import { gemini } from './formats/gemini.js';
import { responses } from './formats/responses.js';
import { send } from './send.js';

/**
 * @typedef {object} Request What was asked, the same for every vendor.
 * @property {number} index Its place in `requests`.
 * @property {'anthropic' | 'responses' | 'chat' | 'gemini' | 'bedrock' | 'other'} format
 *   Azure speaks `responses`; Vertex speaks `gemini` or `anthropic`.
 * @property {string} path
 * @property {Record<string, string>} headers
 * @property {string} model
 * @property {boolean} stream
 * @property {string} system
 * @property {string[]} parts Every text that the user sent, in order.
 * @property {string[]} said Every text that the model is shown as having said.
 * @property {string[]} tools The names of the tools that it may call now.
 * @property {string[]} toolResults
 * @property {string} text System text, parts, what was said and tool results, joined.
 * @property {object | null} schema
 * @property {any} body The parsed body; `raw` is its text.
 * @property {number} tokens The size of the input, at four bytes a token.
 * @property {string | null} prefix A hash of what the vendor would cache.
 * @property {Usage | null} usage What was billed; set when the reply begins.
 * @property {number} receivedAt From `performance.now()`, like `begunAt` and `endedAt`.
 *
 * @typedef {{ input: number, cacheRead: number, cacheWrite: number, output: number }} Usage
 *
 * @typedef {object} Reply What to answer. A handler that returns nothing gives an empty reply.
 * @property {unknown} [answer] Sent as JSON text.
 * @property {string} [text] Sent as it is.
 * @property {{ name: string, input: unknown }[]} [toolCalls]
 * @property {string} [stop] The stop reason, in place of the vendor's usual word.
 * @property {unknown} [commentary] For `responses`: JSON that is sent as a remark before the answer.
 * @property {object[]} [deltas] For `chat`: what is streamed before the text.
 * @property {string} [signature] Signed thinking, which a client must send back.
 * @property {Partial<Usage> | null} [usage] In place of the computed figures; null sends none.
 * @property {number} [firstTokenMs]
 * @property {number} [totalMs]
 * @property {boolean | 'mid-stream'} [hang]
 * @property {boolean} [plain] Answer with one JSON body even if a stream was asked for.
 * @property {string} [fail] An HTTP error: `auth`, `quota`, `rate-limit`, `overload`,
 *   `context-overflow`, `bad-request`. A reply that goes wrong after its `answer` or `text`:
 *   `truncation`, `refusal`, `unknown-stop`, `cut-stream` (ends early), `reset` (the socket dies),
 *   `stream-error` (an overload event). Or `error-in-200`: a quota error with status 200.
 * @property {string} [message] The error's text, in place of the vendor's.
 * @property {number} [retryAfter] Seconds, sent with an HTTP error.
 * @property {{ status?: number, headers?: object, body?: unknown }} [raw] Exactly this response.
 */

const FORMATS = { anthropic, responses, chat, gemini, bedrock };

const BASE_PATHS = {
  anthropic: '/v1',
  openai: '/v1',
  'openai-compatible': '/v1',
  gemini: '/v1beta',
  azure: '/openai/v1',
  bedrock: '',
  vertex: '/v1',
};

/**
 * A model server on loopback that speaks every vendor's format.
 *
 * @param {(request: Request) => Reply | undefined | Promise<Reply | undefined>} handler
 * @param {{ tls?: { key: string, cert: string }, other?: (request: object) => Reply['raw'] }} options
 *   `other` answers what is no model request, such as a token exchange; the default is 404.
 */
export async function startModel(handler, { tls, other = () => ({ status: 404 }) } = {}) {
  const cache = createCache();
  const model = { requests: [], others: [], errors: [], peakConcurrency: 0 };
  let open = 0;

  async function serve(incoming, response) {
    const raw = Buffer.concat(await incoming.toArray()).toString();
    const { url: path, headers, method } = incoming;
    const found = Object.entries(FORMATS).find(([, { route }]) => route.test(path.split('?')[0]));
    if (method !== 'POST' || !found) {
      const request = { format: 'other', method, path, headers, raw };
      model.others.push(request);
      return send(response, null, request, { raw: await other(request) });
    }

    const [name, format] = found;
    const request = { index: model.requests.length, format: name, path, headers, raw };
    Object.assign(request, view(format, JSON.parse(raw), path), { receivedAt: performance.now() });
    model.requests.push(request);
    model.peakConcurrency = Math.max(model.peakConcurrency, ++open);
    response.on('close', () => {
      open--;
      request.endedAt = performance.now();
    });
    const bill = cache.lookUp(request, format.caching);
    return send(response, format, request, (await handler(request)) ?? {}, bill);
  }

  const listener = (incoming, response) =>
    serve(incoming, response).catch((error) => {
      // A 400 is never retried, so a handler's bug shows at once, in the seat's detail.
      model.errors.push(error);
      if (!response.headersSent) response.writeHead(400, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ error: { message: `stand-in failed: ${error.stack}` } }));
    });
  const server = tls ? createSecureServer(tls, listener) : createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`;

  return Object.assign(model, {
    url,
    /** The `base-url` for a provider of this type. */
    baseUrl: (type) => url + BASE_PATHS[type],
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  });
}

function view(format, body, path) {
  const { parts, declared, mayCall, ...read } = format.read(body, path);
  const texts = parts.map((part) => part.text);
  const text = [read.system, ...texts, ...read.said, ...read.toolResults].join('\n');
  const head = JSON.stringify([declared, read.schema]) + read.system;
  return {
    ...read,
    body,
    text,
    parts: texts,
    tools: mayCall ? declared.map((tool) => tool.name) : [],
    tokens: tokensOf([head, ...texts, ...read.said, ...read.toolResults].join('')),
    cacheable: cacheable(head, parts),
    usage: null,
  };
}

function cacheable(head, parts) {
  const shared = parts.slice(0, parts.findIndex((part) => part.breakpoint) + 1);
  return shared.length === 0 ? null : head + shared.map((part) => part.text).join('');
}
