import { createGoogleGenerativeAI } from '@ai-sdk/google';
import type { Setup } from '../setup.js';
import type { Vendor } from '../vendor.js';
import { gemini } from './families.js';

export function connect(setup: Setup): Vendor {
  const apiKey = setup.key('GEMINI_API_KEY');
  const given =
    setup.baseUrl('GOOGLE_GEMINI_BASE_URL') ?? 'https://generativelanguage.googleapis.com';
  const baseURL = /\/v1(alpha|beta)?$/.test(given) ? given : `${given}/v1beta`;
  const { headers, spec } = setup;
  return {
    ...gemini(spec.model),
    model: (fetch) => createGoogleGenerativeAI({ apiKey, baseURL, headers, fetch })(spec.model),
  };
}
