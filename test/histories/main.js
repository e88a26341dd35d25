// npm run histories -- [--count N] [--from SEED] [--bundle] [--log]
//
// Plays seeded histories, and fails if the oracle objects to any. They run in this process, from
// src/, or with --bundle through dist/ (or the folder that ROLLCALL_TEST_DIST names).
import { register } from 'node:module';
import { parseArgs } from 'node:util';
import { historyOf } from './history.js';
import { play } from './play.js';

const { values: options } = parseArgs({
  options: {
    count: { type: 'string', default: '1000' },
    from: { type: 'string', default: '1' },
    bundle: { type: 'boolean' },
    log: { type: 'boolean' },
  },
});
const [from, count] = [options.from, options.count].map(Number);
if (!Number.isInteger(from) || !Number.isInteger(count) || count < 1) {
  console.error('--from and --count take whole numbers.');
  process.exit(2);
}

if (!options.bundle) register('../support/source-hooks.js', import.meta.url);
const stageOf = options.bundle
  ? (await import('./bundled.js')).bundledStage
  : (await import('./in-process.js')).inProcessStage;

const totals = {};
const failed = {};
for (let seed = from; seed < from + count; seed++) {
  const { breaches, counts, log } = await play(historyOf(seed), stageOf);
  if (options.log) console.log(log.join('\n'));
  for (const { kind, text } of breaches) {
    console.log(`seed ${seed}: ${kind}: ${text}`);
    (failed[kind] ??= []).push(seed);
  }
  for (const [name, number] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + number;
  const played = seed - from + 1;
  if (played % 500 === 0 && played < count) console.error(`${played} histories played`);
}

const { user, system } = process.cpuUsage();
console.log(
  `${count} histories, ${totals.runs} runs (${totals.overlaps} beside another), ` +
    `${totals.dismissals} dismissals, ${totals.arguments} arguments; ${Math.round((user + system) / 1e6)} s of CPU in this process.\n` +
    `Checked: ${totals.green} green statuses, ${totals.blocked} heads that must not be green, ` +
    `${totals.clean} that must, ${totals.claims} claims.`,
);
for (const [kind, seeds] of Object.entries(failed))
  console.log(`${kind}: ${seeds.length} histories`);
if (Object.keys(failed).length > 0) {
  console.log('To see one: --from SEED --count 1 --log');
  process.exitCode = 1;
}
