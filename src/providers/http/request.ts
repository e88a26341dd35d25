import { isRecord, parseJson } from '../../util/json.js';
import { LIMITS } from '../../domain/limits.js';
import type { Tokens } from '../../domain/seat.js';
import type { Deadline } from './retry.js';
import { Failed, failureOf, failureOfStop, errorIn, failureOfResponse } from './failure.js';
import type {
  Call,
  Generated,
  ReplyPart,
  StreamPart,
  ToolCall,
  Turn,
  VendorOptions,
  Vendor,
} from './sdk.js';
import { TOO_LONG } from '../answer.js';

export interface Connection {
  vendor: Vendor;
  fetch: typeof fetch;
  deadline: Deadline;
  onReplyBegun: () => void;
}

interface Received {
  said: ReplyPart[];
  finish: Pick<Generated, 'finishReason' | 'usage' | 'providerMetadata'> | null;
  failure: Failed | null;
}

/** One request. `paid` means that the vendor took it, so it is billed whatever came of it. */
export async function sendRequest(call: Call, connection: Connection) {
  let paid = false;
  const wire = streamsOnly(connection.fetch, () => (paid = true));
  try {
    const { said, finish, failure } = await connection.deadline.within(
      receive({ ...call, abortSignal: connection.deadline.signal }, wire, connection),
    );
    const stop = failureOfStop(finish?.finishReason, connection.vendor);
    const openaiCompatible = finish?.providerMetadata?.openaiCompatible;
    const turn: Turn = {
      content: said,
      providerOptions: { ...(openaiCompatible && { openaiCompatible }) },
    };
    return { outcome: failure ?? stop ?? turn, paid, tokens: finish && tokensOf(finish.usage) };
  } catch (error) {
    return { outcome: failureOf(error), paid, tokens: null };
  }
}

async function receive(call: Call, wire: typeof fetch, connection: Connection): Promise<Received> {
  try {
    const model = await connection.vendor.model(wire);
    return await collect((await model.doStream(call)).stream, connection.onReplyBegun);
  } catch (error) {
    if (!(error instanceof NotStreamed)) throw error;
    connection.onReplyBegun();
    // The body that we already have goes to the SDK's reader for whole replies. Nothing is sent.
    const reply = new Response(error.body);
    const reader = await connection.vendor.model(() => Promise.resolve(reply));
    const whole = await reader.doGenerate(call);
    const said = whole.content.flatMap((part): ReplyPart[] => {
      if (part.type === 'tool-call') return [toolCallOf(part)];
      if (part.type !== 'text' && part.type !== 'reasoning') return [];
      return [{ type: part.type, text: part.text, ...replayed(part) }];
    });
    return { said, finish: whole, failure: null };
  }
}

async function collect(stream: AsyncIterable<StreamPart>, onBegun: () => void): Promise<Received> {
  const received: Received = { said: [], finish: null, failure: null };
  const open = new Map<string, { type: 'text' | 'reasoning'; text: string }>();
  let bytes = 0;

  for await (const part of stream) {
    if (/^(text|reasoning|tool)-/.test(part.type)) onBegun();
    if ('delta' in part) bytes += Buffer.byteLength(part.delta);
    if (bytes > LIMITS.answerBytes) throw tooLong();

    if (part.type === 'tool-call') received.said.push(toolCallOf(part));
    else if (part.type === 'error') received.failure ??= failureOf(part.error);
    else if (part.type === 'raw' && errorIn(part.rawValue))
      received.failure ??= failureOf(part.rawValue);
    else if (part.type === 'finish') received.finish = part;
    else if (isPieceOfText(part)) {
      const type = part.type.startsWith('text') ? 'text' : 'reasoning';
      const key = `${type} ${part.id}`;
      const block = open.get(key) ?? { type, text: '' };
      if (!open.has(key)) received.said.push(block);
      open.set(key, block);
      if ('delta' in part) block.text += part.delta;
      Object.assign(block, replayed(part));
      if (part.type.endsWith('-end')) open.delete(key);
    }
  }
  return received;
}

type PieceOfText = Extract<StreamPart, { type: `${'text' | 'reasoning'}-${string}` }>;
const isPieceOfText = (part: StreamPart): part is PieceOfText =>
  /^(text|reasoning)-/.test(part.type);

/** Signatures and encrypted reasoning must go back to the vendor as they came. */
const replayed = ({ providerMetadata }: { providerMetadata?: VendorOptions }) =>
  providerMetadata && { providerOptions: providerMetadata };

function toolCallOf(part: Extract<StreamPart, { type: 'tool-call' }>): ToolCall {
  const { toolCallId, toolName } = part;
  // Vendors refuse a history in which a call's input is no object.
  const json = parseJson(part.input);
  const input = isRecord(json) ? json : {};
  return { type: 'tool-call', toolCallId, toolName, input, ...replayed(part) };
}

function tokensOf({ inputTokens, outputTokens }: Generated['usage']): Tokens | null {
  // No request has no input: zero is a server's way of not saying.
  if (!inputTokens.total) return null;
  const count = (given = 0) => Math.max(given, 0);
  const cacheRead = count(inputTokens.cacheRead);
  const cacheWrite = count(inputTokens.cacheWrite);
  const input = count(inputTokens.total - cacheRead - cacheWrite);
  return { input, cacheRead, cacheWrite, output: count(outputTokens.total) };
}

// Events wrap each token in far more bytes than it has. This stops a stream that says nothing.
const STREAM_BYTES = 32 * LIMITS.answerBytes;
// JSON inside JSON is escaped twice.
const BODY_BYTES = 4 * LIMITS.answerBytes;

/** The endless wait keeps it from being paid for again. */
const tooLong = () => new Failed('invalid-answer', `the reply was stopped: ${TOO_LONG}`, Infinity);

/** A server answered a streamed request with one JSON body. */
class NotStreamed extends Error {
  constructor(readonly body: string) {
    super('the reply was not streamed');
  }
}

/**
 * The `fetch` that the SDK gets. It lets a stream through, bounded, and throws everything else:
 * the SDK would read an error inside a 200, or a reply that is not streamed, as an empty stream.
 */
function streamsOnly(send: typeof fetch, onAccepted: () => void): typeof fetch {
  return async (input, init) => {
    // Following a redirect would hand the key to another host.
    const response = await send(input, { ...init, redirect: 'manual' });
    const type = response.headers.get('content-type') ?? '';
    if (response.ok && /event-?stream/i.test(type)) {
      onAccepted();
      return bounded(response, STREAM_BYTES);
    }

    const body = await bodyOf(response);
    const json = parseJson(body);
    if (!response.ok || errorIn(json)) throw failureOfResponse(response, body);
    const mislabelled = /^(data|event)?:/.test(body.trimStart());
    if (json === undefined && !mislabelled) {
      const what = body.trim() === '' ? 'an empty body' : `something other than JSON: ${body}`;
      throw new Failed('unavailable', `HTTP ${response.status} with ${what}`);
    }
    onAccepted();
    if (mislabelled) return new Response(body);
    throw new NotStreamed(body);
  };
}

export const bodyOf = (response: Response) => bounded(response, BODY_BYTES).text();

function bounded({ body, headers }: Response, limit: number): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > limit) throw tooLong();
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter), { headers: [...headers] });
}
