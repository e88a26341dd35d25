// The `GitHub` port over a few lists, and the payloads of its events.
import { hunkText } from './memory-range.js';

const REPOSITORY = 'acme/widgets';
const SERVER = 'https://github.example';
const BOT = { author: 'github-actions[bot]', bot: true };

export class MemoryGitHub {
  /** The tip of each branch. */
  tips = {};
  /** By number: the port's `PullRequest` as `facts`, and its `reviews`, `threads` and `comments`. */
  pulls = new Map();
  /** The status that counts, by commit. */
  statuses = new Map();
  #lastId = 0;

  constructor(commits) {
    this.commits = commits;
  }

  setPull({ number, open, fork, branch, base }, head) {
    const facts = {
      ...{ number, open, head, draft: false, title: 'A change', body: '', labels: [] },
      ...{ author: 'author', fromFork: fork, headLabel: `${fork ? 'author' : 'acme'}:${branch}` },
      ...{ baseRef: base, baseSha: this.tips[base], stackBase: null },
      ...{ authorAssociation: 'MEMBER', headRepositoryId: fork ? 2 : 1 },
      changedFiles: this.#change(base, head).length,
    };
    const known = this.pulls.get(number) ?? { reviews: [], threads: [], comments: [] };
    this.pulls.set(number, Object.assign(known, { facts }));
  }

  /** `{ name, payload, sha }`. A comment is also stored. */
  event(name, number, body) {
    const { facts, comments } = this.pulls.get(number);
    const sender = { login: 'admin', type: 'User' };
    if (name === 'commented') {
      const id = ++this.#lastId;
      comments.push({ id, author: sender.login, bot: false, body, edited: false });
      const comment = { id, body, user: sender };
      const issue = { number, pull_request: {} };
      return { name: 'issue_comment', payload: { action: 'created', issue, comment, sender } };
    }
    if (name === 'queued') {
      const sha = String(++this.#lastId).padStart(40, 'f');
      const tip = this.tips[facts.baseRef];
      const group = {
        ...{ head_sha: sha, base_sha: tip, base_ref: `refs/heads/${facts.baseRef}` },
        head_ref: `refs/heads/gh-readonly-queue/${facts.baseRef}/pr-${number}-${tip}`,
      };
      return { name: 'merge_group', payload: { merge_group: group, sender }, sha };
    }
    const pull = {
      ...{ number, state: facts.open ? 'open' : 'closed', draft: false, labels: [] },
      head: {
        sha: facts.head,
        repo: { full_name: facts.fromFork ? 'author/widgets' : REPOSITORY },
      },
      base: { ref: facts.baseRef, sha: facts.baseSha },
    };
    if (name === 'replied') {
      const reply = { id: ++this.#lastId, body: body.body };
      body.thread.replies = [...body.thread.replies, { ...reply, author: sender.login }];
      const comment = { ...reply, in_reply_to_id: body.thread.id, user: sender };
      const payload = { action: 'created', pull_request: pull, comment, sender };
      return { name: 'pull_request_review_comment', payload };
    }
    const act =
      name === 'retargeted' ? { action: 'edited', changes: { base: {} } } : { action: name };
    return { name: 'pull_request', payload: { ...act, pull_request: pull, sender } };
  }

  afterRun({ name }, number) {
    const { head, headLabel } = this.pulls.get(number).facts;
    const first = {
      ...{ event: name, head_sha: head, head_branch: headLabel.split(':')[1] },
      head_repository: { full_name: 'author/widgets' },
    };
    return { name: 'workflow_run', payload: { workflow_run: first } };
  }

  /** The port for one run. Each call waits for `delay()`, and then takes effect at once. */
  port(delay, trace) {
    const calls = Object.entries(this.#calls()).map(([name, call]) => [
      name,
      async (...given) => {
        await delay();
        trace(
          name === 'setStatus' ? `${name} ${given[0].slice(4, 8)} ${given[2].description}` : name,
        );
        return call(...given);
      },
    ]);
    const token = async () => '';
    return { repository: REPOSITORY, serverUrl: SERVER, token, ...Object.fromEntries(calls) };
  }

  #calls() {
    const { commits, pulls, statuses } = this;
    const copies = (kind) => (number) => pulls.get(number)[kind].map((item) => ({ ...item }));
    const alter = (kind, id, fields) => {
      const all = [...pulls.values()].flatMap((pull) => pull[kind]);
      return Boolean(
        Object.assign(
          all.find((item) => item.id === id),
          fields,
        ),
      );
    };
    return {
      pull: (number) => pulls.get(number).facts,
      sharingHead: ({ number, baseRef }, head) =>
        [...pulls.values()]
          .map(({ facts }) => facts)
          .filter((other) => other.open && other.head === head)
          .filter((other) => other.number !== number || other.baseRef !== baseRef),
      pullsFrom: (_, branch, sha) =>
        [...pulls.values()]
          .map(({ facts }) => facts)
          .filter(({ open, head, headLabel }) => open && head === sha && headLabel.endsWith(branch))
          .map(({ number }) => number),
      role: (login) => (login === 'admin' ? 'admin' : 'write'),
      compare: (base, head) => ({
        mergeBase: commits.mergeBase(base, head),
        ...{ baseAhead: 0, commitSubjects: [], soleAuthor: 'author' },
      }),
      patches: ({ number }) => {
        const { baseRef, head } = pulls.get(number).facts;
        const files = this.#change(baseRef, head);
        return new Map(files.map(({ path, hunks }) => [path, hunkText(hunks) || null]));
      },
      file: (_, path, ref) => {
        const commit = this.tips[ref ?? 'main'];
        const text = commits.filesAt(commit).get(path);
        return text === undefined ? null : { bytes: Buffer.from(text), commit };
      },
      issue: () => null,
      status: (sha) => statuses.get(sha) ?? null,
      setStatus: (sha, _, status) => void statuses.set(sha, status),
      ownReviews: copies('reviews'),
      threads: copies('threads'),
      comments: copies('comments'),
      postReview: (number, review) => this.#post(pulls.get(number), review),
      editReview: (_, id, body) => alter('reviews', id, { body }),
      foldReview: ({ id }) => alter('reviews', id, { folded: true }),
      editThread: (id, body) => alter('threads', id, { body }),
      reply: (number, body, thread) => {
        const { comments, threads } = pulls.get(number);
        const reply = { id: ++this.#lastId, ...BOT, own: true, body, edited: false };
        const under = threads.find(({ id }) => id === thread);
        if (under) under.replies = [...under.replies, reply];
        else comments.push(reply);
      },
      react: () => true,
      setResolved: () => true,
    };
  }

  #post({ facts, reviews, threads }, { commit, body, comments }) {
    const written = () => {
      const id = ++this.#lastId;
      return { id, nodeId: `node${id}`, url: `${SERVER}/${REPOSITORY}/pull/${facts.number}#${id}` };
    };
    const review = { ...written(), body, commit };
    reviews.push(review);
    for (const { path, endLine, body } of comments) {
      threads.push({ ...written(), ...BOT, own: true, path, line: endLine, body, replies: [] });
    }
    return { kind: 'posted', review: { ...review }, doubtful: false };
  }

  #change(base, head) {
    return this.commits.diff(this.commits.mergeBase(this.tips[base], head), head);
  }
}
