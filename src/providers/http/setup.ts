import type { HttpSpec } from '../../domain/manifest.js';
import { createFetch } from '../../system/network.js';
import type { ProviderContext } from '../provider.js';
import { Failed } from './failure.js';

export type Setup = ReturnType<typeof readSetup>;

/** A provider's settings, from the manifest and the environment. What is missing throws `Failed`. */
export function readSetup(spec: HttpSpec, { env, addSecret }: ProviderContext) {
  const nameSet = (names: readonly string[]) => names.find((name) => env[name]?.trim());

  /** The first of these variables that is set. A pasted value often ends in a line break. */
  const variable = (...names: string[]) => env[nameSet(names) ?? '']?.trim() ?? null;

  function optionalSecret(...names: string[]): string | null {
    const value = variable(...names);
    if (value === null) return null;
    // An error may echo the token of a header such as `Bearer TOKEN` without its first word.
    addSecret(value.replace(/^(Bearer|Basic|Token) +/i, ''));
    if (/[^\t -~]/.test(value)) {
      const problem = 'holds a line break or another character that no header can carry';
      throw new Failed('no-credentials', `${nameSet(names) ?? ''} ${problem}`);
    }
    return value;
  }

  function required(...names: string[]): string {
    const value = variable(...names);
    if (value === null) throw new Failed('no-credentials', `${names.join(' or ')} is not set`);
    return value;
  }

  const secret = (...names: string[]) => optionalSecret(...names) ?? required(...names);

  /** With no slash at its end. */
  function address(source: string, given = variable(source)): string | null {
    if (given === null) return null;
    const url = URL.canParse(given) ? new URL(given) : null;
    if (!url || !/^https?:$/.test(url.protocol) || url.password || url.username || url.search) {
      const rule = 'must be an http or https address with no login and no query';
      throw new Failed('request-rejected', `${source} ${rule}`);
    }
    return url.origin + url.pathname.replace(/\/$/, '');
  }

  return {
    spec,
    addSecret,
    variable,
    optionalSecret,
    secret,
    required,
    address,
    // A server on a CPU sends nothing until it has read the whole prompt.
    fetch: createFetch(env, { patient: true }),

    headers: Object.fromEntries(
      Object.entries(spec.headersEnv).map(([header, name]) => [header.toLowerCase(), secret(name)]),
    ),

    /**
     * The key from `api-key-env`, or else from a usual variable. Null if there is none, and the
     * variable `signIn` asks to do without.
     */
    key: (usual: string[], signIn: string): string | null => {
      if (spec.apiKeyEnv !== null) return secret(spec.apiKeyEnv);
      return variable(signIn) === null ? secret(...usual) : optionalSecret(...usual);
    },

    /** `base-url`, or else the vendor's usual variable. */
    baseUrl: (usual = '') =>
      spec.baseUrl === null ? address(usual) : address('base-url', spec.baseUrl),

    /** A name that becomes part of an address, from the manifest or else from a variable. */
    place(key: 'region' | 'project', usual: [string, ...string[]], otherwise?: string): string {
      const value = spec[key] ?? variable(...usual) ?? otherwise;
      if (value === undefined) {
        throw new Failed('no-credentials', `the provider has no ${key} and ${usual[0]} is not set`);
      }
      if (!(key === 'region' ? /^[a-z\d-]+$/ : /^[\w.:-]+$/).test(value)) {
        throw new Failed('request-rejected', `"${value}" is not the name of a ${key}`);
      }
      return value;
    },
  };
}
