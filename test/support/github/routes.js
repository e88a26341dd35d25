// A route is `[permission, handler]`. Those that start with a permission lie under
// /repos/{owner}/{repo}; `token` takes any valid token, and `app` a JWT.
import { authorise } from './credentials.js';
import { checkedBody, created, found, invalid, NOT_ACCESSIBLE } from './replies.js';
import { ok, page, Refusal } from './replies.js';
import * as shapes from './shapes.js';

const LEGACY_ROLE = { maintain: 'write', triage: 'read' };
const STATES = ['pending', 'success', 'failure', 'error'];
const REACTIONS = ['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'rocket', 'eyes'];

export const routes = {
  'GET /': ['metadata: read', ({ repo }) => ok(shapes.repositoryShape(repo))],
  'GET /pulls': ['pull-requests: read', listPulls],
  'POST /pulls': ['pull-requests: write', createPull],
  'GET /commits/{sha}/pulls': ['pull-requests: read', pullsOfCommit],
  'GET /pulls/{n}': ['pull-requests: read', ({ pull }) => ok(shapes.pullShape(pull))],
  'GET /pulls/{n}/files': [
    'pull-requests: read',
    (call) => page(call, call.pull.files().slice(0, 3000), shapes.fileShape),
  ],
  'GET /collaborators/{user}/permission': ['metadata: read', permission],
  'GET /contents/{path}': ['contents: read', contents],
  'GET /compare/{basehead}': ['contents: read', compare],
  'GET /commits/{ref}': ['contents: read', commit],
  'GET /commits/{ref}/status': ['statuses: read', combinedStatus],
  'POST /statuses/{sha}': ['statuses: write', createStatus],
  'GET /issues/{issue}': ['metadata: read', issue],
  'GET /issues/{n}/comments': [
    'pull-requests: read',
    (call) => page(call, call.pull.comments, (comment) => shapes.commentShape(call.pull, comment)),
  ],
  'POST /issues/{n}/comments': [
    'pull-requests: write',
    ({ pull, body, login }) =>
      created(
        shapes.commentShape(pull, pull.addComment(checkedBody(body.body), { author: login })),
      ),
  ],
  'POST /issues/comments/{id}/reactions': ['pull-requests: write', react((pull) => pull.comments)],
  'POST /pulls/comments/{id}/reactions': [
    'pull-requests: write',
    react((pull) => pull.threads.flatMap((thread) => [thread, ...thread.replies])),
  ],
  'GET /actions/artifacts': ['actions: read', listArtifacts],
  'GET /actions/artifacts/{id}/{format}': ['actions: read', downloadArtifact],
  'GET /rules/branches/{branch}': ['metadata: read', rules],
  'GET /branches/{branch}': ['contents: read', branch],
  'GET /user': ['token', user],
  'GET /repos/{owner}/{repo}/installation': ['app', installation],
  'POST /app/installations/{id}/access_tokens': ['app', accessToken],
};

/** In the order of opening, whatever `sort` says. A `head` without its owner filters nothing. */
function listPulls(call) {
  const { state = 'open', head = '', direction = 'desc' } = call.query;
  const pulls = [...call.repo.pulls.values()]
    .filter((pull) => state === 'all' || pull.state === state)
    .filter((pull) => !head.includes(':') || pull.headLabel === head);
  return page(call, direction === 'asc' ? pulls : pulls.reverse(), shapes.listedPullShape);
}

/** Of a branch that has been pushed to the repository's folder. */
function createPull({ repo, body: { head: label, base, title, body }, login }) {
  const branch = label.replace(/.*:/, '');
  const head = repo.store.resolve(`refs/heads/${branch}`);
  if (!head || !repo.tip(base)) throw invalid(head ? 'base' : 'head', 'invalid');
  const same = (pull) => pull.state === 'open' && pull.branch === branch && pull.base === base;
  if ([...repo.pulls.values()].some(same)) {
    throw invalid('head', `A pull request already exists for ${label}.`);
  }
  const pull = repo.openPull({ head, branch, base, title, body, author: login });
  return created(shapes.pullShape(pull));
}

/** Those that hold the commit anywhere, not only as their head. Never a fork's. */
function pullsOfCommit(call) {
  const { repo, params } = call;
  const sha = commitOf(repo, params.sha);
  const holds = ({ base, head }) =>
    head === sha || repo.store.log(`${repo.tip(base)}..${head}`).some((each) => each.sha === sha);
  const open = [...repo.pulls.values()].filter((pull) => pull.state === 'open' && !pull.fork);
  return page(call, open.filter(holds), shapes.listedPullShape);
}

function listArtifacts(call) {
  const { name } = call.query;
  const artifacts = call.repo.artifacts.filter((each) => !name || each.name === name).reverse();
  const wrap = (listed) => ({ total_count: artifacts.length, artifacts: listed });
  return page(call, artifacts, shapes.artifactShape, wrap);
}

/** GitHub redirects to a signed address. */
function downloadArtifact({ repo, params, query, url }) {
  const { zip, expired } = found(repo.artifacts.find(({ id }) => String(id) === params.id));
  if (expired) throw new Refusal(410, 'Artifact has expired');
  if (!query.sig) return { status: 302, headers: { location: `${url}?sig=1` } };
  return { ...ok(zip), headers: { 'content-type': 'application/zip' } };
}

function permission({ repo, params }) {
  const stranger = repo.isPublic ? 'read' : 'none';
  const known = repo.roles.get(params.user.toLowerCase());
  const { role, base } = found(known === undefined ? { role: stranger, base: stranger } : known);
  const user = shapes.userShape(params.user);
  return ok({ permission: LEGACY_ROLE[base] ?? base, role_name: role, user });
}

function contents({ repo: { store }, params: { path }, query, headers }) {
  const { type, mode, sha } = found(store.entry(found(store.resolve(query.ref ?? 'HEAD')), path));
  if (type === 'tree') return ok([]);
  if (type === 'commit') return ok({ type: 'submodule', path, sha });
  const bytes = store.blob(sha);
  if (mode === '120000') return ok({ type: 'symlink', path, sha, target: bytes.toString() });
  if (headers.accept?.includes('.raw')) {
    return { ...ok(bytes), headers: { 'content-type': 'application/vnd.github.raw' } };
  }
  const content =
    bytes.length > 2 ** 20
      ? { encoding: 'none', content: '' }
      : { encoding: 'base64', content: bytes.toString('base64').replace(/.{60}/g, '$&\n') };
  return ok({ type: 'file', path, sha, size: bytes.length, ...content });
}

function compare({ repo: { store }, params }) {
  const [base, head] = params.basehead.split('...').map((name) => found(store.resolve(name)));
  const mergeBase = found(store.mergeBase(base, found(head)));
  const ahead = store.log(`${base}..${head}`);
  const behind = mergeBase === base ? 0 : store.log(`${head}..${base}`).length;
  const statuses = behind > 0 ? ['behind', 'diverged'] : ['identical', 'ahead'];
  return ok({
    merge_base_commit: { sha: mergeBase },
    status: statuses[Math.sign(ahead.length)],
    ahead_by: ahead.length,
    behind_by: behind,
    total_commits: ahead.length,
    commits: ahead.slice(-250).map(shapes.commitShape),
  });
}

function commitOf(repo, name) {
  const sha = repo.store.resolve(name);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${name}`);
  return sha;
}

function commit({ repo, params }) {
  return ok(shapes.commitShape(repo.store.log('-1', commitOf(repo, params.ref))[0]));
}

function combinedStatus(call) {
  const sha = found(call.repo.store.resolve(call.params.ref));
  const all = call.repo.statuses.filter((status) => status.sha === sha);
  const latest = [...new Map(all.map((status) => [status.context.toLowerCase(), status])).values()];
  const has = (...states) => latest.some(({ state }) => states.includes(state));
  const unsettled = latest.length === 0 || has('pending');
  const state = has('failure', 'error') ? 'failure' : unsettled ? 'pending' : 'success';
  const wrap = (statuses) => ({ sha, state, total_count: latest.length, statuses });
  return page(call, latest, shapes.statusShape, wrap);
}

function createStatus({ repo, params, body, login }) {
  const { state, context = 'default', description = null, target_url = null } = body;
  const sha = commitOf(repo, /^[0-9a-f]{40}$/.test(params.sha) ? params.sha : '0'.repeat(40));
  if (!STATES.includes(state)) throw invalid('state', 'state is not included in the list');
  if (/[\u{10000}-\u{10ffff}]/u.test(description)) {
    throw invalid('description', "description doesn't accept 4-byte Unicode");
  }
  if (description?.length > 140) {
    throw invalid('description', 'description is too long (maximum is 140 characters)');
  }
  if (target_url && !/^https?:\/\//.test(target_url)) {
    throw invalid('target_url', 'target_url must use http(s) scheme');
  }
  if (repo.statusHistory(sha, context).length >= 1000) {
    throw invalid('context', 'This SHA and context has reached the maximum number of statuses.');
  }
  const status = repo.addStatus(sha, { state, context, description, target_url, creator: login });
  return created({ ...shapes.statusShape(status), creator: shapes.userShape(login) });
}

function issue({ repo, holder, params }) {
  const number = Number(params.issue);
  authorise(holder, repo, repo.pulls.has(number) ? 'pull-requests: read' : 'issues: read');
  const { title, body } = found(repo.issues.get(number) ?? repo.pulls.get(number));
  return ok({ number, title, body });
}

function react(commentsOf) {
  return ({ github, repo, params, body: { content }, login }) => {
    const comments = [...repo.pulls.values()].flatMap(commentsOf);
    const { reactions } = found(comments.find(({ id }) => id === Number(params.id)));
    if (!REACTIONS.includes(content)) throw invalid('content', 'content is not in the list');
    const reply = { id: github.nextId(), content, user: shapes.userShape(login) };
    if (reactions.includes(content)) return ok(reply);
    reactions.push(content);
    return created(reply);
  };
}

const required = ({ repo, params }, by) =>
  repo.requirements
    .filter((rule) => rule.branch === params.branch && rule.by === by)
    .map((rule) => rule.context);

function rules(call) {
  return page(call, required(call, 'ruleset'), (context) => ({
    type: 'required_status_checks',
    parameters: {
      strict_required_status_checks_policy: false,
      required_status_checks: [{ context }],
    },
  }));
}

function branch(call) {
  const sha = found(call.repo.tip(call.params.branch));
  const contexts = required(call, 'protection');
  const checks = contexts.map((context) => ({ context, app_id: null }));
  return ok({
    name: call.params.branch,
    commit: { sha },
    protected: contexts.length > 0,
    protection: { enabled: contexts.length > 0, required_status_checks: { contexts, checks } },
  });
}

function user({ login }) {
  if (login.endsWith('[bot]')) throw new Refusal(403, NOT_ACCESSIBLE);
  return ok(shapes.userShape(login));
}

// An App has one installation for each owner; its id is that of the owner's first repository.
function installed({ github, app }, owner) {
  return app.repositories
    .filter((name) => name.startsWith(`${owner}/`))
    .map((name) => github.repositories.get(name.toLowerCase()));
}

function installation(call) {
  found(call.app.repositories.includes(call.repo?.name));
  const [{ id }] = installed(call, call.repo.name.split('/')[0]);
  return ok({ id, app_id: call.app.id, app_slug: call.app.slug });
}

function accessToken(call) {
  const { github, app, params, body } = call;
  const first = found([...github.repositories.values()].find(({ id }) => id === Number(params.id)));
  const [owner] = first.name.split('/');
  const available = installed(call, owner).map(({ name }) => name);
  const repositories = body.repositories?.map((name) => `${owner}/${name}`) ?? available;
  if (!repositories.every((name) => available.includes(name))) {
    throw new Refusal(422, 'There is at least one repository that is not accessible.');
  }
  const token = github.credentials.issue({ ...app, repositories });
  app.tokens.push(token);
  const { expires } = github.credentials.tokens.get(token);
  return created({ token, expires_at: new Date(expires).toISOString() });
}
