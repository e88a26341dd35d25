import type { Claim, Finding, Tracking } from '../domain/finding.js';
import { digest } from '../util/hash.js';
import { fingerprintOf, overlap, spanOf, type Code, type Span } from './code.js';
import { fit } from './suggestion.js';
import type { ChangeView } from './view.js';

export interface SeatClaims {
  seat: string;
  origin: 'model' | 'tool';
  claims: readonly Claim[];
}

/** One finding for each claim of one answer on the revision `at`. */
export async function gather(
  { seat, origin, claims }: SeatClaims,
  view: ChangeView,
  at: string,
): Promise<Finding[]> {
  const ids = new Ids();
  const findings: Finding[] = [];
  for (const [index, claim] of claims.entries()) {
    const located = await locate(claim, origin, view, at);
    const { severity, title, body, side, path } = located;
    findings.push({
      id: ids.mint(located),
      ...located,
      claimed: severity,
      alsoSaid: [],
      origin,
      foundBy: [seat],
      ruling: origin === 'tool' ? 'admit' : 'unruled',
      rulingReason: '',
      cause: null,
      basis: { at, key: '', looked: null },
      lapsed: false,
      dismissed: null,
      refusal: null,
      ...UNSHOWN,
      sources: [{ seat, index, severity, title, body }],
      agreement: 1,
      carried: false,
      excerpt: await view.excerpt(side, path, spanOf(located)),
    });
  }
  return findings;
}

/** The shown part of a finding, before a run has worked it out. */
export const UNSHOWN = {
  sources: [],
  evidence: [],
  placement: 'summary',
  anchor: null,
  threadUrl: null,
  excerpt: [],
} satisfies Partial<Finding>;

type Located = Claim & { tracking: Tracking };

/** Ids follow from content, so a run that has lost its memory still finds its old threads. */
export class Ids {
  private readonly taken: Set<string>;
  private readonly tries = new Map<string, number>();

  constructor(known: readonly Finding[] = []) {
    this.taken = new Set(known.map(({ id }) => id));
  }

  /** Keeps a finding's id unless another finding has it. */
  keep(finding: Finding): string {
    if (this.taken.has(finding.id)) return this.mint(finding);
    this.taken.add(finding.id);
    return finding.id;
  }

  mint({ path, side, title, tracking }: Located): string {
    const identity = digest(path, side, title, tracking.fingerprint ?? '');
    for (let attempt = this.tries.get(identity) ?? 0; ; attempt++) {
      const id = digest(identity, String(attempt)).slice(0, 8);
      if (this.taken.has(id)) continue;
      this.tries.set(identity, attempt + 1);
      this.taken.add(id);
      return id;
    }
  }
}

/** Checks a claim's place against the code. The quote is trusted over the line numbers. */
async function locate(
  claim: Claim,
  origin: 'model' | 'tool',
  view: ChangeView,
  at: string,
): Promise<Located> {
  const path =
    (await realPath(claim.path, view)) ??
    (await realPath(view.unmask(claim.path), view)) ??
    claim.path;
  const code = await view.code(claim.side, path);
  const given = spanOf(claim);

  // A tool counts lines correctly, and its quote may be masked.
  const quotes =
    origin === 'tool' ? [] : [claim.quote, view.unmask(claim.quote)].flatMap(readingsOf);
  const found = code && firstFound(quotes, code, given);
  const place = found && given ? choose(found.spans, given, found.fingerprint, code) : given;
  const [quote, fingerprint]: [Tracking['quote'], string | null] = found
    ? [given && !place ? 'ambiguous' : 'found', found.fingerprint]
    : [
        quotes.length > 0 ? 'not-found' : 'none',
        code && given && fingerprintOf(code.textOf(given)),
      ];

  // The suggestion was written for as many lines as the reviewer counted.
  const resized = place && given && size(place) !== size(given);
  const { suggestion, byHand } = fit(
    resized ? null : claim.suggestion,
    view.unmask(claim.quote),
    code,
    place ?? given,
  );
  const [basePath, fileHash] = [view.basePath(path), await view.fileHash(path)];
  return {
    ...claim,
    ...place,
    path,
    suggestion,
    tracking: { at, quote, fingerprint, basePath, fileHash, ...(byHand && { byHand }) },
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
async function realPath(given: string, view: ChangeView): Promise<string | null> {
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
  return null;
}
