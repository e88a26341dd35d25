import type { Vendor } from '../vendor.js';

// What holds for a family of models, whichever cloud serves it.

/** Thinking counts against it. Left unset, it can be as low as 4,096. */
export const CLAUDE_OUTPUT_TOKENS = 32_000;

export const CLAUDE = {
  breakpoint: { anthropic: { cacheControl: { type: 'ephemeral' } } },
  prepare: (call) => ({
    ...call,
    maxOutputTokens: CLAUDE_OUTPUT_TOKENS,
    // The SDK's other mode forces a tool call, which newer models refuse.
    providerOptions: { anthropic: { structuredOutputMode: 'outputFormat' } },
  }),
} satisfies Partial<Vendor>;

export function gpt(model: string): Omit<Vendor, 'model'> {
  const [, major = 0, minor = 0] = /gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
  // Before 5.6 there are no breakpoints, and caching is automatic.
  const marks = Number(major) * 100 + Number(minor) >= 506;
  return {
    enforcesSchema: 'always',
    ...(marks && { breakpoint: { openai: { promptCacheBreakpoint: { mode: 'explicit' } } } }),
    prepare: (call, prefix) => ({
      ...call,
      providerOptions: { openai: { store: false, promptCacheKey: prefix } },
    }),
  };
}

/** Before Gemini 3, a request may have tools or a schema but not both. */
export const gemini = (model: string): Omit<Vendor, 'model'> =>
  /gemini-[12]\b/.test(model)
    ? { enforcesSchema: 'without-tools', prepare: withoutUnusedTools }
    : { enforcesSchema: 'always' };

export const withoutUnusedTools: NonNullable<Vendor['prepare']> = (call) => {
  const { tools, toolChoice, ...rest } = call;
  return tools && toolChoice?.type === 'none' ? rest : call;
};
