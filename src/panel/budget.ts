import type { ProviderSpec } from '../domain/manifest.js';
import type { Usage } from '../domain/provider.js';
import type { Tokens } from '../domain/seat.js';

export interface Spend {
  usd: number;
  tokens: number;
}

export interface Ticket {
  /** Books a paid request. False once the budget is spent. */
  charge(spend: Spend): boolean;
  close(): void;
}

interface Account {
  provider: string;
  least: Spend;
  paid: Spend;
}

const UNITS = ['usd', 'tokens'] as const;
/** A question costs more than its first request: tool calls resend it, and the answer is dear. */
const EXPECTED_MULTIPLE = 3;
/** A provider that is slower than this to show a cost is trusted to its estimate. */
const LONGEST_WAIT_FOR_A_COST_MS = 30_000;

/**
 * Admits a question only while what is spent, what open questions are expected to cost, and its
 * own cost all fit. Cost is known only afterwards, so requests under way can still overshoot.
 */
export class Budget {
  readonly spent: Spend = { usd: 0, tokens: 0 };
  /** Each provider's dearest question so far. Until it has one, its questions go one at a time. */
  private readonly dearest = new Map<string, Spend>();
  private readonly open = new Set<Account>();
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly limits: Spend,
    private readonly onCharge?: (usd: number) => void,
  ) {}

  /** Waits for room. Null when even `least`, the question's input alone, can no longer be paid. */
  async admit(provider: string, least: Spend): Promise<Ticket | null> {
    const account = { provider, least, paid: { usd: 0, tokens: 0 } };
    // A spent dollar budget does not bind a provider that costs nothing.
    const binding = UNITS.filter((unit) => least[unit] > 0 && this.limits[unit] < Infinity);
    for (;;) {
      if (binding.some((unit) => this.spent[unit] + least[unit] > this.limits[unit])) return null;
      if (binding.every((unit) => this.hasRoomFor(account, unit))) return this.issue(account);
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
  }

  private hasRoomFor(newcomer: Account, unit: keyof Spend): boolean {
    const others = [...this.open].filter(({ least }) => least[unit] > 0);
    if (others.length === 0) return true;
    if (
      others.some(({ provider }) => provider === newcomer.provider && !this.dearest.has(provider))
    ) {
      return false;
    }
    const expected = [...others, newcomer].map(({ provider, least, paid }) => {
      const whole = Math.max(
        least[unit] * EXPECTED_MULTIPLE,
        this.dearest.get(provider)?.[unit] ?? 0,
      );
      return Math.max(0, whole - paid[unit]);
    });
    return expected.reduce((a, b) => a + b, this.spent[unit]) <= this.limits[unit];
  }

  private issue(account: Account): Ticket {
    const { provider, paid } = account;
    const measure = () => {
      const { usd = 0, tokens = 0 } = this.dearest.get(provider) ?? {};
      this.dearest.set(provider, {
        usd: Math.max(usd, paid.usd),
        tokens: Math.max(tokens, paid.tokens),
      });
      for (const resolve of this.waiting.splice(0)) resolve();
    };
    const patience = setTimeout(measure, LONGEST_WAIT_FOR_A_COST_MS).unref();
    this.open.add(account);
    return {
      charge: (spend) => {
        for (const unit of UNITS) {
          paid[unit] += spend[unit];
          this.spent[unit] += spend[unit];
        }
        if (spend.usd > 0) this.onCharge?.(this.spent.usd);
        measure();
        return UNITS.every((unit) => spend[unit] === 0 || this.spent[unit] < this.limits[unit]);
      },
      close: () => {
        clearTimeout(patience);
        this.open.delete(account);
        measure();
      },
    };
  }
}

export const NO_TOKENS: Tokens = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
const KINDS = ['input', 'cacheRead', 'cacheWrite', 'output'] as const;

export const isFree = ({ type }: ProviderSpec): boolean => type === 'command' || type === 'none';

export const totalTokens = (tokens: Tokens): number =>
  KINDS.reduce((sum, kind) => sum + tokens[kind], 0);

/** Of one request. A price comes before the provider's own figure. Null when neither is known. */
export function dollarsOf({ price }: ProviderSpec, { tokens, usd }: Usage): number | null {
  if (price && KINDS.every((kind) => price[kind] === 0)) return 0;
  if (!price || !tokens) return usd;
  const { long } = price;
  const rates = long && totalTokens(tokens) - tokens.output > long.overTokens ? long : price;
  return KINDS.reduce((sum, kind) => sum + tokens[kind] * rates[kind], 0) / 1e6;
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
