import type { Range } from '../domain/change.js';
import type { Env } from '../util/env.js';
import type { Act } from '../domain/finding.js';
import type { RunRecord } from '../domain/record.js';
import type { Progress } from '../domain/seat.js';
import type { Manifest } from '../manifest/load.js';
import type { Discussion } from '../panel/brief.js';
import type { Memory } from '../record/memory.js';
import type { Masker } from '../report/mask.js';

/** What the process lends to a run. */
export interface Host {
  env: Env;
  workFolder: string;
  masker: Masker;
  onProgress: (progress: Progress) => void;
}

/** What is under review, whether it is a pull request or a local branch. */
export interface Subject {
  range: Range;
  manifest: Manifest;
  origin: Pick<RunRecord['provenance'], 'repository' | 'pullRequest' | 'serverUrl'>;
  /** The one login behind the pull request and all its commits. */
  soleAuthor: string | null;
  discussion: () => Promise<Discussion>;
  past: Past;
  notes: string[];
  /** Reads prompts and scripts, when a local manifest may have some that are not in the base. */
  trustedFile?: (path: string) => Promise<Buffer | null>;
}

/** What the pull request remembers. */
export interface Past {
  memory: Memory | null;
  markerHash: string | null;
  dismissals: ReadonlyMap<string, Act>;
}

export const NO_PAST: Past = { memory: null, markerHash: null, dismissals: new Map() };

/** What was asked for. */
export interface Request {
  requestedBy: string | null;
  runUrl: string | null;
  panels: string[];
  /** Take the panel asked for, even one that is weaker than the manifest's choice. */
  exactPanel: boolean;
  /** `lacking` is the reuse rule; `everything` sets the marker's answers aside. */
  ask: 'lacking' | 'everything' | 'no-model';
  shard: { index: number; count: number } | null;
  /** Earlier records to start from. */
  records: RunRecord[];
  reports: { folder: string; workspace: string | null };
}
