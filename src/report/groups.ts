import type { Finding } from '../domain/finding.js';
import { byRank } from '../findings/standing.js';

/** In the order shown. A `minor` group is folded when long, and is the first to be left out. */
const GROUPS = [
  { key: 'unanchored', title: 'Could not be anchored', minor: false },
  { key: 'whole-file', title: 'About a whole file', minor: false },
  { key: 'unruled', title: 'Unverified', minor: false },
  { key: 'inline', title: 'Commented inline', minor: false },
  { key: 'already-posted', title: 'Already on this pull request', minor: false },
  { key: 'fixed', title: 'Fixed', minor: true },
  { key: 'dismissed', title: 'Dismissed', minor: true },
  { key: 'nit', title: 'Minor', minor: true },
  { key: 'lead', title: 'Leads', minor: true },
  { key: 'reject', title: 'Rejected by the validator', minor: true },
] as const;
export type GroupKey = (typeof GROUPS)[number]['key'];
export type Group = (typeof GROUPS)[number] & { findings: Finding[] };

export function groupOf(finding: Finding): GroupKey {
  const { ruling, placement } = finding;
  if (ruling === 'fixed') return ruling;
  if (finding.dismissed !== null) return 'dismissed';
  if (ruling !== 'admit' && ruling !== 'demote') return ruling;
  if (placement === 'inline') return placement;
  if (finding.severity === 'nit') return 'nit';
  if (placement === 'already-posted') return placement;
  return finding.refusal === 'whole-file' ? 'whole-file' : 'unanchored';
}

/** The groups that have content, each ranked. Withheld findings are in none. */
export function groupFindings(findings: readonly Finding[]): Group[] {
  const shown = findings.filter(({ placement }) => placement !== 'withheld').sort(byRank);
  return GROUPS.map((group) => ({
    ...group,
    findings: shown.filter((finding) => groupOf(finding) === group.key),
  })).filter((group) => group.findings.length > 0);
}

/** Like `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
