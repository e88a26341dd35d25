// The repository on which the fixtures were written. They name its commits, so no byte may change.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runAction } from '../support/action.js';
import { startCli } from '../support/cli.js';
import { DESK_SCRIPT, startDesk } from '../support/desk.js';
import { startGitHub } from '../support/github/index.js';
import { fileOf, spot } from '../support/reviewers.js';

/** What stands for the stand-in's address in a fixture. */
export const SERVER = 'https://github.example';

const MANIFEST = `version: 1
providers:
  desk: { type: command, command: [sh, -c, 'eval "$DESK"'], env: [DESK] }
reviewers:
  first: { provider: desk }
  second: { provider: desk }
panels:
  ruled: { reviewers: [first], validator: desk }
  pair: { reviewers: [first, second] }
`;

const red = (title, quote, body) => ({ severity: 'red', title, quote, body });
export const CLAIMS = {
  standing: red('Divides by zero', 'const mean = sum / count;', 'An empty cart stores NaN.'),
  gone: red('Logs the password', 'log(user.password);', 'Whoever reads the log can sign in.'),
  guarded: red('Reads any file', 'read(folder + name);', 'A name with dots leaves the folder.'),
  rejected: red('Overflows', 'total += price;', 'Large prices wrap around.'),
  dismissed: red('Waits without a limit', 'await lock.take();', 'A dead holder stalls everyone.'),
};

const numbered = (count, replaced = {}) =>
  Array.from({ length: count }, (_, at) => at + 1)
    .map((line) => `${replaced[line] ?? `const v${line} = ${line};`}\n`)
    .join('');
const cart = (names) =>
  numbered(60, Object.fromEntries(names.map((name) => [lineOf(name), CLAIMS[name].quote])));
export const lineOf = (name) => 10 * (Object.keys(CLAIMS).indexOf(name) + 1);

/** Reviewer and validator, as functions of the tree. */
export function honest(request) {
  if (request.task !== 'rule') return Object.values(CLAIMS).flatMap((c) => spot(request, c));
  const rulingOf = ({ title }) => {
    if (title === CLAIMS.rejected.title) return 'reject';
    return title === CLAIMS.guarded.title && fileOf(request, 'guard.js') ? 'fixed' : 'admit';
  };
  const reason = 'Worked out from the code.';
  return { rulings: request.candidates.map((c) => ({ id: c.id, ruling: rulingOf(c), reason })) };
}

export async function aScene() {
  const files = { '.github/rollcall.yml': MANIFEST, 'a.js': numbered(60) };
  const [desk, github] = await Promise.all([startDesk(), startGitHub({ files })]);
  const open = (changed) => github.repo.openPull({ files: changed });
  const pulls = {
    reviewed: open({ 'a.js': cart(Object.keys(CLAIMS)) }),
    overridden: open({ 'a.js': cart(['standing']) }),
    flooded: open({ 'b.js': numbered(300) }),
    drafted: open({ 'a.js': cart(['standing', 'gone', 'dismissed']) }),
  };
  const firstHead = pulls.reviewed.head;
  pulls.reviewed.push({
    'a.js': cart(['standing', 'guarded', 'rejected', 'dismissed']),
    'guard.js': 'name = basename(name);\n',
  });
  // With no threads to mark as fixed, a run need not pace its writes.
  pulls.flooded.withoutPatch.add('b.js');

  const script = join(github.folder, 'desk.cjs');
  writeFileSync(script, DESK_SCRIPT);
  const env = { DESK: `"${process.execPath}" "${script}" ${desk.provider.command.at(-1)}` };
  const cwd = github.repo.emptyWorkspace();
  const token = github.issueToken({ login: 'maintainer' });
  const local = { ...github.env, ...env, GITHUB_TOKEN: token, RUNNER_TEMP: github.folder };
  return {
    ...{ github, desk, pulls, firstHead, draft: join(cwd, 'draft') },
    run: (event, more) => runAction({ github, event, env, ...more }),
    cli: (...args) => startCli(args, { cwd, env: local }),
    stop: () => Promise.all([github.stop(), desk.stop()]),
  };
}
