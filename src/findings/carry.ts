import { CODE_GONE, type Finding, type Ruling } from '../domain/finding.js';
import { reviewerOf, type Seat } from '../domain/seat.js';
import { graver } from './standing.js';
import { follow } from './follow.js';
import { Ids } from './gather.js';
import { pair } from './pair.js';
import type { ChangeView } from './view.js';

export interface Roll {
  seats: readonly Seat[];
  /** Whether a reviewer with no seat here could be asked on another panel. */
  elsewhere: (reviewer: string) => boolean;
}

/**
 * Joins this run's findings to those of earlier runs, given oldest claim to an id first. An
 * earlier finding falls only when its code has gone and its reviewer has read what replaced it.
 */
export async function carry(
  fresh: readonly Finding[],
  earlier: readonly (readonly Finding[])[],
  roll: Roll,
  view: ChangeView,
): Promise<Finding[]> {
  const { seats } = roll;
  const ids = new Ids();
  let known: Finding[] = [];
  const absorb = async (newcomers: readonly Finding[]) => {
    const pairs = pair(known, newcomers);
    const united = new Map<Finding, Finding>();
    for (const [newcomer, partner] of pairs) {
      united.set(partner, await unite(partner, newcomer, view));
    }
    const added = newcomers
      .filter((finding) => !pairs.has(finding))
      .map((finding) => ({ ...finding, id: ids.keep(finding) }));
    known = known.map((finding) => united.get(finding) ?? finding).concat(added);
    return new Set([...united.values(), ...added]);
  };

  // A source points into a seat's answer, so it lasts only as long as that whole answer does.
  const reused = new Set(seats.filter((seat) => seat.asked.length === 0).map(({ id }) => id));
  for (const findings of earlier) {
    const followed: Finding[] = [];
    for (const finding of findings) {
      const sources = finding.sources.filter(({ seat }) => reused.has(seat));
      // Withholding belongs to the draft that a person pruned.
      followed.push(await follow({ ...finding, sources, placement: 'summary' }, view));
    }
    await absorb(followed);
  }
  const reported = await absorb(fresh);

  const settled: Finding[] = [];
  for (const finding of known) {
    const kept = reported.has(finding) ? finding : await unreported(finding, roll, view);
    if (kept) settled.push(kept);
  }
  return settled;
}

/** What becomes of an earlier finding that no seat gave in this run. */
async function unreported(
  finding: Finding,
  { seats, elsewhere }: Roll,
  view: ChangeView,
): Promise<Finding | null> {
  const { ruling, origin, tracking } = finding;
  const reviewers = new Set(finding.foundBy.map(reviewerOf));
  const own = seats.filter(({ reviewer }) => reviewers.has(reviewer));
  const answered =
    own.length > 0
      ? own.some(({ outcome }) => outcome !== 'could-not-answer')
      : !view.file(finding.path) || ![...reviewers].some(elsewhere);

  if (ruling === 'fixed') {
    const fellWithItsCode = finding.rulingReason === CODE_GONE;
    const back = origin === 'model' && fellWithItsCode && !tracking.gone;
    return back ? { ...finding, ruling: 'unruled', rulingReason: '' } : finding;
  }
  if (ruling === 'lead' || ruling === 'reject') {
    return answered && tracking.fileHash !== (await view.fileHash(finding.path)) ? null : finding;
  }
  if (tracking.gone && answered) return { ...finding, ruling: 'fixed', rulingReason: CODE_GONE };
  if (origin === 'tool' && own.some((seat) => seat.outcome === 'answered' && !seat.reused)) {
    return { ...finding, ruling: 'fixed', rulingReason: 'The tool no longer reports it.' };
  }
  return finding;
}

/**
 * Whose ruling holds when two accounts of one finding meet, strongest first. An admission outlasts
 * every new opinion but "fixed"; other rulings lapse with the code that they were made on.
 */
const PRECEDENCE: readonly `${Ruling} ${'now' | 'before'}`[] = [
  'admit now',
  'fixed now',
  'admit before',
  'demote now',
  'lead now',
  'reject now',
  'unruled now',
  'unruled before',
  'demote before',
  'lead before',
  'reject before',
  'fixed before',
];

async function precedence(finding: Finding, view: ChangeView): Promise<number> {
  const { ruling, tracking } = finding;
  const now =
    ruling === 'admit' || ruling === 'fixed'
      ? tracking.changeHash === view.hash && finding.rulingReason !== CODE_GONE
      : tracking.fileHash === (await view.fileHash(finding.path));
  return PRECEDENCE.indexOf(`${ruling} ${now ? 'now' : 'before'}`);
}

async function unite(known: Finding, newcomer: Finding, view: ChangeView): Promise<Finding> {
  const [knownRank, newRank] = [await precedence(known, view), await precedence(newcomer, view)];
  const ruled = newRank < knownRank ? newcomer : known;
  // While its code stands, a finding keeps the words that its thread shows.
  const retried = ruled !== known && ['demote', 'lead', 'reject'].includes(known.ruling);
  const keepsWords =
    known.origin === 'model' && known.body !== '' && !known.tracking.gone && !retried;
  const shown = keepsWords || newcomer.tracking.gone ? known : newcomer;
  return {
    ...shown,
    ...joinAccounts(known, newcomer),
    id: known.id,
    carried: known.carried,
    refusal: known.refusal,
    severity: severityOf(ruled, known, newcomer),
    ruling: ruled.ruling,
    rulingReason: ruled.rulingReason,
    dismissed: known.dismissed ?? newcomer.dismissed,
    tracking: {
      ...shown.tracking,
      fileHash: (newcomer.carried ? ruled : newcomer).tracking.fileHash,
      changeHash: ruled.tracking.changeHash,
    },
  };
}

function severityOf(ruled: Finding, known: Finding, newcomer: Finding): Finding['severity'] {
  if (ruled.ruling === 'demote') return 'nit';
  // Asking a model again is no way to lower a finding; a tool's level is its owner's to set.
  const lapsed = known.origin === 'tool' || known.ruling === 'fixed';
  return lapsed ? newcomer.severity : graver(known.severity, newcomer.severity);
}

/** The sources and finders of two findings that have turned out to be one. */
export function joinAccounts(
  a: Finding,
  b: Finding,
): Pick<Finding, 'sources' | 'foundBy' | 'agreement'> {
  const sources = new Map([...a.sources, ...b.sources].map((s) => [`${s.seat} ${s.index}`, s]));
  const foundBy = [...new Set([...a.foundBy, ...b.foundBy])];
  return { sources: [...sources.values()], foundBy, agreement: foundBy.length };
}
