import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { isRecord } from '../../util/json.js';
import { textOf as decode } from '../../util/text.js';
import { readManifestFile } from '../../run/manifest.js';
import { groupBy } from '../../report/groups.js';
import { messageOf } from '../../util/errors.js';
import { advice, orElse, problem, type Result } from './result.js';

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

const PULL_TYPES = ['opened', 'reopened', 'synchronize', 'ready_for_review', 'labeled', 'edited'];
/** What GitHub takes when `types` is left out. */
const USUAL_PULL_TYPES = ['opened', 'reopened', 'synchronize'];
const PERMISSIONS = { contents: 'read', 'pull-requests': 'write', statuses: 'write' };

export function checkWorkflows({ callers, broken }: Callers): Result[] {
  const unreadable = broken.map(({ file, why }) =>
    problem(`${file} cannot be read: ${why}`, 'Correct its YAML.'),
  );
  if (callers.length + broken.length === 0) {
    return [problem('No workflow in .github/workflows calls Rollcall.', 'Run `rollcall init`.')];
  }
  // The events of one status may be spread over several workflows.
  const groups = groupBy(callers, ({ statusContext }) => statusContext.toLowerCase());
  return [
    ...unreadable,
    ...[...groups.values()].flatMap((group) => {
      const files = [...new Set(group.map(({ file }) => file))].join(' with ');
      const faults = [...missingTriggers(group, files), ...group.flatMap(faultsOf)];
      const sound = `${files} has the triggers and permissions that Rollcall needs.`;
      return [...orElse(faults, sound), ...unusedTriggers(group, files)];
    }),
  ];
}

const listOf = (value: unknown): string[] => [value].flat().map(textOf);

/** `on` may be a name, a list of names or a mapping. */
function eventsOf({ workflow: { on } }: Caller) {
  const entries =
    typeof on === 'string' || Array.isArray(on)
      ? listOf(on).map((name) => [name, null] as const)
      : Object.entries(mappingOf(on));
  return entries.map(([name, settings]) => ({ name, settings: mappingOf(settings) }));
}

const isPullEvent = ({ name }: { name: string }) => /^pull_request(_target)?$/.test(name);

function missingTriggers(callers: readonly Caller[], files: string): Result[] {
  const events = callers.flatMap(eventsOf);
  const pulls = events.filter(isPullEvent);
  const types = pulls.flatMap(({ settings }) => listOf(settings.types ?? USUAL_PULL_TYPES));
  const lacking = PULL_TYPES.filter((type) => !types.includes(type));
  const hearsComments = events.some(
    ({ name, settings }) =>
      name === 'issue_comment' && listOf(settings.types ?? 'created').includes('created'),
  );
  const which = pulls.length > 0 ? ` of type ${lacking.join(', ')}` : '';
  return [
    lacking.length > 0 &&
      problem(
        `${files} does not run on pull_request events${which}, so a status can be missing or stale.`,
        `Under "on", write pull_request: { types: [${PULL_TYPES.join(', ')}] }.`,
      ),
    !hearsComments &&
      problem(
        `${files} does not run on new comments, so /review does nothing and no fork can be reviewed.`,
        'Under "on", write issue_comment: { types: [created] }.',
      ),
    !events.some(({ name }) => name === 'merge_group') &&
      problem(
        `${files} does not run on merge_group, so a merge queue would wait for the status for ever.`,
        'Under "on", add merge_group. Without a queue it does nothing.',
      ),
  ].filter((result) => result !== false);
}

export const runsOn = (caller: Caller, event: string): boolean =>
  eventsOf(caller).some(({ name }) => name === event);

function unusedTriggers(callers: readonly Caller[], files: string): Result[] {
  const lacks = (event: string) => !callers.some((caller) => runsOn(caller, event));
  return [
    lacks('pull_request_review_comment') &&
      advice(
        `${files} does not run on replies, so one under a finding waits for the next review.`,
        'Under "on", write pull_request_review_comment: { types: [created] }.',
      ),
    lacks('workflow_run') &&
      advice(
        'No workflow_run caller follows it, so forks and Dependabot need a /review for each head.',
        'Run `rollcall init`, which writes one beside a caller of the reusable workflow.',
      ),
  ].filter((result) => result !== false);
}

function faultsOf(caller: Caller): Result[] {
  const { kind, file, workflow, job, jobId, inputs, statusContext } = caller;
  const events = eventsOf(caller);
  const filtered = events.some(
    (event) => isPullEvent(event) && (event.settings.paths ?? event.settings['paths-ignore']),
  );
  const lacking = lackingPermissions(job.permissions ?? workflow.permissions);
  // On a job that uses the action, the job's own `if` can keep stray events out of the group.
  const grouped = workflow.concurrency ?? (kind === 'workflow' ? job.concurrency : null);
  const jobName = textOf(job.name) || jobId;
  return [
    hasPlaceholder(caller) &&
      problem(
        `${file} still has the placeholder OWNER in "uses".`,
        'Replace it with the account that hosts Rollcall on GitHub.',
      ),
    lacking.length > 0 &&
      problem(
        `${file} does not grant ${lacking.join(', ')}.`,
        `Add that to "permissions" of the ${job.permissions === undefined ? 'workflow' : `job "${jobId}"`}.`,
      ),
    filtered &&
      problem(
        `${file} filters pull requests by path, so the others never get the status.`,
        'Remove the filter, and list those paths under "ignore" in the manifest.',
      ),
    runsOn(caller, 'workflow_dispatch') &&
      inputs.pr === undefined &&
      problem(
        `${file} can be dispatched, but passes no pull request on.`,
        'Give workflow_dispatch an input "pr", and add pr: ${{ inputs.pr }} under "with".',
      ),
    Boolean(grouped) &&
      problem(
        `${file} sets "concurrency", so a comment or a label can cancel or displace a review.`,
        'Remove it. Rollcall copes with runs that overlap.',
      ),
    kind === 'action' &&
      jobName.toLowerCase() === statusContext.toLowerCase() &&
      problem(
        `The job "${jobName}" in ${file} has the name of the status, so GitHub would require both.`,
        'Rename the job.',
      ),
  ].filter((result) => result !== false);
}

function lackingPermissions(given: unknown): string[] {
  if (given === 'write-all') return [];
  const granted = given === 'read-all' ? { contents: 'read' } : mappingOf(given);
  return Object.entries(PERMISSIONS)
    .filter(([scope, level]) => ![level, 'write'].includes(textOf(granted[scope])))
    .map(([scope, level]) => `${scope}: ${level}`);
}
