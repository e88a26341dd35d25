import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { Pack, Tree } from './objects.js';

export const GIT_ENV = {
  PATH: process.env.PATH,
  LC_ALL: 'C',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: devNull,
};

export function git(cwd, args, input) {
  return execFileSync('git', args, { cwd, input, env: GIT_ENV, maxBuffer: 2 ** 30, stdio: 'pipe' })
    .toString()
    .replace(/\n$/, '');
}

const WEB_FLOW = 'noreply@github.com';
const NO_REPLY = '@users.noreply.github.com';
const emailOf = (login) => (login === 'web-flow' ? WEB_FLOW : login + NO_REPLY);
const loginOf = (email) =>
  email === WEB_FLOW ? 'web-flow' : email.endsWith(NO_REPLY) ? email.split('@')[0] : null;

const CONFIG = '[core]\nbare = true\n[uploadpack]\nallowAnySHA1InWant = true\nallowFilter = true\n';

// What git said about commits. They never change, and many tests make the same ones.
const answers = new Map();

function remember(key, make) {
  if (answers.size > 1000) answers.clear();
  const answer = answers.get(key) ?? make();
  answers.set(key, answer);
  return answer;
}

/** A bare repository. We write it, and real git reads, diffs, merges and serves it. */
export class Store {
  /** Commits that neither git nor the API gives out any more. */
  forgotten = new Set();
  /** `{ tree, parents, signed }` of the commits that were made here. */
  #commits = new Map();
  #trees = new Map();
  #time = 1_767_225_600;

  constructor(folder, defaultBranch) {
    this.folder = folder;
    for (const name of ['objects/pack', 'refs']) mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, 'config'), CONFIG);
    writeFileSync(join(folder, 'HEAD'), `ref: refs/heads/${defaultBranch}\n`);
  }

  /**
   * `files` is an object, or a list of `[path, value]` where a path may be a Buffer. A value is a
   * string or Buffer, null (delete), `{ content, mode: '100755' }`, `{ symlink: target }`,
   * `{ submodule: sha }` or `{ from: oldPath, content? }` (rename).
   *
   * `author` and `committer` are logins; null is an address that GitHub does not know. A bot's
   * commit is made and signed by GitHub, unless `committer` or `signed` says otherwise.
   */
  commit(refs, parents, files, options = {}) {
    const { message = 'Change', author = 'author' } = options;
    const { committer = author?.endsWith('[bot]') ? 'web-flow' : author } = options;
    const { signed = committer === 'web-flow' } = options;
    const who = (login) =>
      `${login ?? 'unknown'} <${login ? emailOf(login) : 'unknown@example.com'}> ${++this.#time} +0000`;
    const entries = Array.isArray(files) || files instanceof Map ? files : Object.entries(files);
    const read = (sha) => this.#trees.get(sha) ?? this.#object('tree', sha);
    const root = new Tree(read, options.tree ?? (parents[0] && this.#treeOf(parents[0])));
    const pack = new Pack();
    for (const [path, value] of entries) root.set(path, entryOf(value, root, pack));
    const tree = root.addTo(pack) ?? pack.add('tree', '');
    const head = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`)];
    head.push(`author ${who(author)}`, `committer ${who(committer)}`);
    const sha = pack.add('commit', `${head.join('\n')}\n\n${message}`);

    pack.save(this.folder);
    for (const [id, { type, bytes }] of pack.objects)
      if (type === 'tree') this.#trees.set(id, bytes);
    this.#commits.set(sha, { tree, parents, signed });
    for (const ref of refs) this.setRef(ref, sha);
    return sha;
  }

  setRef(ref, sha) {
    mkdirSync(dirname(join(this.folder, ref)), { recursive: true });
    writeFileSync(join(this.folder, ref), `${sha}\n`);
  }

  /** The commit that a name stands for, or null. */
  resolve(name) {
    if (this.forgotten.has(name)) return null;
    if (this.#commits.has(name)) return name;
    return this.#try(['rev-parse', '--verify', '-q', '--end-of-options', `${name}^{commit}`]);
  }

  mergeBase(one, other) {
    return this.#leadsTo(one, other) ? one : this.#ask(['merge-base', one, other]);
  }

  /** Null when the two conflict. */
  mergedTree(one, other) {
    if (this.#leadsTo(one, other)) return this.#treeOf(other);
    return this.#try(['merge-tree', '--write-tree', one, other]);
  }

  /** Oldest first. */
  log(...range) {
    const format = '--format=%H%n%P%n%ae%n%ce%n%B';
    const text = this.#ask(['log', '-z', '--reverse', format, ...range]);
    return text
      .split('\0')
      .filter(Boolean)
      .map((entry) => {
        const [sha, parents, author, committer, ...message] = entry.split('\n');
        return {
          sha,
          parents: parents.split(' ').filter(Boolean),
          author: loginOf(author),
          committer: loginOf(committer),
          message: message.join('\n').trimEnd(),
          signed: this.#commits.get(sha)?.signed ?? false,
        };
      });
  }

  /** `{ mode, type, sha }`, or null. */
  entry(commit, path) {
    const line = this.#ask(['--literal-pathspecs', 'ls-tree', '-z', commit, '--', path]);
    if (!line) return null;
    const [mode, type, sha] = line.split(/[ \t]/);
    return { mode, type, sha };
  }

  blob(sha) {
    return this.#object('blob', sha);
  }

  /** `{ path, oldPath, letter, sha, patch }` for each file; `patch` starts at the first `@@`. */
  diff(from, to) {
    return remember(`diff ${from} ${to}`, () => {
      const flags = ['-r', '-M', '--raw', '-z', '-p', '-U3', '--inter-hunk-context=1'];
      const output = git(this.folder, ['diff-tree', ...flags, from, to]);
      // An empty field parts the list from the patches.
      const end = output.indexOf('\0\0') + 1;
      const fields = output.slice(0, end).split('\0');
      const sections = output.slice(end + 1).split(/\n(?=diff --git )/);
      const files = [];
      for (let at = 0; at < fields.length - 1;) {
        const [, , oldSha, sha, [letter]] = fields[at++].split(' ');
        const oldPath = fields[at++];
        const path = letter === 'R' ? fields[at++] : oldPath;
        // Git shows a change of type as a removal and an addition.
        for (const part of letter === 'T' ? ['D', 'A'] : [letter]) {
          const section = sections[files.length];
          const start = section.indexOf('\n@@ ');
          const patch = start < 0 ? null : section.slice(start + 1);
          files.push({ path, oldPath, letter: part, sha: part === 'D' ? oldSha : sha, patch });
        }
      }
      return files;
    });
  }

  #leadsTo(ancestor, commit) {
    const seen = new Set([commit]);
    for (const sha of seen)
      for (const parent of this.#commits.get(sha)?.parents ?? []) seen.add(parent);
    return seen.has(ancestor);
  }

  #treeOf(commit) {
    return this.#commits.get(commit)?.tree ?? git(this.folder, ['rev-parse', `${commit}^{tree}`]);
  }

  #object(type, sha) {
    const options = { cwd: this.folder, env: GIT_ENV, maxBuffer: 2 ** 30 };
    return execFileSync('git', ['cat-file', type, sha], options);
  }

  #ask(args) {
    return remember(args.join('\0'), () => this.#try(args));
  }

  #try(args) {
    try {
      return git(this.folder, args);
    } catch (error) {
      if (error.status === 1) return null;
      throw error;
    }
  }
}

function entryOf(value, root, pack) {
  if (value === null) return null;
  const file = typeof value === 'string' || ArrayBuffer.isView(value) ? { content: value } : value;
  if (file.submodule) return { mode: '160000', sha: file.submodule };
  if (file.symlink) return { mode: '120000', sha: pack.add('blob', file.symlink) };
  const moved = file.from && root.set(file.from, null);
  if (file.from && !moved) throw new Error(`There is no ${file.from} to rename.`);
  if (file.content === undefined) return moved;
  return { mode: file.mode ?? '100644', sha: pack.add('blob', file.content) };
}
