import type { RunRecord } from '../domain/record.js';
import { awaitsRuling, blocks, mayBlock, graver } from '../findings/standing.js';

type Evidence = Pick<RunRecord, 'rules' | 'seats' | 'findings' | 'absent' | 'lostBlockers'>;

const count = (n: number, one: string, many: string) => `${n} ${n === 1 ? one : many}`;

/** A blocker comes before any gap: one silent reviewer must not hide what another has found. */
export function decide(record: Evidence): Pick<RunRecord, 'verdict' | 'reasons'> {
  const blockers = record.findings.filter((finding) => blocks(finding, record.rules.failOn));
  const gaps = gapsOf(record);
  if (blockers.length > 0) {
    const standing = count(blockers.length, 'blocking finding stands', 'blocking findings stand');
    return { verdict: 'fail', reasons: [standing, ...gaps] };
  }
  return { verdict: gaps.length > 0 ? 'incomplete' : 'pass', reasons: gaps };
}

function gapsOf({ rules, seats, findings, absent, lostBlockers }: Evidence): string[] {
  const short = rules.reviewers.filter(({ name, required, quorum }) => {
    const own = seats.filter(({ reviewer }) => reviewer === name);
    const excused = own.length > 0 && own.every(({ outcome }) => outcome === 'not-applicable');
    return required && !excused && own.filter((s) => s.outcome === 'answered').length < quorum;
  });

  const owed = new Set<string>();
  const read = new Set<string>();
  for (const seat of seats) {
    const unread = new Set(seat.unread);
    for (const path of seat.files) (unread.has(path) ? owed : read).add(path);
  }

  // Only the quorum speaks for a file that no model was meant to read.
  for (const { path, reason } of absent) if (reason === 'ignored') owed.delete(path);

  const counted: [number, string, string][] = [
    [
      findings.filter((finding) => mayBlock(finding, rules.failOn)).length,
      'finding that would block is unruled',
      'findings that would block are unruled',
    ],
    [
      findings.filter((finding) => awaitsRuling(finding, rules.failOn)).length,
      'ruling has to be made again on the new code',
      'rulings have to be made again on the new code',
    ],
    [
      absent.filter(({ reason }) => reason === 'too-large').length,
      'file was too large to show',
      'files were too large to show',
    ],
    [
      [...owed].filter((path) => !read.has(path)).length,
      'file was read by no reviewer',
      'files were read by no reviewer',
    ],
    [
      lostBlockers,
      'earlier blocking finding did not fit in the state marker',
      'earlier blocking findings did not fit in the state marker',
    ],
  ];
  return [
    ...short.map(({ name }) => `${name} did not reach its quorum`),
    ...counted.filter(([n]) => n > 0).map(([n, one, many]) => count(n, one, many)),
  ];
}

/** Every way in which a record contradicts itself. It shows consistency, not who wrote it. */
export function contradictions(record: RunRecord): string[] {
  const { seats, findings, rules } = record;
  const found: string[] = [];
  const { verdict, reasons } = decide(record);
  if (verdict !== record.verdict) {
    const why = reasons.length > 0 ? ` (${reasons.join('; ')})` : '';
    found.push(`it says ${record.verdict}, but its seats and findings give ${verdict}${why}`);
  }

  const kept = new Set(findings.flatMap((f) => f.sources.map((s) => `${s.seat} ${s.index}`)));
  const reviewers = new Set(rules.reviewers.map(({ name }) => name));
  for (const seat of seats) {
    for (let index = 0; index < seat.findings; index++) {
      if (kept.has(`${seat.id} ${index}`)) continue;
      found.push(`finding ${index} of ${seat.id} is missing`);
      break;
    }
    if (seat.outcome === 'answered' && (seat.unread.length > 0 || seat.reason !== null)) {
      found.push(`${seat.id} is marked as answered, but has a reason or unread files`);
    }
    if (seat.outcome === 'not-applicable' && seat.files.length > 0) {
      found.push(`${seat.id} is marked as not applicable, but has files to answer for`);
    }
    if (seat.files.length > 0 && !reviewers.has(seat.reviewer)) {
      found.push(`${seat.id} belongs to no reviewer in the rules`);
    }
  }

  for (const { id, severity, sources, ruling, origin, carried } of findings) {
    const gravest = sources.reduce((a, b) => graver(a, b.severity), severity);
    // Only a validator lowers or refutes a finding, and only a model's.
    const judged = origin === 'model' && (rules.validator || carried);
    if (!judged && gravest !== severity) found.push(`${id} is milder than its source`);
    if (!judged && ruling !== 'admit' && !(carried && ruling === 'fixed')) {
      found.push(`${id} is ruled ${ruling}, though no validator could rule on it`);
    }
  }
  return found;
}
