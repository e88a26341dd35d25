import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/**
 * Reads a file that ships beside the code, by its path under `src/`. The bundle script copies
 * such files to the same path under `dist/`, where this module ends up too.
 */
export function readAsset(path: string): string {
  return readFileSync(fileURLToPath(beside(import.meta.url, path)), 'utf8');
}

// A plain `new URL(path, import.meta.url)` would be rewritten by the bundler.
const beside = (url: string, path: string) => url.slice(0, url.lastIndexOf('/') + 1) + path;
