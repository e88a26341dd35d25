// The stage for a built bundle: real git, the stand-in GitHub, and reviewers that are commands.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startAction } from '../support/action.js';
import { crashes, DESK_SCRIPT, latch, startDesk } from '../support/desk.js';
import { startGitHub } from '../support/github/index.js';
import { MANIFEST } from '../support/world.js';
import { manifestOf } from './history.js';

const treeAt = (root) =>
  new Map(
    readdirSync(root, { recursive: true })
      .filter((path) => path.endsWith('.js'))
      .map((path) => [path, readFileSync(join(root, path), 'utf8')]),
  );

export async function bundledStage({ setup }) {
  const desk = await startDesk();
  const github = await startGitHub({ files: { 'desk.cjs': DESK_SCRIPT } });
  const { repo } = github;
  const first = repo.tip();
  const shas = new Map();
  const runs = [];

  function shaOf(commit) {
    if (shas.has(commit)) return shas.get(commit);
    const parents = commit.parents.length > 0 ? commit.parents.map(shaOf) : [first];
    const removed = [...(commit.parents[0]?.tree.keys() ?? [])].map((path) => [path, null]);
    const manifest = [MANIFEST, manifestOf(setup, commit.state, desk.provider)];
    const files = [...removed, ...commit.tree, manifest];
    return shas.set(commit, repo.store.commit(['refs/scratch'], parents, files)).get(commit);
  }

  desk.answer = async (request) => {
    const run = runs.find(({ temp }) => request.root.startsWith(temp));
    run.asked.open();
    await run.released.opened;
    const reply = run.answer({ ...request, tree: treeAt(request.root) });
    if (!reply) return crashes();
    // A command cannot name a search, so one that rests on searches says nothing.
    return { ...reply.answer, ...(reply.tells === 'files' && { read: reply.read }) };
  };

  return {
    shaOf,
    status: (sha) => repo.status(sha),

    arrange({ branches, pulls }) {
      for (const [name, tip] of Object.entries(branches)) {
        if (repo.tip(name) === shaOf(tip)) continue;
        repo.store.setRef(`refs/heads/${name}`, shaOf(tip));
        repo.tips.set(name, shaOf(tip));
      }
      for (const { number, head, base, branch, fork, open } of pulls) {
        const pull =
          repo.pulls.get(number) ?? repo.openPull({ head: shaOf(head), base, branch, fork });
        if (!open) pull.close();
        if (pull.head !== shaOf(head)) pull.resetTo(shaOf(head));
      }
    },

    /** Null for a pull request that conflicts with its base, which no queue takes. */
    event(name, { number, base }, body) {
      const pull = repo.pulls.get(number);
      if (name === 'commented') return pull.commented(body, { author: 'admin' });
      if (name === 'replied') return pull.replied(body.thread, body.body, { author: 'admin' });
      if (name === 'retargeted') return pull.retargeted(base);
      if (name === 'queued') return pull.mergeCommit() && pull.queued();
      return pull.event(name);
    },

    afterRun: (event, { number }) => repo.pulls.get(number).afterRun(event),

    /** A slow run's reviewers answer only once it is told to finish. */
    start(event, { id, slow, answer }) {
      const started = startAction({ github, event, runId: id, inputs: { auto: setup.auto } });
      const run = { temp: started.temp, answer, asked: latch(), released: latch() };
      if (!slow) run.released.open();
      run.ended = started.finish().then(({ code, log, record }) => {
        const error = code === 0 ? null : (/^::error::(.*)/m.exec(log)?.[1] ?? 'Rollcall broke');
        Object.assign(run, { record, error });
      });
      runs.push(run);
      return run;
    },

    advance: (some) => Promise.all(some.map((run) => Promise.race([run.asked.opened, run.ended]))),

    finish(some) {
      for (const { released } of some) released.open();
      return Promise.all(some.map(({ ended }) => ended));
    },

    posts(number) {
      const { reviews, threads } = repo.pulls.get(number);
      const summaries = reviews.map(({ body, minimized }) => ({ body, folded: minimized }));
      return { summaries, threads };
    },

    async stop() {
      await this.finish(runs);
      await Promise.all([github.stop(), desk.stop()]);
    },
  };
}
