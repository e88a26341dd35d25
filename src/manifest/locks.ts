import { isDeepStrictEqual } from 'node:util';
import { type Definition, providersOf, withDefaults } from './definition.js';
import { unknown, type Fault, type KeyPath } from './problems.js';
import { TUNING_KEYS } from './providers.js';
import { ManifestFile, PanelEntry, ProviderEntry, ReviewerEntry } from './schema.js';

/** Every key that `locked` may name, by its dotted spelling. Names may hold dots themselves. */
function lockable(definition: Definition): Map<string, KeyPath> {
  const { budget, overrides } = ManifestFile.properties;
  const under = (path: KeyPath, keys: Iterable<string>) => [...keys].map((key) => [...path, key]);
  const entries = (section: 'providers' | 'reviewers' | 'panels', keys: object) =>
    under([section], definition[section].keys()).flatMap((path) => [
      path,
      ...under(path, Object.keys(keys)),
    ]);
  const paths = [
    ...under([], Object.keys(ManifestFile.properties)),
    ...under(['budget'], Object.keys(budget.properties)),
    ...under(['overrides'], Object.keys(overrides.properties)),
    ...under(['authors'], definition.authors.keys()),
    ...entries('providers', ProviderEntry.properties),
    ...entries('reviewers', ReviewerEntry.properties),
    ...entries('panels', PanelEntry.properties),
  ];
  return new Map(paths.map((path) => [path.join('.'), path]));
}

/** A misspelt lock would lock nothing. */
export function unknownLocks(locked: readonly string[], definition: Definition): Fault[] {
  const known = lockable(definition);
  return locked.flatMap((key, index) => {
    if (known.has(key)) return [];
    const depth = key.split('.').length;
    const alike = [...known].filter(([, path]) => path.length === Math.min(depth, 3));
    const choices = alike.map(([dotted]) => dotted);
    return { path: ['locked', String(index)], message: unknown('key to lock', key, choices) };
  });
}

export function reviewersLocked(locked: readonly string[], parent: Definition): string[] {
  const known = lockable(parent);
  const paths = locked.map((key) => known.get(key) ?? []).filter(([key]) => key === 'reviewers');
  return [...parent.reviewers.keys()].filter(
    (name) => parent.always.includes(name) || paths.some(([, one = name]) => one === name),
  );
}

/**
 * What a repository changed that its parent forbids. Outcomes are compared, not what was written:
 * repeating a value is no change, and replacing the panels that a locked rule names is one.
 */
export function* breaches(source: string, locked: string[], before: Definition, after: Definition) {
  const [was, is] = [comparable(before), comparable(after)];
  const changed = (path: KeyPath) => !isDeepStrictEqual(valueAt(was, path), valueAt(is, path));
  const known = lockable(before);
  for (const key of locked) {
    const path = known.get(key);
    const reordered = key === 'panels' && panelOrder(before) !== panelOrder(after);
    if (path && (changed(path) || reordered)) {
      yield { path, message: `"${key}" is locked by ${source}, so this file cannot change it.` };
    }
  }
  const keys = Object.keys(ProviderEntry.properties) as (keyof ProviderEntry)[];
  const identity = keys.filter((key) => !TUNING_KEYS.includes(key));
  for (const name of before.always) {
    const held = `${source} lists "${name}" under "always"`;
    if (changed(['reviewers', name])) {
      yield { path: ['reviewers', name], message: `${held}, so this file cannot change it.` };
    }
    for (const provider of providersOf(before.reviewers.get(name) ?? {})) {
      const path = ['providers', provider];
      if (identity.some((key) => changed([...path, key]))) {
        const message = `${held}, so this file cannot change its provider "${provider}". Define another.`;
        yield { path, message };
      }
    }
  }
}

const panelOrder = ({ panels }: Definition) => [...panels.keys()].join();

const comparable = (definition: Definition) => ({
  ...definition,
  reviewers: new Map(
    [...definition.reviewers].map(([name, entry]) => [name, withDefaults(name, entry)]),
  ),
  panels: new Map(
    [...definition.panels].map(([name, panel]) => [name, { runs: 1, quorum: 1, ...panel }]),
  ),
});

const valueAt = (value: unknown, [key, ...rest]: KeyPath): unknown =>
  key === undefined
    ? value
    : valueAt(value instanceof Map ? value.get(key) : Reflect.get(value ?? {}, key), rest);
