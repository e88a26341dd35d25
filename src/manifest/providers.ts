import type { Env } from '../util/env.js';
import {
  AGENT_TYPES,
  type AgentType,
  type Effort,
  type HttpSpec,
  type HttpType,
  type Price,
  type ProviderSpec,
} from '../domain/manifest.js';
import type { Tier } from './definition.js';
import { listPrice } from './prices.js';
import type { ProviderEntry } from './schema.js';

type ProviderType = NonNullable<ProviderEntry['type']>;
type Key = keyof ProviderEntry;

/** The `default` provider's vendors, in order. Either of `key` and `signIn` makes one available. */
export const VENDORS = [
  {
    type: 'anthropic',
    key: 'ANTHROPIC_API_KEY',
    signIn: 'ANTHROPIC_FEDERATION_RULE_ID',
    models: { cheap: 'claude-haiku-5-5', standard: 'claude-sonnet-5-6', deep: 'claude-opus-5-6' },
  },
  {
    type: 'openai',
    key: 'OPENAI_API_KEY',
    signIn: 'OPENAI_IDENTITY_PROVIDER_ID',
    models: { cheap: 'gpt-6-luna', standard: 'gpt-6.2-sol', deep: 'gpt-6.3-astra' },
  },
  {
    type: 'gemini',
    key: 'GEMINI_API_KEY',
    signIn: null,
    models: {
      cheap: 'gemini-3.5-flash-lite',
      standard: 'gemini-4-hydrogen',
      deep: 'gemini-4-carbon',
    },
  },
] as const;

// Never below what these models do unasked, and above it for Gemini's smallest, which hardly thinks.
const EFFORT: Record<Tier, Effort> = { cheap: 'medium', standard: 'medium', deep: 'high' };

interface Traits {
  takes: Key[];
  needs: Key[];
  contextTokens: number | null;
  /** Whether cached input is known to be billed differently from other input. */
  caches: boolean;
}

/** Keys that change how a provider is paced and paid for, and not who answers. */
export const TUNING_KEYS: Key[] = ['timeout', 'concurrency', 'context-tokens', 'price'];
const MODEL_KEYS: Key[] = ['type', 'model', 'effort', 'base-url', 'api-key-env', ...TUNING_KEYS];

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

/** Keys that are meant for one vendor, and so tie `default` to the first. */
const BINDING_KEYS: Key[] = ['model', 'base-url', 'api-key-env', 'headers-env'];

export function specOf(name: string, entry: ProviderEntry, tier: Tier, env: Env): ProviderSpec {
  const { type } = entry;
  if (type === undefined) return defaultSpec(name, entry, tier, env);
  if (type === 'command') {
    const { command = [], env: passed = [] } = entry;
    return { ...commonOf(name, type, entry), type, price: FREE, command, env: passed };
  }
  if (!isAgent(type)) return httpSpec(name, type, entry, tier);
  return { ...commonOf(name, type, entry), ...modelOf(entry), type, env: entry.env ?? [] };
}

/** An entry with no type is the built-in `default`: each vendor that is available, in turn. */
function defaultSpec(name: string, entry: ProviderEntry, tier: Tier, env: Env): ProviderSpec {
  const isSet = (variable: string | null) => Boolean(variable && env[variable]?.trim());
  const [first, ...others] = VENDORS.filter(({ key, signIn }) => isSet(key) || isSet(signIn));
  if (!first) {
    return { ...commonOf(name, 'command', entry), type: 'none', contextTokens: null, price: null };
  }
  // A price is that of the first vendor's model.
  const shared = { ...entry };
  delete shared.price;
  const next = (
    BINDING_KEYS.some((key) => key in entry) ? [] : others
  ).reduceRight<HttpSpec | null>(
    (after, { type }) => ({ ...httpSpec(`${name}/${type}`, type, shared, tier), next: after }),
    null,
  );
  return { ...httpSpec(name, first.type, entry, tier), next };
}

function httpSpec(name: string, type: HttpType, given: ProviderEntry, tier: Tier): HttpSpec {
  const model = given.model ?? VENDORS.find((vendor) => vendor.type === type)?.models[tier] ?? '';
  // Not every model takes an effort, so one that the manifest names gets none unasked.
  const entry = given.model ? given : { model, effort: EFFORT[tier], ...given };
  const common = commonOf(name, type, entry);
  return {
    ...common,
    ...modelOf(entry),
    type,
    model,
    price: common.price ?? listPrice(type, model),
    headersEnv: entry['headers-env'] ?? {},
    region: entry.region ?? null,
    project: entry.project ?? null,
    next: null,
  };
}

const commonOf = (name: string, type: ProviderType, entry: ProviderEntry) => ({
  name,
  // Google advises waiting up to 20 minutes for Gemini 4.
  timeout: entry.timeout ?? (/gemini-[4-9]/.test(entry.model ?? '') ? 1200 : 600),
  concurrency: entry.concurrency ?? 8,
  contextTokens: entry['context-tokens'] ?? TRAITS[type].contextTokens,
  price: entry.price ? priceOf(entry.price, TRAITS[type].caches) : null,
});

const modelOf = (entry: ProviderEntry) => ({
  model: entry.model ?? null,
  effort: entry.effort ?? null,
  baseUrl: entry['base-url'] ?? null,
  apiKeyEnv: entry['api-key-env'] ?? null,
});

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
