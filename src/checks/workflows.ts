import type { ChangedFile, Tree } from '../domain/change.js';
import type { Claim } from '../domain/finding.js';
import { cached } from '../util/lazy.js';
import { lineFinder, textOf } from '../util/text.js';
import type { Span, YamlNode } from '../util/yaml.js';
import { claimAt, type Wording } from './claims.js';
import { addedFinder, splitLines } from './lines.js';
import { expressionsIn } from './workflow-expressions.js';

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
const ACTION = /(?:^|\/)action\.ya?ml$/i;

/** Older parsers end a line at these, so a step could hide in what ours takes for a comment. */
const ODD_BREAK = /\r(?![\r\n]|$)|[\u0085\u2028\u2029]/;

export const isWorkflow = (path: string) => WORKFLOW.test(path) || ACTION.test(path);

export async function workflows(file: ChangedFile, head: Tree): Promise<Claim[]> {
  if (file.added === 0) return [];
  const bytes = await head.read(file.path);
  if (!bytes) return [unchecked(file.path, 'It is not a regular file.')];

  const { BadYaml, parseYaml } = await import('../util/yaml.js');
  const text = textOf(bytes);
  const lineAt = lineFinder(text);
  const root = ODD_BREAK.test(text)
    ? new BadYaml('this is an unusual line break.', text.search(ODD_BREAK))
    : parseYaml(text, { mostTokens: 100_000, github: true });
  if (root instanceof BadYaml) {
    // Other tools have an action.yml too, often as a template.
    if (!WORKFLOW.test(file.path) && !/runs|\\/.test(text)) return [];
    return [unchecked(file.path, `On line ${lineAt(root.offset)}, ${root.message}`)];
  }

  const lines = splitLines(text);
  const firstAdded = addedFinder(file);
  const steps = stepsOf(root);
  const claims = new Map<string, Claim>();
  for (const hazard of injections(steps).concat(untrustedCheckouts(root, steps))) {
    const line = hazard.causes
      .map(({ start, end }) => firstAdded(lineAt(start), lineAt(end - 1)))
      .find((added) => added !== null);
    if (line === undefined) continue;
    const claim = claimAt(file.path, hazard.wording, line, lines.slice(line - 1, line));
    const key = `${line} ${claim.severity} ${hazard.wording.category}`;
    if (!claims.has(key)) claims.set(key, claim);
  }
  return [...claims.values()];
}

const unchecked = (path: string, cause: string): Claim =>
  claimAt(path, {
    severity: 'red',
    category: 'workflow',
    title: 'This workflow could not be checked',
    body: `${cause} GitHub will either refuse the file or run steps that were not checked.`,
  });

interface Step {
  step: YamlNode;
  /** For a composite action, its `runs`. */
  job: YamlNode;
  root: YamlNode;
  /** A later step of the job runs a script or a local action. */
  codeFollows: boolean;
}

interface Hazard {
  wording: Wording;
  /** The places that together make it. It is reported at the first that the change adds. */
  causes: Span[];
}

const field = (value: YamlNode | undefined, name: string): YamlNode | undefined =>
  value?.fields.get(name)?.value;

const uses = (step: YamlNode, action: string): boolean =>
  field(step, 'uses')?.text.slice(0, 100).toLowerCase().startsWith(`${action}@`) ?? false;

/** Reads each node once, however many steps refer to it. */
function remembered<T>(read: (value: YamlNode) => T): (value: YamlNode) => T {
  const known = new Map<YamlNode, { result: T }>();
  return (value) => cached(known, value, () => ({ result: read(value) })).result;
}

/** The steps of a workflow's jobs, or of a composite action. */
function stepsOf(root: YamlNode): Step[] {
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

const COMMIT = ['message', 'author.name', 'author.email', 'committer.name', 'committer.email'];
const under = (parent: string, names: string[]) => names.map((name) => `${parent}.${name}`);
const HEAD = ['ref', 'label', 'repo.default_branch', 'repo.description', 'repo.homepage'];

/** Free text that someone without write access can choose. */
const OUTSIDERS_TEXT = [
  'github.head_ref',
  ...under('github.event', [
    ...['issue', 'pull_request', 'discussion'].flatMap((it) => under(it, ['title', 'body'])),
    ...['comment.body', 'review.body', 'review_comment.body', 'pages.*.page_name'],
    ...under('changes', ['title.from', 'body.from']),
    ...under('pull_request.head', HEAD),
    ...['head_commit', 'commits.*', 'workflow_run.head_commit'].flatMap((it) => under(it, COMMIT)),
    ...under('workflow_run', ['head_branch', 'display_title', 'head_repository.description']),
    'workflow_run.pull_requests.*.head.ref',
  ]),
];
/** With the objects that hold such text, which `toJSON` writes out. */
const UNTRUSTED = new Set(
  OUTSIDERS_TEXT.flatMap((path) =>
    path.split('.').map((_, index, names) => names.slice(0, index + 1).join('.')),
  ),
);

/** Expressions that paste an outsider's text into a script, directly or by way of `env`. */
function injections(steps: readonly Step[]): Hazard[] {
  const untrustedIn = remembered((value) =>
    expressionsIn(value).find(({ yields }) => yields.some((context) => UNTRUSTED.has(context))),
  );

  return steps.flatMap(({ step, job, root }) => {
    const isScript = uses(step, 'actions/github-script');
    const script = isScript ? field(field(step, 'with'), 'script') : field(step, 'run');
    if (!script) return [];

    const variable = (context: string) =>
      [step, job, root]
        .map((scope) => field(field(scope, 'env'), context.slice('env.'.length)))
        .find((value) => value !== undefined);

    return expressionsIn(script).flatMap((expression): Hazard[] => {
      for (const context of expression.yields) {
        const value = context.startsWith('env.') ? variable(context) : undefined;
        const origin = value ? untrustedIn(value) : UNTRUSTED.has(context) && expression;
        if (!origin) continue;
        const causes = [expression, origin, script.alias ?? expression];
        return [{ wording: injectionWording(context, isScript), causes }];
      }
      return [];
    });
  });
}

const injectionWording = (context: string, isScript: boolean): Wording => ({
  severity: 'red',
  category: 'script injection',
  title: `${context} is pasted into a script`,
  body:
    'Someone without write access can choose this text, and the runner puts it into the script ' +
    "before running it, so they can run their own commands with the job's token and secrets. " +
    `Set a variable to it under env, and read that as ${isScript ? 'process.env.NAME' : '"$NAME"'}.`,
});

/** Events that run with the repository's secrets on behalf of a fork. */
const PRIVILEGED = ['pull_request_target', 'workflow_run'];

const FORK_CODE =
  /^github\.(?:head_ref|event\.(?:pull_request\.(?:head\.(?:sha|ref|repo\.full_name)|merge_commit_sha)|workflow_run\.(?:head_sha|head_commit\.id|head_repository\.full_name|pull_requests\.\*\.head\.sha)))$/;
const PULL_REF = /\bpull\/[^/\n]{1,100}\/(?:head|merge)\b/;
const CHECKOUT_COMMAND =
  /\bgh pr checkout\b|\bgit (?:checkout|switch|reset --hard) [^\n]{0,60}(?:pull_request\.head\.sha|workflow_run\.head_sha)/;

const NO_FORKS =
  /(?:head\.repo|head_repository)\.(?:full_name ?==|fork ?(?:== ?false|!= ?true))|== ?github\.event\.[\w.]{1,30}(?:repo|repository)\.full_name|! ?github\.event\.[\w.]{1,40}\.fork\b|workflow_run\.event ?== ?'(?:push|release|schedule|workflow_dispatch)'/;
const VETTED = /label|author_association|user\.login|actor|needs\./;

/** Steps that put a fork's code where a privileged job may run it. */
function untrustedCheckouts(root: YamlNode, steps: readonly Step[]): Hazard[] {
  const trigger = PRIVILEGED.map((event) => triggerOf(root, event)).find(Boolean);
  if (!trigger) return [];
  const guardOf = remembered(({ text }) => {
    // With an alternative in the condition, a fork may get in by the other way.
    if (NO_FORKS.test(text)) return text.includes('||') ? 'vetted' : 'no-forks';
    return VETTED.test(text) ? 'vetted' : null;
  });

  return steps.flatMap(({ step, job, codeFollows }) => {
    const inputs = uses(step, 'actions/checkout') ? field(step, 'with') : undefined;
    const command = commandIn(field(step, 'run'));
    const place =
      forkCodeIn(field(inputs, 'ref')) ?? forkCodeIn(field(inputs, 'repository')) ?? command;
    const guards = [job, step].flatMap((scope) => field(scope, 'if') ?? []).map(guardOf);
    if (!place || guards.includes('no-forks')) return [];

    const isVetted = guards.includes('vetted') || job.fields.has('environment') || trigger.filtered;
    const isRun = codeFollows || command !== null;
    const wording = checkoutWording(trigger.event, isRun && !isVetted);
    return { wording, causes: [place, trigger.place] };
  });
}

function triggerOf(root: YamlNode, event: string) {
  const on = field(root, 'on');
  const entry = on?.fields.get(event);
  const place = entry?.key ?? [on].concat(on?.items).find((item) => item?.text === event);
  // Deployments follow runs on the default branch; a fork gets in only by taking that name.
  const filtered = event === 'workflow_run' && field(entry?.value, 'branches') !== undefined;
  return place && { event, place, filtered };
}

function forkCodeIn(input: YamlNode | undefined): Span | null {
  if (!input) return null;
  const named = expressionsIn(input).find(({ yields }) => yields.some((c) => FORK_CODE.test(c)));
  return named ?? (PULL_REF.test(input.text) ? input : null);
}

function commandIn(run: YamlNode | undefined): Span | null {
  if (!run || !CHECKOUT_COMMAND.test(run.text)) return null;
  const match = CHECKOUT_COMMAND.exec(run.source);
  return match ? { start: run.start + match.index, end: run.start + match.index + 1 } : run;
}

const checkoutWording = (event: string, isOpen: boolean): Wording => ({
  severity: isOpen ? 'red' : 'amber',
  category: 'untrusted checkout',
  title: `A fork's code is checked out under ${event}`,
  body:
    `A ${event} job has the repository's secrets and may have a token that can write. Any step ` +
    "that installs, builds or tests this checkout hands both to the fork's author. Run that " +
    'code under pull_request instead, or limit the job to branches of this repository.',
});
