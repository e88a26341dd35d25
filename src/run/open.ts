import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { openPullRequest } from '../change/pull-request.js';
import type { Range } from '../domain/change.js';
import type { Comparison, GitHub, PullRequest } from '../domain/github.js';
import type { Progress } from '../domain/seat.js';
import { ChangeView } from '../findings/view.js';
import type { Manifest } from '../manifest/load.js';
import { revisionName, Revisions } from '../memory/owed.js';
import { createProvider } from '../providers/provider.js';
import { assertOpen } from '../pull/commands.js';
import { readTimeline } from '../pull/timeline.js';
import { secretsOfEnv, type Masker } from '../report/mask.js';
import { maskedTree } from '../secrets/question.js';
import { Secrets } from '../secrets/secrets.js';
import { withWorkFolder } from '../system/work-folder.js';
import { CouldNotRun } from '../util/errors.js';
import { matcher } from '../util/glob.js';
import type { Outside, PullRun, Run, RunOptions } from './context.js';
import { save } from './records.js';

export const OUTSIDE: Outside = { openPullRequest, createProvider, sleep, save };

type Lent = Pick<RunOptions, 'env' | 'masker' | 'onProgress'>;

/** Adds a work folder. Whatever leaves as progress or as an error is masked on the way. */
export function withWorkspace<O extends Lent, T>(
  options: O,
  use: (options: O & { workFolder: string }) => Promise<T>,
): Promise<T> {
  const { env, masker } = options;
  const onProgress = (progress: Progress) => {
    options.onProgress(maskProgress(progress, masker));
  };
  return withWorkFolder(env, async (workFolder) => {
    try {
      return await use({ ...options, onProgress, workFolder });
    } catch (error) {
      throw error instanceof CouldNotRun ? new CouldNotRun(masker.mask(error.message)) : error;
    }
  });
}

function maskProgress(progress: Progress, { mask }: Masker): Progress {
  if ('text' in progress) return { ...progress, text: mask(progress.text) };
  if (progress.kind === 'seat-start') return progress;
  return { ...progress, seat: { ...progress.seat, detail: mask(progress.seat.detail) } };
}

/** A run on pinned commits, under a manifest. */
export async function openRun(
  options: RunOptions & { workFolder: string },
  range: Range,
  manifest: Manifest,
): Promise<Run> {
  const secrets = new Secrets(options.masker);
  for (const secret of secretsOfEnv(options.env, manifest.secretVariables)) secrets.add(secret);
  // V8 would let the garbage of a large review's requests grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  const isIgnored = matcher(manifest.settings.ignore);
  const files = await range.files(isIgnored, matcher(manifest.settings.generated));
  const { head, base, mergeBase } = range.trees;
  await secrets.learnChange(files, [head, mergeBase]);
  const change = new ChangeView(files, range.trees, secrets);
  const shown = new ChangeView(files, {
    head: maskedTree(head, secrets),
    base: maskedTree(base, secrets),
    mergeBase: maskedTree(mergeBase, secrets),
  });
  const revisions = new Revisions(revisionName(await range.revision()), range, change, isIgnored);
  return {
    ...{ ...options, range, change, shown, secrets, revisions, manifest, pull: null },
    readTrusted: (path) => range.trees.base.read(path),
    notes: [...range.notes, ...manifest.notes],
  };
}

export interface PullSource {
  github: GitHub;
  pull: PullRequest;
  /** The commit to read, which the pull request may since have left. */
  head: string;
  /** A checkout whose objects can spare a download. */
  checkout: string | null;
}

export async function fetchPull(
  { github, pull, head, checkout }: PullSource,
  {
    env,
    workFolder,
    outside,
    onProgress,
  }: Pick<Run, 'env' | 'workFolder' | 'outside' | 'onProgress'>,
): Promise<{ range: Range; soleAuthor: string | null }> {
  const { number, baseRef, baseSha, stackBase } = pull;
  assertOpen(pull);
  onProgress({ kind: 'stage', text: `Reading #${number} at ${head.slice(0, 7)}` });
  let comparison = null as Comparison | null;
  const range = await outside.openPullRequest({
    url: `${github.serverUrl}/${github.repository}.git`,
    token: () => github.token(),
    compare: async (base) => (comparison = await github.compare(base, head)),
    ...{ number, head, baseRef, baseSha, stackBase, checkout, env, workFolder },
  });
  return { range, soleAuthor: comparison?.soleAuthor === pull.author ? pull.author : null };
}

export interface PullTarget extends PullSource {
  statusContext: string;
  manifestOf: (range: Range) => Promise<Manifest>;
}

export async function openPull(
  options: RunOptions & { workFolder: string },
  target: PullTarget,
): Promise<PullRun> {
  const { github, statusContext } = target;
  const { range, soleAuthor } = await fetchPull(target, options);
  const run = await openRun(options, range, await target.manifestOf(range));
  const pull = { ...target.pull, github, statusContext, soleAuthor };
  const timeline = await readTimeline(pull, run.manifest.settings);
  return { ...run, notes: [...run.notes, ...timeline.notes], pull: { ...pull, timeline } };
}
