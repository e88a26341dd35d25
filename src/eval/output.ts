import type { Io } from '../cli/io.js';
import type { Verdict } from '../domain/record.js';
import { logText } from '../report/escape.js';
import { toJson, type Store } from './files.js';

export interface OutputOptions {
  out?: string;
  format: 'text' | 'json';
}

/** `failures` fell short of the bar, and `gaps` could not be measured. */
export const verdictOf = (failures: readonly string[], gaps: readonly string[]): Verdict =>
  failures.length > 0 ? 'fail' : gaps.length > 0 ? 'incomplete' : 'pass';

/** Prints and saves a result, and gives its exit code. */
export function deliver<T extends { verdict: Verdict }>(
  result: T,
  linesOf: (result: T) => string[],
  { format, store, io }: OutputOptions & { store: Store; io: Io },
): number {
  // Printed first: a disk that has filled up must not cost the result.
  io.out(format === 'json' ? safeJson(result) : linesOf(result).map(line).join(''));
  store.write('result.json', result);
  return { pass: 0, fail: 1, incomplete: 2 }[result.verdict];
}

/** One line of the terminal, whatever outside text is in it. */
export const line = (text: string): string => `${logText(text.replace(/[\r\n\t]+/g, ' '))}\n`;

// JSON leaves C1 controls and bidirectional marks as they are, and a terminal obeys them.
export const safeJson = (value: unknown): string =>
  toJson(value).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const section = (title: string, items: readonly string[]): string[] =>
  items.length === 0 ? [] : ['', `${title} (${items.length})`, ...items.map((item) => `- ${item}`)];

export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, String(cell).length)));
  }
  const padded = rows.map((row) => row.map((cell, at) => String(cell).padEnd(widths[at] ?? 0)));
  return ['', ...padded.map((cells) => cells.join('  ').trimEnd())];
}

export const dollars = (usd: number | null): string =>
  usd === null ? 'unknown' : `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;

/** One unknown cost makes the total unknown. */
export const totalCost = (costs: readonly (number | null)[]): number | null =>
  costs.reduce<number | null>((sum, usd) => (sum === null || usd === null ? null : sum + usd), 0);
