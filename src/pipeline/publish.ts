import { CouldNotRun } from '../domain/errors.js';
import type { OwnReview } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { place, type Surface } from '../findings/anchor.js';
import type { ChangeView } from '../findings/view.js';
import { writeMarker } from '../record/marker.js';
import { renderSummary } from '../report/summary.js';
import { newTag, readConversation, type Conversation } from './conversation.js';
import type { Gate } from './gate.js';
import type { Host } from './job.js';
import { maskRecord } from './masking.js';
import type { PullSubject } from './pull-request.js';
import { reconcile } from './reconcile.js';
import { send } from './send.js';
import { githubHunks, inlineComments, threadUrls } from './surface.js';

/** A record as it would be posted now. */
export interface Anchored {
  record: RunRecord;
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
  const { overrides } = manifest.settings;
  const reread = () => readConversation(github, subject.pull, statusContext, overrides, past);
  await gate?.giveWay();
  // An uncontested first review saves a request, unless a push turns out to have started another.
  const alone = gate?.undisturbed && !past.summary;
  let conversation = alone ? past : await reread();
  let current = await reconcile(reviewed, conversation, view);

  const hunksOf = await githubHunks(github, subject.pull, current);
  const pull = await github.pull(subject.pull.number);
  if (pull.baseRef !== reviewed.provenance.baseRef) {
    throw new CouldNotRun(
      `The base changed to ${pull.baseRef} during the review, so it no longer holds. Comment /review to start again.`,
    );
  }
  const supersededBy = pull.head === reviewed.provenance.head ? null : pull.head;
  if (alone && supersededBy !== null) {
    conversation = await reread();
    current = await reconcile(reviewed, conversation, view);
  }
  const surface: Surface = {
    hunksOf,
    threads: threadUrls(conversation.threads),
    refuseAll: supersededBy === null ? null : 'head-moved',
  };
  const record = { ...current, supersededBy, override: gate?.override ?? null };
  const masked = await maskRecord(record, masker, view);
  return { record: { ...masked, findings: place(masked.findings, surface) }, conversation };
}

/** A summary's whole body, and the part of it that people see. */
export function summaryOf(record: RunRecord, tag: string): { body: string; visible: string } {
  const hidden = `${tag}\n${writeMarker(record)}`;
  const body = renderSummary(record, { hidden });
  return { body, visible: body.slice(0, body.lastIndexOf(hidden)) };
}

/** Makes at most one review, or edits the last summary when there is nothing new to say. */
export async function publish(
  { record, conversation }: Anchored,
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

  const sent = await send(github, pull.number, {
    record,
    reviewOf: (placed) => ({
      ...{ commit: head, tag },
      body: summaryOf(placed, tag).body,
      comments: inlineComments(placed),
    }),
    remedy: 'Comment /review to try again.',
  });
  return { ...sent, spoke: true };
}
