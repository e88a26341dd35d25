import type { RunRecord } from '../domain/record.js';
import type { ChangeView } from '../findings/view.js';
import { newTag } from '../pipeline/conversation.js';
import type { Gate } from '../pipeline/gate.js';
import type { Host } from '../pipeline/job.js';
import { anchorOnPull, publish, summaryOf } from '../pipeline/publish.js';
import type { PullSubject } from '../pipeline/pull-request.js';
import { save } from '../pipeline/save.js';
import { inlineComments } from '../pipeline/surface.js';
import { tidy } from '../pipeline/tidy.js';
import { markdownCode } from '../report/escape.js';
import { silentSeats } from '../report/roll-call.js';
import { describeSeat, remedyOf } from '../report/seat-text.js';
import { statusOf } from '../report/status.js';
import { renderTerminal } from '../report/terminal.js';
import { placeText } from '../report/words.js';
import { makeTempFolder } from '../system/work-folder.js';
import type { Outputs } from './runner.js';
import type { Step } from './step.js';

interface Delivery {
  subject: PullSubject;
  view: ChangeView;
  host: Host;
  gate: Gate;
  /** Called once the status is final. */
  settled: () => void;
}

/** The runner drops a job summary of more than 1 MiB whole. */
const MOST_SUMMARY_BYTES = 1_000_000;

/** Saves, anchors, posts, sets the status, and saves again. The findings outlive any failure here. */
export async function deliver(
  reviewed: RunRecord,
  { subject, view, host, gate, settled }: Delivery,
  step: Step,
): Promise<Outputs> {
  const { env, inputs, runner } = step;
  runner.group('Findings');
  runner.log(renderTerminal(reviewed, { colour: false, width: 120 }));
  const folder = makeTempFolder(env, 'rollcall-');
  const keep = async (record: RunRecord) => {
    runner.output({ record: await save(folder, record), ...factsOf(record) });
    await runner.summarise(jobSummary(record, step));
  };
  await keep(reviewed);
  if (inputs.shard) return { verdict: reviewed.verdict };

  runner.group(inputs.post ? 'Posting' : 'Drafting');
  const anchored = await anchorOnPull(reviewed, subject, view, inputs.post ? gate : null, host);
  const { record, review, spoke } = inputs.post
    ? await publish(anchored, subject, gate)
    : { record: anchored.record, review: null, spoke: false };
  if (review) runner.output({ 'review-url': review.url });
  if (inputs.post) {
    await gate.settle(statusOf(record), anchored.outranks);
    settled();
  }
  await keep(record);
  if (spoke) await tidy(record, review, anchored.conversation, subject);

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

/** The review exactly as it is, or would be, posted: whoever approves a draft reads it here. */
function jobSummary(record: RunRecord, { inputs }: Step): string {
  let text = summaryOf(record, newTag(inputs.statusContext, record.provenance.head)).visible;
  for (const comment of inputs.post ? [] : inlineComments(record)) {
    const section = `\n\n---\n\n#### Comment on ${markdownCode(placeText(comment))}\n\n${comment.body}\n`;
    if (Buffer.byteLength(text + section) > MOST_SUMMARY_BYTES) {
      return `${text}\n\nThe other comments do not fit here. They are in the run's record.`;
    }
    text += section;
  }
  return text;
}
