import { Type, type Static } from '@sinclair/typebox';
import { Closed } from '../../domain/answer.js';
import { Enum } from '../../util/schema.js';
import { invalid, parseJson } from '../files.js';
import { verdictOf } from '../output.js';
import { SHIFTS, type Attempt, type Comment, type Rewritten } from './rewrite.js';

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
type Criterion = Static<typeof Criterion>;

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
export function applyCriterion(criterion: Criterion, all: readonly Rewritten[]) {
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
function breaches(wanted: Conditions, original: string, attempt: Attempt): string[] {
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

const QUALITIES: Conditions[] = [
  { severity: ['same'] },
  { actionable: true },
  { claimsKept: true },
  { noNewFolds: true },
];

/** What no earlier run did to a comment, and one of today's does. */
export function regressionsOf(now: readonly Rewritten[], earlier: readonly Rewritten[]): string[] {
  const earlierRuns = new Map(earlier.map(({ id, runs }) => [id, runs]));
  return now.flatMap(({ id, text, runs }) => {
    const found = QUALITIES.flatMap((quality) => {
      const broken = (attempts: readonly Attempt[]) =>
        attempts.flatMap((attempt) => breaches(quality, text, attempt));
      return broken(earlierRuns.get(id) ?? []).length > 0 ? [] : broken(runs).slice(0, 1);
    });
    return found.map((breach) => `${id} now ${breach}`);
  });
}

const FENCE = /^[\s>]*(`{3,}|~{3,})(.*)$/s;
export const LEADING_MARK = /^\s*(?:nit:|super nit:|\(not blocking\))/i;

/** The words that a reader must get through. Folded text counts: it is still there to be read. */
export function countWords(comment: string): number {
  return withoutFences(comment).replace(LEADING_MARK, '').split(/\s+/).filter(Boolean).length;
}

const countFolds = (comment: string): number =>
  withoutFences(comment).match(/<details\b/gi)?.length ?? 0;

function withoutFences(text: string): string {
  const prose: string[] = [];
  let open: string | null = null;
  for (const line of text.split('\n')) {
    const [, fence = '', rest = ''] = FENCE.exec(line) ?? [];
    if (open !== null) {
      if (fence.startsWith(open) && rest.trim() === '') open = null;
    } else if (fence.startsWith('~') || (fence !== '' && !rest.includes('`'))) {
      open = fence;
    } else {
      prose.push(line);
    }
  }
  return prose.join('\n');
}
