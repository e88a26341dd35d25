import type { Env } from '../util/env.js';
import { once } from '../util/lazy.js';

const PROXY = ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY', 'NO_PROXY'];
const NETWORK = [
  ...PROXY,
  ...PROXY.map((name) => name.toLowerCase()),
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'GIT_SSL_CAINFO',
  'CURL_CA_BUNDLE',
  'REQUESTS_CA_BUNDLE',
];
// Windows cannot start a program, or open a socket, without these.
const PLATFORM = process.platform === 'win32' ? ['SystemRoot', 'PATHEXT', 'ComSpec', 'TEMP'] : [];

/** A child's environment is an allowlist: `PATH`, proxy and CA variables, and those named. */
export function childEnv(env: Env, names: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    ['PATH', ...PLATFORM, ...NETWORK, ...names].flatMap((name) => {
      const value = env[name];
      return value ? [[name, value]] : [];
    }),
  );
}

/**
 * A `fetch` that honours the proxy and CA variables, which Node's own does not. It gives up after
 * 300 s of silence, unless it is `patient` and leaves that to the caller's own deadline. It is the
 * bundled client even with nothing to honour: the toolkit has loaded that already.
 */
export function createFetch(env: Env, { patient = false } = {}): typeof fetch {
  const configured = once(async () =>
    (await import('./connection.js')).fetchOver({
      proxies: proxiesOf(env),
      env,
      patient,
    }),
  );
  return async (input, init) => (await configured())(input, init);
}

/** Whether Node's own client, which reads `NODE_EXTRA_CA_CERTS` and nothing else, would do. */
export const connectsDirectly = (env: Env): boolean => !proxiesOf(env) && !env.SSL_CERT_FILE;

function proxiesOf(env: Env) {
  const read = (name: string) => env[name.toLowerCase()] || env[name] || '';
  const httpProxy = withScheme(read('HTTP_PROXY') || read('ALL_PROXY'));
  const httpsProxy = withScheme(read('HTTPS_PROXY')) || httpProxy;
  return httpsProxy ? { httpProxy, httpsProxy, noProxy: read('NO_PROXY') } : null;
}

// curl and git take `proxy:3128`, so runners are set up that way.
const withScheme = (url: string) => (url === '' || url.includes('://') ? url : `http://${url}`);
