import { resolve } from 'node:path';
import type { Act } from '../domain/finding.js';
import type { PullRequest } from '../domain/github.js';
import type { Progress } from '../domain/seat.js';
import { withHost } from '../pipeline/host.js';
import type { Host, Request } from '../pipeline/job.js';
import { manifestOfBase, readParent } from '../pipeline/manifest.js';
import { openPull, type PullSubject } from '../pipeline/pull-request.js';
import { describeSeat } from '../report/seat-text.js';
import { countOf, durationText } from '../report/words.js';
import type { Outputs, Runner } from './runner.js';
import type { Step } from './step.js';

/** An authorised request for work on a pull request. */
export interface Order {
  /** A number when it has not been read yet. */
  pull: PullRequest | number;
  /** The commit that the event names, if it names one. */
  head: string | null;
  requestedBy: string | null;
  retargeted: boolean;
  panel?: string;
  full?: boolean;
  dismissal?: { id: string; act: Act };
  /** A check that needs the manifest. An objection is said in reply, and changes nothing. */
  vetting?: {
    vet: (subject: PullSubject) => string | null;
    say: (line: string) => Promise<Outputs>;
  };
}

export function headOf({ pull, head }: Order, { inputs }: Step): string {
  return inputs.head ?? head ?? (typeof pull === 'number' ? '' : pull.head);
}

export const inWorkspace = ({ env }: Step, path: string): string =>
  resolve(env.GITHUB_WORKSPACE ?? '', path);

/** Fetches the change and reads the manifest, for as long as `use` needs them. */
export function withSubject<T>(
  order: Order,
  step: Step,
  use: (subject: PullSubject, request: Request, host: Host) => Promise<T>,
): Promise<T> {
  const { env, inputs, masker, runner, github, runUrl } = step;
  return withHost({ env, masker, onProgress: logProgress(runner) }, async (host) => {
    const pull = typeof order.pull === 'number' ? await github.pull(order.pull) : order.pull;
    const workspace = env.GITHUB_WORKSPACE || null;
    const subject = await openPull(
      {
        ...{ github, pull, statusContext: inputs.statusContext, checkout: workspace },
        head: headOf(order, step),
        manifest: async (range) =>
          manifestOfBase(range, inputs.manifest, await readParent(github, inputs.extends)),
      },
      host,
    );

    const commented = subject.manifest.panelNames.filter(
      (name) => name.toLowerCase() === order.panel?.toLowerCase(),
    );
    const request: Request = {
      ...{ runUrl, requestedBy: order.requestedBy, shard: inputs.shard },
      panels: [...(inputs.panel === null ? [] : [inputs.panel]), ...commented],
      exactPanel: false,
      ask: order.dismissal ? 'no-model' : order.full ? 'everything' : 'lacking',
      records: [],
      reports: { folder: inWorkspace(step, inputs.reports ?? ''), workspace },
    };
    return use(subject, request, host);
  });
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
