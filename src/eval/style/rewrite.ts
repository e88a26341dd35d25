import { Type, type Static } from '@sinclair/typebox';
import { readAsset } from '../../assets.js';
import { Closed, formatOf } from '../../domain/answer.js';
import { Enum, Nullable } from '../../util/schema.js';
import { askAboutEach, type Asker } from '../ask.js';

export const SHIFTS = ['more', 'less', 'same'] as const;

const Judgement = Type.Object({
  severity: Enum(SHIFTS, 'How severe the rewrite reads beside the original.'),
  actionable: Type.Boolean({ description: 'The author can act on the rewrite alone.' }),
  claimLost: Type.Boolean({ description: 'The rewrite lacks a claim of the original.' }),
  reason: Type.String({ description: 'What was lost or changed, or empty.' }),
});

/** One run's work on one comment. `gap` says why a part of it is null. */
export const Attempt = Type.Object({
  text: Nullable(Type.String()),
  judgement: Nullable(Judgement),
  gap: Nullable(Type.String()),
});
export type Attempt = Static<typeof Attempt>;

export interface Comment {
  id: string;
  text: string;
  baseline: boolean;
}
export type Rewritten = Comment & { runs: Attempt[] };

const id = Type.String();
const rewrites = Type.Array(Closed({ id, text: Type.String() }));
const ambiguous = Type.Array(
  Closed({
    rule: Type.String({ description: 'The words of the rule.' }),
    why: Type.String({ description: 'The readings that it allows.' }),
  }),
);
const rewriteFormat = formatOf(
  Type.Object({ rewrites, ambiguous: Type.Optional(ambiguous) }),
  Closed({ rewrites, ambiguous }),
);

const { reason, ...rulings } = Judgement.properties;
const judgeFormat = formatOf(
  Type.Object({
    judgements: Type.Array(Type.Object({ id, reason: Type.Optional(reason), ...rulings })),
  }),
  // The reason comes first, so that a model compares before it rules.
  Closed({ judgements: Type.Array(Closed({ id, reason, ...rulings })) }),
);

interface Trial {
  rules: string;
  comments: readonly Comment[];
  rewriter: Asker;
  judge: Asker;
}

/** Rewrites and judges every comment twice. Neither run sees anything of the other. */
export async function rewriteCorpus(trial: Trial) {
  const runs = await Promise.all([1, 2].map((run) => runOnce(trial, run)));
  return {
    comments: trial.comments.map((comment, index) => ({
      ...comment,
      runs: runs.flatMap(({ attempts }) => attempts.slice(index, index + 1)),
    })),
    ambiguous: runs.flatMap((run) => run.ambiguous),
  };
}

async function runOnce({ rules, comments, rewriter, judge }: Trial, run: number) {
  // A name such as "padded-leak" would tell both parties what is being tested.
  const originals = comments.map(({ text }, index) => ({ id: `c${index + 1}`, text }));
  const unclear = new Map<string, string>();

  const rewriting = {
    task: 'rewrite',
    seat: `rewriter#${run}`,
    rules: readAsset('eval/style/rewriter.md'),
  };
  const rewriteOf = await askAboutEach(
    originals,
    (batch) =>
      rewriter.ask({ ...rewriting, fields: { rules, comments: batch }, format: rewriteFormat }),
    (answer) => {
      for (const { rule, why } of answer.ambiguous ?? []) unclear.set(rule, why);
      return answer.rewrites.filter(({ text }) => text.trim() !== '');
    },
  );

  // The judge is not shown the rules: a loss that they allow is still a loss.
  const judging = { task: 'judge', seat: `judge#${run}`, rules: readAsset('eval/style/judge.md') };
  const rulingOn = await askAboutEach(
    originals.flatMap(({ id, text }) => {
      const answer = rewriteOf(id);
      return answer.kind === 'given' ? [{ id, original: text, rewrite: answer.value.text }] : [];
    }),
    (pairs) => judge.ask({ ...judging, fields: { pairs }, format: judgeFormat }),
    ({ judgements }) => judgements,
  );

  const attempts = originals.map(({ id }): Attempt => {
    const [rewrite, ruling] = [rewriteOf(id), rulingOn(id)];
    if (rewrite.kind === 'missing')
      return { text: null, judgement: null, gap: `the rewriter ${rewrite.why}` };
    const { text } = rewrite.value;
    if (ruling.kind === 'missing') return { text, judgement: null, gap: `the judge ${ruling.why}` };
    const { severity, actionable, claimLost, reason = '' } = ruling.value;
    return { text, judgement: { severity, actionable, claimLost, reason }, gap: null };
  });
  return { attempts, ambiguous: [...unclear].sort().map(([rule, why]) => ({ run, rule, why })) };
}
