import { Type } from '@sinclair/typebox';
import { readAsset } from '../../assets.js';
import { Closed, formatOf } from '../../domain/answer.js';
import type { Finding } from '../../domain/finding.js';
import { digest } from '../../util/hash.js';
import { checker } from '../../util/schema.js';
import { groupDuplicates } from '../../findings/merge.js';
import { askAboutEach, mapReply, type Answer, type Asker } from '../ask.js';
import type { Placed } from './cases.js';
import type { Store } from './store.js';

export interface Pair {
  expected: Placed;
  finding: Finding;
}

/** Picks, from pairs on overlapping lines, those that make the same claim. */
export type Matcher = (pairs: Pair[]) => Promise<Answer<Pair[]>>;

export function overlappingPairs(all: readonly Placed[], findings: readonly Finding[]): Pair[] {
  return all.flatMap((expected) =>
    findings.filter((found) => overlap(expected, found)).map((finding) => ({ expected, finding })),
  );
}

// Whole-file claims stand on line 0, where they meet only each other.
const overlap = (a: Placed, b: Finding) =>
  a.path === b.path &&
  a.side === b.side &&
  Math.max(a.startLine ?? 0, b.startLine ?? 0) <= Math.min(a.endLine ?? 0, b.endLine ?? 0);

export const byMergeRule: Matcher = (pairs) => {
  const value = pairs.filter(({ expected, finding }) => {
    const found = { ...finding, seat: 'found', origin: 'model' as const };
    const known = { ...found, seat: 'expected', title: expected.text, body: '' };
    return groupDuplicates([known, found]).length === 1;
  });
  return Promise.resolve({ kind: 'given', value });
};

const Match = Closed({ id: Type.String(), same: Type.Boolean() });
const matchFormat = formatOf(Closed({ matches: Type.Array(Match) }));
const checkMatch = checker(Match);

/** A judge that fails is not replaced by the merge rule: the two would not give one score. */
export function byJudge(judge: Asker, store: Store): Matcher {
  const prompt = readAsset('eval/review/matcher.md');
  return async (pairs) => {
    const questions = pairs.map((pair, index) => {
      const { title, body } = pair.finding;
      const texts = { expected: pair.expected.text, found: `${title}\n\n${body}`.trim() };
      const file = `matches/${digest(judge.key, prompt, texts.expected, texts.found)}.json`;
      return { id: `p${index + 1}`, pair, texts, file, saved: store.read(file, checkMatch) };
    });
    const unsaved = questions.filter(({ saved }) => saved === null);
    const answers = await askAboutEach(unsaved, async (batch) => {
      const reply = await judge.ask({
        task: 'match',
        seat: 'judge#1',
        prompt,
        fields: { pairs: batch.map(({ id, texts }) => ({ id, ...texts })) },
        format: matchFormat,
      });
      return mapReply(reply, (answer) => answer.matches);
    });

    let missing: Answer<Pair[]> | undefined;
    for (const question of unsaved) {
      const answer = answers.get(question.id);
      if (answer?.kind === 'given') store.write(question.file, (question.saved = answer.value));
      else missing ??= answer;
    }
    const value = questions.filter(({ saved }) => saved?.same).map(({ pair }) => pair);
    return missing ?? { kind: 'given', value };
  };
}

/**
 * The most pairs that use no finding and no expectation twice, so that neither a repeated finding
 * nor a catch-all one scores more than once. Found by augmenting paths.
 */
export function oneToOne(pairs: readonly Pair[]): Map<Finding, Placed> {
  const candidates = new Map<Placed, Finding[]>();
  for (const { expected, finding } of pairs) {
    candidates.set(expected, [...(candidates.get(expected) ?? []), finding]);
  }
  const matched = new Map<Finding, Placed>();
  function seat(expected: Placed, tried: Set<Finding>): boolean {
    for (const finding of candidates.get(expected) ?? []) {
      if (tried.has(finding)) continue;
      tried.add(finding);
      const holder = matched.get(finding);
      if (holder && !seat(holder, tried)) continue;
      matched.set(finding, expected);
      return true;
    }
    return false;
  }
  for (const expected of candidates.keys()) seat(expected, new Set());
  return matched;
}
