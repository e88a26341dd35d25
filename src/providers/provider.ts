import { messageOf } from '../util/errors.js';
import type { ProviderSpec } from '../domain/manifest.js';
import { once } from '../util/lazy.js';
import { silence, type Provider } from '../domain/provider.js';
import type { ProviderContext } from './context.js';
import { detailOf } from './detail.js';

const NO_VENDOR =
  'no model key is set: none of ANTHROPIC_API_KEY, OPENAI_API_KEY and GEMINI_API_KEY';

/** A provider whose code is loaded with its first question, and whose bugs are silence too. */
export function createProvider(spec: ProviderSpec, context: ProviderContext): Provider {
  const loaded = once(() => load(spec, context));
  return {
    async ask(question) {
      try {
        return await (await loaded()).ask(question);
      } catch (error) {
        return silence('crashed', detailOf(messageOf(error), context.redact));
      }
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
      return (await import('./http/model.js')).modelProvider(spec, context);
  }
}
