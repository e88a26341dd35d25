import { checkApplies } from '../checks/checks.js';
import type { ChangedFile } from '../domain/change.js';
import type { PromptRef, ProviderSpec, Reviewer } from '../domain/manifest.js';
import type { Answer } from '../domain/seat.js';
import { LEAD } from '../manifest/builtin.js';
import type { Memory } from '../memory/memory.js';
import { namesOf, owesAll, type Debt } from '../memory/owed.js';
import { builtinPrompt } from '../prompts/prompts.js';
import type { Plan, Run } from '../run/context.js';
import { CouldNotRun } from '../util/errors.js';
import { matcher } from '../util/glob.js';
import { digest, sha256 } from '../util/hash.js';
import { textOf } from '../util/text.js';
import type { Lesson } from './lessons.js';

/** A seat before it has sat. */
export interface SeatPlan {
  id: string;
  reviewer: Reviewer;
  /** The files that it answers for. */
  files: ChangedFile[];
  /** Why there is nothing for it to do; null when it sits. */
  excused: string | null;
  lens: string;
  lessons: Lesson[];
  promptSha256: string | null;
  key: string;
  /** The earlier answer that leaves the least to ask, and what that is. */
  answer: Answer | null;
  debt: Debt;
  /** What is new to it, also where the run reuses no answer. */
  unseen: Debt;
}

export async function readPrompt(prompt: PromptRef, { readTrusted }: Run): Promise<string> {
  if ('builtin' in prompt) return builtinPrompt(prompt.builtin);
  if ('text' in prompt) return prompt.text;
  const bytes = await readTrusted(prompt.path);
  const text = bytes && textOf(bytes);
  if (text?.trim()) return text;
  throw new CouldNotRun(
    `The prompt ${prompt.path} is ${text === null ? 'not a file' : 'empty'} in the base ` +
      'commit. Prompts are read from the base: merge it first, or correct the manifest.',
  );
}

/** On a plan, the lead's lens gives way to the plan's, and any other is added to. */
async function lensOf(prompt: PromptRef, run: Run): Promise<string> {
  const lens = await readPrompt(prompt, run);
  if (!run.range.isPlan) return lens;
  const isLead = 'builtin' in prompt && prompt.builtin === LEAD;
  return [...(isLead ? [] : [lens]), builtinPrompt('plan')].join('\n\n');
}

export function covers(reviewer: Reviewer): (path: string) => boolean {
  const inPaths = reviewer.paths === null ? () => true : matcher(reviewer.paths);
  return (path) =>
    inPaths(path) && (reviewer.kind !== 'check' || checkApplies(reviewer.check, path));
}

/** `ignore` and the size of a patch save tokens, so they keep a file from models only. */
const canRead = ({ kind }: Reviewer, { readable, absent }: ChangedFile) =>
  readable || (kind !== 'provider' && (absent === 'ignored' || absent === 'too-large'));

export async function planSeats(
  run: Run,
  plan: Pick<Plan, 'panel' | 'rules' | 'conventions' | 'lessons' | 'memories'>,
  reusable: readonly Memory[],
): Promise<SeatPlan[]> {
  const { panel, rules, conventions, memories } = plan;
  const seats: SeatPlan[] = [];
  for (const reviewer of panel.reviewers) {
    const covered = covers(reviewer);
    const readable = run.change.files.filter((file) => canRead(reviewer, file));
    const files = reviewer.leftOut === null ? readable.filter((f) => namesOf(f).some(covered)) : [];
    const nothing = readable.length === 0 ? 'no file to review' : 'no changed file is in its paths';
    const excused = reviewer.leftOut ?? (files.length === 0 ? nothing : null);

    const isModel = reviewer.kind === 'provider';
    const lens = isModel ? await lensOf(reviewer.prompt, run) : '';
    const promptSha256 = isModel ? sha256(`${rules}\n${lens}`) : null;
    const binds = ({ appliesTo }: Pick<Lesson, 'appliesTo'>) =>
      files.some(({ path }) => appliesTo(path));
    const lessons = panel.locked.includes(reviewer.name) ? [] : plan.lessons.filter(binds);
    const binding = [...conventions.filter(binds).map((c) => c.hash), ...lessons.map((l) => l.id)];
    const key = digest(
      JSON.stringify([reviewer.paths, run.manifest.settings.ignore, promptSha256]),
      ...(isModel
        ? [await identityOf(reviewer.provider, run), ...binding]
        : [
            reviewer.kind === 'check'
              ? reviewer.check
              : reviewer.report + (reviewer.baseline ?? ''),
          ]),
    );

    for (let count = 1; count <= (isModel ? panel.runs : 1); count++) {
      const id = `${reviewer.name}#${count}`;
      const seat = { id, reviewer, files, excused, lens, lessons, promptSha256, key };
      const { answer, debt } = await leastDebt(seat, reusable, memories, run);
      const reusesAll = reusable.length === memories.length;
      const unseen = reusesAll ? debt : (await leastDebt(seat, memories, memories, run)).debt;
      seats.push({ ...seat, answer, debt, unseen });
    }
  }
  return seats;
}

async function leastDebt(
  { id, key, files, reviewer }: Pick<SeatPlan, 'id' | 'key' | 'files' | 'reviewer'>,
  from: readonly Memory[],
  all: readonly Memory[],
  { revisions, manifest }: Run,
): Promise<Pick<SeatPlan, 'answer' | 'debt'>> {
  const { failOn } = manifest.settings;
  const answers = from
    .flatMap(({ seats }) => seats.flatMap((seat) => (seat.id === id && seat.answer) || []))
    .filter((answer) => answer.key === key && (answer.onlyUnder ?? failOn) === failOn);
  const watched = all
    .flatMap(({ findings }) => findings)
    .filter(({ foundBy, ruling }) => foundBy.includes(id) && ruling !== 'fixed')
    .map(({ path }) => path);

  let least: Pick<SeatPlan, 'answer' | 'debt'> = { answer: null, debt: owesAll(files) };
  for (const answer of files.length > 0 ? answers : []) {
    const debt = await revisions.debtOf(answer, files, { covers: covers(reviewer), watched });
    const less = !least.answer || debt.files.length <= least.debt.files.length;
    if (debt.since && less) least = { answer, debt };
  }
  return least;
}

/** Settings that change how fast or how dearly a provider answers, and not what it says. */
const INCIDENTAL = [
  'name',
  'timeout',
  'concurrency',
  'price',
  'contextTokens',
  'apiKeyEnv',
  'next',
];

/** Who answers. For a command that includes the scripts in the base that its arguments name. */
export async function identityOf(spec: ProviderSpec, { readTrusted }: Run): Promise<string> {
  const settings = Object.entries(spec).filter(([name]) => !INCIDENTAL.includes(name));
  const named = spec.type === 'command' ? spec.command : [];
  const scripts = await Promise.all(named.map((arg) => readTrusted(arg.replace(/^\.\//, ''))));
  return digest(JSON.stringify(settings), ...scripts.map((script) => script ?? ''));
}

export const modelOf = (spec: ProviderSpec): string | null => ('model' in spec ? spec.model : null);
