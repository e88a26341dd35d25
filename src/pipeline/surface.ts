import { parseHunks } from '../domain/diff.js';
import { CouldNotRun } from '../domain/errors.js';
import type { GitHub, InlineComment, PullRequest, Thread } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { wantsInline, type Surface } from '../findings/anchor.js';
import { renderComment } from '../report/comment.js';

/**
 * GitHub's own hunks for the files of a record. The file list names no commit, so the caller
 * reads the head again afterwards.
 */
export async function githubHunks(
  github: GitHub,
  pull: PullRequest,
  record: RunRecord,
): Promise<Surface['hunksOf']> {
  let patches = new Map<string, string | null>();
  try {
    if (record.findings.some(wantsInline)) patches = await github.patches(pull);
  } catch (error) {
    // Without patches the findings go in the summary, which beats losing the review.
    if (!(error instanceof CouldNotRun)) throw error;
  }
  const changed = new Set(record.files.map(({ path }) => path));
  const parsed = new Map<string, ReturnType<Surface['hunksOf']>>();
  return (path) => {
    const patch = patches.get(path);
    if (!patch) return changed.has(path) || patches.has(path) ? null : undefined;
    return parsed.get(path) ?? parsed.set(path, parseHunks(patch)).get(path);
  };
}

export const threadUrls = (threads: ReadonlyMap<string, Thread>): Map<string, string> =>
  new Map([...threads].map(([id, { url }]) => [id, url]));

export function inlineComments(record: RunRecord): InlineComment[] {
  return record.findings.flatMap((finding) => {
    if (finding.placement !== 'inline' || !finding.anchor) return [];
    const { side, startLine, endLine } = finding.anchor;
    return [{ path: finding.path, side, startLine, endLine, body: renderComment(finding, record) }];
  });
}
