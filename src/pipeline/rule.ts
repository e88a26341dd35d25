import type { Finding } from '../domain/finding.js';
import { once } from '../util/lazy.js';
import type { Progress, Seat } from '../domain/seat.js';
import { lookUp } from '../findings/evidence.js';
import { admitAll, applyRulings, candidatesOf, reopened } from '../findings/rulings.js';
import type { Room } from '../panel/room.js';
import { validate, validatorSeat } from '../panel/validator.js';
import type { Request } from './job.js';
import type { Prepared } from './prepare.js';

/** Code looks up the evidence, and the validator, if the panel has one, rules on it. */
export async function rule(
  found: readonly Finding[],
  { panel, view }: Prepared,
  request: Request,
  room: Room,
  { clock, onProgress }: { clock: () => number; onProgress: (progress: Progress) => void },
): Promise<{ findings: Finding[]; seats: Seat[] }> {
  const findings: Finding[] = [];
  for (const finding of found) {
    const labels = finding.reference === null ? [] : (await room.brief()).map(({ label }) => label);
    findings.push({ ...reopened(finding, view), evidence: await lookUp(finding, labels, view) });
  }
  if (!panel.validator) return { findings: admitAll(findings), seats: [] };

  const candidates = candidatesOf(findings, view);
  const idle = { ...validatorSeat(panel.validator), startMs: clock() };
  const end = (ruled: Finding[], seat: Seat) => {
    onProgress({ kind: 'seat-end', seat });
    return { findings: ruled, seats: [seat] };
  };
  if (candidates.length === 0)
    return end(findings, { ...idle, detail: 'no new finding to rule on' });
  if (request.shard || request.ask === 'no-model') {
    const detail = request.shard ? 'it rules once all shards are in' : 'this run asks no model';
    return end(findings, { ...idle, outcome: 'could-not-answer', reason: 'cancelled', detail });
  }

  const dismissed = findings.filter((finding) => finding.dismissed !== null);
  const onStart = once(() => {
    const files = new Set(candidates.map(({ path }) => path)).size;
    onProgress({ kind: 'seat-start', seat: idle.id, files });
  });
  const batch = { candidates, dismissed };
  const { rulings, seat } = await validate(panel.validator, batch, view, room, onStart);
  if (seat.reason !== null) await room.learnSecrets(seat.detail);
  const timed = { ...seat, startMs: idle.startMs, durationMs: clock() - idle.startMs };
  return end(await applyRulings(findings, rulings, view), timed);
}
