import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';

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

/** A bare repository. What it is asked about commits is cached, since commits never change. */
export class Store {
  /** Commits that neither git nor the API gives out any more. */
  forgotten = new Set();
  #answers = new Map();
  #signed = new Set();
  #time = 1_767_225_600;

  constructor(folder, defaultBranch) {
    this.folder = folder;
    git('.', ['init', '-q', '--bare', '--template=', '-b', defaultBranch, folder]);
    appendFileSync(
      join(folder, 'config'),
      '[uploadpack]\nallowAnySHA1InWant = true\nallowFilter = true\n[core]\nfsync = none\n',
    );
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
    const { message = 'Change', author = 'author', tree } = options;
    const { committer = author?.endsWith('[bot]') ? 'web-flow' : author } = options;
    const { signed = committer === 'web-flow' } = options;
    const who = (login) =>
      `${login ?? 'unknown'} <${login ? emailOf(login) : 'unknown@example.com'}> ${++this.#time} +0000`;
    const entries = Array.isArray(files) || files instanceof Map ? files : Object.entries(files);
    const script = [
      `commit ${refs[0]}\nmark :1\nauthor ${who(author)}\ncommitter ${who(committer)}\n`,
      data(message),
      parents.map((sha, index) => `${index === 0 ? 'from' : 'merge'} ${sha}\n`),
      tree ? `M 040000 ${tree} ""\n` : '',
      [...entries].map(([path, value]) => fileCommands(quote(path), value)),
      '\n',
      refs.slice(1).map((ref) => `reset ${ref}\nfrom :1\n\n`),
      'get-mark :1\n',
    ];
    const input = Buffer.concat(script.flat(Infinity).map((part) => Buffer.from(part)));
    const sha = git(this.folder, ['fast-import', '--quiet', '--force'], input);
    if (signed) this.#signed.add(sha);
    return sha;
  }

  setRef(ref, sha) {
    git(this.folder, ['update-ref', ref, sha]);
  }

  /** The commit that a name stands for, or null. */
  resolve(name) {
    if (this.forgotten.has(name)) return null;
    const args = ['rev-parse', '--verify', '-q', '--end-of-options', `${name}^{commit}`];
    return /^[0-9a-f]{40}$/.test(name) ? this.#ask(args) : this.#try(args);
  }

  mergeBase(one, other) {
    return this.#ask(['merge-base', one, other]);
  }

  /** Null when the two conflict. */
  mergedTree(one, other) {
    return this.#ask(['merge-tree', '--write-tree', one, other]);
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
          signed: this.#signed.has(sha),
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
    const options = { cwd: this.folder, env: GIT_ENV, maxBuffer: 2 ** 30 };
    return execFileSync('git', ['cat-file', 'blob', sha], options);
  }

  /** `{ path, oldPath, letter, sha, patch }` for each file; `patch` starts at the first `@@`. */
  diff(from, to) {
    return this.#remember(`diff ${from} ${to}`, () => {
      const run = (...flags) => git(this.folder, ['diff-tree', '-r', '-M', ...flags, from, to]);
      const fields = run('--raw', '-z').split('\0');
      const sections = run('-p', '-U3', '--inter-hunk-context=1').split(/\n(?=diff --git )/);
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

  #ask(args) {
    return this.#remember(args.join('\0'), () => this.#try(args));
  }

  #remember(key, make) {
    const answer = this.#answers.get(key) ?? make();
    this.#answers.set(key, answer);
    return answer;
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

const data = (content) => [`data ${Buffer.byteLength(content)}\n`, Buffer.from(content), '\n'];

const quote = (path) =>
  `"${[...Buffer.from(path)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}"`;

function fileCommands(path, value) {
  if (value === null) return `D ${path}\n`;
  const file = typeof value === 'string' || ArrayBuffer.isView(value) ? { content: value } : value;
  if (file.submodule) return `M 160000 ${file.submodule} ${path}\n`;
  if (file.symlink) return [`M 120000 inline ${path}\n`, data(file.symlink)];
  return [
    file.from ? `R ${quote(file.from)} ${path}\n` : '',
    file.content === undefined
      ? ''
      : [`M ${file.mode ?? '100644'} inline ${path}\n`, data(file.content)],
  ];
}
