// Who answered and what was read, worked out once for every format.

import type { Finding } from '../domain/finding.js';
import type { Absent, RunRecord } from '../domain/record.js';
import { reviewerOf, VALIDATOR, type Seat } from '../domain/seat.js';
import { stands } from '../findings/standing.js';
import { clip } from '../util/text.js';
import { groupBy, groupOf } from './groups.js';
import { fallbackText, olderText } from './seat-text.js';
import { ABSENT_WORDS, countOf, listOf, numberText, sentence, severityCounts } from './words.js';

export interface Row {
  reviewer: string;
  optional: boolean;
  answered: number;
  seats: number;
  /** "1 amber", "ran and reported nothing", "unknown". */
  findings: string;
}

export const silentSeats = ({ seats }: RunRecord): Seat[] =>
  seats.filter(({ outcome }) => outcome === 'could-not-answer');

/** "1 unverified, 2 leads, 1 rejected": the findings that do not stand. */
export function otherCounts(findings: readonly Finding[]): string {
  const groups = groupBy(findings, groupOf);
  return (
    [
      ['unruled', 'unverified', 'unverified'],
      ['lead', 'lead', 'leads'],
      ['fixed', 'fixed', 'fixed'],
      ['dismissed', 'dismissed', 'dismissed'],
      ['withdrawn', 'withdrawn', 'withdrawn'],
      ['reject', 'rejected', 'rejected'],
    ] as const
  )
    .flatMap(([key, one, many]) => {
      const count = groups.get(key)?.length;
      return count === undefined ? [] : countOf(count, one, many);
    })
    .join(', ');
}

const sum = (seats: readonly Seat[], field: 'findings' | 'older') =>
  seats.reduce((total, seat) => total + seat[field], 0);

function findingsText(seats: readonly Seat[], answered: number, found: readonly Finding[]): string {
  const given = sum(seats, 'findings');
  const counts =
    [severityCounts(found.filter(stands)), otherCounts(found)].filter(Boolean).join(', ') ||
    (given > 0 ? `${numberText(given)} reported` : '');
  const older = sum(seats, 'older');
  const suffix = older > 0 ? `; ${olderText(older)}` : '';
  if (answered > 0 && answered === seats.length) {
    return (counts || 'ran and reported nothing') + suffix;
  }
  if (counts !== '') return `${counts}; the rest unknown${suffix}`;
  return answered > 0 ? `${answered} ran and reported nothing; the rest unknown` : 'unknown';
}

function rulingsText({ findings }: RunRecord, whole: boolean): string {
  const judged = findings.filter(({ origin }) => origin === 'model');
  const ruled = judged.filter(({ ruling }) => ruling !== 'unruled').length;
  if (!whole && ruled === 0) return 'unknown';
  return `ruled on ${numberText(ruled)}${ruled < judged.length ? ` of ${numberText(judged.length)}` : ''}`;
}

/** One row for each reviewer that applies, then the validator's. */
export function rollCall(record: RunRecord): Row[] {
  const rules = new Map(record.rules.reviewers.map((rule) => [rule.name, rule]));
  const seatsOf = groupBy(record.seats, (seat) => seat.reviewer);
  const found = groupBy(
    record.findings.flatMap((finding) =>
      [...new Set(finding.foundBy.map(reviewerOf))].map((reviewer) => ({ reviewer, finding })),
    ),
    ({ reviewer }) => reviewer,
  );
  return [...new Set([...rules.keys(), ...seatsOf.keys()])].flatMap((reviewer) => {
    const all = seatsOf.get(reviewer) ?? [];
    const seats = all.filter(({ outcome }) => outcome !== 'not-applicable');
    if (seats.length === 0 && all.length > 0) return [];
    const answered = seats.filter(({ outcome }) => outcome === 'answered').length;
    const findings = (found.get(reviewer) ?? []).map(({ finding }) => finding);
    return {
      reviewer,
      optional: rules.get(reviewer)?.required === false,
      answered,
      // In one shard's record a reviewer may have no seat, and still owes its quorum.
      seats: seats.length || (rules.get(reviewer)?.quorum ?? 1),
      findings:
        reviewer === VALIDATOR
          ? rulingsText(record, answered === seats.length)
          : findingsText(seats, answered, findings),
    };
  });
}

/** What the table has no room for: fallbacks, reuse, and who does not apply. A sentence each. */
export function rollCallRemarks({ seats }: RunRecord): string[] {
  const ids = (some: readonly Seat[]) => listOf(some, 30, ({ id }) => `\`${id}\``);
  const answered = seats.filter(({ outcome }) => outcome === 'answered');
  const reused = answered.filter((seat) => seat.reused);
  const partly = answered.filter((seat) => !seat.reused && seat.asked.length < seat.files.length);
  const caveatOf = ({ reviewer, detail }: Seat) =>
    reviewer === VALIDATOR ? '' : clip(detail, 200);
  const leftOut = seats.filter(({ outcome }) => outcome === 'not-applicable');
  const whyLeftOut = [...groupBy(leftOut, ({ detail }) => detail)].map(([why, some]) => {
    const names = [...new Set(some.map(({ reviewer }) => reviewer))].join(', ');
    return why === '' ? names : `${names} (${clip(why, 200).replace(/\.$/, '')})`;
  });
  return [
    ...[...groupBy(answered, fallbackText)].map(([text, some]) => text && `${ids(some)} ${text}`),
    ...[...groupBy(answered, caveatOf)].map(
      ([text, some]) => text && `${ids(some)} answered ${text}`,
    ),
    reused.length > 0 && `Reused from an earlier run: ${ids(reused)}`,
    partly.length > 0 && `Asked only about files that it had not answered on: ${ids(partly)}`,
    leftOut.length > 0 && `Not applicable: ${whyLeftOut.join('; ')}`,
  ].flatMap((remark) => (remark ? sentence(remark) : []));
}

/** The files that some seat has answered on. */
export function filesRead(seats: readonly Seat[]): Set<string> {
  const read = new Set<string>();
  for (const seat of seats) {
    if (seat.outcome === 'not-applicable' || seat.reviewer === VALIDATOR) continue;
    const unread = new Set(seat.unread);
    if (seat.outcome === 'could-not-answer' && unread.size === 0) continue;
    for (const path of seat.files) if (!unread.has(path)) read.add(path);
  }
  return read;
}

/** The files that somebody should have read and nobody did. */
export function unreadFiles({ seats, absent }: RunRecord): string[] {
  const read = filesRead(seats);
  const unread = new Set(
    absent.filter(({ reason }) => reason === 'too-large').map(({ path }) => path),
  );
  for (const seat of seats) {
    if (seat.reviewer === VALIDATOR) continue;
    for (const path of seat.unread) if (!read.has(path)) unread.add(path);
  }
  return [...unread];
}

/** What the owner did not choose comes first, so that a shortened list keeps it. */
export const absentInOrder = ({ absent }: RunRecord): Absent[] =>
  Object.keys(ABSENT_WORDS).flatMap((key) => absent.filter(({ reason }) => reason === key));
