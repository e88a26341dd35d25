import type { ChangedFile } from '../domain/change.js';
import { splitPatch } from '../util/diff.js';
import type { ProviderSpec } from '../domain/manifest.js';

/** Code runs to three or four bytes a token and prose to four or five; these are the safe ends. */
const BYTES_PER_TOKEN = { code: 3, prose: 4 };
/** Of what the prose leaves. The rest is for what the tools return, and for the answer. */
const DIFF_SHARE = 0.75;
const BRIEF_SHARE = 0.15;
const MOST_BRIEF_CHARACTERS = 120_000;
/** The answer's schema, the tools' descriptions, and a part's own instructions. */
const OVERHEAD_BYTES = 3500;

export interface Part {
  diff: Buffer;
  paths: string[];
}

export const estimateTokens = (proseBytes: number, codeBytes: number): number =>
  Math.ceil(
    (proseBytes + OVERHEAD_BYTES) / BYTES_PER_TOKEN.prose + codeBytes / BYTES_PER_TOKEN.code,
  );

export const briefRoom = ({ contextTokens }: ProviderSpec): number =>
  Math.min(MOST_BRIEF_CHARACTERS, (contextTokens ?? Infinity) * BRIEF_SHARE * BYTES_PER_TOKEN.code);

/** How many bytes of diff fit in one request beside `proseBytes` of rules, brief and lens. */
export const diffRoom = ({ contextTokens }: ProviderSpec, proseBytes: number): number =>
  Math.floor(
    ((contextTokens ?? Infinity) - estimateTokens(proseBytes, 0)) *
      DIFF_SHARE *
      BYTES_PER_TOKEN.code,
  );

export const diffOf = (files: readonly ChangedFile[]): Buffer =>
  Buffer.concat(files.map(({ patch }) => patch));

/** Packs patches into parts of at most `room` bytes, by file and then by hunk. Nothing is clipped. */
export function splitIntoParts(
  files: readonly ChangedFile[],
  room: number,
): { parts: Part[]; tooLarge: string[] } {
  const packed: { pieces: Buffer[]; paths: Set<string>; bytes: number }[] = [];
  const tooLarge: string[] = [];
  for (const { path, patch } of files) {
    if (patch.length === 0) continue;
    const pieces = patch.length <= room ? [patch] : room > 0 ? splitPatch(patch, room) : null;
    if (pieces === null) tooLarge.push(path);
    for (const piece of pieces ?? []) {
      let part = packed.at(-1);
      if (!part || part.bytes + piece.length > room) {
        packed.push((part = { pieces: [], paths: new Set(), bytes: 0 }));
      }
      part.pieces.push(piece);
      part.paths.add(path);
      part.bytes += piece.length;
    }
  }
  const parts = packed.map(({ pieces, paths }) => ({
    diff: Buffer.concat(pieces),
    paths: [...paths],
  }));
  return { parts, tooLarge };
}
