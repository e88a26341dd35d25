// Runs the built-in checks over real history and prints every hit, for a reader to judge.
//
//   node test/manual/checks-precision.js [--commits 400] [--tree] REPOSITORY...
//
// Each repository gives its newest commits that are not merges, and with --tree also all its files
// as if one change added them. No file is left out.
// The output names lines and holds no secret; `git show COMMIT:PATH` has the rest.
import { execFileSync } from 'node:child_process';
import { register } from 'node:module';
import { parseArgs } from 'node:util';

const { values, positionals: repositories } = parseArgs({
  options: { commits: { type: 'string', default: '400' }, tree: { type: 'boolean' } },
  allowPositionals: true,
});
if (repositories.length === 0) {
  console.error('Usage: node test/manual/checks-precision.js [--commits N] [--tree] REPOSITORY...');
  process.exit(2);
}

register('../support/source-hooks.js', import.meta.url);
const { runCheck } = await import('../../src/checks/checks.js');
const { parseHunks } = await import('../../src/util/diff.js');
const { CHECKS } = await import('../../src/domain/manifest.js');

const LOCK_FILE = /(?:[.-]lock(?:\.json|\.yaml)?|go(?:\.work)?\.sum)$/;

function filesOf(diff) {
  return diff.split(/^(?=diff --git )/m).flatMap((patch) => {
    const path = /^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(patch)?.[1];
    if (!path) return [];
    const hunks = parseHunks(patch);
    const added = hunks.flatMap((hunk) => hunk.lines).filter((line) => line[0] === '+').length;
    return [{ path, status: 'modified', hunks, added }];
  });
}

async function measure(repository) {
  const options = { cwd: repository, maxBuffer: 2 ** 29, input: '', stdio: 'pipe' };
  const git = (...args) => execFileSync('git', ['-c', 'core.quotePath=false', ...args], options);
  const words = (...args) =>
    git(...args)
      .toString()
      .split(/\s+/)
      .filter(Boolean);
  const tally = () => ({
    changes: 0,
    unreadable: 0,
    files: 0,
    lockFiles: 0,
    lines: 0,
    hits: 0,
    ms: 0,
  });
  const totals = { commits: tally(), tree: tally() };

  async function check(part, commit, ...revisions) {
    let files;
    try {
      files = filesOf(git('diff-tree', '-p', '-M', '--root', ...revisions).toString());
    } catch {
      // A partial clone lacks some objects.
      totals[part].unreadable++;
      return;
    }
    totals[part].changes++;
    totals[part].files += files.length;
    totals[part].lockFiles += files.filter(({ path }) => LOCK_FILE.test(path)).length;
    totals[part].lines += files.reduce((sum, file) => sum + file.added, 0);
    const head = { read: async (path) => git('cat-file', 'blob', `${commit}:${path}`) };
    const start = Date.now();
    for (const name of CHECKS) {
      for (const { severity, path, startLine, title } of await runCheck(name, { files, head })) {
        totals[part].hits++;
        console.log([part, name, severity, commit.slice(0, 9), path, startLine, title].join('\t'));
      }
    }
    totals[part].ms += Date.now() - start;
  }

  const [tip] = words('rev-parse', 'HEAD');
  console.log(`# ${repository} at ${tip.slice(0, 9)}`);
  for (const commit of words('rev-list', '--no-merges', '-n', values.commits, tip)) {
    await check('commits', commit, commit);
  }
  // An entry at a time, so that one missing object does not cost the whole tree.
  const [emptyTree] = words('hash-object', '-t', 'tree', '--stdin');
  for (const entry of git('ls-tree', '-z', '--name-only', tip).toString().split('\0')) {
    if (values.tree && entry !== '') await check('tree', tip, emptyTree, tip, '--', entry);
  }
  console.log(`# ${JSON.stringify(totals)}`);
}

for (const repository of repositories) await measure(repository);
