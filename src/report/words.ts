import { SEVERITIES, type Finding, type Refusal, type Witness } from '../domain/finding.js';
import type { Absent, RunRecord } from '../domain/record.js';
import type { Tokens } from '../domain/seat.js';
import { isSetAside } from '../findings/standing.js';
import { clip } from '../util/text.js';

// The words that every report shares. They are plain text, with backticks around what a person
// would type; each format escapes them as it would any other text.

/** Each follows "Not inline:". */
export const REFUSAL_WORDS: Record<Refusal, string> = {
  'whole-file': 'it is about the whole file',
  'file-not-in-diff': 'this pull request does not change that file',
  'outside-diff': 'those lines are outside the diff',
  'quote-not-found': 'the code that it quotes was not found in the file',
  'no-patch': 'GitHub shows no diff for that file',
  'head-moved': 'the pull request has newer commits',
  'over-limit': 'the review has reached its limit of inline comments',
  'already-read': 'it does not block, and those lines were reviewed before',
  'same-comment': 'another comment on those lines says the same',
  'rejected-by-github': 'GitHub rejected the inline comments',
};

/** Each follows a count. */
export const PLACEMENT_WORDS: Record<Finding['placement'], string> = {
  inline: 'inline',
  summary: 'in the summary',
  'already-posted': 'already on this pull request',
  withheld: 'withheld',
};

export const ABSENT_WORDS: Record<Absent['reason'], string> = {
  'too-large': 'too large to show',
  uncovered: "in no reviewer's paths",
  symlink: 'symlink: only its target is shown',
  submodule: 'submodule: only its commit is shown',
  data: 'its long runs of data are not shown',
  lfs: 'in Git LFS: its content is not read',
  binary: 'binary',
  ignored: 'ignored by the manifest',
};

export const WITNESS_WORDS: Record<Witness['kind'], string> = {
  trace: 'Trace',
  'caller-census': 'Callers',
  'adapter-count': 'Implementations',
  'test-reach': 'Test reach',
  'quoted-authority': 'Rule',
};

export const RULING_WORDS: Record<Finding['ruling'], string> = {
  admit: 'Admitted',
  demote: 'Demoted',
  lead: 'Could not be checked',
  reject: 'Rejected',
  fixed: 'Fixed',
  unruled: 'Unverified',
};

/** Why a finding is fixed, unless a ruling says why. */
const CAUSE_WORDS: Record<NonNullable<Finding['cause']>, string | null> = {
  'code-gone': 'its code has gone',
  'not-reported': 'the tool no longer reports it',
  ruled: null,
};

export const numberText = (count: number): string =>
  String(Math.round(count)).replace(/\B(?=(?:\d{3})+$)/g, ',');

/** "1 file", "2 files"; with `many` also "1 finding blocks", "2 findings block". */
export const countOf = (count: number, one: string, many = `${one}s`): string =>
  `${numberText(count)} ${count === 1 ? one : many}`;

export const shortSha = (sha: string): string => sha.slice(0, 7);

/** Ends with a full stop, unless it is empty or has an ending already. */
export function sentence(text: string): string {
  const trimmed = text.trim();
  return trimmed === '' || '.!?…。'.includes(trimmed.slice(-1)) ? trimmed : `${trimmed}.`;
}

/** "a, b and 3 more". Only the items that are shown are written. */
export function listOf<T>(items: readonly T[], most: number, write: (item: T) => string): string {
  const shown = items.slice(0, most).map(write).join(', ');
  return items.length > most ? `${shown} and ${numberText(items.length - most)} more` : shown;
}

export function costText(usd: number | null): string {
  if (usd === null) return 'unknown';
  return usd > 0 && usd < 0.005 ? 'under $0.01' : `$${usd.toFixed(2)}`;
}

export function tokensText({ input, cacheRead, cacheWrite, output }: Tokens): string {
  const cached = cacheRead > 0 ? ` (${numberText(cacheRead)} cached)` : '';
  return `${numberText(input + cacheRead + cacheWrite)} tokens in${cached}, ${numberText(output)} out`;
}

export function durationText(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds >= 60) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export type Place = Pick<Finding, 'path' | 'startLine' | 'endLine'>;

/** "src/a.ts", "src/a.ts:3" or "src/a.ts:3-4". */
export function placeText({ path, startLine, endLine }: Place): string {
  if (startLine === null) return path;
  return `${path}:${startLine}${endLine !== null && endLine > startLine ? `-${endLine}` : ''}`;
}

/** "1 red, 2 nits"; empty for none. */
export function severityCounts(findings: readonly Finding[]): string {
  return SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : countOf(count, severity, severity === 'nit' ? 'nits' : severity);
  }).join(', ');
}

/** Whether comment commands and replies reach its findings. */
export const takesCommands = ({ postedByHand, provenance }: RunRecord): boolean =>
  !postedByHand && provenance.pullRequest !== null;

/** "found by `a#1`, `b#1` (2 agree)". */
export function foundByText({ foundBy, agreement, carried, claimed, severity }: Finding): string {
  const seats = listOf(foundBy, 6, (seat) => `\`${clip(seat, 80)}\``);
  return [
    claimed === severity ? 'found' : `called ${claimed}`,
    seats && `by ${seats}`,
    (carried || seats === '') && 'in an earlier run',
    agreement > 1 && `(${agreement} agree)`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a person or the validator decided about it; empty when it simply stands. */
export function decisionText(finding: Finding): string {
  const { dismissed, ruling, rulingReason, cause, threadUrl } = finding;
  if (dismissed !== null && ruling !== 'fixed') {
    return sentence(`Dismissed by ${dismissed.by}: ${dismissed.reason}`);
  }
  if (finding.lesson && isSetAside(finding)) {
    const done = ruling === 'reject' ? 'Set aside' : 'Lowered';
    return sentence(`${done} by the lesson: ${finding.lesson}`);
  }
  if (ruling === 'admit') return '';
  const word = ruling === 'reject' && threadUrl !== null ? 'Withdrawn' : RULING_WORDS[ruling];
  return sentence(
    [word, CAUSE_WORDS[cause ?? 'ruled'] ?? rulingReason.trim()].filter(Boolean).join(': '),
  );
}

/** Where the verdict came from, a phrase each. No time is among them, so a preview stays exact. */
export function provenanceFacts({ provenance, seats, cost }: RunRecord): string[] {
  const { panel, panelWhy, baseAhead, baseRef, manifest, conventions, requestedBy } = provenance;
  const range = `\`${shortSha(provenance.mergeBase)}..${shortSha(provenance.head)}\``;
  const sitting = seats.filter(({ outcome }) => outcome !== 'not-applicable').length;
  const earlier = cost.pullRequestUsd - (cost.usd ?? 0) >= 0.005;
  return [
    `Panel ${panel}${panelWhy && ` (${panelWhy})`}`,
    countOf(sitting, 'seat'),
    provenance.shard !== null && `shard ${provenance.shard}`,
    provenance.workingTree ? `${range} and uncommitted work` : range,
    baseAhead !== null &&
      baseAhead > 0 &&
      `${baseRef ?? 'the base'} has moved on by ${countOf(baseAhead, 'commit')}`,
    `manifest ${manifest.source}${manifest.extends ? `, extending ${manifest.extends.source}` : ''}`,
    conventions.length > 0 && `conventions ${listOf(conventions, 5, String)}`,
    `cost ${costText(cost.usd)}`,
    earlier && `at least ${costText(cost.pullRequestUsd)} for this pull request`,
    requestedBy !== null && `asked by ${requestedBy}`,
    `Rollcall ${provenance.tool}`,
  ].filter((fact) => fact !== false);
}

/** "acme/widgets#7", or what a local review read. */
export function subjectOf({ provenance }: RunRecord): string {
  const { repository, pullRequest, workingTree, head } = provenance;
  if (repository !== null && pullRequest !== null) return `${repository}#${pullRequest}`;
  return workingTree ? 'Working tree' : `Commit ${shortSha(head)}`;
}
