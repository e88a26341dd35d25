import pLimit, { type LimitFunction } from 'p-limit';
import { digest } from '../util/hash.js';
import { HTTP_TYPES, type ProviderSpec } from '../domain/manifest.js';
import {
  silence,
  type Provider,
  type Question,
  type Reply,
  type Usage,
} from '../domain/provider.js';
import { askWithout } from '../secrets/question.js';
import type { Secrets } from '../secrets/secrets.js';
import { type Budget, dollarsOf, isFree, NO_TOKENS, sumUsage, totalTokens } from './budget.js';
import { estimateTokens } from './parts.js';

export type Asking<T> = Omit<Question<T>, 'onReplyBegun' | 'onUsage' | 'spentMs'> & {
  /** Questions that share a clock share one `timeout`. */
  clock?: SeatClock;
};

export interface Asked<T> {
  reply: Reply<T>;
  /** With dollars worked out. */
  usage: Usage;
}

/** Past this, waiting for a cache costs more time than it saves money. */
const LONGEST_WAIT_FOR_LEADER_MS = 60_000;

/** Decides when each question is put: within the budget and the cap, and behind its leader. */
export class Dispatcher {
  private readonly lanes = new Map<string, { provider: Provider; limit: LimitFunction }>();
  private readonly leaders = new Map<string, Promise<void>>();

  constructor(
    private readonly create: (spec: ProviderSpec) => Provider,
    readonly budget: Budget,
    private readonly secrets: Secrets,
  ) {}

  async ask<T>(spec: ProviderSpec, asking: Asking<T>, onStart: () => void): Promise<Asked<T>> {
    const laneKey = JSON.stringify(spec);
    const lane = this.lanes.get(laneKey) ?? {
      provider: this.create(spec),
      limit: pLimit(spec.concurrency),
    };
    this.lanes.set(laneKey, lane);

    // Cold parallel requests all miss the prompt cache, so the first with a prefix goes alone.
    let releaseFollowers = () => undefined as unknown;
    if ((HTTP_TYPES as readonly string[]).includes(spec.type)) {
      const prefix = digest(laneKey, asking.task, asking.rules, asking.brief, asking.diff);
      const leader = this.leaders.get(prefix);
      if (leader) await leader;
      else this.leaders.set(prefix, new Promise((resolve) => (releaseFollowers = resolve)));
    }

    let timer: NodeJS.Timeout | undefined;
    try {
      return await lane.limit(() =>
        this.pay(spec, asking, async (onUsage) => {
          const { clock = new SeatClock() } = asking;
          const { spentMs } = clock;
          if (spentMs >= spec.timeout * 1000) return null;
          onStart();
          timer = setTimeout(releaseFollowers, LONGEST_WAIT_FOR_LEADER_MS);
          const question = { ...asking, spentMs, onUsage, onReplyBegun: releaseFollowers };
          return clock.during(() => askWithout(this.secrets, lane.provider, question));
        }),
      );
    } finally {
      clearTimeout(timer);
      releaseFollowers();
    }
  }

  /** `put` gives null if the seat's time is up, and nothing was sent. */
  private async pay<T>(
    spec: ProviderSpec,
    { rules, brief, instruction, diff }: Asking<T>,
    put: (onUsage: (usage: Usage) => boolean) => Promise<Reply<T> | null>,
  ): Promise<Asked<T>> {
    const late = silence('timeout', `its parts took more than ${spec.timeout} s together`);
    if (isFree(spec)) return { reply: (await put(() => true)) ?? late, usage: sumUsage([]) };

    const input = estimateTokens(Buffer.byteLength(rules + brief + instruction), diff.length);
    const least = {
      tokens: input,
      usd: dollarsOf(spec, { tokens: { ...NO_TOKENS, input }, usd: null }) ?? 0,
    };
    const ticket = await this.budget.admit(JSON.stringify(spec), least);
    if (!ticket) {
      const detail = `what is left of the budget does not cover about ${input} input tokens`;
      return { reply: silence('budget', detail), usage: sumUsage([]) };
    }

    const usages: Usage[] = [];
    const onUsage = (usage: Usage) => {
      const usd = dollarsOf(spec, usage);
      usages.push({ tokens: usage.tokens, usd });
      // A server that reports no usage must not get round the budget.
      const tokens = usage.tokens ? totalTokens(usage.tokens) : least.tokens;
      return ticket.charge({ usd: usd ?? least.usd, tokens });
    };
    try {
      const reply = await put(onUsage);
      if (!reply) return { reply: late, usage: sumUsage([]) };
      // A request that was never answered may be billed all the same.
      const billed = reply.kind === 'answered' || reply.reason === 'timeout';
      if (billed && usages.length === 0) onUsage({ tokens: null, usd: null });
      return { reply, usage: sumUsage(usages) };
    } finally {
      ticket.close();
    }
  }
}

/** The time in which a seat has had a question under way. Waiting behind other seats is free. */
export class SeatClock {
  private underWay = 0;
  private since = 0;
  private earlierMs = 0;

  get spentMs(): number {
    return this.earlierMs + (this.underWay > 0 ? performance.now() - this.since : 0);
  }

  async during<T>(work: () => Promise<T>): Promise<T> {
    if (this.underWay++ === 0) this.since = performance.now();
    try {
      return await work();
    } finally {
      if (--this.underWay === 0) this.earlierMs += performance.now() - this.since;
    }
  }
}
