import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import type { Moved } from '../findings/anchor.js';
import { spanOf, touches, type Span } from '../findings/code.js';
import { ChangeView } from '../findings/view.js';
import { isTiedToCode, pathNow, sameLines } from '../memory/follow.js';
import { revisionName, Revisions, type Since } from '../memory/owed.js';
import { fetchPull, type PullSource } from '../run/open.js';

export interface Reanchored {
  head: string;
  mergeBase: string;
  baseAhead: number | null;
  findings: ReadonlyMap<string, Moved>;
}

/** Fetches the change as it is now, and traces each finding's own lines into it. */
export async function reanchor(
  record: RunRecord,
  source: PullSource,
  lent: Parameters<typeof fetchPull>[1],
): Promise<Reanchored> {
  const { range } = await fetchPull(source, lent);
  const ignored = new Set(record.absent.filter((a) => a.reason === 'ignored').map((a) => a.path));
  const isIgnored = (path: string) => ignored.has(path);
  const change = new ChangeView(await range.files(isIgnored), range.trees);
  const revisions = new Revisions(revisionName(await range.revision()), range, change, isIgnored);
  const { head, mergeBase } = record.provenance;
  const since = await revisions.since(revisionName({ head, mergeBase, uncommitted: null }));

  const findings = new Map<string, Moved>();
  for (const finding of record.findings.filter(spanOf)) {
    findings.set(finding.id, await whereIs(finding, change, since));
  }
  return { head: range.head, mergeBase: range.mergeBase, baseAhead: range.baseAhead, findings };
}

/** A comment never lands on a copy of its code that was there all along. */
async function whereIs(finding: Finding, change: ChangeView, since: Since | null): Promise<Moved> {
  const { side, tracking, suggestion } = finding;
  const { quote, fingerprint } = tracking;
  if (quote === 'not-found' || quote === 'ambiguous') return 'quote-not-found';
  if (!isTiedToCode(finding) || fingerprint === null) return 'head-moved';
  const path = await pathNow(finding, change, since);
  const code = await change.code(side, path);
  const copies = code?.find(fingerprint) ?? [];
  if (!code || copies.length === 0) return 'quote-not-found';

  const only = (fits: (span: Span) => boolean) => {
    const [one, another] = copies.filter(fits);
    return another ? undefined : one;
  };
  const surroundings = (lines: Finding['excerpt']) => lines.map(({ text }) => text).join('\n');
  let place;
  if (side === 'head' && since) {
    const added = since.lines.changedLines('head', path);
    place = (await sameLines(finding, path, change, since)) ?? only((span) => touches(span, added));
    if (!place) return 'quote-not-found';
  } else {
    // With no earlier tree to trace it through, only the same neighbours tell it from a copy.
    const changed = change.changedLines(side, path);
    place = only((span) => side === 'head' || touches(span, changed));
    const around = place ? await change.excerpt(side, path, place) : [];
    if (!place || surroundings(around) !== surroundings(finding.excerpt)) return 'head-moved';
  }
  const { startLine, endLine } = place;
  const was = finding.excerpt.filter(
    ({ line }) => line >= (finding.startLine ?? 0) && line <= (finding.endLine ?? 0),
  );
  const intact =
    surroundings(was) === code.textOf(place).replaceAll('\r', '') &&
    (tracking.byHand ?? code.isPlain(place));
  return { path, startLine, endLine, suggestion: intact ? suggestion : null };
}
