// One pull request, with its own GitHub, reviewers and secrets.
import { readFileSync } from 'node:fs';
import { startGitHub } from '../support/github/index.js';
import { lines, MANIFEST } from '../support/world.js';
import { filesOf, PATHS, PUSHES } from './code.js';
import { HUGE_MANIFEST } from './github-faults.js';
import { randomOf } from '../support/random.js';
import { startReviewers } from './reviewers.js';

const SCRIPT = readFileSync(new URL('reviewer.cjs', import.meta.url), 'utf8');

export const keyVariable = (provider) => `${provider.toUpperCase().replace('-', '_')}_KEY`;
export const programOf = (provider) => `review-${provider}`;
/** Each provider has its own, by which preload.cjs can tell their deadlines apart. */
export const timeoutOf = ({ providers }, name) => 3601 + Object.keys(providers).indexOf(name);

export async function openWorld({ key, setting, runs }) {
  const { text } = randomOf(`${key} secrets`);
  const secrets = {
    // Nothing but its variable gives this one away; the other two have a well-known form.
    key: text(40),
    diff: ['ghp', text(36)].join('_'),
    stray: ['xai', text(80)].join('-'),
  };
  const reviewers = await startReviewers(setting, secrets);
  const huge = runs.some(({ github }) => github.some(([, name]) => name === 'over 1 MB'));
  const github = await startGitHub({
    enterprise: setting.enterprise,
    files: {
      [PATHS.cart]: lines(60),
      [PATHS.query]: lines(60),
      'old-name.txt': 'Moved as it is.\n',
      'unused.txt': 'Removed.\n',
      'reviewer.cjs': SCRIPT,
      [MANIFEST]: JSON.stringify(manifestOf(setting, reviewers.model), null, 1),
      ...(huge && { [HUGE_MANIFEST]: `version: 1\n${'# padding\n'.repeat(110_000)}` }),
    },
  });
  const app = setting.app ? github.addApp() : null;
  const login = app?.login ?? 'github-actions[bot]';

  const first = { editions: { cart: 1, query: 1 }, flaws: setting.flaws };
  const moves = { 'new-name.txt': { from: 'old-name.txt' }, 'unused.txt': null };
  const pull = github.repo.openPull({ files: { ...filesOf(first, secrets.diff), ...moves } });
  const codeAt = new Map([[pull.head, first]]);

  return {
    ...{ setting, secrets, github, reviewers, pull, app, login, codeAt },
    push(kind) {
      const code = PUSHES[kind](codeAt.get(pull.head));
      codeAt.set(pull.push(filesOf(code, secrets.diff)), code);
    },
    ownReviews: () => pull.reviews.filter(({ author }) => author === login),
    stop: () => Promise.all([github.stop(), reviewers.stop()]),
  };
}

function manifestOf(setting, model) {
  const providerOf = (name, type) =>
    type === 'command'
      ? {
          command: [programOf(name), 'reviewer.cjs', `${model.url}/${name}`],
          env: [keyVariable(name)],
        }
      : {
          ...{ model: name, 'base-url': model.baseUrl(type), 'api-key-env': keyVariable(name) },
          ...(type === 'bedrock' && { region: 'us-east-1' }),
        };
  const providers = Object.entries(setting.providers).map(([name, type]) => [
    name,
    { type, timeout: timeoutOf(setting, name), ...providerOf(name, type) },
  ]);
  const reviewers = setting.reviewers.map(({ name, required, fallback }) => [
    name,
    { provider: name, required, ...(fallback && { fallback }) },
  ]);
  const main = {
    reviewers: [...reviewers.map(([name]) => name), ...(setting.secretsCheck ? ['secrets'] : [])],
    ...{ runs: setting.seats, quorum: setting.quorum },
    ...(setting.validator && { validator: setting.validator }),
  };
  return {
    version: 1,
    providers: Object.fromEntries(providers),
    reviewers: Object.fromEntries(reviewers),
    panels: { main },
  };
}
