import { CouldNotRun } from '../domain/errors.js';
import type { OwnReview } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { place, type Surface } from '../findings/anchor.js';
import type { ChangeView } from '../findings/view.js';
import { writeMarker } from '../record/marker.js';
import { renderSummary } from '../report/summary.js';
import { newTag, ownThreads, readConversation, type Conversation } from './conversation.js';
import type { Gate } from './gate.js';
import type { Host } from './job.js';
import { maskRecord } from './masking.js';
import type { PullSubject } from './pull-request.js';
import { reconcile } from './reconcile.js';
import { githubHunks, inlineComments, threadUrls } from './surface.js';

/** A record as it would be posted now. */
export interface Anchored {
  record: RunRecord;
  surface: Surface;
  conversation: Conversation;
}

/** Reads the pull request again, since the seats took their time, and places the findings on it. */
export async function anchorOnPull(
  reviewed: RunRecord,
  subject: PullSubject,
  view: ChangeView,
  gate: Gate | null,
  { masker }: Host,
): Promise<Anchored> {
  const { github, statusContext, manifest, past } = subject;
  await gate?.giveWay();
  const conversation =
    gate?.undisturbed && !past.summary
      ? past
      : await readConversation(
          github,
          subject.pull,
          statusContext,
          manifest.settings.overrides,
          past,
        );
  const current = await reconcile(reviewed, conversation, view);

  const hunksOf = await githubHunks(github, subject.pull, current);
  const pull = await github.pull(subject.pull.number);
  if (pull.baseRef !== reviewed.provenance.baseRef) {
    throw new CouldNotRun(
      `The base changed to ${pull.baseRef} during the review, so it no longer holds. Comment /review to start again.`,
    );
  }
  const supersededBy = pull.head === reviewed.provenance.head ? null : pull.head;
  const surface: Surface = {
    hunksOf,
    threads: threadUrls(conversation.threads),
    refuseAll: supersededBy === null ? null : 'head-moved',
  };
  const record = { ...current, supersededBy, override: gate?.override ?? null };
  return { record: placed(await maskRecord(record, masker, view), surface), surface, conversation };
}

const placed = (record: RunRecord, surface: Surface): RunRecord => ({
  ...record,
  findings: place(record.findings, surface),
});

/** A summary's whole body, and the part of it that people see. */
export function summaryOf(record: RunRecord, tag: string): { body: string; visible: string } {
  const hidden = `${tag}\n${writeMarker(record)}`;
  const body = renderSummary(record, { hidden });
  return { body, visible: body.slice(0, body.lastIndexOf(hidden)) };
}

/** Makes at most one review, or edits the last summary when there is nothing new to say. */
export async function publish(
  { record, surface, conversation }: Anchored,
  { github, pull, statusContext }: PullSubject,
  gate: Gate,
): Promise<{ record: RunRecord; review: OwnReview | null; spoke: boolean }> {
  const { summary, memory } = conversation;
  const { head } = record.provenance;
  const tag = newTag(statusContext, head);
  const known = new Set(memory?.findings.map(({ id }) => id));
  const news = record.findings.some(
    ({ id, placement, ruling }) =>
      placement === 'inline' || (!known.has(id) && ruling !== 'reject'),
  );

  // A late run must not bury what a later one has said, of a newer commit or of this one.
  const outdated = record.supersededBy !== null && memory?.head === record.supersededBy;
  if (outdated || (gate.overtaken && memory?.head === head && !news)) {
    return { record, review: summary, spoke: false };
  }
  if (summary && !news && memory?.verdict === record.verdict) {
    const edited = await github.editReview(pull.number, summary.id, summaryOf(record, tag).body);
    if (edited) return { record, review: summary, spoke: true };
  }

  const post = (sent: RunRecord) =>
    github.postReview(pull.number, {
      ...{ commit: head, tag },
      body: summaryOf(sent, tag).body,
      comments: inlineComments(sent),
    });
  let sent = record;
  let result = await post(sent);
  if (result.kind === 'positions-refused') {
    sent = placed(record, { ...surface, refuseAll: 'rejected-by-github' });
    result = await post(sent);
  }
  if (result.kind === 'positions-refused') {
    throw new CouldNotRun('GitHub refused the review twice. Comment /review to try again.');
  }
  if (result.doubtful) {
    const stored = await github.threads(pull.number).then(ownThreads, () => new Map());
    const whole = withoutLostComments(sent, stored);
    if (whole !== sent) {
      sent = whole;
      await github.editReview(pull.number, result.review.id, summaryOf(sent, tag).body);
    }
  }
  return { record: sent, review: result.review, spoke: true };
}

/** A post that seemed to fail may have been stored with only some of its comments. */
function withoutLostComments(record: RunRecord, stored: ReadonlyMap<string, unknown>): RunRecord {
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
