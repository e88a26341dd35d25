import { parseJson } from '../../util/json.js';
import { silence, type Question, type Reply, type Silence } from '../../domain/provider.js';
import { runProcess, type ProcessRequest, type ProcessResult } from '../../system/process.js';
import { CUT_OFF, readAnswer } from '../answer.js';
import type { ProviderContext } from '../context.js';
import { tailOf } from '../detail.js';
import type { Desk } from './desk.js';
import { silenceOfEnding } from './ending.js';
import type { Account, Launch, Preset } from './preset.js';
import { reasonOf } from './reasons.js';

/** An agent that is ready to be started for one question. */
export interface Session {
  preset: Preset;
  program: string;
  launch: Launch;
  desk: Desk;
  /** Seconds for the probe, the answer and its repair together. */
  timeout: number;
  /** When they are up, by `performance.now()`. */
  deadline: number;
  redact: ProviderContext['redact'];
}

/** Its output holds every file that it read, so the bound is far above that of an answer. */
const OUTPUT_BYTES = 64 * 1024 * 1024;
const QUOTED_CHARACTERS = 20_000;

/** Probes the sandbox, asks, and asks once more where nothing held the reply to the schema. */
export async function converse<T>(
  session: Session,
  question: Question<T>,
  prompt: string,
): Promise<Reply<T>> {
  const unfit = await probe(session);
  if (unfit) return unfit;

  const name = nameOf(session);
  let stdin = prompt;
  for (let mayRepair = !session.preset.enforcesSchema; ; mayRepair = false) {
    const { outcome, usage } = await attempt(session, stdin);
    const withinBudget = question.onUsage(usage);
    if (outcome.kind !== 'reply') return outcome;

    const answer = readAnswer(outcome.text, question.format, 'model');
    if (answer.ok) return { kind: 'answered', answer: answer.value };
    const problem = `the reply of ${name} is not an answer: ${answer.problem}`;
    if (answer.problem === CUT_OFF) return silence('truncated', problem);
    if (!mayRepair) return silence('invalid-answer', problem);
    if (!withinBudget)
      return silence('budget', `the budget left no room for a repair, and ${problem}`);

    // The whole question again: asked only to reformat, a model turns "I cannot" into no findings.
    stdin = [
      prompt,
      `Your first reply could not be used: ${answer.problem}. It began:`,
      JSON.stringify(outcome.text.slice(0, QUOTED_CHARACTERS)),
      'Do the task, and reply with the one JSON object and nothing else.',
    ].join('\n\n');
  }
}

async function probe(session: Session): Promise<Silence | null> {
  if (!session.launch.probe) return null;
  const result = await run(session, session.launch.probe, { stdin: '' });
  const failure = silenceOfResult(session, result);
  if (!failure || result.ending.kind !== 'exited') return failure;
  return silence('crashed', `its sandbox cannot read files here: ${failure.detail}`);
}

async function attempt(session: Session, stdin: string) {
  const { preset, launch, desk } = session;
  const events: unknown[] = [];
  const hopeless = new AbortController();
  let partial = '';
  const onStdout = (text: string) => {
    const lines = text.split('\n');
    lines[0] = partial + (lines[0] ?? '');
    partial = lines.pop() ?? '';
    for (const event of lines.map((line) => parseJson(line))) {
      events.push(event);
      if (preset.isHopeless?.(event)) hopeless.abort();
    }
  };
  const result = await run(session, launch.args, { stdin, onStdout, signal: hopeless.signal });
  const account = await preset.account([...events, parseJson(partial)], desk);
  return { outcome: outcomeOf(session, result, account), usage: account.usage };
}

function outcomeOf(
  session: Session,
  result: ProcessResult,
  { outcome, blind }: Account,
): NonNullable<Account['outcome']> {
  const name = nameOf(session);
  // Its own word comes first: a run that timed out while it retried knows why.
  if (outcome?.kind === 'could-not-answer') {
    return silence(outcome.reason, `${name} failed: ${outcome.detail}`);
  }
  const failure = silenceOfResult(session, result);
  if (failure?.reason === 'crashed') {
    // Before its first request it explains itself only on stderr.
    return silence(reasonOf(null, tailOf(result.stderr, session.redact)), failure.detail);
  }
  if (failure) return failure;
  if (!outcome) return silence('invalid-answer', `${name} ended without a reply`);
  if (blind) return silence('crashed', `${name} replied, but its sandbox could not read the files`);
  return outcome;
}

function run(
  { program, launch, deadline }: Session,
  args: string[],
  more: Pick<ProcessRequest, 'stdin' | 'onStdout' | 'signal'>,
): Promise<ProcessResult> {
  return runProcess({
    command: [program, ...args],
    cwd: launch.cwd,
    env: launch.env,
    timeoutMs: Math.max(0, deadline - performance.now()),
    stdoutBytes: OUTPUT_BYTES,
    ...more,
  });
}

const nameOf = ({ preset }: Session) => `\`${preset.program}\``;

const silenceOfResult = (session: Session, result: ProcessResult) =>
  silenceOfEnding(result, { name: nameOf(session), timeout: session.timeout }, session.redact);
