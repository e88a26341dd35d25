import type { AgentSpec, AgentType, Effort } from '../../domain/manifest.js';
import type { Silence, Usage } from '../../domain/provider.js';
import { at } from '../../util/json.js';
import { reasonOf as vendorReason } from '../http/failure.js';
import type { Scratch } from './child.js';
import type { Reason } from '../../domain/seat.js';

/** All that a command line is built from. */
export interface LaunchOptions {
  /** The program's absolute path. */
  program: string;
  model: string | null;
  effort: Effort | null;
  baseUrl: string | null;
  key: { variable: string; value: string } | null;
  schema: Record<string, unknown>;
  /** The reviewed copy. */
  root: string;
  scratch: Scratch;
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

export type Outcome = { kind: 'reply'; text: string } | Silence;

/** What one run said of itself. */
interface Output {
  /** Null if its output says neither what it answered nor why not. */
  outcome: Outcome | null;
  /** It tried to read and could not, so its reply rests on nothing. */
  blind: boolean;
  usage: Usage;
}

/** What sets one agent CLI apart from the others. */
export interface AgentCli {
  program: string;
  baseUrlVariable: string;
  /** The variables that may hold its key, in order of preference, and whether it needs one. */
  keys(spec: AgentSpec, baseUrl: string | null): { variables: string[]; required: boolean };
  /** Without this, the schema goes in the prompt and a bad reply gets one repair. */
  enforcesSchema: boolean;
  launch(setting: LaunchOptions): Promise<Launch>;
  /** Whether this line of output shows a failure that it would retry in vain. */
  isHopeless?(event: unknown): boolean;
  /** `events` are the lines of its output that are JSON. */
  read(events: unknown[], scratch: Scratch): Output | Promise<Output>;
}

/** The versions whose flags and output are recorded in our tests. */
export const AGENT_PACKAGES: Record<AgentType, string> = {
  'claude-code': '@anthropic-ai/claude-code@2.1.358',
  codex: '@openai/codex@0.177.3',
  copilot: '@github/copilot@1.0.102',
};

/** How the CLIs reword a vendor's errors. The first that fits wins. */
const OWN_WORDS: [Reason, RegExp][] = [
  ['quota', /no.quota|quota.exceeded|hit your (?:\w{1,20} )?limit/i],
  ['too-large', /prompt.{1,12}too.long|ran out of room|exceeds the maximum length/i],
  ['refused', /content.filter|refusal|No response was returned/i],
  ['truncated', /max_output_tokens|Incomplete response/i],
  ['no-credentials', /no_credential|No authentication information/],
  ['auth', /authentication/i],
];
const OUTAGE = /overloaded|at capacity|high demand|connect|error sending request|Failed to get/i;

/** Sorts a failure that a CLI reported, by the HTTP status if it gave one and by its words. */
export const reasonOf = (status: number | null, words: string): Reason =>
  OWN_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ??
  vendorReason(status, words) ??
  (OUTAGE.test(words) ? 'unavailable' : 'crashed');

export const ofType = (events: unknown[], type: string): unknown[] =>
  events.filter((event) => at(event, 'type') === type);
