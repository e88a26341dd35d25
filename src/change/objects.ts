import type { Socket } from 'node:net';
import { CouldNotRun } from '../util/errors.js';
import { GitFailed, type Git, type Running } from './git.js';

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
export class ObjectReader {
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
