import type { Secret } from './secret.js';

const HEADER = /-----BEGIN (?:[A-Z0-9]{2,10} )?PRIVATE KEY(?: BLOCK)?-----/g;
// An escaped line break is matched first, so that its letter is not taken for part of the key.
const PIECE = /\\[nr]|([A-Za-z0-9+/]+={0,2})/g;
const LONGEST_KEY = 20_000;
/** Room for quotes and indentation, or for the fields that head an encrypted key. */
const WIDEST_GAP = 160;
const FULL_LINE = 60;
const SHORTEST_PIECE = 8;

/**
 * PEM, OpenSSH and PGP keys, however the code around them is quoted. secretlint's rule misses keys
 * that are joined from strings, encrypted, short (Ed25519), or whose last line is out of sight.
 */
export function findPrivateKeys(text: string): Secret[] {
  return Array.from(text.matchAll(HEADER)).flatMap((header) => {
    const from = header.index + header[0].length;
    const footer = text.indexOf('-----', from);
    const body = text.slice(from, Math.min(footer < 0 ? text.length : footer, from + LONGEST_KEY));

    const values: string[] = [];
    let end = 0;
    for (const { 1: piece, index } of body.matchAll(PIECE)) {
      if (index - end > WIDEST_GAP) break;
      if (piece === undefined) continue;
      // After the last full line comes at most one short one; other words are not the key's.
      const isLastLine = footer >= 0 && (values.at(-1)?.length ?? 0) >= FULL_LINE;
      if (piece.length < (isLastLine ? SHORTEST_PIECE : FULL_LINE)) continue;
      values.push(piece);
      end = index + piece.length;
    }
    // Documentation shows the start of a key and trails off, or fills it with one letter.
    const isExample =
      /\.\.\.|\u2026/.test(body.slice(0, end + 12)) || new Set(values.join('')).size < 24;
    if (isExample) return [];
    return { name: 'A private key', start: header.index, end: from + end, values };
  });
}
