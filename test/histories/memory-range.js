// The `Range` port over the commits of a history, with no git.
import { createHash } from 'node:crypto';
import { mergeBaseOf } from './history.js';

const CONTEXT = 3;
const linesOf = (text) => text?.split('\n').slice(0, -1) ?? [];

/** Each line of both texts, marked ` `, `-` or `+`, by their longest common subsequence. */
function aligned(old, now) {
  const common = Array.from({ length: old.length + 1 }, () => new Uint8Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      const skipping = Math.max(common[i + 1][j], common[i][j + 1]);
      common[i][j] = old[i] === now[j] ? common[i + 1][j + 1] + 1 : skipping;
    }
  }
  const rows = [];
  for (let i = 0, j = 0; i < old.length || j < now.length;) {
    const removes = j === now.length || (i < old.length && common[i + 1][j] >= common[i][j + 1]);
    const mark = old[i] === now[j] ? ' ' : removes ? '-' : '+';
    rows.push({ mark, text: mark === '+' ? now[j] : old[i], i, j });
    if (mark !== '+') i++;
    if (mark !== '-') j++;
  }
  return rows;
}

function hunksOf(rows) {
  const groups = [];
  let last = -2;
  rows.forEach((row, at) => {
    const near = rows.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1);
    if (near.every(({ mark }) => mark === ' ')) return;
    if (at > last + 1) groups.push([]);
    groups.at(-1).push(row);
    last = at;
  });
  return groups.map((group) => {
    const [baseCount, headCount] = ['+', '-'].map((m) => group.filter((r) => r.mark !== m).length);
    return {
      ...{ baseStart: group[0].i + Math.sign(baseCount), baseCount },
      ...{ headStart: group[0].j + Math.sign(headCount), headCount },
      lines: group.map(({ mark, text }) => mark + text),
    };
  });
}

/** As GitHub gives a file's patch: from its first `@@`. */
export const hunkText = (hunks) =>
  hunks
    .flatMap((hunk) => [
      `@@ -${hunk.baseStart},${hunk.baseCount} +${hunk.headStart},${hunk.headCount} @@`,
      ...hunk.lines,
    ])
    .join('\n');

function changedFile(from, to, rows) {
  const hunks = hunksOf(rows);
  const count = (mark) => rows.filter((row) => row.mark === mark).length;
  const renamed = from && to && from !== to;
  const header = [
    `diff --git a/${from ?? to} b/${to ?? from}`,
    ...(renamed ? [`rename from ${from}`, `rename to ${to}`] : []),
    `--- ${from ? `a/${from}` : '/dev/null'}`,
    `+++ ${to ? `b/${to}` : '/dev/null'}`,
  ];
  const unnumbered = JSON.stringify([from, to, hunks.map(({ lines }) => lines)]);
  return {
    path: to ?? from,
    previousPath: renamed ? from : null,
    status: renamed ? 'renamed' : from && to ? 'modified' : to ? 'added' : 'removed',
    patch: Buffer.from(`${[...header, hunkText(hunks)].join('\n').trimEnd()}\n`),
    ...{ hunks, added: count('+'), removed: count('-'), absent: null, readable: true },
    unchecked: false,
    patchHash: createHash('sha256').update(unnumbered).digest('hex').slice(0, 32),
  };
}

const differing = (one, other) =>
  [...new Set([...one.keys(), ...other.keys()])].filter((p) => one.get(p) !== other.get(p)).sort();

/** A file that keeps half its lines under another name is renamed. */
function diff(old, now) {
  const paths = differing(old, now);
  const rowsOf = (from, to) => aligned(linesOf(old.get(from)), linesOf(now.get(to)));
  const removed = new Set(paths.filter((path) => !now.has(path)));
  const isOrigin = (to) => (from) => {
    const kept = rowsOf(from, to).filter(({ mark }) => mark === ' ').length;
    return 2 * kept >= linesOf(now.get(to)).length;
  };
  const pairs = paths
    .filter((path) => now.has(path))
    .map((to) => {
      const from = old.has(to) ? to : ([...removed].find(isOrigin(to)) ?? null);
      removed.delete(from);
      return [from, to];
    });
  return [...pairs, ...[...removed].map((from) => [from, null])].map(([from, to]) =>
    changedFile(from, to, rowsOf(from, to)),
  );
}

/** `files` is ours, for the reviewers of a history to read. */
const treeOver = (files) => ({
  files,
  paths: async () => [...files.keys()],
  read: async (path) => (files.has(path) ? Buffer.from(files.get(path)) : null),
  search: async (wanted, { under, limit }) =>
    [...files]
      .filter(([path]) => path.startsWith(under))
      .flatMap(([path, text]) => linesOf(text).map((text, at) => ({ path, line: at + 1, text })))
      .filter(({ text }) => text.includes(wanted))
      .slice(0, limit),
});

export class Commits {
  #bySha = new Map();
  #diffs = new Map();

  /** `filesOf(commit)` gives its whole tree. If it `forgets`, replaced commits cannot be had. */
  constructor(filesOf, forgets) {
    Object.assign(this, { filesOf, forgets });
  }

  shaOf(commit) {
    const sha = commit.id.toString(16).padStart(8, 'a').repeat(5);
    if (!this.#bySha.has(sha)) this.#bySha.set(sha, { commit, files: this.filesOf(commit) });
    return sha;
  }

  filesAt(sha) {
    return this.#bySha.get(sha).files;
  }

  mergeBase(...shas) {
    return this.shaOf(mergeBaseOf(...shas.map((sha) => this.#bySha.get(sha).commit)));
  }

  diff(from, to) {
    const key = from + to;
    if (!this.#diffs.has(key)) this.#diffs.set(key, diff(this.filesAt(from), this.filesAt(to)));
    return this.#diffs.get(key);
  }

  range({ base, head, baseRef }) {
    const mergeBase = this.mergeBase(base, head);
    const pins = { base, mergeBase, head, reviewed: head, before: mergeBase };
    return {
      ...{ base, mergeBase, head, baseRef, baseAhead: 0, workingTree: false },
      ...{ commitSubjects: [], notes: [] },
      trees: Object.fromEntries(
        Object.entries(pins).map(([name, sha]) => [name, treeOver(this.filesAt(sha))]),
      ),
      files: async () => this.diff(mergeBase, head),
      revision: async () => ({ head, mergeBase, uncommitted: null }),
      since: async (earlier) => this.#difference(earlier, { head, mergeBase }),
      census: async () => ({ symbols: [], referencingFiles: 0, shortfall: null }),
      supplied: async () => null,
    };
  }

  #difference(earlier, now) {
    if (this.forgets && this.mergeBase(earlier.head, now.head) !== earlier.head) return null;
    const commits = [earlier.head, now.head, earlier.mergeBase ?? now.mergeBase, now.mergeBase];
    const [was, is, wasBase, isBase] = commits.map((sha) => this.filesAt(sha));
    return {
      files: differing(was, is).map((path) => ({
        path,
        status: was.has(path) ? (is.has(path) ? 'modified' : 'removed') : 'added',
        wasInChange: was.get(path) !== wasBase.get(path),
      })),
      atBase: differing(wasBase, isBase),
      before: treeOver(was),
      patches: async (paths) =>
        this.diff(earlier.head, now.head).filter(
          ({ path, previousPath }) => paths.has(path) || paths.has(previousPath),
        ),
    };
  }
}
