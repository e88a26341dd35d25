import type { PromptRef } from '../domain/manifest.js';
import { BUILT_IN, DEFAULT_PROVIDER, OFFLINE } from './builtin.js';
import { kindOf, type Definition } from './definition.js';
import { BUILTIN, GENERAL_LENS, LENSES } from './lenses.js';
import type { ReviewerEntry } from './schema.js';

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
    names = [...names.filter(isBuiltIn), ...joining.filter((name) => !isBuiltIn(name))];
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
