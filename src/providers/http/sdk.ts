import type { LanguageModel } from 'ai';

// We call the AI SDK's model interface ourselves. The loop in `ai` hides failed replies, prints
// warnings, and would be the largest import of a run; only its types are used.
type Model = Extract<LanguageModel, { specificationVersion: 'v3' }>;
export type Call = Parameters<Model['doStream']>[0];
export type Generated = Awaited<ReturnType<Model['doGenerate']>>;
export type StreamPart =
  Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer T> ? T : never;

export type Message = Call['prompt'][number];
export type VendorOptions = NonNullable<Call['providerOptions']>;
export type ReplyPart = Extract<
  Extract<Message, { role: 'assistant' }>['content'][number],
  { type: 'text' | 'reasoning' | 'tool-call' }
>;
/** What a model said, in the form in which it is sent back. */
export interface Turn {
  content: ReplyPart[];
  providerOptions: VendorOptions;
}
export type ToolCall = Extract<ReplyPart, { type: 'tool-call' }>;

/** All that differs between vendors. */
export interface Vendor {
  /** Made for each request, since each has a `fetch` of its own and may need a new token. */
  model(fetch: typeof globalThis.fetch): Model | Promise<Model>;
  /**
   * When the vendor can enforce the answer's schema. Unless that is `always`, the schema also
   * stands in the shared text.
   */
  enforcesSchema: 'always' | 'without-tools' | 'never';
  /** Marks the end of what the vendor should cache. */
  breakpoint?: VendorOptions;
  /** Adds the vendor's own options to a request. `prefix` is a hash of the shared text. */
  prepare?(call: Call, prefix: string): Call;
  /** Any server may be behind it: one that lacks a feature, or drops input without a word. */
  unknownServer?: true;
  /** A normal end has no stop reason, so an unknown one is never normal. */
  namesOnlyEarlyStops?: true;
}
