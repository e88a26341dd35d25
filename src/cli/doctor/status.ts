import { CouldNotRun } from '../../util/errors.js';
import type { GitHub } from '../../domain/github.js';
import type { Host } from '../../pipeline/job.js';
import { connectLocal, tokenOf } from '../../pipeline/connect.js';
import { ok, problem, unchecked, type Result } from './result.js';

/** Throws `CouldNotRun`, with the remedy, when there is nobody to ask or nothing to ask with. */
export async function reachGitHub(root: string, host: Host): Promise<GitHub> {
  const { env } = host;
  if (tokenOf(env) === null && !env.ROLLCALL_APP_ID) {
    throw new CouldNotRun('Set GITHUB_TOKEN, for instance to $(gh auth token).');
  }
  return connectLocal(root, null, host);
}

export async function checkRequired(
  contexts: readonly string[],
  github: () => Promise<GitHub>,
): Promise<Result[]> {
  const cannot = (remedy: string) => [
    unchecked('Whether the status is required cannot be checked.', remedy),
  ];
  try {
    const required = await (await github()).requiredContexts(null);
    if (required === null) {
      return cannot("This token may not read the default branch's rules. Use one that may.");
    }
    return contexts.map((context) =>
      required.some((name) => name.toLowerCase() === context.toLowerCase())
        ? ok(`The default branch requires "${context}".`)
        : problem(
            `The default branch does not require "${context}", so no verdict blocks a merge.`,
            'Add it under Settings > Rules > Rulesets > Require status checks to pass.',
          ),
    );
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    return cannot(error.message);
  }
}
