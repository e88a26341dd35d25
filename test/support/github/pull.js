import Zip from 'adm-zip';
import { lineAt } from './anchors.js';
import { commentEvent, dispatchEvent, mergeGroupEvent, pullEvent } from './events.js';
import { reviewCommentEvent, workflowRunEvent } from './events.js';

const STATUS = { A: 'added', D: 'removed', M: 'modified', R: 'renamed' };

/** A pull request. Its lists are live, oldest first, and use GitHub's own field names. */
export class Pull {
  state = 'open';
  /** Pending ones too: `{ id, author, body, state, commit_id, comments, minimized, edits }`. */
  allReviews = [];
  /** First comments: `{ id, author, path, side, line, start_line, body, replies, resolved }`. */
  threads = [];
  /** The conversation: `{ id, author, body, reactions }`. */
  comments = [];
  /** Paths that GitHub lists with no `patch`, as it does when a diff is too large. */
  withoutPatch = new Set();
  forkDeleted = false;
  /** The pull requests of its native stack, lowest first. */
  stack = null;

  constructor(repo, number, options) {
    const { files = { [`change-${number}.txt`]: 'A new line.\n' }, from, stackOn } = options;
    const { fork = from?.fork ?? false, head = from?.head } = options;
    const { author = from?.author ?? (fork ? 'stranger' : 'author') } = options;
    const { base = stackOn?.branch ?? repo.defaultBranch } = options;
    const { title = 'A change', body = null, draft = false, labels = [] } = options;
    const { branch = from?.branch ?? `change-${number}`, message = title } = options;
    Object.assign(this, { repo, number, author, fork, base, branch, title, body, draft });
    this.association = options.association ?? repo.associationOf(author);
    this.github = repo.github;
    this.id = this.github.nextId();
    this.url = `${repo.url}/pull/${number}`;
    this.labels = [...labels];
    this.created_at = options.created_at ?? new Date().toISOString();
    this.headLabel = `${fork ? author : repo.name.split('/')[0]}:${branch}`;
    if (stackOn) this.stack = stackOn.stack ??= [stackOn];
    this.stack?.push(this);
    this.head = repo.tip(base);
    if (options.unborn) this.head = options.unborn;
    else if (head) this.resetTo(head);
    else this.push(files, { message });
  }

  /** As a run of the head would. `run` replaces fields of what GitHub says of that run. */
  uploadArtifact(name, files, { expired = false, ...run } = {}) {
    const { repo, github } = this;
    const zip = new Zip();
    for (const [path, text] of Object.entries(files)) zip.addFile(path, Buffer.from(text));
    const id = github.nextId();
    repo.artifacts.push({
      ...{ id, name, expired, zip: zip.toBuffer() },
      url: `${github.apiUrl}/repos/${repo.name}/actions/artifacts/${id}`,
      run: {
        ...{ id, repository_id: repo.id, head_repository_id: this.fork ? -repo.id : repo.id },
        ...{ head_branch: this.branch, head_sha: this.head, ...run },
      },
    });
  }

  // Moving the head. Each returns the new SHA, and moves every open pull request of the branch.

  push(files, options) {
    return this.#commit([this.head], files, options);
  }

  emptyCommit() {
    return this.push({}, { message: 'Run again' });
  }

  /** Replaces the whole change with one commit on the base's tip. */
  forcePush(files, options) {
    return this.#commit([this.repo.tip(this.base)], files, options);
  }

  /** A force-push to a commit that exists, such as an earlier head. */
  resetTo(sha) {
    for (const ref of this.#refs()) this.repo.store.setRef(ref, sha);
    return this.#moved(sha);
  }

  mergeBaseIn(options) {
    const tip = this.repo.tip(this.base);
    const tree = this.#mergedTree(tip, this.head);
    return this.#commit([this.head, tip], {}, { message: `Merge ${this.base}`, tree, ...options });
  }

  rebase() {
    const { head } = this;
    const tip = this.repo.tip(this.base);
    let parent = tip;
    for (const { sha, message, author } of this.repo.store.log('--no-merges', `${tip}..${head}`)) {
      parent = this.#commit([parent], {}, { message, author, tree: this.#mergedTree(tip, sha) });
    }
    for (const pull of this.#onBranch()) pull.before = head;
    return parent;
  }

  close() {
    this.state = 'closed';
  }

  /** Only marks it as merged. `repo.commit` puts files on the base. */
  merge() {
    this.close();
    this.merged = true;
  }

  squashAndMerge() {
    const tree = this.#mergedTree(this.repo.tip(this.base), this.head);
    this.mergedAs = this.repo.commit({}, { branch: this.base, message: this.title, tree });
    this.merge();
  }

  // What people write.

  addComment(body, { author = 'writer' } = {}) {
    const comment = this.#written(author, body);
    this.comments.push(comment);
    return comment;
  }

  editComment(comment, body) {
    const time = this.github.now();
    Object.assign(comment, { body, updated_at: time, lastEditedAt: time });
  }

  /** GitHub also moves `updated_at` of comments that nobody has edited. */
  touchComment(comment) {
    comment.updated_at = this.github.now();
  }

  /** Stores a review unchecked. `state` is `COMMENTED` or `PENDING`. */
  addReview({ author = 'writer', body = '', state = 'COMMENTED', comments = [], commit_id } = {}) {
    const review = { ...this.#written(author, body), state, commit_id: commit_id ?? this.head };
    Object.assign(review, { minimized: false, edits: 0 });
    review.comments = comments.map((comment) => ({
      side: 'RIGHT',
      line: null,
      start_line: null,
      start_side: null,
      ...comment,
      ...this.#written(author, comment.body),
      commit_id: review.commit_id,
      pull_request_review_id: review.id,
      replies: [],
      resolved: false,
    }));
    this.allReviews.push(review);
    if (state !== 'PENDING') this.threads.push(...review.comments);
    return review;
  }

  /** `{ path, line, body, side?, author? }`. Like every thread, it comes with a review. */
  addThread({ author, ...comment }) {
    return this.addReview({ author, comments: [comment] }).comments[0];
  }

  addReply(thread, body, { author = 'writer' } = {}) {
    const reply = this.#written(author, body);
    thread.replies.push(reply);
    return reply;
  }

  // Events, for `runAction`. Those named after an act also carry it out.

  /** Any `pull_request` action. Options: `sender`, `name` (`pull_request_target`), payload fields. */
  event(action, options) {
    return pullEvent(this, action, options);
  }

  labeled(label = 'review', options) {
    if (!this.labels.includes(label)) this.labels.push(label);
    return this.event('labeled', { sender: 'writer', label: { name: label }, ...options });
  }

  retargeted(base, options) {
    const changes = { base: { ref: { from: this.base }, sha: { from: this.baseSha } } };
    this.base = base;
    this.baseSha = this.repo.tip(base);
    return this.event('edited', { changes, ...options });
  }

  /** Options: `author`, `action`, `onIssue`. The event's `comment` is the stored comment. */
  commented(body, options) {
    return commentEvent(this, this.addComment(body, options), options);
  }

  /** A reply under a thread. Options: `author`, `action`. The event's `comment` is the reply. */
  replied(thread, body, options) {
    return reviewCommentEvent(this, thread, this.addReply(thread, body, options), options);
  }

  /** The `workflow_run` that follows the run of `event`. Options are fields of `workflow_run`. */
  afterRun(event, options) {
    return workflowRunEvent(this, event, options);
  }

  /** The action still needs its `pr` input. */
  dispatched(options) {
    return dispatchEvent(this, options);
  }

  /** The event's `sha` is the merge group's commit. */
  queued() {
    const ref = `refs/heads/gh-readonly-queue/${this.base}/pr-${this.number}-${this.repo.tip(this.base)}`;
    return mergeGroupEvent(this, ref, this.mergeCommit(ref));
  }

  // Reading back.

  /** The submitted reviews. */
  get reviews() {
    return this.allReviews.filter((review) => review.state !== 'PENDING');
  }

  /** The submitted reviews that nobody has folded. A folded one has `minimized`. */
  get unfoldedReviews() {
    return this.reviews.filter((review) => !review.minimized);
  }

  status(context) {
    return this.repo.status(this.head, context);
  }

  statusHistory(context) {
    return this.repo.statusHistory(this.head, context);
  }

  /** As the file list gives them, but all of them. */
  files(head = this.head) {
    const { store } = this.repo;
    return store.diff(store.mergeBase(this.repo.tip(this.base), head), head).map((file) => ({
      sha: file.sha,
      filename: file.path,
      status: STATUS[file.letter],
      ...(file.letter === 'R' && { previous_filename: file.oldPath }),
      ...(file.patch !== null && !this.withoutPatch.has(file.path) && { patch: file.patch }),
    }));
  }

  /** Where a thread's line is now; null once it is outdated. */
  currentLine({ commit_id, path, side, line }) {
    if (commit_id === this.head || line === null) return line;
    const linesAt = (sha) => lineAt(this.files(sha), path, side);
    const text = linesAt(commit_id).get(line)?.text;
    return [...linesAt(this.head)].find(([, now]) => now.text === text)?.[0] ?? null;
  }

  /** The workspace that actions/checkout makes on `pull_request`: the merge ref, depth 1. */
  checkout({ ref = 'merge', depth } = {}) {
    if (ref === 'merge') this.mergeCommit();
    return this.repo.checkout({ ref: `refs/pull/${this.number}/${ref}`, depth });
  }

  #merges = new Map();

  /** The test merge, or null while there are conflicts. */
  mergeCommit(ref = `refs/pull/${this.number}/merge`) {
    const { store } = this.repo;
    const parents = [this.repo.tip(this.base), this.head];
    const key = `${ref} ${parents}`;
    if (!this.#merges.has(key)) {
      const tree = store.mergedTree(...parents);
      this.#merges.set(key, tree && store.commit([ref], parents, {}, { message: ref, tree }));
    }
    return this.#merges.get(key);
  }

  #commit(parents, files, options) {
    const { store } = this.repo;
    const sha = store.commit(this.#refs(), parents, files, { author: this.author, ...options });
    return this.#moved(sha);
  }

  #onBranch() {
    const follows = (other) => other.state === 'open' && other.headLabel === this.headLabel;
    return [...new Set([this, ...[...this.repo.pulls.values()].filter(follows)])];
  }

  #refs() {
    const refs = this.#onBranch().map(({ number }) => `refs/pull/${number}/head`);
    // A fork's branch does not exist in the base repository.
    return this.fork ? refs : [...refs, `refs/heads/${this.branch}`];
  }

  #moved(head) {
    if (!this.fork) this.repo.tips.set(this.branch, head);
    for (const pull of this.#onBranch().filter((each) => each === this || each.head !== head)) {
      // GitHub brings `base.sha` up to date on a push, not when the base moves.
      Object.assign(pull, { before: pull.head, head, baseSha: this.repo.tip(pull.base) });
    }
    return head;
  }

  #mergedTree(one, other) {
    const tree = this.repo.store.mergedTree(one, other);
    if (tree === null) throw new Error('The branch conflicts with its base; use forcePush.');
    return tree;
  }

  #written(author, body) {
    const time = this.github.now();
    const times = { created_at: time, updated_at: time, lastEditedAt: null };
    return { id: this.github.nextId(), author, body, reactions: [], ...times };
  }
}
