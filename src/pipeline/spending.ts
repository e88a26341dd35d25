import type { Settings } from '../domain/manifest.js';
import type { RunRecord } from '../domain/record.js';
import type { Seat } from '../domain/seat.js';
import { NO_TOKENS, sumUsage, totalTokens } from '../panel/cost.js';
import type { Past, Request } from './job.js';

const shardsOf = ({ records }: Request) => records.filter((r) => r.provenance.shard !== null);

/** Dollars spent on the pull request before this run, whose shards are part of it. */
function spentBefore({ memory }: Past, { records }: Request): number {
  const whole = records.filter(({ provenance }) => provenance.shard === null);
  return Math.max(memory?.spentUsd ?? 0, ...whole.map(({ cost }) => cost.pullRequestUsd));
}

/** Each shard gets an equal share, and the last job what they have left. */
export function limitsOf({ budget }: Settings, past: Past, request: Request) {
  const shards = shardsOf(request).map(({ cost }) => cost);
  const usd = Math.min(
    budget.usd ?? Infinity,
    (budget.prUsd ?? Infinity) - spentBefore(past, request),
  );
  const share = (limit: number, spent: number[]) =>
    Math.max(0, limit - sum(spent)) / (request.shard?.count ?? 1);
  return {
    usd: share(
      usd,
      shards.map((cost) => spentBy(cost, spentBefore(past, request))),
    ),
    tokens: share(
      budget.tokens ?? Infinity,
      shards.map((cost) => totalTokens(cost.tokens)),
    ),
  };
}

/** `booked` is what the budget was charged, which has an estimate where a request's cost is unknown. */
export function costOf(
  seats: readonly Seat[],
  booked: number,
  past: Past,
  request: Request,
): RunRecord['cost'] {
  const shards = shardsOf(request).map(({ cost }) => cost);
  const own = seats.map(({ tokens, costUsd }) => ({ tokens, usd: costUsd }));
  const { tokens, usd } = sumUsage([...own, ...shards]);
  const before = spentBefore(past, request);
  const byShards = sum(shards.map((cost) => spentBy(cost, before)));
  return { usd, tokens: tokens ?? NO_TOKENS, pullRequestUsd: before + byShards + booked };
}

const spentBy = ({ usd, pullRequestUsd }: RunRecord['cost'], before: number) =>
  usd ?? Math.max(0, pullRequestUsd - before);

const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);
