import { setTimeout as sleep } from 'node:timers/promises';
import { tokensOf } from './cache.js';

const HTTP_FAILURES = [
  'auth',
  'quota',
  'rate-limit',
  'overload',
  'context-overflow',
  'bad-request',
];
const STOPS = ['truncation', 'refusal', 'unknown-stop'];
const BREAKS = ['cut-stream', 'reset', 'stream-error'];
const FAILURES = [...HTTP_FAILURES, ...STOPS, ...BREAKS, 'error-in-200'];

/** Puts a vendor-neutral reply on the wire in one vendor's format. */
export async function send(response, format, request, reply, bill) {
  const { fail, firstTokenMs = 0, totalMs = 0 } = reply;
  if (fail !== undefined && !FAILURES.includes(fail)) throw new Error(`unknown failure ${fail}`);
  if (reply.hang === true) return;

  await pause(firstTokenMs);
  if (reply.raw) return sendRaw(response, reply.raw);
  if (HTTP_FAILURES.includes(fail)) return sendRaw(response, errorOf(format, fail, reply));
  if (fail === 'error-in-200') {
    return sendRaw(response, { body: errorOf(format, 'quota', reply).body });
  }

  const turn = turnOf(request, reply, bill());
  request.usage = turn.usage;
  request.begunAt = performance.now();

  const streamed = request.stream && !reply.plain;
  if (!streamed && fail === 'stream-error') {
    return sendRaw(response, errorOf(format, 'overload', reply));
  }
  const { opening, closing } = streamed ? format.stream(turn) : halve(format.whole(turn));
  response.writeHead(200, { 'content-type': streamed ? format.streamType : 'application/json' });
  await Promise.all(opening.map((chunk) => new Promise((done) => response.write(chunk, done))));
  if (reply.hang) return;

  await pause(totalMs - firstTokenMs);
  if (fail === 'reset') return void response.destroy();
  if (fail === 'stream-error') response.write(format.streamError(reply.message ?? 'Overloaded'));
  else if (fail !== 'cut-stream') for (const chunk of closing) response.write(chunk);
  response.end();
}

// An unreferenced timer lets a test end while a slow reply is still due.
const pause = (ms) => (ms > 0 ? sleep(ms, undefined, { ref: false }) : undefined);

function turnOf(request, reply, input) {
  const given = reply.text ?? (reply.answer === undefined ? '' : JSON.stringify(reply.answer));
  const text = given || (reply.fail === 'refusal' ? 'I cannot help with that.' : '');
  const toolCalls = (reply.toolCalls ?? []).map((call, place) => ({
    ...call,
    id: `call_${request.index}_${place}`,
  }));
  const output = tokensOf(text + toolCalls.map((call) => JSON.stringify(call.input)).join(''));
  const counted = reply.usage ? { input: 0, cacheRead: 0, cacheWrite: 0 } : input;
  const middle = Math.ceil([...text].length / 2);
  return {
    id: request.index,
    model: request.model,
    text,
    pieces: [[...text].slice(0, middle).join(''), [...text].slice(middle).join('')].filter(Boolean),
    toolCalls,
    signature: reply.signature,
    commentary: reply.commentary,
    deltas: reply.deltas ?? [],
    stopWord: reply.stop,
    stop: STOPS.includes(reply.fail) ? reply.fail : toolCalls.length > 0 ? 'tools' : 'end',
    usage: reply.usage === null ? null : { ...counted, output, ...reply.usage },
  };
}

function errorOf(format, fail, { message, retryAfter }) {
  const error = format.error(fail, message, retryAfter);
  const wait = retryAfter === undefined ? {} : { 'retry-after': String(retryAfter) };
  return { headers: { ...error.headers, ...wait }, status: error.status, body: error.body };
}

function halve(json) {
  const bytes = Buffer.from(JSON.stringify(json));
  const middle = bytes.length >> 1;
  return { opening: [bytes.subarray(0, middle)], closing: [bytes.subarray(middle)] };
}

function sendRaw(response, { status = 200, headers = {}, body = '' }) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
}
