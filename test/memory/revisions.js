import { ChangeView } from '../../src/findings/view.js';
import { revisionName, Revisions } from '../../src/memory/owed.js';
import { Commits } from '../histories/memory-range.js';

/**
 * Opens states of one change, with no git: `open(base, head)` takes the files of each, the head's
 * as edits of the base's. With `forgets`, no earlier state can be compared.
 */
export function aChange({ forgets = false } = {}) {
  const commits = new Commits(({ files }) => files, forgets);
  const known = new Map();
  const commit = (files, parent = null) => {
    const kept = Object.entries(files).filter(([, text]) => text !== null);
    const key = JSON.stringify([kept, parent?.id]);
    if (!known.has(key)) {
      const made = { id: known.size + 1, files: new Map(kept), line: new Set(parent?.line) };
      made.line.add(made);
      known.set(key, made);
    }
    return known.get(key);
  };
  return async (baseFiles, edits) => {
    const base = commit(baseFiles);
    const head = commit({ ...baseFiles, ...edits }, base);
    const range = commits.range({ base: commits.shaOf(base), head: commits.shaOf(head) });
    const change = new ChangeView(await range.files(), range.trees);
    const now = revisionName(await range.revision());
    const revisions = new Revisions(now, range, change, (path) => path.endsWith('.lock'));
    return { change, revisions, now, pull: null };
  };
}
