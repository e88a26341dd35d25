import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** A child that leads its own process group, and what tells its descendants from strangers. */
export interface ProcessTree {
  pid: number;
  /** `NAME=value` in the child's environment, which even a daemon inherits. */
  mark: string;
  /** In the kernel's ticks; null where there is no /proc. */
  born: number | null;
}

interface Entry {
  pid: number;
  parent: number;
  group: number;
  born: number;
}

/** A process may fork between being listed and being killed, so we look again. */
const ROUNDS = 5;

/** Call before the event loop turns: until then even a child that has ended is in /proc. */
export function treeOf(pid: number, mark: string): ProcessTree {
  const entry = entryOf(pid);
  return { pid, mark, born: entry?.parent === process.pid ? entry.born : null };
}

/** Kills the child and all that it started. Synchronous, so that it can run at exit. */
export function endTree(tree: ProcessTree, rootIsAlive: boolean): void {
  if (process.platform === 'win32') {
    // Windows reuses ids quickly, and finds a tree only from a living root.
    if (rootIsAlive)
      spawnSync('taskkill', ['/pid', `${tree.pid}`, '/t', '/f'], { stdio: 'ignore' });
    return;
  }
  const ended = new Set<number>();
  for (let round = 0; round < ROUNDS; round++) {
    // List first: once a parent is dead, nothing says whose its children were.
    const found = members(tree).filter((pid) => !ended.has(pid));
    if (round === 0) kill(-tree.pid);
    if (found.length === 0) return;
    for (const pid of found) {
      kill(pid);
      ended.add(pid);
    }
  }
}

function members({ pid, mark, born }: ProcessTree): number[] {
  const entries = born === null ? listedByPs() : listedInProc().filter((e) => e.born >= born);
  const found = new Set(
    entries
      .filter((entry) => entry.group === pid || (born !== null && bears(entry.pid, mark)))
      .map((entry) => entry.pid),
  );
  // A set's iterator visits what is added on the way.
  for (const parent of found) {
    for (const entry of entries) if (entry.parent === parent) found.add(entry.pid);
  }
  return [...found];
}

function listedInProc(): Entry[] {
  return readdirSync('/proc').flatMap((name) =>
    /^\d+$/.test(name) ? (entryOf(Number(name)) ?? []) : [],
  );
}

function entryOf(pid: number): Entry | null {
  const stat = readProc(pid, 'stat');
  if (stat === '') return null;
  // The program's name comes first, in brackets, and may hold anything.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { pid, parent: Number(fields[1]), group: Number(fields[2]), born: Number(fields[19]) };
}

const bears = (pid: number, mark: string) => readProc(pid, 'environ').includes(mark);

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function listedByPs(): Entry[] {
  const columns = ['-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='];
  const listed = spawnSync('ps', ['-A', ...columns], { encoding: 'utf8', timeout: 5000 });
  if (listed.status !== 0) return [];
  return listed.stdout.split('\n').flatMap((line) => {
    const [pid, parent = 0, group = 0] = line.trim().split(/\s+/).map(Number);
    return pid ? [{ pid, parent, group, born: 0 }] : [];
  });
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}
