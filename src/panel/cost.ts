import type { ProviderSpec } from '../domain/manifest.js';
import type { Usage } from '../domain/provider.js';
import type { Tokens } from '../domain/seat.js';

export const NO_TOKENS: Tokens = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
const KINDS = ['input', 'cacheRead', 'cacheWrite', 'output'] as const;

export const isFree = ({ type }: ProviderSpec): boolean => type === 'command' || type === 'none';

export const totalTokens = (tokens: Tokens): number =>
  KINDS.reduce((sum, kind) => sum + tokens[kind], 0);

/** The manifest's price comes before the provider's own figure. Null when neither is known. */
export function dollarsOf({ price }: ProviderSpec, { tokens, usd }: Usage): number | null {
  if (price && KINDS.every((kind) => price[kind] === 0)) return 0;
  if (!price || !tokens) return usd;
  return KINDS.reduce((sum, kind) => sum + tokens[kind] * price[kind], 0) / 1e6;
}

/** One unknown price makes the sum unknown: it must not read as less than was spent. */
export function sumUsage(usages: readonly Usage[]): Usage {
  const counted = usages.flatMap(({ tokens }) => tokens ?? []);
  const sum = (kind: keyof Tokens) => counted.reduce((total, tokens) => total + tokens[kind], 0);
  return {
    tokens:
      counted.length === 0
        ? null
        : (Object.fromEntries(KINDS.map((kind) => [kind, sum(kind)])) as Tokens),
    usd: usages.reduce<number | null>(
      (total, { usd }) => (total === null || usd === null ? null : total + usd),
      0,
    ),
  };
}
