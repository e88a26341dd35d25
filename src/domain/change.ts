import type { Hunk } from '../util/diff.js';
import type { Matching } from '../util/search.js';

export type Side = 'head' | 'base';

export type { Hunk };

export interface ChangedFile {
  /** The name at the head; for a removed file, the name it had. */
  path: string;
  previousPath: string | null;
  status: 'added' | 'modified' | 'removed' | 'renamed';
  /** What models see: its part of the diff, with bulk described. Empty if ignored or too large. */
  patch: Buffer;
  /** What checks see: every added line as it is, ignored or not. Removed bulk may be left out. */
  hunks: Hunk[];
  /** Its lines passed the limit of what is held for checks, so `hunks` lacks them. */
  unchecked: boolean;
  added: number;
  removed: number;
  /** 128 bits over names, modes and the patch without line numbers: a rebase leaves it alone. */
  patchHash: string;
  /** What keeps models from reading the head's version of it, or with `data`, a part of that. */
  absent: 'symlink' | 'submodule' | 'binary' | 'lfs' | 'data' | 'too-large' | 'ignored' | null;
  /** Models are asked about it: its patch has text, a link's target, a commit or a new mode. */
  readable: boolean;
}

export interface Match {
  path: string;
  line: number;
  text: string;
}

/** Keeps secrets out of what is read from a tree. */
export interface Filter {
  names(paths: readonly string[]): Promise<string[]>;
  file(path: string, bytes: Buffer): Promise<Buffer>;
  /** Grows when it learns of a secret that the files before may have held too. */
  known: number;
}

/** The regular files of one commit. Nothing here follows a symlink. */
export interface Tree {
  paths(): Promise<string[]>;
  /** With `most`, no more bytes than that, from the start. */
  read(path: string, most?: number): Promise<Buffer | null>;
  /** Lines that hold `text`, in files under the folder `under` ('' for all). */
  search(
    text: string,
    options: Matching & { under: string; limit: number; filter?: Filter },
  ): Promise<Match[]>;
  /** A folder with these files, written on first use and removed with the work folder. */
  snapshot(filter?: Filter): Promise<string>;
}

export interface Commit {
  id: string;
  date: string;
  message: string;
  /** The history at hand ends here, so what it seems to bring may be older. */
  cut: boolean;
}

/** The commits that led to the change, and none after it. Null where git cannot tell. */
export interface History {
  /** The latest that touched a file or folder, newest first. */
  log(path: string, limit: number): Promise<Commit[] | null>;
  /** For each of some lines, the commit that last changed it. Its message is only the subject. */
  blame(path: string, side: Side, first: number, last: number): Promise<Commit[] | null>;
}

export interface CensusSymbol {
  name: string;
  /** The changed file that defines it, or did. */
  path: string;
  removed: boolean;
  /** The positive control: the search found the symbol's own definition, so zero means zero. */
  controlled: boolean;
  counts: { references: number; implementations: number; tests: number };
  /** Bounded samples; `counts` has the totals. */
  references: Match[];
  implementations: Match[];
  tests: Match[];
}

export interface Census {
  symbols: CensusSymbol[];
  /** Files outside the change that refer to a changed symbol. */
  referencingFiles: number;
  /** Which bound cut the count short, in words; null when it is whole. */
  shortfall: string | null;
}

/** One state of a change: enough to compare it with another. */
export interface Revision {
  head: string;
  /** Null where it was not stored. */
  mergeBase: string | null;
  /** For a working tree, each path that differs from `head`, with its entry; '' if it is deleted. */
  uncommitted: Record<string, string> | null;
}

/** How the code differs from an earlier revision. */
export interface Difference {
  /** The files that differ between the two heads. */
  files: { path: string; status: 'added' | 'modified' | 'removed'; wasInChange: boolean }[];
  /** The files that differ between the two merge bases. */
  atBase: string[];
  /** The earlier head, less any uncommitted work. */
  before: Tree;
  /** From the earlier head to this one. None if the earlier one was a working tree, which is gone. */
  patches(
    paths: ReadonlySet<string>,
    isIgnored?: (path: string) => boolean,
  ): Promise<ChangedFile[]>;
}

/** Three pinned commits and their contents. */
export interface Range {
  base: string;
  mergeBase: string;
  /** For a working tree, the commit that it stands on. */
  head: string;
  /** The head's tree holds uncommitted work. */
  workingTree: boolean;
  /** Its one file is a plan for a change. */
  isPlan?: boolean;
  /** The branch or revision that `base` was read from. */
  baseRef: string | null;
  /** Commits that the base has gained since the merge base. */
  baseAhead: number | null;
  commitSubjects: string[];
  /** What the user should know about how the range was chosen, one sentence each. */
  notes: string[];
  trees: {
    base: Tree;
    mergeBase: Tree;
    head: Tree;
    /** What reviewers may see: the head without agent instructions and config. */
    reviewed: Tree;
    /** The same view of the merge base. */
    before: Tree;
    history: History;
  };
  /** The change, in git's order. A file that `mayBeGenerated` is ignored if it also looks it. */
  files(
    isIgnored: (path: string) => boolean,
    mayBeGenerated?: (path: string) => boolean,
  ): Promise<ChangedFile[]>;
  revision(): Promise<Revision>;
  /** Null when the earlier commits can no longer be had. */
  since(earlier: Revision): Promise<Difference | null>;
  census(files: readonly ChangedFile[]): Promise<Census>;
  /**
   * Whether a file on disk came from the repository itself: committed, or reached through a
   * committed symlink, a submodule or another letter case. Gives the cause in words, or null.
   */
  supplied(absolutePath: string): Promise<string | null>;
}
