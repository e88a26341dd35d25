import { CouldNotRun } from '../util/errors.js';
import { Api } from './api.js';
import { appFrom } from './app.js';
import { hostsOf } from './hosts.js';
import { loginOfToken } from './identity.js';
import { remember } from '../util/lazy.js';
import { createTransport, type Credential, type TransportOptions } from './transport.js';

export interface AccessOptions extends TransportOptions {
  /** Not used when the environment names an App. */
  token: string | null;
  repository: string;
  /** Told of every credential before it is used. */
  addSecret: (value: string) => void;
}

export interface Access {
  serverUrl: string;
  api: Api;
  apiFor: (repository: string) => Api;
  token: () => Promise<string>;
  /** The login under which our writes appear; an error where GraphQL would not name a bot. */
  login: () => Promise<string | Error>;
}

/** Settles where GitHub is and who we are to it. It makes no request. */
export function openAccess(options: AccessOptions): Access {
  const { env, token, repository, addSecret, log } = options;
  const hosts = hostsOf(env);
  const send = createTransport(hosts.api, options);
  const app = appFrom({ env, home: repository, send, addSecret });
  const fixed = fixedToken(token?.trim() ?? '', addSecret);
  const credentialFor = (name: string) => app?.credentialFor(name) ?? fixed;
  const apiFor = (name: string) =>
    new Api({ send, graphqlUrl: hosts.graphql, log }, name, credentialFor(name));
  const api = apiFor(repository);
  return {
    serverUrl: hosts.server,
    api,
    apiFor,
    token: () => credentialFor(repository).token(),
    login: app?.login ?? remember(() => loginOfToken(api)),
  };
}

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
