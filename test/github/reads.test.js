import { describe, expect, test } from '@jest/globals';
import { faults } from '../support/github/index.js';
import { aReview, setUp, TAG } from './setup.js';

const { listReviewComments } = await import('../../src/github/client.js');
const always = { times: Infinity };
const manyFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`f/${at}.txt`, `${at}\n`]));

test('the core path takes one request for each step, and none to learn who we are', async () => {
  const { github, repo, client } = await setUp();
  const pull = repo.openPull({ files: manyFiles(100) });
  pull.addThread({ path: 'f/0.txt', line: 1, body: 'From a person' });
  const read = await client.pull(2);
  await client.role('writer');
  await client.compare(read.baseRef, read.head);
  expect((await client.patches(read)).size).toBe(100);
  await client.status(read.head, 'rollcall');
  await Promise.all([client.ownReviews(2), client.threads(2), client.comments(2)]);
  await client.postReview(2, aReview(pull, { comments: [] }));
  await client.setStatus(read.head, 'rollcall', { state: 'success', description: 'Pass' });
  expect(github.calls()).toHaveLength(10);
});

describe('pull', () => {
  test('gives what a run needs', async () => {
    const { repo, pull, client } = await setUp();
    pull.labeled('review');
    expect(await client.pull(1)).toEqual({
      number: 1,
      open: true,
      draft: false,
      title: 'A change',
      body: '',
      author: 'author',
      authorAssociation: 'COLLABORATOR',
      labels: ['review'],
      head: pull.head,
      fromFork: false,
      headLabel: 'acme:change-1',
      headRepositoryId: expect.any(Number),
      stackBase: null,
      baseRef: 'main',
      baseSha: repo.tip(),
      changedFiles: 1,
    });
  });

  test('a fork stays a fork once it is deleted', async () => {
    const { repo, client } = await setUp();
    const pull = repo.openPull({ fork: true });
    expect((await client.pull(2)).fromFork).toBe(true);
    pull.forkDeleted = true;
    pull.close();
    expect(await client.pull(2)).toMatchObject({ fromFork: true, open: false });
  });

  test('in a native stack it has the base of the whole stack', async () => {
    const { repo, pull, client } = await setUp();
    const upper = repo.openPull({ stackOn: pull });
    expect(await client.pull(2)).toMatchObject({ baseRef: pull.branch, stackBase: 'main' });
    expect(upper.files().map(({ filename }) => filename)).toEqual(['change-2.txt']);
    expect(upper.event('opened').payload.pull_request.stack).toBeUndefined();
  });

  test('one that does not exist is named', async () => {
    const { client } = await setUp();
    await expect(client.pull(9)).rejects.toThrow(/#9 of acme\/widgets.*Check that it exists/);
  });
});

test.each([false, true])(
  'open pull requests that share a head are found (fork: %s)',
  async (fork) => {
    const { github, repo, client } = await setUp();
    const others = async ({ number, head }) =>
      (await client.sharingHead(await client.pull(number), head)).map((each) => each.number).sort();
    repo.commit({}, { branch: 'release' });
    const first = repo.openPull({ fork });
    const second = repo.openPull({ from: first, base: 'release' });
    repo.openPull({ from: first }).close();
    repo.openPull({ fork, head: first.head }).emptyCommit();
    const stranger = repo.openPull({ fork: true, author: 'other', head: first.head });
    expect(await others(first)).toEqual([second.number, stranger.number]);
    expect(await others(stranger)).toEqual([first.number, second.number]);

    first.emptyCommit();
    // Both are now past the first page of open pull requests.
    const link = `<${github.apiUrl}>; rel="next"`;
    const when = ({ query }) => query.sort;
    github.inject('GET /pulls', { status: 200, headers: { link }, body: [] }, { when });
    expect([second.head, await others(first)]).toEqual([first.head, [second.number]]);
  },
);

test('a workflow run leads to the open pull requests of its branch, while they are at its head', async () => {
  const { repo, pull, client } = await setUp();
  const fork = repo.openPull({ fork: true, branch: pull.branch, head: pull.head });
  const twin = repo.openPull({ from: fork });
  repo.openPull({ from: fork }).close();
  const find = ({ payload: { workflow_run: run } }) =>
    client.pullsFrom(run.head_repository.full_name, run.head_branch, run.head_sha);
  const [own, forked] = [pull, fork].map((each) => each.afterRun(each.event('opened')));
  expect([await find(own), await find(forked)]).toEqual([[1], [fork.number, twin.number]]);
  expect(await client.pullsFrom('stranger/other', fork.branch, fork.head)).toEqual([]);
  expect((await client.pull(fork.number)).authorAssociation).toBe('FIRST_TIME_CONTRIBUTOR');
  fork.emptyCommit();
  expect(await find(forked)).toEqual([]);
});

test('a custom role counts as its base, and someone unknown has none', async () => {
  const { repo, client } = await setUp();
  repo.setRole('auditor', 'security-admin', 'read');
  repo.setRole('releaser', 'release-manager', 'maintain');
  repo.setRole('Copilot', null);
  const want = {
    admin: 'admin',
    maintainer: 'maintain',
    writer: 'write',
    triager: 'triage',
    reader: 'read',
    auditor: 'read',
    releaser: 'write',
    stranger: 'none',
    Copilot: 'none',
    'dependabot[bot]': 'none',
  };
  for (const [login, role] of Object.entries(want)) expect(await client.role(login)).toBe(role);
});

test('a role that cannot be read is an error, not a denial', async () => {
  const { github, client } = await setUp();
  github.inject('GET /collaborators/{user}/permission', faults.status(500), always);
  await expect(client.role('writer')).rejects.toThrow(/role of writer/);
});

describe('compare', () => {
  test('F10: finds the merge base after the base has moved on', async () => {
    const { repo, pull, client } = await setUp();
    const mergeBase = repo.tip();
    repo.commit({ 'other.js': 'new\n' }, { branch: 'release/1' });
    pull.push({ 'b.js': 'b\n' }, { message: 'Add b\n\nAnd why.' });
    expect(await client.compare('release/1', pull.head)).toEqual({
      mergeBase,
      baseAhead: 1,
      commitSubjects: ['A change', 'Add b'],
      soleAuthor: null,
    });
  });

  const bot = 'dependabot[bot]';
  test.each([
    ['GitHub made it for the bot', {}, bot],
    ['the bot signed it', { committer: bot, signed: true }, bot],
    ['a person wrote it', { author: 'writer', committer: 'web-flow' }, null],
    ['a person committed it in its name', { committer: 'writer', signed: true }, null],
    ['both addresses are the bot’s but nobody signed', { committer: bot }, null],
    ['it claims to be from GitHub, unsigned', { signed: false }, null],
    ['its author is unknown', { author: null }, null],
  ])('the sole author after a push to a bot’s branch, when %s', async (_, commit, want) => {
    const { repo, client } = await setUp();
    const pull = repo.openPull({ author: bot });
    pull.push({ 'b.js': 'b\n' }, commit);
    expect((await client.compare('main', pull.head)).soleAuthor).toBe(want);
  });

  test('a list of commits that is cut short has no sole author', async () => {
    const { github, repo, client } = await setUp();
    const pull = repo.openPull({ author: bot });
    github.inject('GET /compare/{basehead}', { edit: (body) => ({ ...body, total_commits: 251 }) });
    expect((await client.compare('main', pull.head)).soleAuthor).toBeNull();
  });

  test.each([404, 422, 500])('a %i leaves the merge base to git', async (status) => {
    const { github, pull, client } = await setUp();
    github.inject('GET /compare/{basehead}', faults.status(status), always);
    expect(await client.compare('main', pull.head)).toBeNull();
  });
});

describe('patches', () => {
  test('F9: every listed file is there under its real name, with a patch or null', async () => {
    const { repo, client } = await setUp({ files: { 'a.js': 'a\n', old: 'o\n', link: 'l\n' } });
    const pull = repo.openPull({
      files: [
        ['größe/表.ts', 'x'],
        ['__proto__', 'p\n'],
        ['a.js', null],
        ['new', { from: 'old' }],
        ['link', { symlink: 'new' }],
        ['logo.png', Buffer.from([0, 1, 2])],
        ['huge', 'h\n'],
      ],
    });
    pull.withoutPatch.add('huge');
    expect(await client.patches(await client.pull(2))).toEqual(
      new Map([
        ['größe/表.ts', '@@ -0,0 +1 @@\n+x\n\\ No newline at end of file'],
        ['__proto__', '@@ -0,0 +1 @@\n+p'],
        ['a.js', '@@ -1 +0,0 @@\n-a'],
        ...['new', 'link', 'logo.png', 'huge'].map((path) => [path, null]),
      ]),
    );
  });

  test('F8: a huge change gives the 3,000 files that GitHub lists', async () => {
    const { repo, client } = await setUp();
    repo.openPull({ files: manyFiles(3001) });
    const pull = await client.pull(2);
    expect([pull.changedFiles, (await client.patches(pull)).size]).toEqual([3001, 3000]);
  });

  test.each([422, 500, 503])('a page that fails with %i keeps those before it', async (status) => {
    const { github, repo, client, logs } = await setUp();
    repo.openPull({ files: manyFiles(101) });
    github.inject('GET /pulls/{n}/files', faults.status(status), { ...always, skip: 1 });
    expect((await client.patches(await client.pull(2))).size).toBe(100);
    expect(logs).toEqual([expect.stringContaining('only 100')]);
  });
});

describe('file', () => {
  test('pins a ref to a commit and keeps every byte', async () => {
    const { github, client } = await setUp();
    const bytes = Buffer.from([0xef, 0xbb, 0xbf, 0xe9, 0x0d, 0x0a]);
    const path = '.github/a #b?.yml';
    const other = github.addRepository('acme/.github', {
      files: { [path]: bytes },
      isPublic: true,
    });
    const first = other.tip();
    other.tag('policy/v1');
    const second = other.commit({ [path]: '' });
    for (const ref of ['policy/v1', first]) {
      expect(await client.file(other.name, path, ref)).toEqual({ bytes, commit: first });
    }
    expect(await client.file(other.name, path, null)).toEqual({
      bytes: Buffer.alloc(0),
      commit: second,
    });
  });

  test('is null when the file, the ref or the repository is not to be seen', async () => {
    const { github, client } = await setUp();
    github.addRepository('acme/private');
    expect(await client.file('acme/widgets', 'none.yml', null)).toBeNull();
    expect(await client.file('acme/widgets', 'a.js', 'no-branch')).toBeNull();
    expect(await client.file('acme/private', 'README.md', null)).toBeNull();
  });

  test('a folder, a file over 1 MB or a bad name is an error, never an empty file', async () => {
    const { client } = await setUp({ files: { 'dir/a': 'a', big: 'x'.repeat(2 ** 20 + 1) } });
    await expect(client.file('acme/widgets', 'dir', null)).rejects.toThrow(/not a file/);
    await expect(client.file('acme/widgets', 'big', null)).rejects.toThrow(/larger than 1 MB/);
    await expect(client.file('acme/..', 'a', null)).rejects.toThrow(/owner\/name/);
  });
});

test('an issue is null until the token may read it', async () => {
  const { github, repo, client } = await setUp();
  const { number } = repo.addIssue({ title: 'It breaks' });
  expect(await client.issue(number)).toBeNull();
  github.grant({ issues: 'read' });
  expect(await client.issue(number)).toEqual({ title: 'It breaks', body: '' });
  expect(await client.issue(99)).toBeNull();
});

test('required contexts come from both kinds of rule, and "none" needs both seen', async () => {
  const { github, repo, client } = await setUp();
  expect(await client.requiredContexts(null)).toEqual([]);
  github.inject('GET /rules/branches/{branch}', faults.forbidden());
  expect(await client.requiredContexts('main')).toBeNull();
  repo.requireStatus('rollcall');
  repo.requireStatus('ci', { by: 'protection' });
  expect(await client.requiredContexts(null)).toEqual(['rollcall', 'ci']);
});

test('the latest status is found on any page, in any letter case', async () => {
  const { repo, pull, client } = await setUp();
  expect(await client.status(pull.head, 'rollcall')).toBeNull();
  for (let at = 0; at < 120; at++) repo.addStatus(pull.head, { context: `c${at}`, state: 'error' });
  repo.addStatus(pull.head, { context: 'ROLLCALL', state: 'pending' });
  const status = { state: 'failure', description: '1 red', targetUrl: `${repo.url}/actions` };
  await client.setStatus(pull.head, 'RollCall', status);
  expect(await client.status(pull.head, 'rollcall')).toEqual(status);
});

test('several pages of comments, reviews and threads come whole and oldest first', async () => {
  const { pull, client } = await setUp();
  for (let at = 0; at < 201; at++) {
    pull.addComment(`Comment ${at}`);
    pull.addReply(pull.addThread({ path: 'a.js', line: 10, body: `Thread ${at}` }), 'Reply');
  }
  const { review } = await client.postReview(1, aReview(pull, { comments: [] }));
  const ids = (items) => items.map(({ id }) => id);
  expect(ids(await client.comments(1))).toEqual(ids(pull.comments));
  expect(ids(await client.threads(1))).toEqual(ids(pull.threads));
  expect(await client.ownReviews(1)).toEqual([review]);
});

test('comments say who wrote them and whether they were edited', async () => {
  const { pull, client } = await setUp();
  pull.editComment(pull.addComment('one'), 'changed');
  pull.addComment('two', { author: 'helper[bot]' });
  pull.addComment('three', { author: null });
  expect(await client.comments(1)).toMatchObject([
    { author: 'writer', bot: false, body: 'changed', edited: true },
    { author: 'helper[bot]', bot: true, body: 'two', edited: false },
    { author: 'ghost', bot: false },
  ]);
});

test('A21: a later `updated_at` is an edit only if GraphQL says so, or cannot say', async () => {
  const { github, pull, client } = await setUp();
  const edits = async () => (await client.comments(1)).filter(({ edited }) => edited).length;
  for (let at = 0; at < 101; at++) pull.touchComment(pull.addComment('/review dismiss a b'));
  pull.editComment(pull.comments[100], 'changed');
  expect(await edits()).toBe(1);
  github.inject('GraphQL lastEditedAt', faults.graphqlError('INTERNAL'), always);
  expect(await edits()).toBe(101);
});

test('a thread has its replies in order, with whose they are and whether they were edited', async () => {
  const { pull, client } = await setUp();
  await client.postReview(1, aReview(pull));
  const [first, second] = pull.threads;
  const question = pull.addReply(first, 'Why?', { author: 'author' });
  pull.addReply(second, TAG, { author: 'other[bot]' });
  await client.reply(1, `Because. ${TAG}`, first.id);
  pull.touchComment(question);
  pull.editComment(pull.addReply(first, 'Thanks'), 'Changed');
  expect((await client.threads(1)).map(({ replies }) => replies)).toMatchObject([
    [
      { id: question.id, author: 'author', bot: false, own: false, edited: false, body: 'Why?' },
      { bot: true, own: true, edited: false },
      { author: 'writer', edited: true, body: 'Changed' },
    ],
    [{ bot: true, own: false }],
  ]);
});

test('a corpus takes the newest thread openers of all pull requests, up to its limit', async () => {
  const { github, repo, pull } = await setUp();
  for (let at = 0; at < 150; at++) {
    pull.addReply(pull.addThread({ path: 'a.js', line: 10, body: `Thread ${at}` }), 'Reply');
  }
  const last = repo.openPull().addThread({ path: 'b', line: 1, body: 'Last', author: 'x[bot]' });
  const options = { env: github.env, token: github.token, repository: repo.name, limit: 60 };
  const comments = await listReviewComments(options);
  const url = `${repo.url}/pull/2#discussion_r${last.id}`;
  expect(comments[0]).toEqual({
    id: last.id,
    author: 'x[bot]',
    bot: true,
    path: 'b',
    body: 'Last',
    url,
  });
  expect([comments.length, comments.at(-1).body]).toEqual([60, 'Thread 91']);
  expect(github.calls()).toHaveLength(2);
});
