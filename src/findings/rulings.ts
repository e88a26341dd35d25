import type { GivenRuling } from '../domain/answer.js';
import type { Finding } from '../domain/finding.js';
import { reviewerOf, type Basis } from '../domain/seat.js';
import { plain } from './likeness.js';
import { graver, isGraver, isSetAside } from './standing.js';

export type Ruled = GivenRuling & {
  basis: Basis;
  /** The words of the lesson that it names. */
  lessonText?: string | undefined;
};

/** What the validator has to rule on. A ruling that still holds is not asked for again. */
export const isCandidate = ({ origin, dismissed, ruling, lapsed }: Finding): boolean =>
  origin === 'model' && dismissed === null && (ruling === 'unruled' || lapsed);

/** Only code that has changed since the finding was last looked at can have fixed it. */
export const mayBeFixed = ({ carried, basis, ruling }: Finding, now: string): boolean =>
  carried && (basis.at !== now || ruling === 'fixed');

/**
 * With no validator on the panel, whatever its reviewers claim is admitted. The findings of other
 * panels' reviewers stay as they were ruled, since this panel would not have made them.
 */
export function admitAll(findings: readonly Finding[], reviewers: readonly string[]): Finding[] {
  return findings.map((finding) => {
    if (!isCandidate(finding)) return finding;
    const seated = finding.foundBy.some((seat) => reviewers.includes(reviewerOf(seat)));
    if (isSetAside(finding) && !seated) return { ...finding, lapsed: false };
    const severity = graver(finding.severity, finding.claimed);
    const rulingReason = finding.ruling === 'admit' ? finding.rulingReason : '';
    const admitted = { ruling: 'admit', cause: null, lesson: '', lapsed: false } as const;
    return { ...finding, ...admitted, rulingReason, severity };
  });
}

/** A batch's usable rulings: one for a candidate that it held, only one, and one open to it. */
export function usableRulings(
  batch: readonly Finding[],
  given: readonly GivenRuling[],
  now: string,
): GivenRuling[] {
  return batch.flatMap((finding) => {
    const own = given.filter(({ id }) => id === finding.id);
    const open = own.every(({ ruling }) => ruling !== 'fixed') || mayBeFixed(finding, now);
    return own.length === 1 && open ? own : [];
  });
}

/** A candidate with no usable ruling stays as it was: unruled, or lapsed. */
export function applyRulings(findings: readonly Finding[], rulings: readonly Ruled[]): Finding[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  for (const given of rulings) {
    const finding = byId.get(given.id);
    if (finding) byId.set(given.id, ruled(finding, given));
  }
  for (const { id, duplicateOf = '' } of rulings) {
    const [one, other] = [byId.get(id), byId.get(duplicateOf)];
    if (!one || !other) continue;
    const [lead, rest] = leads(one, other) ? [one, other] : [other, one];
    if (!mayFold(rest, lead)) continue;
    const claimed = graver(lead.claimed, rest.claimed);
    byId.set(lead.id, { ...lead, ...joinAccounts(lead, rest), claimed });
    byId.delete(rest.id);
  }
  return [...byId.values()];
}

function ruled(finding: Finding, given: Ruled): Finding {
  const { ruling, basis, lesson = '', lessonText, reason = '' } = given;
  const severity = ruling === 'admit' ? (given.severity ?? finding.claimed) : finding.claimed;
  const taught = lessonText !== undefined && !finding.basis.lessons?.includes(lesson);
  // Asking again is no new roll of the dice: only a fix or a new lesson lowers an admission.
  if (finding.ruling === 'admit' && ruling !== 'fixed' && !taught) {
    const kept = ruling === 'admit' ? graver(finding.severity, severity) : finding.severity;
    return { ...finding, severity: kept, basis, lapsed: false };
  }
  const demoted =
    ruling === 'demote' || (severity === 'nit' && ruling === 'admit' && finding.claimed !== 'nit');
  return {
    ...finding,
    ruling: demoted ? 'demote' : ruling,
    rulingReason: reason,
    lesson: lessonText ?? '',
    cause: ruling === 'fixed' ? 'ruled' : null,
    severity: demoted ? 'nit' : severity,
    basis,
    lapsed: false,
  };
}

/** The one that counts, then the graver one, so that a fault is never filed under a lesser claim. */
const leads = (one: Finding, other: Finding) =>
  (one.ruling === 'admit') !== (other.ruling === 'admit')
    ? one.ruling === 'admit'
    : isGraver(one.severity, other.severity) || (one.severity === other.severity && one.carried);

/** Naming a duplicate must never make a finding that counts, or a thread, disappear. */
function mayFold(duplicate: Finding, lead: Finding): boolean {
  const seats = new Set(lead.sources.map(({ seat }) => seat));
  return (
    duplicate !== lead &&
    !duplicate.carried &&
    !duplicate.sources.some(({ seat }) => seats.has(seat)) &&
    [duplicate, lead].every((f) => f.origin === 'model' && !f.dismissed && !isCandidate(f)) &&
    // Fixing one file would otherwise close a fault that another still has.
    duplicate.path === lead.path &&
    !lead.tracking.gone &&
    (lead.ruling === 'admit' || lead.ruling === duplicate.ruling)
  );
}

/** The sources, finders and wordings of two findings that have turned out to be one. */
export function joinAccounts(
  lead: Finding,
  other: Finding,
): Pick<Finding, 'sources' | 'foundBy' | 'agreement' | 'alsoSaid'> {
  const sources = new Map(
    [...lead.sources, ...other.sources].map((s) => [`${s.seat} ${s.index}`, s]),
  );
  const foundBy = [...new Set([...lead.foundBy, ...other.foundBy])].sort();
  const said = [...lead.alsoSaid, ...other.alsoSaid, { title: other.title, body: other.body }];
  const keyOf = ({ title, body }: Pick<Finding, 'title' | 'body'>) => plain(`${title} ${body}`);
  const wordings = new Map(said.map((words) => [keyOf(words), words]));
  for (const body of [lead.body, '']) wordings.delete(keyOf({ ...lead, body }));
  const alsoSaid = [...wordings.values()];
  return { sources: [...sources.values()], foundBy, agreement: foundBy.length, alsoSaid };
}
