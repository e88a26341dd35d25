import type { Io } from '../cli/io.js';
import type { ProviderSpec } from '../domain/manifest.js';
import type { Question } from '../domain/provider.js';
import type { Manifest } from '../manifest/load.js';
import { specOf } from '../manifest/providers.js';
import { Budget } from '../panel/budget.js';
import { Dispatcher } from '../panel/dispatcher.js';
import { DEFAULT_MANIFEST, manifestAt, manifestOnDisk } from '../run/manifest.js';
import { treesStartingIn } from '../providers/process/command.js';
import { createProvider } from '../providers/provider.js';
import { createMasker, secretsOfEnv, type Masker } from '../report/mask.js';
import { Secrets } from '../secrets/secrets.js';
import { withWorkFolder } from '../system/work-folder.js';
import { CouldNotRun } from '../util/errors.js';
import { digest } from '../util/hash.js';
import { totalCost } from './output.js';

export type Answer<T> = { kind: 'given'; value: T } | { kind: 'missing'; why: string };
export type Asker = ReturnType<typeof askerOf>;
type Request<T> = Pick<Question<T>, 'task' | 'seat' | 'rules' | 'fields' | 'format'> &
  Partial<Pick<Question<T>, 'diff' | 'files' | 'trees'>>;

export interface Providers {
  manifest: Manifest;
  masker: Masker;
  /** Each asker counts its own cost. */
  asker: (provider: string | ProviderSpec) => Asker;
}

/** Small enough for the answer to fit any model's output, and for one failure to cost little. */
const BATCH = 8;

/** Lends the providers of a manifest. The working tree's may be a stranger's, so it must be named. */
export async function withProviders<T>(
  file: string | undefined,
  io: Io,
  use: (providers: Providers) => Promise<T>,
): Promise<T> {
  const { cwd, env } = io;
  const manifest = await (file === undefined
    ? manifestAt(DEFAULT_MANIFEST, '', () => Promise.resolve(null), null)
    : manifestOnDisk(cwd, file, null));
  const masker = createMasker();
  const addSecret = masker.add.bind(masker);
  const secrets = new Secrets(masker);
  for (const secret of secretsOfEnv(env, manifest.secretVariables)) secrets.add(secret);

  return withWorkFolder(env, (workFolder) => {
    const context = { env, workFolder, addSecret, redact: (text: string) => masker.mask(text) };
    // A manifest's budget is for one review, and these questions are no part of one.
    const unbounded = new Budget({ usd: Infinity, tokens: Infinity });
    const dispatcher = new Dispatcher((spec) => createProvider(spec, context), unbounded, secrets);
    const asker: Providers['asker'] = (provider) => {
      const spec = typeof provider === 'string' ? specNamed(provider, manifest, io) : provider;
      return askerOf(spec, manifest, dispatcher, cwd);
    };
    return use({ manifest, masker, asker });
  });
}

function specNamed(provider: string, manifest: Manifest, { env }: Io): ProviderSpec {
  const { providers } = manifest.definition;
  const entry = providers.get(provider);
  if (!entry) {
    throw new CouldNotRun(
      `There is no provider "${provider}" in the manifest, which has ` +
        `${[...providers.keys()].join(', ')}. Name one of those, or another --manifest.`,
    );
  }
  return specOf(provider, entry, 'standard', env);
}

function askerOf(spec: ProviderSpec, manifest: Manifest, dispatcher: Dispatcher, cwd: string) {
  const who = { provider: spec.name, model: 'model' in spec ? spec.model : null };
  const entry = manifest.definition.providers.get(spec.name);
  const costs: (number | null)[] = [];
  return {
    who,
    /** Changes when the provider would answer differently, which more time does not make it do. */
    key: digest(JSON.stringify([who, { ...entry, timeout: undefined, concurrency: undefined }])),
    costUsd: () => totalCost(costs),
    async ask<T>(request: Request<T>): Promise<Answer<T>> {
      const question = {
        ...{ brief: '', diff: Buffer.alloc(0), files: [] },
        instruction: `The input:\n\n${JSON.stringify(request.fields, null, 2)}`,
        // A command needs to find its script. A model or an agent is given no files to read.
        trees: spec.type === 'command' ? treesStartingIn(cwd) : null,
        ...request,
      };
      const { reply, usage } = await dispatcher.ask(spec, question, () => undefined);
      costs.push(usage.usd);
      return reply.kind === 'answered'
        ? { kind: 'given', value: reply.answer }
        : { kind: 'missing', why: `could not answer (${reply.reason}): ${reply.detail}` };
    },
  };
}

/** Asks about items in batches, and gives the answer for any one of them. */
export async function askAboutEach<Item extends { id: string }, T, Given extends { id: string }>(
  items: readonly Item[],
  ask: (batch: Item[]) => Promise<Answer<T>>,
  listIn: (answer: T) => Given[],
  size = BATCH,
): Promise<(id: string) => Answer<Given>> {
  const batches = Array.from({ length: Math.ceil(items.length / size) }, async (_, index) => {
    const batch = items.slice(index * size, (index + 1) * size);
    const answer = await ask(batch);
    const list = answer.kind === 'given' ? listIn(answer.value) : [];
    return batch.map(({ id }) => [id, answer.kind === 'given' ? only(id, list) : answer] as const);
  });
  const answers = new Map((await Promise.all(batches)).flat());
  return (id) => answers.get(id) ?? only(id, []);
}

/** An item that is skipped or answered twice has no answer, and an invented id is ignored. */
function only<T extends { id: string }>(id: string, list: readonly T[]): Answer<T> {
  const [value, again] = list.filter((given) => given.id === id);
  if (value && !again) return { kind: 'given', value };
  return { kind: 'missing', why: again ? 'answered twice' : 'skipped it' };
}
