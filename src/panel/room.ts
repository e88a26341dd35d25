import type { ChangedFile, Range } from '../domain/change.js';
import type { BriefItem } from './brief.js';
import type { Dispatcher } from './dispatcher.js';

/** What all the seats of one run share. */
export interface Room {
  range: Range;
  files: readonly ChangedFile[];
  /** The reviewing rules and the comment style. */
  rules: string;
  /** Made once, when the first seat needs it. */
  brief: () => Promise<BriefItem[]>;
  /** Parts are cut for the longest lens, so that every seat gets the same ones. */
  longestLensBytes: number;
  dispatcher: Dispatcher;
  /** Where SARIF reports lie, and the folder that their tools ran in. */
  reports: { folder: string; workspace: string | null };
  redact: (text: string) => string;
  /** Teaches `redact` the secrets in the change and in `text`. Call it before showing outside text. */
  learnSecrets: (text?: string) => Promise<void>;
}
