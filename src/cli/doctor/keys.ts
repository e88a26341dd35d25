import type { AgentSpec, HttpSpec } from '../../domain/manifest.js';
import { VENDORS as DEFAULT_VENDORS } from '../../manifest/providers.js';
import type { ProviderContext } from '../../providers/context.js';
import { Failed } from '../../providers/http/failure.js';
import { readSetup } from '../../providers/http/setup.js';
import { VENDORS } from '../../providers/http/vendors.js';
import { mappingOf, type Caller } from './callers.js';
import type { Seated } from './manifest.js';
import { PRESETS } from '../../providers/process/agent.js';
import { problem, unchecked, type Result } from './result.js';

const VENDOR_KEYS: string[] = DEFAULT_VENDORS.map(({ key }) => key);
/** The reusable workflow takes every other variable in PROVIDER_ENV. */
const OWN_SECRETS = [...VENDOR_KEYS, 'CLAUDE_CODE_OAUTH_TOKEN', 'COPILOT_GITHUB_TOKEN'];
const SET_IT = 'Set it in this shell for local reviews, and as a secret of the repository.';

/** What a provider lacks in this environment. It sends nothing. */
export async function missingKeys(seated: Seated, context: ProviderContext): Promise<Result[]> {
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
    (await VENDORS[spec.type]()).connect(readSetup(spec, context));
    return [];
  } catch (error) {
    if (!(error instanceof Failed)) throw error;
    const remedy = error.reason === 'no-credentials' ? SET_IT : 'Correct it.';
    return [problem(`The provider "${spec.name}" cannot be used: ${error.message}.`, remedy)];
  }
}

/** Secrets that a provider needs and that a caller does not hand on. */
export function unpassedSecrets(seated: Seated, { kind, file, job, env }: Caller): Result[] {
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
  const { variables, required } = PRESETS[spec.type].keys(spec, spec.baseUrl);
  return required ? [variables] : [];
}

function httpKeys({ type }: HttpSpec): string[][] {
  if (type === 'openai-compatible') return [];
  // A cloud has many ways to sign in, and none has a secret of its own.
  return [[DEFAULT_VENDORS.find((vendor) => vendor.type === type)?.key ?? 'PROVIDER_ENV']];
}
