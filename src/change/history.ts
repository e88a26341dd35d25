import type { Commit, History } from '../domain/change.js';
import type { Comparison } from '../domain/github.js';
import { CouldNotRun } from '../util/errors.js';
import { once } from '../util/lazy.js';
import type { Git } from './git.js';
import { isAgentFile } from './names.js';
import type { Store } from './store.js';

/** As many as GitHub's comparison gives. */
const MAX_SUBJECTS = 250;
/** How far behind its cuts a shallow history is fetched, and how long that or a question may take. */
export const DEEPENING = { depth: 200, seconds: 60 };

export type Relation = Omit<Comparison, 'soleAuthor'>;

/** How two commits are related, or null if they have no ancestor in common. */
export async function relationOf(git: Git, base: string, head: string): Promise<Relation | null> {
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

/**
 * The history that ends at a change. `deepen` fetches what lies behind some commits; it is called
 * once at most, at the first question, and only if the history is cut.
 */
export function openHistory(
  store: Store,
  ends: { head: string; mergeBase: string; uncommitted: string | null },
  deepen: (commits: string[]) => Promise<unknown>,
): History {
  const ask = async (...args: string[]) =>
    (await store.git.output(args, { seconds: DEEPENING.seconds })).toString();

  const prepare = once(async () => {
    const shallow = await store.cuts();
    if (shallow.size > 0) {
      const roots = await ask('rev-list', '--max-parents=0', ends.head, ends.mergeBase, '--');
      const cuts = roots.split('\n').filter((commit) => shallow.has(commit));
      if (cuts.length > 0) await deepen(cuts);
    }
    const head = ends.uncommitted
      ? await commitOver(store, ends.head, ends.uncommitted)
      : ends.head;
    return { head, base: ends.mergeBase, cuts: await store.cuts() };
  });

  async function answer(
    path: string,
    read: (at: Awaited<ReturnType<typeof prepare>>) => Promise<Commit[]>,
  ) {
    try {
      return isAgentFile(path) ? null : await read(await prepare());
    } catch (error) {
      if (error instanceof CouldNotRun) return null;
      throw error;
    }
  }

  return {
    log: (path, limit) =>
      answer(path, async ({ head, cuts }) => {
        const options = ['-z', '--format=%H %as %B', `--max-count=${limit}`];
        const output = await ask('log', ...options, head, '--', ...(path === '' ? [] : [path]));
        return [...output.matchAll(/(\w+) (\S*) ([^\0]*)\0/g)].map(
          ([, id = '', date = '', message = '']) => ({ id, date, message, cut: cuts.has(id) }),
        );
      }),
    blame: (path, side, first, last) =>
      answer(path, async (at) => {
        const output = await ask(
          'blame',
          '--line-porcelain',
          `-L${first},${last}`,
          at[side],
          '--',
          path,
        );
        // Each line has a header of fields, and then its text after a tab.
        return output
          .split(/\n\t[^\n]*\n/)
          .slice(0, -1)
          .map((header) => {
            const field = (name: string) => new RegExp(`\n${name} (.*)`).exec(header)?.[1] ?? '';
            const id = header.slice(0, header.indexOf(' '));
            const date = new Date(Number(field('author-time')) * 1000).toJSON() as string | null;
            return {
              id,
              date: date?.slice(0, 10) ?? '',
              message: field('summary'),
              cut: at.cuts.has(id),
            };
          });
      }),
  };
}

async function commitOver(store: Store, parent: string, tree: string): Promise<string> {
  const git = store.git.with({
    config: [
      ['user.name', 'Rollcall'],
      ['user.email', 'rollcall@localhost'],
    ],
  });
  const parents = parent === store.emptyTree ? [] : ['-p', parent];
  const id = await git.output(['commit-tree', ...parents, '-m', 'Uncommitted work', tree]);
  return id.toString().trim();
}
