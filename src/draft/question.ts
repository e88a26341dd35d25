import type { Finding } from '../domain/finding.js';
import type { Reply } from '../domain/provider.js';
import type { RunRecord } from '../domain/record.js';
import { askAbout } from '../panel/question.js';
import { withLocal, type LocalRequest } from '../run/local.js';
import { planOf } from '../run/plan.js';
import type { Shell } from './pull-now.js';

/** Opens the code that a record is about, and asks a model about one of its findings. */
export function askOnDraft(
  { provenance, rules }: RunRecord,
  { finding, question }: { finding: Finding; question: string },
  local: Shell & Pick<LocalRequest, 'manifestFile' | 'extends'>,
): Promise<Reply<string>> {
  const { repository, pullRequest, base, head, workingTree, panel } = provenance;
  const code =
    repository === null || pullRequest === null
      ? { base, head: workingTree ? null : head, env: local.env }
      : {
          ...{ base: null, head, pr: String(pullRequest) },
          env: { ...local.env, GITHUB_REPOSITORY: repository },
        };
  return withLocal({ ...local, ...code, panel: null }, async (opened) => {
    // The panel that found it knows it best, if it had a model and this manifest still has it.
    const usable =
      rules.reviewers.some(({ kind }) => kind === 'provider') &&
      opened.manifest.panelNames.includes(panel);
    const run = { ...opened, panels: usable ? [panel] : [] };
    const { reply } = await askAbout(finding, { question }, run, await planOf(run));
    return reply.kind === 'answered' ? { kind: 'answered', answer: reply.answer.answer } : reply;
  });
}
