import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';

const PAGE = 4096;
const BALLAST = 'ballast';

/** Starts a program in a mount namespace of its own, where its mounts reach nobody else. */
export const UNSHARE = ['unshare', '--map-root-user', '--mount'];

export function mayMount() {
  const [program, ...flags] = UNSHARE;
  return spawnSync(program, [...flags, 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0;
}

/**
 * Holds a job's files: RUNNER_TEMP and, as on a real runner, its outputs, state and summary.
 * `kind` is `tmpfs`, `injected`, or null for a disk that will not fill up.
 */
export function openDisk(parent, kind) {
  const folder = mkdtempSync(join(parent, 'disk-'));
  const ballast = join(folder, BALLAST);
  if (kind === 'tmpfs') execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', folder]);
  return {
    folder,
    /** For preload.cjs. */
    fullFlag: kind === 'injected' ? ballast : null,
    fill(pagesLeft) {
      const free = kind === 'tmpfs' ? statfsSync(folder).bavail : 0;
      try {
        writeFileSync(ballast, Buffer.alloc(Math.max(0, free - pagesLeft) * PAGE));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    /** `[path, text]` for each file that the action left. */
    files: () => [...filesUnder(folder)].map(([path, text]) => [relative(folder, path), text]),
    close() {
      if (kind === 'tmpfs') execFileSync('umount', ['--lazy', folder]);
    },
  };
}

function* filesUnder(folder) {
  for (const entry of unlessGone(() => readdirSync(folder, { withFileTypes: true }), [])) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesUnder(path);
    else if (entry.isFile() && ![BALLAST, 'event.json'].includes(entry.name)) {
      yield [path, unlessGone(() => readFileSync(path, 'utf8'), '')];
    }
  }
}

/** A git that outlived a killed action may still be moving its files. */
function unlessGone(read, otherwise) {
  try {
    return read();
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    return otherwise;
  }
}
