import { CouldNotRun } from '../util/errors.js';
import type { Finding } from '../domain/finding.js';
import type { OwnReview } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { place, type Surface } from '../findings/anchor.js';
import type { ChangeView } from '../findings/view.js';
import { writeMarker } from '../record/marker.js';
import { addedTo, wholeHashOf, type Memory } from '../record/memory.js';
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
  /** This run's panel is stronger than that of the last summary on the same commit. */
  outranks: boolean;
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
  await gate?.giveWay();
  const conversation = await readConversation(github, subject.pull, statusContext, overrides, past);
  const { memory } = conversation;
  const strength = (panel: string | null) => manifest.panelNames.indexOf(panel ?? '');
  const { head, panel, askedPanel } = reviewed.provenance;
  const rival = memory?.head === head ? memory : null;
  const outranks = rival !== null && strength(askedPanel) > strength(rival.askedPanel);
  const reconciled = await reconcile(reviewed, conversation, view);
  const kept = rival && !outranks ? (rival.askedPanel ?? askedPanel) : askedPanel;
  const current = { ...reconciled, provenance: { ...reconciled.provenance, askedPanel: kept } };
  if (
    gate &&
    strength(kept) > strength(panel) &&
    rival?.verdict === 'incomplete' &&
    current.verdict === 'pass'
  ) {
    throw new CouldNotRun(
      `The panel ${kept ?? ''} was asked for meanwhile, and is incomplete. Comment /review to finish it.`,
    );
  }

  const hunksOf = await githubHunks(github, subject.pull, current);
  const pull = await github.pull(subject.pull.number);
  if (pull.baseRef !== reviewed.provenance.baseRef) {
    throw new CouldNotRun(
      `The base changed to ${pull.baseRef} during the review, so it no longer holds. Comment /review to start again.`,
    );
  }
  const supersededBy = pull.head === head ? null : pull.head;
  const surface: Surface = {
    hunksOf,
    threads: await threadUrls(conversation.allThreads, pull, github),
    refuseAll: supersededBy === null ? null : 'head-moved',
  };
  // A newer commit's finding is not fixed just because this commit lacks its code.
  const shown = current.findings.filter(
    ({ ruling, sources }) => ruling !== 'fixed' || sources.length > 0 || !supersededBy || rival,
  );
  const record = { ...current, findings: shown, supersededBy, override: gate?.override ?? null };
  const masked = await maskRecord(record, masker, view);
  const wasShed = shedFrom(memory, record);
  const findings = masked.findings.map((finding): Finding =>
    wasShed(finding) ? { ...finding, carried: true, refusal: 'over-limit' } : finding,
  );
  return { record: { ...masked, findings: place(findings, surface) }, conversation, outranks };
}

/** Whether a finding only looks new, because the marker had no room for it. */
function shedFrom(memory: Memory | null, { files }: RunRecord): (finding: Finding) => boolean {
  if (!memory?.toolsShed || memory.wholeHash !== wholeHashOf(files)) return () => false;
  const held = new Set(memory.findings.map(({ id }) => id));
  return ({ id, origin }) => origin === 'tool' && !held.has(id);
}

/** A summary's whole body, and the part of it that people see. */
export function summaryOf(
  record: RunRecord,
  tag: string,
  last: Memory | null = null,
): { body: string; visible: string } {
  const late = record.supersededBy !== null && last && last.head !== record.provenance.head;
  const hidden = `${tag}\n${writeMarker(record, late ? addedTo(last, record) : undefined)}`;
  const body = renderSummary(record, { hidden });
  return { body, visible: body.slice(0, body.lastIndexOf(hidden)) };
}

/** Makes at most one review, or edits the last summary when there is nothing new to say. */
export async function publish(
  { record, conversation, outranks }: Anchored,
  { github, pull, statusContext }: PullSubject,
  gate: Gate,
): Promise<{ record: RunRecord; review: OwnReview | null; spoke: boolean }> {
  const { summary, memory } = conversation;
  const { head } = record.provenance;
  const tag = newTag(statusContext, head);
  const known = new Set(memory?.findings.map(({ id }) => id));
  const wasShed = shedFrom(memory, record);
  const isNew = (finding: Finding) => !known.has(finding.id) && !wasShed(finding);
  const news = record.findings.some(
    (finding) => finding.placement === 'inline' || (isNew(finding) && finding.ruling !== 'reject'),
  );

  // A late run must not bury what a later one has said, of a newer commit or of this one.
  const outdated = record.supersededBy !== null && memory?.head === record.supersededBy;
  if (!news && (outdated || (gate.overtaken && memory?.head === head && !outranks))) {
    return { record, review: summary, spoke: false };
  }
  if (summary && !news && memory?.verdict === record.verdict) {
    const edited = await github.editReview(
      pull.number,
      summary.id,
      summaryOf(record, tag, memory).body,
    );
    if (edited) return { record, review: summary, spoke: true };
  }

  const sent = await send(github, pull.number, {
    record,
    reviewOf: (placed) => ({
      ...{ commit: head, tag },
      body: summaryOf(placed, tag, memory).body,
      comments: inlineComments(placed),
    }),
    remedy: 'Comment /review to try again.',
  });
  return { ...sent, spoke: true };
}
