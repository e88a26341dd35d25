import { CouldNotRun } from '../util/errors.js';
import type { PullRequest } from '../domain/github.js';
import type { Role } from '../domain/manifest.js';
import { atLeast, barred } from '../pull/commands.js';
import { noSuchFinding } from '../pipeline/conversation.js';
import { overrideStatus } from '../pipeline/gate.js';
import { manifestAt, readParent } from '../pipeline/manifest.js';
import { learnSecrets } from '../pipeline/masking.js';
import type { PullSubject } from '../pipeline/pull-request.js';
import { markdownLine } from '../report/escape.js';
import { shortSha } from '../report/words.js';
import { answerQuestion } from './ask.js';
import { runReview } from './review.js';
import type { Outputs } from './runner.js';
import type { Step } from './step.js';
import type { CommentTrigger } from './trigger.js';

const SKIPPED: Outputs = { verdict: 'skipped' };
const HELP =
  'Commands: `/review [panel] [sha]`, `/review full`, `/review dismiss <id> <reason>`, ' +
  '`/review override <reason>`, `/review ask <id> <question>`.';

export async function onComment(trigger: CommentTrigger, step: Step): Promise<Outputs> {
  const { number, command, sender } = trigger;
  const { github, runner, inputs } = step;
  const person = { login: sender, role: await github.role(sender) };
  if (!atLeast(person.role, 'write')) {
    runner.log('Only someone with write access can give a command.');
    return SKIPPED;
  }

  // A later job of the same workflow has its `head` from the one that has already reacted.
  const reaction = inputs.head === null && github.react(trigger.id, 'eyes');
  const [pull] = await Promise.all([github.pull(number), reaction]);
  const say = async (line: string) => {
    runner.log(line);
    await github.reply(number, markdownLine(step.masker.mask(line)), null);
    return SKIPPED;
  };
  if (!pull.open) return say('This pull request is closed. Reopen it to have it reviewed.');

  const order = { pull, head: null, retargeted: false, requestedBy: sender };
  const unknown = (id: string, { past }: PullSubject) =>
    past.memory?.findings.some((finding) => finding.id === id) || past.threads.has(id)
      ? null
      : noSuchFinding(id, inputs.statusContext);

  switch (command.kind) {
    case 'help':
      return say([command.problem, HELP].filter(Boolean).join(' '));

    case 'override':
      return say(await override(person, command.reason, pull, step));

    case 'ask':
      return answerQuestion(command, order, say, step);

    case 'dismiss': {
      const vet = (subject: PullSubject) => {
        const bar = barred(person, pull.author, subject.manifest.settings.overrides);
        if (bar !== null) return `${sender} cannot dismiss a finding: ${bar}.`;
        const reviewed = subject.past.memory?.head === subject.range.head;
        return (
          unknown(command.id, subject) ??
          (reviewed
            ? null
            : `${sender} dismissed \`${command.id}\`. That counts from the next review: this head has had none.`)
        );
      };
      const dismissal = { id: command.id, act: { by: sender, reason: command.reason } };
      return runReview({ ...order, dismissal, vetting: { vet, say } }, step);
    }

    case 'review': {
      const { panel, sha, full } = command;
      if (sha !== null && !(inputs.head ?? pull.head).startsWith(sha)) {
        return say(
          `Not reviewed: the head is now \`${shortSha(pull.head)}\`, not \`${shortSha(sha)}\`. Read what is new, then ask again.`,
        );
      }
      if (panel === null) return runReview({ ...order, full }, step);
      // A typo must not disturb the status, so it is looked for before `pending` is set.
      const vet = ({ manifest: { panelNames } }: PullSubject) =>
        panelNames.some((name) => name.toLowerCase() === panel.toLowerCase())
          ? null
          : `There is no panel "${panel.slice(0, 80)}". Panels: ${panelNames.join(', ')}. ${HELP}`;
      return runReview({ ...order, full, panel, vetting: { vet, say } }, step);
    }
  }
}

/** Needs neither git nor a model, so that it works on the day when nothing else does. */
async function override(
  person: { login: string; role: Role },
  given: string,
  pull: PullRequest,
  { github, inputs, masker, gateOn }: Step,
): Promise<string> {
  let bar: string | null;
  try {
    const read = async (path: string) =>
      (await github.file(github.repository, path, pull.baseRef))?.bytes ?? null;
    const parent = await readParent(github, inputs.extends);
    const { settings } = await manifestAt(inputs.manifest, pull.baseRef, read, parent);
    bar = barred(person, pull.author, settings.overrides);
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    bar = person.role === 'admin' ? null : 'while the manifest cannot be read, that takes an admin';
  }
  if (bar !== null) return `${person.login} cannot override: ${bar}.`;

  await learnSecrets(masker, given);
  const reason = masker.mask(given);
  await gateOn(pull.head).write(overrideStatus({ by: person.login, reason }));
  return `${person.login} overrode the verdict on \`${shortSha(pull.head)}\`: ${reason}`;
}
