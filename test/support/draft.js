import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, startCli } from './cli.js';
import { aBlocker, aWorld, BUG, lines } from './world.js';

export const LEAK = 'const handle = open(path);';
export const FIX = 'const average = items.length && total / items.length;';
export const CHANGED = lines(60, { 10: BUG, 30: LEAK });

export const CLAIMS = {
  bug: aBlocker({ suggestion: FIX }),
  leak: aBlocker({
    ...{ startLine: 30, quote: LEAK, severity: 'amber' },
    ...{ title: 'Never closes the handle', body: 'Each call leaks a descriptor.' },
  }),
  nit: aBlocker({
    ...{ startLine: 50, quote: 'const v50 = 50;', severity: 'nit' },
    ...{ title: 'Has a vague name', body: 'Nobody can tell what it counts.' },
  }),
};

/**
 * A world (see world.js) in which `rollcall review --pr` has written a draft of `claims`. It adds
 * `folder`, `ids` by the names of the claims, `read(file)`, `cli`, `startCli` and `sent()`.
 */
export async function aDraft({ claims = CLAIMS, files = { 'a.js': CHANGED }, ...options } = {}) {
  const world = await aWorld({ pull: { files }, ...options });
  const { github, desk, pull } = world;
  const cwd = github.repo.emptyWorkspace();
  const [folder, temp] = [join(cwd, 'draft'), join(cwd, 'temp')];
  mkdirSync(temp);
  const token = github.issueToken({ login: 'maintainer' });
  const settings = ({ env, ...more } = {}) => ({
    cwd,
    env: { ...github.env, GITHUB_TOKEN: token, RUNNER_TEMP: temp, ...env },
    ...more,
  });

  desk.answer = () => Object.values(claims);
  const made = await runCli(['review', '--pr', String(pull.number), '--out', folder], settings());
  if (made.code > 2) throw new Error(made.log);
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const record = () => JSON.parse(read('record.json'));
  const idOf = ({ title }) => record().findings.find((finding) => finding.title === title).id;
  return {
    ...world,
    ...{ folder, temp, token, read, record },
    ids: Object.fromEntries(Object.entries(claims).map(([name, claim]) => [name, idOf(claim)])),
    cli: (args, more) => runCli(args, settings(more)),
    startCli: (args, more) => startCli(args, settings(more)),
    /** The bodies of the only review: its summary, then its comments. */
    sent() {
      if (pull.reviews.length !== 1) throw new Error(`There are ${pull.reviews.length} reviews.`);
      const [{ body, comments }] = pull.reviews;
      return [body, ...comments.map((comment) => comment.body)];
    },
  };
}
