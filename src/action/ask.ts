import { follow } from '../findings/follow.js';
import { askAbout } from '../pipeline/ask.js';
import { prepare, readChange } from '../pipeline/prepare.js';
import { clip } from '../util/text.js';
import { markdownText } from '../report/escape.js';
import { REASON_WORDS } from '../report/seat-text.js';
import { withSubject, type Order } from './order.js';
import type { Outputs } from './runner.js';
import type { Step } from './step.js';
import { handOver } from './triage.js';

/** Escaping can make text several times longer, and GitHub takes 65,536 characters. */
const LONGEST_ANSWER = 8000;

export function answerQuestion(
  { id, question }: { id: string; question: string },
  order: Order,
  say: (line: string) => Promise<Outputs>,
  step: Step,
): Promise<Outputs> {
  return withSubject(order, step, async (subject, request, host) => {
    const { past, pull, github } = subject;
    const remembered = past.memory?.findings.find((finding) => finding.id === id);
    if (!remembered) return say(`There is no finding \`${id}\` on this pull request to ask about.`);

    const view = await readChange(subject);
    if (step.inputs.stage === 'triage') {
      return handOver('ask', subject, (await prepare(subject, view, request, host)).panel);
    }
    const finding = await follow(remembered, view);
    const reply = await askAbout(finding, question, { subject, view, request, host });
    if (reply.kind !== 'answered') {
      const { cause } = REASON_WORDS[reply.reason];
      return say(`No model could answer about \`${id}\`: ${cause}. ${reply.detail}`);
    }
    const answer = markdownText(clip(reply.answer, LONGEST_ANSWER));
    const footer = `A model's answer to ${markdownText(order.requestedBy ?? '')} about \`${id}\`. It changes no verdict.`;
    const body = `**Answer**\n\n${answer}\n\n<sub>${footer}</sub>`;
    await github.reply(pull.number, body, past.threads.get(id)?.id ?? null);
    return { verdict: 'skipped' };
  });
}
