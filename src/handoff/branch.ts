import { remotesOf } from '../change/checkout.js';
import { findDefaultBranch } from '../change/local.js';
import type { Workbench } from '../change/workbench.js';
import { CouldNotRun } from '../util/errors.js';
import { quoted } from './folder.js';
import type { Handoff } from './parse.js';

/** Where the work goes. */
export interface Place {
  branch: string;
  base: string;
  remote: string | null;
}

/** `begunOn` is the branch of an earlier run. Changes nothing. */
export async function placeOf(bench: Workbench, handoff: Handoff, begunOn: string | null) {
  const { git } = bench.clone;
  const remotes = await remotesOf(git);
  const bare = (name: string) => {
    const remote = remotes.find((each) => name.startsWith(`${each}/`));
    return remote === undefined ? name : name.slice(remote.length + 1);
  };
  const usual = (await findDefaultBranch(bench.clone))?.name;
  const branch = handoff.branch ?? begunOn ?? (await bench.branch());
  const base = handoff.base ?? usual;
  const remedy = 'Switch to a branch for this work, or name one with "Branch:" in the handoff.';
  if (branch === null) throw new CouldNotRun(`No branch is checked out. ${remedy}`);
  if (base === undefined) {
    throw new CouldNotRun('No default branch was found. Name one with "Base:" in the handoff.');
  }
  for (const name of [branch, base]) {
    if ((await git.ask('check-ref-format', '--branch', name)) === name) continue;
    throw new CouldNotRun(`${quoted(name)} is no name for a branch. Correct it in the handoff.`);
  }
  // Some file systems take "Main" for "main".
  const taken = [base, usual ?? base].map((name) => bare(name).toLowerCase());
  if (taken.includes(branch.toLowerCase())) {
    throw new CouldNotRun(`${quoted(branch)} is the default branch or the base. ${remedy}`);
  }
  return { branch, base: bare(base), remote: remotes[0] ?? null } satisfies Place;
}

/**
 * Checks the branch out, making it if it is new, and gives the base's commit. `merged` is the
 * commit in which the predecessor was merged.
 */
export async function enter(bench: Workbench, place: Place, merged: string | null) {
  const { branch, base, remote } = place;
  const there = (name: string) => `refs/remotes/${remote ?? ''}/${name}`;
  if (merged && remote) {
    await bench.run('fetch', '--quiet', '--', remote, `+refs/heads/${base}:${there(base)}`);
  }
  const local = await bench.commitOf(`refs/heads/${base}`);
  const commit = (remote && (await bench.commitOf(there(base)))) ?? local;
  if (!commit) {
    throw new CouldNotRun(`There is no branch ${quoted(base)}. Fetch it, or correct "Base:".`);
  }

  const own = await bench.commitOf(`refs/heads/${branch}`);
  const pushed = remote && (await bench.commitOf(there(branch)));
  // The plan may rest on commits of the base that are not pushed yet.
  const start = own ?? pushed ?? (local && (await bench.contains(local, commit)) ? local : commit);
  if (merged && !(await bench.contains(start, merged))) {
    throw new CouldNotRun(
      `${quoted(own || pushed ? branch : base)} lacks the pull request that had to merge first. Merge ${merged.slice(0, 12)} into it, and run this again.`,
    );
  }
  if (!own) await bench.run('switch', '--quiet', '--no-track', '--create', branch, start);
  else if ((await bench.branch()) !== branch) await bench.run('switch', '--quiet', branch);
  return commit;
}
