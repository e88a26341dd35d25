import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startGitHub } from '../support/github/index.js';
import { built } from '../support/launch.js';
import { startModel } from '../support/model/server.js';
import { changeOf, DEFECT, EVERYDAY, pathOf, repositoryOf } from './code.js';
import { timed } from './timing.js';

const MANIFEST = '.github/rollcall.yml';

export const EIGHT_LENSES = {
  panels: {
    eight: {
      reviewers: [
        ...['correctness', 'security', 'tests', 'silent-failures'],
        ...['concurrency', 'api-compatibility', 'performance', 'types'],
      ],
    },
  },
};

const scenes = [];

export async function endScenes() {
  for (const { github, model } of scenes.splice(0)) {
    await Promise.all([github.stop(), model.close()]);
  }
}

/**
 * A stand-in GitHub with one pull request, and a stand-in model that reports its defect.
 *
 * `files` is the size of the repository and `change` that of the change; `pull` has `openPull`'s
 * options. `manifest` is laid over the built-in one, and `others` maps further paths to manifests.
 * `beside` maps more changed files to `[before, after]`. `reply(request, usual)` may change what the model answers.
 */
export async function aScene(options = {}) {
  const { files = 300, change = EVERYDAY, reply = (_, usual) => usual } = options;
  const manifests = Object.entries({ [MANIFEST]: options.manifest, ...options.others }).map(
    ([path, settings]) => [path, JSON.stringify({ version: 1, ...settings })],
  );
  const beside = (side) =>
    Object.fromEntries(Object.entries(options.beside ?? {}).map(([at, both]) => [at, both[side]]));
  const github = await startGitHub({
    files: { ...repositoryOf(files), ...Object.fromEntries(manifests), ...beside(0) },
  });
  const changed = changeOf(change);
  const path = pathOf(change.files - 1);
  const finding = findingAt(path, changed[path].split('\n').indexOf(DEFECT) + 1);
  const model = await startModel((request) => reply(request, answerTo(request, finding)));
  const pull = github.repo.openPull({ files: { ...changed, ...beside(1) }, ...options.pull });

  const scene = {
    ...{ github, model, pull, finding },
    /** Forgets every earlier run, so that the next is a first review. */
    reset() {
      const { allReviews, threads, comments } = pull;
      const { requests, repo } = github;
      for (const list of [allReviews, threads, comments, repo.statuses, requests, model.requests]) {
        list.length = 0;
      }
    },
    /** One step of the action, `action.js` or `post.js`. */
    step: (launcher, event, more) => runStep(scene, launcher, event, more),
    /** Both steps of a first review. A run that did not do all its work is no sample. */
    async review(event = pull.labeled(), more = {}) {
      scene.reset();
      const main = await scene.step('action.js', event, more);
      const post = await scene.step('post.js', event, more);
      const { seats } = JSON.parse(readFileSync(main.output('record'), 'utf8'));
      const silent = seats.filter(({ outcome }) => outcome === 'could-not-answer');
      assert.deepEqual(
        [pull.status()?.state, pull.reviews.length, pull.threads.length, silent],
        ['failure', 1, 1, []],
        `The review did not find and post the defect:\n${main.log}`,
      );
      const megabytes = Math.max(main.megabytes, post.megabytes);
      return { seconds: main.seconds + post.seconds, megabytes };
    },
  };
  scenes.push(scene);
  return scene;
}

async function runStep({ github, model }, launcher, event, more = {}) {
  const { inputs = {}, env = {}, workspace = github.repo.emptyWorkspace() } = more;
  const folder = mkdtempSync(join(github.folder, 'step-'));
  const file = (name, text = '') => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const given = Object.entries({ 'github-token': event.token, ...inputs });
  const run = await timed([process.execPath, built(launcher)], {
    folder,
    cwd: workspace,
    env: {
      ...github.env,
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
      GITHUB_OUTPUT: file('output'),
      GITHUB_STATE: file('state'),
      GITHUB_STEP_SUMMARY: file('summary'),
      GITHUB_RUN_ID: '1',
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: folder,
      ANTHROPIC_API_KEY: 'a-dummy-key',
      ANTHROPIC_BASE_URL: model.url,
      ...env,
    },
  });
  const output = (name) => {
    const text = readFileSync(join(folder, 'output'), 'utf8');
    return [...text.matchAll(new RegExp(`^${name}(?:=|<<.*\n)(.*)`, 'gm'))].at(-1)?.[1];
  };
  return { ...run, output };
}

export const findingAt = (path, line) => ({
  ...{ path, startLine: line, endLine: line, side: 'head', quote: DEFECT },
  severity: 'red',
  category: 'correctness',
  title: 'Divides by zero for an empty list',
  body: 'With no items the average is NaN, which is then stored.',
  suggestion: '',
  reference: '',
  witness: {
    kind: 'trace',
    subject: 'items = []',
    detail: 'NaN, not 0',
    anchors: [{ path, line }],
  },
});

export function answerTo({ schema, parts, text }, finding) {
  if (!schema?.properties.rulings) {
    return { answer: { findings: text.includes(DEFECT) ? [finding] : [], good: [] } };
  }
  const { candidates } = JSON.parse(parts.at(-1).match(/^\{"candidates".*/m)[0]);
  const admit = ({ id }) => ({ id, ruling: 'admit', reason: 'It does.', duplicateOf: '' });
  return { answer: { rulings: candidates.map(admit) } };
}
