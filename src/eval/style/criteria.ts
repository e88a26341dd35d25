import { Type, type Static } from '@sinclair/typebox';
import { Closed } from '../../domain/answer.js';
import type { Verdict } from '../../domain/record.js';
import { Enum } from '../../util/schema.js';
import { invalid, parseJson } from '../files.js';
import type { Comment } from './corpus.js';
import { SHIFTS, type Attempt, type CriterionResult, type Rewritten } from './result.js';
import { countFolds, countWords } from './words.js';

const Required = Type.Optional(Type.Literal(true));
const CONDITIONS = {
  severity: Type.Optional(Type.Array(Enum(SHIFTS), { minItems: 1 })),
  actionable: Required,
  claimsKept: Required,
  noNewFolds: Required,
  keeps: Type.Optional(Type.Array(Type.String({ minLength: 1 }), { minItems: 1 })),
  maxWords: Type.Optional(Type.Integer({ minimum: 1 })),
  maxWordRatio: Type.Optional(Type.Number({ exclusiveMinimum: 0 })),
};
// Closed, since a misspelt condition would be one that always holds.
const Criterion = Closed({
  name: Type.String({ minLength: 1 }),
  comments: Type.Union([Type.Array(Type.String()), Enum(['all', 'baseline'])]),
  ...CONDITIONS,
});
export type Criterion = Static<typeof Criterion>;

const CriteriaFile = Type.Object({
  version: Type.Literal(1),
  criteria: Type.Array(Criterion, { minItems: 1 }),
});

/** Refuses any criterion that could not fail. */
export function parseCriteria(json: string, comments: readonly Comment[]): Criterion[] {
  const { criteria } = parseJson(json, CriteriaFile, 'the criteria');
  const ids = new Set(comments.map(({ id }) => id));
  for (const criterion of criteria) {
    const refuse = (problem: string) => invalid('the criteria', `"${criterion.name}" ${problem}`);
    const named = Array.isArray(criterion.comments) ? criterion.comments : [];
    const unknown = named.find((id) => !ids.has(id));
    if (unknown !== undefined) throw refuse(`names "${unknown}", which is not in the corpus`);
    if (!comments.some((comment) => covers(criterion, comment))) throw refuse('names no comment');
    if (!Object.keys(CONDITIONS).some((key) => key in criterion)) throw refuse('has no condition');
  }
  return criteria;
}

function covers({ comments }: Criterion, { id, baseline }: Comment): boolean {
  return Array.isArray(comments) ? comments.includes(id) : comments === 'all' || baseline;
}

/** A criterion holds only if it holds in every run. */
export function applyCriterion(criterion: Criterion, all: readonly Rewritten[]): CriterionResult {
  const comments = all.filter((comment) => covers(criterion, comment));
  const failures = [
    ...comments.flatMap(({ id, text, runs }) =>
      runs.flatMap((attempt, run) =>
        breaches(criterion, text, attempt).map((breach) => `${id}, run ${run + 1}: ${breach}`),
      ),
    ),
    ...tooLong(criterion, comments),
  ];
  const gaps = gapsOf(comments);
  return { name: criterion.name, verdict: verdictOf(failures, gaps), failures, gaps };
}

export const verdictOf = (failures: readonly string[], gaps: readonly string[]): Verdict =>
  failures.length > 0 ? 'fail' : gaps.length > 0 ? 'incomplete' : 'pass';

/** One line for each cause, so that a dead provider is not reported once for every comment. */
export function gapsOf(comments: readonly Rewritten[]): string[] {
  const byCause = new Map<string, string[]>();
  for (const { id, runs } of comments) {
    runs.forEach(({ gap }, run) => {
      const cause = `run ${run + 1}: ${gap ?? ''}`;
      if (gap !== null) byCause.set(cause, [...(byCause.get(cause) ?? []), id]);
    });
  }
  return [...byCause].map(([cause, ids]) => `${ids.join(', ')}, ${cause}`);
}

type Conditions = Omit<Criterion, 'name' | 'comments'>;

/** How one rewrite breaks the conditions, as far as is known. */
export function breaches(wanted: Conditions, original: string, attempt: Attempt): string[] {
  const { text, judgement } = attempt;
  if (text === null) return [];
  const found = (wanted.keeps ?? [])
    .filter((phrase) => !text.toLowerCase().includes(phrase.toLowerCase()))
    .map((phrase) => `no longer says "${phrase}"`);
  if (wanted.noNewFolds && countFolds(text) > countFolds(original)) found.push('folds text away');
  const words = countWords(text);
  if (words > (wanted.maxWords ?? Infinity)) found.push(`has ${words} words`);
  if (judgement === null) return found;

  const { severity, actionable, claimLost, reason } = judgement;
  const judged = [
    wanted.severity?.includes(severity) === false &&
      `reads ${severity === 'same' ? 'as' : severity} severe`,
    wanted.actionable && !actionable && 'cannot be acted on',
    wanted.claimsKept && claimLost && 'loses a claim',
  ].filter((breach) => typeof breach === 'string');
  if (judged.length > 0) found.push(judged.join(', ') + (reason && ` (${reason})`));
  return found;
}

function tooLong({ maxWordRatio }: Criterion, comments: readonly Rewritten[]): string[] {
  if (maxWordRatio === undefined) return [];
  const { original, runs } = wordTotals(comments);
  return runs.flatMap((words, run) =>
    words !== null && words / original > maxWordRatio
      ? [`run ${run + 1}: ${words} words from ${original}, more than ${maxWordRatio} of them`]
      : [],
  );
}

export function wordTotals(comments: readonly Rewritten[]) {
  const total = (texts: string[]) => texts.reduce((sum, text) => sum + countWords(text), 0);
  const runs = (comments[0]?.runs ?? []).map((_, run) => {
    const texts = comments.map((comment) => comment.runs[run]?.text ?? null);
    return texts.every((text) => text !== null) ? total(texts) : null;
  });
  return { original: total(comments.map(({ text }) => text)), runs };
}
