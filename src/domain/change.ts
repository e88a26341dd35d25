export type Side = 'head' | 'base';

export interface Hunk {
  baseStart: number;
  baseCount: number;
  headStart: number;
  headCount: number;
  /** Each with its leading ` `, `+` or `-`, and no line feed. "\ No newline" notes are left out. */
  lines: string[];
}

export interface ChangedFile {
  /** The name at the head; for a removed file, the name it had. */
  path: string;
  previousPath: string | null;
  status: 'added' | 'modified' | 'removed' | 'renamed';
  /** This file's part of the diff, byte for byte. Empty when it is ignored or too large. */
  patch: Buffer;
  hunks: Hunk[];
  added: number;
  removed: number;
  /** 128 bits over names, modes and the patch without line numbers: a rebase leaves it alone. */
  patchHash: string;
  /** Why the reviewed copy lacks the head's version of it. */
  absent: 'symlink' | 'submodule' | 'binary' | 'too-large' | 'ignored' | null;
  /** Reviewers are asked about it. An absent file is readable only if text was replaced by it. */
  readable: boolean;
}

export interface Match {
  path: string;
  line: number;
  text: string;
}

/** The regular files of one commit. Nothing here follows a symlink. */
export interface Tree {
  paths(): Promise<string[]>;
  read(path: string): Promise<Buffer | null>;
  /** Lines that hold `text`, literally, in files under the folder `under` ('' for all). */
  search(text: string, options: { under: string; limit: number }): Promise<Match[]>;
  /** A folder with these files, written on first use and removed with the work folder. */
  snapshot(): Promise<string>;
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
  patches(paths: ReadonlySet<string>): Promise<ChangedFile[]>;
}

/** Three pinned commits and their contents. */
export interface Range {
  base: string;
  mergeBase: string;
  /** For a working tree, the commit that it stands on. */
  head: string;
  /** The head's tree holds uncommitted work. */
  workingTree: boolean;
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
  };
  /** The change, in git's order. Ignored files are listed but count against no limit. */
  files(isIgnored: (path: string) => boolean): Promise<ChangedFile[]>;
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
