import type { Env } from '../util/env.js';
import { runProcess } from '../system/process.js';
import { commitOf, type Clone } from './checkout.js';
import { fieldsOf, findProgram, GitFailed } from './git.js';
import { decodeName } from './names.js';

/** The user's own repository, for the one command that writes to it. */
export class Workbench {
  constructor(
    readonly clone: Clone,
    private readonly env: Env,
  ) {}

  /** Runs git as if the user had typed it: with their hooks, identity, signing and credentials. */
  async run(...args: string[]): Promise<string> {
    // What git left running in the background would be ended halfway.
    const settings = ['-c', 'gc.auto=0', '-c', 'maintenance.auto=false'];
    const { ending, stdout, stderr } = await runProcess({
      command: [findProgram(this.env), ...settings, ...args],
      ...{ cwd: this.clone.root, env: this.env, stdin: '', timeoutMs: null, stdoutBytes: 2 ** 26 },
    });
    const code = ending.kind === 'exited' ? ending.code : null;
    if (code === 0) return stdout.trim();
    throw new GitFailed(args, { code, stderr: stdout + stderr });
  }

  head = (): Promise<string> => this.clone.git.run('rev-parse', 'HEAD');

  commitOf = (ref: string): Promise<string | null> => commitOf(this.clone.git, ref);

  /** Null when HEAD is detached. */
  async branch(): Promise<string | null> {
    return (await this.clone.git.run('branch', '--show-current')) || null;
  }

  async contains(commit: string, ancestor: string): Promise<boolean> {
    return (await this.clone.git.ask('merge-base', '--is-ancestor', ancestor, commit)) !== null;
  }

  /** Every path that differs from HEAD, untracked ones and both ends of a rename included. */
  async changed(): Promise<string[]> {
    const args = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'];
    return fieldsOf(await this.clone.git.output(args)).map((row) => decodeName(row.slice(3)));
  }

  /** Stages everything, and gives the tree that a commit would have. */
  async stage(): Promise<string> {
    await this.clone.git.output(['add', '--all']);
    return (await this.clone.git.output(['write-tree'])).toString().trim();
  }

  /** Whatever has been committed or staged since `commit` becomes plain work in the tree. */
  async uncommit(commit: string): Promise<void> {
    await this.clone.git.output(['reset', '--quiet', commit, '--']);
  }

  /** The values of one trailer, in the commits that HEAD has and `base` lacks. */
  async trailers(key: string, base: string): Promise<string[]> {
    const format = `--format=%(trailers:key=${key},valueonly)`;
    return (await this.clone.git.run('log', format, `${base}..HEAD`, '--')).split('\n');
  }
}
