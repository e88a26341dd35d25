import { stringify } from 'yaml';
import { runAction, startAction } from './action.js';
import { DESK_SCRIPT, startDesk } from './desk.js';
import { startGitHub } from './github/index.js';

export const MANIFEST = '.github/rollcall.yml';

/** `count` numbered lines, with some replaced: `lines(20, { 5: 'changed' })`. */
export const lines = (count, replaced = {}) =>
  Array.from(
    { length: count },
    (_, at) => `${replaced[at + 1] ?? `const v${at + 1} = ${at + 1};`}\n`,
  ).join('');

export const BUG = 'const average = total / items.length;';

/** What a reviewer says about `BUG`, on line 10 of a.js unless told otherwise. */
export const aBlocker = (fields) => ({
  path: 'a.js',
  startLine: 10,
  endLine: fields?.startLine ?? 10,
  quote: BUG,
  severity: 'red',
  title: 'Divides by zero for an empty cart',
  body: 'With no items the average is NaN, which is then stored.',
  ...fields,
});

export const ruleAll = ({ candidates }, ruling = 'admit') => ({
  rulings: candidates.map(({ id }) => ({ id, ruling, reason: 'Worked out from the code.' })),
});

const worlds = [];

/** For `afterEach`. */
export async function endWorlds() {
  for (const { github, desk } of worlds.splice(0)) await Promise.all([github.stop(), desk.stop()]);
}

/**
 * A stand-in GitHub whose base has a.js and a manifest, and a pull request that puts `BUG` on line
 * 10. `reviewers` are names played by the desk, or `{ name: settings }`; they form the panel `main`,
 * over which `panel` is laid, as `manifest` is over the whole. `pull` has `openPull`'s options;
 * if it changes desk.cjs, the reviewers are that script.
 */
export async function aWorld(options = {}) {
  const { reviewers = ['logic'], panel, manifest, files, pull, enterprise } = options;
  const desk = await startDesk();
  const named = Array.isArray(reviewers)
    ? reviewers.map((name) => [name, {}])
    : Object.entries(reviewers);
  const played = (settings) => (settings.check || settings.sarif ? {} : { provider: 'desk' });
  const settings = {
    version: 1,
    reviewers: Object.fromEntries(named.map(([name, own]) => [name, { ...played(own), ...own }])),
    panels: { main: { reviewers: named.map(([name]) => name), ...panel } },
    ...manifest,
    providers: {
      desk: desk[pull?.files?.['desk.cjs'] ? 'providerInBase' : 'provider'],
      ...manifest?.providers,
    },
  };
  const base = {
    'a.js': lines(60),
    'desk.cjs': DESK_SCRIPT,
    [MANIFEST]: stringify(settings),
    ...files,
  };
  const github = await startGitHub({ files: base, enterprise });
  const world = {
    github,
    desk,
    settings,
    repo: github.repo,
    pull: github.repo.openPull({ files: { 'a.js': lines(60, { 10: BUG }) }, ...pull }),
    run: (event, more) => runAction({ github, event, ...more }),
    start: (event, more) => startAction({ github, event, ...more }),
    label: (more) => world.run(world.pull.labeled(), more),
    /** The event of the last push, on a pull request that has the label. */
    pushed(more) {
      if (!world.pull.labels.includes('review')) world.pull.labels.push('review');
      return world.run(world.pull.event('synchronize'), more);
    },
    comment: (body, author = 'writer', more = {}) =>
      world.run(world.pull.commented(body, { author }), more),
    state: () => world.pull.status()?.state,
    summary: () => world.pull.reviews.findLast(({ body }) => body.startsWith('## Rollcall'))?.body,
    replies: () =>
      world.pull.comments.filter(({ author }) => author.endsWith('[bot]')).map(({ body }) => body),
    /** The seats that were asked since the last call, sorted. */
    called: () =>
      desk
        .take()
        .map(({ seat }) => seat)
        .sort(),
  };
  worlds.push(world);
  return world;
}
