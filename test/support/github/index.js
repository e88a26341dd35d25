/**
 * A stand-in GitHub on loopback, over real git repositories. Only `startGitHub` and `stop` are
 * asynchronous.
 *
 *   const github = await startGitHub({ files: { 'a.js': 'one\n' } }); // acme/widgets, main
 *   const pull = github.repo.openPull({ files: { 'a.js': 'two\n' } });
 *   github.inject('POST /pulls/{n}/reviews', faults.stored(faults.status(502)));
 *   await runAction({ github, event: pull.labeled() });
 *   pull.status().state; pull.reviews; pull.threads; github.calls();
 *   await github.stop();
 *
 * github       below: env, token, grant, issueToken, addApp, addRepository, inject, on, calls
 * github.repo  repository.js: commit, openPull, setRole, addIssue, requireStatus, checkout
 * pull         pull.js: pushes, comments and threads; events.js: the events that it raises
 * files        git.js: how to write bytes, modes, links, submodules, renames and deletes
 * faults       faults.js; the names of routes are the keys of routes.js and review-routes.js
 *
 * People: `admin`, `maintainer`, `writer`, `triager` and `reader` have those roles, `author` has
 * write access and opens pull requests, and anyone else is a stranger.
 */
import { appendFileSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Credentials } from './credentials.js';
import { Injections } from './faults.js';
import { Repository } from './repository.js';
import { assertRoute, listen } from './server.js';

export { faults } from './faults.js';

/** `enterprise` serves the API under /api/v3 and /api/graphql. */
export async function startGitHub({
  repository = 'acme/widgets',
  enterprise = false,
  ...first
} = {}) {
  const github = new StandIn(enterprise);
  await github.start();
  github.repo = github.addRepository(repository, first);
  github.token = github.issueToken();
  return github;
}

class StandIn {
  /** Every request: `{ route, method, path, params, query, headers, body, login, status, reply }`. */
  requests = [];
  /** What the queries of history.js have taken of the hourly limit, by GitHub's formula. */
  points = 0;
  repositories = new Map();
  credentials = new Credentials();
  injections = new Injections();
  /** Bugs in the stand-in or in a test's callback. `stop` throws the first. */
  errors = [];
  // GitHub's ids have outgrown 32 bits.
  #lastId = 3_000_000_000;
  #lastSecond = 0;
  #server;

  constructor(enterprise) {
    this.enterprise = enterprise;
    this.folder = realpathSync(mkdtempSync(join(tmpdir(), 'rollcall-github-')));
    this.skippedFile = join(this.folder, 'skipped');
    this.skip(0);
  }

  async start() {
    this.#server = await listen(this);
    this.serverUrl = `http://127.0.0.1:${this.#server.address().port}`;
    this.apiUrl = this.serverUrl + (this.enterprise ? '/api/v3' : '');
    this.graphqlUrl = this.serverUrl + (this.enterprise ? '/api/graphql' : '/graphql');
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    if (this.errors.length > 0) throw this.errors[0];
  }

  /** What points a client here. It holds no token. */
  get env() {
    return {
      GITHUB_SERVER_URL: this.serverUrl,
      GITHUB_API_URL: this.apiUrl,
      GITHUB_GRAPHQL_URL: this.graphqlUrl,
      GITHUB_REPOSITORY: this.repo.name,
    };
  }

  /** Options: `files`, `defaultBranch`, `isPublic` (any valid token may read it). */
  addRepository(name, options) {
    const repo = new Repository(this, name, options);
    this.repositories.set(name.toLowerCase(), repo);
    return repo;
  }

  /**
   * Options: `login` (without `[bot]` it is a person's token), `permissions`, `repositories`,
   * `seconds` to live. The default is a workflow's token with the three documented permissions.
   */
  issueToken(options) {
    return this.credentials.issue({ repositories: [this.repo.name], ...options });
  }

  /** Changes what `github.token` may do: `grant({ statuses: 'read', issues: 'read' })`. */
  grant(permissions) {
    Object.assign(this.credentials.tokens.get(this.token).permissions, permissions);
  }

  /**
   * Options: `slug`, `repositories`, `permissions`, `seconds` that its tokens live. Returns
   * `{ env, login, privateKey, tokens }`, where `env` holds the two ROLLCALL_APP_ variables.
   */
  addApp(options) {
    return this.credentials.addApp({ repositories: [this.repo.name], ...options });
  }

  /**
   * Applies a fault to a route (`*` is any but `git`). Options: `times` (1; may be Infinity),
   * `skip` (calls to let through first), `when(call)`. Returns `{ hits, remove() }`.
   */
  inject(route, fault, options) {
    assertRoute(route);
    return this.injections.add(route, fault, options);
  }

  /** Runs `callback(call)`, and waits for it, before the call is served. Options as for `inject`. */
  on(route, callback, options) {
    return this.inject(route, { before: callback }, options);
  }

  /** The calls to one route, or to the whole API (which leaves git out). */
  calls(route = '*') {
    assertRoute(route);
    return this.requests.filter((call) =>
      route === '*' ? call.route !== 'git' : call.route === route,
    );
  }

  /** The calls that tried to change something. */
  writes() {
    return this.calls().filter((call) =>
      call.route.startsWith('GraphQL')
        ? /^\s*mutation\b/.test(call.body.query)
        : call.method !== 'GET' && !call.route.includes('/access_tokens'),
    );
  }

  nextId() {
    return ++this.#lastId;
  }

  /** Lets time pass for a review that shows late. A client that skips its pauses does so too. */
  skip(ms) {
    appendFileSync(this.skippedFile, `${ms}\n`);
  }

  /** The time in ms, with all that was skipped. */
  clock() {
    const skips = readFileSync(this.skippedFile, 'utf8').split('\n').map(Number);
    return skips.reduce((time, ms) => time + ms, Date.now());
  }

  /** Timestamps have whole seconds, so each act gets a second of its own. */
  now() {
    const time = Date.UTC(2026, 0, 1) + 1000 * ++this.#lastSecond;
    return new Date(time).toISOString().replace('.000', '');
  }
}
