import type { Hunk } from '../domain/change.js';
import type { Finding, Refusal } from '../domain/finding.js';
import { LIMITS } from '../domain/limits.js';
import { byRank, stands } from './standing.js';
import { overlap, spanOf, spanOfHunk, type Span } from './code.js';
import { UNCHANGED } from './view.js';

export interface Surface {
  /** A file's hunks; null when it has no patch, undefined when it is not in the diff. */
  hunksOf: (path: string) => readonly Hunk[] | null | undefined;
  /** The address of each finding's thread, by id. */
  threads: ReadonlyMap<string, string>;
  /** Set when no inline comment may be sent at all. */
  refuseAll: 'head-moved' | 'rejected-by-github' | null;
}

export const wantsInline = (finding: Finding): boolean =>
  stands(finding) && finding.severity !== 'nit' && finding.placement !== 'withheld';

/** Decides where each finding is shown, in rank order. None is dropped or moved to a near line. */
export function place(findings: readonly Finding[], surface: Surface): Finding[] {
  let room: number = LIMITS.inlineComments;
  return findings.toSorted(byRank).map((finding): Finding => {
    const threadUrl = surface.threads.get(finding.id) ?? null;
    const plain = { ...finding, refusal: null, anchor: null, threadUrl };
    if (finding.placement === 'withheld') return plain;
    if (threadUrl !== null) return { ...plain, placement: 'already-posted' };
    if (!wantsInline(finding)) return { ...plain, placement: 'summary' };

    const refuse = (refusal: Refusal): Finding => ({ ...plain, placement: 'summary', refusal });
    // GitHub's patch is then of another commit, and says nothing about this finding.
    if (surface.refuseAll === 'head-moved') return refuse('head-moved');
    const anchor = anchorOf(finding, surface.hunksOf(finding.path));
    if (typeof anchor === 'string') return refuse(anchor);
    if (surface.refuseAll) return refuse(surface.refuseAll);
    // Otherwise each re-run would post 25 more, or repeat what GitHub has already refused.
    if (finding.carried && isLasting(finding.refusal)) return refuse(finding.refusal);
    if (room-- <= 0) return refuse('over-limit');
    return { ...plain, placement: 'inline', anchor };
  });
}

const isLasting = (refusal: Refusal | null) =>
  refusal === 'over-limit' || refusal === 'rejected-by-github';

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
    const kept = unchangedAtHead(hunk, lines);
    return { ...(kept ?? lines), side: kept ? 'head' : 'base', suggests: false };
  }
  const whole = lines.startLine === span.startLine && lines.endLine === span.endLine;
  return { ...lines, side, suggests: whole && finding.suggestion !== null };
}

/** The head's numbers for base lines that are all context, which GitHub shows on the right. */
function unchangedAtHead(hunk: Hunk, { startLine, endLine }: Span): Span | null {
  let [base, head] = [hunk.baseStart, hunk.headStart];
  const numbers: number[] = [];
  for (const line of hunk.lines) {
    if (!line.startsWith('+')) {
      if (base >= startLine && base <= endLine) {
        if (line.startsWith('-')) return null;
        numbers.push(head);
      }
      base++;
    }
    if (!line.startsWith('-')) head++;
  }
  const [first, last] = [numbers[0], numbers.at(-1)];
  return first === undefined || last === undefined ? null : { startLine: first, endLine: last };
}
