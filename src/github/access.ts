// Where GitHub is, and who we are to it.
import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';
import { once, remember } from '../util/lazy.js';
import { Api, type Connection, type Credential } from './api.js';
import { appFrom } from './app.js';
import { asFailure, nullIf } from './failure.js';
import { sameName, text } from './wire.js';

export interface AccessOptions {
  env: Env;
  /** Not used when the environment names an App. */
  token: string | null;
  repository: string;
  /** Told of every credential before it is used. */
  addSecret: (value: string) => void;
  log: (text: string) => void;
  /** Also take what `github-actions[bot]` wrote as ours: the CLI continues the action's work. */
  trustActionsBot?: boolean;
}

/** Whether Rollcall wrote this. Anyone can copy the mark, and other workflows share our login. */
export type IsOwn = (item: { author: string; body: string }) => Promise<boolean>;

const ACTIONS_BOT = 'github-actions[bot]';

/** Every body that Rollcall writes holds the mark. A summary that has lost it keeps its heading. */
export const isMarked = (body: string): boolean =>
  body.includes('<!-- rollcall:') || body.startsWith('## Rollcall: ');

/** Makes no request, and loads neither Octokit nor the App's library, until one is needed. */
export function openAccess(options: AccessOptions) {
  const { env, repository, addSecret, log } = options;
  const hosts = hostsOf(env);
  const octokit = once(async () => (await import('./octokit.js')).createRequest(env, hosts.api));
  const connection: Connection = {
    request: async (route, params) => (await octokit())(route, params),
    graphqlUrl: hosts.graphql,
    log,
  };
  const app = appFrom(env, repository, connection, addSecret);
  const fixed = fixedToken(options.token?.trim() ?? '', addSecret);
  const credentialFor = (name: string) => app?.credentialFor(name) ?? fixed;
  const apiFor = (name: string) => new Api(connection, name, credentialFor(name));
  const api = apiFor(repository);

  let login: () => Promise<string | Error> = app?.login ?? remember(() => loginOfToken(api));
  /** The author of a review that we have just posted is who we are, and GitHub need not be asked. */
  const postedAs = (author: string) => {
    login = () => Promise.resolve(author);
  };
  const isOwn: IsOwn = async ({ author, body }) => {
    if (!isMarked(body)) return false;
    if (options.trustActionsBot && author === ACTIONS_BOT) return true;
    const own = await login();
    if (typeof own === 'string') return sameName(author, own);
    // Nearly every such token is a workflow's. Another bot's summary is a reason not to guess.
    if (author.endsWith('[bot]') && author !== ACTIONS_BOT) throw own;
    return author === ACTIONS_BOT;
  };
  const token = () => credentialFor(repository).token();
  return { serverUrl: hosts.server, api, apiFor, token, isOwn, postedAs };
}

/** A host that is not given follows from one that is, so a token never strays to github.com. */
export function hostsOf(env: Env) {
  const givenApi = address(env, 'GITHUB_API_URL');
  const server =
    address(env, 'GITHUB_SERVER_URL') ?? (givenApi ? serverOf(givenApi) : 'https://github.com');
  const api = givenApi ?? apiOf(server);
  const graphql = address(env, 'GITHUB_GRAPHQL_URL') ?? `${api.replace(/\/v3$/, '')}/graphql`;
  return { server, api, graphql };
}

function address(env: Env, name: string): string | null {
  const value = env[name]?.trim();
  if (!value) return null;
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    throw new CouldNotRun(`${name} is not an http or https address. Correct or unset it.`);
  }
  const { origin, pathname } = new URL(value);
  return [origin, ...pathname.split('/').filter(Boolean)].join('/');
}

const serverOf = (api: string) =>
  api.endsWith('/api/v3') ? api.slice(0, -'/api/v3'.length) : api.replace('//api.', '//');

const apiOf = (server: string) =>
  /(\/\/github|\.ghe)\.com$/.test(server) ? server.replace('//', '//api.') : `${server}/api/v3`;

function fixedToken(token: string, addSecret: (value: string) => void): Credential {
  if (token) addSecret(token);
  const problem = token
    ? 'The GitHub token holds a blank or a character that no token has. Copy it again.'
    : 'There is no GitHub token. Set GITHUB_TOKEN, or the `github-token` input of the action.';
  return {
    token: () =>
      /^[!-~]+$/.test(token) ? Promise.resolve(token) : Promise.reject(new CouldNotRun(problem)),
  };
}

/** An error stands for an installation's token whose name GraphQL failed to give. */
async function loginOfToken(api: Api): Promise<string | Error> {
  const purpose = { doing: 'find out whose token this is', needs: 'metadata: read' };
  const refused = nullIf('forbidden', 'missing');
  const person = await api
    .root({ ...purpose, route: 'GET /user', read: (user: { login: string }) => text(user.login) })
    .catch(refused);
  if (person !== null) return person;
  return api
    .graphql({
      ...purpose,
      query: 'query { viewer { login } }',
      // GraphQL may leave the suffix off, and without it the name could be a person's.
      read: (data: { viewer: { login: string } }) =>
        text(data.viewer.login).replace(/(\[bot\])?$/, '[bot]'),
    })
    .catch(refused)
    .then((bot) => bot ?? ACTIONS_BOT, asFailure);
}
