import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { Failed } from '../failure.js';
import type { Setup } from '../setup.js';
import type { Vendor } from '../vendor.js';
import { withoutUnusedTools } from './families.js';

// The SDK files Gemini's thought signatures under this name, but sends back only those under
// "google". No request carries the name.
const NAME = 'google';

export function connect(setup: Setup): Vendor {
  const { headers, spec } = setup;
  const key = spec.apiKeyEnv === null ? {} : { apiKey: setup.secret(spec.apiKeyEnv) };
  const baseURL = setup.baseUrl();
  if (baseURL === null) throw new Failed('request-rejected', 'the provider has no base-url');
  // OpenRouter would otherwise pick a host that ignores the tools or the schema.
  const routing = new URL(baseURL).hostname === 'openrouter.ai' && {
    providerOptions: { [NAME]: { provider: { require_parameters: true } } },
  };

  return {
    // These servers stop calling tools, without a word, once they are given a schema.
    enforcesSchema: 'without-tools',
    unknownServer: true,
    prepare: (call, prefix) => ({ ...withoutUnusedTools(call, prefix), ...routing }),
    model: (fetch) =>
      createOpenAICompatible({
        ...key,
        name: NAME,
        baseURL,
        headers,
        fetch,
        includeUsage: true,
        supportsStructuredOutputs: true,
      })(spec.model),
  };
}
