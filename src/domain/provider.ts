import type { History, Tree } from './change.js';
import type { Checked } from '../util/schema.js';
import type { Reason, Tokens } from './seat.js';

/** The shape of one task's answer. */
export interface Format<T> {
  /** JSON Schema within the subset that every vendor accepts. */
  schema: Record<string, unknown>;
  /** A command may leave out what a model must give. */
  read(json: unknown, from: 'model' | 'command'): Checked<T>;
}

export interface Usage {
  /** Null when the vendor did not say. */
  tokens: Tokens | null;
  /** Set only when the provider itself reports dollars. */
  usd: number | null;
}

/** What a model's tools read. */
export interface Sources {
  reviewed: Tree;
  before?: Tree;
  history?: History;
}

/**
 * One question. `rules`, `brief` and `diff` are the same for every seat and come first, so that a
 * prompt cache pays for them once; `instruction` is the seat's own and comes last.
 */
export interface Question<T> {
  task: string;
  seat: string;
  rules: string;
  brief: string;
  diff: Buffer;
  instruction: string;
  /** The changed files to answer for. */
  files: string[];
  format: Format<T>;
  /** More fields for a command's request, such as `candidates`. Models get them in `instruction`. */
  fields: Record<string, unknown>;
  /** What the reviewer may read, and where a command starts. Null for a task with no repository. */
  trees: (Sources & { base: Tree }) | null;
  /** How much of the provider's `timeout` the seat has used on its other parts. */
  spentMs?: number;
  /** Call when the reply begins: the prefix is cached from then on. */
  onReplyBegun: () => void;
  /** Call after each paid request, failed ones too. False means that the budget is spent. */
  onUsage: (usage: Usage) => boolean;
}

export interface Silence {
  kind: 'could-not-answer';
  reason: Reason;
  /** One or two sentences, masked and bounded, naming the cause. */
  detail: string;
}

/** What an answer rests on besides its diff. */
export interface Looked {
  /** Files that were read, and folders that were listed. A folder ends in `/`; the root is `/`. */
  paths: string[];
  /** As `rememberedSearch` writes them. */
  searches: string[];
}

export interface Answered<T> {
  kind: 'answered';
  answer: T;
  /** Completes "it answered …", if it had to make do with less than usual. */
  caveat?: string;
  /** Left out by a provider that cannot tell, which then counts as having looked at everything. */
  looked?: Looked;
}

export type Reply<T> = Answered<T> | Silence;

export const silence = (reason: Reason, detail: string): Silence => ({
  kind: 'could-not-answer',
  reason,
  detail,
});

/** The one port that every model, agent and command stands behind. It never rejects. */
export interface Provider {
  ask<T>(question: Question<T>): Promise<Reply<T>>;
}
