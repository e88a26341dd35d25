import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../../util/env.js';
import { withWorkFolder } from '../../system/work-folder.js';

/**
 * A local review starts from a working tree. A bare clone is lent an empty one, laid out as
 * `git worktree` would lay it out, except that nothing is written to the clone.
 */
export function withWorkingTree<T>(
  clone: string,
  env: Env,
  use: (folder: string) => Promise<T>,
): Promise<T> {
  const has = (name: string) => existsSync(join(clone, name));
  if (has('.git') || !has('HEAD') || !has('objects')) return use(clone);
  return withWorkFolder(env, (folder) => {
    const gitFolder = join(folder, '.git');
    mkdirSync(gitFolder);
    copyFileSync(join(clone, 'HEAD'), join(gitFolder, 'HEAD'));
    writeFileSync(join(gitFolder, 'commondir'), `${clone}\n`);
    return use(folder);
  });
}
