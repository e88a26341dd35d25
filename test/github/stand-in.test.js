import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { git, GIT_ENV } from '../support/github/git.js';
import { faults } from '../support/github/index.js';
import { lines, setUp } from './setup.js';

// Other suites trust the stand-in to refuse what GitHub refuses.

async function ask(github, path, body, token = github.token) {
  const response = await fetch(`${github.apiUrl}/repos/acme/widgets${path}`, {
    headers: { authorization: `token ${token}` },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  return {
    status: response.status,
    link: response.headers.get('link'),
    body: await response.json(),
  };
}

test('a review is refused whole for one bad position', async () => {
  const { github, pull } = await setUp();
  pull.push({ 'added.js': 'a\n', 'logo.png': Buffer.from([0]) });
  const cases = [
    [{ line: 6 }, /^Line/],
    [{ line: 14 }, /^Line/],
    [{ path: 'added.js', line: 1, side: 'LEFT' }, /^Line/],
    [{ path: 'logo.png', line: 1 }, /^Line/],
    [{ path: 'other.js', line: 1 }, /^Path/],
    [{ start_line: 11, line: 10 }, /^Start/],
    [{ start_line: 9, start_side: 'LEFT', line: 10 }, /^Start/],
    [{ start_line: 12, line: 38 }, /same hunk/],
    [{ line: 10, body: 'x'.repeat(65_537) }, /too long/],
  ];
  const good = { path: 'a.js', line: 13, body: 'Fine' };
  const post = (...comments) => ask(github, '/pulls/1/reviews', { event: 'COMMENT', comments });
  for (const [fields, text] of cases) {
    const { status, body } = await post(good, { ...good, ...fields });
    expect([status, body.errors]).toEqual([422, [expect.stringMatching(text)]]);
  }
  expect(pull.allReviews).toEqual([]);
  expect((await post(good, { ...good, start_line: 7 })).status).toBe(200);
});

test('a status has at most 140 characters, none of four bytes', async () => {
  const { github, pull } = await setUp();
  const post = async (description) =>
    (await ask(github, `/statuses/${pull.head}`, { state: 'error', description })).status;
  const statuses = [await post('é'.repeat(140)), await post('x'.repeat(141)), await post('🙂')];
  expect(statuses).toEqual([201, 422, 422]);
});

test('lists come 30 at a time, and 100 at most', async () => {
  const { github, pull } = await setUp();
  for (let at = 0; at < 101; at++) pull.addComment('Hello');
  expect((await ask(github, '/issues/1/comments')).body).toHaveLength(30);
  const { body, link } = await ask(github, '/issues/1/comments?per_page=500');
  expect([body.length, link]).toEqual([100, expect.stringContaining('page=2>; rel="next"')]);
});

test('F11: git needs a token, and finds a fork’s head by its ref or SHA but not its branch', async () => {
  const { github, repo } = await setUp();
  const pull = repo.openPull({ fork: true });
  const replaced = pull.head;
  pull.forcePush({ 'b.js': 'b\n' });
  const cwd = repo.emptyWorkspace();
  git(cwd, ['init', '-q']);
  const fetchAs = (token, ...what) => {
    const header = `http.extraheader=Authorization: basic ${btoa(`x-access-token:${token}`)}`;
    const env = { ...GIT_ENV, GIT_TERMINAL_PROMPT: '0' };
    return promisify(execFile)('git', ['-c', header, 'fetch', `${repo.url}.git`, ...what], {
      cwd,
      env,
    });
  };
  await expect(fetchAs('wrong', 'main')).rejects.toThrow();
  await expect(fetchAs(github.token, pull.branch)).rejects.toThrow(/remote ref/);
  await fetchAs(github.token, '--depth=1', '--filter=tree:0', replaced, 'refs/pull/2/head');
  const lost = pull.emptyCommit();
  pull.resetTo(pull.before);
  repo.forget(lost);
  await expect(fetchAs(github.token, lost)).rejects.toThrow(/not our ref/);
  const held = git(cwd, ['cat-file', '--batch-all-objects', '--batch-check=%(objectname)']);
  expect(held.split('\n')).toEqual([replaced, pull.head].sort());
});

test('a fork’s own events can neither write nor read secrets, and Dependabot’s can only write', async () => {
  const { github, repo, pull } = await setUp();
  const [fork, bump] = [repo.openPull({ fork: true }), repo.openDependabotPull()];
  const reply = (on) => on.replied(on.addThread({ path: 'a.js', line: 1, body: 'Hm' }), 'Why?');
  const cases = [
    [fork.labeled(), 403, false],
    [reply(fork), 403, false],
    [fork.commented('/review'), 201, true],
    [fork.afterRun(reply(fork)), 201, true],
    [bump.event('opened'), 201, false],
    [bump.afterRun(bump.event('opened')), 201, true],
    [reply(bump), 201, true],
  ];
  for (const [{ name, token, secrets }, ...want] of cases) {
    const { status } = await ask(github, `/statuses/${pull.head}`, { state: 'success' }, token);
    expect([name, status, secrets]).toEqual([name, ...want]);
  }
});

/** Each field of a payload as `path: type`. */
const fieldsOf = (value, path = '') =>
  value === null || value === undefined
    ? []
    : typeof value === 'object'
      ? Object.entries(value).flatMap(([key, item]) =>
          fieldsOf(item, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
        )
      : [`${path}: ${typeof value}`];

test('events hold only fields that GitHub’s own examples have, with the same types', async () => {
  const { pull } = await setUp();
  const examples = createRequire(import.meta.url)('@octokit/webhooks-examples');
  const reply = pull.replied(pull.addThread({ path: 'a.js', line: 10, body: 'Hm' }), 'Why?');
  const events = [pull.labeled(), pull.event('synchronize'), pull.commented('/review'), reply];
  const unknown = [...events, pull.afterRun(reply), pull.queued()].flatMap(({ name, payload }) => {
    const theirs = examples.find((each) => each.name === name).examples;
    const known = new Set(theirs.flatMap((example) => fieldsOf(example)));
    return fieldsOf(payload)
      .filter((field) => !known.has(field))
      .map((field) => name + field);
  });
  // No example has these, but the webhook schemas of GitHub's OpenAPI description do.
  expect(unknown).toEqual([
    'issue_comment.issue.pull_request.url: string',
    'issue_comment.issue.pull_request.html_url: string',
    'pull_request_review_comment.comment.in_reply_to_id: number',
    'pull_request_review_comment.pull_request.draft: boolean',
  ]);
});

test('an empty commit, a merge and a rebase move the head and keep the change', async () => {
  const { repo, pull } = await setUp();
  const files = pull.files();
  const heads = new Set([pull.head]);
  for (const act of ['emptyCommit', 'mergeBaseIn', 'rebase']) {
    repo.commit({ [`${act}.js`]: 'new\n' });
    heads.add(pull[act]());
    expect(pull.files()).toEqual(files);
  }
  expect(heads.size).toBe(4);
  expect(repo.store.log('--merges', pull.head)).toEqual([]);
});

test('git finds no fault in what the stand-in writes, and the files that were meant', async () => {
  const { repo, pull } = await setUp({ files: { 'a.js': 'a', 'd/e/f': 'f', 'd.x': 'x', g: 'g' } });
  pull.push({ 'd/e/f': null, 'g/表': 'x'.repeat(5000), run: { content: 'r', mode: '100755' } });
  repo.commit({ 'd/new': 'n' });
  pull.mergeBaseIn();
  pull.push({ moved: { from: 'd' }, link: { symlink: 'run' } });
  const { folder } = repo.store;
  git(folder, ['fsck', '--strict']);
  const listed = git(folder, ['ls-tree', '-rz', pull.branch]).split('\0').filter(Boolean);
  expect(listed.map((line) => line.replace(/ .*\t/, ' '))).toEqual([
    ...['100644 a.js', '100644 d.x', '100644 g/表'],
    ...['120000 link', '100644 moved/new', '100755 run'],
  ]);
});

test('a thread follows its line, and is outdated when the line goes', async () => {
  const { pull } = await setUp();
  const thread = pull.addThread({ path: 'a.js', line: 40, body: 'Why?' });
  pull.push({ 'a.js': `new\n${lines(60, { 40: 'forty' })}` });
  expect(pull.currentLine(thread)).toBe(41);
  pull.push({ 'a.js': lines(60, { 40: 'other' }) });
  expect(pull.currentLine(thread)).toBeNull();
});

test('a checkout is one commit: the merge on a pull request, else the default branch', async () => {
  const { repo, pull } = await setUp();
  repo.commit({ 'later.js': 'later\n' });
  const merged = pull.checkout();
  expect(git(merged, ['rev-list', 'HEAD'])).toBe(pull.event('opened').sha);
  expect(existsSync(join(merged, 'later.js'))).toBe(true);
  expect(git(repo.checkout(), ['rev-list', 'HEAD'])).toBe(repo.tip());
});

test('faults on a route take turns, and a misspelt route is refused', async () => {
  const { github } = await setUp();
  github.inject('GET /pulls/{n}', faults.status(500), { skip: 1 });
  github.inject('GET /pulls/{n}', faults.status(502), { when: () => github.calls().length > 1 });
  for (let at = 0; at < 4; at++) await ask(github, '/pulls/1');
  expect(github.calls().map(({ status }) => status)).toEqual([200, 500, 502, 200]);
  expect(() => github.inject('GET /pull', faults.drop())).toThrow(/No route/);
});
