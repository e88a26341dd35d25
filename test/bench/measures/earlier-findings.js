// What it costs to look for the code of earlier findings in a very large push.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { timeRatio } from '../rows.js';
import { aScene, findingAt } from '../scene.js';
import { race } from '../timing.js';

const [FINDINGS, FILES] = [200, 10_000];
const DOOMED = 'src/rates.js';

const rates = Array.from(
  { length: FINDINGS },
  (_, at) => `export const rate${at} = total / n${at};`,
);
const findings = rates.map((quote, at) => ({
  ...findingAt(DOOMED, at + 1),
  ...{ quote, title: `rate${at} divides by zero` },
}));
const added = Array.from({ length: FILES }, (_, at) => [
  `src/generated/part${at % 100}/limit${at}.js`,
  `export const lowest${at} = ${at};\nexport const highest${at} = ${2 * at};\n`,
]);

/** A review that finds `earlier`, then the timed one, of a push that deletes their file. */
const pushAfter = (earlier) => async () => {
  const scene = await aScene({
    manifest: { panels: { one: { reviewers: ['correctness'] } } },
    pull: { files: { [DOOMED]: `${rates.join('\n')}\n` }, labels: ['review'] },
    reply: () => ({ answer: { findings: scene.pull.reviews.length > 0 ? [] : earlier, good: [] } }),
  });
  const review = async () => {
    const run = await scene.step('action.js', scene.pull.event('synchronize'));
    return { ...run, record: JSON.parse(readFileSync(run.output('record'), 'utf8')) };
  };
  assert.equal((await review()).record.findings.length, earlier.length, 'findings');
  scene.pull.push([[DOOMED, null], ...added]);
  // The stand-in works its own diff out once, and that is not the action's time.
  scene.pull.files();
  // Marking threads as fixed comes after the verdict, at the pace that GitHub allows for writes.
  const started = performance.now();
  let verdictAt;
  const watch = setInterval(() => {
    if (scene.pull.status()?.state === 'success') verdictAt ??= performance.now();
  }, 20);
  const run = await review().finally(() => clearInterval(watch));
  const fixed = run.record.findings.filter(({ ruling }) => ruling === 'fixed');
  assert.deepEqual([run.record.verdict, fixed.length], ['pass', earlier.length], run.log);
  return { ...run, seconds: ((verdictAt ?? performance.now()) - started) / 1000 };
};

export async function measure() {
  const rivals = { many: pushAfter(findings), none: pushAfter([]) };
  const { many, none } = await race(rivals, { rounds: 3, warmUp: false });
  const what =
    'Time to the verdict on a push of 10,000 files that deletes the code of 200 findings / with none';
  return [timeRatio(what, [many, none], 2)];
}
