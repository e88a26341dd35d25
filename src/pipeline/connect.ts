import { findCheckout } from '../change/checkout.js';
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import type { GitHub } from '../domain/github.js';
import type { Host } from './job.js';

/** GitHub as the command line reaches it: by `GITHUB_TOKEN` or the App, and the checkout's remote. */
export async function connectLocal(
  cwd: string,
  named: { repository: string; serverUrl: string | null } | null,
  { env, masker, onProgress }: Omit<Host, 'workFolder'>,
): Promise<GitHub> {
  const place = named ?? (await findCheckout(cwd, env))?.remote;
  const repository = named?.repository ?? (env.GITHUB_REPOSITORY || place?.repository);
  if (!repository) {
    throw new CouldNotRun(
      'Cannot tell which repository is meant: there is no GitHub remote here. Set GITHUB_REPOSITORY to owner/name.',
    );
  }
  // An address must not choose where a token goes, nor may another server's token go to github.com.
  const serverUrl = place?.serverUrl ?? null;
  const elsewhere = serverUrl !== null && serverUrl !== 'https://github.com';
  if (elsewhere && !env.GITHUB_SERVER_URL && !env.GITHUB_API_URL) {
    throw new CouldNotRun(
      `${repository} is on ${serverUrl}. If that is a GitHub that you trust with your token, set GITHUB_SERVER_URL to it.`,
    );
  }
  const { connect } = await import('../github/client.js');
  return connect({
    env,
    repository,
    token: tokenOf(env),
    addSecret: (value) => {
      masker.add(value);
    },
    log: (text) => {
      onProgress({ kind: 'note', text });
    },
    trustActionsBot: true,
  });
}

export const tokenOf = (env: Env): string | null => env.GITHUB_TOKEN || env.GH_TOKEN || null;
