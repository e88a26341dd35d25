import { CouldNotRun } from '../util/errors.js';
import type { GitHub, OwnReview, Review } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { ownThreads } from './conversation.js';

export interface Letter {
  record: RunRecord;
  /** The review for these placements. It is asked again if GitHub will not take them. */
  reviewOf: (record: RunRecord) => Review;
  /** How to try again, for the error. */
  remedy: string;
}

/** Makes exactly one review, and returns the record with the placements that GitHub kept. */
export async function send(
  github: GitHub,
  pull: number,
  { record, reviewOf, remedy }: Letter,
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
