import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { cached, once, remember } from '../util/lazy.js';
import { Api, type Connection, type Credential } from './api.js';
import { asFailure, nullIf } from './failure.js';
import { text } from './wire.js';

/** A token is handed to git too, so it has to outlast a slow fetch. */
const RENEW_BEFORE_MS = 10 * 60_000;

type AddSecret = (value: string) => void;

/** The GitHub App that the environment names, or null. `home` is the repository under review. */
export function appFrom(env: Env, home: string, connection: Connection, addSecret: AddSecret) {
  const signer = signerFrom(env, addSecret);
  if (!signer) return null;

  const findInstallation = (repository: string) => {
    const api = new Api(connection, repository, signer);
    return api
      .rest({
        doing: `find the App's installation on ${repository}`,
        needs: 'metadata: read',
        route: 'GET /installation',
        read: (data: { id: number; app_slug: string }) => ({
          api,
          id: data.id,
          slug: text(data.app_slug),
        }),
      })
      .catch(nullIf('missing'))
      .catch(appFailed);
  };

  const homeInstallation = remember(async () => {
    const installation = await findInstallation(home);
    if (installation) return installation;
    throw new CouldNotRun(
      `The App is not installed on ${home}. Install it there, or unset ROLLCALL_APP_ID and ` +
        'ROLLCALL_APP_PRIVATE_KEY.',
    );
  });

  const credential = (installation: typeof homeInstallation) =>
    renewing(async () => {
      const { api, id } = await installation();
      const issued = await api
        .root({
          doing: `get the App's token for ${api.repository}`,
          needs: 'metadata: read',
          route: 'POST /app/installations/{id}/access_tokens',
          params: { id, repositories: [api.name.repo] },
          read: (data: { token: string; expires_at: string }) => ({
            token: text(data.token),
            expires: Date.parse(data.expires_at),
          }),
        })
        .catch(appFailed);
      addSecret(issued.token);
      return issued;
    });

  const credentials = new Map([[home.toLowerCase(), credential(homeInstallation)]]);
  return {
    login: async () => `${(await homeInstallation()).slug}[bot]`,
    // Where the App is not installed, the token for home can still read a public repository.
    credentialFor: (repository: string) =>
      cached(credentials, repository.toLowerCase(), () =>
        credential(
          remember(async () => (await findInstallation(repository)) ?? homeInstallation()),
        ),
      ),
  };
}

/** Not a `RequestFailed`: the request that needed the token must not take it for its own answer. */
function appFailed(error: unknown): never {
  const { kind, detail, message } = asFailure(error);
  if (kind !== 'unauthorised') throw new CouldNotRun(message);
  throw new CouldNotRun(
    `GitHub does not accept the App's credentials (${detail}). Check that ` +
      "ROLLCALL_APP_PRIVATE_KEY is a current key of ROLLCALL_APP_ID, and this machine's clock.",
  );
}

/** Signs the JWTs with which the App itself speaks. */
function signerFrom(env: Env, addSecret: AddSecret): Credential | null {
  const appId = env.ROLLCALL_APP_ID?.trim();
  const given = env.ROLLCALL_APP_PRIVATE_KEY?.trim() ?? '';
  const privateKey = given.replace(/(\\r)?\\n|\r\n/g, '\n').trim();
  // Its lines as well: output is often masked one line at a time.
  const lines = privateKey.split('\n').filter((line) => /^[\w+/=]{16,}$/.test(line));
  for (const secret of new Set([given, privateKey, ...lines])) if (secret) addSecret(secret);

  if (!appId && !privateKey) return null;
  if (!appId || !privateKey) {
    const [present, absent] = appId ? ['ID', 'PRIVATE_KEY'] : ['PRIVATE_KEY', 'ID'];
    throw new CouldNotRun(
      `ROLLCALL_APP_${present} is set but ROLLCALL_APP_${absent} is not. ` +
        'Set both to act as a GitHub App, or neither.',
    );
  }

  const auth = once(async () =>
    (await import('@octokit/auth-app')).createAppAuth({ appId, privateKey }),
  );
  return {
    async token() {
      const sign = await auth();
      const { token } = await sign({ type: 'app' }).catch(() => {
        // The cause is left out because it can quote the key.
        throw new CouldNotRun(
          'ROLLCALL_APP_PRIVATE_KEY is not an RSA private key. Set it to the whole .pem file ' +
            "from the App's settings, with its BEGIN and END lines.",
        );
      });
      addSecret(token);
      return token;
    },
  };
}

function renewing(issue: () => Promise<{ token: string; expires: number }>): Credential {
  const fresh = () =>
    remember(async () => {
      const { token, expires } = await issue();
      return { token, renewAt: expires - Math.min(RENEW_BEFORE_MS, (expires - Date.now()) / 2) };
    });
  let current = fresh();

  // Requests that overlap share one renewal.
  async function replaceIf(spent: (held: { token: string; renewAt: number }) => boolean) {
    const seen = current;
    if (spent(await seen()) && current === seen) current = fresh();
  }
  return {
    async token() {
      await replaceIf(({ renewAt }) => Date.now() >= renewAt);
      return (await current()).token;
    },
    discard: (rejected) => replaceIf(({ token }) => token === rejected),
  };
}
