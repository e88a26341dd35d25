import type { Wording } from '../claims.js';
import type { Span, Value } from './yaml.js';

export interface Step {
  step: Value;
  /** For a composite action, its `runs`. */
  job: Value;
  root: Value;
  /** A later step of the job runs a script or a local action. */
  codeFollows: boolean;
}

export interface Hazard {
  wording: Wording;
  /** The places that together make it. It is reported at the first that the change adds. */
  causes: Span[];
}

export const field = (value: Value | undefined, name: string): Value | undefined =>
  value?.fields.get(name)?.value;

export const uses = (step: Value, action: string): boolean =>
  field(step, 'uses')
    ?.text.slice(0, action.length + 1)
    .toLowerCase() === `${action}@`;

/** Aliases can repeat a job or a step; a list that many jobs share is walked only this often. */
const MOST_REPEATS = 20;

/** The steps of a workflow's jobs, or of a composite action. */
export function stepsOf(root: Value): Step[] {
  const jobs = Array.from(field(root, 'jobs')?.fields.values() ?? [], (job) => job.value);
  const runs = field(root, 'runs');
  const walked = new Map<Value[], number>();
  return jobs.concat(runs ?? []).flatMap((job) => {
    const steps = field(job, 'steps')?.items ?? [];
    const times = (walked.get(steps) ?? 0) + 1;
    walked.set(steps, times);
    if (times > MOST_REPEATS) return [];
    const lastCode = steps.findLastIndex(
      (step) => step.fields.has('run') || field(step, 'uses')?.text.startsWith('./'),
    );
    return steps.map((step, index) => ({ step, job, root, codeFollows: index < lastCode }));
  });
}
