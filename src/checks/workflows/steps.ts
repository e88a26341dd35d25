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

/** Reads each node once, however many steps refer to it. */
export function remembered<T>(read: (value: Value) => T): (value: Value) => T {
  const known = new Map<Value, T>();
  return (value) => {
    if (!known.has(value)) known.set(value, read(value));
    return known.get(value) as T;
  };
}

/** The steps of a workflow's jobs, or of a composite action. */
export function stepsOf(root: Value): Step[] {
  const jobs = Array.from(field(root, 'jobs')?.fields.values() ?? [], (job) => job.value);
  const runs = field(root, 'runs');
  return jobs.concat(runs ?? []).flatMap((job) => {
    const steps = field(job, 'steps')?.items ?? [];
    const lastCode = steps.findLastIndex(
      (step) => step.fields.has('run') || field(step, 'uses')?.text.startsWith('./'),
    );
    return steps.map((step, index) => ({ step, job, root, codeFollows: index < lastCode }));
  });
}
