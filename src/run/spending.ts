import type { Usage } from '../domain/provider.js';
import type { RunRecord } from '../domain/record.js';
import type { Seat } from '../domain/seat.js';
import type { Memory } from '../memory/memory.js';
import { NO_TOKENS, sumUsage, totalTokens, type Spend } from '../panel/budget.js';
import { sum } from '../util/sum.js';
import type { Run } from './context.js';

/** What a fork's author can have spent on one pull request, where `pr-usd` does not say. */
const UNASKED_USD = 5;

/** What was spent on the pull request before this run, and by the shards that are part of it. */
function spentSoFar({ pull, records }: Run) {
  const costs = (ofShards: boolean) =>
    records.filter((r) => (r.provenance.shard !== null) === ofShards).map(({ cost }) => cost);
  const asideUsd = pull?.timeline.asideUsd ?? 0;
  const before = Math.max(
    asideUsd,
    ...(pull?.timeline.memories ?? []).map(({ spentUsd }) => spentUsd + asideUsd),
    ...costs(false).map(({ pullRequestUsd }) => pullRequestUsd),
  );
  const shards = costs(true);
  const byShards = sum(shards.map((cost) => cost.usd ?? Math.max(0, cost.pullRequestUsd - before)));
  return { before, asideUsd, shards, byShards };
}

/** What all the work on this pull request may cost. */
export const pullLimitOf = ({ manifest, unasked }: Run): number =>
  manifest.settings.budget.prUsd ?? (unasked ? UNASKED_USD : Infinity);

/** The reviews that a fork's author has started, this one included. */
export function unaskedRuns({ unasked, ask }: Run, memories: readonly Memory[]) {
  const runs =
    Math.max(0, ...memories.map((memory) => memory.unaskedRuns ?? 0)) +
    Number(unasked && ask !== 'no-model');
  return runs > 0 ? { unaskedRuns: runs } : {};
}

/** Each shard gets an equal share, and the last job what they have left. */
export function limitsOf(run: Run): Spend {
  const { usd, tokens } = run.manifest.settings.budget;
  const { before, shards, byShards } = spentSoFar(run);
  const share = (left: number) => Math.max(0, left) / (run.shard?.count ?? 1);
  return {
    usd: share(Math.min(usd ?? Infinity, pullLimitOf(run) - before) - byShards),
    tokens: share((tokens ?? Infinity) - sum(shards.map((cost) => totalTokens(cost.tokens)))),
  };
}

/** `booked` is what the budget was charged, which has an estimate where a request's cost is unknown. */
export function costOf(
  run: Run,
  seats: readonly Seat[],
  replies: readonly Usage[],
  booked: number,
): RunRecord['cost'] {
  const { before, asideUsd, shards, byShards } = spentSoFar(run);
  const own = seats.map(({ tokens, costUsd }) => ({ tokens, usd: costUsd }));
  const { tokens, usd } = sumUsage([...own, ...replies, ...shards]);
  const pullRequestUsd = before + byShards + booked;
  return { usd, tokens: tokens ?? NO_TOKENS, pullRequestUsd, ...(asideUsd > 0 && { asideUsd }) };
}
