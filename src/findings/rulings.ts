import type { GivenRuling } from '../domain/answer.js';
import type { Finding } from '../domain/finding.js';
import { graver, isRuledFixed } from './standing.js';
import { joinAccounts } from './carry.js';
import type { ChangeView } from './view.js';

/** New code has arrived since this finding was last looked at, so it may have been fixed. */
export const mayBeFixed = (finding: Finding, view: ChangeView): boolean =>
  finding.carried && finding.tracking.changeHash !== view.hash;

/** A ruling of "fixed" rests on code elsewhere in the change, which a later push may have undone. */
export const reopened = (finding: Finding, view: ChangeView): Finding =>
  isRuledFixed(finding) && !finding.tracking.gone && mayBeFixed(finding, view)
    ? { ...finding, ruling: 'unruled', rulingReason: '' }
    : finding;

/** What the validator has to rule on. A ruling on unchanged code is not asked for again. */
export function candidatesOf(findings: readonly Finding[], view: ChangeView): Finding[] {
  return findings.filter(
    (finding) =>
      finding.origin === 'model' &&
      finding.dismissed === null &&
      (finding.ruling === 'unruled' || (finding.ruling === 'admit' && mayBeFixed(finding, view))),
  );
}

/** With no validator on the panel, every finding is admitted. */
export const admitAll = (findings: readonly Finding[]): Finding[] =>
  findings.map((finding) =>
    finding.ruling === 'unruled' ? { ...finding, ruling: 'admit' } : finding,
  );

/** A batch's usable rulings: one for a candidate that it held, only one, and one open to it. */
export function usableRulings(
  batch: readonly Finding[],
  given: readonly GivenRuling[],
  view: ChangeView,
): GivenRuling[] {
  return batch.flatMap((finding) => {
    const own = given.filter(({ id }) => id === finding.id);
    const open = own.every(({ ruling }) => ruling !== 'fixed') || mayBeFixed(finding, view);
    return own.length === 1 && open ? own : [];
  });
}

/** A candidate with no usable ruling stays as it was: unruled, or still standing. */
export async function applyRulings(
  findings: readonly Finding[],
  rulings: readonly GivenRuling[],
  view: ChangeView,
): Promise<Finding[]> {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  for (const given of rulings) {
    const finding = byId.get(given.id);
    if (finding) byId.set(given.id, await ruled(finding, given, view));
  }

  // A finding that was admitted earlier may have a thread, so it keeps its id.
  const foldable = new Set(findings.filter((f) => f.ruling === 'unruled').map(({ id }) => id));
  for (const { id, duplicateOf } of rulings.filter((given) => foldable.has(given.id))) {
    const [duplicate, original] = [byId.get(id), byId.get(duplicateOf ?? '')];
    if (!duplicate || !original || !mayFold(duplicate, original)) continue;
    const counts = original.ruling === 'admit' && duplicate.ruling === 'admit';
    byId.set(original.id, {
      ...original,
      ...joinAccounts(original, duplicate),
      severity: counts ? graver(original.severity, duplicate.severity) : original.severity,
    });
    byId.delete(id);
  }
  return [...byId.values()];
}

async function ruled(finding: Finding, given: GivenRuling, view: ChangeView): Promise<Finding> {
  const tracking = { ...finding.tracking, changeHash: view.hash };
  // An admitted finding is on trial for one thing only: whether new code fixed it.
  if (finding.ruling === 'admit' && given.ruling !== 'fixed') return { ...finding, tracking };
  return {
    ...finding,
    ruling: given.ruling,
    rulingReason: given.reason ?? '',
    severity: given.ruling === 'demote' ? 'nit' : finding.severity,
    tracking: tracking.gone
      ? tracking
      : { ...tracking, fileHash: await view.fileHash(finding.path) },
  };
}

/** Naming a duplicate must never make an admitted finding disappear. */
function mayFold(duplicate: Finding, original: Finding): boolean {
  return (
    duplicate !== original &&
    duplicate.ruling !== 'unruled' &&
    // Fixing one file would otherwise close a fault that another still has.
    (duplicate.path === original.path || duplicate.ruling !== 'admit') &&
    // Or it would fall with code that it is not about.
    !original.tracking.gone &&
    original.origin === 'model' &&
    original.dismissed === null &&
    (original.ruling === 'admit' || original.ruling === duplicate.ruling)
  );
}
