import { remotesOf, type Clone } from './clone.js';

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];

/** The branch that a pull request from here would most likely target, or null. */
export async function findDefaultBranch({
  git,
}: Clone): Promise<{ name: string; commit: string } | null> {
  const [remotes, configured] = await Promise.all([
    remotesOf(git),
    git.ask('config', '--get', 'init.defaultBranch'),
  ]);
  const names = [...USUAL_NAMES, ...(configured ? [configured] : [])];
  const candidates = [
    ...remotes.flatMap((remote) =>
      ['HEAD', ...names].map((name) => `refs/remotes/${remote}/${name}`),
    ),
    ...names.map((name) => `refs/heads/${name}`),
  ];
  const format = '--format=%(refname) %(objectname) %(symref)';
  const listed = await git.run('for-each-ref', format, ...candidates);
  const rows = listed.split('\n').map((row) => row.split(' '));

  for (const candidate of candidates) {
    const [, commit, target] = rows.find(([ref]) => ref === candidate) ?? [];
    if (commit) return { name: (target || candidate).replace(/^refs\/\w+\//, ''), commit };
  }
  return null;
}
