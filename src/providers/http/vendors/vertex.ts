import { createGoogleGenerativeAI } from '@ai-sdk/google';
// The edge build brings no Google sign-in library, which would ask a metadata server and ignore
// our proxy settings.
import { createVertexAnthropic } from '@ai-sdk/google-vertex/anthropic/edge';
import { Failed } from '../failure.js';
import type { Setup } from '../setup.js';
import type { Vendor } from '../vendor.js';
import { CLAUDE, gemini } from './families.js';
import { accessTokens } from './google-credentials.js';

// The SDK's Gemini client speaks Vertex's dialect when it goes by this name.
const GEMINI_ON_VERTEX = 'google.vertex.chat';

export function connect(setup: Setup): Vendor {
  const { headers, spec } = setup;
  const claude = spec.model.startsWith('claude');
  const given = setup.baseUrl('GOOGLE_VERTEX_BASE_URL');
  const versioned = given && (/\/v1(beta1)?$/.test(given) ? given : `${given}/v1`);
  const geminiAt = (baseURL: string, apiKey: string, fetch: typeof globalThis.fetch) =>
    createGoogleGenerativeAI({
      name: GEMINI_ON_VERTEX,
      apiKey,
      baseURL: `${baseURL}/publishers/google`,
      headers,
      fetch,
    })(spec.model);

  // Claude takes no API key, so for it `api-key-env` names an access token.
  const named = spec.apiKeyEnv === null ? null : setup.secret(spec.apiKeyEnv);
  const token = named === null ? accessTokens(setup) : claude && (() => Promise.resolve(named));
  if (!token) {
    const apiKey = claude ? null : (named ?? setup.optionalSecret('GOOGLE_VERTEX_API_KEY'));
    if (apiKey === null) {
      const others = claude ? ' and' : ', GOOGLE_VERTEX_API_KEY and';
      throw new Failed(
        'no-credentials',
        `none of GOOGLE_OAUTH_ACCESS_TOKEN${others} GOOGLE_APPLICATION_CREDENTIALS is set`,
      );
    }
    const root = versioned ?? rootOf('global');
    return { ...gemini(spec.model), model: (fetch) => geminiAt(root, apiKey, fetch) };
  }

  const project = setup.place('project', ['GOOGLE_CLOUD_PROJECT']);
  const region = setup.place('region', ['GOOGLE_CLOUD_LOCATION'], 'global');
  const root = `${versioned ?? rootOf(region)}/projects/${project}/locations/${region}`;
  if (!claude) {
    return {
      ...gemini(spec.model),
      model: (fetch) => geminiAt(root, 'replaced by the token', withToken(fetch, token)),
    };
  }
  const baseURL = `${root}/publishers/anthropic/models`;
  return {
    ...CLAUDE,
    // The SDK holds that Vertex lacks Claude's structured output.
    enforcesSchema: 'never',
    model: (fetch) =>
      createVertexAnthropic({ baseURL, headers, fetch, generateAuthToken: token })(spec.model),
  };
}

function rootOf(region: string): string {
  if (region === 'global') return 'https://aiplatform.googleapis.com/v1';
  return ['us', 'eu'].includes(region)
    ? `https://aiplatform.${region}.rep.googleapis.com/v1`
    : `https://${region}-aiplatform.googleapis.com/v1`;
}

/** For Gemini the SDK takes a key but no token, so it gets a dummy key, which is swapped here. */
function withToken(send: typeof fetch, token: () => Promise<string>): typeof fetch {
  return async (input, init) => {
    const headers = new Headers(init?.headers);
    headers.delete('x-goog-api-key');
    if (!headers.has('authorization')) headers.set('authorization', `Bearer ${await token()}`);
    return send(input, { ...init, headers: Object.fromEntries(headers) });
  };
}
