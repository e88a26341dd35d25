import { readFileSync } from 'node:fs';
import { rootCertificates } from 'node:tls';
import { Agent, EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';

export interface Connection {
  proxies: { httpProxy: string; httpsProxy: string; noProxy: string } | null;
  env: Env;
  patient: boolean;
}

export function fetchOver({ proxies, env, patient }: Connection): typeof fetch {
  const tls = env.SSL_CERT_FILE ? { ca: authorities(env) } : {};
  const options = { connect: tls, ...(patient && { headersTimeout: 0, bodyTimeout: 0 }) };
  const dispatcher = proxies
    ? new EnvHttpProxyAgent({ ...proxies, ...options, ...{ requestTls: tls, proxyTls: tls } })
    : new Agent(options);
  // Undici's types and Node's describe the same objects, but are not declared to.
  const send = undiciFetch as (input: unknown, init: unknown) => Promise<unknown>;
  return (input, init) => send(input, { ...init, dispatcher }) as Promise<Response>;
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
