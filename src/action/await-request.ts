import { connectStep, type Essentials } from './step.js';
import type { Trigger } from './trigger.js';

/** Without this, a required check shows only "Expected", and nobody knows what to do. */
export async function awaitRequest(
  { head, retargeted, fromFork }: Extract<Trigger, { kind: 'await' }>,
  essentials: Essentials,
): Promise<void> {
  const { inputs, runner } = essentials;
  const how = fromFork
    ? 'A maintainer can comment /review.'
    : `Comment /review, or add the label "${inputs.label}".`;
  const description = `${retargeted ? 'The base has changed.' : 'Not reviewed yet.'} ${how}`;
  const gate = connectStep(essentials).gateOn(head);
  if (retargeted || (await gate.look()) === null) {
    await gate.write({ state: 'pending', description });
    runner.log(description);
  } else {
    runner.log('No review was asked for, and this commit already has its status.');
  }
}
