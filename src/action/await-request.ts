import { connectStep, type Surroundings } from './step.js';
import type { Trigger } from './trigger.js';

/** Without this, a required check shows only "Expected", and nobody knows what to do. */
export async function awaitRequest(
  { head, retargeted, fromFork }: Extract<Trigger, { kind: 'await' }>,
  surroundings: Omit<Surroundings, 'runner'>,
  log: (text: string) => void,
): Promise<void> {
  const how = fromFork
    ? 'A maintainer can comment /review.'
    : `Comment /review, or add the label "${surroundings.inputs.label}".`;
  const description = `${retargeted ? 'The base has changed.' : 'Not reviewed yet.'} ${how}`;
  const gate = connectStep({ ...surroundings, runner: { log } }, { brief: true }).gateOn(head);
  if (retargeted || (await gate.look()) === null) {
    await gate.write({ state: 'pending', description });
    log(description);
  } else {
    log('No review was asked for, and this commit already has its status.');
  }
}
