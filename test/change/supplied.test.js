import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { openPullRequest } from '../../src/change/pull-request.js';
import {
  aFolder,
  aRepository,
  gitEnv,
  removeFolders,
  repositoryAt,
} from '../support/repository.js';
import { open } from './open.js';

let range, workspace;

// The checkout lies in a subfolder of the workspace, on a branch that is neither head nor base.
beforeAll(async () => {
  const outside = repositoryAt(aFolder());
  outside.write({ 'report.sarif': '{}' });
  const origin = aRepository({ 'merge-base.sarif': '1' });
  origin.branch('topic');
  const head = origin.commit({ 'merge-base.sarif': null, 'head.sarif': '2', 'Café/r.sarif': '3' });
  origin.git('checkout', '--quiet', 'main');
  const baseSha = origin.commit({ 'merge-base.sarif': null, 'base.sarif': '4' });
  origin.branch('other');
  origin.write({
    'other.sarif': '5',
    'link.sarif': { link: 'fresh.sarif' },
    out: { link: outside.root },
  });
  origin.git('add', '--all');
  origin.git('update-index', '--add', '--cacheinfo', `160000,${head},vendor/lib`);
  origin.git('commit', '--message', 'Other');

  workspace = repositoryAt(aFolder());
  renameSync(origin.clone().root, join(workspace.root, 'code'));
  workspace.write({
    'code/fresh.sarif': '{}',
    'code/vendor/lib/r.sarif': '{}',
    'reports/head.sarif': '{}',
    'alias.sarif': { link: 'code/other.sarif' },
    hop: { link: 'code/out' },
    clean: { link: outside.root },
    loop: { link: 'loop' },
  });
  range = await openPullRequest({
    ...{ url: origin.url, token: async () => '', number: 1, head, baseRef: 'main', baseSha },
    ...{ compare: async () => null, checkout: null, env: gitEnv, workFolder: aFolder() },
  });
});
afterAll(removeFolders);

test.each([
  ['code/head.sarif', 'committed to the repository as head.sarif'],
  ['code/base.sarif', 'as base.sarif'],
  ['code/merge-base.sarif', 'as merge-base.sarif'],
  ['code/other.sarif', 'as other.sarif'],
  ['code/HEAD.Sarif', 'as head.sarif'],
  ['code/cafe\u0301/r.sarif', 'as Café/r.sarif'],
  ['code/link.sarif', 'committed symlink link.sarif'],
  ['code/out/report.sarif', 'committed symlink out'],
  ['code/out/../elsewhere.sarif', 'committed symlink out'],
  ['code/vendor/lib/r.sarif', 'submodule vendor/lib'],
  ['alias.sarif', 'as other.sarif'],
  ['hop/report.sarif', 'committed symlink out'],
])('%s came from the repository: %s', async (path, cause) => {
  expect(await range.supplied(`${workspace.root}/${path}`)).toContain(cause);
});

test.each(['code/fresh.sarif', 'reports/head.sarif', 'clean/report.sarif', 'code/none', 'loop/a'])(
  '%s did not',
  async (path) => {
    expect(await range.supplied(`${workspace.root}/${path}`)).toBeNull();
  },
);

test('an untracked report is not supplied, though it is part of a working tree', async () => {
  const repository = aRepository({ a: '1\n' });
  repository.write({ 'lint.sarif': '{}' });
  const local = await open(repository);
  expect(await local.trees.head.paths()).toContain('lint.sarif');
  expect(await local.supplied(join(repository.root, 'lint.sarif'))).toBeNull();
});
