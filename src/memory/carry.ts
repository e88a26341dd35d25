import type { Finding } from '../domain/finding.js';
import { reviewerOf, type Seat } from '../domain/seat.js';
import { Ids } from '../findings/gather.js';
import { openingOf, plain, samePlace, saysTheSame } from '../findings/likeness.js';
import { joinAccounts } from '../findings/rulings.js';
import { graver, isGraver, isSetAside, withDismissals } from '../findings/standing.js';
import type { ChangeView } from '../findings/view.js';
import type { Run } from '../run/context.js';
import { cached } from '../util/lazy.js';
import { follow, isTiedToCode } from './follow.js';
import type { Memory } from './memory.js';
import type { Revisions } from './owed.js';

/** The findings of earlier runs, on the code as it is now. The first to have an id keeps it. */
export async function recall(
  memories: readonly Memory[],
  { change, revisions, pull }: Pick<Run, 'change' | 'revisions' | 'pull'>,
): Promise<Finding[]> {
  let known: Finding[] = [];
  for (const { findings } of memories) {
    const earlier = withDismissals(findings, pull?.timeline.dismissals ?? new Map())
      // Withholding belongs to the draft that a person pruned.
      .map((finding): Finding => ({ ...finding, placement: 'summary' }));
    known = join(known, await follow(earlier, change, revisions), revisions.now);
  }
  return known;
}

/** Adds one answer's or one run's findings to those known. Newcomers never join each other. */
export function join(known: readonly Finding[], newcomers: readonly Finding[], now: string) {
  const repeats = pair(known, newcomers);
  const paired = new Set(repeats.values());
  const ids = new Ids(known);
  return [
    ...known.map((finding) => {
      const newcomer = repeats.get(finding);
      return newcomer ? unite(finding, newcomer, now) : finding;
    }),
    ...newcomers.filter((f) => !paired.has(f)).map((f) => ({ ...f, id: ids.keep(f) })),
  ];
}

/** For each known finding, the newcomer that repeats it. The surest pairs are made first. */
function pair(known: readonly Finding[], newcomers: readonly Finding[]): Map<Finding, Finding> {
  const pairs = new Map<Finding, Finding>();
  let unpaired = newcomers;
  const pairBy = (keyOf: (f: Finding) => string, fits: (a: Finding, b: Finding) => boolean) => {
    const waiting = new Map<string, Finding[]>();
    for (const finding of unpaired.length > 0 ? known : []) {
      if (!pairs.has(finding))
        cached(waiting, finding.origin + keyOf(finding), () => []).push(finding);
    }
    if (waiting.size === 0) return;
    unpaired = unpaired.filter((newcomer) => {
      const partners = waiting.get(newcomer.origin + keyOf(newcomer)) ?? [];
      const index = partners.findIndex((partner) => fits(partner, newcomer));
      const [partner] = index < 0 ? [] : partners.splice(index, 1);
      if (partner) pairs.set(partner, newcomer);
      return !partner;
    });
  };
  const isSame = (a: Finding, b: Finding) =>
    samePlace(a, b) && mayCover(a, b) && saysTheSame(a, a.body === '' ? { ...b, body: '' } : b);

  // The marker may have masked or shed the words that an id was made from.
  pairBy(
    ({ id }) => id,
    (a, b) => (a.carried && b.carried) || isSame({ ...a, title: b.title }, b),
  );
  pairBy((f) => `${f.startLine ?? 0} ${f.path} ${f.title}`, isSame);
  pairBy((f) => `${f.path} ${f.origin === 'tool' ? f.title : openingOf(f.title)}`, isSame);
  // The lines were rewritten, and the same thing is said of them again.
  pairBy(
    (f) => `${f.side} ${f.path} ${plain(f.title)}`,
    (a, b) => a.tracking.gone === true && !a.dismissed && !isSetAside(a) && saysTheSame(a, b),
  );
  return pairs;
}

/** A dismissal covers the words, severity and code that a person saw, and a ruling that code. */
function mayCover(known: Finding, newcomer: Finding): boolean {
  const replaced = known.tracking.gone && isTiedToCode(known) && !newcomer.tracking.gone;
  if (!known.dismissed) return !(replaced && isSetAside(known));
  const sameTitle = plain(known.title) === plain(newcomer.title);
  // A tool counts lines exactly, so other lines are another instance, even if they overlap.
  const sameCode =
    known.origin === 'model' || known.tracking.fingerprint === newcomer.tracking.fingerprint;
  return !replaced && sameCode && sameTitle && !isGraver(newcomer.claimed, known.claimed);
}

/**
 * Whose ruling holds when two accounts of one finding meet; the lowest does. An admission outlasts
 * every new opinion but "fixed", and other rulings hold only on the code that they were made on.
 * One that is marked as lapsed stays in view, since it already waits for the validator.
 */
function precedence(finding: Finding, now: string): number {
  const current = finding.basis.at === now && !finding.lapsed;
  if (finding.ruling === 'admit') return current ? 0 : 2;
  if (finding.ruling === 'unruled') return 5;
  if (!isSetAside(finding)) return 7;
  if (current) return finding.ruling === 'fixed' ? 1 : 3;
  return finding.lapsed ? 4 : 6;
}

function unite(known: Finding, newcomer: Finding, now: string): Finding {
  // On the same code, the account that has heard more objections is the later one.
  const heard = (finding: Finding) => finding.arguments?.length ?? 0;
  const later =
    known.basis.at === newcomer.basis.at && newcomer.carried ? heard(known) - heard(newcomer) : 0;
  const order = later || precedence(newcomer, now) - precedence(known, now);
  const fuller = heard(newcomer) > heard(known) ? newcomer : known;
  const heardUpTo = Math.max(known.heardUpTo ?? 0, newcomer.heardUpTo ?? 0);
  const outweighs = isGraver(newcomer.severity, known.severity);
  // A tool's level is its owner's to set, so its latest word holds.
  const reported = known.origin === 'tool' && known.carried && newcomer.sources.length > 0;
  const ruled = reported || order < 0 || (order === 0 && outweighs) ? newcomer : known;
  const claimed = reported ? newcomer.claimed : graver(known.claimed, newcomer.claimed);

  // While its code stands, a finding keeps the words that its thread shows.
  const outdated = reported || known.tracking.gone || known.body === '';
  const leads =
    !newcomer.tracking.gone && (known.carried ? outdated : speaksBetter(newcomer, known));
  const [shown, other] = leads ? [newcomer, known] : [known, newcomer];
  const { title, body } = shown;
  const { ruling, rulingReason, lesson = '', cause, basis } = ruled;
  // A lesson that held for one reviewer may not hold for another, whom an organisation has locked.
  const joins = [...known.foundBy, ...newcomer.foundBy].some(
    (seat) => !ruled.foundBy.includes(seat),
  );
  const untaught = joins && basis.lessons !== undefined && isSetAside(ruled);
  return {
    ...shown,
    ...joinAccounts(shown, outdated && known.carried ? { ...other, title, body } : other),
    ...{ ruling, rulingReason, lesson, cause, basis, claimed },
    ...(fuller.arguments && { arguments: fuller.arguments }),
    ...(heardUpTo > 0 && { heardUpTo }),
    id: known.id,
    carried: known.carried,
    refusal: known.carried ? known.refusal : known.refusal && newcomer.refusal,
    severity: ruling === 'unruled' ? claimed : ruled.severity,
    // Nobody has ruled on a graver claim.
    lapsed: ruled.lapsed || untaught || (ruling !== 'unruled' && isGraver(claimed, ruled.claimed)),
    dismissed: known.dismissed ?? newcomer.dismissed,
    tracking: {
      ...shown.tracking,
      ...(!newcomer.carried && { fileHash: newcomer.tracking.fileHash }),
    },
  };
}

/** The graver one leads, among those whose place could be confirmed. */
function speaksBetter(next: Finding, best: Finding): boolean {
  const placed = ({ tracking }: Finding) => ['found', 'none'].includes(tracking.quote);
  return placed(next) === placed(best) ? isGraver(next.claimed, best.claimed) : placed(next);
}

/**
 * Settles what becomes of the findings that no seat gave in this run. Silence keeps them: one falls
 * only when its code has gone and its reviewer has read what replaced it, or its tool drops it.
 * `elsewhere` says whether a reviewer with no seat here could be asked on another panel.
 */
export function settle(
  findings: readonly Finding[],
  seats: readonly Seat[],
  change: ChangeView,
  elsewhere: (reviewer: string) => boolean,
): Finding[] {
  const asked = new Set(seats.filter((seat) => seat.asked.length > 0).map(({ id }) => id));
  return findings.flatMap((finding): Finding | [] => {
    const { ruling, cause, origin, tracking } = finding;
    if (finding.sources.some(({ seat }) => asked.has(seat))) return finding;
    if (ruling === 'fixed' && cause !== 'ruled') {
      const back = origin === 'model' && !tracking.gone;
      const reopened = { ruling: 'unruled', rulingReason: '', cause: null, lapsed: true } as const;
      return back ? { ...finding, ...reopened, severity: finding.claimed } : finding;
    }

    const reviewers = finding.foundBy.map(reviewerOf);
    const own = seats.filter(({ reviewer }) => reviewers.includes(reviewer));
    const seen =
      own.length > 0
        ? own.some(({ outcome }) => outcome !== 'could-not-answer')
        : !change.file(finding.path) || !reviewers.some(elsewhere);
    const fixed = { ...finding, ruling: 'fixed', lapsed: false } as const;
    if (tracking.gone && seen) {
      if (ruling === 'lead' || ruling === 'reject') return [];
      return { ...fixed, cause: 'code-gone', rulingReason: 'Its code has gone.' };
    }
    const ran = own.some(({ id, outcome }) => outcome === 'answered' && asked.has(id));
    // All that the tool would look at has left the change, so no run would ever ask it again.
    const idle =
      !change.file(finding.path) &&
      own.every(({ outcome }) => outcome === 'not-applicable') &&
      !reviewers.some(elsewhere);
    return origin === 'tool' && (ran || idle)
      ? { ...fixed, cause: 'not-reported', rulingReason: 'The tool no longer reports it.' }
      : finding;
  });
}

interface Judge {
  key: string;
  afresh: boolean;
  /** The ids of the lessons that the validator would weigh. */
  lessonsOn: (finding: Finding) => string[];
}

/**
 * Marks the rulings that no longer hold. One that sets a finding aside also lapses with the
 * validator's settings, or when the run is to reuse nothing; an admission only with new code
 * or other lessons.
 */
export async function lapse(
  findings: readonly Finding[],
  { key, afresh, lessonsOn }: Judge,
  change: ChangeView,
  revisions: Revisions,
): Promise<Finding[]> {
  const files = change.files.filter(({ readable }) => readable);
  const verdicts = new Map<string, Promise<boolean>>();
  const holds = ({ basis, path }: Finding) => {
    const watched = change.file(path)?.readable ? [] : [path];
    return cached(verdicts, JSON.stringify([basis, watched]), async () => {
      const debt = await revisions.debtOf(basis, files, { covers: () => true, watched });
      return debt.since !== null && debt.files.length + debt.news.length === 0;
    });
  };

  const marked: Finding[] = [];
  for (const finding of findings) {
    const { origin, ruling, cause, basis } = finding;
    if (origin === 'tool' || finding.dismissed || (ruling === 'fixed' && cause !== 'ruled')) {
      marked.push(finding);
      continue;
    }
    const sameCode = await holds(finding);
    const doubted = isSetAside(finding) && (afresh || basis.key !== key);
    const taught = lessonsOn(finding).join() !== (basis.lessons ?? []).join();
    // An empty commit is no new code to argue about.
    const heard = finding.arguments?.map((it) =>
      sameCode && it.at === basis.at ? { ...it, at: revisions.now } : it,
    );
    marked.push({
      ...finding,
      ...(heard && { arguments: heard }),
      lapsed: finding.lapsed || !sameCode || doubted || taught,
      basis: sameCode ? { ...basis, at: revisions.now } : basis,
    });
  }
  return marked;
}
