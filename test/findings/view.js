import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHunks } from '../../src/util/diff.js';
import { digest } from '../../src/util/hash.js';
import { ChangeView } from '../../src/findings/view.js';
import { aFolder, gitEnv } from '../support/repository.js';

let folder;

/** What real git makes of two texts, from the first `@@` on, as GitHub sends it. */
function patchOf(before, after) {
  folder ??= aFolder();
  writeFileSync(join(folder, 'before'), before ?? '');
  writeFileSync(join(folder, 'after'), after ?? '');
  const args = ['diff', '--no-index', '--inter-hunk-context=1', 'before', 'after'];
  try {
    return execFileSync('git', args, { cwd: folder, env: gitEnv }).toString();
  } catch ({ stdout }) {
    return stdout.subarray(stdout.indexOf('\n@@') + 1).toString();
  }
}

/** A view of the change between two sets of files. `renames` maps new names to old ones. */
export function aView(base, head, renames = {}) {
  const paths = new Set([...Object.keys(base), ...Object.keys(head)]);
  const files = [...paths].flatMap((path) => {
    const [before, after] = [base[renames[path] ?? path], head[path]];
    if ((before === after && !renames[path]) || Object.values(renames).includes(path)) return [];
    const patch = patchOf(before, after);
    const hunks = parseHunks(patch);
    const status = before === undefined ? 'added' : after === undefined ? 'removed' : 'modified';
    const patchHash = digest(path, ...hunks.flatMap(({ lines }) => lines));
    const previousPath = renames[path] ?? null;
    return [{ path, previousPath, status, patch, hunks, patchHash, absent: null, readable: true }];
  });
  const tree = (texts) => ({
    read: async (path) => (Object.hasOwn(texts, path) ? Buffer.from(texts[path]) : null),
  });
  return new ChangeView(files, { base: tree(base), mergeBase: tree(base), head: tree(head) });
}

export const aClaim = (fields) => ({
  path: 'a',
  startLine: null,
  endLine: fields.startLine ?? null,
  side: 'head',
  quote: '',
  severity: 'red',
  category: '',
  title: 'A fault',
  body: '',
  suggestion: null,
  witness: null,
  reference: null,
  ...fields,
});
