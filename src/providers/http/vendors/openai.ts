import { createOpenAI } from '@ai-sdk/openai';
import type { Setup } from '../setup.js';
import type { Vendor } from '../vendor.js';
import { gpt } from './families.js';

export function connect(setup: Setup): Vendor {
  const apiKey = setup.key('OPENAI_API_KEY');
  const baseURL = setup.baseUrl('OPENAI_BASE_URL') ?? 'https://api.openai.com/v1';
  const { headers, spec } = setup;
  return {
    ...gpt(spec.model),
    model: (fetch) => createOpenAI({ apiKey, baseURL, headers, fetch }).responses(spec.model),
  };
}
