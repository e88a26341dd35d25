import type { Env } from '../../util/env.js';
import { childEnv } from '../../system/network.js';

const GITHUB_CREDENTIAL =
  /^(?:(?:COPILOT_)?(?:GITHUB|GH)_(?:ENTERPRISE_)?(?:TOKEN|PAT)|INPUT_GITHUB.TOKEN|ROLLCALL_APP_PRIVATE_KEY)$/i;
const RUNNER_OWNED = /^(?:INPUT_|ACTIONS_|ROLLCALL_APP_)/i;

/** Whether a variable could let a reviewer act on GitHub: by its name, or as a copy of one that does. */
export function isWithheld(env: Env, name: string): boolean {
  if (GITHUB_CREDENTIAL.test(name) || RUNNER_OWNED.test(name)) return true;
  const value = env[name];
  return Object.entries(env).some(
    ([other, secret]) => Boolean(secret) && secret === value && GITHUB_CREDENTIAL.test(other),
  );
}

/** The allow-listed environment of a reviewer's process. No manifest can name its way to a token. */
export function reviewerEnv(env: Env, names: readonly string[]): Record<string, string> {
  return childEnv(
    env,
    names.filter((name) => !isWithheld(env, name)),
  );
}
