import { resolve } from 'node:path';
import type { Act } from '../domain/finding.js';
import type { PullRequest } from '../domain/github.js';
import type { Panel } from '../domain/manifest.js';
import type { RunRecord } from '../domain/record.js';
import type { Progress } from '../domain/seat.js';
import { AGENT_PACKAGES } from '../providers/process/agent-cli.js';
import type { Gate } from '../pull/gate.js';
import { inlineComments } from '../pull/post.js';
import { FULL, type Renewed } from '../pull/status.js';
import { markdownCode } from '../report/escape.js';
import { silentSeats } from '../report/roll-call.js';
import { describeSeat, remedyOf } from '../report/seat-text.js';
import { statusOf } from '../report/status.js';
import { renderSummary } from '../report/summary.js';
import { renderTerminal } from '../report/terminal.js';
import { countOf, durationText, placeText } from '../report/words.js';
import type { PullRun, RunOptions } from '../run/context.js';
import { manifestOfBase, readParent } from '../run/manifest.js';
import { openPull, OUTSIDE, withWorkspace } from '../run/open.js';
import { planOf } from '../run/plan.js';
import { placeOnPull, publish } from '../run/publish.js';
import { resumable } from '../run/records.js';
import { review } from '../run/run.js';
import { pullLimitOf } from '../run/spending.js';
import { makeTempFolder } from '../system/work-folder.js';
import { once } from '../util/lazy.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import type { Outputs, Runner } from './runner.js';
import { gateOn, type Step } from './step.js';
import { DEPENDABOT } from './trigger.js';

const PANEL = /^[\w.-]{1,64}$/;
/** The runner drops a job summary of more than 1 MiB whole. */
const MOST_SUMMARY_BYTES = 1_000_000;

/** An authorised request for work on a pull request. */
export interface Asked {
  pull: PullRequest;
  /** The commit that the event names, if it names one. */
  head: string | null;
  requestedBy: string | null;
  renewed: Renewed;
  full?: boolean;
  /** By default, `review`. The others ask no reviewer, and set no `pending`. */
  work?: 'dismiss' | 'reply';
  /** A fork's author has started it, and no maintainer. */
  unasked?: boolean;
  /** The list of comments can lag behind the event that brought these. */
  dismissals?: ReadonlyMap<string, Act>;
  /** Reads a command with the manifest in hand. A reply ends the work, and changes nothing. */
  vet?: (run: PullRun) => Promise<{ reply: Outputs } | { panel: string | null }>;
}

const headOf = ({ pull, head }: Asked, { inputs }: Step) => inputs.head ?? head ?? pull.head;

const inWorkspace = ({ env }: Step, path: string) => resolve(env.GITHUB_WORKSPACE ?? '', path);

/** Fetches the change and reads the manifest, for as long as `use` needs them. */
export function withRun<T>(
  asked: Asked,
  step: Step,
  use: (run: PullRun) => Promise<T>,
): Promise<T> {
  const { env, inputs, masker, runner, github, runUrl } = step;
  const checkout = env.GITHUB_WORKSPACE || null;
  const folder = inWorkspace(step, inputs.reports ?? '');
  const options: RunOptions = {
    ...{ env, masker, runUrl, requestedBy: asked.requestedBy, shard: inputs.shard },
    ...{ exactPanel: false, records: [] },
    outside: { ...OUTSIDE, ...step.outside },
    onProgress: logProgress(runner),
    panels: inputs.panel === null ? [] : [inputs.panel],
    reports: { folder, workspace: checkout, artifact: artifactOf(asked, step) },
    ask: asked.work ? 'no-model' : asked.full ? 'everything' : 'owed',
    converses: !inputs.post || asked.work === 'dismiss' ? 'none' : asked.work ? 'all' : 'open',
    unasked: asked.unasked ?? false,
  };
  return withWorkspace(options, async (lent) => {
    const run = await openPull(lent, {
      ...{ github, checkout, pull: asked.pull, statusContext: inputs.statusContext },
      head: headOf(asked, step),
      manifestOf: async (range) =>
        manifestOfBase(range, inputs.manifest, await readParent(github, inputs.extends)),
    });
    const { timeline } = run.pull;
    timeline.dismissals = new Map([...(asked.dismissals ?? []), ...timeline.dismissals]);
    if (!inputs.post || pullLimitOf(run) === Infinity) return use(run);
    const onSpend = (usd: number) => {
      runner.oweSpending({ number: asked.pull.number, usd });
    };
    return use({ ...run, onSpend });
  });
}

/** On a comment, `reports-${{ github.event.pull_request.head.sha }}` comes to `reports-`. */
function artifactOf(asked: Asked, step: Step) {
  const given = step.inputs.reportsArtifact;
  if (given === null) return undefined;
  const [{ pull }, head] = [asked, headOf(asked, step)];
  const name = given.endsWith('-') ? given + head : given;
  const download = once(() => step.github.artifact(name, pull, head));
  return { name, fromFork: pull.fromFork, download };
}

/** One review, from `pending` to the verdict. Every way out of it settles the status. */
export async function runReview(asked: Asked, step: Step): Promise<Outputs> {
  const { inputs, runner, masker } = step;
  const gate = gateOn(step, headOf(asked, step), asked.pull);
  // Only a review sets `pending`: other work would take the status from a review that is under way.
  let owed = inputs.post && !asked.work;
  // In a workflow of several jobs, only the first sets a stale success aside.
  const renewed = inputs.head === null ? asked.renewed : null;
  const open = async (panel: string | null) => {
    const wanted = [inputs.panel ?? '', panel ?? '', asked.full ? FULL : ''];
    const panels = wanted.filter((name) => PANEL.test(name));
    if (owed) {
      await gate.open(renewed, panels, () => {
        runner.owe(gate.commit);
      });
    } else if (asked.work || inputs.head !== null) await gate.look({ inherit: true });
  };
  const settled = () => {
    owed = false;
    runner.owe('');
  };

  try {
    // A typo must not disturb the status, so it is looked for before `pending` is set.
    if (!asked.vet) await open(null);
    return await withRun(asked, step, async (opened) => {
      const vetted = (await asked.vet?.(opened)) ?? { panel: null };
      if ('reply' in vetted) return vetted.reply;
      if (asked.vet) await open(vetted.panel);
      const more = opened.manifest.panelNames.filter(
        (name) => name === vetted.panel || gate.panels.has(name.toLowerCase()),
      );
      const ask = opened.ask === 'owed' && gate.panels.has(FULL) ? 'everything' : opened.ask;
      const run = { ...opened, ask, panels: [...opened.panels, ...more] };
      if (inputs.stage !== 'triage')
        return deliver(await recordOf(run, step), run, gate, step, settled);

      const { panel } = await planOf(run);
      runner.owe('');
      return handOver(asked.work ?? 'review', run, panel);
    });
  } catch (error) {
    if (owed) {
      await gate
        .fail(`Could not run: ${masker.mask(messageOf(error))}`, renewed)
        .then(settled, (second: unknown) => {
          runner.log(`Settling the status is left to the post step: ${messageOf(second)}`);
        });
    }
    throw error;
  }
}

async function recordOf(run: PullRun, step: Step): Promise<RunRecord> {
  const { resume, draft } = step.inputs;
  const folder = draft ?? resume;
  const records = folder === null ? [] : await resumable(inWorkspace(step, folder), run);
  if (draft === null) return forDependabot(await review({ ...run, records }), step);

  const approved = records.filter(
    ({ provenance }) => provenance.shard === null && provenance.head === run.range.head,
  );
  if (approved.length === 1 && approved[0]) return approved[0];
  throw new CouldNotRun(
    `The "draft" folder holds ${approved.length} usable records of this commit, not one; the log says why. Comment /review for a new draft.`,
  );
}

/** Its own runs get no Actions secrets, so the usual advice, to set one, would not help. */
function forDependabot(record: RunRecord, { env }: Step): RunRecord {
  if (env.GITHUB_ACTOR !== DEPENDABOT || env.GITHUB_EVENT_NAME !== 'pull_request') return record;
  const remedy =
    "Dependabot's runs get no Actions secrets. Comment `/review`; for good, add the `workflow_run` caller that `rollcall init` writes, or the key as a Dependabot secret.";
  const seats = record.seats.map((seat) =>
    seat.reason === 'no-credentials' ? { ...seat, remedy } : seat,
  );
  return { ...record, seats };
}

/** Saves, posts, sets the status, and saves again. The findings outlive any failure here. */
async function deliver(
  reviewed: RunRecord,
  run: PullRun,
  gate: Gate,
  step: Step,
  settled: () => void,
) {
  const { env, inputs, runner } = step;
  runner.group('Findings');
  runner.log(renderTerminal(reviewed, { colour: false, width: 120 }));
  const folder = makeTempFolder(env, 'rollcall-');
  const keep = async (record: RunRecord) => {
    runner.output({ record: await run.outside.save(folder, record), ...factsOf(record) });
    await runner.summarise(jobSummary(record, inputs.post));
    return record;
  };
  await keep(reviewed);
  if (inputs.shard) {
    runner.oweSpending(null);
    return { verdict: reviewed.verdict };
  }

  runner.group(inputs.post ? 'Posting' : 'Drafting');
  const record = inputs.post
    ? await publish(run, reviewed, gate, {
        onCounted: () => {
          runner.oweSpending(null);
        },
        onPosted: ({ url }) => {
          runner.output({ 'review-url': url });
        },
        onSettled: (final) => (settled(), keep(final)),
      })
    : await keep((await placeOnPull(run, reviewed)).record);

  runner.group(null);
  for (const seat of silentSeats(record)) {
    runner.warn(`${seat.id} ${describeSeat(seat)}. ${remedyOf(seat)}`);
  }
  runner.log(`Verdict: ${record.verdict}. ${statusOf(record).description}`);
  return { verdict: record.verdict };
}

const factsOf = (record: RunRecord): Outputs => ({
  panel: record.provenance.panel,
  pr: String(record.provenance.pullRequest),
  head: record.provenance.head,
  'could-not-answer': String(silentSeats(record).length),
  'cost-usd': record.cost.usd === null ? '' : String(Number(record.cost.usd.toFixed(6))),
});

/** The review as it is, or would be, posted: whoever approves a draft reads it here. */
function jobSummary(record: RunRecord, posted: boolean): string {
  let text = renderSummary(record, {});
  for (const comment of posted ? [] : inlineComments(record)) {
    const section = `\n\n---\n\n#### Comment on ${markdownCode(placeText(comment))}\n\n${comment.body}\n`;
    if (Buffer.byteLength(text + section) > MOST_SUMMARY_BYTES) {
      return `${text}\n\nThe other comments do not fit here. They are in the run's record.`;
    }
    text += section;
  }
  return text;
}

/** What the first job of a workflow tells the jobs that do the work. */
export function handOver(
  work: 'review' | 'dismiss' | 'reply' | 'ask',
  run: PullRun,
  panel: Panel,
): Outputs {
  const specs = panel.reviewers.flatMap((reviewer) =>
    reviewer.kind === 'provider' && reviewer.leftOut === null
      ? [reviewer.provider, reviewer.fallback]
      : [],
  );
  const types = new Set<unknown>([...specs, panel.validator].map((spec) => spec?.type));
  const needed = Object.entries(AGENT_PACKAGES).filter(([type]) => types.has(type));
  return {
    verdict: 'skipped',
    work,
    pr: String(run.pull.number),
    head: run.range.head,
    panel: panel.name,
    agents: work === 'dismiss' ? '' : needed.map(([, name]) => name).join(' '),
  };
}

const logProgress = (runner: Runner) => (progress: Progress) => {
  if (progress.kind === 'stage') runner.group(progress.text);
  else if (progress.kind === 'note') runner.log(progress.text);
  else if (progress.kind === 'seat-start') {
    runner.log(`${progress.seat} started on ${countOf(progress.files, 'file')}`);
  } else {
    const { seat } = progress;
    const ended = seat.durationMs > 0 ? `ended after ${durationText(seat.durationMs)}` : 'ended';
    runner.log(`${seat.id} ${ended}: ${describeSeat(seat)}`);
  }
};
