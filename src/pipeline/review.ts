import { sha256 } from '../util/hash.js';
import type { RunRecord } from '../domain/record.js';
import { VERSION } from '../domain/version.js';
import { place } from '../findings/anchor.js';
import { carry } from '../findings/carry.js';
import { applyDismissals } from '../findings/dismissals.js';
import { gather } from '../findings/gather.js';
import type { ChangeView } from '../findings/view.js';
import { diffOf } from '../panel/parts.js';
import { callRoll, type Called } from '../panel/roll.js';
import type { SeatPlan } from '../panel/seats.js';
import { lostBlockersOf } from '../record/memory.js';
import { decide } from '../record/verdict.js';
import { awaitedNotes, reviewersElsewhere } from './elsewhere.js';
import type { Host, Request, Subject } from './job.js';
import { maskRecord } from './masking.js';
import { prepare, type Prepared } from './prepare.js';
import { openRoom } from './room.js';
import { rule } from './rule.js';
import { costOf } from './spending.js';

/** From a change to a masked record, placed against the change's own diff. It writes nothing. */
export async function review(
  subject: Subject,
  view: ChangeView,
  request: Request,
  host: Host,
): Promise<RunRecord> {
  const startedAt = new Date();
  const clock = () => Date.now() - startedAt.getTime();
  const { onProgress, masker } = host;
  const { past } = subject;

  const prepared = await prepare(subject, view, request, host);
  const { panel, plans, hashes, memories, reusable } = prepared;
  onProgress({ kind: 'stage', text: `Panel ${panel.name}: ${panel.why}` });

  const room = openRoom(subject, prepared, request, host);
  const heldBack = holdBack(request);
  const called = await callRoll(
    { plans, hashes, memories: reusable, heldBack, clock, onProgress },
    room,
  );
  const reviewers = called.map(({ seat }) => seat);

  const merged = await gather(
    called.map(({ answer }) => answer),
    view,
  );
  const carried = await carry(
    merged,
    memories.map(({ findings }) => findings),
    { seats: reviewers, elsewhere: reviewersElsewhere(subject.manifest, panel) },
    view,
  );
  const standing = applyDismissals(carried, past.dismissals);
  const ruled = await rule(standing, prepared, request, room, { clock, onProgress });

  const seats = [...reviewers, ...ruled.seats];
  const evidence = {
    rules: rulesOf(subject, prepared),
    files: hashes,
    seats,
    findings: place(ruled.findings, {
      hunksOf: (path) => view.file(path)?.hunks,
      threads: new Map(),
      refuseAll: null,
    }),
    absent: prepared.absent,
    lostBlockers: lostBlockersOf(memories, subject.manifest.settings.failOn),
  };
  const timing = { startedAt: startedAt.toISOString(), durationMs: clock() };
  const record: RunRecord = {
    version: 1,
    ...decide(evidence),
    provenance: { ...provenanceOf(subject, prepared, request), ...timing },
    ...evidence,
    good: praiseOf(called, prepared),
    notes: [
      ...subject.range.notes,
      ...subject.manifest.notes,
      ...subject.notes,
      ...awaitedNotes(
        ruled.findings,
        seats,
        subject.manifest,
        request.runUrl ? '/review' : '--panel',
      ),
    ],
    override: null,
    supersededBy: null,
    cost: costOf(seats, room.dispatcher.budget.spent.usd, past, request),
  };
  await room.learnSecrets();
  return maskRecord(record, masker, view);
}

function holdBack({ shard, ask }: Request) {
  return (plan: SeatPlan, position: number): string | null => {
    if (shard && position % shard.count !== shard.index - 1) return 'it belongs to another shard';
    return ask === 'no-model' && plan.reviewer.kind === 'provider'
      ? 'this run asks no model'
      : null;
  };
}

function rulesOf({ manifest }: Subject, { panel }: Prepared): RunRecord['rules'] {
  return {
    failOn: manifest.settings.failOn,
    reviewers: panel.reviewers.map(({ name, kind, required }) => ({
      ...{ name, kind, required },
      quorum: kind === 'provider' ? panel.quorum : 1,
    })),
    validator: panel.validator !== null,
  };
}

function provenanceOf(subject: Subject, prepared: Prepared, request: Request) {
  const { base, baseRef, baseAhead, mergeBase, head, workingTree } = subject.range;
  const { requestedBy, runUrl, shard } = request;
  return {
    tool: VERSION,
    ...subject.origin,
    ...{ requestedBy, runUrl, base, baseRef, baseAhead, mergeBase, head, workingTree },
    diffSha256: sha256(diffOf(prepared.files)),
    changeHash: prepared.view.hash,
    panel: prepared.panel.name,
    panelWhy: prepared.panel.why,
    askedPanel: prepared.askedPanel,
    shard: shard && `${shard.index}/${shard.count}`,
    manifest: subject.manifest.provenance,
    conventions: prepared.conventions.map(({ path }) => path),
    startedFrom: subject.past.markerHash,
  };
}

/** Earlier praise lasts as long as the answer that it was part of. */
function praiseOf(called: readonly Called[], { reusable }: Prepared): RunRecord['good'] {
  const earlier = reusable.flatMap(({ good }) => good);
  return called.flatMap(({ seat, good }) => {
    const texts = seat.reused ? earlier.filter((e) => e.seat === seat.id).map((e) => e.text) : good;
    return [...new Set(texts)]
      .filter((text) => text.trim())
      .map((text) => ({ seat: seat.id, text }));
  });
}
