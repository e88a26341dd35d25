import type { HttpType } from '../../domain/manifest.js';
import { Failed } from './failure.js';
import { claude, gemini, gpt, versioned } from './families.js';
import type { Vendor } from './sdk.js';
import type { Setup } from './setup.js';
import { anthropicToken, azureToken, OAUTH_BETA, openaiToken } from './sign-in.js';

/** Each loads its own SDK, so that a run pays only for the one that it uses. None sends anything. */
export const VENDORS: Record<HttpType, (setup: Setup) => Promise<Vendor>> = {
  async anthropic(setup) {
    const { spec, headers } = setup;
    const apiKey = setup.key(['ANTHROPIC_API_KEY'], 'ANTHROPIC_FEDERATION_RULE_ID');
    const given = setup.baseUrl('ANTHROPIC_BASE_URL') ?? 'https://api.anthropic.com';
    const baseURL = versioned(given, 'v1');
    const key = apiKey ?? anthropicToken(setup, baseURL);
    const credentials = async () =>
      typeof key === 'string'
        ? { apiKey: key, headers }
        : { authToken: await key(), headers: { 'anthropic-beta': OAUTH_BETA, ...headers } };
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return {
      ...claude(spec),
      model: async (fetch) =>
        createAnthropic({ ...(await credentials()), baseURL, fetch })(spec.model),
    };
  },

  openai(setup) {
    const key = setup.key(['OPENAI_API_KEY'], 'OPENAI_IDENTITY_PROVIDER_ID') ?? openaiToken(setup);
    const baseURL = setup.baseUrl('OPENAI_BASE_URL') ?? 'https://api.openai.com/v1';
    return gpt(setup.spec, { key, baseURL, headers: setup.headers });
  },

  gemini({ spec, headers, secret, baseUrl }) {
    const apiKey = secret(spec.apiKeyEnv ?? 'GEMINI_API_KEY');
    const given = baseUrl('GOOGLE_GEMINI_BASE_URL') ?? 'https://generativelanguage.googleapis.com';
    return gemini(spec, () => ({ apiKey, baseURL: versioned(given, 'v1beta'), headers }));
  },

  // Azure's v1 API is OpenAI's. The SDK's Azure add-on has an older client, which loses refusals.
  azure(setup) {
    const apiKey = setup.key(['AZURE_OPENAI_API_KEY', 'AZURE_API_KEY'], 'AZURE_CLIENT_ID');
    const given = setup.baseUrl('AZURE_OPENAI_ENDPOINT');
    if (given === null) {
      const missing = 'the provider has no base-url and AZURE_OPENAI_ENDPOINT is not set';
      throw new Failed('no-credentials', missing);
    }
    // The portal shows a resource's address with no path.
    const { origin, pathname } = new URL(given);
    const baseURL = ['/', '/openai'].includes(pathname) ? `${origin}/openai/v1` : given;
    const headers = { ...(apiKey && { 'api-key': apiKey }), ...setup.headers };
    return gpt(setup.spec, { key: apiKey ?? azureToken(setup), baseURL, headers });
  },

  'openai-compatible': async (setup) => (await import('./chat.js')).chat(setup),
  bedrock: async (setup) => (await import('./bedrock.js')).bedrock(setup),
  vertex: async (setup) => (await import('./vertex.js')).vertex(setup),
};
