import type { Finding } from '../domain/finding.js';
import { digest } from '../util/hash.js';
import type { FailOn } from '../domain/manifest.js';
import type { RunRecord, Verdict } from '../domain/record.js';
import type { Reason, Seat } from '../domain/seat.js';

export interface RememberedSeat {
  id: string;
  key: string;
  /** Hashes of the files that it has answered on. */
  answered: ReadonlySet<string>;
  /** It answered on all of its files, in the change that `wholeHash` stands for. */
  whole: boolean;
  silence: { reason: Reason; detail: string } | null;
  /** Who answered, if it was the fallback. */
  standIn?: Pick<Seat, 'provider' | 'model' | 'fallback'>;
}

/** What one earlier run leaves to a later one, whether from a state marker or a record. */
export interface Memory {
  head: string;
  wholeHash: string;
  verdict: Verdict;
  askedPanel: string | null;
  spentUsd: number;
  lostBlockers: number;
  /** Tools reported more on this change than `findings` holds. */
  toolsShed?: boolean;
  seats: RememberedSeat[];
  findings: Finding[];
  good: RunRecord['good'];
}

/** One hash in place of every file's, for a change with too many files to list. */
export const wholeHashOf = (files: RunRecord['files']): string =>
  digest(files.map(({ hash }) => hash).join(''));

export function memoryOf(record: RunRecord): Memory {
  const hashes = new Map(record.files.map(({ path, hash }) => [path, hash]));
  return {
    head: record.provenance.head,
    wholeHash: wholeHashOf(record.files),
    verdict: record.verdict,
    askedPanel: record.provenance.askedPanel,
    spentUsd: record.cost.pullRequestUsd,
    lostBlockers: record.lostBlockers,
    seats: record.seats
      .filter(({ files }) => files.length > 0)
      .map(({ id, key, files, unread, outcome, reason, detail, provider, model, fallback }) => {
        const skipped = new Set(unread);
        const read = files.filter((path) => !skipped.has(path));
        return {
          id,
          key,
          answered: new Set(read.flatMap((path) => hashes.get(path) ?? [])),
          whole: outcome === 'answered',
          silence: reason && { reason, detail },
          ...(fallback && { standIn: { provider, model, fallback } }),
        };
      }),
    findings: record.findings,
    good: record.good,
  };
}

export const lostBlockersOf = (
  runs: readonly { lostBlockers: number }[],
  failOn: FailOn,
): number =>
  failOn === 'never' ? 0 : Math.max(0, ...runs.map(({ lostBlockers }) => lostBlockers));

/** The reuse rule: whether a seat, under the same key, has already answered on a file's hash. */
export function recall(
  memories: readonly Memory[],
  seat: { id: string; key: string },
  wholeHash: string,
) {
  const own = memories.flatMap((memory) =>
    memory.seats
      .filter(({ id, key }) => id === seat.id && key === seat.key)
      .map((earlier) => ({ ...earlier, sameChange: memory.wholeHash === wholeHash })),
  );
  return {
    hasAnswered: (fileHash: string) =>
      own.some(
        ({ whole, sameChange, answered }) => (whole && sameChange) || answered.has(fileHash),
      ),
    silence: own.findLast(({ silence, sameChange }) => sameChange && silence)?.silence ?? null,
    standIn: own.at(-1)?.standIn,
  };
}

/**
 * What a run on a commit that is no longer the head may do to the memory of another commit: add
 * its answers and its new findings. Its view of the code is too old to take anything away.
 */
export function addedTo(memory: Memory, record: RunRecord): Memory {
  const late = memoryOf(record);
  const ids = new Set(memory.findings.map(({ id }) => id));
  // What they said of a known finding is not kept, so their answers cannot be either.
  const unheard = new Set(
    late.findings.flatMap(({ id, sources }) =>
      ids.has(id) ? sources.map(({ seat }) => seat) : [],
    ),
  );
  const seats = new Map(memory.seats.map((seat) => [`${seat.id} ${seat.key}`, seat]));
  for (const seat of late.seats.filter(({ id }) => !unheard.has(id))) {
    const known = seats.get(`${seat.id} ${seat.key}`);
    const answered = new Set([...(known?.answered ?? []), ...seat.answered]);
    seats.set(`${seat.id} ${seat.key}`, {
      ...seat,
      whole: false,
      silence: null,
      ...known,
      answered,
    });
  }
  return {
    ...memory,
    spentUsd: late.spentUsd,
    seats: [...seats.values()],
    findings: [...memory.findings, ...late.findings.filter(({ id }) => !ids.has(id))],
  };
}
