import type {
  GitHub,
  InlineComment,
  OwnReview,
  PullRequest,
  Review,
  Thread,
} from '../domain/github.js';
import type { Role } from '../domain/manifest.js';
import type { RunRecord } from '../domain/record.js';
import { wantsInline, type Surface } from '../findings/anchor.js';
import { isMarked, markThread, renderComment } from '../report/comment.js';
import type { OpenPull } from '../run/context.js';
import { parseHunks } from '../util/diff.js';
import { CouldNotRun } from '../util/errors.js';
import { cached } from '../util/lazy.js';
import { atLeast } from './commands.js';
import { threadIdOf } from './tags.js';
import { ownThreads } from './timeline.js';

interface Sending {
  /** The review for these placements. It is asked again if GitHub will not take them. */
  reviewOf: (record: RunRecord) => Review;
  /** How to try again, for the error. */
  remedy: string;
}

/** Makes exactly one review, and returns the record with the placements that GitHub kept. */
export async function send(
  github: GitHub,
  pull: number,
  record: RunRecord,
  { reviewOf, remedy }: Sending,
): Promise<{ record: RunRecord; review: OwnReview }> {
  let sent = record;
  let result = await github.postReview(pull, reviewOf(sent));
  if (result.kind === 'positions-refused') {
    sent = keepingInline(sent, new Map());
    result = await github.postReview(pull, reviewOf(sent));
  }
  if (result.kind === 'positions-refused') {
    throw new CouldNotRun(`GitHub refused the review twice. ${remedy}`);
  }
  // A post that seemed to fail may have been stored with only some of its comments.
  if (result.doubtful) {
    const stored = await github.threads(pull).then(ownThreads, () => new Map());
    const whole = keepingInline(sent, stored);
    if (whole !== sent) {
      sent = whole;
      await github.editReview(pull, result.review.id, reviewOf(sent).body);
    }
  }
  return { record: sent, review: result.review };
}

/** Moves every other inline finding to the summary. The same record if there is none. */
function keepingInline(record: RunRecord, stored: ReadonlyMap<string, unknown>): RunRecord {
  const lost = new Set(
    record.findings.filter((f) => f.placement === 'inline' && !stored.has(f.id)),
  );
  if (lost.size === 0) return record;
  const refused = { placement: 'summary', refusal: 'rejected-by-github', anchor: null } as const;
  return {
    ...record,
    findings: record.findings.map((f) => (lost.has(f) ? { ...f, ...refused } : f)),
  };
}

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
    return cached(parsed, path, () => parseHunks(patch));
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

/** GitHub limits how fast content may be written. The next run marks the rest. */
const MOST_THREADS_MARKED = 30;

/** Says at the top of each thread what has become of its finding. */
export async function markThreads({ github, number, timeline }: OpenPull, record: RunRecord) {
  const stale = record.findings.flatMap((finding) => {
    const thread = timeline.threads.get(finding.id);
    const body = thread && markThread(thread.body, finding, record);
    return thread && body && body !== thread.body ? [{ thread, body }] : [];
  });
  const marked = stale.slice(0, MOST_THREADS_MARKED);
  for (const { thread, body } of marked) await github.editThread(thread.id, body);
  // A thread that a person resolved or reopened stays so while its finding's fate is the same.
  const turned = marked.filter(({ thread, body }) => isMarked(body) !== isMarked(thread.body));
  for (const resolved of [true, false]) {
    const ids = turned.filter(({ body }) => isMarked(body) === resolved).map((it) => it.thread.id);
    if (ids.length > 0) await github.setResolved(number, ids, resolved);
  }
}
