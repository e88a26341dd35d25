import { readFileSync } from 'node:fs';
import { rootCertificates } from 'node:tls';
import { Agent, EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { once } from '../util/lazy.js';

/**
 * A `fetch` that honours the proxy and CA variables, which Node's own does not. It gives up after
 * 300 s of silence, unless it is `patient` and leaves that to the caller's own deadline.
 */
export function createFetch(env: Env, { patient = false } = {}): typeof fetch {
  const dispatcher = once(() => {
    const tls = env.SSL_CERT_FILE ? { ca: authorities(env) } : {};
    const options = { connect: tls, ...(patient && { headersTimeout: 0, bodyTimeout: 0 }) };
    const proxies = proxiesOf(env);
    return proxies
      ? new EnvHttpProxyAgent({ ...proxies, ...options, ...{ requestTls: tls, proxyTls: tls } })
      : new Agent(options);
  });
  // Undici's types and Node's describe the same objects, but are not declared to.
  const send = undiciFetch as (input: unknown, init: unknown) => Promise<unknown>;
  return async (input, init) =>
    (await send(input, { ...init, dispatcher: dispatcher() })) as Response;
}

// Naming any authority replaces Node's own list, and the extra ones with it.
function authorities(env: Env): string[] {
  const files = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'].flatMap((name) => {
    const file = env[name];
    try {
      return file ? [readFileSync(file, 'utf8')] : [];
    } catch (cause) {
      throw new CouldNotRun(`Cannot read ${name}: ${messageOf(cause)}. Correct or unset it.`);
    }
  });
  return [...rootCertificates, ...files];
}

function proxiesOf(env: Env) {
  const read = (name: string) => env[name.toLowerCase()] || env[name] || '';
  const httpProxy = withScheme(read('HTTP_PROXY') || read('ALL_PROXY'));
  const httpsProxy = withScheme(read('HTTPS_PROXY')) || httpProxy;
  return httpsProxy ? { httpProxy, httpsProxy, noProxy: read('NO_PROXY') } : null;
}

// curl and git take `proxy:3128`, so runners are set up that way.
const withScheme = (url: string) => (url === '' || url.includes('://') ? url : `http://${url}`);
