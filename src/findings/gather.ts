import type { Claim, Finding } from '../domain/finding.js';
import { digest } from '../util/hash.js';
import { graver } from './standing.js';
import { spanOf } from './code.js';
import { locate, type Located } from './locate.js';
import { groupDuplicates } from './merge.js';
import type { ChangeView } from './view.js';

export interface SeatClaims {
  seat: string;
  origin: 'model' | 'tool';
  claims: readonly Claim[];
}

type Given = Located & { seat: string; index: number; origin: 'model' | 'tool' };

/** Turns what the seats said into findings. Each claim ends in exactly one finding's sources. */
export async function gather(answers: readonly SeatClaims[], view: ChangeView): Promise<Finding[]> {
  const given: Given[] = [];
  for (const { seat, origin, claims } of answers) {
    for (const [index, claim] of claims.entries()) {
      given.push({ ...(await locate(claim, origin, view)), seat, index, origin });
    }
  }
  const ids = new Ids();
  const findings: Finding[] = [];
  for (const group of groupDuplicates(given)) findings.push(await merge(group, ids, view));
  return findings;
}

async function merge(group: Given[], ids: Ids, view: ChangeView): Promise<Finding> {
  const lead = group.reduce((best, next) => (speaksBetter(next, best) ? next : best));
  const { path, startLine, endLine, side, quote, severity, category, title, body } = lead;
  const foundBy = [...new Set(group.map(({ seat }) => seat))];
  return {
    id: ids.mint(lead),
    ...{ path, startLine, endLine, side, quote, category, title, body },
    severity: group.reduce((gravest, next) => graver(gravest, next.severity), severity),
    suggestion: lead.suggestion,
    witness: lead.witness,
    reference: lead.reference,
    origin: lead.origin,
    sources: group.map((source) => ({
      seat: source.seat,
      index: source.index,
      severity: source.severity,
      title: source.title,
      body: source.body,
    })),
    foundBy,
    agreement: foundBy.length,
    carried: false,
    evidence: [],
    ruling: lead.origin === 'tool' ? 'admit' : 'unruled',
    rulingReason: '',
    dismissed: null,
    placement: 'summary',
    refusal: null,
    anchor: null,
    threadUrl: null,
    excerpt: await view.excerpt(side, path, spanOf(lead)),
    tracking: lead.tracking,
  };
}

/**
 * The words shown are the gravest source's, among those whose place could be confirmed; then the
 * fullest one's, which is the least likely to leave out something that another says.
 */
function speaksBetter(next: Given, best: Given): boolean {
  const placed = ({ tracking }: Given) => ['found', 'none'].includes(tracking.quote);
  if (placed(next) !== placed(best)) return placed(next);
  if (next.severity !== best.severity)
    return graver(best.severity, next.severity) === next.severity;
  const quoted = ({ tracking }: Given) => tracking.quote === 'found';
  return quoted(next) === quoted(best) ? next.body.length > best.body.length : quoted(next);
}

/** What makes two findings the same one, wherever their lines have moved. */
export const identityOf = ({ path, side, title, tracking }: Located): string =>
  digest(path, side, title, tracking.fingerprint ?? '');

/** Ids follow from content, so a run that has lost its memory still finds its old threads. */
export class Ids {
  private readonly taken = new Set<string>();
  private readonly tries = new Map<string, number>();

  /** Keeps a finding's id unless another finding has it. */
  keep(finding: Finding): string {
    if (this.taken.has(finding.id)) return this.mint(finding);
    this.taken.add(finding.id);
    return finding.id;
  }

  mint(finding: Located): string {
    const identity = identityOf(finding);
    for (let attempt = this.tries.get(identity) ?? 0; ; attempt++) {
      const id = digest(identity, String(attempt)).slice(0, 8);
      if (this.taken.has(id)) continue;
      this.tries.set(identity, attempt + 1);
      this.taken.add(id);
      return id;
    }
  }
}
