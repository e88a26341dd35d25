import { messageOf } from '../../util/errors.js';
import type { HttpSpec } from '../../domain/manifest.js';
import { once } from '../../util/lazy.js';
import { silence, type Provider } from '../../domain/provider.js';
import type { ProviderContext } from '../context.js';
import { detailOf } from '../detail.js';
import { Conversation } from './conversation.js';
import { startDeadline } from './deadline.js';
import { Failed } from './failure.js';
import { createRetry } from './retry.js';
import { readSetup } from './setup.js';
import { VENDORS } from './vendors.js';

/** A model behind an HTTP API. The seats that ask one instance share its back-off. */
export function modelProvider(spec: HttpSpec, context: ProviderContext): Provider {
  const retry = createRetry();
  const connect = once(async () => {
    const setup = readSetup(spec, context);
    return { vendor: (await VENDORS[spec.type]()).connect(setup), fetch: setup.fetch };
  });
  const silenceOf = (error: unknown) =>
    silence(
      error instanceof Failed ? error.reason : 'crashed',
      detailOf(messageOf(error), context.redact),
    );

  return {
    async ask(question) {
      const deadline = startDeadline(spec.timeout, question.spentMs);
      try {
        const outcome = await new Conversation(question, {
          ...(await connect()),
          retry,
          deadline,
          contextTokens: spec.contextTokens,
          onReplyBegun: once(question.onReplyBegun),
        }).run();
        return outcome instanceof Failed ? silenceOf(outcome) : { kind: 'answered', ...outcome };
      } catch (error) {
        return silenceOf(error);
      } finally {
        deadline.end();
      }
    },
  };
}
