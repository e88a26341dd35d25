import { parseJson } from '../../util/json.js';
import { LIMITS } from '../../domain/limits.js';
import { TOO_LONG } from '../answer.js';
import { errorIn, Failed, failureOfResponse } from './failure.js';

// Events wrap each token in far more bytes than it has. This stops a stream that says nothing.
const STREAM_BYTES = 32 * LIMITS.answerBytes;
// JSON inside JSON is escaped twice.
const BODY_BYTES = 4 * LIMITS.answerBytes;

export const tooLong = () => new Failed('invalid-answer', `the reply was stopped: ${TOO_LONG}`);

/** A server answered a streamed request with one JSON body. */
export class NotStreamed extends Error {
  constructor(readonly body: string) {
    super('the reply was not streamed');
  }
}

/**
 * The `fetch` that the SDK gets. It lets a stream through, bounded, and throws everything else:
 * the SDK would read an error inside a 200, or a reply that is not streamed, as an empty stream.
 */
export function streamsOnly(send: typeof fetch, onAccepted: () => void): typeof fetch {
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
