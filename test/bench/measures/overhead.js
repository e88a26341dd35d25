// What the action adds to the time that its reviewers take.
import { timeRatio } from '../rows.js';
import { aScene, EIGHT_LENSES } from '../scene.js';
import { race } from '../timing.js';

const SEAT = { firstTokenMs: 200, totalMs: 8000 };

export async function measure() {
  const reply = (_, usual) => ({ ...usual, ...SEAT });
  const scene = await aScene({ manifest: EIGHT_LENSES, reply });
  const { action } = await race({ action: scene.review }, { rounds: 3, warmUp: false });
  const seat = { seconds: SEAT.totalMs / 1000 };
  return [timeRatio('Eight seats of 8 s each / one seat', [action, seat], 1.25)];
}
