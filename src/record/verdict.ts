import type { RunRecord } from '../domain/record.js';
import { blocks, mayBlock } from '../findings/standing.js';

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

  const counted: [number, string, string][] = [
    [
      findings.filter((finding) => mayBlock(finding, rules.failOn)).length,
      'finding that would block is unruled',
      'findings that would block are unruled',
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
