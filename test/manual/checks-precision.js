// Runs the built-in checks over real history and prints every hit, for a reader to judge.
//
//   node test/manual/checks-precision.js [--commits 400] REPOSITORY...
//
// Each repository gives its newest commits that are not merges, and then its whole tree as if one
// change added it. The output names lines and holds no secret; `git show COMMIT:PATH` has the rest.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import ts from 'typescript';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Compiles the source to a place from which its libraries resolve. */
function transpile(out) {
  const compilerOptions = { target: 'es2023', module: 'esnext', verbatimModuleSyntax: true };
  for (const layer of ['checks', 'domain']) {
    for (const name of readdirSync(join(ROOT, 'src', layer), { recursive: true })) {
      if (!name.endsWith('.ts')) continue;
      const source = readFileSync(join(ROOT, 'src', layer, name), 'utf8');
      const target = join(out, layer, name.replace(/\.ts$/, '.js'));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, ts.transpileModule(source, { compilerOptions }).outputText);
    }
  }
  writeFileSync(join(out, 'package.json'), '{ "type": "module" }');
  return (path) => import(pathToFileURL(join(out, path)).href);
}

const { values, positionals: repositories } = parseArgs({
  options: { commits: { type: 'string', default: '400' } },
  allowPositionals: true,
});
if (repositories.length === 0) {
  console.error('Usage: node test/manual/checks-precision.js [--commits N] REPOSITORY...');
  process.exit(2);
}

const out = join(ROOT, 'node_modules', '.cache', `checks-precision-${process.pid}`);
process.on('exit', () => rmSync(out, { recursive: true, force: true }));
const load = transpile(out);
const { runCheck } = await load('checks/checks.js');
const { parseHunks } = await load('domain/diff.js');
const { LIMITS } = await load('domain/limits.js');
const { CHECKS } = await load('domain/manifest.js');

function filesOf(diff) {
  return diff.split(/^(?=diff --git )/m).flatMap((patch) => {
    const path = /^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(patch)?.[1];
    if (!path || patch.length > LIMITS.patchBytes) return [];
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
  const tally = () => ({ changes: 0, unreadable: 0, files: 0, lines: 0, hits: 0 });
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
    totals[part].lines += files.reduce((sum, file) => sum + file.added, 0);
    const head = { read: async (path) => git('cat-file', 'blob', `${commit}:${path}`) };
    for (const name of CHECKS) {
      for (const { severity, path, startLine, title } of await runCheck(name, { files, head })) {
        totals[part].hits++;
        console.log([part, name, severity, commit.slice(0, 9), path, startLine, title].join('\t'));
      }
    }
  }

  const [tip] = words('rev-parse', 'HEAD');
  console.log(`# ${repository} at ${tip.slice(0, 9)}`);
  for (const commit of words('rev-list', '--no-merges', '-n', values.commits, tip)) {
    await check('commits', commit, commit);
  }
  // An entry at a time, so that one missing object does not cost the whole tree.
  const [emptyTree] = words('hash-object', '-t', 'tree', '--stdin');
  for (const entry of git('ls-tree', '-z', '--name-only', tip).toString().split('\0')) {
    if (entry !== '') await check('tree', tip, emptyTree, tip, '--', entry);
  }
  console.log(`# ${JSON.stringify(totals)}`);
}

for (const repository of repositories) await measure(repository);
