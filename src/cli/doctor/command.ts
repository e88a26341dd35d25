import { openClone } from '../../change/checkout.js';
import type { GitHub } from '../../domain/github.js';
import { connectLocal, tokenOf } from '../../run/local.js';
import { maskerFor } from '../../report/mask.js';
import { withWorkspace } from '../../run/open.js';
import type { Run } from '../../run/context.js';
import { DEFAULT_MANIFEST } from '../../run/manifest.js';
import type { ProviderContext } from '../../providers/provider.js';
import { secretsOfEnv } from '../../report/mask.js';
import { CouldNotRun } from '../../util/errors.js';
import { once } from '../../util/lazy.js';
import type { Io } from '../io.js';
import { checkManifest, type Choice, type Seated } from './manifest.js';
import { checkProvider, unpassedSecrets } from './providers.js';
import { ok, orElse, problem, render, unchecked, type Result, type Sections } from './result.js';
import { checkWorkflows, findCallers, textOf, type Caller } from './workflow.js';

export interface DoctorOptions {
  probe?: boolean;
}

export async function doctor(options: DoctorOptions, io: Io): Promise<number> {
  const { root } = await openClone(io.cwd, io.env);
  return withWorkspace(
    { masker: maskerFor(io.env), env: io.env, onProgress: () => undefined },
    async (host) => {
      const sections = await examine(root, options, host);
      io.out(render(sections, io.colour, (text) => host.masker.mask(text)));
      const results = Object.values(sections).flat();
      return results.some(({ kind }) => kind === 'problem') ? 1 : 0;
    },
  );
}

async function examine(
  root: string,
  options: DoctorOptions,
  host: Pick<Run, 'env' | 'masker' | 'onProgress' | 'workFolder'>,
): Promise<Sections> {
  const { env, workFolder, masker } = host;
  const context: ProviderContext = {
    ...{ env, workFolder, redact: (text) => masker.mask(text) },
    addSecret: (value) => {
      masker.add(value);
    },
  };
  const github = once(() => reachGitHub(root, host));
  const found = await findCallers(root);
  const callers = found.callers.length > 0 ? found.callers : [null];

  const manifests: Result[] = [];
  const keys: Result[] = [];
  const providers = new Map<string, Seated>();
  let whole = true;
  for (const caller of callers) {
    const { results, loaded } = await checkManifest(choiceOf(caller), { root, env, github });
    manifests.push(...results);
    whole &&= loaded !== null;
    secretsOfEnv(env, loaded?.manifest.secretVariables ?? []).forEach(context.addSecret);
    for (const seated of loaded?.seated ?? []) {
      providers.set(JSON.stringify(seated.spec), seated);
      if (caller) keys.push(...unpassedSecrets(seated, caller));
    }
  }

  const checked = await Promise.all(
    [...providers.values()].map((seated) => checkProvider(seated, root, options, context)),
  );
  keys.push(...checked.flatMap(({ lacking }) => lacking));
  const states = checked.flatMap(({ state }) => state);
  const unknown = unchecked('That depends on the manifest.', null);
  const contexts = callers.map((caller) => caller?.statusContext ?? 'rollcall');
  const byExpression = unchecked(
    'An input of the caller is an expression, which only GitHub can work out.',
    null,
  );
  const named = ['manifest', 'extends', 'panel'];
  if (found.callers.some(({ inputs }) => named.some((name) => isExpression(inputs[name])))) {
    manifests.push(byExpression);
  }
  return {
    Manifest: manifests,
    Keys: whole
      ? orElse(keys, "No key is missing here. The repository's own secrets cannot be seen.")
      : [...keys, unknown],
    Providers: whole ? orElse(states, 'The panels in use seat no provider.') : [...states, unknown],
    Workflow: checkWorkflows(found),
    Status: contexts.some(isExpression) ? [byExpression] : await checkRequired(contexts, github),
  };
}

const isExpression = (value: unknown) => textOf(value).includes('${{');

function choiceOf(caller: Caller | null): Choice {
  const input = (name: string) =>
    isExpression(caller?.inputs[name]) ? null : textOf(caller?.inputs[name]) || null;
  return {
    path: input('manifest') ?? DEFAULT_MANIFEST,
    extends: input('extends'),
    panel: input('panel'),
  };
}

/** Throws `CouldNotRun`, with the remedy, when there is nobody to ask or nothing to ask with. */
async function reachGitHub(
  root: string,
  host: Pick<Run, 'env' | 'masker' | 'onProgress' | 'workFolder'>,
): Promise<GitHub> {
  const { env } = host;
  if (tokenOf(env) === null && !env.ROLLCALL_APP_ID) {
    throw new CouldNotRun('Set GITHUB_TOKEN, for instance to $(gh auth token).');
  }
  return connectLocal(root, null, host);
}

async function checkRequired(
  contexts: readonly string[],
  github: () => Promise<GitHub>,
): Promise<Result[]> {
  const cannot = (remedy: string) => [
    unchecked('Whether the status is required cannot be checked.', remedy),
  ];
  try {
    const required = await (await github()).requiredContexts(null);
    if (required === null) {
      return cannot("This token may not read the default branch's rules. Use one that may.");
    }
    return contexts.map((context) =>
      required.some((name) => name.toLowerCase() === context.toLowerCase())
        ? ok(`The default branch requires "${context}".`)
        : problem(
            `The default branch does not require "${context}", so no verdict blocks a merge.`,
            'Add it under Settings > Rules > Rulesets > Require status checks to pass.',
          ),
    );
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    return cannot(error.message);
  }
}
