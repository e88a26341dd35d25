import type { Act, Finding } from '../domain/finding.js';

/** The first dismissal of a finding is the one that it keeps. */
export const applyDismissals = (
  findings: readonly Finding[],
  dismissals: ReadonlyMap<string, Act>,
): Finding[] =>
  findings.map((finding) => ({
    ...finding,
    dismissed: finding.dismissed ?? dismissals.get(finding.id) ?? null,
  }));
