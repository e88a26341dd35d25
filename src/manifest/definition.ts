import { posix } from 'node:path';
import type { Signal, PromptRef } from '../domain/manifest.js';
import type { KeyPath } from './problems.js';
import type { ManifestFile, PanelEntry, ProviderEntry, ReviewerEntry } from './schema.js';
import { BUILT_IN, DEFAULT_PROVIDER, LEAD, OFFLINE } from './builtin.js';
import { BUILTIN, GENERAL_LENS, LENSES } from './lenses.js';

export type Tier = 'cheap' | 'standard' | 'deep';

export interface PanelDefinition extends PanelEntry {
  /** Which of a vendor's models the `default` provider uses. Only built-in panels say. */
  tier?: Tier;
  'part-kb'?: number;
  /** Its other lenses sit only for a manifest that names them. Only built-in panels say. */
  leadAlone?: boolean;
  /** Lenses that a built-in panel seats only on these signals. */
  gates?: ReadonlyMap<string, Signal[]>;
}

type Reshaped = 'providers' | 'reviewers' | 'panels' | 'authors' | 'style' | 'overrides';

/** Manifests laid over one another, under the keys that they are written with. */
export interface Definition extends Required<Omit<ManifestFile, Reshaped | 'version' | 'locked'>> {
  providers: ReadonlyMap<string, ProviderEntry>;
  reviewers: ReadonlyMap<string, ReviewerEntry>;
  panels: ReadonlyMap<string, PanelDefinition>;
  /** A manifest set `default-panel`, so new panels do not reset it to their first. */
  namesDefault: boolean;
  authors: ReadonlyMap<string, string>;
  /** Built-in names that are ignored where the content bears them out. */
  generated: string[];
  /** The reviewers that the parent locks, in whole or in part, or seats always. */
  lockedReviewers: string[];
  style: string | null;
  overrides: Required<NonNullable<ManifestFile['overrides']>>;
}

/** The kinds of reviewer that an entry's keys speak for. A sound entry has at most one. */
export function kindsOf(entry: ReviewerEntry): ('provider' | 'check' | 'sarif')[] {
  const keys = {
    provider: entry.provider ?? entry.prompt ?? entry.fallback,
    check: entry.check,
    sarif: entry.sarif ?? entry.baseline ?? entry.run,
  };
  return (['provider', 'check', 'sarif'] as const).filter((kind) => keys[kind] !== undefined);
}

const kindOf = (entry: ReviewerEntry) => kindsOf(entry)[0] ?? 'provider';

export function layOver(under: Definition, over: ManifestFile): Definition {
  const base = over.panels ? withPanels(under, new Map(Object.entries(over.panels))) : under;
  const replaced = Object.entries(over).filter(([key]) => key in base);
  return {
    ...base,
    ...Object.fromEntries(replaced),
    providers: mergeByName(base.providers, over.providers, (old, given) =>
      [undefined, old.type].includes(given.type),
    ),
    reviewers: mergeByName(base.reviewers, over.reviewers, (old, given) =>
      kindsOf(given).every((kind) => kind === kindOf(old)),
    ),
    panels: base.panels,
    namesDefault: base.namesDefault || over['default-panel'] !== undefined,
    authors: new Map([...base.authors, ...Object.entries(over.authors ?? {})]),
    ignore: over.ignore?.length === 0 ? [] : [...new Set([...base.ignore, ...(over.ignore ?? [])])],
    generated: over.ignore?.length === 0 ? [] : base.generated,
    budget: { ...base.budget, ...over.budget },
    overrides: { ...base.overrides, ...over.overrides },
    always: [...new Set([...base.always, ...(over.always ?? [])])],
  };
}

function mergeByName<T extends object>(
  under: ReadonlyMap<string, T>,
  over: Record<string, T> = {},
  sameKind: (old: T, given: T) => boolean,
): Map<string, T> {
  const merged = new Map(under);
  for (const [name, given] of Object.entries(over)) {
    const old = under.get(name);
    merged.set(name, old && sameKind(old, given) ? { ...old, ...given } : given);
  }
  return merged;
}

/** The built-in choice of panel goes with the built-in panels; a parent's stays where it can. */
function withPanels(under: Definition, panels: Definition['panels']): Definition {
  const [first = ''] = panels.keys();
  const inherited = under.namesDefault && panels.has(under['default-panel']);
  const rules = under.escalate === BUILT_IN.escalate ? [] : under.escalate;
  return {
    ...under,
    panels,
    'default-panel': inherited ? under['default-panel'] : first,
    escalate: rules.filter(({ to }) => panels.has(to)),
    authors: new Map([...under.authors].filter(([, panel]) => panels.has(panel))),
  };
}

/** A reviewer with everything filled in that it left to the defaults. */
export function withDefaults(name: string, entry: ReviewerEntry) {
  const lens = LENSES.includes(name) ? name : GENERAL_LENS;
  return { provider: DEFAULT_PROVIDER, prompt: BUILTIN + lens, required: true, ...entry };
}

/** The providers that a reviewer may ask. */
export function providersOf(entry: ReviewerEntry): string[] {
  if (kindOf(entry) !== 'provider') return [];
  return [entry.provider ?? DEFAULT_PROVIDER, ...(entry.fallback ? [entry.fallback] : [])];
}

export const fileRef = (path: string): PromptRef => ({ path: path.replace(/^\.?\//, '') });

export const promptRef = (prompt: string): PromptRef =>
  prompt.startsWith(BUILTIN) ? { builtin: prompt.slice(BUILTIN.length) } : fileRef(prompt);

/** The files that a run reads from the base, each with the key that names it. */
export function promptFilesOf({ reviewers, style }: Definition): { key: KeyPath; path: string }[] {
  const named = [...reviewers].map(([name, { prompt }]) => ({
    key: ['reviewers', name, 'prompt'],
    ref: prompt === undefined ? null : promptRef(prompt),
  }));
  return [...named, { key: ['style'], ref: style === null ? null : fileRef(style) }].flatMap(
    ({ key, ref }) => (ref && 'path' in ref ? { key, path: ref.path } : []),
  );
}

export const reportFilesOf = ({ reviewers }: Definition): string[] =>
  [...reviewers.values()].flatMap(({ sarif, baseline }) =>
    [sarif, baseline].flatMap((path) => (path === undefined ? [] : posix.normalize(path))),
  );

/** Who sits on a panel. Where a built-in panel seats a lens by signals, they become its own. */
export function membersOf(definition: Definition, panelName: string): Map<string, ReviewerEntry> {
  const { panels, reviewers, always } = definition;
  const panel = panels.get(panelName);
  // A built-in name that was given to another kind of reviewer is a new reviewer.
  const isBuiltIn = (name: string) => {
    const original = BUILT_IN.reviewers.get(name);
    return original !== undefined && kindOf(original) === kindOf(reviewers.get(name) ?? {});
  };
  let names = panel?.reviewers ?? [];
  if (panels === BUILT_IN.panels) {
    const joining = panelName === OFFLINE ? [] : [...reviewers.keys()];
    const isWanted = (name: string) =>
      !panel?.leadAlone ||
      name === LEAD ||
      !LENSES.includes(name) ||
      reviewers.get(name) !== BUILT_IN.reviewers.get(name);
    names = [
      ...names.filter(isBuiltIn).filter(isWanted),
      ...joining.filter((name) => !isBuiltIn(name)),
    ];
  }
  return new Map(
    [...names, ...always].map((name) => {
      const entry = reviewers.get(name) ?? {};
      const signals = panel?.gates?.get(name);
      const gated = signals && isBuiltIn(name) && !entry.paths && !always.includes(name);
      return [name, gated ? { signals, ...entry } : entry];
    }),
  );
}
