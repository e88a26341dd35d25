import { Type } from '@sinclair/typebox';
import { readAsset } from '../../assets.js';
import { Closed, formatOf } from '../../domain/answer.js';
import type { Finding } from '../../domain/finding.js';
import type { RunRecord } from '../../domain/record.js';
import { reviewerOf } from '../../domain/seat.js';
import { stands } from '../../findings/standing.js';
import { digest } from '../../util/hash.js';
import { checker } from '../../util/schema.js';
import { askAboutEach, type Answer, type Asker } from '../ask.js';
import type { Store } from '../files.js';
import { totalCost } from '../output.js';
import type { Placed } from './cases.js';
import type { Score, Share } from './result.js';

interface Pair {
  expected: Placed;
  finding: Finding;
}

/** Pairs known findings with the reported ones that make the same claim. */
export type Matcher = (known: readonly Placed[], findings: Finding[]) => Promise<Answer<Pair[]>>;

export function commentOf(finding: Omit<Placed, 'text'> & Pick<Finding, 'title' | 'body'>): Placed {
  const { path, side, startLine, endLine, title, body } = finding;
  return { path, side, startLine, endLine, text: `${title}\n\n${body}`.trim() };
}

/** Scores the findings that count. Leads and rejected ones are neither hits nor false alarms. */
export async function scoreCase(
  expected: readonly Placed[],
  record: RunRecord,
  matcher: Matcher,
): Promise<Answer<Score>> {
  const findings = record.findings.filter(stands);
  const same = await matcher(expected, findings);
  if (same.kind === 'missing') return same;
  const matches = oneToOne(same.value);
  const hits = new Set(matches.values());

  const shareOf = (reviewer: string): Share => {
    const isOwn = (seat: string) => reviewerOf(seat) === reviewer;
    const own = new Set(findings.filter(({ foundBy }) => foundBy.some(isOwn)));
    const alone = new Set([...own].filter(({ foundBy }) => foundBy.every(isOwn)));
    const matchesAmong = (keep: (finding: Finding) => boolean) =>
      oneToOne(same.value.filter(({ finding }) => keep(finding))).size;
    // Matched again without it: another reviewer may have said the same in other words.
    const matchedAlone = matches.size - matchesAmong((finding) => !alone.has(finding));
    const seats = record.seats.filter(({ id, outcome }) => isOwn(id) && outcome === 'answered');
    return {
      reviewer,
      reported: own.size,
      matched: matchesAmong((finding) => own.has(finding)),
      matchedAlone,
      unmatchedAlone: alone.size - matchedAlone,
      costUsd: totalCost(seats.map(({ costUsd }) => costUsd)),
    };
  };

  const value = {
    matched: expected.filter((item) => hits.has(item)).map(describe),
    missed: expected.filter((item) => !hits.has(item)).map(describe),
    unmatched: findings
      .filter((finding) => !matches.has(finding))
      .map((finding) => describe({ ...finding, text: finding.title })),
    reviewers: record.rules.reviewers.map(({ name }) => shareOf(name)),
  };
  return { kind: 'given', value };
}

const describe = ({ path, startLine, text }: Placed) =>
  `${path}${startLine === null ? '' : `:${startLine}`} ${text}`;

const overlapping = (known: readonly Placed[], findings: Finding[]): Pair[] =>
  known.flatMap((expected) =>
    findings.filter((found) => overlap(expected, found)).map((finding) => ({ expected, finding })),
  );

// Whole-file claims stand on line 0, where they meet only each other.
const overlap = (a: Placed, b: Finding) =>
  a.path === b.path &&
  a.side === b.side &&
  Math.max(a.startLine ?? 0, b.startLine ?? 0) <= Math.min(a.endLine ?? 0, b.endLine ?? 0);

/** The share of their words that two texts about one fault nearly always have in common. */
const ALIKE = 0.12;
const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu));

export const byMergeRule: Matcher = (all, findings) => {
  const value = overlapping(all, findings).filter(({ expected, finding }) => {
    const [known, found] = [wordsOf(expected.text), wordsOf(`${finding.title} ${finding.body}`)];
    const shared = [...known].filter((word) => found.has(word)).length;
    return shared > 0 && shared >= ALIKE * (known.size + found.size - shared);
  });
  return Promise.resolve({ kind: 'given', value });
};

const Match = Closed({ id: Type.String(), same: Type.Boolean() });
const matchFormat = formatOf(Closed({ matches: Type.Array(Match) }));
const checkMatch = checker(Match);

/** A judge that fails is not replaced by word overlap: the two would not give one score. */
export function byJudge(judge: Asker, store: Store): Matcher {
  const prompt = readAsset('eval/review/matcher.md');
  return async (known, findings) => {
    const questions = overlapping(known, findings).map((pair, index) => {
      const texts = { expected: pair.expected.text, found: commentOf(pair.finding).text };
      const file = `matches/${digest(judge.key, prompt, texts.expected, texts.found)}.json`;
      return { id: `p${index + 1}`, pair, texts, file, saved: store.read(file, checkMatch) };
    });
    const unsaved = questions.filter(({ saved }) => saved === null);
    const seat = { task: 'match', seat: 'judge#1', rules: prompt, format: matchFormat };
    const answerTo = await askAboutEach(
      unsaved,
      (batch) =>
        judge.ask({ ...seat, fields: { pairs: batch.map(({ id, texts }) => ({ id, ...texts })) } }),
      ({ matches }) => matches,
    );

    let missing: Answer<Pair[]> | undefined;
    for (const question of unsaved) {
      const answer = answerTo(question.id);
      if (answer.kind === 'given') store.write(question.file, (question.saved = answer.value));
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
function oneToOne(pairs: readonly Pair[]): Map<Finding, Placed> {
  const matched = new Map<Finding, Placed>();
  const seat = (known: Placed, tried: Set<Finding>): boolean =>
    pairs.some(({ expected, finding }) => {
      if (expected !== known || tried.has(finding)) return false;
      const holder = matched.get(finding);
      tried.add(finding);
      return (!holder || seat(holder, tried)) && matched.set(finding, known);
    });
  for (const known of new Set(pairs.map(({ expected }) => expected))) seat(known, new Set());
  return matched;
}
