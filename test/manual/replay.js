// Replays known findings on real pull requests through the built action and the stand-in GitHub.
//
//   node test/manual/replay.js CASES.json CLONES OUT
//
// CLONES is the path of a repository's clone, with {owner} and {name} in place of its name. Clones
// are only read. OUT gets each case's record, summary, comments and log. Exits 1 if a case breaks a
// rule or fewer than five could be run.
//
// CASES.json is [{ repo, pr, base, head, expected: [{ path, startLine, endLine, category, text }] }],
// where `base` is the merge base, and lines are those of `head`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { runAction } from '../support/action.js';
import { git } from '../support/github/git.js';
import { startGitHub } from '../support/github/index.js';
import { checkReplay, hunksIn } from './replay-check.js';

const FEWEST_CASES = 5;

const [casesPath, clones, out] = process.argv.slice(2);
if (!out) {
  console.error("Usage: node test/manual/replay.js CASES.json 'clones/{owner}/{name}' OUT");
  process.exit(2);
}

/** The clone's folder of objects; null unless it has all of both commits. */
function objectsOf({ repo, base, head }) {
  const [owner, name] = repo.split('/');
  const clone = resolve(clones.replaceAll('{owner}', owner).replaceAll('{name}', name));
  try {
    const list = git(clone, ['rev-list', '--objects', '--missing=print', '--no-walk', base, head]);
    if (/^\?/m.test(list)) return null;
    return resolve(clone, git(clone, ['rev-parse', '--git-path', 'objects']));
  } catch {
    return null;
  }
}

function findingOf({ path, startLine, endLine, category, text }, lines) {
  const [sentence] = text.trim().split(/(?<=[.!?])\s|\n/);
  return {
    path,
    startLine,
    endLine,
    quote: lines.slice(startLine - 1, endLine).join('\n'),
    severity: 'amber',
    category,
    title: sentence.length > 100 ? `${sentence.slice(0, 100).replace(/\s\S*$/, '')}…` : sentence,
    body: text,
  };
}

/**
 * The head is the real commit. The manifest must come from the base, so the target branch is the
 * real merge base and one commit of ours, which is no part of the change.
 */
function openRealPull({ repo }, { base, head }, findings) {
  const tip = repo.store.commit(['refs/heads/main'], [base], {
    '.github/rollcall.yml': stringify({
      version: 1,
      providers: { replay: { type: 'command', command: [process.execPath, 'replay.cjs'] } },
      reviewers: { replay: { provider: 'replay' } },
      panels: { replay: { reviewers: ['replay'] } },
    }),
    'replay.cjs': `console.log(${JSON.stringify(JSON.stringify({ findings }))});\n`,
  });
  repo.tip = () => tip;
  const pull = repo.openPull();
  pull.head = head;
  repo.store.setRef(`refs/pull/${pull.number}/head`, head);
  repo.store.setRef(`refs/heads/${pull.branch}`, head);
  return pull;
}

function save(folder, { record, log }, { reviews, threads }) {
  const comments = threads.map(({ path, line, body }) => `# ${path}:${line}\n\n${body}\n\n`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'record.json'), JSON.stringify(record, null, 2));
  writeFileSync(join(folder, 'summary.md'), reviews[0]?.body ?? '');
  writeFileSync(join(folder, 'comments.md'), comments.join(''));
  writeFileSync(join(folder, 'log.txt'), log);
}

async function replay(item, objects) {
  const { repo, pr, base, head, expected } = item;
  const github = await startGitHub({ repository: repo });
  try {
    const { folder } = github.repo.store;
    mkdirSync(join(folder, 'objects/info'), { recursive: true });
    writeFileSync(join(folder, 'objects/info/alternates'), `${objects}\n`);
    const linesOf = (path) => git(folder, ['show', `${head}:${path}`]).split('\n');
    const given = expected.map((each) => findingOf(each, linesOf(each.path)));
    const sections = git(folder, ['-c', 'core.quotePath=false', 'diff', '-M', base, head]).split(
      /^(?=diff --git )/m,
    );
    const hunksOf = (path) => {
      const section = sections.find((text) => text.split('\n', 1)[0].endsWith(` b/${path}`));
      return section ? hunksIn(section) : null;
    };

    const pull = openRealPull(github, item, given);
    const run = await runAction({ github, event: pull.labeled() });
    save(join(out, `${repo.replace('/', '-')}-${pr}`), run, pull);
    return checkReplay({ given, hunksOf, run, github, pull });
  } finally {
    await github.stop();
  }
}

const tally = (fates) =>
  [...new Set(fates)]
    .sort()
    .map((fate) => `${fates.filter((each) => each === fate).length} ${fate}`)
    .join(', ');

const passed = [];
for (const item of JSON.parse(readFileSync(casesPath, 'utf8'))) {
  const name = `${item.repo}#${item.pr}`;
  const objects = objectsOf(item);
  if (objects === null) {
    console.log(`skip  ${name}: no clone with all of its two commits`);
    continue;
  }
  try {
    passed.push(await replay(item, objects));
    console.log(`ok    ${name}: ${tally(passed.at(-1))}`);
  } catch (error) {
    console.log(`WRONG ${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
const fates = passed.flat();
console.log(`${passed.length} pull requests passed, ${fates.length} findings: ${tally(fates)}`);
if (passed.length < FEWEST_CASES) process.exitCode = 1;
