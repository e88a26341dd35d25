import type { GoogleGenerativeAIProviderSettings as GeminiClient } from '@ai-sdk/google';
import type { HttpSpec, HttpType } from '../../domain/manifest.js';
import { Failed } from './failure.js';
import type { Call, Vendor } from './sdk.js';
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

/** Vendors' own clients take an address without the API's version, the AI SDK with it. */
export const versioned = (url: string, version: string) =>
  /\/v1(alpha|beta1?)?$/.test(url) ? url : `${url}/${version}`;

// What follows holds for a family of models, whichever cloud serves it.

export const claude = ({ model, effort }: HttpSpec): Omit<Vendor, 'model'> => ({
  enforcesSchema: 'always',
  breakpoint: { anthropic: { cacheControl: { type: 'ephemeral' } } },
  prepare: (call) => ({
    ...call,
    maxOutputTokens: claudeOutputTokens(model),
    // The SDK's other mode forces a tool call, which newer models refuse.
    providerOptions: {
      anthropic: { structuredOutputMode: 'outputFormat', ...(effort && { effort }) },
    },
  }),
});

/** Left unset, it can be as low as 4,096. Thinking counts against it, and from 5 on they all think. */
export const claudeOutputTokens = (model: string) =>
  /claude-[a-z]+-[5-9]/.test(model) ? 64_000 : 32_000;

async function gpt(
  { model, effort }: HttpSpec,
  {
    key,
    ...client
  }: { key: string | (() => Promise<string>); baseURL: string; headers: Record<string, string> },
): Promise<Vendor> {
  const [, major = 0, minor = 0] = /gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
  // Before 5.6 there are no breakpoints, and caching is automatic.
  const marks = Number(major) * 100 + Number(minor) >= 506;
  // Unless forced, the SDK drops the effort of a model whose name it does not know, as on Azure.
  const reasoning = effort && { reasoningEffort: effort, forceReasoning: true };
  const { createOpenAI } = await import('@ai-sdk/openai');
  return {
    enforcesSchema: 'always',
    namesOnlyEarlyStops: true,
    ...(marks && { breakpoint: { openai: { promptCacheBreakpoint: { mode: 'explicit' } } } }),
    prepare: (call, prefix) => ({
      ...call,
      providerOptions: { openai: { store: false, promptCacheKey: prefix, ...reasoning } },
    }),
    async model(fetch) {
      const apiKey = typeof key === 'string' ? key : await key();
      return createOpenAI({ ...client, apiKey, fetch }).responses(model);
    },
  };
}

/** Gemini 4 thinks past one request's 65,536 tokens only if it is allowed more than those. */
const GEMINI_OUTPUT_TOKENS = 4 * 65_536;

export async function gemini(
  { model, effort }: HttpSpec,
  client: () => GeminiClient | Promise<GeminiClient>,
): Promise<Vendor> {
  const generation = Number(/gemini-(\d+)/.exec(model)?.[1] ?? 3);
  const thinking = effort ? { thinkingConfig: { thinkingLevel: effort } } : {};
  const { createGoogleGenerativeAI } = await import('@ai-sdk/google');
  return {
    // Before Gemini 3, a request may have tools or a schema but not both.
    enforcesSchema: generation < 3 ? 'without-tools' : 'always',
    prepare: (call) => ({
      ...(generation < 3 ? withoutUnusedTools(call) : call),
      ...(generation >= 4 && { maxOutputTokens: GEMINI_OUTPUT_TOKENS }),
      providerOptions: { google: thinking },
    }),
    model: async (fetch) => createGoogleGenerativeAI({ ...(await client()), fetch })(model),
  };
}

export function withoutUnusedTools(call: Call): Call {
  const { tools, toolChoice, ...rest } = call;
  return tools && toolChoice?.type === 'none' ? rest : call;
}
