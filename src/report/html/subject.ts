import type { RunRecord } from '../../domain/record.js';
import { shortSha } from '../words.js';

/** "acme/widgets#7", or what a local review read. */
export function subjectOf({ provenance }: RunRecord): string {
  const { repository, pullRequest, workingTree, head } = provenance;
  if (repository !== null && pullRequest !== null) return `${repository}#${pullRequest}`;
  return workingTree ? 'Working tree' : `Commit ${shortSha(head)}`;
}
