import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { once, remember } from '../util/lazy.js';
import { or, must, type Outcome } from './failure.js';
import { splitRepository } from './hosts.js';
import type { Call, Credential, Send } from './transport.js';
import { sameName, text } from './wire.js';

/** A token is handed to git too, so it has to outlast a slow fetch. */
const RENEW_BEFORE_MS = 10 * 60_000;

interface AppOptions {
  env: Env;
  /** The repository under review. */
  home: string;
  send: Send;
  addSecret: (value: string) => void;
}

interface App {
  credentialFor: (repository: string) => Credential;
  login: () => Promise<string>;
}

/** The GitHub App that the environment names, or null if it names none. */
export function appFrom({ env, home, send, addSecret }: AppOptions): App | null {
  const signer = signerFrom(env, addSecret);
  if (!signer) return null;

  const ask = async <T>(call: Omit<Call<T>, 'needs'>): Promise<Outcome<T>> => {
    const outcome = await send({ ...call, needs: 'metadata: read' }, signer);
    if (!outcome.ok && outcome.kind === 'unauthorised') {
      throw new CouldNotRun(
        `GitHub does not accept the App's credentials (${outcome.detail}). Check that ` +
          "ROLLCALL_APP_PRIVATE_KEY is a current key of ROLLCALL_APP_ID, and this machine's clock.",
      );
    }
    return outcome;
  };

  const findInstallation = async (repository: string) => {
    const outcome = await ask({
      doing: `find the App's installation on ${repository}`,
      route: 'GET /repos/{owner}/{repo}/installation',
      params: splitRepository(repository),
      read: (data: { id: number; app_slug: string }) => ({
        id: data.id,
        slug: text(data.app_slug),
        repository,
      }),
    });
    return or(outcome, ['missing'], null);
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
      const { id, repository } = await installation();
      const outcome = await ask({
        doing: `get the App's token for ${repository}`,
        route: 'POST /app/installations/{id}/access_tokens',
        params: { id, repositories: [splitRepository(repository).repo] },
        read: (data: { token: string; expires_at: string }) => ({
          token: text(data.token),
          expires: Date.parse(data.expires_at),
        }),
      });
      const issued = must(outcome);
      addSecret(issued.token);
      return issued;
    });

  const homeCredential = credential(homeInstallation);
  const others = new Map<string, Credential>();
  return {
    login: async () => `${(await homeInstallation()).slug}[bot]`,
    credentialFor(repository) {
      if (sameName(repository, home)) return homeCredential;
      // Where the App is not installed, the token for home can still read a public repository.
      const installation = async () => (await findInstallation(repository)) ?? homeInstallation();
      const known = others.get(repository) ?? credential(remember(installation));
      others.set(repository, known);
      return known;
    },
  };
}

/** Signs the JWTs with which the App itself speaks. */
function signerFrom(env: Env, addSecret: (value: string) => void): Credential | null {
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
    async discard(rejected) {
      await replaceIf(({ token }) => token === rejected);
      return true;
    },
  };
}
