import { readdir, realpath } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Clone } from '../../change/clone.js';
import { CouldNotRun } from '../../domain/errors.js';
import { SAVED_FILES, writeWhole } from '../../pipeline/save.js';

/** Has git ignore a folder in the working tree, so that no pass reviews it and no fix commits it. */
export async function keepOutOfReview(out: string, { git, root }: Clone): Promise<void> {
  const path = relative(await realpath(root), await realpath(out));
  if (isAbsolute(path) || ['..', '.git'].includes(path.split(sep)[0] ?? '')) return;

  // check-ignore refuses literal pathspecs; the leading dot keeps a name from being read as magic.
  const plain = git.with({ env: { GIT_LITERAL_PATHSPECS: '0' } });
  const files = SAVED_FILES.map((name) => `./${join(path, name)}`);
  const ignored = async () => {
    const listed = await plain.ask('check-ignore', '--', ...files);
    return listed?.split('\n').length === SAVED_FILES.length;
  };
  if (await ignored()) return;
  // In a folder that holds anything else, this would hide somebody's work from the review.
  if ((await readdir(out)).every((name) => SAVED_FILES.includes(name))) {
    await writeWhole(out, '.gitignore', [...SAVED_FILES, '.gitignore', ''].join('\n'));
    if (await ignored()) return;
  }
  throw new CouldNotRun(
    `The next pass would review what is saved in ${out}. ` +
      'Give --out a new folder, one that git ignores, or one outside the repository.',
  );
}
