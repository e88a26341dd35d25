import type { Finding } from '../domain/finding.js';

/** In the order shown. */
export const GROUP_TITLES = {
  standing: 'Findings',
  unruled: 'Unverified',
  nit: 'Minor',
  lead: 'Leads',
  fixed: 'Fixed',
  dismissed: 'Dismissed',
  withdrawn: 'Withdrawn',
  reject: 'Rejected by the validator',
};
export type Group = keyof typeof GROUP_TITLES;

export function groupOf({ ruling, dismissed, severity, threadUrl }: Finding): Group {
  if (ruling === 'fixed') return ruling;
  if (dismissed !== null) return 'dismissed';
  if (ruling === 'reject' && threadUrl !== null) return 'withdrawn';
  if (ruling !== 'admit' && ruling !== 'demote') return ruling;
  return severity === 'nit' ? 'nit' : 'standing';
}

/** Fixed, dismissed or refuted: it asks nothing of anybody. */
export const isSettled = ({ ruling, dismissed }: Finding): boolean =>
  ruling === 'fixed' || ruling === 'reject' || dismissed !== null;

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
