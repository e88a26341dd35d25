import type { LanguageModel } from 'ai';

// We call the AI SDK's model interface ourselves. The loop in `ai` hides failed replies, prints
// warnings, and would be the largest import of a run; only its types are used.
export type Model = Extract<LanguageModel, { specificationVersion: 'v3' }>;
export type Call = Parameters<Model['doStream']>[0];
export type Generated = Awaited<ReturnType<Model['doGenerate']>>;
export type StreamPart =
  Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer T> ? T : never;

export type Message = Call['prompt'][number];
export type VendorOptions = NonNullable<Call['providerOptions']>;
export type Said = Extract<
  Extract<Message, { role: 'assistant' }>['content'][number],
  { type: 'text' | 'reasoning' | 'tool-call' }
>;
export type ToolCall = Extract<Said, { type: 'tool-call' }>;
