// A very large change against a tenth of it, on the built-in panel.
import { judged, memory, timeRatio } from '../rows.js';
import { aScene } from '../scene.js';
import { race } from '../timing.js';

export async function measure() {
  const reviewOf = async (change) => (await aScene({ files: change.files, change })).review;
  const { whole, tenth } = await race(
    {
      whole: await reviewOf({ files: 3000, lines: 100_000 }),
      tenth: await reviewOf({ files: 300, lines: 10_000 }),
    },
    { rounds: 3 },
  );
  const what = '3,000 files and 100,000 lines';
  return [
    timeRatio(`${what} / a tenth of that`, [whole, tenth], 11),
    judged(`Peak memory for ${what}`, memory(whole), 'under 300 MB', whole.megabytes < 300),
  ];
}
