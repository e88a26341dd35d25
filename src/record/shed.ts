import { CODE_GONE, type Finding } from '../domain/finding.js';
import type { FailOn } from '../domain/manifest.js';
import { blocks, byRank, isRuledFixed, mayBlock } from '../findings/standing.js';
import type { Memory } from './memory.js';

/** Beyond this many files, their hashes alone would fill the marker. */
const MOST_HASHES = 600;
/** Enough to keep the gate shut on a day when the tool's report is missing. */
const TOOL_BLOCKERS_HELD = 50;

/** Ever smaller versions of a memory, giving up first what costs least to lose. */
export function* shed(full: Memory, failOn: FailOn): Generator<Memory> {
  // A tool's other findings are found again for nothing.
  const toolBlockers = new Set(
    full.findings
      .filter((finding) => finding.origin === 'tool' && blocks(finding, failOn))
      .sort(byRank)
      .slice(0, TOOL_BLOCKERS_HELD)
      .map(({ id }) => id),
  );
  const matters = (finding: Finding) =>
    finding.origin === 'tool'
      ? toolBlockers.has(finding.id)
      : blocks(finding, failOn) || mayBlock(finding, failOn);
  const hashes = new Set(full.seats.flatMap(({ answered }) => [...answered])).size;

  let memory = hashes > MOST_HASHES ? withoutHashes(full) : full;
  yield memory;
  yield (memory = withoutBodies(memory, (finding) => !matters(finding)));
  yield (memory = withoutBodies(memory, matters));
  yield (memory = keeping(memory, (finding) => !isHistory(finding)));
  yield (memory = keeping(memory, (finding) => finding.origin === 'model' || matters(finding)));
  yield withoutHashes(memory);
  yield (memory = keeping(memory, matters));
  yield (memory = withoutHashes(memory));

  for (let room = memory.findings.length; room > 0;) {
    room = Math.min(1000, Math.floor(room * 0.8));
    const held = new Set(memory.findings.toSorted(byRank).slice(0, room));
    const lost = memory.findings.length - held.size;
    yield {
      ...keeping(memory, (finding) => held.has(finding)),
      lostBlockers: Math.max(memory.lostBlockers, lost),
    };
  }
}

const isHistory = (finding: Finding) => finding.ruling === 'fixed' && !isRuledFixed(finding);

const withoutHashes = (memory: Memory): Memory => ({
  ...memory,
  seats: memory.seats.map((seat) => ({ ...seat, answered: new Set() })),
});

/** The fingerprint stays, so a finding without its quote can still be followed. */
function withoutBodies(memory: Memory, chosen: (finding: Finding) => boolean): Memory {
  const bare = (finding: Finding): Finding => ({
    ...finding,
    title: finding.title.slice(0, 200),
    category: finding.category.slice(0, 40),
    path: finding.path.slice(0, 4096),
    body: '',
    quote: '',
    suggestion: null,
    witness: null,
    rulingReason: finding.rulingReason === CODE_GONE ? CODE_GONE : '',
    dismissed: finding.dismissed && {
      ...finding.dismissed,
      reason: finding.dismissed.reason.slice(0, 80),
    },
  });
  return {
    ...memory,
    good: [],
    seats: memory.seats.map((seat) => ({
      ...seat,
      silence: seat.silence && { ...seat.silence, detail: '' },
    })),
    findings: memory.findings.map((finding) => (chosen(finding) ? bare(finding) : finding)),
  };
}

/** A seat whose finding is forgotten is forgotten too, so it is asked again and not taken as clean. */
function keeping(memory: Memory, kept: (finding: Finding) => boolean): Memory {
  const dropped = memory.findings.filter((finding) => !kept(finding) && !isHistory(finding));
  const forgotten = new Set(dropped.flatMap(({ foundBy }) => foundBy));
  return {
    ...memory,
    ...(dropped.some(({ origin }) => origin === 'tool') && { toolsShed: true }),
    seats: memory.seats.filter(({ id }) => !forgotten.has(id)),
    findings: memory.findings.filter(kept),
  };
}
