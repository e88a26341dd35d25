import { Type } from '@sinclair/typebox';
import { readAsset } from '../../assets.js';
import { Closed, formatOf } from '../../domain/answer.js';
import { askAboutEach, mapReply, type Asker } from '../ask.js';
import type { Comment } from './corpus.js';
import { Judgement, type Ambiguity, type Attempt, type Rewritten } from './result.js';

const RUNS = [1, 2];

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
export async function rewriteCorpus(
  trial: Trial,
): Promise<{ comments: Rewritten[]; ambiguous: Ambiguity[] }> {
  const runs = await Promise.all(RUNS.map((run) => runOnce(trial, run)));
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
  const unclear = new Map<string, Ambiguity>();

  const rewritten = await askAboutEach(originals, async (batch) => {
    const reply = await rewriter.ask({
      task: 'rewrite',
      seat: `rewriter#${run}`,
      prompt: readAsset('eval/style/rewriter.md'),
      fields: { rules, comments: batch },
      format: rewriteFormat,
    });
    return mapReply(reply, (answer) => {
      for (const found of answer.ambiguous ?? []) unclear.set(found.rule, { run, ...found });
      return answer.rewrites.filter(({ text }) => text.trim() !== '');
    });
  });

  const pairs = originals.flatMap(({ id, text }) => {
    const answer = rewritten.get(id);
    return answer?.kind === 'given' ? [{ id, original: text, rewrite: answer.value.text }] : [];
  });
  // The judge is not shown the rules: a loss that they allow is still a loss.
  const judged = await askAboutEach(pairs, async (batch) => {
    const reply = await judge.ask({
      task: 'judge',
      seat: `judge#${run}`,
      prompt: readAsset('eval/style/judge.md'),
      fields: { pairs: batch },
      format: judgeFormat,
    });
    return mapReply(reply, (answer) => answer.judgements);
  });

  const attempts = originals.map(({ id }): Attempt => {
    const [rewrite, ruling] = [rewritten.get(id), judged.get(id)];
    if (rewrite?.kind !== 'given') {
      return { text: null, judgement: null, gap: `the rewriter ${rewrite?.why ?? 'skipped it'}` };
    }
    const { text } = rewrite.value;
    if (ruling?.kind !== 'given') {
      return { text, judgement: null, gap: `the judge ${ruling?.why ?? 'skipped it'}` };
    }
    const { severity, actionable, claimLost, reason = '' } = ruling.value;
    return { text, judgement: { severity, actionable, claimLost, reason }, gap: null };
  });
  return { attempts, ambiguous: [...unclear.values()].sort((a, b) => (a.rule < b.rule ? -1 : 1)) };
}
