import { CouldNotRun } from '../util/errors.js';
import { quoted } from './problems.js';

export interface ParentLocation {
  repository: string;
  path: string;
  /** Null for the repository's default branch. */
  ref: string | null;
}

/** Reads the `extends` input: `owner/repo[/path][@ref]`. */
export function parseExtends(input: string): ParentLocation {
  const [location = '', ...afterAt] = input.trim().split('@');
  const [owner = '', name = '', ...folders] = location.split('/');
  const ref = afterAt.length > 0 ? afterAt.join('@') : null;
  const sound =
    /^[\w-]+$/.test(owner) &&
    /^[\w.-]+$/.test(name) &&
    [name, ...folders].every((part) => !/^\.{0,2}$|[\\\p{Cc}]/u.test(part)) &&
    (ref === null || !/^$|\.\.|[\s~^:?*[\\\p{Cc}]/u.test(ref));
  if (!sound) {
    throw new CouldNotRun(
      `The "extends" input ${quoted(input)} is not of the form owner/repo[/path][@ref], such as acme/.github/rollcall.yml@main.`,
    );
  }
  return { repository: `${owner}/${name}`, path: folders.join('/') || '.github/rollcall.yml', ref };
}
