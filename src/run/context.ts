import type { openPullRequest } from '../change/pull-request.js';
import type { ReportPlaces } from '../checks/reports.js';
import type { Range } from '../domain/change.js';
import type { GitHub, PullRequest } from '../domain/github.js';
import type { Panel } from '../domain/manifest.js';
import type { RunRecord } from '../domain/record.js';
import type { Progress } from '../domain/seat.js';
import type { ChangeView } from '../findings/view.js';
import type { Manifest } from '../manifest/load.js';
import type { Memory } from '../memory/memory.js';
import type { Revisions } from '../memory/owed.js';
import type { BriefItem } from '../panel/brief.js';
import type { Convention } from '../panel/conventions.js';
import type { Dispatcher } from '../panel/dispatcher.js';
import type { Lesson } from '../panel/lessons.js';
import type { SeatPlan } from '../panel/seats.js';
import type { createProvider } from '../providers/provider.js';
import type { Timeline } from '../pull/timeline.js';
import type { Masker } from '../report/mask.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Env } from '../util/env.js';

/** The world beyond GitHub, as a run reaches it. */
export interface Outside {
  openPullRequest: typeof openPullRequest;
  createProvider: typeof createProvider;
  sleep: (ms: number) => Promise<void>;
  /** Writes a record and its reports, and gives the record's path. */
  save: (folder: string, record: RunRecord) => Promise<string>;
}

/** What a caller lends to a run, and asks of it. */
export interface RunOptions {
  env: Env;
  masker: Masker;
  onProgress: (progress: Progress) => void;
  /** Told what the run has spent so far, after each paid request. */
  onSpend?: (usd: number) => void;
  outside: Outside;
  requestedBy: string | null;
  runUrl: string | null;
  panels: string[];
  /** Take the panel asked for, even one that is weaker than the manifest's choice. */
  exactPanel: boolean;
  /** `owed` is the rule of reuse; `everything` sets the pull request's answers aside. */
  ask: 'owed' | 'everything' | 'no-model';
  /** Under which findings it answers people's replies. */
  converses: 'none' | 'open' | 'all';
  /** A fork's author has started it, and no maintainer. */
  unasked: boolean;
  shard: { index: number; count: number } | null;
  /** Earlier records to start from. */
  records: RunRecord[];
  /** Where linters' reports are. Null if none are of this code. */
  reports: ReportPlaces | null;
  /** Excuses the linters, for a past change whose reports are gone. */
  withoutLinters?: boolean;
}

/** The one context of a run: what was asked for, and the code and rules that it is about. */
export interface Run extends RunOptions {
  workFolder: string;
  range: Range;
  change: ChangeView;
  /** The same, with its files as reviewers see them. Code that is shown comes from here. */
  shown: ChangeView;
  secrets: Secrets;
  revisions: Revisions;
  manifest: Manifest;
  /** Reads prompts and scripts. They come from the base, or from beside a local manifest. */
  readTrusted: (path: string) => Promise<Buffer | null>;
  /** What a reader should know about how the run was set up. */
  notes: string[];
  /** Null for a local branch. */
  pull: OpenPull | null;
}

export interface OpenPull extends PullRequest {
  github: GitHub;
  statusContext: string;
  /** The one login behind the pull request and all its commits. */
  soleAuthor: string | null;
  timeline: Timeline;
}

export type PullRun = Run & { pull: OpenPull };

/** All that is settled before anything is spent. */
export interface Plan {
  panel: Panel;
  askedPanel: string | null;
  seats: SeatPlan[];
  /** The reviewing rules and the comment style. */
  rules: string;
  conventions: Convention[];
  lessons: Lesson[];
  /** Its items have the same numbers whether the conventions in it are whole or abridged. */
  brief: (conventions?: 'whole' | 'abridged') => Promise<BriefItem[]>;
  /** What earlier runs left, the pull request's own first, so that its ids hold. */
  memories: Memory[];
  dispatcher: Dispatcher;
}
