import { openLocal } from '../../src/change/local.js';
import { aFolder, aRepository, gitEnv } from '../support/repository.js';

export const open = (repository, options = {}) =>
  openLocal({
    cwd: repository.root,
    base: null,
    head: null,
    env: gitEnv,
    workFolder: aFolder(),
    ...options,
  });

export const filesOf = (range) => range.files(() => false);
export const pathsOf = async (range) => (await filesOf(range)).map((file) => file.path);

/** A branch that turns the files `before` into `after`, opened against `main`. */
export async function aChange(before, after) {
  const repository = aRepository(before);
  repository.branch('topic');
  repository.commit(after);
  return { repository, range: await open(repository, { base: 'main', head: 'topic' }) };
}

export const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join('');

export const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
