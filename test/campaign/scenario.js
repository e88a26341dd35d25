// Plain data, drawn from the seed: what `--run N` prints.
import { CLAIMS, PUSHES } from './code.js';
import { GITHUB_FAULTS, POST_REVIEW, POST_STATUS } from './github-faults.js';
import * as providerFaults from './provider-faults.js';
import { randomOf } from '../support/random.js';

/** A pull request lives through this many runs, and each starts from what the last one left. */
export const RUNS_PER_PULL = 3;

export const HTTP_TYPES = [
  ...['anthropic', 'openai', 'gemini', 'openai-compatible'],
  ...['bedrock', 'vertex', 'azure'],
];
export const SIGNALS = ['SIGKILL', 'SIGINT', 'SIGTERM'];
const FIRST_TRIGGERS = { label: 6, auto: 3, '/review': 5, dispatch: 3, '/review override': 1 };
export const TRIGGERS = {
  ...{ push: 9, label: 2, '/review': 6, '/review full': 4, dispatch: 2, auto: 1 },
  ...{ '/review dismiss': 2, '/review override': 2, 'merge queue': 1, 'unlabelled push': 1 },
};
export const GITHUB_FAULT_NAMES = Object.entries(GITHUB_FAULTS).flatMap(([group, members]) =>
  Object.keys(members).map((name) => [group, name]),
);

export function drawScenario(seed, index) {
  const random = randomOf(`${seed} ${index}`);
  const { chance, pick, between } = random;
  const vendor = chance(0.4) ? pick(HTTP_TYPES) : 'command';
  const providers = {};
  const provider = (name) => {
    providers[name] = chance(0.85) ? vendor : 'command';
    return name;
  };
  const reviewers = ['alpha', 'beta', 'gamma'].slice(0, pick([1, 1, 2, 2, 3])).map((name, at) => ({
    name: provider(name),
    required: at === 0 || chance(0.7),
    fallback: chance(0.15) ? provider(`${name}-spare`) : null,
  }));
  const seats = reviewers.length < 3 && chance(0.15) ? 2 : 1;
  const rulings = Object.keys(CLAIMS).map((key) => [
    key,
    random.weighted({ admit: 6, reject: 2, demote: 1, lead: 1 }),
  ]);
  const setting = {
    ...{ providers, reviewers, seats, quorum: between(1, seats) },
    validator: chance(0.3) ? provider('judge') : null,
    rulings: Object.fromEntries(rulings),
    secretsCheck: chance(0.15),
    flaws: Object.keys(CLAIMS).filter((key) => CLAIMS[key].flaw && chance(0.6)),
    enterprise: chance(0.15),
    app: chance(0.08),
    checkout: chance(0.1),
  };
  const runs = Array.from({ length: RUNS_PER_PULL }, (_, at) => ({
    number: index * RUNS_PER_PULL + at + 1,
    ...drawRun(random, providers, at === 0 ? FIRST_TRIGGERS : TRIGGERS),
  }));
  return { key: `${seed} ${index}`, setting, runs };
}

function drawRun(random, providers, triggers) {
  const { chance, pick, between } = random;
  const trigger = random.weighted(triggers);
  const calm = chance(0.08);
  const scripts = Object.entries(providers).map(([name, type]) => [
    name,
    drawScript(random, name, type, calm),
  ]);
  const count = calm ? 0 : pick([0, 1, 1, 1, 2, 2, 3]);
  return {
    trigger,
    push: trigger.endsWith('push') ? pick(Object.keys(PUSHES)) : null,
    scripts: Object.fromEntries(scripts),
    github: Array.from({ length: count }, () => pick(GITHUB_FAULT_NAMES)),
    kill: !calm && chance(0.2) ? { signal: pick(SIGNALS), ...drawMoment(random) } : null,
    disk: !calm && chance(0.1) ? { pagesLeft: between(0, 8), ...drawMoment(random) } : null,
  };
}

function drawScript({ chance, pick }, name, type, calm) {
  const usual = type === 'command' ? providerFaults.COMMAND_FAILURES : providerFaults.HTTP_FAILURES;
  const failures = name === 'judge' && chance(0.4) ? providerFaults.VALIDATOR_FAILURES : usual;
  const fails = !calm && chance(type === 'command' && name !== 'judge' ? 0.25 : 0.45);
  const failure = fails ? pick(Object.keys(failures)) : null;
  const lasts = [...providerFaults.NEVER_STARTS, ...providerFaults.HANGS].includes(failure);
  const severities = pick([[], ['amber', 'nit'], ['amber', 'nit'], ['red', 'amber', 'nit']]);
  const quirks = Object.keys(providerFaults.COMMAND_QUIRKS);
  return {
    says: Object.keys(CLAIMS).filter(
      (key) => severities.includes(CLAIMS[key].severity) && chance(CLAIMS[key].flaw ? 0.9 : 0.3),
    ),
    failure,
    recovers: fails && !lasts && chance(0.25),
    quirk: type === 'command' && chance(0.1) ? pick(quirks) : null,
    leaks: chance(0.6),
  };
}

/** Counted in requests rather than in time, so that it is the same moment on a busy machine. */
function drawMoment({ pick, between, chance }) {
  const [at, nth] = pick([
    ['start', 1],
    ...Array(4).fill(['any request', between(1, 18)]),
    ['reviewer', 1],
    ['reviewer', between(1, 2)],
    [POST_STATUS, between(1, 2)],
    [POST_REVIEW, 1],
  ]);
  const delayMs = at === 'start' ? between(0, 400) : pick([0, between(1, 60)]);
  return { at, nth, served: chance(0.5), delayMs };
}
