import type { ProviderSpec } from '../domain/manifest.js';
import type { Silence, Usage } from '../domain/provider.js';
import type { Reason, Seat } from '../domain/seat.js';
import { sumUsage } from './budget.js';

/** What another vendor can make up for. A refusal or a bad answer is not shopped around. */
const OUT_OF_SERVICE: readonly Reason[] = [
  'unavailable',
  'timeout',
  'rate-limit',
  'quota',
  'auth',
  'no-credentials',
];

/**
 * Asks providers in turn until one answers: `first`, the `fallback` that the manifest names, and
 * the next vendor of any that was out of service. `ask` gets the earlier tries, so that it can
 * ask only for what they left.
 */
export async function withFallbacks<T extends { silence: Silence | null; usage: Usage }>(
  first: ProviderSpec,
  fallback: ProviderSpec | null,
  ask: (spec: ProviderSpec, earlier: readonly T[]) => Promise<T>,
) {
  const waiting = fallback ? [fallback] : [];
  const tries: T[] = [];
  let provider = first;
  for (;;) {
    const last = await ask(provider, tries);
    tries.push(last);
    const down = last.silence && OUT_OF_SERVICE.includes(last.silence.reason);
    if (down && 'next' in provider && provider.next) waiting.push(provider.next);
    const next = last.silence && waiting.shift();
    if (next) {
      provider = next;
      continue;
    }
    const reason = tries.length > 1 ? tries[0]?.silence?.reason : undefined;
    const after: Seat['fallback'] = reason ? { from: first.name, reason } : null;
    const usage = sumUsage(tries.map((each) => each.usage));
    return { ...last, tries, provider, fallback: after, usage };
  }
}
