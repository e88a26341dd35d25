import type { Branch, Merged } from '../change/merged.js';
import type { Finding } from '../domain/finding.js';
import type { RunRecord, Verdict } from '../domain/record.js';
import { totalCost } from '../eval/output.js';
import { blocks, byRank, stands } from '../findings/standing.js';
import { encodePath, permalink, safeUrl } from '../report/links.js';
import { countOf } from '../report/words.js';
import { gapIn } from '../run/records.js';
import { CouldNotRun } from '../util/errors.js';
import { clip } from '../util/text.js';
import type { Setting } from './replay.js';

/** What came of one change: its review, or why there is none. */
export type Outcome = { record: RunRecord; folder: string } | { problem: string };

export interface Named {
  commit: string;
  title: string;
  pullRequest: number | null;
  date: string;
  url: string | null;
}

/** What a later change did to a finding's lines, going by its message. Strongest first. */
const FATES = ['reverted', 'fixed', 'changed'] as const;
export type Later = Named & { kind: (typeof FATES)[number] };

export interface Found extends Finding {
  blocks: boolean;
  url: string | null;
  later: Later | null;
}

export interface Change extends Named {
  base: string;
  author: string;
  /** Null when it could not be reviewed at all. */
  verdict: Verdict | null;
  /** What its review lacks. */
  gap: string | null;
  panel: string | null;
  costUsd: number | null;
  durationMs: number;
  /** Its full report, under the output folder. */
  report: string | null;
  /** Those that stand, gravest first. */
  findings: Found[];
}

export interface Backtest {
  version: 1;
  repository: string;
  branch: string;
  manifest: string;
  totals: ReturnType<typeof totalsOf>;
  notes: string[];
  /** Newest first. */
  changes: Change[];
}

const REVERT = /^revert\b/i;
const FIX = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regression|repair(?:s|ed)?)\b/i;

export const fateOf = (title: string): Later['kind'] =>
  REVERT.test(title) ? 'reverted' : FIX.test(title) ? 'fixed' : 'changed';

/** The words of `git revert`, and the body and the branch that GitHub's button makes. */
const UNDOES =
  /^(?:This reverts commit ([0-9a-f]{7,64})|(?:Reverts \S*#|Merge pull request #\d+ from [^/\s]+\/revert-(?=\d+-))(\d+))/gm;

export const reverts = ({ message }: Pick<Merged, 'message'>, change: Merged): boolean =>
  [...message.matchAll(UNDOES)].some(([, commit, number]) =>
    commit ? change.commit.startsWith(commit) : Number(number) === change.pullRequest,
  );

function named({ commit, title, pullRequest, date }: Merged, { remote, today }: Setting): Named {
  const page = pullRequest === null ? `commit/${commit}` : `pull/${pullRequest}`;
  const url =
    remote && safeUrl(`${remote.serverUrl ?? ''}/${encodePath(remote.repository ?? '')}/${page}`);
  return { commit, title: clip(today.masker.mask(title), 200), pullRequest, date, url };
}

export async function changeOf(
  merged: Merged,
  outcome: Outcome,
  branch: Branch,
  setting: Setting,
): Promise<Change> {
  const about = { ...named(merged, setting), base: merged.parent, author: merged.author };
  if ('problem' in outcome) {
    const none = { verdict: null, panel: null, costUsd: 0, durationMs: 0, report: null };
    return { ...about, ...none, gap: outcome.problem, findings: [] };
  }
  const { record, folder } = outcome;
  const findings: Found[] = [];
  for (const finding of record.findings.filter(stands).sort(byRank)) {
    findings.push({
      ...finding,
      blocks: blocks(finding, record.rules.failOn),
      url: permalink(finding, record),
      later: await laterOf(finding, merged, branch, setting),
    });
  }
  const { panel, durationMs } = record.provenance;
  return {
    ...{ ...about, verdict: record.verdict, gap: gapIn(record), panel },
    ...{ costUsd: record.cost.usd, durationMs, report: `${folder}/report.html`, findings },
  };
}

async function laterOf(
  { path, side, startLine, endLine, tracking }: Finding,
  merged: Merged,
  branch: Branch,
  setting: Setting,
): Promise<Later | null> {
  const revert = branch.changes.findLast((later) => reverts(later, merged));
  if (revert) return { ...named(revert, setting), kind: 'reverted' };
  if (side === 'base' || startLine === null || tracking.quote === 'not-found') return null;
  const rewriters = await branch
    .rewritersOf(merged, { path, startLine, endLine: endLine ?? startLine })
    .catch((error: unknown) => {
      if (!(error instanceof CouldNotRun)) throw error;
      const note =
        'Git could not follow some findings into later commits. A partial clone lacks the files for that.';
      if (!setting.today.notes.includes(note)) setting.today.notes.push(note);
      return [];
    });
  const fates = rewriters.map((later) => ({ ...named(later, setting), kind: fateOf(later.title) }));
  return fates.sort((a, b) => FATES.indexOf(a.kind) - FATES.indexOf(b.kind))[0] ?? null;
}

export const wasFixed = ({ later }: Found): boolean => later !== null && later.kind !== 'changed';

export function totalsOf(changes: readonly Change[]) {
  const findings = changes.flatMap((change) => change.findings);
  const having = (verdict: Verdict) => changes.filter((it) => it.verdict === verdict).length;
  const reviewed = changes.filter(({ verdict }) => verdict !== null);
  const times = reviewed.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
  const costUsd = totalCost(changes.map((change) => change.costUsd));
  const [blocked, passed] = [having('fail'), having('pass')];
  return {
    ...{ changes: changes.length, blocked, passed },
    withoutVerdict: changes.length - blocked - passed,
    findings: findings.length,
    blocking: findings.filter((finding) => finding.blocks).length,
    laterFixed: findings.filter(wasFixed).length,
    costUsd,
    costPerChangeUsd: costUsd === null ? null : costUsd / Math.max(1, reviewed.length),
    medianMs: times[Math.floor(times.length / 2)] ?? 0,
  };
}

/** Each change with a finding that was later fixed, as a case for `eval review`. */
export const casesOf = ({ repository, changes }: Backtest) =>
  changes
    .filter(({ findings }) => findings.some(wasFixed))
    .map(({ pullRequest, base, commit, findings }) => ({
      ...{ repo: repository, ...(pullRequest !== null && { pr: pullRequest }) },
      ...{ kind: 'later-fixed', base, head: commit },
      expected: findings
        .filter(wasFixed)
        .map(({ path, side, startLine, endLine, title, body }) => ({
          ...{ path, side, startLine, endLine, text: `${title}\n\n${body}`.trim() },
        })),
    }));

export const HINT = 'A hint, not proof: the later commit may have had another reason.';

export function headlineOf({ changes, blocked, withoutVerdict }: Backtest['totals']): string {
  if (withoutVerdict === changes) return 'No change got a verdict';
  const of = countOf(changes - withoutVerdict, 'change');
  return `Rollcall would have blocked ${blocked || 'none'} of ${of}${withoutVerdict > 0 ? `; ${withoutVerdict} more got no verdict` : ''}`;
}
