import type { Finding } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import { reviewerOf, type Seat } from '../domain/seat.js';
import { VERSION } from '../domain/version.js';
import { stands } from '../findings/standing.js';
import { join, lapse, recall, settle } from '../memory/carry.js';
import { lostIn } from '../memory/memory.js';
import { converse } from './conversation.js';
import { diffOf } from '../panel/parts.js';
import { callRoll } from '../panel/roll.js';
import { judgeOf, rule } from '../panel/validator.js';
import { isSettled } from '../report/groups.js';
import { sha256 } from '../util/hash.js';
import type { Plan, Run } from './context.js';
import { finaliseRun } from './finalise.js';
import { absentOf, planOf } from './plan.js';
import { costOf, unaskedRuns } from './spending.js';

/**
 * A whole review of what `open.ts` has opened: plan, recall, ask, rule, converse, finalise. It
 * writes nothing; `publish.ts` takes its record to the pull request.
 */
export async function review(run: Run): Promise<RunRecord> {
  const { change, revisions, pull } = run;
  const startedAt = new Date();
  const clock = () => Date.now() - startedAt.getTime();

  const plan = await planOf(run);
  run.onProgress({ kind: 'stage', text: `Panel ${plan.panel.name}: ${plan.panel.why}` });

  const judge = await judgeOf(run, plan);
  const known = await lapse(await recall(plan.memories, run), judge, change, revisions);

  const roll = await callRoll(run, plan, known, clock);
  const reviewers = roll.map(({ seat }) => seat);
  const joined = roll.reduce(
    (all, { findings }) => join(all, findings, revisions.now),
    withoutOldSources(known, reviewers),
  );
  const standing = settle(
    joined,
    reviewers,
    change,
    (name) => otherPanelOf(name, run, plan) !== null,
  );

  const ruled = await rule(run, plan, standing, clock);
  const seats = [...reviewers, ...ruled.seats];
  const { findings, replies, usages } = await converse(run, plan, ruled.findings);

  const record: RunRecord = {
    ...{ version: 1, verdict: 'incomplete', reasons: [] },
    provenance: await provenanceOf(run, plan, startedAt),
    rules: rulesOf(run, plan),
    files: change.files.map(({ path, previousPath, status, added, removed, patchHash: hash }) => ({
      ...{ path, previousPath, status, added, removed, hash },
    })),
    seats,
    // An edited plan would look like an approved one.
    findings: run.range.isPlan ? findings.map((f) => ({ ...f, suggestion: null })) : findings,
    absent: absentOf(change.files, plan.panel),
    good: roll.flatMap(({ seat, good }) => good.map((text) => ({ seat: seat.id, text }))),
    notes: [...run.notes, ...awaitedNotes(findings, run, plan)],
    ...stillLost(run, plan, reviewers),
    ...openBefore(run),
    ...(replies.length > 0 && { replies }),
    ...unaskedRuns(run, plan.memories),
    override: null,
    supersededBy: null,
    cost: costOf(run, seats, usages, plan.dispatcher.budget.spent.usd),
  };
  const threads = new Map([...(pull?.timeline.threads ?? [])].map(([id, { url }]) => [id, url]));
  return finaliseRun(record, run, { hunksOf: (path) => change.file(path)?.hunks, threads });
}

/** A source points into a seat's answer, so it lasts only as long as that whole answer does. */
function withoutOldSources(known: readonly Finding[], seats: readonly Seat[]): Finding[] {
  const reused = new Set(seats.filter(({ asked }) => asked.length === 0).map(({ id }) => id));
  return known.map((f) => ({ ...f, sources: f.sources.filter(({ seat }) => reused.has(seat)) }));
}

/** Blockers that a marker could not hold cannot be followed. A full review of new code replaces them. */
function stillLost(run: Run, { memories }: Plan, seats: readonly Seat[]) {
  const lost = lostIn(memories);
  const reread =
    run.ask === 'everything' &&
    lost.lostAt?.startsWith(run.range.head) !== true &&
    seats.every(({ outcome }) => outcome !== 'could-not-answer');
  return reread || run.manifest.settings.failOn === 'never' ? { lostBlockers: 0 } : lost;
}

function openBefore({ pull }: Run): Pick<RunRecord, 'openBefore'> {
  const memories = pull?.timeline.memories ?? [];
  const open = memories.flatMap(({ findings }) => findings.filter((it) => !isSettled(it)));
  return memories.length === 0 ? {} : { openBefore: [...new Set(open.map(({ id }) => id))] };
}

/** A panel that would seat a reviewer whom this one does not. */
function otherPanelOf(name: string, { manifest }: Run, { panel }: Plan): string | null {
  if (panel.reviewers.some((reviewer) => reviewer.name === name)) return null;
  const panels = [...manifest.definition.panels];
  return panels.find(([, { reviewers }]) => reviewers.includes(name))?.[0] ?? null;
}

/** A finding whose code has gone would otherwise go on standing with no word of what it waits for. */
function awaitedNotes(findings: readonly Finding[], run: Run, plan: Plan): string[] {
  const askWith = run.runUrl ? '/review' : '--panel';
  const notes = findings
    .filter((finding) => stands(finding) && finding.tracking.gone)
    .flatMap(({ foundBy }) => {
      const names = foundBy.map(reviewerOf);
      const [panel, ...others] = names.map((name) => otherPanelOf(name, run, plan));
      if (!panel || others.includes(null)) return [];
      return `The code of a finding by ${names[0] ?? ''} has changed, and it stands until that reviewer has read the new code. Ask for the panel ${panel}: \`${askWith} ${panel}\`.`;
    });
  return [...new Set(notes)];
}

const rulesOf = ({ manifest }: Run, { panel }: Plan): RunRecord['rules'] => ({
  failOn: manifest.settings.failOn,
  reviewers: panel.reviewers.map(({ name, kind, required }) => ({
    ...{ name, kind, required },
    quorum: kind === 'provider' ? panel.quorum : 1,
  })),
  validator: panel.validator !== null,
});

/** A runner says where an action comes from; the reusable workflow says so for its own checkout. */
function toolUrlOf({ env, pull }: Run): { toolUrl?: string } {
  const named = `${env.GITHUB_ACTION_REPOSITORY ?? ''}@${env.GITHUB_ACTION_REF ?? ''}`;
  const [repository, ref] = (env.ROLLCALL_SOURCE ?? named).split('@');
  return pull && repository && ref
    ? { toolUrl: `${pull.github.serverUrl}/${repository}/blob/${ref}` }
    : {};
}

async function provenanceOf(run: Run, plan: Plan, startedAt: Date) {
  const { range, change, pull, requestedBy, runUrl, shard } = run;
  const { base, baseRef, baseAhead, mergeBase, head, workingTree } = range;
  const { uncommitted } = await range.revision();
  return {
    tool: VERSION,
    ...toolUrlOf(run),
    repository: pull?.github.repository ?? null,
    pullRequest: pull?.number ?? null,
    serverUrl: pull?.github.serverUrl ?? null,
    ...{ requestedBy, runUrl, base, baseRef, baseAhead, mergeBase, head, workingTree },
    revision: run.revisions.now,
    ...(uncommitted && { uncommitted }),
    diffSha256: sha256(diffOf(change.files)),
    changeHash: change.hash,
    panel: plan.panel.name,
    panelWhy: plan.panel.why,
    askedPanel: plan.askedPanel,
    shard: shard && `${shard.index}/${shard.count}`,
    manifest: run.manifest.provenance,
    conventions: plan.conventions.map(({ path }) => path),
    startedFrom: pull?.timeline.hash ?? null,
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
  };
}
