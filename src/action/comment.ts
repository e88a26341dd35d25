import type { PullRequest } from '../domain/github.js';
import type { Role } from '../domain/manifest.js';
import { recall } from '../memory/carry.js';
import { converse } from '../run/conversation.js';
import { askAbout } from '../panel/question.js';
import { atLeast, barred, HELP, panelIn, type Command } from '../pull/commands.js';
import { postReplies, waitingIn } from '../pull/replies.js';
import { refusalTag, spentTag } from '../pull/tags.js';
import { ownThreads } from '../pull/timeline.js';
import { markdownLine, markdownText } from '../report/escape.js';
import { REASON_WORDS } from '../report/seat-text.js';
import { shortSha } from '../report/words.js';
import type { Plan, PullRun } from '../run/context.js';
import { learnSecrets } from '../run/finalise.js';
import { manifestOnGitHub } from '../run/manifest.js';
import { planOf } from '../run/plan.js';
import { CouldNotRun } from '../util/errors.js';
import { clip } from '../util/text.js';
import { handOver, runReview, withRun, type Asked } from './review.js';
import { SKIPPED, type Outputs } from './runner.js';
import { gateOn, type Step } from './step.js';
import type { CommentTrigger } from './trigger.js';

/** Escaping can make text several times longer, and GitHub takes 65,536 characters. */
const LONGEST_ANSWER = 8000;

interface Person {
  login: string;
  role: Role;
}
type Say = (line: string, tag?: string) => Promise<Outputs>;

export async function onComment(trigger: CommentTrigger, step: Step): Promise<Outputs> {
  const { number, command, sender, thread } = trigger;
  const { github, runner, inputs } = step;
  const threads = thread === null ? [] : ownThreads(await github.threads(number));
  const under = [...threads].find(([, { id }]) => id === thread)?.[0];
  if (thread !== null && under === undefined) {
    runner.log('That thread is not about a finding of Rollcall.');
    return SKIPPED;
  }
  const person = { login: sender, role: await github.role(sender) };
  if (!atLeast(person.role, 'write')) {
    runner.log('Only someone with write access can give a command, or have an answer.');
    return SKIPPED;
  }

  // A later job of the same workflow has its `head` from the one that has already reacted.
  const reaction = inputs.head === null && github.react(trigger.id, 'eyes', thread !== null);
  const [pull] = await Promise.all([github.pull(number), reaction]);
  const say: Say = async (line, tag) => {
    runner.log(line);
    const text = markdownLine(step.masker.mask(line));
    await github.reply(number, tag ? `${text}\n\n${tag}` : text, thread);
    return SKIPPED;
  };
  const asked = { pull, head: null, renewed: null, requestedBy: sender };
  if (command === null) return onReply(asked, step);
  if (!pull.open) return say('This pull request is closed. Reopen it to have it reviewed.');

  switch (command.kind) {
    case 'help':
      return say([command.problem, HELP].filter(Boolean).join(' '));
    case 'override':
      return say(await override(person, command.reason, pull, step));
    case 'ask':
      return answer({ ...command, id: command.id ?? under ?? '' }, asked, say, step);
    case 'dismiss': {
      const ids = command.ids.length > 0 ? command.ids : [under ?? ''];
      return dismiss({ ...command, ids }, person, asked, say, step);
    }
    case 'review': {
      const { words, sha, full } = command;
      const stale = sha !== null && !(inputs.head ?? pull.head).startsWith(sha);
      const moved = `Not reviewed: the head is now \`${shortSha(pull.head)}\`, not \`${shortSha(sha ?? '')}\`. Read what is new, then ask again.`;
      if (words.length === 0) return stale ? say(moved) : runReview({ ...asked, full }, step);
      const vet = async ({ manifest }: PullRun) => {
        const meant = panelIn(words, manifest.panelNames);
        if ('problem' in meant) return { reply: await say(`${meant.problem} ${HELP}`) };
        return stale ? { reply: await say(moved) } : meant;
      };
      return runReview({ ...asked, full, vet }, step);
    }
  }
}

/** Deals with every reply that waits, so it need not be told which one has started it. */
export async function onReply(asked: Asked, step: Step): Promise<Outputs> {
  if (!asked.pull.open) return SKIPPED;
  const vet = async (run: PullRun) => {
    const { memories, dismissals } = run.pull.timeline;
    const known = memories.flatMap(({ findings }) => findings);
    const waiting = await waitingIn(run.pull, known, run.manifest.settings);
    const dismissing = known.some(({ id, dismissed }) => !dismissed && dismissals.has(id));
    const reviewed = memories.some(({ head }) => head === run.range.head);
    if (waiting.length === 0 && !(dismissing && reviewed)) {
      step.runner.log('No reply waits for an answer.');
      return { reply: SKIPPED };
    }
    if (reviewed || step.inputs.stage === 'triage') return { panel: null };
    // This head has no summary to bring up to date, but a question can be answered all the same.
    const plan = await planOf(run);
    const replied = await converse(run, plan, await recall(memories, run));
    if (await postReplies(run.pull, replied, spentOn(plan, step))) step.runner.oweSpending(null);
    return { reply: SKIPPED };
  };
  return runReview({ ...asked, work: 'reply', vet }, step);
}

function dismiss(
  { ids, reason }: Extract<Command, { kind: 'dismiss' }>,
  person: Person,
  asked: Asked,
  say: Say,
  step: Step,
): Promise<Outputs> {
  const { statusContext } = step.inputs;
  const named = (some: string[]) => some.map((id) => `\`${id}\``).join(', ');
  const vet = async ({ pull, manifest, range }: PullRun) => {
    const { memories, threads } = pull.timeline;
    const bar = barred(person, pull.author, manifest.settings.overrides);
    if (bar !== null)
      return { reply: await say(`${person.login} cannot dismiss a finding: ${bar}.`) };

    const known = new Set(memories.flatMap(({ findings }) => findings.map(({ id }) => id)));
    const unknown = ids.filter((id) => !known.has(id) && !threads.has(id));
    // A later job of the same workflow need not say it again.
    if (unknown.length > 0 && (step.inputs.head === null || unknown.length === ids.length)) {
      const line = `There is no finding ${named(unknown)} of \`${statusContext}\` on this pull request.`;
      const reply = await say(line, refusalTag(statusContext, unknown));
      if (unknown.length === ids.length) return { reply };
    }
    if (memories.some(({ head }) => head === range.head)) return { panel: null };
    const done = named(ids.filter((id) => !unknown.includes(id)));
    const line = `${person.login} dismissed ${done}. That counts from the next review: this head has had none.`;
    return { reply: await say(line) };
  };
  const dismissals = new Map(ids.map((id) => [id, { by: person.login, reason }]));
  return runReview({ ...asked, work: 'dismiss', dismissals, vet }, step);
}

function answer(
  { id, question }: { id: string; question: string },
  asked: Asked,
  say: Say,
  step: Step,
) {
  return withRun(asked, step, async (run) => {
    const { github, number, timeline } = run.pull;
    const finding = (await recall(timeline.memories, run)).find((each) => each.id === id);
    if (!finding) return say(`There is no finding \`${id}\` on this pull request to ask about.`);

    const plan = await planOf(run);
    if (step.inputs.stage === 'triage') return handOver('ask', run, plan.panel);
    const { reply } = await askAbout(finding, { question }, run, plan);
    if (reply.kind !== 'answered') {
      const { cause } = REASON_WORDS[reply.reason];
      return say(`No model could answer about \`${id}\`: ${cause}. ${reply.detail}`);
    }
    const text = markdownText(clip(reply.answer.answer, LONGEST_ANSWER));
    const footer = `A model's answer to ${markdownText(asked.requestedBy ?? '')} about \`${id}\`. It changes no verdict.`;
    const body = `**Answer**\n\n${text}\n\n<sub>${footer}</sub>`;
    const thread = timeline.threads.get(id)?.id ?? null;
    await github.reply(number, `${body}\n\n${spentOn(plan, step)}`.trimEnd(), thread);
    step.runner.oweSpending(null);
    return SKIPPED;
  });
}

/** No summary follows an answer, so the answer itself says what it cost. */
function spentOn({ dispatcher }: Plan, { inputs }: Step): string {
  const { usd } = dispatcher.budget.spent;
  return usd > 0 ? spentTag(inputs.statusContext, usd) : '';
}

/** Needs neither git nor a model, so that it works on the day when nothing else does. */
async function override(person: Person, given: string, pull: PullRequest, step: Step) {
  const { github, inputs, masker } = step;
  let bar: string | null;
  try {
    const { settings } = await manifestOnGitHub(github, pull, inputs);
    bar = barred(person, pull.author, settings.overrides);
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    bar = person.role === 'admin' ? null : 'while the manifest cannot be read, that takes an admin';
  }
  if (bar !== null) return `${person.login} cannot override: ${bar}.`;

  await learnSecrets(masker, given);
  const reason = masker.mask(given);
  await gateOn(step, pull.head, pull).setOverride({ by: person.login, reason });
  return `${person.login} overrode the verdict on \`${shortSha(pull.head)}\`: ${reason}`;
}
