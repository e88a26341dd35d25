// The edge build brings no Google sign-in library, which would ask a metadata server and ignore
// our proxy settings.
import { createVertexAnthropic } from '@ai-sdk/google-vertex/anthropic/edge';
import { Failed } from './failure.js';
import type { Vendor } from './sdk.js';
import type { Setup } from './setup.js';
import { googleToken } from './google-sign-in.js';
import { claude, gemini, versioned } from './families.js';

export async function vertex(setup: Setup): Promise<Vendor> {
  const { headers, spec } = setup;
  const isClaude = spec.model.startsWith('claude');
  const rootOf = (region: string) =>
    versioned(setup.baseUrl('GOOGLE_VERTEX_BASE_URL') ?? `https://${hostOf(region)}`, 'v1');
  // The SDK's Gemini client speaks Vertex's dialect when it goes by this name.
  const name = 'google.vertex.chat';
  const clientAt = (root: string) => ({ name, baseURL: `${root}/publishers/google`, headers });

  // Claude takes no API key, so for it `api-key-env` names an access token.
  const named = spec.apiKeyEnv === null ? null : setup.secret(spec.apiKeyEnv);
  const token = named === null ? googleToken(setup) : isClaude && (() => Promise.resolve(named));
  if (!token) {
    const apiKey = isClaude ? null : (named ?? setup.optionalSecret('GOOGLE_VERTEX_API_KEY'));
    if (apiKey !== null) return gemini(spec, () => ({ ...clientAt(rootOf('global')), apiKey }));
    const names = `GOOGLE_OAUTH_ACCESS_TOKEN${isClaude ? '' : ', GOOGLE_VERTEX_API_KEY'}`;
    throw new Failed(
      'no-credentials',
      `none of ${names} and GOOGLE_APPLICATION_CREDENTIALS is set`,
    );
  }

  const project = setup.place('project', ['GOOGLE_CLOUD_PROJECT']);
  const region = setup.place('region', ['GOOGLE_CLOUD_LOCATION'], 'global');
  const root = `${rootOf(region)}/projects/${project}/locations/${region}`;
  if (!isClaude) {
    // The SDK's client insists on a key, so it gets an empty one, whose header is taken away.
    return gemini(spec, async () => ({
      ...clientAt(root),
      apiKey: '',
      headers: {
        'x-goog-api-key': undefined,
        authorization: `Bearer ${await token()}`,
        ...headers,
      },
    }));
  }
  const baseURL = `${root}/publishers/anthropic/models`;
  return {
    ...claude(spec),
    // The SDK holds that Vertex lacks Claude's structured output.
    enforcesSchema: 'never',
    model: (fetch) =>
      createVertexAnthropic({ baseURL, headers, fetch, generateAuthToken: token })(spec.model),
  };
}

function hostOf(region: string): string {
  if (['us', 'eu'].includes(region)) return `aiplatform.${region}.rep.googleapis.com`;
  return `${region === 'global' ? '' : `${region}-`}aiplatform.googleapis.com`;
}
