import type { Hunk } from '../domain/change.js';
import type { Claim, Finding, Refusal } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import type { FailOn } from '../domain/manifest.js';
import { overlap, spanAtHead, spanOf, spanOfHunk } from './code.js';
import { samePlace, saysTheSame } from './likeness.js';
import { blocks, byRank, stands } from './standing.js';
import { UNCHANGED } from './view.js';

/** The diff that comments would go on. */
export interface Surface {
  /** A file's hunks; null when it has no patch, undefined when it is not in the diff. */
  hunksOf: (path: string) => readonly Hunk[] | null | undefined;
  /** The address of each finding's thread, by id. */
  threads: ReadonlyMap<string, string>;
  /** No inline comment can be sent. */
  closed?: boolean;
  /** For a diff of a later head than the findings name: where each is now, by id. */
  moved?: ReadonlyMap<string, Moved> | undefined;
}

/** The suggestion is null unless it would still replace what it was written for. */
export type Moved = Pick<Claim, 'path' | 'startLine' | 'endLine' | 'suggestion'> | Refusal;

export const wantsInline = (finding: Finding): boolean =>
  stands(finding) && finding.severity !== 'nit' && finding.placement !== 'withheld';

/** Decides where each finding is shown, in rank order. None is dropped or moved to a near line. */
export function place(findings: readonly Finding[], surface: Surface, failOn: FailOn): Finding[] {
  const inline: Finding[] = [];
  const threaded = findings.filter((finding) => surface.threads.has(finding.id) && stands(finding));
  return findings.toSorted(byRank).map((finding): Finding => {
    const threadUrl = surface.threads.get(finding.id) ?? null;
    const plain = { ...finding, refusal: null, anchor: null, threadUrl };
    if (finding.placement === 'withheld') return plain;
    if (threadUrl !== null) return { ...plain, placement: 'already-posted' };
    if (!wantsInline(finding)) return { ...plain, placement: 'summary' };

    const refuse = (refusal: Refusal): Finding => ({ ...plain, placement: 'summary', refusal });
    const { refusal, carried } = finding;
    if (surface.closed) return refuse(refusal ?? 'head-moved');
    const moved = surface.moved?.get(finding.id);
    if (typeof moved === 'string') return refuse(moved);
    const now = { ...finding, ...moved };
    const anchor = anchorOf(now, surface.hunksOf(now.path));
    if (typeof anchor === 'string') return refuse(anchor);

    if (refusal === 'already-read' && !blocks(finding, failOn)) return refuse(refusal);
    // Otherwise each re-run would post 25 more, or repeat what GitHub has already refused.
    if (carried && (refusal === 'over-limit' || refusal === 'rejected-by-github')) {
      return refuse(refusal);
    }
    if (inline.length >= LIMITS.inlineComments) return refuse('over-limit');
    const repeats = (other: Finding) =>
      other.severity === finding.severity &&
      samePlace(other, finding) &&
      saysTheSame(other, finding);
    if (inline.some(repeats) || threaded.some(repeats)) return refuse('same-comment');
    inline.push(finding);
    return { ...plain, placement: 'inline', anchor };
  });
}

function anchorOf(
  finding: Finding,
  hunks: readonly Hunk[] | null | undefined,
): NonNullable<Finding['anchor']> | Refusal {
  const { side, tracking } = finding;
  const span = spanOf(finding);
  // Only a file that exists can be misquoted.
  const misquoted = tracking.quote === 'not-found' && tracking.fileHash === UNCHANGED;
  if (span && hunks === undefined && !misquoted) return 'file-not-in-diff';
  if (tracking.gone || ['not-found', 'ambiguous'].includes(tracking.quote)) {
    return 'quote-not-found';
  }
  if (!span) return 'whole-file';
  if (!hunks || hunks.length === 0) return 'no-patch';

  const shared = (hunk: Hunk) => overlap(span, spanOfHunk(hunk, side));
  const hunk = hunks.reduce((best, next) => (shared(next) > shared(best) ? next : best));
  if (shared(hunk) === 0) return 'outside-diff';

  const bounds = spanOfHunk(hunk, side);
  const lines = {
    startLine: Math.max(span.startLine, bounds.startLine),
    endLine: Math.min(span.endLine, bounds.endLine),
  };
  if (side === 'base') {
    // GitHub shows lines that are all context on the right.
    const kept = spanAtHead([hunk], lines);
    return { ...(kept ?? lines), side: kept ? 'head' : 'base', suggests: false };
  }
  const whole = lines.startLine === span.startLine && lines.endLine === span.endLine;
  return { ...lines, side, suggests: whole && finding.suggestion !== null && !tracking.byHand };
}
