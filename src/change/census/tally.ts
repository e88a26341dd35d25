import type { CensusSymbol, Match } from '../../domain/change.js';
import type { ChangedSymbol } from './symbols.js';

export type Use = keyof CensusSymbol['counts'];

const SAMPLES = 8;
const SAMPLES_FROM_A_FILE = 2;

/** Files of a lower tier give the samples: a reviewer already has the changed ones in the diff. */
export const TIER = { otherCode: 0, changed: 1, notCode: 2 };

/** What has been found of one symbol. */
export class Tally {
  controlled = false;
  /** The line last counted, since a line counts once. */
  private last = { path: '', line: 0 };
  private readonly counts = { references: 0, implementations: 0, tests: 0 };
  private readonly samples: Record<Use, Match[][]> = {
    references: [],
    implementations: [],
    tests: [],
  };

  constructor(readonly symbol: ChangedSymbol) {}

  /** Whether this line is a use that is yet to be counted, rather than the symbol's definition. */
  visit(path: string, line: number): boolean {
    if (this.last.line === line && this.last.path === path) return false;
    this.last = { path, line };
    const { symbol } = this;
    const own = !symbol.removed && path === symbol.path && symbol.lines.has(line);
    this.controlled ||= own;
    return !own;
  }

  count(use: Use, tier: number, text: () => string): void {
    this.counts[use]++;
    const samples = (this.samples[use][tier] ??= []);
    if (samples.length >= SAMPLES) return;
    const fileIsFull = samples.at(-SAMPLES_FROM_A_FILE)?.path === this.last.path;
    if (!fileIsFull) samples.push({ ...this.last, text: text() });
  }

  result(): CensusSymbol {
    const { name, path, removed } = this.symbol;
    const best = (use: Use) => this.samples[use].flat().slice(0, SAMPLES);
    return {
      name,
      path,
      removed,
      controlled: this.controlled,
      counts: this.counts,
      references: best('references'),
      implementations: best('implementations'),
      tests: best('tests'),
    };
  }
}
