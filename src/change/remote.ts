import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { isPartial, remotesOf, settingsOf, type Clone } from './checkout.js';
import { GitFailed, type Config } from './git.js';
import { DEEPENING } from './history.js';
import { inWorkFolder, type Store } from './store.js';

const LIST_SECONDS = 60;
const FETCH_SECONDS = 600;
const SETTINGS: Config = [
  // The token would follow a redirect to wherever it leads.
  ['http.followRedirects', 'false'],
  ['http.lowSpeedLimit', '1'],
  ['http.lowSpeedTime', '90'],
  // Unpacking would touch the files of borrowed objects.
  ['fetch.unpackLimit', '1'],
];
const FETCH = [
  ...['fetch', '--quiet', '--no-tags', '--no-auto-gc'],
  ...['--no-recurse-submodules', '--no-write-fetch-head'],
];

export interface Remote {
  url: string;
  token: () => Promise<string>;
  env: Env;
}

/** A failure carries git's own words, without the token. */
export type Reached = { ok: true; output: string } | { ok: false; said: string };

/** The commit that a branch is at now, or null if the server does not say. */
export async function tipOf(store: Store, remote: Remote, branch: string): Promise<string | null> {
  const ref = `refs/heads/${branch}`;
  const args = ['ls-remote', '--heads', '--', remote.url, ref];
  const reached = await reach(store, remote, args, LIST_SECONDS);
  if (!reached.ok) return null;
  // The pattern also matches a branch whose name merely ends that way.
  const rows = reached.output.split('\n').map((row) => row.split('\t'));
  return rows.find(([, name]) => name === ref)?.[0] ?? null;
}

/** Fetches commits or refs. */
export function fetchInto(
  store: Store,
  remote: Remote,
  {
    wanted,
    options,
    seconds = FETCH_SECONDS,
  }: { wanted: string[]; options: string[]; seconds?: number },
): Promise<Reached> {
  return reach(store, remote, fetchArguments(remote.url, wanted, options), seconds);
}

/** Each gets a ref in the store, or git would not count it as fetched. */
function fetchArguments(url: string, wanted: readonly string[], options: readonly string[]) {
  const refspecs = wanted.map((source) => `+${source}:refs/fetched/${digest(source)}`);
  return [...FETCH, ...options, '--', url, ...refspecs];
}

async function reach(
  store: Store,
  { url, token, env }: Remote,
  args: readonly string[],
  seconds: number,
): Promise<Reached> {
  const network = { ...proxies(env), ...(await authorities(store, env)) };
  const secret = await token();
  const basic = Buffer.from(`x-access-token:${secret}`).toString('base64');
  const header: Config =
    secret !== '' && /^https?:\/\//i.test(url) && URL.canParse(url)
      ? [[`http.${new URL(url).origin}/.extraheader`, `Authorization: basic ${basic}`]]
      : [];
  try {
    const git = store.git.with({ env: network, config: [...SETTINGS, ...header] });
    return { ok: true, output: (await git.output(args, { seconds })).toString() };
  } catch (error) {
    if (!(error instanceof GitFailed)) throw error;
    // Git repeats what the server says, and a server may repeat what it was sent.
    const said = secret
      ? error.said.replaceAll(basic, '***').replaceAll(secret, '***')
      : error.said;
    return { ok: false, said };
  }
}

// Git must take the same way as our own requests, but does not read HTTP_PROXY in capitals.
function proxies(env: Env): Record<string, string> {
  const http = env.http_proxy || env.HTTP_PROXY;
  return http ? { http_proxy: http, https_proxy: env.https_proxy || env.HTTPS_PROXY || http } : {};
}

// Likewise it must trust the same authorities, but reads only its own variable for them.
async function authorities(store: Store, env: Env): Promise<Record<string, string>> {
  const names = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'].filter((name) => env[name]);
  if (env.GIT_SSL_CAINFO || names.length === 0) return {};
  const extra = await Promise.all(
    names.map((name) =>
      readFile(env[name] ?? '', 'utf8').catch((cause: unknown) => {
        throw new CouldNotRun(`Cannot read ${name}: ${messageOf(cause)}. Correct or unset it.`);
      }),
    ),
  );
  const bundle = join(store.gitDir, 'authorities.pem');
  await inWorkFolder(() => writeFile(bundle, [...rootCertificates, ...extra].join('\n')));
  return { GIT_SSL_CAINFO: bundle };
}

/**
 * Fetches the files of these commits that a partial clone lacks. It does so with the clone's remote
 * and credentials, as git itself would, but into the store.
 */
export async function fillPartialClone(
  clone: Clone,
  store: Store,
  commits: readonly string[],
): Promise<void> {
  if (!(await isPartial(clone))) return;
  const settings = [...(await settingsOf(clone))];
  const promisor = settings.find(([key]) => /^remote\..+\.promisor$/.test(key))?.[0];
  const remote = promisor?.slice('remote.'.length, -'.promisor'.length) ?? 'origin';
  const git = clone.git.with({
    env: { GIT_OBJECT_DIRECTORY: join(store.gitDir, 'objects') },
    config: [['fetch.negotiationAlgorithm', 'noop']],
  });

  // Missing files can be named only once the missing folders are here.
  for (let round = 0; round < 2; round++) {
    const list = ['rev-list', '--objects', '--no-walk', '--quiet', '--missing=print'];
    const missing = await store.git.output([...list, ...commits, '--']);
    if (missing.length === 0) return;
    try {
      await git.output([...FETCH, '--filter=blob:none', '--stdin', '--', remote], {
        input: missing.toString().replaceAll('?', ''),
        seconds: FETCH_SECONDS,
      });
    } catch (cause) {
      if (!(cause instanceof GitFailed)) throw cause;
      throw new CouldNotRun(
        `This partial clone lacks files that the review needs, and ${remote} did not send them ` +
          `(${cause.said}). Check that \`git fetch\` works here, or use a full clone.`,
        { cause },
      );
    }
  }
}

/** Fetches what lies behind a shallow clone's cuts, with the user's credentials, into the store. */
export async function deepenClone(clone: Clone, store: Store, cuts: string[]): Promise<void> {
  const [remote] = await remotesOf(clone.git);
  if (remote === undefined) return;
  const url = await clone.git.run('remote', 'get-url', '--', remote);
  const git = clone.git.with({
    env: { GIT_DIR: store.gitDir },
    config: [['fetch.unpackLimit', '1']],
  });
  const { depth, seconds } = DEEPENING;
  await git.output(fetchArguments(url, cuts, [`--depth=${depth}`]), { seconds });
}
