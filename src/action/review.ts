import { CouldNotRun, messageOf } from '../util/errors.js';
import type { RunRecord } from '../domain/record.js';
import type { ChangeView } from '../findings/view.js';
import type { Host, Request } from '../pipeline/job.js';
import { prepare, readChange } from '../pipeline/prepare.js';
import type { PullSubject } from '../pipeline/pull-request.js';
import { resumable } from '../pipeline/resume.js';
import { review } from '../pipeline/review.js';
import { deliver } from './deliver.js';
import { headOf, inWorkspace, withSubject, type Order } from './order.js';
import type { Outputs } from './runner.js';
import type { Step } from './step.js';
import { handOver } from './triage.js';

const PANEL = /^[\w.-]{1,64}$/;

/** One review, from `pending` to the verdict. Every way out of it settles the status. */
export async function runReview(order: Order, step: Step): Promise<Outputs> {
  const { inputs, runner, masker } = step;
  const gate = step.gateOn(headOf(order, step));
  // A dismissal sets no `pending`: that would take the status from a review that is under way.
  let owed = inputs.post && !order.dismissal;
  const open = async () => {
    if (!owed) return;
    const panels = [inputs.panel ?? '', order.panel ?? ''].filter((name) => PANEL.test(name));
    // In a workflow of several jobs, only the first sets a stale override aside.
    await gate.open(order.retargeted && inputs.head === null, panels, () => {
      runner.owe(gate.commit);
    });
  };
  const settled = () => {
    owed = false;
    runner.owe('');
  };

  try {
    if (!order.vetting) await open();
    return await withSubject(order, step, async (subject, given, host) => {
      const objection = order.vetting?.vet(subject) ?? null;
      if (order.vetting && objection !== null) {
        owed = false;
        return order.vetting.say(objection);
      }
      await open();
      if (order.dismissal || (!inputs.post && inputs.head !== null)) {
        // A run that sets no `pending` must still seat the panel that another has noted.
        await gate.look();
        gate.inherit();
      }
      const waiting = subject.manifest.panelNames.filter((name) =>
        gate.panels.has(name.toLowerCase()),
      );
      const request = { ...given, panels: [...given.panels, ...waiting] };
      if (order.dismissal) {
        // The list of comments can lag behind the event.
        const { id, act } = order.dismissal;
        subject.past.dismissals = new Map([[id, act], ...subject.past.dismissals]);
      }

      const view = await readChange(subject);
      if (inputs.stage === 'triage') {
        const { panel } = await prepare(subject, view, request, host);
        runner.owe('');
        return handOver(order.dismissal ? 'dismiss' : 'review', subject, panel);
      }
      const record = await recordOf(subject, view, request, host, step);
      return deliver(record, { subject, view, host, gate, settled }, step);
    });
  } catch (error) {
    if (owed) {
      const description = `Could not run: ${masker.mask(messageOf(error))}`;
      try {
        await gate.fail(description);
        settled();
      } catch (second) {
        runner.log(`Settling the status is left to the post step: ${messageOf(second)}`);
      }
    }
    throw error;
  }
}

async function recordOf(
  subject: PullSubject,
  view: ChangeView,
  request: Request,
  host: Host,
  step: Step,
): Promise<RunRecord> {
  const { resume, draft } = step.inputs;
  const folder = draft ?? resume;
  const records =
    folder === null ? [] : await resumable(inWorkspace(step, folder), subject, view, host);
  if (draft === null) return review(subject, view, { ...request, records }, host);

  const approved = records.filter(
    ({ provenance }) => provenance.shard === null && provenance.head === subject.range.head,
  );
  if (approved.length === 1 && approved[0]) return approved[0];
  throw new CouldNotRun(
    `The "draft" folder holds ${approved.length} usable records of this commit, not one; the log says why. Comment /review for a new draft.`,
  );
}
