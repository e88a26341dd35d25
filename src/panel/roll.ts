import type { Finding } from '../domain/finding.js';
import type { Answer, Seat } from '../domain/seat.js';
import { spanOf, touches } from '../findings/code.js';
import { gather } from '../findings/gather.js';
import { stands } from '../findings/standing.js';
import { lookedAt, pathHash, type Debt } from '../memory/owed.js';
import type { Plan, Run } from '../run/context.js';
import { once } from '../util/lazy.js';
import { askSeat, type Heard } from './ask.js';
import { modelOf, type SeatPlan } from './seats.js';

export interface Called {
  seat: Seat;
  findings: Finding[];
  good: string[];
}

/** Asks each seat about what it owes. Every planned seat ends with exactly one outcome. */
export function callRoll(
  run: Run,
  plan: Plan,
  known: readonly Finding[],
  clock: () => number,
): Promise<Called[]> {
  const { change, revisions, onProgress } = run;
  const sitting = plan.seats.filter(({ excused }) => excused === null);
  return Promise.all(
    plan.seats.map(async (planned) => {
      const { id, debt } = planned;
      const isTool = planned.reviewer.kind !== 'provider';
      const heldBack = planned.excused ?? whyHeldBack(run, isTool, sitting.indexOf(planned));

      let startMs = clock();
      const onStart = once(() => {
        startMs = clock();
        onProgress({ kind: 'seat-start', seat: id, files: (isTool ? planned : debt).files.length });
      });
      const open = known.filter(
        (f) => f.foundBy.includes(id) && (stands(f) || f.ruling === 'unruled'),
      );
      // Checks and reports cost nothing, so they always look again.
      const asks = heldBack === null && (isTool || debt.files.length > 0);
      const heard = asks ? await askSeat(planned, open, { run, plan, onStart }) : null;
      if (heard?.silence) await run.secrets.learn(heard.silence.detail);

      const timing = { startMs, durationMs: heard ? clock() - startMs : 0 };
      const seat = { ...seatOf(planned, heard, heldBack, plan, revisions.now), ...timing };
      onProgress({ kind: 'seat-end', seat });

      const answers = heard?.replies.map(({ answer }) => answer) ?? [];
      const claims = answers.flatMap(({ findings }) => findings);
      const given = await gather(
        { seat: id, origin: isTool ? 'tool' : 'model', claims },
        change,
        revisions.now,
      );
      const findings = given.map((finding): Finding =>
        !isTool && wasRead(finding, planned.unseen)
          ? { ...finding, refusal: 'already-read' }
          : finding,
      );
      // Earlier praise lasts as long as the answer that it was part of.
      const praise = seat.reused
        ? plan.memories.flatMap(({ good }) => good.filter((e) => e.seat === id).map((e) => e.text))
        : answers.flatMap(({ good }) => good);
      return { seat, findings, good: [...new Set(praise)].filter((text) => text.trim()) };
    }),
  );
}

function whyHeldBack({ shard, ask }: Run, isTool: boolean, position: number): string | null {
  if (shard && position % shard.count !== shard.index - 1) return 'it belongs to another shard';
  return ask === 'no-model' && !isTool ? 'this run asks no model' : null;
}

/** Whether a finding is on lines that its seat had read before, and said nothing of. */
function wasRead(finding: Finding, { since, unread }: Debt): boolean {
  const { path, side } = finding;
  if (!since || unread.has(path)) return false;
  if (!since.paths.has(path)) return true;
  const span = side === 'head' && since.lines.file(path)?.readable ? spanOf(finding) : null;
  return span !== null && !touches(span, since.lines.changedLines('head', path));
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
  answer: null,
  startMs: 0,
  durationMs: 0,
  tokens: null,
  costUsd: 0,
});

function seatOf(
  planned: SeatPlan,
  heard: Heard | null,
  heldBack: string | null,
  { memories }: Plan,
  now: string,
): Seat {
  const { id, reviewer, debt, answer } = planned;
  const provider = heard?.provider ?? (reviewer.kind === 'provider' ? reviewer.provider : null);
  const seat: Seat = {
    ...blankSeat(id, reviewer.name),
    files: planned.files.map(({ path }) => path),
    provider: provider?.name ?? null,
    model: provider && modelOf(provider),
    promptSha256: planned.promptSha256,
    key: planned.key,
    answer,
  };
  if (planned.excused !== null) return { ...seat, detail: planned.excused };

  const earlier = memories.flatMap(({ at, seats }) =>
    seats.flatMap((s) => (s.id === id ? { ...s, at } : [])),
  );
  // A report that is missing today was still read on this very code.
  const unheard = !heard || heard.silence?.reason === 'missing-report';
  if (unheard && answer && debt.files.length === 0) {
    const last = earlier.find((each) => each.answer === answer);
    const standIn = last?.fallback && {
      provider: last.provider,
      model: last.model,
      fallback: last.fallback,
    };
    const held = { ...answer, at: now, unread: [] };
    return { ...seat, ...standIn, outcome: 'answered', reused: true, answer: held };
  }
  const own = new Set(seat.files);
  const unread = (unheard ? debt.files.map(({ path }) => path) : heard.unread).filter((p) =>
    own.has(p),
  );
  if (!heard) {
    const { reason, detail } = earlier.findLast((each) => each.at === now && each.reason) ?? {
      reason: 'cancelled' as const,
      detail: heldBack ?? '',
    };
    return { ...seat, outcome: 'could-not-answer', reason, detail, unread };
  }

  const { replies, silence, usage } = heard;
  return {
    ...seat,
    outcome: silence ? 'could-not-answer' : 'answered',
    reason: silence?.reason ?? null,
    detail: silence?.detail ?? replies.find(({ caveat }) => caveat)?.caveat ?? '',
    asked: heard.asked,
    unread,
    answer: answerAfter(planned, heard, now),
    findings: replies.reduce((sum, reply) => sum + reply.answer.findings.length, 0),
    older: replies[0]?.answer.older ?? 0,
    fallback: heard.fallback,
    tokens: usage.tokens,
    costUsd: usage.usd,
  };
}

/** A seat that missed a part of what was new keeps its old answer, and so still owes all of that. */
function answerAfter(planned: SeatPlan, heard: Heard, at: string): Answer | null {
  const { answer, debt, key, reviewer } = planned;
  // A linter's latest word holds, also when it is that it failed.
  if (reviewer.kind === 'sarif' && heard.silence && heard.silence.reason !== 'missing-report') {
    return null;
  }
  if (heard.replies.length === 0 || (heard.silence && debt.news.length > 0)) return answer;
  const looked = lookedAt(heard.replies, answer?.looked);
  return { ...answer, at, key, looked, unread: heard.unread.map(pathHash) };
}
