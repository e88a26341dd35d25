import { Agent, EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';

export interface Connection {
  proxies: { httpProxy: string; httpsProxy: string; noProxy: string } | null;
  /** In place of Node's own list. */
  authorities: string[] | null;
  patient: boolean;
}

export function fetchOver({ proxies, authorities, patient }: Connection): typeof fetch {
  const tls = authorities ? { ca: authorities } : {};
  const options = { connect: tls, ...(patient && { headersTimeout: 0, bodyTimeout: 0 }) };
  const dispatcher = proxies
    ? new EnvHttpProxyAgent({ ...proxies, ...options, ...{ requestTls: tls, proxyTls: tls } })
    : new Agent(options);
  // Undici's types and Node's describe the same objects, but are not declared to.
  const send = undiciFetch as (input: unknown, init: unknown) => Promise<unknown>;
  return (input, init) => send(input, { ...init, dispatcher }) as Promise<Response>;
}
