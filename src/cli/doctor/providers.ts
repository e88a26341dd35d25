import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';
import { reviewFormat, rulingsFormat } from '../../domain/answer.js';
import type { AgentSpec, HttpSpec, ProviderSpec } from '../../domain/manifest.js';
import { VENDORS as DEFAULT_VENDORS } from '../../manifest/providers.js';
import { Failed } from '../../providers/http/failure.js';
import { readSetup } from '../../providers/http/setup.js';
import { VENDORS } from '../../providers/http/vendors.js';
import { AGENT_PACKAGES } from '../../providers/process/agent-cli.js';
import { AGENTS } from '../../providers/process/agent.js';
import { treesStartingIn } from '../../providers/process/command.js';
import { createProvider, type ProviderContext } from '../../providers/provider.js';
import { REASON_WORDS } from '../../report/seat-text.js';
import { sentence } from '../../report/words.js';
import type { Env } from '../../util/env.js';
import type { Seated } from './manifest.js';
import { ok, problem, unchecked, type Result } from './result.js';
import { mappingOf, type Caller } from './workflow.js';

const VENDOR_KEYS: string[] = DEFAULT_VENDORS.map(({ key }) => key);
/** The reusable workflow takes every other variable in PROVIDER_ENV. */
const OWN_SECRETS = [...VENDOR_KEYS, 'CLAUDE_CODE_OAUTH_TOKEN', 'COPILOT_GITHUB_TOKEN'];
const SET_IT = 'Set it in this shell for local reviews, and as a secret of the repository.';

export async function checkProvider(
  seated: Seated,
  root: string,
  options: { probe?: boolean },
  context: ProviderContext,
): Promise<{ lacking: Result[]; state: Result[] }> {
  const { name, type } = seated.spec;
  const lacking = await missingKeys(seated, context);
  const missing = missingPrograms(seated.spec, root, context.env);
  if (missing.length > 0) return { lacking, state: missing };
  const state =
    lacking.length > 0
      ? unchecked(`The provider "${name}" needs its key first.`, null)
      : options.probe
        ? await probe(seated, root, context)
        : ok(`The provider "${name}" (${type}) is set up. To ask it a question, add --probe.`);
  return { lacking, state: [state] };
}

/** What a provider lacks in this environment. It sends nothing. */
async function missingKeys(seated: Seated, context: ProviderContext): Promise<Result[]> {
  const { spec } = seated;
  if ('headersEnv' in spec) return missingSettings(spec, context);
  const remedy =
    spec.type === 'none'
      ? `${SET_IT} To do without models, write "default-panel: offline" in the manifest.`
      : SET_IT;
  return needsOf(seated)
    .filter((names) => !names.some((name) => context.env[name]?.trim()))
    .map((names) =>
      problem(`The provider "${spec.name}" needs ${names.join(' or ')}, which is not set.`, remedy),
    );
}

async function missingSettings(spec: HttpSpec, context: ProviderContext): Promise<Result[]> {
  try {
    await VENDORS[spec.type](readSetup(spec, context));
    return [];
  } catch (error) {
    if (!(error instanceof Failed)) throw error;
    const remedy = error.reason === 'no-credentials' ? SET_IT : 'Correct it.';
    return [problem(`The provider "${spec.name}" cannot be used: ${error.message}.`, remedy)];
  }
}

/** Secrets that a provider needs and that a caller does not hand on. */
export function unpassedSecrets(
  seated: Seated,
  { kind, file, job, workflow, env }: Caller,
): Result[] {
  if (kind === 'action') {
    // An earlier step may set it, as a cloud's sign-in does, so this is no certain fault.
    return needsOf(seated)
      .filter((names) => !names.some((name) => name in env || name === 'PROVIDER_ENV'))
      .map(([name = '']) =>
        unchecked(
          `${file} does not set ${name}, which the provider "${seated.spec.name}" needs.`,
          `Unless an earlier step sets it, add ${name}: \${{ secrets.${name} }} under the step's "env".`,
        ),
      );
  }
  if (job.secrets === 'inherit') return [];
  const passed = new Set(Object.keys(mappingOf(job.secrets)).map((name) => name.toUpperCase()));
  // A job that may ask for an OIDC token can sign in with the ids in PROVIDER_ENV.
  const keyless = mappingOf(job.permissions ?? workflow.permissions)['id-token'] === 'write';
  if (keyless && passed.has('PROVIDER_ENV') && !('env' in seated.spec)) return [];
  return needsOf(seated)
    .map((names) => names.map((name) => (OWN_SECRETS.includes(name) ? name : 'PROVIDER_ENV')))
    .filter((secrets) => !secrets.some((secret) => passed.has(secret)))
    .map((secrets) => {
      const secret = secrets.find((name) => name !== 'PROVIDER_ENV') ?? 'PROVIDER_ENV';
      return problem(
        `${file} does not pass ${secret}, which the provider "${seated.spec.name}" needs.`,
        `Under "secrets", add ${secret}: \${{ secrets.${secret} }}.`,
      );
    });
}

/** The variables that a provider reads: one from each list is enough. */
function needsOf({ spec, anyVendor }: Seated): string[][] {
  const each = (names: string[]) => names.map((name) => [name]);
  if (spec.type === 'none') return [VENDOR_KEYS];
  if (spec.type === 'command') return each(spec.env);
  const others = each('env' in spec ? spec.env : Object.values(spec.headersEnv));
  if (spec.apiKeyEnv !== null) return [[spec.apiKeyEnv], ...others];
  if (anyVendor) return [VENDOR_KEYS, ...others];
  return [...('env' in spec ? agentKeys(spec) : httpKeys(spec)), ...others];
}

function agentKeys(spec: AgentSpec): string[][] {
  const { variables, required } = AGENTS[spec.type].keys(spec, spec.baseUrl);
  return required ? [variables] : [];
}

function httpKeys({ type }: HttpSpec): string[][] {
  if (type === 'openai-compatible') return [];
  // A cloud has many ways to sign in, and none has a secret of its own.
  return [[DEFAULT_VENDORS.find((vendor) => vendor.type === type)?.key ?? 'PROVIDER_ENV']];
}

const SCRIPT = /^[\w./-]+\.(?:[cm]?[jt]s|py|rb|sh)$/;

/** What an agent or a command would fail to start. Nothing is run. */
function missingPrograms(spec: ProviderSpec, root: string, env: Env): Result[] {
  if (!('env' in spec)) return [];
  const missing = (what: string, remedy: string) => [
    problem(`The provider "${spec.name}" runs ${what}.`, remedy),
  ];
  if (spec.type !== 'command') {
    const { program } = AGENTS[spec.type];
    if (canRun(program, root, env)) return [];
    return missing(
      `\`${program}\`, which is not on PATH`,
      `For local reviews: npm install -g ${AGENT_PACKAGES[spec.type]}. The reusable workflow installs its own.`,
    );
  }

  const [program = '', script = ''] = spec.command;
  if (!canRun(program, root, env)) {
    return missing(
      `\`${program}\`, which is not ${isPath(program) ? 'an executable file' : 'on PATH'}`,
      'Install it, here and on the runner, or correct "command".',
    );
  }
  return SCRIPT.test(script) && !existsSync(resolve(root, script))
    ? missing(`${script}, which does not exist`, "Give its path from the repository's root.")
    : [];
}

const isPath = (program: string) => /[/\\]/.test(program);

const canRun = (program: string, root: string, { PATH = '' }: Env) =>
  which.sync(isPath(program) ? resolve(root, program) : program, { path: PATH, nothrow: true });

const TASKS = {
  review: { format: reviewFormat, fields: {} },
  rule: { format: rulingsFormat, fields: { candidates: [] } },
};

/** Asks one real question, about an empty change: no code of the repository is sent. */
async function probe(
  { spec, task }: Seated,
  root: string,
  context: ProviderContext,
): Promise<Result> {
  const reply = await createProvider(spec, context).ask<unknown>({
    ...TASKS[task],
    task,
    seat: 'doctor#1',
    rules: 'This is a test of the connection. There is no change to read.',
    brief: '',
    diff: Buffer.alloc(0),
    instruction: 'Use no tool. Give an answer in which every list is empty.',
    files: [],
    trees: spec.type === 'command' ? treesStartingIn(root) : null,
    onReplyBegun: () => undefined,
    onUsage: () => true,
  });
  const who = `The provider "${spec.name}"${'model' in spec && spec.model ? ` (${spec.model})` : ''}`;
  if (reply.kind === 'answered') return ok(`${who} answered.`);
  return problem(
    `${who} could not answer (${reply.reason}): ${sentence(reply.detail)}`,
    REASON_WORDS[reply.reason].remedy,
  );
}
