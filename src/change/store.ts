import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join, resolve } from 'node:path';
import type { Env } from '../util/env.js';
import { CouldNotRun, messageOf } from '../util/errors.js';
import { cached } from '../util/lazy.js';
import { fieldsOf, Git, GitFailed, type Running } from './git.js';
import { decodeName } from './names.js';

export type ObjectFormat = 'sha1' | 'sha256';
export type Kind = 'file' | 'symlink' | 'submodule' | 'folder';

export interface Entry {
  path: string;
  id: string;
  mode: number;
}

/** Where another repository keeps what a store can borrow. */
export interface Lender {
  objects: string;
  shallowFile: string;
}

export const isObjectId = (text: string) => /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(text);

export function kindOf(mode: number): Kind {
  const type = mode & 0o170000;
  if (type === 0o100000) return 'file';
  if (type === 0o120000) return 'symlink';
  return type === 0o040000 ? 'folder' : 'submodule';
}

/** Reads the `-z` output of `ls-tree` or `ls-files --stage`; of the latter, `id` is the stage. */
export function parseListing(output: Buffer): Entry[] {
  return fieldsOf(output).map((field) => {
    const tab = field.indexOf('\t');
    return {
      path: decodeName(field.slice(tab + 1)),
      id: field.slice(field.lastIndexOf(' ', tab) + 1, tab),
      mode: parseInt(field, 8),
    };
  });
}

/** Runs file operations in the work folder, where a failure is nearly always a full disk. */
export async function inWorkFolder<T>(write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (cause) {
    if (cause instanceof CouldNotRun) throw cause;
    throw new CouldNotRun(
      `Cannot write to the work folder: ${messageOf(cause)}. ` +
        'Free some space, or point RUNNER_TEMP at a folder that has more.',
      { cause },
    );
  }
}

/** A private bare repository. Its HEAD stays unborn, so git finds no attributes to obey. */
export class Store {
  readonly objects: ObjectReader;
  readonly emptyTree: string;
  private readonly listings = new Map<string, Promise<Entry[]>>();
  private readonly folders = new Map<string, Promise<Map<string, Entry>>>();

  private constructor(
    readonly git: Git,
    readonly gitDir: string,
    readonly workFolder: string,
    format: ObjectFormat,
  ) {
    this.objects = new ObjectReader(git);
    this.emptyTree = createHash(format).update('tree 0\0').digest('hex');
  }

  static async create(workFolder: string, env: Env, format: ObjectFormat): Promise<Store> {
    const gitDir = await inWorkFolder(() => mkdtemp(resolve(workFolder, 'git-')));
    const git = Git.isolated(gitDir, env).with({ env: { GIT_DIR: gitDir } });
    await git.output(['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
    return new Store(git, gitDir, resolve(workFolder), format);
  }

  /** Reads the lender's objects in place. Without its shallow list, its history looks broken. */
  async borrow({ objects, shallowFile }: Lender): Promise<void> {
    await inWorkFolder(async () => {
      await writeFile(this.alternates, `${objects}\n`);
      if (existsSync(shallowFile)) await copyFile(shallowFile, join(this.gitDir, 'shallow'));
    });
  }

  async stopBorrowing(): Promise<void> {
    await rm(this.alternates, { force: true });
  }

  /** The commits at which a shallow history is cut. */
  async cuts(): Promise<Set<string>> {
    const listed = await readFile(join(this.gitDir, 'shallow'), 'latin1').catch(() => '');
    return new Set(listed.match(/\w+/g));
  }

  /** Whether these commits are here, and if `files` are needed, all of those too. */
  async holds(commits: readonly string[], need: 'files' | 'history'): Promise<boolean> {
    // Naming `--missing` keeps git from fetching what a filter left out.
    const depth = need === 'files' ? '--objects' : '--missing=print';
    try {
      const args = ['rev-list', depth, '--no-walk', '--quiet', ...commits, '--'];
      return (await this.git.output(args)).length === 0;
    } catch (error) {
      if (error instanceof GitFailed) return false;
      throw error;
    }
  }

  /** Everything in a commit or tree but its folders. */
  list(treeish: string): Promise<Entry[]> {
    return cached(this.listings, treeish, async () =>
      parseListing(await this.git.output(['ls-tree', '-r', '-z', treeish])),
    );
  }

  /** Walks down to one path, which in a large repository costs far less than a listing. */
  async find(treeish: string, path: string): Promise<Entry | null> {
    let entry: Entry | undefined = { path, id: treeish, mode: 0o040000 };
    for (const name of path === '' ? [] : path.split('/')) {
      if (kindOf(entry.mode) !== 'folder') return null;
      entry = (await this.folder(entry.id)).get(name);
      if (!entry) return null;
    }
    return { ...entry, path };
  }

  private folder(treeish: string): Promise<Map<string, Entry>> {
    return cached(this.folders, treeish, async () => {
      const bytes = await this.objects.read(`${treeish}^{tree}`);
      const entries = new Map<string, Entry>();
      // Each entry is: mode, a blank, name, NUL, the id in binary.
      for (let at = 0; at < bytes.length;) {
        const blank = bytes.indexOf(0x20, at);
        const nul = bytes.indexOf(0, blank);
        if (blank < 0 || nul < 0) break;
        const mode = parseInt(bytes.toString('latin1', at, blank), 8);
        const path = decodeName(bytes.toString('latin1', blank + 1, nul));
        at = nul + 1 + this.emptyTree.length / 2;
        entries.set(path, { path, mode, id: bytes.toString('hex', nul + 1, at) });
      }
      return entries;
    });
  }

  private get alternates(): string {
    return join(this.gitDir, 'objects', 'info', 'alternates');
  }
}

const IDLE_MS = 500;

export interface GitObject {
  size: number;
  /** The content, or as much of its start as was asked for. */
  bytes: Buffer;
}

interface Request {
  id: string;
  keep: number;
  resolve: (object: GitObject) => void;
  reject: (error: unknown) => void;
}

/** Reads single objects through one process, which is started on demand and ends when idle. */
class ObjectReader {
  private batch: { running: Running; waiting: Request[] } | null = null;
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly git: Git) {}

  async read(id: string, keep = Infinity): Promise<Buffer> {
    clearTimeout(this.idle);
    const { running, waiting } = (this.batch ??= this.start());
    holdOpen(running, true);
    const object = await new Promise<GitObject>((resolve, reject) => {
      waiting.push({ id, keep, resolve, reject });
      running.child.stdin.write(`${id}\n`);
    });
    return object.bytes;
  }

  private start() {
    const args = ['cat-file', '--batch'];
    const running = this.git.start(args);
    const waiting: Request[] = [];
    const parse = batchParser(() => waiting[0]?.keep ?? 0);

    running.child.stdout.on('data', (chunk: Buffer) => {
      for (const object of parse(chunk)) {
        const request = waiting.shift();
        if (object) request?.resolve(object);
        else request?.reject(missing(request.id));
      }
      if (waiting.length === 0) this.rest(running);
    });
    void running.exited.then((exit) => {
      if (this.batch?.running === running) this.batch = null;
      for (const request of waiting.splice(0)) request.reject(new GitFailed(args, exit));
    });
    return { running, waiting };
  }

  private rest(running: Running): void {
    holdOpen(running, false);
    clearTimeout(this.idle);
    this.idle = setTimeout(() => {
      this.batch = null;
      running.kill();
    }, IDLE_MS).unref();
  }
}

/** Streams many objects, in order, holding one at a time and at most `keep` bytes of it. */
export async function* readAll<T extends { id: string }>(
  git: Git,
  items: readonly T[],
  keep = Infinity,
): AsyncGenerator<[T, GitObject]> {
  if (items.length === 0) return;
  const input = items.map((item) => `${item.id}\n`).join('');
  const parse = batchParser(() => keep);
  let index = 0;
  for await (const chunk of git.stream(['cat-file', '--batch', '--buffer'], { input })) {
    for (const object of parse(chunk)) {
      const item = items[index++];
      if (!item) return;
      if (!object) throw missing(item.id);
      yield [item, object];
    }
  }
}

/** Turns chunks of `cat-file --batch` output into objects; null stands for a missing one. */
function batchParser(keep: () => number): (chunk: Buffer) => Generator<GitObject | null> {
  let header = '';
  let object: GitObject | null = null;
  let taken = 0;

  return function* (chunk) {
    let at = 0;
    while (at < chunk.length) {
      if (!object) {
        const end = chunk.indexOf(0x0a, at);
        header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
        if (end < 0) return;
        at = end + 1;
        const size = Number(header.split(' ')[2]);
        header = '';
        taken = 0;
        if (Number.isNaN(size)) yield null;
        else object = { size, bytes: Buffer.allocUnsafe(Math.min(size, keep())) };
        continue;
      }
      // A line feed follows the content.
      const length = Math.min(object.size + 1 - taken, chunk.length - at);
      if (taken < object.bytes.length) chunk.copy(object.bytes, taken, at, at + length);
      taken += length;
      at += length;
      if (taken > object.size) {
        yield object;
        object = null;
      }
    }
  };
}

function holdOpen({ child }: Running, held: boolean): void {
  for (const handle of [child, ...(child.stdio.slice(0, 3) as Socket[])]) {
    if (held) handle.ref();
    else handle.unref();
  }
}

const missing = (id: string) =>
  new CouldNotRun(`The git object ${id} is missing. Run \`git fsck\`, or clone afresh.`);
