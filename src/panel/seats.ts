import { checkApplies } from '../checks/checks.js';
import type { ChangedFile, Tree } from '../domain/change.js';
import { CouldNotRun } from '../util/errors.js';
import { matcher } from '../util/glob.js';
import { digest, sha256 } from '../util/hash.js';
import type { Panel, PromptRef, ProviderSpec, Reviewer } from '../domain/manifest.js';
import { builtinPrompt } from '../prompts/prompts.js';

type Files = Pick<Tree, 'read'>;

/** A seat before it has sat. */
export interface SeatPlan {
  id: string;
  reviewer: Reviewer;
  /** The files that it answers for. */
  files: ChangedFile[];
  /** Why there is nothing for it to do; null when it sits. */
  excused: string | null;
  lens: string;
  promptSha256: string | null;
  key: string;
}

export async function readPrompt(prompt: PromptRef, base: Files): Promise<string> {
  if ('builtin' in prompt) return builtinPrompt(prompt.builtin);
  if ('text' in prompt) return prompt.text;
  const text = (await base.read(prompt.path))?.toString('utf8').replace(/^\uFEFF/, '');
  if (text?.trim()) return text;
  throw new CouldNotRun(
    `The prompt ${prompt.path} is ${text === undefined ? 'not a file' : 'empty'} in the base ` +
      'commit. Prompts are read from the base: merge it first, or correct the manifest.',
  );
}

export function covers(reviewer: Reviewer): (path: string) => boolean {
  const inPaths = reviewer.paths === null ? () => true : matcher(reviewer.paths);
  return (path) =>
    inPaths(path) && (reviewer.kind !== 'check' || checkApplies(reviewer.check, path));
}

/** Moving a file out of a reviewer's paths is a change within them. */
export const namesOf = ({ path, previousPath }: ChangedFile): string[] =>
  previousPath === null ? [path] : [path, previousPath];

export async function planSeats(
  panel: Panel,
  files: readonly ChangedFile[],
  rules: string,
  base: Files,
): Promise<SeatPlan[]> {
  const readable = files.filter((file) => file.readable);
  const plans: SeatPlan[] = [];
  for (const reviewer of panel.reviewers) {
    const covered = covers(reviewer);
    const own = reviewer.leftOut === null ? readable.filter((f) => namesOf(f).some(covered)) : [];
    const nothing = readable.length === 0 ? 'no file to review' : 'no changed file is in its paths';
    const excused = reviewer.leftOut ?? (own.length === 0 ? nothing : null);

    const isModel = reviewer.kind === 'provider';
    const lens = isModel ? await readPrompt(reviewer.prompt, base) : '';
    const promptSha256 = isModel ? sha256(`${rules}\n${lens}`) : null;
    const who = isModel
      ? await identityOf(reviewer.provider, base)
      : reviewer.kind === 'check'
        ? reviewer.check
        : reviewer.report;
    const key = digest(who, promptSha256 ?? '', JSON.stringify(reviewer.paths));

    for (let run = 1; run <= (isModel ? panel.runs : 1); run++) {
      const id = `${reviewer.name}#${run}`;
      plans.push({ id, reviewer, files: own, excused, lens, promptSha256, key });
    }
  }
  return plans;
}

/** Who answers. For a command that is its arguments, and the scripts in the base that they name. */
async function identityOf(spec: ProviderSpec, base: Files): Promise<string> {
  if (spec.type !== 'command') return digest(spec.type, modelOf(spec) ?? '');
  const scripts = await Promise.all(spec.command.map((arg) => base.read(arg.replace(/^\.\//, ''))));
  return digest(...spec.command, ...scripts.map((script) => script ?? ''));
}

export const modelOf = (spec: ProviderSpec): string | null => ('model' in spec ? spec.model : null);
