import type { Claim } from '../domain/finding.js';
import { sha256 } from '../util/hash.js';
import { compareClaims } from './similarity/claims.js';
import { cluster } from './similarity/cluster.js';

export type Mergeable = Pick<
  Claim,
  'path' | 'side' | 'startLine' | 'endLine' | 'title' | 'body' | 'quote'
> & { seat: string; origin: 'model' | 'tool' };

/** Reviewers often point at a statement and at the line before or after it. */
const NEAR_LINES = 3;

/** Comparing is quadratic in time and memory, so a larger crowd is compared in parts. */
const CROWD = 4096;

/** A finding and its exact duplicates. A whole-file one stands on line 0. */
interface Unit extends Pick<Claim, 'title' | 'body' | 'quote'> {
  key: string;
  start: number;
  end: number;
  seats: Set<string>;
  indices: number[];
}

/** Groups the findings that make one claim about one place. Groups and members keep input order. */
export function groupDuplicates<T extends Mergeable>(items: readonly T[]): T[][] {
  const groups: Unit[][] = [];
  const byFile = new Map<string, Unit[]>();
  for (const { first, unit } of unitsOf(items)) {
    // A tool's messages are templates: similar words say nothing about the claim.
    if (first.origin === 'tool') groups.push([unit]);
    else append(byFile, `${first.side} ${unit.start === 0 ? 'file' : 'lines'} ${first.path}`, unit);
  }
  for (const units of byFile.values()) {
    for (const crowd of crowdsOf(units)) groups.push(...groupCrowd(crowd));
  }

  const groupAt = new Array<Unit[] | undefined>(items.length);
  for (const group of groups) {
    for (const unit of group) for (const index of unit.indices) groupAt[index] = group;
  }
  const members = new Map<Unit[] | undefined, T[]>();
  items.forEach((item, index) => {
    append(members, groupAt[index], item);
  });
  return [...members.values()];
}

function unitsOf(items: readonly Mergeable[]): Iterable<{ first: Mergeable; unit: Unit }> {
  const units = new Map<string, { first: Mergeable; unit: Unit }>();
  items.forEach((item, index) => {
    const { origin, path, side, title, body, quote, seat } = item;
    const start = item.startLine ?? item.endLine ?? 0;
    const end = item.endLine ?? start;
    const place = `${origin} ${side} ${start} ${end} ${path.length} ${path}`;
    const key = `${place} ${wordsKey(title)}\n${wordsKey(body)}`;
    const known = units.get(key)?.unit;
    if (known) {
      known.seats.add(seat);
      known.indices.push(index);
      // The choice among quotes must not depend on which seat answered first.
      if (quote > known.quote) known.quote = quote;
    } else {
      const seats = new Set([seat]);
      const unit = { key, start, end, title, body, quote, seats, indices: [index] };
      units.set(key, { first: item, unit });
    }
  });
  return units.values();
}

function wordsKey(text: string): string {
  const words = text.trim().replace(/\s+/g, ' ');
  // A Map compares very long keys of one length one by one.
  return words.length > 4096 ? sha256(words) : words;
}

/** Splits one file's findings wherever none before is near any after. */
function crowdsOf(units: readonly Unit[]): Unit[][] {
  const crowds: Unit[][] = [];
  let crowd: Unit[] = [];
  let reach = -Infinity;
  for (const unit of units.toSorted((a, b) => a.start - b.start || (a.key < b.key ? -1 : 1))) {
    if (unit.start > reach || crowd.length === CROWD) crowds.push((crowd = []));
    crowd.push(unit);
    reach = Math.max(reach, unit.end + NEAR_LINES);
  }
  return crowds;
}

function groupCrowd(crowd: Unit[]): Unit[][] {
  return crowd.length === 1 ? [crowd] : cluster(crowd, compareClaims(crowd, mayMeet));
}

function mayMeet(a: Unit, b: Unit): boolean {
  if (a.start === b.start && a.end === b.end) return true;
  if (Math.max(a.start, b.start) - Math.min(a.end, b.end) > NEAR_LINES) return false;
  // A seat that names two places means two findings, such as one mistake made twice.
  for (const seat of a.seats) if (b.seats.has(seat)) return false;
  return true;
}

function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
