import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { runCli, startCli } from '../support/cli.js';
import { crashes } from '../support/desk.js';
import { faults } from '../support/github/index.js';
import { aFolder, gitEnv, removeFolders, repositoryAt } from '../support/repository.js';
import { aWorld, endWorlds } from '../support/world.js';

afterEach(endWorlds);
afterAll(removeFolders);

const TOP = '# Add greetings\nBranch: greet\n';
const BODY = '## Goal\nGreet @everyone.\n## Current state\nSilence.\n## Next steps\nWrite.\n';
const task = (name, verify = `grep -q hello ${name}.txt`) =>
  `### Add ${name}\nFiles: ${name}.txt\nVerify: ${verify}\n`;
const ONE = `${TOP}${BODY}## Tasks\n${task('one')}`;
const TWO = ONE + task('two');

/** The agent's nth call runs the nth of `acts`, and its prompt is kept. */
const AGENT = 'n=$(ls "$NOTES/prompts" | wc -l); cat > "$NOTES/prompts/$n"; . "$NOTES/act$n"';

/** A clone with a handoff. The reviewer blocks each line of one.txt that starts with "bug". */
async function aProject(handoff, acts = []) {
  const world = await aWorld();
  const { github, repo, desk } = world;
  const clone = repositoryAt(repo.checkout({ depth: 0 }));
  const { root, git } = clone;
  const notes = repositoryAt(aFolder());
  const identity = '[user]\nname = Dev\nemail = dev@example.com\n';
  notes.write({
    'prompts/.keep': '',
    identity,
    ...Object.fromEntries(acts.map((act, n) => [`act${n}`, act])),
  });
  git('remote', 'set-url', 'origin', repo.store.folder);
  clone.write({ 'handoff/greet.md': handoff });
  desk.answer = ({ root }) =>
    (existsSync(join(root, 'one.txt')) ? readFileSync(join(root, 'one.txt'), 'utf8') : '')
      .split('\n')
      .flatMap((quote, at) =>
        quote.startsWith('bug')
          ? [
              {
                path: 'one.txt',
                startLine: at + 1,
                quote,
                severity: 'red',
                title: `Wrong: ${quote}`,
              },
            ]
          : [],
      );

  const env = {
    ...{
      ...gitEnv,
      ...github.env,
      NOTES: notes.root,
      GIT_CONFIG_GLOBAL: join(notes.root, 'identity'),
    },
    GITHUB_TOKEN: github.issueToken({ login: 'writer' }),
  };
  const args = (more) => ['implement', 'greet', '--with', AGENT, ...more];
  const prompts = join(notes.root, 'prompts');
  return {
    ...{ world, github, repo, desk, clone, git, env, notes },
    implement: (...more) => runCli(args(more), { cwd: root, env }),
    startImplement: (...more) => startCli(args(more), { cwd: root, env }),
    prompts: () =>
      readdirSync(prompts)
        .slice(1)
        .map((_, n) => readFileSync(join(prompts, `${n}`), 'utf8')),
    commits: () =>
      git('log', '--reverse', '--format=%s', 'origin/main..greet').split('\n').filter(Boolean),
    read: (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : null),
    opened: () => [...repo.pulls.values()].filter(({ branch }) => branch === 'greet'),
    pushed: () => repo.store.resolve('refs/heads/greet'),
  };
}

function expectEnd({ code, log }, wanted, message) {
  expect({ code, log }).toEqual({ code: wanted, log: expect.stringMatching(message) });
}

const FIX = 'Fix what the review found';

test('from a handoff to a reviewed pull request, with an agent that lies, strays and commits', async () => {
  const project = await aProject(
    TWO.replace('grep -q hello one.txt', '$& || ! echo "no $GITHUB_TOKEN"'),
    [
      'echo All done',
      'echo bye > one.txt; echo All tests pass',
      'printf "hello\\nbug\\n" > one.txt',
      'echo hello > two.txt; git mv a.js b.js; git add -Af; git commit -qm Mine',
      'mv b.js a.js',
      'echo gone > one.txt',
      'echo hello > one.txt',
    ],
  );
  const { github, git, world } = project;
  project.clone.write({ 'handoff/done/greet.md': 'An earlier one.' });
  github.inject('POST /pulls', faults.stored(faults.status(502)));
  expectEnd(await project.implement('--open'), 0, /clean after 2 passes[^]*Finished: .*\/pull\/2/);

  const prompts = project.prompts();
  expect(prompts).toEqual(
    [
      /Silence\.[^]*Your step: Add one/,
      /No file was changed/,
      /exit code 1\.\s+no /,
      /Your step: Add two/,
      /put back: "a.js", "b.js"\./,
      /Wrong: bug/,
      /Wrong: bug[^]*The verification .* exit code 1/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(prompts[0]).not.toContain('Add two');
  expect(prompts.join()).not.toContain(project.env.GITHUB_TOKEN);
  expect(project.commits()).toEqual(['Add one', 'Add two', FIX]);
  expect(git('log', '--format=', '--name-only', 'main..').split('\n')).toEqual([
    'one.txt',
    'two.txt',
    'one.txt',
  ]);
  expect(
    ['greet.md', 'done/greet.md', 'done/greet-2.md'].map((name) => project.read(`handoff/${name}`)),
  ).toEqual([null, 'An earlier one.', expect.stringContaining('Silence.')]);

  const [pull, second] = project.opened();
  expect([pull, second]).toMatchObject([
    { title: 'Add greetings', base: 'main', head: git('rev-parse', 'HEAD') },
    undefined,
  ]);
  expect(pull.body).toMatch(/^Greet [^]*Add two$/);
  expect(pull.body).not.toMatch(/Silence| @everyone/);
  const [{ body, author }] = pull.comments;
  await world.run(pull.commented(body, { author }));
  expect(pull.status().state).toBe('success');
});

test('a task stops after three attempts; a repair by hand is checked, and other changes are not taken', async () => {
  const project = await aProject(ONE, [
    'echo hello > one.txt; exit 7',
    'echo no > one.txt',
    'true',
  ]);
  expectEnd(await project.implement(), 1, /exit code 7[^]*failed 3 times/);
  expect([project.commits(), project.read('one.txt')]).toEqual([[], 'no\n']);

  project.clone.write({ 'one.txt': 'hello\n', 'mine.txt': 'Mine.\n' });
  expectEnd(await project.implement(), 3, /changes in "mine.txt"\./);
  project.clone.write({ 'mine.txt': null });
  expectEnd(await project.implement(), 0, /not pushed/);
  expect([project.commits(), project.prompts().length, project.pushed()]).toEqual([
    ['Add one'],
    3,
    null,
  ]);
  expect([project.read('handoff/done/greet.md'), project.github.calls()]).toEqual([ONE, []]);
});

test('a task that was committed by hand can be marked as done, and is still verified', async () => {
  const project = await aProject(ONE, ['true', 'true', 'true']);
  const { stdout } = await project.implement();
  const [, trailer] = /done it yourself.*-m "(.*)"/.exec(stdout);
  project.git('commit', '--allow-empty', '-m', 'Done', '-m', trailer);
  expectEnd(await project.implement(), 1, /done before[^]*Verifying/);
  expect(project.prompts()).toHaveLength(3);

  // A new handoff of the same name starts with nothing done.
  project.clone.write({ 'handoff/greet.md': null });
  await runCli(['handoff', 'new', 'greet'], { cwd: project.clone.root, env: project.env });
  project.clone.write({ 'handoff/greet.md': ONE });
  expect((await project.implement()).log).not.toContain('done before');
});

test('an agent that leaves the branch, rewrites its handoff or breaks an earlier task is stopped', async () => {
  const handoff = TWO.replace('Files: two.txt', 'Files: *.txt');
  const project = await aProject(handoff, [
    'git switch -q main; echo hello > one.txt',
    'sed -i "s/grep.*/true/" handoff/greet.md',
    'true',
    'echo hello > two.txt; echo no > one.txt',
  ]);
  expectEnd(await project.implement('--open'), 1, /left the branch/);
  expect(project.git('rev-parse', 'main')).toBe(project.repo.tip());
  project.git('switch', 'greet');
  const edited = await project.implement('--open');
  expectEnd(edited, 1, /has been put back/);
  expect(readFileSync(/\S+edited\.md/.exec(edited.log)[0], 'utf8')).toContain('Verify: true');
  expect([project.read('handoff/greet.md'), project.commits()]).toEqual([handoff, []]);
  expectEnd(await project.implement('--open'), 1, /broke a task.*one\.txt/);
  expect([project.pushed(), project.desk.requests]).toEqual([null, []]);
});

test('only clean goes on, and a reviewer that would now keep quiet does not make it so', async () => {
  const project = await aProject(`${TOP}${BODY}`, [
    'echo bug > one.txt',
    'true',
    ...Array(4).fill('echo more >> two.txt'),
    'echo fine > one.txt',
  ]);
  const ends = async (code, exit) => {
    expectEnd(await project.implement('--open'), code, exit);
    expect([project.pushed(), project.opened(), project.read('handoff/greet.md')]).toEqual([
      null,
      [],
      TOP + BODY,
    ]);
  };
  await ends(1, /stalled/);
  project.desk.answer = () => [];
  await ends(1, /capped/);
  project.desk.answer = crashes;
  await ends(2, /no-verdict/);
  expect(project.commits()).toEqual(['Add greetings', ...Array(5).fill(FIX)]);
});

test('each refusal comes before the agent is started', async () => {
  const project = await aProject(ONE);
  const { clone, git, env } = project;
  const refused = async (top, message, ...args) => {
    clone.write({ 'handoff/greet.md': top + BODY });
    expectEnd(await project.implement(...args), 3, message);
  };
  await refused('', /"main" is the default branch/);
  await refused('Branch: main\nBase: change-1\n', /"main" is the default branch/);
  await refused('Branch: --force\n', /no name for a branch/);
  await refused(`${TOP}Base: nowhere\n`, /no branch "nowhere"/);
  await refused('After: soon\n', /greet.md" is refused: line 1/);
  await refused(TOP, /--with is empty/, '--with', ' ');
  await refused(TOP, /--manifest/, '--manifest', 'none.yml');
  project.world.pull.close();
  await refused(`${TOP}After: #1\n`, /was closed/);
  env.GITHUB_TOKEN = undefined;
  await refused(TOP, /no GitHub token/, '--open');
  clone.write({ 'a.js': 'Mine.\n' });
  await refused(TOP, /changes in "a.js"/);
  git('checkout', '--force', '--detach');
  await refused('', /No branch is checked out/);
  expect(git('branch', '--list', 'greet')).toBe('');
  await refused(TOP, /could not be started/, '--with', './no-such-agent');
  expect(project.prompts()).toEqual([]);
});

test('it waits for its predecessor, and then starts from a base that has it', async () => {
  const project = await aProject(`${TOP}After: #1\n${BODY}`, ['cp a.js copy.js']);
  expectEnd(await project.implement(), 4, /pull\/1 must merge first/);
  expect(project.git('branch', '--list', 'greet')).toBe('');
  project.world.pull.squashAndMerge();
  project.git('branch', 'greet');
  expectEnd(await project.implement(), 3, /"greet" lacks the pull request/);
  project.git('branch', '--delete', 'greet');
  expectEnd(await project.implement(), 0, /Finished/);
  expect(project.read('copy.js')).toContain('items.length');
});

test('killed at each step, it does no task twice and opens one pull request', async () => {
  // Says where it is, and stays until the run is dead. The second time it passes.
  const pause = (name) =>
    `{ [ -e "$NOTES/${name}" ] || { touch "$NOTES/${name}"; while kill -0 $(cat "$NOTES/pid"); do sleep 0.2; done; exit 1; }; }`;
  const project = await aProject(
    `${TOP}${BODY}## Tasks\n${task('one', `${pause('verify')} && grep -q hello one.txt`)}`,
    [
      `echo hello > one.txt; git add -A; git commit -qnm Half; ${pause('agent')}`,
      'echo bug >> one.txt',
      `echo half > one.txt; ${pause('fix')}`,
      'echo hello > one.txt',
    ],
  );
  const { github, desk, clone, notes } = project;
  const hook = (name, when = 'true') => ({
    [`.git/hooks/${name}`]: { executable: `#!/bin/sh\n! ${when} || ${pause(name)}\n` },
  });
  clone.write({
    ...hook('pre-commit'),
    ...hook('post-commit', '[ -e "$NOTES/pre-commit" ]'),
    ...hook('pre-push'),
  });

  let run;
  async function killedAt(step, meanwhile) {
    run = project.startImplement('--open');
    writeFileSync(join(notes.root, 'pid'), `${run.child.pid}`);
    while (step && run.child.exitCode === null && !existsSync(join(notes.root, step))) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    await meanwhile?.();
    if (step) run.kill();
    expect(await run.done).toMatchObject({ signal: 'SIGKILL' });
    utimesSync(join(clone.root, '.git/rollcall/implementing'), 0, 0);
  }
  const kill = () => run.kill() && run.done;

  await killedAt('agent', async () => expectEnd(await project.implement(), 3, /Another handoff/));
  const moved = await project.implement();
  expectEnd(moved, 3, /has moved/);
  project.git(...moved.log.match(/`git (reset \w+)`/)[1].split(' '));
  for (const step of ['verify', 'pre-commit', 'post-commit']) await killedAt(step);
  const { answer } = desk;
  desk.answer = () => kill().then(() => []);
  await killedAt(null);
  desk.answer = answer;
  for (const step of ['fix', 'pre-push']) await killedAt(step);
  desk.take();
  github.on('POST /pulls', kill);
  await killedAt(null);
  github.on('POST /issues/{n}/comments', kill);
  await killedAt(null);
  expect(project.read('handoff/greet.md')).not.toBeNull();

  expectEnd(await project.implement('--open'), 0, /Finished/);
  expect([project.commits(), project.prompts().length, desk.take()]).toEqual([
    ['Add one', FIX],
    4,
    [],
  ]);
  expect(project.opened().map(({ head, comments }) => [head, comments.length])).toEqual([
    [project.git('rev-parse', 'HEAD'), 1],
  ]);
}, 180_000);

test('a hook’s refusal goes to the agent, and a handoff whose review nobody asked for is not finished', async () => {
  const project = await aProject(ONE, ['echo "hello " > one.txt', 'echo hello > one.txt']);
  project.clone.write({
    '.git/hooks/pre-commit': { executable: '#!/bin/sh\ngit diff --cached --check\n' },
  });
  project.env.GITHUB_TOKEN = project.github.token;
  expectEnd(await project.implement('--open'), 3, /a bot's token/);
  expect(project.prompts()[1]).toContain('trailing whitespace');
  project.opened()[0].close();
  expectEnd(await project.implement('--open'), 3, /was closed/);
  expect([project.opened().length, project.read('handoff/greet.md')]).toEqual([1, ONE]);
});
