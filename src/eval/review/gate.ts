import type { Severity } from '../../domain/finding.js';
import { blocks, stands } from '../../findings/standing.js';
import { CouldNotRun } from '../../util/errors.js';
import type { Asker, Providers } from '../ask.js';
import { dollars, table, totalCost } from '../output.js';
import { reviewPlainly } from './baseline.js';
import { withChange, type Case, type Change, type Placed } from './cases.js';
import { knownId, labelComments, type Label } from './judge.js';
import { byMergeRule, commentOf, type Matcher } from './match.js';
import { sum, type CaseResult } from './result.js';
import { scored, unscored, type Bench, type Input, type Reviewed } from './trial.js';

/** A label is null when there is no judge. */
type Comment = Placed & { severity: Severity; blocking: boolean; judged: Label | null };

/** What the manifest, or the baseline, made of one change. */
interface Review extends Input {
  costUsd: number | null;
  comments: Comment[];
}

export interface GateCase {
  name: string;
  kind: string;
  known: (Placed & { judged: Label | null })[];
  manifest: Review;
  baseline: Review;
}

/** Measures one case beside the baseline. The two reviews are made at once, and then judged. */
export async function besideBaseline(
  item: Case,
  reviewing: Promise<Reviewed>,
  { judge, ...providers }: Providers & { judge: Asker | null },
  bench: Bench,
): Promise<CaseResult & { gate?: GateCase }> {
  const incomplete = async (gap: string) => unscored(item, await reviewing, gap);

  async function measure(change: Change) {
    const [reviewed, plain] = await Promise.all([
      reviewing,
      reviewPlainly(change, providers, bench),
    ]);
    if (plain.kind === 'missing') return incomplete(`the baseline ${plain.why}`);
    if (reviewed.gap !== null) return incomplete(reviewed.gap);

    const { findings, rules, cost } = reviewed.record;
    const ours = findings
      .filter((finding) => stands(finding) && finding.placement !== 'withheld')
      .map((finding) => ({
        ...commentOf(finding),
        ...{ severity: finding.severity, blocking: blocks(finding, rules.failOn) },
        foundBy: finding.foundBy,
      }));
    const theirs = plain.value.findings.map(({ severity, ...finding }) => ({
      ...commentOf({ ...finding, side: 'head' }),
      ...{ severity, blocking: severity === 'red' },
    }));

    const labels =
      judge &&
      (await labelComments([...ours, ...theirs], { ...item, ...change }, judge, bench.store));
    if (labels?.kind === 'missing') return incomplete(`the judge ${labels.why}`);
    const judged = <T extends Placed>(all: T[]) =>
      all.map((comment) => ({ ...comment, judged: labels?.value(comment) ?? null }));
    const gate = {
      ...{ name: item.name, kind: item.kind, known: judged(item.expected) },
      manifest: { ...reviewed.input, costUsd: cost.usd, comments: judged(ours) },
      baseline: { ...plain.value.input, costUsd: plain.value.costUsd, comments: judged(theirs) },
    };
    return {
      ...(await scored(item, reviewed, labels ? byLabels(labels.value) : byMergeRule)),
      gate,
    };
  }

  // Opening the change takes a while, and a failure of the review meanwhile is met below.
  reviewing.catch(() => undefined);
  try {
    return await withChange(item, providers.manifest.settings.ignore, bench.io.env, measure);
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    return incomplete(error.message);
  }
}

const byLabels =
  (labelOf: (comment: Placed) => Label | null): Matcher =>
  (known, findings) => {
    const value = known.flatMap((expected, index) =>
      findings
        .filter((finding) => labelOf(commentOf(finding))?.shows.includes(knownId(index)))
        .map((finding) => ({ expected, finding })),
    );
    return Promise.resolve({ kind: 'given', value });
  };

const isBlocker = ({ judged }: Pick<Comment, 'judged'>) => judged?.label === 'blocker';
const isMinor = ({ judged }: Comment) => judged?.label === 'minor' || judged?.label === 'noise';
const isBlocking = ({ blocking }: Comment) => blocking;

/** `count` of `of`. */
const share = <T>(all: readonly T[], counts: (item: T) => boolean) => ({
  count: all.filter(counts).length,
  of: all.length,
});

function figuresOf(cases: readonly GateCase[], side: 'manifest' | 'baseline', judged: boolean) {
  const reviews = cases.map((item) => item[side]);
  const comments = reviews.flatMap((review) => review.comments);
  const isBlocked = (review: Review) => review.comments.some(isBlocking);
  const hasBlocker = ({ known, manifest, baseline }: GateCase) =>
    [...known, ...manifest.comments, ...baseline.comments].some(isBlocker);
  const shown = cases.flatMap((item) =>
    item.known.map((_, index) =>
      item[side].comments.some(({ judged }) => judged?.shows.includes(knownId(index))),
    ),
  );
  const ifJudged = <T>(figure: T) => (judged ? figure : null);
  return {
    defectsShown: ifJudged(share(shown, Boolean)),
    realBlockers: ifJudged(share(comments.filter(isBlocking), isBlocker)),
    passedWithBlocker: ifJudged(share(cases.filter(hasBlocker), (item) => !isBlocked(item[side]))),
    blocked: share(reviews, isBlocked),
    blockedRightly: ifJudged(
      share(reviews.filter(isBlocked), (review) =>
        review.comments.filter(isBlocking).some(isBlocker),
      ),
    ),
    minorOrNoise: ifJudged(
      share(
        comments.filter(({ severity }) => severity !== 'nit'),
        isMinor,
      ),
    ),
    questions: sum(reviews, ({ questions }) => questions),
    bytes: sum(reviews, ({ bytes }) => bytes),
    costUsd: totalCost(reviews.map(({ costUsd }) => costUsd)),
  };
}

/** The figures for each kind of case, and in all. A few large changes would swamp the total. */
export function gateOf(cases: readonly GateCase[], judged: boolean) {
  const group = (title: string, members: readonly GateCase[]) => ({
    ...{ title, cases: members.length },
    manifest: figuresOf(members, 'manifest', judged),
    baseline: figuresOf(members, 'baseline', judged),
  });
  const kinds = [...new Set(cases.map(({ kind }) => kind))];
  const groups = kinds.map((kind) =>
    group(
      kind,
      cases.filter((item) => item.kind === kind),
    ),
  );
  const pooled = kinds.filter((kind) => kind !== 'large');
  if (pooled.length > 1) {
    groups.push(
      group(
        pooled.join(' + '),
        cases.filter(({ kind }) => pooled.includes(kind)),
      ),
    );
  }
  return { groups, cases };
}
export type Gate = ReturnType<typeof gateOf>;

const SHARES = [
  ['defectsShown', 'Known defects shown'],
  ['realBlockers', 'Blocking findings that are real blockers'],
  ['passedWithBlocker', 'Changes with a real blocker that passed'],
  ['blocked', 'Changes blocked'],
  ['blockedRightly', 'Of those, for a real blocker'],
  ['minorOrNoise', 'Minor or noise among red and amber'],
] as const;

export const renderGate = ({ groups }: Gate): string[] =>
  groups.flatMap(({ title, cases, manifest, baseline }) => {
    const sides = [manifest, baseline];
    return table([
      [`${title} (${cases})`, 'Manifest', 'Plain prompt'],
      ...SHARES.map(([key, label]) => [
        label,
        ...sides.map(({ [key]: it }) => (it ? `${it.count} of ${it.of}` : 'needs --judge')),
      ]),
      ['Questions', ...sides.map(({ questions }) => questions)],
      ['Bytes of first requests', ...sides.map(({ bytes }) => bytes)],
      ['Cost', ...sides.map(({ costUsd }) => dollars(costUsd))],
    ]);
  });
