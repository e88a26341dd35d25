// Writes git's objects with no git process: starting one from a test costs more than all it does.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

const TYPES = { commit: 1, tree: 2, blob: 3 };
const FOLDER = '40000';
const sha1 = (bytes) => createHash('sha1').update(bytes).digest();
const uint32 = (n) => Buffer.from([n >>> 24, n >>> 16, n >>> 8, n]);

/** The new objects of one commit. */
export class Pack {
  objects = new Map();

  add(type, content) {
    const bytes = Buffer.from(content);
    const sha = sha1(Buffer.concat([Buffer.from(`${type} ${bytes.length}\0`), bytes]));
    this.objects.set(sha.toString('hex'), { type, bytes });
    return sha.toString('hex');
  }

  /** A pack and its index of version 1, as in gitformat-pack(5). */
  save(folder) {
    const parts = [Buffer.from('PACK'), uint32(2), uint32(this.objects.size)];
    const entries = [];
    const counts = Array(256).fill(0);
    let offset = 12;
    for (const [sha, { type, bytes }] of [...this.objects].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const head = [(TYPES[type] << 4) | (bytes.length & 15)];
      for (let rest = bytes.length >>> 4; rest > 0; rest >>>= 7) {
        head[head.length - 1] |= 128;
        head.push(rest & 127);
      }
      parts.push(Buffer.concat([Buffer.from(head), deflateSync(bytes, { level: 1 })]));
      entries.push(uint32(offset), Buffer.from(sha, 'hex'));
      counts[entries.at(-1)[0]] += 1;
      offset += parts.at(-1).length;
    }
    let total = 0;
    const pack = Buffer.concat(parts);
    const sum = sha1(pack);
    const index = Buffer.concat([...counts.map((n) => uint32((total += n))), ...entries, sum]);
    const name = join(folder, 'objects/pack', `pack-${sum.toString('hex')}`);
    writeFileSync(`${name}.pack`, Buffer.concat([pack, sum]));
    writeFileSync(`${name}.idx`, Buffer.concat([index, sha1(index)]));
  }
}

/** A tree that can be edited. `read(sha)` gives a tree's bytes. Names are one character a byte. */
export class Tree {
  #entries = new Map();

  constructor(read, sha) {
    this.read = read;
    const text = sha ? read(sha).toString('latin1') : '';
    for (const [, mode, name, id] of text.matchAll(/(\d+) ([^\0]+)\0([^]{20})/gy)) {
      this.#entries.set(name, { mode, sha: Buffer.from(id, 'latin1').toString('hex') });
    }
  }

  /** Puts `{ mode, sha }` at a path, or with null removes it. Returns what was there. */
  set(path, entry) {
    const folders = Buffer.from(path).toString('latin1').split('/');
    const name = folders.pop();
    let tree = this;
    for (const folder of folders) {
      const old = tree.#entries.get(folder);
      if (old?.mode !== FOLDER && !entry) return undefined;
      const opened = old?.tree ?? new Tree(this.read, old?.mode === FOLDER && old.sha);
      tree.#entries.set(folder, { mode: FOLDER, tree: opened });
      tree = opened;
    }
    const old = tree.#entries.get(name);
    if (entry) tree.#entries.set(name, entry);
    else tree.#entries.delete(name);
    return old;
  }

  /** Null for a tree with no file, which git leaves out. */
  addTo(pack) {
    const key = ([name, { mode }]) => (mode === FOLDER ? `${name}/` : name);
    const lines = [...this.#entries]
      .sort((one, other) => (key(one) < key(other) ? -1 : 1))
      .map(([name, { mode, tree, sha = tree.addTo(pack) }]) =>
        sha ? `${mode} ${name}\0${Buffer.from(sha, 'hex').toString('latin1')}` : '',
      )
      .join('');
    return lines ? pack.add('tree', Buffer.from(lines, 'latin1')) : null;
  }
}
