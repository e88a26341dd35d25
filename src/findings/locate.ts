import type { Claim, Tracking } from '../domain/finding.js';
import { fingerprintOf, overlap, spanOf, type Code, type Span } from './code.js';
import type { ChangeView } from './view.js';

export type Located = Claim & { tracking: Tracking };

/** Checks a claim's place against the code. The quote is trusted over the line numbers. */
export async function locate(
  claim: Claim,
  origin: 'model' | 'tool',
  view: ChangeView,
): Promise<Located> {
  const path = await realPath(claim.path, view);
  const code = await view.code(claim.side, path);
  const given = spanOf(claim);
  const tracked = (quote: Tracking['quote'], fingerprint: string | null) => ({
    quote,
    fingerprint,
    basePath: view.basePath(path),
    changeHash: view.hash,
  });

  // A tool counts lines correctly, and its quote may be masked.
  const quotes = origin === 'tool' ? [] : readingsOf(claim.quote);
  const found = code && firstFound(quotes, code, given);
  const place = found && given ? choose(found.spans, given, found.fingerprint, code) : given;
  const tracking = found
    ? tracked(given && !place ? 'ambiguous' : 'found', found.fingerprint)
    : quotes.length > 0
      ? tracked('not-found', null)
      : tracked('none', code && given && fingerprintOf(code.textOf(given)));

  // The suggestion was written for as many lines as the reviewer counted.
  const resized = place && given && size(place) !== size(given);
  return {
    ...claim,
    ...place,
    path,
    suggestion: resized ? null : claim.suggestion,
    tracking: { ...tracking, fileHash: await view.fileHash(path) },
  };
}

const size = ({ startLine, endLine }: Span) => endLine - startLine;

/** Fingerprints of the quote as given, and without the diff marks that models tend to copy. */
function readingsOf(quote: string): string[] {
  const plain = fingerprintOf(quote);
  if (plain === null) return [];
  return [...new Set([plain, fingerprintOf(quote.replace(/^[+-]/gm, '')) ?? plain])];
}

function firstFound(fingerprints: string[], code: Code, given: Span | null) {
  for (const fingerprint of fingerprints) {
    const spans = given && code.isExactly(given, fingerprint) ? [given] : code.find(fingerprint);
    if (spans.length > 0) return { fingerprint, spans };
  }
  return null;
}

/** The lines that the reviewer meant, or null if its quote fits several other places. */
function choose(spans: Span[], given: Span, fingerprint: string, code: Code): Span | null {
  if (spans.some((span) => overlap(span, given) === size(span) + 1)) return given;
  const only = (candidates: Span[]) => (candidates.length === 1 ? candidates[0] : undefined);
  const wholeLines = (span: Span) => code.isExactly(span, fingerprint);
  return (
    only(spans) ??
    only(spans.filter((span) => overlap(span, given) > 0)) ??
    only(spans.filter(wholeLines)) ??
    null
  );
}

/** Reviewers name a file by its old name, with a diff's prefix, or by its path in their copy. */
async function realPath(given: string, view: ChangeView): Promise<string> {
  if (view.file(given) || (await view.code('head', given))) return given;
  const parts = given.split(/[\\/]/);
  const absolute = /^([\\/]|[a-z]:)/i.test(given);
  const droppable = absolute ? Math.min(parts.length - 1, 32) : Number(/^[ab.][\\/]/.test(given));
  for (let dropped = 0; dropped <= droppable; dropped++) {
    const path = parts.slice(dropped).join('/');
    const file = view.file(path) ?? view.renamedFrom(path);
    if (file) return file.path;
    if (await view.code('head', path)) return path;
  }
  return given;
}
