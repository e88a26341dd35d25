import type { Env } from '../util/env.js';
import { CouldNotRun } from '../util/errors.js';

export interface Hosts {
  server: string;
  api: string;
  graphql: string;
}

/** A host that is not given follows from one that is, so a token never strays to github.com. */
export function hostsOf(env: Env): Hosts {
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

export function splitRepository(repository: string): { owner: string; repo: string } {
  const [, owner, repo] = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
  if (!owner || !repo) {
    throw new CouldNotRun(
      `${JSON.stringify(repository)} is no repository. Write it as owner/name.`,
    );
  }
  return { owner, repo };
}
