import { cached } from '../util/lazy.js';
import { parseHunks } from '../util/diff.js';
import { CouldNotRun } from '../util/errors.js';
import type { GitHub, InlineComment, PullRequest, Thread } from '../domain/github.js';
import type { Role } from '../domain/manifest.js';
import type { RunRecord } from '../domain/record.js';
import { atLeast } from '../pull/commands.js';
import { wantsInline, type Surface } from '../findings/anchor.js';
import { renderComment, threadIdOf } from '../report/comment.js';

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

/** Whether someone could have posted a draft: anyone can copy our marks, and a stranger's are void. */
export function voucher(github: GitHub) {
  const roles = new Map<string, Promise<Role>>();
  return async ({ author, bot }: Pick<Thread, 'author' | 'bot'>): Promise<boolean> =>
    bot || atLeast(await cached(roles, author, () => github.role(author)), 'write');
}

/** The address of each finding's first thread, whether we posted it or a maintainer did. */
export async function threadUrls(
  threads: readonly Thread[],
  pull: PullRequest,
  github: GitHub,
): Promise<Map<string, string>> {
  const vouched = voucher(github);
  const urls = new Map<string, string>();
  for (const thread of threads) {
    const id = threadIdOf(thread.body);
    if (id === null || urls.has(id)) continue;
    const counts = thread.own || (thread.author !== pull.author && (await vouched(thread)));
    if (counts) urls.set(id, thread.url);
  }
  return urls;
}

export function inlineComments(record: RunRecord): InlineComment[] {
  return record.findings.flatMap((finding) => {
    if (finding.placement !== 'inline' || !finding.anchor) return [];
    const { side, startLine, endLine } = finding.anchor;
    return [{ path: finding.path, side, startLine, endLine, body: renderComment(finding, record) }];
  });
}
