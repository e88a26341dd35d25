import { createAnthropic } from '@ai-sdk/anthropic';
import type { Setup } from '../setup.js';
import type { Vendor } from '../vendor.js';
import { CLAUDE } from './families.js';

export function connect(setup: Setup): Vendor {
  const apiKey = setup.key('ANTHROPIC_API_KEY');
  // Anthropic's own clients take the address without /v1, the AI SDK with it.
  const given = setup.baseUrl('ANTHROPIC_BASE_URL') ?? 'https://api.anthropic.com';
  const baseURL = given.endsWith('/v1') ? given : `${given}/v1`;
  const { headers, spec } = setup;
  return {
    ...CLAUDE,
    enforcesSchema: 'always',
    model: (fetch) => createAnthropic({ apiKey, baseURL, headers, fetch })(spec.model),
  };
}
