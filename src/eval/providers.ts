import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import type { ProviderSpec } from '../domain/manifest.js';
import type { Manifest } from '../manifest/load.js';
import { specOf } from '../manifest/providers.js';
import { Budget } from '../panel/budget.js';
import { Dispatcher } from '../panel/dispatcher.js';
import { DEFAULT_MANIFEST, manifestAt, manifestOnDisk } from '../pipeline/manifest.js';
import { treesStartingIn } from '../providers/process/command.js';
import { createProvider } from '../providers/provider.js';
import { createMasker, secretsOfEnv, type Masker } from '../report/mask.js';
import { withWorkFolder } from '../system/work-folder.js';
import type { Io } from '../cli/io.js';
import type { Asker } from './ask.js';
import { totalCost } from './output.js';

export interface Providers {
  manifest: Manifest;
  masker: Masker;
  askerOf: (provider: string) => Asker;
}

/** Null gives the built-in manifest. The working tree's own may be a stranger's, so it is named. */
function readManifest(file: string | null, cwd: string): Promise<Manifest> {
  return file === null
    ? manifestAt(DEFAULT_MANIFEST, '', () => Promise.resolve(null), null)
    : manifestOnDisk(cwd, file, null);
}

/** Lends the providers of a local manifest, for questions that are about no repository. */
export async function withProviders<T>(
  file: string | null,
  { cwd, env }: Io,
  use: (providers: Providers) => Promise<T>,
): Promise<T> {
  const manifest = await readManifest(file, cwd);
  const masker = createMasker();
  const addSecret = (value: string) => {
    masker.add(value);
  };
  secretsOfEnv(env, manifest.secretVariables).forEach(addSecret);

  function specNamed(name: string): ProviderSpec {
    const { providers } = manifest.definition;
    const entry = providers.get(name);
    if (entry) return specOf(name, entry, 'standard', env);
    throw new CouldNotRun(
      `There is no provider "${name}" in ${file ?? 'the built-in manifest'}, which has ` +
        `${[...providers.keys()].join(', ')}. Name one of those, or another --manifest.`,
    );
  }

  return withWorkFolder(env, (workFolder) => {
    const context = { env, workFolder, addSecret, redact: (text: string) => masker.mask(text) };
    // A manifest's budget is for one review, and these questions are no part of one.
    const unbounded = new Budget({ usd: Infinity, tokens: Infinity });
    const dispatcher = new Dispatcher((spec) => createProvider(spec, context), unbounded);
    return use({ manifest, masker, askerOf: (name) => askerOf(specNamed(name), dispatcher, cwd) });
  });
}

function askerOf(spec: ProviderSpec, dispatcher: Dispatcher, cwd: string): Asker {
  const costs: (number | null)[] = [];
  const isCommand = spec.type === 'command';
  return {
    name: spec.name,
    model: 'model' in spec ? spec.model : null,
    key: digest(JSON.stringify(spec)),
    costUsd: () => totalCost(costs),
    async ask({ prompt, ...request }) {
      const question = {
        ...request,
        rules: prompt,
        brief: '',
        diff: Buffer.alloc(0),
        files: [],
        instruction: `The input:\n\n${JSON.stringify(request.fields, null, 2)}`,
        // A command needs to find its script. A model or an agent is given no files to read.
        trees: isCommand ? treesStartingIn(cwd) : null,
      };
      const { reply, usage } = await dispatcher.ask(spec, question, () => undefined);
      costs.push(usage.usd);
      return reply;
    },
  };
}
