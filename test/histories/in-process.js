// The stage for src/ in this process: no child process, no socket, and a clock of its own.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { handle } from '../../src/action/handle.js';
import { readInputs } from '../../src/action/inputs.js';
import { triggerOf } from '../../src/action/trigger.js';
import { maskerFor } from '../../src/report/mask.js';
import { CouldNotRun } from '../../src/util/errors.js';
import { randomOf } from '../support/random.js';
import { manifestOf } from './history.js';
import { MemoryGitHub } from './memory-github.js';
import { Commits } from './memory-range.js';

const MANIFEST = '.github/rollcall.yml';
const PROVIDER = { type: 'command', command: ['desk'] };
/** Each run makes two empty folders, which on a disk would take a tenth of its time. */
const TEMP = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();
/** A runner that takes whatever it is told, and does nothing. */
const QUIET = new Proxy({}, { get: () => () => {} });

/** Whatever takes time waits here, so the seed alone decides how runs interleave. */
class Clock {
  #now = 0;
  #waiting = [];
  #running = new Set();

  wait(run, ms) {
    return new Promise((wake) => this.#waiting.push({ at: this.#now + ms, run, wake }));
  }

  follow(run, work) {
    this.#running.add(run);
    void work.finally(() => this.#running.delete(run));
  }

  /** Wakes up to `most` waiters, the earliest first, while any of `runs` goes on. */
  async pass(runs, most = Infinity) {
    const isBusy = (run) => !this.#waiting.some((waiter) => waiter.run === run);
    for (let woken = 0; ; woken++) {
      do await setImmediate();
      while ([...this.#running].some(isBusy));
      if (woken >= most || !runs.some((run) => this.#running.has(run))) return;
      const next = this.#waiting.sort((a, b) => a.at - b.at).shift();
      this.#now = next.at;
      next.wake();
    }
  }
}

/** `trace(line)` hears of each call to GitHub. `plant(step)` may put a bug into what a run is lent. */
export function inProcessStage({ seed, setup }, trace, plant = () => {}) {
  const random = randomOf(`clock ${seed}`);
  const clock = new Clock();
  const filesOf = ({ tree, state }) =>
    new Map([...tree, [MANIFEST, manifestOf(setup, state, PROVIDER)]]);
  const commits = new Commits(filesOf, setup.forgets);
  const github = new MemoryGitHub(commits);
  const temp = mkdtempSync(join(TEMP, 'rollcall-history-'));
  const env = { RUNNER_TEMP: temp, INPUT_AUTO: String(setup.auto) };
  const runs = [];

  async function step(run, { name, payload }, { id, slow, answer }) {
    const wait = (ms) => clock.wait(run, ms);
    // Mostly quick, and now and then held up for seconds, as by a rate limit.
    const request = () => wait(random.between(50, random.chance(0.04) ? 8000 : 400));
    const thinking = slow && random.chance(0.5) ? 60_000 : 3000;
    const port = github.port(request, (call) => trace(`    run ${id}: ${call}`));

    async function ask({ trees, diff, fields, format, ...question }) {
      await wait(random.between(500, thinking));
      const reply = answer({
        ...question,
        ...fields,
        diff: String(diff),
        tree: trees.reviewed.files,
      });
      if (!reply) return { kind: 'could-not-answer', reason: 'unavailable', detail: 'It is down.' };
      const { read, searches, tells } = reply;
      const given = { ...reply.answer, ...(tells === 'files' && { read }) };
      const looked = tells === 'searches' && { looked: { paths: read, searches } };
      return { kind: 'answered', answer: format.read(given, 'command').value, ...looked };
    }

    const inputs = readInputs(env);
    const trigger = triggerOf(name, payload, inputs, port.repository);
    if (trigger.kind === 'nothing') return;
    const lent = {
      ...{ env, inputs, masker: maskerFor(env), github: port },
      runner: QUIET,
      runUrl: `${port.serverUrl}/${port.repository}/actions/runs/${id}`,
      outside: {
        sleep: wait,
        createProvider: () => ({ ask }),
        save: async (folder, record) => ((run.record = record), folder),
        async openPullRequest({ head, baseRef, compare }) {
          await request();
          const base = github.tips[baseRef];
          await compare(base);
          return commits.range({ base, head, baseRef });
        },
      },
    };
    plant(lent);
    await handle(trigger, lent);
  }

  return {
    shaOf: (commit) => commits.shaOf(commit),
    status: (sha) => github.statuses.get(sha),
    event: (name, { number }, body) => github.event(name, number, body),
    afterRun: (event, { number }) => github.afterRun(event, number),

    arrange({ branches, pulls }) {
      for (const [name, tip] of Object.entries(branches)) github.tips[name] = commits.shaOf(tip);
      for (const pull of pulls) github.setPull(pull, commits.shaOf(pull.head));
    },

    start(event, options) {
      const run = { record: null, error: null };
      const work = step(run, event, options).catch((error) => {
        run.error = error instanceof CouldNotRun ? error.message : `Rollcall broke: ${error.stack}`;
      });
      clock.follow(run, work);
      runs.push(run);
      return run;
    },

    advance: (some) => clock.pass(some, random.between(0, 22 * some.length)),
    finish: (some) => clock.pass(some),

    posts(number) {
      const { reviews, threads } = github.pulls.get(number);
      return { summaries: reviews, threads };
    },

    async stop() {
      await clock.pass(runs);
      rmSync(temp, { recursive: true });
    },
  };
}
