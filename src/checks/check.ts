import type { ChangedFile, Tree } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';

/** A built-in reviewer. It reports only on lines that the change adds. */
export interface Check {
  /** Every file, when left out. */
  applies?: (path: string) => boolean;
  run: (file: ChangedFile, head: Tree) => Claim[] | Promise<Claim[]>;
}
