import { readFileSync } from 'node:fs';
import type { Env } from '../domain/env.js';
import { CouldNotRun, messageOf } from '../domain/errors.js';
import { maskerFor } from '../pipeline/host.js';
import { exitOnSignals } from '../system/exit.js';
import { readInputs } from './inputs.js';
import { Runner } from './runner.js';
import { triggerOf, type Payload } from './trigger.js';

export async function main(env: Env): Promise<void> {
  exitOnSignals();
  const masker = maskerFor(env);
  const runner = new Runner((text) => masker.mask(text));
  try {
    // Until a verdict is delivered, a step that reads this output must not take the run for a pass.
    runner.output({ verdict: 'incomplete' });
    const inputs = readInputs(env);
    const event = env.GITHUB_EVENT_NAME ?? '';
    const trigger = triggerOf(event, readPayload(env), inputs, env.GITHUB_REPOSITORY ?? '');
    if (trigger.kind === 'nothing') {
      if (trigger.notice) runner.notice(trigger.why);
      else runner.log(trigger.why);
      runner.output({ verdict: 'skipped' });
      return;
    }
    // Most events ask for nothing, so the rest is loaded only now.
    const { handle } = await import('./handle.js');
    runner.output(await handle(trigger, { env, inputs, masker, runner }));
    runner.group(null);
  } catch (error) {
    const bug = error instanceof Error && !(error instanceof CouldNotRun);
    runner.fail(bug ? `Rollcall broke: ${error.stack ?? error.message}` : messageOf(error));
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
