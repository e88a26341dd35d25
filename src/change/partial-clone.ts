import { join } from 'node:path';
import { CouldNotRun } from '../util/errors.js';
import { isPartial, settingsOf, type Clone } from './clone.js';
import { GitFailed } from './git.js';
import { FETCH, FETCH_SECONDS } from './remote.js';
import type { Store } from './store.js';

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
