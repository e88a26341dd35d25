import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { openClone } from './checkout.js';
import { findDefaultBranch, resolve } from './local.js';
import { Store } from './store.js';

/** One step of a branch: a merge, a squash or a plain commit, against its first parent. */
export interface Merged {
  commit: string;
  parent: string;
  date: string;
  author: string;
  title: string;
  pullRequest: number | null;
  message: string;
}

export interface Lines {
  path: string;
  startLine: number;
  endLine: number;
}

export type Branch = Awaited<ReturnType<typeof openBranch>>;

/** GitHub puts a pull request's title below a merge's subject, and its number after a squash's. */
export function titleOf(message: string): Pick<Merged, 'title' | 'pullRequest'> {
  const [subject = '', next] = message.split(/\s*\n\s*/).filter(Boolean);
  const merge = /^Merge pull request #(\d{1,9}) from (?:[^/]*\/)?(.+)/.exec(subject);
  if (merge) return { title: next ?? merge[2] ?? '', pullRequest: Number(merge[1]) };
  const squash = / \(#(\d{1,9})\)$/.exec(subject);
  return { title: subject.slice(0, squash?.index), pullRequest: squash && Number(squash[1]) };
}

/** The last changes of a branch, newest first. With no name it is the default branch, or HEAD. */
export async function openBranch(
  name: string | null,
  last: number,
  { cwd, env, workFolder }: { cwd: string; env: Env; workFolder: string },
) {
  const clone = await openClone(cwd, env);
  const tip =
    name === null
      ? ((await findDefaultBranch(clone)) ?? (clone.head && { name: 'HEAD', commit: clone.head }))
      : await resolve(clone, name, '--branch');
  if (!tip) throw new CouldNotRun('There is no history to review: this repository has no commits.');

  const store = await Store.create(workFolder, env, clone.format);
  await store.borrow(clone);
  const options = ['--first-parent', '-z', `--max-count=${last}`, '--format=%H %P%n%cs%n%an%n%B'];
  const listed = await store.git.output(['log', ...options, tip.commit, '--']);
  const commits = listed
    .toString()
    .split('\0')
    .slice(0, -1)
    .map((entry): Merged => {
      const [ids = '', date = '', author = '', ...rest] = entry.split('\n');
      const [commit = '', parent = ''] = ids.split(' ');
      const message = rest.join('\n');
      return { commit, parent, date, author, message, ...titleOf(message) };
    });
  const changes = commits.filter(({ parent }) => parent !== '');
  const byParent = new Map(changes.map((change) => [change.parent, change]));

  return {
    ...tip,
    changes,
    root: clone.root,
    gitFolder: () => clone.git.run('rev-parse', '--absolute-git-dir'),
    /** A shallow clone ends before `last` changes. */
    isCut: (await store.cuts()).has(commits.find(({ parent }) => parent === '')?.commit ?? ''),

    /** The later changes that first rewrote or removed some of these lines, oldest first. */
    async rewritersOf({ commit }: Merged, { path, startLine, endLine }: Lines): Promise<Merged[]> {
      if (commit === tip.commit) return [];
      // In reverse, blame names the last commit that still had each line.
      const blame = ['blame', '--reverse', '--first-parent', '--incremental', '-w'];
      const range = [`-L${startLine},${endLine}`, `${commit}..${tip.commit}`, '--', path];
      const output = (await store.git.output([...blame, ...range])).toString();
      const lastSeen = output.match(/^[0-9a-f]{40,64}(?= )/gm) ?? [];
      const next = new Set(lastSeen.map((id) => byParent.get(id)));
      return changes.filter((change) => next.has(change)).reverse();
    },
  };
}
