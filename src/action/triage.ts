import type { Panel } from '../domain/manifest.js';
import type { PullSubject } from '../pipeline/pull-request.js';
import { AGENT_PACKAGES } from '../providers/process/agent-cli.js';
import type { Outputs } from './runner.js';

/** What the first job of a workflow tells the jobs that do the work. */
export function handOver(
  work: 'review' | 'dismiss' | 'ask',
  { pull, range }: PullSubject,
  panel: Panel,
): Outputs {
  const specs = panel.reviewers.flatMap((reviewer) =>
    reviewer.kind === 'provider' && reviewer.leftOut === null
      ? [reviewer.provider, reviewer.fallback]
      : [],
  );
  const types = new Set<unknown>([...specs, panel.validator].map((spec) => spec?.type));
  const needed = Object.entries(AGENT_PACKAGES).filter(([type]) => types.has(type));
  return {
    verdict: 'skipped',
    work,
    pr: String(pull.number),
    head: range.head,
    panel: panel.name,
    agents: work === 'dismiss' ? '' : needed.map(([, name]) => name).join(' '),
  };
}
