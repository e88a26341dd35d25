import { readFileSync } from 'node:fs';
import { maskerFor } from '../report/mask.js';
import { exitOnSignals } from '../system/exit.js';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { readInputs } from './inputs.js';
import { Runner, SKIPPED } from './runner.js';
import { triggerOf, type Payload } from './trigger.js';

/** The main step. Git and providers are loaded only for an event that asks for something. */
export async function main(env: Env): Promise<void> {
  exitOnSignals();
  const masker = maskerFor(env);
  const runner = new Runner(masker.mask);
  try {
    // Until a verdict is delivered, a step that reads this output must not take the run for a pass.
    runner.output({ verdict: 'incomplete' });
    const inputs = readInputs(env);
    const event = env.GITHUB_EVENT_NAME ?? '';
    const trigger = triggerOf(event, readPayload(env), inputs, env.GITHUB_REPOSITORY ?? '');
    if (trigger.kind === 'nothing') {
      runner[trigger.notice ? 'notice' : 'log'](trigger.why);
      runner.output(SKIPPED);
      return;
    }
    const [{ connectStep }, { handle }] = await Promise.all([
      import('./step.js'),
      import('./handle.js'),
    ]);
    runner.output(await handle(trigger, connectStep({ env, inputs, masker, runner })));
    runner.group(null);
  } catch (error) {
    const bug = error instanceof Error && !(error instanceof CouldNotRun);
    runner.fail(bug ? `Rollcall broke: ${error.stack ?? error.message}` : messageOf(error));
  }
}

/** The post step. The runner calls it however the main step ended, a kill included. */
export async function post(env: Env): Promise<void> {
  const commit = env.STATE_pending;
  const [number, usd] = (env.STATE_spent ?? '').split(' ').map(Number);
  if (!commit && !usd) return;
  const masker = maskerFor(env);
  const runner = new Runner(masker.mask);
  try {
    const { connectStep, gateOn, noteSpending } = await import('./step.js');
    const step = connectStep({ env, inputs: readInputs(env), masker, runner });
    if (number && usd) await noteSpending(step, number, usd);
    if (commit && (await gateOn(step, commit, null).close({ owed: true }))) {
      runner.warn('The run ended before its verdict, so the status is now "error".');
    }
  } catch (error) {
    runner.fail(`The status is still pending. ${messageOf(error)}`);
  }
}

function readPayload(env: Env): Payload {
  try {
    return JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? '', 'utf8')) as Payload;
  } catch (cause) {
    throw new CouldNotRun(
      `Cannot read the event at GITHUB_EVENT_PATH: ${messageOf(cause)}. ` +
        'Outside a GitHub Actions job, use the rollcall command instead.',
    );
  }
}
