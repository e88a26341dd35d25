import type { Wording } from '../claims.js';
import { expressionsIn } from './expressions.js';
import { field, remembered, uses, type Hazard, type Step } from './steps.js';
import type { Span, Value } from './yaml.js';

/** Events that run with the repository's secrets on behalf of a fork. */
const PRIVILEGED = ['pull_request_target', 'workflow_run'];

const FORK_CODE =
  /^github\.(?:head_ref|event\.(?:pull_request\.(?:head\.(?:sha|ref|repo\.full_name)|merge_commit_sha)|workflow_run\.(?:head_sha|head_commit\.id|head_repository\.full_name|pull_requests\.\*\.head\.sha)))$/;
const PULL_REF = /\bpull\/[^/\n]{1,100}\/(?:head|merge)\b/;
const CHECKOUT_COMMAND =
  /\bgh pr checkout\b|\bgit (?:checkout|switch|reset --hard) [^\n]{0,60}(?:pull_request\.head\.sha|workflow_run\.head_sha)/;

const NO_FORKS =
  /(?:head\.repo|head_repository)\.(?:full_name ?==|fork ?(?:== ?false|!= ?true))|== ?github\.event\.[\w.]{1,30}(?:repo|repository)\.full_name|! ?github\.event\.[\w.]{1,40}\.fork\b|workflow_run\.event ?== ?'(?:push|release|schedule|workflow_dispatch)'/;
const VETTED = /label|author_association|user\.login|actor|needs\./;

/** Steps that put a fork's code where a privileged job may run it. */
export function untrustedCheckouts(root: Value, steps: readonly Step[]): Hazard[] {
  const trigger = PRIVILEGED.map((event) => triggerOf(root, event)).find(Boolean);
  if (!trigger) return [];
  const guardOf = remembered(({ text }) => {
    // With an alternative in the condition, a fork may get in by the other way.
    if (NO_FORKS.test(text)) return text.includes('||') ? 'vetted' : 'no-forks';
    return VETTED.test(text) ? 'vetted' : null;
  });

  return steps.flatMap(({ step, job, codeFollows }) => {
    const inputs = uses(step, 'actions/checkout') ? field(step, 'with') : undefined;
    const command = commandIn(field(step, 'run'));
    const place =
      forkCodeIn(field(inputs, 'ref')) ?? forkCodeIn(field(inputs, 'repository')) ?? command;
    const guards = [job, step].flatMap((scope) => field(scope, 'if') ?? []).map(guardOf);
    if (!place || guards.includes('no-forks')) return [];

    const isVetted = guards.includes('vetted') || job.fields.has('environment') || trigger.filtered;
    const isRun = codeFollows || command !== null;
    const wording = wordingOf(trigger.event, isRun && !isVetted);
    return { wording, causes: [place, trigger.place] };
  });
}

function triggerOf(root: Value, event: string) {
  const on = field(root, 'on');
  const entry = on?.fields.get(event);
  const place = entry?.key ?? [on].concat(on?.items).find((item) => item?.text === event);
  // Deployments follow runs on the default branch; a fork gets in only by taking that name.
  const filtered = event === 'workflow_run' && field(entry?.value, 'branches') !== undefined;
  return place && { event, place, filtered };
}

function forkCodeIn(input: Value | undefined): Span | null {
  if (!input) return null;
  const named = expressionsIn(input).find(({ yields }) => yields.some((c) => FORK_CODE.test(c)));
  return named ?? (PULL_REF.test(input.text) ? input : null);
}

function commandIn(run: Value | undefined): Span | null {
  if (!run || !CHECKOUT_COMMAND.test(run.text)) return null;
  const match = CHECKOUT_COMMAND.exec(run.source);
  return match ? { start: run.start + match.index, end: run.start + match.index + 1 } : run;
}

const wordingOf = (event: string, isOpen: boolean): Wording => ({
  severity: isOpen ? 'red' : 'amber',
  category: 'untrusted checkout',
  title: `A fork's code is checked out under ${event}`,
  body:
    `A ${event} job has the repository's secrets and may have a token that can write. Any step ` +
    "that installs, builds or tests this checkout hands both to the fork's author. Run that " +
    'code under pull_request instead, or limit the job to branches of this repository.',
});
