import type { FailOn, Signal } from '../domain/manifest.js';
import type {
  Escalation,
  ManifestFile,
  PanelEntry,
  ProviderEntry,
  ReviewerEntry,
} from './schema.js';

export type Tier = 'cheap' | 'standard' | 'deep';

export interface PanelDefinition extends PanelEntry {
  /** Which of a vendor's models the `default` provider uses. Only built-in panels say. */
  tier?: Tier;
  /** Lenses that a built-in panel seats only on these signals. */
  gates?: ReadonlyMap<string, Signal[]>;
}

/** Manifests laid over one another, under the keys that they are written with. */
export interface Definition {
  providers: ReadonlyMap<string, ProviderEntry>;
  reviewers: ReadonlyMap<string, ReviewerEntry>;
  panels: ReadonlyMap<string, PanelDefinition>;
  'default-panel': string;
  /** A manifest set `default-panel`, so new panels do not reset it to their first. */
  namesDefault: boolean;
  escalate: Escalation[];
  authors: ReadonlyMap<string, string>;
  ignore: string[];
  conventions: string[];
  decisions: string[];
  style: string | null;
  census: boolean;
  'fail-on': FailOn;
  budget: NonNullable<ManifestFile['budget']>;
  overrides: Required<NonNullable<ManifestFile['overrides']>>;
  always: string[];
}

/** The kinds of reviewer that an entry's keys speak for. A sound entry has at most one. */
export function kindsOf(entry: ReviewerEntry): ('provider' | 'check' | 'sarif')[] {
  const keys = {
    provider: entry.provider ?? entry.prompt ?? entry.fallback,
    check: entry.check,
    sarif: entry.sarif,
  };
  return (['provider', 'check', 'sarif'] as const).filter((kind) => keys[kind] !== undefined);
}

export const kindOf = (entry: ReviewerEntry) => kindsOf(entry)[0] ?? 'provider';
