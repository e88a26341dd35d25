import { readFileSync } from 'node:fs';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';
import { parse } from 'yaml';

export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
export const workflow = parse(read('.github/workflows/review.yml'));
export const call = workflow.on.workflow_call;

const STATUS = /\b(always|cancelled|success|failure)\(\)/;

function evaluate(expression, contexts, status = {}) {
  const functions = Object.entries(status).map(([name, value]) => ({
    ...{ name, minArgs: 0, maxArgs: 0 },
    call: () => new data.BooleanData(value),
  }));
  const { tokens } = new Lexer(expression).lex();
  const tree = new Parser(tokens, Object.keys(contexts), functions).parse();
  const values = JSON.parse(JSON.stringify(contexts), data.reviver);
  return new Evaluator(tree, values, new Map(functions.map((f) => [f.name, f]))).evaluate();
}

export const fill = (text, contexts) =>
  String(text).replace(/\$\{\{(.*?)\}\}/gs, (_, inner) => evaluate(inner, contexts).coerceString());

const fillAll = (mapping, contexts) =>
  Object.fromEntries(Object.entries(mapping ?? {}).map(([k, text]) => [k, fill(text, contexts)]));

const EMPTY = { string: '', number: 0, boolean: false };
const DEFAULTS = Object.fromEntries(
  Object.entries(call.inputs).map(([name, input]) => [name, input.default ?? EMPTY[input.type]]),
);

/**
 * Works one run out by GitHub's rules for `needs`, `if` and outputs. `plays` says how each job goes
 * if it starts: `outputs` of the action, and `result`. A job that is `lost` gives no outputs, like
 * one that was rejected or replaced while it waited. From the job `cancelAt` on, the run is cancelled.
 */
export function simulate({ event, inputs: given, plays = {}, runId = 1, attempt = 1, cancelAt }) {
  const inputs = { ...DEFAULTS, ...given };
  const github = {
    ...{ event_name: event.name, event: event.payload, repository: 'o/r' },
    ...{ run_id: String(runId), run_attempt: String(attempt) },
  };
  const shards = Array.from({ length: inputs.shards }, (_, at) => at + 1);
  const lanes = ['review', ...(inputs.shards > 1 ? shards : [])];
  if (inputs['approval-environment']) lanes.push('post');
  const plan = { shards: JSON.stringify(shards), lanes: JSON.stringify(lanes), prefix: 'p' };

  const jobs = {};
  const groups = [];
  const ancestors = (id) =>
    [workflow.jobs[id].needs ?? []].flat().flatMap((n) => [n, ...ancestors(n)]);
  let cancelled = false;
  for (const [id, job] of Object.entries(workflow.jobs)) {
    const needs = Object.fromEntries([job.needs ?? []].flat().map((name) => [name, jobs[name]]));
    const success = !cancelled && ancestors(id).every((name) => jobs[name].result === 'success');
    const condition = STATUS.test(job.if) ? job.if : `success() && (${job.if})`;
    const contexts = { github, inputs, needs };
    if (!truthy(evaluate(condition, contexts, { always: true, cancelled, success }))) {
      jobs[id] = { result: 'skipped', outputs: {} };
      continue;
    }

    const legs = {
      supersede: lanes.map((lane) => ({ lane })),
      shard: shards.map((shard) => ({ shard })),
    };
    for (const matrix of job.concurrency ? (legs[id] ?? [{}]) : []) {
      const { group, 'cancel-in-progress': cancels } = fillAll(job.concurrency, {
        ...contexts,
        matrix,
      });
      groups.push({ job: id, group, cancels: cancels === 'true' });
    }
    cancelled ||= id === cancelAt;
    const { result = id === cancelAt ? 'cancelled' : 'success', ...play } = plays[id] ?? {};
    const env = fillAll(job.env, { ...contexts, matrix: {} });
    const steps = {
      plan: { outputs: plan },
      rollcall: { outcome: result, outputs: play.outputs ?? {} },
      keep: play.unkept
        ? { outcome: 'failure' }
        : { outcome: 'success', outputs: { 'artifact-id': '9' } },
    };
    const outputs = play.lost ? {} : fillAll(job.outputs, { ...contexts, steps, env });
    jobs[id] = { result, outputs, env };
  }

  const values = Object.entries(call.outputs).map(([name, { value }]) => [name, value]);
  return {
    ran: Object.keys(jobs).filter((id) => jobs[id].result !== 'skipped'),
    outputs: fillAll(Object.fromEntries(values), { jobs }),
    groups,
    jobs,
  };
}

export const [OLD, HEAD, NEW] = ['a', 'b', 'c'].map((digit) => digit.repeat(40));

export const pullEvent = (action, fields = {}, name = 'pull_request') => ({
  name,
  payload: {
    action,
    sender: { login: 'writer' },
    pull_request: { number: 7, head: { sha: HEAD, repo: { full_name: 'o/r' } } },
    ...fields,
  },
});

export const commentEvent = (body, { type = 'User', action = 'created', onPull = true } = {}) => ({
  name: 'issue_comment',
  payload: {
    action,
    issue: { number: 7, ...(onPull && { pull_request: { url: 'x' } }) },
    comment: { id: 1, body, user: { login: 'someone', type } },
  },
});

export const handsOver = (work, more) => ({
  outputs: { verdict: 'skipped', work, pr: '7', head: HEAD, ...more },
});
export const says = (verdict, more) => ({ outputs: { verdict }, ...more });
