import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Checked } from '../../util/schema.js';
import { writeJson } from '../files.js';

/** Paid-for answers under `--out`, named by a hash of all that they depend on. */
export interface Store {
  /** Null when there is none, or it is damaged: it is then simply made again. */
  read<T>(name: string, check: (json: unknown) => Checked<T>): T | null;
  write(name: string, value: unknown): void;
}

export function openStore(folder: string | null): Store {
  if (folder === null) return { read: () => null, write: () => undefined };
  return {
    read(name, check) {
      try {
        const checked = check(JSON.parse(readFileSync(join(folder, name), 'utf8')));
        return checked.ok ? checked.value : null;
      } catch {
        return null;
      }
    },
    write(name, value) {
      writeJson(join(folder, name), value);
    },
  };
}
