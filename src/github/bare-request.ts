import type { IncomingMessage } from 'node:http';
import { endpoint } from '@octokit/endpoint';
import { parseJson } from '../util/json.js';
import type { RawReply } from './failure.js';
import { TIMEOUT_MS, USER_AGENT, type Requester } from './requester.js';

/**
 * For a step that makes one or two requests, where loading Octokit and `fetch` would be nearly all
 * of its time. It knows no proxy, and leaves rate limits to its caller.
 */
export function bareRequester(baseUrl: string): Requester {
  const optionsOf = endpoint.defaults({ baseUrl, headers: { 'user-agent': USER_AGENT } });
  return async (route, params) => {
    const { method, url, headers, ...rest } = optionsOf(route, params);
    const { request } = await (url.startsWith('https:')
      ? import('node:https')
      : import('node:http'));
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { method, headers, signal: AbortSignal.timeout(TIMEOUT_MS) }, resolve)
        .on('error', reject)
        .end(JSON.stringify(rest.body));
    });
    const text = Buffer.concat((await response.toArray()) as Buffer[]).toString();
    return {
      status: response.statusCode ?? 0,
      headers: response.headers as RawReply['headers'],
      data: parseJson(text, text),
    };
  };
}
