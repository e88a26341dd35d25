import type { RunRecord } from '../domain/record.js';
import type { Seat } from '../domain/seat.js';
import { carry } from '../findings/carry.js';
import { applyDismissals } from '../findings/dismissals.js';
import { admitAll } from '../findings/rulings.js';
import type { ChangeView } from '../findings/view.js';
import { lostBlockersOf, recall, wholeHashOf, type Memory } from '../record/memory.js';
import { decide } from '../record/verdict.js';
import type { Past } from './job.js';

/**
 * Brings a finished record up to date with what has happened on the pull request meanwhile: another
 * run's summary, or a dismissal. No model is asked, and no finding of either run is lost.
 */
export async function reconcile(
  record: RunRecord,
  past: Past,
  view: ChangeView,
): Promise<RunRecord> {
  const news = past.markerHash !== record.provenance.startedFrom && past.memory;
  const joined = news ? await join(record, news, view) : record;
  const evidence = { ...joined, findings: applyDismissals(joined.findings, past.dismissals) };
  const provenance = { ...joined.provenance, startedFrom: past.markerHash };
  return { ...evidence, ...decide(evidence), provenance };
}

async function join(record: RunRecord, memory: Memory, view: ChangeView): Promise<RunRecord> {
  const seats = record.seats.map((seat) => filledIn(seat, record, memory));
  const asked = new Set(seats.filter((seat) => seat.asked.length > 0).map(({ id }) => id));
  const given = new Set(record.findings.filter((f) => f.sources.some((s) => asked.has(s.seat))));
  const kept = record.findings.filter((finding) => !given.has(finding));
  const findings = await carry(
    [...given],
    [memory.findings, kept],
    { seats, elsewhere: () => true },
    view,
  );

  const own = seats.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
  const pullRequestUsd = Math.max(record.cost.pullRequestUsd, memory.spentUsd + own);
  return {
    ...record,
    seats,
    findings: record.rules.validator ? findings : admitAll(findings),
    lostBlockers: lostBlockersOf([record, memory], record.rules.failOn),
    cost: { ...record.cost, pullRequestUsd },
  };
}

/** A seat that was silent here may have answered in the other run. */
function filledIn(seat: Seat, { files }: RunRecord, memory: Memory): Seat {
  if (seat.unread.length === 0) return seat;
  const { hasAnswered } = recall([memory], seat, wholeHashOf(files));
  const unread = new Set(seat.unread);
  if (files.some(({ path, hash }) => unread.has(path) && !hasAnswered(hash))) return seat;
  return { ...seat, outcome: 'answered', reason: null, detail: '', unread: [], reused: true };
}
