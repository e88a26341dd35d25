import type { Act, Finding, Severity } from '../domain/finding.js';
import type { FailOn } from '../domain/manifest.js';

const WEIGHT: Record<Severity, number> = { red: 2, amber: 1, nit: 0 };

export const graver = (a: Severity, b: Severity): Severity => (WEIGHT[b] > WEIGHT[a] ? b : a);

export const isGraver = (a: Severity, b: Severity): boolean => WEIGHT[a] > WEIGHT[b];

export const reaches = (severity: Severity, failOn: FailOn): boolean =>
  failOn !== 'never' && WEIGHT[severity] >= WEIGHT[failOn];

/** It counts: upheld, not fixed and not dismissed. Placement has no say in this. */
export const stands = ({ ruling, dismissed }: Finding): boolean =>
  (ruling === 'admit' || ruling === 'demote') && dismissed === null;

export const blocks = (finding: Finding, failOn: FailOn): boolean =>
  finding.ruling === 'admit' && finding.dismissed === null && reaches(finding.severity, failOn);

/** It would block if the validator admitted it, and the validator has not said. */
export const mayBlock = (finding: Finding, failOn: FailOn): boolean =>
  finding.ruling === 'unruled' && finding.dismissed === null && reaches(finding.severity, failOn);

/** A ruling keeps it from blocking, and has to be made again. */
export const awaitsRuling = (finding: Finding, failOn: FailOn): boolean =>
  finding.lapsed &&
  finding.ruling !== 'unruled' &&
  finding.dismissed === null &&
  reaches(finding.claimed, failOn) &&
  !blocks(finding, failOn);

/** The validator has put it below what its reviewer claimed. */
export const isSetAside = ({ ruling, cause, severity, claimed }: Finding): boolean =>
  ruling === 'fixed'
    ? cause === 'ruled'
    : ruling !== 'unruled' && (ruling !== 'admit' || WEIGHT[severity] < WEIGHT[claimed]);

/** The first dismissal of a finding is the one that it keeps. */
export const withDismissals = (
  findings: readonly Finding[],
  dismissals: ReadonlyMap<string, Act>,
): Finding[] =>
  findings.map((finding) => ({
    ...finding,
    dismissed: finding.dismissed ?? dismissals.get(finding.id) ?? null,
  }));

/** Gravest first, then most agreed on, then in reading order. */
export function byRank(a: Finding, b: Finding): number {
  return (
    WEIGHT[b.severity] - WEIGHT[a.severity] ||
    b.agreement - a.agreement ||
    Number(a.path > b.path) - Number(a.path < b.path) ||
    (a.startLine ?? 0) - (b.startLine ?? 0)
  );
}
