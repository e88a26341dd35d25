import type { Finding } from '../../domain/finding.js';
import type { RunRecord } from '../../domain/record.js';
import { byRank, stands } from '../../findings/standing.js';
import { decide } from '../../record/verdict.js';
import { severityCounts } from '../../report/words.js';

export const MOST_PASSES = 5;
export const EXIT_CODES = { clean: 0, stalled: 1, capped: 1, 'no-verdict': 2 };

export interface Exit {
  name: keyof typeof EXIT_CODES;
  why: string;
}

export const standingIn = ({ findings }: RunRecord): Finding[] =>
  findings.filter(stands).sort(byRank);

const openIn = (record: RunRecord): Finding[] =>
  standingIn(record).filter(({ severity }) => severity !== 'nit');

/** Null while another fix is worth trying. `untouched` is the last pass, if its fix did nothing. */
export function exitOf(record: RunRecord, pass: number, untouched: RunRecord | null): Exit | null {
  // Without the standing findings, all that the verdict can hold against a review is its gaps.
  const { reasons: gaps } = decide({
    ...record,
    rules: { ...record.rules, failOn: 'amber' },
    findings: record.findings.filter((finding) => !stands(finding)),
  });
  if (gaps.length > 0) return { name: 'no-verdict', why: gaps.join('; ') };

  const open = openIn(record);
  if (open.length === 0) return { name: 'clean', why: 'a complete review, with no red or amber' };
  const left = `${severityCounts(open)} left`;
  if (untouched && idsOf(untouched) === idsOf(record)) {
    return { name: 'stalled', why: `the fix changed nothing, with ${left}` };
  }
  return pass === MOST_PASSES ? { name: 'capped', why: `no more are allowed, with ${left}` } : null;
}

const idsOf = (record: RunRecord) =>
  openIn(record)
    .map(({ id }) => id)
    .sort()
    .join();
