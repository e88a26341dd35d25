import { clip } from '../util/text.js';
import { terminalText } from './escape.js';

const DESCRIPTION_CHARACTERS = 140;

/** Any text as GitHub takes it in a status: one short line with no 4-byte character. */
export function statusLine(text: string, spare = 0): string {
  const narrow = text.replace(/[\u{10000}-\u{10ffff}]/gu, '').replace(/\s+/g, ' ');
  return clip(terminalText(narrow).trim(), Math.max(DESCRIPTION_CHARACTERS - spare, 1));
}
