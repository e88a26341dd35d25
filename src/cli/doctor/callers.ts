import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { messageOf } from '../../util/errors.js';
import { decode } from '../../manifest/decode.js';
import { isRecord } from '../../manifest/yaml.js';
import { readManifestFile } from '../../pipeline/manifest.js';

type Mapping = Record<string, unknown>;

/** A job that calls the reusable workflow, or a step that uses the action. */
export interface Caller {
  kind: 'workflow' | 'action';
  file: string;
  uses: string;
  workflow: Mapping;
  job: Mapping;
  jobId: string;
  inputs: Mapping;
  /** What the workflow, the job and the step set. */
  env: Mapping;
  statusContext: string;
}

export interface Callers {
  callers: Caller[];
  /** Files that are about Rollcall and are not YAML. */
  broken: { file: string; why: string }[];
}

const WORKFLOWS = '.github/workflows';
const REUSABLE = /\/\.github\/workflows\/review\.yml(@|$)/;
const ACTION = /^[^./][^/]*\/[^/@]*rollcall[^/@]*@/i;

export const mappingOf = (value: unknown): Mapping => (isRecord(value) ? value : {});
export const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');
export const hasPlaceholder = ({ uses }: Caller): boolean => uses.startsWith('OWNER/');

export async function findCallers(root: string): Promise<Callers> {
  const found: Callers = { callers: [], broken: [] };
  const names = await readdir(join(root, WORKFLOWS)).catch(() => []);
  for (const name of names.filter((each) => /\.ya?ml$/.test(each)).sort()) {
    const file = `${WORKFLOWS}/${name}`;
    let text = '';
    try {
      text = decode((await readManifestFile(join(root, file))) ?? Buffer.alloc(0));
      found.callers.push(...callersIn(file, mappingOf(parse(text, { logLevel: 'error' }))));
    } catch (error) {
      const why = messageOf(error).replace(/:?\n[^]*/, '');
      if (/rollcall/i.test(name + text)) found.broken.push({ file, why });
    }
  }
  return found;
}

function callersIn(file: string, workflow: Mapping): Caller[] {
  return Object.entries(mappingOf(workflow.jobs)).flatMap(([jobId, given]) => {
    const job = mappingOf(given);
    const caller = (kind: Caller['kind'], call: Mapping): Caller => {
      const inputs = mappingOf(call.with);
      const statusContext = textOf(inputs['status-context']) || 'rollcall';
      const env = { ...mappingOf(workflow.env), ...mappingOf(job.env), ...mappingOf(call.env) };
      const uses = textOf(call.uses);
      return { kind, file, uses, workflow, job, jobId, inputs, env, statusContext };
    };
    // Other projects have a review.yml too, and a copy of Rollcall may have any name.
    const uses = textOf(job.uses);
    if (REUSABLE.test(uses) && /rollcall/i.test(`${uses} ${file} ${textOf(workflow.name)}`)) {
      return [caller('workflow', job)];
    }
    const steps = Array.isArray(job.steps) ? job.steps.map(mappingOf) : [];
    return steps.filter((step) => ACTION.test(textOf(step.uses))).map((s) => caller('action', s));
  });
}
