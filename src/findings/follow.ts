import type { Finding } from '../domain/finding.js';
import { spanOf, type Span } from './code.js';
import type { ChangeView } from './view.js';

/** A finding with no usable quote is tied to its file instead. */
export const isTiedToCode = ({ origin, tracking }: Finding): boolean =>
  origin === 'tool' || tracking.quote === 'found' || tracking.quote === 'ambiguous';

/** Moves an earlier finding to where its code is now, and notes whether that code has gone. */
export async function follow(finding: Finding, view: ChangeView): Promise<Finding> {
  const { side, tracking } = finding;
  const path = await pathNow(finding, view);
  const was = spanOf(finding);
  const code = await view.code(side, path);
  const { fingerprint } = tracking;
  const spans = code && fingerprint !== null ? code.find(fingerprint) : [];

  const removed = view.changedLines('base', path);
  const candidates = side === 'base' ? spans.filter((span) => touches(span, removed)) : spans;
  const sameFile = tracking.fileHash === (await view.fileHash(path));
  const present = isTiedToCode(finding)
    ? candidates.length > 0 || (sameFile && (side === 'base' || fingerprint === null))
    : sameFile;

  const place = was && (nearest(candidates, was) ?? nearest(spans, was) ?? was);
  const resized = was && place && place.endLine - place.startLine !== was.endLine - was.startLine;
  return {
    ...finding,
    ...place,
    path,
    suggestion: resized ? null : finding.suggestion,
    excerpt: present ? await view.excerpt(side, path, place) : [],
    tracking: { ...tracking, basePath: view.basePath(path), gone: !present },
  };
}

function touches({ startLine, endLine }: Span, lines: ReadonlySet<number>): boolean {
  for (let line = startLine; line <= endLine; line++) if (lines.has(line)) return true;
  return false;
}

function nearest(spans: readonly Span[], was: Span): Span | null {
  if (spans.some((span) => span.startLine >= was.startLine && span.endLine <= was.endLine)) {
    return was;
  }
  const distance = (span: Span) => Math.abs(span.startLine - was.startLine);
  return spans.reduce<Span | null>(
    (best, span) => (best === null || distance(span) < distance(best) ? span : best),
    null,
  );
}

async function pathNow({ path, side, tracking }: Finding, view: ChangeView): Promise<string> {
  const { basePath, fingerprint } = tracking;
  const renamed = basePath === null ? undefined : view.renamedFrom(basePath);
  if (renamed) return renamed.path;
  if (await view.code(side, path)) return path;
  if (basePath !== null && (await view.code(side, basePath))) return basePath;

  // Git sees no rename of a file that the pull request itself added, or that changed too much.
  if (side === 'head' && fingerprint !== null) {
    for (const file of view.files) {
      if (file.previousPath === null && file.status !== 'added') continue;
      if (!file.readable) continue;
      if ((await view.code('head', file.path))?.find(fingerprint).length) return file.path;
    }
  }
  return path;
}
