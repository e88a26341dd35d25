export interface Spend {
  usd: number;
  tokens: number;
}

export interface Ticket {
  /** Books a paid request. False once the budget is spent. */
  charge(spend: Spend): boolean;
  close(): void;
}

const UNITS = ['usd', 'tokens'] as const;
/** A question costs more than its first request: tool calls resend it, and the answer is dear. */
const EXPECTED_MULTIPLE = 3;

/**
 * Admits a question only while what is spent, what open questions are expected to cost, and its
 * own cost all fit. Cost is known only afterwards, so requests under way can still overshoot.
 */
export class Budget {
  readonly spent: Spend = { usd: 0, tokens: 0 };
  /** The dearest question so far; null until one has been measured. */
  private dearest: Spend | null = null;
  private readonly open = new Set<Spend>();
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly limits: Spend) {}

  /** Waits for room. Null when even `least`, the question's input alone, can no longer be paid. */
  async admit(least: Spend): Promise<Ticket | null> {
    for (;;) {
      if (UNITS.some((unit) => this.spent[unit] + least[unit] > this.limits[unit])) return null;
      if (this.open.size === 0 || this.hasRoomFor(least)) return this.issue();
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
  }

  private hasRoomFor(least: Spend): boolean {
    return UNITS.every((unit) => {
      if (this.limits[unit] === Infinity) return true;
      if (this.dearest === null) return false;
      const each = Math.max(least[unit] * EXPECTED_MULTIPLE, this.dearest[unit]);
      const held = [...this.open].reduce((sum, paid) => sum + Math.max(0, each - paid[unit]), 0);
      return this.spent[unit] + held + each <= this.limits[unit];
    });
  }

  private issue(): Ticket {
    const paid: Spend = { usd: 0, tokens: 0 };
    this.open.add(paid);
    return {
      charge: (spend) => {
        this.dearest ??= { usd: 0, tokens: 0 };
        for (const unit of UNITS) {
          paid[unit] += spend[unit];
          this.spent[unit] += spend[unit];
          this.dearest[unit] = Math.max(this.dearest[unit], paid[unit]);
        }
        this.wake();
        return UNITS.every((unit) => spend[unit] === 0 || this.spent[unit] < this.limits[unit]);
      },
      close: () => {
        this.open.delete(paid);
        this.wake();
      },
    };
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
