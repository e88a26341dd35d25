// Plays one history on a stage (bundled.js or in-process.js), and holds it to the oracle.
import { isShown, Oracle } from './oracle.js';
import { review, rule } from './reviewers.js';

/**
 * Gives `{ breaches, counts, log }`. A breach is `{ kind, text }`; the first of each kind is kept.
 *
 * A stage has `arrange(step)`, which makes GitHub look as the step leaves it; `event(name, pull,
 * detail)`; `afterRun(event, pull)`; `start(event, { id, slow, answer })`, which gives a run; `advance(runs)`, which lets
 * runs get under way, and `finish(runs)`; `status(sha)`, `shaOf(commit)` and `posts(number)`.
 * A finished run has `record`, and `error` if its step failed.
 */
export async function play(history, stageOf) {
  const log = [JSON.stringify(history.setup)];
  const stage = await stageOf(history, (line) => log.push(line));
  const player = new Player(history, stage, log);
  try {
    for (const step of history.steps) await player.take(step);
  } finally {
    await stage.stop();
  }
  return { breaches: player.breaches, counts: player.counts, log };
}

class Player {
  breaches = [];
  counts = {
    runs: 0,
    overlaps: 0,
    green: 0,
    blocked: 0,
    clean: 0,
    claims: 0,
    dismissals: 0,
    arguments: 0,
  };
  #last = { pulls: [] };
  /** Events that have not reached a runner, and runs that the oracle has not looked at. */
  #late = [];
  #runs = [];
  #lastRunId = 1000;
  /** The pull requests that were reviewed undisturbed, with a clean head, since anything else happened. */
  #due = new Set();
  /** The findings of each pull request's latest record. */
  #findings = new Map();
  #passed = new Set();

  constructor({ setup }, stage, log) {
    Object.assign(this, { setup, stage, log, oracle: new Oracle(setup) });
  }

  async take(step) {
    const { stage } = this;
    if (step.afterRest && this.#last.timing !== 'wait') await this.#settle(this.#last);
    const { act, number, says, timing, down } = step;
    const outage = down.length > 0 ? `, ${down} down` : '';
    this.log.push(`#${number} ${act} ${says} (${timing}${outage})`);
    stage.arrange(step);
    const jobs = this.#eventsOf(step).map((job) => ({ ...job, step, id: ++this.#lastRunId }));
    const alone = this.#runs.length + this.#late.length === 0 && jobs.length === 1;
    this.#last = step;
    if (act !== 'comment' || timing !== 'wait' || !alone || down.length > 0) this.#due.clear();

    if (timing === 'late') return void this.#late.push(...jobs);
    const runs = jobs.map((job) => this.#start(job));
    if (timing === 'overlap') return stage.advance(runs);
    await stage.finish(runs);

    const pull = step.pulls[number - 1];
    const asks = act === 'comment' || (this.setup.auto && !pull.fork && act in PULL_EVENTS);
    const undisturbed = asks && alone && down.length === 0;
    if (undisturbed && this.oracle.isClean(pull, step.branches)) this.#due.add(number);
    // No run hears what happens to a fork's pull request, so only a new status can be trusted.
    await this.#settle(step, (each) => !each.fork || (undisturbed && each === pull));
    if (act === 'queue' && jobs[0]) this.#checkPass(jobs[0].event.sha, pull, step);
  }

  #eventsOf(step) {
    const { act, number, pulls, says } = step;
    const pull = pulls[number - 1];
    const raise = (name, on, detail) => {
      const event = this.stage.event(name, on, detail);
      const followed = this.setup.followed && /^pull_request/.test(event?.name ?? '');
      const events = followed ? [event, this.stage.afterRun(event, on)] : [event || []].flat();
      return events.map((each) => ({ event: each, number: on.number }));
    };
    const sharing = pulls.filter(({ open, head }) => open && head === pull.head);
    if (act === 'base') return [];
    if (act === 'queue') return raise('queued', pull);
    if (act === 'close') return raise('closed', pull);
    if (act in PULL_EVENTS) {
      const moved =
        act === 'push' ? sharing.filter(({ branch }) => branch === pull.branch) : [pull];
      return moved.flatMap((each) => raise(PULL_EVENTS[act], each));
    }
    if (act === 'override') this.oracle.overrode(sharing);
    const { summaries, threads } = this.stage.posts(number);
    if (act === 'argue') {
      const thread = threads[step.choice % threads.length];
      return thread ? raise('replied', pull, { thread, body: says }) : [];
    }
    if (act !== 'dismiss') return raise('commented', pull, says);

    const shown = (this.#findings.get(number) ?? []).filter(
      ({ title, severity, ruling, dismissed }) =>
        severity === 'red' &&
        ruling === 'admit' &&
        !dismissed &&
        isShown(title, [...summaries, ...threads]),
    );
    if (shown.length === 0) return [];
    const { id, title } = shown[step.choice % shown.length];
    this.oracle.dismissed(number, title);
    this.counts.dismissals++;
    this.log.push(`  ${id} ${title}`);
    const thread = step.inThread && threads.find(({ body }) => body.includes(`finding ${id} `));
    return thread
      ? raise('replied', pull, { thread, body: '/review dismiss It is meant.' })
      : raise('commented', pull, `/review dismiss ${id} It is meant.`);
  }

  #start({ event, number, step, id }) {
    const claims = [];
    const answer = (request) => {
      const name = request.seat.split('#')[0];
      const seat = [...this.setup.reviewers, this.setup.validator].find((s) => s?.name === name);
      if (step.down.includes(name)) return null;
      if (request.task === 'ask') return { answer: { answer: 'See the code.' } };
      if (request.argument) this.counts.arguments++;
      const altersCharge = /^\+export function charge\(/m.test(request.diff);
      const reply =
        request.task === 'rule' ? rule(request) : review(seat, { ...request, altersCharge });
      const { findings = [], rulings } = reply.answer;
      claims.push(...findings);
      const about = event.name === 'workflow_run' ? step.pulls : [{ number }];
      for (const pull of about) this.oracle.claimed(pull.number, findings);
      const said = rulings?.map((r, at) => `${r.ruling} ${request.candidates[at].title}`);
      this.log.push(
        `  run ${id}: ${name} on [${request.files}]: ${said ?? findings.map(({ title }) => title)}`,
      );
      return { ...reply, tells: seat.tells };
    };
    this.counts.runs++;
    if (this.#runs.length > 0) this.counts.overlaps++;
    const run = this.stage.start(event, { id, slow: step.timing === 'overlap', answer });
    this.#runs.push({ run, id, number, claims });
    return run;
  }

  /** Lets every run end, and checks what they leave. */
  async #settle(step, isHeard = ({ fork }) => !fork) {
    for (const job of this.#late.splice(0)) this.#start(job);
    await this.stage.finish(this.#runs.map(({ run }) => run));
    for (const ended of this.#runs.splice(0)) this.#checkRun(ended, step);

    const open = step.pulls.filter((pull) => pull.open);
    for (const pull of open) {
      const sha = this.stage.shaOf(pull.head);
      const status = this.stage.status(sha);
      this.log.push(`  #${pull.number} is ${status?.state}: ${status?.description}`);
      if (isHeard(pull)) this.#checkPass(sha, pull, step);

      const { summaries } = this.stage.posts(pull.number);
      const unfolded = summaries.filter(({ folded }) => !folded).length;
      if (unfolded !== Math.min(1, summaries.length)) {
        this.#breach('summaries', `#${pull.number} has ${unfolded} open summaries`);
      }
      if (open.every(({ head, number }) => head !== pull.head || this.#due.has(number))) {
        this.counts.clean++;
        if (status?.state !== 'success') this.#breach('no pass', `#${pull.number} is clean`);
      }
    }
  }

  #checkPass(sha, pull, { act, branches }) {
    const objections = this.oracle.objections(pull, branches);
    if (objections.length > 0) this.counts.blocked++;
    if (this.stage.status(sha)?.state !== 'success') return;
    this.counts.green++;
    const green = `#${pull.number} is green after ${act}`;
    if (objections.length > 0) this.#breach('false pass', `${green}, with ${objections}`);
    // Most code is clean, so this shows a race long before it lets a fault through.
    const passed = this.#passed.has(`${pull.number} ${this.stage.shaOf(pull.head)} ${pull.base}`);
    if (!passed && !this.oracle.isOverridden(pull)) {
      this.#breach('unearned pass', `${green}, though no run passed this head on this base`);
    }
  }

  #checkRun({ run: { record, error }, id, number: meant, claims }, { pulls }) {
    // A `workflow_run` names only a branch, which two pull requests can share.
    const number = record?.provenance.pullRequest ?? meant;
    this.log.push(`  run ${id} on #${number} ended: ${error ?? record?.verdict ?? 'no review'}`);
    if (error?.includes('Rollcall broke')) this.#breach('crash', error);
    const { head, baseRef } = record?.provenance ?? {};
    if (record?.verdict === 'pass') this.#passed.add(`${number} ${head} ${baseRef}`);
    if (error || !record) return;
    const pull = pulls[number - 1];
    const { summaries, threads } = this.stage.posts(number);
    const current = head === this.stage.shaOf(pull.head) && baseRef === pull.base;
    if (current) this.#findings.set(number, record.findings);
    // What a late run found need be shown only while it is true of the head.
    const { rulings } = rule({ tree: pull.head.tree, candidates: claims }).answer;
    const owed = claims.filter((_, at) => current || rulings[at].ruling === 'admit');
    const places = [...threads, ...summaries.filter(({ folded }) => !folded || !current)];
    for (const { title } of pull.open ? owed : []) {
      this.counts.claims++;
      if (!isShown(title, places)) this.#breach('hidden claim', `run ${id} was told "${title}"`);
    }
  }

  #breach(kind, text) {
    this.log.push(`  !! ${kind}: ${text}`);
    if (!this.breaches.some((known) => known.kind === kind)) this.breaches.push({ kind, text });
  }
}

const PULL_EVENTS = { open: 'opened', push: 'synchronize', retarget: 'retargeted' };
