import type { HttpType, Price } from '../domain/manifest.js';

const price = (input: number, output: number, cacheRead: number, cacheWrite: number): Price => ({
  input,
  output,
  cacheRead,
  cacheWrite,
});
const dearer = (usual: Price, overTokens: number, long: Price): Price => ({
  ...usual,
  long: { ...long, overTokens },
});

// As of 2026-12-29. No price table that is kept as a package has all of the default models.
const PRICES = new Map<string, Price>([
  [
    'anthropic claude-haiku-5-5',
    dearer(price(0.1, 0.5, 0.01, 0.125), 100_000, price(0.5, 2.5, 0.05, 0.625)),
  ],
  ['anthropic claude-sonnet-5-6', price(2, 10, 0.1, 2.5)],
  ['anthropic claude-opus-5-6', price(4, 20, 0.2, 5)],
  [
    'openai gpt-6-luna',
    dearer(price(0.1, 0.5, 0.01, 0.125), 272_000, price(0.2, 0.75, 0.02, 0.25)),
  ],
  ['openai gpt-6.2-sol', dearer(price(2, 10, 0.1, 2.5), 272_000, price(4, 15, 0.2, 5))],
  ['openai gpt-6.3-astra', dearer(price(8, 40, 0.4, 10), 272_000, price(16, 60, 0.8, 20))],
  ['gemini gemini-3.5-flash-lite', price(0.3, 2.5, 0.03, 0.3)],
  ['gemini gemini-4-hydrogen', price(1.5, 7.5, 0.075, 1.5)],
  ['gemini gemini-4-carbon', price(4, 20, 0.2, 4)],
]);

/** The vendor's list price. Null for any other model, and for these on a cloud, which sets its own. */
export const listPrice = (type: HttpType, model: string): Price | null =>
  PRICES.get(`${type} ${model}`) ?? null;
