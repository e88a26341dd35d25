// Plays one run through the built action, and gathers what the oracle needs: see oracle.js.
import { mkdtempSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startAction } from '../support/action.js';
import { openDisk } from './disk.js';
import { GITHUB_FAULTS } from './github-faults.js';
import { HANGS, NEVER_STARTS } from './provider-faults.js';
import { randomOf } from '../support/random.js';
import { raise } from './triggers.js';
import { keyVariable, programOf, timeoutOf } from './world.js';

const PRELOAD = fileURLToPath(new URL('preload.cjs', import.meta.url));
/** The product's deadlines for an API request and for git, and the wait for an unnamed rate limit. */
const DEADLINES = { api: [20_000], git: [60_000, 600_000], limit: [60_000] };
const GIVE_UP_MS = 600_000;

export async function play(run, world, { key, diskKind }) {
  const { github, pull, secrets, setting, app } = world;
  const { repo } = github;
  const fired = new Map();
  const fire = (group, name) => fired.set(`${group}: ${name}`, [group, name]);
  const sender = `person-${run.number}`;
  const runId = 10 * run.number;
  repo.setRole(sender, 'write');

  const { event, inputs = {}, dismisses } = raise(run, world, sender);
  const workspace = setting.checkout ? pull.checkout() : repo.emptyWorkspace();
  const before = {
    head: pull.head,
    status: pull.status(),
    reviews: world.ownReviews().map(({ id, body }) => ({ id, body })),
    statuses: repo.statuses.length,
    requests: github.requests.length,
  };

  const hurry = Object.entries(run.scripts)
    .filter(([, { failure }]) => HANGS.includes(failure))
    .map(([name]) => timeoutOf(setting, name) * 1000);
  const inject = (route, fault, options) => {
    if (fault.end === 'hang') hurry.push(...DEADLINES[route === 'git' ? 'git' : 'api']);
    if (fault.headers && fault.status >= 403) hurry.push(...DEADLINES.limit);
    return github.inject(route, fault, options);
  };
  const stage = { ...world, inject, inputs, sender, runId, token: github.token };
  const random = randomOf(`${key} ${run.number}`);
  const rules = run.github.map(([group, name]) => GITHUB_FAULTS[group][name](stage, random));

  const disk = openDisk(github.folder, run.disk && diskKind);
  let running = true;
  const moments = [
    moment(run.kill, ({ signal }) => running && job.kill(signal)),
    moment(run.disk, ({ pagesLeft }) => {
      if (!running) return;
      disk.fill(pagesLeft);
      fire('full disk', 'filled');
    }),
  ];
  const reach = (at, served) => moments.forEach((each) => each(at, served));
  for (const route of ['*', 'git']) {
    const hook = (served) => (call) => {
      if (!served) call.step = running ? 'main' : 'post';
      for (const at of ['any request', call.route]) reach(at, served);
    };
    github.inject(route, { before: hook(false), after: hook(true) }, { times: Infinity });
  }
  const onRequest = () => [false, true].forEach((served) => reach('reviewer', served));
  const heard = world.reviewers.cue({ scripts: run.scripts, fire, onRequest });

  const job = startAction({
    // The preload has its own clock.
    skipPauses: false,
    ...{ event, inputs, workspace, runId, alwaysPost: true },
    github: Object.create(github, { folder: { value: disk.folder } }),
    env: {
      ...providersEnv(run, world),
      ...app?.env,
      NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}`,
      CAMPAIGN: JSON.stringify({ hurry, disk: disk.folder, fullFlag: disk.fullFlag }),
    },
  });
  for (const served of [false, true]) reach('start', served);
  let hung = false;
  const watchdog = setTimeout(() => (hung = job.kill('SIGKILL')), GIVE_UP_MS);
  await job.done;
  clearTimeout(watchdog);
  running = false;
  let result, files;
  try {
    result = await job.finish();
    files = disk.files();
  } finally {
    disk.close();
  }

  const killed = result.signal !== null || result.code > 128;
  if (killed && run.kill) fire('kill', run.kill.signal);
  if (/ENOSPC|No space left/.test(result.log)) fire('full disk', 'a write failed');
  rules.forEach(({ hits }, at) => hits > 0 && fire(...run.github[at]));
  for (const [name, { failure }] of Object.entries(run.scripts)) {
    const seated = result.record?.seats.some((seat) => seat.provider === name && seat.reason);
    if (NEVER_STARTS.includes(failure) && seated) {
      fire(setting.providers[name] === 'command' ? 'command' : 'HTTP', failure);
    }
  }

  const role = repo.roles.get(sender)?.base;
  const seen = {
    ...{ trigger: run.trigger, before, dismisses, killed, hung, files },
    mayCommand: ['admin', 'maintain', 'write'].includes(role),
    diskFull: fired.has('full disk: filled'),
    calm:
      !(run.kill || run.disk || run.github.length > 0) &&
      Object.values(run.scripts).every(({ failure }) => !failure),
    ...{ answers: heard.answers, rulings: heard.rulings },
    ...{ code: result.code, log: result.log, outputs: result.outputs, runUrl: result.runUrl },
    statuses: repo.statuses.slice(before.statuses),
    reviews: world.ownReviews().map(({ id, body }) => ({ id, body })),
    threads: pull.threads.filter(({ author }) => author === world.login).map(({ body }) => body),
    requests: github.requests.slice(before.requests),
    secrets: {
      ...secrets,
      token: github.token,
      ...Object.fromEntries((app?.tokens ?? []).map((token, at) => [`App token ${at}`, token])),
      ...(app && { 'App key': app.privateKey.split('\n')[5] }),
    },
  };
  calmDown(world);
  return { seen, fired: [...fired.values()] };
}

/** Calls `act` once, when the planned moment is reached. */
function moment(plan, act) {
  let count = 0;
  return (at, served) => {
    if (plan?.at !== at || plan.served !== served || ++count !== plan.nth) return;
    if (plan.delayMs === 0) act(plan);
    else setTimeout(act, plan.delayMs, plan);
  };
}

/** A provider that is never to start lacks its key, or its program. */
function providersEnv({ scripts }, { github, secrets, setting }) {
  const programs = mkdtempSync(join(github.folder, 'bin-'));
  const env = { PATH: programs + delimiter + process.env.PATH };
  for (const [name, { failure }] of Object.entries(scripts)) {
    if (NEVER_STARTS.includes(failure)) continue;
    env[keyVariable(name)] = secrets.key;
    if (setting.providers[name] === 'command') {
      symlinkSync(process.execPath, join(programs, programOf(name)));
    }
  }
  return env;
}

/** GitHub recovers between runs. What the run wrote stays. */
function calmDown({ github, pull }) {
  github.injections.clear();
  for (const review of pull.allReviews) delete review.lateBy;
  pull.allReviews = pull.allReviews.filter(
    ({ state, body }) => state !== 'PENDING' || body.includes('rollcall:'),
  );
  Object.assign(pull, { state: 'open', base: 'main', baseSha: github.repo.tip() });
}
