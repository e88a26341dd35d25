import type { ChangedFile } from '../domain/change.js';
import { parseHunks, splitPatch } from '../util/diff.js';
import type { Finding } from '../domain/finding.js';
import { overlap, spanOf, spanOfHunk } from '../findings/code.js';
import { diffOf } from './parts.js';

const PARTIAL =
  'The diff above is only the part of the change that holds these findings. ' +
  'Code that is not in it may be new all the same.';
const PIECE_BYTES = 2000;

/** The whole diff where it fits, else the findings' files, else the hunks around their lines. */
export function diffAround(
  findings: readonly Finding[],
  files: readonly ChangedFile[],
  bytes: number,
): { diff: Buffer; caveat: string } {
  const sizeOf = (some: readonly ChangedFile[]) => some.reduce((sum, f) => sum + f.patch.length, 0);
  if (sizeOf(files) <= bytes) return { diff: diffOf(files), caveat: '' };

  let room = bytes - PARTIAL.length;
  const own = files.filter(({ path }) => findings.some((finding) => finding.path === path));
  if (sizeOf(own) <= room) return { diff: diffOf(own), caveat: PARTIAL };

  const pieces = own.flatMap(({ path, patch }) => {
    const there = findings.filter((finding) => finding.path === path);
    const cut = splitPatch(patch, Math.min(room, PIECE_BYTES)) ?? splitPatch(patch, room) ?? [];
    return cut.filter((piece, index) =>
      there.some((finding) => holds(piece, finding) ?? index === 0),
    );
  });
  const kept = pieces.filter(({ length }) => length <= room && (room -= length) >= 0);
  return { diff: Buffer.concat(kept), caveat: PARTIAL };
}

/** Null for a finding about the whole file. */
function holds(piece: Buffer, finding: Finding): boolean | null {
  const span = spanOf(finding);
  return (
    span &&
    parseHunks(piece.toString()).some((hunk) => overlap(span, spanOfHunk(hunk, finding.side)) > 0)
  );
}
