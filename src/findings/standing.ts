import { CODE_GONE, type Finding, type Severity } from '../domain/finding.js';
import type { FailOn } from '../domain/manifest.js';

const WEIGHT: Record<Severity, number> = { red: 2, amber: 1, nit: 0 };

export const graver = (a: Severity, b: Severity): Severity => (WEIGHT[b] > WEIGHT[a] ? b : a);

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

/** The validator called it fixed, though the code that it is about is still there. */
export const isRuledFixed = ({ ruling, origin, rulingReason }: Finding): boolean =>
  ruling === 'fixed' && origin === 'model' && rulingReason !== CODE_GONE;

/** Gravest first, then most agreed on, then in reading order. */
export function byRank(a: Finding, b: Finding): number {
  return (
    WEIGHT[b.severity] - WEIGHT[a.severity] ||
    b.agreement - a.agreement ||
    Number(a.path > b.path) - Number(a.path < b.path) ||
    (a.startLine ?? 0) - (b.startLine ?? 0)
  );
}
