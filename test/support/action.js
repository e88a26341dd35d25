import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { built, ROOT } from './launch.js';
import { launchStep } from './warm.js';

const action = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
let lastRunId = 1000;

/**
 * Runs the built action as a runner would, post step included. Options: `github` (the stand-in),
 * `event` (from one of its pull requests), `inputs`, `env`, `secrets` (variables that only an event
 * with secrets gets), `workspace` (an empty one by default),
 * `runId` (rising by default), `runAttempt`, `alwaysPost`, `skipPauses` (by default, once a fault
 * has been injected). Its files go when the stand-in stops.
 *
 * Gives `{ code, signal, log, outputs, summary, record, state, temp, workspace, runId, runUrl,
 * post }`. `code` is the main step's, and `post` has the post step's `code` and `log`; `log` and
 * `summary` cover both steps.
 */
export function runAction(options) {
  return startAction(options).finish();
}

/**
 * Starts the main step and returns what `launch` does (`kill(signal)`, `waitFor(text)`, `done`).
 * `finish()` waits for its end, runs the post step, and gives what `runAction` gives.
 */
export function startAction({ github, event, inputs = {}, env = {}, ...options }) {
  const { workspace = github.repo.emptyWorkspace(), runAttempt = 1 } = options;
  const { runId = ++lastRunId, skipPauses = github.injections.faulty } = options;
  const folder = mkdtempSync(join(github.folder, 'run-'));
  const temp = join(folder, 'temp');
  const eventPath = join(folder, 'event.json');
  mkdirSync(temp);
  writeFileSync(eventPath, JSON.stringify(event.payload));

  const context = { 'github.token': event.token ?? github.token, 'github.workspace': workspace };
  const jobEnv = {
    ...github.env,
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION_REPOSITORY: 'acme/rollcall',
    GITHUB_ACTION_REF: 'v1',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: eventPath,
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_ACTOR: event.actor,
    GITHUB_TRIGGERING_ACTOR: event.actor,
    GITHUB_RUN_ID: String(runId),
    GITHUB_RUN_ATTEMPT: String(runAttempt),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    ...(event.secrets && options.secrets),
    ...(skipPauses && { SKIPPED_TIME: github.skippedFile }),
    ...inputVariables(action.inputs, inputs, context),
  };

  function startStep(name, state = {}) {
    const files = {};
    for (const kind of ['OUTPUT', 'STATE', 'STEP_SUMMARY']) {
      files[`GITHUB_${kind}`] = join(folder, `${name}-${kind}`);
      writeFileSync(files[`GITHUB_${kind}`], '');
    }
    const saved = Object.entries(state).map(([key, value]) => [`STATE_${key}`, value]);
    const stepEnv = { ...jobEnv, ...files, ...Object.fromEntries(saved), ...env };
    return launchStep(built(action.runs[name]), { cwd: workspace, env: stepEnv });
  }

  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const main = startStep('main');
  const run = { temp, workspace, runId, runUrl: `${github.repo.url}/actions/runs/${runId}` };

  async function finish() {
    const ended = await main.done;
    const outputs = parseCommandFile(read('main-OUTPUT'));
    const state = parseCommandFile(read('main-STATE'));
    // With nothing owed the post step returns at once, as triggers.test.js shows.
    const posts = state.pending || state.spent || options.alwaysPost;
    const post = posts ? await startStep('post', state).done : { code: 0, log: '' };
    const saved = outputs.record && existsSync(outputs.record);
    return {
      ...run,
      ...ended,
      log: ended.log + post.log,
      summary: read('main-STEP_SUMMARY') + (posts ? read('post-STEP_SUMMARY') : ''),
      record: saved ? JSON.parse(readFileSync(outputs.record, 'utf8')) : null,
      outputs,
      state,
      post,
    };
  }
  return { ...main, ...run, finish };
}

function inputVariables(declared, given, context) {
  const unknown = Object.keys(given).find((name) => !(name in declared));
  if (unknown) throw new Error(`action.yml has no input "${unknown}".`);
  const evaluate = (text) =>
    String(text).replace(/\$\{\{(.*?)\}\}/g, (whole, expression) => {
      const value = context[expression.trim()];
      if (value === undefined) throw new Error(`The test runner cannot evaluate ${whole}.`);
      return value;
    });
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(given[name] ?? evaluate(input.default ?? '')),
    ]),
  );
}

/** Both forms that a runner takes: `name=value` and `name<<DELIMITER`. */
function parseCommandFile(text) {
  const entries = text.matchAll(/^([^=\n]+?)(?:=(.*)$|<<(.+)\r?\n([^]*?)\r?\n\3$)/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}
