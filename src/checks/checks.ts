import type { ChangedFile, Tree } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import type { CheckName } from '../domain/manifest.js';
import { withinLimit } from './claims.js';
import { conflictMarkers } from './conflict-markers.js';
import { hiddenCharacters } from './hidden-characters.js';
import { secrets } from './secrets.js';
import { isWorkflow, workflows } from './workflows.js';

type Check = (file: ChangedFile, head: Tree) => Claim[] | Promise<Claim[]>;

/** The built-in reviewers. They report only on lines that the change adds. */
const TABLE: Record<CheckName, Check> = {
  secrets,
  'conflict-markers': conflictMarkers,
  'hidden-characters': hiddenCharacters,
  workflows,
};

export const checkApplies = (check: string, path: string): boolean =>
  check !== 'workflows' || isWorkflow(path);

export async function runCheck(
  check: CheckName,
  { files, head }: { files: readonly ChangedFile[]; head: Tree },
): Promise<Claim[]> {
  const found: Claim[][] = [];
  for (const file of files) {
    const hasText = file.hunks.length > 0 && file.status !== 'removed';
    if (hasText && checkApplies(check, file.path)) found.push(await TABLE[check](file, head));
  }
  const { kept, folded } = withinLimit(found.flat(), check);
  return kept.concat(folded);
}
