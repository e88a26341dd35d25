import type { ChangedFile } from '../domain/change.js';
import type { Finding } from '../domain/finding.js';
import type { ProviderSpec } from '../domain/manifest.js';
import { overlap, spanOf, spanOfHunk } from '../findings/code.js';
import { splitPatch, parseHunks } from '../util/diff.js';
import { cached } from '../util/lazy.js';

/** Code runs to three or four bytes a token and prose to four or five; these are the safe ends. */
const BYTES_PER_TOKEN = { code: 3, prose: 4 };
/** Of what the prose leaves. The rest is for what the tools return, and for the answer. */
const DIFF_SHARE = 0.75;
const BRIEF_SHARE = 0.15;
const MOST_BRIEF_CHARACTERS = 120_000;
/** The answer's schema, the tools' descriptions, and a part's own instructions. */
const OVERHEAD_BYTES = 3500;

const MOST_PARTS_BY_CHOICE = 8;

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

interface Split {
  parts: Part[];
  tooLarge: string[];
}

/** Seats that read the same files share their parts, or each would hold a copy of the diff. */
const splits = new WeakMap<readonly ChangedFile[], Map<string, Split>>();

/**
 * Packs patches into parts of at most `room` bytes, by file and then by hunk. Nothing is clipped.
 * A diff well over `wanted` is divided although it would fit: attention thins out before room does.
 */
export function splitIntoParts(
  files: readonly ChangedFile[],
  room: number,
  wanted: number | null = null,
): Split {
  const made = splits.get(files) ?? new Map<string, Split>();
  splits.set(files, made);
  return cached(made, [room, wanted].join(), () => pack(files, room, wanted));
}

function pack(files: readonly ChangedFile[], room: number, wanted: number | null): Split {
  const total = files.reduce((sum, { patch }) => sum + patch.length, 0);
  const count = wanted === null ? 1 : Math.min(MOST_PARTS_BY_CHOICE, Math.round(total / wanted));
  const share = count > 1 ? total / count : Infinity;
  const packed: { pieces: Buffer[]; paths: Set<string>; bytes: number }[] = [];
  const tooLarge: string[] = [];
  for (const { path, patch } of files) {
    if (patch.length === 0) continue;
    const pieces = patch.length <= room ? [patch] : room > 0 ? splitPatch(patch, room) : null;
    if (pieces === null) tooLarge.push(path);
    for (const piece of pieces ?? []) {
      let part = packed.at(-1);
      if (!part || part.bytes + piece.length > room || part.bytes + piece.length / 2 > share) {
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

const PARTIAL =
  'The diff above is only the part of the change that holds these findings. ' +
  'Code that is not in it may be new all the same.';
const PIECE_BYTES = 2000;
/** Up to this, cutting a patch saves less than the context is worth. */
const WHOLE_PATCH_BYTES = 6000;

/** The whole diff where it fits, else the findings' files, else the hunks around their lines. */
export function diffAround(
  findings: readonly Finding[],
  files: readonly ChangedFile[],
  bytes: number,
  isWhole = true,
): { diff: Buffer; caveat: string } {
  const sizeOf = (some: readonly ChangedFile[]) => some.reduce((sum, f) => sum + f.patch.length, 0);
  let room = bytes - PARTIAL.length;
  if (sizeOf(files) <= room) return { diff: diffOf(files), caveat: isWhole ? '' : PARTIAL };

  const own = files.filter(({ path }) => findings.some((finding) => finding.path === path));
  if (sizeOf(own) <= room) return { diff: diffOf(own), caveat: PARTIAL };

  const pieces = own.flatMap(({ path, patch }) => {
    const there = findings.filter((finding) => finding.path === path);
    const cut = splitPatch(patch, Math.min(room, PIECE_BYTES)) ?? splitPatch(patch, room) ?? [];
    return piecesAt(cut, there);
  });
  const kept = pieces.filter(({ length }) => length <= room && (room -= length) >= 0);
  return { diff: Buffer.concat(kept), caveat: PARTIAL };
}

/** A long patch, cut down to the pieces in which the head has changed since `earlier`. */
export function newPartOf(file: ChangedFile, earlier: ChangedFile | undefined): ChangedFile {
  if (!earlier?.readable || file.patch.length <= WHOLE_PATCH_BYTES) return file;
  const places = earlier.hunks.map((hunk) => ({
    ...spanOfHunk(hunk, 'head'),
    side: 'head' as const,
  }));
  const cut = splitPatch(file.patch, PIECE_BYTES) ?? [file.patch];
  const pieces = piecesAt(cut, places);
  return { ...file, patch: Buffer.concat(pieces.length > 0 ? pieces : cut.slice(0, 1)) };
}

/** A place with no lines is about the whole file, for which its first piece stands. */
function piecesAt(pieces: Buffer[], places: Pick<Finding, 'side' | 'startLine' | 'endLine'>[]) {
  return pieces.filter((piece, index) => {
    const hunks = parseHunks(piece.toString());
    return places.some((place) => {
      const span = spanOf(place);
      return span
        ? hunks.some((hunk) => overlap(span, spanOfHunk(hunk, place.side)) > 0)
        : index === 0;
    });
  });
}
