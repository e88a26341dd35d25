// One changed line in a 50 MB file, beside an everyday change.
import assert from 'node:assert/strict';
import { duration, judged, memory } from '../rows.js';
import { aScene } from '../scene.js';
import { race } from '../timing.js';

const ROWS = 1_000_000;
const row = (at) => `${String(at).padStart(7, '0')},a parcel for the warehouse,12.50,in stock\n`;

export async function measure() {
  const before = Array.from({ length: ROWS }, (_, at) => row(at)).join('');
  assert.equal(Math.round(before.length / 1e6), 50, 'megabytes');
  const edited = row(ROWS / 2).replace('12.50', '13.75');
  const beside = { 'data/parcels.csv': [before, before.replace(row(ROWS / 2), edited)] };
  const scene = await aScene({ beside });
  const { review } = await race({ review: scene.review }, { rounds: 3 });
  const seen = scene.model.requests.some(({ text }) => text.includes(`+${edited}`));
  assert.ok(seen, 'The model must see the line.');

  const figure = `${duration(review)}, ${memory(review)}`;
  return [
    judged('One changed line in a 50 MB file', figure, 'under 256 MB', review.megabytes < 256),
  ];
}
