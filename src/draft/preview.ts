import type { Finding } from '../domain/finding.js';
import type { Review } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { inlineComments } from '../pull/post.js';
import { renderSummary } from '../report/summary.js';
import { countOf, shortSha } from '../report/words.js';
import { finalise } from '../run/finalise.js';
import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { decided } from './decisions.js';
import { tagOf, type Draft } from './folder.js';
import type { PullNow } from './pull-now.js';

/** Exactly what would be sent. */
export interface Preview {
  record: RunRecord;
  review: Review;
  /** Changes with any byte of the review, and with where it goes. */
  seal: string;
}

export function previewOf(draft: Draft, current: PullNow): Preview {
  const record = placedRecord(draft, current);
  const review = reviewOf(record, draft, current);
  const isUnsent = ({ id, edited, placement }: Finding) =>
    edited !== undefined && placement === 'summary' && !review.body.includes(`\`${id}\``);
  if (record.findings.some(isUnsent)) {
    throw new CouldNotRun('Your edits do not all fit in one review. Shorten or drop some of them.');
  }
  return { record, review, seal: digest(JSON.stringify(review)) };
}

/**
 * The draft as a person left it, placed on the pull request as it is now. A finding keeps the lines
 * of the commit that was read, so its permalink stays true; only its anchor is on the new head.
 */
export function placedRecord({ record, decisions }: Draft, current: PullNow): RunRecord {
  const { pull, surface, reanchored, dismissals } = current;
  const draft: RunRecord = {
    ...record,
    findings: decided(record, decisions),
    postedByHand: true,
    supersededBy: pull.head === record.provenance.head ? null : pull.head,
    notes: [...record.notes, ...movesOf(record, current)],
  };
  const moved = { ...surface, moved: reanchored?.findings };
  // The record was masked when it was made, and a person's edits as they were typed.
  return finalise(draft, { dismissals, surface: moved, mask: (text) => text });
}

/** The same findings, in the same words, where `placed` has them. */
export function withPlacements(
  findings: readonly Finding[],
  placed: readonly Finding[],
): Finding[] {
  const byId = new Map(placed.map((finding) => [finding.id, finding]));
  return findings.map((finding) => {
    const { placement, refusal, anchor, threadUrl } = byId.get(finding.id) ?? finding;
    return { ...finding, placement, refusal, anchor, threadUrl };
  });
}

/** What has moved, beyond the report's own warning about the head. */
export function movesOf({ provenance }: RunRecord, current: PullNow): string[] {
  const { pull, baseMoved, reanchored } = current;
  // No count or commit of the base is named: on a busy branch no preview would ever hold.
  const base =
    pull.baseRef === provenance.baseRef
      ? `The base, \`${pull.baseRef}\`, has moved since the panel read this change.`
      : `The base has changed to \`${pull.baseRef}\` since the panel read this change.`;
  return [
    baseMoved && base,
    reanchored !== null &&
      `Findings were anchored again on \`${shortSha(pull.head)}\`, by the code that they quote. Links lead to the code that was read.`,
  ].filter((text) => text !== false);
}

export function reviewOf(record: RunRecord, draft: Draft, { pull, reanchored }: PullNow): Review {
  const tag = tagOf(draft);
  const renamed = record.findings.map((finding) => {
    const now = reanchored?.findings.get(finding.id);
    return typeof now === 'object' ? { ...finding, path: now.path } : finding;
  });
  return {
    commit: pull.head,
    body: renderSummary(record, { hidden: tag }),
    comments: inlineComments({ ...record, findings: renamed }),
    tag,
  };
}

/** "the summary and 2 inline comments", or "the summary alone". */
export function contentsOf({ findings }: RunRecord): string {
  const inline = findings.filter(({ placement }) => placement === 'inline').length;
  return inline === 0
    ? 'the summary alone'
    : `the summary and ${countOf(inline, 'inline comment')}`;
}
