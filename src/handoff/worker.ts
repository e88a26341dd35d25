// One step at a time: the agent works, and we check and commit. Its report is only a claim.
import { mkdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readAsset } from '../assets.js';
import { GitFailed } from '../change/git.js';
import type { Workbench } from '../change/workbench.js';
import type { Io } from '../cli/io.js';
import { logText } from '../report/escape.js';
import { maskerFor } from '../report/mask.js';
import { writeWhole } from '../run/records.js';
import { NEVER_RAN, runProcess } from '../system/process.js';
import { CouldNotRun } from '../util/errors.js';
import { matcher } from '../util/glob.js';
import { FOLDER, quoted, type Offered } from './folder.js';
import type { Journal } from './journal.js';

export const TRAILER = 'Rollcall-Task';
const MOST_ATTEMPTS = 3;
const OUTPUT_CHARACTERS = 12_000;
const MOST_NAMED = 20;

/** The work fell short, and is left as it is. */
export class Stopped extends Error {}

export interface Job {
  /** Marks a task's commit. Null for a fix, which may also change nothing. */
  key: string | null;
  title: string;
  text: string;
  files: string[] | null;
  verify: string[];
}

export interface Site {
  bench: Workbench;
  journal: Journal;
  file: Offered;
  io: Io;
}

export const listed = (paths: string[]): string =>
  paths.slice(0, MOST_NAMED).map(quoted).join(', ') +
  (paths.length > MOST_NAMED ? ' and more' : '');

export function strays(paths: string[], files: string[] | null): string[] {
  const allowed = matcher(files ?? ['**']);
  return paths.filter((path) => path.startsWith(`${FOLDER}/`) || !allowed(path));
}

/** An agent must not write its own orders. The edit may be the user's, so it is kept aside. */
export async function guardHandoff({ bench, journal, file }: Site): Promise<void> {
  const { step } = journal;
  if (!step?.before) return;
  const folder = join(bench.clone.root, FOLDER);
  const before = Buffer.from(step.before.handoff, 'base64');
  const now = await readFile(join(bench.clone.root, file.path)).catch(() => Buffer.alloc(0));
  if (now.equals(before)) return;
  await writeWhole(journal.folder, 'edited.md', now);
  await mkdir(folder, { recursive: true });
  await writeWhole(folder, basename(file.path), before);
  if ((await bench.head()) === step.before.head) await journal.note({ ...step, before: null });
  throw new Stopped(
    `${quoted(file.path)} changed while the agent was at work, and has been put back. If the edit was yours, copy it from ${join(journal.folder, 'edited.md')}.`,
  );
}

export class Worker {
  /** Each command that has passed, with the tree that it passed on. */
  private readonly passed = new Set<string>();

  constructor(
    private readonly site: Site,
    private readonly given: { agent: string; branch: string; context: string },
  ) {}

  /** Has the job done and committed, or throws `Stopped`. Says whether anything changed. */
  async perform(job: Job): Promise<boolean> {
    const { bench, journal, io } = this.site;
    const head = await bench.head();
    const earlier = journal.step;
    const claimed = earlier?.claimed && earlier.key === job.key && earlier.text === job.text;
    let failure = claimed
      ? await this.checkAndCommit(job)
      : await this.attempt(job, earlier && 'It did not finish.');

    for (let count = claimed ? 0 : 1; failure !== null; count++) {
      const [why = ''] = failure.split('\n');
      if (count === MOST_ATTEMPTS) {
        // Someone who has committed the task by hand would otherwise never get past it.
        const remedy =
          job.key && (await bench.changed()).length === 0
            ? ` If you have done it yourself, say so: \`git commit --allow-empty -m Done -m "${TRAILER}: ${job.key}"\`.`
            : '';
        throw new Stopped(`${quoted(job.title)} failed ${MOST_ATTEMPTS} times. ${why}${remedy}`);
      }
      io.err(`${logText(why)} Asking the agent again.\n`);
      failure = await this.attempt(job, failure);
    }
    await journal.note(null);
    return head !== (await bench.head());
  }

  /** What went wrong, or null. A command is not run twice on one tree that it passes. */
  async verify(commands: string[]): Promise<string | null> {
    if (commands.length === 0) return null;
    const tree = await this.site.bench.stage();
    for (const command of commands) {
      if (this.passed.has(`${tree} ${command}`)) continue;
      this.site.io.err(`${logText(`Verifying: ${command}`)}\n`);
      const { failed, output } = await this.shell(command, '');
      if (failed) return `The verification ${quoted(command)} ended with ${failed}.\n\n${output}`;
      this.passed.add(`${tree} ${command}`);
    }
    return null;
  }

  private async attempt(job: Job, failure: string | null): Promise<string | null> {
    const prompt = [
      readAsset('handoff/task.md').trim(),
      `<handoff>\n${this.given.context}\n</handoff>`,
      `# Your step: ${job.title}\n\n${job.text}`,
      job.files && `Change only these files: ${job.files.map(quoted).join(', ')}.`,
      ...job.verify.map((command) => `This command must pass: ${command}`),
      failure && `# The last attempt failed\n\nNothing has been undone. ${failure}`,
    ];
    const stdin = `${prompt.filter(Boolean).join('\n\n')}\n`;
    const { failed, neverRan } = await this.watched(job, false, () =>
      this.shell(this.given.agent, stdin),
    );
    if (neverRan) {
      throw new CouldNotRun(
        `The --with command could not be started (${failed ?? ''}). Check that it runs here.`,
      );
    }
    return failed ? `The agent ended with ${failed}.` : this.checkAndCommit(job);
  }

  private async checkAndCommit(job: Job): Promise<string | null> {
    const { bench, journal, io } = this.site;
    await journal.note({ key: job.key, text: job.text, claimed: true, before: null });
    const changed = await bench.changed();
    if (changed.length === 0) return job.key === null ? null : 'No file was changed.';
    const outside = strays(changed, job.files);
    if (outside.length > 0) {
      return `These files are not the task's, and must be put back: ${listed(outside)}.`;
    }
    const failure = await this.watched(job, true, () => this.verify(job.verify));
    if (failure !== null) return failure;
    const made = strays(await bench.changed(), job.files);
    if (made.length > 0) {
      throw new Stopped(
        `The verification wrote ${listed(made)}. Have git ignore that, or add it to "Files:".`,
      );
    }

    await bench.stage();
    const subject = maskerFor(io.env).mask(job.title);
    try {
      await bench.run(
        'commit',
        '--quiet',
        '-m',
        job.key ? `${subject}\n\n${TRAILER}: ${job.key}` : subject,
      );
      return null;
    } catch (error) {
      if (!(error instanceof GitFailed)) throw error;
      return `The commit was refused: ${maskerFor(io.env).mask(error.said)}`;
    }
  }

  /** Runs the agent or its code, and then sees to it that only the working tree has changed. */
  private async watched<T>({ key, text }: Job, claimed: boolean, work: () => Promise<T>) {
    const { bench, journal, file } = this.site;
    const before = { head: await bench.head(), handoff: file.bytes.toString('base64') };
    await journal.note({ key, text, claimed, before });
    const result = await work();
    const stayed = (await bench.branch()) === this.given.branch;
    // Its own commits are checked like any other work.
    if (stayed) await bench.uncommit(before.head);
    await guardHandoff(this.site);
    if (!stayed) {
      throw new Stopped(
        `The agent left the branch ${quoted(this.given.branch)}. Look at what it did, and switch back.`,
      );
    }
    await journal.note({ key, text, claimed, before: null });
    return result;
  }

  private async shell(command: string, stdin: string) {
    const { bench, io } = this.site;
    let output = '';
    const show = (text: string) => {
      io.err(text);
      output = (output + text).slice(-2 * OUTPUT_CHARACTERS);
    };
    const { ending } = await runProcess({
      command: { shell: command },
      ...{ cwd: bench.clone.root, env: io.env, stdin, timeoutMs: null, stdoutBytes: null },
      ...{ onStdout: show, onStderr: show },
    });
    const { code, signal } =
      ending.kind === 'exited' ? ending : { code: NEVER_RAN[0], signal: null };
    return {
      failed: code === 0 ? null : (signal ?? `exit code ${code ?? ''}`),
      neverRan: NEVER_RAN.includes(code ?? 0),
      output: maskerFor(io.env).mask(output).slice(-OUTPUT_CHARACTERS),
    };
  }
}
