import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or the UTF-16 that Notepad and PowerShell write and announce with a byte order mark. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

/** At most `most` UTF-16 units. Call it before escaping, so that it cannot cut an escape. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, Math.max(0, most - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}
