import type { Wording } from '../claims.js';
import { expressionsIn } from './expressions.js';
import { field, remembered, uses, type Hazard, type Step } from './steps.js';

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
export function injections(steps: readonly Step[]): Hazard[] {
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
        return [{ wording: wordingOf(context, isScript), causes }];
      }
      return [];
    });
  });
}

const wordingOf = (context: string, isScript: boolean): Wording => ({
  severity: 'red',
  category: 'script injection',
  title: `${context} is pasted into a script`,
  body:
    'Someone without write access can choose this text, and the runner puts it into the script ' +
    "before running it, so they can run their own commands with the job's token and secrets. " +
    `Set a variable to it under env, and read that as ${isScript ? 'process.env.NAME' : '"$NAME"'}.`,
});
