import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { git, Store } from './git.js';
import { Pull } from './pull.js';

export class Repository {
  pulls = new Map();
  issues = new Map();
  /** Every status ever set, oldest first: `{ sha, context, state, description, target_url }`. */
  statuses = [];
  /** `{ branch, context, by }`; see `requireStatus`. */
  requirements = [];
  /** See `Pull.uploadArtifact`. */
  artifacts = [];
  roles = new Map();
  tips = new Map();
  #lastNumber = 0;

  constructor(github, name, options = {}) {
    const { files = { 'README.md': '# Widgets\n' }, defaultBranch = 'main', isPublic } = options;
    Object.assign(this, { github, name, defaultBranch, isPublic: Boolean(isPublic) });
    this.id = github.nextId();
    this.url = `${github.serverUrl}/${name}`;
    this.store = new Store(join(github.folder, `${name}.git`), defaultBranch);
    this.commit(files, { message: 'Start' });
    const people = { admin: 'admin', maintainer: 'maintain', writer: 'write', author: 'write' };
    for (const [login, role] of Object.entries({ ...people, triager: 'triage', reader: 'read' })) {
      this.setRole(login, role);
    }
  }

  tip(branch = this.defaultBranch) {
    return this.tips.get(branch);
  }

  /** Commits to `branch` (the default one; a new one starts from it) and returns the SHA. */
  commit(files, { branch = this.defaultBranch, ...options } = {}) {
    const parent = this.tip(branch) ?? this.tip();
    const sha = this.store.commit([`refs/heads/${branch}`], parent ? [parent] : [], files, options);
    this.tips.set(branch, sha);
    return sha;
  }

  tag(name, sha = this.tip()) {
    this.store.setRef(`refs/tags/${name}`, sha);
  }

  /** A replaced commit can be fetched by its id, until this collects it as garbage. */
  forget(sha) {
    this.store.forgotten.add(sha);
  }

  /**
   * Options: `files`, `message`, `author`, `title`, `body`, `base`, `branch`, `fork`, `draft`,
   * `labels`, `association`; `from` (a pull request whose branch this one shares), `head` (a commit at which its
   * own branch starts, in place of `files`), `stackOn` (the one below it in a native stack),
   * `created_at`, `unborn` (a head that git need not have, which makes a long history cheap).
   */
  openPull(options = {}) {
    const pull = new Pull(this, ++this.#lastNumber, options);
    this.pulls.set(pull.number, pull);
    return pull;
  }

  /** Its branch is in this repository, but the runs that it starts have no secrets. */
  openDependabotPull(options) {
    const [author, branch] = [
      'dependabot[bot]',
      `dependabot/npm_and_yarn/bump-${this.#lastNumber}`,
    ];
    const title = 'Bump left-pad from 1.0.0 to 1.1.0';
    return this.openPull({ author, branch, title, association: 'CONTRIBUTOR', ...options });
  }

  associationOf(login) {
    return this.roles.get(login?.toLowerCase()) ? 'COLLABORATOR' : 'FIRST_TIME_CONTRIBUTOR';
  }

  /** Reading one takes `issues: read`, which the default token lacks. */
  addIssue({ title = 'An issue', body = null } = {}) {
    const issue = { number: ++this.#lastNumber, title, body };
    this.issues.set(issue.number, issue);
    return issue;
  }

  /** A custom role names the one that it inherits from. With null, the route answers 404. */
  setRole(login, role, base = role) {
    this.roles.set(login.toLowerCase(), role && { role, base });
  }

  /** `by` is `ruleset` or `protection`. */
  requireStatus(context, { branch = this.defaultBranch, by = 'ruleset' } = {}) {
    this.requirements.push({ branch, context, by });
  }

  addStatus(sha, fields) {
    const status = {
      id: this.github.nextId(),
      created_at: this.github.now(),
      sha,
      context: 'rollcall',
      description: null,
      target_url: null,
      creator: 'github-actions[bot]',
      ...fields,
    };
    this.statuses.push(status);
    return status;
  }

  /** Oldest first. */
  statusHistory(sha, context = 'rollcall') {
    return this.statuses.filter(
      (status) => status.sha === sha && status.context.toLowerCase() === context.toLowerCase(),
    );
  }

  /** The status that counts, or null. */
  status(sha, context) {
    return this.statusHistory(sha, context).at(-1) ?? null;
  }

  /** An empty workspace, as a job without a checkout step has. */
  emptyWorkspace() {
    return mkdtempSync(join(this.github.folder, 'workspace-'));
  }

  /** A workspace as actions/checkout leaves it. A `depth` of 0 fetches all history. */
  checkout({ ref = `refs/heads/${this.defaultBranch}`, depth = 1 } = {}) {
    const folder = this.emptyWorkspace();
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    const local = branch ? `refs/remotes/origin/${branch}` : ref.replace('refs/', 'refs/remotes/');
    const extent = depth > 0 ? [`--depth=${depth}`] : [];
    const others = depth > 0 ? [] : ['+refs/heads/*:refs/remotes/origin/*'];
    git(folder, ['init', '-q', '--template=']);
    git(folder, ['remote', 'add', 'origin', this.url]);
    // Not over HTTP: this process is the server, and it is waiting here.
    const source = this.store.folder;
    git(folder, ['fetch', '-q', '--no-tags', ...extent, source, `+${ref}:${local}`, ...others]);
    git(folder, ['checkout', '-q', '--force', ...(branch ? ['-B', branch] : []), local]);
    return folder;
  }
}
