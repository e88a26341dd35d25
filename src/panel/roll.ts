import type { ChangedFile } from '../domain/change.js';
import { once } from '../util/lazy.js';
import type { RunRecord } from '../domain/record.js';
import type { Progress, Seat } from '../domain/seat.js';
import type { SeatClaims } from '../findings/gather.js';
import { recall, wholeHashOf, type Memory } from '../record/memory.js';
import type { Room } from './room.js';
import { modelOf, type SeatPlan } from './seats.js';
import { sit, type Sitting } from './sit.js';

export interface RollCall {
  plans: readonly SeatPlan[];
  hashes: RunRecord['files'];
  /** Earlier answers that may be reused. */
  memories: readonly Memory[];
  /** Why a seat is not to be asked in this run, or null if it may be. */
  heldBack: (plan: SeatPlan, position: number) => string | null;
  clock: () => number;
  onProgress: (progress: Progress) => void;
}

export interface Called {
  seat: Seat;
  answer: SeatClaims;
  good: string[];
}

/** For each seat, the files that it has not answered on yet, and how it last failed. */
export function debtsOf({ hashes, memories }: Pick<RollCall, 'hashes' | 'memories'>) {
  const byPath = new Map(hashes.map(({ path, hash }) => [path, hash]));
  const wholeHash = wholeHashOf(hashes);
  return (plan: SeatPlan) => {
    const { hasAnswered, ...earlier } = recall(memories, plan, wholeHash);
    const owed = plan.files.filter(({ path }) => !hasAnswered(byPath.get(path) ?? ''));
    return { owed, ...earlier };
  };
}

/** Asks each seat about what it lacks. Every plan ends as one seat with one outcome. */
export function callRoll(call: RollCall, room: Room): Promise<Called[]> {
  const debts = debtsOf(call);
  const sitting = call.plans.filter(({ excused }) => excused === null);
  return Promise.all(
    call.plans.map(async (plan) => {
      const { owed, silence, standIn } = debts(plan);
      const isTool = plan.reviewer.kind !== 'provider';
      const heldBack = plan.excused ?? call.heldBack(plan, sitting.indexOf(plan));

      let startMs = call.clock();
      const onStart = once(() => {
        startMs = call.clock();
        const files = (isTool ? plan.files : owed).length;
        call.onProgress({ kind: 'seat-start', seat: plan.id, files });
      });
      // Checks and reports cost nothing, so they always look again.
      const asks = heldBack === null && (isTool || owed.length > 0);
      const sat = asks ? await sit(plan, owed, room, onStart) : null;
      if (sat?.silence) await room.learnSecrets(sat.silence.detail);

      const lastWord = silence ?? { reason: 'cancelled', detail: heldBack ?? '' };
      const seat = seatOf(plan, owed, sat, lastWord);
      Object.assign(seat, { startMs, durationMs: sat ? call.clock() - startMs : 0 });
      if (seat.reused) Object.assign(seat, standIn);
      call.onProgress({ kind: 'seat-end', seat });
      const origin = isTool ? 'tool' : 'model';
      return {
        seat,
        answer: { seat: plan.id, origin, claims: sat?.claims ?? [] },
        good: sat?.good ?? [],
      };
    }),
  );
}

export const blankSeat = (id: string, reviewer: string): Seat => ({
  id,
  reviewer,
  outcome: 'not-applicable',
  reason: null,
  detail: '',
  reused: false,
  files: [],
  asked: [],
  unread: [],
  findings: 0,
  older: 0,
  provider: null,
  model: null,
  fallback: null,
  promptSha256: null,
  key: '',
  startMs: 0,
  durationMs: 0,
  tokens: null,
  costUsd: 0,
});

function seatOf(
  plan: SeatPlan,
  owed: readonly ChangedFile[],
  sat: Sitting | null,
  lastWord: Pick<Seat, 'reason' | 'detail'>,
): Seat {
  const { reviewer } = plan;
  const provider = sat?.provider ?? (reviewer.kind === 'provider' ? reviewer.provider : null);
  const seat: Seat = {
    ...blankSeat(plan.id, reviewer.name),
    files: plan.files.map(({ path }) => path),
    provider: provider?.name ?? null,
    model: provider && modelOf(provider),
    promptSha256: plan.promptSha256,
    key: plan.key,
  };
  if (plan.excused !== null) return { ...seat, detail: plan.excused };
  // A report that is missing today was still read on this very code.
  const unheard = !sat || sat.silence?.reason === 'missing-report';
  if (unheard && owed.length === 0) return { ...seat, outcome: 'answered', reused: true };

  const unread = unheard ? owed.map(({ path }) => path) : sat.unread;
  const { reason, detail } = sat
    ? (sat.silence ?? { reason: null, detail: sat.caveat ?? '' })
    : lastWord;
  return {
    ...seat,
    outcome: reason === null ? 'answered' : 'could-not-answer',
    ...{ reason, detail, unread },
    ...(sat && {
      asked: sat.asked,
      findings: sat.claims.length,
      older: sat.older,
      fallback: sat.fallback,
      tokens: sat.usage.tokens,
      costUsd: sat.usage.usd,
    }),
  };
}
