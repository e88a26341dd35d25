// Checks the census of a real change against `git grep -w`, and times it against one such search.
//
//   node test/manual/census.js [--show] REPOSITORY BASE HEAD [BASE HEAD ...]
//
// REPOSITORY is a clone that has the commits. `--show` prints each symbol and its implementations,
// for reading beside the diff. Exits 1 if a count differs or a control fails.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  options: { show: { type: 'boolean' } },
  allowPositionals: true,
});
const [cwd, ...commits] = positionals;
if (!cwd || commits.length === 0 || commits.length % 2 !== 0) {
  console.error('Usage: node test/manual/census.js [--show] REPOSITORY BASE HEAD [BASE HEAD ...]');
  process.exit(2);
}

register('../support/source-hooks.js', import.meta.url);
const { openLocal } = await import('../../src/change/local.js');
const { hasBinaryExtension } = await import('../../src/change/content.js');
const { isTestPath } = await import('../../src/change/census/definitions.js');
const { withWorkFolder } = await import('../../src/system/work-folder.js');

/** The matching lines as `{ path, line }`. */
function grep(commit, ...options) {
  try {
    return execFileSync('git', ['grep', '-z', '-n', '-a', '-o', ...options, commit], {
      cwd,
      env: { ...process.env, LC_ALL: 'C' },
      maxBuffer: Infinity,
    })
      .toString()
      .split('\n')
      .slice(0, -1)
      .map((row) => row.slice(commit.length + 1).split('\0'))
      .map(([path, line]) => ({ path, line: Number(line) }));
  } catch (error) {
    if (error.status === 1) return [];
    throw error;
  }
}

/** Seconds of wall time and, on Linux, of CPU time with that of child processes. */
async function timed(work) {
  const cpu = () => {
    if (process.platform !== 'linux') return NaN;
    const ticks = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(11, 15);
    return ticks.reduce((sum, field) => sum + Number(field), 0) / 100;
  };
  const start = { wall: performance.now(), cpu: cpu() };
  const result = await work();
  return { result, wall: (performance.now() - start.wall) / 1000, cpu: cpu() - start.cpu };
}

async function check(base, head, workFolder) {
  const range = await openLocal({ cwd, base, head, env: process.env, workFolder });
  const files = await range.files(() => false);
  const ours = await timed(() => range.census(files));
  const theirs = await timed(() => grep(range.head, '-e', 'word_that_no_file_has'));
  const { symbols, referencingFiles, shortfall } = ours.result;

  const searched = new Set(await range.trees.reviewed.paths());
  const referencing = new Set();
  const problems = [];
  let lines = 0;
  for (const { name, path, removed, controlled, counts, ...samples } of symbols) {
    const hits = grep(range.head, '-w', '-F', '-e', name).filter(
      (hit) =>
        searched.has(hit.path) &&
        !hasBinaryExtension(hit.path) &&
        (isTestPath(hit.path) || !isTestPath(path)),
    );
    for (const hit of hits) referencing.add(hit.path);
    const places = new Set(hits.map((hit) => `${hit.path}:${hit.line}`));
    const counted = counts.references + counts.implementations + counts.tests;
    lines += counted;

    // All that the census may leave out is the symbol's own definitions.
    const own = places.size - counted;
    const inOwnFile = new Set(hits.filter((hit) => hit.path === path).map((hit) => hit.line)).size;
    if (removed ? own !== 0 : own < 1 || own > inOwnFile) {
      problems.push(`${name}: counted ${counted}, git finds ${places.size}`);
    } else if (own > 1) console.log(`  ${name} has ${own} definitions in ${path}`);
    if (!controlled) problems.push(`${name}: the control failed`);
    for (const match of Object.values(samples).flat()) {
      if (!places.has(`${match.path}:${match.line}`) || !match.text.includes(name)) {
        problems.push(`${name}: is not at ${match.path}:${match.line}`);
      }
    }
    if (!values.show) continue;
    console.log(`  ${removed ? '-' : ' '}${name}  ${path}  ${Object.values(counts).join('/')}`);
    for (const match of samples.implementations) console.log(`      ${match.text}`);
  }
  for (const file of files) referencing.delete(file.path);
  if (referencing.size !== referencingFiles) {
    problems.push(`${referencingFiles} referencing files, git finds ${referencing.size}`);
  }

  const seconds = ({ wall, cpu }) => `${wall.toFixed(2)} s (CPU ${cpu.toFixed(2)} s)`;
  console.log(
    `${head.slice(0, 10)}: ${symbols.length} symbols, ${lines} lines, ${problems.length} problems; ` +
      `${seconds(ours)}, git grep ${seconds(theirs)}${shortfall ? `; ${shortfall}` : ''}`,
  );
  for (const problem of problems) console.log(`  WRONG ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}

for (let at = 0; at < commits.length; at += 2) {
  await withWorkFolder(process.env, (folder) => check(commits[at], commits[at + 1], folder));
}
