import type { Env } from '../util/env.js';
import { AGENT_TYPES, type AgentType, type Price, type ProviderSpec } from '../domain/manifest.js';
import type { Tier } from './definition.js';
import type { ProviderEntry } from './schema.js';

type ProviderType = NonNullable<ProviderEntry['type']>;
type Key = keyof ProviderEntry;

/** Where the `default` provider looks for a key, in order, and the models that it then uses. */
export const VENDORS = [
  {
    type: 'anthropic',
    key: 'ANTHROPIC_API_KEY',
    models: { cheap: 'claude-haiku-5-5', standard: 'claude-sonnet-5-6', deep: 'claude-opus-5-6' },
  },
  {
    type: 'openai',
    key: 'OPENAI_API_KEY',
    models: { cheap: 'gpt-6-luna', standard: 'gpt-6.2-sol', deep: 'gpt-6.3-astra' },
  },
  {
    type: 'gemini',
    key: 'GEMINI_API_KEY',
    models: {
      cheap: 'gemini-3.5-flash-lite',
      standard: 'gemini-4-hydrogen',
      deep: 'gemini-4-carbon',
    },
  },
] as const;

interface Traits {
  takes: Key[];
  needs: Key[];
  contextTokens: number | null;
  /** Whether cached input is known to be billed differently from other input. */
  caches: boolean;
}

/** Keys that change how a provider is paced and paid for, and not who answers. */
export const TUNING_KEYS: Key[] = ['timeout', 'concurrency', 'context-tokens', 'price'];
const MODEL_KEYS: Key[] = ['type', 'model', 'base-url', 'api-key-env', ...TUNING_KEYS];

const http = (contextTokens: number, ...more: Key[]): Traits => ({
  takes: [...MODEL_KEYS, 'headers-env', ...more],
  needs: ['model'],
  contextTokens,
  caches: true,
});
const agent: Traits = {
  takes: [...MODEL_KEYS, 'env'],
  needs: [],
  contextTokens: 100_000,
  caches: true,
};

export const TRAITS: Record<ProviderType, Traits> = {
  anthropic: http(200_000),
  openai: http(200_000),
  gemini: http(500_000),
  'openai-compatible': { ...http(128_000), needs: ['model', 'base-url'], caches: false },
  bedrock: http(200_000, 'region'),
  vertex: http(200_000, 'region', 'project'),
  azure: http(128_000),
  'claude-code': agent,
  codex: agent,
  copilot: { ...agent, caches: false },
  command: {
    takes: ['type', 'command', 'env', 'timeout', 'concurrency', 'context-tokens'],
    needs: ['command'],
    contextTokens: null,
    caches: false,
  },
};

const FREE: Price = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** An entry with no type is the built-in `default`: the first vendor whose key is set. */
export function specOf(name: string, entry: ProviderEntry, tier: Tier, env: Env): ProviderSpec {
  const type = entry.type ?? VENDORS.find(({ key }) => env[key]?.trim())?.type;
  const paced = { name, timeout: entry.timeout ?? 600, concurrency: entry.concurrency ?? 8 };
  if (type === undefined) return { ...paced, type: 'none', contextTokens: null, price: null };

  const base = { ...paced, contextTokens: entry['context-tokens'] ?? TRAITS[type].contextTokens };
  if (type === 'command') {
    return { ...base, type, price: FREE, command: entry.command ?? [], env: entry.env ?? [] };
  }
  const reached = {
    ...base,
    price: entry.price ? priceOf(entry.price, TRAITS[type].caches) : null,
    baseUrl: entry['base-url'] ?? null,
    apiKeyEnv: entry['api-key-env'] ?? null,
  };
  if (isAgent(type)) return { ...reached, type, model: entry.model ?? null, env: entry.env ?? [] };
  return {
    ...reached,
    type,
    model: entry.model ?? VENDORS.find((vendor) => vendor.type === type)?.models[tier] ?? '',
    headersEnv: entry['headers-env'] ?? {},
    region: entry.region ?? null,
    project: entry.project ?? null,
  };
}

const isAgent = (type: ProviderType): type is AgentType =>
  AGENT_TYPES.some((agentType) => agentType === type);

function priceOf(price: NonNullable<ProviderEntry['price']>, caches: boolean): Price {
  return {
    input: price.input,
    output: price.output,
    cacheRead: price['cache-read'] ?? (caches ? price.input / 10 : price.input),
    cacheWrite: price['cache-write'] ?? (caches ? price.input * 1.25 : price.input),
  };
}

/** The environment variables that an entry names, any of which may hold a secret. */
export const variablesOf = (entry: ProviderEntry): string[] => [
  ...(entry['api-key-env'] ? [entry['api-key-env']] : []),
  ...Object.values(entry['headers-env'] ?? {}),
  ...(entry.env ?? []),
];
