import type { Finding } from '../domain/finding.js';
import { digest } from '../util/hash.js';
import { overlap, spanOf } from './code.js';
import { isTiedToCode } from './follow.js';
import { identityOf } from './gather.js';
import { groupDuplicates } from './merge.js';

/** Says which known finding each newcomer repeats. No finding is paired twice. */
export function pair(
  known: readonly Finding[],
  newcomers: readonly Finding[],
): Map<Finding, Finding> {
  const pairs = new Map<Finding, Finding>();
  // A dismissal was about the code as it stood. What replaces that code is judged afresh.
  const free = new Set(known.filter((f) => !(f.dismissed && f.tracking.gone && isTiedToCode(f))));
  const unpaired = () => newcomers.filter((finding) => !pairs.has(finding));
  const join = (newcomer: Finding, partner: Finding | undefined) => {
    if (!partner) return;
    free.delete(partner);
    pairs.set(newcomer, partner);
  };
  const pairBy = (keyOf: (finding: Finding) => string, partners: Iterable<Finding>) => {
    const waiting = new Map<string, Finding[]>();
    for (const partner of [...partners].reverse()) {
      const key = partner.origin + keyOf(partner);
      const list = waiting.get(key);
      if (list) list.push(partner);
      else waiting.set(key, [partner]);
    }
    for (const finding of unpaired()) {
      join(finding, waiting.get(finding.origin + keyOf(finding))?.pop());
    }
  };

  // Two runs that both started from one memory know the same finding by the same id.
  pairBy(
    ({ carried, id }) => (carried ? id : ''),
    known.filter(({ carried }) => carried),
  );
  pairBy((finding) => `${identityOf(finding)}:${finding.startLine ?? 0}`, free);
  // Elsewhere in the file, the same words are about code that nobody has dismissed.
  const undismissed = () => [...free].filter(({ dismissed }) => dismissed === null);
  pairBy(identityOf, undismissed());

  const fromModels = (findings: Iterable<Finding>, seat: string) =>
    [...findings]
      .filter(({ origin }) => origin === 'model')
      .map((finding) => ({ ...finding, seat, finding }));
  for (const group of groupDuplicates([
    ...fromModels(free, 'known'),
    ...fromModels(unpaired(), 'new'),
  ])) {
    const [newcomer, partner] = ['new', 'known'].map(
      (side) => group.find(({ seat }) => seat === side)?.finding,
    );
    if (newcomer && partner && mayCover(partner, newcomer)) join(newcomer, partner);
  }

  // The lines were rewritten, and the same thing is said of them again.
  pairBy(
    ({ path, side, title }) => digest(path, side, title),
    undismissed().filter(({ tracking }) => tracking.gone),
  );
  return pairs;
}

/** What was dismissed or ruled out must not take in the same complaint about new code nearby. */
function mayCover(known: Finding, newcomer: Finding): boolean {
  const counts = !known.dismissed && (known.ruling === 'admit' || known.ruling === 'unruled');
  if (counts || known.tracking.gone) return true;
  if (known.tracking.fileHash === newcomer.tracking.fileHash) return true;
  const [was, is] = [spanOf(known), spanOf(newcomer)];
  return was && is ? overlap(was, is) > 0 : was === is;
}
