import { appendFileSync, readFileSync } from 'node:fs';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { once } from '../util/lazy.js';
import { logText } from '../report/escape.js';
import { readInputs } from './inputs.js';
import { triggerOf, type Payload } from './trigger.js';

/**
 * Most events ask for no review, and loading the toolkit would take longer than all the rest of such
 * a step. So it is loaded only when there is work, and what comes before is written without it.
 */
export async function main(env: Env): Promise<void> {
  const secrets: string[] = [];
  const equipped = once(() => equip(env, secrets));
  try {
    // Until a verdict is delivered, a step that reads this output must not take the run for a pass.
    writeVerdict(env, 'incomplete');
    const inputs = readInputs(env);
    const event = env.GITHUB_EVENT_NAME ?? '';
    const trigger = triggerOf(event, readPayload(env), inputs, env.GITHUB_REPOSITORY ?? '');
    if (trigger.kind === 'nothing') {
      const line = logText(trigger.why);
      print(trigger.notice ? noticeOf(line) : line);
      writeVerdict(env, 'skipped');
      return;
    }
    if (trigger.kind === 'await') {
      // It prints only our own words. A secret that it meets is kept, to mask an error with.
      const masker = { add: (value: string) => void secrets.push(value) };
      const log = (text: string) => {
        print(logText(text));
      };
      const { awaitRequest } = await import('./await-request.js');
      await awaitRequest(trigger, { env, inputs, masker, runner: { log } });
      writeVerdict(env, 'skipped');
      return;
    }
    const [{ masker, runner }, { handle }] = await Promise.all([equipped(), import('./handle.js')]);
    runner.output(await handle(trigger, { env, inputs, masker, runner }));
    runner.group(null);
  } catch (error) {
    const { runner } = await equipped();
    const bug = error instanceof Error && !(error instanceof CouldNotRun);
    runner.fail(bug ? `Rollcall broke: ${error.stack ?? error.message}` : messageOf(error));
  }
}

async function equip(env: Env, secrets: readonly string[]) {
  const [{ Runner }, { maskerFor }, { exitOnSignals }] = await Promise.all([
    import('./runner.js'),
    import('../pipeline/host.js'),
    import('../system/exit.js'),
  ]);
  exitOnSignals();
  const masker = maskerFor(env);
  for (const secret of secrets) masker.add(secret);
  return { masker, runner: new Runner((text) => masker.mask(text)) };
}

function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

function writeVerdict(env: Env, verdict: 'incomplete' | 'skipped'): void {
  if (env.GITHUB_OUTPUT) appendFileSync(env.GITHUB_OUTPUT, `verdict=${verdict}\n`);
}

const noticeOf = (text: string) => `::notice::${text.replace(/[%\n]/g, encodeURIComponent)}`;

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
