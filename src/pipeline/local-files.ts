import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { rootOf } from '../change/checkout.js';
import type { Range } from '../domain/change.js';
import type { Env } from '../util/env.js';
import { spellingsOf } from '../manifest/load.js';
import type { Subject } from './job.js';
import { DEFAULT_MANIFEST, readManifestFile } from './manifest.js';

const unixText = (bytes: Buffer | null) => bytes?.toString().replaceAll('\r\n', '\n');

type Read = (path: string) => Promise<Buffer | null>;

/** Reads from the checkout that a local manifest lies in, or else from its folder. */
export async function filesBeside(manifest: string, env: Env): Promise<Read> {
  const folder = dirname(manifest);
  const home = (await rootOf(folder, env)) ?? folder;
  return (path) => readFile(join(home, path)).catch(() => null);
}

/** The base's file comes first, since the working tree may be a stranger's. */
export const baseOr =
  (beside: Read, { range, notes }: Subject): Read =>
  async (path) => {
    const [trusted, local] = await Promise.all([range.trees.base.read(path), beside(path)]);
    const note = `Your ${path} differs from the base's, which is the one that was used.`;
    if (trusted && local && unixText(trusted) !== unixText(local) && !notes.includes(note)) {
      notes.push(note);
    }
    return trusted ?? local;
  };

/** People edit the manifest, run, and wonder why nothing changed. */
export async function unusedManifestNotes(root: string, range: Range): Promise<string[]> {
  for (const path of spellingsOf(DEFAULT_MANIFEST)) {
    const local = await readManifestFile(join(root, path)).catch(() => Buffer.alloc(0));
    if (local && unixText(local) !== unixText(await range.trees.base.read(path))) {
      return [
        `The working tree's ${path} was not used, since the manifest comes from the base. ` +
          `To use it, add --manifest ${path}.`,
      ];
    }
  }
  return [];
}
