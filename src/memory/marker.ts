import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { TObject } from '@sinclair/typebox';
import { StoredFinding, type Finding } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import type { FailOn } from '../domain/manifest.js';
import { UNSHOWN } from '../findings/gather.js';
import { blocks, byRank, reaches } from '../findings/standing.js';
import { digest } from '../util/hash.js';
import { checker, mapText, type Checked } from '../util/schema.js';
import { clip } from '../util/text.js';
import { StoredMemory, type Memory } from './memory.js';
import { fromMarker1 } from './migrations.js';

const VERSION = 2;
const OPENING = '<!-- rollcall:state ';
/** A few hundred characters of Brotli can stand for hundreds of megabytes. */
const MOST_JSON_BYTES = 1024 * 1024;
/** Enough to keep the gate shut on a day when the tool's report is missing. */
const TOOL_BLOCKERS_HELD = 50;
export const NO_TITLE = 'Its words are in the record of the run that found it';

const check = checker(StoredMemory);
const checksum = (data: string) => digest(data).slice(0, 8);

/** The hidden comment that ends a summary. The memory must already be masked. */
export function writeMarker(memory: Memory, failOn: FailOn): string {
  for (const smaller of shed(memory, failOn)) {
    const json = Buffer.from(JSON.stringify(storedPart(smaller)));
    if (json.length > MOST_JSON_BYTES) continue;
    // Beyond a window of 64 KB, Brotli sets up 32 MB of tables for each try.
    const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 16 };
    const data = brotliCompressSync(json, { params }).toString('base64');
    const marker = `${OPENING}${VERSION} ${checksum(data)} ${data} -->`;
    if (marker.length <= LIMITS.markerCharacters) return marker;
  }
  return '';
}

function storedPart(memory: Memory) {
  const only = (schema: TObject) => (value: object) =>
    Object.fromEntries(Object.entries(value).filter(([key]) => key in schema.properties));
  const { seats, findings } = StoredMemory.properties;
  return {
    ...memory,
    seats: memory.seats.map(only(seats.items)),
    findings: memory.findings.map(only(findings.items)),
  };
}

/** Reads the marker from the one place where we put it: the end of the body. */
export function readMarker(body: string): Checked<Memory> {
  const refuse = (problem: string) => ({ ok: false, problem }) as const;
  const start = body.lastIndexOf(OPENING);
  if (start < 0) return refuse('is missing');
  const marker = body.slice(start).trimEnd();
  if (marker.length > LIMITS.markerCharacters) return refuse('is oversized');

  const [version, sum, data = '', ...rest] = marker.slice(OPENING.length).split(' ');
  if (Number(version) > VERSION) return refuse('comes from a later version of Rollcall');
  if (sum !== checksum(data) || rest.join(' ') !== '-->') return refuse('is damaged');
  try {
    const packed = Buffer.from(data, 'base64');
    const text = brotliDecompressSync(packed, { maxOutputLength: MOST_JSON_BYTES }).toString();
    const stored = check(version === '1' ? fromMarker1(JSON.parse(text)) : JSON.parse(text));
    if (!stored.ok || !(Number(version) >= 1)) return refuse('is damaged');
    const findings = stored.value.findings.map((finding) => ({
      ...finding,
      ...UNSHOWN,
      agreement: Math.max(1, finding.foundBy.length),
      carried: true,
    }));
    return { ok: true, value: { ...stored.value, findings } };
  } catch {
    return refuse('is damaged');
  }
}

/** Ever smaller versions of a memory, giving up first what costs least to lose. */
function* shed(full: Memory, failOn: FailOn): Generator<Memory, void, void> {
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
      ? toolBlockers.has(finding.id) || (finding.dismissed !== null && !isHistory(finding))
      : !isHistory(finding) && (blocks(finding, failOn) || reaches(finding.claimed, failOn));
  const minor = (finding: Finding) => !matters(finding);

  let memory = full;
  yield memory;
  if (memory.runs) yield (memory = { ...memory, runs: memory.runs.slice(-1) });
  yield (memory = withoutText(memory, minor, 200));
  yield (memory = withoutText(memory, matters, 200));
  yield (memory = keeping(memory, (finding) => !isHistory(finding), failOn));
  yield (memory = keeping(memory, (f) => f.origin === 'model' || matters(f), failOn));
  yield (memory = withoutLooks(memory));
  yield (memory = withoutText(memory, minor, 0));
  yield (memory = withoutText(memory, matters, 0));
  yield (memory = keeping(memory, matters, failOn));

  const ranked = memory.findings.toSorted(byRank);
  for (let room = ranked.length; ; room = Math.min(1000, Math.floor(room * 0.8))) {
    const lost = ranked.length - room;
    const findings = ranked.slice(0, room);
    const lostBlockers = Math.max(memory.lostBlockers, lost);
    const smaller = { ...memory, findings, lostBlockers, ...(lost > 0 && { lostAt: memory.at }) };
    // A seat that has read little of a large change takes more room than its findings.
    yield { ...smaller, seats: memory.seats.filter(({ answer }) => !answer?.unread.length) };
    if (room === 0) return yield { ...smaller, seats: [], runs: [] };
  }
}

const isHistory = ({ ruling, cause }: Finding) => ruling === 'fixed' && cause !== 'ruled';

/** The fingerprint stays, so a finding without its quote can still be followed. */
function withoutText(memory: Memory, chosen: (finding: Finding) => boolean, title: number): Memory {
  const bare = (finding: Finding): Finding => ({
    ...mapText(StoredFinding, finding, (text, isPath) => (isPath ? clip(text, 4096) : '')),
    title: title > 0 ? clip(finding.title, title) : NO_TITLE,
    basis: finding.basis,
    alsoSaid: [],
    suggestion: null,
    witness: null,
    reference: null,
    dismissed: finding.dismissed && {
      ...finding.dismissed,
      reason: clip(finding.dismissed.reason, 80),
    },
  });
  return {
    ...memory,
    good: [],
    seats: memory.seats.map((seat) => ({ ...seat, detail: '' })),
    findings: memory.findings.map((finding) => (chosen(finding) ? bare(finding) : finding)),
  };
}

/** Whoever is not known to have looked at little has looked at everything. */
const withoutLooks = (memory: Memory): Memory => ({
  ...memory,
  seats: memory.seats.map((s) => ({ ...s, answer: s.answer && { ...s.answer, looked: null } })),
  findings: memory.findings.map((f) => ({ ...f, basis: { ...f.basis, looked: null } })),
});

/** An answer whose findings are forgotten must not later be taken for a clean one. */
function keeping(memory: Memory, kept: (finding: Finding) => boolean, failOn: FailOn): Memory {
  const dropped = memory.findings.filter((finding) => !kept(finding) && !isHistory(finding));
  const finders = (origin: Finding['origin']) =>
    new Set(dropped.flatMap((finding) => (finding.origin === origin ? finding.foundBy : [])));
  const [tools, models] = [finders('tool'), finders('model')];
  return {
    ...memory,
    ...(tools.size > 0 && { toolsShed: true }),
    seats: memory.seats
      .filter(({ id }) => !tools.has(id))
      .map((seat) =>
        seat.answer && models.has(seat.id)
          ? { ...seat, answer: { ...seat.answer, onlyUnder: failOn } }
          : seat,
      ),
    findings: memory.findings.filter(kept),
  };
}
