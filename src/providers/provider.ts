import { AsyncLocalStorage } from 'node:async_hooks';
import type { ProviderSpec } from '../domain/manifest.js';
import { silence, type Provider, type Question } from '../domain/provider.js';
import type { Env } from '../util/env.js';
import { messageOf } from '../util/errors.js';
import { once } from '../util/lazy.js';
import { detailOf } from './detail.js';

const NO_VENDOR =
  'no model key is set: none of ANTHROPIC_API_KEY, OPENAI_API_KEY and GEMINI_API_KEY';

export interface ProviderContext {
  env: Env;
  /** The run's work folder. */
  workFolder: string;
  /** Masks secrets. Text from outside passes through it before it is shortened. */
  redact: (text: string) => string;
  /** Tells the masker about a credential obtained on the way. */
  addSecret: (value: string) => void;
}

/** Whoever runs work in this is told of each question that the work puts to any provider. */
export const questionListener = new AsyncLocalStorage<(question: Question<unknown>) => void>();

/** Loads a provider's code with its first question, masks its failures, and makes its bugs one. */
export function createProvider(spec: ProviderSpec, context: ProviderContext): Provider {
  const loaded = once(() => load(spec, context));
  return {
    async ask(question) {
      questionListener.getStore()?.(question);
      const reply = await loaded()
        .then((provider) => provider.ask(question))
        .catch((error: unknown) => silence('crashed', messageOf(error)));
      if (reply.kind === 'answered') return reply;
      return silence(reply.reason, detailOf(reply.detail, context.redact));
    },
  };
}

async function load(spec: ProviderSpec, context: ProviderContext): Promise<Provider> {
  switch (spec.type) {
    case 'none':
      return { ask: () => Promise.resolve(silence('no-credentials', NO_VENDOR)) };
    case 'command':
      return (await import('./process/command.js')).commandProvider(spec, context);
    case 'claude-code':
    case 'codex':
    case 'copilot':
      return (await import('./process/agent.js')).agentProvider(spec, context);
    default:
      return (await import('./http/conversation.js')).modelProvider(spec, context);
  }
}
