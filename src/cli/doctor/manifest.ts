import { join } from 'node:path';
import type { Env } from '../../util/env.js';
import { CouldNotRun } from '../../util/errors.js';
import type { GitHub } from '../../domain/github.js';
import type { Panel, PromptRef, ProviderSpec } from '../../domain/manifest.js';
import { BUILT_IN, OFFLINE } from '../../manifest/builtin.js';
import { choosePanel } from '../../manifest/choose.js';
import type { Manifest } from '../../manifest/load.js';
import { manifestAt, readManifestFile, readParent } from '../../run/manifest.js';
import { ok, problem, unchecked, type Result } from './result.js';

/** What a caller says about the manifest. */
export interface Choice {
  path: string;
  extends: string | null;
  panel: string | null;
}

/** A provider that some panel seats. */
export interface Seated {
  spec: ProviderSpec;
  task: 'review' | 'rule';
  /** It is the built-in `default`, which takes any vendor's key. */
  anyVendor: boolean;
}

interface Examined {
  results: Result[];
  /** Null when the manifest could not be loaded. */
  loaded: { manifest: Manifest; seated: Seated[] } | null;
}

export async function checkManifest(
  choice: Choice,
  { root, env, github }: { root: string; env: Env; github: () => Promise<GitHub> },
): Promise<Examined> {
  const read = (path: string) => readManifestFile(join(root, path));
  let reached = choice.extends === null;
  try {
    const connected = choice.extends === null ? null : await github();
    reached = true;
    const parent = connected && (await readParent(connected, choice.extends));
    const manifest = await manifestAt(choice.path, '', read, parent);
    const panels = await panelsInUse(manifest, choice.panel, env);
    const results = [
      ok(`${manifest.provenance.source} loads. Panels: ${manifest.panelNames.join(', ')}.`),
      ...manifest.notes.map(ok),
    ];
    for (const path of promptFiles(manifest, panels)) {
      if ((await read(path))?.toString().trim()) continue;
      results.push(
        problem(`The prompt ${path} is missing or empty.`, 'Write it, or correct the path.'),
      );
    }
    return { results, loaded: { manifest, seated: seatedOn(panels, manifest) } };
  } catch (error) {
    if (!(error instanceof CouldNotRun)) throw error;
    const result = reached
      ? problem(error.message, null)
      : unchecked(
          `It extends ${choice.extends ?? ''}, which cannot be read from here.`,
          error.message,
        );
    return { results: [result], loaded: null };
  }
}

/** A built-in panel that nothing leads to is left out: a team on `offline` needs no key. */
function panelsInUse(manifest: Manifest, asked: string | null, env: Env): Promise<Panel[]> {
  const { panels, escalate, authors, 'default-panel': start } = manifest.definition;
  const rules = start === OFFLINE && escalate === BUILT_IN.escalate ? [] : escalate;
  const own = [...panels].filter(([name]) => panels.get(name)?.tier === undefined);
  const names = new Set([
    start,
    ...(asked === null ? [] : [asked]),
    ...authors.values(),
    ...rules.map(({ to }) => to),
    ...own.map(([name]) => name),
  ]);
  const change = { files: [], author: null, referencingFiles: () => Promise.resolve(0) };
  return Promise.all(
    [...names].map((name) => choosePanel(manifest, { ...change, asked: [name], exact: true, env })),
  );
}

const lensesOf = (panels: readonly Panel[]) =>
  panels.flatMap(({ reviewers }) => reviewers.filter((reviewer) => reviewer.kind === 'provider'));

function promptFiles({ settings }: Manifest, panels: readonly Panel[]): Set<string> {
  const prompts: PromptRef[] = [settings.style, ...lensesOf(panels).map(({ prompt }) => prompt)];
  return new Set(prompts.flatMap((prompt) => ('path' in prompt ? prompt.path : [])));
}

function seatedOn(panels: readonly Panel[], { definition }: Manifest): Seated[] {
  const seated = new Map<string, Seated>();
  const seat = (spec: ProviderSpec | null, task: Seated['task']) => {
    const key = JSON.stringify(spec);
    if (spec === null || seated.has(key)) return;
    const anyVendor = definition.providers.get(spec.name)?.type === undefined;
    seated.set(key, { spec, task, anyVendor });
    if ('next' in spec) seat(spec.next, task);
  };
  for (const { provider, fallback } of lensesOf(panels)) {
    seat(provider, 'review');
    seat(fallback, 'review');
  }
  for (const { validator } of panels) seat(validator, 'rule');
  return [...seated.values()];
}
