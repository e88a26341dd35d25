// `npm run campaign`: see docs/measurements.md.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { InvalidArgumentError, Option, program } from 'commander';
import { built } from '../support/launch.js';
import { campaign } from './campaign.js';
import { mayMount, UNSHARE } from './disk.js';
import { plant, PLANTED } from './planted.js';
import { drawScenario } from './scenario.js';
import { Tally } from './tally.js';

/** From this many runs on, a fault that never fired fails the campaign. */
const FULL_CAMPAIGN = 2000;
/** How far to look for runs that may show a planted bug, and how many of them to play. */
const [PULLS_SEARCHED, MOST_TRIES] = [20_000, 20];
/** Holds the id of the parent that made our mount namespace, so that it cannot be set by accident. */
const OWN_MOUNTS = 'CAMPAIGN_MOUNTS_FROM';

function count(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a number from 1 up.');
  return Number(text);
}

const options = program
  .name('npm run campaign --')
  .option('--seed <text>', 'what every draw comes from', '1')
  .option('--runs <n>', 'how many runs to play', count, FULL_CAMPAIGN)
  .addOption(
    new Option('--run <n>', 'replay one run, and show all of it')
      .argParser(count)
      .conflicts(['runs', 'planted']),
  )
  .addOption(new Option('--planted', 'show that planted bugs are caught').conflicts('runs'))
  .option('--jobs <n>', 'runs at once', count, 4 * availableParallelism())
  .option('--inject-enospc', 'do not mount a tmpfs, even where that is allowed')
  .parse()
  .opts();

const bundle = dirname(built('action.js'));
if (!existsSync(built('action.js'))) program.error(`No bundle in ${bundle}. Run: npm run bundle`);

const mounts = process.env[OWN_MOUNTS] === String(process.ppid);
const settings = {
  ...options,
  first: 1,
  last: options.runs,
  diskKind: mounts ? 'tmpfs' : 'injected',
};

if (!mounts && !options.injectEnospc && mayMount()) {
  const [unshare, ...flags] = UNSHARE;
  const env = { ...process.env, [OWN_MOUNTS]: String(process.pid) };
  const child = spawnSync(unshare, [...flags, ...process.argv], { env, stdio: 'inherit' });
  process.exitCode = child.status ?? 1;
} else {
  const work = options.planted ? catchPlanted : options.run ? replay : survey;
  process.exitCode = (await work()) ? 0 : 1;
}

function report({ run, breaches }) {
  for (const [name, text] of breaches) console.log(`Run ${run.number}, ${name}: ${text}`);
}

async function survey() {
  const tally = new Tally();
  const startedAt = Date.now();
  const seconds = () => Math.round((Date.now() - startedAt) / 1000);
  const broken = [];
  let stopped = false;
  process.once('SIGINT', () => (stopped = true));
  await campaign(settings, (result) => {
    // Ctrl-C also reaches the runs that are under way, so they say nothing about the product.
    if (stopped) return true;
    tally.add(result);
    report(result);
    if (result.breaches.length > 0) broken.push(result.run.number);
    if (tally.runs % 100 === 0) console.error(`${tally.runs} runs after ${seconds()} s`);
  });

  const disk = mounts ? 'a real tmpfs' : 'injected ENOSPC';
  console.log(`\n${tally.table()}\n`);
  console.log(`Seed ${options.seed}, Node ${process.version}, ${disk}, ${seconds()} s.`);
  const unseen = tally.runs >= FULL_CAMPAIGN ? tally.neverSeen() : [];
  if (unseen.length > 0) console.log(`Never seen: ${unseen.join('; ')}.`);
  if (broken.length > 0) {
    console.log(`Replay with: npm run campaign -- --seed ${options.seed} --run ${broken[0]}`);
  }
  return !stopped && broken.length === 0 && unseen.length === 0;
}

async function replay() {
  let sound = false;
  await campaign({ ...settings, first: options.run, last: options.run }, (result) => {
    const { scenario, run, seen, fired } = result;
    const runs = scenario.runs.filter(({ number }) => number <= run.number);
    const { answers, rulings, outputs, code } = seen;
    const story = { ...scenario.setting, runs, fired, answers, rulings, outputs, code };
    console.log(inspect(story, { depth: null, breakLength: 120, compact: 4 }), `\n\n${seen.log}`);
    for (const { step, route, status, end, body } of seen.requests) {
      console.log(step, route, body?.state ?? '', '->', end ?? status);
    }
    report(result);
    sound = result.breaches.length === 0;
  });
  return sound;
}

async function catchPlanted() {
  const scratch = mkdtempSync(join(tmpdir(), 'rollcall-planted-'));
  const copyOf = (patch) => join(scratch, String(PLANTED.indexOf(patch)));
  try {
    for (const patch of PLANTED) plant(patch, bundle, copyOf(patch));
    let missed = 0;
    for (const patch of PLANTED) {
      const caught = await hunt(patch, copyOf(patch));
      if (!caught) missed += 1;
      console.log(`${patch.invariant}, ${patch.bug}: ${caught ?? 'MISSED'}`);
    }
    return missed === 0;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A breach counts only if the same run of the sound bundle does not show it. */
async function hunt({ invariant, promising }, copy) {
  const breachIn = async (folder, number) => {
    process.env.ROLLCALL_TEST_DIST = folder;
    let found;
    await campaign({ ...settings, first: number, last: number }, ({ breaches }) => {
      found = breaches.find(([name]) => name === invariant)?.[1];
    });
    return found;
  };
  let tries = 0;
  for (let index = 0; index < PULLS_SEARCHED && tries < MOST_TRIES; index++) {
    const { runs } = drawScenario(options.seed, index);
    for (const { number } of runs.filter((run, at) => promising(run, runs[at - 1]))) {
      tries += 1;
      const breach = await breachIn(copy, number);
      if (breach && !(await breachIn(bundle, number))) return `caught in run ${number} (${breach})`;
    }
  }
  return null;
}
