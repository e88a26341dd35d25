// What holds for a family of models, whichever cloud serves it.

import type { GoogleGenerativeAIProviderSettings as GeminiClient } from '@ai-sdk/google';
import type { HttpSpec } from '../../domain/manifest.js';
import type { Call, Vendor } from './sdk.js';

/** Vendors' own clients take an address without the API's version, the AI SDK with it. */
export const versioned = (url: string, version: string) =>
  /\/v1(alpha|beta1?)?$/.test(url) ? url : `${url}/${version}`;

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

export async function gpt(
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
