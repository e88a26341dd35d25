import type { Finding } from '../domain/finding.js';
import type { OwnReview } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { markThread } from '../report/comment.js';
import type { Conversation } from './conversation.js';
import type { PullSubject } from './pull-request.js';

/** GitHub limits how fast content may be written. The next run marks the rest. */
const MOST_THREADS_MARKED = 30;

/** Courtesies, done after the status so that they can neither delay nor fail it. */
export async function tidy(
  record: RunRecord,
  review: OwnReview | null,
  { summary, threads, memory }: Conversation,
  { github, pull }: PullSubject,
): Promise<void> {
  const { supersededBy } = record;
  const isOlder = summary && review?.id !== summary.id && memory?.head !== supersededBy;
  if (isOlder) await github.foldReview(summary);
  // Whether a finding is fixed is for a run on the head to say.
  if (supersededBy !== null) return;

  const stale = record.findings.flatMap((finding) => {
    const thread = threads.get(finding.id);
    const note = noteOn(finding);
    const body = thread && markThread(thread.body, note);
    return thread && body && body !== thread.body ? [{ id: thread.id, body, note }] : [];
  });
  const marked = stale.slice(0, MOST_THREADS_MARKED);
  for (const { id, body } of marked) await github.editThread(id, body);
  for (const resolved of [true, false]) {
    const ids = marked.filter(({ note }) => (note !== null) === resolved).map(({ id }) => id);
    if (ids.length > 0) await github.setResolved(pull.number, ids, resolved);
  }
}

function noteOn({ ruling, dismissed }: Finding): string | null {
  if (ruling === 'fixed') return 'Fixed.';
  return dismissed && `Dismissed by ${dismissed.by}: ${dismissed.reason}`;
}
