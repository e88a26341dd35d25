import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Git } from '../../src/change/git.js';
import { DEEPENING } from '../../src/change/history.js';
import { openPullRequest } from '../../src/change/pull-request.js';
import { CouldNotRun } from '../../src/util/errors.js';
import {
  aFolder,
  aRepository,
  gitEnv,
  removeFolders,
  repositoryAt,
} from '../support/repository.js';
import { serve } from './git-server.js';
import { numbered, pathsOf } from './open.js';

const TOKEN = ['made', 'up', 'token'].join('-');
const basic = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');
const servers = [];
let origin, mergeBase, base, head;

// The head is on no branch of the repository, as with a fork, and `main` has moved on.
beforeAll(() => {
  origin = aRepository({ 'a.ts': numbered(50), 'other.ts': 'other\n' });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.git('branch', 'old');
  mergeBase = origin.commit({ 'b.ts': 'b\n' });
  origin.git('checkout', '--quiet', '--detach');
  origin.commit({ 'a.ts': numbered(51) }, 'First');
  head = origin.commit({ 'a.ts': numbered(52) }, 'Second');
  origin.git('update-ref', 'refs/pull/7/head', head);
  origin.git('checkout', '--quiet', 'main');
  base = origin.commit({ 'other.ts': 'moved on\n' });
  origin.git('branch', 'a/refs/heads/main', 'old');
});
afterEach(() => servers.splice(0).forEach((server) => server.close()));
afterAll(removeFolders);

async function aServer(options) {
  servers.push(await serve(origin, options));
  return servers.at(-1);
}

const open = async (options = {}) =>
  openPullRequest({
    url: options.url ?? (await aServer()).url,
    token: async () => TOKEN,
    number: 7,
    head,
    baseRef: 'main',
    baseSha: mergeBase,
    compare: async () => ({ mergeBase, baseAhead: 1, commitSubjects: ['First', 'Second'] }),
    checkout: null,
    env: gitEnv,
    workFolder: aFolder(),
    ...options,
  });

async function expectWhole(range) {
  expect(range).toMatchObject({
    base,
    mergeBase,
    head,
    baseAhead: 1,
    commitSubjects: ['First', 'Second'],
    notes: [],
  });
  expect(await pathsOf(range)).toEqual(['a.ts']);
  expect(String(await range.trees.base.read('other.ts'))).toBe('moved on\n');
}

function atRef(ref, ...options) {
  const checkout = aRepository();
  checkout.git('fetch', '--quiet', ...options, origin.url, ref);
  checkout.git('checkout', '--quiet', 'FETCH_HEAD');
  return checkout;
}

function broken() {
  const checkout = atRef('refs/pull/7/head');
  const id = checkout.git('rev-parse', 'HEAD:b.ts');
  rmSync(join(checkout.root, '.git/objects', id.slice(0, 2), id.slice(2)));
  return checkout;
}

test('F11: a head on no branch is fetched by its id, and the base is pinned to its tip', async () => {
  await expectWhole(await open());
});

test.each([
  ['the head at depth 1', () => atRef('refs/pull/7/head', '--depth=1')],
  ['an old branch at depth 1', () => atRef('old', '--depth=1')],
  ['everything', () => atRef('refs/pull/7/head')],
  ['no blobs', () => origin.clone('--filter=blob:none')],
  ['another project', () => aRepository({ readme: 'unrelated\n' })],
  ['a lost object', broken],
  ['no repository', () => repositoryAt(aFolder())],
])('F10: with %s checked out, only the change is seen and nothing is touched', async (_, make) => {
  const checkout = make();
  const before = checkout.fingerprint();
  await expectWhole(await open({ checkout: checkout.root }));
  expect(checkout.fingerprint()).toEqual(before);
});

test('a checkout that has all three commits spares the fetch', async () => {
  const checkout = origin.clone();
  checkout.git('fetch', '--quiet', 'origin', 'refs/pull/7/head');
  let calls = 0;
  await expectWhole(await open({ checkout: checkout.root, token: async () => `t${++calls}` }));
  expect(calls).toBe(1);
});

test('F8: when GitHub cannot compare, git finds the merge base', async () => {
  const checkout = atRef('refs/pull/7/head', '--depth=1').root;
  await expectWhole(await open({ compare: async () => null, checkout }));
});

test("a server that refuses commit ids is asked for the pull request's ref", async () => {
  const { url } = await aServer({ protocol2: false });
  await expectWhole(await open({ url, compare: async () => null }));
});

test('F10: without a merge base the two tips are never compared', async () => {
  const orphan = origin.git('commit-tree', '-m', 'Alone', 'HEAD^{tree}');
  origin.git('update-ref', 'refs/pull/8/head', orphan);
  await expect(open({ number: 8, head: orphan, compare: async () => null })).rejects.toThrow(
    /no commit in common with main/,
  );
});

test('a base branch that is gone falls back to the recorded commit, with a note', async () => {
  const range = await open({ baseRef: 'gone' });
  expect(range).toMatchObject({ base: mergeBase, notes: [expect.stringContaining('gone')] });
});

test('a head that no longer exists is not swapped for the newer one', async () => {
  await expect(open({ head: 'f'.repeat(40) })).rejects.toThrow(/force-push/);
});

test('in a stack, the change is from the lower branch and the base is that of the stack', async () => {
  origin.git('branch', 'lower', `${head}~`);
  const lower = origin.git('rev-parse', 'lower');
  const { url } = await aServer({ protocol2: false });
  const stacked = { url, baseRef: 'lower', compare: async () => null };
  const range = await open({ ...stacked, stackBase: 'main' });
  expect(range).toMatchObject({ base, mergeBase: lower, commitSubjects: ['Second'] });
  expect(String(await range.trees.base.read('other.ts'))).toBe('moved on\n');
  await expect(open({ ...stacked, stackBase: 'gone' })).rejects.toThrow(/Cannot read gone/);
});

test('earlier heads are fetched into a shallow checkout, side by side, unless they are gone', async () => {
  const range = await open({ checkout: atRef('refs/pull/7/head', '--depth=1').root });
  const [first, old] = origin.git('rev-parse', `${head}~`, 'old').split('\n');
  const since = (head, mergeBase) => range.since({ head, mergeBase, uncommitted: null });
  const all = [since(first, mergeBase), since('f'.repeat(40), mergeBase), since(old, old)];
  expect(await Promise.all([...all, since('--all', mergeBase)])).toMatchObject([
    { files: [{ path: 'a.ts', status: 'modified', wasInChange: true }], atBase: [] },
    null,
    { files: [{ wasInChange: false }, { path: 'b.ts', status: 'added' }], atBase: ['b.ts'] },
    null,
  ]);
});

test('history is fetched at the first question, once, and only so far', async () => {
  const commits = Array.from({ length: DEEPENING.depth + 10 }, (_, at) =>
    [
      'commit refs/heads/long',
      `committer T <t@example.com> ${at} +0000`,
      ...['data <<END', `Step ${at}`, 'END', `M 644 inline f${at}`, 'data 0', ''],
    ].join('\n'),
  );
  origin.run(['fast-import', '--quiet'], commits.join(''));
  const [tip, parent] = origin.git('rev-parse', 'long', 'long~').split('\n');
  let calls = 0;
  const { trees } = await open({
    head: tip,
    compare: async () => ({ mergeBase: parent, baseAhead: 0, commitSubjects: [] }),
    token: async () => `t${++calls}`,
  });
  const opened = calls;
  expect(await Promise.all(['f100', 'f0'].map((path) => trees.history.log(path, 5)))).toMatchObject(
    [[{ message: 'Step 100\n', date: '1970-01-01', cut: false }], [{ cut: true }]],
  );
  expect(calls).toBe(opened + 1);
  expect(await trees.history.log('other.ts', 5)).toEqual([]);
});

test('what is not a commit id never reaches git', async () => {
  await expect(open({ head: '--all' })).rejects.toThrow(/not a commit id/);
});

test('a passing server error costs only a retry', async () => {
  let calls = 0;
  const { url } = await aServer({
    intercept: (_, response) => calls === 2 && response.writeHead(502).end(),
  });
  await expectWhole(await open({ url, token: async () => `t${++calls}` }));
});

test('each call asks for the token anew, and no file keeps it', async () => {
  const { url, requests } = await aServer();
  const work = aRepository();
  let calls = 0;
  await open({ url, workFolder: work.root, token: async () => `${TOKEN}${++calls}` });
  expect([...new Set(requests.map((headers) => headers.authorization))]).toEqual(
    [1, 2].map((call) => `basic ${basic(TOKEN + call)}`),
  );
  const patterns = ['-e', TOKEN, '-e', basic(TOKEN).slice(0, 24)];
  expect(() => work.git('grep', '--no-index', '-a', ...patterns)).toThrow(
    expect.objectContaining({ status: 1 }),
  );
});

test('a refusal names the remedy and not the token, even if the server repeats it', async () => {
  const { url } = await aServer({
    intercept: (request, response) =>
      response
        .writeHead(403, { 'content-type': 'text/plain' })
        .end(`refused ${TOKEN} ${request.headers.authorization}`),
  });
  const error = await open({ url }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CouldNotRun);
  expect(error.message).toMatch(/refused \*\*\* basic \*\*\*.*contents: read/);
});

test('the token follows no redirect', async () => {
  const elsewhere = await aServer();
  const { url } = await aServer({
    intercept: (request, response) =>
      response.writeHead(302, { location: new URL(request.url, elsewhere.url).href }).end(),
  });
  await expect(open({ url })).rejects.toThrow(CouldNotRun);
  expect(elsewhere.requests).toEqual([]);
});

test('HTTP_PROXY is honoured in capitals too', async () => {
  const [direct, proxy] = [await aServer(), await aServer()];
  const env = { ...gitEnv, HTTP_PROXY: new URL(proxy.url).origin };
  await expectWhole(await open({ url: direct.url, env }));
  expect(direct.requests).toEqual([]);
});

test('a server that never answers meets the deadline', async () => {
  const { url } = await aServer({ intercept: () => true });
  const listing = Git.isolated(aFolder(), gitEnv).output(['ls-remote', url], { seconds: 0.3 });
  await expect(listing).rejects.toThrow(/did not finish within/);
});
