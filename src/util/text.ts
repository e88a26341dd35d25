import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or the UTF-16 that Notepad and PowerShell write and announce with a byte order mark. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

/**
 * What a line of UTF-16 says to a program that reads single bytes, as a shell does. Empty unless
 * some character could be two of ASCII.
 */
export function asSingleBytes(line: string, encoding: string): string {
  if (!/[\u2100-\u7eff]/.test(line)) return '';
  const bytes = Buffer.from(line, 'utf16le');
  const text = (encoding === 'utf-16be' ? bytes.swap16() : bytes).toString('latin1');
  return text.replaceAll('\0', '').replace(/[^\t\n -~]/g, '?');
}

/** At most `most` UTF-16 units. Call it before escaping, so that it cannot cut an escape. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, Math.max(0, most - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** How many of the ascending `values` are less than `bound`. */
export function countBelow(values: readonly number[], bound: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] ?? bound) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Maps an offset in `text` to its line, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const ends: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) ends.push(at);
  return (offset) => countBelow(ends, offset) + 1;
}
