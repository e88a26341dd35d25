import type { HttpType } from '../../domain/manifest.js';
import { Failed } from './failure.js';
import type { Call, Vendor } from './sdk.js';
import type { Setup } from './setup.js';

/** Each loads its own SDK, so that a run pays only for the one that it uses. */
export const VENDORS: Record<HttpType, (setup: Setup) => Promise<Vendor>> = {
  async anthropic({ spec, headers, key, baseUrl }) {
    const apiKey = key('ANTHROPIC_API_KEY');
    const baseURL = versioned(baseUrl('ANTHROPIC_BASE_URL') ?? 'https://api.anthropic.com', 'v1');
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return {
      ...CLAUDE,
      model: (fetch) => createAnthropic({ apiKey, baseURL, headers, fetch })(spec.model),
    };
  },

  openai({ spec, headers, key, baseUrl }) {
    const apiKey = key('OPENAI_API_KEY');
    const baseURL = baseUrl('OPENAI_BASE_URL') ?? 'https://api.openai.com/v1';
    return gpt(spec.model, { apiKey, baseURL, headers });
  },

  async gemini({ spec, headers, key, baseUrl }) {
    const apiKey = key('GEMINI_API_KEY');
    const given = baseUrl('GOOGLE_GEMINI_BASE_URL') ?? 'https://generativelanguage.googleapis.com';
    return gemini(spec.model, { apiKey, baseURL: versioned(given, 'v1beta'), headers });
  },

  async 'openai-compatible'({ spec, headers, secret, baseUrl }) {
    const key = spec.apiKeyEnv === null ? {} : { apiKey: secret(spec.apiKeyEnv) };
    const baseURL = baseUrl();
    if (baseURL === null) throw new Failed('request-rejected', 'the provider has no base-url');
    // The SDK files Gemini's thought signatures under this name, but sends back only those under
    // "google". No request carries the name.
    const name = 'google';
    // OpenRouter would otherwise pick a host that ignores the tools or the schema.
    const routing = new URL(baseURL).hostname === 'openrouter.ai' && {
      providerOptions: { [name]: { provider: { require_parameters: true } } },
    };
    const settings = {
      name,
      baseURL,
      headers,
      includeUsage: true,
      supportsStructuredOutputs: true,
    };
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    return {
      // These servers stop calling tools, without a word, once they are given a schema.
      enforcesSchema: 'without-tools',
      unknownServer: true,
      prepare: (call) => ({ ...withoutUnusedTools(call), ...routing }),
      model: (fetch) => createOpenAICompatible({ ...key, ...settings, fetch })(spec.model),
    };
  },

  // Azure's v1 API is OpenAI's. The SDK's Azure add-on has an older client, which loses refusals.
  azure({ spec, headers, key, baseUrl }) {
    const apiKey = key('AZURE_OPENAI_API_KEY', 'AZURE_API_KEY');
    const given = baseUrl('AZURE_OPENAI_ENDPOINT');
    if (given === null) {
      const missing = 'the provider has no base-url and AZURE_OPENAI_ENDPOINT is not set';
      throw new Failed('no-credentials', missing);
    }
    // The portal shows a resource's address with no path.
    const { origin, pathname } = new URL(given);
    const baseURL = ['/', '/openai'].includes(pathname) ? `${origin}/openai/v1` : given;
    return gpt(spec.model, { apiKey, baseURL, headers: { 'api-key': apiKey, ...headers } });
  },

  bedrock: async (setup) => (await import('./bedrock.js')).bedrock(setup),
  vertex: async (setup) => (await import('./vertex.js')).vertex(setup),
};

/** Vendors' own clients take an address without the API's version, the AI SDK with it. */
export const versioned = (url: string, version: string) =>
  /\/v1(alpha|beta1?)?$/.test(url) ? url : `${url}/${version}`;

// What follows holds for a family of models, whichever cloud serves it.

interface Client {
  apiKey: string;
  baseURL: string;
  headers: Record<string, string>;
}

/** Thinking counts against it. Left unset, it can be as low as 4,096. */
export const CLAUDE_OUTPUT_TOKENS = 32_000;

export const CLAUDE: Omit<Vendor, 'model'> = {
  enforcesSchema: 'always',
  breakpoint: { anthropic: { cacheControl: { type: 'ephemeral' } } },
  prepare: (call) => ({
    ...call,
    maxOutputTokens: CLAUDE_OUTPUT_TOKENS,
    // The SDK's other mode forces a tool call, which newer models refuse.
    providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
  }),
};

async function gpt(model: string, client: Client): Promise<Vendor> {
  const [, major = 0, minor = 0] = /gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
  // Before 5.6 there are no breakpoints, and caching is automatic.
  const marks = Number(major) * 100 + Number(minor) >= 506;
  const { createOpenAI } = await import('@ai-sdk/openai');
  return {
    enforcesSchema: 'always',
    ...(marks && { breakpoint: { openai: { promptCacheBreakpoint: { mode: 'explicit' } } } }),
    prepare: (call, prefix) => ({
      ...call,
      providerOptions: { openai: { store: false, promptCacheKey: prefix } },
    }),
    model: (fetch) => createOpenAI({ ...client, fetch }).responses(model),
  };
}

export async function gemini(model: string, client: Client & { name?: string }): Promise<Vendor> {
  // Before Gemini 3, a request may have tools or a schema but not both.
  const old = /gemini-[12]\b/.test(model);
  const { createGoogleGenerativeAI } = await import('@ai-sdk/google');
  return {
    enforcesSchema: old ? 'without-tools' : 'always',
    ...(old && { prepare: withoutUnusedTools }),
    model: (fetch) => createGoogleGenerativeAI({ ...client, fetch })(model),
  };
}

function withoutUnusedTools(call: Call): Call {
  const { tools, toolChoice, ...rest } = call;
  return tools && toolChoice?.type === 'none' ? rest : call;
}
