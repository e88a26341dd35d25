import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** An environment in which git reads none of the machine's config. */
export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
};

const AUTHOR = {
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

const folders = [];

/** A new empty folder, which `removeFolders` removes. */
export function aFolder() {
  folders.push(fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'rollcall-test-'))));
  return folders.at(-1);
}

/** For `afterAll`: removes every folder and repository made so far. */
export function removeFolders() {
  for (const folder of folders.splice(0)) {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** A real repository on the branch `main`, with `files` as its first commit if they are given. */
export function aRepository(files, { init = [] } = {}) {
  const repository = repositoryAt(aFolder());
  repository.git('init', '--quiet', '--template=', '--initial-branch=main', ...init);
  if (files) repository.commit(files, 'Start');
  return repository;
}

export function repositoryAt(root) {
  const run = (args, input) =>
    execFileSync('git', args, {
      cwd: root,
      env: { ...gitEnv, ...AUTHOR },
      input,
      stdio: 'pipe',
      maxBuffer: Infinity,
    });
  const git = (...args) => run(args).toString().trim();

  /** Each value is text, a Buffer, `{ link }`, `{ executable }`, or null to remove the path. */
  function write(files) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(root, path);
      fs.rmSync(file, { recursive: true, force: true });
      if (content === null) continue;
      fs.mkdirSync(dirname(file), { recursive: true });
      if (typeof content === 'string' || Buffer.isBuffer(content)) fs.writeFileSync(file, content);
      else if ('link' in content) fs.symlinkSync(content.link, file);
      else fs.writeFileSync(file, content.executable, { mode: 0o755 });
    }
  }

  return {
    root,
    url: pathToFileURL(root).href,
    /** Runs git with an argument list and optional input, for its output as a Buffer. */
    run,
    /** Runs git, for its trimmed output. */
    git,
    write,
    /** Writes the files, commits the whole working tree and returns the commit's id. */
    commit(files = {}, subject = 'Change') {
      write(files);
      git('add', '--all');
      git('commit', '--quiet', '--allow-empty', '--message', subject);
      return git('rev-parse', 'HEAD');
    },
    /** Starts a branch here and switches to it. */
    branch(name) {
      git('checkout', '--quiet', '-b', name);
    },
    clone(...options) {
      const target = aFolder();
      git('clone', '--quiet', '--template=', ...options, pathToFileURL(root).href, target);
      return repositoryAt(target);
    },
    /** Every file's name, time and content, `.git` included: equal only if nothing was touched. */
    fingerprint() {
      return fs
        .readdirSync(root, { recursive: true })
        .sort()
        .map((path) => {
          const stats = fs.lstatSync(join(root, path));
          if (!stats.isFile()) return path;
          const hash = createHash('sha256').update(fs.readFileSync(join(root, path)));
          return `${path} ${stats.mtimeMs} ${hash.digest('hex')}`;
        });
    },
  };
}
