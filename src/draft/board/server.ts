import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CouldNotRun, messageOf } from '../../util/errors.js';
import { sha256 } from '../../util/hash.js';

const ADDRESS = '127.0.0.1';
const MOST_BYTES = 1024 * 1024;

export interface Site {
  /** The page's Content-Security-Policy. */
  policy: string;
  /** `path` is its own. */
  page(path: string): Promise<string>;
  act(request: unknown): Promise<unknown>;
  /** The site at `path/name`. */
  below?(name: string): Site | null;
}

interface Reply {
  status: number;
  body: string;
  headers?: Record<string, string>;
  policy?: string | undefined;
}

const newSecret = () => `/${randomBytes(24).toString('base64url')}`;
const same = (a: string, b: string) =>
  timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));

/**
 * Serves a site at a secret path. `ticket` leads there once: it is for a browser's command line,
 * which other users of the machine can read.
 */
export async function serve(
  root: Site,
  port: number,
  explain: (error: unknown) => string,
): Promise<{ url: string; ticket: string }> {
  const server = createServer();
  try {
    await once(server.listen(port, ADDRESS), 'listening');
  } catch (cause) {
    throw new CouldNotRun(
      `Cannot listen on port ${port}: ${messageOf(cause)}. Choose another with --port, or leave it out.`,
    );
  }
  const { origin, host } = new URL(`http://${ADDRESS}:${(server.address() as AddressInfo).port}`);
  const [secret, ticket] = [newSecret(), newSecret()];
  let ticketUsed = false;

  async function answer(request: IncomingMessage): Promise<Reply> {
    const { method, headers, url = '' } = request;
    // A name that somebody has pointed at this machine would make their page our origin.
    if (headers.host !== host) return { status: 403, body: 'Use the address that was printed.' };
    if (method === 'GET' && !ticketUsed && same(url, ticket)) {
      ticketUsed = true;
      return { status: 303, body: '', headers: { location: secret } };
    }
    const [, first = '', name] = /^(\/[^/]*)(?:\/(.*))?$/.exec(url) ?? [];
    const site = same(first, secret) && (name === undefined ? root : root.below?.(name));
    if (!site) return { status: 404, body: 'Use the address that was printed.' };
    if (method === 'GET') return typed('text/html', await site.page(url), site.policy);
    if (method !== 'POST') return { status: 405, body: '', headers: { allow: 'GET, POST' } };
    if (headers.origin !== origin || headers['content-type'] !== 'application/json') {
      return { status: 403, body: "Only the board's own page may do that." };
    }
    if (!(Number(headers['content-length']) <= MOST_BYTES)) {
      return { status: 413, body: 'That is over 1 MB. Shorten it.' };
    }
    return typed('application/json', JSON.stringify(await site.act(await jsonOf(request))));
  }

  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    void answer(request)
      .catch((error: unknown): Reply => ({
        status: error instanceof CouldNotRun ? 400 : 500,
        body: explain(error),
      }))
      .then(({ status, body, headers, policy = "default-src 'none'" }) => {
        response.writeHead(status, {
          'content-type': 'text/plain; charset=utf-8',
          'content-security-policy': `${policy}; frame-ancestors 'none'`,
          'cross-origin-opener-policy': 'same-origin',
          'cross-origin-resource-policy': 'same-origin',
          'referrer-policy': 'same-origin',
          'x-content-type-options': 'nosniff',
          'cache-control': 'no-store',
          ...headers,
        });
        response.end(body);
      });
  });
  return { url: origin + secret, ticket: origin + ticket };
}

const typed = (type: string, body: string, policy?: string): Reply => ({
  status: 200,
  policy,
  body,
  headers: { 'content-type': `${type}; charset=utf-8` },
});

async function jsonOf(request: IncomingMessage): Promise<unknown> {
  try {
    return JSON.parse(Buffer.concat((await request.toArray()) as Buffer[]).toString());
  } catch {
    throw new CouldNotRun('The request is not JSON. Reload the page.');
  }
}
