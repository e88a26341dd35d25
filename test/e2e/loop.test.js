import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { runCli } from '../support/cli.js';
import { aFolder, aRepository, gitEnv, removeFolders } from '../support/repository.js';

afterAll(removeFolders);

// Reports each line that starts with a severity, crashes on "crash", and logs what it was asked.
const REVIEWER = `
const fs = require('fs');
const { root, files } = JSON.parse(fs.readFileSync(0, 'utf8'));
fs.appendFileSync(process.argv[2], files.join(' ') + '\\n');
const findings = files.flatMap((path) =>
  fs.readFileSync(root + '/' + path, 'utf8').split('\\n').flatMap((quote, at) => {
    if (quote === 'crash') process.exit(1);
    const [severity] = /^(red|amber|nit)\\b/.exec(quote) ?? [];
    const place = { path, startLine: at + 1, endLine: at + 1, quote };
    return severity ? [{ ...place, severity, title: 'Wrong: ' + quote }] : [];
  }),
);
console.log(JSON.stringify({ findings }));`;

const MANIFEST = '.github/rollcall.yml';
const COMMIT = 'git add -A && git -c user.name=T -c user.email=t@example.com commit -qm Fix';

function aProject(work, more = {}, settings = {}) {
  const notes = aFolder();
  const manifest = {
    providers: {
      mine: { type: 'command', command: ['node', 'reviewer.cjs', join(notes, 'asked')] },
    },
    reviewers: { logic: { provider: 'mine' }, ...more },
    panels: { main: { reviewers: ['logic', ...Object.keys(more)] } },
    ...settings,
  };
  const repository = aRepository({ [MANIFEST]: stringify(manifest), 'reviewer.cjs': REVIEWER });
  repository.write(work);
  const linesOf = (name) =>
    existsSync(join(notes, name)) ? readFileSync(join(notes, name), 'utf8').trim().split('\n') : [];
  return {
    repository,
    asked: () => linesOf('asked'),
    given: () => linesOf('given').map((line) => JSON.parse(line)),
    loop: (fix, ...args) =>
      runCli(['loop', '--fix', `cat >> "$NOTES/given"; ${fix}`, ...args], {
        cwd: repository.root,
        env: { ...gitEnv, NOTES: notes },
      }),
  };
}

const ending = ({ code, stdout }) => [code, stdout.trim().split('\n').at(-1).split(':')[0]];

test('clean: the fix gets the findings, only what it changed is read again, and --out never is', async () => {
  const project = aProject({ 'a.txt': 'amber one\nred two\n', 'b.txt': 'nit\n' });
  const fix = `echo fine > a.txt; echo fixing now; ${COMMIT}`;
  const run = await project.loop(fix, '--out', 'out/loop');
  expect(ending(run)).toEqual([0, 'clean after 2 passes']);
  expect(project.asked()).toEqual(['a.txt b.txt', 'a.txt']);
  expect(project.given()).toMatchObject([
    {
      ...{ version: 1, pass: 1, root: project.repository.root },
      findings: [
        { path: 'a.txt', startLine: 2, severity: 'red', quote: 'red two' },
        { path: 'a.txt', startLine: 1, severity: 'amber' },
        { path: 'b.txt', severity: 'nit' },
      ],
    },
  ]);
  expect([run.stdout, run.stderr].map((text) => text.includes('fixing now'))).toEqual([
    false,
    true,
  ]);

  // Nits alone need no fix, and JSON stays alone on stdout.
  const again = await project.loop('true', '--out', 'out/loop', '--format', 'json');
  expect([again.code, again.stderr]).toEqual([0, expect.stringContaining('clean after 1 pass:')]);
  expect(JSON.parse(again.stdout).files.map(({ path }) => path)).toEqual(['a.txt', 'b.txt']);
  expect(existsSync(join(project.repository.root, 'out/loop/record.json'))).toBe(true);
});

test('capped: five reviews and four fixes, however busy the fix is', async () => {
  const project = aProject({ 'a.txt': 'red one\n' });
  expect(ending(await project.loop('echo more >> b.txt'))).toEqual([1, 'capped after 5 passes']);
  expect(project.given().map(({ pass }) => pass)).toEqual([1, 2, 3, 4]);
});

test('no-verdict: a reviewer that falls silent comes before a blocker, and ends the fixing', async () => {
  const other = { provider: 'mine', paths: ['b.txt'] };
  const project = aProject({ 'a.txt': 'red one\n', 'b.txt': 'fine\n' }, { other });
  const run = await project.loop('echo crash > b.txt');
  expect([...ending(run), project.given().length]).toEqual([2, 'no-verdict after 2 passes', 1]);
});

test('stalled: a fix that commits moves neither range nor manifest, and one that fails costs no answer', async () => {
  const project = aProject({ 'a.txt': 'red one\n' });
  const base = project.repository.git('rev-parse', 'HEAD');
  const fix = `if [ ! -e b.txt ]; then ${COMMIT}; echo "ignore: ['**']" >> ${MANIFEST}; touch b.txt; ${COMMIT}; else exit 9; fi`;
  const run = await project.loop(fix, '--format', 'json');
  expect(run.stderr).toMatch(/exit code 9[^]*stalled after 3 passes/);
  expect([run.code, project.asked().length]).toEqual([1, 2]);
  expect(JSON.parse(run.stdout)).toMatchObject({
    verdict: 'fail',
    provenance: { base, baseRef: 'main', head: project.repository.git('rev-parse', 'HEAD') },
  });
});

test('a fix that edits the --manifest file stops the loop', async () => {
  const project = aProject({ 'a.txt': 'red one\n' });
  const run = await project.loop(`echo "ignore: ['**']" >> ${MANIFEST}`, '--manifest', MANIFEST);
  expect([run.code, run.stderr]).toEqual([3, expect.stringContaining('The manifest changed')]);
});

test.each([
  [['--pr', '1'], 'loop takes no --pr'],
  [['--head', 'main'], 'loop takes no --head'],
  [['--fix', ' '], '--fix is empty'],
  [['--out', '.'], 'Give --out a new folder'],
])('%j is refused before anyone is asked', async (args, message) => {
  const project = aProject({ 'a.txt': 'red one\n' });
  const run = await project.loop('true', ...args);
  expect([run.code, run.stderr, project.asked()]).toEqual([
    3,
    expect.stringContaining(message),
    [],
  ]);
});

test('a fix that does not exist could not run', async () => {
  const run = await aProject({ 'a.txt': 'red one\n' }).loop('./no-such-fix');
  expect([run.code, run.stderr]).toEqual([3, expect.stringContaining('could not be started')]);
});

test('a first commit has no base to pin, and is refused', async () => {
  const { root } = aRepository({ 'a.txt': 'one\n' });
  const run = await runCli(['loop', '--fix', 'true'], { cwd: root, env: gitEnv });
  expect([run.code, run.stderr]).toEqual([3, expect.stringContaining('a commit to compare with')]);
});

test('the panel that found something reads its fix, also if that is too small for it', async () => {
  const { loop } = aProject(
    { 'a.txt': 'one\ntwo\nred\n' },
    { other: { provider: 'mine', paths: ['b.txt'] } },
    {
      panels: { small: { reviewers: ['other'] }, big: { reviewers: ['logic'] } },
      escalate: [{ to: 'big', 'changed-lines': 3 }],
    },
  );
  expect(await loop('echo one > a.txt')).toMatchObject({ code: 0 });
});
