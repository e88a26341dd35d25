// The sentences that open every report. They are plain text and not escaped.

import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { NEVER_STARTED, VALIDATOR } from '../domain/seat.js';
import { awaitsRuling, blocks, mayBlock, stands } from '../findings/standing.js';
import { clip } from '../util/text.js';
import { groupBy, groupOf, isSettled } from './groups.js';
import { filesRead, otherCounts, rollCall, unreadFiles, type Row } from './roll-call.js';
import { countOf, numberText, sentence, severityCounts, shortSha } from './words.js';

/** Each is a sentence, or null when it does not hold. */
export interface Headline {
  blocking: string | null;
  silence: string | null;
  validator: string | null;
  unverified: string | null;
  lapsed: string | null;
  unread: string | null;
  lost: string | null;
  /** That nothing was reviewed, or that no model read the change. */
  scope: string | null;
  /** Only when every seat answered and something was read. */
  attendance: string | null;
}

const total = (rows: readonly Row[], field: 'seats' | 'answered') =>
  rows.reduce((sum, row) => sum + row[field], 0);

function silenceOf(rows: readonly Row[]): string | null {
  const short = rows.filter((row) => row.answered < row.seats);
  if (short.length === 0) return null;
  const seats = total(rows, 'seats');
  const who = short.every((row) => row.answered === 0)
    ? `${short.length} of ${countOf(rows.length, 'reviewer')}`
    : `${seats - total(rows, 'answered')} of ${countOf(seats, 'seat')}`;
  return `${who} could not answer${short.every((row) => row.optional) ? ' (optional)' : ''}.`;
}

function nothingReviewed({ files, seats, absent }: RunRecord): string | null {
  if (files.length === 0) return 'Nothing was reviewed: the change has no files.';
  const read = filesRead(seats);
  const gone = new Set(absent.map(({ path }) => path));
  if (files.every(({ path }) => gone.has(path) && !read.has(path))) {
    return 'Nothing was reviewed: every changed file is ignored, uncovered or absent.';
  }
  return seats.length > 0 && seats.every(({ outcome }) => outcome === 'not-applicable')
    ? 'Nothing was reviewed: no reviewer applies to this change.'
    : null;
}

function noModel({ rules, seats }: RunRecord): string | null {
  const models = new Set(
    rules.reviewers.filter(({ kind }) => kind === 'provider').map(({ name }) => name),
  );
  const theirs = seats.filter(({ reviewer }) => models.has(reviewer));
  if (theirs.some(({ outcome }) => outcome === 'answered')) return null;
  if (filesRead(theirs).size > 0) return 'No model read the whole change.';
  const tried = theirs.some(({ reason }) => reason && !NEVER_STARTED.some((it) => it === reason));
  return tried ? 'No model answered.' : 'No model read the change.';
}

const ifAny = (count: number, one: string, many: string, rest: string) =>
  count > 0 ? `${countOf(count, one, many)} ${rest}` : null;

export function headlineOf(record: RunRecord): Headline {
  const { findings, rules } = record;
  const rows = rollCall(record);
  const reviewers = rows.filter(({ reviewer }) => reviewer !== VALIDATOR);
  const nothing = nothingReviewed(record);
  const blocking = findings.filter((finding) => blocks(finding, rules.failOn)).length;
  const unverified = findings.filter((finding) => mayBlock(finding, rules.failOn)).length;
  const allAnswered = rows.every((row) => row.answered === row.seats);
  return {
    blocking: ifAny(blocking, 'finding blocks', 'findings block', 'the merge.'),
    silence: silenceOf(reviewers),
    validator: rows.some((row) => row.reviewer === VALIDATOR && row.answered < row.seats)
      ? 'The validator could not answer.'
      : null,
    unverified: ifAny(unverified, 'unverified finding', 'unverified findings', 'may block.'),
    lapsed: ifAny(
      findings.filter((finding) => awaitsRuling(finding, rules.failOn)).length,
      'ruling',
      'rulings',
      'must be made again on the new code.',
    ),
    unread: ifAny(unreadFiles(record).length, 'file was', 'files were', 'read by nobody.'),
    lost: ifAny(
      record.lostBlockers,
      'blocking finding',
      'blocking findings',
      'of an earlier run could not be carried over. Fix them, then comment `/review full`.',
    ),
    scope: nothing ?? noModel(record),
    attendance:
      allAnswered && nothing === null && reviewers.length > 0
        ? `${reviewers.length} of ${countOf(reviewers.length, 'reviewer')} answered.`
        : null,
  };
}

/** Why it did not pass, gravest first. Falls back on the record's own reasons. */
export function obstacles(record: RunRecord, headline: Headline): string[] {
  const { blocking, silence, validator, unverified, lapsed, unread, lost } = headline;
  const known = [blocking, silence, validator, unverified, lapsed, unread, lost].filter(
    (it) => it !== null,
  );
  if (known.length > 0 || record.verdict === 'pass') return known;
  return record.reasons.slice(0, 5).map((reason) => sentence(clip(reason, 300)));
}

/** Whether a report may say that there are no findings. */
export const isClean = (record: RunRecord, headline: Headline): boolean =>
  record.verdict === 'pass' &&
  record.findings.length === 0 &&
  headline.attendance !== null &&
  obstacles(record, headline).length === 0;

/** The verdict in words: what stands in its way, who answered, and how much was read. */
export function verdictSentences(record: RunRecord): string[] {
  const headline = headlineOf(record);
  return [
    ...obstacles(record, headline).flatMap((obstacle) =>
      obstacle === headline.silence
        ? [obstacle, 'What they would have found is unknown, not absent.']
        : obstacle,
    ),
    record.verdict === 'incomplete' ? null : headline.attendance,
    isClean(record, headline) ? 'No findings.' : null,
    headline.scope,
  ].filter((text) => text !== null);
}

/** The findings, counted by severity and by ruling. */
export function countSentences(record: RunRecord): string[] {
  const standing = record.findings.filter(stands);
  const others = otherCounts(record.findings.filter(({ placement }) => placement !== 'withheld'));
  return [
    standing.length > 0 && `${countOf(standing.length, 'finding')}: ${severityCounts(standing)}.`,
    others !== '' && `${standing.length > 0 ? 'Also' : 'Listed below:'} ${others}.`,
    ...caveats(record),
  ].filter((text) => text !== false);
}

/** Why the findings that are listed do not add up to the verdict. */
export function caveats({ findings, rules }: RunRecord): string[] {
  const withheld = findings.filter(({ placement }) => placement === 'withheld').length;
  return [
    withheld > 0 &&
      `A person withheld ${countOf(withheld, 'finding')} from this review, which does not change the verdict.`,
    rules.failOn === 'never' && findings.some(stands) && 'Nothing blocks, as `fail-on` is `never`.',
  ].filter((text) => text !== false);
}

/** It is open now, and was not after the last review, even among those that a marker had no room for. */
export const isNew = (finding: Finding, { openBefore }: RunRecord): boolean =>
  openBefore !== undefined &&
  !isSettled(finding) &&
  !(finding.carried && finding.refusal === 'over-limit') &&
  !openBefore.includes(finding.id);

const FATES = ['fixed', 'dismissed', 'withdrawn', 'new', 'still open'] as const;

/** "Since the last review: 2 fixed, 1 new, 1 still open." Nits and leads count only once settled. */
export function changesSince(record: RunRecord): string {
  const { findings, openBefore } = record;
  if (openBefore === undefined) return '';
  const before = new Set(openBefore);
  const fates = groupBy(findings, (finding) => {
    const group = groupOf(finding);
    if (group === 'standing' || group === 'unruled') {
      return isNew(finding, record) ? 'new' : 'still open';
    }
    return before.has(finding.id) && (group === 'reject' ? 'withdrawn' : group);
  });
  const counts = FATES.flatMap((fate) => {
    const count = fates.get(fate)?.length;
    return count === undefined ? [] : `${numberText(count)} ${fate}`;
  });
  return counts.length === 0 ? '' : `Since the last review: ${counts.join(', ')}.`;
}

/** What changes the meaning of the verdict: a person's override, or a head that has moved. */
export function warnings({ override, supersededBy, provenance }: RunRecord): string[] {
  return [
    override !== null &&
      sentence(`Overridden by ${clip(override.by, 100)}: ${clip(override.reason, 500)}`),
    supersededBy !== null &&
      `This review read \`${shortSha(provenance.head)}\`. The head has since moved to \`${shortSha(supersededBy)}\`, and newer commits are unreviewed.`,
  ].filter((text) => text !== false);
}
