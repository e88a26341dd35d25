import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Type, type Static, type TSchema } from '@sinclair/typebox';
import type { Clone } from '../change/checkout.js';
import { makeOutFolder, writeWhole } from '../run/records.js';
import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { parseJson } from '../util/json.js';
import { checker, Nullable } from '../util/schema.js';

const Start = Type.Object({ id: Type.String(), branch: Type.String() });

/** A task or a fix that has been given to the agent, and is not committed yet. */
const Step = Type.Object({
  /** Null for a fix. */
  key: Nullable(Type.String()),
  text: Type.String(),
  /** The agent has said that it is done, so the work need only be checked. */
  claimed: Type.Boolean(),
  /** While the agent's code may be running: HEAD and the handoff (in base64) as they were before. */
  before: Nullable(Type.Object({ head: Type.String(), handoff: Type.String() })),
});
export type Step = Static<typeof Step>;

/**
 * What one run of a handoff leaves to the next, in git's own folder, where no commit can put a
 * file. Which tasks are done is not here: the branch's commits say so, also after a rebase.
 */
export class Journal {
  private constructor(
    readonly folder: string,
    private start: Static<typeof Start> | null,
    public step: Step | null,
  ) {}

  /** Where the journal of the handoff at `path` is kept. */
  static async folderOf({ git }: Clone, path: string): Promise<string> {
    const gitDir = await git.run('rev-parse', '--absolute-git-dir');
    return join(gitDir, 'rollcall', digest(path).slice(0, 16));
  }

  static async open(folder: string): Promise<Journal> {
    const read = async <T extends TSchema>(name: string, schema: T) => {
      const text = await readFile(join(folder, name), 'utf8').catch(() => null);
      const checked = text === null ? null : checker(schema)(parseJson(text));
      if (checked?.ok !== false) return checked?.value ?? null;
      throw new CouldNotRun(`${join(folder, name)} is damaged. Delete it, and run this again.`);
    };
    return new Journal(folder, await read('start.json', Start), await read('step.json', Step));
  }

  get branch(): string | null {
    return this.start?.branch ?? null;
  }

  get stepFile(): string {
    return join(this.folder, 'step.json');
  }

  /** Gives an id that tells this handoff's commits from those of an earlier one with its name. */
  async begin(branch: string): Promise<string> {
    this.start = { id: this.start?.id ?? randomUUID(), branch };
    await writeWhole(await makeOutFolder(this.folder), 'start.json', JSON.stringify(this.start));
    return this.start.id;
  }

  async note(step: Step | null): Promise<void> {
    this.step = step;
    if (step) await writeWhole(this.folder, 'step.json', JSON.stringify(step));
    else await rm(this.stepFile, { force: true });
  }

  discard = (): Promise<void> => rm(this.folder, { recursive: true, force: true });
}
