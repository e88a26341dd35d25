import { openClone } from '../../change/clone.js';
import { once } from '../../util/lazy.js';
import { withHost } from '../../pipeline/host.js';
import type { Host } from '../../pipeline/job.js';
import { DEFAULT_MANIFEST } from '../../pipeline/manifest.js';
import type { ProviderContext } from '../../providers/context.js';
import { secretsOfEnv } from '../../report/mask.js';
import type { Io } from '../io.js';
import { findCallers, textOf, type Caller } from './callers.js';
import { missingKeys, unpassedSecrets } from './keys.js';
import { checkManifest, type Choice, type Seated } from './manifest.js';
import { probe } from './probe.js';
import { missingPrograms } from './programs.js';
import { render, type Sections } from './render.js';
import { ok, orElse, unchecked, type Result } from './result.js';
import { checkRequired, reachGitHub } from './status.js';
import { checkWorkflows } from './workflow.js';

export interface DoctorOptions {
  probe?: boolean;
}

export async function doctor(options: DoctorOptions, io: Io): Promise<number> {
  const { root } = await openClone(io.cwd, io.env);
  return withHost({ env: io.env, onProgress: () => undefined }, async (host) => {
    const sections = await examine(root, options, host);
    io.out(render(sections, io.colour, (text) => host.masker.mask(text)));
    const results = Object.values(sections).flat();
    return results.some(({ kind }) => kind === 'problem') ? 1 : 0;
  });
}

async function examine(root: string, options: DoctorOptions, host: Host): Promise<Sections> {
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

async function checkProvider(
  seated: Seated,
  root: string,
  options: DoctorOptions,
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
