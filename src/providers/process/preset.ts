import type { AgentSpec } from '../../domain/manifest.js';
import type { Silence, Usage } from '../../domain/provider.js';
import type { Desk } from './desk.js';

/** All that a preset may build its command line from. */
export interface Setting {
  /** The program's absolute path. */
  program: string;
  model: string | null;
  baseUrl: string | null;
  key: { variable: string; value: string } | null;
  schema: Record<string, unknown>;
  /** The reviewed copy. */
  root: string;
  desk: Desk;
  /** Shared by the run's seats. */
  workFolder: string;
}

export interface Launch {
  args: string[];
  cwd: string;
  /** Laid over the allow-listed environment, so that no manifest can undo it. */
  env: Record<string, string>;
  /** Arguments with which the program exits with 0 only if its sandbox can read the change. */
  probe?: string[];
}

/** What one run said of itself. */
export interface Account {
  /** Null if its output says neither what it answered nor why not. */
  outcome: { kind: 'reply'; text: string } | Silence | null;
  /** It tried to read and could not, so its reply rests on nothing. */
  blind: boolean;
  usage: Usage;
}

/** What sets one agent CLI apart from the others. */
export interface Preset {
  program: string;
  baseUrlVariable: string;
  /** The variables that may hold its key, in order of preference, and whether it needs one. */
  keys(spec: AgentSpec, baseUrl: string | null): { variables: string[]; required: boolean };
  /** Without this, the schema goes in the prompt and a bad reply gets one repair. */
  enforcesSchema: boolean;
  launch(setting: Setting): Promise<Launch>;
  /** Whether this line of output shows a failure that it would retry in vain. */
  isHopeless?(event: unknown): boolean;
  /** `events` are the lines of its output that are JSON. */
  account(events: unknown[], desk: Desk): Account | Promise<Account>;
}
