import type { Env } from '../util/env.js';
import { messageOf } from '../util/errors.js';

/** The post step. The runner calls it however the main step ended, a kill included. */
export async function post(env: Env): Promise<void> {
  const commit = env.STATE_pending;
  if (!commit) return;
  const [{ readInputs }, { Runner }, { connectStep }, { maskerFor }] = await Promise.all([
    import('./inputs.js'),
    import('./runner.js'),
    import('./step.js'),
    import('../pipeline/host.js'),
  ]);
  const masker = maskerFor(env);
  const runner = new Runner((text) => masker.mask(text));
  try {
    const step = connectStep({ env, inputs: readInputs(env), masker, runner });
    if (await step.gateOn(commit).close({ owed: true })) {
      runner.warn('The run ended before its verdict, so the status is now "error".');
    }
  } catch (error) {
    runner.fail(`The status is still pending. ${messageOf(error)}`);
  }
}
