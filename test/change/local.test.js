import { cpSync, existsSync, mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { findCheckout } from '../../src/change/checkout.js';
import { workingTreeState } from '../../src/change/local.js';
import { CouldNotRun } from '../../src/util/errors.js';
import { once } from '../../src/util/lazy.js';
import {
  aFolder,
  aRepository,
  gitEnv,
  removeFolders,
  repositoryAt,
} from '../support/repository.js';
import { filesOf, numbered, open, pathsOf } from './open.js';

afterAll(removeFolders);

const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

function makeBranch(options) {
  const repository = aRepository({ 'a.ts': 'a\n', 'src/b.ts': 'b\n' }, options);
  const mergeBase = repository.git('rev-parse', 'HEAD');
  const base = repository.commit({ 'other.ts': 'other\n' });
  repository.git('checkout', '--quiet', '-b', 'topic', mergeBase);
  repository.commit({ 'a.ts': 'a2\n' }, 'First');
  const head = repository.commit({ 'a.ts': 'a3\n' }, 'Second');
  return { repository, base, mergeBase, head };
}

const original = once(makeBranch);
function aBranch() {
  const repository = repositoryAt(aFolder());
  cpSync(original().repository.root, repository.root, { recursive: true });
  return { ...original(), repository };
}

describe('choosing the range', () => {
  test('a branch is compared with the default branch from their merge base', async () => {
    const { repository, ...commits } = aBranch();
    const range = await open(repository, { cwd: join(repository.root, 'src') });
    expect(range).toMatchObject({
      ...commits,
      baseRef: 'main',
      baseAhead: 1,
      workingTree: false,
      commitSubjects: ['First', 'Second'],
      notes: [],
    });
    expect(await pathsOf(range)).toEqual(['a.ts']);
  });

  test("the remote's default branch comes before a local one", async () => {
    const origin = aRepository({ a: '1\n' });
    origin.git('branch', '--move', 'stable');
    const clone = origin.clone();
    clone.branch('main');
    clone.commit({ b: '1\n' });
    expect((await open(clone)).baseRef).toBe('origin/stable');
  });

  test('with nothing to compare, the last commit is reviewed and a note says so', async () => {
    const repository = aRepository({ a: '1\n' });
    const first = await open(repository);
    expect(first).toMatchObject({ base: EMPTY_TREE, mergeBase: EMPTY_TREE });
    expect(await pathsOf(first)).toEqual(['a']);
    expect(await first.trees.base.read('a')).toBeNull();
    expect(await first.trees.base.paths()).toEqual([]);

    repository.commit({ b: '1\n' }, 'Add b');
    const second = await open(repository);
    expect(second).toMatchObject({ base: first.head, commitSubjects: ['Add b'] });
    expect(second.notes).toEqual([expect.stringContaining('the last commit is reviewed')]);
    expect(await pathsOf(second)).toEqual(['b']);
  });

  test('a base that was asked for is never swapped for the last commit', async () => {
    const range = await open(aRepository({ a: '1\n' }), { base: 'main' });
    expect(await pathsOf(range)).toEqual([]);
    expect(range.notes).toEqual([expect.stringContaining('already has every commit')]);
  });

  test('with no default branch, uncommitted work is reviewed and a note says so', async () => {
    const repository = aRepository({ a: '1\n' });
    repository.git('branch', '--move', 'odd');
    repository.write({ b: '1\n' });
    const range = await open(repository);
    expect(await pathsOf(range)).toEqual(['b']);
    expect(range.notes).toEqual([expect.stringContaining('No default branch')]);
  });

  test('before the first commit every file is new', async () => {
    const repository = aRepository();
    repository.write({ staged: '1\n', untracked: '1\n' });
    repository.git('add', 'staged');
    const range = await open(repository);
    expect(range).toMatchObject({ base: EMPTY_TREE, workingTree: true });
    expect(await pathsOf(range)).toEqual(['staged', 'untracked']);
    expect(await range.supplied(join(repository.root, 'untracked'))).toBeNull();
  });

  test('a linked worktree on a detached HEAD works', async () => {
    const { repository, head } = aBranch();
    const root = join(aFolder(), 'linked');
    repository.git('worktree', 'add', '--detach', root, head);
    expect(await pathsOf(await open({ root }))).toEqual(['a.ts']);
  });

  test('a SHA-256 repository works', async () => {
    const { repository } = makeBranch({ init: ['--object-format=sha256'] });
    repository.write({ 'src/b.ts': 'b2\n' });
    const range = await open(repository);
    expect(await pathsOf(range)).toEqual(['a.ts', 'src/b.ts']);
    expect(String(await range.trees.head.read('src/b.ts'))).toBe('b2\n');
  });

  test.each(['blob:none', 'tree:0'])('a %s clone is reviewed and gains nothing', async (filter) => {
    const { repository } = aBranch();
    repository.git('config', 'uploadpack.allowFilter', 'true');
    const clone = repository.clone(`--filter=${filter}`);
    const before = clone.fingerprint();
    const range = await open(clone, { base: 'origin/main' });
    expect((await filesOf(range))[0].hunks[0].lines).toEqual(['-a', '+a3']);
    expect(String(await range.trees.base.read('other.ts'))).toBe('other\n');
    expect(clone.fingerprint()).toEqual(before);
  });
});

describe('what cannot be reviewed gets its remedy', () => {
  const orphan = () => {
    const { repository } = aBranch();
    repository.git('checkout', '--quiet', '--orphan', 'alone');
    repository.commit();
    return open(repository);
  };
  const shallow = (...options) => aBranch().repository.clone('--depth=1', ...options);

  test.each([
    ['no repository', () => open({ root: aFolder() }), /not in a git repository.*git init/],
    ['no folder', () => open({ root: join(aFolder(), 'gone') }), /does not exist/],
    ['no git', () => open({ root: aFolder() }, { env: { PATH: aFolder() } }), /Install git/],
    ['no files', () => open(aRepository()), /no commits and no files/],
    ['an unknown base', () => open(aRepository({}), { base: 'nope' }), /--base "nope" names no/],
    ['an option as head', () => open(aRepository({}), { head: '--all' }), /--head "--all"/],
    ['unrelated histories', orphan, /no merge base with main.*--base/],
    ['a missing parent', () => open(shallow()), /git fetch --deepen=1/],
    [
      'a history cut before the merge base',
      () => open(shallow('--no-single-branch'), { base: 'origin/main' }),
      /git fetch --unshallow/,
    ],
  ])('%s', async (_, attempt, message) => {
    const error = await attempt().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(CouldNotRun);
    expect(error.message).toMatch(message);
  });
});

describe('the working tree', () => {
  test('staged, unstaged and untracked work is reviewed, and nothing is touched', async () => {
    const repository = aRepository({
      '.gitignore': '*.log\n',
      edited: '1\n',
      gone: 'gone\n',
      swapped: 'file\n',
      'untracked.log': '',
    });
    repository.write({ edited: '2\n', gone: null, staged: 's\n', 'größe/表.ts': 'n\n' });
    repository.write({ swapped: null, 'swapped/inner': 'inner\n', copy: '*.log\n' });
    repository.git('add', 'staged');
    const before = repository.fingerprint();

    const range = await open(repository);
    expect(range.workingTree).toBe(true);
    expect((await filesOf(range)).map((file) => `${file.status} ${file.path}`)).toEqual([
      'added copy',
      'modified edited',
      'removed gone',
      'added größe/表.ts',
      'added staged',
      'removed swapped',
      'added swapped/inner',
    ]);
    expect(repository.fingerprint()).toEqual(before);
    expect((await open(repository, { head: 'HEAD' })).workingTree).toBe(false);
  });

  test('a file that was only touched is no uncommitted work', async () => {
    const repository = aRepository({ a: '1\n' });
    utimesSync(join(repository.root, 'a'), 1, 1);
    expect((await open(repository)).workingTree).toBe(false);
  });

  test('what the user ignores stays out, even once tracked', async () => {
    const repository = aRepository({ '.env': 'old\n' });
    const home = aRepository();
    home.write({ '.config/git/ignore': '.env*\n' });
    repository.git('rm', '--cached', '.env');
    repository.write({ '.env': 'private\n', '.env.local': 'private\n' });
    const range = await open(repository, { env: { ...gitEnv, HOME: home.root } });
    expect(await filesOf(range)).toMatchObject([{ path: '.env', status: 'removed' }]);
  });

  test('filtered files and nested repositories are set aside by name; no filter runs', async () => {
    const repository = aRepository({ '.gitattributes': '*.vault filter=lock\n', 'a.vault': '1\n' });
    const trace = join(aFolder(), 'ran');
    repository.git('config', 'filter.lock.clean', `touch ${trace}; cat`);
    repository.git('config', 'filter.lock.required', 'true');
    repository.write({ 'a.vault': '2\n', plain: '1\n', 'nested/file': '1\n' });
    repository.git('init', '--quiet', 'nested');

    const range = await open(repository);
    expect(await pathsOf(range)).toEqual(['plain']);
    expect(range.notes).toEqual([
      expect.stringContaining('a.vault'),
      expect.stringContaining('nested/'),
    ]);
    expect(existsSync(trace)).toBe(false);
  });

  test('files outside a sparse checkout are not removals', async () => {
    const repository = aRepository({ 'in/a': '1\n', 'out/b': '1\n' });
    repository.git('sparse-checkout', 'set', 'in');
    repository.write({ 'in/a': '2\n' });
    expect(await pathsOf(await open(repository))).toEqual(['in/a']);
  });

  test('line endings are converted as a commit would convert them', async () => {
    const repository = aRepository({ crlf: '1\r\n2\r\n', lf: '1\n2\n' });
    repository.git('config', 'core.autocrlf', 'true');
    repository.write({ crlf: '1\r\n3\r\n', lf: '1\r\n3\r\n' });
    const files = await filesOf(await open(repository));
    expect(files.map((file) => file.hunks[0].lines)).toEqual([
      [' 1\r', '-2\r', '+3\r'],
      [' 1', '-2', '+3'],
    ]);
  });

  test('a work folder inside the repository is not reviewed', async () => {
    const repository = aRepository({ a: '1\n' });
    const workFolder = join(repository.root, 'tmp');
    mkdirSync(workFolder);
    expect((await open(repository, { workFolder })).workingTree).toBe(false);
  });

  test('its state follows content and HEAD, not time stamps or staging', async () => {
    const repository = aRepository({ a: '1\n' });
    const state = () => workingTreeState(repository.root, gitEnv);
    const clean = await state();
    repository.write({ a: '1\n' });
    expect(await state()).toBe(clean);
    repository.write({ b: '1\n' });
    const edited = await state();
    repository.git('add', 'b');
    expect(await state()).toBe(edited);
    repository.commit();
    expect(new Set([clean, edited, await state()]).size).toBe(3);
  });
});

describe('since an earlier revision', () => {
  test('a rename is a removal and an addition, with one patch', async () => {
    const repository = aRepository({ kept: '1\n' });
    repository.git('config', 'uploadpack.allowFilter', 'true');
    repository.branch('topic');
    repository.commit({ old: numbered(20), kept: '2\n' });
    const earlier = await (await open(repository)).revision();
    repository.commit({ old: null, new: numbered(21), kept: '1\n' });

    // A partial clone has the earlier commit, but not its files.
    const clone = repository.clone('--filter=blob:none');
    const since = await (await open(clone, { base: 'origin/main' })).since(earlier);
    expect(since.files).toEqual([
      { path: 'kept', status: 'modified', wasInChange: true },
      { path: 'old', status: 'removed', wasInChange: true },
      { path: 'new', status: 'added', wasInChange: false },
    ]);
    expect(await since.patches(new Set(['old']))).toMatchObject([
      { path: 'new', previousPath: 'old', added: 1, removed: 0 },
    ]);
    expect(String(await since.before.read('kept'))).toBe('2\n');
  });

  test('uncommitted work counts by its content, committed since or not', async () => {
    const repository = aRepository({ a: '1\n', b: '1\n', c: '1\n' });
    repository.branch('topic');
    repository.write({ a: '2\n', b: null, c: '2\n', d: '1\n' });
    const earlier = JSON.parse(JSON.stringify(await (await open(repository)).revision()));
    repository.commit({ c: '1\n' });
    repository.write({ d: { executable: '1\n' } });

    const since = await (await open(repository)).since(earlier);
    expect(since.files).toEqual([
      { path: 'c', status: 'modified', wasInChange: true },
      { path: 'd', status: 'modified', wasInChange: true },
    ]);
    expect(await since.patches(new Set(['c']))).toEqual([]);
  });
});

describe('finding the checkout', () => {
  const empty = once(aRepository);
  test.each([
    ['https://github.com/o/r.git', 'https://github.com'],
    ['https://me:word@git.example.com:8443/o/r/', 'https://git.example.com:8443'],
    ['git@github.com:o/r.git', 'https://github.com'],
    ['ssh://git@ssh.github.com:443/o/r', 'https://github.com'],
    ['/srv/git/o/r.git', null],
    ['file:///srv/o/r', null],
  ])('the remote %s is on %s', async (url, serverUrl) => {
    const repository = empty();
    repository.git('config', 'remote.origin.url', url);
    expect(await findCheckout(repository.root, gitEnv)).toEqual({
      root: repository.root,
      remote: serverUrl && { repository: 'o/r', serverUrl },
    });
  });

  test('a plain folder is none', async () => {
    expect(await findCheckout(aFolder(), gitEnv)).toBeNull();
  });
});
