import type { Finding } from '../domain/finding.js';
import type { OwnReview, PullRequest } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import type { Seat } from '../domain/seat.js';
import { admitAll } from '../findings/rulings.js';
import { awaitsRuling, blocks, mayBlock, stands } from '../findings/standing.js';
import { join, recall, settle } from '../memory/carry.js';
import { writeMarker } from '../memory/marker.js';
import { addedTo, lostIn, memoryOf, runsOf, type Memory } from '../memory/memory.js';
import type { Gate } from '../pull/gate.js';
import { githubHunks, inlineComments, markThreads, send, threadUrls } from '../pull/post.js';
import { postReplies } from '../pull/replies.js';
import { scopeOf } from '../pull/status.js';
import { summaryTag } from '../pull/tags.js';
import { readTimeline } from '../pull/timeline.js';
import { statusOf } from '../report/status.js';
import { renderSummary } from '../report/summary.js';
import { CouldNotRun } from '../util/errors.js';
import type { PullRun } from './context.js';
import { concedes } from './conversation.js';
import { finaliseRun } from './finalise.js';
import { openPull } from './open.js';
import { review } from './run.js';
import { unaskedRuns } from './spending.js';

/** A record on the pull request as it is now, and the run with the timeline that it has taken in. */
export interface Placed {
  run: PullRun;
  record: RunRecord;
  pull: PullRequest;
}

/**
 * Reads the pull request again, since the seats took their time. No model is asked, and nothing is
 * lost of this run or of another that has posted meanwhile. After `posted`, no comment can follow.
 */
export async function placeOnPull(
  given: PullRun,
  reviewed: RunRecord,
  posted: OwnReview | null = null,
): Promise<Placed> {
  const { github, number } = given.pull;
  const timeline = await readTimeline(given.pull, given.manifest.settings, given.pull.timeline);
  const run = { ...given, pull: { ...given.pull, timeline } };
  const others = timeline.summaries.flatMap(
    ({ id, memory }) => (id !== posted?.id && memory) || [],
  );
  const joined =
    timeline.hash === reviewed.provenance.startedFrom
      ? reviewed
      : await takeIn(reviewed, others, run);

  const hunksOf = posted ? () => null : await githubHunks(github, given.pull, joined);
  const pull = await github.pull(number);
  if (scopeOf(pull) !== scopeOf(given.pull)) {
    throw new CouldNotRun(
      `The base changed to ${pull.stackBase ?? pull.baseRef} during the review, so it no longer holds. Comment /review to start again.`,
    );
  }
  const supersededBy = pull.head === joined.provenance.head ? null : pull.head;
  const findings = joined.findings
    // A newer commit's finding is not fixed just because this commit lacks its code.
    .filter(({ ruling, sources }) => ruling !== 'fixed' || sources.length > 0 || !supersededBy)
    .map(unshed(others, run));
  const provenance = { ...joined.provenance, startedFrom: timeline.hash };
  const record = await finaliseRun({ ...joined, findings, supersededBy, provenance }, run, {
    hunksOf,
    threads: await threadUrls(timeline.allThreads, pull, github),
    closed: supersededBy !== null || posted !== null,
  });
  return { run, record, pull };
}

async function takeIn(record: RunRecord, memories: Memory[], run: PullRun): Promise<RunRecord> {
  const { change, revisions, manifest } = run;
  const { rules, provenance, cost } = record;
  const seats = record.seats.map((seat) => filledIn(seat, memories, revisions.now));
  const found = await Promise.all(
    record.findings.map(async (f) => ({ ...f, path: await change.realName(f.path) })),
  );
  const joined = join(await recall(memories, run), found, revisions.now);
  const findings = settle(joined, seats, change, () => true);
  const reviewers = rules.reviewers.map(({ name }) => name);

  const rivals = memories.filter(({ head }) => head === provenance.head);
  const asked = [provenance, ...rivals].map(({ askedPanel }) => askedPanel);
  const askedPanel = manifest.panelNames.findLast((name) => asked.includes(name)) ?? null;
  const bySeats = seats.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
  const own = (cost.usd ?? bySeats) + (cost.asideUsd ?? 0);
  const spent = [cost.pullRequestUsd, ...memories.map(({ spentUsd }) => spentUsd + own)];
  return {
    ...record,
    ...(rules.failOn !== 'never' && lostIn([record, ...memories])),
    ...unaskedRuns(run, memories),
    seats,
    findings: rules.validator ? findings : admitAll(findings, reviewers),
    provenance: { ...provenance, askedPanel },
    cost: { ...cost, pullRequestUsd: Math.max(...spent) },
  };
}

/** A seat that was silent here may have answered on the same code in the other run. */
function filledIn(seat: Seat, memories: readonly Memory[], now: string): Seat {
  const answer = memories
    .flatMap(({ seats }) => seats.flatMap((other) => (other.id === seat.id && other.answer) || []))
    .find(({ at, key, unread }) => at === now && key === seat.key && unread.length === 0);
  if (!answer || seat.unread.length === 0) return seat;
  return {
    ...seat,
    outcome: 'answered',
    reason: null,
    detail: '',
    unread: [],
    reused: true,
    answer,
  };
}

/** A tool's finding that only looks new, because the marker had no room for it, is not posted. */
function unshed(memories: readonly Memory[], { change }: PullRun): (finding: Finding) => Finding {
  const wasShed = memories.some((memory) => memory.toolsShed && memory.changeHash === change.hash);
  return (finding) =>
    wasShed && finding.origin === 'tool' && !finding.carried
      ? { ...finding, carried: true, refusal: 'over-limit' }
      : finding;
}

interface Listeners {
  /** A summary now holds what the run has spent. */
  onCounted?: () => void;
  onPosted?: (summary: OwnReview) => void;
  /** The status is final; only courtesies follow. */
  onSettled?: (record: RunRecord) => Promise<unknown>;
}

/** Posts a record, sets the status, and leaves one summary open. */
export async function publish(
  run: PullRun,
  reviewed: RunRecord,
  gate: Gate,
  { onCounted, onPosted, onSettled }: Listeners = {},
): Promise<RunRecord> {
  await gate.takeTurn();
  let placed = await placeOnPull(run, { ...reviewed, override: gate.override });
  const outranks = weighAgainstRivals(placed, reviewed);
  // No later run knows of a concession that this one has made.
  const { replies = [], findings } = reviewed;
  const conceded = replies.some((reply) => concedes(reply, findings));
  let summary = await post(placed, gate.overtaken && !outranks && !conceded);
  if (summary) onCounted?.();
  const stale = summary ? [...placed.run.pull.timeline.summaries] : [];
  const unposted = summary ? null : placed.record;

  // Another run may have posted between our reading and our post. Whoever sees both joins them.
  if (summary && (await placed.run.pull.timeline.hasGrown(summary.review))) {
    placed = await placeOnPull(placed.run, summary.record, summary.review);
    summary = (await amend(placed)) ?? summary;
    stale.push(...placed.run.pull.timeline.summaries);
  }

  const record = isOutdated(placed) ? placed.record : (summary?.record ?? placed.record);
  const open = summary?.review ?? placed.run.pull.timeline.summaries.at(-1);
  if (open) onPosted?.(open);
  await gate.settle({
    ...statusOf(record),
    doubts: hasDoubts(record),
    outranks: outranks || (conceded && run.ask === 'no-model'),
  });
  await onSettled?.(record);
  // A late run takes nothing away, so the head's run has to hear such an objection.
  const kept = replies.filter((reply) => !record.supersededBy || !concedes(reply, findings));
  await postReplies(run.pull, { replies: kept });

  if (isOutdated(placed)) {
    // The head's run folds this one's summary, and knows nothing of those that it had replaced.
    const { summaries } = placed.run.pull.timeline;
    const replaced = stale.filter(({ id }) => !summaries.some((each) => each.id === id));
    for (const each of replaced) await run.pull.github.foldReview(each);
    await carryToHead(placed, unposted, gate);
  } else if (summary) await tidy(placed.run, record, stale, summary.review);
  return record;
}

const hasDoubts = ({ findings, rules }: RunRecord) =>
  findings.some((finding) =>
    [blocks, mayBlock, awaitsRuling].some((is) => is(finding, rules.failOn)),
  );

/** The head has moved on, and has a summary of its own, which this run must not bury. */
const isOutdated = ({ run, record }: Placed) =>
  run.pull.timeline.memories.some(({ head }) => head === record.supersededBy);

/** Whether this run's panel is stronger than any that has spoken on this commit. */
function weighAgainstRivals({ run, record }: Placed, { provenance }: RunRecord): boolean {
  const strength = (panel: string | null) => run.manifest.panelNames.indexOf(panel ?? '');
  const rivals = run.pull.timeline.memories.filter(({ head }) => head === provenance.head);
  const unfinished = rivals.find(
    ({ askedPanel, verdict, seats }) =>
      (verdict === 'incomplete' || (verdict === 'fail' && seats.some(({ reason }) => reason))) &&
      strength(askedPanel) > strength(provenance.panel),
  );
  if (unfinished && record.verdict === 'pass') {
    throw new CouldNotRun(
      `The panel ${unfinished.askedPanel ?? ''} was asked for meanwhile, and is incomplete. Comment /review to finish it.`,
    );
  }
  const weaker = ({ askedPanel }: Memory) => strength(askedPanel) < strength(provenance.askedPanel);
  return rivals.length > 0 && rivals.every(weaker);
}

interface Posted {
  record: RunRecord;
  review: OwnReview;
}

/** Makes at most one review, or edits the last summary. Null when the run has nothing to add. */
async function post(placed: Placed, overtaken: boolean): Promise<Posted | null> {
  const { run, record } = placed;
  const { github, number, timeline } = run.pull;
  if (isOutdated(placed)) return null;

  const known = new Set(timeline.memories.flatMap(({ findings }) => findings.map(({ id }) => id)));
  const news = record.findings.some(
    ({ id, placement, ruling, origin, carried }) =>
      placement === 'inline' ||
      (!known.has(id) && ruling !== 'reject' && !(origin === 'tool' && carried)),
  );
  const [only, another] = timeline.summaries;
  const sameVerdict = timeline.memories.at(-1)?.verdict === record.verdict;
  const spokenFor = only?.memory?.head === record.provenance.head && !another;
  if (!news && overtaken && spokenFor && !(hasDoubts(record) && !sameVerdict)) return null;

  // A late run leaves out what its own commit lacks, and an edit would be the end of those words.
  const shown = new Set(record.findings.map(({ id }) => id));
  const erases =
    record.supersededBy !== null &&
    timeline.memories.some(({ findings }) => findings.some((f) => stands(f) && !shown.has(f.id)));
  const edited = !news && sameVerdict && !erases ? await amend(placed) : null;
  if (edited) return edited;
  const tag = tagOf(placed, null);
  return send(github, number, record, {
    reviewOf: (sent) => ({
      ...{ commit: record.provenance.head, tag },
      body: bodyOf(run, sent, tag),
      comments: inlineComments(sent),
    }),
    remedy: 'Comment /review to try again.',
  });
}

/** Rewrites the newest summary, so that it stands for all that are open. */
async function amend(placed: Placed): Promise<Posted | null> {
  const { run, record } = placed;
  const review = run.pull.timeline.summaries.at(-1);
  if (!review || isOutdated(placed)) return null;
  const body = bodyOf(run, record, tagOf(placed, review.id));
  const edited = await run.pull.github.editReview(run.pull.number, review.id, body);
  return edited ? { record, review } : null;
}

function tagOf({ run, record }: Placed, editing: number | null): string {
  const { statusContext, timeline } = run.pull;
  const replaces = timeline.summaries.flatMap((summary) =>
    summary.id === editing ? summary.replaces : summary.id,
  );
  return summaryTag(statusContext, { ...record.provenance, replaces });
}

function bodyOf({ pull, ask, records }: PullRun, record: RunRecord, tag: string): string {
  const shards = records.filter(({ provenance }) => provenance.shard !== null);
  const runs = runsOf(pull.timeline.memories, ask === 'no-model' ? null : record, shards);
  const own = { ...memoryOf(record, scopeOf(pull)), runs };
  const memory = record.supersededBy === null ? own : addedTo(pull.timeline.memories, own);
  return renderSummary(record, { hidden: `${tag}\n${writeMarker(memory, record.rules.failOn)}` });
}

/** Courtesies, done after the status so that they can neither delay nor fail it. */
async function tidy({ pull }: PullRun, record: RunRecord, stale: OwnReview[], open: OwnReview) {
  for (const [id, summary] of new Map(stale.map((each) => [each.id, each]))) {
    if (id !== open.id) await pull.github.foldReview(summary);
  }
  // Whether a finding is fixed is for a run on the head to say.
  if (record.supersededBy === null) await markThreads(pull, record);
}

/**
 * What a late run has found may still be true of the head, whose own run did not know of it. So the
 * head is looked at again with those findings, and no model. That can only make its status worse.
 */
async function carryToHead({ run, pull }: Placed, unposted: RunRecord | null, gate: Gate) {
  const findings = (unposted?.findings ?? []).filter(
    ({ origin, carried, ruling }) => origin === 'model' && !carried && ruling !== 'reject',
  );
  const alone = run.pull.timeline.summaries.length === 1;
  // A run that is itself carrying stops here: the head's next run takes in whatever is open.
  if (!pull.open || run.reports === null || (alone && findings.length === 0)) return;

  const { github, statusContext } = run.pull;
  const provenance = unposted && { ...unposted.provenance, shard: null };
  const records = unposted && provenance ? [{ ...unposted, provenance, seats: [], findings }] : [];
  const again = await openPull(
    {
      ...run,
      ask: 'no-model',
      converses: 'none',
      unasked: false,
      panels: [],
      reports: null,
      records,
    },
    {
      ...{ github, pull, statusContext, head: pull.head, checkout: null },
      manifestOf: () => Promise.resolve(run.manifest),
    },
  );
  const record = await review(again);
  const onHead = gate.onlyAgainst(pull);
  if (unposted) {
    await publish(again, record, onHead);
    return;
  }
  const summaries = again.pull.timeline.summaries;
  const placed = await placeOnPull(again, record, summaries.at(-1) ?? null);
  const summary = await amend(placed);
  await onHead.settle({
    ...statusOf(placed.record),
    doubts: hasDoubts(placed.record),
    outranks: false,
  });
  if (summary) await tidy(placed.run, placed.record, summaries, summary.review);
}
