import { reviewFormat, rulingsFormat } from '../../domain/answer.js';
import type { ProviderContext } from '../../providers/context.js';
import { treesStartingIn } from '../../providers/process/command.js';
import { createProvider } from '../../providers/provider.js';
import { REASON_WORDS } from '../../report/seat-text.js';
import { sentence } from '../../report/words.js';
import type { Seated } from './manifest.js';
import { ok, problem, type Result } from './result.js';

const TASKS = {
  review: { format: reviewFormat, fields: {} },
  rule: { format: rulingsFormat, fields: { candidates: [] } },
};

/** Asks one real question, about an empty change: no code of the repository is sent. */
export async function probe(
  { spec, task }: Seated,
  root: string,
  context: ProviderContext,
): Promise<Result> {
  const reply = await createProvider(spec, context).ask<unknown>({
    ...TASKS[task],
    task,
    seat: 'doctor#1',
    rules: 'This is a test of the connection. There is no change to read.',
    brief: '',
    diff: Buffer.alloc(0),
    instruction: 'Use no tool. Give an answer in which every list is empty.',
    files: [],
    trees: spec.type === 'command' ? treesStartingIn(root) : null,
    onReplyBegun: () => undefined,
    onUsage: () => true,
  });
  const who = `The provider "${spec.name}"${'model' in spec && spec.model ? ` (${spec.model})` : ''}`;
  if (reply.kind === 'answered') return ok(`${who} answered.`);
  return problem(
    `${who} could not answer (${reply.reason}): ${sentence(reply.detail)}`,
    REASON_WORDS[reply.reason].remedy,
  );
}
