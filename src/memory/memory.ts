import { Type, type Static } from '@sinclair/typebox';
import { StoredFinding, type Finding } from '../domain/finding.js';
import { RunRecord } from '../domain/record.js';
import { REASONS, Seat, VALIDATOR } from '../domain/seat.js';
import { stands } from '../findings/standing.js';
import { Enum, Nullable } from '../util/schema.js';

const Text = Type.String();
const { verdict, good, lostAt, unaskedRuns } = RunRecord.properties;
const KEPT_OF_A_SEAT = [
  'id',
  'answer',
  'reason',
  'detail',
  'provider',
  'model',
  'fallback',
] as const;

/** What `rollcall stats` needs to know of a review. No run acts on it. */
const PastRun = Type.Object({
  id: Text,
  ms: Nullable(Type.Number()),
  /** Those that put a question to a provider, or could not answer. */
  seats: Type.Array(
    Type.Object({
      id: Text,
      usd: Seat.properties.costUsd,
      /** With no `silent`, a fallback answered. */
      outage: Type.Optional(Enum(REASONS)),
      silent: Type.Optional(Type.Boolean()),
    }),
  ),
});
export type PastRun = Static<typeof PastRun>;

const MOST_RUNS = 30;

/** A memory as a state marker holds it. */
export const StoredMemory = Type.Object({
  head: Text,
  /** The revision that the run read. */
  at: Text,
  changeHash: Text,
  /** The pull request and base that `verdict` is for, as the status names them. */
  scope: Text,
  verdict,
  askedPanel: Nullable(Text),
  spentUsd: Type.Number({ minimum: 0 }),
  lostBlockers: Type.Integer({ minimum: 0 }),
  lostAt,
  unaskedRuns,
  /** Tools reported more on this change than `findings` holds. */
  toolsShed: Type.Optional(Type.Boolean()),
  seats: Type.Array(Type.Pick(Seat, KEPT_OF_A_SEAT)),
  findings: Type.Array(StoredFinding),
  good,
  /** The latest, since a summary that is edited stands for several. */
  runs: Type.Optional(Type.Array(PastRun)),
});
export type StoredMemory = Static<typeof StoredMemory>;

/** What one run leaves to a later one, whether in a state marker or a record. */
export type Memory = Omit<StoredMemory, 'findings'> & { findings: Finding[] };

export function memoryOf(record: RunRecord, scope = ''): Memory {
  const { head, revision, changeHash, askedPanel } = record.provenance;
  return {
    ...{ head, at: revision, changeHash, scope, askedPanel },
    verdict: record.verdict,
    spentUsd: Math.max(0, record.cost.pullRequestUsd - (record.cost.asideUsd ?? 0)),
    lostBlockers: record.lostBlockers,
    ...(record.lostAt !== undefined && { lostAt: record.lostAt }),
    ...(record.unaskedRuns !== undefined && { unaskedRuns: record.unaskedRuns }),
    seats: record.seats.filter(({ files }) => files.length > 0),
    findings: record.findings,
    good: record.good,
  };
}

/** The reviews so far, and the one that gave `record`, of which `shards` were a part. */
export function runsOf(
  earlier: readonly Memory[],
  record: RunRecord | null,
  shards: readonly RunRecord[],
): PastRun[] {
  const runs = [
    ...earlier.flatMap(({ runs }) => runs ?? []),
    ...(record ? runOf(record, shards) : []),
  ];
  return [...new Map(runs.map((run) => [run.id, run])).values()].slice(-MOST_RUNS);
}

function runOf({ provenance, seats }: RunRecord, shards: readonly RunRecord[]): PastRun[] {
  const isSilent = ({ outcome }: Seat) => outcome === 'could-not-answer';
  const wasAsked = ({ asked, reviewer, outcome, reused }: Seat) =>
    asked.length > 0 || (reviewer === VALIDATOR && outcome === 'answered' && !reused);
  const called = [
    ...shards.flatMap((shard) => shard.seats).filter(wasAsked),
    ...seats.filter((seat) => wasAsked(seat) || isSilent(seat)),
  ];
  if (called.length === 0) return [];
  const starts = [provenance, ...shards.map((it) => it.provenance)].map(({ startedAt }) =>
    Date.parse(startedAt),
  );
  const kept = called
    .filter((seat) => isSilent(seat) || seat.provider !== null)
    .map((seat) => {
      const outage = isSilent(seat) ? seat.reason : seat.fallback?.reason;
      // A request that failed has no price to know.
      const usd = seat.costUsd ?? (isSilent(seat) ? 0 : null);
      return {
        ...{ id: seat.id, usd: usd && Number(usd.toFixed(6)) },
        ...(outage && { outage }),
        ...(isSilent(seat) && { silent: true }),
      };
    });
  const ms = Date.parse(provenance.startedAt) + provenance.durationMs - Math.min(...starts);
  return [{ id: provenance.startedAt, ms, seats: kept }];
}

/** A shard's findings are this run's own; any other record's are carried. */
export function resumed(record: RunRecord): Memory {
  const memory = memoryOf(record);
  if (record.provenance.shard !== null) return memory;
  return { ...memory, findings: memory.findings.map((finding) => ({ ...finding, carried: true })) };
}

/**
 * The memory of a run whose commit is no longer the head. It adds what its seats said to what was
 * known, and takes nothing away: its view of the code is too old for that.
 */
export function addedTo(earlier: readonly Memory[], late: Memory): Memory {
  const findings = new Map(late.findings.map((finding) => [finding.id, finding]));
  for (const known of earlier.flatMap((memory) => memory.findings)) {
    const own = findings.get(known.id);
    const saidAgain = own && own.sources.length > 0 && (stands(own) || !stands(known));
    if (!saidAgain)
      findings.set(known.id, { ...known, dismissed: own?.dismissed ?? known.dismissed });
  }
  return { ...late, findings: [...findings.values()] };
}

/** The blockers that some marker had no room for. */
export function lostIn(
  runs: readonly Pick<Memory, 'lostBlockers' | 'lostAt'>[],
): Pick<Memory, 'lostBlockers' | 'lostAt'> {
  const lostBlockers = Math.max(0, ...runs.map((run) => run.lostBlockers));
  const lostAt = runs.findLast((run) => run.lostBlockers > 0)?.lostAt;
  return { lostBlockers, ...(lostAt !== undefined && { lostAt }) };
}
