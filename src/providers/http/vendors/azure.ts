// Azure's v1 API is OpenAI's. The SDK's Azure add-on has an older client, which loses refusals.
import { createOpenAI } from '@ai-sdk/openai';
import { Failed } from '../failure.js';
import type { Setup } from '../setup.js';
import type { Vendor } from '../vendor.js';
import { gpt } from './families.js';

export function connect(setup: Setup): Vendor {
  const { spec } = setup;
  const apiKey = setup.key('AZURE_OPENAI_API_KEY', 'AZURE_API_KEY');
  const given = setup.baseUrl('AZURE_OPENAI_ENDPOINT');
  if (given === null) {
    throw new Failed(
      'no-credentials',
      'the provider has no base-url and AZURE_OPENAI_ENDPOINT is not set',
    );
  }
  // The portal shows a resource's address with no path.
  const { origin, pathname } = new URL(given);
  const baseURL = ['/', '/openai'].includes(pathname) ? `${origin}/openai/v1` : given;
  const headers = { 'api-key': apiKey, ...setup.headers };
  return {
    ...gpt(spec.model),
    model: (fetch) => createOpenAI({ apiKey, baseURL, headers, fetch }).responses(spec.model),
  };
}
