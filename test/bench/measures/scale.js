// A very large change against a tenth of it, on the built-in panel; and a small edit to a huge file.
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
  const rows = Array.from({ length: 1e6 }, (_, at) =>
    `insert into t values (${at}, 'some text');`.padEnd(49),
  );
  const base = { 'rows.sql': rows.join('\n') };
  const edit = { 'rows.sql': rows.with(500_000, 'delete from t;').join('\n') };
  const huge = await (await aScene({ base, edit })).review();
  const what = '3,000 files and 100,000 lines';
  return [
    timeRatio(`${what} / a tenth of that`, [whole, tenth], 11),
    judged(`Peak memory for ${what}`, memory(whole), 'under 300 MB', whole.megabytes < 300),
    judged(
      'Peak memory for one changed line in 50 MB',
      memory(huge),
      'under 256 MB',
      huge.megabytes < 256,
    ),
  ];
}
