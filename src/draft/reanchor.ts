import type { Finding, Refusal } from '../domain/finding.js';
import type { GitHub, PullRequest } from '../domain/github.js';
import type { RunRecord } from '../domain/record.js';
import { spanOf } from '../findings/code.js';
import { follow, isTiedToCode } from '../findings/follow.js';
import { ChangeView } from '../findings/view.js';
import type { Host } from '../pipeline/job.js';
import { DEFAULT_MANIFEST, manifestAt } from '../pipeline/manifest.js';
import { openPull } from '../pipeline/pull-request.js';

/** Where a finding's code is now. `intact`: a suggestion would replace what it was written for. */
export type Whereabouts =
  | { place: Pick<Finding, 'path' | 'startLine' | 'endLine'>; intact: boolean }
  | { refusal: Refusal };

export interface Reanchored {
  head: string;
  mergeBase: string;
  baseAhead: number | null;
  findings: ReadonlyMap<string, Whereabouts>;
}

/** Fetches the change as it is now, and looks for each finding's quoted code in it. */
export async function reanchor(
  record: RunRecord,
  { github, pull, checkout }: { github: GitHub; pull: PullRequest; checkout: string | null },
  host: Host,
): Promise<Reanchored> {
  // No reviewer runs, so the base's manifest has no say, and a broken one cannot be in the way.
  const manifest = () => manifestAt(DEFAULT_MANIFEST, '', () => Promise.resolve(null), null);
  const { range } = await openPull(
    { github, pull, head: pull.head, statusContext: 'rollcall', checkout, manifest },
    host,
  );
  const ignored = new Set(record.absent.filter((a) => a.reason === 'ignored').map((a) => a.path));
  const view = new ChangeView(await range.files((path) => ignored.has(path)), range.trees);
  const findings = new Map<string, Whereabouts>();
  for (const finding of record.findings) {
    if (spanOf(finding)) findings.set(finding.id, await whereabouts(finding, view));
  }
  return { head: range.head, mergeBase: range.mergeBase, baseAhead: range.baseAhead, findings };
}

async function whereabouts(finding: Finding, view: ChangeView): Promise<Whereabouts> {
  const { quote, fingerprint } = finding.tracking;
  if (quote === 'not-found' || quote === 'ambiguous') return { refusal: 'quote-not-found' };
  if (!isTiedToCode(finding) || fingerprint === null) return { refusal: 'head-moved' };
  const now = await follow(finding, view);
  if (now.tracking.gone) return { refusal: 'quote-not-found' };

  // Of several copies the nearest may be the wrong one; only the same neighbours settle that.
  const copies = (await view.code(now.side, now.path))?.find(fingerprint).length ?? 0;
  if (copies > 1 && textOf(now.excerpt) !== textOf(finding.excerpt)) {
    return { refusal: 'head-moved' };
  }
  const { path, startLine, endLine } = now;
  const before = ownText(finding);
  return {
    place: { path, startLine, endLine },
    intact: before !== null && before === ownText(now),
  };
}

const textOf = (lines: Finding['excerpt']) => lines.map(({ text }) => text).join('\n');

/** The finding's own lines; null if its excerpt does not hold them all. */
function ownText({ excerpt, startLine, endLine }: Finding): string | null {
  const own = excerpt.filter(({ line }) => line >= (startLine ?? 0) && line <= (endLine ?? 0));
  return own.at(-1)?.line === endLine ? textOf(own) : null;
}
