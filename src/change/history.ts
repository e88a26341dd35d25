import type { Comparison } from '../domain/github.js';
import type { Git } from './git.js';

/** As many as GitHub's comparison gives. */
const MAX_SUBJECTS = 250;

export type History = Omit<Comparison, 'soleAuthor'>;

/** How two commits are related, or null if they have no ancestor in common. */
export async function historyOf(git: Git, base: string, head: string): Promise<History | null> {
  const mergeBase = (await git.output(['merge-base', base, head], { accept: [0, 1] }))
    .toString()
    .trim();
  if (mergeBase === '') return null;
  const [ahead, commitSubjects] = await Promise.all([
    git.output(['rev-list', '--count', base, `^${head}`, '--']),
    subjectsOf(git, [head, `^${base}`]),
  ]);
  return { mergeBase, baseAhead: Number(ahead.toString()), commitSubjects };
}

/** Oldest first. */
export async function subjectsOf(git: Git, revisions: readonly string[]): Promise<string[]> {
  const options = ['-z', '--format=%s', '--reverse', `--max-count=${MAX_SUBJECTS}`];
  const output = await git.output(['log', ...options, ...revisions, '--']);
  return output.toString().split('\0').slice(0, -1);
}
