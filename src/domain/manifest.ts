export type FailOn = 'red' | 'amber' | 'never';

export const SIGNALS = [
  'auth',
  'crypto',
  'concurrency',
  'migration',
  'ci',
  'dependency',
  'public-api',
] as const;
export type Signal = (typeof SIGNALS)[number];

export const CHECKS = ['secrets', 'conflict-markers', 'hidden-characters', 'workflows'] as const;
export type CheckName = (typeof CHECKS)[number];

export const HTTP_TYPES = [
  'anthropic',
  'openai',
  'gemini',
  'openai-compatible',
  'bedrock',
  'vertex',
  'azure',
] as const;
export const AGENT_TYPES = ['claude-code', 'codex', 'copilot'] as const;
export type HttpType = (typeof HTTP_TYPES)[number];
export type AgentType = (typeof AGENT_TYPES)[number];

/** How hard a model thinks. */
export const EFFORTS = ['low', 'medium', 'high', 'xhigh'] as const;
export type Effort = (typeof EFFORTS)[number];

/** Dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** The price of a whole request whose input is longer than `overTokens`. */
  long?: Price & { overTokens: number };
}

interface ProviderBase {
  name: string;
  /** Seconds for one request to be answered, retries and repair included. */
  timeout: number;
  /** How many requests may be under way at once. */
  concurrency: number;
  /** Null for no bound: the diff is then never split. */
  contextTokens: number | null;
  price: Price | null;
}

export interface HttpSpec extends ProviderBase {
  type: HttpType;
  model: string;
  /** Null for the vendor's own default. */
  effort: Effort | null;
  baseUrl: string | null;
  /** Null for the vendor's usual variable. */
  apiKeyEnv: string | null;
  /** Header name to the variable that holds its value. */
  headersEnv: Record<string, string>;
  /** For `bedrock` and `vertex`. */
  region: string | null;
  /** For `vertex`. */
  project: string | null;
  /** For the built-in `default`: the next vendor, which is asked when this one is out of service. */
  next: HttpSpec | null;
}

export interface AgentSpec extends ProviderBase {
  type: AgentType;
  /** Null for the CLI's own default. */
  model: string | null;
  effort: Effort | null;
  baseUrl: string | null;
  apiKeyEnv: string | null;
  /** More variables to pass on. */
  env: string[];
}

export interface CommandSpec extends ProviderBase {
  type: 'command';
  command: string[];
  env: string[];
}

/** The built-in `default` when no vendor's key is set. It answers `no-credentials`. */
export interface NoVendorSpec extends ProviderBase {
  type: 'none';
}

export type ProviderSpec = HttpSpec | AgentSpec | CommandSpec | NoVendorSpec;

/** A Markdown file that ships with Rollcall, or one in the base commit. */
export type PromptRef = { builtin: string } | { path: string } | { text: string };

interface ReviewerBase {
  name: string;
  required: boolean;
  /** Null for every file. */
  paths: string[] | null;
  /** Why the change's signals leave it out; null when it sits. */
  leftOut: string | null;
}

/** Paths are as the manifest gives them. */
export interface Linter {
  report: string;
  /** The same tool's report on the merge base. */
  baseline: string | null;
  /** A shell command that makes the report, for local runs. */
  run: string | null;
}

export type Reviewer = ReviewerBase &
  (
    | { kind: 'provider'; provider: ProviderSpec; fallback: ProviderSpec | null; prompt: PromptRef }
    | { kind: 'check'; check: CheckName | 'manifest' }
    | ({ kind: 'sarif' } & Linter)
  );

/** The panel chosen for one change, with every name resolved. */
export interface Panel {
  name: string;
  /** Follows the name in a report: "the default", "asked for", "touches auth/**". */
  why: string;
  reviewers: Reviewer[];
  runs: number;
  quorum: number;
  /** About how much diff a built-in lens reads in one request. Null for as much as fits. */
  partBytes: number | null;
  /** The reviewers that an organisation holds fixed, on any panel. Lessons do not reach them. */
  locked: string[];
  validator: ProviderSpec | null;
}

export type Role = 'none' | 'read' | 'triage' | 'write' | 'maintain' | 'admin';

/** The settings that hold whichever panel sits. */
export interface Settings {
  ignore: string[];
  /** Files that are ignored only if they look generated. */
  generated: string[];
  conventions: string[];
  /** Patterns for decision records, shown when they name a changed file or folder. */
  decisions: string[];
  style: PromptRef;
  census: boolean;
  /** Whose forks are reviewed, and answered, without a maintainer's word. */
  forks: 'never' | 'returning' | 'always';
  failOn: FailOn;
  budget: { usd: number | null; tokens: number | null; prUsd: number | null };
  overrides: { role: 'write' | 'maintain' | 'admin'; allowAuthor: boolean };
}
