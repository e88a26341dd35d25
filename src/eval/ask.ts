import type { Format, Reply } from '../domain/provider.js';

/** A question about no repository. */
export interface Request<T> {
  task: string;
  seat: string;
  prompt: string;
  /** What the question is about. A command gets these as fields of its request. */
  fields: Record<string, unknown>;
  format: Format<T>;
}

/** A provider, with a count of what it has cost. */
export interface Asker {
  name: string;
  model: string | null;
  /** Changes when the provider would answer differently. */
  key: string;
  ask<T>(request: Request<T>): Promise<Reply<T>>;
  costUsd(): number | null;
}

export type Answer<T> = { kind: 'given'; value: T } | { kind: 'missing'; why: string };

/** Small enough for the answer to fit any model's output, and for one failure to cost little. */
const BATCH = 8;

/**
 * Asks about items in batches, and accounts for each: an item that is skipped or answered twice
 * has no answer, and an invented id is ignored.
 */
export async function askAboutEach<Item extends { id: string }, Given extends { id: string }>(
  items: readonly Item[],
  ask: (batch: Item[]) => Promise<Reply<Given[]>>,
): Promise<Map<string, Answer<Given>>> {
  const batches = Array.from({ length: Math.ceil(items.length / BATCH) }, (_, index) =>
    items.slice(index * BATCH, (index + 1) * BATCH),
  );
  const answered = await Promise.all(
    batches.map(async (batch) => {
      const reply = await ask(batch);
      return batch.map(({ id }) => [id, answerFor(id, reply)] as const);
    }),
  );
  return new Map(answered.flat());
}

function answerFor<T extends { id: string }>(id: string, reply: Reply<T[]>): Answer<T> {
  if (reply.kind !== 'answered') {
    return { kind: 'missing', why: `could not answer (${reply.reason}): ${reply.detail}` };
  }
  const [value, again] = reply.answer.filter((given) => given.id === id);
  if (!value) return { kind: 'missing', why: 'skipped it' };
  return again ? { kind: 'missing', why: 'answered twice' } : { kind: 'given', value };
}

export const mapReply = <A, B>(reply: Reply<A>, pick: (answer: A) => B): Reply<B> =>
  reply.kind === 'answered' ? { kind: 'answered', answer: pick(reply.answer) } : reply;
