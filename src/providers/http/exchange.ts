import { parseJson } from '../../util/json.js';
import { LIMITS } from '../../domain/limits.js';
import type { Tokens } from '../../domain/seat.js';
import type { Deadline } from './deadline.js';
import { CUT_STREAM, Failed, failureOf, failureOfStop } from './failure.js';
import type { Call, Generated, Said, StreamPart, ToolCall, VendorOptions } from './sdk.js';
import type { Vendor } from './vendor.js';
import { NotStreamed, streamsOnly, tooLong } from './wire.js';

export interface Exchange {
  /** What the model said, if it ended normally, in the form in which it is sent back. */
  outcome: Said[] | Failed;
  /** The vendor took the request, so it is billed whatever came of it. */
  paid: boolean;
  tokens: Tokens | null;
}

export interface Line {
  vendor: Vendor;
  fetch: typeof fetch;
  deadline: Deadline;
  onReplyBegun: () => void;
}

interface Received {
  said: Said[];
  finish: Pick<Generated, 'finishReason' | 'usage'> | null;
  failure: Failed | null;
}

/** One request and its reply. */
export async function exchange(call: Call, line: Line): Promise<Exchange> {
  let paid = false;
  const wire = streamsOnly(line.fetch, () => (paid = true));
  try {
    const { said, finish, failure } = await line.deadline.within(
      receive({ ...call, abortSignal: line.deadline.signal }, wire, line),
    );
    const stop = finish
      ? failureOfStop(finish.finishReason)
      : new Failed('unavailable', CUT_STREAM);
    return { outcome: failure ?? stop ?? said, paid, tokens: finish && tokensOf(finish.usage) };
  } catch (error) {
    return { outcome: failureOf(error), paid, tokens: null };
  }
}

async function receive(call: Call, wire: typeof fetch, line: Line): Promise<Received> {
  try {
    return await collect((await line.vendor.model(wire).doStream(call)).stream, line.onReplyBegun);
  } catch (error) {
    if (!(error instanceof NotStreamed)) throw error;
    line.onReplyBegun();
    // The body that we already have goes to the SDK's reader for whole replies. Nothing is sent.
    const reply = new Response(error.body);
    const whole = await line.vendor.model(() => Promise.resolve(reply)).doGenerate(call);
    const said = whole.content.flatMap((part): Said[] => {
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

    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const type = part.type.startsWith('text') ? 'text' : 'reasoning';
        const key = `${type} ${part.id}`;
        let block = open.get(key);
        if (!block) {
          block = { type, text: '' };
          open.set(key, block);
          received.said.push(block);
        }
        if ('delta' in part) block.text += part.delta;
        Object.assign(block, replayed(part));
        if (part.type.endsWith('-end')) open.delete(key);
        break;
      }
      case 'tool-call':
        received.said.push(toolCallOf(part));
        break;
      case 'error':
        received.failure ??= failureOf(part.error);
        break;
      case 'finish':
        received.finish = part;
        break;
      default:
    }
  }
  return received;
}

/** Signatures and encrypted reasoning must go back to the vendor as they came. */
const replayed = ({ providerMetadata }: { providerMetadata?: VendorOptions }) =>
  providerMetadata && { providerOptions: providerMetadata };

function toolCallOf(part: Extract<StreamPart, { type: 'tool-call' }>): ToolCall {
  const { toolCallId, toolName } = part;
  // Vendors refuse a history in which a call's input is no object.
  const json = parseJson(part.input);
  const input = typeof json === 'object' && json !== null && !Array.isArray(json) ? json : {};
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
